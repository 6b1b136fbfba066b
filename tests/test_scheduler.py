"""The scheduler by itself. tests/faults/test_heavy_calls.py has it in a worker."""

import subprocess
import sys
import tomllib

import gevent
import grimp
import pytest

from dicetrail.scheduler import PURE_PACKAGES, Task, give_way
from tests.servers import ROOT, environment

HOST = """
from gevent import monkey
monkey.patch_all()
import signal
from dicetrail.scheduler import Task
def state():
    return signal.getsignal(signal.SIGPROF), round(signal.getitimer(signal.ITIMER_PROF)[1])
{host}
before = state()
with Task():
    print(state() == before)
"""


def heavy(caller, name, events):
    with Task() as task:
        task.caller = caller
        task.take_slot()
        events.append(name)


def test_heavy_work_does_not_sleep_for_a_call_that_waits_for_it_to_end(monkeypatch):
    events = []
    with Task() as first:
        first.take_slot()
        second = gevent.spawn(heavy, "Bo", "second", events)
        gevent.sleep(0)
        monkeypatch.setattr(gevent, "sleep", events.append)
        give_way()
        events.append("first")
    second.join()
    assert events == ["first", "second"]


def test_callers_take_turns_at_heavy_work():
    events = []
    with Task() as first:
        first.caller = "a"
        first.take_slot()
        queued = [gevent.spawn(heavy, name[0], name, events) for name in ("a1", "a2", "a3", "b1", "b2")]
        gevent.sleep(0)
    gevent.joinall(queued)
    assert events == ["b1", "a1", "b2", "a2", "a3"]


def test_every_package_below_the_scheduler_may_be_paused_and_none_imports_io_or_locks():
    layers = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]
    names = [name.strip("() ") for layer in layers["layers"] for name in layer.split("|")]
    assert set(PURE_PACKAGES) == set(names[names.index("scheduler") + 1 :])
    graph = grimp.build_graph("dicetrail", include_external_packages=True, cache_dir=None)
    pure = [module for name in PURE_PACKAGES for module in graph.find_descendants(f"dicetrail.{name}")]
    imported = set().union(*map(graph.find_modules_directly_imported_by, pure))
    assert imported & {"gevent", "redis", "socket", "threading", "logging", "httpx", "flask"} == set()


@pytest.mark.parametrize(
    ("host", "left_alone"),
    [
        ("", False),
        ("signal.signal(signal.SIGPROF, print)", True),
        ("signal.setitimer(signal.ITIMER_PROF, 100, 100)", True),
    ],
)
def test_a_host_that_uses_the_signal_keeps_it_and_is_warned(host, left_alone):
    command = [sys.executable, "-c", HOST.format(host=host)]
    ran = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert (ran.stdout.strip(), "SIGPROF" in ran.stderr) == (str(left_alone), left_alone)
