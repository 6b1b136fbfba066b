"""What is written on a character sheet, and the house rules."""

from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.core.tables import FilledFor
from dicetrail.core.townsfolk.persona import Persona
from dicetrail.core.trade import MAX_MONEY
from dicetrail.core.wording import Name

TOP_LEVEL = 7
MAX_EXTRAS = 30
MAX_SPARES = 5
MAX_GEAR = 30
MAX_DAMAGE = 10_000
TURNS_A_MINUTE = 10
MAX_TURNS = MAX_DAMAGE * TURNS_A_MINUTE

Genre = Literal["fantasy", "occult_horror", "vampire", "survival_horror"]
Status = Literal["active", "unconscious", "dead", "destroyed"]
Condition = Literal["asleep", "staked", "frozen"]
WeaponKind = Literal["melee", "thrown", "ranged"]
Fire = Literal["single", "automatic", "shotgun"]
ExtraEffect = Literal[
    "tough",
    "bite",
    "drain",
    "primal",
    "endure",
    "power",
    "react",
    "recover",
    "unstoppable",
    "immunity",
    "small_and_quick",
    "banish_undead",
    "stare",
    "sneer",
    "no_fear",
    "resist_disease",
    "escape",
    "magic",
]
FlawEffect = Literal["cursed", "rotting", "vampire_weaknesses", "sunlight", "fire", "stake", "holy_symbols"]

Names = Annotated[tuple[Name, ...], About(max=10)]
Bonus = Annotated[int, About(min=0, max=50)]
Modifier = Annotated[int, About(min=-50, max=50)]
Metres = Annotated[int, About(min=0, max=100_000)]
Turns = Annotated[int, About(min=0, max=MAX_TURNS)]


class Extra(Struct, frozen=True):
    """An ability, from the catalogue or invented. What is left null is filled in from the catalogue."""

    name: Annotated[Name, About("What it is called.")]
    level: Annotated[
        int | None,
        About("1 to 7, or more on an uncapped sheet. Only generate and gain_extra roll one.", min=1, max=20),
    ] = None
    effects: Annotated[tuple[ExtraEffect, ...] | None, About("The rules that it carries.", max=18)] = None
    weapons: Annotated[
        Names | None, About("What it attacks with: weapons, things they count as, or unarmed.")
    ] = None
    defends: Annotated[
        bool | None,
        About("Whether it defends in melee, while holding one of its weapons if it lists any."),
    ] = None
    filled_for: FilledFor = None


class Flaw(Struct, frozen=True):
    """A weakness, from the catalogue or invented. It costs 1 on any test that names it."""

    name: Annotated[Name, About("What it is called.")]
    effects: Annotated[
        tuple[FlawEffect, ...] | None, About("The rules that it carries; null for the catalogue's.", max=7)
    ] = None
    filled_for: FilledFor = None


class Weapon(Struct, frozen=True):
    """A weapon. What is left null comes from the catalogue; an invented one needs only a bonus."""

    name: Annotated[Name, About("What it is called.")]
    bonus: Annotated[Bonus | None, About("Added to the damage of a hit.")] = None
    kind: Annotated[WeaponKind | None, About("How it reaches its target.")] = None
    fire: Annotated[Fire | None, About("Automatic weapons and shotguns roll 3d6 for a bonus.")] = None
    counts_as: Annotated[Names | None, About("Other names under which extras cover it.")] = None
    range: Annotated[Metres | None, About("In metres. 1X lists none; thrown, it is 3 × the chance.")] = None
    ammunition: Annotated[
        int | None, About("Shots or throws left; null if nobody is counting.", min=0, max=100_000)
    ] = None
    filled_for: FilledFor = None


class Armour(Struct, frozen=True):
    """A suit of armour. An invented one needs a bonus."""

    name: Annotated[Name, About("What it is called.")]
    bonus: Annotated[Bonus | None, About("Taken off the damage of a hit.")] = None
    filled_for: FilledFor = None


Extras = Annotated[tuple[Extra, ...], About(max=MAX_EXTRAS)]
Flaws = Annotated[tuple[Flaw, ...], About(max=10)]
Weapons = Annotated[tuple[Weapon, ...], About(max=MAX_SPARES)]
Gear = Annotated[tuple[Name, ...], About(max=MAX_GEAR)]
Conditions = Annotated[tuple[Condition, ...], About(max=3)]


