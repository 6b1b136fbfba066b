"""Two campaigns that differ only in a secret must look the same to a player."""

import json
import re
from itertools import islice

import pytest

from tests.api.feeds import listening
from tests.campaigns.tables import SIDES, STATS, Campaign, cast_of, each_game, in_memory, refusal
from tests.trails.memory import ADA, OWNER

# Ids, hashes, times and tokens.
VARYING = re.compile(r"[0-9a-f]{16,}|\d{4}-\d\d-\d\dT[\d:.]+Z")
LURKER = {"1x": {}, "stragimen": STATS}
# For each kind of secret: changes to sheets, and to the ogre's place in the encounter.
SECRETS = {
    "1x": {
        "numbers": ({"Ogre": {"extras": [{"name": "Tough", "level": 7}], "shield": True}}, {"cover": 3}),
        "nature": (
            {"Ogre": {"flaws": ["Vampire weaknesses"], "background": "A prince", "gear": ["key"]}},
            {},
        ),
        "tactics": (
            {"Ogre": {"spare_weapons": [{"name": "Doomfang", "bonus": 5}]}},
            {"tactics": {"weapon": "Doomfang"}},
        ),
        "a lurker": ({"Dragon": {"damage": 3}, "Watt": {"age": 9}}, {}),
    },
    "stragimen": {
        "numbers": ({"Ogre": {"mental_acuity": 9, "max_hp": 200, "magic": 3, "gold": 900}}, {}),
        "nature": ({"Ogre": {"undead": True, "important": True, "spells": ["Fire 1"]}}, {}),
        "lucky": ({"Ogre": {"advancements": ["lucky", "tenacious"]}}, {"tactics": {"lucky": "never"}}),
        "tactics": ({"Ogre": {"backgrounds": ["Spy"]}}, {"tactics": {"attack": {"background": "Spy"}}}),
        "a lurker": ({"Dragon": STATS, "Watt": STATS}, {}),
    },
}
TEST = {"1x": {}, "stragimen": {"stat": "agility"}}


def everything_a_player_gets(service, game, sheets, entry):
    table = Campaign([service], game, characters=cast_of(game, **sheets), allow_chosen_dice=True)
    answers, wat = [], {"character": "Wat", **TEST[game]}

    def send(method, path, body=None, **options):
        response = service.send(method, path, body, token=table.ada, **options)
        answers.append(f"{method} {path} {body} {response.status_code} {response.text}")
        return response

    def ask(operation, key=None, **body):
        return send("POST", f"/v1/{game}/{operation}", body | {"seed": "s"}, key=key)

    def pry():
        for name in ("Ogre", "Dragon", "Dragn", "Watt"):
            ask("test", **wat | {"character": name})
            ask("test_odds", **wat | {"character": name})
            ask("attack_odds", attacker="Wat", defender=name)
            ask("act", action="test", combatant=name)
            ask("act", action="attack", target=name, **{"weapon" if game == "1x" else "tool": "none such"})
            calls = [{"operation": "dice.roll", "request": {"expression": "d6"}}]
            calls.append({"operation": f"{game}.test", "request": wat | {"character": name}})
            send("POST", "/v1/batch", {"calls": calls, "seed": "s"})
        ask("act", action="attack", target="Dragon")
        ask("act", action="stabilise", target="Ogre")
        ask("simulate")
        send("GET", f"{table.path}/game")

    pry()
    table.edit("characters", character=LURKER[game] | sheets.get("Ogre", {}) | {"name": "Shade"})
    table.call(table.owner, "test", **wat | {"character": "Shade"}, seed=json.dumps(sheets)[:60])
    table.call(table.owner, "generate", keep=True, count=len(sheets) + 1)
    table.call(table.owner, "start", combatants=[*SIDES[:2], SIDES[2] | entry], seed="s")
    pry()
    for _ in ("first", "retry"):
        ask("act", key="k", action="test", target="Ogre", **TEST[game])
    table.call(table.bo, "act", action="pass", seed="s")
    # A miss, whatever the ogre's numbers.
    miss = table.call(
        table.owner, "act", action="attack", target="Mo", seed="s", faces=[6 if game == "1x" else 10]
    )
    ask("lucky", amends=miss["id"])
    table.edit("undo")
    table.call(
        table.owner, "arrange", changes=[{"combatant": "Ogre", "tactics": {"flee_at": len(sheets)}}], seed="s"
    )
    table.call(table.owner, "end", seed="s")

    records = table.records()
    filters = ["", f"?operation={game}.generate", "?operation=campaign.character", f"?operation={game}.test"]
    for route in ("", "/game", "/fairness", "/export", *(f"/records{query}" for query in filters)):
        send("GET", table.path + route)
    for record in records[-8:]:
        send("GET", f"/v1/records/{record['id']}")
        send("GET", f"/v1/records/{record['id']}/characters.csv")
    query = "query ($id: String!) { campaignGame(id: $id) { encounter characters { name health character } } "
    query += "trailRecords(id: $id) { records { json } } }"
    assert "errors" not in send("POST", "/graphql", {"query": query, "variables": {"id": table.id}}).json()
    with listening(service, table, table.ada, Last_Event_ID="0") as events:
        answers += map(json.dumps, islice(events, len(records) - 1))
    # A character's key is a hash too, but one that must not differ.
    return [VARYING.sub(lambda found: found[0] if is_key(found[0], table) else "#", each) for each in answers]


