"""A call that leaves a record, and whether a record is the answer to it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from dicetrail.client.errors import Fields, Problem, Unproved
from dicetrail.client.reader import Reader
from dicetrail.records.asks import ASKED
from dicetrail.records.call import as_made
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH

# The endpoints that roll dice, and word the recorded call themselves.
PARTY, TACTICS = "party", "tactics"


class Asked(NamedTuple):
    """What an ask's record fixes of its answer."""

    visibility: str
    # The answerer's entry of its `calls`, unless that is behind the screen.
    call: Fields | None
    read_hashes: dict[str, str]


@dataclass(eq=False)
class Call:
    # An operation's name, PARTY or TACTICS.
    operation: str
    path: str
    # As it is sent, seeds and all.
    body: Fields
    # Its Idempotency-Key.
    key: str
    asked: Asked | None = None


def read_hashes(record: Fields) -> dict[str, str]:
    hashes: dict[str, str] = record.get("view", record).get("read_hashes", {})
    return hashes


def _is_as_asked(record: Fields, asked: Asked) -> bool:
    """Whether it ran the asked call on the game as it then was, as far as its answerer is shown."""
    if any(asked.read_hashes.get(key, read) != read for key, read in read_hashes(record).items()):
        return False
    if asked.call is None or "request" not in record:
        return True
    if "reads" in record:
        return bool(record["reads"].get(ASKED) == asked.call)
    fixed = asked.call["request"].keys() - asked.call["open"]
    return all(record["request"].get(name) == asked.call["request"][name] for name in fixed)


def _is_of_party(record: Fields, body: Fields) -> bool:
    """The service words a call for the party itself, as a batch with one call for each character."""
    game = f"{record['proof'].get('game')}."
    name = game + body["operation"].removeprefix(game)

    def fits(call: Any) -> bool:
        request = body["request"] | {"character": call["request"]["character"]}
        return as_made(call) == as_made({"operation": name, "request": request})

    try:
        return record["operation"] == BATCH and all(map(fits, record["call"]["calls"]))
    except (KeyError, TypeError):
        return False


def _is_of(record: Fields, call: Call) -> bool:
    """Whether a record's operation and `call` are this call's."""
    if call.asked and not _is_as_asked(record, call.asked):
        return False
    if call.operation == PARTY:
        return _is_of_party(record, call.body)
    if call.operation == TACTICS:
        # Which of its operations plays by tactics is the game's own affair.
        return bool(record["operation"].startswith(f"{record['proof'].get('game')}."))
    same_call = "call" not in record or canonical(record["call"]) == as_made(call.body)
    return same_call and record["operation"] == call.operation


def chosen_source(body: Fields) -> str | None:
    """Who the body says is to choose the dice, if that is the caller."""
    if isinstance(faces := body.get("faces"), list) and any(face is not None for face in faces):
        return "entered"
    return None if body.get("seed") is None else "caller"


def mismatch(record: Fields, call: Call, reader: Reader) -> tuple[str, str] | None:
    """Why an authentic record is not the answer to this call, as a code and a detail; None if it is."""
    proof, body = record["proof"], call.body
    role, visibility = proof.get("role"), proof.get("visibility")
    unchosen = "committed" if reader.trail else "fresh"
    source = "joint" if body.get("commitment") else chosen_source(body) or unchosen
    if (proof.get("trail"), proof.get("token")) != (reader.trail, reader.token_id):
        return "wrong_roller", "It was not made with this token."
    if proof["source"] != source:
        return "wrong_source", f"Its dice are {proof['source']}, and should be {source}."
    if proof.get("commitment") != body.get("commitment"):
        return "wrong_commitment", "It opens another commitment than the one that was sent."
    if role == "owner" and proof.get("actor") != body.get("actor"):
        return "wrong_roller", "It was made in another's name."
    if reader.trail and visibility != (
        call.asked.visibility if call.asked else body.get("visibility") or "public"
    ):
        return "wrong_visibility", f"Its visibility is {visibility}, which was not asked for."
    if "operation" not in record and (visibility, role) == ("blind", "player"):
        return None
    if "draws" not in record:
        return "withheld", "Its dice are withheld, though it is no player's blind roll."
    if any(body.get(n) is not None and str(body[n]) != record.get(n) for n in ("client_seed", "seed")):
        return "wrong_seed", "Its dice do not come from the seed that was sent."
    complete = (
        "call" in record if source == "joint" else source != "entered" or body["faces"] == record["faces"]
    )
    counted = (record.get("call") or {}).get("refused") == (body.get("refused") or None) or source != "joint"
    return (
        None if complete and counted and _is_of(record, call) else ("wrong_call", "It answers another call.")
    )


async def answer_to(call: Call, reader: Reader, in_doubt: bool) -> Any:
    """Send a call. A failure that came of the dice is an answer too, so its record is returned."""
    try:
        return await reader.connection.send("POST", call.path, call.body, call.key, in_doubt=in_doubt)
    except Problem as problem:
        if problem.record is None:
            raise
        return problem.record


async def confirmed(reply: Any, call: Call, reader: Reader) -> Fields:
    """The reply, if it is the authentic record of this call."""
    whole = record = await reader.checked(reply)
    # The view that an owner asks for may leave out the call and the dice, which the whole record has.
    if call.body.get("view") and "read_hashes" in record and not record.keys() >= {"call", "draws"}:
        whole = await reader.record(record["id"])
    if whole["proof"]["hash"] != record["proof"]["hash"]:
        raise Unproved("wrong_record", "It has two proofs.", record)
    if fault := mismatch(whole, call, reader):
        raise Unproved(*fault, record)
    return record
