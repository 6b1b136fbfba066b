"""Whatever happens, in whatever order, no archived record is lost and no erased one is back."""

import random
from contextlib import suppress

import pytest

from dicetrail.store.archive import records, trails
from dicetrail.store.archive.catalog import Segment
from dicetrail.store.archive.place import Behind
from dicetrail.store.archive.segment import decode
from tests.audit.forge import report
from tests.faults.load import FULL
from tests.faults.test_archive import interrupted, kill


class Walk:
    def __init__(self, rig, rng, folder):
        self.rig, self.service, self.rng, self.folder = rig, rig.service, rng, folder
        self.made, self.owners, self.copies = {}, {}, []
        # Ids that Redis has listed as archived, and those that must not be served again.
        self.archived, self.gone = set(), set()

    def roll(self):
        if len(self.owners) < 2:
            opened = self.service.post("/v1/trails", {"name": "Walk"})
            self.owners[opened["id"]] = opened["owner_token"]
        for token in self.rng.choices([None, *self.owners.values()], k=3):
            record = self.service.roll(token=token)
            self.made[record["id"]] = record

    def archive(self):
        self.rig.move()

    def archive_and_be_killed(self):
        interrupted(self.rng.randrange(25), kill, self.rig.move)

    def archive_and_be_copied(self):
        interrupted(self.rng.randrange(25), self.copy, self.rig.move)

    def erase(self):
        if alone := [each for each in self.made if "-" not in each]:
            chosen = self.rng.choice(alone)

            def erase():
                return self.rig.archive().records.erase(chosen)

            was_there = self.rig.read(self.made.pop(chosen)).is_success
            if self.rng.random() < 0.5:
                interrupted(self.rng.randrange(10), kill, erase)
            erase()
            self.archived.discard(chosen)
            self.gone |= {chosen} if was_there else set()

    def delete(self):
        if self.owners:
            trail = self.rng.choice(list(self.owners))
            self.service.send(
                "DELETE", f"/v1/trails/{trail}", token=self.owners.pop(trail)
            ).raise_for_status()
            self.gone |= {each for each in self.made if each.startswith(trail)}
            self.archived -= self.gone

    def copy(self):
        self.copies.append(self.rig.redis.copy_to(self.folder / str(len(self.copies))))

    def kill_redis(self):
        self.rig.redis.kill()
        self.rig.redis.start()

    def start_on_a_copy(self):
        self.copy()
        current = self.copies[-1]
        self.rig.redis.put_back(self.rng.choice(self.copies))
        if self.rng.random() < 0.3 and self.is_refused():
            self.rig.redis.put_back(current)
        self.recover_if_refused()

    def lose_redis(self):
        self.rig.redis.client.flushall()
        self.kill_redis()
        self.recover_if_refused()

    def is_refused(self):
        if refused := self.rig.is_refused():
            with pytest.raises(Behind):
                self.rig.move()
        return refused

    def recover_if_refused(self):
        if self.is_refused():
            self.rig.redis.client.unlink("dt:{archive}:lock")
            if self.rng.random() < 0.5:
                interrupted(self.rng.randrange(15), kill, self.rig.recover)
            assert self.rig.recover().damage == []
        self.owners = self.rig.new_owners()

    def check(self):
        client = self.rig.redis.client
        for key in client.keys("*:segments"):
            for segment in map(Segment.decode, client.zrange(key, 0, -1)):
                # A copy of Redis from the middle of a change may list a file that has been replaced.
                with suppress(FileNotFoundError):
                    rows = decode((self.rig.folder / segment.name).read_bytes())[1]
                    ids = (row.id or records.redis_key(row.key).replace("}:r:", "")[4:] for row in rows)
                    self.archived |= self.made.keys() & ids
        for each in self.archived:
            assert self.rig.read(self.made[each]).json() == self.made[each]
        assert {self.rig.read({"id": each}).status_code for each in self.gone} <= {404}


STEPS = {
    Walk.roll: 8,
    Walk.archive: 3,
    Walk.archive_and_be_killed: 3,
    Walk.archive_and_be_copied: 2,
    Walk.erase: 2,
    Walk.delete: 0.5,
    Walk.copy: 2,
    Walk.kill_redis: 0.5,
    Walk.start_on_a_copy: 3,
    Walk.lose_redis: 1,
}


@pytest.mark.parametrize("seed", range(30 if FULL else 1))
def test_a_random_walk_loses_no_archived_record_and_brings_back_no_erased_one(
    rig, tmp_path, monkeypatch, seed
):
    rig.empty()
    rig.move()
    walk = Walk(rig, rng := random.Random(seed), tmp_path)
    for module in (records, trails):
        monkeypatch.setattr(module, "SMALL_FILE_BYTES", (3000, 2**17)[seed % 2])
    for step in rng.choices(list(STEPS), list(STEPS.values()), k=50):
        print(step.__name__)
        step(walk)
        walk.check()
    walk.archive()
    walk.check()
    walk.lose_redis()
    walk.check()
    assert walk.archived
    for trail, owner in walk.owners.items():
        rig.service.roll(token=owner)
        assert report(rig.service.send("GET", f"/v1/trails/{trail}/export", token=owner).text).valid
