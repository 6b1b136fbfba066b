"""Automatic play: choosing a target and a way to harm it."""

from collections.abc import Hashable
from typing import Literal

from dicetrail.core.combat.log import EventRoll
from dicetrail.core.dice import Dice
from dicetrail.systems.onex.character.sheet import TURNS_A_MINUTE
from dicetrail.systems.onex.checks.tests import NO_EFFORT
from dicetrail.systems.onex.combat.attacks import LONGEST_BURST, ROUNDS_A_POINT, greatest_damage, magazine
from dicetrail.systems.onex.combat.magic import prepare_power
from dicetrail.systems.onex.combat.odds import mean_damage, odds_cost
from dicetrail.systems.onex.combat.preparation import (
    MELEE_REACH,
    PreparedAttack,
    Swing,
    loaded,
    prepare_attack,
)
from dicetrail.systems.onex.encounter.battle import Battle
from dicetrail.systems.onex.encounter.fighters import Fighter
from dicetrail.systems.onex.encounter.model import Encounter

# 1X has no rule for movement.
METRES_A_TURN = 10

Plan = PreparedAttack | Literal["banish", "stare", "grab"] | None


class PlanCache:
    """The plans worked out in this call, and the attacks whose odds have been paid for."""

    def __init__(self) -> None:
        self.plans: dict[Hashable, Plan] = {}
        self.priced: set[Hashable] = set()


