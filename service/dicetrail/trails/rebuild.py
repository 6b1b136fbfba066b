"""Working out again, from a trail's records alone, what their decisions changed."""

from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Raw, Struct

from dicetrail.asks.waiting import ASKS, WaitingAsks
from dicetrail.audit.fairness import tally
from dicetrail.core.dice import Draw
from dicetrail.records.asks import ASK
from dicetrail.records.record import OPEN, RESUME, REVEAL, Body, Proof, place_on_trail
from dicetrail.records.seal import Head
from dicetrail.trails.amendments import amended_mark
from dicetrail.trails.campaign import CHANGES, changes_with
from dicetrail.trails.decision import ALL_REVEALED, hides_dice, opened_dice, revealed_mark
from dicetrail.trails.entry import decode_proof
from dicetrail.trails.rollers import new_generation, roller_mark, rolls_with
from dicetrail.trails.state import Decision


class _Writes(Struct):
    writes: dict[str, Raw] = {}


def rebuilt(records: Iterable[tuple[bytes, bytes]]) -> Decision:
    """The head, marks, kept values and face counts after a whole trail's bodies and proofs.

    The head's seed is not the one that the last record committed to, so the trail must resume.
    """
    whole, waiting = Decision(Head()), WaitingAsks()
    hidden: dict[int, dict[Draw, int]] = {}
    for index, (body_json, proof_json) in enumerate(records):
        body, proof = msgspec.json.decode(body_json, type=Body), decode_proof(proof_json)
        step = Decision(
            Head(index + 1, proof.hash, proof_json.decode(), "lost" if proof.next_commitment else "")
        )
        step.marks = _marks(whole.marks, index, proof, body)
        if body.writes:
            writes = msgspec.json.decode(body_json, type=_Writes).writes
            step.kept = {key: bytes(value) for key, value in writes.items()}
        if body.operation == REVEAL:
            dice: Counter[Draw] = Counter()
            for shown in list(hidden) if body.request.get("all") else [body.request["index"]]:
                dice.update(hidden.pop(shown, {}))
            step.tally = opened_dice(dice)
        elif counts := tally(proof.source, body.draws):
            if hides_dice(proof, body):
                hidden[index] = counts
            step.tally = {("hidden" if index in hidden else "open", die): n for die, n in counts.items()}
        whole.extend(step)
        waiting.follow(proof, body)
    if waiting.asks:
        whole.marks[ASKS] = waiting.mark()
    return whole


def _marks(earlier: dict[str, str], index: int, proof: Proof, body: Body) -> dict[str, str]:
    if body.operation in (OPEN, RESUME):
        return new_generation(index)
    if body.operation == REVEAL:
        return (
            {ALL_REVEALED: str(index)}
            if body.request.get("all")
            else {revealed_mark(body.request["index"]): "1"}
        )
    marks = {}
    if proof.source != "none" and body.operation != ASK:
        marks = {amended_mark(place): "1" for place in _amended([body.request, body.call])}
    if proof.commitment and proof.token:
        roller = roller_mark(proof.token, proof.actor if proof.role == "owner" else None)
        marks[roller] = rolls_with(earlier.get(roller), index, proof.commitment)
    if body.writes:
        undone = body.request["index"] if body.operation == "campaign.undo" else None
        marks[CHANGES] = changes_with(earlier.get(CHANGES), index, undone)
    return marks


def _amended(value: object) -> Iterator[int]:
    """The places that a request names in `amends`, at any depth. Its rules may be of an earlier revision."""
    if isinstance(value, dict):
        if isinstance(named := value.get("amends"), str) and (place := place_on_trail(named)):
            yield place[1]
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _amended(part)
