"""The tools. A function's name and docstring, and its request's fields, are what the model reads."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Struct, convert
from msgspec.structs import asdict

from dicetrail.client import Fields
from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.core.operation import Nothing
from dicetrail.mcp import asks, moves
from dicetrail.mcp.answers import game_summary, line, part, shortened, shown
from dicetrail.mcp.seat import Seat
from dicetrail.records.options import Actor
from dicetrail.systems.dice.odds.chart import chart
from dicetrail.systems.dice.odds.query import Odds

Show = Annotated[
    str | None,
    About("A JSON pointer into the result, such as /characters/0, to get that too. / is all of it.", max=200),
]


class Expression(Struct, frozen=True):
    expression: Annotated[str, About("Such as 4d6kh3, 1d20+5 or (2d6)>=8.", free=True)]


class Roll(Expression, frozen=True):
    label: Annotated[str | None, About("What the roll is for. It is signed with the dice.", free=True)] = None
    actor: Annotated[Actor | None, About("Who rolls.")] = None
    secret: Annotated[bool, About("Hide it from the players until it is revealed.")] = False


class OfSystem(Struct, frozen=True):
    system: Annotated[str | None, About("Only this one's: a game's name, dice or trail.")] = None


class Described(Struct, frozen=True):
    name: Annotated[str, About("An operation, or a type that its description names.")]


class Call(Struct, frozen=True):
    operation: Annotated[str, About("Its name. In a campaign, the game's prefix may be left out.")]
    request: Annotated[dict[str, Any], About("Its fields, as `describe` gives them.")] = {}
    show: Show = None


class NewTrail(Struct, frozen=True):
    name: Annotated[str, About("What it is called.")]
    game: Annotated[str | None, About("For a campaign, the game's name.")] = None
    house_rules: Annotated[dict[str, Any] | None, About("For a campaign. The game's catalogue has them.")] = (
        None
    )


class SavedTrail(Struct, frozen=True):
    id: Annotated[str | None, About("The trail to go on with. Leave it out to list them.")] = None


class OfCharacter(Struct, frozen=True):
    name: Annotated[str, About("The character's name.")]
    json: Annotated[bool, About("Give the whole sheet, as trail.setCharacter takes it.")] = False


class Turn(Struct, frozen=True):
    action: Annotated[str, About("Such as attack, flee or pass.")]
    target: Annotated[str | None, About("A combatant's name.")] = None
    fields: Annotated[dict[str, Any], About("Any more fields of the game's `act`.")] = {}


class Recent(Struct, frozen=True):
    count: Annotated[int, About("How many.", min=1, max=50)] = 10
    before: Annotated[int | None, About("Only those before this index.", min=0)] = None


class OfRecord(Struct, frozen=True):
    id: Annotated[str, About("The record's id or link, or its index on this trail.", max=500)]
    show: Show = None


def _given(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


def roll(request: Roll, seat: Seat) -> str:
    """Roll dice. Use this for every roll, and never make one up."""
    fields = _given(asdict(request))
    visibility = "gm" if fields.pop("secret") else "public"
    return shown(seat, seat.send("dice.roll", fields | {"visibility": visibility}))


def odds(request: Expression, seat: Seat) -> str:
    """Work out the odds of a dice expression, without rolling it."""
    return chart(
        convert(seat.send("dice.odds", asdict(request), recorded=False)["result"], Odds), rows=40, bar_width=0
    )


def list_operations(request: OfSystem, seat: Seat) -> str:
    """List the games, and all that `call` can run: tests, combat, characters, NPCs, tables, undo and more."""
    return seat.manual.listing(request.system)


def describe(request: Described, seat: Seat) -> str:
    """Give an operation's fields and an example, or the fields of a type.

    In a campaign, give a character's name where a sheet is asked for, and leave out `encounter` and
    `house_rules`.
    """
    return seat.manual.describe(request.name, seat.game)


def call(request: Call, seat: Seat) -> str:
    """Run any operation or query. In a campaign, make_move is simpler.

    An operation's request may also have `label`, `actor` and `visibility`. In a campaign, `keep: true` keeps
    the characters that it makes, and `player` says who plays them. One with no player is screened: its
    numbers are the game master's secret.
    """
    return shown(seat, seat.call(request.operation, request.request), request.show)


def start_trail(request: NewTrail, seat: Seat) -> str:
    """Start a new trail, on which all later calls are recorded.

    With `game` it is a campaign, which keeps the characters and the encounter for you.
    """
    client = seat.start(_given(asdict(request)))
    return f"Trail {client.trail} is started: {client.link(next(client.records()))}"


def resume_trail(request: SavedTrail, seat: Seat) -> str:
    """List the trails and campaigns that were started earlier, or go on with one."""
    if request.id is not None:
        return f"Now on trail {seat.resume(request.id).trail}."
    lines = [f"{each['id']}: {each['name']} ({each['game'] or 'no game'})" for each in seat.saved()]
    return shortened("\n".join(lines)) or "There are none."


def show_game(request: Nothing, seat: Seat) -> str:
    """Show the campaign's characters, its encounter and whose turn it is."""
    return game_summary(seat.client.get("game"))


