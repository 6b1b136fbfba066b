"""A campaign of plain dice, and the tables and decks that any campaign keeps."""

import json

import msgspec
import pytest

from dicetrail.campaigns.moves.offer import OfferedMove, request_of
from dicetrail.client import Client, Problem
from tests.audit.forge import report
from tests.campaigns.tables import Campaign, cast_of
from tests.servers import PUBLIC_KEY
from tests.web.test_verifier import node, reasons

MIRA = {"name": "Mira", "variables": {"dex": 3, "bow": "1d8+@dex", "сила": 1, "hit": "[[1d20+@dex]] to hit"}}
DECK = {"name": "Omens", "deck": True, "entries": ["Sun", "Moon", "Star", "Comet"]}
MARSH = {"text": "# Marsh\n1-3 Quagmire\n4-6 An omen: {Omens}"}


class Players:
    """The game master, Ada and Bo, each with a client that checks every reply."""

    def __init__(self, service, game, characters):
        self.table = Campaign([service], game, characters=characters, allow_chosen_dice=True)
        self.master = Client(service.url, self.table.owner)
        self.ada, self.bo = map(self.master.with_token, (self.table.ada, self.table.bo))
        self.table.edit("tables", table=DECK, screened=False)

    def draw(self, client, table="Omens", **request):
        return client.call("dice.draw", table=table, **request)["result"]["draws"][0]["text"]

    def left(self):
        return {each["name"]: each["left"] for each in self.table.game(self.table.bo)["tables"]}

    def listed(self):
        """What the audit lists, once each token's export has verified."""
        for token in (self.table.ada, self.table.bo, self.table.reader, self.table.owner):
            found = report(self.table.records(token), keys=(PUBLIC_KEY,))
            assert found.status == "passed", found.verdict
        return [(each.text, *each.changes) for each in found.owners_word]

    def moves(self, token):
        return {
            each["name"]: each
            for each in self.table.service.get(f"{self.table.path}/moves", token=token)["moves"]
        }


@pytest.fixture
def dice(service):
    players = Players(
        service,
        "dice",
        [
            {"character": MIRA, "player": "Ada"},
            {"character": {"name": "Hag", "variables": {"claw": "1d1+41"}}},
        ],
    )
    with players.master:
        yield players


@pytest.fixture(params=["dice", "1x"])
def any_game(request, service):
    players = Players(service, request.param, cast_of("1x") if request.param == "1x" else [])
    with players.master:
        yield players


def refused(call, *arguments, **request):
    with pytest.raises(Problem) as problem:
        call(*arguments, **request)
    return problem.value.code


def test_a_players_calls_use_their_only_sheet(dice):
    ada = dice.ada
    assert ada.roll("@bow+@Сила", faces=[5])["result"]["total"] == 9
    assert ada.call("dice.inline", text="[[@bow]] damage", faces=[1])["result"]["rolls"][0]["total"] == 4
    assert ada.query("dice.odds", expression="@bow")["mean"] == 7.5
    assert ada.roll("@dex+@удача", variables={"удача": 2})["result"]["total"] == 5
    assert ada.call("dice.draw", tables=[{"entries": ["[[@dex]] bats"]}])["result"]["text"] == "3 bats"
    assert dice.bo.roll("1d1")["result"]["total"] == 1
    dice.listed()


def test_with_two_sheets_a_player_names_one(dice):
    dice.ada.call("dice.sheet", name="Wolf", variables={"dex": 1}, keep=True)
    assert refused(dice.ada.roll, "@dex") == "unknown_name"
    assert dice.ada.roll("@dex", character="Wolf")["result"]["total"] == 1
    assert dice.ada.roll("@dex", variables={"dex": 7})["result"]["total"] == 7
    dice.listed()


