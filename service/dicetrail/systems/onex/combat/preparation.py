"""Working out an attack's weapon, chances and damage terms, before any die is rolled."""

from dataclasses import dataclass, field
from typing import Annotated

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.core.wording import Name
from dicetrail.systems.onex.character.completion import complete_weapon
from dicetrail.systems.onex.character.sheet import (
    Bonus,
    Extra,
    HouseRules,
    Metres,
    Modifier,
    Names,
    Weapon,
    WeaponKind,
)
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.character.traits import Wielded
from dicetrail.systems.onex.character.weapon_names import weapon_key
from dicetrail.systems.onex.checks.chance import Step, Steps, chance_steps, named_flaws, risks_curse, total
from dicetrail.systems.onex.checks.tests import Effort
from dicetrail.systems.onex.data import tables

MELEE_REACH = 2
_THROWN_METRES_A_POINT = 3
_SHIELD = Step("shield", -1)

SurvivalModifier = Annotated[
    Modifier, About("Added to the survival chance, where the game master lets an extra help.")
]


class Swing(Effort, frozen=True, kw_only=True):
    """The game master's calls about an attack. With none, the sheets decide."""

    weapon: Annotated[
        Name | None,
        About(
            "A weapon carried or in the catalogue, unarmed, claws, bite or drain. Default: the one in hand."
        ),
    ] = None
    thrown: Annotated[bool | None, About("Whether the weapon is thrown. Default: if it is that kind.")] = None
    autofire: Annotated[bool | None, About("Fire a burst of 3d6 rounds. Default: if it is automatic.")] = None
    distance: Annotated[Metres | None, About("Metres to the target, to compare with the range.")] = None
    beyond_range: Annotated[bool, About("The target is out of range, which halves the chance.")] = False
    cover: Annotated[Bonus | None, About("The target's cover, which counts like armour.")] = None
    no_defence: Annotated[bool, About("The target makes no defence test, as when surprised.")] = False
    defence_extra: Annotated[Name | None, About("The extra that defends. Default: the best that fits.")] = (
        None
    )
    defence_chance: Annotated[Modifier | None, About("Like `chance`, for the defence.")] = None
    defence_modifier: Annotated[Modifier, About("Added to the defence chance.")] = 0
    defence_flaws: Annotated[Names, About("The target's flaws that get in the way, at -1 each.")] = ()
    ignore_armour: Annotated[bool, About("Armour and shield do not count.")] = False
    survival_modifier: SurvivalModifier = 0


@dataclass(slots=True, unsafe_hash=True)
class PreparedAttack:
    """An attack that is ready to roll. Two with the same numbers are equal, and so share their odds."""

    chance: int
    # Whether 3d6 rounds add to the chance, and whether range then halves it.
    burst: bool
    halved: bool
    six_misses: bool
    defence: int | None
    six_fails_defence: bool
    # The weapon and Power, less armour, cover and Unstoppable.
    damage_bonus: int
    min_damage: int

    wielded: Wielded = field(compare=False)
    kind: WeaponKind = field(compare=False)
    steps: Steps = field(compare=False)
    defence_steps: Steps = field(compare=False)
    additions: Steps = field(compare=False)
    reductions: Steps = field(compare=False)
    cursed: bool = field(compare=False)
    survival_modifier: int = field(compare=False)
    # The text for the game master's calls that take away what the defender would have had against a hit.
    decrees: str = field(compare=False)


def weapon_named(attacker: CharacterState, name: str, pointer: str) -> Wielded:
    key = weapon_key(name)
    found = [
        wielded
        for wielded in attacker.traits.attacks
        if weapon_key(wielded.weapon.name) == key
        or (wielded.natural and wielded.skill and name_key(wielded.skill.name) == name_key(name))
    ]
    # "sword" finds the large sword that is carried before it finds one in the catalogue.
    found = found or [m for m in attacker.traits.attacks if key in map(weapon_key, m.weapon.counts_as or ())]
    if found:
        return next((wielded for wielded in found if loaded(attacker, wielded)), found[0])
    if tables.weapons().get(name):
        return attacker.traits.wielding(complete_weapon(Weapon(name)))
    hint = suggestion(name, (wielded.weapon.name for wielded in attacker.traits.attacks))
    raise Refusal("unknown_name", f"{quoted(attacker.name)} has no weapon {quoted(name)}. {hint}", pointer)


def loaded(attacker: CharacterState, wielded: Wielded) -> bool:
    return wielded.slot is None or attacker.ammunition[wielded.slot] != 0


def choose_weapon(attacker: CharacterState, swing: Swing, named: Extra | None) -> Wielded:
    if swing.weapon is not None:
        return weapon_named(attacker, swing.weapon, "/weapon")
    options = attacker.traits.attacks
    if named is None:
        return options[0]
    return next((wielded for wielded in options if wielded.skill == named), options[0])


