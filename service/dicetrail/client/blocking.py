"""The client that blocks."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable, Mapping
from copy import copy
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypedDict, TypeVar, Unpack, cast

import httpx

from dicetrail.client.client import AsyncClient
from dicetrail.client.errors import Fields, Problem
from dicetrail.client.transport import finished

if TYPE_CHECKING:
    from dicetrail.client import types

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[AsyncClient, P], Awaitable[T]],
) -> Callable[Concatenate["Client", P], T]:
    @wraps(method)
    def blocking(self: "Client", /, *arguments: P.args, **named: P.kwargs) -> T:
        return finished(method(self._inner, *arguments, **named))

    return blocking


def _each(items: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    try:
        while True:
            yield finished(anext(items))
    except StopAsyncIteration:
        return
    finally:
        finished(items.aclose())


def _iterating(
    method: Callable[Concatenate[AsyncClient, P], AsyncGenerator[T, None]],
) -> Callable[Concatenate["Client", P], Generator[T, None, None]]:
    @wraps(method)
    def iterating(self: "Client", /, *arguments: P.args, **named: P.kwargs) -> Generator[T, None, None]:
        return _each(method(self._inner, *arguments, **named))

    return iterating


class Settings(TypedDict, total=False):
    keys: Iterable[str] | str | None
    joint: bool
    timeout: float
    deadline: float
    on_retry: Callable[[Problem, float], object] | None
    on_redraw: Callable[[Fields], object]


class Client:
    """The same as `AsyncClient`, with nothing to await. Threads may share one."""

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        http: httpx.Client | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self._inner = AsyncClient(url, token, http=http or httpx.Client(), **settings)
        self.url, self.key_source = self._inner.url, self._inner.key_source

    @property
    def trail(self) -> str | None:
        """The id of the token's trail; None for an API key or no token."""
        return self._inner.trail

    def with_token(self, token: str | None) -> Self:
        """A client with the same settings, keys and connections, under another token."""
        client = copy(self)
        client._inner = self._inner.with_token(token)
        return client

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def link(self, record: Mapping[str, Any]) -> str | None:
        """The address of the page that shows and checks a record; None if it is hidden and has no id."""
        return self._inner.link(record)

    close = _blocking(AsyncClient.close)
    keys = _blocking(AsyncClient.keys)
    call = cast("types.Calls", _blocking(AsyncClient._call))
    roll = _blocking(AsyncClient.roll)
    party = _blocking(AsyncClient.party)
    tactics = _blocking(AsyncClient.tactics)
    query = cast("types.Queries", _blocking(AsyncClient._query))
    ask = cast("types.Asks", _blocking(AsyncClient._ask))
    asks = _blocking(AsyncClient.asks)
    answer = _blocking(AsyncClient.answer)
    answer_at_once = _blocking(AsyncClient.answer_at_once)
    answers = _iterating(AsyncClient.answers)
    decline = _blocking(AsyncClient.decline)
    approve = _blocking(AsyncClient.approve)
    get = _blocking(AsyncClient.get)
    post = _blocking(AsyncClient.post)
    delete = _blocking(AsyncClient.delete)
    record = _blocking(AsyncClient.record)
    export = _blocking(AsyncClient.export)
    records = _iterating(AsyncClient.records)
    follow = _iterating(AsyncClient.follow)
