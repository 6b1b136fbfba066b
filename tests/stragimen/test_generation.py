from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.systems.stragimen import SYSTEM
from dicetrail.systems.stragimen.data.tables import world
from dicetrail.systems.stragimen.generation.orders import Generate
from tests.rules import at, run

STATS = ("strength", "agility", "mental_acuity")
seeds = st.text(max_size=8)


def generate(seed="test", **request):
    return run("stragimen.generate", request, seed=seed)["characters"]


def assert_legal(sheet):
    """The rulebook's arithmetic, written out again so as not to trust the generator's."""
    picks = sheet["advancements"]
    times = Counter(pick["name"] for pick in picks)
    scores = {stat: sheet[stat] - at(picks, "*.stat").count(stat) for stat in (*STATS, "magic")}
    assert all(2 <= scores[stat] <= 7 for stat in STATS)
    assert scores["magic"] == max(0, 13 - sum(scores[stat] for stat in STATS))
    assert len(set(at(sheet, "backgrounds.*.name"))) == scores["mental_acuity"] // 2 + 1 + times["skilled"]
    assert all(count <= 3 for name, count in times.items() if name != "spell")

    armour = sum(item["slots"] for item in sheet["items"] if item["kind"] == "armour")
    assert armour <= 3
    assert sheet["hp"] == sheet["max_hp"] == sheet["agility"] // 2 + 3 + armour + times["combat_reflexes"]
    assert sum(at(sheet, "items.*.slots")) <= sheet["slots"] == sheet["strength"] // 2 + 3 + times["traveler"]
    assert sheet["mp"] == sheet["magic"]

    known = []
    for level, pick in enumerate(picks, start=1):
        if pick["name"] == "stat_raise":
            assert not pick["granted"]
            assert 0 < scores[pick["stat"]] < {3: 6, 6: 7, 9: 8}[level]
            scores[pick["stat"]] += 1
        elif pick["name"] == "spell":
            tree, rank = pick["spell"].split()
            assert rank == "1" or f"{tree} {int(rank) - 1}" in known
            assert pick["granted"] or pick["spell"] in at(sheet, "items.*.teaches")
            known.append(pick["spell"])
        elif pick["name"] == "brilliant":
            known_field = next(each for each in sheet["backgrounds"] if each["name"] == pick["background"])
            assert (known_field["knowledge"], known_field["combat"]) == (True, False)
            assert pick["background"] not in [
                p["background"] for p in picks[level:] if p["name"] == "skilled"
            ]
    assert at(sheet, "spells.*.name") == known == list(dict.fromkeys(known))


@given(seeds, st.integers(0, 10))
def test_every_generated_character_is_legal(seed, level):
    for sheet in generate(seed, count=10, level=level):
        assert_legal(sheet)
        assert (sheet["level"], sheet["xp"], len(sheet["advancements"])) == (level, 10 * level, level)


@settings(max_examples=30)
@given(seeds, st.integers(0, 10))
def test_every_generated_sci_fi_character_is_legal(seed, grants):
    for sheet in generate(seed, count=10, setting="sci_fi", grants=grants):
        assert_legal(sheet)
        assert (sheet["level"], sheet["xp"], at(sheet, "advancements.*.granted")) == (
            None,
            None,
            [True] * grants,
        )


def test_a_thousand_of_level_ten_have_distinct_names_and_use_every_advancement_and_spell():
    crowd = generate(count=1000, level=10)
    assert len({sheet["name"] for sheet in crowd}) == 1000
    assert len({pick["name"] for sheet in crowd for pick in sheet["advancements"]}) == 9
    assert len({spell["name"] for sheet in crowd for spell in sheet["spells"]}) == 12


def test_a_larger_count_begins_with_the_same_characters():
    assert generate(count=9, level=3)[:4] == generate(count=4, level=3)


def test_the_endless_crowd_begins_as_generate_does_and_outlasts_the_name_table():
    crowd = list(islice(SYSTEM.crowd(Generate(), Dice("test")), 8000))
    assert [sheet.text for sheet in crowd[:5]] == at(generate(count=5), "*.text")
    assert len({sheet.name for sheet in crowd}) == 8000