def is_key(text, table):
    return len(text) == 20 and text != table.id


@each_game
def test_no_route_tells_a_player_any_kind_of_secret(service, game):
    plain = everything_a_player_gets(service, game, {}, {})
    assert not any("Shade" in answer for answer in plain)
    for kind, secret in SECRETS[game].items():
        for ours, theirs in zip(plain, everything_a_player_gets(service, game, *secret), strict=True):
            assert ours == theirs, kind


def test_a_view_words_the_turn_without_the_screened_numbers():
    trail = in_memory("1x", fighting=True)
    told = trail.call(ADA, "1x.act", action="attack", modifier=-1, faces=[1, 6])["result"]
    assert told["text"].splitlines() == [
        "Round 1",
        "  Wat hits Ogre for 3 (sword). It looks hurt. Dice: Wat [1] against 3, Ogre [6].",
        "  Stated: modifier -1.",
        "Round 1: Mo to act.",
        "(The dice were entered by hand.)",
    ]
    event = told["log"][0]
    assert event["rolls"][1] == {
        "roller": "Ogre",
        "purpose": "defence",
        "sides": 6,
        "faces": [6],
        "replaced": [],
    }
    assert not event["effects"][0].keys() & {"total_damage", "healed"}


def test_the_game_masters_call_for_a_screened_character_does_not_show_what_it_used():
    trail = in_memory("1x", fighting=True, Ogre={"extras": [{"name": "Mimicry", "level": 4}]})
    record = trail.call(OWNER, "1x.act", action="test", combatant="Ogre", extra="Mimicry")
    assert "Mimicry" not in json.dumps(record["view"])
    assert record["view"]["draws"] == record["draws"]


def test_an_action_that_passes_from_a_fallen_player_to_a_screened_character_does_not_show_what_it_used():
    trail = in_memory("1x", fighting=True, Ogre={"extras": [{"name": "Mimicry", "level": 4}]})
    trail.call(OWNER, "1x.act", action="pass")
    trail.call(OWNER, "1x.damage", character="Mo", kill=True)
    record = trail.call(OWNER, "1x.act", action="test", extra="Mimicry", faces=[1])
    assert record["view"]["result"]["log"][0]["text"] == "Ogre passes a test. Dice: Ogre [1]."
    assert "Mimicry" not in json.dumps(record["view"])
    assert "acted_for" not in record


@pytest.mark.parametrize(
    ("game", "secret", "body"),
    [
        ("1x", {"extras": [{"name": "Mimicry", "level": 4}]}, {"extra": "Mimicry"}),
        ("stragimen", {"backgrounds": ["Mimicry"]}, {"background": "Mimicry", "stat": "agility"}),
    ],
)
def test_a_screened_characters_action_after_a_round_has_ended_does_not_show_what_it_used(game, secret, body):
    trail = in_memory(game, Ogre=secret, Imp=LURKER[game])
    trail.call(OWNER, f"{game}.start", combatants=[SIDES[2], {"character": "Imp"}])
    assert trail.call(OWNER, f"{game}.fight", rounds=1, faces=[6, 6])["result"]["encounter"]["turn"] is None
    record = trail.call(OWNER, f"{game}.act", action="test", **body)
    assert record["result"]["log"][0]["using"] == "Mimicry"
    assert "Mimicry" not in json.dumps(record["view"])


def test_a_refusal_that_would_tell_a_secret_is_recorded_and_not_explained():
    trail = in_memory("1x", fighting=True, Wat={"extras": [{"name": "Banish undead", "level": 4}]})
    assert trail.call(ADA, "1x.act", action="banish", target="Ogre")["error"]["code"] == "no_effect"
    assert trail.export()[-1]["error"]["code"] == "not_undead"
    assert refusal(trail, ADA, "1x.act", action="stare", target="Ogre").code == "missing_extra"


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ({"action": "damage", "target": "Ogre", "amount": 6}, "Ogre takes 6. It looks badly hurt."),
        ({"action": "damage", "target": "Ogre", "amount": 12}, "Ogre takes 12. Ogre is out."),
        ({"action": "heal", "target": "Ogre"}, "Ogre is tended."),
        (
            {"action": "test", "stat": "agility", "faces": [1]},
            "Wat passes a test. There is a drawback. Dice: Wat [1] against 4.",
        ),
    ],
)
def test_an_event_is_worded_by_what_it_changed(body, line):
    record = in_memory("stragimen", fighting=True).call(OWNER, "stragimen.act", **body)
    assert record["view"]["result"]["log"][0]["text"] == line