def test_a_player_changes_only_their_own_sheet_and_the_audit_shows_it(dice):
    changed = dice.ada.call("dice.edit", character="Mira", set={"dex": 4, "сила": 2})
    assert changed["result"]["text"] == "Mira: сила 1 → 2; dex 3 → 4."
    assert refused(dice.bo.call, "dice.edit", character="Mira", set={"dex": 0}) == "forbidden"
    assert refused(dice.bo.roll, "@dex", character="Mira") == "forbidden"
    assert refused(dice.ada.roll, "@bow", variables={"DEX": 9}) == "forbidden"
    assert dice.listed()[-1] == ("Used edit on Mira", "variables сила 1 → 2", "variables dex 3 → 4")
    dice.table.edit("undo")
    assert dice.ada.roll("@dex")["result"]["total"] == 3


def test_a_screened_sheet_or_table_is_unknown_to_players(dice):
    dice.table.edit("tables", table=MARSH)
    assert dice.master.roll("@claw", character="Hag")["result"]["total"] == 42
    assert dice.draw(dice.master, "marsh", faces=[1]) == "Quagmire"
    assert dice.draw(dice.master, "marsh", faces=[4, 1]) == "An omen: Sun"
    assert refused(dice.ada.roll, "@claw", character="Hag") == "unknown_name"
    assert refused(dice.ada.call, "dice.draw", table="Marsh") == "unknown_name"
    seen = dice.table.export(dice.table.ada)
    seen = json.dumps([str(seen), dice.table.game(dice.table.ada), dice.moves(dice.table.ada)])
    assert [word for word in ("Marsh", "Quagmire", "Hag", "claw", "omen:") if word in seen] == []
    assert dice.left() == {"Omens": 3}
    dice.listed()


def test_a_deck_stays_drawn_until_the_owner_shuffles(any_game):
    at = any_game
    cards = [at.draw(client) for client in (at.ada, at.bo, at.master, at.ada)]
    assert sorted(cards) == sorted(DECK["entries"])
    assert refused(at.draw, at.bo) == "deck_empty"
    at.table.edit("undo")
    assert at.draw(at.bo) == cards[-1]
    at.table.edit("shuffle", table="omens")
    assert at.left() == {"Omens": 4}
    assert at.listed()[-1] == ("Shuffled Omens",)


def test_nobody_forces_a_card_or_puts_one_back(any_game):
    at = any_game
    assert refused(at.draw, at.ada, drawn=[{"table": "Omens", "entries": [1, 2, 3]}]) == "unused_field"
    calls = [{"operation": "dice.draw", "request": {"table": "Omens"}}]
    assert refused(at.ada.call, "batch", calls=calls) == "not_batchable"
    own = at.ada.call("dice.draw", table="Omens", tables=[{"name": "Omens", "entries": ["Sun"]}])
    assert (own["result"]["kept"], at.left()) == (False, {"Omens": 4})


def test_a_secret_draw_does_not_tell_the_others_which_card_went(any_game):
    at = any_game
    # After the card, its dice lay the rest as Comet, Star, Sun.
    assert at.draw(at.ada, visibility="gm", faces=[2, 3, 2]) == "Moon"
    later = at.bo.call("dice.draw", table="Omens", faces=[1])
    assert (later["result"]["draws"][0]["text"], later["result"]["drawn"], later["writes"]) == (
        "Comet",
        [],
        {},
    )
    secret, after = at.table.records(at.table.bo)[-2:]
    assert (secret.keys() <= {"proof", "previous"}, "reads" in after) == (True, False)
    assert at.left() == {"Omens": 2}
    at.table.edit("reveal", index=later["proof"]["index"])
    at.table.edit("undo"), at.table.edit("undo")
    assert at.left() == {"Omens": 4}
    at.listed()
    exports = [at.table.records(token) for token in (at.table.owner, at.table.bo)]
    inputs = [
        {"input": "".join(f"{json.dumps(record)}\n" for record in each), "keys": [PUBLIC_KEY]}
        for each in exports
    ]
    reports = node([["verify", each["input"], each] for each in inputs])
    assert [(each["valid"], reasons(each).get("game")) for each in reports] == [(True, None)] * 2


