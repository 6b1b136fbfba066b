"""Joint rolls, for one roller: a token and, for the owner, an actor.

Whoever has seen a `client_seed` and holds the commitment's secret knows the dice. So a seed is kept through
every refusal, and is given up only for a signed record that shows its commitment to be used up.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from threading import Lock
from typing import Any

from dicetrail.client.call import Call, answer_to, confirmed, mismatch
from dicetrail.client.errors import Fields, OutcomeUnknown, Problem, Unproved, checking_answer
from dicetrail.client.reader import Reader, broken_link
from dicetrail.records.outcome import fresh_seed
from dicetrail.records.record import RESUME

_STALE = ("commitment_spent", "commitment_burned", "unknown_commitment")
_MOST_REDRAWS = 20


@dataclass(eq=False)
class Seeds:
    commitment: str
    # The trail's length when the commitment was received.
    since: int
    client_seed: str = field(default_factory=fresh_seed)
    # Those that were sent with these seeds, and not refused.
    calls: set[Call] = field(default_factory=set)


@dataclass(eq=False)
class JointCall(Call):
    seeds: Seeds | None = None
    # The record that used up its last commitment.
    cause: Fields | None = None


class Roller:
    def __init__(self, reader: Reader, actor: str | None, on_redraw: Callable[[Fields], object]) -> None:
        self._reader = reader
        self._actor = actor
        self._on_redraw = on_redraw
        self._turn = Lock()
        self._seeds: Seeds | None = None
        # Whether to ask for the commitment before the next roll.
        self._stale = True

    def roll(self, call: JointCall, in_doubt: bool) -> Fields:
        """The call's confirmed record. Calls go one at a time: each record gives the next commitment."""
        with self._turn:
            try:
                return self._roll(call, in_doubt)
            except Unproved:
                self._stale = True
                raise

    def _current(self, since: int) -> Seeds:
        """No record before the index `since` can have used up a new commitment."""
        if self._seeds and not self._stale:
            return self._seeds
        # In this order, so that a resume between the two counts as later than the commitment.
        length = self._reader.get("")["length"]
        commitment = self._reader.get("access", actor=self._actor)["commitment"]
        if not commitment:
            raise Problem("forbidden", "A read token cannot roll.", status=403)
        if not self._seeds or self._seeds.commitment != commitment:
            self._seeds = Seeds(commitment, max(since, length))
        self._stale = False
        return self._seeds

    def _roll(self, call: JointCall, in_doubt: bool) -> Fields:
        reply, redraws = None, 0
        while reply is None:
            seeds = call.seeds or self._current(call.cause["proof"]["index"] + 1 if call.cause else 0)
            call.seeds = seeds
            call.body |= {"commitment": seeds.commitment, "client_seed": seeds.client_seed}
            seeds.calls.add(call)
            try:
                reply = answer_to(call, self._reader, in_doubt and not redraws) or {}
            except OutcomeUnknown:
                raise
            except Problem as problem:
                if problem.code not in _STALE or redraws == _MOST_REDRAWS:
                    seeds.calls.discard(call)
                    raise
                with checking_answer():
                    reply, redraws = self._after_conflict(call, seeds, problem), redraws + 1
        with checking_answer():
            return self._accept(reply, call, seeds)

    def _accept(self, reply: Any, call: JointCall, seeds: Seeds) -> Fields:
        record = confirmed(reply, call, self._reader)
        if call.cause:
            self._check_descent(call.cause, record)
        if self._seeds is seeds:
            self._seeds = Seeds(record["proof"]["roller_commitment"], record["proof"]["index"] + 1)
            self._stale = False
        return record

    def _after_conflict(self, call: JointCall, seeds: Seeds, conflict: Problem) -> Fields | None:
        """The call's own record, if that spent the commitment. If not, the call is readied for new seeds."""
        record = self._used_up_by(seeds, conflict.index)
        if all(mismatch(record, other, self._reader) for other in seeds.calls - {call}):
            if record.get("client_seed") == seeds.client_seed:
                return record
            self._on_redraw(record)
        seeds.calls.discard(call)
        self._stale |= self._seeds is seeds
        call.seeds, call.cause = None, record
        return None

    def _used_up_by(self, seeds: Seeds, named: int | None) -> Fields:
        """The signed record that spent or burned a commitment. `named` is its index, by the server's word."""
        first = self._reader.records(named, named + 1) if named and named >= seeds.since else ()
        # The service remembers only a roller's latest rolls, so an older one is searched for.
        for record in chain(first, self._reader.records(seeds.since)):
            spent = (record["proof"].get("commitment"), record["proof"].get("token"))
            if record.get("operation") == RESUME or spent == (seeds.commitment, self._reader.token_id):
                return record
        raise Unproved(
            "false_conflict",
            "It calls the commitment used up, but shows no later record that spent or burned it.",
        )

    def _check_descent(self, cause: Fields, record: Fields) -> None:
        """Make sure that what caused a redraw is in the roll's own chain, where every reader will see it."""
        between = self._reader.records(cause["proof"]["index"], record["proof"]["index"])
        hashes = [each["proof"]["hash"] for each in between]
        if hashes[:1] + hashes[-1:] != [cause["proof"]["hash"], record["proof"]["previous_hash"]]:
            raise broken_link(record)
