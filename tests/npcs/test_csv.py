import csv
import io

import pytest

from tests.cli.running import printed

GOBLINS = {"foes": [{"foe": "Goblin", "count": 2}]}


def download(service, record, query="", **options):
    return service.send("GET", f"/v1/records/{record['id']}/characters.csv{query}", **options)


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("game", ["1x", "stragimen"])
@pytest.mark.parametrize(
    ("operation", "flags", "form"), [("generate", [], "csv"), ("townsfolk", ["--townsfolk"], "csv-semicolon")]
)
def test_a_download_is_the_file_that_the_command_line_writes(service, tmp_path, game, operation, flags, form):
    record = service.post(f"/v1/{game}/{operation}", {"count": 50, "seed": "a"})
    response = download(service, record, f"?format={form}")
    printed("generate", game, *flags, "-n", 50, "--seed", "a", "--format", form, "-o", tmp_path / "out")
    assert response.content == (tmp_path / "out").read_bytes()
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.headers["Cache-Control"] == "no-store"


def test_a_persona_has_a_column_for_each_part(service):
    record = service.post("/v1/1x/townsfolk", {"count": 9})
    for row, sheet in zip(rows(download(service, record)), record["result"]["characters"], strict=True):
        assert (row["secret"], row["household"]) == (
            sheet["persona"]["secret"],
            sheet["persona"]["household"],
        )
        assert all(f"{tie['relation']} {tie['name']}" in row["ties"] for tie in sheet["persona"]["ties"])


@pytest.mark.parametrize(("game", "left_out"), [("1x", "filled_undead"), ("stragimen", "lucky_used")])
def test_bookkeeping_has_no_column(service, game, left_out):
    record = service.post(f"/v1/{game}/foes", GOBLINS)
    columns = rows(download(service, record))[0].keys()
    assert left_out in record["result"]["characters"][0].keys() - columns
    assert {"name", "undead", "status", "text"} <= columns


@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_an_encounters_record_gives_its_combatants_as_it_left_them(service, game):
    combatants = [{"foe": "Troll", "side": "party"}, {"foe": "Goblin", "count": 2}]
    started = service.post(f"/v1/{game}/start", {"combatants": combatants})
    fought = service.post(f"/v1/{game}/fight", {"encounter": started["result"]["encounter"], "seed": "a"})
    for record, up in ((started, [True, True, True]), (fought, [True, False, False])):
        found = rows(download(service, record))
        assert [row["name"] for row in found] == ["Troll", "Goblin", "Goblin 2"]
        assert [row["status"] == "active" for row in found] == up


def test_a_name_is_never_a_formula(service):
    record = service.post("/v1/1x/generate", {"name": "=1+1"})
    assert rows(download(service, record))[0]["name"] == "'=1+1"


def test_a_batch_gives_the_characters_of_all_its_calls_if_they_are_of_one_game(service):
    def batch(*games):
        calls = [{"operation": f"{game}.foes", "request": GOBLINS} for game in games]
        roll = {"operation": "dice.roll", "request": {"expression": "d6"}}
        return download(service, service.post("/v1/batch", {"calls": [roll, *calls]}))

    assert [row["name"] for row in rows(batch("1x", "1x"))] == ["Goblin", "Goblin 2"] * 2
    assert batch("1x", "stragimen").json()["code"] == "mixed_games"


def test_a_record_with_no_characters_is_refused(service):
    assert download(service, service.roll()).json()["code"] == "no_characters"
    assert download(service, {"id": "0" * 36}).status_code == 404


@pytest.mark.parametrize(("visibility", "may_see"), [("gm", {"owner", "ada"}), ("blind", {"owner"})])
def test_only_those_who_may_read_a_record_may_download_it(service, table, visibility, may_see):
    record = service.post("/v1/1x/foes", GOBLINS | {"visibility": visibility}, token=table.ada)
    for who in ("owner", "ada", "bo", "reader", None):
        response = download(service, record, token=who and getattr(table, who))
        assert (response.status_code, "Goblin" in response.text) == (
            (200, True) if who in may_see else (422, False)
        )
    table.as_owner("reveal", {"index": 1})
    assert len(rows(download(service, record))) == 2