def test_a_test_that_falls_short_of_its_required_successes_is_told_as_a_failure():
    body = {"character": "Ogre", "stat": "agility", "required_successes": 2, "faces": [1]}
    view = in_memory("stragimen", fighting=True).call(OWNER, "stragimen.test", **body)["view"]
    assert view["result"]["text"] == "Ogre fails a test.\n(The dice were entered by hand.)"


def test_a_banishment_that_cannot_rout_a_staked_vampire_is_told_as_a_failure():
    trail = in_memory("1x", Ogre={"undead": True, "conditions": ["staked"]}, Imp={})
    trail.call(OWNER, "1x.start", combatants=[*SIDES, {"character": "Imp", "side": "cave"}])
    record = trail.call(OWNER, "1x.act", action="banish", target="Ogre", chance=3, faces=[3])
    assert record["result"]["log"][0]["text"].endswith("Ogre is unaffected.")
    assert record["view"]["result"]["log"][0]["text"].startswith("Wat fails to banish Ogre.")


def test_a_failed_haul_is_not_told_as_a_failure_to_take_hold():
    trail = in_memory("1x", fighting=True)
    trail.call(ADA, "1x.act", action="grab", faces=[1, 6])
    view = trail.call(OWNER, "1x.act", action="grab", combatant="Wat", faces=[6, 1])["view"]
    assert view["result"]["log"][0]["text"].startswith("Wat fails to overpower Ogre.")
    assert trail.game(ADA)["encounter"]["combatants"][2]["held_by"] == "Wat"


def test_one_who_is_late_heads_the_order_but_is_not_said_to_go_first():
    late = [*SIDES[:2], SIDES[2] | {"arrives": 3}]
    view = in_memory("1x").call(OWNER, "1x.start", combatants=late, order="rolled", faces=[2, 1, 6])["view"]
    assert view["result"]["text"].splitlines()[1:] == [
        "  Ogre heads the order of turns. Dice: Wat [2], Mo [1], Ogre [6].",
        "Round 1: Wat to act.",
        "(The dice were entered by hand.)",
    ]


@pytest.mark.parametrize(
    ("holding", "line"), [(None, "Ogre sets down nothing."), ("anvil", "Ogre sets down a load.")]
)
def test_only_one_who_held_a_load_is_said_to_set_it_down(holding, line):
    trail = in_memory("stragimen", fighting=True, Ogre={"holding": holding})
    view = trail.call(OWNER, "stragimen.act", action="release", combatant="Ogre")["view"]
    assert view["result"]["log"][0]["text"] == line


def test_players_get_the_real_order_of_turns():
    trail = in_memory("1x", fighting=True, Ogre={"extras": [{"name": "React", "level": 2}]})
    assert trail.game(ADA)["encounter"]["turn_order"] == ["Ogre", "Wat", "Mo"]
    assert trail.export(ADA)[-1]["result"]["encounter"]["turn_order"] == ["Ogre", "Wat", "Mo"]


@pytest.mark.parametrize(
    ("operation", "body", "faces", "text"),
    [
        ("1x.attack", {"attacker": "Ogre", "defender": "Mo"}, [1, 6], "Someone hits Mo for 2."),
        ("1x.attack", {"attacker": "Wat", "defender": "Ogre"}, [6], "Wat misses someone (sword)."),
        (
            "1x.stare",
            {"attacker": "Ogre", "defender": "Mo", "chance": 3},
            [1],
            "Someone stares down Mo. Mo is frozen.",
        ),
        (
            "1x.contest",
            {"attacker": {"character": "Mo"}, "defender": {"character": "Ogre"}},
            [1, 6],
            "Mo wins a contest with someone.",
        ),
        ("1x.damage", {"character": "Ogre", "amount": 1}, [1], "Something happens behind the screen."),
        ("stragimen.attack", {"attacker": "Ogre", "defender": "Mo"}, [1], "Someone hits Mo for 1."),
        (
            "stragimen.cast",
            {"character": "Wat", "spell": "Force 2", "targets": ["Ogre"]},
            [1],
            "Wat casts a spell on someone (Force 2).",
        ),
        ("stragimen.heal", {"character": "Ogre"}, [1], "Something happens behind the screen."),
    ],
)
def test_a_screened_character_outside_the_encounter_has_no_name(operation, body, faces, text):
    view = in_memory(operation.partition(".")[0]).call(OWNER, operation, **body, faces=faces)["view"]
    assert view["result"]["text"].removesuffix("\n(The dice were entered by hand.)") == text
    assert "Ogre" not in json.dumps(view)


@each_game
def test_a_player_cannot_guess_at_a_screened_name_without_leaving_a_record(game):
    trail, bad = in_memory(game), {"genre" if game == "1x" else "setting": "none such"}
    faults = [
        refusal(trail, ADA, f"{game}.generate", name=name, keep=True, **bad) for name in ("Ogre", "Imp")
    ]
    assert faults[0] == faults[1]
    trail.call(ADA, f"{game}.generate", name="Ogre", keep=True)
    assert [each["name"] for each in trail.game(ADA)["characters"]] == ["Mo", "Ogre 2", "Wat"]
