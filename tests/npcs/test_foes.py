import pytest

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from tests.rules import run, run_with

HEROES = {
    "1x": {"name": "Ada", "weapon": "spear"},
    "stragimen": {"name": "Ada", "strength": 5, "agility": 5, "mental_acuity": 5},
}
pytestmark = pytest.mark.parametrize("game", HEROES)


def hero(game, **fields):
    return {"character": HEROES[game] | fields}


def names(result):
    return [entry["character"]["name"] for entry in result["encounter"]["combatants"]]


def bestiary(game):
    return [part["foes"] for part in run(f"{game}.catalogue", {})["npcs" if game == "1x" else "settings"]]


def test_the_catalogue_lists_twenty_foes_a_genre_or_setting_as_the_projects_own(game):
    parts = bestiary(game)
    assert [len(foes) for foes in parts] == [20] * (4 if game == "1x" else 2)
    assert len({foe["name"] for foes in parts for foe in foes}) == 20 * len(parts)
    assert {foe["printed"] for foes in parts for foe in foes} == {False}
    assert "fantasy foes (dicetrail's own): " in run(f"{game}.catalogue", {})["text"]


def test_every_foe_is_a_whole_sheet_that_can_hurt_and_be_hurt(game):
    listed = [foe for foes in bestiary(game) for foe in foes]
    sheets = run(f"{game}.foes", {"foes": [{"foe": foe["name"]} for foe in listed]})["characters"]
    assert [sheet["text"] for sheet in sheets] == [foe["text"] for foe in listed]
    for sheet in sheets:
        assert sheet["looks"]
        pair = {"encounter": {"combatants": [hero(game), {"character": sheet, "side": "foes"}]}}
        assert run(f"{game}.end", pair)["characters"][1] == sheet
        for duel in (
            {"attacker": sheet, "defender": HEROES[game]},
            {"attacker": HEROES[game], "defender": sheet},
        ):
            assert "cannot hurt" not in str(run(f"{game}.attack", duel)), sheet["name"]


def test_a_foe_by_name_fights_exactly_as_its_sheets_do(game):
    sheets = run(f"{game}.foes", {"foes": [{"foe": "Goblin", "count": 3}]})["characters"]
    by_sheet = [hero(game), *({"character": sheet, "side": "foes"} for sheet in sheets)]
    by_name = [hero(game), {"foe": "goblins", "count": 3}]
    assert run(f"{game}.start", {"combatants": by_name}) == run(f"{game}.start", {"combatants": by_sheet})
    for operation, fields in (("fight", {}), ("simulate", {"fights": 20}), ("end", {})):
        first, second = (
            run(f"{game}.{operation}", {"encounter": {"combatants": each}, **fields})
            for each in (by_name, by_sheet)
        )
        assert first == second


@pytest.mark.parametrize(("operation", "fields"), [("act", {"action": "join"}), ("arrange", {})])
def test_foes_who_join_carry_on_the_numbering(game, operation, fields):
    started = run(f"{game}.start", {"combatants": [hero(game), {"foe": "Goblin", "count": 2}]})
    joining = [{"foe": "Goblin", "count": 2}, {"foe": "wolves", "side": "party"}]
    result = run(f"{game}.{operation}", {"encounter": started["encounter"], "joining": joining, **fields})
    assert names(result) == ["Ada", "Goblin", "Goblin 2", "Goblin 3", "Goblin 4", "Wolf"]
    assert [event["combatant"] for event in result["log"]] == ["Goblin 3", "Goblin 4", "Wolf"]
    assert [entry["side"] for entry in result["encounter"]["combatants"][-2:]] == ["foes", "party"]
    assert result["encounter"]["combatants"][4]["character"]["text"].startswith("Goblin 4")


def test_a_name_that_was_given_is_kept_and_no_number_is_doubled(game):
    combatants = [
        {"foe": "Goblin", "count": 2},
        hero(game, name="goblin 2"),
        hero(game, name="Guard 2") | {"count": 3},
        hero(game, name="x" * 100) | {"count": 2},
    ]
    assert names(run(f"{game}.start", {"combatants": combatants})) == [
        *("Goblin", "Goblin 3", "goblin 2", "Guard 2", "Guard 3", "Guard 4"),
        *("x" * 100, "x" * 92 + " 2"),
    ]
    made = run(f"{game}.foes", {"foes": [{"foe": "Orc"}] * 2, "avoid_names": ["orc", "Orc 3"]})
    assert [sheet["name"] for sheet in made["characters"]] == ["Orc 2", "Orc 4"]


