"""Verifying for a caller of the service: within the work budget, and for large input in another process."""

import os
import resource
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

import msgspec
from msgspec import Struct

from dicetrail.audit.verifier import Verifier
from dicetrail.audit.verify.examine import examine_all
from dicetrail.audit.verify.reading import documents
from dicetrail.audit.verify.report import Report, Requirements
from dicetrail.audit.verify.rules.handover import commands_by_version
from dicetrail.core.errors import Fault, Refusal
from dicetrail.core.work import WORK_LIMIT, Budget
from dicetrail.records.hashing import canonical
from dicetrail.records.keys import key_ring

ADVICE = "Check an export with `dicetrail verify`."
MAX_SECONDS = 30
_MAX_MEMORY = 2**30


class Terms(Struct, frozen=True):
    keys: Sequence[str]
    required: Requirements
    releases: Sequence[str] = ()


def verify_within(content: IO[bytes], terms: Terms, meter: Budget) -> Report:
    verifier = Verifier(terms.required)
    commands = commands_by_version(terms.releases)
    # Few records wait for another release, so that the budget is looked at in time.
    for seen in examine_all(documents(content), key_ring(terms.keys), meter, commands, together=10):
        verifier.add(seen)
        meter.charge(30)
        if verifier.count > 1:
            meter.check_room(ADVICE)
    return verifier.report()


def _main() -> None:
    """Terms as the argument and content on standard input; a report, or a list of faults, on the output."""
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    reply: Report | tuple[Fault, ...]
    try:
        # An honest export takes less work than this for each of its bytes.
        meter = Budget(WORK_LIMIT + os.fstat(sys.stdin.fileno()).st_size // 3)
        reply = verify_within(sys.stdin.buffer, msgspec.json.decode(sys.argv[1], type=Terms), meter)
    except Refusal as refusal:
        reply = refusal.faults
    sys.stdout.buffer.write(canonical(reply))


if __name__ == "__main__":
    _main()
