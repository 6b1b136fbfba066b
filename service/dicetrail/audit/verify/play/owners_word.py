"""Listing every record that is not plain play."""

from collections.abc import Iterator
from typing import Any

from dicetrail.audit.verify.asks import AskNotes
from dicetrail.audit.verify.findings import CallFacts, Examined, GameFacts
from dicetrail.audit.verify.play.calls import proof_is_plain
from dicetrail.audit.verify.play.changes import changes, shortened
from dicetrail.audit.verify.play.table import Table, Write, as_object, combatants, is_running
from dicetrail.audit.verify.report import OwnersWord, OwnersWordKind
from dicetrail.campaigns.game import ENCOUNTER, HOUSE_RULES, PILE, SECRET_PILE, is_character
from dicetrail.records.record import SCREENED, Proof

# The words of each kind of entry that is not a roll's, with a place for its subject.
_WORDS: dict[OwnersWordKind, str] = {
    "entered": "Entered {}",
    "edited": "Edited {}",
    "removed": "Removed {}",
    "screened": "Put {} behind the screen",
    "returned": "Brought back {}",
    "unseen": "Made an edit behind the screen",
    "house_rules": "Changed the house rules",
    "encounter": "Entered an encounter",
    "shuffled": "Shuffled {}",
    "undo": "Undid record {}",
    "edit": "Used {}",
    "withdrawn": "Withdrew ask {}",
    "lapsed": "Changed the game under ask {}",
    "second_token": "Another token was used for {}",
    "unexplained": "A view that cannot be replayed changed {}",
}
_CHOSEN = {"entered": "with entered dice", "caller": "with a chosen seed"}
_ROLLED, _CALLED = ("Rolled", "roll"), ("Made a call", "make a call")
# These are not the doing of the player whom the record names.
_NO_PLAYERS = ("second_token", "unexplained")
SHUFFLE = "campaign.shuffle"
_NO_CALL = CallFacts(False, failed=False)
# An entry's kind, subject, text and changes.
_Entry = tuple[OwnersWordKind, str, str, tuple[str, ...]]


class OwnersWordList:
    """Keeps the entries, and the first and the latest token of each name."""

    def __init__(self, table: Table) -> None:
        self.entries: list[OwnersWord] = []
        self._table = table
        self._tokens: dict[str | None, tuple[str, str]] = {}

    def add(self, seen: Examined, proof: Proof, asks: AskNotes) -> list[OwnersWord]:
        """The record's entries. Those of a record that is on no trail are not kept."""
        player = proof.actor if proof.role == "player" else None
        found = [*self._second_token(proof, player), *self._entries(seen, proof, asks), *_ended(proof, asks)]
        if not found:
            return []
        secret = bool(proof.screened) or proof.visibility in ("gm", "blind")
        # Format 1 does not say whose token made a record.
        by = proof.actor if proof.role != "owner" and not (asks.answers or asks.fits_an_ask) else None
        entries = [
            OwnersWord(proof.index or 0, *each, None if each[0] in _NO_PLAYERS else by, secret)
            for each in found
        ]
        if proof.trail:
            self.entries += entries
        return entries

    def _second_token(self, proof: Proof, player: str | None) -> Iterator[_Entry]:
        if proof.token is None:
            return
        first, latest = self._tokens.get(player, (proof.token, proof.token))
        self._tokens[player] = first, proof.token
        if proof.token not in (first, latest):
            yield _entry("second_token", player or "the game master")

    def _entries(self, seen: Examined, proof: Proof, asks: AskNotes) -> Iterator[_Entry]:
        facts, call = seen.game, seen.call
        approved = asks.answers and asks.answers.approves is not None
        if proof.source == "none":
            if facts and proof.index:
                yield from self._edits(seen, proof, facts)
        elif approved or (call.plain is False if call else not proof_is_plain(proof)):
            call = call or _NO_CALL
            changed = _changes_of(list(self._table.writes(facts))) if facts and not call.routine else []
            if len(call.characters) == 1:
                changed = [each.removeprefix(f"{call.characters[0]}: ") for each in changed]
            asked = "Allowed" if approved else "Asked" if asks.answers or asks.fits_an_ask else None
            kind, subject, text, said = _roll(proof, call, facts.acted_for if facts else (), changed, asked)
            yield "approved" if approved else kind, subject, text, said
        elif call and facts and seen.is_view and (writes := list(self._unexplained(call, facts))):
            yield _entry("unexplained", ", ".join(map(_name, writes)), _changes_of(writes))

    def _edits(self, seen: Examined, proof: Proof, facts: GameFacts) -> Iterator[_Entry]:
        writes, unseen = list(self._table.writes(facts)), seen.is_view and bool(proof.screened)
        if facts.undoes is not None:
            yield _entry("undo", str(facts.undoes), _changes_of(writes))
            return
        if seen.operation == SHUFFLE:
            yield _entry("shuffled", next(map(_name, writes), "a deck"))
            return
        # A deck's piles go with it.
        writes = [write for write in writes if not write.key.startswith((PILE, SECRET_PILE))]
        for write in writes:
            yield _edit(write, screens=seen.operation == SCREENED)
        if unseen and not (writes and seen.operation == SCREENED):
            yield _entry("unseen")
        elif not writes:
            yield _entry("edit", seen.operation or "")

    def _unexplained(self, call: CallFacts, facts: GameFacts) -> Iterator[Write]:
        """What a view writes on players' sheets, other than as a fight goes on."""
        before, after = self._table.encounter, self._table.encounter_after(facts)
        fought = ENCOUNTER in facts.open_writes or (ENCOUNTER in facts.read_hashes and is_running(before))
        fighting = combatants(before) + combatants(after) if fought and call.fights else []
        if call.sent and self._table.replays(call.sent, facts):
            return
        for write in self._table.writes(facts):
            players = [as_object(kept).get("player") for kept in (write.before, write.after)]
            changed_hands = write.is_new or (write.before is not None and players[0] != players[1])
            if is_character(write.key) and any(players) and (changed_hands or _name(write) not in fighting):
                yield write


