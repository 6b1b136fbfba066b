"""Vectors that need no rules: records that a dishonest server signed, odd ones, and held ones.

Each is (name, records or text, the layers that must not pass), and then any other members of its vector.
"""

from hashlib import sha512

from nacl.bindings import crypto_core_ed25519_scalar_mul, crypto_core_ed25519_scalar_reduce

from dicetrail.records.keys import PublicKey
from dicetrail.records.record import CLOSE, RESUME, REVEAL, trail_record_id
from tests.audit import forge
from tests.audit.forge import ABSENT, TRAIL, as_record, hidden, lines, resigned, with_previous, without
from tests.servers import PUBLIC_KEY, SIGNING_KEY

UNREADABLE = {"authentic": "malformed", "fair_dice": "malformed"}
NO_RECORD = {"authentic": "no_record", "fair_dice": "malformed"}
BOOKKEEPING = {"rules": "bad_bookkeeping"}
# The point of order 1, and the base point.
NEUTRAL, BASE = "01" + "00" * 31, "58" + "66" * 31


def _revealing(index):
    chain, first = forge.opened()
    return [first, as_record(chain.note(REVEAL, {"index": index}, {"id": trail_record_id(TRAIL, index)}))]


def forgeries():
    one, trail = forge.alone(expression="1d20"), forge.trail()
    inflated = one | {"result": one["result"] | {"total": 99}}
    roll, resume, reveal = (with_previous(trail, index) for index in (2, 6, 8))
    entered = forge.alone(expression="1d6", faces=[6])
    other_id = {"authentic": "malformed"}
    return [
        (
            "a revision of a system that it does not use",
            [resigned(inflated | {"revisions": {"dice": 1, "zz": 1}})],
            {"rules": "bad_revisions"},
        ),
        ("empty revisions", [resigned(inflated | {"revisions": {}})], {"rules": "bad_revisions"}),
        ("a reveal of a later index", _revealing(5), BOOKKEEPING),
        ("a reveal of a public record", _revealing(0), BOOKKEEPING),
        (
            "a reveal with another record's id",
            [resigned(reveal | {"result": {"id": trail[5]["id"]}})],
            BOOKKEEPING,
        ),
        ("a roll without next_commitment", [resigned(roll, next_commitment=ABSENT)], UNREADABLE),
        (
            "a hidden roll without next_commitment",
            [resigned(hidden(trail[5]), next_commitment=ABSENT)],
            UNREADABLE,
        ),
        (
            "a resume with a seed and dice",
            [resigned(resume | {"seed": one["seed"], "draws": one["draws"]})],
            BOOKKEEPING,
        ),
        (
            "a roll whose source is none",
            [resigned(roll, source="none", roller_commitment=ABSENT)],
            BOOKKEEPING,
        ),
        ("a resume whose source is committed", [resigned(roll | {"operation": RESUME})], BOOKKEEPING),
        ("empty faces", [resigned(one | {"faces": []})], {"fair_dice": "wrong_faces"}),
        (
            "faces that are all null",
            [resigned(one | {"faces": [None]}, source="entered")],
            {"fair_dice": "wrong_faces"},
        ),
        ("false unused_faces", [resigned(entered | {"unused_faces": [1]})], {"fair_dice": "wrong_faces"}),
        ("unused_faces left out", [resigned(entered | {"faces": [6, 1]})], {"fair_dice": "wrong_faces"}),
        (
            "a face that the die lacks",
            [resigned(entered | {"faces": [7], "draws": [[6, 7]]})],
            {"fair_dice": "wrong_die"},
        ),
        ("a null member", [resigned(one | {"label": None})], UNREADABLE),
        ("a null member of a proof", [resigned(one, actor=None)], UNREADABLE),
        ("a result and an error", [resigned(one | {"error": {"code": "x", "errors": []}})], UNREADABLE),
        ("another record's id", [resigned(roll | {"id": trail[1]["id"]})], other_id),
        ("a trail record's id off the trail", [resigned(one | {"id": trail[1]["id"]})], other_id),
        (
            "a hidden record with another's id",
            [hidden(trail[5]) | {"id": trail[4]["id"]}],
            other_id | {"fair_dice": "hidden"},
        ),
        (
            "two stand-alone records with one id",
            [one, resigned(entered | {"id": one["id"]})],
            {"chain": "repeated"},
        ),
        ("an actor with no trail", [resigned(one, actor="Ada")], UNREADABLE),
    ]


