"""The service as a Flask application: its factory, its hooks, and plain gunicorn."""

import os
import signal
import subprocess
import sys

import flask
import httpx
import pytest

from dicetrail.api.wsgi import create_app
from dicetrail.core.errors import Refusal
from tests.servers import SIGNING_KEY, Process, Service, environment, free_port, wait_for

ROLL = {"expression": "2d6", "seed": "a"}


@pytest.fixture
def app(redis, monkeypatch):
    monkeypatch.setattr(os, "environ", environment(redis_url=redis.url, signing_key=SIGNING_KEY))
    return create_app()


def wrap_views(app, hook):
    for name, view in app.view_functions.items():
        app.view_functions[name] = lambda view=view: hook() or view()


HOOKS = {
    "before": lambda app, hook: app.before_request(hook),
    "after": lambda app, hook: app.after_request(lambda response: hook() or response),
    "teardown": lambda app, hook: app.teardown_request(hook),
    "context teardown": lambda app, hook: app.teardown_appcontext(hook),
    "url values": lambda app, hook: app.url_value_preprocessor(hook),
    "signal": lambda app, hook: flask.request_finished.connect(hook, app),
    "wrapped view": wrap_views,
}


@pytest.mark.parametrize("kind", HOOKS)
def test_every_kind_of_hook_runs_for_a_roll_and_for_graphql(app, kind):
    seen, client = [], app.test_client()

    def hook(*_, **__):
        seen.append(kind)

    HOOKS[kind](app, hook)
    assert client.post("/v1/dice/roll", json=ROLL).json["result"]["total"] == 7
    assert client.post("/graphql", json={"query": "{__typename}"}).json == {"data": {"__typename": "Query"}}
    assert seen == [kind, kind]


def test_a_hook_can_read_the_body_and_refuse_the_call(app):
    @app.before_request
    def only_2d6():
        if flask.request.form or b"2d6" not in flask.request.get_data():
            return "No", 403
        return None

    client, form = app.test_client(), "application/x-www-form-urlencoded"
    assert client.post("/v1/dice/roll", json={"expression": "d8"}).status_code == 403
    rolled = client.post("/v1/dice/roll", data='{"expression": "2d6", "seed": "a"}', content_type=form)
    assert rolled.json["result"]["total"] == 7


def test_without_keys_the_factory_answers_only_callers_on_loopback(app):
    for address, status in [("127.0.0.1", 200), ("::1", 200), ("192.0.2.1", 403)]:
        assert app.test_client().get("/v1/keys", environ_base={"REMOTE_ADDR": address}).status_code == status


def test_the_factory_says_that_it_needs_a_redis(monkeypatch):
    monkeypatch.setattr(os, "environ", environment())
    with pytest.raises(Refusal, match="Set DICETRAIL_REDIS_URL"):
        create_app()


@pytest.mark.parametrize("worker", ["sync", "gevent", "dicetrail.api.server.worker.Worker"])
def test_plain_gunicorn_serves_the_factory(redis, worker):
    address = f"127.0.0.1:{free_port()}"
    options = ["--no-control-socket", "--bind", address, "--worker-class", worker]
    with Process() as server, httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=60) as http:
        server.process = subprocess.Popen(
            [sys.executable, "-m", "gunicorn", *options, "dicetrail.api.wsgi:create_app()"],
            env=environment(redis_url=redis.url, signing_key=SIGNING_KEY),
            start_new_session=True,
        )
        record = wait_for(lambda: http.post("/v1/dice/roll", json=ROLL)).json()
        assert http.get(f"/v1/records/{record['id']}").json()["result"]["total"] == 7
        assert http.post("/v1/dice/repeat", json={"expression": "10d6", "count": 5000}).status_code == 200
        assert 'route="POST /v1/dice/roll",status="200"} 1.0' in http.get("/metrics").text


def test_a_threaded_server_is_told_at_its_first_call_what_to_use(app):
    reply = app.test_client().post("/v1/dice/roll", json=ROLL, multithread=True)
    assert (reply.status_code, "--worker-class gevent" in reply.json["detail"]) == (500, True)


def test_sigterm_prints_no_traceback(redis, tmp_path):
    with Service(tmp_path, redis_url=redis.url, workers=1) as service:
        service.roll()
        service.client.close()
        service.signal(signal.SIGTERM)
        assert service.process.wait(30) == 0
    assert [line for line in service.log.read_text().splitlines() if not line.startswith("{")] == []