class Particulars(Struct, frozen=True, kw_only=True):
    """The fields that a sheet and a request for one have in common."""

    name: Name | None = None
    archetype: Annotated[Name | None, About("The archetype it was made from; only a label.")] = None
    genre: Annotated[Genre | None, About("The kind of story it belongs in.")] = None
    race: Annotated[Name | None, About("Such as human, elf, dwarf or vampire.")] = None
    sex: Annotated[Name | None, About("Such as female or male.")] = None
    age: Annotated[int | None, About("In years.", min=0, max=100_000)] = None
    occupation: Annotated[Name | None, About("What it does for a living.")] = None
    background: Annotated[str | None, About("Its story so far.", max=2000, free=True)] = None
    looks: Annotated[str | None, About("A line of description.", max=300)] = None
    weapon: Annotated[Weapon | None, About("The weapon in hand.")] = None
    armour: Annotated[Armour | None, About("The armour worn.")] = None
    uncapped: Annotated[bool, About("The game master allows levels above 7.")] = False


class Character(Particulars, frozen=True, kw_only=True, cache_hash=True, weakref=True):
    """A character sheet. Only the name is required, and any call accepts a returned sheet unchanged."""

    name: Annotated[Name, About("What it is called.")]
    extras: Annotated[Extras, About("Its abilities, each with a level.")] = ()
    flaws: Annotated[Flaws, About("Its weaknesses.")] = ()
    spare_weapons: Annotated[Weapons, About("Other weapons that it carries.")] = ()
    shield: Annotated[bool, About("A shield adds 1 to its armour.")] = False
    gear: Annotated[Gear, About("Belongings with no rules.")] = ()
    money: Annotated[int, About("In whatever coin the story uses.", min=0, max=MAX_MONEY)] = 0
    damage: Annotated[int, About("Total damage taken.", min=0, max=MAX_DAMAGE)] = 0
    status: Annotated[Status, About("Whether it is up, out cold or gone.")] = "active"
    wakes_in_turns: Annotated[
        Turns | None, About("Turns until it comes round, ten to a minute; null for no set time.")
    ] = None
    conditions: Annotated[Conditions, About("Each one stops it acting and defending.")] = ()
    turns_in_sunlight: Annotated[Turns, About("Its exposure to the sun in this scene.")] = 0
    turns_in_fire: Annotated[Turns, About("Its exposure to fire in this scene.")] = 0
    undead: Annotated[
        bool | None, About("Whether it can be banished. By default, vampires and zombies can.")
    ] = None
    filled_undead: Annotated[
        bool | None,
        About("Set in results: what `undead` was filled in as. While they agree, it follows the flaws."),
    ] = None
    destroyed_on_failure: Annotated[
        bool, About("The rule for Blackwart's zombies: one failed survival test destroys it.")
    ] = False
    persona: Annotated[Persona | None, About("Its manner, want, secret and ties.")] = None
    text: Annotated[str, About("Its stat block, written afresh in every result.", max=20_000)] = ""

    BOOKKEEPING: ClassVar = ("filled_undead", "uncapped", "turns_in_sunlight", "turns_in_fire")


class HouseRules(Struct, frozen=True):
    """Other readings of the rulebook."""

    six_fails: Annotated[
        Literal["actions", "all", "never"],
        About("Where a 6 fails whatever the chance: in actions, in survival tests as well, or nowhere."),
    ] = "actions"
    lucky_survival: Annotated[bool, About("A 1 passes a survival test even at a chance of 0 or less.")] = (
        False
    )
    tough: Annotated[
        Literal["threshold", "flat"],
        About("threshold: Tough also raises the damage at which the chance starts to fall. flat: that is 6."),
    ] = "threshold"
    min_damage: Annotated[int, About("The least damage that a hit deals.", min=0, max=1)] = 0
    genre: Annotated[
        Genre, About("The genre of new characters. A campaign's players may roll up no other.")
    ] = "fantasy"
    player_archetypes: Annotated[
        tuple[Name, ...],
        About(
            "If any are listed, a campaign's players may roll up only these, whatever their genre.", max=26
        ),
    ] = ()

    FOR_NEW_CHARACTERS: ClassVar = ("genre", "player_archetypes")

    def __post_init__(self) -> None:
        for place, name in enumerate(self.player_archetypes):
            # The tables are made of this module's types.
            from dicetrail.systems.onex.data.tables import archetypes

            archetypes().find(name, f"/player_archetypes/{place}")


Rules = Annotated[HouseRules, About("The house rules in play.")]
