"""The model's place at a table: which trail it is on, and the one way in which it makes a call."""

import json
from collections.abc import Callable
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from dicetrail.client import Client, Fields, OutcomeUnknown, Untyped
from dicetrail.client.client import redraw_in_words
from dicetrail.core.errors import Refusal, quoted
from dicetrail.mcp.manual import Entry, Manual

# Whatever would let a caller choose the dice, or take the client's share of the seed out of its hands.
_CHOOSING = ("seed", "faces", "client_seed", "commitment", "refused")


class Seat:
    """With a trail's token, the client is fixed to that trail. Otherwise it starts trails of its own.

    Their owner tokens are kept under `folder`, and never shown to the model.
    """

    def __init__(self, connect: Callable[..., Client], folder: Path) -> None:
        # What the model is still to be told, beside its next answer.
        self.notices: list[str] = []
        self.service = client = connect(on_redraw=lambda record: self.notices.append(redraw_in_words(record)))
        # One for each token, since a client counts the calls that were refused it.
        self._with_token = cache(client.with_token)
        self._folder = folder / sha256(client.url.encode()).hexdigest()[:16]
        self._current = client if client.trail else None
        self._games: dict[str | None, str | None] = {}
        self._unknown: dict[str, Callable[[], Any]] = {}

    @cached_property
    def manual(self) -> Manual:
        return Manual(self.service.get("/openapi.json"), self.service.get("/v1/systems")["systems"])

    def saved(self) -> list[Fields]:
        """The trails started here, the last used first."""
        files = sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        return [] if self.service.trail else [json.loads(path.read_bytes()) for path in files]

    @property
    def client(self) -> Client:
        """Every roll is on a trail, where none can be dropped without leaving a gap."""
        if self._current is None:
            saved = self.saved()
            return self.resume(saved[0]["id"]) if saved else self.start({"name": "MCP"})
        return self._current

    @property
    def game(self) -> str | None:
        client = self.client
        if client.trail not in self._games:
            self._games[client.trail] = client.get()["game"]
        return self._games[client.trail]

    def start(self, terms: Fields) -> Client:
        self._must_be_free()
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        trail = self.service.post("/v1/trails", terms)
        draft = self._folder / f"{trail['id']}.new"
        draft.touch(mode=0o600)
        draft.write_text(json.dumps({name: trail[name] for name in ("id", "name", "game", "owner_token")}))
        draft.replace(draft.with_suffix(".json"))
        return self.resume(trail["id"])

    def resume(self, trail: str) -> Client:
        self._must_be_free()
        found = next((each for each in self.saved() if each["id"] == trail), None)
        if found is None:
            raise Refusal("trail_not_found", f"No trail {quoted(trail)} was started here.")
        client = self._with_token(found["owner_token"])
        # Asked first, so that a trail that is erased, or has a new owner's token, is not moved to.
        self._games[trail] = client.get()["game"]
        (self._folder / f"{trail}.json").touch()
        self._current = client
        return client

    def _must_be_free(self) -> None:
        if self.service.trail:
            raise Refusal("forbidden", "This server was given one trail's token, and stays on that trail.")

    def call(self, name: str, request: Fields) -> Fields:
        """The record of an operation, or a query's `result`."""
        if chosen := [option for option in _CHOOSING if option in request]:
            raise Refusal("forbidden", "The dice cannot be chosen here. Leave this out.", f"/{chosen[0]}")
        entry = self.manual.entry(name, self.game)
        if not entry.recorded:
            return {"result": self.client.query(Untyped(entry.name), request)}
        same = json.dumps([self.client.trail, entry.name, request], sort_keys=True)
        attempt = self._unknown.pop(same, None) or partial(self._record, entry, request)
        try:
            return attempt()
        except OutcomeUnknown as unknown:
            self._unknown[same] = unknown.resume
            raise

    def _record(self, entry: Entry, request: Fields) -> Fields:
        client, options = self.client, dict(request)
        if entry.path is None:
            return client.call(Untyped(entry.name), request)
        # These two roll dice, so they go by the client's joint rolls.
        if entry.path == "tactics":
            return client.tactics(request)
        if entry.path == "party":
            operation, shared = options.pop("operation", None), options.pop("request", None) or {}
            if not (isinstance(operation, str) and isinstance(shared, dict)):
                raise Refusal("wrong_type", "Give `operation` as text, and any `request` as an object.")
            # `party` would take it as its own argument, so the service would never see it to refuse it.
            if "idempotency_key" in options:
                raise Refusal("unknown_field", "There is no field 'idempotency_key'.", "/idempotency_key")
            return client.party(operation, shared, **options)
        return (client.delete if entry.method == "delete" else client.post)(entry.path, request)
