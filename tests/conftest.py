import pytest
from hypothesis import HealthCheck, settings

from tests import grit
from tests.servers import Redis, Service, Table, program

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def service(tmp_path_factory, redis):
    """Two gunicorn workers with default settings, shared by every test."""
    with Service(tmp_path_factory.mktemp("service"), redis_url=redis.url) as server:
        yield server


@pytest.fixture(scope="session")
def grit_env(tmp_path_factory):
    """The variables under which a service or command has the game Grit, installed from its own wheel."""
    return grit.installed(tmp_path_factory.mktemp("grit"))


@pytest.fixture(scope="session")
def grit_service(tmp_path_factory, redis, grit_env):
    with Service(
        tmp_path_factory.mktemp("with_grit"), env=grit_env, redis_url=redis.url, workers=1
    ) as server:
        yield server


@pytest.fixture
def table(service):
    return Table(service)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=["--no-proxy-server"])
