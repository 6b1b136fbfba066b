"""The clients behind one interface, so that each test runs against them all."""

import asyncio
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from inspect import isawaitable
from subprocess import PIPE
from typing import ClassVar

import httpx

from dicetrail.client import AsyncClient, Client, OutcomeUnknown, Problem
from tests.servers import ROOT, program


class Raised(Exception):
    def __init__(self, kind, message, code=None, record=None):
        super().__init__(f"{kind} {code}: {message}")
        self.kind, self.code, self.message, self.record = kind, code, message, record


class Driver:
    """Has the client's methods, and the commands of tests/js/drive-client.js."""

    def __getattr__(self, name):
        return lambda *parts: self.run(name, *parts)

    def raised(self, name, *parts):
        try:
            value = self.run(name, *parts)
        except Raised as raised:
            return raised
        raise AssertionError(f"Nothing was raised: {value}")


class JavaScript(Driver):
    # Node is slow to start, so its processes are used again.
    idle: ClassVar = []

    def __init__(self, **settings):
        command = [program("node"), "--no-warnings", ROOT / "tests/js/drive-client.js"]
        self.node = self.idle.pop() if self.idle else subprocess.Popen(command, stdin=PIPE, stdout=PIPE)
        self.run("connect", settings)

    def run(self, *command):
        self.node.stdin.write(json.dumps(command).encode() + b"\n")
        self.node.stdin.flush()
        outcome = json.loads(self.node.stdout.readline())
        if "error" in outcome:
            raise Raised(**outcome["error"])
        return outcome["value"]

    def close(self):
        self.run("close")
        self.idle.append(self.node)


class Python(Driver):
    kind, http = Client, httpx.Client

    def __init__(self, **settings):
        self.told, self.unknown, self.feed = [], None, None
        http = self.http(trust_env=False, verify=False)
        self.client = self.kind(**settings, http=http, on_redraw=self.redrawn)

    def redrawn(self, record):
        self.told.append(["redraw", record["proof"]["index"]])

    def follow(self, cursor):
        self.feed = self.client.follow(
            cursor, on_history_changed=lambda index: self.told.append(["history_changed", index])
        )

    def together(self, count):
        with ThreadPoolExecutor(count) as threads:
            return list(threads.map(self.client.roll, ["1d20"] * count))

    def first(self, items):
        return next(items, None)

    def all(self, items):
        return list(items)

    def outcome(self, returned):
        return returned

    def run(self, name, *parts):
        commands = {
            "notices": lambda: self.told,
            "key_source": lambda: self.client.key_source,
            "resume": lambda: self.unknown.resume(),
            "next": lambda: self.first(self.feed),
            "ask": lambda name, request=None, terms=None: self.client.ask(name, request, **terms or {}),
            "at_once": lambda record, foes=True: self.client.answer_at_once(record, foes=foes),
            "answers": lambda ask: self.all(self.client.answers(ask)),
            "records": lambda: self.all(self.client.records()),
        }
        try:
            return self.outcome((commands.get(name) or getattr(self.client, name))(*parts))
        except Problem as problem:
            self.unknown = problem if isinstance(problem, OutcomeUnknown) else self.unknown
            raise Raised(type(problem).__name__, str(problem), problem.code, problem.record) from problem
        except ValueError as mistake:
            raise Raised("TypeError", str(mistake)) from mistake

    def close(self):
        self.client.close()


class AsyncPython(Python):
    kind, http = AsyncClient, httpx.AsyncClient

    def __init__(self, **settings):
        super().__init__(**settings)
        self.loop = asyncio.new_event_loop()

    async def redrawn(self, record):
        await asyncio.sleep(0)
        super().redrawn(record)

    def together(self, count):
        async def rolls():
            return await asyncio.gather(*(self.client.roll("1d20") for _ in range(count)))

        return self.outcome(rolls())

    def first(self, items):
        return anext(items, None)

    async def all(self, items):
        return [item async for item in items]

    def outcome(self, returned):
        if not isawaitable(returned):
            return returned
        # Playwright leaves a loop of its own running in the tests' thread.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(self.loop.run_until_complete, returned).result()

    def close(self):
        self.outcome(self.loop.shutdown_asyncgens())
        self.outcome(self.client.close())
        self.loop.close()
