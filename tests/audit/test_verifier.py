import copy
import json
import re
import subprocess
import sys
from itertools import combinations

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from dicetrail.audit.verify.printing import printed
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import SAFE_INTEGER
from dicetrail.records.hashing import canonical, tagged_hash
from dicetrail.records.record import CLOSE
from tests.audit import forge
from tests.audit.forge import STRANGER, TRAIL, hidden, lines, reasons, report, resigned, with_previous
from tests.audit.vectors import every_case
from tests.servers import ROOT, environment

VECTORS = json.loads((ROOT / "schema/record-vectors.json").read_bytes())
RECORDS = forge.trail()


def json_values(leaves):
    keys = st.text(st.characters(max_codepoint=127))
    return st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=8)


@given(json_values(st.none() | st.booleans() | st.text() | st.integers(-SAFE_INTEGER, SAFE_INTEGER)))
def test_canonical_json_is_rfc_8785_for_all_that_a_record_may_hold(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_a_proof_has_the_time_in_utc_to_the_millisecond(monkeypatch):
    clock = iter([1_799_142_245_007_999_999, 1_799_142_246_000_000_000])
    monkeypatch.setattr("dicetrail.records.seal.time_ns", clock.__next__)
    times = [forge.alone()["proof"]["time"] for _ in range(2)]
    assert times == ["2027-01-05T09:44:05.007Z", "2027-01-05T09:44:06.000Z"]


def test_the_published_hashes_hold():
    for sample in VECTORS["hashes"]:
        assert tagged_hash(sample["tag"], *map(str.encode, sample["parts"])) == sample["hash"]


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_the_published_vectors_come_out_as_they_say(case):
    keys, held = case.get("keys", [VECTORS["public_key"]]), map(json.loads, case.get("held", "").splitlines())
    assert forge.rule_free(reasons(case["input"], keys=keys, held=held)) == case["reasons"]


def test_every_case_is_among_the_published_vectors():
    published = {case["name"]: case["reasons"] for case in VECTORS["cases"]}
    assert published == {name: found for name, _, found, *_ in every_case()}, "python -m tests.audit.vectors"


def paths(value, path=()):
    steps = value.keys() if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for step in steps:
        yield (*path, step)
        yield from paths(value[step], (*path, step))


def edited(record, path, change):
    record = holder = copy.deepcopy(record)
    for step in path[:-1]:
        holder = holder[step]
    change(holder, path[-1])
    return record


def alter(holder, step):
    value = holder[step]
    flipped = f"{int(value[:1] == '0')}{value[1:]}" if isinstance(value, str) else None
    holder[step] = flipped or (value + 1 if type(value) is int else "other")


@pytest.mark.parametrize("record", [forge.alone(), with_previous(RECORDS, 1), with_previous(RECORDS, 8)])
@pytest.mark.parametrize("change", [alter, lambda holder, step: holder.pop(step)], ids=["altered", "removed"])
def test_changing_or_removing_any_one_field_fails_with_its_reason(record, change):
    assert report([record]).valid
    for path in paths(record):
        found = report([edited(record, path, change)])
        if (path, change is alter) == (("previous",), False):
            assert found.status == "unchecked"
            continue
        expected = "proof_changed" if path[0] in ("proof", "previous") else "body_changed"
        expected = "bad_signature" if path[-1] == "signature" else expected
        expected = "body_changed" if path == ("proof", "body_hash") else expected
        assert found.status == "failed", path
        assert found.checks[0].code in (expected, "malformed", "unknown_format"), path


@given(
    st.sampled_from(list(paths(with_previous(RECORDS, 1)))),
    json_values(st.from_type(int | float | str | None)),
)
def test_any_value_in_any_place_gives_a_report_and_never_a_crash(path, value):
    record = with_previous(RECORDS, 1)
    changed = edited(record, path, lambda holder, step: holder.__setitem__(step, value))
    try:
        assert report([changed]).valid == (changed == record)
    except Refusal as refusal:
        assert refusal.code == "malformed_json"


@pytest.mark.parametrize("place", range(len(RECORDS) - 1))
def test_dropping_a_record_is_found(place):
    found = report(RECORDS[:place] + RECORDS[place + 1 :])
    assert found.checks[3].code == "missing"
    assert f"Record {place} is missing" in found.verdict


def test_swapping_any_two_records_is_found():
    for one, other in combinations(range(len(RECORDS)), 2):
        swapped = list(RECORDS)
        swapped[one], swapped[other] = swapped[other], swapped[one]
        assert reasons(swapped)["chain"] == "out_of_order", (one, other)


def test_repeating_any_record_anywhere_later_is_found():
    for one, later in combinations(range(len(RECORDS) + 1), 2):
        assert reasons([*RECORDS[:later], RECORDS[one], *RECORDS[later:]])["chain"] == "repeated"


def test_a_public_record_cut_to_its_proof_fails_and_is_named():
    found = report([*RECORDS[:2], hidden(RECORDS[2]), *RECORDS[3:]])
    assert (found.checks[0].code, found.checks[0].index) == ("body_missing", 2)
    assert found.verdict.startswith("FAILED. Record 2 of the trail")


def test_a_chain_rehashed_under_another_key_fails_even_if_it_names_the_right_key():
    forged = forge.rechained(RECORDS, STRANGER)
    assert reasons(forged)["authentic"] == "unknown_key"
    assert reasons([forge.rehashed(forged[0], key_id=forge.SIGNER.key.id)]) == {"authentic": "bad_signature"}


def test_nothing_may_follow_a_close():
    chain, first = forge.opened()
    closed = forge.as_record(chain.note(CLOSE, {}, {}))
    assert reasons([first, closed, forge.roll_on(chain)])["chain"] == "after_close"


def test_a_signed_false_total_fails_only_the_rules():
    record = forge.alone()
    record["result"]["total"] += 1
    assert reasons([resigned(record)]) == {"rules": "wrong_result"}


def test_without_a_key_nothing_is_authentic():
    assert reasons([forge.alone()], keys=()) == {"authentic": "no_key"}


def test_a_committed_roll_of_one_trail_and_actor_can_be_required():
    roll = [with_previous(RECORDS, 1)]
    assert reasons(roll, require="committed", trail=TRAIL, actor="Ada") == {}
    assert reasons(roll, actor="Bo") == {"required": "wrong_actor"}
    assert reasons(roll, trail="f" * 20) == {"required": "wrong_trail"}
    assert reasons([with_previous(RECORDS, 7)], require="committed") == {"required": "not_committed"}
    assert reasons([forge.alone()], require="committed") == {"required": "not_committed"}
    assert reasons(RECORDS[:1], require="committed") == {"required": "no_roll"}


def test_resumes_and_unrevealed_records_are_listed_but_do_not_count_against_a_trail():
    found = report([*RECORDS[:5], hidden(RECORDS[5]), *RECORDS[6:]])
    assert found.valid
    assert found.resumes == (6,)
    assert [(secrets.actor, secrets.indexes) for secrets in found.unrevealed] == [("Bo", (5,))]


def test_held_records_show_a_fork_or_a_cut():
    held = [with_previous(RECORDS, 3)]
    assert reasons(RECORDS, held=held) == {}
    assert reasons(forge.trail(), held=held) == {"history": "forked"}
    assert reasons(RECORDS[:3], held=held) == {"history": "shortened"}
    assert reasons([with_previous(RECORDS, 7)], held=held) == {"history": "not_covered"}


def test_a_forged_held_record_cannot_frame_an_honest_server():
    framed = [forge.rehashed(RECORDS[3] | {"label": "never rolled"})]
    assert reasons(RECORDS, held=framed) == {"history": "bad_held_record"}


def test_text_from_a_file_cannot_drive_the_terminal():
    record = with_previous(RECORDS, 1)
    for name in ("actor", "trail", "key_id", "surprise\x1b[2J"):
        forged = [forge.rehashed(record, **{name: "\x1b[2J\nRoll 1"})]
        assert "\x1b" not in printed(report(lines(forged), keys=())) + printed(report(forged))


def test_the_verifier_loads_neither_flask_nor_redis():
    code = "import sys, dicetrail.cli.verify; print({'flask', 'redis', 'strawberry'} & set(sys.modules))"
    ran = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True, text=True)
    assert ran.stdout == "set()\n"


def test_a_compact_line_gets_the_same_reasons_as_a_spaced_one():
    record = forge.alone(expression="2d6")
    odd = [
        {"total": 0.5},
        {"total": 2**53},
        {"total": [-(2**70)]},
        {"é": 1},
        {"total": "\ud800"},
        {"total": 7.0},
    ]
    spaced = [json.dumps(record | {"result": result}, ensure_ascii="é" not in result) for result in odd]
    spaced += [json.dumps(record), '{"id": "x", ' + json.dumps(record)[1:]]
    codes = ["malformed"] * 5 + ["body_changed", None, "repeated_key"]
    for line, code in zip(spaced, codes, strict=True):
        compact = line.replace('": ', '":').replace(', "', ',"').replace(", [", ",[").replace(", {", ",{")
        compact = re.sub(r"\[(\d), ", r"[\1,", compact)
        assert [reasons(f"\n{each}\n").get("authentic") for each in (line, compact)] == [code, code]