def _kind(wielded: Wielded, swing: Swing) -> WeaponKind:
    kind = wielded.weapon.kind or "melee"
    if swing.thrown and (kind == "ranged" or wielded.natural or wielded.weapon.name == "unarmed"):
        detail = f"{quoted(wielded.weapon.name)} cannot be thrown. Choose another weapon, or do not throw it."
        raise Refusal("wrong_weapon", detail, "/thrown")
    if swing.autofire and (kind != "ranged" or wielded.natural):
        detail = f"{quoted(wielded.weapon.name)} does not shoot. Only a gun fires a burst."
        raise Refusal("wrong_weapon", detail, "/autofire")
    if swing.thrown is None or kind == "ranged":
        return kind
    return "thrown" if swing.thrown else "melee"


def _halved(weapon: Weapon, kind: WeaponKind, swing: Swing, base_chance: int) -> bool:
    if kind == "melee":
        if swing.beyond_range or (swing.distance or 0) > MELEE_REACH:
            detail = (
                f"{quoted(weapon.name)} reaches {MELEE_REACH} metres. Get closer, throw it, or use another."
            )
            raise Refusal("out_of_reach", detail, "/beyond_range" if swing.beyond_range else "/distance")
        return False
    reach = weapon.range
    if reach is None and kind == "thrown":
        reach = _THROWN_METRES_A_POINT * base_chance
    return swing.beyond_range or (reach is not None and swing.distance is not None and swing.distance > reach)


def _defence(defender: CharacterState, kind: WeaponKind, swing: Swing) -> Steps:
    """The terms of the defence chance. There are none if the target has no defence."""
    skill = None
    if swing.defence_extra is not None:
        skill = defender.extra(swing.defence_extra, "/defence_extra")
    elif swing.defence_chance is None:
        skill = defender.traits.parry if kind == "melee" else defender.traits.dodge
    flaws = named_flaws(defender, swing.defence_flaws, "/defence_flaws") if swing.defence_flaws else ()
    if swing.no_defence or defender.helpless:
        return ()
    return chance_steps(skill, swing.defence_chance, swing.defence_modifier, flaws)


def protection(defender: CharacterState, *, armoured: bool, cover: int = 0) -> Steps:
    """What comes off damage, whether or not a defence succeeds."""
    traits, steps = defender.traits, []
    if armoured and traits.armour and traits.armour.bonus:
        steps.append(Step(traits.armour.name, -traits.armour.bonus))
    if armoured and defender.sheet.shield:
        steps.append(_SHIELD)
    if cover:
        steps.append(Step("cover", -cover))
    if traits.unstoppable:
        steps.append(Step(traits.effects["unstoppable"].name, -traits.unstoppable))
    return tuple(steps)


def prepare_attack(
    attacker: CharacterState,
    defender: CharacterState,
    swing: Swing,
    rules: HouseRules,
    wielded: Wielded | None = None,
) -> PreparedAttack:
    named = None if swing.extra is None else attacker.extra(swing.extra, "/extra")
    wielded = wielded or choose_weapon(attacker, swing, named)
    weapon = wielded.weapon
    if not loaded(attacker, wielded):
        detail = (
            f"{quoted(weapon.name)} has no ammunition left. Choose another weapon. To reload it, call `edit`."
        )
        raise Refusal("no_ammunition", detail, "/weapon")
    kind = _kind(wielded, swing)
    skill = named or (wielded.skill if swing.chance is None else None)
    flaws = named_flaws(attacker, swing.flaws, "/flaws") if swing.flaws else ()
    steps = chance_steps(skill, swing.chance, swing.modifier, flaws)
    automatic = weapon.fire == "automatic" if swing.autofire is None else swing.autofire
    defence = _defence(defender, kind, swing)

    additions: Steps = (Step(weapon.name, weapon.bonus),) if weapon.bonus else ()
    # A bite's damage is its margin, so Power adds nothing to it.
    if kind == "melee" and not wielded.feeds and (power := attacker.traits.effects.get("power")):
        additions += (Step(power.name, power.level or 0),)
    reductions = protection(defender, armoured=not swing.ignore_armour, cover=swing.cover or 0)

    decrees = decree("no_defence") if swing.no_defence and not defender.helpless else ""
    if swing.ignore_armour and protection(defender, armoured=True, cover=swing.cover or 0) != reductions:
        decrees += decree("ignore_armour")
    cursed = risks_curse(attacker, named or wielded.skill)
    six_fails = rules.six_fails != "never"
    return PreparedAttack(
        chance=total(steps),
        burst=kind == "ranged" and (automatic or weapon.fire == "shotgun"),
        halved=_halved(weapon, kind, swing, steps[0].amount),
        six_misses=six_fails or cursed,
        defence=max(0, total(defence)) if defence else None,
        six_fails_defence=six_fails,
        damage_bonus=total(additions + reductions),
        min_damage=rules.min_damage,
        wielded=wielded,
        kind=kind,
        steps=steps,
        defence_steps=defence,
        additions=additions,
        reductions=reductions,
        cursed=cursed,
        survival_modifier=swing.survival_modifier,
        decrees=decrees,
    )
