"""The verify call. Large input is spooled and checked by another process, which a worker can spare."""

import io
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from typing import IO, Annotated, Any

import msgspec

from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.limits import HEAVY_BODY
from dicetrail.api.server.spool import spooled_body
from dicetrail.audit.verify import bounded
from dicetrail.audit.verify.report import Report, Requirements
from dicetrail.core.errors import Fault, Refusal
from dicetrail.core.fields import About
from dicetrail.core.work import WORK_LIMIT
from dicetrail.records.hashing import canonical

_VERIFIED_IN_PLACE = 2**20


class ToVerify(Requirements, frozen=True, kw_only=True):
    record: Annotated[Any, About("A record, or an export.")]


def _chunks(given: Any) -> Iterator[bytes]:
    """REST hands over the body as it arrives; GraphQL a JSON value, or JSON text."""
    if isinstance(given, Iterator):
        return given
    try:
        return iter([given.encode() if isinstance(given, str) else msgspec.json.encode(given)])
    except (UnicodeError, TypeError):
        raise Refusal("wrong_type", "This holds broken text or an unset variable.", "/record") from None


def _verify_apart(content: IO[bytes], terms: bounded.Terms) -> Report:
    command = [sys.executable, "-P", "-m", bounded.__name__, canonical(terms).decode()]
    lowly = partial(os.nice, 10)
    ran = subprocess.run(command, stdin=content, capture_output=True, check=False, preexec_fn=lowly)
    if ran.returncode:
        raise Refusal("too_large", f"This takes more time or memory than any record does. {bounded.ADVICE}")
    reply: Report | list[Fault] = msgspec.json.decode(ran.stdout, type=Report | list[Fault])
    if isinstance(reply, list):
        raise Refusal.of(reply)
    return reply


def verify(request: ToVerify, caller: Caller) -> Report:
    """Check records under this service's keys: their signatures, their dice, and their results by replay.

    This takes the service's word. To take nobody's, run `dicetrail verify` with a key that you hold.
    """
    required = msgspec.convert(request, Requirements, from_attributes=True)
    terms = bounded.Terms(
        [key.public_key for key in caller.service.keys.keys], required, caller.service.releases
    )
    with spooled_body(_chunks(request.record)) as (content, size):
        if size <= _VERIFIED_IN_PLACE:
            if size > HEAVY_BODY:
                caller.task.take_slot()
            return bounded.verify_within(io.BytesIO(content.read()), terms, caller.meter)
        caller.task.leave_slot()
        with caller.service.large_verification:
            caller.task.check()
            before = os.times()
            try:
                return _verify_apart(content, terms)
            finally:
                caller.task.seconds += os.times().children_user - before.children_user
                caller.meter.charge(WORK_LIMIT // 2 + size // 10)
                # Now, so that the caller's next one in line finds it paid for.
                caller.pay()


_EXAMPLE = msgspec.json.decode((files(__package__) / "example_record.json").read_bytes())
VERIFY_ENDPOINT = Endpoint("POST /v1/verify", verify, document="record", example=_EXAMPLE)
