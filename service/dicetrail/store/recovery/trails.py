"""Recovering one trail. Where Redis and the archive disagree, the archive is right."""

import secrets
from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.catalog import Catalog, Segment, index_key, trail_folder
from dicetrail.store.archive.segment import Row, encode
from dicetrail.store.archive.writer import KEPT, TRAILS
from dicetrail.store.layout import changed_fields, trail_key, trail_keys
from dicetrail.store.log import Log
from dicetrail.store.recovery.survey import Report, read_segments
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.trails.entry import decode_proof
from dicetrail.trails.rebuild import rebuilt

_RECOVER = Script("archive/recover_trail")


class _File(Struct, frozen=True):
    segment: Segment
    # The hash of the proof before its first row, and of each row's.
    previous: str
    hashes: list[str]
    time: str


def _history(files: list[_File]) -> list[Segment]:
    """The segments from a trail's first record to its last; none if there is a gap.

    If the files hold several histories, it is the one that was added to last.
    """
    continued = {each for file in files for each in (file.previous, *file.hashes[:-1])}
    ends = [file for file in files if file.hashes[-1] not in continued]
    wanted = max(ends, key=lambda file: (file.time, file.segment.last)).hashes[-1] if ends else ""
    # Of the files that have a record, one that ends with it is best, and then the longest.
    having = {each: file for file in files for each in file.hashes}
    having |= {file.hashes[-1]: file for file in sorted(files, key=lambda file: len(file.hashes))}
    history: list[Segment] = []
    while wanted:
        if (file := having.get(wanted)) is None:
            return []
        last = int(file.segment.first) + file.hashes.index(wanted)
        history.append(replace(file.segment, last=index_key(last)))
        wanted = file.previous
    return history[::-1]


class TrailRecovery:
    def __init__(self, redis: Client, archive: Archive, trail: str, report: Report) -> None:
        self._redis, self._archive, self._trail, self._report = redis, archive, trail, report
        self._catalog = Catalog(redis, trail)
        self._log = Log(redis, archive.reader)

    def run(self, names: list[str]) -> Iterator[None]:
        """`names` are the trail's files. It yields now and then."""
        listed = self._catalog.all()
        if {segment.name for segment in listed} == set(names):
            return
        files = []
        for segment, rows in read_segments(self._archive.reader.files, self._trail, names, self._report):
            proofs = [decode_proof(row.proof) for row in rows]
            previous = proofs[0].previous_hash or ""
            files.append(_File(segment, previous, [proof.hash for proof in proofs], proofs[-1].time))
            yield
        history = _history(files)
        # Redis may know of later records, whose file is gone.
        if not history or (listed and listed[-1].last > history[-1].last and listed[-1].name not in names):
            self._report.damage.append(f"The trail {self._trail} lacks a segment.")
            return
        self._save(history)
        unlisted = set(names) - {segment.name for segment in history}
        self._report.unlisted += self._archive.writer.remove_spare(self._catalog, sorted(unlisted))

    def _save(self, history: list[Segment]) -> None:
        reader, end = self._archive.reader, history[-1]
        (last,) = reader.rows(end, end.last, end.last, 0)
        state = {"archived": str(int(last.key) + 1), "archived_proof": last.proof.decode()}
        plan: dict[str, object] = {"segments": [segment.encode().decode() for segment in history]}
        if not self._redis_has(last):
            self._set_aside(history)
            changes = rebuilt(
                (row.body, row.proof) for segment in history for row in reader.all_rows(segment)
            )
            (first,) = reader.rows(history[0], index_key(0), index_key(0), 0)
            terms = msgspec.json.decode(first.body)["request"]
            state |= {name: str(value) for name, value in asdict(changes.head).items()} | {
                "name": terms["name"],
                "allow_chosen_dice": str(int(terms["allow_chosen_dice"])),
                "game": terms.get("game") or "",
            }
            plan["changes"] = changed_fields(changes)
            self._report.rebuilt.append(self._trail)
        self._redis.write_even_if_full("HSETNX", TRAILS, self._trail, KEPT)
        self._redis.run(_RECOVER, trail_keys(self._trail), [msgspec.msgpack.encode(plan | {"state": state})])

    def _counts(self) -> tuple[int, int, bytes | None]:
        """How many of the trail's records Redis takes to be archived, how many it knows of, and a proof."""
        archived, length, proof = self._redis.read(
            "HMGET", trail_key(self._trail, "state"), "archived", "length", "archived_proof"
        )
        return int(archived or 0), int(length or 0), proof

    def _redis_has(self, last: Row) -> bool:
        """Whether Redis's trail has the archive's last record, and so all before it."""
        (archived, length, archived_proof), index = self._counts(), int(last.key)
        if not archived <= index < length:
            return archived_proof == last.proof
        entry = self._log.at(self._trail, index)
        return entry is not None and entry.id == last.id

    def _set_aside(self, history: list[Segment]) -> None:
        """Keep in a file the records that only Redis has, which are of another history."""
        archived, length, _ = self._counts()
        if archived == length:
            return
        ids = {
            row.id
            for segment in history
            if int(segment.last) >= archived and int(segment.first) < length
            for row in self._archive.reader.all_rows(segment)
        }
        rows = [
            Row(index_key(entry.index), entry.body_json(), 0, entry.proof_json, entry.id, entry.operation)
            for entry in self._log.entries(self._trail, archived, length)
            if entry.id not in ids
        ]
        if rows:
            name = f"{trail_folder(self._trail)}/{secrets.token_hex(8)}.set-aside"
            self._archive.reader.files.write(name, encode("", b"", rows))
            self._report.unlisted.append(name)
            # They would lead a retry to another call's record.
            for key in self._redis.scan(trail_key(self._trail, "once:*")):
                self._redis.write("UNLINK", key)
