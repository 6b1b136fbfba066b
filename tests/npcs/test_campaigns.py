import pytest

from tests.npcs.test_foes import HEROES
from tests.npcs.test_townsfolk import check_ties
from tests.servers import Table

pytestmark = pytest.mark.parametrize("game", HEROES)


@pytest.fixture
def campaign(service, game):
    table = Table(service, game=game)
    table.as_owner("characters", {"character": HEROES[game], "player": "Ada"})
    return table


def kept(service, campaign):
    characters = service.get(f"{campaign.path}/game", token=campaign.owner)["characters"]
    return [each["character"] for each in characters if each["name"] != "Ada"]


def test_kept_townsfolk_keep_their_secrets_and_ties_behind_the_screen(service, campaign, game):
    record = service.post(f"/v1/{game}/townsfolk", {"count": 20, "keep": True}, token=campaign.owner)
    people = record["result"]["characters"]
    assert {p["name"]: p for p in kept(service, campaign)} == {p["name"]: p for p in people}
    path = f"/v1/records/{record['id']}/characters.csv"
    assert people[0]["name"] in service.send("GET", path, token=campaign.owner).text
    for token in (campaign.ada, campaign.reader, None):
        assert service.refusal("GET", path, token=token) == (422, "no_characters", "/id")


def test_only_the_owner_downloads_the_foes_of_an_encounters_record(service, campaign, game):
    request = {"combatants": [{"character": "Ada"}, {"foe": "Kobold"}]}
    record = service.post(f"/v1/{game}/start", request, token=campaign.owner)
    for path in (f"/v1/records/{record['id']}", campaign.path):
        for ending in ("csv", "md"):
            for token in (campaign.owner, campaign.ada, campaign.reader):
                text = service.send("GET", f"{path}/characters.{ending}", token=token).text
                assert ("scaly tunneller" in text) == (token == campaign.owner)


def test_foes_that_are_drawn_in_a_campaign_are_of_its_house_rules(service, campaign, game):
    where, part = ("genre", "vampire") if game == "1x" else ("setting", "sci_fi")
    campaign.as_owner("house_rules", {"house_rules": {where: part}})
    record = service.post(f"/v1/{game}/foes", {"rooms": 2, "keep": True}, token=campaign.owner)
    assert [sheet[where] for sheet in record["result"]["characters"]] == [part, part]


def test_ties_follow_someone_who_is_numbered_on_being_kept(service, campaign, game):
    for _ in range(4):
        service.post(f"/v1/{game}/townsfolk", {"count": 150, "keep": True}, token=campaign.owner)
    people = kept(service, campaign)
    assert any(person["name"].endswith(" 2") for person in people)
    check_ties(people)
    households = {person["name"]: person["persona"]["household"] for person in people}
    for person in people:
        for tie in person["persona"]["ties"]:
            assert f"{tie['relation']} {tie['name']}" in person["text"]
            assert tie["relation"] != "spouse" or households[tie["name"]] == households[person["name"]]


def test_a_kept_hero_is_balanced_against_foes_and_then_meets_them(service, campaign, game):
    request = {"party": [{"character": "Ada"}], "foes": [{"foe": "Kobold", "count": 2}], "stragglers": False}
    result = service.post(f"/v1/{game}/balance", request, token=campaign.owner)["result"]
    assert [risk["name"] for risk in result["party"]] == ["Ada"]
    assert service.refusal("POST", f"/v1/{game}/balance", request, token=campaign.ada)[0] == 403
    combatants = [{"character": "Ada"}, *result["start"]["combatants"][1:], {"foe": "Kobold"}]
    started = service.post(f"/v1/{game}/start", {"combatants": combatants}, token=campaign.owner)
    assert "Ada, Kobold, Kobold 2, Kobold 3" in started["result"]["text"]
