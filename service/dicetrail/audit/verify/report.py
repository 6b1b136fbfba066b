"""What the verifier reports."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.audit.fairness import Fairness
from dicetrail.audit.verify.findings import Layer, Status
from dicetrail.core.errors import quoted
from dicetrail.core.fields import About
from dicetrail.records.options import Actor
from dicetrail.records.record import Index, Large

# The most records that a report names as bad, or shows.
MOST_LISTED = 50


class Requirements(Struct, frozen=True, kw_only=True):
    """What every roll must be, beyond sound."""

    require: Annotated[
        Literal["committed", "joint"] | None,
        About("Fail unless dice were rolled, and all from such a seed. A joint one counts as committed."),
    ] = None
    trail: Annotated[str | None, About("Fail unless it is on this trail.", max=100)] = None
    actor: Annotated[Actor | None, About("Fail unless it is in this actor's name.")] = None


class Check(Struct, frozen=True):
    """One layer's outcome, with the first record that did not pass it; or one bad record."""

    name: Annotated[Layer, About("The layer.")]
    status: Annotated[Status, About("How it came out.")]
    detail: Annotated[str, About("What was shown, or what is wrong.")]
    code: Annotated[str | None, About("A stable name for the reason, unless it passed.")] = None
    position: Annotated[int | None, About("That record's place in the input, from 1.")] = None
    index: Annotated[Index | None, About("That record's place on its trail.")] = None
    applies: Annotated[bool, About("False if it passed only because there was nothing to vouch for.")] = True


class Span(Struct, frozen=True):
    """The stretch of a trail that the input covers."""

    id: Annotated[str, About("The trail's id.")]
    first: Annotated[Index, About("The first record's index.")]
    last: Annotated[Index, About("The last record's index.")]
    head: Annotated[str, About("The last proof's hash.")]
    closed: Annotated[bool, About("Whether the last record ends the trail.")]


class Secrets(Struct, frozen=True):
    """One actor's records that were made in secret and have not been revealed."""

    actor: Annotated[str | None, About("The actor; null for the trail's owner.")]
    indexes: Annotated[tuple[Index, ...], About("Their places on the trail.")]


class Shown(Struct, frozen=True):
    """What one record asked for and drew."""

    position: Annotated[int, About("The record's place in the input, from 1.")]
    index: Annotated[Index | None, About("The record's place on its trail.")]
    operation: Annotated[str, About("Its operation.")]
    request: Annotated[str, About("The start of its request or, in a campaign, its call, as JSON.")]
    drawn: Annotated[int, About("How many dice it drew.")]
    draws: Annotated[tuple[tuple[Large, Large], ...], About("The first of them, as [sides, face].")]
    reworded: Annotated[str | None, About("Today's text for its result, if it is worded otherwise.")]

    def lines(self) -> list[str]:
        dice = [f"d{sides}: {face}" for sides, face in self.draws]
        dice += [f"and {self.drawn - len(dice):,} more"] * (self.drawn > len(dice))
        lines = [f"Asked: {self.operation} {self.request}", f"Drawn: {', '.join(dice) or 'no dice'}"]
        return lines + [f"Today's wording: {line}" for line in (self.reworded or "").splitlines()]


OwnersWordKind = Literal[
    "entered", "edited", "removed", "screened", "unseen", "house_rules", "encounter", "undo", "acted_for"
]


class OwnersWord(Struct, frozen=True):
    """Something in a campaign that no dice or rules decided, but its owner."""

    index: Annotated[Index, About("The record's place on the trail.")]
    kind: Annotated[OwnersWordKind, About("What the owner did.")]
    subject: Annotated[str, About("The character, the player or the index undone; or empty.")]
    text: Annotated[str, About("The same in words.")]
    changes: Annotated[
        tuple[str, ...], About("What changed in a sheet or the house rules, as far as is shown.")
    ]


class ActorFairness(Struct, frozen=True):
    """How the server's dice fell for one actor."""

    actor: Annotated[str | None, About("The actor; null for the trail's owner.")]
    fairness: Annotated[Fairness, About("Its p-values are multiplied by the number of actors too.")]


