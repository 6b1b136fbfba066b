"""What a caller may ask `generate` for."""

from typing import Annotated, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.fields import About
from dicetrail.core.generation.steering import (
    MIX,
    Ages,
    AvoidNames,
    Count,
    OneName,
    OwnNames,
    Quota,
    Wants,
    Weight,
    check_ages,
)
from dicetrail.core.tables import check_distinct, filled
from dicetrail.core.wording import Name
from dicetrail.systems.onex.character.completion import (
    check_cap,
    complete_armour,
    complete_distinct,
    complete_extra,
    complete_flaw,
    complete_one,
    complete_weapon,
)
from dicetrail.systems.onex.character.sheet import (
    Armour,
    Extras,
    Flaws,
    Gear,
    Genre,
    HouseRules,
    Particulars,
    Rules,
    Weapon,
    Weapons,
)

STARTING_LEVEL_BONUS = 2


class Order(Particulars, frozen=True, kw_only=True):
    """One kind of character. Whatever is left null is rolled, or chosen to fit."""

    name: OneName = None
    archetype: Annotated[
        Name | None,
        About("One of the 26 or of `archetypes`; 'any' for one that fits; null for extras drawn at random."),
    ] = None
    genre: Annotated[Genre | None, About("Default: the archetype's, or else the house rules'.")] = None
    extras: Annotated[
        Extras | None, About("Extras to have, beside an archetype's. One with no level gets a rolled one.")
    ] = None
    extra_count: Annotated[
        int | None,
        About("Draw extras until there are this many. Default: 2D3, if none are given.", min=0, max=12),
    ] = None
    level_bonus: Annotated[
        int | None, About("A rolled level is 1D3 plus this. Default: 2.", min=0, max=4)
    ] = None
    flaws: Annotated[Flaws | None, About("Its flaws, in place of the usual one.", max=9)] = None
    spare_weapons: Annotated[Weapons | None, About("Other weapons that it carries.")] = None
    shield: Annotated[bool | None, About("Whether it has a shield.")] = None
    gear: Annotated[Gear | None, About("Belongings with no rules.")] = None
    ages: Ages = None
    names: OwnNames = None
    wants: Wants = None
    occupation_as_extra: Annotated[
        bool | None,
        About("Whether an occupation that is no archetype's is also its first extra. Default: true."),
    ] = None


class MixEntry(Order, frozen=True, kw_only=True):
    """One order of a mix."""

    weight: Weight = None
    count: Quota = None


class OwnArchetype(Struct, frozen=True):
    """An archetype of your own."""

    name: Annotated[
        Name, About("What `archetype` calls it. It takes the place of a built-in one of that name.")
    ]
    extras: Annotated[Extras, About("Its extras. One with no level gets a rolled one.", min=1, max=12)]
    flaws: Annotated[Flaws, About("Its flaws.", max=9)] = ()
    race: Annotated[Name, About("Its usual race.")] = "human"
    occupations: Annotated[
        tuple[Name, ...], About("What it might do for a living. Default: its name.", max=20)
    ] = ()
    ages: Ages = None
    weapon: Annotated[Weapon | None, About("Its weapon. Default: one that its extras call for.")] = None
    spare_weapons: Annotated[Weapons, About("Other weapons that it carries.")] = ()
    armour: Annotated[Armour | None, About("Its armour.")] = None
    shield: Annotated[bool, About("Whether it has a shield.")] = False
    gear: Annotated[Gear, About("Its other belongings.", max=29)] = ()


class Generate(Order, frozen=True, kw_only=True):
    """Characters to make. Whatever is left null is rolled, or chosen to fit."""

    count: Count = None
    mix: Annotated[tuple[MixEntry, ...], MIX] = ()
    avoid_names: AvoidNames = ()
    archetypes: Annotated[
        tuple[OwnArchetype, ...], About("Archetypes of your own. With these, 'any' picks among them.", max=30)
    ] = ()
    house_rules: Rules = HouseRules()


Kind = TypeVar("Kind", Order, OwnArchetype)


def completed(kind: Kind, uncapped: bool) -> Kind:
    """An order or an archetype, with its parts checked and filled in."""
    for place, extra in enumerate(kind.extras or ()):
        check_cap(extra, uncapped, f"/extras/{place}")
    check_ages(kind.ages)
    spares = kind.spare_weapons
    return replace(
        kind,
        extras=kind.extras and complete_distinct(complete_extra, kind.extras, "/extras"),
        flaws=kind.flaws and complete_distinct(complete_flaw, kind.flaws, "/flaws"),
        weapon=complete_one(complete_weapon, kind.weapon, "/weapon"),
        spare_weapons=spares and filled(spares, complete_weapon, "/spare_weapons"),
        armour=complete_one(complete_armour, kind.armour, "/armour"),
    )


def completed_archetypes(archetypes: tuple[OwnArchetype, ...], uncapped: bool) -> tuple[OwnArchetype, ...]:
    check_distinct(archetypes, "/archetypes")
    return filled(archetypes, lambda archetype: completed(archetype, uncapped), "/archetypes")
