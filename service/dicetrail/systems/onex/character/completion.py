"""Filling in from the catalogue what a sheet leaves unsaid."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.tables import check_distinct, filled, follows_renames
from dicetrail.systems.onex.character.sheet import TOP_LEVEL, Armour, Extra, Flaw, Weapon
from dicetrail.systems.onex.character.weapon_names import likeness, weapon_key, weapons_named_by
from dicetrail.systems.onex.data import tables

T = TypeVar("T")
Part = TypeVar("Part", Extra, Flaw, Weapon, Armour)

UNARMED = Weapon("unarmed", 0, "melee", "single", (), filled_for="unarmed")
NO_ARMOUR = Armour("none", 0, "none")
# Such as Fire magic, Sorcery or Necromancy, but not Magic lore.
_MAGICAL = re.compile(
    r"(\bmagick?|sorcery|wizardry|witchcraft|spell ?casting|\bspells|mancy)\s*$", re.IGNORECASE
)


def given_or(given: T | None, default: T) -> T:
    return default if given is None else given


@follows_renames
def complete_extra(extra: Extra) -> Extra:
    entry = tables.extras().get(extra.name)
    if entry is None:
        weapons = given_or(extra.weapons, weapons_named_by(extra.name))
        defends = given_or(extra.defends, bool(weapons))
        effects = given_or(extra.effects, ("magic",) if _MAGICAL.search(extra.name) else ())
        return Extra(extra.name, extra.level, effects, weapons, defends, extra.name)
    effects, weapons = given_or(extra.effects, entry.effects), given_or(extra.weapons, entry.weapons)
    defends = given_or(extra.defends, entry.defends)
    return Extra(entry.name, extra.level, effects, weapons, defends, entry.name)


@follows_renames
def complete_flaw(flaw: Flaw) -> Flaw:
    entry = tables.flaws().get(flaw.name)
    if entry is None:
        return Flaw(flaw.name, flaw.effects or (), flaw.name)
    return Flaw(entry.name, given_or(flaw.effects, entry.effects), entry.name)


def _unrated(kind: str, name: str, known: Sequence[tables.Entry]) -> Refusal:
    hint = suggestion(name, (entry.name for entry in known))
    detail = f"There is no {kind} {quoted(name)} in the catalogue. Give it a bonus, or use one there. {hint}"
    return Refusal("unknown_name", detail, "/name")


def _invented(weapon: Weapon) -> tables.WeaponEntry:
    if like := likeness(weapon.name, whole_words=weapon.bonus is None):
        return replace(like, name=weapon.name, counts_as=(like.name, *like.counts_as))
    if weapon.bonus is None:
        raise _unrated("weapon", weapon.name, tables.weapons().entries)
    shoots = weapon.fire in ("automatic", "shotgun") or weapon.range is not None
    return tables.WeaponEntry(name=weapon.name, bonus=weapon.bonus, kind="ranged" if shoots else "melee")


@follows_renames
def complete_weapon(weapon: Weapon) -> Weapon:
    if weapon_key(weapon.name) == UNARMED.name:
        entry = tables.WeaponEntry(name=UNARMED.name, bonus=0)
    else:
        entry = tables.weapons().get(weapon.name) or _invented(weapon)
    return Weapon(
        entry.name,
        given_or(weapon.bonus, entry.bonus),
        weapon.kind or entry.kind,
        weapon.fire or entry.fire,
        given_or(weapon.counts_as, entry.counts_as),
        weapon.range,
        weapon.ammunition,
        entry.name,
    )


@follows_renames
def complete_armour(armour: Armour) -> Armour:
    if entry := tables.armour().get(armour.name):
        return Armour(entry.name, given_or(armour.bonus, entry.bonus), entry.name)
    if armour.bonus is not None:
        return Armour(armour.name, armour.bonus, armour.name)
    if name_key(armour.name) == "none":
        return NO_ARMOUR
    if name_key(armour.name) == "shield":
        raise Refusal("unknown_name", "A shield is carried beside the armour. Set `shield`.", "/name")
    raise _unrated("armour", armour.name, tables.armour().entries)


def complete_one(complete: Callable[[Part], Part], part: Part | None, pointer: str) -> Part | None:
    try:
        return None if part is None else complete(part)
    except Refusal as refusal:
        raise refusal.under(pointer) from None


def complete_distinct(
    complete: Callable[[Part], Part], parts: Sequence[Part], pointer: str
) -> tuple[Part, ...]:
    completed = filled(parts, complete, pointer)
    check_distinct(completed, pointer)
    return completed


def check_cap(extra: Extra, uncapped: bool, pointer: str) -> None:
    if not uncapped and (extra.level or 0) > TOP_LEVEL:
        detail = f"Levels stop at {TOP_LEVEL}. To go higher, set `uncapped` on the character."
        raise Refusal("out_of_range", detail, f"{pointer}/level")
