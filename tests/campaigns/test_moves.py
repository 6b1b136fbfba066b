"""What `moves` offers is what the rules and rights accept, and tells a player nothing of the screen."""

from random import Random

import msgspec
import pytest

from dicetrail.campaigns.game import game_named
from dicetrail.campaigns.moves.offer import OfferedMove, request_of
from dicetrail.core.errors import Refusal
from tests.campaigns.offers import GIFTED, STEPS, Walk, as_json, least, offered
from tests.campaigns.tables import SIDES, Campaign, cast_of, each_game, in_memory
from tests.trails.memory import ADA, BO, OWNER

SECRETS = {
    "1x": {"flaws": ["Vampire weaknesses"], "extras": [{"name": "Unstoppable", "level": 2}], "armour": None},
    "stragimen": {"undead": True, "max_hp": 30, "strength": 7, "spells": ["Fire 1"]},
}


def move(trail, grant, name, character=None):
    return next((each for each in offered(trail, grant, character) if each.name == name), None)


def field(move, name):
    return next((each for each in move.fields if each.name == name), None)


def labels(move, name):
    return [choice.label for choice in field(move, name).choices]


@each_game
def test_every_offered_move_is_accepted_and_every_right_is_offered(game):
    walk, rules = Walk(game), game_named(game).campaign
    for _ in range(STEPS):
        walk.step()
    # Whether anyone lies dying outside a fight is too rare to leave to the walk.
    felled = Walk(game)
    felled.trail.call(OWNER, f"{game}.damage", character="Wat", amount=20, seed="a")
    felled.step()
    rights = {(name, field) for name, right in rules.rights.items() for field in (None, *right.fields)}
    assert rights - walk.players_sent - felled.players_sent == set()


@each_game
@pytest.mark.parametrize("fighting", [False, True])
def test_a_players_moves_are_the_same_whatever_is_behind_the_screen(game, fighting):
    plain = in_memory(game, fighting=fighting, Wat=GIFTED[game]["Wat"])
    lurker = SECRETS[game] | ({"agility": 1, "mental_acuity": 1} if game == "stragimen" else {})
    other = in_memory(game, fighting=fighting, Wat=GIFTED[game]["Wat"], Ogre=SECRETS[game], Lurker=lurker)
    assert offered(plain, ADA) == offered(other, ADA)
    assert bool(move(other, ADA, "attack")) == fighting
    refusals = []
    for trail in (plain, other):
        with pytest.raises(Refusal) as refused:
            offered(trail, ADA, "Lurker")
        refusals.append(refused.value.faults)
    assert refusals[0] == refusals[1]
    assert offered(other, ADA, "Mo") == []


def test_a_vampire_can_bite_and_nobody_else_has_the_turns_moves():
    trail = in_memory("1x", fighting=True, Wat={"extras": [{"name": "Bite", "level": 4}]})
    attack = move(trail, ADA, "attack")
    assert labels(attack, "weapon") == ["sword", "bow", "unarmed", "bite"]
    request = request_of(attack, {"weapon": field(attack, "weapon").choices[-1].value})
    assert request == {"action": "attack", "combatant": "Wat", "target": "Ogre", "weapon": "bite"}
    assert move(trail, BO, "attack") is None


def test_only_the_game_master_sets_a_tests_chance_and_margin():
    trail = in_memory("1x")
    players, owners = (move(trail, grant, "test", "Wat") for grant in (ADA, OWNER))
    assert [each.name for each in players.fields] == ["extra", "modifier", "strength", "magic", "minutes"]
    assert (field(players, "modifier").min, field(players, "modifier").max) == (-3, 3)
    request = request_of(owners, {"chance": 2, "required_margin": 1, "modifier": 0})
    assert request == {"character": "Wat", "chance": 2, "required_margin": 1}


def test_a_move_that_the_rules_would_refuse_is_not_offered():
    trail = in_memory("stragimen")
    assert move(trail, ADA, "lunch")
    trail.call(ADA, "stragimen.lunch", character="Wat")
    assert (move(trail, ADA, "lunch"), move(trail, BO, "lunch").character) == (None, "Mo")
    trail.call(OWNER, "stragimen.edit", character="Wat", changes={"status": "dead"})
    assert [each.name for each in offered(trail, OWNER, "Wat")] == ["edit"]


def test_the_next_turn_is_offered_when_it_is_nobodys():
    trail = in_memory("1x", fighting=True)
    assert move(trail, OWNER, "next_turn") is None
    trail.call(OWNER, "1x.fight", rounds=1, faces=[6] * 9)
    trail.call(OWNER, "1x.act", **move(trail, OWNER, "next_turn").request)
    assert trail.game()["encounter"]["turn"] == "Wat"


