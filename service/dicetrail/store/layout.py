"""Names of keys, and how a record is packed. Keys that one script touches share a hash tag."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from msgspec import Struct
from zstandard import ZstdCompressor, ZstdDecompressor, frame_content_size

from dicetrail.campaigns.game import NOTHING
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal
from dicetrail.scheduler import current_task, give_way
from dicetrail.trails.entry import Entry
from dicetrail.trails.state import Decision

T = TypeVar("T")
IDEMPOTENCY_SECONDS = 86_400
TRAIL_PARTS = ("state", "log", "tokens", "marks", "tally", "game", "segments")

_compress, _decompress = ZstdCompressor(level=1).compress, ZstdDecompressor().decompress
_PIECE = 2**20


def pack(record: bytes) -> bytes:
    """A record as it is stored. The current request pays for the room that it takes."""
    packed = _compress(record) if len(record) <= _PIECE else b"".join(_packed_pieces(record))
    if task := current_task():
        task.note_stored(len(packed))
    return packed


def _packed_pieces(record: bytes) -> Iterable[bytes]:
    compressor = ZstdCompressor(level=1).compressobj(len(record))
    for start in range(0, len(record), _PIECE):
        give_way()
        yield compressor.compress(record[start : start + _PIECE])
    yield compressor.flush()


def unpack(packed: bytes) -> bytes:
    if frame_content_size(packed) > _PIECE:
        give_way()
    return _decompress(packed)


def record_key(record_id: str) -> str:
    return f"dt:{{{record_id[:4]}}}:r:{record_id[4:]}"


def trail_key(trail: str, part: str) -> str:
    return f"dt:{{{trail}}}:{part}"


@lru_cache(maxsize=1024)
def trail_keys(trail: str) -> tuple[str, ...]:
    return tuple(trail_key(trail, part) for part in TRAIL_PARTS)


def archive_key(part: str) -> str:
    return f"dt:{{archive}}:{part}"


def api_keys_key(part: str) -> str:
    return f"dt:{{keys}}:{part}"


def trails_of_key(api_key_id: str) -> str:
    return f"dt:key:{api_key_id}:trails"


def discord_key(name: str) -> str:
    return f"dt:discord:{name}"


def rate_key(bucket: str) -> str:
    return f"dt:rate:{bucket}"


def in_batches(items: Iterable[T], size: int = 64) -> Iterator[list[T]]:
    """By default, as many as are sent to Redis together."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def entry_arguments(entries: Iterable[Entry]) -> list[str | bytes]:
    """Entries as the scripts' `add_entries` takes them."""
    return [
        part
        for entry in entries
        for part in (entry.id, entry.operation, entry.proof_json, pack(entry.body_json()))
    ]


def changed_fields(changes: Decision) -> dict[str, object]:
    """A decision's changes to a trail's other keys, as the scripts' `save_changes` takes them."""
    return {
        "marks": changes.marks,
        "tally": {f"{kind}:{sides}:{face}": count for (kind, (sides, face)), count in changes.tally.items()},
        "kept": {key: value.decode() for key, value in changes.kept.items() if value != NOTHING},
        "dropped": [key for key, value in changes.kept.items() if value == NOTHING],
    }


def counted_dice(tally: Sequence[bytes], kinds: Sequence[str]) -> Counter[Draw]:
    """The dice of these kinds, open or hidden, from the names and values of a trail's `tally`."""
    counts: Counter[Draw] = Counter()
    for name, count in zip(tally[::2], tally[1::2], strict=True):
        kind, sides, face = name.decode().split(":")
        if kind in kinds:
            counts[int(sides), int(face)] += int(count)
    return counts


class Idempotency(Struct, frozen=True):
    """Hashes of a credential with its Idempotency-Key, and of the call made under them."""

    scope: str
    fingerprint: str

    def key(self, tag: str) -> str:
        return f"dt:{{{tag}}}:once:{self.scope}"

    def claim(self, made: str) -> str:
        """The key's value: the call's fingerprint, and what it made, such as a record's index."""
        return f"{self.fingerprint} {made}"

    def first_record(self, claim: str) -> str:
        """What was made when the key was first used, if that was for the same call."""
        fingerprint, _, made = claim.partition(" ")
        if fingerprint != self.fingerprint:
            detail = "This Idempotency-Key was used for a different call. Give each new call a new key."
            raise Refusal("idempotency_conflict", detail)
        return made