def test_the_open_sheets_are_downloaded_as_markdown(dice):
    notes = dice.table.service.send("GET", f"{dice.table.path}/characters.md", token=dice.table.bo).text
    assert notes == "## Mira\n\nсила 1; bow 1d8+\\@dex; dex 3; hit \\[\\[1d20+\\@dex\\]\\] to hit\n"


def test_a_card_stays_drawn_though_its_drawer_makes_its_dice_fail(dice):
    cards = ["Lose [[12/@luck]] gold", "Sun"]
    dice.table.edit("tables", table={"name": "Fate", "deck": True, "entries": cards}, screened=False)
    drawn = dice.ada.call("dice.draw", table="Fate", variables={"luck": "1d1-1"}, faces=[1])
    assert drawn["result"]["text"].splitlines()[:2] == [
        cards[0],
        "The draw stops here, with these cards as they are written. This divides by zero.",
    ]
    assert dice.left()["Fate"] == 1
    dice.listed()


def test_the_audit_counts_a_modifier_that_a_player_gives_a_table(dice):
    dice.table.edit("tables", table={"text": "# Loot\n1-5 Dust\n6 A crown"}, screened=False)
    assert dice.ada.call("dice.draw", table="Loot", modifier=5)["result"]["text"] == "A crown"
    habits = report(dice.table.records(dice.table.reader), keys=(PUBLIC_KEY,)).habits
    assert [each.text for each in habits] == ["Ada claimed modifier 5 (once)."]


def test_the_owner_asks_for_a_saved_roll_and_for_a_card(dice):
    roll = dice.ada.answer(dice.master.ask("roll", {"expression": "@dex+1"}, of=["Ada"]))
    card = dice.bo.answer(dice.master.ask("dice.draw", {"table": "Omens"}, of=["Bo"], visibility="gm"))
    assert (roll["result"]["total"], card["result"]["text"] in DECK["entries"]) == (4, True)
    assert dice.left() == {"Omens": 3}
    dice.listed()


def test_saved_rolls_and_open_tables_are_offered_as_moves(dice):
    dice.draw(dice.ada)
    moves = dice.moves(dice.table.ada)
    assert [*moves] == ["saved_roll", "roll", "inline", "odds", "edit", "sheet", "draw"]
    assert moves["saved_roll"]["fields"][0]["choices"] == [{"value": "@{bow}", "label": "bow: 1d8+@dex"}]
    assert moves["draw"]["fields"][0]["choices"] == [{"value": "Omens", "label": "Omens (3 of 4 left)"}]


def test_each_move_for_sheets_and_tables_is_accepted_as_it_is_offered(dice):
    def make(token, name, /, **values):
        move = msgspec.convert(dice.moves(token)[name], OfferedMove)
        path = move.path.replace("{id}", dice.table.id)
        return dice.table.service.post(path, request_of(move, values), token=token)["result"]["text"]

    owner, ada = dice.table.owner, dice.table.ada
    assert make(owner, "keep_table", name="Coin", text="Heads", deck=True, screened=False).endswith(
        "deck Coin."
    )
    assert make(ada, "draw") == "Heads"
    assert make(owner, "shuffle").endswith("back into Coin.")
    assert make(ada, "edit", variables={"bow": "1d1+1"}).startswith(
        "Mira: сила 1 → none; bow 1d8+@dex → 1d1+1"
    )
    assert make(ada, "saved_roll") == "(1d1 (1) + 1) [bow] = 2"
    assert make(dice.table.bo, "sheet", name="Tam") == "Tam has a new sheet."


def test_a_campaign_opened_from_anothers_game_has_its_tables(dice, service):
    dice.table.edit("tables", table=MARSH)
    game = dice.table.game()
    copy = Campaign([service], **game)
    assert copy.game() == game
    assert report(copy.records(), keys=(PUBLIC_KEY,)).status == "passed"


def test_a_kept_deck_whose_rows_are_not_equally_likely_is_refused(dice):
    table = {"table": {"name": "Odd", "deck": True, "text": "1-3 a\n4 b"}}
    reply = dice.table.service.send("POST", f"{dice.table.path}/tables", table, token=dice.table.owner)
    assert reply.json()["code"] == "mixed_table"
