"""Layer 1, from step 2: whether a record is the one that was signed."""

from collections.abc import Mapping
from typing import Any

from dicetrail.audit.verify.findings import Examined
from dicetrail.audit.verify.shape import Parts
from dicetrail.core.errors import quoted
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical, tagged_hash
from dicetrail.records.keys import PublicKey
from dicetrail.records.record import Body, Proof, View, place_on_trail


def check_authentic(
    seen: Examined, record: Mapping[str, Any], parts: Parts, keys: Mapping[str, PublicKey], meter: Budget
) -> None:
    proof, previous = parts.proof, parts.previous
    # 2. The body hashes to `body_hash`, and a view to `view_hash`.
    body_json = canonical(parts.members)
    meter.charge(200 + len(body_json) // 20)
    view_json = body_json if isinstance(parts.body, View) else None
    if isinstance(parts.body, Body):
        if tagged_hash("body", body_json) != proof.body_hash:
            seen.fail("authentic", "body_changed", "Its body is not the one that was signed.")
        view_json = canonical(record["view"]) if parts.body.view else None
    if view_json and tagged_hash("view", view_json) != proof.view_hash:
        seen.fail("authentic", "view_changed", "Its view is not the one that was signed.")
    # 3. Each proof hashes to its `hash`, which a given key signed.
    _check_proof(seen, proof, record["proof"], keys)
    if previous:
        _check_proof(seen, previous, record["previous"], keys)
        # 4. `previous` is the proof before this one.
        follows = (proof.previous_hash, proof.trail, (proof.index or 0) - 1)
        if (previous.hash, previous.trail, previous.index) != follows:
            seen.fail("authentic", "previous_changed", "Its `previous` is not the proof that it follows.")
    # 5. Only a secret roll goes without its body.
    if parts.body is None and (proof.visibility not in ("gm", "blind") or proof.source == "none"):
        seen.fail("authentic", "body_missing", "It is a public record, but its body has been removed.")
    # 6. Its id is its own.
    place = (proof.trail, proof.index) if proof.trail else None
    if "id" in record and place_on_trail(record["id"]) != place:
        seen.fail("authentic", "malformed", "Its id belongs to another record.")


def _check_proof(
    seen: Examined, proof: Proof, written: dict[str, Any], keys: Mapping[str, PublicKey]
) -> None:
    statement = written.copy()
    del statement["hash"], statement["signature"]
    if tagged_hash("proof", canonical(statement)) != proof.hash:
        seen.fail("authentic", "proof_changed", "A proof in it does not match its hash.")
    elif not keys:
        detail = "Its hashes hold, but no key was given, so anyone could have made it."
        seen.leave("authentic", "no_key", detail)
    elif proof.key_id not in keys:
        detail = f"It is signed by key {quoted(proof.key_id)}, which was not given."
        seen.fail("authentic", "unknown_key", detail)
    elif not keys[proof.key_id].signed(proof.hash, proof.signature):
        seen.fail("authentic", "bad_signature", f"Its signature was not made by key {proof.key_id}.")
