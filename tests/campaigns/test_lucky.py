"""Lucky on a campaign: a die is its character's player's, whoever made the call."""

from tests.campaigns.tables import SIDES, in_memory, refusal, sheet_of
from tests.trails.memory import ADA, BO, OWNER

LUCKY, ACT = "stragimen.lucky", "stragimen.act"


def used(trail, name):
    return sheet_of(trail.game(), name)["lucky_used"]


def test_a_reroll_replays_the_turn_and_can_be_spent_only_once():
    trail = in_memory("stragimen", fighting=True)
    earlier = trail.call(ADA, "stragimen.test", character="Wat", stat="agility", faces=[9])
    miss = trail.call(ADA, ACT, action="attack", modifier=1, faces=[9])
    hit = trail.call(ADA, LUCKY, amends=miss["id"], faces=[2])["result"]
    assert hit["text"].splitlines() == [
        "Wat spends Lucky to reroll 9 as 2.",
        "Round 1",
        "  Wat hits Ogre for 1 (unarmed). It looks hurt. Dice: Wat [2] against 5.",
        "  Stated: modifier +1.",
        "Round 1: Mo to act.",
        "(The dice were entered by hand.)",
    ]
    assert (hit["act"]["attack"], "pending" in hit) == ({"hit": True, "damage": 1}, False)
    assert (sheet_of(trail.game(), "Ogre")["hp"], used(trail, "Wat")) == (11, 1)
    assert refusal(trail, ADA, LUCKY, amends=miss["id"]).code == "already_amended"
    assert refusal(trail, ADA, LUCKY, amends=earlier["id"]).code == "game_moved"


def test_a_roll_stands_once_the_next_player_has_acted():
    trail = in_memory("stragimen", fighting=True)
    miss = trail.call(ADA, ACT, action="attack", faces=[9])
    trail.call(BO, ACT, action="pass")
    assert refusal(trail, ADA, LUCKY, amends=miss["id"]).code == "game_moved"


def test_each_player_rerolls_only_their_own_die_of_anothers_call():
    trail = in_memory("stragimen", fighting=True)
    trail.call(OWNER, ACT, action="damage", target="Mo", amount=9)
    turn = trail.call(ADA, ACT, action="attack", faces=[9, 8])
    assert [(die["number"], die["roller"]) for die in turn["result"]["pending"]["dice"]] == [
        (1, "Wat"),
        (2, "Mo"),
    ]
    assert refusal(trail, BO, LUCKY, amends=turn["id"], die=1).detail.endswith("rerolled: 2 (Mo's 8).")
    saved = trail.call(BO, LUCKY, amends=turn["id"], faces=[1])
    assert (used(trail, "Wat"), used(trail, "Mo"), sheet_of(trail.game(), "Mo")["failed_saves"]) == (0, 1, 0)
    trail.call(ADA, LUCKY, amends=saved["id"], faces=[1])
    assert (used(trail, "Wat"), used(trail, "Mo"), sheet_of(trail.game(), "Ogre")["hp"]) == (1, 1, 11)


def test_automatic_play_never_spends_a_players_lucky_and_stops_for_it():
    eager = [each | {"tactics": {"lucky": "freely", "magic_points": "reserve"}} for each in SIDES]
    for operation, body in ((ACT, {"action": "auto"}), ("stragimen.fight", {})):
        trail = in_memory("stragimen")
        trail.call(OWNER, "stragimen.start", combatants=eager)
        played = trail.call(OWNER, operation, **body, faces=[9, 1])
        assert (played["draws"], used(trail, "Wat")) == ([[10, 9]], 0)
        assert played["view"]["result"].get("stopped_by") == (None if body else "reroll")
        trail.call(ADA, LUCKY, amends=played["id"], faces=[1])
        assert (used(trail, "Wat"), trail.game()["encounter"]["turn"]) == (1, "Mo")


def test_a_die_for_turn_order_can_be_rerolled_with_numbered_foes_in_the_encounter():
    trail = in_memory("stragimen")
    sides = [SIDES[0], {"foe": "Goblin", "count": 2}]
    started = trail.call(OWNER, "stragimen.start", combatants=sides, order="rolled", faces=[1, 5, 4])
    trail.call(ADA, LUCKY, amends=started["id"], faces=[10])
    assert trail.game(ADA)["encounter"]["turn_order"] == ["Wat", "Goblin", "Goblin 2"]
