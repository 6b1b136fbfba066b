"""HTTP, with time-outs and retries."""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from time import monotonic, time
from typing import Any

import httpx

from dicetrail.client.errors import Fields, OutcomeUnknown, Problem
from dicetrail.client.transport import Blocking, Suspending, tell

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 5
# gunicorn takes a request line of 4,094 bytes.
_LONGEST_URL = 4000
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


def _problem_of(response: httpx.Response, body: bytes) -> Problem:
    status, headers = response.status_code, response.headers
    members: Fields = {"code": "http_error", "detail": f"The service answered {status}."}
    ours = headers.get("Content-Type", "").startswith("application/problem+json")
    members |= parsed(body) if ours else {}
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
    transport: Blocking | Suspending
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
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except httpx.RequestError as error:
            why = (
                "did not answer in time" if isinstance(error, httpx.TimeoutException) else "cannot be reached"
            )
            raise Problem("unreachable", f"The service at {self.url} {why}.") from error

    def reading(self, response: httpx.Response) -> AsyncExitStack:
        """Hangs up at its end. It is no generator, which a loop that stops would close ahead of the feed."""
        stack = AsyncExitStack()
        stack.enter_context(self._reaching())
        stack.push_async_callback(self.transport.hang_up, response)
        return stack

    async def open(
        self, method: str, path: str, fields: Fields, key: str | None = None, timeout: float | None = None
    ) -> httpx.Response:
        """One try. The response has succeeded, and its body is still to be read."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        given = {name: value for name, value in fields.items() if value is not None}
        sent: Fields = {"json": fields} if method == "POST" else {"params": given or None}
        if method != "POST" and len(path) + len(str(httpx.QueryParams(given))) > _LONGEST_URL:
            longest = max(given, key=lambda name: len(str(given[name])), default="path")
            raise Problem("too_large", f"The {longest} is too long to be sent.", status=413)
        request = self.transport.http.build_request(
            method, self.url + path, headers=headers, timeout=timeout or self.timeout, **sent
        )
        with self._reaching():
            response = await self.transport.send(request)
        if not response.is_success:
            async with self.reading(response):
                raise _problem_of(response, await self.transport.read(response))
        return response

    async def send(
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
                response = await self.open(method, path, fields, key)
                async with self.reading(response):
                    if read is parsed and response.headers.get("Content-Type", "").startswith(_OTHER_TYPES):
                        detail = "This endpoint sends no JSON. Use `export` or `follow`, or download it."
                        raise Problem("not_json", detail)
                    return read(await self.transport.read(response))
            except Problem as problem:
                failures += 1
                in_doubt |= problem.passing and problem.status != 429
                wait = backoff(failures, problem)
                hopeless = problem.status == 500 and failures >= _TRIES_AFTER_A_FAULT
                if not problem.passing or hopeless or monotonic() + wait >= end:
                    # A token that has since been revoked cannot ask what became of its call.
                    shut_out = problem.status == 401 or problem.code == "key_revoked"
                    if key and in_doubt and (problem.passing or shut_out):
                        raise OutcomeUnknown(problem) from problem
                    raise
                await tell(self.on_retry, problem, wait)
                await self.transport.sleep(wait)
