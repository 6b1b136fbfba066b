"""Records made without a server, by a signer who may be dishonest."""

import io
import json
import secrets
from functools import partial
from types import SimpleNamespace

from msgspec.structs import replace

from dicetrail.audit.verifier import verify
from dicetrail.audit.verify.report import Requirements
from dicetrail.core.work import Budget
from dicetrail.records.call import parse_call
from dicetrail.records.hashing import canonical, commitment, format_1_seed, tagged_hash
from dicetrail.records.keys import Signer
from dicetrail.records.record import CLOSE, OPEN, RESUME, REVEAL, assemble, standalone_id
from dicetrail.records.seal import Chain, Head, Maker, RollerSeeds, perform, standalone
from tests.servers import PUBLIC_KEY, SIGNING_KEY

SIGNER, STRANGER = Signer(SIGNING_KEY), Signer("0f" * 32)
TRAIL = "0123456789abcdef0123"
# As a change to a proof, removes that member.
ABSENT = object()
# What the rules layer can find without any game's rules.
WITHOUT_RULES = ("bad_bookkeeping", "bad_revisions", "chosen_dice", "bad_ask", "bad_answer")


def as_record(sealed):
    return json.loads(assemble(sealed.body_json, sealed.proof_json))


def alone(name="dice.roll", /, **body):
    call = parse_call(name, body or {"expression": "4d6kh3", "label": "Zoë's 🎲\n\u007f\u2028"})
    return json.loads(standalone(SIGNER, call, standalone_id(), Budget())[0])


class Writer:
    """A plain trail. A roll with an actor is made by that player's token, and all else by the owner's."""

    notes_dice = True

    def __init__(self):
        self.length, self.head, self.nonce = 0, "", ""
        self._seeds = {}

    def note(self, operation, request, result):
        return self._add(Chain.note, operation, request, result, None if operation == RESUME else maker(None))

    def _add(self, seal, *arguments):
        sealed = seal(Chain(SIGNER, TRAIL, "", Head(self.length, self.head, "", self.nonce)), *arguments)
        self.length, self.head, self.nonce = self.length + 1, sealed.hash, sealed.nonce
        return sealed

    def _seed(self, actor):
        return self._seeds.setdefault(actor, secrets.token_hex(32))

    def commitment(self, actor="Ada"):
        return commitment(self._seed(actor))

    def call(self, call, actor):
        pending = self._seed(actor)
        if call.options.commitment:
            del self._seeds[actor]
        seeds = RollerSeeds(pending, self._seed(actor))
        return self._add(
            Chain.roll, call, maker(actor), seeds, partial(perform, call, Budget(), on_trail=self.notes_dice)
        )

    def resume(self, reason="storage_changed"):
        self._seeds.clear()
        return as_record(self.note(RESUME, {"reason": reason}, {}))


class Format1Writer(Writer):
    """A trail as release 1.0.0 wrote one. The service reads this format, but writes it no more."""

    notes_dice = False

    def note(self, operation, request, result):
        return self._in_format_1(as_record(super().note(operation, request, result)))

    def call(self, call, actor):
        server_seed, options = SIGNER.server_seed(TRAIL, self.nonce), call.options
        asked = (call.name, call.request_json, options.client_seed)
        seed = format_1_seed(server_seed, TRAIL, self.length, actor, *asked)
        if options.seed is not None:
            return self._in_format_1(as_record(super().call(call, actor)))
        record = as_record(super().call(replace(call, options=replace(options, seed=seed)), actor))
        return self._in_format_1(record, source="entered" if options.entered else "committed")

    def _in_format_1(self, record, **changes):
        record = resigned(record, format=1, token=ABSENT, role=ABSENT, roller_commitment=ABSENT, **changes)
        self.head = record["proof"]["hash"]
        return SimpleNamespace(
            body_json=canonical(without(record, "proof")), proof_json=canonical(record["proof"])
        )

    def in_format_2(self):
        """The same trail, as today's service goes on with it."""
        writer = Writer()
        writer.length, writer.head, writer.nonce = self.length, self.head, self.nonce
        return writer


def maker(actor):
    return Maker(tagged_hash("token", (actor or "").encode())[:32], "player" if actor else "owner", actor)


def joint_on(chain, actor="Ada", **options):
    return roll_on(chain, actor, commitment=chain.commitment(actor), client_seed="mine", **options)


def roll_on(chain, actor="Ada", **options):
    return call_on(chain, "dice.roll", {"expression": "3d6+1d1000", **options}, actor)


def call_on(chain, name, request, actor="Ada"):
    return as_record(chain.call(parse_call(name, request), actor))


def without(record, *names):
    return {name: value for name, value in record.items() if name not in names}


def opened(writer=Writer, *, allow_chosen_dice=False):
    chain = writer()
    return chain, as_record(chain.note(OPEN, {"name": "Table", "allow_chosen_dice": allow_chosen_dice}, {}))


def trail(writer=Writer):
    """Open; three rolls; a gm roll; a blind one; a resume; a chosen seed; the gm roll's reveal; close."""
    chain, first = opened(writer)
    records = [first, roll_on(chain, client_seed="mine", after=chain.head, label="Zoë 🎲")]
    records += [roll_on(chain, "Bo"), roll_on(chain, None)]
    records += [roll_on(chain, visibility="gm"), roll_on(chain, "Bo", visibility="blind")]
    records += [
        chain.resume(),
        roll_on(chain, None, seed="a"),
    ]
    records.append(as_record(chain.note(REVEAL, {"index": 4}, {"id": records[4]["id"]})))
    return [*records, as_record(chain.note(CLOSE, {}, {}))]


def hidden(record):
    return {"proof": record["proof"]}


def with_previous(records, index):
    return records[index] | {"previous": records[index - 1]["proof"]}


def rehashed(record, **changes):
    """The record with its hashes made to fit again, but its old signature."""
    body = {name: value for name, value in record.items() if name not in ("proof", "previous")}
    proof = {name: value for name, value in record["proof"].items() if name not in ("hash", "signature")}
    proof |= {"body_hash": tagged_hash("body", canonical(body))} if body.keys() - {"id"} else {}
    proof = {name: value for name, value in (proof | changes).items() if value is not ABSENT}
    sealed = {"hash": tagged_hash("proof", canonical(proof)), "signature": record["proof"]["signature"]}
    return record | {"proof": proof | sealed}


def resigned(record, signer=SIGNER, **changes):
    record = rehashed(record, **{"key_id": signer.key.id} | changes)
    return record | {"proof": record["proof"] | {"signature": signer.sign(record["proof"]["hash"])}}


def rechained(records, signer):
    forged = []
    for record in records:
        link = {"previous_hash": forged[-1]["proof"]["hash"]} if forged else {}
        forged.append(resigned(record, signer, **link))
    return forged


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def report(records, keys=(PUBLIC_KEY,), held=(), releases=(), **required):
    text = records if isinstance(records, str) else lines(records)
    earlier = [io.BytesIO(lines([record]).encode()) for record in held]
    return verify(io.BytesIO(text.encode()), keys, Requirements(**required), earlier, releases)


def rule_free(found):
    """Of each layer's code, those that a verifier with no rules must find too."""
    return {layer: code for layer, code in found.items() if layer != "rules" or code in WITHOUT_RULES}


def reasons(records, **options):
    """Each layer that did not pass, with its code."""
    return {check.name: check.code for check in report(records, **options).checks if check.code}
