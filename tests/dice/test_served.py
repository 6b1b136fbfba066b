"""Requests whose fields take more than one shape, through a real server."""

import subprocess

import pytest
import rfc8785

from dicetrail.records.hashing import canonical
from tests import graphql
from tests.servers import ROOT, Table, program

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


def test_the_javascript_client_accepts_a_joint_roll_with_names_in_any_script(service):
    script = """
    import { Client } from "./service/dicetrail/web/static/client.js";
    const [url, token] = process.argv.slice(1);
    const request = { expression: "@сила+?{Größe}", variables: { сила: 2 }, answers: { Größe: 3 } };
    const { proof, result } = await new Client({ url, token }).call("dice.roll", request);
    console.log(proof.source, result.total);
    """
    command = [program("node"), "--no-warnings", "--input-type=module", "-e", script]
    arguments = [*command, service.url, Table(service).ada]
    ran = subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (ran.stderr, ran.stdout) == ("", "joint 5\n")
