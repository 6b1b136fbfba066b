"""A villager in the open, the house rules in words, and what an undo says beforehand."""

import json

import pytest

from tests.campaigns.tables import Campaign, cast_of, each_game
from tests.servers import Table

PERSONA = {"secret": "Fears geese", "ties": [{"name": "Ogre", "relation": "creditor"}]}


def village(service, game):
    return Campaign([service], game, characters=[*cast_of(game), {"character": villager(game)}])


def villager(game):
    return cast_of(game)[1]["character"] | {"name": "Marl", "looks": "Floury", "persona": PERSONA}


def all_that_is_seen(table, token):
    paths = ("game?layouts=true", "moves", "characters.csv", "records", "export")
    return "".join(table.service.send("GET", f"{table.path}/{path}", token=token).text for path in paths)


def listed(table, token, name):
    return next((each for each in table.game(token)["characters"] if each["name"] == name), None)


@each_game
@pytest.mark.parametrize("opening", [{"screened": False}, {"shown": "looks"}])
def test_a_villager_in_the_open_shows_only_name_and_looks(service, game, opening):
    table = village(service, game)
    shown = table.edit("characters", character="Marl", **opening)
    assert shown["view"]["result"] == {"text": "The game master shows Marl: Floury."}
    table.call(table.owner, "damage", character="Marl", amount=1)
    table.edit("characters", character=villager(game))
    assert listed(table, table.ada, "Marl")["character"] == {
        "name": "Marl",
        "looks": "Floury",
        "status": "active",
    }
    for token in (table.ada, table.reader):
        seen = all_that_is_seen(table, token)
        assert ("geese" in seen, "creditor" in seen, "Ogre" in seen) == (False, False, False)
    table.check()
    table.edit("characters", character="Marl", screened=True)
    assert listed(table, table.ada, "Marl") is None


def test_townsfolk_who_are_kept_in_the_open_keep_their_secrets(service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    folk = table.call(table.owner, "townsfolk", count=4, keep=True, screened=False)["result"]["characters"]
    seen = all_that_is_seen(table, table.ada)
    for each in folk:
        assert listed(table, table.ada, each["name"])["shown"] == "looks"
        assert json.dumps(each["persona"]["secret"], ensure_ascii=False)[1:-1] not in seen
    assert "seed" not in table.records(table.ada)[-1]
    table.check()


def test_the_whole_sheet_is_shown_when_that_is_asked_for_and_a_new_campaign_keeps_either_choice(service):
    table = village(service, "1x")
    table.edit("characters", character="Marl", shown="sheet")
    table.edit("characters", character="Ogre", shown="looks")
    assert listed(table, table.ada, "Marl")["character"]["persona"]["secret"] == "Fears geese"
    carried = Table(service, **table.game())
    assert service.get(f"{carried.path}/game", token=carried.ada) == table.game(table.ada)


def test_a_sheet_with_no_secret_is_still_opened_whole(service):
    table = village(service, "1x")
    table.edit("characters", character="Ogre", screened=False)
    assert listed(table, table.ada, "Ogre")["character"]["armour"]["name"] == "hide"


def undo_of(table, token=None):
    moves = table.service.get(f"{table.path}/moves", token=token or table.owner)["moves"]
    return next(((each["request"], each["note"]) for each in moves if each["name"] == "undo"), None)


def test_undo_is_offered_to_the_owner_with_what_it_will_take_back(service):
    table = Campaign([service], "1x")
    assert undo_of(table) is None
    table.edit("characters", character={"name": "Zed"}, player="Cy")
    entered = "This deletes Cy's character Zed.\n#1: The game master enters Zed, played by Cy."
    assert (undo_of(table), undo_of(table, table.cy)) == (({"index": 1}, entered), None)
    table.edit("house_rules", house_rules={"min_damage": 1})
    assert undo_of(table)[1].startswith("This changes back the house rules.\n#2")
    table.edit("tables", table={"name": "Omens", "deck": True, "entries": ["Sun", "Moon"]})
    assert undo_of(table)[1].startswith("This deletes the table Omens.\n#3")
    service.post("/v1/dice/draw", {"table": "Omens"}, token=table.owner)
    assert undo_of(table)[1].startswith("This changes back the cards of Omens.\n#4")
    service.send("DELETE", f"{table.path}/characters?name=Zed", token=table.owner)
    assert undo_of(table)[1].startswith("This brings back Cy's character Zed.\n#5")
    for _ in range(4):
        table.edit("undo", **undo_of(table)[0])
    assert undo_of(table) == ({"index": 1}, entered)


def test_a_player_gets_each_house_rule_in_words(service):
    table = Campaign([service], "1x", house_rules={"min_damage": 1})
    rules = service.get(f"{table.path}/game?layouts=true", token=table.ada)["house_rules_layout"]
    assert {"label": "Min damage: 1", "text": "The least damage that a hit deals."} in rules
