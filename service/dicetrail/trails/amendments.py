"""When a call may amend an earlier record, as a reroll does."""

import hmac

from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.amendments import shows
from dicetrail.records.call import Call
from dicetrail.records.record import Body, no_such_record, place_on_trail
from dicetrail.trails.access import SPECTATOR, Grant
from dicetrail.trails.entry import Entry
from dicetrail.trails.state import State


def amended_mark(index: int) -> str:
    return f"amended:{index}"


def amended_entry(state: State, record_id: str | None, pointer: str) -> tuple[Entry, str]:
    """The record that a call names, which has not been amended before, and the mark that says it now is."""
    if record_id is None:
        raise Refusal("missing_field", "On a trail, give the id of the record that this amends.", pointer)
    place = place_on_trail(record_id)
    entry = state.entry(place[1]) if place else None
    if entry is None or not hmac.compare_digest(entry.id, record_id):
        raise no_such_record(pointer)
    if state.mark(mark := amended_mark(entry.index)):
        raise _already_amended(pointer)
    return entry, mark


def amendment_marks(state: State, grant: Grant, call: Call, meter: Budget) -> dict[str, str]:
    """Check each amendment that the call makes, and return their marks."""
    marks: dict[str, str] = {}
    for claim in call.operation.amends(call.request) if call.operation.amends else ():
        pointer = claim.pointer
        entry, mark = amended_entry(state, claim.record, pointer)
        if not (entry.visible_to(grant) and (grant.role == "owner" or grant.rolled(entry.proof))):
            raise Refusal("forbidden", "A player may amend only their own records, once seen.", pointer)
        if call.options.visibility == "public" and not entry.visible_to(SPECTATOR):
            detail = "This would show the dice of a hidden record. Give it a visibility of gm or blind."
            raise Refusal("bad_amendment", detail, "/visibility")
        body = entry.decoded(Body, meter)
        meter.check_room("Amend fewer records in one call.")
        if not shows(body, claim.shown):
            raise Refusal("bad_amendment", "That record does not show this roll.", pointer)
        if mark in marks:
            raise _already_amended(pointer)
        marks[mark] = "1"
    return marks


def _already_amended(pointer: str) -> Refusal:
    return Refusal("already_amended", "That record has been amended already.", pointer)
