"""A service whose records move only when a test says so, and all that its callers can read."""

import shutil
from pathlib import Path
from time import time

from dicetrail.records.keys import Signer
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.trails import all_trails
from dicetrail.store.backup.backup import back_up
from dicetrail.store.backup.folder import checked_summary
from dicetrail.store.backup.restore import restore
from dicetrail.store.recovery.recovery import recover
from dicetrail.store.recovery.survey import Report
from dicetrail.store.redis.client import Client
from dicetrail.store.settings import StoreSettings
from dicetrail.store.tokens import Tokens
from tests.servers import SIGNING_KEY, Redis, Service, Table, wait_for


class Rig:
    def __init__(self, folder, stack, **settings):
        self.redis = stack.enter_context(Redis(folder / "redis"))
        self.folder = folder / "archive"
        self.settings = {"redis_url": self.redis.url, "archive_url": str(self.folder), **settings}
        self.service = stack.enter_context(Service(folder, workers=1, **self.settings))
        await_first_pass(self.redis.client)

    def empty(self):
        for path in self.folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        self.redis.client.flushall()

    def client(self):
        return Client(StoreSettings(**self.settings))

    def archive(self, **changes):
        """The archive as another instance has it."""
        settings = StoreSettings(**self.settings | changes)
        return Archive(Client(settings), settings)

    def move(self, **changes):
        return sum(self.archive(**changes).work(time() + 60))

    def is_refused(self):
        """Whether the service finds Redis to be behind."""
        return self.read({"id": "0" * 36}).json()["code"] == "needs_recovery"

    def recover(self, **options):
        found = Report()
        list(recover(self.client(), self.archive(), found, **options))
        return found

    def back_up(self, folder, **options):
        back_up(self.client(), self.archive(), folder, [], **options)

    def restore(self, folder):
        restore(self.client(), self.archive(), folder, checked_summary(folder))

    def new_owners(self):
        """A new owner's token for each trail."""
        tokens = Tokens(redis := self.client(), Signer(SIGNING_KEY))
        return {trail: tokens.issue(trail, "owner", None, None)[0] for trail in sorted(all_trails(redis))}

    def segments(self, table=None):
        return segments(self.folder, table)

    def live(self):
        return live(self.redis.client)

    def read(self, record):
        return self.service.send("GET", f"/v1/records/{record['id']}")


def await_first_pass(client):
    """The pass with which `serve` starts. The next comes hours later."""
    wait_for(lambda: client.hexists("dt:{archive}:state", "id") and not client.exists("dt:{archive}:lock"))


def segments(folder, table=None):
    found = sorted(Path(folder).rglob("*.segment*"))
    return [path for path in found if table is None or table.id in str(path)]


def live(client):
    """How many records a Redis holds."""
    logs = client.scan_iter("dt:*:log", count=10_000)
    return len(set(client.scan_iter("dt:*:r:*", count=10_000))) + sum(map(client.xlen, set(logs)))


def played(service, rolls=6):
    """A trail with open and hidden rolls, one of them revealed."""
    table = Table(service)
    for number in range(rolls):
        visibility = ("public", "gm", "blind")[number % 3]
        service.roll(f"{number + 1}d6", token=(table.ada, table.bo)[number % 2], visibility=visibility)
    table.as_owner("reveal", {"index": 2})
    return table


def answers(service, table):
    """Every way of reading a trail, with each kind of token."""
    found = {}
    queries = ["", "?cursor=3&limit=2", "?actor=Bo", "?operation=dice.roll&limit=3", "?cursor=100000"]
    for token in (table.owner, table.ada, table.reader):
        for path in ["", "/export", "/fairness", *(f"/records{query}" for query in queries)]:
            found[token, path] = service.send("GET", table.path + path, token=token).raise_for_status().text
        for record in service.get(f"{table.path}/records?limit=12", token=table.owner)["records"]:
            found[token, record["id"]] = service.get(f"/v1/records/{record['id']}", token=token)
    return found
