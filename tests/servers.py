"""Real servers for tests and benchmarks, on loopback. Each is stopped by its own process id."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryFile

import httpx
import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from dicetrail.records.keys import Signer
from dicetrail.store.redis.private.program import server_program
from tests.preloaded import Preloaded

ROOT = Path(__file__).parents[1]
SIGNING_KEY = "5e" * 32
PUBLIC_KEY = Signer(SIGNING_KEY).key.public_key
DICETRAIL = [sys.executable, "-m", "dicetrail"]


def unavailable(reason):
    """Skip a test for want of a tool, except in CI, where it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name):
    """The path of a system program that a test needs."""
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        unavailable(f"{name} is not installed")
    return path


def environment(**settings):
    # Without bytecode, each process that the tests start would compile the whole package.
    unwanted = ("DICETRAIL_", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    paths = {
        "PYTHONPATH": str(ROOT / "service"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    return inherited | paths | {f"DICETRAIL_{name.upper()}": str(value) for name, value in settings.items()}


@cache
def _preloaded():
    return Preloaded(environment())


def _start(command, env, stdin, stderr):
    """In `make test`, dicetrail is forked. Benchmarks and `make faults` start it afresh."""
    quick = "PYTEST_CURRENT_TEST" in os.environ and not os.environ.get("FULL_FAULTS")
    if quick and command[: len(DICETRAIL)] == DICETRAIL and _preloaded().suits(env):
        return _preloaded().start(command[len(DICETRAIL) :], env, stdin, stderr)
    streams = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": stderr}
    return subprocess.Popen(command, env=env, text=True, start_new_session=True, **streams)


def dicetrail(*arguments, stdin=None, **settings):
    command = [*DICETRAIL, *map(str, arguments)]
    with TemporaryFile("w+") as given, TemporaryFile("w+") as errors, ThreadPoolExecutor(1) as reader:
        given.write(stdin or ""), given.seek(0)
        process = _start(command, environment(**settings), given, errors)
        printed = reader.submit(process.stdout.read)
        try:
            code = process.wait(120)
        finally:
            process.send_signal(signal.SIGKILL)
        with process.stdout:
            errors.seek(0)
            return subprocess.CompletedProcess(command, code, printed.result(), errors.read())


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=30):
    """The condition's first true value. Until time is up, an error from a server counts as false."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError, redis.RedisError, httpx.TransportError):
            if value := condition():
                return value
        time.sleep(0.03)
    value = condition()
    assert value, f"still not so after {seconds} s"
    return value


class Process:
    process = None

    def signal(self, number):
        self.process.send_signal(number)

    def kill(self):
        """kill -9 of the process and all in its group."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Redis(Process):
    """A durable Redis on a TCP port. Keyword arguments are its settings."""

    def __init__(self, folder, *, lines=(), sentinel=False, client=None, **settings):
        self.folder, self.port = Path(folder), free_port()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.url = f"redis://127.0.0.1:{self.port}"
        durable = {} if sentinel else {"appendonly": "yes", "appendfsync": "always", "save": '""'}
        settings = {"port": self.port, "bind": "127.0.0.1", "logfile": "log", **durable, **settings}
        config = [f"{name.replace('_', '-')} {value}" for name, value in settings.items()]
        (self.folder / "conf").write_text("\n".join([*config, *lines, ""]))
        self.command = [server_program(), str(self.folder / "conf"), *["--sentinel"] * sentinel]
        options = {"password": settings.get("requirepass"), "retry": Retry(NoBackoff(), 0), **(client or {})}
        self.client = redis.Redis("127.0.0.1", self.port, socket_timeout=5, protocol=2, **options)
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, start_new_session=True)
        wait_for(self.client.ping)

    def copy_to(self, folder):
        return shutil.copytree(self.folder / "appendonlydir", folder)

    def put_back(self, copy):
        """Start again from a copy of the append-only files."""
        self.kill()
        shutil.rmtree(self.folder / "appendonlydir")
        shutil.copytree(copy, self.folder / "appendonlydir")
        self.start()


class Service(Process):
    """`dicetrail serve`, with an httpx client. Keyword arguments are its DICETRAIL_* settings."""

    def __init__(self, folder, *arguments, command=DICETRAIL, env=None, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        own = {"signing_key": SIGNING_KEY} if "redis_url" in settings else {"data_dir": self.folder / "data"}
        self.env = environment(**{"port": 0, "workers": 2, **own, **settings}) | (env or {})
        self.command = [*command, "serve", *arguments]
        self.log = self.folder / "log"
        self.start()

    def start(self):
        with Path(os.devnull).open() as nothing, self.log.open("a") as log:
            self.process = _start(self.command, self.env, nothing, log)
        self.greeting = self.process.stdout.readline()
        address = re.search(r"http://[^,]+:(\d+)", self.greeting)
        assert address, self.log.read_text()
        self.url, self.env["DICETRAIL_PORT"] = address[0], address[1]
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        wait_for(lambda: self.client.get("/healthz").is_success)

    def stop(self):
        self.client.close()
        if self.process.poll() is None:
            self.signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(10)
        self.kill()

    def workers(self, archivers=False):
        children = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        forks = [int(pid) for pid in children if b"dicetrail" in Path(f"/proc/{pid}/cmdline").read_bytes()]
        # The archiver is a fork too, at a lower priority.
        priority = partial(os.getpriority, os.PRIO_PROCESS)
        return [pid for pid in forks if (priority(pid) != priority(self.process.pid)) == archivers]

    def send(self, method, path, body=None, *, token=None, key=None, **options):
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        headers |= {"Idempotency-Key": key} if key else {}
        return self.client.request(method, path, json=body, headers=headers, **options)

    def _succeed(self, *arguments, **options):
        response = self.send(*arguments, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path, **options):
        return self._succeed("GET", path, **options)

    def post(self, path, body=None, **options):
        return self._succeed("POST", path, body, **options)

    def roll(self, expression="2d6", *, token=None, key=None, **options):
        return self.post("/v1/dice/roll", {"expression": expression, **options}, token=token, key=key)

    def refusal(self, method, path, body=None, **options):
        """The status, code and first pointer of a problem."""
        response = self.send(method, path, body, **options)
        assert response.headers["Content-Type"] == "application/problem+json", response.text
        problem = response.json()
        return response.status_code, problem["code"], problem["errors"][0]["pointer"]

    def graphql(self, query, variables=None, **options):
        return self.send("POST", "/graphql", {"query": query, "variables": variables}, **options).json()


class Table:
    """A new trail, with tokens for its owner, a spectator, and the players Ada and Bo."""

    def __init__(self, service, api_key=None, **terms):
        trail = service.post("/v1/trails", {"name": "Table", **terms}, token=api_key)
        self.service, self.id, self.path = service, trail["id"], f"/v1/trails/{trail['id']}"
        self.owner, self.reader = trail["owner_token"], trail["read_token"]
        self.ada, self.bo = (self.as_owner("tokens", {"actor": name})["token"] for name in ("Ada", "Bo"))

    def as_owner(self, action, body=None):
        return self.service.post(f"{self.path}/{action}", body, token=self.owner)

    def state(self):
        return self.service.get(self.path, token=self.reader)

    def export(self, token=None):
        response = self.service.send("GET", f"{self.path}/export", token=token or self.owner)
        assert response.status_code == 200, response.text
        return response.content
