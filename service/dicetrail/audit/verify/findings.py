"""What the checks find out about one record."""

from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from dicetrail.core.dice import Draw
from dicetrail.records.record import Proof

Layer = Literal["authentic", "fair_dice", "rules", "chain", "game", "history", "required"]
Status = Literal["passed", "failed", "unchecked"]
NO_RECORD = "no_record"


class Finding(Struct, frozen=True):
    layer: Layer
    status: Status
    code: str
    detail: str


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


class Examined(Struct, gc=False, array_like=True):
    """What one record shows, in a form small enough to pass between processes."""

    findings: list[Finding]
    proof: Proof | None = None
    previous: Proof | None = None
    # The rest come from the body or the view, if there is one.
    operation: str | None = None
    is_view: bool = False
    game: GameFacts | None = None
    # What the first record of a trail says of players' dice.
    allows_chosen_dice: bool | None = None
    # The commitment that its server seed opens, and whether its caller sent both `after` and `client_seed`.
    opens: str | None = None
    pinned: bool = False
    # The index of the record that it reveals, and a digest of that record's id. `id` is a digest of its own.
    reveals: tuple[int, bytes] | None = None
    reveals_all: bool = False
    id: bytes = b""
    # Each record that it amends with a digest of the dice, and the digests of the dice that it shows itself.
    amends: tuple[tuple[str | None, bytes], ...] = ()
    shows: tuple[bytes, ...] = ()
    # Its dice: whether they are shown and could have fallen otherwise, how many, the first few, their tally.
    shows_dice: bool = False
    rolled: bool = False
    drawn: int = 0
    first_draws: tuple[Draw, ...] = ()
    counts: tuple[tuple[Draw, int], ...] = ()
    # The start of its request; and today's text for its result, if the record's own differs.
    asked: str = ""
    reworded: str | None = None
    # The release that could settle what today's rules could not.
    needs_release: str | None = None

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
