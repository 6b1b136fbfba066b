"""Adds this release's frozen records, data and table: `python -m tests.frozen.freeze`.

Run it once, when the release is made: from then on its revisions cannot change. Keep the older ones.
"""

import json
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import zstandard

from benchmarks.samples import workloads
from dicetrail import __version__
from dicetrail.records.operations import operations
from tests.asks.test_asking import TESTS
from tests.asks.test_served import answer, waiting
from tests.audit import forge
from tests.campaigns.tables import PLAYERS, SHEETS, SIDES, Campaign, cast_of
from tests.frozen.release_table import release_table
from tests.servers import ROOT, SIGNING_KEY, Service, Table, dicetrail, wait_for

API_KEY = "frozen-key"


def records():
    """Each operation's example, and varied requests, so that most changes to a rule or table show."""
    for name, operation in operations().items():
        if operation.recorded:
            random, make = Random(name), workloads().get(name)
            varied = [make(random, 1) for _ in range(40 if name == "dice.roll" else 4)] if make else []
            for request in [operation.example, *varied]:
                yield forge.alone(name, **request)


def exports_of(table):
    tokens = {"owner": table.owner, "ada": table.ada, "reader": table.reader}
    exports = {who: table.export(token).decode() for who, token in tokens.items()}
    return {"trail": table.state(), "tokens": tokens, "exports": exports, "asks": waiting(table, table.ada)}


def played(service, game):
    """A campaign in mid-fight, with screened records, a joint roll, an undo and asks of each kind."""
    campaign = Campaign([service], game, api_key=API_KEY, characters=cast_of(game))
    campaign.call(campaign.owner, "start", combatants=SIDES)
    turn = campaign.game()["encounter"]["turn"]
    campaign.joint(campaign.tokens[PLAYERS.get(turn)], "act", action="attack")
    campaign.edit("undo")
    answer(campaign, campaign.bo, campaign.edit("asks", operation="tactics", of=["Bo"], at_once=True))
    several = campaign.edit("asks", operation="test", request=TESTS[game], of=["Ada", "Bo"])
    answer(campaign, campaign.ada, several), answer(campaign, campaign.bo, several)
    wanted = service.post(
        f"{campaign.path}/asks", {"operation": "heal", "request": {"amount": 1}}, token=campaign.ada
    )
    answer(campaign, campaign.ada, campaign.edit("answers", ask=wanted["proof"]["index"], approve=True))
    campaign.edit("party", operation="damage", request={"amount": 1})
    return campaign


def played_with_dice(service):
    """A campaign of dice, with a saved roll, a screened table and a deck that is partly drawn."""
    campaign = Campaign([service], "dice", api_key=API_KEY)
    campaign.call(campaign.ada, "sheet", name="Mira", variables={"dex": 3, "bow": "1d8+@dex"}, keep=True)
    campaign.joint(campaign.ada, "roll", expression="@bow")
    campaign.edit("tables", table={"name": "Marsh", "entries": ["Fog", "Lizards"]})
    campaign.edit("tables", table={"name": "Omens", "deck": True, "entries": [*"abcde"]}, screened=False)
    campaign.call(campaign.owner, "draw", table="Marsh")
    campaign.call(campaign.bo, "draw", table="Omens", visibility="gm")
    return campaign


def named_keys(service):
    """A key that has opened a trail, and one that is revoked."""
    data = service.folder / "data"
    keys = {name: dicetrail("keys", "add", name, data_dir=data).stdout.strip() for name in ("club", "gone")}
    trails = {
        name: wait_for(lambda key=key: service.send("POST", "/v1/trails", {}, token=key).json().get("id"))
        for name, key in keys.items()
    }
    dicetrail("keys", "revoke", "gone", data_dir=data).check_returncode()
    return keys | {"trail": trails["club"]}


def stored(service):
    """What the service then answers. Each trail begins in the archive and ends in Redis."""
    table, archived = Table(service, API_KEY), service.roll(token=API_KEY)
    service.roll(token=table.ada)
    service.roll(token=table.ada, visibility="gm")
    campaigns = [*(played(service, game) for game in SHEETS), played_with_dice(service)]
    for each in (table, *campaigns):
        each.as_owner("asks", {"operation": "dice.roll", "request": {"expression": "1d20"}, "of": ["Ada"]})
    dicetrail("archive", "--all", data_dir=service.folder / "data").check_returncode()
    service.roll(token=table.bo, visibility="blind")
    table.as_owner("reveal", {"index": 2})
    for campaign in campaigns[:2]:
        campaign.call(campaign.owner, "heal", character="Mo", amount=1)
    campaigns[2].call(campaigns[2].ada, "edit", character="Mira", set={"dex": 4})
    games = [
        exports_of(each) | {"games": {"owner": each.game(), "ada": each.game(each.ada)}} for each in campaigns
    ]
    return exports_of(table) | {
        "alone": service.roll(token=API_KEY),
        "archived": archived,
        "campaigns": games,
        "keys": named_keys(service),
    }


def freeze_data(folder):
    """Write a data folder, a backup of it, and the answers that both must give."""
    with TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        data.mkdir()
        (data / "signing.key").write_text(SIGNING_KEY + "\n")
        with Service(scratch, api_keys=API_KEY, workers=1) as service:
            (folder / "stored.json").write_text(json.dumps(stored(service), indent=1) + "\n")
            dicetrail("backup", folder / "backup", data_dir=data).check_returncode()
        shutil.copytree(data, folder / "data", ignore=shutil.ignore_patterns("redis.*", "serve.lock"))


if __name__ == "__main__":
    folder = Path(__file__).parent / __version__
    folder.mkdir()
    (ROOT / f"service/dicetrail/audit/verify/rules/released/{__version__}.json").write_text(release_table())
    (folder / "records.jsonl.zst").write_bytes(zstandard.compress(forge.lines(records()).encode(), 19))
    freeze_data(folder)
