"""Appending to a trail: lease it and load its state, decide each waiting call, then save all at once."""

import random
import secrets
from collections.abc import Sequence
from functools import lru_cache
from time import monotonic
from typing import Any, Literal, cast

import gevent
import msgspec
from msgspec import Struct, field

from dicetrail.campaigns.game import NOTHING
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.call import CampaignCall, OperationCall
from dicetrail.records.keys import Signer
from dicetrail.records.seal import Head
from dicetrail.scheduler import HoldingLease, Task, current_task
from dicetrail.store.archive.claims import Claims
from dicetrail.store.layout import (
    IDEMPOTENCY_SECONDS,
    Idempotency,
    changed_fields,
    entry_arguments,
    trail_keys,
)
from dicetrail.store.log import Log
from dicetrail.store.lookups import Lookups
from dicetrail.store.redis.batcher import Batcher, Pending
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.restarts import storage_change
from dicetrail.store.redis.retry import StorageFull
from dicetrail.store.redis.scripts import Script
from dicetrail.store.tokens import Tokens, no_such_trail, stored_grant
from dicetrail.trails.access import Grant, Token
from dicetrail.trails.calls import TrailCall, TrailTerms
from dicetrail.trails.decision import decide, marks_wanted, resumption
from dicetrail.trails.entry import Entry
from dicetrail.trails.state import State

_LEASE, _APPEND = Script("lease"), Script("append")
# The most that one lease serves.
_MOST_CALLS, _MOST_SECONDS = 100, 0.05
_GIVE_UP_SECONDS = 15
# For how many campaigns a worker remembers which kept values their last calls read, and how many each.
_RECENT_CAMPAIGNS, _RECENT_KEYS = 1000, 50


class Waiting(Struct, frozen=True):
    """A call that waits for its trail."""

    token: Token
    call: TrailCall
    once: Idempotency | None
    meter: Budget
    since: float = field(default_factory=monotonic)
    task: Task | None = field(default_factory=current_task)


class Appended(Struct, frozen=True):
    """A call's record: new, or the index of the one that its idempotency key was first used for."""

    grant: Grant
    record: Entry | int
    may_be_failure: bool


class _Fields(Head, frozen=True):
    """The fields of a trail's `state` that a decision needs."""

    allow_chosen_dice: bool = False
    game: str = ""
    epoch: str = ""


class _Lease(Struct):
    """What lease.lua answers. Each list is in the order of the names that it was given, with "" for none."""

    status: Literal["granted", "busy", "missing"]
    grants: list[str] = []
    claims: list[str] = []
    marks: list[str] = []
    kept: list[str] = []
    state: _Fields = _Fields()
    epoch: str = ""


_decode_lease = msgspec.msgpack.Decoder(_Lease, strict=False).decode


