"""Refusals as RFC 9457 problems. GraphQL carries the same members in `extensions`."""

import logging
from typing import Annotated, Self

from flask import Response
from msgspec import Raw, Struct

from dicetrail.core.advice import advice_of, in_words
from dicetrail.core.errors import Fault, Question, Refusal
from dicetrail.core.fields import About
from dicetrail.records.hashing import canonical
from dicetrail.records.record import Record
from dicetrail.store.rate import RateLimited
from dicetrail.trails.rollers import StaleCommitment

PROBLEM_TYPE = "application/problem+json"
# Any other code means that the request was understood but is not acceptable: 422.
STATUSES = {
    400: ("malformed_json", "repeated_key", "too_deep", "bad_request", "invalid_query"),
    401: ("unauthorized", "invalid_token"),
    403: ("forbidden", "foreign_host", "foreign_origin", "key_revoked"),
    404: ("not_found", "record_not_found", "trail_not_found", "token_not_found", "ask_not_found"),
    405: ("method_not_allowed",),
    409: (
        "head_moved",
        "history_changed",
        "revision_changed",
        "trail_closed",
        "not_hidden",
        "already_amended",
        "too_many_tokens",
        "commitment_spent",
        "commitment_burned",
        "unknown_commitment",
        "game_moved",
        "ask_closed",
        "wrong_ask",
        "too_many_asks",
        "name_taken",
        "no_encounter",
        "encounter_running",
        "in_encounter",
        "nothing_to_undo",
        "too_many_characters",
        "too_many_tables",
    ),
    413: ("too_large",),
    429: ("rate_limited", "too_many_listeners"),
    500: ("internal_error", "archive_damaged"),
    503: ("storage_unavailable", "storage_full", "needs_recovery", "trail_busy", "busy"),
}
_STATUS_OF = {code: status for status, codes in STATUSES.items() for code in codes}


class RecordedFailure(Refusal):
    """A failure that came of the dice, with the record that keeps it."""

    record = b""


class Problem(Struct, frozen=True, omit_defaults=True):
    """Why a request was refused."""

    type: Annotated[str, About("A URI for this kind of problem.")]
    title: Annotated[str, About("The kind of problem, in words.")]
    status: Annotated[int, About("The HTTP status.")]
    code: Annotated[str, About("A stable name for this kind of problem.")]
    detail: Annotated[str, About("What is wrong, in words for a person.")]
    errors: Annotated[
        tuple[Fault | Question, ...], About("Each thing that is wrong, with a pointer to its field.")
    ]
    advice: Annotated[str | None, About("Which fields or calls would help, of those that you may send.")] = (
        None
    )
    record: Annotated[Record | None, About("If dice had been drawn, the record of the failure.")] = None
    retry_after: Annotated[int | None, About("Seconds to wait before trying again.")] = None
    commitment: Annotated[str | None, About("If the one sent cannot be used, your current commitment.")] = (
        None
    )
    index: Annotated[int | None, About("With it, the record that spent or burned the one sent.")] = None

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        code, status = refusal.code, _STATUS_OF.get(refusal.code, 422)
        errors = in_words(refusal.faults)
        stale = refusal if isinstance(refusal, StaleCommitment) else None
        return cls(
            type=f"urn:dicetrail:problem:{code}",
            title=code.replace("_", " ").capitalize(),
            status=status,
            code=code,
            detail=str(Refusal.of(errors)),
            errors=errors,
            advice=advice_of(refusal.faults),
            commitment=stale.commitment if stale else None,
            index=stale.index if stale else None,
            record=Raw(refusal.record) if isinstance(refusal, RecordedFailure) else None,  # type: ignore[arg-type]
            retry_after=refusal.retry_after
            if isinstance(refusal, RateLimited)
            else 1
            if status in (429, 503)
            else None,
        )

    @property
    def headers(self) -> dict[str, str]:
        if self.retry_after:
            return {"Retry-After": str(self.retry_after)}
        return {"WWW-Authenticate": "Bearer"} if self.status == 401 else {}


def problem_response(refusal: Refusal) -> Response:
    problem = Problem.of(refusal)
    return Response(canonical(problem), problem.status, problem.headers, content_type=PROBLEM_TYPE)


def report_crash(error: BaseException, request_id: str) -> Refusal:
    """Log a fault of our own, and tell the caller only where to find it."""
    logging.getLogger(__name__).error("A request failed.", exc_info=error, extra={"request_id": request_id})
    return Refusal("internal_error", f"The service has a fault. Its log has more under request {request_id}.")
