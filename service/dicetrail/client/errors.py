"""What the client raises."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NewType, TypeVar

T = TypeVar("T")
# A request, a record or another reply, as /openapi.json describes them.
Fields = dict[str, Any]
# Marks an operation's name for a type checker, as one that this package does not know or that is a variable.
Untyped = NewType("Untyped", str)


class Problem(Exception):
    """A refusal, or a service that cannot be reached (code `unreachable`). The others are kinds of it."""

    def __init__(
        self,
        code: str,
        detail: str = "",
        *,
        status: int = 0,
        errors: Sequence[Fields] = (),
        record: Fields | None = None,
        retry_after: float | None = None,
        index: int | None = None,
        advice: str | None = None,
        **_: object,
    ) -> None:
        super().__init__(" ".join(fault["detail"] for fault in errors) or detail)
        self.code = code
        # Which fields or calls would help. It is for a program's author, so only a traceback shows it.
        self.advice = advice
        if advice:
            self.add_note(advice)
        # The HTTP status, or 0 if there was none.
        self.status = status
        self.errors = errors
        # The record of a failure that came of the dice.
        self.record = record
        self.retry_after = retry_after
        # For a stale commitment, the record that is said to have used it up.
        self.index = index

    @property
    def passing(self) -> bool:
        """Whether the same request may well succeed later."""
        return self.code == "unreachable" or self.status == 429 or self.status >= 500


class OutcomeUnknown(Problem):
    """A call that may or may not have been recorded."""

    # Sends the very same call again, within 24 hours, to be recorded at most once. Await an AsyncClient's.
    resume: Callable[[], Any]

    def __init__(self, cause: Problem) -> None:
        detail = f"Outcome unknown: the call may have been recorded. {cause}"
        super().__init__("outcome_unknown", detail, retry_after=cause.retry_after)
        self.cause = cause


class Unproved(Problem):
    """A reply that failed a check. Do not use it; `record` is what the server sent, as evidence."""

    def __init__(self, code: str, detail: str, record: Fields | None = None) -> None:
        super().__init__(code, f"The service's reply cannot be trusted. {detail}", record=record)


@contextmanager
def checking_answer() -> Iterator[None]:
    """If the service goes away while an answer is being checked, what came of the call is still unknown."""
    try:
        yield
    except Problem as problem:
        if problem.passing:
            raise OutcomeUnknown(problem) from problem
        raise


async def resumable(attempt: Callable[[bool], Awaitable[T]], in_doubt: bool = False) -> T:
    """Run `attempt(in_doubt)`, and let an `OutcomeUnknown` run it again."""
    try:
        return await attempt(in_doubt)
    except OutcomeUnknown as unknown:
        unknown.resume = partial(resumable, attempt, True)
        raise
