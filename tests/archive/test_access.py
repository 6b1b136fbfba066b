"""No recovery opens the service, or brings back someone who was removed."""

from contextlib import ExitStack

import pytest

from dicetrail.core.errors import Refusal
from tests.archive.rig import Rig
from tests.cli.running import Operator
from tests.servers import SIGNING_KEY, Table, dicetrail, wait_for


@pytest.fixture(scope="module")
def own_rig(tmp_path_factory):
    """Not the shared one, whose worker would take a moment to forget the keys."""
    with ExitStack() as stack:
        yield Rig(tmp_path_factory.mktemp("access"), stack)


@pytest.fixture
def rig(own_rig):
    own_rig.empty()
    own_rig.move()
    return own_rig


@pytest.fixture
def operator(rig):
    return Operator(rig.redis, DICETRAIL_ARCHIVE_URL=str(rig.folder))


def statuses(rig, *tokens):
    roll = ("POST", "/v1/dice/roll", {"expression": "d6"})
    return [rig.service.send(*roll, token=token).status_code for token in tokens]


def keys(rig, operator, *names):
    made = [operator("keys", "add", name) for name in names]
    wait_for(lambda: statuses(rig, made[-1]) == [200])
    return made


def links(printed):
    tokens = [line.split()[0].partition("#")[2] for line in printed.splitlines() if "/#" in line]
    return {token.split("_")[1]: token for token in tokens}


def test_an_empty_redis_gets_back_its_keys_and_each_trails_key(rig, operator):
    ann, bob = keys(rig, operator, "ann", "bob")
    anns, bobs, moved = (Table(rig.service, key) for key in (ann, bob, bob))
    rig.move()
    operator("trails", "move", moved.id, "--to", "ann"), operator("keys", "revoke", "bob")
    rig.redis.client.flushall()
    for arguments in (["--share", "--host", "127.0.0.1"], []):
        refused = dicetrail(
            "serve", *arguments, port=0, trusted_proxies=1, signing_key=SIGNING_KEY, **rig.settings
        )
        assert "run `dicetrail recover`" in refused.stderr
    owners = links(operator("recover"))
    tokens = (None, bob, ann, *(owners[table.id] for table in (anns, bobs, moved)))
    wait_for(lambda: statuses(rig, *tokens) == [401, 401, 200, 200, 403, 200])
    listed = rig.service.get("/v1/trails", token=ann)["trails"]
    assert {trail["id"] for trail in listed} == {anns.id, moved.id}


@pytest.mark.parametrize("older", ["Redis", "backup"])
def test_what_was_revoked_or_replaced_since_an_older_copy_stays_so(rig, operator, tmp_path, older):
    ann, bob = keys(rig, operator, "ann", "bob")
    anns, bobs, taken = (Table(rig.service, key) for key in (ann, bob, ann))
    rig.move()
    rig.back_up(tmp_path) if older == "backup" else rig.redis.copy_to(tmp_path / "old")
    ada = rig.service.get(f"{anns.path}/access", token=anns.ada)["id"]
    rig.service.send("DELETE", f"{anns.path}/tokens/{ada}", token=anns.owner).raise_for_status()
    rotated = operator("keys", "rotate", "ann")
    operator("keys", "revoke", "bob"), operator("trails", "link", taken.id)
    if older == "backup":
        rig.redis.client.flushall()
        owners = links(operator("restore", str(tmp_path)))
    else:
        rig.redis.put_back(tmp_path / "old")
        assert statuses(rig, bobs.ada) == [503]
        owners = links(operator("recover"))
    assert list(owners) == [taken.id]
    wait_for(lambda: statuses(rig, ann, bob, rotated, bobs.ada) == [401, 401, 200, 403])
    assert statuses(rig, anns.ada, anns.bo, taken.owner, owners[taken.id]) == [401, 200, 401, 200]


def test_a_backup_that_is_newer_than_the_archives_copy_keeps_its_tokens(rig, operator, tmp_path):
    table = Table(rig.service, *keys(rig, operator, "ann"))
    rig.move()
    late = table.as_owner("tokens", {"actor": "Cy"})["token"]
    rig.back_up(tmp_path)
    rig.redis.client.flushall()
    assert links(operator("restore", str(tmp_path))) == {}
    wait_for(lambda: statuses(rig, late) == [200])


def test_a_backup_that_is_restored_over_a_new_service_keeps_its_own_keys(rig, operator, tmp_path):
    operator("keys", "add", "ann")
    rig.back_up(tmp_path)
    rig.empty()
    rig.move()
    operator("keys", "add", "new"), operator("restore", str(tmp_path))
    assert [row["name"] for row in operator.rows("keys", "list") if row["state"] == "active"] == ["ann"]


def test_a_key_is_revoked_while_the_archive_is_away_and_the_next_pass_copies_that(rig, operator, tmp_path):
    operator("keys", "add", "bob")
    ran = operator.run("keys", "revoke", "bob", DICETRAIL_ARCHIVE_URL=str(tmp_path))
    assert (ran.exit_code, ran.stderr.startswith("The change is made")) == (0, True)
    rig.move()
    rig.redis.client.flushall()
    rig.recover()
    assert operator.key("bob")["state"] == "revoked"


def test_a_recovery_stops_at_a_corrupt_copy_of_the_keys(rig, operator):
    operator("keys", "add", "ann")
    (copy,) = (rig.folder / "access").iterdir()
    copy.write_bytes(b"{")
    rig.redis.client.flushall()
    with pytest.raises(Refusal, match=r"is corrupt\. It has the API keys"):
        rig.recover()
