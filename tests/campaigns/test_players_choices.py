"""The values that a player may and may not choose, in the fields that they may send."""

import pytest

from tests.audit.forge import report
from tests.campaigns.tables import SIDES, in_memory, refusal, sheet_of
from tests.rules import run
from tests.trails.memory import ADA, OWNER

ATTACK = {"action": "attack", "target": "Ogre"}
WAT = {
    "1x": {"spare_weapons": ["dagger"]},
    "stragimen": {
        "backgrounds": ["Cook", "Assassin"],
        "items": ["rope", "shiv"],
        "spells": ["Force 1", "Fire 2", "Fire 3"],
    },
}
GOBLINS = ["Goblin", "Goblin 2", "Goblin 3"]
FIRE = {"action": "cast", "spell": "Fire 3"}
REFUSED = [
    ("1x", "act", {"action": "move", "position": 10_000}, "/position"),
    ("1x", "act", {"action": "move", "position": -11}, "/position"),
    ("1x", "act", ATTACK | {"thrown": True}, "/thrown"),
    ("1x", "act", {"action": "grab", "target": "Ogre", "extra": "Cooking"}, "/extra"),
    ("1x", "act", {"action": "flee", "extra": "Cooking"}, "/extra"),
    ("1x", "generate", {"looks": "Tall. Extras: Tough seven"}, "/looks"),
    ("1x", "generate", {"looks": "Tall. Base survival １３"}, "/looks"),
    ("1x", "generate", {"occupation": "cook. Tough 7"}, "/occupation"),
    ("1x", "generate", {"race": "elf, aged 900"}, "/race"),
    ("1x", "generate", {"sex": "Armour: plate"}, "/sex"),
    ("1x", "generate", {"name": "Zed. Tough 7"}, "/name"),
    ("1x", "generate", {"archetype": "vampire lord"}, "/archetype"),
    ("1x", "generate", {"archetype": "Vampire Lord", "genre": "fantasy"}, "/archetype"),
    ("1x", "generate", {"genre": "survival_horror"}, "/genre"),
    ("1x", "generate", {"race": "half-vampire"}, "/race"),
    ("1x", "generate", {"race": "Zombie"}, "/race"),
    ("1x", "generate", {"house_rules": {"genre": "vampire"}}, "/house_rules"),
    ("1x", "trade", {"character": "Wat", "buy": ["rope"], "price": 0}, ""),
    ("stragimen", "act", ATTACK | {"stat": "mental_acuity"}, "/stat"),
    ("stragimen", "act", ATTACK | {"background": "cook"}, "/background"),
    ("stragimen", "act", ATTACK | {"tool": "Rope"}, "/tool"),
    ("stragimen", "act", {"action": "cast", "spell": "Fire 2", "target": "Mo", "willing": True}, "/willing"),
    ("stragimen", "act", FIRE | {"targets": [*GOBLINS, "Ogre"]}, "/targets"),
    ("stragimen", "act", {"action": "cast", "spell": "Force 1", "object": "a key. 900 gold"}, "/object"),
    ("stragimen", "generate", {"name": "Zed, level 9"}, "/name"),
    ("stragimen", "generate", {"looks": "Huge. Str 7"}, "/looks"),
    ("stragimen", "generate", {"setting": "sci_fi"}, "/setting"),
    ("stragimen", "pick_backgrounds", {"character": "Wat", "backgrounds": ["Spy, Sailor"]}, "/backgrounds/0"),
    (
        "stragimen",
        "advance",
        {"character": "Wat", "advancement": "skilled", "background": "Spy. 9 gold"},
        "/background",
    ),
    ("stragimen", "trade", {"character": "Wat", "sell": ["rope"], "price": 99}, ""),
]
ALLOWED = [
    ("1x", "act", {"action": "move", "position": -10}),
    ("1x", "act", ATTACK | {"thrown": True, "weapon": "dagger"}),
    ("1x", "act", {"action": "test", "extra": "Cooking"}),
    ("1x", "generate", {"name": "Agent 47", "looks": "6'2\", 90 kg, looks 40 years old", "race": "elf"}),
    ("1x", "generate", {"name": "Dr. Zed", "age": 31, "sex": "male", "background": "Jailed: 1999 to 2004."}),
    ("1x", "extra_count", {"name": "Zed"}),
    ("stragimen", "act", ATTACK | {"stat": "strength", "background": "Assassin", "tool": "shiv"}),
    ("stragimen", "act", {"action": "cast", "spell": "Force 1", "target": "Mo", "willing": True}),
    ("stragimen", "act", FIRE | {"targets": [*GOBLINS, "Mo"]}),
]


