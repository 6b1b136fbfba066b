"""What both clients do against a service that works."""

import subprocess
import sys

from tests.audit.forge import STRANGER
from tests.servers import PUBLIC_KEY, Table, environment


def test_off_a_trail_it_rolls_asks_and_reaches_any_endpoint(connect, service):
    client = connect(f" {service.url}/ ")
    record = client.roll("2d6")
    assert (record["proof"]["source"], client.key_source(), client.keys()) == (
        "fresh",
        "server",
        [PUBLIC_KEY],
    )
    assert client.record(record["id"]) == record
    assert client.link(record) == f"{service.url}/r/{record['id']}"
    assert client.query("dice.odds", {"expression": "2d6"})["mean"] == 7
    assert (
        client.call("batch", {"calls": [{"operation": "dice.roll", "request": {"expression": "7"}}]})[
            "result"
        ]["results"][0]["total"]
        == 7
    )
    assert client.post("/v1/trails", {"name": "Zoë's"})["name"] == "Zoë's"
    assert "`query`" in client.raised("call", "dice.odds", {"expression": "2d6"}).message
    assert client.raised("get", "game").message == "This needs a client with a trail's token."


def test_an_operation_may_be_named_as_in_its_path(connect, table):
    record = connect(table.service.url, table.ada).call("dice/roll", {"expression": "7"})
    assert (record["operation"], record["result"]["total"]) == ("dice.roll", 7)


def test_an_endpoint_that_sends_no_json_is_refused_at_once(connect, service):
    owner = connect(service.url, Table(service, game="1x").owner)
    owner.call("1x.generate", {"keep": True})
    assert {owner.raised("get", path).code for path in ("export", "events", "characters.csv")} == {"not_json"}


def test_given_keys_are_the_only_ones_trusted(connect, service):
    assert connect(service.url, keys=[PUBLIC_KEY]).key_source() == "given"
    assert connect(service.url, keys=[STRANGER.key.public_key]).raised("roll", "2d6").code == "unknown_key"


def test_rolls_at_once_go_in_turn_and_each_actor_has_a_commitment(connect, table):
    owner, ada = (connect(table.service.url, f"{token}\n") for token in (table.owner, table.ada))
    records = owner.together(6) + [owner.roll("1d6", {"actor": name}) for name in ("Cy", "Di & Ed", "Cy")]
    records += [ada.roll("1d6", options) for options in ({}, {"actor": "Ada"}, {"visibility": "gm"})]
    assert {record["proof"]["source"] for record in records} == {"joint"}
    assert records[8]["proof"]["commitment"] == records[6]["proof"]["roller_commitment"]
    assert (len(owner.records()), owner.notices(), ada.notices()) == (13, [], [])


def test_two_devices_share_a_token_however_far_one_falls_behind(connect, table):
    phone, laptop = (connect(table.service.url, table.ada) for _ in range(2))
    phone.roll("1d6"), laptop.together(20)
    assert (phone.roll("1d6")["proof"]["index"], phone.notices()) == (22, [["redraw", 2]])


def test_dice_that_are_not_joint_are_what_was_asked_for(connect, table):
    owner, plain = connect(table.service.url, table.owner), connect(table.service.url, table.ada, joint=False)
    records = [owner.roll("1d6", {"seed": 7}), owner.roll("1d6", {"faces": [4]}), plain.roll("1d6")]
    assert [record["proof"]["source"] for record in records] == ["caller", "entered", "committed"]
    assert len(records[2]["client_seed"]) == 32
    assert owner.raised("roll", "1d6", {"client_seed": "mine"}).kind == "TypeError"


def test_refusals_and_recorded_failures_are_problems_that_cost_no_redraw(connect, table):
    ada = connect(table.service.url, table.ada)
    refused, failed = ada.raised("roll", "2d6+*"), ada.raised("roll", "1/(1d1-1)")
    assert (refused.kind, refused.code, refused.record) == ("Problem", "bad_notation", None)
    assert (failed.kind, failed.code, failed.record["proof"]["source"]) == (
        "Problem",
        "division_by_zero",
        "joint",
    )
    assert ada.roll("1d6+@ä", {"variables": {"ä": 1.5e-5}})["call"]["variables"] == {"%C3%A4": "0.000015"}
    assert ada.notices() == []
    assert connect(table.service.url, table.reader).raised("roll", "1d6").code == "forbidden"


def test_a_campaign_is_played_by_name(connect, service):
    table = Table(service, game="1x")
    owner, ada = connect(service.url, table.owner), connect(service.url, table.ada)
    owner.call("1x.generate", {"name": "Wat", "keep": True, "player": "Ada"})
    secret = owner.call("1x.generate", {"name": "Ogre", "keep": True, "view": True})
    assert secret["operation"] == "campaign.screened"
    assert owner.party("develop")["operation"] == "batch"
    owner.call("1x.start", {"combatants": [{"character": "Wat"}, {"character": "Ogre", "side": "cave"}]})
    turn = ada.call("1x.act", {"action": "attack", "target": "Ogre"})
    assert (turn["proof"]["source"], "read_hashes" in turn, "request" in turn) == ("joint", True, False)
    assert owner.post("undo")["operation"] == "campaign.undo"
    owner.call("1x.end")
    owner.call("1x.start", {"combatants": [{"character": "Ogre", "side": "cave"}, {"character": "Wat"}]})
    assert owner.tactics()["proof"]["source"] == "joint"
    owner.post("undo"), owner.call("1x.end")
    owner.delete("characters", {"name": "Ogre"})
    assert [each["name"] for each in owner.get("game")["characters"]] == ["Wat"]
    assert len(ada.records()) == len(owner.export().splitlines()) == 13


def test_the_python_client_loads_no_server_event_loop_or_types():
    unwanted = {"flask", "redis", "gevent", "asyncio", "dicetrail.client.types"}
    script = f"import sys, dicetrail.client; print({unwanted} & set(sys.modules))"
    ran = subprocess.run([sys.executable, "-c", script], env=environment(), capture_output=True, text=True)
    assert ran.stdout == "set()\n", ran.stderr
