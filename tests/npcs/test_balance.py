import pytest

from dicetrail.core.balance.search import Aim, Search
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.work import WORK_LIMIT, Budget
from tests.npcs.test_foes import bestiary
from tests.rules import run, run_with

ORDERS = {"1x": {"archetype": "Rogue"}, "stragimen": {"level": 1}}
every_game = pytest.mark.parametrize("game", ORDERS)


def party(game, count=3):
    sheets = run(f"{game}.generate", {"count": count, **ORDERS[game]}, seed="party")["characters"]
    return [{"character": sheet} for sheet in sheets]


def balance(game, *foes, dice=None, **fields):
    request = {"party": party(game), "foes": [{"foe": f} if isinstance(f, str) else f for f in foes]} | fields
    return run_with(dice or Dice("balance"), f"{game}.balance", request)


def fielded(result):
    return [entry["character"]["name"] for entry in result["start"]["combatants"] if entry["side"] != "party"]


@every_game
@pytest.mark.parametrize(
    ("foes", "fields"),
    [
        (["Bandit", "Goblin"], {"win_rate": 0.5, "order": "rolled"}),
        (["Wolf", "Kobold"], {"win_rate": 0.85, "foes_first": True}),
    ],
)
def test_5000_other_fights_land_within_7_points_of_the_aim(game, foes, fields):
    result = balance(game, *foes, **fields)
    assert result["close"]
    assert (result["start"]["combatants"][0]["side"] == "foes") == ("foes_first" in fields)
    assert run(f"{game}.start", result["start"])["encounter"]["order"] == fields.get("order", "listed")
    request = {"encounter": result["start"], "fights": 5000}
    check = run_with(Dice("check", Budget(20 * WORK_LIMIT)), f"{game}.simulate", request)
    assert check["fights"] == 5000
    wins = {side["side"]: side["wins"]["rate"] for side in check["sides"]}
    deaths = {side["side"]: side["deaths"]["rate"] for side in check["sides"]}
    assert result["deaths"]["rate"] == pytest.approx(deaths["party"], abs=0.07)
    assert abs(wins["party"] - fields["win_rate"]) <= 0.07
    risks = {risk["name"]: risk for risk in check["combatants"] if risk["side"] == "party"}
    assert {risk["name"] for risk in result["party"]} == risks.keys()
    for risk in result["party"]:
        for fate in ("dead", "down"):
            assert risk[fate]["rate"] == pytest.approx(risks[risk["name"]][fate]["rate"], abs=0.1)


@every_game
@pytest.mark.parametrize(
    ("foe", "fields", "advice"),
    [
        ("Young dragon", {}, "Add a weaker kind"),
        ("Kobold", {"most": 1, "win_rate": 0.3}, "Add a stronger kind"),
    ],
)
def test_it_says_so_when_no_line_up_comes_close(game, foe, fields, advice):
    result = balance(game, foe, **fields)
    assert (result["close"], fielded(result)) == (False, [foe])
    aim = fields.get("win_rate", 0.75)
    miss = result["wins"]["count"] / result["fights"] - aim
    side = "above" if miss > 0 else "below"
    assert f"That is {abs(miss) * 100:.1f} points {side} {aim:.0%}, the nearest" in result["text"]
    assert advice in result["text"]


@every_game
def test_a_count_is_kept_and_a_sheet_of_your_own_is_a_kind_too(game):
    own = run(f"{game}.foes", {"foes": [{"foe": "Kobold"}]})["characters"][0] | {"name": "Imp"}
    kinds = [{"foe": "Orc", "count": 1}, {"character": own, "tactics": {"target": "weakest"}}]
    result = balance(game, *kinds, stragglers=False, most=4, win_rate=0.05)
    assert fielded(result) == ["Orc", "Imp", "Imp 2", "Imp 3"]
    last = result["start"]["combatants"][-1]
    assert (last["side"], last["arrives"], last["tactics"]["target"]) == ("foes", 1, "weakest")