def table(game, operation):
    trail = in_memory(game, Wat=WAT[game])
    if operation == "act":
        trail.call(OWNER, f"{game}.start", combatants=[*SIDES, {"foe": "Goblin", "count": 3}])
    return trail


@pytest.mark.parametrize(("game", "operation", "body", "pointer"), REFUSED, ids=str)
def test_a_player_may_not_choose_it(game, operation, body, pointer):
    fault = refusal(table(game, operation), ADA, f"{game}.{operation}", **body)
    assert (fault.code, fault.pointer) == ("forbidden", pointer)


@pytest.mark.parametrize(("game", "operation", "body"), ALLOWED, ids=str)
def test_a_player_may_choose_it(game, operation, body):
    assert "error" not in table(game, operation).call(ADA, f"{game}.{operation}", **body)


def test_a_player_cannot_call_a_foe_willing_though_it_is_in_the_open():
    trail = table("stragimen", "act")
    trail.enter("Ogre", screened=False)
    cast = {"action": "cast", "spell": "Force 1", "target": "Ogre", "willing": True}
    assert refusal(trail, ADA, "stragimen.act", **cast).pointer == "/willing"


@pytest.mark.parametrize("occupation", ["Unstoppable", "Flying", "Shotgun fighter"])
def test_a_players_occupation_is_only_a_label(occupation):
    [sheet] = in_memory("1x").call(ADA, "1x.generate", occupation=occupation)["result"]["characters"]
    assert sheet["occupation"] == occupation
    assert occupation not in [each["name"] for each in sheet["extras"]]


@pytest.mark.parametrize(
    ("game", "rule", "value"), [("1x", "genre", "vampire"), ("stragimen", "setting", "sci_fi")]
)
def test_a_players_character_is_of_the_campaigns_kind(game, rule, value):
    trail = in_memory(game, house_rules={rule: value})
    assert trail.call(ADA, f"{game}.generate")["result"]["characters"][0][rule] == value
    assert refusal(trail, ADA, f"{game}.generate", **{rule: "fantasy"}).pointer == f"/{rule}"


def test_players_roll_up_only_the_archetypes_that_are_listed():
    trail = in_memory("1x", house_rules={"player_archetypes": ["rogue", "Stalker Vampire"]})
    assert "error" not in trail.call(ADA, "1x.generate", archetype="stalker vampire")
    for archetype in ("Thief", "any", None):
        assert (
            "none of Rogue, Stalker Vampire" in refusal(trail, ADA, "1x.generate", archetype=archetype).detail
        )


def test_a_stragimen_player_rolls_and_then_picks_backgrounds():
    trail = in_memory("stragimen")
    made = trail.call(ADA, "stragimen.generate", name="Ivy", pick_later=True, keep=True)["result"]
    most = made["characters"][0]["mental_acuity"] // 2 + 1
    assert made["text"].endswith(f" {most} Backgrounds to pick.")
    picked = ["Knowledge of Poison", "Assassin", "Cook", "Spy"][:most]
    trail.call(ADA, "stragimen.pick_backgrounds", character="Ivy", backgrounds=picked)
    assert [each["name"] for each in sheet_of(trail.game(), "Ivy")["backgrounds"]] == picked
    fault = refusal(trail, ADA, "stragimen.pick_backgrounds", character="Ivy", backgrounds=["Sailor"])
    assert fault.code == "too_many_backgrounds"
    assert report(trail.export()).status == "passed"


def test_the_books_zed_gets_his_levels_from_the_first_four_dice():
    extras = ["Criminal contacts", "Knife fighting", "Forteana", "Fetishism"]
    zed = {"name": "Zed", "genre": "occult_horror", "occupation": "criminal", "extras": extras, "flaws": []}
    [sheet] = run("1x.generate", zed, faces=[1, 3, 4, 5])["characters"]
    assert [(each["name"], each["level"]) for each in sheet["extras"]] == list(
        zip(extras, [3, 4, 4, 5], strict=True)
    )
    assert (sheet["flaws"], sheet["weapon"]["name"], sheet["armour"]) == ([], "knife", None)
