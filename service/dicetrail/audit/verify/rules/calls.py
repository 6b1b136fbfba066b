"""Checking the `call` of a joint roll or of a campaign's record against the rest of that record."""

from typing import Any

from msgspec.structs import replace

from dicetrail.audit.verify.findings import Examined
from dicetrail.core.errors import Refusal
from dicetrail.records.asks import AskedCall
from dicetrail.records.options import Options, seed_text
from dicetrail.records.record import Body, Proof


def without_revision(body: Body) -> Any:
    """The call, less a `revision` that its record meets. Today's rules may be of another."""
    if not isinstance(body.call, dict) or (wanted := body.call.get("revision")) is None:
        return body.call
    met = all(
        (wanted.get(system) if isinstance(wanted, dict) else wanted) == revision
        for system, revision in body.revisions.items()
    )
    return body.call | {"revision": None} if met else body.call


def check_options(options: Options, proof: Proof, body: Body) -> None:
    """Refuse a call whose options are not those that its record was made with."""
    chosen = proof.source == "caller" or (proof.source == "entered" and options.seed is not None)
    pairs = {
        "commitment": (options.commitment, proof.commitment),
        "client_seed": (seed_text(options.client_seed), body.client_seed),
        "seed": (seed_text(options.seed), body.seed if chosen else None),
        "faces": (options.entered, body.faces),
        "label": (options.label, body.label),
        "after": (options.after, body.after),
        "visibility": (options.visibility, proof.visibility),
        "trail": (options.trail or proof.trail, proof.trail),
        "actor": (options.actor or (proof.actor if proof.role == "player" else None), proof.actor),
    }
    for name, (asked, recorded) in pairs.items():
        if asked != recorded:
            raise Refusal("wrong_call", f"Its `{name}` is not the one in its call.")


def asked_call(seen: Examined, proof: Proof, body: Body) -> AskedCall:
    """The call that an answer says it was asked for. Only the ask's own record can show that it was."""
    assert seen.ask
    if seen.ask.calls:
        asked = seen.ask.calls[0]
    else:
        asked = AskedCall(
            actor=proof.actor or "",
            operation=body.operation,
            request=body.request,
            open=tuple(seen.ask.chosen),
            visibility=proof.visibility or "public",
            label=body.label,
            keep=False,
        )
    if asked != replace(asked, actor=proof.actor or "", operation=body.operation):
        raise Refusal("wrong_call", "It is not the call that it says was asked of its player.")
    return asked
