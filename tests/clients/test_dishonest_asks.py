"""A game master who holds the key gains no dice from an ask, or else the client or the audit shows it."""

import json

import pytest

from dicetrail.asks.waiting import ASKS
from tests.audit.forge import STRANGER, report, resigned
from tests.campaigns.tables import SIDES, cast_of
from tests.clients.dishonest import ADAS_TOKEN, Operator, hangs, refuses, then_conflict
from tests.clients.drivers import JavaScript, Python
from tests.servers import PUBLIC_KEY
from tests.trails.memory import ADA, BO, OWNER

TEST = {"character": "Wat", "chance": 5}


@pytest.fixture
def operator():
    with Operator(game="1x", characters=cast_of("1x", Ogre={"extras": [], "weapon": "fist"})) as server:
        yield server


@pytest.fixture(params=[Python, JavaScript])
def ada(request, drive, operator):
    return drive(request.param, operator.url, ADAS_TOKEN, keys=[PUBLIC_KEY], deadline=0)


def asks(operator, operation, request=None, **terms):
    """The ask, as Ada is shown it."""
    operator.trail.ask(OWNER, operation, request, of=["Ada"], **terms)
    return operator.records()[-1]


def asks_for_a_throw(operator):
    """Withdraws what waits, and starts the fight afresh with the Ogre to act."""
    trail = operator.trail
    for index in trail.waiting():
        trail.decline(OWNER, {"proof": {"index": index}})
    if trail.game()["encounter"]:
        trail.call(OWNER, "1x.end")
    for kept in cast_of("1x")[:2]:
        trail.enter(kept["character"], player=kept["player"])
    trail.call(OWNER, "1x.start", combatants=[SIDES[2], *SIDES[:2]])
    return asks(operator, "tactics", at_once=True)


def audit(operator):
    return report("\n".join(map(json.dumps, operator.trail.export(ADA))))


def holds_it_back_until_the_ask_lapses(operator, body):
    operator.trail.call(OWNER, "1x.damage", character="Wat", amount=1)
    return operator.honest(body)


UNRECORDED = {
    "stalls": hangs,
    "refuses": refuses,
    "changes the game": holds_it_back_until_the_ask_lapses,
    "resumes": then_conflict(lambda operator, body: operator.resume()),
    "spends the commitment": then_conflict(
        lambda operator, body: operator.trail.roll(ADA, commitment=body["commitment"], client_seed="its own")
    ),
}


@pytest.mark.parametrize("trick", UNRECORDED.values(), ids=UNRECORDED)
def test_a_second_throw_needs_a_tap_and_is_in_the_audit_if_the_host(trick, operator, ada):
    operator.tricks = [trick]
    assert ada.at_once(asks_for_a_throw(operator)) is None
    again = asks_for_a_throw(operator)
    assert (ada.at_once(again), len(operator.bodies)) == (None, 1)
    assert ada.answer(again)["call"]["refused"] == 1
    assert ada.at_once(asks_for_a_throw(operator))["proof"]["source"] == "joint"
    found = audit(operator)
    assert found.status == "passed"
    assert [each.count for each in found.habits if each.kind.startswith("refused")] == [1]


def test_a_refused_answer_gets_the_same_dice_again(operator, ada):
    operator.tricks, ask = [refuses], asks(operator, "test", TEST)
    ada.raised("answer", ask)
    assert ada.answer(ask)["client_seed"] == operator.bodies[0]["client_seed"]


def test_a_throw_needs_a_tap_even_once_the_count_is_cleared(operator, ada):
    operator.tricks = [refuses]
    ada.at_once(asks_for_a_throw(operator)), ada.roll("1d6")
    assert ada.at_once(asks_for_a_throw(operator)) is None


def test_a_host_who_loses_a_throw_resumes_and_asks_again_gets_no_other(operator, ada):
    thrown = ada.at_once(asks_for_a_throw(operator))
    assert ada.at_once(thrown) is None
    assert ada.at_once(operator.resume()) is None
    assert (ada.at_once(asks_for_a_throw(operator)), len(operator.bodies)) == (None, 1)


