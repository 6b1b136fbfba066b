"""What each genre has to draw from, and which of those things agree. data/agreement.toml has the rules.

A set of facts is an integer, with a bit for each fact that those rules name.
"""

from functools import cache, lru_cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.systems.onex.character.completion import (
    complete_armour,
    complete_extra,
    complete_flaw,
    complete_weapon,
)
from dicetrail.systems.onex.character.sheet import Armour, Extra, Flaw, Genre, Weapon
from dicetrail.systems.onex.character.stat_block import extra_text, flaws_text, toughness
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.generation.orders import OwnArchetype

# The first bit marks an extra whose weapon does not go with the weapon or shield that the caller chose.
WRONG_WEAPON = 1
# What to carry for an extra that lists a kind of weapon.
_EXAMPLES = {"firearm": "pistol", "tool": "shovel", "scrap": "iron bar"}


class Facts(Struct, frozen=True):
    """What something makes true of a character, what it rules out, and of which it needs one."""

    true: int = 0
    ruled_out: int = 0
    needs: int = 0

    def __or__(self, other: "Facts") -> "Facts":
        return Facts(self.true | other.true, self.ruled_out | other.ruled_out, self.needs | other.needs)

    def fits(self, true: int, ruled_out: int) -> bool:
        """Whether this may be added to a character of whom these facts are true, and those ruled out."""
        return not self.true & ruled_out and (not self.needs or self.needs & true != 0)


@cache
def _facts() -> dict[str, Facts]:
    clashes, needs = (tables.table("agreement")[name] for name in ("clashes", "needs"))
    names = dict.fromkeys(name for rule in (clashes, needs) for key in rule for name in (key, *rule[key]))
    bits = {name: 2 << place for place, name in enumerate([*names, "Bite"])}
    facts = {
        name: Facts(bit, 0, sum(bits[each] for each in needs.get(name, ()))) for name, bit in bits.items()
    }
    for name, others in clashes.items():
        for other in others:
            facts[name] |= Facts(ruled_out=bits[other])
            facts[other] |= Facts(ruled_out=bits[name])
    return facts


def facts_of(*names: str) -> Facts:
    found = Facts()
    for name in names:
        if name in _facts():
            found |= _facts()[name]
    return found


# An extra at one level, its part of a stat block, and what it adds to survival.
Levelled = tuple[Extra, str, int]


class Pick(Struct, frozen=True, eq=False):
    """An extra that a character may start with."""

    extra: Extra
    true: int
    ruled_out: int
    # By the face of the d6 that is halved for its level; or only one, if its level is given.
    levels: tuple[Levelled, ...]
    rolled: bool
    arms: tuple[str, ...]
    # Nothing, or one thing.
    gear: tuple[str, ...]


@lru_cache(maxsize=1024)
def pick_of(extra: Extra, level_bonus: int) -> Pick:
    """The `Pick` of a completed extra."""
    entry, effects = tables.extras().get(extra.name), extra.effects or ()
    arms = entry.arms if entry and entry.weapons == extra.weapons else extra.weapons or ()
    known = [tables.weapons().get(_EXAMPLES.get(name, name)) for name in arms]
    kinds = {"magic": "magic" in effects, "Bite": "bite" in effects, "armed": extra.weapons}
    facts = facts_of(extra.name, *[kind for kind, applies in kinds.items() if applies])
    levels = [extra.level] if extra.level else [(face + 1) // 2 + level_bonus for face in range(7)]
    extras = [replace(extra, level=level) for level in levels]
    return Pick(
        extra,
        facts.true,
        facts.ruled_out,
        tuple((each, extra_text(each), toughness(each)) for each in extras),
        extra.level is None,
        tuple(weapon.name for weapon in known if weapon),
        (entry.gear,) if entry else (),
    )


class Occupation(Struct, frozen=True):
    name: str
    facts: Facts


class FlawSet(Struct, frozen=True):
    """A character's flaws, and what follows from them."""

    flaws: tuple[Flaw, ...]
    facts: Facts
    text: str
    undead: bool


Option = TypeVar("Option", FlawSet, Occupation)


def fitting(options: list[Option], true: int, ruled_out: int) -> list[Option]:
    """Those that agree with a character; all of them, if none does."""
    return [option for option in options if option.facts.fits(true, ruled_out)] or options


def flaw_set_of(flaws: tuple[Flaw, ...], *, vampire: bool = False) -> FlawSet:
    """The set of these completed flaws. A vampire also gets Vampire weaknesses."""
    weaknesses = complete_flaw(Flaw("Vampire weaknesses"))
    if vampire and not any(flaw.name == weaknesses.name for flaw in flaws):
        flaws += (weaknesses,)
    effects = {effect for flaw in flaws for effect in flaw.effects or ()}
    facts = facts_of(*[flaw.name for flaw in flaws], "Cursed" if "cursed" in effects else "")
    return FlawSet(flaws, facts, flaws_text(flaws), "vampire_weaknesses" in effects)


@cache
def built_in(archetype: tables.Archetype) -> OwnArchetype:
    """One of the catalogue's archetypes, in the form of a caller's."""
    return OwnArchetype(
        archetype.name,
        tuple(complete_extra(Extra(name)) for name in archetype.extras),
        (complete_flaw(Flaw(archetype.flaw)),),
        archetype.race,
        archetype.occupations,
        (archetype.ages[0], archetype.ages[1]) if archetype.ages else None,
        complete_weapon(Weapon(archetype.weapon)) if archetype.weapon else None,
        (complete_weapon(Weapon(archetype.spare)),) if archetype.spare else (),
        complete_armour(Armour(archetype.armour)) if archetype.armour else None,
        archetype.shield,
        archetype.gear,
    )


class Stock(Struct, frozen=True):
    """What a genre has to draw from."""

    archetypes: tuple[OwnArchetype, ...]
    # Each extra, with the name of the archetype that a character takes after when it comes first.
    homes: dict[Extra, str]
    flaws: tuple[Flaw, ...]
    # The name of the archetype that an occupation belongs to, by the occupation's key.
    implied_archetypes: dict[str, str]


@cache
def stock_of(genre: Genre) -> Stock:
    entries = [each for each in tables.archetypes() if each.genre == genre]
    archetypes = tuple(map(built_in, entries))
    implied_archetypes = tables.table("agreement")["implied_archetypes"]
    return Stock(
        archetypes,
        # Of the archetypes that share an extra, the last is its home.
        {extra: archetype.name for archetype in archetypes for extra in archetype.extras},
        tuple(dict.fromkeys(flaw for archetype in archetypes for flaw in archetype.flaws)),
        {
            name_key(word): each.name
            for each in entries
            for word in (each.name, *each.aliases, *each.occupations, *implied_archetypes.get(each.name, ()))
        },
    )
