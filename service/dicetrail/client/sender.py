"""Sending the calls that change something, for one token."""

from collections.abc import Callable

from dicetrail.client.call import answer_to, chosen_source, confirmed
from dicetrail.client.errors import Fields, Problem, checking_answer, resumable
from dicetrail.client.reader import Reader
from dicetrail.client.roller import JointCall, Roller
from dicetrail.records.outcome import fresh_seed

_OURS = ("client_seed", "commitment", "refused")


class Sender:
    def __init__(self, reader: Reader, joint: bool, on_redraw: Callable[[Fields], object]) -> None:
        self._reader, self._joint, self._on_redraw = reader, joint, on_redraw
        self._rollers: dict[str | None, Roller] = {}
        self._access: Fields | None = None

    async def player(self) -> str | None:
        """The token's name, if it is a player's."""
        self._access = access = self._access or await self._reader.get("access")
        return access["actor"] if access["role"] == "player" else None

    def roller(self, actor: str | None = None) -> Roller:
        return self._rollers.setdefault(actor, Roller(self._reader, actor, self._on_redraw))

    async def change(
        self,
        method: str,
        path: str,
        fields: Fields,
        key: str | None,
        check: Callable[[Fields], None] | None = None,
    ) -> Fields:
        """A call that rolls no dice. With `check`, its reply must be a record that passes that too."""
        reader, key = self._reader, key or fresh_seed()

        async def attempt(in_doubt: bool) -> Fields:
            reply = await reader.connection.send(method, reader.path(path), fields, key, in_doubt=in_doubt)
            with checking_answer():
                if not check:
                    return await reader.with_records_checked(reply)
                check(record := await reader.checked(reply))
                return record

        return await resumable(attempt)

    async def perform(self, operation: str, path: str, body: Fields, key: str | None) -> Fields:
        seeded = bool(self._reader.trail) and not chosen_source(body)
        call = JointCall(operation, path, body, key or fresh_seed())
        if not (seeded and self._joint):
            if seeded and body.get("client_seed") is None:
                body["client_seed"] = fresh_seed()
            return await self.send(call, None)
        if any(body.pop(name, None) is not None for name in _OURS):
            raise ValueError(
                "The client makes `client_seed`, `commitment` and `refused`, unless `joint` is false."
            )
        # A player is one roller, with or without their name.
        actor = str(body["actor"]) if body.get("actor") and not await self.player() else None
        return await self.send(call, self.roller(actor))

    async def send(self, call: JointCall, roller: Roller | None) -> Fields:
        reader = self._reader
        await reader.keys()

        async def attempt(in_doubt: bool) -> Fields:
            if roller:
                record = await roller.roll(call, in_doubt)
            else:
                reply = await answer_to(call, reader, in_doubt)
                with checking_answer():
                    record = await confirmed(reply, call, reader)
            if "error" in record:
                raise Problem(**record["error"], status=422, record=record)
            return record

        return await resumable(attempt)
