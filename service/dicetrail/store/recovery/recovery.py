"""The whole of a recovery. One that is cut short leaves the service refusing, and can be run again."""

from collections import defaultdict
from collections.abc import Iterator
from time import sleep

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.catalog import name_parts
from dicetrail.store.archive.deletions import DELETED
from dicetrail.store.archive.trails import all_trails
from dicetrail.store.layout import trail_keys
from dicetrail.store.recovery.records import recover_records
from dicetrail.store.recovery.survey import Report
from dicetrail.store.recovery.trails import TrailRecovery
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.pipeline import GUARD_EVERY_SECONDS


def recover(
    redis: Client, archive: Archive, report: Report, *, skip_damaged: bool = False
) -> Iterator[object]:
    """Fill in the report. It yields now and then, so that the caller can keep its turn."""
    if archive.place.begin_recovery():
        sleep(GUARD_EVERY_SECONDS)
    archive.deletions.finish()
    files: defaultdict[str, list[str]] = defaultdict(list)
    for name in archive.reader.files.names("trails"):
        if name.count("/") == 3 and name_parts(name):
            files[name.split("/")[2]].append(name)
    deleted = archive.deletions.all(DELETED)
    for trail in sorted(files.keys() | all_trails(redis)):
        if trail in deleted:
            redis.write("UNLINK", *trail_keys(trail))
            archive.deletions.remove_files(trail)
        else:
            yield from TrailRecovery(redis, archive, trail, report).run(files[trail])
        yield None
    yield from archive.access.put_back(report.damage)
    yield from recover_records(redis, archive, report)
    yield from archive.claims.list_again()
    if report.damage and not skip_damaged:
        advice = "Put the files back and run `dicetrail recover` again, or pass it --skip-damaged."
        raise Refusal("archive_damaged", "\n".join(["The recovery is not finished.", *report.damage, advice]))
    archive.place.end_recovery()
