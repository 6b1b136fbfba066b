"""Verifying campaigns and joint rolls, honest or re-signed with the server's key."""

import copy
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from dicetrail.audit.verify.game.rebuild import rebuilt_game
from dicetrail.audit.verify.one_record import check_record
from dicetrail.audit.verify.printing import printed
from dicetrail.campaigns.game import character_key
from dicetrail.core.errors import Refusal
from dicetrail.records.operations import current_revisions, operations
from dicetrail.systems import systems
from dicetrail.trails.calls import Close, Reveal
from tests.audit import forge
from tests.audit.campaign import (
    OGRE,
    WAT,
    as_adas,
    evening,
    joint,
    off_the_record,
    reroll,
    rewound,
    table,
    wat_tests,
    with_last,
)
from tests.audit.forge import ABSENT, reasons, report, resigned, with_previous
from tests.audit.format_2 import joint_trail
from tests.audit.test_verdicts import caveats
from tests.audit.test_verifier import edited, paths
from tests.servers import PUBLIC_KEY, environment
from tests.trails.memory import ADA, BO, OWNER, READER, Trail

EVENING = evening()
RECORDS = EVENING.export()
ATTACK = {"action": "attack", "target": "Ogre"}
STALE = {"game": "stale_read"}


@pytest.mark.parametrize("grant", [OWNER, ADA, READER], ids=lambda grant: grant.role)
def test_an_honest_campaign_passes_for_everyone(grant):
    found = report(EVENING.export(grant))
    assert [(check.name, check.status) for check in found.checks] == [
        (layer, "passed") for layer in ("authentic", "fair_dice", "rules", "game", "chain")
    ]
    # Whether the undo reads the ogre depends on the dice.
    assert set(found.screened) - {7} == {2, 4, 5, 6, 8, 9, 14, 15, 16}
    assert ("screened" in caveats(EVENING.export(grant))) == (grant is not OWNER)


def test_it_passes_whichever_records_are_revealed_and_from_wherever_it_is_read():
    trail = evening()
    for index in (5, 16, 8, 12, 6):
        trail.add(OWNER, Reveal(index))
        assert reasons(trail.export(READER)) == {}
    records = trail.export(READER)
    for start in range(1, 12):
        assert reasons([with_previous(records, start), *records[start + 1 :]]) == {}
    trail.add(OWNER, Close(reveal=True))
    found = report(trail.export(READER))
    assert (found.valid, found.screened, found.unrevealed) == (True, (), ())


def test_what_rests_on_the_owners_word_is_listed_as_far_as_the_export_shows_it():
    def listed(grant):
        return {each.index: each.text for each in report(EVENING.export(grant)).owners_word}

    both = {
        1: "Entered Wat",
        3: "Entered Joan",
        7: "Undid record 6",
        8: "Used pass for Bo",
        10: "Edited Joan",
    }
    both |= {11: "Changed the house rules", 17: "Removed Wat"}
    assert listed(OWNER) == both | {
        2: "Entered Ogre",
        12: "Used test on Wat in secret",
        15: "Used award, roll on Wat, which failed and changed nothing",
        16: "Edited Joan",
    }
    assert listed(READER) == both | {
        2: "Made an edit behind the screen",
        12: "Rolled in secret",
        15: "Made a call behind the screen, which failed and changed nothing",
        16: "Put Joan behind the screen",
    }
    text = printed(report(EVENING.export(READER)))
    assert "  #10  Edited Joan: gold 0 → 7\n  #11  Changed the house rules: lunch full → half\n" in text
    assert "  #12  Ada: Rolled in secret\n" in text


@pytest.mark.parametrize("grant", [OWNER, READER], ids=["owner", "spectator"])
def test_a_sheet_that_the_owner_slips_in_with_a_roll_rests_on_their_word_but_a_players_own_does_not(grant):
    trail = table()
    trail.call(OWNER, "stragimen.heal", character=OGRE | {"name": "Kit"}, amount=1, keep=True, player="Bo")
    trail.call(ADA, "stragimen.generate", keep=True)
    listed = [each for each in report(trail.export(grant)).owners_word if each.index > 2]
    assert [(each.index, each.changes[-1]) for each in listed] == [(3, "Kit: entered")]


