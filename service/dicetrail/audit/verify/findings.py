"""What the checks find out about one record."""

from hashlib import blake2b
from typing import Any, Literal

from msgspec import Struct, field

from dicetrail.asks.waiting import Event
from dicetrail.core.dice import Draw
from dicetrail.records.asks import AskedCall, Tally
from dicetrail.records.record import Proof

Layer = Literal["authentic", "fair_dice", "rules", "chain", "game", "history", "required"]
Status = Literal["passed", "failed", "unchecked"]
NO_RECORD = "no_record"


class Finding(Struct, frozen=True):
    layer: Layer
    status: Status
    code: str
    detail: str


class Contents(Struct, gc=False, array_like=True):
    """What every body or view says of itself."""

    operation: str
    # A digest of its id.
    id: bytes
    is_view: bool
    # Only the first record of a trail says this.
    allows_chosen_dice: bool | None = None


class DiceFacts(Struct, frozen=True, gc=False, array_like=True):
    """The dice that a roll shows, and the start of the request that drew them."""

    asked: str
    # Whether its caller sent both `after` and `client_seed`.
    pinned: bool
    could_differ: bool
    drawn: int
    first_draws: tuple[Draw, ...]
    tally: tuple[tuple[Draw, int], ...]


class GameFacts(Struct, frozen=True, kw_only=True):
    """What a record of a campaign's game says of that game. The values are canonical JSON."""

    # From the body. A view has no `reads`.
    reads: dict[str, bytes] | None
    writes: dict[str, bytes]
    # From the view.
    read_hashes: dict[str, str]
    open_writes: dict[str, bytes]
    acted_for: tuple[str, ...]
    # The index that an undo names, and the id that a reroll names.
    undoes: int | None
    rerolls: str | None


class Sent(Struct, frozen=True):
    """A player's call, as a view shows it."""

    game: str
    player: str
    operation: str
    call: dict[str, Any]
    seed: str


class CallFacts(Struct, gc=False, array_like=True):
    """What a roll's caller asked for, as far as its body or view shows."""

    # Whether it is plain play; None if that cannot be told.
    plain: bool | None
    failed: bool
    # The same for the same call, whatever its seeds. Empty if the call is behind the screen.
    digest: bytes = b""
    refused: int = 0
    # Unless it is plain: what was done and to whom, what was set, and whether all of it is routine.
    deeds: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    routine: bool = False
    # Those of its settings that the game calls a difficulty or a modifier.
    difficulties: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    # Whether it is one of the operations that play an encounter.
    fights: bool = False
    # Whether it keeps the characters that it generates; None if it generates none.
    keeps: bool | None = None
    # Whether it is the operation that plays by tactics.
    by_tactics: bool = False
    # If it is a view of what a player may do only outside an encounter.
    sent: Sent | None = None


class Links(Struct, gc=False, array_like=True):
    """What ties a record to others."""

    # The commitment that its server seed opens.
    opens: str | None = None
    # The index of the record that it reveals, and a digest of that record's id.
    reveals: tuple[int, bytes] | None = None
    reveals_all: bool = False
    # Each record that it amends with a digest of the dice, and the digests of the dice that it shows itself.
    amends: tuple[tuple[str | None, bytes], ...] = ()
    shows: tuple[bytes, ...] = ()


class AskFacts(Struct):
    """What an ask, a decline, a tally or an answer says of itself."""

    event: Event | None
    # An ask's calls, unless they are behind the screen; or the one that an answer has in its `reads`.
    calls: tuple[AskedCall, ...] = ()
    # Of an answer: the open fields that it fills in, its label, and its request if it has no view.
    chosen: dict[str, Any] = {}
    label: str | None = None
    request: dict[str, Any] | None = None
    # Of a tally: its ask, and the count.
    tally: tuple[int, Tally] | None = None


class Replay(Struct, gc=False, array_like=True):
    """What came of running a body's call under today's rules, beside any finding."""

    # In a campaign, whether those rules call it plain play. None if they did not run.
    plain: bool | None = None
    # Today's text for its result, if the record's own differs.
    reworded: str | None = None
    # The release that could settle what today's rules could not.
    needs_release: str | None = None


class Examined(Struct, gc=False, array_like=True):
    """What one record shows, in a form small enough to pass between processes.

    A malformed record has only `findings`, and a hidden one only proofs beside them.
    """

    findings: list[Finding]
    proof: Proof | None = None
    previous: Proof | None = None
    contents: Contents | None = None
    call: CallFacts | None = None
    dice: DiceFacts | None = None
    game: GameFacts | None = None
    ask: AskFacts | None = None
    links: Links = field(default_factory=Links)
    replay: Replay = field(default_factory=Replay)

    @property
    def operation(self) -> str | None:
        return self.contents.operation if self.contents else None

    @property
    def id(self) -> bytes:
        return self.contents.id if self.contents else b""

    @property
    def is_view(self) -> bool:
        return self.contents is not None and self.contents.is_view

    @property
    def forged(self) -> str | None:
        """Why the record is not authentic, if it is not."""
        return next((finding.detail for finding in self.findings_of("authentic", "failed")), None)

    def findings_of(self, layer: Layer, status: Status) -> list[Finding]:
        return [finding for finding in self.findings if (finding.layer, finding.status) == (layer, status)]

    def fail(self, layer: Layer, code: str, detail: str) -> None:
        self.findings.append(Finding(layer, "failed", code, detail))

    def leave(self, layer: Layer, code: str, detail: str) -> None:
        self.findings.append(Finding(layer, "unchecked", code, detail))


def digest(record_id: str, dice: bytes = b"") -> bytes:
    """Stands for a record's id, or for some dice of that record, while later records are read."""
    return blake2b(record_id.encode() + b"\0" + dice, digest_size=16).digest()


def malformed(code: str, detail: str) -> Examined:
    seen = Examined([])
    seen.fail("authentic", code, detail)
    for layer in ("fair_dice", "rules"):
        seen.leave(layer, "malformed", "The record could not be read.")
    return seen
