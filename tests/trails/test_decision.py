from copy import deepcopy

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.call import parse_call
from dicetrail.trails.calls import Close, Reveal
from dicetrail.trails.decision import decide, resumption
from tests.trails.memory import ADA, BO, OWNER, READER, Trail

LUCKY = {"name": "Ada", "strength": 3, "agility": 3, "mental_acuity": 3, "advancements": ["lucky"]}


def roll(**options):
    return parse_call("dice.roll", {"expression": "2d6", **options})


def code_of(action, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **options)
    return refused.value.code


def test_a_decision_changes_nothing_until_it_is_applied():
    trail = Trail()
    before = deepcopy(trail.state.changes)
    decision = decide(trail.state, ADA, roll(), Budget())
    assert trail.state.changes == before
    trail.state.apply(decision)
    assert (trail.state.head.length, trail.state.head.head) == (2, decision.entries[0].proof.hash)


@pytest.mark.parametrize(
    ("grant", "call", "code"),
    [
        (READER, roll(), "forbidden"),
        (ADA, roll(actor="Bo"), "forbidden"),
        (ADA, roll(seed="a"), "forbidden"),
        (ADA, roll(faces=[6]), "forbidden"),
        (ADA, roll(after="0" * 64), "head_moved"),
        (ADA, Reveal(0), "forbidden"),
        (ADA, Close(), "forbidden"),
        (OWNER, Reveal(0), "not_hidden"),
        (OWNER, Reveal(1), "record_not_found"),
    ],
)
def test_each_grant_is_refused_what_is_not_its_to_do(grant, call, code):
    assert code_of(Trail().add, grant, call) == code


def test_a_reveal_moves_the_dice_into_the_open_once():
    trail = Trail()
    trail.roll(ADA, "3d1+1d2", visibility="gm")
    tally = trail.state.changes.tally
    ((_, die),) = tally
    assert (die[0], tally) == (2, {("hidden", die): 1})
    trail.add(OWNER, Reveal(1))
    assert tally == {("hidden", die): 0, ("open", die): 1}
    assert code_of(trail.add, OWNER, Reveal(1)) == "not_hidden"


def test_a_record_is_amended_once_by_its_own_player_with_the_dice_that_it_showed():
    trail = Trail()
    first = trail.call(ADA, "stragimen.test", character=LUCKY, stat="agility")
    pending = first["result"]["pending"]
    reroll = {"pending": pending, "choice": "reroll", "die": 1, "amends": first["id"]}
    other = pending | {"dice": [pending["dice"][0] | {"face": pending["dice"][0]["face"] % 10 + 1}]}
    assert code_of(trail.call, BO, "stragimen.lucky", **reroll) == "forbidden"
    assert code_of(trail.call, ADA, "stragimen.lucky", **reroll | {"pending": other}) == "bad_amendment"
    assert code_of(trail.call, ADA, "stragimen.lucky", **reroll | {"amends": None}) == "missing_field"
    assert trail.call(ADA, "stragimen.lucky", **reroll)["proof"]["index"] == 2
    assert code_of(trail.call, ADA, "stragimen.lucky", **reroll) == "already_amended"


def test_a_closed_trail_takes_no_call_and_no_resume():
    trail = Trail()
    assert resumption(trail.state, None) is None
    assert resumption(trail.state, "storage_changed").entries[0].operation == "trail.resume"
    trail.add(OWNER, Close())
    assert resumption(trail.state, "storage_changed") is None
    assert code_of(trail.roll, OWNER) == "trail_closed"
