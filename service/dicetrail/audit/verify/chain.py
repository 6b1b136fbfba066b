"""The chain: checking each record's place against the record before it in the input."""

from dicetrail.audit.verify.findings import Examined
from dicetrail.audit.verify.report import Span
from dicetrail.records.record import Proof


class ChainCheck:
    """Keeps the first and last proofs, and a digest for each stand-alone record."""

    def __init__(self) -> None:
        self.first: Proof | None = None
        self.last: Proof | None = None
        self._broken = False
        self._gap = range(0)
        self._unanchored = False
        self._standalone: set[bytes] = set()

    @property
    def span(self) -> Span | None:
        first, last = self.first, self.last
        if first is None or last is None or last.trail is None:
            return None
        return Span(last.trail, first.index or 0, last.index or 0, last.hash, last.next_commitment is None)

    @property
    def whole_from(self) -> int | None:
        """The index from which every record has come in its turn; None once one has not."""
        return None if self._broken or self.first is None else self.first.index

    def follow(self, seen: Examined, proof: Proof) -> None:
        fault = None
        if self.last is None:
            self.first = proof
            # An export starts at 0, and a page's first record carries `previous` unless it is hidden.
            self._unanchored = bool(proof.index and seen.operation and not seen.previous)
        # 1. All are on one trail, or on none and each with an id of its own.
        elif proof.trail != self.last.trail:
            fault = "mixed_trails", "It is not on the same trail as the record before it."
        elif proof.trail:
            fault = self._link_fault(self.last, proof)
        elif seen.id in self._standalone:
            fault = "repeated", "It repeats an earlier record, or has its id."
        if proof.trail is None:
            self._standalone.add(seen.id)
        if fault:
            self._broken = True
            seen.fail("chain", *fault)
        before = seen.previous or (self.last if not fault else None)
        # 4. The format never falls, and the game never changes.
        if before and before.format > proof.format:
            seen.fail("chain", "older_format", "It is of an older format than the record before it.")
        elif before and before.game != proof.game:
            seen.fail("chain", "game_changed", "It names another game than the record before it.")
        self.last = proof

    def _link_fault(self, last: Proof, proof: Proof) -> tuple[str, str] | None:
        index, expected = proof.index or 0, (last.index or 0) + 1
        # 2. Indexes rise by one.
        if index in self._gap or (self.first and index < (self.first.index or 0)):
            return "out_of_order", f"It comes after record {last.index}."
        if index < expected:
            return "repeated", "A record with this index has come before."
        if index > expected or (self._unanchored and last is self.first):
            gap = range(expected, index) or range(last.index or 0)
            self._gap = self._gap or gap
            which = f"Record {gap[0]} is" if len(gap) == 1 else f"Records {gap[0]} to {gap[-1]} are"
            return "missing", f"{which} missing before it."
        # 3. Each names the hash before it, and nothing follows a close.
        if proof.previous_hash != last.hash:
            return "broken_link", "It does not follow from the record before it."
        if last.next_commitment is None:
            return "after_close", "It follows the record that closed the trail."
        return None
