"""Stand-alone records."""

from dicetrail.core.work import Budget
from dicetrail.records.call import Call
from dicetrail.records.keys import Signer
from dicetrail.records.record import is_standalone_id, no_such_record, standalone_id
from dicetrail.records.seal import standalone
from dicetrail.scheduler import keep_in_step
from dicetrail.store.archive.archive import Archive
from dicetrail.store.layout import IDEMPOTENCY_SECONDS, Idempotency, pack, record_key, unpack
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.retry import StorageFull
from dicetrail.store.redis.scripts import Script

_KEEP_ONCE = Script("keep_once")


class Records:
    def __init__(self, redis: Client, archive: Archive, signer: Signer, retention: int) -> None:
        self._redis = redis
        self._archive = archive
        self._signer = signer
        self._retention = retention

    def perform(self, call: Call, once: Idempotency | None, meter: Budget) -> tuple[bytes, bool]:
        """Run the call and store its record. Returns the record, and whether it may be of a failure."""
        keep_in_step(len(call.request_json))
        # A record lives beside its idempotency key, so that one script can write both.
        record_id = standalone_id(once.scope[:4] if once else None)
        record, failed = standalone(self._signer, call, record_id, meter)
        keep_in_step(len(record))
        if once is None:
            lifetime = ("EX", self._retention) if self._retention else ()
            self._redis.write("SET", record_key(record_id), pack(record), *lifetime)
        elif (first := once.first_record(self._keep_once(record_id, record, once).decode())) != record_id:
            return self.get(first), True
        return record, failed

    def _keep_once(self, record_id: str, record: bytes, once: Idempotency) -> bytes:
        """Store the record unless the key is taken. Returns the key's claim."""
        keys, claims = [record_key(record_id), once.key(record_id[:4])], self._archive.claims
        arguments = (pack(record), once.claim(record_id), self._retention, IDEMPOTENCY_SECONDS)
        try:
            claim: bytes = (
                self._redis.run(_KEEP_ONCE, keys + claims.buckets(once), arguments)
                or claims.archived(once)
                or self._redis.run(_KEEP_ONCE, keys, arguments)
            )
        except StorageFull:
            # The retry of a call that is already stored needs no room.
            if not (claim := claims.anywhere(once, record_id[:4]) or b""):
                raise
        return claim

    def get(self, record_id: str) -> bytes:
        if not is_standalone_id(record_id):
            raise no_such_record()
        # In this order, since Redis lets go of a record only once the archive has it.
        packed = self._redis.read("GET", record_key(record_id))
        if not (record := unpack(packed) if packed else self._archive.records.get(record_id)):
            raise no_such_record()
        return record
