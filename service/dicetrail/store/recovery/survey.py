"""What a recovery finds in the archive's files, and what it reports."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from dicetrail.store.archive.catalog import Segment, described, name_parts
from dicetrail.store.archive.files import Files
from dicetrail.store.archive.segment import Corrupt, Row, decode


class Report(Struct):
    # The trails whose head and game were made again from their records.
    rebuilt: list[str] = []
    # A sentence on each thing that could not be recovered.
    damage: list[str] = []
    # Files with records that are not served, since their trail has gone on without them.
    unlisted: list[str] = []


def read_segments(
    files: Files, trail: str, names: Iterable[str], report: Report
) -> Iterator[tuple[Segment, list[Row]]]:
    """Each of these files, whole and checked. A corrupt one is reported and passed over."""
    for name in sorted(names):
        if (parts := name_parts(name)) and (content := files.read(name)) is not None:
            try:
                header, rows = decode(content)
                if header.series != parts[0]:
                    raise Corrupt
            except Corrupt:
                report.damage.append(f"{name} is corrupt.")
            else:
                yield described(trail, parts, rows, len(content)), rows
