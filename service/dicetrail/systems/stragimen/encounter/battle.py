"""What combatants can do in an encounter, whether the game master or their tactics chose it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from dicetrail.core.combat.model import Stop
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.wording import counted
from dicetrail.systems.stragimen.checks.pending import MAX_SHOWN
from dicetrail.systems.stragimen.checks.play import D10, Play
from dicetrail.systems.stragimen.checks.pools import Pool
from dicetrail.systems.stragimen.checks.requests import Aim
from dicetrail.systems.stragimen.checks.tests import TestReport
from dicetrail.systems.stragimen.combat.attacks import AttackReport, roll_attack
from dicetrail.systems.stragimen.combat.injury import make_death_save, make_stable
from dicetrail.systems.stragimen.combat.magic import Source, apply_spell
from dicetrail.systems.stragimen.encounter.fighters import Fighter
from dicetrail.systems.stragimen.encounter.model import Departure, Scene

_TARGET_COST = 4


class AlliesAndFoes:
    """One side's allies and foes, among those who have arrived, have not left and are not dead."""

    __slots__ = ("allies", "dying", "foes", "living_foes")

    def __init__(self, side: str, fighters: Sequence[Fighter], round_: int) -> None:
        self.allies: list[Fighter] = []
        self.dying: list[Fighter] = []
        self.foes: list[Fighter] = []
        # The foes, with those at 0 HP who make death saves.
        self.living_foes: list[Fighter] = []
        for fighter in fighters:
            if fighter.arrives > round_ or (
                not fighter.standing and (fighter.left or fighter.status == "dead")
            ):
                continue
            if fighter.side == side:
                self.allies.append(fighter)
                if not fighter.hp and fighter.status == "dying":
                    self.dying.append(fighter)
            elif fighter.hp:
                self.foes.append(fighter)
                self.living_foes.append(fighter)
            elif fighter.mortal:
                self.living_foes.append(fighter)


class Battle(TurnLoop[Fighter]):
    """The rules of a Stragimen encounter."""

    event_cost = 14

    def __init__(self, fighters: list[Fighter], encounter: Scene, play: Play) -> None:
        super().__init__(fighters, encounter, play.dice, logged=play.logged)
        self.play, self.tally = play, play.tally
        play.rules = encounter.house_rules
        self.last_attack: AttackReport | None = None
        self.last_test: TestReport | None = None
        # Choosing a target, and the verdict after a fall, look at everyone.
        self.turn_cost = 6 + len(fighters) // 8
        self._ranks: dict[str, AlliesAndFoes] = {}
        self._ranks_round = self.round
        self._last_arrival = max([fighter.arrives for fighter in fighters])

    def written(self) -> Scene:
        combatants = tuple([fighter.combatant() for fighter in self.listed])
        return Scene(**asdict(self.progress()), combatants=combatants, house_rules=self.play.rules)

    def ranks(self, side: str) -> AlliesAndFoes:
        if self._ranks_round < self._last_arrival and self._ranks_round != self.round:
            self._ranks_round = self.round
            self._ranks.clear()
        ranks = self._ranks.get(side)
        if ranks is None:
            self.dice.budget.spend(len(self.fighters) // 6)
            ranks = self._ranks[side] = AlliesAndFoes(side, self.fighters, self.round)
        return ranks

    def update(self, fighter: Fighter) -> None:
        was_standing = fighter.standing
        super().update(fighter)
        if not (was_standing and fighter.standing):
            self._ranks.clear()

    def able(self, fighter: Fighter) -> bool:
        return fighter.standing and not fighter.fleeing and fighter.arrives <= self.round

    def rolls_unasked(self, fighter: Fighter) -> bool:
        return fighter.status == "dying"

    def interruption(self) -> Stop | None:
        """Stop for a player's Lucky, or before `pending`, which holds all the call's dice, is too full."""
        if self.play.open_die:
            return "reroll"
        return "work" if len(self.play.shown or ()) > MAX_SHOWN // 3 else None

    def roll_for_order(self, fighter: Fighter) -> int:
        return self.play.roll(fighter, "order", D10)

    def report(
        self, fighter: Fighter, action: str, *targets: Fighter, deed: str = "", **details: Any
    ) -> None:
        """Log the working so far as one event. `details` are those of `note`."""
        if self.logged:
            if deed:
                self.play.lines.insert(0, f"{fighter.name} {deed}.")
            self.note(fighter, action, self.play.text(), *targets, **details)

    def begin_turn(self, fighter: Fighter) -> bool:
        if fighter.arrives > self.round or fighter.left == "fled":
            return False
        if fighter.arrives == self.round > 1 and fighter.standing:
            self.report(fighter, "arrive", deed="arrives")
        if not fighter.standing:
            if fighter.status == "dying" and self.play.rules.death_saves != "per_hit":
                self.report(fighter, "death_save", success=make_death_save(self.play, fighter))
            return False
        if fighter.fleeing:
            fighter.fleeing -= 1
            deed = f"runs in terror, with {counted(fighter.fleeing, 'turn')} to go"
            self.report(fighter, "routed", deed=deed)
            return False
        return True

    def deadlocked(self) -> bool:
        for fighter in self.fighters:
            if fighter.standing and fighter.pool.target > 0:
                return False
        self.dice.budget.spend(self.turn_cost * len(self.fighters))
        down = any(fighter.fate() == "down" for fighter in self.fighters)
        return not any(fighter.standing and fighter.can_sway_the_fight(down) for fighter in self.fighters)

    def attack(self, fighter: Fighter, target: Fighter, pool: Pool, defended: bool) -> None:
        fighter.helped = False
        self.last_attack = roll_attack(self.play, fighter, target, pool, defended)
        if self.logged:
            weapon = pool.tool.name if pool.tool else "unarmed"
            self.report(fighter, "attack", target, using=weapon, success=self.last_attack.hit)

    def cast(self, fighter: Fighter, source: Source, targets: Sequence[Fighter], aim: Aim) -> None:
        self.dice.budget.spend(_TARGET_COST * (1 + len(targets)))
        effects = apply_spell(self.play, fighter, source, targets, aim)
        for target, effect in zip(targets, effects, strict=False):
            if 0 < effect.flees < target.fleeing and self.logged:
                to_go = counted(target.fleeing, "turn")
                self.play.lines.append(f"{target.name} was already fleeing, with {to_go} to go.")
            target.fleeing = max(target.fleeing, effect.flees)
        if self.logged:
            action, used = ("use", source.item) if source.item else ("cast", source.spell)
            success = any(effect.affected for effect in effects) if effects else None
            self.report(fighter, action, *targets, using=used and used.name, success=success)

    def help(self, fighter: Fighter, ally: Fighter) -> None:
        ally.helped = True
        self.report(fighter, "help", ally, deed=f"helps {ally.name}, whose next attack gains a die")

    def stabilise(self, fighter: Fighter, ally: Fighter) -> None:
        make_stable(self.play, ally, "/target")
        self.report(fighter, "stabilise", ally, deed=f"tends to {ally.name}")

    def leave(self, fighter: Fighter, how: Departure) -> None:
        fighter.left = how
        action = "flee" if how == "fled" else "surrender"
        self.report(fighter, action, deed=f"{action}s")

    def wait(self, fighter: Fighter) -> None:
        self.report(fighter, "pass", deed="waits")

    def text(self) -> str:
        dying = ", ".join(fighter.name for fighter in self.fighters if fighter.status == "dying")
        return super().text() + (f" Still dying: {dying}." if dying else "")