class Appender:
    def __init__(
        self, redis: Client, log: Log, claims: Claims, tokens: Tokens, signer: Signer, retention: int
    ) -> None:
        self._redis = redis
        self._tokens = tokens
        self._log = log
        self._claims = claims
        self._signer = signer
        self._lifetimes = {"claim_seconds": str(IDEMPOTENCY_SECONDS), "retention": str(retention)}
        self._worker = secrets.token_hex(8)
        self._queues: dict[str, Batcher[Waiting]] = {}
        self._recent_keys = lru_cache(_RECENT_CAMPAIGNS)(lambda trail: list[str]())

    def append(
        self, token: Token, call: TrailCall, once: Idempotency | None, meter: Budget
    ) -> tuple[bytes, bool]:
        """Store the call's record. Returns it as its caller may see it, and whether it may be a failure."""
        trail = token.trail
        queue = self._queues.get(trail)
        if queue is None:
            queue = self._queues[trail] = Batcher(self._serve)
        try:
            appended = cast(Appended, queue.lead(Waiting(token, call, once, meter)).get())
        except StorageFull:
            # The retry of a call that is already stored needs no room.
            if not (once and (claim := self._claims.anywhere(once, trail))):
                raise
            appended = Appended(self._tokens.grant_of(token), int(once.first_record(claim.decode())), True)
        finally:
            if not queue.busy and self._queues.get(trail) is queue:
                del self._queues[trail]
        entry = self._log.at(trail, appended.record) if isinstance(appended.record, int) else appended.record
        if entry is None:
            raise no_such_trail()
        as_view = isinstance(call, OperationCall) and call.options.view
        return entry.shown_to(appended.grant, as_view=as_view), appended.may_be_failure

    def _serve(self, batch: list[Pending[Waiting]]) -> None:
        batch = batch[:_MOST_CALLS]
        trail = batch[0][0].token.trail
        keyed = [waiting.once for waiting, _ in batch if waiting.once]
        once_keys = [once.key(trail) for once in keyed]
        marks = list({name for waiting, _ in batch for name in marks_wanted(waiting.token.id, waiting.call)})
        playing = any(isinstance(waiting.call, CampaignCall) for waiting, _ in batch)
        kept = self._recent_keys(trail) if playing else []
        tokens = [waiting.token.id for waiting, _ in batch]
        plan = {"worker": self._worker, "tokens": tokens, "marks": marks, "kept": kept, "claims": len(keyed)}
        keys = [*trail_keys(trail), *once_keys, *self._claims.buckets(*keyed)]
        lease = _decode_lease(self._redis.run(_LEASE, keys, [msgspec.msgpack.encode(plan)], confirm=False))
        if lease.status == "missing":
            raise no_such_trail()
        admitted = [
            (pending, grant)
            for pending, stored in zip(batch, lease.grants, strict=True)
            if (grant := _admit(pending, stored))
        ]
        if lease.status == "granted":
            values = {key: value.encode() or NOTHING for key, value in zip(kept, lease.kept, strict=True)}
            lookups = Lookups(
                self._redis, self._log, trail, dict(zip(marks, lease.marks, strict=True)), values
            )
            claims = dict(zip(once_keys, lease.claims, strict=True))
            with HoldingLease():
                self._decide_and_save(trail, lease, lookups, admitted, claims)
            if playing:
                kept[:] = list(lookups.asked)[:_RECENT_KEYS]
        elif admitted:
            gevent.sleep(random.uniform(0.001, 0.002) + (monotonic() - batch[0][0].since) / 100)

    def _decide_and_save(
        self,
        trail: str,
        lease: _Lease,
        lookups: Lookups,
        admitted: Sequence[tuple[Pending[Waiting], Grant]],
        stored_claims: dict[str, str],
    ) -> None:
        fields = lease.state
        terms = TrailTerms(allow_chosen_dice=fields.allow_chosen_dice, game=fields.game)
        state = State(self._signer, trail, terms, fields, lookups)
        if resume := resumption(state, storage_change(self._redis, fields.epoch, lease.epoch)):
            state.apply(resume)
        claims: dict[str, str] = {}
        packed = entry_arguments(state.changes.entries)

        def answer(waiting: Waiting, grant: Grant) -> Appended:
            once = waiting.once
            key = once.key(trail) if once else ""
            if once and stored_claims[key] == "moved":
                stored_claims[key] = (self._claims.archived(once) or b"").decode()
            if once and (claim := claims.get(key) or stored_claims[key]):
                return Appended(grant, int(once.first_record(claim)), True)
            with HoldingLease(waiting.task):
                decision = decide(state, grant, waiting.call, waiting.meter)
                packed.extend(entry_arguments(decision.entries))
            state.apply(decision)
            entry = decision.entries[decision.reply]
            if once:
                claims[key] = once.claim(str(entry.index))
            return Appended(grant, entry, decision.failed)

        answers: list[tuple[Any, Appended | Exception]] = []
        stop = monotonic() + _MOST_SECONDS
        for (waiting, reply), grant in admitted:
            try:
                answers.append((reply, answer(waiting, grant)))
            except Exception as error:
                answers.append((reply, error))
            if monotonic() > stop:
                break
        # Nobody hears of their dice before they are saved. If the head moved, the calls come round again.
        for reply, outcome in answers if self._save(state, lease, claims, packed) else ():
            if isinstance(outcome, Exception):
                reply.set_exception(outcome)
            else:
                reply.set(outcome)

    def _save(self, state: State, lease: _Lease, claims: dict[str, str], packed: list[str | bytes]) -> bool:
        changes = state.changes
        plan = {
            "worker": self._worker,
            "expected": {"length": lease.state.length, "head": lease.state.head, "epoch": lease.epoch},
            "state": changes.head,
            "changes": changed_fields(changes),
            "claims": list(claims.values()),
            **self._lifetimes,
        }
        arguments = [msgspec.msgpack.encode(plan), *packed]
        outcome: bytes = self._redis.run(_APPEND, [*trail_keys(state.trail), *claims], arguments)
        if outcome == b"archived":
            # Redis no longer has the record that would show whether this append has been there before.
            first = self._log.at(state.trail, lease.state.length)
            return first is not None and first.id == changes.entries[0].id
        return outcome == b"stored"


def _admit(pending: Pending[Waiting], stored: str) -> Grant | None:
    """The call's grant. One whose token is gone, or that has waited too long, is refused here."""
    waiting, reply = pending
    try:
        if monotonic() - waiting.since > _GIVE_UP_SECONDS:
            raise Refusal("trail_busy", "Too many calls are waiting for this trail. Try again.")
        return stored_grant(stored)
    except Refusal as refusal:
        reply.set_exception(refusal)
        return None
