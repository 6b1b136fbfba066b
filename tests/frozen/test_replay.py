"""Records of 1.0.0 under later rules: what passes, what fails, and what goes to 1.0.0's own command."""

import copy
import json

import pytest

from dicetrail.audit.verify.printing import printed
from dicetrail.audit.verify.rules import replay
from dicetrail.audit.verify.rules.releases import Release, released
from dicetrail.core.errors import Refusal
from dicetrail.records.operations import current_revisions
from tests.audit import forge
from tests.audit.forge import reasons, report, resigned, without
from tests.frozen.probes import FROZEN, frozen_records
from tests.frozen.release_table import release_table
from tests.servers import PUBLIC_KEY, Service, dicetrail

RECORDS = frozen_records(FROZEN / "1.0.0")
ROLL, TEST, BATCH = (
    next(r for r in RECORDS if r["operation"] == name) for name in ("dice.roll", "1x.test", "batch")
)
INFLATED = resigned(ROLL | {"result": ROLL["result"] | {"total": 99}})


@pytest.fixture(autouse=True)
def later_rules(monkeypatch):
    for system, revision in current_revisions().items():
        monkeypatch.setitem(current_revisions(), system, revision + 1)


def test_other_prose_passes_and_todays_is_shown():
    found = report([resigned(ROLL | {"result": ROLL["result"] | {"text": "4d6kh3 = 99"}})])
    assert (found.valid, found.shown[0].reworded) == (True, ROLL["result"]["text"])
    assert f"Today's wording: {ROLL['result']['text']}" in printed(found)


def test_a_failure_compares_by_code_and_pointer():
    failure = forge.alone(expression="1/(1d2-1)", faces=[1]) | {"version": "1.0.0", "revisions": {"dice": 1}}
    failure["request"] = ROLL["request"] | {"expression": "1/(1d2-1)"}
    for change, found in {"detail": {}, "pointer": {"rules": "other_revision"}}.items():
        edited = copy.deepcopy(failure)
        edited["error"]["errors"][0][change] = "other"
        assert reasons([resigned(edited)]) == found


def test_members_added_since_do_not_count_but_dropped_ones_do(monkeypatch):
    lacking = ROLL | {
        "request": without(ROLL["request"], "dialect"),
        "result": without(ROLL["result"], "exact"),
    }
    assert reasons([resigned(lacking)]) == {"rules": "respelt_request"}
    assert reasons([resigned(lacking | {"request": ROLL["request"]})]) == {"rules": "wrong_result"}
    smaller = copy.deepcopy(released()["1.0.0"])
    request, result = smaller.operations["dice.roll"]
    del smaller.types[request]["dialect"], smaller.types[result]["exact"]
    monkeypatch.setitem(released(), "1.0.0", smaller)
    assert reasons([resigned(lacking)]) == {}


def test_no_other_spelling_of_an_old_request_passes(commands):
    calls = BATCH["request"]["calls"]
    spellings = [
        (TEST, {name: value for name, value in TEST["request"].items() if value is not None}),
        (TEST, TEST["request"] | {"modifier": None}),
        (TEST, TEST["request"] | {"character": "Ada"}),
        (TEST, TEST["request"] | {"field_of_a_later_release": None}),
        (ROLL, ROLL["request"] | {"dialect": "Standard"}),
        (BATCH, {"calls": [calls[0], calls[1] | {"request": without(calls[1]["request"], "variables")}]}),
    ]
    for record, request in spellings:
        respelt = resigned(record | {"request": request})
        assert reasons([respelt], releases=commands.values()) == {"rules": "respelt_request"}, request


def test_what_todays_rules_cannot_give_is_settled_by_the_release_that_made_it(commands, monkeypatch):
    def refuse(*_):
        raise Refusal("unknown_name", "The rules have changed.")

    monkeypatch.setattr(replay, "execute", refuse)
    honest = [record for record in RECORDS[:6] if record is not ROLL]
    assert reasons(honest) == {"rules": "other_revision"}
    assert reasons(honest, releases=commands.values()) == {}
    found = report([*honest[:2], INFLATED, *honest[2:]], releases=commands.values())
    assert [(each.position, each.code) for each in found.failures] == [(3, "wrong_result")]
    assert found.verdict.endswith("Release 1.0.0 says: Its request and seed give another result.")


def test_a_record_only_picks_among_the_commands_that_were_given(commands):
    later = resigned(INFLATED | {"version": "99.0.0", "revisions": {"dice": 99}})
    assert reasons([later], releases=commands.values()) == {"rules": "other_revision"}
    named = resigned(INFLATED | {"version": commands["1.0.0"]})
    assert reasons([named], releases=commands.values()) == {"rules": "unknown_release"}


def test_the_command_and_the_service_are_given_releases(commands, tmp_path):
    # The one way to need a release whatever the revisions are: a game that only its host has.
    record, command = resigned(ROLL | {"operation": "grit.dare", "revisions": {"grit": 1}}), tmp_path / "host"
    passed = {"records": 1, "checks": [{"name": "rules", "status": "passed", "detail": ""}]}
    command.write_text(
        '#!/bin/sh\n[ -z "$DICETRAIL_RELEASES" ] || exit\n'
        f"[ $1 = verify ] && echo '{json.dumps(passed)}' || echo 'dicetrail, version 1.0.0'\n"
    )
    command.chmod(0o755)
    for release, code in {command: 0, commands["1.0.0"]: 3, tmp_path / "absent": 2, "true": 2}.items():
        ran = dicetrail("verify", "-", "--key", PUBLIC_KEY, "--release", release, stdin=json.dumps(record))
        assert (ran.returncode, "Traceback" in ran.stderr) == (code, False)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/signing.key").write_bytes((FROZEN / "1.0.0/data/signing.key").read_bytes())
    with Service(tmp_path, workers=1, releases=str(command)) as service:
        assert service.post("/v1/verify", record)["valid"]


def test_the_table_that_this_release_will_leave_fits_its_records():
    table = Release(**json.loads(release_table()))
    for name, operation in replay.operations().items():
        if operation.recorded:
            record = forge.alone(name, **operation.example)
            assert table.spells_request(name, record["request"]), name
            assert table.spells_result(name, record["request"], record["result"]), name