@every_game
def test_a_straggler_is_said_to_arrive_in_the_round_that_the_line_up_gives(game):
    ogre = {"foe": "Ogre", "arrives": 2}
    one, two = (balance(game, ogre | {"count": n}, stragglers=False)["wins"]["rate"] for n in (1, 2))
    result = balance(game, ogre, win_rate=(one + two) / 2)
    first, late = [entry["arrives"] for entry in result["start"]["combatants"][-2:]]
    assert first == 2 < late
    assert result["text"].startswith(f"2 × Ogre (one Ogre arrives in round {late}):")
    assert one > result["wins"]["rate"] > two


def simulated(game, room):
    request = {"encounter": room["start"], "fights": 600}
    sides = run_with(Dice("check", Budget(20 * WORK_LIMIT)), f"{game}.simulate", request)["sides"]
    (heroes,) = (side for side in sides if side["side"] == "party")
    return heroes["wins"]["rate"], heroes["deaths"]["rate"]


def tags_of(game, room):
    tags = {foe["name"]: foe["tags"] for part in bestiary(game) for foe in part}
    return [tags[name.rstrip("0123456789 ")] for name in fielded(room)]


def test_deaths_are_fights_in_which_any_of_a_side_died_and_are_told_beside_the_wins():
    alone = balance("1x", {"foe": "Orc", "count": 1}, party=party("1x", 1))
    assert alone["deaths"] == alone["party"][0]["dead"]
    result = balance("1x", {"foe": "Orc", "count": 2}, stragglers=False)
    each = [risk["dead"]["count"] for risk in result["party"]]
    assert max(each) < result["deaths"]["count"] < sum(each)
    wins, deaths = result["wins"]["rate"], result["deaths"]["rate"]
    assert (
        f"wins {wins:.0%} of {result['fights']:,} fights, and a hero dies in {deaths:.0%}." in result["text"]
    )


@pytest.mark.parametrize("seed", "ab")
def test_a_cap_on_deaths_outranks_the_win_rate_and_holds_in_other_fights(seed):
    result = balance("1x", "Goblin", "Wolf", dice=Dice(seed), max_death_rate=0.25)
    assert (result["close"], result["too_deadly"]) == (False, False)
    assert "Line-ups nearer to 75% killed a hero too often." in result["text"]
    assert 0.1 < simulated("1x", result)[1] <= 0.25


def test_it_says_so_when_even_one_foe_is_over_the_cap():
    result = balance("1x", "Troll", max_death_rate=0.05)
    assert (result["too_deadly"], fielded(result)) == (True, ["Troll"])
    assert "it may be over the cap of 5%. Add a weaker kind of foe." in result["text"]


@every_game
@pytest.mark.parametrize("tag", ["Crypt", None])
def test_foes_are_drawn_by_a_tag_or_at_random_to_suit_the_party(game, tag):
    result = balance(game, tag=tag)
    assert (abs(result["wins"]["rate"] - 0.75) < 0.1, result["rooms"]) == (True, [])
    assert all(tag.lower() in tags for tags in tags_of(game, result) if tag)


def test_drawn_foes_join_a_named_leader_and_come_from_the_house_rules_setting():
    result = balance(
        "stragimen", {"foe": "Pirate", "count": 1}, tag="ship", house_rules={"setting": "sci_fi"}
    )
    assert [name for name in fielded(result) if name in ("Pirate", "Pirate 2")] == ["Pirate"]
    assert len(fielded(result)) > 1
    assert all("ship" in tags for tags in tags_of("stragimen", result))


@every_game
def test_rooms_rise_in_difficulty_within_one_budget(game):
    dice = Dice("rooms")
    result = balance(game, dice=dice, tag="cave", rooms=3, win_rate=0.4)
    rooms = result["rooms"]
    assert [simulated(game, room)[0] for room in rooms] == pytest.approx([0.8, 0.6, 0.4], abs=0.13)
    assert [room["wins"]["rate"] for room in rooms] == sorted(
        (r["wins"]["rate"] for r in rooms), reverse=True
    )
    assert result["start"] == rooms[2]["start"]
    assert result["text"] == "\n".join(f"Room {n}. {room['text']}" for n, room in enumerate(rooms, 1))
    assert dice.budget.spent <= WORK_LIMIT


