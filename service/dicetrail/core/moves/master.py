"""The game master's moves that follow from `core`: making and editing characters, and running encounters."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from dicetrail.core.combat.bestiary import Bestiary
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.moves.move import Choice, Field, Move, titled
from dicetrail.core.moves.scene import Scene, at_leisure, for_owner

_DIFFICULTIES = (
    Choice(0.9, "Easy: the party wins 9 in 10"),
    Choice(0.75, "Fair: 3 in 4"),
    Choice(0.5, "Hard: 1 in 2"),
    Choice(0.25, "Deadly: 1 in 4"),
)
_ORDERS = (Choice("alternating", "Alternate"), Choice("rolled", "Rolled"))
COUNT = Field("count", "How many", bounds=lambda scene: (1, MAX_COMBATANTS), value=lambda scene: 1)
_DEATH_RATES = (Choice(0.02, "Hardly ever: 1 fight in 50"), Choice(0.1, "1 in 10"), Choice(0.25, "1 in 4"))
# A game's bestiary, which is read when it is first needed.
Foes = Callable[[], Bestiary[Any]]


def generating(*kinds: Field, more: tuple[Field | str, ...] = ()) -> tuple[Move, Move]:
    """`generate`, as a player and the game master each put it."""
    asked = (*kinds, Field("name", "Name, if not rolled"), replace(COUNT, when=for_owner))
    move = Move("Generate", "generate", asked, more, "new", actor=None, when=lambda scene: scene.owner)
    own = replace(move, label="Roll up a character", button="Roll", when=lambda scene: not scene.owner)
    return replace(own, asked_for="A character of your own making"), move


def _foe(bestiary: Foes, label: str, pointer: str, name: str = "foe") -> Field:
    def choices(scene: Scene) -> list[Choice]:
        parts = bestiary().parts.items()
        return [Choice(each.name, each.name, titled(part)) for part, foes in parts for each in foes]

    return Field(name, label, pointer, choices)


def _theme(bestiary: Foes, where: str) -> Field:
    def choices(scene: Scene) -> Iterator[Choice]:
        for part in bestiary().parts:
            for tag in bestiary().tags(part):
                yield Choice({where: part, "tag": tag}, titled(tag), titled(part))

    return Field("theme", "Or draw from", "", choices)


def npcs(bestiary: Foes, where: str, trades: Callable[[], Iterable[str]]) -> tuple[Move, ...]:
    """`foes` and `townsfolk`. `where` is their field for a genre or setting."""
    foes = (
        _foe(bestiary, "Foe", "/foes/0/foe"),
        _theme(bestiary, where),
        replace(COUNT, pointer="/foes/0/count"),
    )
    rooms = Field("rooms", "Rooms, each harder than the last")
    people = (
        Field(where, "Where"),
        replace(COUNT, value=lambda scene: 6, required=True),
        Field("trades", "Trades that must be there", suggestions=trades),
    )
    adding = partial(Move, group="new", actor=None, button="Add")
    return (
        adding("From the bestiary", "foes", foes, (rooms,), note="With no foe chosen, one is drawn."),
        adding("Townsfolk", "townsfolk", people),
    )


def _sides(bestiary: Foes, into: str, *, joining: bool) -> tuple[Field, tuple[Field, ...]]:
    """The field for the party's side, and those for the foes'."""

    def entry(name: str, side: str) -> dict[str, Any]:
        return {into: [{"character": name, "side": side}]}

    def kept(side: str, scene: Scene) -> Iterator[Choice]:
        for each in scene.everyone:
            fits = not each.player if side == "foes" else each.player or joining
            if fits and each.alive and not each.combatant:
                yield Choice(entry(each.name, side), each.name)

    party, foes = (
        Field(side, pointer="", choices=partial(kept, side), several=True) for side in ("party", "foes")
    )
    if not joining:
        party = replace(
            party, value=lambda scene: [entry(each.name, "party") for each in scene.party], required=True
        )
    foe = _foe(bestiary, "From the bestiary", f"/{into}/0/foe")
    return party, (foes, foe, replace(COUNT, pointer=f"/{into}/0/count"))


def between_encounters(scene: Scene) -> bool:
    return scene.encounter is None


def _may_start(scene: Scene) -> bool:
    return between_encounters(scene) and 0 < len(scene.party) < MAX_COMBATANTS


def _under_way(scene: Scene) -> bool:
    return scene.encounter is not None and scene.encounter.outcome == "unfinished"


def encounters(bestiary: Foes, where: str) -> tuple[Move, ...]:
    """Starting, joining and ending an encounter, and finding foes for one."""
    running = partial(Move, group="encounter", actor=None, owner_only=True)
    party, foes = _sides(bestiary, "combatants", joining=False)
    friends, arrivals = _sides(bestiary, "joining", joining=True)
    order = Field("order", "Turn order, if not side by side", choices=lambda scene: _ORDERS)
    starting = partial(
        running, operation="start", button="Start", when=lambda scene: scene.kept and _may_start(scene)
    )
    difficulty = (
        _foe(bestiary, "Foe", "/foes/0/foe"),
        _foe(bestiary, "Mixed with", "/foes/1/foe", name="other"),
        _theme(bestiary, where),
        Field("win_rate", "Difficulty", choices=lambda scene: _DIFFICULTIES, required=True),
        Field("max_death_rate", "A hero dies at most", choices=lambda scene: _DEATH_RATES),
        Field("foes_first", "The foes go first"),
    )
    ending = running("End the encounter", "end", when=lambda scene: scene.encounter and not _under_way(scene))
    return (
        starting("Start an encounter", fields=(party, *foes, order), note="The party goes first."),
        starting("Start an ambush", fields=(*foes, party), name="ambush", note="The foes go first."),
        running(
            "To a difficulty",
            "balance",
            difficulty,
            request=lambda scene: {"party": [{"character": each.name} for each in scene.party]},
            when=_may_start,
            note="Finds foes that give the party that chance, if everyone fights by tactics.",
            button="Find foes",
        ),
        running(
            "Next turn",
            "act",
            name="next_turn",
            request={"action": "start"},
            when=lambda scene: _under_way(scene) and scene.encounter.turn is None,
        ),
        running(
            "Bring in",
            "arrange",
            (friends, *arrivals),
            name="bring_in",
            when=lambda scene: scene.kept and scene.encounter,
        ),
        ending,
        replace(ending, when=_under_way, note="Foes who are not kept characters go with it."),
    )


def trading(
    goods: Callable[[], Iterable[str]], owned: Callable[[Scene], Iterable[str]], purse: Callable[[Scene], int]
) -> tuple[Move, Move]:
    """`trade`, as a purchase and as a sale."""
    price = Field("price", value=lambda scene: 0, required=True)
    bought = Field("buy", "What", columns=("name",), suggestions=goods, required=True)
    sold = Field("sell", "What", choices=owned, required=True)
    paid = replace(price, bounds=lambda scene: (0, purse(scene)))
    return (
        Move("Buy", "trade", (bought, paid), name="buy", when=at_leisure, asked_for="Buy"),
        Move("Sell", "trade", (sold, price), name="sell", when=at_leisure, asked_for="Sell"),
    )


def editing(sheet: type[Struct], shown: Iterable[Field | str]) -> Move:
    """`edit`, with the sheet's `shown` fields first. In a campaign, a name cannot change."""
    clearable = {each.name for each in fields(sheet) if not each.required}

    def changing(field: Field) -> Field:
        return replace(
            field,
            pointer=f"/changes/{field.name}",
            value=lambda scene: getattr(scene.sheet, field.name),
            emptied={"clear": [field.name]} if field.name in clearable else None,
            when=lambda scene: field.name != "name" or not scene.kept,
        )

    first, rest = sheet_fields(sheet, shown)
    return Move("Edit", "edit", tuple(map(changing, first)), tuple(map(changing, rest)), button="Save")


def is_entered(member: str) -> bool:
    """Whether a member of a sheet is for a person to enter. The service writes the others."""
    return member not in ("text", "warnings") and not member.startswith("filled_")


def sheet_fields(sheet: type[Struct], shown: Iterable[Field | str]) -> tuple[list[Field], list[Field]]:
    """The fields that a sheet's form shows first, and the rest. With none `shown`, it shows all."""
    first = [Field(each) if isinstance(each, str) else each for each in shown]
    taken = {each.name for each in first}
    rest = [Field(name) for name in sheet.__struct_fields__ if is_entered(name) and name not in taken]
    return (first, rest) if first else (rest, [])
