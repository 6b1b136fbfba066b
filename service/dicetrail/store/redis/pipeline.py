"""One connection to Redis. All the commands that are waiting go out together, and share one fsync."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from hiredis import pack_command
from msgspec import Struct
from redis.connection import AbstractConnection
from redis.exceptions import AskError, RedisError, ResponseError, TryAgainError

from dicetrail.store.redis.batcher import Batcher, Pending

Argument = str | bytes | int
Words = tuple[Argument, ...]
# Sends the words of one command, and returns its reply.
Ask = Callable[..., Any]
GUARD_EVERY_SECONDS = 1.0


class Command(Struct):
    words: Words
    # Whether it is a write that must be confirmed, and whether it follows an ASK redirection.
    confirm: bool = False
    asking: bool = False


class Unconfirmed(RedisError):
    """The master took a write, but a failover could still lose it."""


class Confirmation:
    """What must hold, beyond the master's own reply, before a write counts. Here, nothing."""

    # Whether confirming may block the connection until replicas answer.
    waits = False

    def commands(self) -> list[Words]:
        """What to send after a batch that has writes in it."""
        return []

    def check(self, replies: list[Any]) -> None:
        """Raise `Unconfirmed` unless the replies to those commands confirm the writes."""


class Pipeline:
    """`guard` runs first on each new connection, and every second. It refuses the server by raising."""

    def __init__(
        self,
        connection: AbstractConnection,
        confirmation: Confirmation | None = None,
        guard: Callable[[Ask], None] | None = None,
    ) -> None:
        self._connection = connection
        self._confirmation = confirmation or Confirmation()
        self._guard, self._next_guard = guard, 0.0
        self._stale = False
        self.submit = Batcher(self._serve).submit

    def reconnect(self) -> None:
        """Send the next batch on a new connection."""
        self._stale = True

    def _serve(self, batch: list[Pending[Command]]) -> None:
        if self._stale:
            self._stale = False
            self._disconnect()
        if self._guard and monotonic() > self._next_guard:
            self._guard(self._ask)
            self._next_guard = monotonic() + GUARD_EVERY_SECONDS
        commands: list[Words] = []
        for command, _ in batch:
            commands += [("ASKING",), command.words] if command.asking else [command.words]
        checks = self._confirmation.commands() if any(command.confirm for command, _ in batch) else []
        replies = self._exchange(commands + checks)
        unconfirmed = self._confirm(replies[len(commands) :]) if checks else None
        answers = iter(replies)
        for command, reply in batch:
            if command.asking:
                next(answers)
            answer = next(answers)
            if isinstance(answer, Exception):
                reply.set_exception(answer)
            elif unconfirmed and command.confirm:
                reply.set_exception(unconfirmed)
            else:
                reply.set(answer)

    def _confirm(self, replies: list[Any]) -> Unconfirmed | None:
        for reply in replies:
            if isinstance(reply, Exception):
                return Unconfirmed(f"A write could not be confirmed: {reply}")
        try:
            self._confirmation.check(replies)
        except Unconfirmed as unconfirmed:
            return unconfirmed
        return None

    def _ask(self, *words: Argument) -> Any:
        (reply,) = self._exchange([words])
        if isinstance(reply, AskError):
            # It must not send the waiting commands to another node.
            raise TryAgainError(str(reply))
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _disconnect(self) -> None:
        self._next_guard = 0.0
        self._connection.disconnect()

    def _exchange(self, commands: list[Words]) -> list[Any]:
        try:
            # As one piece: redis-py's own packing makes a system call of every 6 KB.
            packed = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
            self._connection.send_packed_command([packed], check_health=False)
            return [self._read() for _ in commands]
        except BaseException:
            self._disconnect()
            raise

    def _read(self) -> Any:
        try:
            return self._connection.read_response()
        except ResponseError as error:
            return error
