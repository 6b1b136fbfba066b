"""One attack, and the account of it. It is rolled in stages, so that the odds can go through each in turn."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import house_rule
from dicetrail.core.wording import Text, cannot_hurt, counted
from dicetrail.systems.onex.character.sheet import Character, HouseRules, Rules
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.checks.chance import (
    CURSE_TEXT,
    Roll,
    Step,
    Steps,
    judge,
    passed_six_text,
    roll_text,
    sum_text,
    total,
)
from dicetrail.systems.onex.combat.injury import Injury, injure, injury_text, restore
from dicetrail.systems.onex.combat.preparation import PreparedAttack, Swing, prepare_attack
from dicetrail.systems.onex.data import tables

ROUNDS_A_POINT = 4
LONGEST_BURST = 18

Warnings = Annotated[tuple[str, ...], About("What the game master may not have intended.")]


class Attack(Swing, frozen=True, kw_only=True):
    """An attack by one character on another."""

    attacker: Annotated[Character, About("Who attacks.")]
    defender: Annotated[Character, About("Who is attacked.")]
    house_rules: Rules = HouseRules()


class AttackReport(Struct, frozen=True, kw_only=True):
    """How an attack went."""

    hit: Annotated[bool, About("Whether the attack test succeeded.")]
    damage: Annotated[int, About("The damage dealt, after every reduction.")]
    weapon: Annotated[str, About("What the attack was made with.")]
    rounds: Annotated[int | None, About("The 3d6 of autofire or a shotgun, capped by ammunition.")]
    attack: Annotated[Roll, About("The attack test.")]
    attack_steps: Annotated[Steps, About("The terms of its chance.")]
    defence: Annotated[Roll | None, About("The defence test; null after a miss or with no defence.")]
    defence_steps: Annotated[Steps, About("The terms of its chance.")]
    damage_steps: Annotated[Steps, About("The terms of the damage, whose sum is raised to the minimum.")]
    injury: Annotated[Injury | None, About("What the damage did; null if there was none.")]
    healed: Annotated[int, About("Damage that a bite or drain took off the attacker.")]
    cursed: Annotated[bool, About("A Cursed attacker rolled a 6 with a magical extra.")]
    can_hurt: Annotated[bool, About("False if no roll of this attack could have done damage.")]
    warnings: Warnings
    text: Text


class AttackResult(AttackReport, frozen=True, kw_only=True):
    """How an attack went, and both sheets after it."""

    attacker: Annotated[Character, About("The attacker, less ammunition and plus any healing.")]
    defender: Annotated[Character, About("The defender, with its new damage and status.")]


class RolledAttack(Struct, frozen=True, gc=False):
    """An attack's rolls, and the damage and healing that they caused."""

    rounds: int
    attack: Roll
    defence: Roll | None
    damage: int
    injury: Injury | None
    healed: int


def magazine(attacker: CharacterState, prepared: PreparedAttack) -> int:
    """The most rounds that a burst can count. A shotgun's all come from one shell."""
    slot = prepared.wielded.slot
    left = None if slot is None or prepared.wielded.weapon.fire == "shotgun" else attacker.ammunition[slot]
    return LONGEST_BURST if left is None else min(left, LONGEST_BURST)


def fire_burst(most: int, dice: Dice) -> int:
    return min(dice.roll(6) + dice.roll(6) + dice.roll(6), most)


