"""The numbers of a log account for every die and every change, in both games."""

import random

import msgspec
import pytest

from dicetrail.core.dice import Dice
from dicetrail.records.outcome import MAX_RESULT_BYTES
from tests.core.line_ups import SHEETS, line_up
from tests.rules import run, run_with

pytestmark = pytest.mark.parametrize("game", SHEETS)


def crowd(game, rng):
    for side in "ab":
        kind = (
            {"genre": rng.choice(["vampire", "survival_horror", "fantasy"])} if game == "1x" else {"level": 7}
        )
        request = {"name": side, "count": 3, **kind}
        for sheet in run(f"{game}.generate", request, seed=str(rng.random()))["characters"]:
            tactics = {"target": rng.choice(["focus", "random"]), "finish": rng.random() < 0.3}
            entry = {"character": sheet, "side": side, "tactics": tactics}
            if game == "1x":
                tactics |= {"capture": rng.random() < 0.2, "stare": rng.random() < 0.3, "flee_at": 8}
                entry["exposed_to"] = ["fire"]
            yield entry


def state_of(entry):
    sheet = entry["character"]
    return sheet["status"], sheet["damage"] if "damage" in sheet else sheet["max_hp"] - sheet["hp"]


@pytest.mark.parametrize("seed", range(40))
def test_the_events_hold_every_die_and_lead_to_the_sheets_that_come_back(game, seed):
    combatants, dice = list(crowd(game, random.Random(seed))), Dice(str(seed))
    result = run_with(dice, f"{game}.fight", {"encounter": {"combatants": combatants, "order": "rolled"}})
    rolls = [roll for event in result["log"] for roll in event["rolls"]]
    logged = [(roll["sides"], face) for roll in rolls for face in roll["faces"] + roll["replaced"]]
    assert sorted(logged) == sorted(dice.draws)

    states = {entry["character"]["name"]: state_of(entry) for entry in combatants}
    conditions = {name: set() for name in states}
    for effect in (effect for event in result["log"] for effect in event["effects"]):
        name = effect["combatant"]
        status, damage = states[name]
        assert effect["previous_status"] == status
        # HP stop at 0, so the blow that fells someone may deal more than they lose.
        excess = damage + effect["damage"] - effect["healed"] - effect["total_damage"]
        assert excess == 0 or (excess > 0 and game == "stragimen" and effect["status"] != "active")
        states[name] = effect["status"], effect["total_damage"]
        conditions[name] = conditions[name] - set(effect["lost"]) | set(effect["gained"])
    for entry in result["encounter"]["combatants"]:
        name = entry["character"]["name"]
        assert states[name] == state_of(entry)
        assert conditions[name] & {"fled", "captured", "surrendered"} == {entry["left"]} - {None}
        assert ("held" in conditions[name]) == bool(entry.get("held_by"))


def test_the_longest_log_fits_in_a_result(game):
    names = " ".join(f"{side}{number}".ljust(100, "x") for number in range(49) for side in "ab")
    harmless = {"1x": {"armour": {"name": "x" * 100, "bonus": 50}}, "stragimen": {"hp": 1000}}[game]
    combatants = [each | {"character": each["character"] | harmless} for each in line_up(game, names)]
    rules = {"1x": {"min_damage": 1}, "stragimen": {"defence": "negates"}}[game]
    if game == "1x":
        for each in combatants:
            each["character"]["extras"] = [{"name": "Bite", "level": 5}]
            each["tactics"] = {"weapon": "bite"}
    encounter = {"combatants": combatants + line_up(game, "c d", arrives=1000), "house_rules": rules}
    result = run(f"{game}.fight", {"encounter": encounter, "rounds": 1000})
    assert result["stopped_by"] == "work"
    assert len(msgspec.json.encode(result)) < MAX_RESULT_BYTES
