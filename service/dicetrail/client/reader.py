"""Reading records, each checked by the verifier under one set of keys."""

from collections.abc import AsyncGenerator
from typing import Any
from urllib.parse import quote

from dicetrail.audit.verify.one_record import check_record
from dicetrail.client.connection import Connection
from dicetrail.client.errors import Fields, Unproved
from dicetrail.records.keys import PublicKey, key_ring
from dicetrail.trails.access import Token

_PAGE = 100


def broken_link(record: Fields) -> Unproved:
    detail = f"Record {record['proof']['index']} does not follow from the records before it."
    return Unproved("broken_link", detail, record)


class Reader:
    """`ring` is filled in once, and shared by the clients that `with_token` makes."""

    def __init__(self, connection: Connection, ring: dict[str, PublicKey]) -> None:
        self.connection = connection
        self.ring = ring
        token = Token.read(connection.token or "")
        self.trail = token.trail if token else None
        self.token_id = token.id if token else None

    def path(self, path: str) -> str:
        """From the root if it starts with a slash, and otherwise under the trail's."""
        if path.startswith("/"):
            return path
        if not self.trail:
            raise ValueError("This needs a client with a trail's token.")
        return f"/v1/trails/{self.trail}/{path}".rstrip("/")

    async def get(self, path: str, /, **fields: Any) -> Any:
        return await self.connection.send("GET", self.path(path), fields)

    async def keys(self) -> list[str]:
        if not self.ring:
            served = await self.get("/v1/keys")
            self.ring |= key_ring(key["public_key"] for key in served["keys"])
        return [key.public_key for key in self.ring.values()]

    async def checked(self, record: Any) -> Fields:
        """The record, if its signature, hashes and dice hold."""
        if not isinstance(record, dict) or "proof" not in record:
            raise Unproved("no_record", "It is no signed record. A query has none: ask one with `query`.")
        if findings := check_record(record, await self.keys()):
            raise Unproved(findings[0].code, findings[0].detail, record)
        return record

    async def with_records_checked(self, reply: Fields) -> Fields:
        """A reply that may be a record, or a page of them."""
        records = [reply] if "proof" in reply else reply.get("records")
        for record in records if isinstance(records, list) else ():
            await self.checked(record)
        return reply

    async def checked_at(self, served: Any, index: int) -> Fields:
        """The same, if it also has this place on our trail."""
        record = await self.checked(served)
        if (record["proof"].get("trail"), record["proof"].get("index")) != (self.trail, index):
            raise Unproved("missing", f"Record {index} of this trail was due, and another came.", record)
        return record

    async def record(self, record_id: str) -> Fields:
        record = await self.checked(await self.get(f"/v1/records/{quote(record_id, safe='')}"))
        # A hidden record has no id, but its proof has the place with which the id starts.
        place = f"{record['proof'].get('trail')}-{record['proof'].get('index')}-"
        if not (record["id"] == record_id if "id" in record else record_id.startswith(place)):
            raise Unproved("wrong_record", "It is another record than the one asked for.", record)
        return record

    async def records(self, cursor: int, stop: int = 2**31) -> AsyncGenerator[Fields, None]:
        head = None
        async for index, served in self.served(cursor, stop):
            record = await self.checked_at(served, index)
            if head not in (None, record["proof"].get("previous_hash")):
                raise broken_link(record)
            head = record["proof"]["hash"]
            yield record

    async def served(self, cursor: int, stop: int) -> AsyncGenerator[tuple[int, Any], None]:
        """What the service gives for each index, unchecked."""
        while cursor < stop:
            page = await self.get("records", cursor=cursor, limit=min(_PAGE, stop - cursor))
            for served in page["records"]:
                yield cursor, served
                cursor += 1
            if page["next_cursor"] is None or not page["records"]:
                return
