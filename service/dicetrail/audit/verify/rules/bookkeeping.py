"""The form of a trail's own records."""

from dicetrail.audit.verify.findings import Examined, digest
from dicetrail.campaigns.edits import EDITS
from dicetrail.records.hashing import canonical
from dicetrail.records.record import (
    CLOSE,
    FORMAT,
    OPEN,
    RESUME,
    REVEAL,
    SCREENED,
    Body,
    Proof,
    View,
    place_on_trail,
)

# The members of each one's request and result, with their types.
_FORMS: dict[str, tuple[dict[str, type], dict[str, type]]] = {
    OPEN: ({"name": str, "allow_chosen_dice": bool}, {}),
    RESUME: ({"reason": str}, {}),
    REVEAL: ({"index": int}, {"id": str}),
    CLOSE: ({}, {}),
}


def check_bookkeeping(seen: Examined, proof: Proof, body: Body) -> bool:
    """Whether it has its form."""
    if detail := _fault(proof, body):
        seen.fail("rules", "bad_bookkeeping", detail)
    elif body.operation == REVEAL and "all" in body.request:
        seen.links.reveals_all = True
    elif body.operation == REVEAL:
        seen.links.reveals = body.request["index"], digest(body.result["id"])
    return detail is None


def check_viewed_bookkeeping(seen: Examined, proof: Proof, view: View) -> None:
    """Only an edit of a campaign has a view, which is held to as much of an edit's form as it shows."""
    is_edit = view.operation in (OPEN, SCREENED, *EDITS) and not view.error
    if detail := _unfit(proof, view, known=is_edit) or _misplaced(proof, view.operation):
        seen.fail("rules", "bad_bookkeeping", detail)


def _unfit(proof: Proof, body: Body | View, *, known: bool) -> str | None:
    unused = body.unused_faces if isinstance(body, Body) else None
    of_a_roll = (body.seed, body.label, body.faces, unused, body.client_seed, body.after)
    if not known or proof.source != "none" or proof.visibility != "public":
        return "It is marked as one of a trail's own records, but is not."
    if body.draws or any(member is not None for member in (*of_a_roll, body.acted_for, proof.actor)):
        return "It is one of a trail's own records, but has a seed, dice or another member of a roll."
    if proof.format != FORMAT and proof.role != (None if body.operation == RESUME else "owner"):
        return "Only the owner's token makes such a record, and no token makes a resume."
    return None


def _misplaced(proof: Proof, operation: str) -> str | None:
    if (operation == OPEN) != (proof.index == 0) or (operation == CLOSE) != (proof.next_commitment is None):
        return "A trail starts with trail.open and ends with trail.close, and has them nowhere else."
    return None


def _fault(proof: Proof, body: Body) -> str | None:
    operation = body.operation
    of_game = proof.game is not None and (operation == OPEN or operation in EDITS)
    if detail := _unfit(proof, body, known=operation in _FORMS or of_game):
        return detail
    if list(body.revisions) != [proof.game] * of_game or (body.view is not None) != of_game:
        return "An edit of a campaign has its game's revision and a view, and no other such record has."
    if not (_is_edit(proof, body) if of_game else _has_form(proof, body)):
        return f"Its request or result is not that of {operation}."
    if detail := _misplaced(proof, operation):
        return detail
    if (operation in (OPEN, RESUME)) != (body.server_seed is None):
        return "An open or a resume has no server seed, and each other record has one."
    if operation == REVEAL and "index" in body.request:
        index = body.request["index"]
        if index >= (proof.index or 0) or place_on_trail(body.result["id"]) != (proof.trail, index):
            return "What it reveals is no earlier record of its trail."
    return None


def _has_form(proof: Proof, body: Body) -> bool:
    if proof.format != FORMAT and body.operation == REVEAL and canonical(body.request) == b'{"all":true}':
        return _types(body.result) == {}
    return (_types(body.request), _types(body.result)) == _FORMS[body.operation]


def _is_edit(proof: Proof, body: Body) -> bool:
    types = _types(body.request)
    if (
        types is None
        or _types(body.result) != {"text": str}
        or canonical(body.call) != canonical(body.request)
    ):
        return False
    return body.operation != OPEN or (
        types == _FORMS[OPEN][0] | {"game": str, "house_rules": dict} and body.request["game"] == proof.game
    )


def _types(value: object) -> dict[str, type] | None:
    return {name: type(member) for name, member in value.items()} if isinstance(value, dict) else None
