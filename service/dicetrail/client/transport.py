"""The two ways to wait. All else in this package is written once, as coroutines over one of these.

`Blocking` never suspends, so `finished` can run a coroutine that uses it to its end with no event loop.
"""

import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, TypeVar

import httpx

from dicetrail.client.errors import OutcomeUnknown

T = TypeVar("T")
Turn = Callable[[], AbstractAsyncContextManager[Any]]


class Blocking:
    def __init__(self, http: httpx.Client) -> None:
        self.http = http

    async def send(self, request: httpx.Request) -> httpx.Response:
        return self.http.send(request, stream=True)

    async def chunks(self, response: httpx.Response) -> AsyncIterator[bytes]:
        for chunk in response.iter_bytes():
            yield chunk

    async def read(self, response: httpx.Response) -> bytes:
        return response.read()

    async def hang_up(self, response: httpx.Response) -> None:
        response.close()

    async def close(self) -> None:
        self.http.close()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def turns(self) -> Turn:
        lock = threading.Lock()

        @asynccontextmanager
        async def turn() -> AsyncIterator[None]:
            with lock:
                yield

        return turn


class Suspending:
    def __init__(self, http: httpx.AsyncClient) -> None:
        # Here, since it is slow to import and the blocking client has no use for it.
        import asyncio

        self.http, self.sleep, self._lock = http, asyncio.sleep, asyncio.Lock

    async def send(self, request: httpx.Request) -> httpx.Response:
        return await self.http.send(request, stream=True)

    def chunks(self, response: httpx.Response) -> AsyncIterator[bytes]:
        return response.aiter_bytes()

    async def read(self, response: httpx.Response) -> bytes:
        return await response.aread()

    async def hang_up(self, response: httpx.Response) -> None:
        await response.aclose()

    async def close(self) -> None:
        await self.http.aclose()

    def turns(self) -> Turn:
        lock = self._lock()
        return lambda: lock


def finished(work: Awaitable[T]) -> T:
    """The outcome of work that never suspends."""
    try:
        next(work.__await__())
    except StopIteration as done:
        outcome: T = done.value
        return outcome
    except OutcomeUnknown as unknown:
        resume = unknown.resume
        unknown.resume = lambda: finished(resume())
        raise
    raise TypeError("A blocking client cannot await a callback. Use AsyncClient.")


async def tell(callback: Callable[..., object] | None, *news: object) -> None:
    """Call a user's callback, which may be a coroutine function."""
    if callback and isinstance(outcome := callback(*news), Awaitable):
        await outcome
