from contextlib import ExitStack

import pytest

from tests.archive.rig import Rig


@pytest.fixture(scope="session")
def rig(tmp_path_factory):
    with ExitStack() as stack:
        yield Rig(tmp_path_factory.mktemp("archive"), stack)


@pytest.fixture
def stack():
    with ExitStack() as servers:
        yield servers