def show_character(request: OfCharacter, seat: Seat) -> str:
    """Show the stat block of one of the campaign's characters."""
    sheets = {each["name"]: each["character"] for each in seat.client.get("game")["characters"]}
    for name, sheet in sheets.items():
        if name_key(name) == name_key(request.name):
            return part(sheet, "/text" if sheet.get("text") and not request.json else "/")
    raise Refusal("unknown_name", f"There is no {quoted(request.name)}. {suggestion(request.name, sheets)}")


def take_turn(request: Turn, seat: Seat) -> str:
    """Act for whoever has the turn in the campaign's encounter. The operations `start` and `end` run one."""
    if seat.game is None:
        raise Refusal("not_a_campaign", "This trail is no campaign. Start one with a `game`.")
    fields = request.fields | _given({"action": request.action, "target": request.target})
    return shown(seat, seat.send(f"{seat.game}.act", fields))


def play_tactics(request: Nothing, seat: Seat) -> str:
    """Play the game master's combatants by their tactics, up to the next player's turn."""
    return shown(seat, seat.send("trail.tactics", {}))


def recent_records(request: Recent, seat: Seat) -> str:
    """List the trail's latest records, with their ids."""
    length = seat.client.get()["length"]
    stop = length if request.before is None else min(length, request.before)
    start = max(0, stop - request.count)
    records = zip(range(start, stop), seat.client.records(start), strict=False)
    return "\n".join(line(record) for _, record in records) or "There are none."


def read_record(request: OfRecord, seat: Seat) -> str:
    """Fetch a record, check its signature and its dice, and show it."""
    name, client = request.id.strip().rpartition("/")[2], seat.seated or seat.service
    is_index = name.isdecimal() and len(name) < 10
    record = next(seat.client.records(int(name)), None) if is_index else client.record(name)
    if record is None:
        raise Refusal("record_not_found", "This trail has no record at that index.")
    return shown(seat, record, request.show)


Tool = Callable[[Any, Seat], str]
READING: tuple[Tool, ...] = (
    odds,
    list_operations,
    describe,
    show_game,
    show_character,
    recent_records,
    read_record,
    moves.list_moves,
    asks.list_asks,
    asks.read_answers,
)
# Each adds a record or a trail, and whatever it does to a game can be undone.
ADDING: tuple[Tool, ...] = (
    roll,
    moves.make_move,
    take_turn,
    play_tactics,
    asks.ask,
    asks.answer,
    start_trail,
    resume_trail,
)
# It can close a trail, or reveal its secrets, for good.
DESTRUCTIVE: tuple[Tool, ...] = (call,)
