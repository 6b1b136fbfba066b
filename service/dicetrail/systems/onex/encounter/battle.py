"""What combatants can do in an encounter, whether the game master or their tactics chose it."""

from msgspec.structs import asdict

from dicetrail.core.combat.log import EventRoll
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.dice import Dice
from dicetrail.systems.onex.character.rest import burn, burn_text, comes_round
from dicetrail.systems.onex.character.sheet import Extra
from dicetrail.systems.onex.checks.chance import Roll, beats
from dicetrail.systems.onex.checks.tests import (
    NO_EFFORT,
    Effort,
    PreparedTest,
    TestResult,
    prepare,
    resisting,
)
from dicetrail.systems.onex.combat.attacks import AttackReport, futility_warning, report, roll_attack
from dicetrail.systems.onex.combat.injury import Injury
from dicetrail.systems.onex.combat.magic import BANISHES, STARES, apply_banish, apply_stare, power_text
from dicetrail.systems.onex.combat.preparation import PreparedAttack
from dicetrail.systems.onex.encounter.fighters import Fighter
from dicetrail.systems.onex.encounter.model import Departure, Encounter

# Setting up and rolling a test that was not worked out beforehand.
_TEST_COST = 8


class Battle(TurnLoop[Fighter]):
    """The rules of a 1X encounter."""

    event_cost = 25

    def __init__(self, fighters: list[Fighter], encounter: Encounter, dice: Dice, *, logged: bool) -> None:
        dice.budget.spend(10 + 3 * len(fighters))
        super().__init__(fighters, encounter, dice, logged=logged)
        self.rules = encounter.house_rules
        self.second_attack = encounter.second_attack and self.current is not None and self.current.react > 0
        self.last_attack: AttackReport | None = None
        self.last_test: TestResult | None = None
        for fighter in fighters:
            if fighter.holder and not fighter.holder.standing:
                fighter.holder = None

    def written(self) -> Encounter:
        progress = self.progress()
        return Encounter(
            **asdict(progress),
            combatants=tuple([fighter.combatant() for fighter in self.listed]),
            house_rules=self.rules,
            second_attack=self.second_attack and progress.turn is not None,
        )

    def present(self, fighter: Fighter) -> bool:
        return fighter.arrives <= self.round and not fighter.left

    def able(self, fighter: Fighter) -> bool:
        return fighter.standing and fighter.arrives <= self.round and not fighter.conditions

    def rolls_unasked(self, fighter: Fighter) -> bool:
        return fighter.burns and not fighter.left and not fighter.gone

    def update(self, fighter: Fighter) -> None:
        """One who drops or leaves lets go of anyone it held."""
        super().update(fighter)
        if not fighter.standing:
            self.let_go(fighter)

    def end_turn(self, fighter: Fighter, action: str) -> None:
        if action == "attack" and fighter.react and not self.second_attack:
            self.second_attack = True
        else:
            self.next_turn()

    def forget_rolled_order(self) -> None:
        if not self.second_attack:
            super().forget_rolled_order()

    def tally_roll(self, fighter: Fighter, purpose: str, roll: Roll | None) -> None:
        if roll and roll.roll:
            self.tally.rolls.append(
                EventRoll(fighter.name, purpose, 6, [roll.roll], roll.chance, int(roll.success))
            )

    def tally_damage(self, fighter: Fighter, damage: int, injury: Injury | None) -> None:
        self.tally.damage[fighter.name] = damage
        if injury:
            self.tally_roll(fighter, "survival", injury.survival)
            self.tally_roll(fighter, "death", injury.death)

    def _note_test(
        self,
        fighter: Fighter,
        action: str,
        text: str,
        prepared: PreparedTest,
        roll: Roll,
        *targets: Fighter,
        futile: bool = False,
    ) -> None:
        self.tally_roll(fighter, "test", roll)
        remark = "cursed" if prepared.curse_strikes(roll) else None
        success = roll.success and not futile
        self.note(fighter, action, text, *targets, using=prepared.extra, success=success, remark=remark)

    def captive(self, fighter: Fighter) -> Fighter | None:
        return next((other for other in self.fighters if other.holder is fighter), None)

    def let_go(self, fighter: Fighter) -> None:
        while captive := self.captive(fighter):
            captive.holder = None

    def begin_turn(self, fighter: Fighter) -> bool:
        self.second_attack = False
        if fighter.arrives > self.round or fighter.left:
            return False
        if self.logged and fighter.arrives == self.round > 1 and fighter.standing:
            self.note(fighter, "arrive", f"{fighter.name} arrives.")
        if fighter.wakes_in_turns is not None and comes_round(fighter, 1) and self.logged:
            self.note(fighter, "wake", f"{fighter.name} comes round.")
        if fighter.burns and not fighter.gone:
            self.dice.budget.spend(_TEST_COST)
            for hazard, injury in burn(fighter, fighter.entry.exposed_to, self.rules, self.dice):
                if self.logged:
                    self.tally_damage(fighter, 1, injury)
                    self.note(fighter, "burn", burn_text(fighter, hazard, injury), using=hazard)
        if not fighter.standing:
            return False
        if fighter.conditions or fighter.cowering:
            action, text = ("wake", "is woken by the noise") if fighter.conditions else ("cower", "cowers")
            fighter.lose("asleep")
            fighter.cowering = False
            if self.logged:
                self.note(fighter, action, f"{fighter.name} {text}, and loses the turn.")
            return False
        return True

    def attack(
        self,
        fighter: Fighter,
        target: Fighter,
        prepared: PreparedAttack,
        warnings: tuple[str, ...] = (),
    ) -> None:
        futile = futility_warning(fighter, target, prepared) if self.logged else None
        drawn = len(self.dice.draws)
        rolled = roll_attack(fighter, target, prepared, self.rules, self.dice)
        if self.logged:
            told = self.last_attack = report(fighter, target, prepared, rolled, futile, warnings)
            if prepared.burst:
                faces = [face for _, face in self.dice.draws[drawn : drawn + 3]]
                self.tally.rolls.append(EventRoll(fighter.name, "burst", 6, faces))
            self.tally_roll(fighter, "attack", rolled.attack)
            self.tally_roll(target, "defence", rolled.defence)
            self.tally_damage(target, rolled.damage, rolled.injury)
            if rolled.healed:
                self.tally.healed[fighter.name] = rolled.healed
            remark = "cursed" if told.cursed else None
            self.note(
                fighter, "attack", told.text, target, using=told.weapon, success=told.hit, remark=remark
            )

    def banish(self, fighter: Fighter, target: Fighter, prepared: PreparedTest, destroy_margin: int) -> None:
        roll = prepared.roll(self.dice)
        effect = apply_banish(target, roll, destroy_margin)
        if effect == "routed" and not target.standing:
            effect = "none"
        if effect == "routed":
            target.lose("asleep")
            self.depart(target, "fled")
        if self.logged:
            text = power_text(BANISHES, target, prepared, roll, effect)
            self._note_test(fighter, "banish", text, prepared, roll, target, futile=effect == "none")

    def stare(self, fighter: Fighter, target: Fighter, prepared: PreparedTest) -> None:
        roll = prepared.roll(self.dice)
        effect = apply_stare(target, roll)
        if self.logged:
            text = power_text(STARES, target, prepared, roll, effect)
            self._note_test(fighter, "stare", text, prepared, roll, target)

    def test(self, fighter: Fighter, prepared: PreparedTest, *targets: Fighter) -> None:
        """What a success achieves is for the game master to say."""
        roll = prepared.roll(self.dice)
        self.last_test = prepared.result(roll)
        aimed = "".join(f" on {target.name}" for target in targets)
        text = f"{fighter.name} tries {prepared.extra or 'something'}{aimed}. {self.last_test.text}"
        self._note_test(fighter, "test", text, prepared, roll, *targets)

    def repel(self, fighter: Fighter, target: Fighter, effort: Effort) -> None:
        """Raise a holy symbol. The target makes the test, so `effort` applies to the target."""
        prepared = resisting(target, "holy_symbol", effort, self.rules)
        if target.helpless:
            text = f"{fighter.name} raises a holy symbol. {target.name} is {target.state}, and cannot recoil."
            self.note(fighter, "repel", text, target, success=False)
            return
        roll = prepared.roll(self.dice)
        target.cowering = target.cowering or not roll.success
        verdict = "stands firm" if roll.success else "recoils"
        text = f"{fighter.name} raises a holy symbol. {prepared.text(roll)} {target.name} {verdict}."
        self.tally_roll(target, "save", roll)
        self.note(fighter, "repel", text, target, success=not roll.success)

    def _contest(self, attacker: PreparedTest, defender: PreparedTest) -> tuple[bool, str]:
        self.dice.budget.spend(2 * _TEST_COST)
        first, second = attacker.roll(self.dice), defender.roll(self.dice)
        if self.logged:
            self.tally_roll(self.named(attacker.who, ""), "contest", first)
            self.tally_roll(self.named(defender.who, ""), "contest", second)
        return beats(first, second), f" {attacker.text(first)} {defender.text(second)}" if self.logged else ""

    def _wrestling(self, fighter: Fighter, effort: Effort, usual: Extra | None = None) -> PreparedTest:
        return prepare(fighter, effort, self.rules, usual, strength=True)

    def grab(
        self,
        fighter: Fighter,
        target: Fighter,
        effort: Effort = NO_EFFORT,
        against: Effort = NO_EFFORT,
    ) -> None:
        """One won contest takes hold, and a second drags the target off."""
        seizing = self._wrestling(fighter, effort)
        held = target.holder is fighter
        if target.helpless:
            won, working = True, ""
            target.lose("asleep")
        else:
            parry = None if held else target.traits.parry
            won, working = self._contest(seizing, self._wrestling(target, against, parry))
        if won and held:
            self.depart(target, "captured")
        elif won:
            self.let_go(fighter)
            target.holder = fighter
        if self.logged:
            verdict = ("is dragged off" if held else "is held") if won else "resists"
            text = f"{fighter.name} {'hauls at' if held else 'grabs at'} {target.name}.{working}"
            self.note(fighter, "grab", f"{text} {target.name} {verdict}.", target, success=won)

    def break_free(
        self,
        fighter: Fighter,
        holder: Fighter,
        effort: Effort = NO_EFFORT,
        against: Effort = NO_EFFORT,
    ) -> None:
        """The holder must win again to keep its grip."""
        kept, working = self._contest(self._wrestling(holder, against), self._wrestling(fighter, effort))
        if not kept:
            fighter.holder = None
        if self.logged:
            verdict = "is still held" if kept else "breaks free"
            text = f"{fighter.name} struggles with {holder.name}.{working} {fighter.name} {verdict}."
            self.note(fighter, "break_free", text, holder, success=not kept)

    def pursuer(self, fighter: Fighter) -> Fighter | None:
        """The nearest enemy that is free to give chase."""
        free = [enemy for enemy in fighter.enemies if self.able(enemy) and enemy.holder is None]
        return min(free, key=lambda enemy: abs(enemy.position - fighter.position), default=None)

    def flee(
        self,
        fighter: Fighter,
        pursuer: Fighter | None,
        effort: Effort = NO_EFFORT,
        against: Effort = NO_EFFORT,
    ) -> None:
        """The runner is the contest's defender, and so gets away on a tie."""
        running = prepare(fighter, effort, self.rules, fighter.traits.effects.get("escape"))
        caught, working = False, ""
        if pursuer:
            caught, working = self._contest(prepare(pursuer, against, self.rules), running)
        if not caught:
            self.depart(fighter, "fled")
        if self.logged:
            verdict = "is cut off" if caught else "gets away"
            text = f"{fighter.name} runs.{working} {fighter.name} {verdict}."
            self.note(fighter, "flee", text, *filter(None, [pursuer]), success=not caught)

    def surrender(self, fighter: Fighter) -> None:
        self.depart(fighter, "surrendered")
        if self.logged:
            self.note(fighter, "surrender", f"{fighter.name} surrenders.")

    def depart(self, fighter: Fighter, how: Departure) -> None:
        fighter.left, fighter.holder = how, None

    def move(self, fighter: Fighter, position: int) -> None:
        """Moving leaves cover, and anyone held, behind."""
        start, fighter.position, fighter.cover = fighter.position, position, 0
        self.let_go(fighter)
        if self.logged:
            self.note(fighter, "move", f"{fighter.name} moves from {start} m to {position} m.")

    def wait(self, fighter: Fighter, why: str = "waits") -> None:
        if self.logged:
            self.note(fighter, "pass", f"{fighter.name} {why}.")