def test_the_kept_game_is_rebuilt_from_the_owners_export_alone():
    fighting = table(fighting=True)
    assert [rebuilt_game(each.export()) for each in (EVENING, fighting)] == [EVENING.game(), fighting.game()]
    with pytest.raises(Refusal, match="Record 2 is missing or only a view"):
        rebuilt_game(EVENING.export(READER))


def test_raising_a_characters_own_levels_fails():
    trail = table()
    off_the_record(trail, lambda: trail.enter(WAT | {"agility": 9}))
    wat_tests(trail)
    assert reasons(trail.export()) == reasons(trail.export(READER)) == STALE
    trail = table()
    trail.call(OWNER, "stragimen.test", character=WAT | {"agility": 9}, stat="agility")
    assert reasons(as_adas(trail)) == {"rules": "forbidden", "game": "wrong_view"}


def test_weakening_a_monster_behind_the_screen_fails():
    trail = table(fighting=True)
    off_the_record(trail, lambda: trail.enter(OGRE | {"strength": 1}))
    trail.call(ADA, "stragimen.act", **ATTACK)
    assert reasons(trail.export()) == STALE


@pytest.mark.parametrize(
    ("fighting", "operation", "call", "says"),
    [
        (True, "act", {"action": "surrender", "combatant": "Joan"}, "Joan"),
        (True, "act", {"action": "damage", "target": "Ogre", "amount": 99}, "only the game master"),
        (False, "lunch", {"character": "Wat", "house_rules": {"lunch": "half"}}, "house_rules"),
        (False, "award", {"character": "Wat", "xp": 100}, "only the game master may use award"),
    ],
    ids=["another's surrender", "killing by decree", "a house rule for one call", "100 XP"],
)
def test_a_move_that_is_not_a_players_to_make_fails(fighting, operation, call, says):
    trail = table(fighting=fighting)
    if "combatant" in call:
        trail.call(ADA, "stragimen.act", action="pass")
    trail.call(OWNER, f"stragimen.{operation}", **call)
    assert reasons(trail.export()) == {}
    forged = as_adas(trail)
    assert reasons(forged)["rules"] == "forbidden"
    assert says in report(forged).verdict


@pytest.mark.parametrize("call", [{"force": True}, {"action": "damage", "amount": 30}, {"no_defence": True}])
def test_a_players_forbidden_call_does_not_pass_behind_the_screen(call):
    trail = table(fighting=True)
    trail.call(ADA, "stragimen.act", action="attack", target="Ogre")
    views = trail.export(READER)
    found = report(with_last(views, {"call": views[-1]["call"] | call}))
    assert (found.status, [check.code for check in found.checks if check.code]) == (
        "unchecked",
        ["forbidden"],
    )


def test_playing_one_turn_again_fails_even_in_a_spectators_export():
    trail = table(fighting=True)
    rewound(trail, lambda: trail.call(ADA, "stragimen.act", **ATTACK))
    trail.call(ADA, "stragimen.act", **ATTACK)
    assert reasons(trail.export()) == reasons(trail.export(READER)) == STALE


def test_spending_one_lucky_twice_fails():
    trail = table()
    first = wat_tests(trail)
    rewound(trail, lambda: reroll(trail, first))
    reroll(trail, first)
    assert reasons(trail.export()) == STALE | {"rules": "bad_amendment"}


def test_a_reroll_of_dice_that_were_never_rolled_fails():
    trail = table()
    honest = wat_tests(trail, OWNER, faces=[1, 1, 1, 1])
    reroll(trail, honest)
    other = table()
    lucky = reroll(other, wat_tests(other, OWNER, faces=[8, 8, 8, 8]))
    records = trail.export()
    forged = with_last(
        records, {"request": records[-1]["request"] | {"pending": lucky["request"]["pending"]}}
    )
    assert reasons(records) == {}
    assert report(forged).checks[2].status == "failed"


def _with_xp(values):
    key = character_key("Wat")
    return values | {key: values[key] | {"character": values[key]["character"] | {"xp": 100}}}


