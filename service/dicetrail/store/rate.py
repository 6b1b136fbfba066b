"""The rate limit: allowances of work, shared between instances. docs/sharing.md explains them."""

from math import ceil

import gevent

from dicetrail.core.errors import Refusal
from dicetrail.store.layout import rate_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.retry import StorageFull
from dicetrail.store.redis.scripts import Script

# What every request pays as it is admitted, and the stored bytes that this covers.
REQUEST_WORK, REQUEST_BYTES = 500, 2000
_BURST_MS = 20_000
_SPEND = Script("spend")


class RateLimited(Refusal):
    retry_after = 1


class Allowance:
    """What one `member` of a `group` may use, inside the group's allowance and that of its `origin`."""

    def __init__(self, redis: Client, units_a_second: int, origin: str, group: str, member: str) -> None:
        self._redis = redis
        self._rate = units_a_second
        outer = f"{{{origin}}}"
        self._keys = [rate_key(name) for name in (f"{outer}:{group}:{member}", f"{outer}:{group}", outer)]

    def admit(self, units: int = REQUEST_WORK) -> None:
        """Charge for an ordinary request, or refuse if the allowance is used up."""
        if wait_ms := self._spend(units, _BURST_MS, refusable=True):
            seconds = ceil(wait_ms / 1000)
            refusal = RateLimited("rate_limited", f"Too much work lately. Try again in {seconds} s.")
            refusal.retry_after = seconds
            raise refusal

    def charge(self, units: int) -> None:
        """Charge for work that turned out to be more than that."""
        self._spend(units, _BURST_MS, refusable=False)

    def pace(self, units: int) -> None:
        """Charge for part of a stream, and wait so that half of the burst is left for other calls."""
        if wait_ms := self._spend(units, _BURST_MS // 2, refusable=False):
            gevent.sleep(min(wait_ms, _BURST_MS) / 1000)

    def _spend(self, units: int, limit_ms: int, *, refusable: bool) -> int:
        arguments = (f"{units * 1000 / self._rate:.3f}", limit_ms, int(refusable), _BURST_MS)
        try:
            wait_ms: int = self._redis.run(_SPEND, self._keys, arguments, confirm=False)
        except StorageFull:
            # On a full disk nothing can be charged, and reads must go on.
            return 0
        return wait_ms
