"""When a command that failed is sent again, and what the caller is told when it is not."""

import logging
from collections.abc import Callable
from time import monotonic
from typing import Any

import gevent
from redis.exceptions import AskError, NoScriptError, RedisError, ResponseError

from dicetrail.core.errors import Refusal
from dicetrail.store.redis.topology import Address, parse_address

# No attempt is started after this long, so that a caller hears of an outage within a few seconds.
RETRY_SECONDS = 1.0
# The `maxmemory` of the private Redis while its disk is nearly full.
NO_MEMORY = "1"
_LOG_EVERY_SECONDS = 1.0
_log = logging.getLogger(__name__)


class StorageFull(Refusal):
    """Redis has no memory or no disk left. It can still be read."""

    def __init__(self) -> None:
        detail = "The store is full, so nothing new can be recorded. Stored records can still be read."
        super().__init__("storage_full", detail)


class Retry:
    """`recover` is given each error that will be retried, so that the next attempt can go elsewhere."""

    def __init__(self, recover: Callable[[RedisError], None], *, private: bool) -> None:
        self._recover = recover
        self._private = private
        # OOM is a full memory and MISCONF a failed write to disk. The private Redis is made to answer OOM
        # and then NOREPLICAS as its disk fills; from any other, that means what it says.
        self._full_codes = {"OOM", "MISCONF", "NOREPLICAS"} if private else {"OOM", "MISCONF"}
        self._next_log: dict[str, float] = {}

    def call(self, attempt: Callable[[Address], Any]) -> Any:
        """`attempt` is given the node to which a cluster redirected the last one with ASK, if any."""
        started, failures, redirect = monotonic(), 0, None
        while True:
            try:
                return attempt(redirect)
            except NoScriptError:
                raise
            except RedisError as error:
                failures += 1
                # Always try twice: one timeout may only mean that this worker was busy.
                if self._is_full(error) or (failures > 1 and monotonic() - started > RETRY_SECONDS):
                    raise self.refusal(error) from None
                redirect = parse_address(str(error).split()[1]) if type(error) is AskError else None
                if not redirect:
                    self._recover(error)
                    gevent.sleep(0.02 * (failures - 1))

    def refusal(self, error: RedisError) -> Refusal:
        """Log the cause, and return what the caller is told."""
        full = self._is_full(error)
        state = "full" if full else "unavailable"
        if monotonic() > self._next_log.get(state, 0):
            self._next_log[state] = monotonic() + _LOG_EVERY_SECONDS
            cause = "its disk or its memory has no room." if full and self._private else error
            _log.error("Redis is %s: %s", state, cause)
        if full:
            return StorageFull()
        detail = (
            "The store cannot be reached. Try again; with an Idempotency-Key, a call is recorded only once."
        )
        return Refusal("storage_unavailable", detail)

    def _is_full(self, error: RedisError) -> bool:
        return isinstance(error, ResponseError) and error.status_code in self._full_codes
