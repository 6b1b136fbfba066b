"""Trails with asks, and what a server that holds the key can do to them."""

import contextlib

from msgspec.structs import replace

from dicetrail.asks.calls import answer_call
from dicetrail.asks.waiting import ASKS
from dicetrail.core.work import Budget
from dicetrail.trails.asks import ask_in
from tests.audit.campaign import table, with_last
from tests.trails.memory import ADA, BO, OWNER, READER, Trail

BAD_ANSWER, BAD_ASK = {"rules": "bad_answer"}, {"rules": "bad_ask"}


def asked_for_a_d20(**terms):
    trail = Trail()
    return trail, trail.ask(OWNER, "dice.roll", {"expression": "1d20"}, **{"of": ["Ada"]} | terms)


def asked_for_a_test(of=("Ada",), **terms):
    trail = table(**terms)
    return trail, trail.ask(OWNER, "test", {"stat": "agility", "modifier": -2}, of=list(of))


@contextlib.contextmanager
def still_waiting(trail, edit=lambda mark: mark):
    """Afterwards the server treats the asks as they stood before, with this edit to its mark."""
    mark = trail.state.mark(ASKS)
    yield
    trail.state.changes.marks[ASKS] = edit(mark)


def answered_otherwise(trail, ask, grant=ADA, sent=(), **changes):
    """The export, once the server has run another call than the asked one as its answer."""
    index = ask["proof"]["index"]
    asked = replace(ask_in(trail.state.entry(index), Budget()).calls[0], **changes)
    joint = {"commitment": trail.commitment(grant), "client_seed": "mine"}
    body = {"ask": index, "ask_hash": ask["proof"]["hash"], **joint, **dict(sent)}
    trail.add(grant, answer_call(trail.state.terms.game, asked, body, Budget()))
    return trail.export()


def answered_after(step, asked=asked_for_a_d20, seen_by=OWNER):
    trail, ask = asked()
    with still_waiting(trail):
        step(trail, ask)
    trail.answer(ADA, ask)
    return trail.export(seen_by)


def answered_by_bo():
    trail, ask = asked_for_a_d20()
    with still_waiting(trail, lambda mark: mark.replace("Ada", "Bo")):
        pass
    return answered_otherwise(trail, ask, BO, actor="Bo")


def with_another_hash():
    trail, ask = asked_for_a_d20()
    with still_waiting(trail, lambda mark: mark.replace(ask["proof"]["hash"], "0" * 64)):
        pass
    trail.answer(ADA, ask, ask_hash="0" * 64)
    return trail.export()


def unapproved():
    trail = Trail()
    ask = trail.ask(ADA, "dice.roll", {"expression": "1d20"})
    with still_waiting(trail, lambda mark: mark.replace('"asker":"Ada"', '"asker":null')):
        pass
    trail.answer(ADA, ask)
    return trail.export()


def approved_otherwise():
    trail = Trail()
    trail.ask(ADA, "dice.roll", {"expression": "1d20"})
    ask = trail.ask(OWNER, "dice.roll", {"expression": "1d4"}, of=["Ada"])
    text = "The game master agrees, and asks Ada to roll: 1d4."
    members = {
        "request": ask["request"] | {"approves": 1},
        "result": ask["result"] | {"approves": 1, "text": text},
    }
    return with_last(trail.export(), members)


def miscounted():
    trail, ask = asked_for_a_test(["Ada", "Bo"], fighting=True)
    trail.answer(ADA, ask)
    with still_waiting(trail, lambda mark: mark.replace('"asked":2', '"asked":3')):
        pass
    trail.answer(BO, ask)
    return trail.export()


def an_evening():
    """An ask of each kind, answered, declined, withdrawn, approved, lapsed and left."""
    trail, ask = asked_for_a_test(["Ada", "Bo"], fighting=True)  # 5
    trail.answer(ADA, ask), trail.decline(BO, ask)  # 6, 7, and the tally
    trail.answer(
        BO, trail.ask(OWNER, "dice.roll", {"expression": "1d20"}, of=["Bo"], visibility="blind")
    )  # 9, 10
    trail.decline(OWNER, trail.ask(OWNER, "dice.roll", {"expression": "1d6"}, of=["Bo"]))  # 11, 12
    for grant in (ADA, BO):
        trail.call(grant, "stragimen.act", action="pass")  # 13, 14
    trail.answer(BO, trail.ask(OWNER, "tactics", of=["Bo"], at_once=True), refused=2)  # 15, 16
    trail.ask(OWNER, "dice.roll", {"expression": "1d8"}, of=["Ada"])  # 17
    return trail


def ask_cases():
    """(name, records, the layers that must not pass)"""
    trail, ask = asked_for_a_d20()
    trail.answer(ADA, ask)
    honest, (tested, test) = trail.export(), asked_for_a_test()

    def damage(trail, _):
        trail.call(OWNER, "stragimen.damage", character="Wat", amount=1)

    return [
        ("an ask and its answer", honest, {}),
        ("asks of every kind, as a spectator sees them", an_evening().export(READER), {}),
        ("a page that starts after the ask", [honest[2] | {"previous": honest[1]["proof"]}], {}),
        ("a second answer", answered_after(lambda trail, ask: trail.answer(ADA, ask)), BAD_ANSWER),
        (
            "an answer to a withdrawn ask",
            answered_after(lambda trail, ask: trail.decline(OWNER, ask)),
            BAD_ANSWER,
        ),
        ("an answer that read other values", answered_after(damage, asked_for_a_test), BAD_ANSWER),
        ("an answer from one who was not asked", answered_by_bo(), BAD_ANSWER),
        ("an answer that names another hash", with_another_hash(), BAD_ANSWER),
        ("an answer to an ask that nobody approved", unapproved(), BAD_ANSWER),
        (
            "an answer with other dice",
            answered_otherwise(*asked_for_a_d20(), request={"expression": "1d4"}),
            BAD_ANSWER,
        ),
        ("an answer with another label", answered_otherwise(*asked_for_a_d20(), label="Poison"), BAD_ANSWER),
        (
            "an answer with another visibility",
            answered_otherwise(*asked_for_a_d20(), visibility="gm"),
            BAD_ANSWER,
        ),
        (
            "an answer that fills in a field that is not open",
            answered_otherwise(
                *asked_for_a_d20(), sent={"request": {"expression": "20"}}, open=("expression",)
            ),
            BAD_ANSWER,
        ),
        (
            "an answer to an easier test",
            answered_otherwise(tested, test, request={"character": "Wat", "stat": "agility"}),
            BAD_ANSWER,
        ),
        ("an approval of another call", approved_otherwise(), BAD_ASK),
        ("a false count of those who passed", miscounted(), BAD_ASK),
        ("an ask in secret", with_last(honest[:2], visibility="gm"), BAD_ASK),
        ("an ask without its calls", with_last(honest[:2], {"request": {}}), BAD_ASK),
    ]
