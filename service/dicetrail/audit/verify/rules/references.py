"""Checking reveals and amendments against the earlier records that they name."""

from dicetrail.audit.verify.findings import Examined
from dicetrail.records.record import Proof, place_on_trail


class References:
    """Keeps an index or a digest for each secret, hidden, amendable or amended record."""

    def __init__(self) -> None:
        self._bodiless: set[int] = set()
        # Whether an amendment's dice came from a record that is not at hand.
        self.unseen_dice = False
        # The digest of each unrevealed record's id, which is empty if the record is hidden.
        self._secrets: dict[int, bytes] = {}
        self._shown: set[bytes] = set()
        self._amended: set[int] = set()

    def follow(self, seen: Examined, proof: Proof, whole_from: int | None) -> None:
        """The input has held every record from index `whole_from` on, unless that is None."""
        if proof.trail is None:
            self.unseen_dice |= bool(seen.links.amends)
            return
        index = proof.index or 0
        at_hand = range(index if whole_from is None else whole_from, index)
        if seen.links.reveals:
            self._check_reveal(seen, *seen.links.reveals, at_hand)
        if seen.links.reveals_all:
            self._secrets.clear()
            self._check_shown(seen, min(self._bodiless, default=None))
        for record, dice in seen.links.amends:
            if detail := self._amendment_fault(proof, record, dice, at_hand):
                seen.fail("rules", "bad_amendment", detail)
        self._shown.update(seen.links.shows)
        if proof.visibility != "public" or proof.screened:
            self._secrets[index] = seen.id
        if seen.operation is None or seen.is_view:
            self._bodiless.add(index)

    def _check_reveal(self, seen: Examined, index: int, record: bytes, at_hand: range) -> None:
        secret = self._secrets.pop(index, None)
        if index in at_hand and secret not in (b"", record):
            detail = f"Record {index}, which it reveals, is no secret or has another id."
            seen.fail("rules", "bad_bookkeeping", detail)
        self._check_shown(seen, index)

    def _check_shown(self, seen: Examined, index: int | None) -> None:
        if index in self._bodiless:
            detail = f"It reveals record {index}, whose body is left out. Export it again."
            seen.leave("chain", "body_missing", detail)

    def _amendment_fault(self, proof: Proof, record: str | None, dice: bytes, at_hand: range) -> str | None:
        if record is None:
            return "It amends a roll, but does not name the record."
        trail, index = place_on_trail(record) or (None, 0)
        if trail != proof.trail or index >= (proof.index or 0):
            return "What it amends is no earlier record of its trail."
        if index in self._amended:
            return f"Record {index} was amended before."
        self._amended.add(index)
        if index not in at_hand or index in self._bodiless:
            self.unseen_dice = True
        elif dice not in self._shown:
            return f"Record {index} never showed the dice that it amends."
        return None