def test_each_part_of_a_record_must_be_what_its_call_gives():
    trail = table()
    trail.call(OWNER, "stragimen.award", character="Wat", xp=1)
    records, last = trail.export(), trail.export()[-1]
    writes = {"writes": _with_xp(last["writes"])}
    forgeries = {
        "wrong_request": with_last(records, {"request": last["request"] | {"xp": 100}}),
        "wrong_result": with_last(records, {"result": last["result"] | {"text": "Wat wins."}}),
        "wrong_writes": with_last(records, writes, writes),
        "wrong_acted_for": with_last(records, {"acted_for": ["Bo"]}, {"acted_for": ["Bo"]}),
        "wrong_screen": with_last(records, screened=True),
        "wrong_view": with_last(records, view={"result": {"text": "Nothing happens."}}),
        "wrong_call": with_last(records, {"label": "other"}),
        "not_in_release": with_last(records, {"version": "1.0.0", "revisions": {"stragimen": 1}}),
    }
    assert {code: reasons(run) for code, run in forgeries.items()} == {c: {"rules": c} for c in forgeries}
    assert reasons(with_last(RECORDS[:9], view={"acted_for": []}))["game"] == "wrong_view"


def test_reads_that_no_campaign_could_keep_fail_and_never_crash():
    record = with_previous(RECORDS, 5)
    codes = set()
    for path in paths(record["reads"]):
        for value in (None, 10**12, [{}]) if len(path) < 5 else ():
            reads = edited(record["reads"], path, lambda holder, step, v=value: holder.__setitem__(step, v))
            if reads != record["reads"]:
                codes.add(report([resigned(record | {"reads": reads})]).checks[2].code)
    assert "bad_read" in codes
    assert codes <= {
        "bad_read",
        "wrong_request",
        "wrong_result",
        "wrong_writes",
        "wrong_view",
        "wrong_screen",
        "forbidden",
    }


def test_under_another_revision_only_wording_and_later_members_may_differ(monkeypatch):
    trail = table()
    trail.call(OWNER, "stragimen.award", character="Wat", xp=1, revision=current_revisions()["stragimen"])
    records, last = trail.export(), copy.deepcopy(trail.export()[-1])
    monkeypatch.setitem(current_revisions(), "stragimen", current_revisions()["stragimen"] - 1)
    monkeypatch.setattr("dicetrail.audit.verify.rules.replay.__version__", "1.9.0")
    assert reasons(RECORDS) == reasons(records) == {}
    reworded = {"result": last["result"] | {"text": "Wat learns."}}
    assert reasons(with_last(records, reworded)) == {}
    writes = {"writes": _with_xp(last["writes"])}
    assert reasons(with_last(records, writes, writes)) == {"rules": "other_revision"}


@pytest.mark.parametrize("request_", [{"xp": 0.5}, {"xp": [1.5]}, {"character": {"name": "Wat", "x": None}}])
def test_whatever_a_failed_batch_holds_its_record_verifies(request_):
    trail = table()
    roll = {"operation": "dice.roll", "request": {"expression": "d6+@x", "variables": {"x": 1}}}
    award = {"operation": "stragimen.award", "request": {"character": "Wat", "xp": 1} | request_}
    trail.call(OWNER, "batch", calls=[roll, award])
    assert reasons(trail.export()) == {}


@pytest.mark.parametrize("stray", [{"x": 2**53}, {"x": json.loads("[" * 60 + "]" * 60)}])
def test_a_call_that_no_verifier_could_read_is_never_recorded(stray):
    with pytest.raises(Refusal) as refused:
        table().call(ADA, "stragimen.test", character={"name": "Wat", **stray}, stat="agility")
    assert refused.value.code in ("out_of_range", "too_deep")


def test_a_call_with_a_key_in_another_script_is_recorded_so_that_it_verifies():
    trail = table()
    trail.call(ADA, "stragimen.test", character={"name": "Wat", "é": None}, stat="agility")
    assert reasons(trail.export()) == {}


def test_a_joint_roll_must_be_the_roll_that_its_call_asks_for():
    roll = with_previous(joint_trail(), 1)
    changes = [{"expression": "1d4"}, {"client_seed": "x"}, {"commitment": "0" * 64}, {"visibility": "gm"}]
    for change in changes:
        assert reasons([resigned(roll | {"call": roll["call"] | change})]) == {"rules": "wrong_call"}


