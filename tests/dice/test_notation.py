"""notation-cases.json is model-written from each roller's documentation, with figures from icepool."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.systems.dice.expression.arithmetic import RELATIONS
from dicetrail.systems.dice.expression.modifiers import Selection
from dicetrail.systems.dice.parse import parse_cached
from dicetrail.systems.dice.parse.dialects import DIALECTS
from dicetrail.systems.dice.roll.operations import Notation
from dicetrail.wire.load import load
from tests.dice import fuzz
from tests.dice.grammar import Grammar
from tests.rules import run, run_with

CASES = json.loads((Path(__file__).parent / "notation-cases.json").read_text(encoding="utf-8"))
every_case = pytest.mark.parametrize(
    "case", CASES, ids=lambda case: f"{case['dialect']} {case['expression']}"
)
dialects = st.sampled_from(list(DIALECTS))


@every_case
def test_odds_and_rolls_have_the_bounds_and_the_mean_of_the_case(case):
    request = {"expression": case["expression"], "dialect": case["dialect"]}
    odds = run("dice.odds", request)
    assert (odds["exact"], odds["min"], odds["max"]) == (True, case["min"], case["max"])
    assert odds["mean"] == pytest.approx(case["mean"], abs=1e-6)
    totals = [roll["total"] for roll in run("dice.repeat", request | {"count": 400})["rolls"]]
    assert set(totals) <= {outcome["total"] for outcome in odds["outcomes"]}
    assert sum(totals) / 400 == pytest.approx(case["mean"], abs=4 * odds["standard_deviation"] / 20)


@pytest.mark.parametrize(
    "typed",
    [
        "4D6KH3*2-1",
        " 4 d 6 kh 3 * 2 - 1\n",
        "4d6kh3×2−1",
        "4d6kh3 x 2 – 1",
        "4d6\u00a0kh3\u202f*\t2-1\u200b",
        "４ｄ６ｋｈ３＊２－１",
        "/roll 4d6kh3*2-1",
        "\ufeff/r +4d6kh3*2-1",
    ],
)
def test_an_expression_as_people_type_it_rolls_like_the_clean_one(typed):
    assert run("dice.roll", {"expression": typed}) == run("dice.roll", {"expression": "4d6kh3*2-1"})


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(
    "comment",
    [
        *[
            "please",
            "dex save",
            "keep the dragon grappled",
            "Roll for Initiative",
            "max damage",
            "rod of power",
        ],
        *[
            "DC15",
            "vs AC 15",
            "fire",
            "extra attack",
            "d'attaque",
            "(stealth)",
            "goblin-2",
            "攻撃",
            "🎲",
            "hi @bob",
        ],
    ],
)
def test_words_after_a_roll_are_a_comment(comment, dialect):
    for expression in ("1d20", "1d20+0"):
        result = run("dice.roll", {"expression": f"{expression} {comment}", "dialect": dialect}, faces=[7])
        assert (result["total"], result["comment"]) == (7, comment)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_variables_work_in_every_dialect_and_are_never_cached_stale(dialect):
    for bonus in (1, 2):
        request = {"expression": "1d20+@str", "dialect": dialect, "variables": {"str": bonus}}
        assert run("dice.roll", request, faces=[10])["total"] == 10 + bonus


def test_nested_variables_are_recorded_flat_and_without_floats():
    sent = {"a": {"b": [1, 2.5, None, 1e-7], "c": True}, "d": 3.0}
    loaded = load(Notation, {"expression": "1", "variables": sent})
    assert loaded.variables == {"a.b.0": 1, "a.b.1": "2.5", "a.b.3": "0.0000001", "a.c": "true", "d": 3}


def test_a_whole_character_sheet_may_be_sent_as_variables():
    sheet = {f"skill{n}": {"mod": n, "bonus": "", "passive": 10.5, "trained": False} for n in range(1000)}
    request = {"expression": "@skill7.mod + @skill7.bonus", "variables": sheet | {"story": "Once\n" * 5000}}
    assert run("dice.roll", request)["total"] == 7


def test_the_limits_allow_real_use():
    roll = run("dice.roll", {"expression": "10000d1000000!kh5000"})
    assert len(roll["terms"][0]["dice"]) >= 10_000
    assert len(roll["text"]) < 2000
    assert run("dice.roll", {"expression": "+1" * 500})["total"] == 500
    assert run("dice.roll", {"expression": "{" * 32 + "d1" + "}" * 32})["total"] == 1
    assert len(run("dice.repeat", {"expression": "8d6+2d8+5", "count": 10_000})["rolls"]) == 10_000


def test_ten_times_the_dice_take_ten_times_the_work():
    def work(count):
        dice = Dice("work")
        run_with(dice, "dice.roll", {"expression": f"{count}d6ro1!kh{count // 2}"})
        return dice.budget.spent

    assert 8 < work(10_000) / work(1000) < 11


@given(st.lists(st.tuples(st.sampled_from(list(RELATIONS)), st.integers(-2, 12) | st.just(Fraction(7, 2)))))
def test_matching_faces_are_counted_as_if_each_were_tried(tests):
    selection, faces = Selection(tuple(tests)), range(1, 11)
    assert selection.count_in(faces) == sum(map(selection.matches, faces))


def test_a_short_roll_pays_for_the_whole_sheet_that_it_searches():
    sheet = {f"v{number}": 1 for number in range(5000)}
    with pytest.raises(Refusal) as refused:
        run_with(Dice("a", Budget(100_000)), "dice.inline", {"text": "[[@v0]]" * 100, "variables": sheet})
    assert refused.value.code == "work_limit"


def test_a_cached_expression_gives_the_same_result_for_the_same_work():
    parse_cached.cache_clear()
    first, second, request = Dice("a"), Dice("a"), {"expression": "(1d4)d6!kh2+3"}
    assert run_with(first, "dice.roll", request) == run_with(second, "dice.roll", request)
    assert (first.draws, first.budget.left) == (second.draws, second.budget.left)


def test_a_term_that_expressions_share_keeps_each_ones_label_and_dialect():
    def term(expression, dialect="standard"):
        (shown,) = run("dice.roll", {"expression": expression, "dialect": dialect}, faces=[4, 5, 1])["terms"]
        return shown["label"], shown["total"]

    assert [term("3d6kh2 [fire] + 1"), term("2 + 3d6kh2")] == [("fire", 9), (None, 9)]
    assert [term("3d6cs>4", "foundry"), term("3d6cs>4", "roll20")] == [(None, 1), (None, 10)]


def test_a_repeat_is_the_same_as_rolling_again_and_again():
    dice, request = Dice("test"), {"expression": "3d6!kh2+1d4 hit"}
    rolls = [run_with(dice, "dice.roll", request) for _ in range(20)]
    assert run("dice.repeat", request | {"count": 20})["rolls"] == rolls


@settings(max_examples=300)
@given(st.integers(), dialects)
def test_every_die_drawn_is_shown_once_and_the_values_add_up(seed, dialect):
    expression, dice = Grammar(Random(seed), dialect, 6).expression(), Dice(str(seed))
    try:
        terms = run_with(dice, "dice.roll", {"expression": expression, "dialect": dialect})["terms"]
    except Refusal as refusal:
        assert refusal.faults[0].pointer == "/expression"
        return
    shown = [
        (term["sides"], die["face"] + 2 * ("dF" in term["notation"]))
        for term in terms
        for die in term["dice"]
    ]
    if "F.1" in expression or "d[" in expression:  # Their faces are not their sides' numbers.
        assert sorted(sides for sides, _ in shown) == sorted(sides for sides, _ in dice.draws)
    else:
        assert sorted(shown) == sorted(dice.draws)
    for term in terms:
        assert "ms" in term["notation"] or sum(die["value"] for die in term["dice"]) == term["total"]
        assert all(die["fate"][0] in ("kept", "dropped", "rerolled") for die in term["dice"])


@given(st.text(max_size=30), st.sampled_from(["", "1d20", "1d20 ", "1d6["]), dialects)
def test_any_text_gives_a_result_or_a_coded_error(text, before, dialect):
    assert fuzz.check(Notation(before + text, dialect), with_odds=False)


def test_mangled_expressions_give_results_or_coded_errors():
    random = Random(1)
    seen = {fuzz.check(fuzz.mangled(random), with_odds=place % 10 == 0) for place in range(4000)}
    assert seen >= {"rolled", "bad_notation", "ambiguous_notation", "endless_loop", "number_too_large"}


def test_the_catalogue_lists_the_dialects_and_the_limits():
    catalogue = run("dice.catalogue", {})
    assert [dialect["name"] for dialect in catalogue["dialects"]] == [
        "standard",
        "roll20",
        "foundry",
        "avrae",
    ]
    assert {"spelling": "r", "meaning": "reroll once"} in catalogue["dialects"][2]["modifiers"]
    assert catalogue["limits"]["sides"] == 1_000_000
