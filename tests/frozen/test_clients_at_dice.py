"""The clients of 2.0.0 accept the replies of a campaign of dice, and of a kept deck in any campaign."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaigns.tables import Campaign
from tests.servers import environment, program

PYTHON = """
import sys
from itertools import islice
from dicetrail import __version__
from dicetrail.client import Client
assert __version__ == "2.0.0"
master, ada = (Client(sys.argv[1], token) for token in sys.argv[2:])
master.roll("1d6"), ada.roll("1d6")
for client, visibility in ((master, "public"), (ada, "public"), (ada, "gm"),
                           (ada, "public"), (master, "gm")):
    print(client.call("dice.draw", table="Deck", visibility=visibility)["result"]["text"])
for client in (master, ada):
    list(islice(client.follow(0), client.get()["length"]))
"""
JAVASCRIPT = """
import { Client } from "./dicetrail/web/static/client.js";
const [url, ...tokens] = process.argv.slice(1);
const [master, ada] = tokens.map((token) => new Client({ url, token }));
await master.roll("1d6"), await ada.roll("1d6");
const turns = [master, ada, ada, ada, master].map((each, n) => [each, n && n % 2 === 0 ? "gm" : "public"]);
for (const [client, visibility] of turns)
  console.log((await client.call("dice.draw", { table: "Deck", visibility })).result.text);
for (const client of [master, ada]) {
  let { length } = await client.get();
  for await (const record of client.follow({ cursor: 0 })) if (--length === 0) break;
}
"""


@pytest.mark.parametrize("game", ["dice", "1x"])
@pytest.mark.parametrize("language", ["Python", "JavaScript"])
def test_a_client_of_2_0_0_deals_a_kept_deck(language, game, commands, service):
    table = Campaign([service], game)
    table.edit("tables", table={"name": "Deck", "deck": True, "entries": [*"abcde"]}, screened=False)
    node = [program("node"), "--no-warnings", "--input-type=module", "-e", JAVASCRIPT]
    command = [sys.executable, "-c", PYTHON] if language == "Python" else node
    source = Path(commands["2.0.0"]).with_name("service")
    env = environment() | {"PYTHONPATH": str(source), "no_proxy": "*"}
    arguments = [*command, service.url, table.owner, table.ada]
    ran = subprocess.run(arguments, cwd=source, env=env, capture_output=True, text=True, timeout=120)
    assert (ran.stderr, sorted(ran.stdout.split())) == ("", [*"abcde"])
