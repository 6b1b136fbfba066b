"""The verdict says no more than is proved."""

import pytest
from msgspec.structs import replace

from dicetrail.audit.verify.printing import printed
from dicetrail.audit.verify.report import MOST_LISTED, OwnersWord
from dicetrail.audit.verify.wording import WORDING
from dicetrail.records.operations import operations
from tests.audit import forge
from tests.audit.forge import TRAIL, reasons, report, with_previous

RECORDS = forge.trail()
ACCEPTED = operations()["stragimen.lucky"].example | {"choice": "accept"}
NO_DICE = "No dice were rolled: its result comes from its request alone."


def caveats(records):
    said = report(records).not_proved
    return {name for name, words in WORDING.caveats.items() if words in said}


@pytest.mark.parametrize(
    ("record", "verdict"),
    [
        (forge.alone(), "The server rolled these dice; this may be one of many attempts."),
        (forge.alone(expression="d20", seed=1), "The caller chose these dice."),
        (forge.alone(expression="d20", faces=[20]), "The caller chose these dice."),
        (forge.alone(expression="20[1d20 (20)]"), NO_DICE),
        (forge.alone(expression="20d1"), NO_DICE),
        (forge.alone("stragimen.lucky", **ACCEPTED), NO_DICE),
        (
            with_previous(RECORDS, 2),
            f"Record 2 of trail '{TRAIL}', by 'Bo'. "
            "Its dice came from a seed that was committed to in the record before it.",
        ),
    ],
)
def test_the_verdict_says_who_chose_the_dice_if_there_were_any(record, verdict):
    assert report([record]).verdict == verdict


def test_a_record_with_no_dice_is_no_committed_roll_and_is_shown_as_it_was_asked():
    chain, first = forge.opened()
    records = [first, forge.roll_on(chain, expression="20[1d20 (20)]"), forge.roll_on(chain)]
    assert reasons([with_previous(records, 1)], require="committed") == {"required": "no_roll"}
    found = report(records, require="committed")
    assert (found.valid, [shown.index for shown in found.shown]) == (True, [1])
    assert "1 with no dice" in found.verdict
    asked = '{"answers":{},"character":null,"dialect":"standard","expression":"20[1d20 (20)]","variables":{}}'
    assert f"Asked for, with no dice:\n  Record 1 of the trail: dice.roll {asked}\n\n" in printed(found)


def test_a_list_of_records_with_no_dice_says_when_it_may_be_cut_short():
    records = [forge.alone(expression="7") for _ in range(MOST_LISTED + 1)]
    assert "At most 50 such records are listed." in printed(report(records))
    assert "At most" not in printed(report(records[:2]))


def test_a_lone_record_shows_what_was_asked_and_drawn():
    text = printed(report([forge.alone(expression="2d6", faces=[3, 4], label="x")]))
    assert 'Asked: dice.roll {"answers":{},"character":null,"dialect":"standard"' in text
    assert "Drawn: d6: 3, d6: 4" in text


def test_a_seed_is_not_said_to_come_before_the_request_without_after_or_without_its_commitment():
    assert {"pinned", "unpinned"} & caveats([with_previous(RECORDS, 1)]) == {"pinned"}
    assert {"pinned", "unpinned"} & caveats([with_previous(RECORDS, 2)]) == {"unpinned"}
    assert "the commitment to that seed is not here" in report([RECORDS[1]]).verdict
    assert reasons([RECORDS[1]], require="committed")["required"] == "no_commitment"


def test_a_name_and_a_secret_roll_each_bring_their_caveat():
    assert {"name", "player", "secret"} & caveats([with_previous(RECORDS, 3)]) == set()
    assert {"player", "secret", "before"} <= caveats([with_previous(RECORDS, 4)])


def test_unrelated_records_have_no_chain_and_entered_faces_no_fair_dice():
    found = report([forge.alone(expression="d20", faces=[face]) for face in (19, 20)])
    assert [(c.name, c.applies) for c in found.checks] == [
        ("authentic", True),
        ("fair_dice", False),
        ("rules", True),
    ]
    assert "  -          Fair dice " in printed(found)


def test_an_index_does_not_read_as_a_count():
    assert "Unrevealed: 1 record in the name of 'Bo', at index 5." in printed(report(RECORDS))


def test_every_bad_record_is_named_up_to_a_limit():
    found = report([forge.alone(), *(forge.alone() | {"label": "edited"} for _ in range(MOST_LISTED + 3))])
    assert [failure.position for failure in found.failures] == list(range(2, MOST_LISTED + 2))
    assert (found.failed_records, "And 3 more." in printed(found)) == (MOST_LISTED + 3, True)


def test_fairness_is_given_by_actor_and_corrected_for_their_number():
    chain, first = forge.opened()
    rolls = [forge.roll_on(chain, actor, expression=dice) for actor, dice in (("Ada", "60d6"), (None, "2d6"))]
    found, alone = report([first, *rolls]), report([first, rolls[0]])
    ada, owner = found.fairness_by_actor
    assert [(each.actor, each.fairness.dice[0].rolls) for each in (ada, owner)] == [("Ada", 60), (None, 2)]
    assert ada.fairness.dice[0].p_value == min(1, 2 * alone.fairness.dice[0].p_value)
    assert "\n  The game master: 2 d6 averaged " in printed(found)


def test_only_dice_that_were_tested_get_a_row_and_a_lone_roller_no_line():
    chain, first = forge.opened()
    found = report([first, forge.roll_on(chain, "Ada", expression="30d6+1d40+50d1000")])
    assert [die.sides for die in found.fairness.dice] == [6, 40, None]
    lines = printed(found, verbose=True).split("\n\n")[1].splitlines()
    assert [line.partition(":")[0] for line in lines] == [
        "Dice",
        "  d6, by face",
        "  The largest dice, by tenth of their range",
    ]


def test_a_run_of_indexes_is_written_as_a_range():
    text = printed(replace(report(RECORDS), screened=(1, 2, 4, 6, 7, 8, 10)), verbose=True)
    assert "Behind the screen: indexes 1, 2, 4, 6 to 8, 10." in text


def test_the_characters_that_one_record_entered_share_a_line():
    places = [(1, "Wat"), (1, "Mo"), (2, "Ivy")]
    entries = tuple(OwnersWord(index, "entered", name, f"Entered {name}", ()) for index, name in places)
    text = printed(replace(report(RECORDS), owners_word=entries))
    assert "\n  #1  Entered Mo, Wat\n  #2  Entered Ivy\n" in text
