"""Callers cannot tell where a record is."""

import json
import shutil
from itertools import islice
from time import sleep, time

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.store.archive import records, trails
from dicetrail.store.archive.files import Files
from tests.api.feeds import listening
from tests.archive.rig import answers, played, segments
from tests.audit.forge import report
from tests.campaigns.tables import SIDES, Campaign, cast_of
from tests.frozen.freeze import API_KEY
from tests.servers import ROOT, Service, Table, dicetrail

UNKNOWN = (404, "record_not_found")


def test_a_trail_gives_the_same_answers_when_all_or_part_of_it_has_moved(rig):
    table = played(rig.service)
    before = answers(rig.service, table)
    assert (rig.move(), rig.live()) == (8, 0)
    assert answers(rig.service, table) == before

    last = rig.service.roll(token=table.ada)
    assert rig.read(last).json() == last
    table.as_owner("reveal", {"index": 3})
    partly = answers(rig.service, table)
    assert report(table.export().decode()).status == "passed"
    assert (rig.move(), rig.live()) == (2, 0)
    assert answers(rig.service, table) == partly


def test_records_are_found_across_blocks_and_segments(rig, monkeypatch):
    for module in (records, trails):
        monkeypatch.setattr(module, "SEGMENT_BYTES", 100_000)
        monkeypatch.setattr(module, "SMALL_FILE_BYTES", 0)
    monkeypatch.setattr(records, "_MOST_KEYS", 25)
    table = Table(rig.service)
    counts = [1 + number % 7 * 20 for number in range(40)] + [5000, 1]
    made = [
        rig.service.post("/v1/dice/repeat", {"expression": "3d6", "count": count}, token=token)
        for count in counts
        for token in (table.ada, None)
    ]
    before = table.export()
    assert (rig.move(), rig.live()) == (85, 0)
    assert 1 < len(rig.segments(table)) < len(rig.segments()) - 1
    assert table.export() == before
    assert [rig.read(record).json() for record in made] == made


def test_only_records_older_than_the_limit_move(rig):
    table = played(rig.service)
    assert sum(rig.archive().work(time() - 60)) == 0
    moment = time() + 0.001
    young = [rig.service.roll(token=token) for token in (None, table.ada)]
    assert (sum(rig.archive().work(moment)), rig.live()) == (8, 2)
    assert [rig.read(record).json() for record in young] == young


def test_a_wrong_id_is_still_unknown(rig):
    made = [rig.service.roll(token=token) for token in (None, None, None, Table(rig.service).ada)]
    rig.move()
    for record in made:
        for wrong in (record["id"][:-4] + "0123", record["id"][:4] + record["id"][12:], record["id"] + "0"):
            assert rig.service.refusal("GET", f"/v1/records/{wrong}")[:2] == UNKNOWN


def test_a_retry_gets_its_archived_record(rig):
    tokens, key = (None, Table(rig.service).ada), "5d0f9c1e7b2a4c3d8e6f0a1b2c3d4e5f"
    first = [rig.service.roll(token=token, key=key) for token in tokens]
    rig.move()
    assert [rig.service.roll(token=token, key=key) for token in tokens] == first
    assert rig.live() == 0


def test_a_feed_starts_in_the_archive_and_goes_on_while_records_move(rig):
    table = Table(rig.service)
    first = rig.service.roll(token=table.ada)
    rig.move()
    with listening(rig.service, table, table.reader, "?cursor=0") as feed:
        assert [event["data"] for event in islice(feed, 2)][1] == first
        for _ in range(2):
            rolled = rig.service.roll(token=table.ada)
            rig.move()
            assert next(feed)["data"] == rolled


def test_a_reroll_an_undo_and_a_reveal_reach_archived_records(rig):
    campaign = Campaign([rig.service], "stragimen", characters=cast_of("stragimen"), allow_chosen_dice=True)
    campaign.call(campaign.owner, "start", combatants=SIDES)
    started = campaign.game()
    miss = campaign.call(campaign.owner, "act", action="attack", faces=[9])
    rig.move()
    reroll = campaign.joint(campaign.ada, "lucky", amends=miss["id"])
    rig.move()
    again = rig.service.refusal("POST", "/v1/stragimen/lucky", {"amends": miss["id"]}, token=campaign.ada)
    assert again[1] == "already_amended"
    for undone in (reroll, miss):
        assert campaign.edit("undo")["request"] == {"index": undone["proof"]["index"]}
        rig.move()
    assert campaign.game() == started
    assert "request" not in rig.read(miss).json()
    campaign.edit("reveal", index=miss["proof"]["index"])
    assert rig.read(miss).json() == miss
    assert report(campaign.export().decode()).valid


def test_a_quiet_trail_and_quiet_standalone_records_keep_to_one_file_each(rig):
    table, made = Table(rig.service), []
    for _ in range(2):
        if made:
            # Ids sort by the second in which they were made.
            sleep(1 - time() % 1)
        made += [rig.service.roll(token=token) for token in (None, table.ada)]
        rig.move()
    assert (len(rig.segments(table)), len(rig.segments())) == (1, 2)
    assert [rig.read(record).json() for record in made] == made


