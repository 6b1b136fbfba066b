"""Putting the checks of a run of records together into one report."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import IO

from msgspec.structs import replace

from dicetrail.audit.fairness import averages, fairness
from dicetrail.audit.verify.asks import AskCheck, AskNotes
from dicetrail.audit.verify.chain import ChainCheck
from dicetrail.audit.verify.examine import examine_all
from dicetrail.audit.verify.fair_dice import check_commitment
from dicetrail.audit.verify.findings import NO_RECORD, Examined, Finding, Layer, Status
from dicetrail.audit.verify.game.run import GameCheck
from dicetrail.audit.verify.history import History
from dicetrail.audit.verify.play.habits import Habits
from dicetrail.audit.verify.play.owners_word import OwnersWordList
from dicetrail.audit.verify.play.table import Table
from dicetrail.audit.verify.reading import documents
from dicetrail.audit.verify.report import (
    MOST_LISTED,
    ActorFairness,
    Check,
    OwnersWord,
    Report,
    Requirements,
    Secrets,
    Shown,
    record_name,
)
from dicetrail.audit.verify.rollers import RollerCheck
from dicetrail.audit.verify.rules.handover import commands_by_version
from dicetrail.audit.verify.rules.references import References
from dicetrail.audit.verify.verdict import Verdict, kind_of, stepping_in
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.work import Budget
from dicetrail.records.asks import OF_ASKS
from dicetrail.records.keys import key_ring
from dicetrail.records.record import RESUME, Proof

_VIEW_ONLY = "Only its view is shown, which cannot be replayed."


def verify(
    stream: IO[bytes],
    keys: Iterable[str] = (),
    required: Requirements | None = None,
    held: Iterable[IO[bytes]] = (),
    releases: Iterable[str] = (),
) -> Report:
    """Check every record in a file under the given public keys (hex). An unreadable file raises `Refusal`.

    `releases` are the paths of other releases' `dicetrail` commands.
    """
    trusted = key_ring(keys)
    history = History()
    for file in held:
        history.hold(examine_all(documents(file), trusted, Budget()))
    verifier = Verifier(required or Requirements(), history)
    for seen in examine_all(documents(stream), trusted, Budget(), commands_by_version(releases)):
        verifier.add(seen)
    return verifier.report()


def _luck(actor: str | None, dice: Counter[Draw], among: int) -> ActorFairness:
    summary = fairness(dice, among)
    return ActorFairness(actor, summary, f"{actor or 'The game master'}: {averages(summary)}")


def _require_plain(seen: Examined, listed: list[OwnersWord]) -> None:
    if listed:
        seen.fail("required", "not_plain", f"It is not plain play: {listed[0].text}.")
    elif seen.call and seen.call.plain is None:
        why = "Its view has no mark" if seen.is_view else "It is in no campaign"
        seen.leave("required", "plain_unknown", f"{why}, so nothing says whether it is plain play.")


class Verifier:
    """Takes examined records in order, and keeps counts and the first problems, never the records."""

    def __init__(self, required: Requirements, history: History | None = None) -> None:
        self.count = 0
        self._required = required
        self._source = None if required.require == "plain" else required.require
        self._chain = ChainCheck()
        self._references, self._asks = References(), AskCheck()
        self._rollers, self._game, self._table = RollerCheck(), GameCheck(), Table()
        self._owners_word, self._habits = OwnersWordList(self._table), Habits(self._table)
        self._history = history or History()
        self._compared: set[int] = set()
        self._verdict = Verdict()
        self._layers: dict[Layer, Check | None] = {"authentic": None, "fair_dice": None, "rules": None}
        if self._history.given:
            self._layers["history"] = None
        self._strays = 0
        self._hidden = False
        self._screened: dict[int, None] = {}
        self._lone_view = False
        self._sources: Counter[str] = Counter()
        self._dice_off_trails: Counter[Draw] = Counter()
        self._dice_by_actor: defaultdict[str | None, Counter[Draw]] = defaultdict(Counter)
        self._failed_records = 0
        self._failures: list[Check] = []
        self._shown: list[Shown] = []
        self._first_shown: list[Shown] = []
        self._key_ids: dict[str, None] = {}
        self._resumes: list[int] = []
        self._unrevealed: dict[int, str | None] = {}

    def add(self, seen: Examined) -> None:
        self.count += 1
        proof = seen.proof
        if proof is None:
            self._strays += seen.findings[0].code == NO_RECORD
        else:
            # The checks that need the records before it.
            if self._chain.last and proof.trail:
                self._layers.setdefault("chain")
            check_commitment(seen, proof, self._chain.last)
            self._chain.follow(seen, proof)
            whole_from = self._chain.whole_from
            self._references.follow(seen, proof, whole_from)
            asks = self._asks.follow(seen, proof, whole_from)
            if whole_from is not None:
                self._rollers.follow(seen, proof)
            if proof.game is not None:
                self._follow_game(seen, proof, whole_from)
            if self._history.given:
                self._compared.update(self._history.compare(seen, proof))
            kind = kind_of(seen, proof)
            self._take_stock(kind, seen, proof)
            listed = self._follow_play(seen, proof, asks)
            if self._required.require == "plain":
                _require_plain(seen, listed)
            if proof.source != "none" and seen.operation not in OF_ASKS:
                self._require(kind, seen, proof)
        if seen.findings:
            self._note_record(seen, proof.index if proof else None)

    def expect_head(self, trail: str, length: int, head: str) -> None:
        """After the last record, take the server's own word for where the trail stood."""
        if (last := self._chain.last) and (last.trail, last.hash) != (trail, head):
            detail = f"The export does not end at record {length - 1} of trail {trail}, as its server said."
            self._note(Finding("chain", "failed", "shortened", detail))

    def _follow_game(self, seen: Examined, proof: Proof, whole_from: int | None) -> None:
        self._layers.setdefault("game")
        if whole_from is not None:
            self._game.follow(seen, proof, whole_from)
        else:
            seen.leave("game", "broken_chain", "The game cannot be followed past a break in the chain.")
        if proof.screened:
            self._screened[proof.index or 0] = None
        elif seen.is_view:
            seen.leave("rules", "view_only", _VIEW_ONLY)
        self._lone_view = seen.is_view and self.count == 1

    def _follow_play(self, seen: Examined, proof: Proof, asks: AskNotes) -> list[OwnersWord]:
        listed = self._owners_word.add(seen, proof, asks)
        if proof.trail:
            self._habits.add(seen, proof, asks, listed=bool(listed))
        if seen.game:
            self._table.take(seen.game)
        return listed

    def _take_stock(self, kind: str, seen: Examined, proof: Proof) -> None:
        self._verdict.add(kind, seen, proof)
        self._key_ids[proof.key_id] = None
        self._hidden |= kind == "hidden"
        if seen.dice and seen.dice.tally:
            dice = self._dice_by_actor[proof.actor] if proof.trail else self._dice_off_trails
            for draw, times in seen.dice.tally:
                dice[draw] += times
        if seen.operation and seen.dice:
            self._sources[proof.source] += 1
            notable = (kind == "no_dice" or seen.replay.reworded) and len(self._shown) < MOST_LISTED
            if notable or self.count == 1:
                asked = (self.count, proof.index, seen.operation, seen.dice.asked)
                shown = Shown(*asked, seen.dice.drawn, seen.dice.first_draws, seen.replay.reworded)
                (self._shown if notable else self._first_shown).append(shown)
        if proof.visibility in ("gm", "blind"):
            self._unrevealed[proof.index or 0] = proof.actor
        if seen.operation == RESUME:
            self._resumes.append(proof.index or 0)
        if seen.links.reveals_all:
            self._unrevealed.clear()
            self._screened.clear()
        if seen.links.reveals:
            self._unrevealed.pop(seen.links.reveals[0], None)
            self._screened.pop(seen.links.reveals[0], None)

    def _require(self, kind: str, seen: Examined, proof: Proof) -> None:
        required = self._required
        if self._source and proof.source not in (self._source, "joint"):
            detail = f"Its dice are not {self._source}: their source is {proof.source}."
            seen.fail("required", f"not_{self._source}", detail)
        elif required.trail and proof.trail != required.trail:
            seen.fail("required", "wrong_trail", f"It is not on trail {quoted(required.trail)}.")
        elif required.actor and proof.actor != required.actor:
            seen.fail("required", "wrong_actor", f"It is not in the name of {quoted(required.actor)}.")
        elif self._source and kind == "unopened":
            seen.leave("required", "no_commitment", "The commitment to its seed is not here.")

    def _note_record(self, seen: Examined, index: int | None) -> None:
        name = f"{record_name(self.count, index)}: "
        for finding in seen.findings:
            known = self._layers.get(finding.layer)
            # The record that was taken for missing has turned up.
            if finding.code == "out_of_order" and known and known.code == "missing":
                self._layers["chain"] = None
            named = replace(finding, detail=name + finding.detail)
            self._note(named if self.count > 1 or index is not None else finding, self.count, index)
        if first := next((finding for finding in seen.findings if finding.status == "failed"), None):
            self._failed_records += 1
            if len(self._failures) < MOST_LISTED:
                self._failures.append(
                    Check(first.layer, "failed", name + first.detail, first.code, self.count, index)
                )

    def _note(self, finding: Finding, position: int | None = None, index: int | None = None) -> None:
        """Keep each layer's first failure, or failing that the first thing left unchecked."""
        known = self._layers.get(finding.layer)
        if known is None or (known.status, finding.status) == ("unchecked", "failed"):
            check = Check(finding.layer, finding.status, finding.detail, finding.code, position, index)
            self._layers[finding.layer] = check

    def _conclude(self) -> tuple[Check, ...]:
        """Make the checks that have to wait for the last record."""
        if self.count == 1 and self._hidden:
            for layer in ("fair_dice", "rules"):
                self._note(Finding(layer, "unchecked", "hidden", "Only the proof of this record is shown."))
        if self.count == 1 and self._lone_view:
            self._note(Finding("rules", "unchecked", "view_only", _VIEW_ONLY))
            if self._verdict.hides_dice:
                self._note(Finding("fair_dice", "unchecked", "hidden", "Its dice are behind the screen."))
        if self._required != Requirements():
            self._layers.setdefault("required")
            needs_roll = self._required != Requirements(require="plain")
            if needs_roll and not (self._verdict.shows_dice if self._source else self._sources):
                self._note(Finding("required", "failed", "no_roll", "The input shows no roll of any dice."))
        for finding in self._history.unmet(self._chain.span, self._compared):
            self._note(finding)
        plain = self._required.require == "plain"
        return tuple(check or self._verdict.passed(name, plain=plain) for name, check in self._layers.items())

    def report(self) -> Report:
        if self.count == 0:
            raise Refusal("no_records", "There is no record here: the input is empty.")
        if self.count == self._strays:
            hint = "See whether it is an error from the service. From GraphQL, select a record's `json`."
            raise Refusal("no_records", f"There is no record here: nothing has a `proof`. {hint}")
        checks, last, span = self._conclude(), self._chain.last, self._chain.span
        failures = [check for check in checks if check.status == "failed"]
        unchecked = [check.detail for check in checks if check.status == "unchecked"]
        status: Status = "failed" if failures else "unchecked" if unchecked else "passed"
        owners_word, habits = tuple(self._owners_word.entries), self._habits.listed(self._asks.left_waiting())
        judged = span and last and self.count > 1 and (last.game or owners_word)
        play = stepping_in(owners_word, habits) if judged else None
        if failures or last is None:
            first = min(failures, key=lambda check: check.position or self.count + 1)
            summary = words = f"FAILED. {first.detail}"
        else:
            doubt = f"NOT FULLY CHECKED. {unchecked[0]} It claims: " if unchecked else ""
            summary = words = doubt + self._verdict.proved(last, span)
            if span and self.count > 1:
                summary = f"{doubt or 'Genuine: '}{self.count:,} records. {play or ''}".strip()
        not_proved = self._verdict.not_proved(
            span, unseen_dice=self._references.unseen_dice, owners_word=bool(owners_word)
        )
        shown = self._shown + self._first_shown * (self.count == 1)
        secrets = defaultdict(list)
        for index, actor in self._unrevealed.items():
            secrets[actor].append(index)
        dice = self._dice_by_actor
        return Report(
            valid=status == "passed",
            status=status,
            summary=summary,
            play=play,
            verdict=words,
            not_proved=() if failures else not_proved,
            checks=checks,
            records=self.count,
            sources=dict(self._sources),
            key_ids=tuple(self._key_ids),
            trail=span,
            resumes=tuple(self._resumes),
            unrevealed=tuple(Secrets(actor, tuple(indexes)) for actor, indexes in secrets.items()),
            screened=tuple(self._screened),
            owners_word=owners_word,
            habits=habits,
            fairness=fairness(sum(dice.values(), self._dice_off_trails)),
            fairness_by_actor=tuple(_luck(actor, dice[actor], len(dice)) for actor in dice),
            failed_records=self._failed_records,
            failures=tuple(self._failures),
            shown=() if failures else tuple(shown),
        )
