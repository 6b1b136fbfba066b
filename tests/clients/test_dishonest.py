"""An operator who holds the key cannot change a joint roll without the client or the verifier noticing."""

import json

import pytest

from dicetrail.records.hashing import shared_seed
from tests.audit.forge import STRANGER, resigned, without
from tests.clients.dishonest import ADAS_TOKEN, Operator, conflict, problem, then_conflict
from tests.clients.drivers import Python
from tests.servers import PUBLIC_KEY, dicetrail
from tests.trails.memory import ADA, BO


def changed(**changes):
    return lambda operator, body: operator.honest(body | changes)


def spends_the_commitment_first(operator, body):
    spent = operator.honest(body)
    return operator.honest(body | {"commitment": spent["proof"]["roller_commitment"]})


def changes_a_die(operator, body):
    record = operator.honest(body)
    return resigned(record | {"draws": [[20, record["draws"][0][1] % 20 + 1]]})


def changes_the_roller_seed(operator, body):
    seeds = {"roller_seed": "0" * 64, "seed": shared_seed("joint", "0" * 64, body["client_seed"])}
    return resigned(operator.honest(body) | seeds | {"draws": []})


def withholds_the_body(operator, body):
    return {"proof": resigned(operator.honest(body), visibility="gm")["proof"]}


def records_a_failure_for_another_call(operator, body):
    return problem(422, "division_by_zero", record=operator.honest(body | {"expression": "1/(1d1-1)"}))


def shows_a_resume_that_it_did_not_sign(operator, body):
    resume = operator.resume()
    operator.forged[1] = resigned(resume, STRANGER)
    return conflict(1, "commitment_burned")


def shows_a_resume_from_a_fork(operator, body):
    operator.forged[1] = resigned(operator.resume(), time="2020-01-01T00:00:00.000Z")
    return conflict(1, "commitment_burned")


def lets_bo_claim_the_commitment(operator, body):
    operator.forged[1] = resigned(operator.honest(body), token=BO.id, actor="Bo")
    return operator.forged[1]


CAUGHT = {
    "respells the call": (changed(label=None), "wrong_call"),
    "swaps the expression": (changed(expression="1d20-5"), "wrong_call"),
    "swaps the operation": (lambda o, body: resigned(o.honest(body) | {"operation": "dice.x"}), "wrong_call"),
    "fails another call": (records_a_failure_for_another_call, "wrong_call"),
    "downgrades to committed": (lambda o, body: o.honest(without(body, "commitment")), "wrong_source"),
    "uses its own client seed": (changed(client_seed="lucky"), "wrong_seed"),
    "spends the commitment first": (spends_the_commitment_first, "wrong_commitment"),
    "changes a die": (changes_a_die, "wrong_die"),
    "changes the roller's seed": (changes_the_roller_seed, "wrong_roller_seed"),
    "names another token": (lambda o, body: resigned(o.honest(body), token=BO.id), "wrong_roller"),
    "makes the roll blind": (changed(visibility="blind"), "wrong_visibility"),
    "withholds the body": (withholds_the_body, "wrong_visibility"),
    "signs with another key": (lambda o, body: resigned(o.honest(body), STRANGER), "unknown_key"),
    "signs nothing": (lambda o, body: {"result": {"total": 1}}, "no_record"),
    "alters a signed record": (lambda o, body: o.honest(body) | {"result": {"total": 1}}, "body_changed"),
    "says spent of no record": (lambda o, body: conflict(7), "false_conflict"),
    "says unknown": (lambda o, body: conflict(None, "unknown_commitment"), "false_conflict"),
    "says spent of a filler": (then_conflict(lambda o, body: o.trail.roll(ADA)), "false_conflict"),
    "says spent of Bo's roll": (then_conflict(lets_bo_claim_the_commitment), "false_conflict"),
    "spends our seed on another call": (then_conflict(changed(expression="1d4")), "wrong_call"),
    "miscounts refusals": (changed(refused=1), "wrong_call"),
    "shows an unsigned resume": (shows_a_resume_that_it_did_not_sign, "unknown_key"),
    "shows a resume that is not in the chain": (shows_a_resume_from_a_fork, "broken_link"),
}


@pytest.mark.parametrize(("trick", "code"), CAUGHT.values(), ids=CAUGHT)
def test_the_client_refuses_the_reply_of_an_operator_who(trick, code, operator, ada):
    operator.tricks = [trick]
    raised = ada.raised("roll", "1d20")
    assert (raised.kind, raised.code) == ("Unproved", code)


def test_only_a_blind_roll_may_come_without_its_body(operator, ada):
    operator.tricks = [lambda _, body: {"proof": operator.honest(body)["proof"]}]
    assert ada.raised("roll", "1d20", {"visibility": "gm"}).code == "withheld"
    assert set(ada.roll("1d20", {"visibility": "blind"})) == {"id", "proof"}


