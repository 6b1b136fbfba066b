"""Reading records, each checked by the verifier under one set of keys."""

from collections.abc import Iterator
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

    def get(self, path: str, /, **fields: Any) -> Any:
        return self.connection.send("GET", self.path(path), fields)

    def keys(self) -> list[str]:
        if not self.ring:
            self.ring |= key_ring(key["public_key"] for key in self.get("/v1/keys")["keys"])
        return [key.public_key for key in self.ring.values()]

    def checked(self, record: Any) -> Fields:
        """The record, if its signature, hashes and dice hold."""
        if not isinstance(record, dict) or "proof" not in record:
            raise Unproved("no_record", "It is no signed record. A query has none: ask one with `query`.")
        if findings := check_record(record, self.keys()):
            raise Unproved(findings[0].code, findings[0].detail, record)
        return record

    def checked_at(self, served: Any, index: int) -> Fields:
        """The same, if it also has this place on our trail."""
        record = self.checked(served)
        if (record["proof"].get("trail"), record["proof"].get("index")) != (self.trail, index):
            raise Unproved("missing", f"Record {index} of this trail was due, and another came.", record)
        return record

    def record(self, record_id: str) -> Fields:
        record = self.checked(self.get(f"/v1/records/{quote(record_id, safe='')}"))
        # A hidden record has no id, but its proof has the place with which the id starts.
        place = f"{record['proof'].get('trail')}-{record['proof'].get('index')}-"
        if not (record["id"] == record_id if "id" in record else record_id.startswith(place)):
            raise Unproved("wrong_record", "It is another record than the one asked for.", record)
        return record

    def records(self, cursor: int, stop: int = 2**31) -> Iterator[Fields]:
        head = None
        while cursor < stop:
            page = self.get("records", cursor=cursor, limit=min(_PAGE, stop - cursor))
            for served in page["records"]:
                record = self.checked_at(served, cursor)
                if head not in (None, record["proof"].get("previous_hash")):
                    raise broken_link(record)
                cursor, head = cursor + 1, record["proof"]["hash"]
                yield record
            if page["next_cursor"] is None or not page["records"]:
                return
