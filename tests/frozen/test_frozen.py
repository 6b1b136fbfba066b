"""What earlier releases made must still verify and open."""

import json
import shutil
from operator import itemgetter

import pytest

from dicetrail import __version__
from dicetrail.audit.verify.rules import replay
from dicetrail.audit.verify.rules.releases import released
from dicetrail.core.errors import Refusal
from dicetrail.records.operations import current_revisions
from tests.audit.forge import alone, reasons, report
from tests.frozen.conftest import COMMITS
from tests.frozen.freeze import API_KEY, freeze_data
from tests.frozen.probes import RELEASES, frozen_records
from tests.servers import Service, dicetrail

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture(params=["as they are", "all raised"])
def revisions(request, monkeypatch):
    if request.param == "all raised":
        monkeypatch.setattr(replay, "__version__", "99.0.0")
        for system, revision in current_revisions().items():
            monkeypatch.setitem(current_revisions(), system, revision + 1)


def test_every_frozen_release_has_its_table_and_every_earlier_one_its_commit():
    assert {release.name for release in RELEASES} == released().keys()
    assert released().keys() - {__version__} <= COMMITS.keys()


@each_release
def test_every_frozen_record_passes_given_the_command_of_its_release(release, revisions, commands):
    assert reasons(frozen_records(release), releases=commands.values()) == {}
    for export in json.loads((release / "stored.json").read_bytes())["exports"].values():
        assert reasons(export, releases=commands.values()) == {}


@each_release
def test_without_that_command_none_fails_and_those_whose_outcome_is_unchanged_pass(release, revisions):
    passed = 0
    for record in frozen_records(release):
        found = reasons([record])
        assert found in ({}, {"rules": "other_revision"}), record["operation"]
        assert not (found and unchanged(record)), record["operation"]
        passed += not found
    assert passed > 100


def unchanged(record):
    """Whether today's rules give exactly this record's result and dice."""
    try:
        today = alone(record["operation"], **record["request"], seed=record["seed"])
    except Refusal:
        return False
    return all(today.get(name) == record.get(name) for name in ("result", "error", "draws"))


@each_release
def test_a_releases_data_folder_opens_whole_and_its_trails_go_on(release, tmp_path, commands):
    shutil.copytree(release / "data", tmp_path / "data")
    check_opens_whole(release, tmp_path, commands)


@each_release
def test_a_releases_backup_is_restored_whole(release, tmp_path, commands):
    if (release / "backup").exists():
        dicetrail("restore", release / "backup", data_dir=tmp_path / "data").check_returncode()
    else:
        shutil.copytree(release / "data/appendonlydir", tmp_path / "data/appendonlydir")
    shutil.copy(release / "data/signing.key", tmp_path / "data")
    check_opens_whole(release, tmp_path, commands)


@pytest.mark.skipif(__version__ in released(), reason="this release is frozen")
def test_what_this_release_would_freeze_passes_those_checks(tmp_path, commands):
    (release := tmp_path / "release").mkdir()
    freeze_data(release)
    assert len(list(release.glob("data/archive/**/*.segment"))) == 5
    test_a_releases_data_folder_opens_whole_and_its_trails_go_on(release, tmp_path / "opened", commands)
    test_a_releases_backup_is_restored_whole(release, tmp_path / "restored", commands)


def check_opens_whole(release, folder, commands):
    stored = json.loads((release / "stored.json").read_bytes())
    campaigns = stored.get("campaigns", [])
    with Service(folder, api_keys=API_KEY, workers=1) as service:
        for record in filter(None, (stored["alone"], stored.get("archived"))):
            assert service.get(f"/v1/records/{record['id']}") == record
        trails = sorted(
            ({"game": None} | each["trail"] for each in (stored, *campaigns)), key=itemgetter("id")
        )
        assert service.get("/v1/trails", token=API_KEY)["trails"] == trails
        fairness = service.get(
            f"/v1/trails/{stored['trail']['id']}/fairness", token=stored["tokens"]["reader"]
        )
        assert fairness["dice"][0]["rolls"] == 4
        if keys := stored.get("keys"):
            assert [each["id"] for each in service.get("/v1/trails", token=keys["club"])["trails"]] == [
                keys["trail"]
            ]
            assert service.refusal("GET", "/v1/trails", token=keys["gone"])[0] == 401
        for each in (stored, *campaigns):
            check_goes_on(service, each, commands)


def check_goes_on(service, stored, commands):
    path, tokens, length = f"/v1/trails/{stored['trail']['id']}", stored["tokens"], stored["trail"]["length"]

    def exports():
        return {who: service.send("GET", f"{path}/export", token=tokens[who]).text for who in tokens}

    assert exports() == stored["exports"]
    for who, game in stored.get("games", {}).items():
        shown = service.get(f"{path}/game", token=tokens[who])
        # A 1X sheet has gained a field since 2.0.0.
        for sheet, was in zip(shown["characters"], game["characters"], strict=True):
            assert "money" in was["character"] or sheet["character"].pop("money", 0) == 0
        assert shown == game
    assert service.get(f"{path}/asks", token=tokens["ada"])["asks"] == stored.get("asks", [])
    service.roll(token=tokens["ada"])
    commitment = service.get(f"{path}/access", token=tokens["ada"])["commitment"]
    service.roll(token=tokens["ada"], commitment=commitment, client_seed="mine")
    if "games" in stored:
        # The second undo reads a record from the archive.
        for _ in range(2):
            service.post(f"{path}/undo", {}, token=tokens["owner"])
    for ask in stored.get("asks", ()):
        commitment = service.get(f"{path}/access", token=tokens["ada"])["commitment"]
        joint = {"ask_hash": ask["ask_hash"], "commitment": commitment, "client_seed": "mine"}
        service.post(f"{path}/answers", {"ask": ask["ask"], **joint}, token=tokens["ada"])
    for export in exports().values():
        found = report(export, releases=commands.values())
        added = [json.loads(line)["proof"] for line in export.splitlines()[length:]]
        assert (found.status, found.resumes) == ("passed", (length,))
        assert [(proof["format"], proof["source"]) for proof in added[:3]] == [
            (2, "none"),
            (2, "committed"),
            (2, "joint"),
        ]
