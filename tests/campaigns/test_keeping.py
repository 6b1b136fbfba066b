"""Names in place of sheets, undo, and carrying a game to a new campaign."""

import json

import pytest

from dicetrail.campaigns.edits import RemoveCharacter, Undo
from dicetrail.core.errors import Refusal
from tests.campaigns.tables import SIDES, Campaign, cast_of, each_game, in_memory, refusal, sheet_of
from tests.trails.memory import ADA, OWNER, Trail


def test_each_call_of_a_batch_sees_what_those_before_it_left():
    trail = in_memory("stragimen")
    hurt = {"operation": "stragimen.damage", "request": {"character": "wat", "amount": 2}}
    results = trail.call(OWNER, "batch", calls=[hurt, hurt])["result"]["results"]
    assert [each["character"]["hp"] for each in results] == [3, 1]
    assert sheet_of(trail.game(), "Wat")["hp"] == 1


def test_a_batch_that_fails_after_a_die_is_recorded_and_changes_nothing():
    trail = in_memory("1x", fighting=True)
    before, attack = trail.game(), {"operation": "1x.act", "request": {"action": "attack"}}
    heal = {"operation": "1x.heal", "request": {"character": "Nobody"}}
    assert trail.call(OWNER, "batch", calls=[attack, heal])["writes"] == {}
    assert (trail.game(), trail.export()[-1]["error"]["code"]) == (before, "unknown_name")


def test_a_query_takes_names_and_the_campaigns_house_rules(service):
    table = Campaign([service], "1x", characters=cast_of("1x"), house_rules={"six_fails": "never"})
    odds = table.call(table.ada, "test_odds", character="Wat", extra="Cooking", client_seed="ignored")
    assert odds["result"]["success"]["value"] == 1
    table.call(table.owner, "start", combatants=SIDES)
    assert table.call(table.owner, "simulate", fights=10)["result"]["fights"] == 10


@each_game
def test_an_unknown_name_is_never_a_blank_sheet(game):
    fault = refusal(in_memory(game), OWNER, f"{game}.heal", character="Watt")
    assert (fault.code, "'Wat'" in fault.detail or "Wat?" in fault.detail) == ("unknown_name", True)


def test_party_runs_for_each_living_character_that_has_a_player(service):
    table = Campaign([service], "stragimen", characters=cast_of("stragimen", Mo={"status": "dead"}))
    table.edit("party", operation="award", request={"xp": 3})
    assert [sheet_of(table.game(), name)["xp"] for name in ("Wat", "Mo", "Ogre")] == [13, 10, 0]
    assert service.refusal("POST", f"{table.path}/party", {"operation": "sleep"}, token=table.ada)[0] == 403


@pytest.mark.parametrize(
    ("body", "pointer"),
    [({"operation": "award", "request": {"xpp": 1}}, "/request/xpp"), ({"operation": "awrd"}, "/operation")],
)
def test_a_mistake_for_the_party_is_pointed_at_as_it_was_sent(service, body, pointer):
    table = Campaign([service], "stragimen", characters=cast_of("stragimen"))
    assert service.refusal("POST", f"{table.path}/party", body, token=table.owner)[2] == pointer


@each_game
def test_tactics_play_up_to_the_next_players_turn(service, game):
    table = Campaign([service], game, characters=cast_of(game))
    table.call(table.owner, "start", combatants=SIDES[::-1])
    played = table.edit("tactics")
    assert ({event["combatant"] for event in played["result"]["log"]}, "acted_for" in played) == (
        {"Ogre"},
        False,
    )
    assert table.game()["encounter"]["turn"] == "Mo"
    assert table.edit("tactics")["writes"] == {}


@each_game
def test_undo_walks_back_through_every_change(game):
    trail, states = in_memory(game), []
    for operation, body in [
        ("start", {"combatants": [*SIDES, {"foe": "Goblin", "count": 2}]}),
        ("act", {"action": "damage", "target": "Goblin 2", "amount": 1}),
        ("arrange", {"removing": ["Goblin"]}),
        ("act", {"action": "pass"}),
        ("end", {}),
    ]:
        states.append(trail.game())
        trail.call(OWNER, f"{game}.{operation}", **body)
    assert [each["name"] for each in trail.game()["characters"]] == ["Mo", "Ogre", "Wat"]
    with pytest.raises(Refusal, match="Undo the later changes first"):
        trail.add(OWNER, Undo(index=2))
    while states:
        trail.add(OWNER, Undo())
        assert trail.game() == states.pop()


def test_a_combatant_cannot_be_removed_from_the_campaign():
    with pytest.raises(Refusal, match="The encounter needs 'Mo'"):
        in_memory("1x", fighting=True).add(OWNER, RemoveCharacter(name="Mo"))


@each_game
def test_the_owners_game_starts_a_new_campaign_in_mid_fight(game):
    trail = in_memory(game, fighting=True)
    trail.call(OWNER, f"{game}.act", action="join", joining=[{"foe": "Goblin"}])
    trail.call(ADA, f"{game}.act", action="attack", target="Ogre")
    copy = Trail(**trail.game(), allow_chosen_dice=True)
    assert (copy.game(), copy.game(ADA)) == (trail.game(), trail.game(ADA))
    ours, theirs = (each.call(OWNER, f"{game}.fight", seed=1)["result"] for each in (trail, copy))
    assert ours == theirs


@each_game
@pytest.mark.parametrize(
    ("encounter", "pointer"),
    [
        ({"combatants": SIDES[:2]}, "/encounter/combatants/1/side"),
        ({"combatants": SIDES, "turn": "Nobody"}, "/encounter/turn"),
        ({"combatants": [SIDES[0], {"foe": "Ogre"}]}, "/foe"),
    ],
)
def test_a_campaign_does_not_start_with_an_encounter_that_cannot_be_played(game, encounter, pointer):
    with pytest.raises(Refusal) as refused:
        Trail(game=game, characters=cast_of(game), encounter=encounter)
    assert refused.value.faults[0].pointer == pointer


@pytest.mark.parametrize("character", ["\ud800", {"name": "\ud800"}], ids=["a name", "a sheet"])
def test_a_name_that_is_not_unicode_is_refused(service, character):
    table = Campaign([service], "1x")
    body, headers = json.dumps({"character": character}), {"Authorization": f"Bearer {table.owner}"}
    assert service.client.post(f"{table.path}/characters", content=body, headers=headers).status_code == 422
