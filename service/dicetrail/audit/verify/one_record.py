"""Layers 1 and 2 of one record, for a client that checks each reply. This loads no game."""

from collections.abc import Iterable, Mapping
from typing import Any

from dicetrail.audit.verify.authentic import check_authentic
from dicetrail.audit.verify.fair_dice import check_commitment, check_dice
from dicetrail.audit.verify.findings import Examined, Finding, malformed
from dicetrail.audit.verify.shape import parts_of
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.keys import key_ring


def check_record(record: Mapping[str, Any], keys: Iterable[str]) -> list[Finding]:
    """What failed or is unchecked in a parsed record or view, under the given public keys (hex).

    With no finding, it is authentic and any dice that it shows follow from what was committed to.
    """
    try:
        parts = parts_of(record)
    except Refusal as refusal:
        return malformed(refusal.code, str(refusal)).findings
    seen, meter = Examined([], parts.proof, parts.previous), Budget()
    check_authentic(seen, record, parts, key_ring(keys), meter)
    if parts.body:
        check_dice(seen, parts.proof, parts.body, None, meter)
        check_commitment(seen, parts.proof, None)
    return seen.findings
