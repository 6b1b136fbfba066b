"""An encounter's combatants while a call runs."""

from collections.abc import Sequence

from msgspec.structs import replace

from dicetrail.core.combat import fighters
from dicetrail.core.combat.fighters import Fate, check_line_up, enemy_of, named_target
from dicetrail.core.combat.foes import line_up
from dicetrail.core.dice import Dice
from dicetrail.systems.onex.character.rest import burning
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.combat.preparation import weapon_named
from dicetrail.systems.onex.encounter.model import Combatant, Encounter


class Fighter(
    CharacterState,
    fighters.Fighter,
    watched=("status", "conditions", "ammunition", "left", "position", "holder"),
):
    """A character's state, with its place in a fight."""

    entry: Combatant

    def __init__(self, entry: Combatant, dice: Dice, pointer: str) -> None:
        fighters.Fighter.__init__(self, entry.character.name, entry.side, entry.arrives)
        self.entry, self.tactics = entry, entry.tactics
        # `build_fighters` looks these three up.
        self.enemies: list[Fighter] = []
        self.named_target: Fighter | None = None
        self.first_holder: Fighter | None = None
        super().__init__(entry.character, dice, f"{pointer}/character")
        self.react = self.priority = self.traits.level_of("react")
        self.burns = burning(self, entry.exposed_to)
        self.counts_rounds = any(self.ammunition) and any(w.fire == "automatic" for w in self.traits.carried)
        weapon = entry.tactics.weapon
        self.favourite = None if weapon is None else weapon_named(self, weapon, f"{pointer}/tactics/weapon")

    def reset(self) -> None:
        super().reset()
        entry = self.entry
        self.cover, self.position, self.cowering = entry.cover, entry.position, entry.cowering
        self.left, self.holder = entry.left, self.first_holder

    def in_the_fight(self) -> bool:
        """A sleeper is still in the fight, because the noise will wake it."""
        if self.status != "active" or self.left:
            return False
        return "staked" not in self.conditions and "frozen" not in self.conditions

    def fate(self) -> Fate:
        if self.standing:
            return "standing"
        if self.gone:
            return "dead"
        return "fled" if self.left in ("fled", "surrendered") else "down"

    def status_and_conditions(self) -> tuple[str, list[str]]:
        if not (self.conditions or self.holder or self.cowering or self.left):
            return self.status, []
        marks = (*self.conditions, "held" if self.holder else None, self.cowering and "cowering", self.left)
        return self.status, [mark for mark in marks if mark]

    def total_damage(self) -> int:
        return self.damage

    def combatant(self) -> Combatant:
        return replace(
            self.entry,
            character=self.written(),
            side=self.side,
            cover=self.cover,
            position=self.position,
            held_by=self.holder.name if self.holder else None,
            cowering=self.cowering,
            left=self.left,
        )


def build_fighters(entries: Sequence[Combatant], pointers: Sequence[str], dice: Dice) -> list[Fighter]:
    """Check the combatants. `pointers` says where each one is in the request."""
    dice.budget.spend(len(entries) * (30 + len(entries) // 10))
    built = [Fighter(entry, dice, pointer) for entry, pointer in zip(entries, pointers, strict=True)]
    everyone = check_line_up(built, pointers)
    enemies = {side: [f for f in built if f.side != side] for side in {fighter.side for fighter in built}}
    for fighter, pointer in zip(built, pointers, strict=True):
        fighter.enemies = enemies[fighter.side]
        fighter.named_target = named_target(fighter, fighter.tactics, everyone, pointer)
        if (holder := fighter.entry.held_by) is not None:
            fighter.holder = fighter.first_holder = enemy_of(fighter, holder, everyone, f"{pointer}/held_by")
    return built


def fighters_in(
    encounter: Encounter, dice: Dice, joining: Sequence[Combatant] = (), prefix: str = "/encounter"
) -> list[Fighter]:
    return build_fighters(*line_up(encounter.combatants, joining, prefix), dice)
