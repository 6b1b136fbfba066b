"""Step 1 of layer 1: whether a JSON object has the members of a record, and nothing else."""

import re
from collections.abc import Mapping
from itertools import chain
from typing import Any

import msgspec
from msgspec import Struct

from dicetrail.audit.verify.findings import NO_RECORD
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import SAFE_INTEGER
from dicetrail.records.hashing import canonical
from dicetrail.records.record import (
    BOOKKEEPING,
    DICE_MEMBERS,
    FORMAT,
    TRAIL_FORMAT,
    TRAIL_PATTERN,
    Body,
    Proof,
    Record,
    View,
)

_MEMBERS = frozenset(Record.__struct_fields__)
_VIEW_MEMBERS = frozenset(View.__struct_fields__)
_TRAIL = re.compile(TRAIL_PATTERN)
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Parts(Struct):
    proof: Proof
    previous: Proof | None
    # The view if that is what was served, and None for a hidden record.
    body: Body | View | None
    # The body as it was written, which is what is hashed.
    members: dict[str, Any]


def is_index(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def is_own(proof: Proof, body: Body | View) -> bool:
    """Whether it claims, by either mark, to be one of the trail's own records."""
    return proof.source == "none" or body.operation in BOOKKEEPING


def parts_of(record: Mapping[str, Any], *, plain: bool = False) -> Parts:
    """The record's parts, or a `Refusal` with the reason why it is none. `plain` spares `_is_plain`."""
    if "proof" not in record and "draws" not in record:
        raise Refusal(NO_RECORD, "It is no record: it has no `proof`.")
    members = dict(record)
    proofs = [
        each for each in (members.pop("proof", None), members.pop("previous", None)) if type(each) is dict
    ]
    for each in proofs:
        if type(number := each.get("format")) is int and number not in (FORMAT, TRAIL_FORMAT):
            detail = f"It is not of format {FORMAT} or {TRAIL_FORMAT}, which this release reads."
            raise Refusal("unknown_format", detail)
    if not _MEMBERS.issuperset(members):
        raise Refusal("unknown_member", f"A record has no member {quoted(min(members.keys() - _MEMBERS))}.")
    if not (plain or _is_plain(record)):
        raise _malformed("It holds a fraction, too large a number, broken text or a key that is not ASCII.")
    for written in (record, *proofs):
        _check_nulls(written)
    try:
        proof = msgspec.convert(record.get("proof"), Proof)
        previous = msgspec.convert(record["previous"], Proof) if "previous" in record else None
        kind: Any = View if "read_hashes" in members else Body
        body: Body | View | None = (
            msgspec.convert(members, kind) if len(members) > ("id" in members) else None
        )
        if body is None:
            msgspec.convert(members.get("id", ""), str)
    except msgspec.ValidationError as error:
        raise _malformed(f"It is not laid out as a record: {str(error)[:200]!a}.") from None
    for placed in (proof, previous) if previous else (proof,):
        _check_place(placed)
        if not _fits_format(placed):
            raise _malformed(
                f"A proof in it lacks a member that format {placed.format} needs, or has a stray one."
            )
    if isinstance(body, View):
        _check_view(proof, body, members)
    elif body:
        _check_body(proof, body, members)
    return Parts(proof, previous, body, members)


def _malformed(detail: str) -> Refusal:
    return Refusal("malformed", detail)


def _is_plain(record: Mapping[str, Any]) -> bool:
    """Whether it holds only what has one canonical form in every language."""
    waiting: list[Any] = [record]
    for value in waiting:
        kind = type(value)
        if kind is int:
            if abs(value) > SAFE_INTEGER:
                return False
        elif kind is str:
            if not value.isascii() and _SURROGATE.search(value):
                return False
        elif kind is list:
            waiting += value
        elif kind is dict:
            if not "".join(value).isascii():
                return False
            waiting += value.values()
        elif kind is float:
            return False
    return True


def _check_place(proof: Proof) -> None:
    if proof.trail is None:
        placed = (proof.index, proof.visibility, proof.actor, proof.previous_hash, proof.next_commitment)
        whole = placed.count(None) == len(placed)
    else:
        whole = (
            bool(_TRAIL.fullmatch(proof.trail))
            and is_index(proof.index)
            and proof.visibility is not None
            and proof.actor != ""
            and (proof.index == 0) == (proof.previous_hash is None)
        )
    if not whole:
        raise _malformed("A proof in it has only part of a place on a trail.")
    if proof.trail and proof.source != "none" and (proof.index == 0 or proof.next_commitment is None):
        raise _malformed("A roll in it opens or closes a trail, which only the trail's own records do.")


def _fits_format(proof: Proof) -> bool:
    if proof.format == FORMAT:
        later = (proof.token, proof.role, proof.commitment, proof.roller_commitment, proof.game)
        return (*later, proof.view_hash, proof.screened).count(None) == 7 and proof.source != "joint"
    rolls = proof.source != "none"
    return (
        proof.trail is not None
        and (proof.token is None) == (proof.role is None)
        and (proof.token is not None or not rolls)
        and (proof.role != "player" or proof.actor is not None)
        and (proof.roller_commitment is not None) == rolls
        and (proof.commitment is not None) == (proof.source == "joint")
        and (proof.view_hash is None or proof.game is not None)
        and (proof.screened is None or (proof.screened and proof.view_hash is not None))
    )


def _check_body(proof: Proof, body: Body, members: Mapping[str, Any]) -> None:
    _check_outcome(body, members)
    _check_dice(proof, body, (body.faces or ()) + (body.unused_faces or ()))
    of_game = proof.view_hash is not None
    if (
        (body.reads, body.writes, body.salt, body.view).count(None) != (0 if of_game else 4)
        or (body.acted_for is not None and not of_game)
        or (body.call is not None) != (of_game or proof.source == "joint")
    ):
        raise _malformed("It lacks a member of a joint roll or of a campaign's record, or has a stray one.")
    if body.view:
        _check_view(proof, body.view, members["view"])


def _check_view(proof: Proof, view: View, members: Mapping[str, Any]) -> None:
    if proof.view_hash is None or view.writes is None or members.keys() - _VIEW_MEMBERS:
        raise _malformed("Its view is not laid out as one, or its proof names no view.")
    _check_nulls(members)
    _check_outcome(view, members)
    if view.draws is not None:
        _check_dice(proof, view, view.faces or ())
    elif not members.keys().isdisjoint(DICE_MEMBERS):
        raise _malformed("Its view has a seed, but no `draws`.")


def _check_nulls(members: Mapping[str, Any]) -> None:
    if None in members.values():
        null = next(name for name, value in members.items() if value is None)
        raise _malformed(f"Its {quoted(null)} is null. A member that has no value is left out.")


def _check_outcome(body: Body | View, members: Mapping[str, Any]) -> None:
    if (body.result is None) == (body.error is None):
        raise _malformed("It must have a `result` or an `error`, and not both.")
    if body.error and canonical(body.error) != canonical(members["error"]):
        raise _malformed("Its `error` is not laid out as a failure.")


def _check_dice(proof: Proof, body: Body | View, faces: tuple[int | None, ...]) -> None:
    if body.seed is None and not is_own(proof, body):
        raise _malformed("It is a roll with no `seed`.")
    if (body.roller_seed is not None) != (proof.source == "joint"):
        raise _malformed("A joint roll has a `roller_seed`, and no other record has.")
    if (faces and not all(face is None or is_index(face) for face in faces)) or (
        body.draws and min(chain.from_iterable(body.draws)) < 0
    ):
        raise _malformed("A die or face in it is out of range.")
