"""`dicetrail mcp`, driven by the SDK's own client."""

import json
import re
import subprocess
import sys

import httpx
import mcp
import pytest

from dicetrail.client import Client
from dicetrail.records.operations import operations
from tests.bots.model import connected, record_of
from tests.servers import ROOT, dicetrail, environment


def test_the_steps_in_the_manual_give_a_short_listing_and_joint_rolls(service, tmp_path):
    page = (ROOT / "docs/mcp.md").read_text("utf-8").replace("http://127.0.0.1:8000", service.url)
    entry = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])["mcpServers"]["dicetrail"]
    with connected(mcp.StdioServerParameters(**entry, env=environment(data_dir=tmp_path))) as model:
        listing = model.portal.call(model.session.list_tools)
        answer = model.use("roll", expression="4d6kh3", label="Strength", actor="Ada")
    assert len(listing.model_dump_json()) < 20_000
    assert [tool.name for tool in listing.tools if f"`{tool.name}`" not in page] == []
    record = record_of(service, answer)
    assert answer == f"{record['result']['text']}\nRecord 1: {service.url}/r/{record['id']}"
    assert (record["proof"]["source"], record["proof"]["actor"]) == ("joint", "Ada")
    assert [path.stat().st_mode & 0o777 for path in tmp_path.rglob("*.json")] == [0o600]


def test_without_the_sdk_or_with_a_bad_address_the_command_says_what_to_do():
    script = "import sys; sys.modules['mcp'] = None; from dicetrail.cli import main; main(['mcp'])"
    ran = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True, text=True)
    assert ran.returncode == 2 and "pip install '.[mcp]'" in ran.stderr
    assert "starts with http" in dicetrail("mcp", "--url", "localhost", stdin="").stderr


def test_every_operation_is_listed_described_and_run_by_its_example(seat):
    model = seat()
    listing = model.use("list_operations")
    assert len(listing) < 8000 and "token" not in re.sub(":.*", "", listing).lower()
    for name, operation in operations().items():
        described = model.use("describe", name=name)
        assert re.search(rf"^{re.escape(name)}( \(query\))?: ", listing, re.MULTILINE)
        assert re.findall(r"^- (\w+) ", described, re.MULTILINE) == list(operation.request.__struct_fields__)
        example = re.search("^Example: (.*)", described, re.MULTILINE)
        request = json.loads(example[1]) if example else {}
        if "amends" in operation.request.__struct_fields__:
            # On a trail, a reroll of a made-up roll would be a way to choose dice.
            assert "/amends" in model.refused("call", operation=name, request=request)
        else:
            answer = model.call(name, **request)
            assert len(answer) < 6500 and ("/r/" in answer) == operation.recorded
    assert "- extras ([OnexExtra | string]" in model.use("describe", name="OnexCharacter")
    assert "- player " in model.use("describe", name="trail.setCharacter")
    assert "    7   16.67%    58.33%\n" in model.use("odds", expression="2d6")
    assert "'dice.roll'" in model.refused("call", operation="dice.rol")


@pytest.mark.parametrize(
    "choice", [{"seed": "1"}, {"faces": [6]}, {"client_seed": "1"}, {"commitment": "0" * 64}]
)
def test_no_tool_lets_the_model_choose_its_dice(seat, choice):
    model, name = seat(), next(iter(choice))
    model.use("start_trail", name="Table", game="1x")
    model.call("generate", name="Wat", keep=True, player="Ada")
    roll = {"expression": "d6", **choice}
    answers = [
        model.refused("roll", **roll),
        model.refused("take_turn", action="pass", fields=choice),
        model.refused("call", operation="dice.roll", request=roll),
        model.refused("call", operation="trail.playByTactics", request=choice),
        model.refused(
            "call", operation="trail.forParty", request={"operation": "develop", "request": choice}
        ),
        model.refused(
            "call", operation="batch", request={"calls": [{"operation": "dice.roll", "request": roll}]}
        ),
    ]
    assert all(f"/{name}" in answer for answer in answers)
    assert len(model.use("recent_records").splitlines()) == 2


@pytest.mark.parametrize("key", [5, "mine"])
def test_a_call_for_the_party_takes_no_idempotency_key_from_the_model(seat, key):
    model = seat()
    model.use("start_trail", name="Table", game="1x")
    model.call("generate", name="Wat", keep=True, player="Ada")
    request = {"operation": "develop", "idempotency_key": key}
    answer = model.refused("call", operation="trail.forParty", request=request)
    assert answer == "/idempotency_key: There is no field 'idempotency_key'."
    assert len(model.use("recent_records").splitlines()) == 2


@pytest.mark.parametrize(("game", "for_all"), [("1x", "develop"), ("stragimen", "new_day")])
def test_a_model_runs_a_campaign_and_goes_on_with_it_after_a_restart(seat, service, game, for_all):
    model = seat()
    answers = [
        model.use("start_trail", name="Thursday", game=game),
        model.call("generate", name="Wat", keep=True, player="Ada"),
        party := model.call("trail.forParty", operation=for_all),
        model.call("start", combatants=[{"character": "Wat"}, {"foe": "Goblin", "count": 2}]),
        model.use("take_turn", action="pass"),
        played := model.use("play_tactics"),
    ]
    assert [record_of(service, each)["proof"]["source"] for each in (party, played)] == ["joint"] * 2
    assert f"Players may be told: {record_of(service, played)['result']['text']}" in played
    assert "dt_" not in "".join(answers) and max(map(len, answers)) < 2500
    model = seat()
    assert "- Goblin 2: unhurt, screened" in model.use("show_game")
    assert model.use("show_character", name="wat").startswith("Wat, ")
    model.call("trail.undo")
    model.call("end")
    sheet = json.loads(model.use("show_character", name="Wat", json=True))
    model.call("trail.setCharacter", character=sheet | {"name": "Twin"})
    model.call("trail.removeCharacter", name="Wat")
    campaign = model.use("resume_trail").split(":")[0]
    model.use("start_trail", name="Another")
    assert "no campaign" in model.refused("take_turn", action="pass")
    model.use("resume_trail", id=campaign)
    assert re.findall("^- (.+):", model.use("show_game"), re.MULTILINE) == ["Twin"]
    model.call("trail.closeTrail")
    assert "start_trail" in model.refused("roll", expression="d6")