def test_refusing_and_inserting_leave_the_dice_as_they_were(operator, ada):
    def inserts(_, body):
        operator.trail.roll(BO), operator.trail.roll(ADA)
        return operator.honest(body)

    refusals = [problem(422, "bad_notation"), problem(409, "head_moved"), conflict(0), problem(503, "busy")]
    operator.tricks = [*(lambda *_, refusal=refusal: refusal for refusal in refusals), inserts]
    codes = [ada.raised("roll", "1d20").code for _ in range(3)]
    record, first = ada.roll("1d20"), operator.bodies[0]
    assert codes == ["bad_notation", "head_moved", "false_conflict"]
    assert operator.bodies == [first, *(first | {"refused": count} for count in (1, 2, 3, 3))]
    assert record["seed"] == shared_seed("joint", record["roller_seed"], first["client_seed"])
    assert (record["proof"]["index"], ada.notices()) == (3, [])
    ada.roll("1d20")
    assert operator.bodies[-1]["client_seed"] != first["client_seed"]


def test_a_conflict_over_our_own_record_gives_that_record(operator, ada):
    operator.tricks = [then_conflict(changed())]
    assert ada.roll("1d20") == operator.records()[1]
    assert (len(operator.records()), ada.notices()) == (2, [])


def test_a_resume_from_before_the_commitment_is_no_excuse(operator, ada):
    operator.resume()
    operator.tricks = [lambda *_: conflict(1, "commitment_burned")]
    assert ada.raised("roll", "1d20").code == "false_conflict"


def test_an_earlier_record_is_no_answer_to_the_same_call_again(operator, ada):
    first = ada.roll("1d20")
    operator.tricks = [lambda *_: first]
    assert ada.raised("roll", "1d20").code == "wrong_commitment"


@pytest.mark.parametrize("trick", [lambda operator, body: operator.resume(), changed(client_seed="its own")])
def test_new_dice_after_a_resume_or_a_spend_in_our_name_are_reported(trick, operator, ada):
    operator.tricks = [then_conflict(trick)]
    assert (ada.roll("1d20")["proof"]["index"], ada.notices()) == (2, [["redraw", 1]])
    assert len({body["client_seed"] for body in operator.bodies}) == 2


def test_a_view_of_another_call_is_refused(connect):
    with Operator(game="1x") as operator:
        operator.trail.enter({"name": "Wat"}, player="Ada")
        ada, test = connect(operator.url, ADAS_TOKEN), {"character": "Wat", "view": True}

        def view_with(**changes):
            def trick(_, body):
                record = operator.honest(body | changes, "1x.test")
                return record["view"] | {"proof": record["proof"], "previous": record["previous"]}

            return trick

        operator.tricks = [view_with(), view_with(modifier=-3)]
        assert "read_hashes" in ada.call("1x.test", test)
        assert ada.raised("call", "1x.test", test).code == "wrong_call"


def test_the_verifier_catches_a_request_that_is_not_the_call(operator, drive):
    """A client holds no rules, so what the service made of a call is the verifier's to check."""

    def runs_another_request(_, body):
        return resigned(operator.honest(body | {"expression": "1d20-5"}) | {"call": body})

    operator.tricks = [runs_another_request]
    record = drive(Python, operator.url, ADAS_TOKEN).roll("1d20")
    ran = dicetrail("verify", "-", "--key", PUBLIC_KEY, stdin=json.dumps(record))
    assert ran.returncode == 1, ran.stdout + ran.stderr


def indexes(client, count):
    return [client.next()["proof"]["index"] for _ in range(count)]


def test_a_feed_goes_on_after_errors_with_no_gap_or_repeat(operator, ada):
    for _ in range(3):
        operator.trail.roll(BO)
    records = operator.records()
    operator.feeds = [problem(500, "internal_error"), [*records[:2], problem(503, "storage_unavailable")]]
    ada.follow(0)
    assert [ada.next() for _ in range(4)] == records


@pytest.mark.parametrize(
    ("served", "code"),
    [
        (lambda records: [records[0], records[2]], "missing"),
        (lambda records: [records[0], records[0]], "missing"),
        (lambda records: [records[0], records[1] | {"label": "x"}], "body_changed"),
        (
            lambda records: [records[0], resigned({"proof": records[1]["proof"]}, previous_hash="0" * 64)],
            "broken_link",
        ),
    ],
)
def test_a_feed_with_a_gap_or_a_forgery_is_refused(served, code, operator, ada):
    operator.trail.roll(BO, visibility="gm" if code == "broken_link" else "public"), operator.trail.roll(BO)
    operator.feeds = [served(operator.records())]
    ada.follow(0)
    assert (indexes(ada, 1), ada.raised("next").code) == ([0], code)


@pytest.mark.parametrize("grown", [False, True])
def test_a_feed_goes_back_to_where_the_history_changed(grown, operator, ada):
    for _ in range(3):
        operator.trail.roll(BO)
    ada.follow(0)
    assert indexes(ada, 4) == [0, 1, 2, 3]
    operator.lose_from(2)
    if grown:
        operator.trail.roll(BO), operator.trail.roll(BO)
    else:
        operator.feeds = [problem(409, "history_changed")]
    assert (ada.next(), ada.notices()) == (operator.records()[2], [["history_changed", 2]])
