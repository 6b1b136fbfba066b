"""The one decision of a trail: from its state, a grant and a call, to new records and changes."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from msgspec import Raw, to_builtins
from msgspec.structs import replace

from dicetrail.asks.waiting import ASKS
from dicetrail.audit.fairness import tally
from dicetrail.campaigns.edits import Edit, Load, SetHouseRules, Undo, apply_edit, operation_of
from dicetrail.campaigns.game import Game, game_named
from dicetrail.campaigns.play import play
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.call import Call, CampaignCall, OperationCall, as_made
from dicetrail.records.keys import Signer
from dicetrail.records.record import CLOSE, OPEN, RESUME, REVEAL, Body, Proof
from dicetrail.records.seal import Head, perform
from dicetrail.trails import asks, campaign
from dicetrail.trails.access import Grant
from dicetrail.trails.amendments import amendment_marks
from dicetrail.trails.calls import AboutAsk, Close, Open, Reveal, TrailCall, TrailTerms
from dicetrail.trails.entry import decode_proof
from dicetrail.trails.rollers import GENERATION, new_generation, roller_mark, roller_of
from dicetrail.trails.state import Decision, DiceKind, NothingStored, State, adding

# The mark that holds the index of the last record that revealed all before it.
ALL_REVEALED = "revealed"

# After `restarted` the store found its files as it had left them. After `storage_changed` it cannot tell.
StorageChange = Literal["restarted", "storage_changed"]


def decide(state: State, grant: Grant, call: TrailCall, meter: Budget) -> Decision:
    """What the call adds to the trail. `state` is only read, so a refusal leaves nothing behind."""
    grant.must_write()
    if not state.head.nonce:
        raise Refusal("trail_closed", "This trail is closed. It can be read, but not added to.")
    decision = _decide(state, grant, call, meter)
    asks.lapse(state, decision)
    return decision


def _decide(state: State, grant: Grant, call: TrailCall, meter: Budget) -> Decision:
    if isinstance(call, OperationCall):
        return _roll(state, grant, call, meter)
    if isinstance(call, AboutAsk):
        return asks.decide_ask(state, grant, call, meter)
    grant.must_own()
    if isinstance(call, Reveal):
        return _reveal_all(state, grant) if call.index is None else _reveal(state, grant, call.index, meter)
    if isinstance(call, Close):
        decision = _reveal_all(state, grant) if call.reveal else Decision(state.head)
        revealed = state.after(decision)
        decision.extend(adding(revealed, revealed.chain().note(CLOSE, {}, {}, grant.maker())))
        return decision
    return _edit(state, grant, call, meter)


def marks_wanted(token_id: str, call: TrailCall) -> list[str]:
    """The marks that deciding this call will most likely read, so that the store can fetch them at once."""
    if not isinstance(call, OperationCall):
        return [GENERATION, roller_mark(token_id, None), campaign.CHANGES, ASKS]
    wanted = [GENERATION, roller_mark(token_id, call.options.actor)]
    return [*wanted, campaign.CHANGES, ASKS] if isinstance(call, CampaignCall) or call.answering else wanted


def opening(
    signer: Signer, trail: str, owner: Grant, call: Open, meter: Budget
) -> tuple[TrailTerms, Decision]:
    """A new trail's terms and first record, and a second record if a campaign starts with characters."""
    terms = TrailTerms(
        name=call.name,
        allow_chosen_dice=call.allow_chosen_dice,
        game=call.game and game_named(call.game).name,
    )
    state = State(signer, trail, terms, Head(), NothingStored())
    request = {"name": terms.name, "allow_chosen_dice": terms.allow_chosen_dice}
    if terms.game:
        game = game_of(state)
        result, change = apply_edit(game, SetHouseRules(house_rules=call.house_rules), meter)
        made = as_made(request | {"game": terms.game, "house_rules": call.house_rules or {}})
        state.apply(adding(state, state.chain().note(OPEN, Raw(made), result, owner.maker(), change)))
    else:
        state.apply(adding(state, state.chain().note(OPEN, request, {}, owner.maker())))
    state.changes.marks |= new_generation(0)
    if call.characters or call.tables or call.encounter is not None or (call.house_rules and not terms.game):
        loading = Load(characters=call.characters, encounter=call.encounter, tables=call.tables)
        state.apply(_edit(state, owner, loading, meter))
    return terms, state.changes