def attack_chance(prepared: PreparedAttack, rounds: int) -> int:
    """Range halves the chance last of all, rounding up."""
    if (chance := prepared.chance + rounds // ROUNDS_A_POINT) < 0:
        return 0
    return (chance + 1) // 2 if prepared.halved else chance


def _damage(prepared: PreparedAttack, attack: Roll, defence: Roll | None) -> int:
    damage = attack.margin + prepared.damage_bonus - (defence.margin if defence else 0)
    return damage if damage > prepared.min_damage else prepared.min_damage


def exchange(prepared: PreparedAttack, chance: int, dice: Dice) -> tuple[Roll, Roll | None, int]:
    """The attack, the defence against a hit, and the damage."""
    attack = judge(chance, dice.roll(6), prepared.six_misses)
    if not attack.success:
        return attack, None, 0
    defence = None
    if prepared.defence is not None:
        defence = judge(prepared.defence, dice.roll(6), prepared.six_fails_defence)
    return attack, defence, _damage(prepared, attack, defence)


def greatest_damage(prepared: PreparedAttack, most_rounds: int) -> int:
    """The damage of the best attack against the worst defence."""
    attack = judge(attack_chance(prepared, most_rounds if prepared.burst else 0), 1, prepared.six_misses)
    defence = None if prepared.defence is None else judge(prepared.defence, 6, prepared.six_fails_defence)
    return _damage(prepared, attack, defence)


def roll_attack(
    attacker: CharacterState,
    defender: CharacterState,
    prepared: PreparedAttack,
    rules: HouseRules,
    dice: Dice,
) -> RolledAttack:
    """Roll an attack and apply it to both sides."""
    wielded = prepared.wielded
    rounds = fire_burst(magazine(attacker, prepared), dice) if prepared.burst else 0
    slot = wielded.slot
    if prepared.kind != "melee" and slot is not None and (left := attacker.ammunition[slot]) is not None:
        left -= rounds if prepared.burst and wielded.weapon.fire != "shotgun" else 1
        attacker.ammunition = (*attacker.ammunition[:slot], left, *attacker.ammunition[slot + 1 :])
    attack, defence, damage = exchange(prepared, attack_chance(prepared, rounds), dice)
    if not damage:
        return RolledAttack(rounds, attack, defence, 0, None, 0)
    injury = injure(defender, damage, prepared.survival_modifier, rules, dice)
    healed = restore(attacker, damage // wielded.feeds) if wielded.feeds else 0
    return RolledAttack(rounds, attack, defence, damage, injury, healed)


@lru_cache(maxsize=1024)
def _misspelt(name: str) -> str | None:
    """The catalogue's extra with rules that an invented name is probably a misspelling of."""
    if tables.extras().get(name):
        return None
    ruled = {entry.name.casefold(): entry.name for entry in tables.extras() if entry.effects or entry.weapons}
    return next((ruled[near] for near in get_close_matches(name.casefold(), ruled, 1, 0.85)), None)


def warnings_about(
    attacker: CharacterState, defender: CharacterState, prepared: PreparedAttack, swing: Swing, dice: Dice
) -> tuple[str, ...]:
    weapon, found = prepared.wielded.weapon, []
    if swing.distance and prepared.kind == "ranged" and weapon.range is None and not swing.beyond_range:
        found.append(f"No range is set for {weapon.name}, so {swing.distance} metres counts as within it.")
    for extra in attacker.sheet.extras + defender.sheet.extras:
        if extra.effects is None and extra.weapons is None and not tables.extras().get(extra.name):
            dice.budget.spend(200)
            if meant := _misspelt(extra.name):
                found.append(
                    f"{extra.name} is taken as an invented extra with no rules. Did you mean {meant}?"
                )
    return tuple(found)


def futility_warning(
    attacker: CharacterState, defender: CharacterState, prepared: PreparedAttack
) -> str | None:
    """A warning if no roll can do damage."""
    if greatest_damage(prepared, magazine(attacker, prepared)):
        return None
    return cannot_hurt(attacker.name, defender.name)


def report(
    attacker: CharacterState,
    defender: CharacterState,
    prepared: PreparedAttack,
    rolled: RolledAttack,
    futile: str | None,
    warnings: tuple[str, ...] = (),
) -> AttackReport:
    steps, weapon = prepared.steps, prepared.wielded.weapon
    how = "unarmed" if weapon.name == "unarmed" else f"with {weapon.name}"
    if prepared.kind == "thrown":
        how = f"with a thrown {weapon.name}"
    if prepared.burst:
        shotgun = weapon.fire == "shotgun"
        how += f" (spread {rolled.rounds})" if shotgun else f" ({counted(rolled.rounds, 'round')})"
        steps += (Step("spread" if shotgun else "autofire", rolled.rounds // ROUNDS_A_POINT),)
    if prepared.halved:
        steps += (Step("range", rolled.attack.chance - max(0, total(steps))),)
    working = roll_text(rolled.attack, steps, "a hit", "a miss")
    text = f"{attacker.name} attacks {defender.name} {how}: {working}."

    damage_steps: Steps = ()
    if rolled.attack.success:
        damage_steps = (Step("margin", rolled.attack.margin), *prepared.additions)
        if rolled.defence is None:
            text += f" {defender.name} has no defence."
        else:
            text += f" {defender.name} defends: {roll_text(rolled.defence, prepared.defence_steps)}."
            if rolled.defence.margin:
                damage_steps += (Step("defence", -rolled.defence.margin),)
        damage_steps += prepared.reductions
        text += f" Damage {rolled.damage} ({sum_text(damage_steps)}).{prepared.decrees}"
        text += passed_six_text(rolled.attack, rolled.defence)
        if prepared.min_damage and total(damage_steps) < rolled.damage:
            text += house_rule("min_damage", prepared.min_damage)
    if rolled.injury:
        text += f" {injury_text(defender.name, rolled.injury)}"
    if rolled.healed:
        text += f" {attacker.name} heals {rolled.healed}."
    if cursed := prepared.cursed and rolled.attack.roll == 6:
        text += f" {CURSE_TEXT}"
    if futile:
        warnings = (futile, *warnings)
    return AttackReport(
        hit=rolled.attack.success,
        damage=rolled.damage,
        weapon=weapon.name,
        rounds=rolled.rounds or None,
        attack=rolled.attack,
        attack_steps=steps,
        defence=rolled.defence,
        defence_steps=prepared.defence_steps if rolled.defence else (),
        damage_steps=damage_steps,
        injury=rolled.injury,
        healed=rolled.healed,
        cursed=cursed,
        can_hurt=futile is None,
        warnings=warnings,
        text=" ".join((text, *warnings)) if warnings else text,
    )


def opponents(attacker: Character, defender: Character, dice: Dice) -> tuple[CharacterState, CharacterState]:
    """The states of an attacker who can act, and of a target that is not dead or destroyed."""
    first, second = CharacterState(attacker, dice, "/attacker"), CharacterState(defender, dice, "/defender")
    first.check_can_act("/attacker/conditions" if first.status == "active" else "/attacker/status")
    second.check_not_gone("/defender/status")
    return first, second


def attack(request: Attack, dice: Dice) -> AttackResult:
    """Resolve one attack, through defence, armour and cover to injury and survival.

    Dice are drawn in this order: autofire's 3d6, attack, defence (only after a hit), survival, death.
    """
    attacker, defender = opponents(request.attacker, request.defender, dice)
    prepared = prepare_attack(attacker, defender, request, request.house_rules)
    futile = futility_warning(attacker, defender, prepared)
    warnings = warnings_about(attacker, defender, prepared, request, dice)
    rolled = roll_attack(attacker, defender, prepared, request.house_rules, dice)
    fields = asdict(report(attacker, defender, prepared, rolled, futile, warnings))
    return AttackResult(**fields, attacker=attacker.written(), defender=defender.written())
