"""Comparing a trail with records that the auditor kept from earlier."""

from collections.abc import Iterable, Iterator

from dicetrail.audit.verify.findings import Examined, Finding, Status
from dicetrail.audit.verify.report import Span
from dicetrail.records.record import Proof


class History:
    """The hashes of the held records, and what was wrong with any of them."""

    def __init__(self) -> None:
        self.given = False
        self._faults: list[Finding] = []
        self._hashes: dict[tuple[str | None, int], str] = {}

    def hold(self, records: Iterable[Examined]) -> None:
        """Take a file of records that the auditor kept from earlier."""
        self.given, seen = True, None
        for seen in records:
            proof = seen.proof
            # A record that the server never signed is no evidence against it.
            if seen.forged or proof is None or proof.index is None:
                why = seen.forged or "It is on no trail."
                self._faults.append(
                    _finding("unchecked", "bad_held_record", f"A held record cannot be compared. {why}")
                )
            elif self._hashes.setdefault((proof.trail, proof.index), proof.hash) != proof.hash:
                self._faults.append(
                    _finding("failed", "forked", f"Two held records claim index {proof.index}.")
                )
        if seen is None:
            self._faults.append(_finding("unchecked", "bad_held_record", "A held file has no record in it."))

    def compare(self, seen: Examined, proof: Proof) -> Iterator[int]:
        """1. No two proofs differ for one place. Yields each index that was compared."""
        for shown in filter(None, (seen.previous, proof)):
            if held := self._hashes.get((shown.trail, shown.index or 0)):
                if held != shown.hash:
                    seen.fail(
                        "history", "forked", f"A held record has index {shown.index} but other contents."
                    )
                yield shown.index or 0

    def unmet(self, span: Span | None, compared: set[int]) -> Iterator[Finding]:
        """2. Each held record is sound, and the input reaches it."""
        yield from self._faults
        for trail, index in self._hashes:
            if span is None or trail != span.id or (index < span.first and index not in compared):
                yield _finding("unchecked", "not_covered", f"The input does not cover held record {index}.")
            elif index > span.last:
                detail = f"The history stops at record {span.last}, but record {index} is known to exist."
                yield _finding("failed", "shortened", detail)


def _finding(status: Status, code: str, detail: str) -> Finding:
    return Finding("history", status, code, detail)
