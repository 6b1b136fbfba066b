"""The clients of 2.0.0 check every reply. They play at today's service, and follow a feed with asks on it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from dicetrail.client import Client
from tests.campaigns.tables import SIDES, Campaign, cast_of
from tests.servers import environment, program

PYTHON = """
import json, sys
from itertools import islice
from dicetrail import __version__
from dicetrail.client import Client
assert __version__ == "2.0.0"
master, ada = (Client(sys.argv[1], token) for token in sys.argv[2:])
master.call("1x.end")
master.call("1x.start", combatants=[{"character": "Mo"}, {"character": "Ogre", "side": "x"}])
ada.roll("1d20"), ada.call("1x.test", character="Wat"), master.call("1x.act", action="pass"), master.tactics()
for client in (master, ada):
    records = islice(client.follow(0), client.get()["length"])
    print(json.dumps([record["proof"]["hash"] for record in records]))
"""
JAVASCRIPT = """
import { Client } from "./dicetrail/web/static/client.js";
const [url, ...tokens] = process.argv.slice(1);
const [master, ada] = tokens.map((token) => new Client({ url, token }));
await master.call("1x.end");
await master.call("1x.start", { combatants: [{ character: "Mo" }, { character: "Ogre", side: "x" }] });
await ada.roll("1d20"), await ada.call("1x.test", { character: "Wat" });
await master.call("1x.act", { action: "pass" }), await master.tactics();
for (const client of [master, ada]) {
  const [hashes, { length }] = [[], await client.get()];
  for await (const { proof } of client.follow({ cursor: 0 })) if (hashes.push(proof.hash) === length) break;
  console.log(JSON.stringify(hashes));
}
"""


@pytest.mark.parametrize("language", ["Python", "JavaScript"])
def test_a_client_of_2_0_0_plays_and_follows_a_table_that_asks(language, commands, service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    with Client(service.url, table.owner) as master:
        ada, bo = master.with_token(table.ada), master.with_token(table.bo)
        several = master.ask("1x.test", {"chance": 2}, of=["Ada", "Bo"])
        ada.answer(several), bo.decline(several)
        ada.answer(master.ask("dice.roll", {"expression": "1d6"}, of=["Ada"], visibility="blind"))
        ada.answer(master.approve(ada.ask("1x.generate", {"name": "Zed", "extras": ["Shadow"]}, keep=True)))
        master.call("1x.start", combatants=[SIDES[2], {"character": "Zed"}])
        ada.answer(master.ask("tactics", of=["Ada"], at_once=True))
    if language == "Python":
        command = [sys.executable, "-c", PYTHON]
    else:
        command = [program("node"), "--no-warnings", "--input-type=module", "-e", JAVASCRIPT]
    source = Path(commands["2.0.0"]).with_name("service")
    env = environment() | {"PYTHONPATH": str(source), "no_proxy": "*"}
    ran = subprocess.run(
        [*command, service.url, table.owner, table.ada],
        cwd=source,
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ran.returncode == 0, ran.stderr
    hashes = [json.loads(line)["proof"]["hash"] for line in table.export().splitlines()]
    assert [json.loads(line) for line in ran.stdout.splitlines()] == [hashes] * 2