def _signed_with(record, key, signature):
    record = forge.rehashed(record, key_id=PublicKey.of(key).id)
    return record | {"proof": record["proof"] | {"signature": signature(record["proof"]["hash"])}}


def _with_neutral_r(proof_hash):
    """A signature by the real key that satisfies Ed25519's equation, but whose R has small order."""
    secret = bytearray(sha512(bytes.fromhex(SIGNING_KEY)).digest()[:32])
    secret[0], secret[31] = secret[0] & 248, secret[31] & 127 | 64
    challenge = sha512(
        bytes.fromhex(NEUTRAL + PUBLIC_KEY) + b"dicetrail/v1/signature\n" + proof_hash.encode()
    )
    scalars = map(crypto_core_ed25519_scalar_reduce, (challenge.digest(), bytes(secret) + bytes(32)))
    return NEUTRAL + crypto_core_ed25519_scalar_mul(*scalars).hex()


def odd_records():
    one, trail = forge.alone(), forge.trail()
    first, reveal = trail[0], with_previous(trail, 8)
    chain, opening = forge.opened()
    closed = [
        opening,
        as_record(chain.note(CLOSE, {}, {})),
        as_record(chain.note(RESUME, {"reason": "key_changed"}, {})),
    ]
    return [
        (
            "a stray member in the request of trail.open",
            [resigned(first | {"request": first["request"] | {"x": 1}})],
            BOOKKEEPING,
        ),
        ("a seed on trail.open", [resigned(first | {"seed": "a"})], BOOKKEEPING),
        ("a secret trail.open", [resigned(first, visibility="gm")], BOOKKEEPING),
        ("a fractional reveal index", [resigned(reveal | {"request": {"index": 4.5}})], UNREADABLE),
        ("a proof without visibility", [resigned(with_previous(trail, 2), visibility=ABSENT)], UNREADABLE),
        ("a roll without a seed", [resigned(without(one, "seed"))], UNREADABLE),
        ("a fraction in a result", [resigned(one | {"result": {"total": 0.5}})], UNREADABLE),
        ("too large a number", [resigned(one | {"result": {"total": 2**53}})], UNREADABLE),
        ("a key that is not ASCII", [resigned(one | {"result": {"é": 1}})], UNREADABLE),
        ("whole numbers written with a point", lines([one]).replace("[6, ", "[6.0, "), {}),
        (
            "a GraphQL field that json lacks",
            [one, {"data": {"roll": {"clientSeed": "x", "json": forge.alone()}}}],
            NO_RECORD,
        ),
        (
            "a null GraphQL field and an alias",
            [{"data": {"roll": {"clientSeed": None, "mine": 1, "json": one}}}],
            {},
        ),
        ("a line that is no record", [one, {"result": {"total": 20}}], NO_RECORD),
        ("a record in a Markdown fence", f"My roll:\n```json\n{lines([one])}```\n", {}),
        ("a record after the close", closed, {"chain": "after_close"}),
        (
            "a gap, and no previous after it",
            [trail[0], trail[2]],
            {"chain": "missing", "fair_dice": "no_commitment"},
        ),
        ("no key", [one], {"authentic": "no_key"}, {"keys": []}),
        (
            "a key of small order",
            [_signed_with(one, NEUTRAL, lambda _: BASE + NEUTRAL)],
            {"authentic": "bad_signature"},
            {"keys": [NEUTRAL]},
        ),
        (
            "a signature whose R has small order",
            [_signed_with(one, PUBLIC_KEY, _with_neutral_r)],
            {"authentic": "bad_signature"},
        ),
    ]


def held_cases():
    trail = forge.trail()[:4]
    foreign = resigned(trail[2] | {"id": trail_record_id("f" * 20, 2)}, trail="f" * 20)
    cases = [
        ("that the trail still has", trail, trail[2], None),
        ("that the trail has replaced", trail[:3], forge.trail()[2], "forked"),
        ("past the trail's end", trail[:2], trail[2], "shortened"),
        ("that is the first record's previous", [with_previous(trail, 3)], trail[2], None),
        ("before the first record", [with_previous(trail, 3)], trail[1], "not_covered"),
        ("of another trail", trail[:3], foreign, "not_covered"),
        ("of no trail", trail[:3], forge.alone(), "bad_held_record"),
        ("that was never signed", trail[:3], forge.rehashed(trail[2] | {"label": "mine"}), "bad_held_record"),
    ]
    return [
        (f"a held record {which}", run, {"history": code} if code else {}, {"held": lines([held])})
        for which, run, held, code in cases
    ]
