"""An encounter's combatants while a call runs."""

from collections.abc import Sequence

from msgspec.structs import replace

from dicetrail.core.combat import fighters
from dicetrail.core.combat.fighters import Fate, check_line_up, named_target
from dicetrail.core.combat.foes import line_up
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside
from dicetrail.core.work import Budget
from dicetrail.systems.stragimen.character.completion import completed
from dicetrail.systems.stragimen.character.sheet import Spell
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pools import Pool, attack_pool
from dicetrail.systems.stragimen.combat.magic import Source
from dicetrail.systems.stragimen.encounter.model import Combatant, Scene

_COMBATANT_COST = 30


def _harms(spell: Spell) -> bool:
    return bool(spell.damage or spell.undead_damage or spell.flee_die)


class Fighter(CharacterState, fighters.Fighter, watched=("status", "mp", "items", "left")):
    """A character's state, with its place in a fight."""

    entry: Combatant

    def __init__(self, entry: Combatant, seat: int, budget: Budget, pointer: str) -> None:
        budget.spend(_COMBATANT_COST)
        fighters.Fighter.__init__(self, entry.character.name, entry.side, entry.arrives)
        self.entry, self.tactics = entry, entry.tactics
        super().__init__(completed(entry.character, budget, f"{pointer}/character"), seat)
        # Whom its tactics name; `build_fighters` looks them up.
        self.named_target: Fighter | None = None
        self.helps: Fighter | None = None

        tactics = entry.tactics
        policy = "dice" if tactics.attack.magic_point else tactics.magic_points
        useful = [Source(spell) for spell in self.sheet.spells if spell.heals or _harms(spell)]
        self.spells = useful if policy in ("auto", "spells") else []
        self.points_for_dice = policy == "dice" or (policy == "auto" and not useful)
        self.magic_items = tactics.use_items and any(item.effect for item in self.items)

        self._pools: dict[tuple[bool, bool], Pool] = {}
        self._pool: Pool | None = None
        if tactics.attack.background or tactics.attack.tool:
            with inside(f"{pointer}/tactics/attack"):
                if (tool := self.pool.tool) and tool.uses:
                    detail = f"{tool.name} runs out, so it cannot be a standing Tool. Name it in act."
                    raise Refusal("not_a_tool", detail, "/tool")

    @property
    def pool(self) -> Pool:
        """Worked out only when needed, as most combatants do nothing in a call to `act`."""
        if self._pool is None:
            self._pool = self.standing_pool(False, False)
        return self._pool

    def reset(self) -> None:
        super().reset()
        entry = self.entry
        self.left, self.fleeing, self.helped = entry.left, entry.fleeing, entry.helped

    def in_the_fight(self) -> bool:
        return self.hp > 0 and not self.left

    def standing_pool(self, magic_point: bool, helped: bool) -> Pool:
        """The pool of its tactics' attack, worked out once."""
        pool = self._pools.get((magic_point, helped))
        if pool is None:
            swing = self.tactics.attack
            swing = replace(swing, magic_point=magic_point, ally=helped or swing.ally)
            pool = self._pools[magic_point, helped] = attack_pool(self, swing)
        return pool

    def sources(self) -> list[Source]:
        """The spells and items that its tactics could use now. Spells come first, as Magic Points return."""
        spells = self.spells if self.mp else []
        if not self.magic_items:
            return spells
        return spells + [Source(item.effect, item) for item in self.items if item.effect]

    def can_sway_the_fight(self, anyone_down: bool) -> bool:
        """Whether it can change the outcome without attacking."""
        tactics = self.tactics
        if self.hp <= max(tactics.flee_at or 0, tactics.surrender_at or 0):
            return True
        spells = [source.spell for source in self.sources() if source.spell]
        return any(_harms(spell) or (anyone_down and spell.heals) for spell in spells)

    def fate(self) -> Fate:
        if self.hp:
            return "fled" if self.left else "standing"
        return "dead" if self.status == "dead" else "down"

    def status_and_conditions(self) -> tuple[str, list[str]]:
        if not (self.fleeing or self.helped or self.holding or self.left):
            return self.status, []
        marks = (self.fleeing and "fleeing", self.helped and "helped", self.holding and "holding", self.left)
        return self.status, [mark for mark in marks if mark]

    def total_damage(self) -> int:
        return self.max_hp - self.hp

    def combatant(self) -> Combatant:
        return replace(
            self.entry,
            character=self.written(),
            side=self.side,
            left=self.left,
            fleeing=self.fleeing,
            helped=self.helped,
        )


def can_help(pool: Pool) -> bool:
    return bool(pool.background or pool.tool)


def build_fighters(entries: Sequence[Combatant], pointers: Sequence[str], dice: Dice) -> list[Fighter]:
    """Check the combatants. `pointers` says where each one is in the request."""
    built = [Fighter(entry, seat, dice.budget, pointers[seat]) for seat, entry in enumerate(entries)]
    everyone = check_line_up(built, pointers)
    for fighter, pointer in zip(built, pointers, strict=True):
        fighter.named_target = named_target(fighter, fighter.tactics, everyone, pointer)
        if fighter.tactics.help:
            fighter.helps = everyone.find(fighter.tactics.help, f"{pointer}/tactics/help")
            if fighter.helps is fighter or not can_help(fighter.pool):
                detail = f"{fighter.name} can help only someone else, and only with a Background or Tool."
                raise Refusal("cannot_help", detail, f"{pointer}/tactics/help")
    return built


def fighters_in(
    encounter: Scene, dice: Dice, joining: Sequence[Combatant] = (), prefix: str = "/encounter"
) -> list[Fighter]:
    return build_fighters(*line_up(encounter.combatants, joining, prefix), dice)