def test_under_a_cap_the_rooms_rise_in_danger():
    rooms = balance("1x", tag="cave", rooms=3, max_death_rate=0.3)["rooms"]
    first, _, last = [simulated("1x", room)[1] for room in rooms]
    assert first < 0.1 < last <= 0.3


@every_game
def test_a_numbered_foe_does_not_carry_the_stat_block_of_the_first(game):
    result = balance(game, {"foe": "Kobold", "count": 2}, stragglers=False)
    first, second = [entry["character"] for entry in result["start"]["combatants"][-2:]]
    assert first["text"].startswith("Kobold")
    assert (second["name"], second["text"]) == ("Kobold 2", "")


@every_game
def test_the_largest_request_stays_within_one_budget_and_claims_no_more_than_it_showed(game):
    dice = Dice("large")
    kinds = ["Kobold", "Goblin", "Skeleton", "Wolf", "Bandit", "Goblin archer"]
    result = balance(game, *kinds, dice=dice, party=party(game, 12), most=40, win_rate=0.5)
    assert dice.budget.spent <= WORK_LIMIT
    assert not result["close"] or abs(result["wins"]["rate"] - 0.5) < 0.07
    assert ("That is within 7 points" in result["text"]) == result["close"]
    dice = Dice("dungeon")
    rooms = balance(game, *kinds, dice=dice, party=party(game, 12), most=40, tag="cave", rooms=8)["rooms"]
    assert (len(rooms), dice.budget.spent <= WORK_LIMIT) == (8, True)


@every_game
def test_a_mistake_points_into_the_request(game):
    def refusal(*foes, **fields):
        with pytest.raises(Refusal) as refused:
            balance(game, *foes, **fields)
        return refused.value.code, refused.value.faults[0].pointer

    lost = {"foe": "Troll", "tactics": {"target_name": "Nobody"}}
    for foes_first in (False, True):
        assert refusal("Orc", lost, foes_first=foes_first) == ("unknown_name", "/foes/1/tactics/target_name")
    assert refusal("Orc", party=party(game, 1) * 2) == ("duplicate_name", "/party/1/character/name")
    assert refusal(tag="moon") == ("unknown_name", "/tag")
    assert refusal("Ork") == ("unknown_name", "/foes/0/foe")
    assert refusal("Orc", win_rate=70) == ("out_of_range", "/win_rate")
    assert refusal({"foe": "Orc", "count": 5}, most=4) == ("out_of_range", "/most")
    assert refusal("Orc", party=[{"foe": "Wolf", "count": 13}]) == ("out_of_range", "/party")


@pytest.mark.parametrize(
    ("costs", "aim", "stragglers", "rate"),
    [
        ((0.1,), 0.6, True, 0.6),
        ((0.3, 0.1), 0.5, False, 0.5),
        ((0.2,), 0.5, True, 0.5),
        ((0.3,), 0.5, False, 0.4),
    ],
)
def test_the_search_finds_the_nearest_group_when_the_true_chances_are_known(costs, aim, stragglers, rate):
    def true_rate(group):
        late = 0 if group.late is None else costs[group.late] * min(group.delay, 8) / 8
        return max(0, 1 - sum(cost * count for cost, count in zip(costs, group.counts, strict=True)) + late)

    def play(group, fights, score):
        dice.budget.spend(100 * fights)
        score.fights += fights
        score.wins += sum(face <= 100 * true_rate(group) + 0.01 for face in dice.rolls(fights, 100))

    for seed in range(10):
        dice = Dice(str(seed))
        search = Search(Aim(aim), [None] * len(costs), 20, play, dice.budget)
        search.run(stragglers)
        group, score = search.nearest()
        assert true_rate(group) == pytest.approx(rate, abs=0.055)
        assert score.close() == (rate == aim)
