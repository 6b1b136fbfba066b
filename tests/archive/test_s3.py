"""The archive on a real S3-compatible server."""

import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx

from dicetrail.store.archive.files import Files
from tests.archive.rig import Rig, answers, played
from tests.faults.load import FULL
from tests.servers import Process, dicetrail, free_port, unavailable, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"


class S3(Process):
    def __init__(self, folder):
        if not Path("/usr/lib/python3/dist-packages/swift").exists():
            unavailable("python3-swift is not installed")
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        command = [SYSTEM_PYTHON, "-I", Path(__file__).with_name("s3_server.py"), folder, str(port)]
        self.process = subprocess.Popen(command, start_new_session=True)
        wait_for(lambda: self.process.poll() is not None or httpx.get(self.url, trust_env=False))
        assert self.process.poll() is None


def test_records_move_to_s3_and_are_read_erased_and_backed_up_there(tmp_path, monkeypatch):
    with ExitStack() as stack:
        s3 = stack.enter_context(S3(tmp_path / "s3"))
        aws = {"ENDPOINT": s3.url, "ALLOW_HTTP": "true", "REGION": "us-east-1"}
        for name, value in (aws | {"ACCESS_KEY_ID": "test:tester", "SECRET_ACCESS_KEY": "secret"}).items():
            monkeypatch.setenv(f"AWS_{name}", value)
        rig = Rig(tmp_path, stack, archive_url="s3://bucket/dice")
        service, files = rig.service, Files("s3://bucket/dice")
        table, doomed, broken = (played(service) for _ in range(3))
        alone, erased = service.roll(), service.roll()
        rig.move()
        service.roll(token=table.ada)
        before = answers(service, table)
        assert (rig.move(), rig.live(), len(files.names("trails"))) == (1, 0, 3)
        assert answers(service, table) == before

        (name,) = (name for name in files.names("trails") if broken.id in name)
        for damage in (lambda: files.write(name, b""), lambda: files.remove(name)):
            damage()
            refused = service.refusal("GET", f"{broken.path}/records", token=broken.owner)
            assert refused[:2] == (500, "archive_damaged")
        for each in (doomed, broken):
            service.send("DELETE", each.path, token=each.owner).raise_for_status()
        assert rig.archive().records.erase(erased["id"])
        assert (len(files.names("trails")), len(files.names("records"))) == (1, 1)
        assert (rig.read(alone).json(), rig.read(erased).status_code) == (alone, 404)
        assert dicetrail("backup", tmp_path / "backup", **rig.settings).returncode == 0
        assert len(list((tmp_path / "backup").rglob("*.segment"))) == 2

        rig.redis.client.flushall()
        assert (rig.recover().rebuilt, rig.read(alone).json()) == ([table.id], alone)
        # The worker must have asked the bucket once since the recovery, which may take it a second.
        wait_for(lambda: service.get("/readyz") and rig.redis.client.hexists("dt:{archive}:state", "checked"))
        owner = rig.new_owners()[table.id]
        assert service.send("GET", f"{table.path}/export", token=owner).text == before[table.owner, "/export"]

        if FULL:
            s3.signal(signal.SIGSTOP)
            stalled = service.refusal("GET", f"/v1/records/{alone['id']}", timeout=25)
            assert stalled[:2] == (503, "storage_unavailable")
            assert "gave no answer in 8 seconds" in service.log.read_text()
        s3.kill()
        assert service.refusal("GET", f"/v1/records/{alone['id']}")[:2] == (503, "storage_unavailable")
        latest = service.roll(token=owner)
        assert rig.read(latest).json() == latest
