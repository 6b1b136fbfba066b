import csv
import io
import json
import os
import pty
import re
import subprocess
import termios
from itertools import islice
from pathlib import Path

import pytest

from dicetrail.systems import systems
from tests.cli.running import complaint, printed
from tests.faults.load import FULL
from tests.rules import run
from tests.servers import DICETRAIL, dicetrail, environment

every_game = pytest.mark.parametrize("game", [system.name for system in systems().values() if system.crowd])


@pytest.fixture
def written(tmp_path):
    def write(name, *arguments):
        assert printed("generate", *arguments, "--seed", "a", "-o", tmp_path / name) == ""
        return (tmp_path / name).read_bytes().decode()

    return write


def started(*arguments, **streams):
    return subprocess.Popen([*DICETRAIL, "generate", *arguments], env=environment(), **streams)


def table(text, delimiter=","):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline=""), delimiter=delimiter))


@every_game
def test_the_first_characters_are_those_of_the_api_in_every_format(game, service, written):
    expected = service.post(f"/v1/{game}/generate", {"count": 1000, "seed": "a"})["result"]["characters"]
    lines = written("out.jsonl", game, "-n", 1001).splitlines()
    assert len(lines) == 1001
    assert list(map(json.loads, lines[:1000])) == expected
    blocks = [character["text"] for character in expected[:50]]
    assert written("out.txt", game, "-n", 50).splitlines() == blocks
    assert [row["text"] for row in table(written("out.CSV", game, "-n", 50))] == blocks
    semicolons = written("out.csv", game, "-n", 50, "--format", "csv-semicolon")
    assert [row["text"] for row in table(semicolons, ";")] == blocks


@every_game
def test_townsfolk_are_those_of_the_api_for_the_same_count(game, written):
    lines = written("out.jsonl", game, "--townsfolk", "-n", 70, "--set", "trades=smith,baker").splitlines()
    expected = run(f"{game}.townsfolk", {"count": 70, "trades": ["smith", "baker"]}, seed="a")
    assert list(map(json.loads, lines)) == expected["characters"]
    assert "trades" in printed("generate", game, "--townsfolk", "--fields")


