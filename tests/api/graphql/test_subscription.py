"""The feed as a subscription. tests/js/graphql-clients.test.js follows it with the graphql-sse package."""

import signal
from urllib.parse import urlencode

import pytest

from tests.api.feeds import listening, streamed
from tests.servers import Service, Table

EVENTS = "text/event-stream"


def document(table, fields="json", cursor="null"):
    return f'subscription {{ reply: trailEvents(id: "{table.id}", cursor: {cursor}) {{ {fields} }} }}'


def subscribed(table, token, query=None, **headers):
    body = {"query": query or document(table)}
    return streamed(table.service, "POST", "/graphql", token, body, Accept=EVENTS, **headers)


def told(events):
    """Each event as its record's index, its error's code, or `complete`."""
    return [
        event["data"]["errors"][0]["extensions"]["code"]
        if "errors" in event["data"]
        else event.get("id", event["event"])
        for event in events
    ]


@pytest.mark.parametrize("role", ["owner", "ada", "bo", "reader"])
def test_each_token_hears_the_records_that_the_rest_feed_gives_it(service, table, role):
    token = getattr(table, role)
    with subscribed(table, token) as ours, listening(service, table, token) as rest:
        for visibility in ("public", "gm", "blind"):
            service.roll(token=table.ada, visibility=visibility)
        table.as_owner("close")
        *events, last = ours
        records = [event["data"]["data"]["reply"]["json"] for event in events]
        assert records == [event["data"] for event in rest]
    assert last == {"event": "complete", "data": ""}
    shown = {"owner": 3, "ada": 2, "bo": 1, "reader": 1}[role]
    assert ["result" in record for record in records[:3]] == [True] * shown + [False] * (3 - shown)


def test_a_subscription_resumes_from_a_cursor_or_the_last_event_and_may_be_sent_by_get(service, table):
    service.roll(token=table.ada)
    table.as_owner("close")
    with subscribed(table, table.reader, document(table, cursor=1)) as events:
        assert told(events) == ["1", "2", "complete"]
    path = f"/graphql?{urlencode({'query': document(table, cursor=0)})}"
    with streamed(service, "GET", path, table.reader, Last_Event_ID="1") as events:
        assert told(events) == ["2", "complete"]
    with subscribed(table, table.reader) as events:
        assert told(events) == ["complete"]


def test_a_revoked_token_hears_no_more(service, table):
    with subscribed(table, table.bo) as events:
        token_id = service.get(f"{table.path}/access", token=table.bo)["id"]
        service.send("DELETE", f"{table.path}/tokens/{token_id}", token=table.owner)
        service.roll(token=table.ada)
        assert told(events) == ["invalid_token", "complete"]


@pytest.mark.parametrize(
    ("fields", "cursor", "code"),
    [
        ("nothing", 0, "invalid_query"),
        ("id", '"1"', "wrong_type"),
        ("id", -1, "out_of_range"),
        ("id", 5, "history_changed"),
        ("id" + " " * 10_000, 0, "query_limit"),
    ],
    ids=range(5),
)
def test_a_refusal_comes_as_an_event(table, fields, cursor, code):
    with subscribed(table, table.reader, document(table, fields, cursor)) as events:
        assert told(events) == [code, "complete"]


def test_another_trails_token_is_refused(service, table):
    with subscribed(table, Table(service).owner) as events:
        assert told(events) == ["forbidden", "complete"]


def test_a_client_that_takes_no_events_is_told_so(service, table):
    body, headers = {"query": document(table)}, {"Accept": "application/json"}
    response = service.send("POST", "/graphql", body, token=table.reader, headers=headers)
    assert (response.status_code, EVENTS in response.json()["errors"][0]["message"]) == (400, True)


def test_aliases_cannot_multiply_a_record(service, table):
    service.post("/v1/dice/repeat", {"expression": "10d6", "count": 2000}, token=table.ada)
    fields = " ".join(f"a{number}: json" for number in range(40))
    with subscribed(table, table.ada, document(table, fields, 0)) as events:
        assert told(events) == ["0", "work_limit", "complete"]


def test_a_subscription_takes_a_listeners_place_and_is_not_completed_when_the_service_stops(redis, tmp_path):
    with Service(tmp_path, redis_url=redis.url, workers=1) as service:
        table = Table(service)
        with subscribed(table, table.reader) as events:
            assert "dicetrail_listeners 1.0" in service.client.get("/metrics").text
            service.signal(signal.SIGTERM)
            assert told(events) == []