def test_a_foe_that_is_not_named_is_drawn_from_those_with_the_tag(game):
    crypt = [foe["name"] for foe in bestiary(game)[0] if "crypt" in foe["tags"]]
    request = {"tag": "Crypts", "foes": [{"count": 2}, {"foe": "Orc"}, {}]}
    # The second die is among those that are left.
    result = run(f"{game}.foes", request, faces=[3, 3])
    assert result["rooms"] == [[crypt[2], f"{crypt[2]} 2", "Orc", crypt[3]]]
    assert [sheet["name"] for sheet in result["characters"]] == result["rooms"][0]


def test_with_no_tag_any_foe_of_the_genre_or_setting_is_drawn(game):
    where, other = ("genre", "occult_horror") if game == "1x" else ("setting", "sci_fi")
    fantasy, second, *_ = bestiary(game)
    assert run(f"{game}.foes", {}, faces=[20])["rooms"] == [[fantasy[19]["name"]]]
    for request in ({where: other}, {"house_rules": {where: other}}):
        assert run(f"{game}.foes", request, faces=[20])["rooms"] == [[second[19]["name"]]]


def test_each_room_has_stronger_foes_than_the_last_or_else_one_more(game):
    kinds = [foe["name"] for foe in bestiary(game)[0]]
    result = run(f"{game}.foes", {"rooms": 4}, faces=[1, 1, 5, 5])
    assert result["rooms"] == [[kinds[0]], [kinds[5]], [kinds[14]], [kinds[19]]]
    assert result["text"].splitlines()[::2] == ["Room 1:", "Room 2:", "Room 3:", "Room 4:"]
    orcs = run(f"{game}.foes", {"foes": [{"foe": "Orc"}], "rooms": 3})["rooms"]
    assert orcs == [["Orc"], ["Orc 2", "Orc 3"], ["Orc 4", "Orc 5", "Orc 6"]]


def test_the_bestiary_runs_from_weak_to_strong(game):
    for foes in bestiary(game):
        for weaker, stronger in zip(foes[::3], foes[6::3], strict=False):
            sides = [{"foe": foe["name"], "count": 2, "side": foe["name"]} for foe in (stronger, weaker)]
            result = run(f"{game}.simulate", {"encounter": {"combatants": sides}, "fights": 40})
            wins = {side["side"]: side["wins"]["rate"] for side in result["sides"]}
            assert wins[stronger["name"]] > 0.5, wins


def test_a_mistake_is_refused_before_any_die_at_the_entry_that_made_it(game):
    def refusal(operation, request):
        dice = Dice("")
        with pytest.raises(Refusal) as refused:
            run_with(dice, f"{game}.{operation}", request)
        assert dice.draws == []
        return refused.value.code, refused.value.faults[0].pointer

    def start(*others):
        return refusal("start", {"combatants": [hero(game), *others]})

    assert start({"foe": "Gobiln"}) == ("unknown_name", "/combatants/1/foe")
    assert start({"side": "foes"}) == ("missing_field", "/combatants/1/character")
    assert start(hero(game) | {"foe": "Orc"}) == ("unused_field", "/combatants/1/foe")
    assert start({"foe": "Orc", "count": 100}) == ("out_of_range", "/combatants")
    lost = {"foe": "Wolf", "tactics": {"target_name": "Nobody"}}
    assert start({"foe": "Orc", "count": 5}, lost) == ("unknown_name", "/combatants/2/tactics/target_name")
    assert refusal("foes", {"foes": [{"foe": "Orc"}, {"foe": "Ork"}]}) == ("unknown_name", "/foes/1/foe")
    assert refusal("foes", {"foes": [{}, {"foe": "Ork"}]}) == ("unknown_name", "/foes/1/foe")
    assert refusal("foes", {"tag": "moon"}) == ("unknown_name", "/tag")
    assert refusal("foes", {"foes": [{"count": 100}] * 2, "rooms": 5}) == ("out_of_range", "/foes")
    assert refusal("foes", {"foes": [{"foe": "Orc", "count": 100}] * 11}) == ("out_of_range", "/foes")


def test_a_record_of_a_fight_with_foes_holds_their_sheet_and_verifies(game, service):
    request = {"encounter": {"combatants": [hero(game), {"foe": "goblin", "count": 2}]}}
    record = service.post(f"/v1/{game}/fight", request)
    assert record["request"]["encounter"]["combatants"][1]["character"]["name"] == "Goblin"
    checks = service.post("/v1/verify", record)["checks"]
    assert [check["status"] for check in checks if check["name"] == "rules"] == ["passed"]
