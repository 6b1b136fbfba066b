"""Putting a backup into an empty Redis and its archive."""

from itertools import groupby
from pathlib import Path

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.catalog import name_parts
from dicetrail.store.archive.place import marker
from dicetrail.store.archive.records import RECORD_PATTERN
from dicetrail.store.archive.trails import TRAIL_PATTERN
from dicetrail.store.backup.folder import ARCHIVE, KEYS, Summary, read_pieces
from dicetrail.store.layout import archive_key, in_batches
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.store.redis.topology import Topology
from dicetrail.store.settings import StoreSettings

_LOAD = Script("backup/load")
# While a restore is unfinished, the digest of its backup's keys.
_RESTORING = archive_key("restoring")


def restore(redis: Client, archive: Archive, folder: Path, summary: Summary) -> bool:
    """Returns whether the archive had files of its own, so that a recovery must follow.

    A restore that was cut short can be run again.
    """
    files = [name.removeprefix(f"{ARCHIVE}/") for name in summary.files if name.startswith(f"{ARCHIVE}/")]
    if files and not archive.url:
        raise Refusal(
            "bad_setting", "This backup has an archive. Set DICETRAIL_ARCHIVE_URL to a place for it."
        )
    mark = summary.files[KEYS].encode()
    if redis.read("GET", _RESTORING) != mark:
        _check_unused(redis, archive, files)
    # An earlier attempt may have taken Redis past its ceiling.
    redis.write_even_if_full("SET", _RESTORING, mark)
    present = {
        name for top in ("records", "trails") if archive.url for name in archive.reader.files.names(top)
    }
    beside = bool(archive.url) and (bool(present - set(files)) or archive.place.has_stamps())
    if beside:
        archive.place.begin_recovery()
    latest = dict(sorted(parts[:2] for parts in map(name_parts, present) if parts))
    for name in files:
        # An earlier version may have records that release 2.0.0 erased.
        if not (parts := name_parts(name)) or parts[1] >= latest.get(parts[0], 0):
            archive.reader.files.write(name, (folder / ARCHIVE / name).read_bytes())
    # Only strings can go in any order.
    for unordered, pieces in groupby(read_pieces(folder), lambda piece: piece.type == "string"):
        for batch in in_batches(pieces) if unordered else in_batches(pieces, 1):
            redis.run_each(_LOAD, [([each.key], [each.type, each.expires, *each.items]) for each in batch])
    if files and not beside:
        sum(archive.claims.list_again())
    redis.write("UNLINK", _RESTORING)
    return beside


def has_records(redis: Client) -> bool:
    patterns = (TRAIL_PATTERN, RECORD_PATTERN, archive_key("segments"))
    return any(any(redis.scan(pattern)) for pattern in patterns)


def _check_unused(redis: Client, archive: Archive, restored: list[str]) -> None:
    if has_records(redis):
        detail = (
            "This Redis has records, and a restore overwrites none. Restore to an empty Redis or data folder."
        )
        raise Refusal("bad_setting", detail)
    ids = {marker(each) for each in archive.place.ids()} if archive.url else set()
    if ids and ids.isdisjoint(restored) and archive.place.has_segments():
        detail = "This archive is another Redis's. Restore beside the backup's own, or to an empty folder."
        raise Refusal("bad_setting", detail)


def check_not_half_restored(settings: StoreSettings) -> None:
    topology = Topology(settings)
    topology.refresh()
    if topology.ask(topology.master_of(_RESTORING), "EXISTS", _RESTORING):
        raise Refusal("bad_setting", "A restore to this Redis did not finish. Run `dicetrail restore` again.")