def resumption(state: State, storage_change: StorageChange | None) -> Decision | None:
    """A record that burns every pending seed, if one may have been shown and lost, or another key made it."""
    if not state.head.nonce:
        return None
    if storage_change:
        reason: str = storage_change
    elif decode_proof(state.head.proof).key_id != state.signer.key.id:
        reason = "key_changed"
    else:
        return None
    decision = adding(state, state.chain().note(RESUME, {"reason": reason}, {}))
    decision.marks = new_generation(state.head.length)
    return decision


def game_of(state: State) -> Game:
    if not state.terms.game:
        raise not_a_campaign()
    return Game(game_named(state.terms.game), state)


def not_a_campaign() -> Refusal:
    return Refusal("needs_campaign", "This trail keeps no game. Open one with `game` to make it a campaign.")


def hides_dice(proof: Proof, body: Body) -> bool:
    return proof.visibility != "public" or bool(proof.screened and body.view and body.view.draws is None)


def _roll(state: State, grant: Grant, call: OperationCall, meter: Budget) -> Decision:
    options = call.options
    grant.must_allow(options, state.terms.allow_chosen_dice)
    if options.after not in (None, state.head.head):
        raise Refusal("head_moved", "The trail has moved on. Read its head and try again.", "/after")
    roller = roller_of(state, grant, options.actor)
    seeds, marks = (
        roller.spend(options.commitment, state.head.length) if options.commitment else (roller.unmoved(), {})
    )
    if call.answering:
        asks.check_answerable(state, grant, call.answering)
    if isinstance(call, Call):
        amendments, run = amendment_marks(state, grant, call, meter), partial(perform, call, meter)
    else:
        game = game_of(state)
        amended, amendments = campaign.amended_by(state, game, call, meter)
        run = partial(play, call, grant.player, game, amended, meter)
    sealed = state.chain().roll(call, grant.maker(options.actor), seeds, run)
    decision = adding(state, sealed)
    decision.marks = marks | amendments
    if decision.kept:
        decision.marks |= campaign.changes_after(state, None)
    kind: DiceKind = "hidden" if hides_dice(decision.entries[0].proof, sealed.body) else "open"
    decision.tally = {(kind, draw): count for draw, count in tally(sealed.source, sealed.body.draws).items()}
    return asks.answered(state, grant, call.answering, sealed, decision) if call.answering else decision


def _edit(state: State, owner: Grant, edit: Edit, meter: Budget) -> Decision:
    game, undone, index = game_of(state), None, None
    if isinstance(edit, Undo):
        index = campaign.last_change(state) if edit.index is None else edit.index
        edit, undone = replace(edit, index=index), campaign.undone_by(state, index, meter)
    result, change = apply_edit(game, edit, meter, undone)
    made = Raw(as_made(to_builtins(edit)))
    decision = adding(state, state.chain().note(operation_of(edit), made, result, owner.maker(), change))
    if decision.kept:
        decision.marks = campaign.changes_after(state, index)
    return decision


def _reveal(state: State, owner: Grant, index: int, meter: Budget) -> Decision:
    entry, mark = state.entry(index), revealed_mark(index)
    if entry is None:
        raise Refusal("record_not_found", f"This trail has no record {index}.", "/index")
    if entry.proof.visibility == "public" and not entry.proof.screened:
        raise Refusal("not_hidden", f"Record {index} is public already.", "/index")
    if state.mark(mark) or index < int(state.mark(ALL_REVEALED) or 0):
        raise Refusal("not_hidden", f"Record {index} has been revealed already.", "/index")
    body = entry.decoded(Body, meter)
    decision = adding(state, state.chain().note(REVEAL, {"index": index}, {"id": entry.id}, owner.maker()))
    decision.marks[mark] = "1"
    if hides_dice(entry.proof, body):
        decision.tally = opened_dice(tally(entry.proof.source, body.draws))
    return decision


def _reveal_all(state: State, owner: Grant) -> Decision:
    decision = adding(state, state.chain().note(REVEAL, {"all": True}, {}, owner.maker()))
    decision.marks[ALL_REVEALED] = str(state.head.length)
    decision.tally = opened_dice(state.hidden_dice())
    return decision


def revealed_mark(index: int) -> str:
    return f"revealed:{index}"


def opened_dice(dice: Mapping[Draw, int]) -> dict[tuple[DiceKind, Draw], int]:
    """The changes to the counts of dice when these are revealed."""
    changes: dict[tuple[DiceKind, Draw], int] = {}
    for draw, count in dice.items():
        changes |= {("open", draw): count, ("hidden", draw): -count}
    return changes