class Report(Struct, frozen=True):
    """What a record, or a run of records, proves."""

    valid: Annotated[bool, About("True only if every layer passed. Read `verdict` for what that shows.")]
    status: Annotated[Status, About("failed if any layer failed; else unchecked if any is.")]
    verdict: Annotated[str, About("What is proved, in plain words.")]
    not_proved: Annotated[tuple[str, ...], About("What the input leaves open.")]
    checks: Annotated[tuple[Check, ...], About("Each layer.")]
    records: Annotated[int, About("How many records were read.")]
    sources: Annotated[dict[str, int], About("How many of the visible rolls have each source.")]
    key_ids: Annotated[tuple[str, ...], About("The keys that the proofs name.")]
    trail: Annotated[Span | None, About("The stretch of trail, if the records are on one.")]
    resumes: Annotated[
        tuple[Index, ...], About("Where the server burned a seed, as records may have been lost.")
    ]
    unrevealed: Annotated[tuple[Secrets, ...], About("Hidden records, by actor.")]
    screened: Annotated[tuple[Index, ...], About("Records behind the screen that have not been revealed.")]
    owners_word: Annotated[tuple[OwnersWord, ...], About("What in a campaign rests on its owner's word.")]
    fairness: Annotated[Fairness, About("How the server's dice fell. It has no bearing on `valid`.")]
    fairness_by_actor: Annotated[tuple[ActorFairness, ...], About("The same for each actor of a trail.")]
    failed_records: Annotated[int, About("How many records failed.")]
    failures: Annotated[tuple[Check, ...], About(f"Why each of the first {MOST_LISTED} of them failed.")]
    shown: Annotated[
        tuple[Shown, ...],
        About(
            f"A lone record; or the first {MOST_LISTED} that rolled no dice or are worded otherwise today."
        ),
    ]

    def text(self) -> str:
        layers = [
            f"  {check.status if check.applies else '-':<9}  {_TITLES[check.name]:<18}  {check.detail}"
            for check in self.checks
        ]
        paragraphs = [
            [self.verdict, *(f"Not proved: {doubt}" for doubt in self.not_proved)],
            layers,
            self._failure_lines(),
            self._shown_lines(),
            self._trail_lines(),
            self._owners_word_lines(),
            self._dice_lines() if self.records > 1 else [],
        ]
        return "\n\n".join("\n".join(map(_printable, lines)) for lines in paragraphs if lines)

    def _failure_lines(self) -> list[str]:
        if self.failed_records < 2:
            return []
        rest = self.failed_records - len(self.failures)
        lines = [f"{self.failed_records:,} records failed:", *(f"  {each.detail}" for each in self.failures)]
        return lines + [f"  And {rest:,} more."] * (rest > 0)

    def _shown_lines(self) -> list[str]:
        if self.records == 1:
            return [line for shown in self.shown for line in shown.lines()]
        reworded, diceless = [], []
        for shown in self.shown:
            name = record_name(shown.position, shown.index)
            if shown.reworded:
                reworded += [f"{name}:", *(f"  {line}" for line in shown.lines())]
            else:
                diceless.append(f"  {name}: {shown.operation} {shown.request}")
        lines = [*reworded, "Asked for, with no dice:", *diceless] if diceless else reworded
        return lines + [f"At most {MOST_LISTED} such records are listed."] * (len(self.shown) == MOST_LISTED)

    def _trail_lines(self) -> list[str]:
        lines = [f"The server resumed with new seeds at {_indexes(self.resumes)}."] if self.resumes else []
        for secrets in self.unrevealed:
            count = f"{len(secrets.indexes):,} record{'s' * (len(secrets.indexes) > 1)}"
            lines.append(f"Unrevealed: {count} {in_name(secrets.actor)}, at {_indexes(secrets.indexes)}.")
        if self.screened:
            lines.append(f"Behind the screen: {_indexes(self.screened)}.")
        return lines

    def _owners_word_lines(self) -> list[str]:
        places: dict[tuple[str, tuple[str, ...]], tuple[int, ...]] = {}
        for key, group in groupby(sorted(_entered_together(self.owners_word), key=_saying), _saying):
            places[key] = tuple(each.index for each in group)
        lines = ["On the owner's word:"] if places else []
        for (text, changes), indexes in sorted(places.items(), key=lambda item: item[1][0]):
            lines += [f"  {text}, at {_indexes(indexes)}.", *(f"    {change}" for change in changes)]
        return lines

    def _dice_lines(self) -> list[str]:
        lines = [f"Dice: {self.fairness.text}"]
        for die in self.fairness.dice:
            if die.p_value is not None:
                name = f"d{die.sides}, by face" if die.sides else "The largest dice, by tenth of their range"
                lines.append(f"  {name}: {' '.join(map(str, die.counts))}  (p = {die.p_value:.3g})")
        actors = self.fairness_by_actor if len(self.fairness_by_actor) > 1 else ()
        return lines + [f"Dice {in_name(each.actor)}: {each.fairness.text}" for each in actors]


_TITLES = {
    "authentic": "Authentic",
    "fair_dice": "Fair dice",
    "rules": "Right by the rules",
    "chain": "Unbroken chain",
    "game": "One game",
    "history": "Same history",
    "required": "As required",
}


def _saying(entry: OwnersWord) -> tuple[str, tuple[str, ...]]:
    return entry.text, entry.changes


def _entered_together(entries: Iterable[OwnersWord]) -> Iterator[OwnersWord]:
    """With one entry for all the characters that a record entered, since that may be a whole village."""
    for (_, kind), group in groupby(entries, lambda entry: (entry.index, entry.kind)):
        first, *rest = sorted(group, key=_saying)
        if kind == "entered":
            yield replace(first, text=", ".join([first.text, *(each.subject for each in rest)]))
        else:
            yield from (first, *rest)


def in_name(actor: str | None) -> str:
    return f"in the name of {quoted(actor) if actor else 'the owner'}"


def record_name(position: int, index: int | None) -> str:
    return f"Record {position} of the input" if index is None else f"Record {index} of the trail"


def _indexes(indexes: tuple[int, ...]) -> str:
    """Such as "indexes 1, 2, 5 to 9"."""
    parts = []
    for _, group in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0]):
        run = [str(index) for _, index in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{'indexes' if len(indexes) > 1 else 'index'} {', '.join(parts)}"


def _printable(line: str) -> str:
    """With nothing from a record that a terminal would obey."""
    return line if line.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
