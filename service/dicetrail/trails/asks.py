"""The records that asks add to a trail, and keeping the mark of those that wait."""

from msgspec import Raw, Struct
from msgspec.structs import replace

from dicetrail.asks.calls import answer_call
from dicetrail.asks.making import resolved
from dicetrail.asks.record import asking
from dicetrail.asks.waiting import ASKS, Answered, Declined, Event, Made, WaitingAsks, answer_event, closed
from dicetrail.asks.wording import decline_text
from dicetrail.campaigns.game import Game, game_named
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.asks import ASK, DECLINE, TALLY, Answering, Ask
from dicetrail.records.call import OperationCall
from dicetrail.records.hashing import canonical
from dicetrail.records.seal import GameChange, Sealed
from dicetrail.trails.access import Grant
from dicetrail.trails.calls import AboutAsk, Approve, Decline
from dicetrail.trails.entry import Entry
from dicetrail.trails.rollers import roller_of
from dicetrail.trails.state import Decision, State, adding


class _WithAsk(Struct):
    request: Ask


def ask_in(entry: Entry | None, meter: Budget) -> Ask:
    if entry is None or entry.operation != ASK:
        raise Refusal("ask_not_found", "This trail has no ask at that index.", "/ask")
    return entry.decoded(_WithAsk, meter).request


def answer_to(
    entry: Entry | None, game: str | None, grant: Grant, sent: dict[str, object], meter: Budget
) -> OperationCall:
    """The call that answers the ask in this entry. Whether that still waits is settled under the lease."""
    calls = ask_in(entry, meter).calls
    if (asked := next((each for each in calls if each.actor == grant.player), None)) is None:
        raise Refusal("forbidden", "Only a player who was asked may answer, with their own token.", "/ask")
    return answer_call(game, asked, sent, meter)


def decide_ask(state: State, grant: Grant, call: AboutAsk, meter: Budget) -> Decision:
    waiting, player = WaitingAsks(state.mark(ASKS)), grant.player
    if isinstance(call, Decline):
        withdrawn = waiting.declinable(call.ask, player).asker == player
        result = {"ask": call.ask, "text": decline_text(call.ask, player, withdrawn=withdrawn)}
        sealed = _sealed(state, grant, DECLINE, {"ask": call.ask}, result)
        return _taken(state, grant, waiting, adding(state, sealed), Declined(call.ask))
    game = Game(game_named(state.terms.game), state) if state.terms.game else None
    if isinstance(call, Approve):
        grant.must_own()
        ask = replace(ask_in(state.entry(call.ask), meter), approves=call.ask)
        if call.ask not in waiting.asks:
            raise closed(call.ask)
    else:
        ask = resolved(call, player, game, meter)
    # Working the ask out may have read more than its calls will.
    made = asking(ask, player, game and game.afresh(), meter)
    waiting.check_room(player, ask)
    sealed = _sealed(state, grant, ASK, Raw(canonical(ask)), made.result, made.change)
    return _taken(state, grant, waiting, adding(state, sealed), Made(made.result))


def check_answerable(state: State, grant: Grant, answering: Answering) -> None:
    WaitingAsks(state.mark(ASKS)).answerable(answering.ask, answering.ask_hash, grant.player)


def answered(
    state: State, grant: Grant, answering: Answering, sealed: Sealed, decision: Decision
) -> Decision:
    """Close the ask for this player."""
    event = answer_event(answering.ask, answering.ask_hash, sealed.body)
    return _taken(state, grant, WaitingAsks(state.mark(ASKS)), decision, event)


def lapse(state: State, decision: Decision) -> None:
    """Close the asks whose calls read what the decision changes."""
    if decision.kept and (mark := decision.marks.get(ASKS, state.mark(ASKS))):
        waiting = WaitingAsks(mark)
        if waiting.lapse(decision.kept):
            decision.marks[ASKS] = waiting.mark()


def _taken(state: State, grant: Grant, waiting: WaitingAsks, decision: Decision, event: Event) -> Decision:
    tally = waiting.take(decision.entries[0].proof, event)
    decision.marks[ASKS] = waiting.mark()
    if tally and isinstance(event, Answered | Declined):
        later = state.after(decision)
        request = {"ask": event.ask}
        decision.extend(adding(later, _sealed(later, grant, TALLY, request, request | tally.result())))
        decision.reply = 0
    return decision


def _sealed(
    state: State,
    grant: Grant,
    operation: str,
    request: object,
    result: object,
    change: GameChange | None = None,
) -> Sealed:
    roller = roller_of(state, grant, None).unmoved()
    return state.chain().roll_no_dice(operation, request, result, grant.maker(), roller, change)
