"""What the audit says of asks. The forgeries that need no rules are among the published vectors."""

from dicetrail.trails.calls import Reveal
from tests.audit.asks import an_evening, asked_for_a_d20, asked_for_a_test
from tests.audit.campaign import with_last
from tests.audit.forge import reasons, report
from tests.campaigns.tables import in_memory
from tests.trails.memory import ADA, BO, OWNER, READER


def listed(trail, grant=READER):
    return [
        (each.index, each.kind, each.actor)
        for each in report(trail.export(grant)).owners_word
        if each.index > 4
    ]


def habits(trail, grant=READER):
    return [each.text for each in report(trail.export(grant)).habits]


def test_an_evening_of_asks_is_told_to_players_and_owner_alike():
    trail = an_evening()
    assert listed(trail) == listed(trail, OWNER) == [(10, "secret", None), (12, "withdrawn", None)]
    for grant in (READER, OWNER):
        assert {
            "Ada was given modifier -2 (once).",
            "Bo declined an ask once.",
            "Bo threw the foes' dice once.",
            "Bo had a joint roll go unrecorded before an answer twice.",
            "Ada has left an ask waiting once.",
        } <= set(habits(trail, grant))
        assert not any("Bo has left" in each or "claimed modifier" in each for each in habits(trail, grant))


def test_a_hard_test_and_a_throw_of_the_foes_dice_are_plain_and_joint():
    trail = in_memory("1x", fighting=True)
    for grant in (ADA, BO):
        trail.call(grant, "1x.act", action="pass", commitment=trail.commitment(grant), client_seed="mine")
    hard = trail.answer(ADA, trail.ask(OWNER, "test", {"chance": 2, "required_margin": 1}, of=["Ada"]))
    thrown = trail.answer(BO, trail.ask(OWNER, "tactics", of=["Bo"], at_once=True))
    assert (hard["view"]["result"]["plain"], thrown["result"]["plain"], listed(trail)) == (True, True, [])
    page = trail.export()[5:]
    page[0]["previous"] = trail.export()[4]["proof"]
    assert [reasons(page, require=each) for each in ("plain", "joint")] == [{}, {}]


def test_what_the_owner_approves_or_decrees_by_an_ask_is_listed_as_theirs():
    trail = in_memory("1x")
    trail.answer(ADA, trail.approve(trail.ask(ADA, "test", {"chance": 6})))
    trail.answer(ADA, trail.ask(OWNER, "damage", {"amount": 2}, of=["Ada"]))
    approved, decreed = report(trail.export(READER)).owners_word[-2:]
    assert (approved.index, approved.kind, approved.actor) == (4, "approved", None)
    assert (approved.text, approved.changes) == ("Allowed Ada to use test on Wat", ("chance 6",))
    assert (decreed.text, decreed.actor) == ("Asked Ada to use damage on Wat", None)


def test_making_an_ask_lapse_and_asking_again_both_show():
    trail, ask = asked_for_a_test()
    trail.call(OWNER, "stragimen.damage", character="Wat", amount=1)
    assert [each.text for each in report(trail.export(READER)).owners_word][
        -1
    ] == "Changed the game under ask 3"
    trail, ask = asked_for_a_d20()
    trail.answer(ADA, ask)
    trail.answer(ADA, trail.ask(OWNER, "dice.roll", {"expression": "1d20"}, of=["Ada"]))
    assert habits(trail) == ["Ada was asked for the same roll again once."]


def test_an_ask_whose_words_or_reads_are_false_fails():
    trail, ask = asked_for_a_test()
    for lie in ({"text": "The game master asks Ada to roll: 1d20."}, {"reads": [[]]}, {"at_once": True}):
        forged = with_last(trail.export(), {"result": ask["result"] | lie})
        assert reasons(forged) == {"rules": "bad_ask"}, lie


def test_an_answer_revealed_without_its_ask_is_not_vouched_for():
    trail = in_memory("1x")
    ask = trail.ask(OWNER, "attack", {"attacker": "Ogre", "defender": "Wat"}, of=["Ada"])
    trail.answer(ADA, ask)
    trail.add(OWNER, Reveal(3))
    assert reasons(trail.export(ADA)) == {"rules": "ask_screened"}
    trail.add(OWNER, Reveal(2))
    assert reasons(trail.export(ADA)) == {}


def test_a_blind_roll_is_the_askers_doing_and_a_second_is_the_players():
    trail = in_memory("1x")
    trail.answer(ADA, trail.ask(OWNER, "test", of=["Ada"], visibility="blind"))
    joint = {"commitment": trail.commitment(ADA), "client_seed": "mine"}
    trail.roll(ADA, visibility="blind", **joint)
    assert [(each.actor, each.text) for each in report(trail.export(READER)).owners_word[-2:]] == [
        (None, "Asked Ada to roll in secret"),
        ("Ada", "Rolled in secret"),
    ]
