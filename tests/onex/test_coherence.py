"""All that `generate` rolls agrees with all that was fixed or rolled before it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetrail.systems.onex.data import tables
from tests.rules import at, run

GENRES = ["fantasy", "occult_horror", "vampire", "survival_horror"]
GROWN = {"elf": 40, "dwarf": 25}
ORDERS = st.fixed_dictionaries(
    {"genre": st.sampled_from(GENRES), "archetype": st.sampled_from([None, "any"])},
    optional={
        "race": st.sampled_from(["human", "elf", "dwarf", "vampire", "goblin"]),
        "ages": st.sampled_from([[8, 13], [10, 40], [20, 25], [60, 80], [300, 400]]),
        "occupation": st.sampled_from(["baker", "miner", "soldier"]),
        "sex": st.sampled_from(["female", "other"]),
    },
)


def generate(seed="test", count=200, **request):
    return run("1x.generate", {"count": count, **request}, seed=seed)["characters"]


def extras(sheet):
    return set(at(sheet, "extras.*.name"))


def magical(sheet):
    return any("magic" in effects for effects in at(sheet, "extras.*.effects"))


def assert_coherent(sheet):
    held, flaws, race = extras(sheet), set(at(sheet, "flaws.*.name")), sheet["race"]
    weapons = [weapon for weapon in (sheet["weapon"], *sheet["spare_weapons"]) if weapon]
    assert ("Bite" in held) == ("Vampire weaknesses" in flaws)
    assert sheet["undead"] == ("Bite" in held) or sheet["archetype"] == "Zombie Victim"
    assert race != "vampire" or sheet["undead"]
    assert race != "human" or not ("Bite" in held or "Attractive to humans" in held)
    assert not {(race, flaw) for flaw in flaws} & {("dwarf", "Dislikes dwarves"), ("goblin", "Hates goblins")}
    for word in ("elf", "dwarf"):
        assert word not in (sheet["archetype"] or "").lower() or race == word
    assert "Cursed" not in flaws or magical(sheet)
    assert "Dislikes magic" not in flaws or not magical(sheet)
    assert not ("Scared" in flaws and "No fear" in held)
    assert "quiver" not in sheet["gear"] or "Archer" in held
    assert "grimoire" not in sheet["gear"] or ("Animate dead" in held and sheet["occupation"] != "baker")
    assert not (sheet["shield"] and sheet["weapon"] and sheet["weapon"]["kind"] == "ranged")
    assert "Warning" not in sheet["text"]
    if sheet["age"] < GROWN.get(race, 17):
        assert {weapon["name"] for weapon in weapons} <= {"sling", "rock", "knife", "dagger"}
        assert sheet["armour"] is None
    else:
        usable = {name for weapon in weapons for name in (weapon["name"], *weapon["counts_as"])}
        assert all(usable & set(needed) for needed in at(sheet, "extras.*.weapons") if needed)
        assert sheet["weapon"] or not sheet["armour"]


@settings(max_examples=150)
@given(st.text(max_size=4), ORDERS)
def test_what_is_rolled_agrees_with_what_is_fixed(seed, order):
    crowd = generate(seed, 12, **order)
    least, most = order.get("ages", [0, 1000])
    for sheet in crowd:
        assert_coherent(sheet)
        assert least <= sheet["age"] <= most
        assert all(sheet[field] == order[field] for field in ("race", "occupation", "sex") if field in order)
    assert run("1x.heal", {"character": crowd[0]})["character"] == crowd[0]


@pytest.mark.parametrize("genre", GENRES)
def test_no_random_character_holds_two_things_that_clash(genre):
    clashes = tables.table("agreement")["clashes"]
    for sheet in generate(genre=genre, count=500):
        assert_coherent(sheet)
        facts = {*extras(sheet), *at(sheet, "flaws.*.name"), sheet["race"], sheet["occupation"]}
        facts |= {sheet["looks"].split(",")[0], "child" if sheet["age"] < 17 else "grown"}
        assert not [(fact, other) for fact in facts for other in clashes.get(fact, ()) if other in facts]


def test_the_rules_of_agreement_name_only_things_that_exist():
    rules, people = tables.table("agreement"), tables.table("people")
    known = {"child", "magic", "armed", "ordinary trade", "goblin", "halfling", "gnome"}
    known |= {
        *people["builds"],
        *people["peoples"],
        *(each.name for each in (*tables.extras(), *tables.flaws())),
    }
    known |= {occupation for archetype in tables.archetypes() for occupation in archetype.occupations}
    named = {
        name for rule in ("clashes", "needs") for key, rest in rules[rule].items() for name in (key, *rest)
    }
    assert named <= known
    assert set(rules["implied_archetypes"]) <= {archetype.name for archetype in tables.archetypes()}


@pytest.mark.parametrize("archetype", [None, "any"])
def test_a_given_flaw_gets_what_it_needs_and_nothing_that_it_hates(archetype):
    assert all(map(magical, generate(flaws=["Cursed"], archetype=archetype)))
    assert "dwarf" not in at(generate(flaws=["Dislikes dwarves"], archetype=archetype), "*.race")


def test_a_given_trade_becomes_the_first_extra_and_brings_no_armour():
    bakers = generate(occupation="baker")
    assert set(at(bakers, "*.extras.0.name")) == {"Baker"}
    assert not any(at(bakers, "*.armour"))
    assert max(baker["age"] for baker in bakers if baker["race"] == "human") <= 80
    assert min(at(generate(occupation="baker", genre="survival_horror"), "*.age")) >= 18


@pytest.mark.parametrize(
    "order",
    [
        {"extras": ["Spear fighting"]},
        {"extras": ["Spearman"], "archetype": "rogue"},
        {"occupation": "spear fighter"},
    ],
)
def test_a_spear_fighter_holds_a_spear(order):
    assert set(at(generate(count=30, **order), "*.weapon.name")) == {"spear"}


@pytest.mark.parametrize("archetype", [None, "any"])
def test_a_given_shield_leaves_out_weapons_that_take_both_hands(archetype):
    held = {
        sheet["weapon"]["name"] for sheet in generate(shield=True, archetype=archetype) if sheet["weapon"]
    }
    assert "sword" in held
    assert not held & {"large sword", "bow", "pick"}


def test_a_warrior_has_a_shield_only_with_a_weapon_for_one_hand():
    kits = {(sheet["weapon"]["name"], sheet["shield"]) for sheet in generate(count=20, archetype="warrior")}
    assert kits == {("sword", True), ("large sword", False)}


@pytest.mark.parametrize(
    ("weapon", "warned"),
    [("large sword", True), ("rusty halberd", True), ("crossbow", True), ("spear", False)],
)
def test_a_sheet_with_a_shield_and_a_weapon_for_both_hands_is_kept_with_a_warning(weapon, warned):
    sheet = run("1x.heal", {"character": {"name": "Ada", "weapon": weapon, "shield": True}})["character"]
    assert (sheet["shield"], "takes both hands" in sheet["text"]) == (True, warned)


def test_no_extra_is_drawn_for_a_weapon_other_than_the_given_one():
    armed = {
        extra["name"] for sheet in generate(weapon="axe") for extra in sheet["extras"] if extra["weapons"]
    }
    assert armed == {"Hack"}


def test_a_named_archetype_gives_up_a_flaw_or_a_gun_that_the_rest_of_the_order_rules_out():
    assert "Dislikes dwarves" not in at(generate(archetype="Elf Archer", race="dwarf"), "*.flaws.0.name")
    assert not any(at(generate(archetype="Special Forces Agent", age=11, count=9), "*.weapon"))


def test_names_of_the_callers_own_follow_the_sex():
    crowd = generate(count=30, race="orc", names={"female": ["Ush"], "male": ["Grok"]})
    assert {(sheet["sex"], sheet["name"].split()[0]) for sheet in crowd} == {
        ("female", "Ush"),
        ("male", "Grok"),
    }


def test_an_archetype_of_the_callers_own_is_made_by_name_or_as_any():
    hunter = {"name": "Witch Hunter", "extras": ["Crossbow expert", {"name": "Tough", "level": 6}]}
    hunter |= {"flaws": ["Zealot"], "ages": [30, 30], "armour": "leather", "gear": ["warrant"]}
    own = [hunter, {"name": "Hag", "extras": ["Hex magic"], "race": "goblin"}]
    sheet = generate(count=1, archetype="witch-hunter", archetypes=own)[0]
    fields = ("archetype", "occupation", "age", "weapon.name", "extras.1.level", "flaws.0.name", "gear.0")
    expected = ["Witch Hunter", "witch hunter", 30, "crossbow", 6, "Zealot", "warrant"]
    assert [at(sheet, field) for field in fields] == expected
    assert set(at(generate(count=20, archetype="any", archetypes=own), "*.archetype")) == {
        "Witch Hunter",
        "Hag",
    }


def test_a_seed_that_gave_a_coherent_character_in_the_first_release_gives_the_same_one():
    sheet = generate("wat", 1, name="Wat", sex="male", archetype="rogue")[0]
    assert sheet["text"].startswith(
        "Wat, male human footpad, aged 25 (Rogue). Broad, with a copper earring. Extras: Dagger 4, Shadow 4, "
        "Cut purse 3, Threaten 5. Flaws: Disrespectful. Weapons: dagger +1. Armour: leather +1."
    )


def test_the_old_may_be_of_any_archetype_but_those_of_the_young():
    crowd = generate(genre="survival_horror", archetype="any", age=70)
    assert set(at(crowd, "*.archetype")) == {"Streetwise Scientist", "Zombie Victim"}
