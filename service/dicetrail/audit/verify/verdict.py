"""The verifier's plain words. A bare "valid" would mislead: anyone can have a chosen seed signed."""

from collections import Counter
from collections.abc import Sequence

from dicetrail.audit.verify.findings import Examined, Layer
from dicetrail.audit.verify.report import Check, Habit, OwnersWord, Span, in_name, times
from dicetrail.audit.verify.wording import WORDING
from dicetrail.core.errors import quoted
from dicetrail.records.asks import OF_ASKS
from dicetrail.records.record import CHOSEN, RESUME, Proof

_COMMITTED = {"joint", "pinned", "committed", "unopened"}
_CHOSEN = set(CHOSEN)
_BY_SERVER = {*_COMMITTED, "fresh"}


def kind_of(seen: Examined, proof: Proof) -> str:
    """What a record shows about its dice, once its commitment has been looked for."""
    if seen.operation is None:
        return "hidden"
    if proof.source == "none":
        return "edit" if proof.view_hash and proof.index else "own"
    if seen.operation in OF_ASKS:
        return "own"
    if seen.dice is None:
        return "screened"
    if not seen.dice.could_differ:
        return "no_dice"
    if proof.source != "committed":
        return proof.source
    if any(finding.code == "no_commitment" for finding in seen.findings):
        return "unopened"
    return "pinned" if seen.dice.pinned else "committed"


def _who(proof: Proof) -> str:
    if proof.role == "player":
        return f"by {quoted(proof.actor or '')}"
    if proof.role == "owner":
        return f"by the owner {in_name(proof.actor)}" if proof.actor else "by the owner"
    return in_name(proof.actor)


def stepping_in(entries: Sequence[OwnersWord], habits: Sequence[Habit]) -> str:
    """How many records the list has, in a sentence or two."""
    owners = {each.index: each.secret for each in entries if each.actor is None}
    players, secret = {each.index for each in entries if each.actor}, sum(owners.values())
    words = (
        f"The game master stepped in {times(len(owners))}" if owners else "The game master never stepped in"
    )
    if secret:
        words += ", behind the screen" if len(owners) == 1 else f", {times(secret)} behind the screen"
    if any(habit.kind == "unmarked" for habit in habits):
        words += ", as far as unmarked views show"
    return f"{words}." + f" Players left plain play {times(len(players))}." * bool(players)


class Verdict:
    """Counts records by kind, and says what they prove and what they leave open."""

    def __init__(self) -> None:
        self._kinds: Counter[str] = Counter()
        self._named = self._secret = self._resumed = self._reworded = False
        self._players = self._views = self._of_game = self._chosen = False

    @property
    def shows_dice(self) -> bool:
        return self._any(_BY_SERVER | _CHOSEN)

    @property
    def hides_dice(self) -> bool:
        return self._any({"screened"})

    def add(self, kind: str, seen: Examined, proof: Proof) -> None:
        self._kinds[kind] += 1
        self._named |= proof.actor is not None and proof.role != "player"
        self._players |= proof.role == "player"
        self._chosen |= proof.source in CHOSEN and kind != "no_dice"
        self._views |= seen.is_view
        self._of_game |= seen.game is not None
        self._secret |= proof.visibility in ("gm", "blind") and kind != "hidden"
        self._resumed |= seen.operation == RESUME
        self._reworded |= seen.replay.reworded is not None

    def passed(self, layer: Layer, *, plain: bool) -> Check:
        """`plain` is whether plain play was required."""
        if layer == "required" and plain and self._views:
            return Check(layer, "passed", WORDING.passed["required_plain"])
        if layer == "fair_dice" and not self._any(_BY_SERVER):
            return Check(layer, "passed", WORDING.passed["no_fair_dice"], applies=False)
        if layer == "rules" and (self._views or self._any({"hidden"})):
            return Check(layer, "passed", WORDING.passed["some_rules"])
        mixed = layer == "fair_dice" and self._chosen
        return Check(layer, "passed", WORDING.passed["some_fair_dice" if mixed else layer])

    def proved(self, last: Proof, span: Span | None) -> str:
        count = self._kinds.total()
        if count == 1:
            (kind,) = self._kinds
            who = "" if kind in ("own", "edit") else f", {_who(last)}"
            place = f"Record {last.index} of trail {quoted(span.id)}{who}. " if span else ""
            return place + WORDING.kinds[kind]["one"]
        kinds = [
            f"{self._kinds[k]:,} {words['many']}" for k, words in WORDING.kinds.items() if self._kinds[k]
        ]
        if span is None:
            return f"{count:,} separate records: {', '.join(kinds)}."
        return (
            f"Records {span.first} to {span.last} of trail {quoted(span.id)}, unbroken: {', '.join(kinds)}."
        )

    def not_proved(self, span: Span | None, *, unseen_dice: bool, owners_word: bool) -> tuple[str, ...]:
        applies = {
            "chosen": self._chosen,
            "attempts": self._any({"fresh"}),
            "unpinned": self._any({"committed", "unopened"}),
            "pinned": self._any({"pinned"}),
            "joint": self._any({"joint"}),
            "collusion": self._any(_BY_SERVER),
            "other_trail": self._any(_COMMITTED),
            "name": self._named,
            "player": self._players,
            "secret": self._secret,
            "hidden": self._any({"hidden"}),
            "before": span and span.first > 0,
            "screened": self._views,
            "earlier_game": self._of_game and span and span.first > 0,
            "owners_word": owners_word,
            "open": span and not span.closed and self._kinds.total() > 1,
            "resumed": self._resumed,
            "unseen_dice": unseen_dice,
            "reworded": self._reworded,
            "request": self.shows_dice or self._any({"no_dice"}),
        }
        return tuple(words for caveat, words in WORDING.caveats.items() if applies[caveat])

    def _any(self, kinds: set[str]) -> bool:
        return not kinds.isdisjoint(self._kinds)
