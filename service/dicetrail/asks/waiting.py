"""The asks that wait on a trail, and what each record does to them.

The service keeps them as one mark. The verifier and `recover` work them out again from the records.
"""

from collections.abc import Collection

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal
from dicetrail.records.asks import ASK, DECLINE, Ask, AskResult, Tally, is_answer
from dicetrail.records.record import Body, Proof, View

# The name of the mark.
ASKS = "asks"
# How many calls may wait that the owner has asked for, and that one player has.
MAX_OWNERS, MAX_PLAYERS = 100, 10
# The first of these that a result has says whether it passed.
_PASSED = ("met", "success", "resisted")


class Made(Struct, frozen=True, tag=True):
    ask: AskResult


class Answered(Struct, frozen=True, tag=True):
    ask: int
    ask_hash: str
    # None if it is no test.
    passed: bool | None
    # Whether its total is not 0, if it has one.
    holds: bool | None


class Declined(Struct, frozen=True, tag=True):
    ask: int


Event = Made | Answered | Declined


class Waiting(Struct, omit_defaults=True):
    hash: str
    # The player who asks the owner, or None if the owner asks.
    asker: str | None
    # Those who have yet to answer, each with the keys that their call reads.
    of: dict[str, tuple[str, ...]]
    at_once: bool = False
    # If several are asked in the open, how it has gone so far.
    tally: Tally | None = None
    compares: bool = False


def answer_event(ask: int, ask_hash: str, body: Body | View) -> Answered:
    """With whether it passed, as far as the table is told."""
    result = (body.view or body if isinstance(body, Body) else body).result
    result = msgspec.json.decode(result) if isinstance(result, Raw) else result
    told = result if isinstance(result, dict) else {}
    passed = next((told[name] for name in _PASSED if type(told.get(name)) is bool), None)
    return Answered(ask, ask_hash, passed, told["total"] != 0 if type(told.get("total")) is int else None)


def event_of(body: Body | View) -> Event | None:
    """What a decoded record does to the asks. One that is not laid out for that raises `ValidationError`."""
    if body.operation == ASK:
        return Made(msgspec.convert(body.result, AskResult))
    if body.operation == DECLINE:
        return Declined(msgspec.convert(body.result, _OfAsk).ask)
    if is_answer(body.call):
        sent = msgspec.convert(body.call, _OfAsk)
        return answer_event(sent.ask, sent.ask_hash, body)
    return None


class _OfAsk(Struct):
    ask: int
    ask_hash: str = ""


def closed(index: int) -> Refusal:
    detail = f"Ask {index} does not wait for you. It was answered or withdrawn, or the game has moved on."
    return Refusal("ask_closed", detail, "/ask")


class WaitingAsks:
    """`actor` is always a player's name, or None for the owner."""

    def __init__(self, mark: str | None = None) -> None:
        self.asks = msgspec.json.decode(mark, type=dict[int, Waiting]) if mark else {}

    def mark(self) -> str:
        return msgspec.json.encode(self.asks).decode() if self.asks else ""

    def follow(self, proof: Proof, body: Body) -> None:
        """Take the next record of a whole trail."""
        if event := event_of(body):
            self.take(proof, event)
        self.lapse(body.writes or ())

    def take(self, proof: Proof, event: Event) -> Tally | None:
        """Refuse an event that may not happen. Returns the tally that it completes, if any."""
        actor = proof.actor if proof.role == "player" else None
        if isinstance(event, Made):
            self._add(proof, actor, event.ask)
            return None
        if isinstance(event, Answered):
            waiting = self.answerable(event.ask, event.ask_hash, actor)
            passes = event.holds if waiting.compares else event.passed
            if (tally := waiting.tally) and passes is not None:
                waiting.tally = replace(tally, passed=tally.passed + passes, failed=tally.failed + 1 - passes)
        else:
            waiting = self.declinable(event.ask, actor)
        waiting.of.pop(actor or "", None)
        if waiting.of and actor is not None:
            return None
        del self.asks[event.ask]
        return waiting.tally if waiting.tally and waiting.tally.passed + waiting.tally.failed else None

    def answerable(self, index: int, ask_hash: str, actor: str | None) -> Waiting:
        waiting = self.asks.get(index)
        if waiting is None or actor not in waiting.of:
            raise closed(index)
        if waiting.asker is not None:
            raise Refusal("forbidden", f"Ask {index} waits for the game master to approve it.", "/ask")
        if waiting.hash != ask_hash:
            raise Refusal("wrong_ask", f"This is not the hash of record {index}.", "/ask_hash")
        return waiting

    def declinable(self, index: int, actor: str | None) -> Waiting:
        waiting = self.asks.get(index)
        if waiting is None or not (actor is None or actor in waiting.of):
            raise closed(index)
        return waiting

    def lapse(self, written: Collection[str]) -> list[tuple[int, str]]:
        """Close each call that reads one of these keys. Returns their asks and actors."""
        lapsed = [
            (index, actor)
            for index, waiting in (self.asks.items() if written else ())
            for actor, keys in waiting.of.items()
            if any(key in written for key in keys)
        ]
        for index, actor in lapsed:
            del self.asks[index].of[actor]
            if not self.asks[index].of:
                del self.asks[index]
        return lapsed

    def check_room(self, asker: str | None, ask: Ask) -> None:
        if ask.at_once and any(each.at_once for each in self.asks.values()):
            detail = "The foes' dice have been asked for already. Withdraw that ask first."
            raise Refusal("too_many_asks", detail, "/at_once")
        most = MAX_OWNERS if asker is None else MAX_PLAYERS
        if len(ask.calls) + sum(len(each.of) for each in self.asks.values() if each.asker == asker) > most:
            raise Refusal("too_many_asks", f"You may have {most} asked calls waiting. Withdraw some.")

    def _add(self, proof: Proof, asker: str | None, ask: AskResult) -> None:
        if ask.approves is not None:
            approved = self.asks.get(ask.approves)
            if approved is None:
                raise closed(ask.approves)
            if asker is not None or (approved.asker,) != ask.of:
                raise Refusal("forbidden", "The owner approves a player's ask, and no other.", "/approve")
            del self.asks[ask.approves]
        tally = Tally(len(ask.of)) if len(ask.of) > 1 and ask.visibility == "public" else None
        of = dict(zip(ask.of, ask.reads, strict=False))
        self.asks[proof.index or 0] = Waiting(proof.hash, asker, of, ask.at_once, tally, ask.compares)