def test_a_throw_that_the_feed_has_replaced_is_caught(operator, ada):
    thrown = ada.at_once(asks_for_a_throw(operator))
    assert ada.raised("at_once", resigned(thrown, time="2020-01-01T00:00:00.000Z")).code == "wrong_record"
    assert ada.at_once(asks_for_a_throw(operator)) is None


def test_rolls_that_are_put_first_leave_the_dice_as_they_were(operator, ada):
    def reorders(_, body):
        operator.trail.roll(BO), operator.trail.roll(OWNER)
        return operator.honest(body)

    operator.tricks, hidden = [reorders], operator.roller_seed()
    thrown = ada.at_once(asks_for_a_throw(operator))
    assert (thrown["roller_seed"], thrown["client_seed"]) == (hidden, operator.bodies[0]["client_seed"])


def test_no_seed_is_sent_for_an_ask_that_is_not_signed(operator, ada):
    ask = asks_for_a_throw(operator)
    forgeries = [resigned({**ask}, STRANGER), ask | {"result": ask["result"] | {"text": "Nothing much."}}]
    assert [ada.raised("at_once", each).code for each in forgeries] == ["unknown_key", "view_changed"]
    assert operator.bodies == []


def test_an_answer_to_another_ask_is_refused(operator, ada):
    shown, other = (asks(operator, "test", TEST | {"chance": chance})["proof"] for chance in (5, 1))
    operator.tricks = [
        lambda _, body: operator.honest(body | {"ask": other["index"], "ask_hash": other["hash"]})
    ]
    assert ada.raised("answer", shown["index"]).code == "wrong_call"


@pytest.mark.parametrize(
    ("operation", "shown", "run"),
    [("test", TEST, TEST | {"chance": 1}), ("dice.roll", {"expression": "1d20"}, {"expression": "1d20-5"})],
)
def test_another_call_that_is_run_under_the_asks_hash_is_refused(operation, shown, run, operator, ada):
    ask, other = asks(operator, operation, shown), asks(operator, operation, run)["proof"]

    def swaps(_, body):
        return resigned(
            operator.honest(body | {"ask": other["index"], "ask_hash": other["hash"]}) | {"call": body}
        )

    operator.tricks = [swaps]
    assert ada.raised("answer", ask).code == "wrong_call"


def test_a_throw_on_a_game_that_has_moved_is_refused(operator, ada):
    def keeps_the_ask_alive(_, body):
        waiting = operator.trail.state.mark(ASKS)
        operator.trail.call(OWNER, "1x.damage", character="Wat", amount=1)
        operator.trail.state.changes.marks[ASKS] = waiting
        return operator.honest(body)

    operator.tricks = [keeps_the_ask_alive]
    assert ada.raised("at_once", asks_for_a_throw(operator)).code == "wrong_call"


def test_the_audit_fails_any_other_call_that_is_passed_off_as_a_throw(operator, ada, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("dicetrail.asks.record._check_terms", lambda *_: None)
        ada.at_once(asks(operator, "dice.roll", {"expression": "1d20"}, at_once=True))
    assert audit(operator).status == "failed"


def test_an_ask_that_is_forged_in_a_players_name_is_not_answered_at_once(operator, ada):
    assert ada.at_once(operator.trail.approve(operator.trail.ask(ADA, "test", TEST))) is None
    own = ada.ask("test", TEST)
    other = operator.trail.approve(operator.trail.ask(ADA, "test", TEST | {"chance": 1}))
    swapped = resigned(other | {"result": other["result"] | {"approves": own["proof"]["index"]}})
    assert (ada.at_once(swapped), len(operator.bodies)) == (None, 1)


@pytest.mark.parametrize(
    "change",
    [{"request": TEST | {"chance": 1}}, {"visibility": "blind"}, {"operation": "develop", "request": {}}],
)
def test_a_record_of_another_ask_than_was_sent_is_refused(change, operator, ada):
    operator.tricks = [lambda _, body: operator.honest(body | change, ".asks")]
    assert ada.raised("ask", "test", TEST).code == "wrong_call"


def test_the_list_of_asks_has_the_signed_words(operator, ada):
    ask = asks(operator, "test", TEST)
    assert [(each["text"], each["request"]) for each in ada.asks()] == [(ask["result"]["text"], TEST)]
