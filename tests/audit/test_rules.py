"""Forgeries that only the rules, or the table of a release, can expose."""

import copy

import pytest

from dicetrail.audit.verify.wording import WORDING
from dicetrail.records.hashing import canonical, format_1_seed
from dicetrail.records.operations import operations
from dicetrail.records.record import trail_record_id
from tests.audit import forge
from tests.audit.forge import TRAIL, call_on, hidden, reasons, report, resigned, with_previous

LUCKY_SAVE = {
    "character": {
        "name": "Ada",
        "strength": 3,
        "agility": 5,
        "mental_acuity": 3,
        "advancements": ["lucky", "lucky"],
    },
    "kind": "save",
    "stat": "agility",
    "faces": [9],
}


def inflated(**changes):
    record = forge.alone(expression="1d20")
    return [resigned(record | {"result": record["result"] | {"total": 99}} | changes)]


def test_a_request_respelt_to_pick_among_seeds_fails():
    chain, first = forge.opened(forge.Format1Writer)
    honest = call_on(chain, "1x.test", {"chance": 3})
    request = {name: value for name, value in honest["request"].items() if value is not None}
    seed = format_1_seed(honest["server_seed"], TRAIL, 1, "Ada", "1x.test", canonical(request), None)
    rolled = forge.alone("1x.test", chance=3, seed=seed)
    respelt = honest | {"request": request} | {name: rolled[name] for name in ("seed", "draws", "result")}
    assert reasons([first, honest]) == {}
    assert reasons([first, resigned(respelt)]) == {"rules": "respelt_request"}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"revisions": {"dice": 99}}, "not_in_release"),
        ({"revisions": {"dice": 0}}, "not_in_release"),
        ({"operation": "dice.cheat"}, "not_in_release"),
        ({"operation": "dice.odds"}, "not_in_release"),
        ({"operation": "zz.roll", "revisions": {"zz": 1}}, "unknown_game"),
        ({"version": "1.0.0", "revisions": {"dice": 2}}, "not_in_release"),
        ({"version": "1.0.0", "revisions": {"dice": 1}, "operation": "dice.cheat"}, "not_in_release"),
        ({"version": "1.0.0", "revisions": {"zz": 1}, "operation": "zz.roll"}, "unknown_game"),
        ({"version": "99.0.0", "revisions": {"dice": 0}}, "not_in_release"),
        ({"version": "99.0.0"}, "wrong_result"),
        ({"version": "0.9.0"}, "unknown_release"),
        ({"version": "next"}, "unknown_release"),
        ({"operation": "batch"}, "bad_revisions"),
    ],
)
def test_a_false_total_cannot_hide_behind_what_its_release_never_had(changes, code):
    assert reasons(inflated(**changes)) == {"rules": code}


def test_a_later_revision_passes_if_it_comes_out_the_same_and_otherwise_names_its_release():
    later = {"revisions": {"dice": 99}, "version": "99.1.0"}
    assert reasons([resigned(forge.alone() | later)]) == {}
    found = report(inflated(**later))
    assert [check.status for check in found.checks] == ["passed", "passed", "unchecked"]
    assert "Release 99.1.0 replays it" in found.verdict


@pytest.fixture
def saved():
    """A trail with a failed save, and a function that adds a Lucky reroll of it."""
    chain, first = forge.opened(allow_chosen_dice=True)
    save = call_on(chain, "stragimen.test", LUCKY_SAVE)

    def reroll(of=save, **changes):
        request = {"pending": of["result"]["pending"], "choice": "reroll", "die": 1, "amends": of["id"]}
        return call_on(chain, "stragimen.lucky", request | changes)

    return [first, save], reroll


def fault(records):
    assert reasons(records) == {"rules": "bad_amendment"}
    return report(records).verdict


def test_a_reroll_passes_and_may_itself_be_rerolled(saved):
    records, reroll = saved
    once = reroll()
    found = report([*records, once, reroll(once)])
    assert (found.valid, WORDING.caveats["unseen_dice"] in found.not_proved) == (True, False)


def test_a_second_reroll_fails_whether_or_not_it_names_the_record(saved):
    records, reroll = saved
    records += [reroll(), reroll(amends=None)]
    assert "does not name the record" in fault(records)
    assert "amended before" in report([*records, reroll()]).failures[1].detail


def test_an_amendment_of_dice_that_the_record_never_showed_fails(saved):
    records, reroll = saved
    pending = copy.deepcopy(records[1]["result"]["pending"])
    pending["dice"][0]["face"] = 8
    assert "never showed the dice" in fault([*records, reroll(pending=pending)])


@pytest.mark.parametrize(
    ("index", "says"), [(0, "never showed"), (1, "never showed"), (2, "no earlier record")]
)
def test_an_amendment_of_an_invented_id_fails(saved, index, says):
    records, reroll = saved
    assert says in fault([*records, reroll(amends=trail_record_id(TRAIL, index))])


def test_an_amendment_whose_record_is_not_shown_passes_and_says_so(saved):
    records, reroll = saved
    records.append(reroll())
    secret = forge.rechained(
        [records[0], hidden(resigned(records[1], visibility="gm")), records[2]], forge.SIGNER
    )
    off_trail = forge.alone("stragimen.lucky", **operations()["stragimen.lucky"].example)
    for run in ([with_previous(records, 2)], secret, [off_trail]):
        found = report(run)
        assert (found.valid, WORDING.caveats["unseen_dice"] in found.not_proved) == (True, True)