def test_fields_are_put_where_they_point():
    trail = in_memory("stragimen")
    ambush = move(trail, OWNER, "ambush")
    values = {"foes": [field(ambush, "foes").choices[0].value], "foe": "Goblin", "count": 2}
    assert request_of(ambush, values)["combatants"] == [
        {"character": "Ogre", "side": "foes"},
        {"foe": "Goblin", "count": 2},
        {"character": "Mo", "side": "party"},
        {"character": "Wat", "side": "party"},
    ]
    assert request_of(move(trail, ADA, "inventory"), {"paid": 2}) == {"character": "Wat", "gold": -2}
    edited = request_of(move(trail, OWNER, "edit", "Ogre"), {"max_hp": None, "gold": 3, "strength": 4})
    assert edited == {"character": "Ogre", "changes": {"gold": 3}, "clear": ["max_hp"]}


def test_lucky_is_offered_only_while_it_would_be_accepted():
    trail = in_memory("stragimen")
    test = {"character": "Wat", "stat": "agility", "faces": [9]}
    trail.call(ADA, "stragimen.test", **test, visibility="gm")
    assert move(trail, ADA, "lucky") is None
    rolled = trail.call(ADA, "stragimen.test", **test)
    trail.call(BO, "stragimen.lunch", character="Mo")
    lucky = move(trail, ADA, "lucky")
    assert request_of(lucky, {}) == {"choice": "reroll", "amends": rolled["id"], "die": 1}
    assert (labels(lucky, "die"), move(trail, BO, "lucky")) == (["Reroll Wat's 9"], None)
    trail.call(ADA, "stragimen.lunch", character="Wat")
    assert move(trail, ADA, "lucky") is None


@pytest.mark.parametrize(("tough", "survival"), [("threshold", "8"), ("flat", "5")])
def test_a_layout_has_survival_by_the_house_rules_and_stays_behind_the_screen(service, tough, survival):
    wat = {"extras": [{"name": "Tough", "level": 3}], "damage": 10}
    table = Campaign([service], "1x", characters=cast_of("1x", Wat=wat), house_rules={"tough": tough})
    table.call(table.owner, "start", combatants=SIDES)
    _, ogre, wat = service.get(f"{table.path}/game?layouts=true", token=table.ada)["characters"]
    assert [each["value"] for each in wat["layout"]["stats"]] == ["10", survival, "0"]
    assert "layout" not in ogre
    assert not any("layout" in each for each in table.game()["characters"])


@each_game
def test_rest_and_graphql_offer_the_same_to_each_token(service, game):
    table = Campaign([service], game, characters=cast_of(game))
    table.call(table.owner, "start", combatants=SIDES)
    wanted = "moves { name request fields { fields { name } } }"
    query = f"query ($id: String!) {{ campaignMoves(id: $id) {{ {wanted} }} }}"
    for token, grant in ((table.ada, ADA), (table.owner, OWNER)):
        moves = service.get(f"{table.path}/moves", token=token)["moves"]
        of_the_game = [each for each in moves if each["name"] != "undo"]
        assert of_the_game == as_json(offered(in_memory(game, fighting=True), grant))
        selected = service.graphql(query, {"id": table.id}, token=token)["data"]["campaignMoves"]["moves"]
        assert [(each["name"], each["request"]) for each in selected] == [
            (m["name"], m["request"]) for m in moves
        ]
    assert service.get(f"{table.path}/moves", token=table.reader) == {"moves": [], "asks": [], "answers": []}
    table.as_owner("close", {})
    assert service.get(f"{table.path}/moves", token=table.owner) == {"moves": [], "asks": [], "answers": []}


@each_game
def test_off_a_campaign_each_move_has_whole_sheets_and_is_accepted(service, game):
    sheets = [each["character"] for each in cast_of(game, **GIFTED[game])]
    sides = [{"character": sheet, "side": sheet["name"]} for sheet in sheets]
    encounter = service.post(f"/v1/{game}/start", {"combatants": sides})["result"]["encounter"]
    made = set()
    for given in ({"characters": sheets}, {"encounter": encounter}):
        reply = service.post("/v1/moves", {"game": game, "character": "Wat", **given})
        assert [each["character"]["name"] for each in reply["characters"]] == [s["name"] for s in sheets]
        for each in msgspec.convert(reply["moves"], list[OfferedMove]):
            assert service.post(each.path, request_of(each, least(each, Random(1))))["result"]["text"]
            made.add(each.name)
    assert {"attack", "test", "damage", "edit"} <= made


@pytest.mark.parametrize(
    ("given", "pointer"),
    [
        ({"characters": ["Wat", {"name": "Mo", "armour": "moonsilver"}]}, "/characters/1/armour/name"),
        ({"characters": ["Wat", "wat"]}, "/characters/1/name"),
        ({"characters": ["Wat"], "character": "Mo"}, "/character"),
        (
            {"encounter": {"combatants": [{"character": "Wat"}, {"foe": "Goblin"}]}},
            "/encounter/combatants/1/character",
        ),
    ],
)
def test_off_a_campaign_a_fault_is_pointed_out(service, given, pointer):
    refused = service.send("POST", "/v1/moves", {"game": "1x", **given}).json()
    assert [each["pointer"] for each in refused["errors"]] == [pointer]
