"""Writes schema/record-vectors.json: `python -m tests.audit.vectors`. Run it after adding a case."""

import json

from dicetrail.records.hashing import tagged_hash
from tests.audit import forge, rigged
from tests.audit.asks import ask_cases
from tests.audit.forge import STRANGER, hidden, lines, rehashed, resigned, with_previous
from tests.audit.forgeries import forgeries, held_cases, odd_records
from tests.audit.format_2 import campaign_cases, game_cases, plain_cases
from tests.servers import PUBLIC_KEY, ROOT


def cases():
    """(name, records or text, the layers that must not pass)"""
    one, trail = forge.alone(), forge.trail()
    first, last = one["draws"][0], trail[3]
    other_die = one | {"draws": [[first[0], first[1] % 6 + 1], *one["draws"][1:]]}
    committed = with_previous(trail, 1)
    seen_by_all = [*trail[:5], hidden(trail[5]), *trail[6:]]
    return [
        ("a stand-alone roll", [one], {}),
        (
            "entered faces, a 0 on a d10 among them",
            [forge.alone(expression="3d10", faces=[0, None, 4, 9])],
            {},
        ),
        ("a failure that came of the dice", [forge.alone(expression="1/(1d2-1)", faces=[1])], {}),
        ("a trail record by itself", [committed], {}),
        ("a whole trail, as a spectator sees it", seen_by_all, {}),
        ("a page from the middle of a trail", [with_previous(trail, 2), with_previous(trail, 3)], {}),
        ("a trail record without the proof before it", [trail[1]], {"fair_dice": "no_commitment"}),
        ("a hidden record by itself", [hidden(trail[5]) | {"id": trail[5]["id"]}], {"fair_dice": "hidden"}),
        ("an edited die", [other_die], {"authentic": "body_changed", "fair_dice": "wrong_die"}),
        ("an edited label", [one | {"label": "other"}], {"authentic": "body_changed"}),
        (
            "an edited time",
            [one | {"proof": one["proof"] | {"time": "1999"}}],
            {"authentic": "proof_changed"},
        ),
        ("an edit with new hashes", [rehashed(one | {"label": "other"})], {"authentic": "bad_signature"}),
        ("an unknown member", [one | {"note": 1}], {"authentic": "unknown_member", "fair_dice": "malformed"}),
        (
            "a repeated key",
            '{"label": "x", ' + lines([one])[1:],
            {"authentic": "repeated_key", "fair_dice": "malformed"},
        ),
        (
            "another key's chain",
            forge.rechained(trail[:3], STRANGER),
            {"authentic": "unknown_key", "fair_dice": "wrong_after"},
        ),
        ("a public record cut to its proof", [*trail[:2], hidden(trail[2])], {"authentic": "body_missing"}),
        (
            "the wrong previous proof",
            [last | {"previous": trail[1]["proof"]}],
            {"authentic": "previous_changed", "fair_dice": "wrong_server_seed"},
        ),
        ("a signed die that the seed does not give", [resigned(other_die)], {"fair_dice": "wrong_die"}),
        ("a signed false source", [resigned(one, source="committed")], {"fair_dice": "wrong_source"}),
        (
            "a signed change of client seed",
            [resigned(committed | {"client_seed": "x"})],
            {"fair_dice": "wrong_seed"},
        ),
        (
            "a signed change of after",
            [resigned(committed | {"after": "0" * 64})],
            {"fair_dice": "wrong_after"},
        ),
        (
            "a server seed that was not committed to",
            [resigned(with_previous(trail, 7) | {"server_seed": "0" * 64})],
            {"fair_dice": "wrong_server_seed"},
        ),
        ("a page that starts on a hidden record", [hidden(trail[5]), with_previous(trail, 6)], {}),
        ("a stand-alone record repeated", [one, forge.alone(), one], {"chain": "repeated"}),
        ("a stand-alone record on a trail", [trail[0], one], {"chain": "mixed_trails"}),
        (
            "another format",
            [resigned(one, format=3)],
            {"authentic": "unknown_format", "fair_dice": "malformed"},
        ),
        (
            "a GraphQL reply",
            [{"data": {"roll": {"result": {"total": one["result"]["total"]}, "json": one}}}],
            {},
        ),
        (
            "a false result beside the real json",
            [one | {"result": {"total": 99}, "json": one}],
            {"authentic": "unknown_member", "fair_dice": "malformed"},
        ),
        ("a dropped record", [*trail[:2], with_previous(trail, 3)], {"chain": "missing"}),
        ("a dropped first record", trail[1:3], {"chain": "missing", "fair_dice": "no_commitment"}),
        ("a repeated record", [trail[0], committed, committed], {"chain": "repeated"}),
        ("swapped records", [trail[0], with_previous(trail, 2), committed], {"chain": "out_of_order"}),
        ("a record of a fork", [trail[0], with_previous(forge.trail(), 1)], {"chain": "broken_link"}),
        (
            "a revealed record without its body",
            [*trail[:4], hidden(trail[4]), *trail[5:9]],
            {"chain": "body_missing"},
        ),
    ]


def every_case():
    return [
        *cases(),
        *forgeries(),
        *odd_records(),
        *held_cases(),
        *plain_cases(),
        *campaign_cases(),
        *game_cases(),
        *ask_cases(),
        *((name, *case) for name, case in rigged.FAILING.items()),
    ]


def vector(name, given, reasons, options=()):
    text = given if isinstance(given, str) else lines(given)
    return {"name": name, "reasons": reasons, "input": text, **dict(options)}


if __name__ == "__main__":
    samples = [("body", ["{}"]), ("commitment", ["00" * 32]), ("seed", ["a", "", "Zoë 🎲"])]
    samples += [("committed", ["00" * 32, ""]), ("joint", ["00" * 32, "mine"]), ("value", ["null"])]
    vectors = {
        "about": "Verify each `input` under `public_key`, or under `keys` if the case has them, and against "
        "any `held` records. Exactly the layers in `reasons` must not pass, each with that code. Of the "
        f"rules layer, only {', '.join(forge.WITHOUT_RULES)} count, which need no game's rules.",
        "public_key": PUBLIC_KEY,
        "key_id": forge.SIGNER.key.id,
        "hashes": [{"tag": t, "parts": p, "hash": tagged_hash(t, *map(str.encode, p))} for t, p in samples],
        "cases": [vector(*case) for case in every_case()],
    }
    (ROOT / "schema/record-vectors.json").write_text(json.dumps(vectors, indent=1) + "\n")
