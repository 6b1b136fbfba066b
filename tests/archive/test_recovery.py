"""A Redis that is behind its archive is refused, destroys nothing, and is brought level by `recover`."""

import json
import re
import shutil

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.place import Place
from dicetrail.store.archive.segment import decode
from dicetrail.store.layout import trail_key
from tests.archive.rig import answers, played
from tests.audit.forge import report
from tests.campaigns.tables import SIDES, Campaign, cast_of
from tests.servers import ROOT, Service, Table, dicetrail, wait_for

BEHIND = (503, "needs_recovery")


def contents(rig):
    return {path: path.read_bytes() for path in rig.segments()}


def archived_twice(rig, folder):
    """A trail, its records with some stand-alone ones, and a copy of Redis from between the two passes."""
    table = Table(rig.service)
    made = [rig.service.roll(token=token) for token in (None, table.ada)]
    rig.move()
    old = rig.redis.copy_to(folder / "old")
    made += [rig.service.roll(token=token) for token in (None, table.ada)]
    rig.move()
    return table, made, old


def test_an_old_redis_is_refused_from_its_first_call_and_the_current_one_still_has_everything(rig, tmp_path):
    table, made, old = archived_twice(rig, tmp_path)
    current, files = rig.redis.copy_to(tmp_path / "current"), contents(rig)
    rig.redis.put_back(old)
    for token in (table.ada, None):
        assert rig.service.refusal("POST", "/v1/dice/roll", {"expression": "d6"}, token=token)[:2] == BEHIND
    for path in ("/readyz", table.path, f"{table.path}/export", f"/v1/records/{made[2]['id']}"):
        assert rig.service.refusal("GET", path, token=table.owner)[:2] == BEHIND
    with pytest.raises(Refusal, match="run `dicetrail recover`"):
        rig.move()
    assert "run `dicetrail recover`" in dicetrail("backup", tmp_path / "backup", **rig.settings).stderr
    rig.redis.put_back(current)
    assert ([rig.read(record).json() for record in made], contents(rig)) == (made, files)


def test_an_old_redis_that_goes_unnoticed_removes_no_file_with_a_newer_record(rig, tmp_path, monkeypatch):
    table, made, old = archived_twice(rig, tmp_path)
    # As if release 2.0.0 had made the archive.
    shutil.rmtree(rig.folder / "stamps")
    current = rig.redis.copy_to(tmp_path / "current")
    monkeypatch.setattr(Place, "note_change", lambda _: None)
    rig.redis.put_back(old)
    rig.service.roll(token=table.bo)
    rig.move()
    assert rig.archive().records.erase(made[0]["id"])
    rig.redis.put_back(current)
    assert [rig.read(record).json() for record in made[1:]] == made[1:]


def test_an_older_redis_is_recovered_and_keeps_its_tokens_but_not_what_was_deleted(rig, tmp_path):
    table, archived_trail, archived = played(rig.service), Table(rig.service), rig.service.roll()
    rig.move()
    live_trail, live, kept = Table(rig.service), rig.service.roll(), rig.service.roll()
    old = rig.redis.copy_to(tmp_path / "old")
    for doomed in (archived_trail, live_trail):
        rig.service.send("DELETE", doomed.path, token=doomed.owner).raise_for_status()
    assert all(rig.archive().records.erase(record["id"]) for record in (archived, live))
    table.as_owner("reveal", {"index": 3})
    rig.move()
    before, lost = answers(rig.service, table), rig.service.roll(token=table.ada)
    rig.redis.put_back(old)
    assert rig.recover().rebuilt == [table.id]
    assert answers(rig.service, table) == before
    assert [rig.read(record).status_code for record in (kept, archived, live)] == [200, 404, 404]
    assert rig.redis.client.keys(f"*{archived_trail.id}*") + rig.redis.client.keys(f"*{live_trail.id}*") == []
    assert rig.service.roll(token=table.ada)["server_seed"] != lost["server_seed"]
    assert report(table.export().decode()).resumes == (9,)


def stored_parts(rig, trail):
    parts = {part: rig.redis.client.hgetall(trail_key(trail, part)) for part in ("marks", "tally", "game")}
    parts["marks"][b"generation"] = parts["marks"][b"generation"].split()[0]
    state = trail_key(trail, "state")
    return parts, rig.redis.client.hmget(
        state, "name", "allow_chosen_dice", "game", "head", "length", "proof"
    )


def test_a_campaigns_game_marks_and_face_counts_are_rebuilt_exactly(rig):
    campaign = Campaign([rig.service], "stragimen", characters=cast_of("stragimen"), allow_chosen_dice=True)
    campaign.call(campaign.owner, "start", combatants=SIDES)
    miss = campaign.call(campaign.owner, "act", action="attack", faces=[9])
    campaign.joint(campaign.ada, "lucky", amends=miss["id"])
    campaign.edit("undo")
    hidden = [rig.service.roll("9d6", token=campaign.ada, visibility="gm") for _ in range(2)]
    campaign.edit("reveal", index=hidden[0]["proof"]["index"])
    campaign.edit("reveal", all=True)
    rig.service.roll("9d8", token=campaign.ada, visibility="blind")
    asked = {"operation": "dice.roll", "request": {"expression": "d20"}, "of": ["Ada", "Bo"]}
    declined = campaign.edit("asks", **asked)["proof"]["index"]
    rig.service.post(f"{campaign.path}/answers", {"ask": declined, "decline": True}, token=campaign.ada)
    closed = played(rig.service)
    closed.as_owner("close")
    rig.move()
    before = [stored_parts(rig, trail) for trail in (campaign.id, closed.id)]
    assert {b"asks", b"changes", b"revealed", b"amended:%d" % miss["proof"]["index"]} < set(
        before[0][0]["marks"]
    )
    rig.redis.client.flushall()
    rig.recover()
    assert [stored_parts(rig, trail) for trail in (campaign.id, closed.id)] == before
    assert rig.redis.client.hget(trail_key(closed.id, "state"), "nonce") == b""


