"""The servers under test, loading them with wrk, and printing what was measured."""

import json
import re
import subprocess
import sys
import traceback
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import httpx

from tests.servers import ROOT, Process, Service, environment, free_port, wait_for

# Set by --quick, before any part is imported.
quick = False
failures = {}
# With this much for Redis, no record moves to the archive in the middle of a run and slows one row.
AMPLE_MEMORY_MB = 8192


def sized(usual, brief):
    return brief if quick else usual


@dataclass
class Run:
    requests: int
    seconds: float
    errors: int
    # The seconds of CPU time that the server's workers and its Redis took.
    worked: float

    @property
    def rate(self):
        return self.requests / self.seconds


@contextmanager
def default_service(**settings):
    """`dicetrail serve` as it comes, with two workers: signed, logged, and synced before each reply."""
    with TemporaryDirectory() as folder, Service(folder, **settings) as service:
        yield service


def redis_url(service):
    return f"unix://{service.folder}/data/redis.sock"


class Floor(Process):
    """floor.py, under the same gunicorn workers as the service."""

    def __init__(self):
        address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{address}"
        options = (
            f"--workers 2 --worker-class gevent --no-control-socket --log-level warning --bind {address}"
        )
        command = [sys.executable, "-m", "gunicorn", *options.split(), "benchmarks.floor:app"]
        self.process = subprocess.Popen(command, cwd=ROOT, env=environment(), start_new_session=True)
        wait_for(lambda: httpx.get(self.url, trust_env=False))


def http(path, body=None, token=None):
    content = "" if body is None else json.dumps(body)
    headers = ["Host: 127.0.0.1", *([f"Authorization: Bearer {token}"] if token else [])]
    headers += ["Content-Type: application/json", f"Content-Length: {len(content)}"] if content else []
    return "\r\n".join([f"{'POST' if content else 'GET'} {path} HTTP/1.1", *headers, "", content])


def graphql_posts(service, posts):
    # wrk sees only the status, which is 200 for a refusal too.
    assert "errors" not in (reply := service.post("/graphql", posts[0])), reply
    return [http("/graphql", post) for post in posts]


def load(server, requests, connections, seconds, script="requests.lua", *, may_be_refused=False):
    with TemporaryDirectory() as folder:
        file = Path(folder, "requests")
        file.write_bytes("\0".join(requests).encode())
        options = f"--threads 1 --connections {connections} --duration {seconds}s --timeout 20s"
        command = [
            "wrk",
            *options.split(),
            "--script",
            ROOT / "benchmarks" / script,
            server.url,
            "--",
            file,
        ]
        before = seconds_worked(server)
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    wait_until_idle(server)
    run = Run(**json.loads(printed.splitlines()[-1]), worked=seconds_worked(server) - before)
    assert run.requests and (may_be_refused or not run.errors), f"{run}\n{requests[0][:300]}"
    return run


def seconds_worked(server):
    counts = (Path(f"/proc/{pid}/schedstat").read_text() for pid in children(server.process.pid))
    return sum(int(each.split()[0]) for each in counts) / 1e9


def wait_until_idle(server):
    """So that the calls which one run leaves unfinished do not count against the next."""
    for _ in range(100):
        before = seconds_worked(server)
        sleep(0.05)
        if seconds_worked(server) - before < 0.002:
            return


def timed(action, *arguments):
    """The seconds that it took, and what it returned."""
    started = perf_counter()
    outcome = action(*arguments)
    return perf_counter() - started, outcome


def usual_time(action, times):
    return median(timed(action)[0] for _ in range(times))


def shown(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def megabytes(pid, measure="VmRSS"):
    return int(re.search(rf"{measure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def children(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


@contextmanager
def carrying_on(name):
    """Report a failure, and let the other measurements go on."""
    try:
        yield
    except Exception:
        failures[name] = None
        print(f"{name} failed:\n{traceback.format_exc()}", file=sys.stderr)


def row(name, measure, *arguments):
    """The name, then the cells that `measure` gives."""
    with carrying_on(name):
        return name, *measure(*arguments)
    return name, "failed"


def table(title, head, rows):
    print(f"\n## {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}", flush=True)
    for cells in rows:
        print(f"| {' | '.join(map(str, cells))} |{' |' * (len(head) - len(cells))}", flush=True)
