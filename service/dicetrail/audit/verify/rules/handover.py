"""Handing a record that today's rules cannot settle to the command of the release that made it."""

import os
import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from dicetrail.audit.verify.findings import Examined, Status
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.work import WORK_LIMIT, Budget
from dicetrail.records.hashing import canonical

# A release's report names one bad record, so each one more takes another run.
_MOST_RUNS = 20
_MAX_SECONDS = 120


class _Check(Struct):
    name: str
    status: Status
    detail: str
    code: str | None = None
    position: int | None = None


class _Report(Struct):
    checks: list[_Check]
    records: int


def commands_by_version(paths: Iterable[str]) -> dict[str, str]:
    """The commands that were given, by the version that each reports. A record can only pick among them."""
    return {_version(path): path for path in paths}


@cache
def _version(command: str) -> str:
    found = re.fullmatch(rb"dicetrail, version ([!-~]+)\s*", _run(command, ["--version"]))
    if not found:
        raise Refusal("bad_release", f"{quoted(command)} is not the dicetrail command of a release.")
    return found[1].decode()


def _run(command: str, arguments: list[str], given: bytes = b"") -> bytes:
    # It needs none of this process's secrets, and must import its own code.
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("DICETRAIL_", "PYTHONPATH"))}
    try:
        return subprocess.run(
            [command, *arguments], input=given, capture_output=True, env=environment, timeout=_MAX_SECONDS
        ).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = getattr(error, "strerror", None) or f"it took over {_MAX_SECONDS} seconds"
        raise Refusal("bad_release", f"Cannot run the release {quoted(command)}: {reason}.") from None


def hand_over(
    waiting: Sequence[tuple[Examined, Mapping[str, Any]]], commands: Mapping[str, str], meter: Budget
) -> None:
    """Replace each record's finding on the rules with that of its release, if that release settles it."""
    for version, command in commands.items():
        left = [(seen, record) for seen, record in waiting if seen.replay.needs_release == version]
        for _ in range(_MOST_RUNS):
            if not left:
                break
            meter.charge(WORK_LIMIT // 4)
            check = _rules_check(command, [record for _, record in left])
            if check.status == "passed":
                for seen, _ in left:
                    _settle(seen)
                break
            seen, _ = left.pop((check.position or 1) - 1)
            if check.status == "failed":
                _settle(seen)
                # The release numbers the record within this run, which would mislead.
                detail = re.sub(r"^Record \d+ of the \w+: ", "", check.detail)
                seen.fail("rules", check.code or "wrong_result", f"Release {version} says: {detail}")


def _rules_check(command: str, records: list[Mapping[str, Any]]) -> _Check:
    printed = _run(command, ["verify", "-", "--json"], b"\n".join(map(canonical, records)))
    try:
        report = msgspec.json.decode(printed, type=_Report)
        (check,) = (check for check in report.checks if check.name == "rules")
        if report.records == len(records):
            return check
    except (msgspec.DecodeError, ValueError):
        pass
    raise Refusal("bad_release", f"The release {quoted(command)} gave no report on its records.")


def _settle(seen: Examined) -> None:
    seen.findings = [f for f in seen.findings if f.code not in ("other_revision", "unknown_game")]
