"""What the verifier reports."""

from typing import Annotated, Literal

from msgspec import Struct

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
        Literal["committed", "joint", "plain"] | None,
        About(
            "Fail unless dice were rolled, and all from such a seed; a joint one counts as committed. "
            "plain: fail if anything is not plain play."
        ),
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


OwnersWordKind = Literal[
    # The owner's edits.
    "entered",
    "edited",
    "removed",
    "screened",
    "returned",
    "unseen",
    "house_rules",
    "encounter",
    "shuffled",
    "undo",
    "edit",
    # Rolls, by the first of these that holds.
    "failed",
    "chosen_dice",
    "secret",
    "routine",
    "acted_for",
    "call",
    # An answer to what the owner approved, and the owner's ending of an ask.
    "approved",
    "withdrawn",
    "lapsed",
    # Records that would otherwise be plain.
    "second_token",
    "unexplained",
]


class OwnersWord(Struct, frozen=True):
    """Something on a trail that is not plain play."""

    index: Annotated[Index, About("The record's place on the trail.")]
    kind: Annotated[OwnersWordKind, About("What was done.")]
    subject: Annotated[str, About("The character, the player, the deed or the index undone; or empty.")]
    text: Annotated[str, About("The same in words.")]
    changes: Annotated[tuple[str, ...], About("What was set, and what changed, as far as is shown.")]
    actor: Annotated[str | None, About("The player who did it; null for the trail's owner.")] = None
    secret: Annotated[bool, About("Whether it was done in secret or behind the screen.")] = False


HabitKind = Literal[
    "foes_dice",
    "claimed_plain",
    "unmarked",
    "repeated",
    "repeated_ask",
    "difficulty",
    "modifier",
    "declined",
    "lapsed",
    "left_waiting",
    "refused",
    "refused_answer",
    "generated",
    "dropped",
    "unfinished",
]


class Habit(Struct, frozen=True):
    """Something that no single record shows."""

    kind: Annotated[HabitKind, About("What is counted.")]
    actor: Annotated[str | None, About("Whose habit it is; null for the trail's owner.")]
    count: Annotated[Large, About("How often.")]
    text: Annotated[str, About("The same in words.")]


class ActorFairness(Struct, frozen=True):
    """How the server's dice fell for one actor."""

    actor: Annotated[str | None, About("The actor; null for the trail's owner.")]
    fairness: Annotated[Fairness, About("Its p-values are multiplied by the number of actors too.")]
    text: Annotated[str, About("Their luck in words: the means of their commonest dice.")]


class Report(Struct, frozen=True):
    """What a record, or a run of records, proves."""

    valid: Annotated[bool, About("True only if every layer passed. Read `verdict` for what that shows.")]
    status: Annotated[Status, About("failed if any layer failed; else unchecked if any is.")]
    summary: Annotated[str, About("The outcome in brief, followed by `play` unless it failed.")]
    play: Annotated[str | None, About("For a run of a trail, how often the game master stepped in.")]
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
    owners_word: Annotated[tuple[OwnersWord, ...], About("Everything on a trail that is not plain play.")]
    habits: Annotated[tuple[Habit, ...], About("What each actor did again and again.")]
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


def in_name(actor: str | None) -> str:
    return f"in the name of {quoted(actor) if actor else 'the owner'}"


def record_name(position: int, index: int | None) -> str:
    return f"Record {position} of the input" if index is None else f"Record {index} of the trail"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
