"""Joint rolls, for one roller: a token and, for the owner, an actor.

A service that has seen a joint call knows its dice, and can refuse it. So `client_seed` follows from the
call: the same call gets the same dice, and they are of use to no other. And each call says how many before
it the service has seen and not recorded.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dicetrail.client.call import Call, answer_to, confirmed, mismatch
from dicetrail.client.errors import Fields, OutcomeUnknown, Problem, Unproved, checking_answer
from dicetrail.client.reader import Reader, broken_link
from dicetrail.client.transport import tell
from dicetrail.records.hashing import tagged_hash
from dicetrail.records.outcome import fresh_seed
from dicetrail.records.record import RESUME

_STALE = ("commitment_spent", "commitment_burned", "unknown_commitment")
_MOST_REDRAWS = 20
_NO_PART_OF_THE_SEED = ("client_seed", "commitment", "refused", "label", "view")


@dataclass(eq=False)
class Seeds:
    commitment: str
    # The trail's length when the commitment was received.
    since: int
    # The hash of the record before that, if it was this roller's own.
    after: str | None = None
    # New each time, or a service that gave an opened commitment again would know the dice of a repeated call.
    secret: str = field(default_factory=fresh_seed)
    # Those that were sent with this commitment and not refused, by their keys.
    sent: dict[str, Call] = field(default_factory=dict)

    def client_seed(self, call: Call) -> str:
        request = {name: value for name, value in call.body.items() if name not in _NO_PART_OF_THE_SEED}
        parts = (self.secret, self.commitment, call.operation, json.dumps(request, sort_keys=True))
        return tagged_hash("client_seed", *[part.encode() for part in parts])[:32]


@dataclass(eq=False)
class JointCall(Call):
    # Whether it throws the foes' dice, and whether it answers an ask with no tap from the user.
    throws: bool = False
    untapped: bool = False
    seeds: Seeds | None = None
    # The record that used up its last commitment.
    cause: Fields | None = None


class Roller:
    def __init__(self, reader: Reader, actor: str | None, on_redraw: Callable[[Fields], object]) -> None:
        self._reader = reader
        self._actor = actor
        self._on_redraw = on_redraw
        self._turn = reader.connection.transport.turns()
        self._seeds: Seeds | None = None
        # Whether to ask for the commitment before the next roll.
        self._stale = False
        # A call is counted before it is sent, and taken off when its record is seen.
        self._refused = 0
        # Whether the service may have seen dice for the foes that it did not keep.
        self._needs_tap = False

    def watch(self, record: Fields) -> None:
        """Take a new record of the feed."""
        seeds, proof = self._seeds, record["proof"]
        if record.get("operation") == RESUME:
            self._needs_tap = True
            if seeds:
                seeds.after = None
        elif seeds and seeds.after not in (None, proof["hash"]) and proof["index"] == seeds.since - 1:
            self._needs_tap = True
            raise Unproved(
                "wrong_record", "The trail has another record than the roll that was checked.", record
            )

    async def roll(self, call: JointCall, in_doubt: bool) -> Fields:
        """The call's confirmed record. Calls go one at a time: each record gives the next commitment."""
        async with self._turn():
            try:
                return await self._roll(call, in_doubt)
            except Unproved:
                self._stale = True
                raise

    async def _current(self, since: int) -> Seeds:
        """No record before the index `since` can have used up a new commitment."""
        known = self._seeds
        if known and not self._stale:
            return known
        # In this order, so that a resume between the two counts as later than the commitment.
        length = (await self._reader.get(""))["length"]
        commitment = (await self._reader.get("access", actor=self._actor))["commitment"]
        if not commitment:
            raise Problem("forbidden", "A read token cannot roll.", status=403)
        if known and known.commitment != commitment and (record := await self._used_up_by(known)):
            await self._give_up(known, record)
        if not self._seeds or self._seeds.commitment != commitment:
            self._needs_tap |= bool(known)
            self._seeds = Seeds(commitment, max(since, length))
        self._stale = False
        return self._seeds

    def _prepare(self, call: JointCall, seeds: Seeds) -> None:
        if call.untapped and (call.cause or (call.throws and (self._needs_tap or self._refused))):
            raise Problem("needs_tap", "After a refusal or a resume, the user must answer.")
        self._needs_tap |= call.throws
        seed, earlier = seeds.client_seed(call), seeds.sent.get(call.key)
        # A call that is made again under its key is the same call.
        if earlier and earlier.body["client_seed"] == seed:
            refused = earlier.body.get("refused")
        else:
            refused, self._refused = self._refused, self._refused + 1
        call.body.pop("refused", None)
        call.body |= {"commitment": seeds.commitment, "client_seed": seed}
        call.body |= {"refused": refused} if refused else {}
        call.seeds, seeds.sent[call.key] = seeds, call

    async def _roll(self, call: JointCall, in_doubt: bool) -> Fields:
        reply, redraws = None, 0
        while reply is None:
            seeds = call.seeds or await self._current(call.cause["proof"]["index"] + 1 if call.cause else 0)
            if not call.seeds:
                self._prepare(call, seeds)
            try:
                reply = await answer_to(call, self._reader, in_doubt and not redraws) or {}
            except OutcomeUnknown:
                raise
            except Problem as problem:
                if problem.code not in _STALE or redraws == _MOST_REDRAWS:
                    seeds.sent.pop(call.key, None)
                    raise
                with checking_answer():
                    reply, redraws = await self._after_conflict(call, seeds, problem), redraws + 1
        with checking_answer():
            return await self._accept(reply, call, seeds)

    async def _accept(self, reply: Any, call: JointCall, seeds: Seeds) -> Fields:
        record = await confirmed(reply, call, self._reader)
        if call.cause:
            await self._check_descent(call.cause, record)
        if self._seeds is seeds:
            self._count_off(call, record)
            proof = record["proof"]
            self._seeds = Seeds(proof["roller_commitment"], proof["index"] + 1, proof["hash"])
            self._needs_tap &= not call.throws
            self._stale = False
        return record

    def _count_off(self, call: Call, record: Fields) -> None:
        """The call was recorded. The count in it is on record too, but only if everyone can read it."""
        told = call.body.get("refused", 0) if record["proof"]["visibility"] == "public" else 0
        self._refused = max(0, self._refused - 1 - told)

    def _sender(self, seeds: Seeds, record: Fields, but: Call | None = None) -> Call | None:
        others = (call for call in seeds.sent.values() if call is not but)
        return next((call for call in others if not mismatch(record, call, self._reader)), None)

    async def _give_up(self, seeds: Seeds, record: Fields) -> None:
        """Leave a commitment that this record used up."""
        if self._seeds is not seeds:
            return
        self._seeds, self._needs_tap = None, True
        if call := self._sender(seeds, record):
            self._count_off(call, record)
        else:
            await tell(self._on_redraw, record)

    async def _after_conflict(self, call: JointCall, seeds: Seeds, conflict: Problem) -> Fields | None:
        """The call's own record, if that spent the commitment. If not, the call is readied for new seeds."""
        record = await self._used_up_by(seeds, conflict.index)
        if not record:
            detail = "It calls the commitment used up, but shows no later record that spent or burned it."
            raise Unproved("false_conflict", detail)
        if record.get("client_seed") == call.body["client_seed"] and not self._sender(seeds, record, call):
            return record
        seeds.sent.pop(call.key, None)
        await self._give_up(seeds, record)
        call.seeds, call.cause = None, record
        return None

    async def _used_up_by(self, seeds: Seeds, named: int | None = None) -> Fields | None:
        """The signed record that spent or burned a commitment. `named` is its index, by the server's word."""
        first = [(named, named + 1)] if named and named >= seeds.since else []
        # The service remembers only a roller's latest rolls, so an older one is searched for.
        for start, stop in (*first, (seeds.since, 2**31)):
            async for index, served in self._reader.served(start, stop):
                proof = served.get("proof", {})
                spent = (proof.get("commitment"), proof.get("token"))
                if served.get("operation") == RESUME or spent == (seeds.commitment, self._reader.token_id):
                    return await self._reader.checked_at(served, index)
        return None

    async def _check_descent(self, cause: Fields, record: Fields) -> None:
        """Make sure that what caused a redraw is in the roll's own chain, where every reader will see it."""
        between = self._reader.records(cause["proof"]["index"], record["proof"]["index"])
        hashes = [each["proof"]["hash"] async for each in between]
        if hashes[:1] + hashes[-1:] != [cause["proof"]["hash"], record["proof"]["previous_hash"]]:
            raise broken_link(record)
