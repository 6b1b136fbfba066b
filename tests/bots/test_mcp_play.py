"""A model plays by moves, asks for rolls, and is asked."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from dicetrail.client import Client
from tests.bots.model import record_of
from tests.servers import Table, dicetrail, wait_for


def test_a_game_from_its_own_wheel_is_played_by_a_server_that_does_not_have_it(seat, grit_service):
    model = seat(url=grit_service.url)
    model.use("start_trail", name="Table", game="grit")
    assert "- generate: Roll up a hero (count: integer 1..1000; grit: integer 3..8)" in model.use(
        "list_moves"
    )
    name = re.search("only: (.+), grit 8", model.use("make_move", move="generate", values={"grit": 8}))[1]
    assert model.use("list_moves", character=name) == f"{name}:\n- dare: Dare\n- dare_odds: Odds"
    assert model.use("make_move", move="dare_odds", character=name) == "80.0% to succeed."
    dared = model.use("make_move", move="dare", character=name)
    face = int(re.search(r"rolls (\d+) against 8", dared)[1])
    assert record_of(grit_service, dared)["proof"]["source"] == "joint"
    assert model.use("show_character", name=name) == f"{name}, grit {8 - (face > 8)}."


@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_a_model_runs_an_encounter_by_moves_alone(seat, service, game):
    table = Table(service, game=game)
    master, player = seat(table.owner), seat(table.ada)
    player.use("make_move", move="generate", values={"name": "Wat"})
    for move in re.findall(r"^- (\w+):", master.use("list_moves", character="Wat"), re.MULTILINE):
        assert len(master.use("list_moves", character="Wat", move=move)) < 12_100
    master.use("make_move", move="start", values={"foe": "Goblin", "count": 2})
    assert "- attack: Attack (target*: Goblin | Goblin 2;" in player.use("list_moves")
    assert "takes no 'chance'" in player.refused("make_move", move="attack", values={"chance": 9})
    assert "takes no 'seed'" in master.refused("make_move", move="attack", values={"seed": "1"})
    attack = player.use("make_move", move="attack", values={"target": "goblin 2"})
    assert record_of(service, attack)["call"]["target"] == "Goblin 2"
    assert player.refused("make_move", move="attack").startswith("There is no move 'attack' now.")
    assert "Players may be told" in master.use("make_move", move="tactics")
    master.use("make_move", move="end")


def test_a_move_whose_reply_was_lost_is_found_although_it_is_no_longer_offered(seat, service):
    table, losses = Table(service, game="1x"), []

    def lose(response):
        if response.request.method == "POST" and losses:
            raise losses.pop()

    model = seat(table.owner, deadline=0, http=httpx.Client(event_hooks={"response": [lose]}))
    model.call("generate", name="Wat", keep=True, player="Ada")
    losses.append(httpx.ReadError("lost"))
    start = {"move": "start", "values": {"foe": "Goblin"}}
    assert "exactly the same call" in model.refused("make_move", **start)
    assert "Record 2: " in model.use("make_move", **start) and table.state()["length"] == 3


def test_a_model_asks_a_person_whom_the_user_let_in_and_waits_for_the_roll(seat, service, tmp_path):
    model, asked = seat(), {"operation": "dice.roll", "request": {"expression": "d1+41"}, "of": ["Ada"]}
    assert model.refused("ask", **asked).endswith("`dicetrail mcp --invite NAME`.")
    link = dicetrail("mcp", "--url", service.url, "--data-dir", tmp_path, "--invite", "Ada").stdout
    assert "Record 1: " in model.use("ask", **asked, visibility="blind")
    assert model.use("read_answers", ask=1, wait=0) == "It still waits for Ada."
    with ThreadPoolExecutor() as pool, Client(*link.strip().split("/#")) as ada:
        reading = pool.submit(model.use, "read_answers", ask=1)
        wait_for(reading.running)
        assert "result" not in ada.answer(1)
        assert reading.result().startswith("Ada: 1d1 (1) + 41 = 42\nThis was made in secret.\nRecord 2: ")
    assert "no ask at that index" in model.refused("read_answers", ask=2)


def test_a_model_that_is_a_player_answers_and_asks_in_turn(seat, service):
    table = Table(service, game="1x")
    master, ada = seat(table.owner), seat(table.ada)
    ada.use("make_move", move="ask_generate", values={"name": "Zed", "extras": ["Shadow", "Knife fighting"]})
    assert master.use("list_asks", wait=5).startswith(
        "Ask 1, for you: Ada asks the game master: generate, Zed"
    )
    assert "whom the game master asked" in ada.refused("answer", ask=1)
    master.use("answer", ask=1, approve=True)
    assert "agrees" in (read := ada.use("read_answers", ask=1)) and "Record 2: " in read
    assert "Zed" in ada.use("answer", ask=2)
    master.use("make_move", move="ask_test", character="Zed", values={"chance": 2})
    rolled = record_of(service, ada.use("make_move", move="answer_4", values={"extra": "shadow"}))
    assert (rolled["call"]["request"], rolled["proof"]["source"]) == ({"extra": "Shadow"}, "joint")
    assert master.use("read_answers", ask=4).startswith(f"Ada: {rolled['result']['text']}")
    master.use("ask", operation="dice.roll", request={"expression": "d6"}, of=["Ada"])
    ada.use("answer", ask=6, decline=True)
    assert master.use("read_answers", ask=6).startswith("Ada declines ask 6.")
