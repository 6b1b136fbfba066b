"""The record: one JSON document that is the response, the stored value and the verifier's input."""

import re
import secrets
from time import time
from typing import Annotated, Any, Literal, Self

from msgspec import Struct

from dicetrail.core.advice import in_words
from dicetrail.core.errors import Fault, Refusal
from dicetrail.core.fields import SAFE_INTEGER, About

# The format of stand-alone records, and that of a trail's.
FORMAT, TRAIL_FORMAT = 1, 2
TRAIL_PATTERN = "[0-9a-f]{20}"

Source = Literal["joint", "committed", "fresh", "caller", "entered", "none"]
# The sources of dice that the caller chose.
CHOSEN = ("caller", "entered")
Visibility = Literal["public", "gm", "blind"]
Index = Annotated[int, About(min=0, max=2**31 - 1)]
Large = Annotated[int, About(min=0, max=SAFE_INTEGER)]

# A trail's own records, which draw no dice.
OPEN, RESUME, REVEAL, CLOSE = BOOKKEEPING = ("trail.open", "trail.resume", "trail.reveal", "trail.close")
# What a view gives as the operation when even that is secret.
SCREENED = "campaign.screened"
# What a view has only if it shows the dice. Any of the seeds would give them away.
DICE_MEMBERS = ("seed", "draws", "faces", "server_seed", "roller_seed", "client_seed", "after")


