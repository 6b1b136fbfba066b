from contextlib import ExitStack
from functools import partial

import pytest

from dicetrail.client import Client
from dicetrail.mcp.seat import Seat
from dicetrail.mcp.server import server
from tests.bots.discord import PUBLIC_KEY, Api, Channel
from tests.bots.model import connected
from tests.servers import Redis, Service


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    with Api(tmp_path_factory.mktemp("discord")) as running:
        yield running
        running.shutdown()


@pytest.fixture(scope="session")
def app_redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("app_redis")) as running:
        yield running


@pytest.fixture(scope="session")
def app(tmp_path_factory, app_redis, api):
    """A service with API keys and the Discord app. Its calls to Discord go to the stand-in."""
    settings = {"redis_url": app_redis.url, "api_keys": "k" * 16, "rate_limit": 10**7}
    with Service(
        tmp_path_factory.mktemp("app"), env=api.env, discord_public_key=PUBLIC_KEY, **settings
    ) as running:
        yield running


@pytest.fixture
def channel(app, api):
    return Channel(app, api)


@pytest.fixture
def seat(service, tmp_path):
    """Starts a server, as a restart would."""
    with ExitStack() as stack:

        def sit(token=None, url=service.url, **options):
            seat = Seat(partial(Client, url, token, **options), tmp_path / "mcp")
            stack.enter_context(seat.service)
            return stack.enter_context(connected(server(seat)))

        yield sit
