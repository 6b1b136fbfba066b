"""Everything that can be asked for by name."""

from typing import Annotated, get_args

from msgspec import Struct

from dicetrail.core.combat.bestiary import FoeEntry, foe_line
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.operation import Nothing
from dicetrail.systems.onex.character.sheet import Genre, HouseRules
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.npcs.bestiary import bestiary
from dicetrail.systems.onex.npcs.townsfolk import place


class GenreEntry(Struct, frozen=True):
    """What dicetrail adds to a genre. A fight may use any genre's foes."""

    genre: Annotated[Genre, About("The genre.")]
    foes: Annotated[list[FoeEntry], About("Its part of the bestiary, roughly from weakest to strongest.")]
    trades: Annotated[list[str], About("The trades of its townsfolk.")]


def _genre_entry(genre: Genre) -> GenreEntry:
    return GenreEntry(genre, bestiary().parts[genre], [trade.name for trade in place(genre).trades])


class Catalogue(Struct, frozen=True):
    """1X's genres, archetypes, extras, flaws and gear."""

    genres: Annotated[tuple[Genre, ...], About("The genres.")]
    archetypes: Annotated[tuple[tables.Archetype, ...], About("The example characters.")]
    extras: Annotated[tuple[tables.ExtraEntry, ...], About("Every extra in the rulebook.")]
    flaws: Annotated[tuple[tables.FlawEntry, ...], About("Every flaw in the rulebook.")]
    weapons: Annotated[tuple[tables.WeaponEntry, ...], About("The weapons.")]
    armour: Annotated[tuple[tables.ArmourEntry, ...], About("The armour. A shield adds 1 to any of it.")]
    npcs: Annotated[list[GenreEntry], About("dicetrail's own foes and trades, by genre.")]
    house_rules: Annotated[HouseRules, About("The house rules, at their defaults.")]
    text: Annotated[str, About("The archetypes and foes of each genre, for chat.")]


def catalogue(request: Nothing, dice: Dice) -> Catalogue:
    """List the archetypes, extras, flaws, weapons, armour, foes, trades and house rules."""
    dice.budget.spend(5000)
    genres = get_args(Genre)
    archetypes = tables.archetypes().entries
    lines = [
        f"{genre}: {', '.join(each.name for each in archetypes if each.genre == genre)}" for genre in genres
    ]
    npcs = [_genre_entry(genre) for genre in genres]
    lines += [foe_line(each.genre, each.foes) for each in npcs]
    return Catalogue(
        genres,
        archetypes,
        tables.extras().entries,
        tables.flaws().entries,
        tables.weapons().entries,
        tables.armour().entries,
        npcs,
        HouseRules(),
        "\n".join(lines),
    )