class Proof(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The signed statement about a record. It shows nothing of the body, so anyone may see it."""

    format: Annotated[int, About("The version of the record format.")]
    time: Annotated[str, About("When the server made the record, by its own clock, in RFC 3339.")]
    source: Annotated[
        Source,
        About(
            "Who chose the dice. joint: a seed fixed beforehand and the roller's own, and nothing else. "
            "committed: a seed fixed beforehand. fresh: the server, off any trail. "
            "caller, entered: the caller, by seed or by faces. none: a trail's bookkeeping."
        ),
    ]
    body_hash: Annotated[str, About("The hash of the record without `proof` and `previous`.")]
    key_id: Annotated[str, About("The key that signed.")]
    trail: Annotated[str | None, About("The trail's id.")] = None
    index: Annotated[Index | None, About("The record's place on the trail, from 0.")] = None
    actor: Annotated[str | None, About("Who rolled, as the trail's owner names them.")] = None
    visibility: Annotated[Visibility | None, About("Who may see the body.")] = None
    previous_hash: Annotated[str | None, About("The `hash` of the proof before this one.")] = None
    next_commitment: Annotated[str | None, About("The hash of the next server seed, unless closed.")] = None
    token: Annotated[str | None, About("The id of the token that made the record.")] = None
    role: Annotated[Literal["owner", "player"] | None, About("That token's role.")] = None
    commitment: Annotated[str | None, About("The roller's commitment that a joint roll opens.")] = None
    roller_commitment: Annotated[
        str | None, About("The `commitment` to send with this roller's next joint roll.")
    ] = None
    game: Annotated[str | None, About("On a campaign, its game.")] = None
    view_hash: Annotated[str | None, About("The hash of the record's view, if it has one.")] = None
    screened: Annotated[bool | None, About("True if only the owner gets more than the view.")] = None
    hash: Annotated[str, About("The hash of the members above. On a trail, the head to pass as `after`.")]
    signature: Annotated[str, About("The Ed25519 signature of `hash`.")]


class Failure(Struct, frozen=True):
    """Why a call failed after its dice were drawn."""

    code: Annotated[str, About("A stable name for this kind of failure.")]
    errors: Annotated[tuple[Fault, ...], About("What went wrong, and where.")]

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        # A record has no place for the further members of a `Question`.
        faults = (Fault(each.code, each.detail, each.pointer, each.position) for each in refusal.faults)
        return cls(refusal.code, in_words(faults))


class _Shared(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The members that a body and its view both have."""

    id: Annotated[str, About("Unguessable. Whoever has it may read what a spectator sees of this record.")]
    operation: Annotated[str, About("The operation, such as dice.roll.")]
    call: Annotated[Any, About("For a joint roll or a campaign's game, the call as it was made.")] = None
    result: Annotated[Any, About("The result, unless the call failed.")] = None
    error: Annotated[Failure | None, About("The failure, if the dice led to one.")] = None
    seed: Annotated[str | None, About("The seed of the dice. With `request`, it gives `result`.")] = None
    label: Annotated[str | None, About("What the roll was for.")] = None
    faces: Annotated[tuple[Index | None, ...] | None, About("The faces that the caller entered.")] = None
    server_seed: Annotated[str | None, About("On a trail, what the previous record committed to.")] = None
    roller_seed: Annotated[str | None, About("For a joint roll, what the roller's commitment hid.")] = None
    client_seed: Annotated[str | None, About("The caller's share of the seed.")] = None
    after: Annotated[str | None, About("The head of the trail that the caller had seen.")] = None
    writes: Annotated[dict[str, Any] | None, About("The campaign's values that changed, by key.")] = None
    acted_for: Annotated[tuple[str, ...] | None, About("The players for whom the owner acted.")] = None


Draws = Annotated[list[tuple[Large, Large]], About("Every die in order, as [sides, face].")]
ReadHashes = Annotated[dict[str, str], About("In a view, a hash of each open value that the call read.")]


class View(_Shared, frozen=True, kw_only=True, omit_defaults=True):
    """What everyone may see of a campaign's record. Its `result` and `writes` hold no secrets."""

    read_hashes: ReadHashes
    draws: Draws | None = None


class Body(_Shared, frozen=True, kw_only=True, omit_defaults=True):
    """What was asked and what came of it."""

    version: Annotated[str, About("The release of dicetrail that made the record.")]
    revisions: Annotated[dict[str, int], About("The revision of each system's rules that was used.")]
    request: Annotated[Any, About("The request, with its defaults filled in.")]
    draws: Draws
    unused_faces: Annotated[tuple[Index | None, ...] | None, About("Entered faces left over.")] = None
    reads: Annotated[dict[str, Any] | None, About("The campaign's values that the call read, by key.")] = None
    salt: Annotated[str | None, About("Random, so that no guess at a screened body can be confirmed.")] = None
    view: Annotated[View | None, About("In a campaign, what players are shown of this record.")] = None


class Record(Body, frozen=True, kw_only=True, omit_defaults=True):
    """A signed result. Someone who may not see it gets only its `proof`, and the roller its `id` too.

    Of a campaign's screened record, all but the owner get the members of its `view`, with the `proof`.
    """

    read_hashes: ReadHashes | None = None
    proof: Annotated[Proof, About("The signed statement about this record.")]
    previous: Annotated[Proof | None, About("On a trail, the proof before: it holds the commitment.")] = None


def assemble(body: bytes, proof: bytes, previous: bytes | None = None) -> bytes:
    """A record's JSON from that of its parts, none of which is encoded again."""
    before = b',"previous":' + previous if previous else b""
    return b"".join(
        [memoryview(body)[:-1], b',"proof":' if len(body) > 2 else b'"proof":', proof, before, b"}"]
    )


_STANDALONE_RECORD = re.compile("[0-9a-f]{4}(?!0{8})[0-9a-f]{40}|[0-9a-f]{36}")
_TRAIL_RECORD = re.compile(f"({TRAIL_PATTERN})-(0|[1-9][0-9]{{0,9}})-[0-9a-f]{{32}}")


def no_such_record(pointer: str = "") -> Refusal:
    return Refusal("record_not_found", "There is no record with this id.", pointer)


def standalone_id(shard: str | None = None) -> str:
    """Four digits for its place in a cluster, eight of Unix time for the archive, then 128 random bits."""
    digits = secrets.token_hex(18)
    return f"{shard or digits[:4]}{int(time()):08x}{digits[4:]}"


def is_standalone_id(text: str) -> bool:
    """Release 1.0.0's have no time in them."""
    return bool(_STANDALONE_RECORD.fullmatch(text))


def trail_record_id(trail: str, index: int) -> str:
    return f"{trail}-{index}-{secrets.token_hex(16)}"


def place_on_trail(record_id: str) -> tuple[str, int] | None:
    found = _TRAIL_RECORD.fullmatch(record_id)
    return (found[1], int(found[2])) if found else None
