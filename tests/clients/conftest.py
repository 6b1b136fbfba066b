from contextlib import ExitStack, closing
from functools import partial

import pytest

from tests.clients.dishonest import ADAS_TOKEN, Operator
from tests.clients.drivers import AsyncPython, JavaScript, Python
from tests.servers import PUBLIC_KEY


@pytest.fixture(scope="session")
def node_processes():
    yield
    for node in JavaScript.idle:
        node.kill()
        node.communicate()


@pytest.fixture
def drive(node_processes):
    with ExitStack() as stack:
        yield lambda kind, url, token=None, **settings: stack.enter_context(
            closing(kind(url=url, token=token, **settings))
        )


@pytest.fixture(params=[Python, AsyncPython, JavaScript])
def connect(request, drive):
    """Makes each kind of client in turn."""
    return partial(drive, request.param)


@pytest.fixture
def operator():
    with Operator() as server:
        yield server


@pytest.fixture(params=[Python, JavaScript])
def ada(request, drive, operator):
    """Ada's client at a dishonest service, in each language in turn."""
    return drive(request.param, operator.url, ADAS_TOKEN, keys=[PUBLIC_KEY])