def test_with_a_players_token_it_has_that_players_rights(seat, table):
    model = seat(table.ada)
    assert "in secret" in model.use("roll", expression="d6", secret=True)
    assert model.call("dice.roll", expression="d6", visibility="blind").startswith("Hidden.")
    assert "by Ada" in model.use("recent_records", count=1)
    assert "stays on that trail" in model.refused("start_trail", name="Mine")
    assert "owner" in model.refused("call", operation="trail.closeTrail")


def test_recent_records_say_which_are_not_for_the_players(seat):
    model = seat()
    model.use("start_trail", name="Table", game="1x")
    model.call("generate", name="Ogre", keep=True)
    model.use("roll", expression="d1", secret=True)
    model.use("roll", expression="d1")
    lines = model.use("recent_records", count=3).splitlines()
    assert [line.partition(" ")[2].partition(":")[0] for line in lines] == [
        "1x.generate (for the game master only)",
        "dice.roll (made in secret)",
        "dice.roll",
    ]


def test_a_kept_trail_that_is_lost_is_not_resumed_and_the_model_is_told_what_to_do(seat, service, tmp_path):
    model = seat()
    model.use("start_trail", name="Lost")
    lost = json.loads(next(tmp_path.rglob("*.json")).read_bytes())
    service.post(f"/v1/trails/{lost['id']}/owner_token", token=lost["owner_token"])
    assert model.refused("roll", expression="d6").endswith("Use start_trail or resume_trail.")
    model.use("start_trail", name="Sound")
    model.refused("resume_trail", id=lost["id"])
    assert "Record 1: " in model.use("roll", expression="d6")
    assert "Record 2: " in seat().use("roll", expression="d6")


def test_tools_that_only_read_start_no_trail_and_only_call_is_destructive(seat, tmp_path, table):
    model, record = seat(), table.service.post("/v1/dice/roll", {"expression": "d1"})
    hints = {tool.name: tool.annotations for tool in model.portal.call(model.session.list_tools).tools}
    assert [name for name, hint in hints.items() if hint.destructive_hint is not False] == ["call"]
    needless = {
        "odds": {"expression": "d6"},
        "list_operations": {},
        "describe": {"name": "1x.test"},
        "read_record": {"id": record["id"]},
    }
    needed = {"show_character": {"name": "Wat"}, "read_answers": {"ask": 1}}
    for name in (name for name, hint in hints.items() if hint.read_only_hint):
        if name in needless:
            model.use(name, **needless[name])
        else:
            assert model.refused(name, **needed.get(name, {})) == "There is no trail yet. Use start_trail."
    assert list(tmp_path.iterdir()) == []


def test_an_unknown_tool_is_an_error_of_the_protocol(seat):
    with pytest.raises(mcp.MCPError, match="Did you mean 'roll'") as raised:
        seat().use("rol")
    assert raised.value.code == -32602


def test_a_long_result_is_read_in_parts(seat):
    model = seat()
    answer = model.use("call", operation="1x.generate", request={"count": 60}, show="/characters")
    assert "characters left out" in answer and answer.endswith("It holds: items 0 to 59.")
    link = re.search(r"http\S+", answer)[0]
    assert json.loads(model.use("read_record", id=link, show="/characters/59").splitlines()[-1])["name"]
    assert model.use("read_record", id="1", show="/nothing").endswith("Choose from: characters, text.")
    assert "no record" in model.refused("read_record", id="9")


def test_a_call_whose_reply_was_lost_is_recorded_once_when_the_model_repeats_it(seat, table):
    losses = [httpx.ReadError("lost")]

    def lose(response):
        if response.request.method == "POST" and losses:
            raise losses.pop()

    model = seat(table.owner, deadline=0, http=httpx.Client(event_hooks={"response": [lose]}))
    assert "exactly the same call" in model.refused("roll", expression="d6")
    assert "Record 1: " in model.use("roll", expression="d6")
    assert table.state()["length"] == 2


def test_the_model_is_told_of_a_roll_in_its_name_that_it_did_not_send(service, seat, table):
    model = seat(table.ada)
    model.use("roll", expression="1d6")
    with Client(service.url, table.ada) as elsewhere:
        elsewhere.roll("1d6")
    assert "Tell the user: Record 2, a roll that this client did not send" in model.use(
        "roll", expression="1d6"
    )
    assert "Tell the user" not in model.use("roll", expression="1d6")


@pytest.mark.parametrize("size", [5000, 100_000])
def test_a_very_long_actor_is_refused_by_name(seat, size):
    model, roll = seat(), {"expression": "d6", "actor": "a" * size}
    assert re.match("/actor: .*100", model.refused("roll", **roll))
    assert model.refused("call", operation="dice.roll", request=roll) == "The actor is too long to be sent."