class AutoBattle(Battle):
    """A battle that can play each combatant's turn by its tactics."""

    def __init__(
        self, fighters: list[Fighter], encounter: Encounter, dice: Dice, cache: PlanCache | None = None
    ) -> None:
        """A simulation passes one cache to all its fights, and keeps no log."""
        super().__init__(fighters, encounter, dice, logged=cache is None)
        self.cache = cache or PlanCache()
        self.turn_cost = 3 + len(fighters) // 8

    def plan(self, fighter: Fighter, target: Fighter, gap: int) -> Plan:
        """The best way to harm a target from `gap` metres, if there is any."""
        feed_at = fighter.tactics.feed_at
        ammunition = fighter.ammunition
        hungry = feed_at is not None and fighter.damage >= feed_at
        key = (
            fighter,
            target,
            gap,
            target.cover,
            target.standing,
            target.conditions,
            hungry and fighter.traits.feeds,
            0 in ammunition and tuple([left == 0 for left in ammunition]),
            fighter.counts_rounds and tuple([min(left or 0, LONGEST_BURST) for left in ammunition]),
        )
        plans = self.cache.plans
        try:
            return plans[key]
        except KeyError:
            plan = plans[key] = self._best_plan(fighter, target, gap, hungry)
            return plan

    def _best_plan(self, fighter: Fighter, target: Fighter, gap: int, hungry: bool) -> Plan:
        tactics, favourite = fighter.tactics, fighter.favourite
        effects = fighter.traits.effects
        self.dice.budget.spend(8 + 8 * len(fighter.traits.attacks), "Use fewer combatants.")
        if target.standing:
            if tactics.banish and "banish_undead" in effects and target.undead:
                return "banish"
            if tactics.stare and "stare" in effects:
                return "stare"
            if tactics.capture:
                return "grab" if gap <= MELEE_REACH else None
        swing = Swing(distance=gap, cover=target.cover, autofire=None if tactics.autofire else False)
        attacks = [
            prepare_attack(fighter, target, swing, self.rules, wielded)
            for wielded in dict.fromkeys((*fighter.traits.attacks, *filter(None, [favourite])))
            if loaded(fighter, wielded) and (gap <= MELEE_REACH or wielded.weapon.kind != "melee")
        ]
        attacks = [prepared for prepared in attacks if greatest_damage(prepared, magazine(fighter, prepared))]
        attacks = (
            [prepared for prepared in attacks if hungry and prepared.wielded.feeds]
            or [prepared for prepared in attacks if prepared.wielded == favourite]
            or attacks
        )
        if len(attacks) < 2:
            return next(iter(attacks), None)
        return max(attacks, key=lambda prepared: self._mean_damage(fighter, prepared))

    def _mean_damage(self, fighter: Fighter, prepared: PreparedAttack) -> float:
        # Magazines that allow the same bonus share their odds.
        rounds = magazine(fighter, prepared) // ROUNDS_A_POINT * ROUNDS_A_POINT if prepared.burst else 0
        if (prepared, rounds) not in self.cache.priced:
            self.dice.budget.spend(odds_cost(prepared), "Use fewer combatants.")
            self.cache.priced.add((prepared, rounds))
        return mean_damage(prepared, rounds)

    def choose(self, fighter: Fighter) -> tuple[Fighter, Plan] | None:
        """A target that can be harmed from here, with the plan for it."""
        tactics, first = fighter.tactics, fighter.named_target
        if tactics.capture and (captive := self.captive(fighter)) and captive.standing:
            return captive, "grab"
        at_once = tactics.target in ("focus", "named")
        options = []
        for enemy in fighter.enemies if first is None else (first, *fighter.enemies):
            fair_game = enemy.standing or (tactics.finish and not enemy.left and not enemy.gone)
            if not fair_game or enemy.arrives > self.round:
                continue
            plan = self.plan(fighter, enemy, abs(enemy.position - fighter.position))
            if plan and (enemy.holder is None or plan != "grab"):
                if at_once or enemy is first:
                    return enemy, plan
                options.append((enemy, plan))
        if len(options) < 2:
            return options[0] if options else None
        self.dice.budget.spend(len(options))
        if tactics.target == "random":
            face = self.dice.roll(len(options))
            if self.logged:
                self.tally.rolls.append(EventRoll(fighter.name, "target", len(options), [face]))
            return options[face - 1]
        return min(options, key=lambda option: option[0].traits.tough - option[0].damage)

    def _harmable(self, fighter: Fighter) -> list[Fighter]:
        """The standing enemies that it could harm at close quarters."""
        self.dice.budget.spend(5 + len(fighter.enemies))
        return [enemy for enemy in fighter.enemies if enemy.standing and self.plan(fighter, enemy, 0)]

    def _struggle_or_flee(self, fighter: Fighter) -> None:
        if fighter.holder is None:
            self.flee(fighter, self.pursuer(fighter))
        else:
            self.break_free(fighter, fighter.holder)

    def _manoeuvre(self, fighter: Fighter) -> None:
        """The turn of one who can harm nobody from where it stands."""
        harmable = self._harmable(fighter)
        gaps = [
            enemy.position - fighter.position
            for enemy in harmable
            if enemy.arrives <= self.round and not (enemy.holder and self.plan(fighter, enemy, 0) == "grab")
        ]
        if step := max(-METRES_A_TURN, min(METRES_A_TURN, min(gaps, key=abs, default=0))):
            self.move(fighter, fighter.position + step)
        elif harmable or not fighter.tactics.flee_if_hopeless:
            self.wait(fighter, "waits" if harmable else "can harm nobody")
        else:
            self._struggle_or_flee(fighter)

    def _use(self, fighter: Fighter, target: Fighter, plan: Plan) -> None:
        if plan == "grab":
            self.grab(fighter, target)
            return
        self.dice.budget.spend(5)
        if plan == "stare":
            self.stare(fighter, target, prepare_power(fighter, "stare", NO_EFFORT, self.rules, ""))
        else:
            prepared = prepare_power(fighter, "banish_undead", NO_EFFORT, self.rules, "")
            self.banish(fighter, target, prepared, fighter.tactics.destroy_margin)

    def play_turn(self, fighter: Fighter) -> None:
        if not fighter.standing:
            return
        if not (self.second_attack and fighter is self.current):
            tactics, damage = fighter.tactics, fighter.damage
            if tactics.surrender_at is not None and damage >= tactics.surrender_at:
                self.surrender(fighter)
                return
            if fighter.holder is not None or (tactics.flee_at is not None and damage >= tactics.flee_at):
                self._struggle_or_flee(fighter)
                return
            choice = self.choose(fighter)
            if choice is None:
                self._manoeuvre(fighter)
                return
            target, plan = choice
            if not isinstance(plan, PreparedAttack):
                self._use(fighter, target, plan)
                return
            self.attack(fighter, target, plan)
            if not fighter.react:
                return
        self.dice.budget.spend(self.turn_cost)
        if (choice := self.choose(fighter)) and isinstance(choice[1], PreparedAttack):
            self.attack(fighter, choice[0], choice[1])
        elif not self.log:
            # The first attack was made in an earlier call.
            self.wait(fighter)
        elif self.tally.rolls:
            # The die chose a target for something other than an attack, which is all that React allows.
            self.log[-1].rolls.extend(self.tally.take(fighter, ())[0])

    def _will_change_things(self, fighter: Fighter) -> bool:
        tactics = fighter.tactics
        if not fighter.standing:
            # One who is about to come round may yet tip the balance.
            waking = fighter.wakes_in_turns is not None and fighter.wakes_in_turns <= TURNS_A_MINUTE
            return waking and not fighter.left and not fighter.conditions
        for enemy in fighter.enemies:
            if enemy.standing and self.plan(fighter, enemy, 0):
                return True
        self.dice.budget.spend(len(fighter.enemies))
        limits = [limit for limit in (tactics.flee_at, tactics.surrender_at) if limit is not None]
        return fighter.burns or tactics.flee_if_hopeless or any(fighter.damage >= n for n in limits)

    def deadlocked(self) -> bool:
        return not any(map(self._will_change_things, self.fighters))
