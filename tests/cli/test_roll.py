import json
import os
import subprocess
import sys

import pytest

from tests.cli.running import complaint, printed
from tests.rules import run
from tests.servers import DICETRAIL, environment

OFFLINE = [["roll", "2d6"], ["odds", "2d6"], ["generate", "1x"]]


def text_of(expression, **request):
    return run("dice.roll", {"expression": expression, **request}, seed="a")["text"] + "\n"


def test_a_roll_is_the_one_that_the_service_makes_from_that_seed(service):
    record = service.roll("4d6kh3", seed="a")
    assert printed("roll", "4d6kh3", "--seed", "a") == record["result"]["text"] + "\n"
    reply = json.loads(printed("roll", "4d6kh3", "--seed", "a", "--json"))
    assert reply == {"result": record["result"], "seed": "a"}


def test_a_fresh_seed_is_reported_and_repeats_the_roll():
    first, second = (json.loads(printed("roll", "20d20", "--json")) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert json.loads(printed("roll", "20d20", "--json", "--seed", first["seed"])) == first


@pytest.mark.parametrize("typed", ["-3d6", "-2d20kh1", "1d20 - 2", "1d20 -1d4 to hit", "2d6 --3"])
def test_a_minus_sign_is_not_taken_for_an_option(typed):
    assert printed("roll", *typed.split(), "--seed", "a") == text_of(typed)
    assert printed("roll", "--seed", "a", "--", typed) == text_of(typed)


def test_a_count_rolls_as_repeat_does():
    expected = run("dice.repeat", {"expression": "4d6kh3", "count": 6}, seed="a")["text"]
    assert printed("roll", "4d6kh3", "--count", 6, "--seed", "a") == expected + "\n"


def test_a_dialect_changes_the_meaning():
    assert printed("roll", "9d6>4", "--seed=a", "--dialect", "Roll20") == text_of("9d6>4", dialect="roll20")
    assert "can be read two ways" in complaint("roll", "9d6>4")


def test_variables_may_be_signed_dotted_or_written_with_their_at_sign():
    typed, given = "1d20+@dex+@Skills.hide", ["--var", "@dex=-1", "--var", "Skills.hide = +3"]
    expected = text_of(typed, variables={"dex": -1, "Skills.hide": 3})
    assert printed("roll", typed, "--seed", "a", *given) == expected


def test_a_variable_may_hold_dice_or_a_decimal():
    typed, given = "2@die+@init", ["--var", "die=d6", "--var", "init=0.14"]
    assert printed("roll", typed, "--seed", "a", *given) == text_of(
        typed, variables={"die": "d6", "init": 0.14}
    )


@pytest.mark.parametrize(
    ("typed", "shown", "column"),
    [
        ("2d6 + * 3", "2d6 + * 3", 6),
        ("2d6 +", "2d6 +", 5),
        ("2d6[火炎]+*3", "2d6[火炎]+*3", 10),
        ("2d6[e\u0301]+*3", "2d6[e\u0301]+*3", 7),
        ("2d6\t+\x1b[2J", "2d6 + [2J", 5),
        ("1+" * 100 + "*" + "+1" * 100, "…" + "1+" * 18 + "*" + "+1" * 17 + "+…", 37),
    ],
)
def test_a_caret_stands_under_a_mistake(typed, shown, column):
    assert complaint("roll", typed).splitlines()[1:] == [f"  {shown}", f"  {' ' * column}^"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["roll", "2d6", "--sed", "4"], "Did you mean '--seed'?"),
        (["roll", "2d6", "--dialect", "rol20"], "--dialect: 'rol20' is not a choice here. Did you mean"),
        (["roll", "d20+@dex"], "Give it with --var NAME=VALUE"),
        (["roll", "d20+@dex", "--var", "dex"], "Write NAME=VALUE, not 'dex'."),
        (["roll", "d20+@dex", "--var", "dex=high"], "The variable 'dex' holds 'high'."),
        (["roll", "2d6", "--seed", "\udcff"], "--seed: This is not valid Unicode"),
        (["roll", "6x4d6kh3"], "`repeat` is `dicetrail roll --count N`."),
        (["roll", "3d6", "--count", 0], "--count: Must be from 1 to"),
        (["roll", "3d6", "-n", 6], "No such option '-n'"),
        (["roll"], "Missing argument"),
        (["rol", "2d6"], "Did you mean 'roll'?"),
    ],
)
def test_a_bad_argument_is_named(arguments, says):
    assert says in complaint(*arguments)


def test_no_summary_of_a_command_is_cut_short():
    assert [line for line in printed("--help").partition("Commands:")[2].splitlines() if "..." in line] == []


def test_help_has_its_short_form():
    assert "--dialect" in printed("roll", "-h")
    assert printed("roll", "-h") == printed("roll", "--help")


@pytest.mark.parametrize("arguments", OFFLINE, ids=" ".join)
def test_a_closed_pipe_is_quiet_and_nothing_slow_is_imported(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-X", "importtime", *DICETRAIL[1:], *arguments]
    env = environment() | {"PYTHONUNBUFFERED": ""}
    ran = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, env=env, text=True, timeout=60)
    os.close(writing)
    lines = ran.stderr.splitlines()
    assert [line for line in lines if not line.startswith("import time:")] == []
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "click" in imported
    assert imported.isdisjoint({"flask", "gevent", "graphql", "nacl", "redis", "strawberry", "tqdm", "yaml"})