@pytest.mark.parametrize("number", [1.5, 2.0, 0.00001])
def test_a_joint_roll_that_was_sent_a_fraction_verifies(number):
    chain, first = forge.opened()
    assert reasons([first, forge.joint_on(chain, expression="d6+@x", variables={"x": number})]) == {}


def test_a_joint_roll_counts_as_committed_but_not_the_other_way_round():
    records = joint_trail()
    assert reasons(records, require="committed") == reasons(records[:2], require="joint") == {}
    assert reasons(records, require="joint") == {"required": "not_joint"}
    assert report(records[:2]).fairness.dice[0].rolls == 3
    assert {"joint", "pinned", "unpinned"} & caveats(records[:2]) == {"joint"}


def test_only_a_players_own_token_makes_a_roll_theirs():
    trail = Trail()
    own, owners = trail.roll(BO), trail.roll(OWNER, actor="Bo")
    assert ", by 'Bo'. " in report([own]).verdict
    assert ", by the owner in the name of 'Bo'. " in report([owners]).verdict
    assert [caveats([each]) & {"name", "player"} for each in (own, owners)] == [{"player"}, {"name"}]


def test_a_view_alone_has_its_dice_checked_but_cannot_be_replayed():
    views = EVENING.export(READER)
    assert reasons([with_previous(views, 5)], require="joint") == {"rules": "view_only"}
    assert reasons([views[14]]) == {"fair_dice": "hidden", "rules": "view_only"}
    in_place_of_a_body = RECORDS[1]["view"] | {"proof": RECORDS[1]["proof"]}
    assert reasons([RECORDS[0], in_place_of_a_body]) == {"rules": "view_only"}


def test_a_client_checks_one_reply_without_loading_a_game():
    trail = table(fighting=True)
    view = trail.call(ADA, "stragimen.act", **ATTACK, **joint(trail))
    assert check_record(view, [PUBLIC_KEY]) == []
    with pytest.raises(ValueError, match="a list of public keys"):
        check_record(view, {"keys": [{"public_key": PUBLIC_KEY}]})
    forged = [view | {"client_seed": "x"}, resigned(view, token=ABSENT)]
    assert [check_record(each, [PUBLIC_KEY])[0].code for each in forged] == ["view_changed", "malformed"]
    code = (
        "import json, sys; from dicetrail.audit.verify.one_record import check_record;"
        f"print(check_record(json.load(sys.stdin), ['{forge.SIGNER.key.public_key}']),"
        "[m for m in sys.modules if m.startswith(('flask', 'redis', 'dicetrail.systems.'))])"
    )
    command = [sys.executable, "-c", code]
    ran = subprocess.run(command, input=json.dumps(view), env=environment(), capture_output=True, text=True)
    assert ran.stdout == "[] []\n"


@pytest.mark.parametrize("game", [name for name, system in systems().items() if system.campaign])
def test_the_example_of_every_operation_verifies_in_a_campaign(game):
    game, played = systems()[game].name, 0
    for name, operation in operations().items():
        if operation.recorded and name.startswith(f"{game}."):
            trail = Trail(game=game)
            with suppress(Refusal):
                trail.call(OWNER, name, **operation.example, **joint(trail, OWNER))
                played += 1
            assert reasons(trail.export()) == reasons(trail.export(READER)) == {}, name
    assert played > 5


def test_the_release_that_made_a_campaigns_record_settles_it(monkeypatch):
    trail = table()
    last = trail.call(OWNER, "stragimen.award", character="Wat", xp=1)
    writes = {"writes": _with_xp(last["writes"])}
    forged, command = (
        with_last(trail.export(), writes, writes),
        str(Path(sys.executable).with_name("dicetrail")),
    )
    monkeypatch.setitem(current_revisions(), "stragimen", current_revisions()["stragimen"] - 1)
    monkeypatch.setattr("dicetrail.audit.verify.rules.replay.__version__", "1.9.0")
    assert reasons(forged, releases=[command]) == {"rules": "wrong_writes"}
