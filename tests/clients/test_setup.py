"""Follows the steps of docs/integrating.md with each built package, and under a strict checker."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from textwrap import dedent

import pytest
from msgspec import to_builtins

from dicetrail import __version__
from dicetrail.records.operations import operations
from tests.js.packages import node_modules
from tests.servers import ROOT, environment, program

GUIDE = (ROOT / "docs" / "integrating.md").read_text("utf-8")
ASKING = dict(re.findall(r"```(\w+)\n(.*?)```", GUIDE.split("\n## Asks\n")[1].split("\n#")[0], re.DOTALL))
# Each of these, made anywhere in a program, must fail its checker.
MISSPELLINGS = {
    '"1x.act"': '"1x.atc"',
    "target": "targett",
    "text": "txet",
    "expression": "expresion",
    "total": "totl",
}
MORE_PYTHON = """
from dicetrail.client import AsyncClient, Untyped
async def bot(client: AsyncClient) -> float:
    made = (await client.call("1x.generate"))["result"]["characters"][0]
    await client.call("1x.attack", {"attacker": made}, defender="Ogre", idempotency_key="k")
    await client.call(Untyped("chess.move"), {"to": "e4"})
    async for answer in client.answers(await client.ask("1x.test", {"chance": 2}, of=["Ada"])):
        return answer["result"]["success"]
    return (await client.query("dice.odds", expression="2d6"))["mean"]
"""
MORE_TYPESCRIPT = """
import { OutcomeUnknown } from "dicetrail";
import { verify } from "dicetrail/verify.js";
const total: number | undefined = (await ada.call<{ total: number }>("dice.roll")).result?.total;
const mean: number = (await ada.query("dice.odds", { expression: "2d6" })).mean;
const valid: boolean = (await verify(await ada.export(), { keys: await ada.keys() })).valid;
(await ada.call("chess.move", { to: "e4" })).result.check;
await ada.roll("2d6").catch((error) => error instanceof OutcomeUnknown && error.resume());
for await (const { proof } of ada.follow({ cursor: 0 })) proof.hash.length;
const made = await master.call("1x.generate");
if (!made.read_hashes) master.call("1x.attack", { attacker: made.result.characters[0], defender: "Ogre" });
// @ts-expect-error A view has no sheets.
made.result.characters.length;
// @ts-expect-error A player's blind roll has no result.
(await ada.roll("2d6", { visibility: "blind" })).result.total;
// @ts-expect-error
new Client({ token: "" });
"""


def every_example():
    for name, operation in operations().items():
        yield "call" if operation.recorded else "query", name, to_builtins(operation.example or {})


def write_programs(folder, suffix, bot, more):
    """The names of a program that must pass its checker, and of its misspelt copies."""
    programs = {"bot": bot + more} | {
        wrong.strip('"').replace("1x.", ""): bot.replace(right, wrong)
        for right, wrong in MISSPELLINGS.items()
    }
    for name, text in programs.items():
        (folder / f"{name}{suffix}").write_text(text, encoding="utf-8")
    return [f"{name}{suffix}" for name in programs]


def assert_all_but_the_first_fail(folder, checker, files):
    env = environment() | {"PYTHONPATH": str(folder / "site")}
    ran = subprocess.run([*checker, *files], cwd=folder, env=env, capture_output=True, text=True, timeout=280)
    errors = [line for line in ran.stdout.splitlines() if re.match(r"\S+: error", line)]
    assert {re.split("[:(]", line)[0] for line in errors} == set(files[1:]), "\n".join(errors) + ran.stderr


def steps(heading, service):
    """The install command and the program of a section."""
    section = (
        GUIDE.split(f"\n## {heading}\n")[1].split("\n#")[0].replace("http://127.0.0.1:8000", service.url)
    )
    assert len(re.findall(r"^\d\. ", section, re.MULTILINE)) <= 3
    install, script = map(dedent, re.findall(r"```\w+\n(.*?) *```", section, re.DOTALL))
    return shlex.split(install), script


def run(folder, *command, **env):
    env = environment() | {"no_proxy": "*"} | env
    ran = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def assert_played(printed, service):
    assert printed.startswith("1d20 (")
    link, player, total = printed.split(f"{service.url}/r/")[1].split()
    assert (player, 6 <= int(total) <= 25) == ("Ada", True)
    turn = service.get(f"/v1/records/{link}")
    assert (turn["operation"], turn["proof"]["source"], turn["proof"]["actor"]) == ("1x.act", "joint", "Ada")


def test_the_python_steps_play_a_turn_and_ask_for_a_roll_with_types_that_check(service, tmp_path):
    install, script = steps("Python", service)
    site, bot = tmp_path / "site", script + ASKING["python"]
    # The dependencies are those that the tests already have.
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--target", site]
    run(ROOT, sys.executable, "-m", *install, *offline)
    assert_played(run(tmp_path, sys.executable, "-c", bot, PYTHONPATH=str(site)), service)
    examples = "".join(f"ada.{method}({name!r}, {request!r})\n" for method, name, request in every_example())
    files = write_programs(tmp_path, ".py", bot, MORE_PYTHON + examples)
    assert_all_but_the_first_fail(tmp_path, [sys.executable, "-m", "mypy", "--strict"], files)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    return tmp_path


def npm(folder, *arguments):
    quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--cache", folder / "cache"]
    return run(folder, program("npm"), *arguments, *quiet)


def test_the_javascript_steps_play_a_turn_and_ask_for_a_roll(service, project):
    install, script = steps("JavaScript", service)
    npm(project, *install[1:])
    (project / "play.js").write_text(script + ASKING["js"])
    assert_played(run(project, program("node"), "play.js"), service)


def test_npm_packs_what_the_service_serves_with_types_that_check(service, project):
    source = shutil.copytree(ROOT / "service" / "dicetrail" / "web" / "static", project / "source")
    (packed,) = json.loads(npm(project, "pack", source, "--json"))
    (project / "served.tgz").write_bytes(service.client.get("/client.tgz").content)
    with tarfile.open(project / packed["filename"]) as by_npm, tarfile.open(project / "served.tgz") as served:
        assert (packed["version"], sorted(by_npm.getnames())) == (__version__, sorted(served.getnames()))
    npm(project, "install", project / packed["filename"])
    examples = "".join(
        f'ada.{method}("{name}", {json.dumps(request)});\n' for method, name, request in every_example()
    )
    files = write_programs(
        project, ".ts", steps("JavaScript", service)[1] + ASKING["js"], MORE_TYPESCRIPT + examples
    )
    strict = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"]
    assert_all_but_the_first_fail(project, [node_modules() / ".bin" / "tsc", *strict], files)
