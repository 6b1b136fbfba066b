"""A refusal has words for a person, and its advice about fields goes only to those who can send them."""

import ast
import re
from pathlib import Path

import dicetrail
from dicetrail.core.errors import Refusal
from dicetrail.records.record import Failure
from tests.campaigns.tables import SIDES, Campaign, cast_of

FOR_PROGRAMMERS = re.compile(r'\b[a-z]+_[a-z_]+\b|": true|\b[Ss]et (force|kill)\b')


def problem(table, token, operation, **body):
    return table.service.send("POST", f"/v1/{table.name}/{operation}", body, token=token).json()


def test_only_the_game_master_is_told_of_force(service):
    table = Campaign([service], "stragimen", characters=cast_of("stragimen"))
    table.call(table.owner, "start", combatants=SIDES)
    players, owners = (
        problem(table, each, "act", action="help", target="Mo") for each in (table.ada, table.owner)
    )
    assert players["errors"] == owners["errors"]
    assert players["detail"] == "/background: Helping takes a fitting Background or Tool. Name one."
    assert (players.get("advice"), owners["advice"]) == (None, "To allow it anyway, set `force`.")


def test_a_players_query_gets_no_advice_for_the_game_master(service):
    table = Campaign([service], "1x", characters=cast_of("1x", Wat={"status": "dead"}))
    players, owners = (
        problem(table, each, "attack_odds", attacker="Wat", defender="Mo")
        for each in (table.ada, table.owner)
    )
    assert (players.get("advice"), owners["advice"]) == (None, "To change that, call `heal` or `edit`.")


def test_a_player_gets_advice_about_a_field_of_their_own(service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    table.call(table.owner, "start", combatants=SIDES)
    assert problem(table, table.ada, "act", action="pass", target="Ogre")["advice"] == "It takes `combatant`."


def test_plain_dice_have_their_advice_apart(service):
    refused = service.send("POST", "/v1/dice/roll", {"expression": "1d20+5 x3"}).json()
    assert refused["errors"][0]["detail"].endswith("or 1d20+5*3 to multiply the last term.")
    assert refused["advice"] == "To roll it 3 times, send 1d20+5 to `repeat`."


def test_a_recorded_failure_has_only_the_words():
    [fault] = Failure.of(Refusal("pack_full", "It is full. Set `force`. Or drop something.")).errors
    assert fault.detail == "It is full. Or drop something."


def test_no_refusal_of_a_game_names_a_field_outside_backticks():
    found = []
    for folder in ("systems/onex", "systems/stragimen", "core/combat"):
        for path in (Path(dicetrail.__file__).parent / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                match node:
                    case ast.Call(ast.Name("Refusal" | "Fault"), [_, text, *_]) | ast.Assign(
                        [ast.Name("detail")], text
                    ):
                        parts = [text] if isinstance(text, ast.Constant) else getattr(text, "values", [])
                        words = "".join(each.value for each in parts if isinstance(each, ast.Constant))
                        found += [words] if FOR_PROGRAMMERS.search(re.sub("`.*?`", "", words)) else []
    assert found == []
