"""Steps 5 to 7 of the `game` layer: checking a campaign's record against those before it."""

from collections.abc import Mapping

from msgspec import Struct

from dicetrail.audit.verify.findings import Examined, GameFacts, digest
from dicetrail.campaigns.game import NOTHING, SECRET_PILE, is_named
from dicetrail.records.hashing import canonical, value_hash
from dicetrail.records.record import Proof, place_on_trail

_EMPTY = value_hash(NOTHING)


class _Access(Struct):
    """The hash of each value that a record read and wrote, in full or as players have it."""

    reads: Mapping[str, str]
    writes: Mapping[str, str]

    def change(self, *, backwards: bool = False) -> bytes:
        pairs = {key: (self.reads[key], after) for key, after in self.writes.items()}
        return digest("", canonical({key: pair[::-1] for key, pair in pairs.items()} if backwards else pairs))

    def values(self, record_id: bytes, *, after: bool) -> bytes:
        """What it found or left. A view has no key for a character that is not in the open."""
        values = {**self.reads, **self.writes} if after else self.reads
        kept = {key: value for key, value in values.items() if value != _EMPTY or not is_named(key)}
        return digest("", record_id + canonical(kept))


class _Ledger:
    """One account of the game: the hash of each value, and digests of what each record changed and left."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        # Whether a key that is not among them is known to hold nothing.
        self.complete = False
        # Whether a hidden record, which may have drawn on any deck, has gone by.
        self.dealt_unseen = False
        self.changes: dict[int, bytes] = {}
        self.left: dict[int, bytes] = {}

    def is_stale(self, access: _Access) -> bool:
        return any(
            self.values.get(key, _EMPTY if self._knows_empty(key) else read) != read
            for key, read in access.reads.items()
        )

    def _knows_empty(self, key: str) -> bool:
        return self.complete and not (self.dealt_unseen and key.startswith(SECRET_PILE))

    def forget_secret_piles(self) -> None:
        self.dealt_unseen = True
        for key in [key for key in self.values if key.startswith(SECRET_PILE)]:
            del self.values[key]

    def take(self, index: int, record_id: bytes, access: _Access) -> None:
        self.values |= {**access.reads, **access.writes}
        self.changes[index] = access.change()
        self.left[index] = access.values(record_id, after=True)


_NO_CHANGE = _Access({}, {}).change()


def _hashes(values: Mapping[str, bytes]) -> dict[str, str]:
    return {key: value_hash(value) for key, value in values.items()}


class GameCheck:
    """Follows the game twice: in full as far as bodies show it, and as players have it."""

    def __init__(self) -> None:
        self._full, self._open = _Ledger(), _Ledger()
        self._hidden: set[int] = set()
        self._rerolled: set[int] = set()

    def follow(self, seen: Examined, proof: Proof, whole_from: int) -> None:
        """The input has held every record from index `whole_from` on."""
        index, facts = proof.index or 0, seen.game
        if index == 0:
            self._full.complete = self._open.complete = True
        if seen.operation is None:
            self._hidden.add(index)
            self._full.forget_secret_piles()
        if facts is None:
            return
        accounts = self._accounts(facts)
        # 5. Each read equals the last write.
        if any(ledger.is_stale(access) for ledger, access in accounts):
            seen.fail("game", "stale_read", "What it read is not what the records before it left.")
        # 6. An undo writes back what the record that it names read.
        elif facts.undoes is not None and not self._undoes(facts.undoes, accounts, range(whole_from, index)):
            seen.fail("game", "bad_undo", "It does not undo the record that it names.")
        # 7. A reroll takes up the game as the record that it names left it, once.
        elif facts.rerolls is not None and (
            why := self._reroll_fault(facts.rerolls, proof, accounts, whole_from)
        ):
            seen.fail("game", "bad_reroll", why)
        if facts.reads is None:
            # Behind the screen it may have written anything.
            self._full.values, self._full.complete = {}, False
        for ledger, access in accounts:
            ledger.take(index, seen.id, access)

    def _accounts(self, facts: GameFacts) -> list[tuple[_Ledger, _Access]]:
        # A view leaves out the key of a character that was not in the open.
        unlisted = dict.fromkeys([*facts.open_writes, *(facts.reads or ())], _EMPTY)
        accounts = [(self._open, _Access(unlisted | facts.read_hashes, _hashes(facts.open_writes)))]
        if facts.reads is not None:
            unread = dict.fromkeys(facts.writes, _EMPTY)
            accounts.append((self._full, _Access(unread | _hashes(facts.reads), _hashes(facts.writes))))
        return accounts

    def _undoes(self, target: int, accounts: list[tuple[_Ledger, _Access]], at_hand: range) -> bool:
        if not 0 < target < at_hand.stop:
            return False
        if target not in at_hand:
            return True
        if target in self._hidden:
            return all(key.startswith(SECRET_PILE) for _, access in accounts for key in access.writes)
        return (
            target in self._open.changes
            and self._full.changes.get(target) != _NO_CHANGE
            and all(
                ledger.changes[target] == access.change(backwards=True)
                for ledger, access in accounts
                if target in ledger.changes
            )
        )

    def _reroll_fault(
        self, record_id: str, proof: Proof, accounts: list[tuple[_Ledger, _Access]], whole_from: int
    ) -> str | None:
        trail, target = place_on_trail(record_id) or (None, 0)
        if trail != proof.trail or target >= (proof.index or 0):
            return "What it rerolls is no earlier record of its trail."
        if target in self._rerolled:
            return f"Record {target} was rerolled before."
        self._rerolled.add(target)
        if target < whole_from or target in self._hidden:
            return None
        if target not in self._open.left or any(
            ledger.left[target] != access.values(digest(record_id), after=False)
            for ledger, access in accounts
            if target in ledger.left
        ):
            return f"It does not take up the game as record {target} left it."
        return None
