"""Everyone's habits, which no single record shows."""

from collections import Counter
from collections.abc import Iterable

from dicetrail.audit.verify.asks import AskNotes
from dicetrail.audit.verify.findings import CallFacts, Examined, GameFacts, digest
from dicetrail.audit.verify.play.calls import difficulties_of
from dicetrail.audit.verify.play.table import Table, is_running
from dicetrail.audit.verify.report import Habit, HabitKind, times
from dicetrail.campaigns.game import ENCOUNTER, NOTHING, is_character
from dicetrail.records.asks import ASK
from dicetrail.records.hashing import canonical
from dicetrail.records.record import Proof

_WORDS: dict[HabitKind, str] = {
    "foes_dice": "{who} threw the foes' dice {times}.",
    "claimed_plain": "Unrevealed records that only claim to be plain play: {count:,}.",
    "unmarked": "Unrevealed records that do not say whether they are plain play: {count:,}.",
    "repeated": "{who} made the same roll again {times}.",
    "repeated_ask": "{who} was asked for the same roll again {times}.",
    "difficulty": "{who} was given {subjects}.",
    "modifier": "{who} claimed {subjects}.",
    "declined": "{who} declined an ask {times}.",
    "lapsed": "{who} changed the game under an ask {times}.",
    "left_waiting": "{who} has left an ask waiting {times}.",
    "refused_answer": "{who} had a joint roll go unrecorded before an answer {times}.",
    "refused": "{who} sent a joint roll that was not recorded {times}.",
    "generated": "{who} generated a character {times}.",
    "dropped": "{who} dropped what they had generated {times}.",
    "unfinished": "{who} ended an unfinished encounter {times}.",
}
_MOST_SUBJECTS = 6


class Habits:
    """Keeps counts, each actor's last call, and who generated each kept character."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._counts: dict[tuple[HabitKind, str | None], Counter[str]] = {}
        self._last_calls: dict[tuple[HabitKind, str | None], bytes] = {}
        self._makers: dict[str, str] = {}

    def count(self, kind: HabitKind, actor: str | None, subject: str = "", number: int = 1) -> None:
        """`actor` is None for the owner."""
        if (kind, actor) not in self._counts:
            self._counts[kind, actor] = Counter()
        self._counts[kind, actor][subject] += number

    def add(self, seen: Examined, proof: Proof, asks: AskNotes, *, listed: bool) -> None:
        """Take the next record of a trail. `listed` says whether it is on the owner's word."""
        call, facts, actor = seen.call, seen.game, proof.actor
        if call:
            if not seen.ask:
                self._again("repeated", actor, call.digest)
            # A client states the count again until a public record has it.
            if call.refused and proof.visibility == "public":
                self.count("refused_answer" if seen.ask else "refused", actor, number=call.refused)
            if seen.is_view and not listed:
                self.count("claimed_plain" if call.plain else "unmarked", None)
        for asked in seen.ask.calls if seen.ask and seen.operation == ASK and actor is None else ():
            self._again("repeated_ask", asked.actor, digest("", canonical(asked)))
            for difficulty in difficulties_of(proof.game, asked):
                self.count("difficulty", asked.actor, difficulty)
        if asks.declines is not None:
            self.count("declined", actor)
        if asks.lapsed and proof.role == "player":
            self.count("lapsed", actor, number=len(asks.lapsed))
        if facts is None:
            return
        if call:
            self._follow_call(seen, proof, call, facts)
        if facts.open_writes.get(ENCOUNTER) == NOTHING and is_running(self._table.encounter):
            self.count("unfinished", actor)
        for key, value in facts.open_writes.items():
            if value == NOTHING and key in self._makers:
                self.count("dropped", self._makers.pop(key))
        # Once the game has moved on, the same call is another roll.
        if facts.open_writes or facts.writes:
            self._last_calls.clear()

    def _again(self, kind: HabitKind, actor: str | None, call: bytes) -> None:
        if call and self._last_calls.get((kind, actor)) == call:
            self.count(kind, actor)
        self._last_calls[kind, actor] = call

    def _follow_call(self, seen: Examined, proof: Proof, call: CallFacts, facts: GameFacts) -> None:
        player = proof.actor if proof.role == "player" else None
        for each in facts.acted_for:
            for difficulty in call.difficulties:
                self.count("difficulty", each, difficulty)
        for modifier in () if facts.acted_for else call.modifiers:
            self.count("modifier", player, modifier)
        for_foes = not facts.acted_for and (not player or call.by_tactics)
        if for_foes and ENCOUNTER in facts.open_writes and seen.dice and seen.dice.could_differ:
            self.count("foes_dice", player)
        if call.keeps is not None and player:
            self.count("generated", player)
            self._makers |= dict.fromkeys(filter(is_character, facts.open_writes), player)
        # The owner's view does not show whether screened characters were kept.
        if call.keeps is False and call.digest:
            self.count("dropped", player)

    def listed(self, left_waiting: Iterable[str | None]) -> tuple[Habit, ...]:
        for actor, number in Counter(left_waiting).items():
            self._counts["left_waiting", actor] = Counter({"": number})
        habits = []
        for kind, words in _WORDS.items():
            for (each, actor), subjects in self._counts.items():
                total = subjects.total()
                if each != kind or (kind == "generated" and total == 1):
                    continue
                said = [
                    f"{subject} ({times(count)})" for subject, count in subjects.most_common(_MOST_SUBJECTS)
                ]
                said += ["and others"] * (len(subjects) > _MOST_SUBJECTS)
                who = actor or "The game master"
                text = words.format(who=who, count=total, times=times(total), subjects=", ".join(said))
                habits.append(Habit(kind, actor, total, text))
        return tuple(habits)
