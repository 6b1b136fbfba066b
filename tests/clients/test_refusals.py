"""An operator who has seen a joint call knows its dice. Refusing it gains them nothing, or it shows."""

import pytest

from dicetrail.records.hashing import shared_seed
from dicetrail.records.outcome import dice_for
from tests.clients.dishonest import ADAS_TOKEN, conflict, hangs, refuses, then_conflict
from tests.clients.drivers import JavaScript, Raised
from tests.trails.memory import ADA


def records_and_hangs(operator, body):
    operator.honest(body)
    return hangs(operator, body)


def counts(operator):
    return [record["call"].get("refused") for record in operator.records() if "call" in record]


def test_an_operator_who_refuses_good_saves_cannot_spend_their_dice_and_each_refusal_is_signed(operator, ada):
    def refuses_a_good_save(_, body):
        seed = shared_seed("joint", operator.roller_seed(), body["client_seed"])
        good = dice_for(seed, None).roll(20) > 1
        return refuses(operator, body) if good else operator.honest(body)

    refused = []
    while len(refused) < 5:
        operator.tricks = [refuses_a_good_save]
        try:
            ada.roll("1d20", {"label": "save"})
        except Raised:
            refused.append(operator.bodies[-1])
            other = ada.roll("1d20+1")
            assert other["proof"]["commitment"] == refused[-1]["commitment"]
            assert other["client_seed"] != refused[-1]["client_seed"]
    assert sum(filter(None, counts(operator))) == 5


def test_only_the_label_and_the_view_leave_a_calls_seed_as_it_was(operator, ada):
    changes = [{}, {"label": "again"}, {"view": False}, {"visibility": "gm"}, {"variables": {"a": 0.5}}]
    operator.tricks = [refuses] * len(changes)
    for options in changes:
        ada.raised("roll", "1d20", options)
    seeds = [body["client_seed"] for body in operator.bodies]
    assert [seeds.index(seed) for seed in seeds] == [0, 0, 0, 3, 4]


def test_only_a_public_record_clears_the_count(operator, ada):
    operator.tricks = [refuses, refuses]
    ada.raised("roll", "1d20"), ada.raised("roll", "1d8")
    for visibility in ("gm", "blind", "public", "public"):
        ada.roll("1d6", {"visibility": visibility})
    assert [body.get("refused") for body in operator.bodies] == [None, 1, 2, 2, 2, None]


def test_a_reply_that_fails_a_check_does_not_clear_the_count(operator, ada):
    operator.tricks = [refuses, lambda _, body: operator.honest(body | {"refused": 0})]
    assert [ada.raised("roll", "1d20").code for _ in range(2)] == ["bad_notation", "wrong_call"]
    assert (ada.roll("1d20")["call"]["refused"], ada.notices()) == (2, [["redraw", 1]])


def test_a_call_that_a_resume_burned_is_counted(operator, ada):
    operator.tricks = [then_conflict(lambda *_: operator.resume())]
    assert ada.roll("1d20")["call"]["refused"] == 1


@pytest.mark.parametrize(("trick", "expected"), [(hangs, [1]), (records_and_hangs, [None, 1])])
def test_a_call_with_no_answer_is_counted_until_its_record_is_seen(trick, expected, connect, operator):
    ada, operator.tricks = connect(operator.url, ADAS_TOKEN, deadline=0), [trick]
    assert ada.raised("roll", "1d20").kind == "OutcomeUnknown"
    # In the second case it is this call's first try that is counted, which came too late for the commitment.
    ada.roll("1d20")
    assert (counts(operator), ada.notices()) == (expected, [])


def test_a_refused_call_that_was_recorded_after_all_is_reported(operator, ada):
    operator.tricks = [lambda _, body: operator.honest(body) and refuses(operator, body)]
    ada.raised("roll", "1d20")
    assert (ada.roll("1d6")["call"]["refused"], ada.notices()) == (2, [["redraw", 1]])


def test_an_opened_commitment_that_is_given_again_does_not_get_the_same_seed(operator, ada):
    first = ada.roll("1d20")
    operator.trail.commitment = lambda grant: first["proof"]["commitment"]
    operator.tricks = [lambda *_: conflict(7), refuses]
    ada.raised("roll", "1d20"), ada.raised("roll", "1d20")
    assert operator.bodies[-1]["commitment"] == first["proof"]["commitment"]
    assert operator.bodies[-1]["client_seed"] != first["client_seed"]


@pytest.fixture
def browser(drive, operator):
    return drive(JavaScript, operator.url, ADAS_TOKEN, deadline=0)


@pytest.mark.parametrize(
    ("trick", "expected", "seeds"), [(refuses, [1], 1), (hangs, [1], 1), (records_and_hangs, [None, None], 2)]
)
def test_storage_keeps_the_secret_and_the_count_through_a_reload(trick, expected, seeds, operator, browser):
    operator.tricks = [trick]
    browser.raised("roll", "1d20"), browser.reload(), browser.roll("1d20")
    assert (counts(operator), browser.notices()) == (expected, [])
    assert len({body["client_seed"] for body in operator.bodies}) == seeds


def test_after_a_reload_a_roll_in_ones_name_is_reported_and_a_resume_is_not(operator, browser):
    browser.roll("1d20"), operator.resume(), browser.reload(), browser.roll("1d20")
    operator.trail.roll(ADA, commitment=operator.trail.commitment(ADA), client_seed="its own")
    browser.reload(), browser.roll("1d20")
    assert (counts(operator), browser.notices()) == ([None] * 4, [["redraw", 4]])


def test_tabs_that_make_one_call_at_once_each_get_a_record_of_their_own(drive, table):
    browser = drive(JavaScript, table.service.url, table.ada)
    indexes = sorted(record["proof"]["index"] for record in browser.in_tabs(4))
    assert (indexes, browser.notices()) == ([1, 2, 3, 4], [])
