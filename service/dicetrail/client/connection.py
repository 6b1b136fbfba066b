"""HTTP, with time-outs and retries."""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from time import monotonic, sleep, time
from typing import Any

import httpx

from dicetrail.client.errors import Fields, OutcomeUnknown, Problem

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 5
# A 500 is a fault in the service, which waiting seldom cures.
_TRIES_AFTER_A_FAULT = 3
# What the service's own endpoints send besides JSON.
_OTHER_TYPES = ("application/jsonl", "text/csv", "text/event-stream")


def backoff(failures: int, problem: Problem | None) -> float:
    """Seconds to wait after so many failures in a row."""
    asked = (problem and problem.retry_after) or 0
    return asked + min(_LONGEST_WAIT, _FIRST_WAIT * 2.0 ** min(failures, 10)) * random.uniform(0.5, 1)


def parsed(text: bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise Problem("unreachable", "The reply is not JSON, so it is not the service's.") from None


def _problem_of(response: httpx.Response) -> Problem:
    status, headers = response.status_code, response.headers
    members: Fields = {"code": "http_error", "detail": f"The service answered {status}."}
    ours = headers.get("Content-Type", "").startswith("application/problem+json")
    members |= parsed(response.read()) if ours else {}
    members["status"] = status
    problem = Problem(**members)
    # It is a number of seconds or a date.
    after = headers.get("Retry-After", "")
    with suppress(ValueError):
        seconds = int(after) if after.isdigit() else parsedate_to_datetime(after).timestamp() - time()
        problem.retry_after = max(0, seconds)
    return problem


@dataclass(frozen=True)
class Connection:
    http: httpx.Client
    url: str
    token: str | None
    timeout: float
    deadline: float
    on_retry: Callable[[Problem, float], object] | None

    def __post_init__(self) -> None:
        if not self.url.lower().startswith(("http://", "https://")):
            raise ValueError("The url starts with http:// or https://.")
        if self.token and not (self.token.isascii() and self.token.isprintable()):
            raise ValueError("A token or API key is one line of ASCII.")

    @contextmanager
    def stream(
        self, method: str, path: str, fields: Fields, key: str | None = None, timeout: float | None = None
    ) -> Iterator[httpx.Response]:
        """One try. The response has succeeded, and its body is still to be read."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        given = {name: value for name, value in fields.items() if value is not None}
        sent: Fields = {"json": fields} if method == "POST" else {"params": given or None}
        try:
            with self.http.stream(
                method, self.url + path, headers=headers, timeout=timeout or self.timeout, **sent
            ) as response:
                if not response.is_success:
                    raise _problem_of(response)
                yield response
        except httpx.RequestError as error:
            why = (
                "did not answer in time" if isinstance(error, httpx.TimeoutException) else "cannot be reached"
            )
            raise Problem("unreachable", f"The service at {self.url} {why}.") from error

    def send(
        self,
        method: str,
        path: str,
        fields: Fields,
        key: str | None = None,
        *,
        in_doubt: bool = False,
        read: Callable[[bytes], Any] = parsed,
    ) -> Any:
        """The reply, after as many tries as the deadline allows.

        A request with a `key` changes something, so it ends in `OutcomeUnknown` if a try may have got through
        unanswered.
        """
        end, failures = monotonic() + self.deadline, 0
        while True:
            try:
                with self.stream(method, path, fields, key) as response:
                    if read is parsed and response.headers.get("Content-Type", "").startswith(_OTHER_TYPES):
                        detail = "This endpoint sends no JSON. Use `export` or `follow`, or download it."
                        raise Problem("not_json", detail)
                    return read(response.read())
            except Problem as problem:
                failures += 1
                in_doubt |= problem.passing and problem.status != 429
                wait = backoff(failures, problem)
                hopeless = problem.status == 500 and failures >= _TRIES_AFTER_A_FAULT
                if not problem.passing or hopeless or monotonic() + wait >= end:
                    # A token that has since been revoked cannot ask what became of its call.
                    if key and in_doubt and (problem.passing or problem.status == 401):
                        raise OutcomeUnknown(problem) from problem
                    raise
                if self.on_retry:
                    self.on_retry(problem, wait)
                sleep(wait)
