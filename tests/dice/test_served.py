"""Requests whose fields take more than one shape, through a real server."""

import pytest
import rfc8785

from dicetrail.records.hashing import canonical
from tests import graphql

SHEET = {"abilities": {"dex": {"mod": 3, "score": 0.16}}, "die": "d8", "raging": False, "notes": None}
TABLES = [
    {
        "name": "A",
        "die": "1d2",
        "entries": [{"range": 1, "text": "{B}"}, {"range": "2+", "text": "[[2@die]]"}],
    },
    {"name": "B", "deck": True, "entries": ["b", {"text": "c", "weight": 9}]},
]


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        ("roll", {"expression": "1@die + @abilities.dex.mod + @abilities.dex.score"}),
        ("inline", {"text": "[[1d20+@abilities.dex.score]] with @{die}"}),
        ("draw", {"tables": TABLES, "count": 5, "drawn": [{"table": "B", "entries": [2]}]}),
    ],
)
def test_a_sheet_with_decimals_gives_a_record_that_verifies_over_rest_and_graphql(service, name, sent):
    request = sent | {"variables": SHEET}
    record = service.post(f"/v1/dice/{name}", request | {"seed": "a"})
    assert record["request"]["variables"]["abilities.dex.score"] == "0.16"
    assert canonical(record) == rfc8785.dumps(record)
    assert service.post("/v1/verify", record)["valid"]
    assert graphql.call(service, f"dice.{name}", request, seed="a")["result"] == record["result"]