def test_the_catalogue_has_the_rulebooks_counts():
    catalogue = run("stragimen.catalogue", {})
    assert Counter(at(catalogue, "spells.*.tree")) == {
        "Fire": 3,
        "Force": 3,
        "Telepathy": 3,
        "Healing": 1,
        "Light": 2,
    }
    assert len([name for name in at(catalogue, "advancements.*.name") if name != "stat_raise"]) == 8
    assert list(catalogue["house_rules"].values()) == ["none", "per_round", "full", "uses", "fantasy"]


ORDERS = st.one_of(
    st.fixed_dictionaries({"level": st.integers(0, 10)}),
    st.fixed_dictionaries({"setting": st.just("sci_fi"), "grants": st.integers(0, 10)}),
)


@settings(max_examples=60)
@given(
    seeds, ORDERS, st.sampled_from(["fighter", "specialist", "caster"]), st.sampled_from([[9, 12], [20, 60]])
)
def test_a_role_gives_a_legal_character_who_can_fill_it(seed, order, role, ages):
    crowd = generate(seed, count=5, role=role, ages=ages, **order)
    for sheet in crowd:
        assert_legal(sheet)
        assert (sheet["warnings"], "to pick" in sheet["text"]) == ([], False)
        assert any(at(sheet, "backgrounds.*.combat")) == (role == "fighter")
        if role == "fighter":
            assert max(sheet["strength"], sheet["agility"]) >= 5
            assert {"weapon", "armour"} <= set(at(sheet, "items.*.kind"))
        elif role == "specialist":
            assert sheet["mental_acuity"] >= 5
        else:
            assert sheet["magic"] >= 2
            assert any(at(sheet, "spells.*.damage"))
    assert run("stragimen.heal", {"character": crowd[0]})["character"] == crowd[0]


@pytest.mark.parametrize("order", [{"level": 0}, {"level": 3}, {"setting": "sci_fi"}])
def test_a_caster_opens_a_fight_with_a_spell(order):
    for sheet in generate(count=60, role="caster", **order):
        encounter = {"combatants": [{"character": sheet}, {"foe": "Orc"}]}
        first = run("stragimen.fight", {"encounter": encounter, "rounds": 1})["log"][0]
        assert (first["combatant"], first["action"]) == (sheet["name"], "cast")


def test_a_caster_is_granted_only_the_spells_that_its_level_cannot_pay_for():
    granted = [at(generate(role="caster", level=level)[0], "advancements.*.granted") for level in (0, 1, 2)]
    assert granted == [[True, True], [True, False], [False, False]]


def test_stats_that_leave_a_caster_no_magic_are_refused():
    with pytest.raises(Refusal) as refused:
        generate(role="caster", strength=7, agility=4)
    assert refused.value.code == "no_magic"
    assert set(at(generate(count=9, role="caster", strength=7, agility=3), "*.magic")) == {1}


@pytest.mark.parametrize("setting", ["fantasy", "sci_fi"])
def test_backgrounds_gear_and_looks_agree_with_the_stats(setting):
    crowd = generate(count=600, setting=setting)
    for sheet in crowd:
        held, items = set(at(sheet, "backgrounds.*.name")), set(at(sheet, "items.*.name"))
        assert sheet["strength"] > 2 or not held & {"Knight", "Pit Fighter", "Blacksmith", "Marine"}
        assert sheet["agility"] > 2 or not held & {"Acrobat", "Archer", "Pilot"}
        assert sheet["mental_acuity"] > 2 or not any(at(sheet, "backgrounds.*.knowledge"))
        assert sheet["strength"] > 3 or not sheet["looks"].startswith(("Huge", "Burly"))
        assert "shield" not in items or not items & {"bow", "crossbow", "halberd"}
        assert "weapon" in at(sheet, "items.*.kind") or not any(at(sheet, "backgrounds.*.combat"))
        assert 18 <= sheet["age"] <= 49
        assert run("stragimen.heal", {"character": sheet})["character"] == sheet
    assert 50 < sum("weapon" not in at(sheet, "items.*.kind") for sheet in crowd) < 200


def test_rolled_stats_agree_with_a_chosen_background_or_age():
    assert min(at(generate(count=100, backgrounds=["knight"]), "*.strength")) == 3
    children = generate(count=100, age=11)
    assert max(at(children, "*.strength")) == 4
    assert not {"weapon", "armour"} & {item["kind"] for sheet in children for item in sheet["items"]}


def test_the_settings_share_no_full_name():
    assert not set(world("fantasy").names.family) & set(world("sci_fi").names.family)
