"""A client of one service, under one token, for asyncio. The blocking client runs the same code."""

import json
import logging
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from contextlib import aclosing
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack, cast
from urllib.parse import quote

import httpx

from dicetrail.client.asks import AnyAsk, Asks, answers_in
from dicetrail.client.call import PARTY, TACTICS
from dicetrail.client.connection import Connection
from dicetrail.client.errors import Fields, OutcomeUnknown, Problem
from dicetrail.client.feed import follow
from dicetrail.client.reader import Reader
from dicetrail.client.sender import Sender
from dicetrail.client.transport import Blocking, Suspending
from dicetrail.records.keys import KEYS_EXPECTED, key_ring
from dicetrail.records.outcome import fresh_seed
from dicetrail.records.record import RESUME

if TYPE_CHECKING:
    from dicetrail.client import types

T = TypeVar("T")
_log = logging.getLogger("dicetrail.client")
Request = Mapping[str, Any] | None


def redraw_in_words(record: Fields) -> str:
    what = "a resume" if record.get("operation") == RESUME else "a roll that this client did not send"
    return f"Record {record['proof']['index']}, {what}, used up its commitment, so a roll got new dice."


def _warn_of_redraw(record: Fields) -> None:
    _log.warning(redraw_in_words(record))


def _warn_of_loss(index: int) -> None:
    _log.warning("The trail has lost its records from %d on.", index)


def _path_of(name: str) -> str:
    return "/v1/" + quote(name, safe="").replace(".", "/")


def _as_sent(request: Request, fields: Fields) -> Fields:
    """A copy as it will be sent, which its caller cannot change between tries."""
    sent: Fields = json.loads(json.dumps({**(request or {}), **fields}, allow_nan=False))
    return sent


