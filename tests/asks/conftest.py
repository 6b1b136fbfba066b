import pytest

from tests.audit.forge import report
from tests.trails.memory import ADA, OWNER, READER, Trail


@pytest.fixture
def audited(monkeypatch):
    """Every trail that the test makes in memory must verify afterwards, as each role exports it."""
    trails, make = [], Trail.__init__
    monkeypatch.setattr(
        Trail, "__init__", lambda trail, **fields: trails.append(trail) or make(trail, **fields)
    )
    yield
    for trail in trails:
        for grant in (OWNER, ADA, READER):
            found = report(trail.export(grant))
            assert found.status == "passed", found.verdict