def _entry(kind: OwnersWordKind, subject: str = "", changed: list[str] | None = None) -> _Entry:
    return kind, subject, _WORDS[kind].format(subject), shortened(changed or ())


def _ended(proof: Proof, asks: AskNotes) -> Iterator[_Entry]:
    """The owner's own asks that a record of theirs ends. They may have seen the answer's dice."""
    if proof.role == "owner":
        if asks.withdraws is not None:
            yield _entry("withdrawn", str(asks.withdraws))
        for index in sorted({index for index, _ in asks.lapsed}):
            yield _entry("lapsed", str(index))


def _roll(
    proof: Proof, call: CallFacts, acted_for: tuple[str, ...], changed: list[str], asked: str | None
) -> _Entry:
    """If the owner had a player make the roll, `asked` is the word for that."""
    players = ", ".join(acted_for or filter(None, [(proof.role == "owner" and proof.actor) or None]))
    deeds, secret = ", ".join(call.deeds), proof.visibility in ("gm", "blind")
    reasons: dict[OwnersWordKind, bool] = {
        "failed": call.failed,
        "chosen_dice": proof.source in _CHOSEN,
        "secret": secret,
        "routine": call.routine,
        "acted_for": bool(players),
        "call": True,
    }
    kind = next(kind for kind, holds in reasons.items() if holds)
    did, do = (f"Used {deeds}", f"use {deeds}") if deeds else _ROLLED if secret else _CALLED
    words = [
        f"{asked} {proof.actor} to {do}" if asked else did,
        call.characters and f"on {', '.join(call.characters)}",
        players and f"for {players}",
        proof.source in _CHOSEN and _CHOSEN[proof.source],
        secret and "in secret",
        proof.screened and not (call.digest or secret) and "behind the screen",
    ]
    text = " ".join(each for each in words if isinstance(each, str) and each)
    text += ", which failed and changed nothing" * call.failed
    return kind, players if kind == "acted_for" else deeds, text, shortened([*call.settings, *changed])


def _edit(write: Write, *, screens: bool) -> _Entry:
    if write.key == ENCOUNTER:
        return _entry("encounter")
    if write.key == HOUSE_RULES:
        return _entry("house_rules", "", _changes(write))
    if write.after is None:
        return _entry("screened" if screens else "removed", _name(write))
    kind: OwnersWordKind = "returned" if write.returning else "entered" if write.is_new else "edited"
    return _entry(kind, _name(write), _changes(write))


def _changes_of(writes: list[Write]) -> list[str]:
    """What became of each sheet, under its name."""
    said = []
    for write in writes:
        if write.key == HOUSE_RULES:
            said += _changes(write)
        elif is_character(write.key):
            moved = ["removed"] if write.after is None else ["entered"] if write.is_new else []
            said += [f"{_name(write)}: {change}" for change in (*moved, *_changes(write))]
    return said


def _changes(write: Write) -> list[str]:
    if write.before is None or write.after is None:
        return []
    if write.key == HOUSE_RULES:
        return changes(write.before, write.after)
    old, new = as_object(write.before), as_object(write.after)
    rest: list[dict[str, Any]] = [{"screened": False, **each, "character": None} for each in (old, new)]
    return changes(old.get("character"), new.get("character")) + changes(*rest)


def _name(write: Write) -> str:
    kept = as_object(write.after or write.before)
    name = kept.get("deck") or as_object(kept.get("character") or kept.get("table")).get("name")
    return name if isinstance(name, str) else "a character" if is_character(write.key) else "a table"
