"""What the records of asks hold. An ask fixes a call that a player will run once."""

from typing import Annotated, Any

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.records.options import Actor, Hash
from dicetrail.records.record import Index, Visibility

# Rolls without dice. Unlike a trail's own records, a player may make one.
ASK, DECLINE, TALLY = OF_ASKS = ("trail.ask", "trail.decline", "trail.tally")
# The key in an answer's `reads` that holds the asked call, so that the answer replays by itself.
ASKED = "ask"
MAX_ASKED = 50

FieldNames = Annotated[
    tuple[Annotated[str, About(min=1, max=100)], ...],
    About(
        "The top-level fields of the request that the answerer fills in, unless the ask sets them.", max=20
    ),
]


class AskedCall(Struct, frozen=True, kw_only=True):
    """The call that one player is to run."""

    actor: Actor
    operation: Annotated[str, About(max=100)]
    request: Any
    open: FieldNames
    visibility: Visibility
    label: Annotated[str | None, About(max=500, free=True)]
    keep: bool


class Ask(Struct, frozen=True, kw_only=True):
    """The `request` of an ask's record."""

    calls: Annotated[tuple[AskedCall, ...], About(min=1, max=MAX_ASKED)]
    at_once: bool
    # The index of the player's ask that this one asks back.
    approves: Index | None


class AskResult(Struct, frozen=True, kw_only=True):
    """The `result` of an ask's record, which holds no secret."""

    text: str
    operation: str
    of: tuple[str, ...]
    open: tuple[str, ...]
    visibility: Visibility
    at_once: bool
    approves: int | None
    # Whether several are asked for a comparison of plain dice, which passes with a total of 1.
    compares: bool
    # For each of `of`, the keys of the kept values that their call reads. A view has only the open ones.
    reads: tuple[tuple[str, ...], ...]


class Tally(Struct, frozen=True):
    """How an ask of several players came out."""

    asked: int
    passed: int = 0
    failed: int = 0

    def result(self) -> dict[str, Any]:
        rest = self.asked - self.passed - self.failed
        text = f"{self.passed} of {self.asked} passed" + (f"; {rest} did not roll." if rest else ".")
        return {"asked": self.asked, "passed": self.passed, "failed": self.failed, "text": text}


class Answer(Struct, frozen=True, kw_only=True):
    """What an answerer sends, and so the `call` of their record."""

    ask: Annotated[Index, About("The index of the ask's record.")]
    ask_hash: Annotated[Hash | None, About("That record's `proof.hash`, once you have checked it.")] = None
    commitment: Annotated[Hash | None, About("Your commitment, as for any joint roll.")] = None
    client_seed: Annotated[str | None, About("Your share of the seed.", max=1000, free=True)] = None
    refused: Annotated[Index | None, About("As for any joint roll.")] = None
    view: Annotated[bool, About("In a campaign, answer with the short view that players get.")] = False
    request: Annotated[Any, About("Your values for the fields that the ask leaves `open`.")] = None


class Answering(Struct, frozen=True):
    """What makes a call an answer."""

    ask: int
    ask_hash: str
    asked: AskedCall
    # The open fields that the answerer filled in.
    chosen: dict[str, Any]


def is_answer(call: object) -> bool:
    """Whether a record's `call` is an answer. No operation has a field of this name."""
    return isinstance(call, dict) and "ask_hash" in call
