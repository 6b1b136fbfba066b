"""Follows docs/adding-a-game.md. tests/web/test_plug_in.py plays the game in a browser."""

import re
import subprocess
import sys

import pytest
import yaml
from msgspec.structs import replace

from dicetrail import systems
from dicetrail.systems import onex
from tests.grit import FILES, PAGE
from tests.servers import ROOT, program


def output(served, folder, *command):
    ran = subprocess.run(command, cwd=folder, env=served.env, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.mark.parametrize("section", ["Call it", "Play it as a campaign"])
def test_the_calls_print_what_the_page_shows(grit_service, tmp_path, section):
    program("curl"), program("jq")
    rest = PAGE.partition(f"## {section}\n")[2]
    script, shown = re.search(r"```shell\n(.*?)```\n\n```text\n(.*?)```", rest, re.DOTALL).groups()
    script = script.replace("http://127.0.0.1:8000", grit_service.url)
    assert output(grit_service, tmp_path, program("bash"), "-euo", "pipefail", "-c", script) == shown


def test_the_game_is_listed_and_its_types_have_its_prefix(grit_service):
    assert "grit" in [system["name"] for system in grit_service.get("/v1/systems")["systems"]]
    document = yaml.load(grit_service.send("GET", "/openapi.yaml").text, yaml.CSafeLoader)
    assert document["paths"]["/v1/grit/dare"]["post"]["operationId"] == "gritDare"
    assert document["components"]["schemas"]["GritHeroInput"]["properties"]["grit"]["maximum"] == 8
    assert "GritExact" not in document["components"]["schemas"]


def test_a_record_made_in_graphql_is_replayed_by_the_games_own_rules(grit_service, service):
    record = grit_service.graphql('mutation { gritDare(input: {character: {name: "Ada"}}) { json } }')["data"]
    for server, status in ((grit_service, "passed"), (service, "unchecked")):
        checks = server.post("/v1/verify", record["gritDare"]["json"])["checks"]
        assert [check["status"] for check in checks if check["name"] == "rules"] == [status]


def test_its_own_test_and_the_projects_tests_of_declarations_pass(grit_service, tmp_path):
    (own := tmp_path / "test_grit.py").write_text(FILES["test_grit.py"], "utf-8")
    pytest_alone = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-p", "no:cacheprovider"]
    tests = ["-c", "pyproject.toml", "--noconftest", "-v", "-k", "grit", own, "tests/test_declarations.py"]
    report = output(grit_service, ROOT, *pytest_alone, *tests)
    assert "test_a_failure_costs_a_point PASSED" in report
    assert "[grit.dare_odds] PASSED" in report


@pytest.mark.parametrize(
    ("offered", "fault"),
    [
        ("onex", "is not a System"),
        ("onex:SYSTEM", "has the name or prefix of another game"),
        ("onex:UNPREFIXED", "needs a prefix that starts with a letter"),
    ],
)
def test_a_faulty_entry_point_is_named(tmp_path, monkeypatch, offered, fault):
    (info := tmp_path / "faulty-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[dicetrail.games]\nfaulty = dicetrail.systems.{offered}\n")
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    monkeypatch.setattr(onex, "UNPREFIXED", replace(onex.SYSTEM, prefix=""), raising=False)
    with pytest.raises(ValueError, match=f"The entry point faulty = .* {fault}"):
        systems.systems.__wrapped__()
