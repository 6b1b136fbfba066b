"""Checking each answer, approval, decline and tally against the ask that it names."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.asks.waiting import Answered, Made, WaitingAsks
from dicetrail.audit.verify.findings import AskFacts, Examined
from dicetrail.core.errors import Refusal
from dicetrail.records.asks import AskedCall, AskResult, Tally
from dicetrail.records.hashing import canonical
from dicetrail.records.record import Proof


class AskNotes(Struct):
    """What one record did to the asks before it."""

    # The ask that it answers.
    answers: AskResult | None = None
    # Whether it is hidden, and is just such a roll as an ask waits for.
    fits_an_ask: bool = False
    # The index of the ask that it withdraws or declines.
    withdraws: int | None = None
    declines: int | None = None
    # The ask and the actor of each call that it made lapse.
    lapsed: list[tuple[int, str]] = []


_NOTHING = AskNotes()


class AskCheck:
    """Keeps each ask that waits, as far as the input shows."""

    def __init__(self) -> None:
        self._waiting = WaitingAsks()
        self._asks: dict[int, tuple[AskResult, tuple[AskedCall, ...]]] = {}
        # The calls that a hidden record may have answered.
        self._perhaps_answered: set[tuple[int, str]] = set()
        self._completed: tuple[int, Tally] | None = None

    def follow(self, seen: Examined, proof: Proof, whole_from: int | None) -> AskNotes:
        """The input has held every record from index `whole_from` on, unless that is None."""
        if whole_from is None or not (seen.ask or self._asks):
            return _NOTHING
        notes = AskNotes()
        if seen.operation is None:
            notes.fits_an_ask = self._hidden(proof)
        elif seen.ask:
            try:
                self._take(seen, proof, seen.ask, whole_from, notes)
            except Refusal as refusal:
                code = "bad_answer" if isinstance(seen.ask.event, Answered) else "bad_ask"
                seen.fail("rules", code, refusal.faults[0].detail)
        if seen.game:
            notes.lapsed += self._waiting.lapse(seen.game.writes.keys() | seen.game.open_writes.keys())
        notes.lapsed = [each for each in notes.lapsed if each not in self._perhaps_answered]
        for index in self._asks.keys() - self._waiting.asks.keys():
            del self._asks[index]
        return notes

    def left_waiting(self) -> Iterator[str | None]:
        """Whoever has yet to answer, once for each ask; None for the owner."""
        for index, waiting in self._waiting.asks.items():
            for actor in waiting.of:
                if (index, actor) not in self._perhaps_answered:
                    yield None if waiting.asker else actor

    def _hidden(self, proof: Proof) -> bool:
        for index, waiting in self._waiting.asks.items():
            call = index, proof.actor or ""
            fits = (proof.role, proof.source, proof.visibility) == (
                "player",
                "joint",
                self._asks[index][0].visibility,
            )
            if (
                fits
                and not waiting.asker
                and proof.actor in waiting.of
                and call not in self._perhaps_answered
            ):
                self._perhaps_answered.add(call)
                return True
        return False

    def _take(self, seen: Examined, proof: Proof, facts: AskFacts, whole_from: int, notes: AskNotes) -> None:
        event, completed, self._completed = facts.event, self._completed, None
        if facts.tally:
            if facts.tally[0] >= whole_from:
                # A call that lapsed behind the screen still seems to wait.
                waiting = self._waiting.asks.pop(facts.tally[0], None)
                if facts.tally != ((facts.tally[0], waiting.tally) if waiting else completed):
                    raise Refusal("bad_ask", "It is not how that ask came out.")
        elif isinstance(event, Made):
            self._ask(proof, facts, event.ask, whole_from, notes)
        elif event and event.ask >= whole_from:
            waiting, asked = self._waiting.asks.get(event.ask), self._asks.get(event.ask)
            if not (waiting and asked and (proof.role == "owner" or proof.actor in waiting.of)):
                detail = "It was never made of this player, or was answered, withdrawn or had lapsed."
                raise Refusal("ask_closed", f"Ask {event.ask} did not wait for it. {detail}")
            keys = waiting.of.get(proof.actor or "", ())
            if tally := self._waiting.take(proof, event):
                self._completed = event.ask, tally
            if isinstance(event, Answered):
                notes.answers = asked[0]
                _check_answer(seen, proof, facts, *asked, keys)
            elif waiting.asker == proof.actor:
                notes.withdraws = event.ask
            else:
                notes.declines = event.ask

    def _ask(self, proof: Proof, facts: AskFacts, ask: AskResult, whole_from: int, notes: AskNotes) -> None:
        if len(ask.reads) != len(ask.of):
            raise Refusal("bad_ask", "It does not say what each of its calls reads.")
        approved = self._asks.get(-1 if ask.approves is None else ask.approves)
        if approved and facts.calls and canonical(facts.calls) != canonical(approved[1]):
            raise Refusal("bad_ask", "It is not the call that its player asked for.")
        for index, waiting in list(self._waiting.asks.items()) if ask.at_once else ():
            # Only one waits at a time, so the last must have lapsed behind the screen.
            if waiting.at_once:
                notes.lapsed += [(index, actor) for actor in self._waiting.asks.pop(index).of]
        at_hand = ask.approves is None or ask.approves >= whole_from
        self._waiting.take(proof, Made(ask if at_hand else replace(ask, approves=None)))
        self._asks[proof.index or 0] = ask, facts.calls


def _check_answer(
    seen: Examined,
    proof: Proof,
    facts: AskFacts,
    ask: AskResult,
    calls: tuple[AskedCall, ...],
    keys: tuple[str, ...],
) -> None:
    asked = next((each for each in calls if each.actor == proof.actor), None)
    same = (seen.operation, proof.visibility) == (ask.operation, ask.visibility) and set(facts.chosen) <= set(
        ask.open
    )
    if asked and facts.calls:
        same = same and canonical(facts.calls[0]) == canonical(asked)
    elif asked and facts.request is not None:
        same = same and _fixed(facts.request, facts) == _fixed(asked.request, facts)
    if not same or (asked and asked.label != facts.label):
        raise Refusal("bad_answer", "It is not the call that was asked for.")
    # With no write to them since, the values under the ask's keys are those that the ask read.
    if ask.at_once and not (seen.game and seen.game.read_hashes.keys() <= set(keys)):
        raise Refusal("bad_answer", "It read other values than its ask did.")
    if not (asked or seen.is_view):
        seen.leave(
            "rules", "ask_screened", "The call that it answers is behind the screen. Have that revealed."
        )


def _fixed(request: dict[str, Any], facts: AskFacts) -> bytes:
    return canonical({name: value for name, value in request.items() if name not in facts.chosen})