class AsyncClient:
    """Makes joint rolls, checks each reply, and retries without rolling twice. Tasks may share one.

    `token` is a trail's token or an API key. `keys` are the public keys that you trust, in hex; unset, they
    are fetched once, and are only the server's word. One try ends after `timeout` seconds of silence, and no
    request is tried again after `deadline` seconds. `on_retry(problem, seconds)` is called before each wait.

    `on_redraw(record)` is called when a roll needs new dice, with the record that used up its commitment: a
    resume, or a roll made with this token elsewhere. If you made no such roll, the operator did.
    A callback may be a coroutine function.

    A request is a mapping, keyword arguments or both. Options such as `actor` go in it.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        keys: Iterable[str] | str | None = None,
        joint: bool = True,
        timeout: float = 20,
        deadline: float = 30,
        on_retry: Callable[[Problem, float], object] | None = None,
        on_redraw: Callable[[Fields], object] = _warn_of_redraw,
        http: httpx.AsyncClient | httpx.Client | None = None,
    ) -> None:
        given = [keys] if isinstance(keys, str) else list(keys or ())
        if keys is not None and not given:
            raise ValueError(KEYS_EXPECTED)
        self._ring = key_ring(given)
        self.url = url.strip().rstrip("/")
        # Whether the keys were given, or are the server's word.
        self.key_source = "given" if given else "server"
        self._joint, self._on_redraw = joint, on_redraw
        transport = (
            Blocking(http) if isinstance(http, httpx.Client) else Suspending(http or httpx.AsyncClient())
        )
        self._connection = Connection(transport, self.url, None, timeout, deadline, on_retry)
        self._use(token)

    def _use(self, token: str | None) -> None:
        self._connection = replace(self._connection, token=token and token.strip())
        self._reader = Reader(self._connection, self._ring)
        self._sender = Sender(self._reader, self._joint, self._on_redraw)
        self._asks = Asks(self._reader, self._sender)
        # The id of the token's trail; None for an API key or no token.
        self.trail = self._reader.trail

    def with_token(self, token: str | None) -> Self:
        """A client with the same settings, keys and connections, under another token."""
        client = copy(self)
        client._use(token)
        return client

    async def close(self) -> None:
        await self._connection.transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def keys(self) -> list[str]:
        """The public keys under which replies are checked."""
        return await self._reader.keys()

    async def _call(
        self, operation: str, request: Request = None, /, *, idempotency_key: str | None = None, **fields: Any
    ) -> Any:
        """Run an operation, such as `1x.act`, and return its checked record."""
        name, body = operation.replace("/", "."), _as_sent(request, fields)
        return await self._sender.perform(name, _path_of(operation), body, idempotency_key)

    call = cast("types.AsyncCalls", _call)

    async def roll(
        self,
        expression: str,
        options: "types.DiceRollCall | None" = None,
        /,
        *,
        idempotency_key: str | None = None,
        **fields: "Unpack[types.DiceRollCall]",
    ) -> "types.Answer[types.DiceRoll]":
        """Short for a call of `dice.roll`."""
        request = {**(options or {}), **fields, "expression": expression}
        record: types.Answer[types.DiceRoll] = await self._call(
            "dice.roll", request, idempotency_key=idempotency_key
        )
        return record

    async def party(
        self,
        operation: str,
        request: Request = None,
        /,
        *,
        idempotency_key: str | None = None,
        **options: Any,
    ) -> Fields:
        """Run an operation for each of a campaign's player characters. For the owner."""
        body = _as_sent({"operation": operation, "request": dict(request or {})}, options)
        return await self._sender.perform(PARTY, self._reader.path(PARTY), body, idempotency_key)

    async def tactics(
        self, options: Request = None, /, *, idempotency_key: str | None = None, **fields: Any
    ) -> Fields:
        """Play the game master's side up to a player's turn. For the owner."""
        body = _as_sent(options, fields)
        return await self._sender.perform(TACTICS, self._reader.path(TACTICS), body, idempotency_key)

    async def _query(self, name: str, request: Request = None, /, **fields: Any) -> Any:
        """Ask a query, such as `dice.odds`, and return its result, which is neither recorded nor signed."""
        try:
            # The key keeps an operation that is asked as a query from being recorded twice.
            reply = await self._connection.send(
                "POST", _path_of(name), _as_sent(request, fields), fresh_seed()
            )
        except OutcomeUnknown as unknown:
            raise unknown.cause from None
        return (await self._reader.with_records_checked(reply)).get("result")

    query = cast("types.AsyncQueries", _query)

    async def _ask(
        self, operation: str, request: Request = None, /, *, idempotency_key: str | None = None, **terms: Any
    ) -> Any:
        """Ask the players in `of` to run a call once; or as a player, ask the owner for the right to."""
        sent = _as_sent({"operation": operation, "request": dict(request or {})}, terms)
        return await self._asks.make(sent, idempotency_key)

    ask = cast("types.AsyncAsks", _ask)

    async def asks(self) -> "list[types.WaitingAsk]":
        """The asks that wait."""
        return cast("list[types.WaitingAsk]", await self._asks.waiting())

    async def answer(self, ask: AnyAsk, chosen: Request = None, /, **fields: Any) -> "types.Record":
        """Roll what was asked, with your values for its `open` fields. It is always a joint roll."""
        return cast("types.Record", await self._asks.answer(ask, _as_sent(chosen, fields)))

    async def answer_at_once(self, record: Mapping[str, Any], *, foes: bool = False) -> "types.Record | None":
        """Give this each new record of the feed. It returns its answer to any ask that needs no tap.

        Those are the approval of an ask that this client made, and with `foes`, for a user who has agreed,
        a throw of the foes' dice. After a refusal or a resume it throws none until `answer` has thrown once.
        """
        return cast("types.Record | None", await self._asks.answer_at_once(dict(record), foes))

    async def answers(self, ask: "types.Ask[T]") -> "AsyncGenerator[types.Answer[T], None]":
        """Each answer that this token can read, from the feed, until the ask waits for nobody."""
        async with aclosing(self.follow(ask["proof"]["index"] + 1)) as feed:
            async for record in answers_in(feed, dict(ask)):
                yield cast("types.Answer[T]", record)

    async def decline(self, ask: AnyAsk) -> Fields:
        """Decline an ask, or withdraw your own."""
        return await self._asks.decline(ask)

    async def approve(self, ask: AnyAsk) -> "types.Ask[Any]":
        """Ask a player's ask back of that player. For the owner."""
        return cast("types.Ask[Any]", await self._asks.approve(ask))

    async def get(self, path: str = "", request: Request = None, /, **fields: Any) -> Fields:
        """Any JSON endpoint: `/v1/systems`, or without the first slash this trail's, such as `game`."""
        return await self._reader.with_records_checked(
            await self._reader.get(path, **_as_sent(request, fields))
        )

    async def post(
        self, path: str, request: Request = None, /, *, idempotency_key: str | None = None, **fields: Any
    ) -> Fields:
        return await self._sender.change("POST", path, _as_sent(request, fields), idempotency_key)

    async def delete(
        self, path: str = "", request: Request = None, /, *, idempotency_key: str | None = None, **fields: Any
    ) -> Fields:
        return await self._sender.change("DELETE", path, _as_sent(request, fields), idempotency_key)

    async def record(self, record_id: str) -> Fields:
        """One checked record."""
        return await self._reader.record(record_id)

    def records(self, cursor: int = 0) -> AsyncGenerator[Fields, None]:
        """The trail's records so far from the index `cursor`, each checked and linked to the one before."""
        return self._reader.records(cursor)

    def follow(
        self,
        cursor: int | None = None,
        *,
        on_live: Callable[[bool], object] | None = None,
        on_history_changed: Callable[[int], object] = _warn_of_loss,
    ) -> AsyncGenerator[Fields, None]:
        """The same as they are made, by default from the next, until the trail closes. It reconnects itself.

        `on_live` is told when the connection comes up or goes down. `on_history_changed` is told that the
        trail has lost its records from an index on; the feed goes on from there.
        """
        return follow(self._reader, cursor, on_live, on_history_changed)

    async def export(self) -> str:
        """The whole trail as JSON Lines, for a verifier. It is not checked here."""
        return str(await self._connection.send("GET", self._reader.path("export"), {}, read=bytes.decode))

    def link(self, record: Mapping[str, Any]) -> str | None:
        """The address of the page that shows and checks a record; None if it is hidden and has no id."""
        return f"{self.url}/r/{quote(record['id'], safe='')}" if "id" in record else None
