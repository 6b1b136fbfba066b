"""The model's place at a table: which trail it is on, and the one way in which it makes a call."""

import json
from collections.abc import Callable
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from dicetrail.client import Client, Fields, OutcomeUnknown, Untyped
from dicetrail.client.client import redraw_in_words
from dicetrail.client.moves import ON_TRAIL, send
from dicetrail.core.errors import Refusal, quoted
from dicetrail.mcp.manual import Manual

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
        self._unknown: dict[tuple[str | None, str], Callable[[], Any]] = {}

    @cached_property
    def manual(self) -> Manual:
        return Manual(self.service.get("/openapi.json"), self.service.get("/v1/systems")["systems"])

    def saved(self) -> list[Fields]:
        """The trails started here, the last used first."""
        files = sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        return [] if self.service.trail else [json.loads(path.read_bytes()) for path in files]

    @property
    def seated(self) -> Client | None:
        """The client of the trail that is in use, if there is one yet. It changes nothing."""
        if self._current is None and (saved := self.saved()):
            self._current = self._with_token(saved[0]["owner_token"])
        return self._current

    @property
    def client(self) -> Client:
        """For what needs a trail, and is no reason to start one."""
        if client := self.seated:
            return client
        raise Refusal("trail_not_found", "There is no trail yet. Use start_trail.")

    @property
    def game(self) -> str | None:
        if (client := self.seated) is None:
            return None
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
        """Run anything that the manual lists."""
        entry = self.manual.entry(name, self.game)
        operation = ON_TRAIL + entry.path if entry.path else entry.name
        return self.send(operation, request, recorded=entry.recorded, delete=entry.method == "delete")

    def send(
        self, operation: str, request: Fields, *, recorded: bool = True, delete: bool = False, same: str = ""
    ) -> Fields:
        """The record of an operation or of a call on the trail, or a query's `result`.

        `same` is what a repeat of it is known by, if not by its request.
        """
        if chosen := [option for option in _CHOOSING if option in request]:
            raise Refusal("forbidden", "The dice cannot be chosen here. Leave this out.", f"/{chosen[0]}")
        if not recorded:
            return {"result": (self.seated or self.service).query(Untyped(operation), request)}
        # Every roll is on a trail, where none can be dropped without leaving a gap.
        client = self.seated or self.start({"name": "MCP"})
        same = same or json.dumps([operation, delete, request], sort_keys=True)
        route = operation.removeprefix(ON_TRAIL)
        attempt = (
            partial(client.delete, route, request) if delete else partial(send, client, operation, request)
        )
        return self.resumed(same) or self._attempt(same, attempt)

    def resumed(self, same: str) -> Fields | None:
        """The record of an earlier call whose reply was lost, if this repeats one."""
        resume = self._unknown.pop((self.client.trail, same), None)
        return self._attempt(same, resume) if resume else None

    def _attempt(self, same: str, attempt: Callable[[], Fields]) -> Fields:
        try:
            return attempt()
        except OutcomeUnknown as unknown:
            self._unknown[self.client.trail, same] = unknown.resume
            raise
