"""Recovering the stand-alone records: every one that a file has, unless it was erased."""

from bisect import bisect_left
from collections.abc import Iterator
from time import time

from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.catalog import STANDALONE, Catalog, Segment, described, new_attempt
from dicetrail.store.archive.deletions import ERASED
from dicetrail.store.archive.records import redis_key
from dicetrail.store.archive.segment import encode
from dicetrail.store.layout import archive_key
from dicetrail.store.recovery.survey import Report, read_segments
from dicetrail.store.redis.client import Client


def recover_records(redis: Client, archive: Archive, report: Report) -> Iterator[None]:
    """It yields now and then."""
    files, catalog = archive.reader.files, Catalog(redis, STANDALONE)
    erased = archive.deletions.all(ERASED)
    for key in erased:
        redis.write("UNLINK", redis_key(key))
        yield
    found, with_erased = [], set()
    for segment, rows in read_segments(files, STANDALONE, files.names("records"), report):
        found.append(segment)
        if any(row.key in erased for row in rows):
            with_erased.add(segment)
        yield
    groups, listed = _overlapping(found), []
    for group in groups:
        listed += (
            group if len(group) == 1 and group[0] not in with_erased else _merged(archive, group, erased)
        )
        yield
    ends, series = [max(each.last for each in group) for group in groups], {each.series for each in found}
    for old in catalog.all():
        following = bisect_left(ends, old.first)
        replaced = old.series in series or (
            following < len(groups) and groups[following][0].first <= old.last
        )
        if replaced or old.last in erased or 0 < old.last_expiry <= time() * 1000:
            redis.write("ZREM", archive_key("segments"), old.encode())
        else:
            report.damage.append(f"{old.name} is missing.")
    for segment in listed:
        redis.write_even_if_full("ZADD", archive_key("segments"), 0, segment.encode())
        yield
    for segment in set(found) - set(listed):
        archive.writer.remove_spare(catalog, [segment.name])
        yield


def _overlapping(segments: list[Segment]) -> list[list[Segment]]:
    groups: list[list[Segment]] = []
    last = ""
    for segment in sorted(segments, key=lambda segment: segment.first):
        if segment.first > last:
            groups.append([])
        groups[-1].append(segment)
        last = max(last, segment.last)
    return groups


def _merged(archive: Archive, group: list[Segment], erased: set[str]) -> list[Segment]:
    """Write one file with these segments' rows, unless all were erased."""
    by_key = {row.key: row for segment in group for row in archive.reader.all_rows(segment)}
    if not (rows := [by_key[key] for key in sorted(by_key.keys() - erased)]):
        return []
    latest = max(group, key=lambda segment: segment.version)
    content = encode(latest.series, b"", rows)
    merged = described(STANDALONE, (latest.series, latest.version + 1, new_attempt()), rows, len(content))
    archive.reader.files.write(merged.name, content)
    return [merged]