def test_a_joint_roll_takes_under_600_bytes(rig):
    table = Table(rig.service)
    commitment = rig.service.get(f"{table.path}/access", token=table.ada)["commitment"]
    for _ in range(100):
        rolled = rig.service.roll(
            "4d6kh3", token=table.ada, commitment=commitment, client_seed=commitment[::-2]
        )
        commitment = rolled["proof"]["roller_commitment"]
    rig.move()
    assert rig.segments(table)[0].stat().st_size < 600 * 100


def test_an_archived_trail_of_three_rolls_keeps_under_5_5_kb_in_redis(rig):
    table, client = Table(rig.service), rig.redis.client
    for _ in range(3):
        rig.service.roll(token=table.ada)
    rig.move()
    assert sum(client.memory_usage(key, samples=0) for key in client.keys(f"*{table.id}*")) < 5500


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-20])


def flipped(place):
    def flip(path):
        content = bytearray(path.read_bytes())
        content[place] ^= 1
        path.write_bytes(content)

    return flip


DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": cut_short,
    "magic": flipped(0),
    "length": flipped(8),
    "header": flipped(20),
    "block": flipped(-30),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_segment_is_a_clear_error_and_later_records_still_move(rig, damage):
    table = Table(rig.service)
    made = [rig.service.roll(token=token) for token in (None, table.ada)]
    rig.move()
    for path in rig.segments():
        DAMAGE[damage](path)
    paths = [
        *(f"/v1/records/{record['id']}" for record in made),
        f"{table.path}/records",
        f"{table.path}/export",
    ]
    for path in paths:
        response = rig.service.send("GET", path, token=table.reader)
        assert (response.status_code, response.json()["code"]) == (500, "archive_damaged")
        assert f".segment is {'missing' if damage == 'missing' else 'corrupt'}." in response.json()["detail"]
    later = rig.service.roll(token=table.ada)
    assert (rig.move(), rig.read(later).json()) == (1, later)


def test_another_segment_under_a_segments_name_is_corrupt(rig):
    alone, table = rig.service.roll(), Table(rig.service)
    rig.move()
    shutil.copy(rig.segments(table)[0], rig.segments()[0])
    assert rig.read(alone).json()["code"] == "archive_damaged"


@pytest.mark.parametrize("on_trail", [False, True])
def test_an_older_version_under_a_segments_name_is_corrupt_until_the_right_one_is_back(rig, on_trail):
    token = Table(rig.service).ada if on_trail else None
    rig.service.roll(token=token)
    rig.move()
    (path,) = rig.segments()
    older = path.read_bytes()
    # Stand-alone records of one second are in no set order, and only later ones join the file.
    sleep(1)
    later = [rig.service.roll(token=token) for _ in range(2)]
    rig.move()
    (path,) = rig.segments()
    right = path.read_bytes()
    path.write_bytes(older)
    assert [rig.read(record).json()["code"] for record in later] == ["archive_damaged"] * 2
    path.write_bytes(right)
    assert [rig.read(record).json() for record in later] == later


def test_the_records_of_release_1_move_and_open_whole(tmp_path):
    release = ROOT / "tests/frozen/1.0.0"
    shutil.copytree(release / "data", tmp_path / "data")
    stored = json.loads((release / "stored.json").read_bytes())
    moved = dicetrail("archive", "--all", "--data-dir", tmp_path / "data")
    assert moved.stdout == f"Records moved to {tmp_path}/data/archive: {stored['trail']['length'] + 1}\n"
    assert len(segments(tmp_path)) == 2
    path, tokens = f"/v1/trails/{stored['trail']['id']}", stored["tokens"]
    with Service(tmp_path, api_keys=API_KEY, workers=1) as service:
        assert service.get(f"/v1/records/{stored['alone']['id']}") == stored["alone"]
        for who, export in stored["exports"].items():
            assert service.send("GET", f"{path}/export", token=tokens[who]).text == export
        assert service.roll(token=tokens["ada"])["proof"]["index"] == stored["trail"]["length"] + 1


def test_an_idempotency_key_finds_its_archived_record(rig):
    table = Table(rig.service)
    first = rig.service.roll(token=table.ada, key="once")
    rig.move()
    assert rig.service.roll(token=table.ada, key="once") == first
    other = rig.service.refusal("POST", "/v1/dice/roll", {"expression": "d8"}, token=table.ada, key="once")
    assert other[1] == "idempotency_conflict"


def test_an_archive_is_a_path_or_a_file_url_and_anything_else_is_refused(tmp_path):
    Files(str(tmp_path / "a b")).write("name", b"kept")
    assert Files((tmp_path / "a b").as_uri()).read("name") == b"kept"
    for wrong in ("ftp://127.0.0.1/archive", "file://archive", str(tmp_path / "a b/name")):
        with pytest.raises(Refusal, match="Cannot keep an archive at"):
            Files(wrong)