@pytest.mark.parametrize("kind", [["1x"], ["stragimen"], ["1x", "--townsfolk"]], ids=" ".join)
def test_many_characters_have_their_own_names_take_no_more_memory_and_can_be_cut_short(kind):
    def peak_kilobytes():
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])

    arguments = (*kind, "-n", "1000000000", "--format", "jsonl")
    count = 50_000 if FULL else 20_000
    with started(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        names = {json.loads(line)["name"] for line in islice(process.stdout, 5000)}
        early = peak_kilobytes()
        names |= {json.loads(line)["name"] for line in islice(process.stdout, count - 5000)}
        growth = peak_kilobytes() - early
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    assert len(names) == count
    assert growth < 2000


@pytest.mark.parametrize(
    ("game", "fixed", "meant"),
    [
        ("1x", ["archetype=rogue", "age=30"], {"archetype": "rogue", "age": 30}),
        ("1X", ["name=007", "Shield = Yes"], {"name": "007", "shield": True}),
        ("onex", ["weapon=Grond", "weapon.bonus=+3"], {"weapon": {"name": "Grond", "bonus": 3}}),
        ("1x", ["gear=silk rope, torch", "gear=chalk"], {"gear": ["silk rope", "torch", "chalk"]}),
        ("1x", ['gear=["salt, a pound"]', "flaws="], {"gear": ["salt, a pound"], "flaws": []}),
        (
            "1x",
            ["extras=Shadow,Riding", "extras.level=4", 'extras={"name": "Climb", "level": 2}'],
            {"extras": ["Shadow", {"name": "Riding", "level": 4}, {"name": "Climb", "level": 2}]},
        ),
        ("stragimen", ["setting=sci-fi", "mental-acuity=6"], {"setting": "sci_fi", "mental_acuity": 6}),
    ],
)
def test_any_part_of_the_request_can_be_fixed(game, fixed, meant, written):
    lines = written("out.jsonl", game, "-n", 3, *[f"--set={each}" for each in fixed]).splitlines()
    expected = run(f"{game.lower().replace('one', '1')}.generate", {"count": 3, **meant}, seed="a")
    assert list(map(json.loads, lines)) == expected["characters"]


def test_the_fields_that_can_be_fixed_are_listed_with_their_limits():
    listed = " ".join(printed("generate", "stragimen", "--fields").split())
    assert "strength Str, in place of its roll. From 2 to 7." in listed
    assert "One of: fantasy, sci_fi." in listed


def test_csv_is_as_excel_expects_it_whatever_the_locale():
    arguments = ["1x", "-n", "2", "--format", "csv", "--set", 'name=Zoë "龍", Jr', "--set", "weapon=sword"]
    env = environment() | {"PYTHONIOENCODING": "ascii"}
    content = subprocess.run([*DICETRAIL, "generate", *arguments], env=env, capture_output=True).stdout
    assert content.startswith(b"\xef\xbb\xbfname,")
    assert content.count(b"\r\n") == content.count(b"\n") == 3
    first = table(content.decode())[0]
    assert (first["name"], first["weapon"], first["damage"]) == ('Zoë "龍", Jr', "sword (bonus 2)", "0")


@pytest.mark.parametrize("name", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "＝1+1", "a;=1+1", "a, =1+1", 'a;"=1+1'])
@pytest.mark.parametrize("form", ["csv", "csv-semicolon"])
def test_no_cell_is_a_formula_whichever_mark_the_spreadsheet_splits_at(name, form, written):
    text = written("out", "1x", "--format", form, f"--set=name={name}", f"--set=gear={json.dumps([name])}")
    cells = [cell for mark in ",;" for row in csv.reader(text.splitlines(), delimiter=mark) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))] == []
    assert table(text, "," if form == "csv" else ";")[0]["name"].replace("'", "") == name


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["stragimem"], "Did you mean 'stragimen'?"),
        (["dice"], "There is no game 'dice'."),
        (["1x", "-n", 0], "--count"),
        (["1x", "--set", "archtype=rogue"], "Did you mean 'archetype'?"),
        (["1x", "--set", "archetype=rouge"], "Did you mean 'Rogue'?"),
        (["1x", "--set", "age=old"], "--set age: Expected a whole number"),
        (["1x", "--set", "age.years=3"], "--set age: Expected a whole number"),
        (["1x", "--set", "extras=[Riding"], "--set extras: This is not JSON"),
        (["1x", "--set", "a." * 2000 + "a=1"], "64 dots at most"),
        (["1x", "--set", "rogue"], "Write NAME=VALUE"),
        (["1x", "--set", "count=5"], "Use --count"),
        (["1x", "--townsfolk", "--set", "trades=bakr"], "Did you mean 'baker'?"),
        (["1x", "--townsfolk", "--set", "trades=smith,baker"], "--count: 2 trades need more than 1 person."),
        (["1x", "--seed", "\udcff"], "--seed: This is not valid Unicode"),
        (["stragimen", "--set", "setting=sci_fi", "--set", "level=2"], "has no levels"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_file_as_it_was(arguments, says, tmp_path):
    (kept := tmp_path / "kept.csv").write_text("kept")
    assert says in complaint("generate", *arguments, "-o", kept)
    assert kept.read_text() == "kept"


@pytest.mark.parametrize(("ending", "nearest"), [("json", "jsonl"), ("XLSX", "csv")])
def test_stat_blocks_are_not_written_to_a_file_whose_ending_promises_another_format(
    ending, nearest, tmp_path
):
    file = tmp_path / f"town.{ending}"
    assert f"End the file's name in .{nearest}," in complaint("generate", "1x", "-o", file)
    assert not file.exists()
    printed("generate", "1x", "--set", "name=Wat", "--format", "jsonl", "-o", file)
    assert json.loads(file.read_text())["name"] == "Wat"


def test_a_file_that_cannot_be_written_gets_a_message(tmp_path):
    ran = dicetrail("generate", "1x", "-o", path := tmp_path / "missing" / "out.csv")
    assert (ran.returncode, ran.stderr) == (1, f"Error: Cannot write to {path}: No such file or directory.\n")


def test_a_terminal_is_shown_the_seed_and_the_progress():
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    with started("1x", "-n", "5000000", stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"characters/s" not in shown:
            shown += os.read(screen, 1000)
        process.terminate()
    os.close(screen)
    assert re.match(rb"Seed: [0-9a-f]{32}\s+\d+%.*/5\.00M", shown)


@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_a_mix_steers_the_command_as_it_does_the_api_and_says_how_many(game, written):
    mix = [{"count": 1, "name": "Chief"}, {"count": 2, "names": {"given": ["Ush", "Grok", "Murg"]}}]
    steering = ["--set", f"mix={json.dumps(mix)}", "--set", "avoid_names=Ush,Chief", "--set", "ages=20,30"]
    request = {"mix": mix, "avoid_names": ["Ush", "Chief"], "ages": [20, 30]}
    lines = written("band.txt", game, *steering).splitlines()
    assert lines == run(f"{game}.generate", request, seed="a")["text"].splitlines()
    assert sorted(line.split(",")[0] for line in lines) == ["Chief 2", "Grok", "Murg"]
