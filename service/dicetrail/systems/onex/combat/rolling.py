"""Rolling an attack. It is in stages so that the odds can go through each in turn."""

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.systems.onex.character.sheet import HouseRules
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.checks.chance import Roll, judge
from dicetrail.systems.onex.combat.injury import Injury, injure, restore
from dicetrail.systems.onex.combat.preparation import PreparedAttack

ROUNDS_A_POINT = 4
LONGEST_BURST = 18


class RolledAttack(Struct, frozen=True):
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
    chance = max(0, prepared.chance + rounds // ROUNDS_A_POINT)
    return (chance + 1) // 2 if prepared.halved else chance


def _damage(prepared: PreparedAttack, attack: Roll, defence: Roll | None) -> int:
    stopped = defence.margin if defence else 0
    return max(prepared.min_damage, attack.margin + prepared.damage_bonus - stopped)


def exchange(prepared: PreparedAttack, chance: int, dice: Dice) -> tuple[Roll, Roll | None, int]:
    """The attack, the defence against a hit, and the damage."""
    attack = judge(chance, dice.roll(6), prepared.six_misses)
    if not attack.success:
        return attack, None, 0
    defence = None
    if prepared.defence is not None:
        defence = judge(prepared.defence, dice.roll(6), prepared.six_fails_defence)
    return attack, defence, _damage(prepared, attack, defence)


def greatest_damage(prepared: PreparedAttack, most_rounds: int = LONGEST_BURST) -> int:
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
    if slot is not None and (left := attacker.ammunition[slot]) is not None and prepared.kind != "melee":
        left -= rounds if prepared.burst and wielded.weapon.fire != "shotgun" else 1
        attacker.ammunition = (*attacker.ammunition[:slot], left, *attacker.ammunition[slot + 1 :])
    attack, defence, damage = exchange(prepared, attack_chance(prepared, rounds), dice)
    if not damage:
        return RolledAttack(rounds, attack, defence, 0, None, 0)
    injury = injure(defender, damage, prepared.survival_modifier, rules, dice)
    healed = restore(attacker, damage // wielded.feeds) if wielded.feeds else 0
    return RolledAttack(rounds, attack, defence, damage, injury, healed)
