"""A report as the command prints it."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from msgspec.structs import replace

from dicetrail.audit.verify.report import MOST_LISTED, OwnersWord, Report, Shown, in_name, record_name
from dicetrail.audit.verify.wording import WORDING

_TITLES = {
    "authentic": "Authentic",
    "fair_dice": "Fair dice",
    "rules": "Right by the rules",
    "chain": "Unbroken chain",
    "game": "One game",
    "history": "Same history",
    "required": "As required",
}
_MOST_LINES, _MOST_PLACES = 200, 12
_GENERAL = frozenset(WORDING.caveats[name] for name in WORDING.general)


def printed(report: Report, *, verbose: bool = False) -> str:
    """One sentence, the owner's word, habits, luck, the layers and what is not proved."""
    several = report.records > 1
    layers = [
        f"  {check.status if check.applies else '-':<9}  {_TITLES[check.name]:<18}  {check.detail}"
        for check in report.checks
    ]
    paragraphs = [
        [report.summary, *([report.verdict] if verbose and report.verdict != report.summary else [])],
        _failures(report),
        _owners_word(report.owners_word, verbose),
        [*(habit.text for habit in report.habits if several), *_secrets(report, verbose)],
        _luck(report, verbose) if several else [],
        _shown(report, verbose),
        layers,
        _caveats(report.not_proved, verbose),
    ]
    return "\n\n".join("\n".join(map(_printable, lines)) for lines in paragraphs if lines)


def _caveats(doubts: tuple[str, ...], verbose: bool) -> list[str]:
    lines = [f"Not proved: {doubt}" for doubt in doubts if verbose or doubt not in _GENERAL]
    return lines + [f"Not proved: {WORDING.in_general} See --verbose."] * (len(lines) < len(doubts))


def _failures(report: Report) -> list[str]:
    if report.failed_records < 2:
        return []
    rest = report.failed_records - len(report.failures)
    lines = [f"{report.failed_records:,} records failed:", *(f"  {each.detail}" for each in report.failures)]
    return lines + [f"  And {rest:,} more."] * (rest > 0)


def _shown(report: Report, verbose: bool) -> list[str]:
    if report.records == 1:
        return [line for shown in report.shown for line in _asked_and_drawn(shown)]
    reworded, diceless = [], []
    for shown in report.shown:
        name = record_name(shown.position, shown.index)
        if shown.reworded:
            reworded += [f"{name}:", *(f"  {line}" for line in _asked_and_drawn(shown))]
        # Much of a game takes no dice, and its list says what was not plain.
        elif (
            verbose or not any(check.name == "game" for check in report.checks) or "dice." in shown.operation
        ):
            diceless.append(f"  {name}: {shown.operation} {shown.request}")
    lines = [*reworded, "Asked for, with no dice:", *diceless] if diceless else reworded
    return lines + [f"At most {MOST_LISTED} such records are listed."] * (
        bool(lines) and len(report.shown) == MOST_LISTED
    )


def _asked_and_drawn(shown: Shown) -> list[str]:
    dice = [f"d{sides}: {face}" for sides, face in shown.draws]
    dice += [f"and {shown.drawn - len(dice):,} more"] * (shown.drawn > len(dice))
    lines = [f"Asked: {shown.operation} {shown.request}", f"Drawn: {', '.join(dice) or 'no dice'}"]
    return lines + [f"Today's wording: {line}" for line in (shown.reworded or "").splitlines()]


def _secrets(report: Report, verbose: bool) -> list[str]:
    lines = [f"The server resumed with new seeds at {_indexes(report.resumes)}."] if report.resumes else []
    for secrets in report.unrevealed:
        count = f"{len(secrets.indexes):,} record{'s' * (len(secrets.indexes) > 1)}"
        lines.append(f"Unrevealed: {count} {in_name(secrets.actor)}, at {_indexes(secrets.indexes)}.")
    if report.screened and verbose:
        lines.append(f"Behind the screen: {_indexes(report.screened)}.")
    return lines


def _owners_word(entries: Iterable[OwnersWord], verbose: bool) -> list[str]:
    """One line for each thing that was done, with every record in which it was."""
    places: dict[str, list[int]] = {}
    for entry in _entered_together(entries):
        text = f"{entry.actor}: {entry.text}" if entry.actor else entry.text
        changes = f": {'; '.join(entry.changes)}" if entry.changes else ""
        places.setdefault(text + changes, []).append(entry.index)
    lines = []
    for line, indexes in islice(places.items(), None if verbose else _MOST_LINES):
        rest = 0 if verbose else max(0, len(indexes) - _MOST_PLACES)
        more = f" and {rest:,} more" * bool(rest)
        lines.append(f"  {_runs(indexes[: len(indexes) - rest], '#')}{more}  {line}")
    rest = len(places) - len(lines)
    return lines + [f"  And {rest:,} more. See --verbose."] * bool(rest)


def _entered_together(entries: Iterable[OwnersWord]) -> Iterator[OwnersWord]:
    """With one entry for all the characters that a record entered, since that may be a whole village."""
    for (_, kind), group in groupby(entries, lambda entry: (entry.index, entry.kind)):
        first, *rest = sorted(group, key=lambda entry: entry.text)
        if kind == "entered":
            yield replace(first, text=", ".join([first.text, *(each.subject for each in rest)]))
        else:
            yield from (first, *rest)


def _luck(report: Report, verbose: bool) -> list[str]:
    lines = [f"Dice: {report.fairness.text}"]
    for die in report.fairness.dice:
        if die.p_value is not None and (verbose or report.fairness.suspicious):
            name = f"d{die.sides}, by face" if die.sides else "The largest dice, by tenth of their range"
            lines.append(f"  {name}: {' '.join(map(str, die.counts))}  (p = {die.p_value:.3g})")
    actors = report.fairness_by_actor if len(report.fairness_by_actor) > 1 else ()
    return lines + [f"  {each.text}" for each in actors]


def _indexes(indexes: tuple[int, ...]) -> str:
    return f"{'indexes' if len(indexes) > 1 else 'index'} {_runs(indexes)}"


def _runs(indexes: Iterable[int], sign: str = "") -> str:
    """Such as "1, 2, 5 to 9"."""
    parts = []
    for _, group in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0]):
        run = [f"{sign}{index}" for _, index in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)


def _printable(line: str) -> str:
    """With nothing from a record that a terminal would obey."""
    return line if line.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
