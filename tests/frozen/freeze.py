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
from tests.audit import forge
from tests.campaigns.tables import PLAYERS, SHEETS, SIDES, Campaign, cast_of
from tests.frozen.release_table import release_table
from tests.servers import ROOT, SIGNING_KEY, Service, Table, dicetrail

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
    return {"trail": table.state(), "tokens": tokens, "exports": exports}


def played(service, game):
    """A campaign in mid-fight, with screened records, a joint roll and an undo."""
    campaign = Campaign([service], game, api_key=API_KEY, characters=cast_of(game))
    campaign.call(campaign.owner, "start", combatants=SIDES)
    turn = campaign.game()["encounter"]["turn"]
    campaign.joint(campaign.tokens[PLAYERS.get(turn)], "act", action="attack")
    campaign.edit("undo")
    return campaign


def stored(service):
    """What the service then answers. Each trail begins in the archive and ends in Redis."""
    table, archived = Table(service, API_KEY), service.roll(token=API_KEY)
    service.roll(token=table.ada)
    service.roll(token=table.ada, visibility="gm")
    campaigns = [played(service, game) for game in SHEETS]
    dicetrail("archive", "--all", data_dir=service.folder / "data").check_returncode()
    service.roll(token=table.bo, visibility="blind")
    table.as_owner("reveal", {"index": 2})
    for campaign in campaigns:
        campaign.call(campaign.owner, "act", action="attack")
    games = [
        exports_of(each) | {"games": {"owner": each.game(), "ada": each.game(each.ada)}} for each in campaigns
    ]
    return exports_of(table) | {
        "alone": service.roll(token=API_KEY),
        "archived": archived,
        "campaigns": games,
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
