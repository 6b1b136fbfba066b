"""Both clients make exactly one record for a call, however it is lost, delayed or cut off."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

from dicetrail.client import OutcomeUnknown
from tests.clients.drivers import JavaScript, Python
from tests.integrating.hosts import DROP, Unreliable
from tests.servers import Service, Table, wait_for


def rolls_of(table):
    records = map(json.loads, table.export().splitlines())
    return [record for record in records if record["operation"] == "dice.roll"]


def test_a_call_is_sent_again_unchanged_after_the_wait_that_was_asked_for(connect, table):
    with Unreliable(table.service, [429, 503, DROP]) as proxy:
        ada = connect(proxy.url, table.ada)
        records = [ada.roll("1d20"), ada.roll("1d20")]
    times, keys, bodies = zip(*proxy.posts, strict=True)
    assert [record["id"] for record in rolls_of(table)] == [record["id"] for record in records]
    assert (keys[:4], bodies[:4]) == (keys[:1] * 4, bodies[:1] * 4)
    assert len(set(keys)) == len({body["client_seed"] for body in bodies}) == 2
    assert times[1] - times[0] >= 1


def test_an_unknown_outcome_can_be_resumed_after_other_calls(connect, table):
    with Unreliable(table.service, [DROP, None, None, None, DROP]) as proxy:
        ada = connect(proxy.url, table.ada, deadline=0)
        unknown = ada.raised("roll", "1d20")
        assert (unknown.kind, unknown.message[:16]) == ("OutcomeUnknown", "Outcome unknown:")
        second, first = ada.roll("1d20"), ada.resume()
        assert [record["id"] for record in rolls_of(table)] == [first["id"], second["id"]]
        assert ada.notices() == []

        owner = connect(proxy.url, table.owner, deadline=0)
        assert owner.raised("post", "tokens", {"actor": "Cy"}).kind == "OutcomeUnknown"
        assert owner.resume()["actor"] == "Cy"
        assert [token["actor"] for token in owner.get("tokens")["tokens"]].count("Cy") == 1


def test_a_call_that_is_made_again_under_its_key_is_the_same_call(drive, table):
    with Unreliable(table.service, [DROP, None, DROP]) as proxy:
        python = drive(Python, proxy.url, table.ada, deadline=0).client
        with pytest.raises(OutcomeUnknown):
            python.roll("1d20", idempotency_key="k")
        records = [python.roll("1d20", idempotency_key="k")]
        node, roll = drive(JavaScript, proxy.url, table.bo, deadline=0), ("1d20", {}, {"idempotencyKey": "j"})
        assert node.raised("roll", *roll).kind == "OutcomeUnknown"
        records.append(node.roll(*roll))
    assert [record["id"] for record in rolls_of(table)] == [record["id"] for record in records]


def test_a_call_that_surely_was_not_made_is_not_called_unknown(connect, table):
    with Unreliable(table.service, [429]) as proxy:
        assert connect(proxy.url, table.ada, deadline=0.5).raised("roll", "1d20").kind == "Problem"
    assert (len(proxy.posts), rolls_of(table)) == (1, [])


def test_a_silent_service_times_out(connect):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        client = connect(f"http://127.0.0.1:{silent.getsockname()[1]}", timeout=0.1, deadline=0)
        raised = client.raised("roll", "1d20")
    assert (raised.code, raised.message.endswith("did not answer in time.")) == ("unreachable", True)


def test_a_feed_that_keeps_breaking_misses_nothing_and_ends_with_the_trail(connect, table):
    with Unreliable(table.service) as proxy:
        proxy.cuts_feeds = True
        reader = connect(proxy.url, table.reader)
        reader.follow(1)
        label = "line\u2028break\n\ndata: 🎲"
        table.service.roll(token=table.bo, label=label)
        assert reader.next()["label"] == label
        table.service.roll(token=table.bo, visibility="gm")
        assert set(reader.next()) == {"proof"}
        table.as_owner("close")
        assert (reader.next()["operation"], reader.next()) == ("trail.close", None)


def test_calls_and_feeds_outlast_a_restart_of_the_service_and_its_redis(drive, tmp_path):
    with (
        Service(tmp_path, workers=1) as service,
        Unreliable(service, repeat(DROP)) as proxy,
        ThreadPoolExecutor(4) as threads,
    ):
        tables = {kind: Table(service) for kind in (Python, JavaScript)}
        patient = [drive(kind, proxy.url, table.ada, deadline=90) for kind, table in tables.items()]
        hasty = [drive(kind, proxy.url, table.bo, deadline=0) for kind, table in tables.items()]
        readers = [drive(kind, service.url, table.reader) for kind, table in tables.items()]
        assert [client.raised("roll", "1d8").kind for client in hasty] == ["OutcomeUnknown"] * 2
        for reader in readers:
            reader.follow(1)
            assert reader.next()["proof"]["actor"] == "Bo"
        waiting = [threads.submit(client.roll, "1d20") for client in patient]
        wait_for(lambda: all(len(rolls_of(table)) == 2 for table in tables.values()))

        service.stop()
        proxy.fates = iter(())
        service.start()

        for table, ada, bo, reader, rolled in zip(
            tables.values(), patient, hasty, readers, waiting, strict=True
        ):
            # The restart burned every commitment, so the third roll has to move on to a new one.
            ids = [bo.resume()["id"], rolled.result()["id"], ada.roll("1d4")["id"]]
            assert [record["id"] for record in rolls_of(table)] == ids
            assert ada.notices() == [["redraw", 3]]
            assert [reader.next()["operation"] for _ in range(3)] == [
                "dice.roll",
                "trail.resume",
                "dice.roll",
            ]