def test_a_deck_with_secret_draws_is_rebuilt_and_deals_no_card_twice(rig):
    campaign = Campaign([rig.service], "dice")
    campaign.edit("tables", table={"name": "Marsh", "entries": ["Fog", "Lizards"]})
    campaign.edit("tables", table={"name": "Omens", "deck": True, "entries": [*"abcde"]}, screened=False)

    def draw(token, visibility):
        record = rig.service.post("/v1/dice/draw", {"table": "Omens", "visibility": visibility}, token=token)
        return rig.service.get(f"/v1/records/{record['id']}", token=campaign.owner)["result"]["draws"][0][
            "text"
        ]

    cards = [draw(campaign.ada, visibility) for visibility in ("gm", "public", "blind")]
    rig.move()
    before = stored_parts(rig, campaign.id)
    rig.redis.client.flushall()
    rig.recover()
    assert stored_parts(rig, campaign.id) == before
    campaign.owner = rig.new_owners()[campaign.id]
    assert sorted(cards + [draw(campaign.owner, "public") for _ in range(2)]) == [*"abcde"]


def test_the_archive_of_release_2_is_recovered_without_redis_and_is_played_on_with_keys(tmp_path):
    release = ROOT / "tests/frozen/2.0.0"
    stored = json.loads((release / "stored.json").read_bytes())
    data = shutil.copytree(
        release / "data", tmp_path / "data", ignore=shutil.ignore_patterns("appendonlydir")
    )
    with Service(tmp_path, workers=1, api_keys="k" * 32) as service:
        for path in ("/readyz", f"/v1/records/{stored['archived']['id']}"):
            assert service.refusal("GET", path)[:2] == BEHIND
        printed = dicetrail("recover", data_dir=data).stdout
        assert service.get(f"/v1/records/{stored['archived']['id']}") == stored["archived"]
        links = {trail: token for token, trail in re.findall(r"/#(dt_([0-9a-f]{20})_\w+)", printed)}
        assert links.keys() == {each["trail"]["id"] for each in (stored, *stored["campaigns"])}
        for each in (stored, *stored["campaigns"]):
            path, owner = f"/v1/trails/{each['trail']['id']}", links[each["trail"]["id"]]
            archived = service.send("GET", f"{path}/export", token=owner).text
            assert each["exports"]["owner"].startswith(archived)
            service.roll(token=service.post(f"{path}/tokens", {"actor": "Ada"}, token=owner)["token"])
            found = report(service.send("GET", f"{path}/export", token=owner).text)
            assert (found.status != "failed", found.resumes) == (True, (len(archived.splitlines()),))


def test_an_old_backup_is_restored_beside_a_newer_archive(rig, tmp_path):
    table, erased = played(rig.service), rig.service.roll()
    rig.move()
    rig.back_up(tmp_path)
    newer, later = Table(rig.service), [rig.service.roll(token=token) for token in (None, table.ada)]
    rig.move()
    rig.archive().records.erase(erased["id"])
    export = table.export()
    rig.redis.client.flushall()
    printed = dicetrail("restore", tmp_path, **rig.settings).stdout
    assert re.findall(r"/#dt_(\w{20})_", printed) == [newer.id]
    assert (table.export(), [rig.read(record).json() for record in later]) == (export, later)
    assert rig.read(erased).status_code == 404


def test_records_that_only_an_older_redis_has_give_way_to_archived_ones_and_are_set_aside(rig, tmp_path):
    table = Table(rig.service)
    rig.move()
    start = rig.redis.copy_to(tmp_path / "start")
    unarchived = rig.service.roll(token=table.ada, key="once")
    other = rig.redis.copy_to(tmp_path / "other")
    rig.redis.put_back(start)
    rig.service.roll(token=table.bo)
    rig.move()
    export = table.export()
    rig.redis.put_back(other)
    (name,) = rig.recover().unlisted
    assert [row.id for row in decode((rig.folder / name).read_bytes())[1]] == [unarchived["id"]]
    assert table.export() == export
    assert rig.service.roll(token=table.ada, key="once")["proof"]["actor"] == "Ada"


def test_a_recovery_stops_at_a_damaged_segment_unless_it_is_skipped(rig):
    broken, whole = Table(rig.service), Table(rig.service)
    rig.move()
    rig.segments(broken)[0].write_bytes(b"")
    rig.redis.client.flushall()
    with pytest.raises(Refusal, match=rf"segment is corrupt.\nThe trail {broken.id} lacks a segment"):
        rig.recover()
    wait_for(lambda: rig.service.client.get("/readyz").status_code == 503)
    assert len(rig.recover(skip_damaged=True).damage) == 2
    assert rig.service.client.get("/readyz").status_code == 200
    assert (rig.redis.client.keys("*:segments"), len(rig.segments())) == (
        [f"dt:{{{whole.id}}}:segments".encode()],
        2,
    )


def test_a_recovery_leaves_a_folder_with_no_archive_as_it_was(tmp_path):
    assert "has no records" in dicetrail("recover", data_dir=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []
