"""The tools by which a model asks for a roll, reads the answer, or is asked."""

from collections.abc import Callable
from time import monotonic, sleep
from typing import Annotated, Any, TypeVar

from msgspec import Struct, to_builtins

from dicetrail.asks.making import NewAsk
from dicetrail.client.moves import outcomes
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.mcp.answers import MAX_JSON, shortened, shown
from dicetrail.mcp.seat import Seat
from dicetrail.records.asks import ASK

T = TypeVar("T")
_PAUSE_SECONDS = 0.25
# Chat programs commonly give a tool a minute.
Seconds = Annotated[int, About("The most seconds to wait.", min=0, max=50)]
AskIndex = Annotated[int, About("The index of the ask's record.", min=0)]


class Wait(Struct, frozen=True):
    wait: Seconds = 0


class OfAsk(Struct, frozen=True):
    ask: AskIndex
    wait: Seconds = 45


class Answer(Struct, frozen=True):
    ask: AskIndex
    request: Annotated[dict[str, Any], About("Your values for the fields that it leaves open.")] = {}
    decline: Annotated[bool, About("Decline it, or withdraw your own.")] = False
    approve: Annotated[bool, About("As game master, let a player roll what they asked for.")] = False


def _waited(look: Callable[[], T], enough: Callable[[T], object], seconds: int) -> T:
    end = monotonic() + seconds
    while not enough(found := look()) and monotonic() < end:
        sleep(_PAUSE_SECONDS)
    return found


def ask(request: NewAsk, seat: Seat) -> str:
    """As game master, ask people to make a roll that you fix; as a player, ask for a call that is not yours.

    Tell them that you have asked, and then use read_answers.
    """
    terms = {name: value for name, value in to_builtins(request).items() if value is not None}
    return shown(seat, seat.send("trail.asks", terms))


def read_answers(request: OfAsk, seat: Seat) -> str:
    """Wait until an ask is answered, and give what has come of it."""
    client, index = seat.client, request.ask
    if next(client.records(index), {}).get("operation") != ASK:
        raise Refusal("ask_not_found", "This trail has no ask at that index.", "/ask")
    waiting = _waited(
        lambda: [each for each in client.asks() if each["ask"] == index], lambda left: not left, request.wait
    )
    lines = [
        f"{record['proof'].get('actor') or 'The game master'}: " * ("ask" in record.get("call", ()))
        + shown(seat, record)
        for record in outcomes(client, index)
    ]
    for each in waiting:
        lines.append(f"It still waits for {'the game master' if each['asker'] else ', '.join(each['of'])}.")
    over = "It is over, with no answer that you may see. An ask lapses if the game changes under it."
    return shortened("\n".join(lines), MAX_JSON) or over


def list_asks(request: Wait, seat: Seat) -> str:
    """List the asks that wait. With `wait`, first wait until one is yours to answer."""
    access = seat.client.get("access")
    player = access["actor"] if access["role"] == "player" else None

    def is_ours(ask: Any) -> bool:
        return player is None if ask["asker"] else player in ask["of"]

    waiting = _waited(seat.client.asks, lambda asks: any(map(is_ours, asks)), request.wait)
    lines = [f"Ask {each['ask']}{', for you' * is_ours(each)}: {each['text']}" for each in waiting]
    return shortened("\n".join(lines)) or "There are none."


def answer(request: Answer, seat: Seat) -> str:
    """Roll what you were asked for; or decline, withdraw or approve an ask."""
    return shown(seat, seat.send("trail.answers", to_builtins(request)))
