"""What a decision is made from, and what it changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from dicetrail.campaigns.game import Kept, KeptValues
from dicetrail.core.dice import Draw
from dicetrail.records.keys import Signer
from dicetrail.records.seal import Chain, Head, Sealed
from dicetrail.trails.calls import TrailTerms
from dicetrail.trails.entry import Entry

# Dice that everyone has seen, and those that only the owner has.
DiceKind = Literal["open", "hidden"]


class Decision(Struct):
    """The records that a call adds, and all that changes with them."""

    head: Head
    entries: list[Entry] = []
    # Short notes by name, such as that a record has been revealed.
    marks: dict[str, str] = {}
    # The new values of a campaign's game.
    kept: dict[str, bytes] = {}
    # Changes to the counts of dice.
    tally: dict[tuple[DiceKind, Draw], int] = {}
    # Whether its record is of a call that failed on its dice.
    failed: bool = False
    # Which of the entries its caller gets.
    reply: int = -1

    def extend(self, later: "Decision") -> None:
        self.head = later.head
        self.entries += later.entries
        self.marks |= later.marks
        self.kept |= later.kept
        for die, count in later.tally.items():
            self.tally[die] = self.tally.get(die, 0) + count


class Stored(Kept, Protocol):
    """The parts of a trail that are looked up only when a call needs them."""

    def mark(self, name: str) -> str | None: ...

    def entry(self, index: int) -> Entry | None: ...

    def hidden_dice(self) -> Counter[Draw]: ...


class State:
    """A trail as it was stored, with the decisions made since on top. `changes` is their sum."""

    def __init__(self, signer: Signer, trail: str, terms: TrailTerms, head: Head, stored: Stored) -> None:
        self.signer = signer
        self.trail = trail
        self.terms = terms
        self.changes = Decision(head)
        self._stored = stored
        self._stored_length = head.length

    @property
    def head(self) -> Head:
        return self.changes.head

    def apply(self, decision: Decision) -> None:
        self.changes.extend(decision)

    def after(self, decision: Decision) -> "State":
        """Another state, as this one would be with the decision applied."""
        later = State(self.signer, self.trail, self.terms, self.head, self)
        later.apply(decision)
        return later

    def chain(self) -> Chain:
        return Chain(self.signer, self.trail, self.terms.game or "", self.head)

    def mark(self, name: str) -> str | None:
        marks = self.changes.marks
        return marks[name] if name in marks else self._stored.mark(name)

    def entry(self, index: int) -> Entry | None:
        if index < self._stored_length:
            return self._stored.entry(index)
        return self.changes.entries[index - self._stored_length] if index < self.head.length else None

    def hidden_dice(self) -> Counter[Draw]:
        counts = self._stored.hidden_dice()
        counts.update({draw: count for (kind, draw), count in self.changes.tally.items() if kind == "hidden"})
        return counts

    def values(self, keys: Sequence[str]) -> Mapping[str, bytes]:
        changed = self.changes.kept
        stored = self._stored.values([key for key in keys if key not in changed])
        return {key: changed.get(key) or stored[key] for key in keys}

    def everything(self) -> Mapping[str, bytes]:
        return {**self._stored.everything(), **self.changes.kept}

    def size(self) -> int:
        return self._stored.size() + len(self.changes.kept)


def adding(state: State, sealed: Sealed) -> Decision:
    body, before = sealed.body, state.head
    entry = Entry.of(sealed, before.proof.encode())
    decision = Decision(before.after(sealed), [entry], failed=body.error is not None)
    if body.writes:
        decision.kept = {key: bytes(value) for key, value in body.writes.items()}
    return decision


class NothingStored(KeptValues):
    """What a trail has before its first record."""

    def __init__(self) -> None:
        super().__init__({})

    def mark(self, name: str) -> None:
        return None

    def entry(self, index: int) -> None:
        return None

    def hidden_dice(self) -> Counter[Draw]:
        return Counter()
