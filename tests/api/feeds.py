"""Listening to a trail's feed."""

import json
from contextlib import contextmanager


@contextmanager
def listening(service, table, token, query="", **headers):
    """Yields the feed's events, each as a dict of its fields."""
    with streamed(service, "GET", f"{table.path}/events{query}", token, **headers) as events:
        yield events


@contextmanager
def streamed(service, method, path, token, body=None, **named):
    headers = {"Authorization": f"Bearer {token}"} | {name.replace("_", "-"): v for name, v in named.items()}
    with service.client.stream(method, path, json=body, headers=headers) as response:
        assert (response.status_code, response.headers["Content-Type"]) == (200, "text/event-stream")
        yield _events(response)


def _events(response):
    event = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(":")
            event[name] = json.loads(value) if name == "data" and value else value.strip()
        else:
            if "data" in event:
                yield event
            event = {}
