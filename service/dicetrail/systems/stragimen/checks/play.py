"""One call's dice and its text. Every die of a character's is rolled here, where Lucky can see it.

A reroll plays the whole request again from the sheets that it was sent with. Each die comes up as it did
before, except the one rerolled, so nothing is applied twice and no other die gets a second chance.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from dicetrail.core.combat.log import EventRoll, Tally
from dicetrail.core.dice import Dice
from dicetrail.systems.stragimen.character.completion import completed
from dicetrail.systems.stragimen.character.sheet import (
    BY_THE_BOOK,
    FATAL_FAILURES,
    MAX_DICE,
    Character,
    HouseRules,
    Stat,
)
from dicetrail.systems.stragimen.character.stat_block import stat_label
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pending import MAX_SHOWN, Die, Pending, Purpose

D10 = 10
_SHOWN_COST = 6


def _worth_a_reroll(character: CharacterState, purpose: Purpose) -> bool:
    """Whether automatic play rerolls a failed die. Of death saves, only the fatal one is worth it."""
    policy = character.lucky_policy
    if policy == "never":
        return False
    if policy == "freely" or (purpose == "death_save" and character.failed_saves == FATAL_FAILURES - 1):
        return True
    kept_back = 1 if character.mortal else 0
    left = character.lucky - character.lucky_used
    return policy == "sparing" and purpose != "death_save" and left > kept_back


class Play:
    """The dice, house rules and text of one call."""

    __slots__ = (
        "_again",
        "_counting",
        "_rerolls",
        "_seats",
        "dice",
        "lines",
        "logged",
        "open_die",
        "rules",
        "shown",
        "tally",
    )

    def __init__(
        self, dice: Dice, shown: Sequence[Die] = (), *, rules: HouseRules = BY_THE_BOOK, logged: bool = True
    ) -> None:
        self.dice = dice
        self.rules = rules
        # Rules write their working to `lines` only if `logged`.
        self.logged = logged
        self.lines: list[str] = []
        self.tally = Tally()
        # Whether a die has been rolled by someone who began the call with Lucky for the caller to spend.
        self.open_die = False
        self._seats = 0
        # The dice on the table; None while nobody present could reroll one.
        self.shown: list[Die] | None = None
        # For each die that counts this time, by its place in `shown`: who rolled it, and if it succeeded.
        self._counting: dict[int, tuple[CharacterState, bool | None]] = {}
        if shown:
            self.shown = list(shown)
            self._again: defaultdict[tuple[int, str, int], deque[int]] = defaultdict(deque)
            self._rerolls: Counter[int] = Counter()
            for place, die in enumerate(shown):
                self._again[die.seat, die.purpose, die.sides].append(place)
                self._rerolls[die.seat] += len(die.replaced)

    def seat(self, sheet: Character, pointer: str) -> CharacterState:
        character = CharacterState(completed(sheet, self.dice.budget, pointer), self._seats)
        self._seats += 1
        self.admit(character)
        return character

    def admit(self, character: CharacterState) -> None:
        """Count the Lucky that the character has spent on this roll. If any is left, start listing dice."""
        if self.shown is not None:
            character.lucky_used += self._rerolls[character.seat]
        elif character.may_reroll:
            self.shown, self._again, self._rerolls = [], defaultdict(deque), Counter()

    def roll(self, character: CharacterState, purpose: Purpose, sides: int) -> int:
        """One die that is not a test."""
        replaced: list[int] = []
        face = self._draw(character, purpose, sides, None, replaced)
        if self.logged:
            roll = EventRoll(character.name, purpose, sides, [face], replaced=tuple(replaced))
            self.tally.rolls.append(roll)
        return face

    def _draw(
        self, character: CharacterState, purpose: Purpose, sides: int, target: int | None, replaced: list[int]
    ) -> int:
        """A new die, or one already shown, whose earlier faces are added to `replaced`."""
        if (shown := self.shown) is None:
            return self.dice.roll(sides)
        self.dice.budget.spend(_SHOWN_COST)
        if again := self._again[character.seat, purpose, sides]:
            place = again.popleft()
        else:
            place = len(shown)
            face = self.dice.roll(sides)
            shown.append(Die(place + 1, character.name, character.seat, purpose, sides, face))
        face = shown[place].face
        replaced += shown[place].replaced
        if (
            character.lucky_policy is None
            and character.lucky + self._rerolls[character.seat] > character.lucky_used
        ):
            self.open_die = True
        self._counting[place] = character, None if target is None else face <= target
        return face

    def test(
        self, character: CharacterState, purpose: Purpose, target: int, count: int, enough: int = MAX_DICE
    ) -> tuple[list[int], int]:
        """Roll d10s against a target: the faces that stand, and how many succeed.

        Automatic play spends no Lucky once it has `enough` successes.
        """
        faces, successes = [], 0
        replaced: list[int] = []
        for _ in range(count):
            if self.shown is None:
                face = self.dice.roll(D10)
            else:
                face = self._draw(character, purpose, D10, target, replaced)
            faces.append(face)
            if face <= target:
                successes += 1
        while (
            character.lucky > character.lucky_used
            and character.lucky_policy
            and successes < min(count, enough)
        ):
            if target < 1 or not _worth_a_reroll(character, purpose):
                break
            character.lucky_used += 1
            worst, face = max(faces), self._draw(character, "reroll", D10, target, replaced)
            faces[faces.index(worst)] = face
            successes += face <= target
            replaced.append(worst)
            if self.logged:
                self.lines.append(f"(Lucky rerolled {worst} as {face}.)")
        if self.logged:
            roll = EventRoll(character.name, purpose, D10, faces, target, successes, tuple(replaced))
            self.tally.rolls.append(roll)
        return faces, successes

    def save(self, character: CharacterState, purpose: Purpose, stat: Stat) -> bool:
        score, line = character.score(stat), len(self.lines)
        faces, successes = self.test(character, purpose, score, 1)
        if self.logged:
            what = "makes a death save" if purpose == "death_save" else "saves"
            verdict = "success" if successes else "failure"
            label = stat_label(character.sheet, stat)
            self.lines.insert(line, f"{character.name} {what} with {label} {score}: {faces}, {verdict}.")
        return successes > 0

    def table(self) -> list[Die]:
        """The dice as they stand. One that a reroll made needless is kept, as a later one may need it."""
        marked = []
        for place, die in enumerate(self.shown or ()):
            character, success = self._counting.get(place, (None, None))
            open_ = character is not None and character.may_reroll
            marked.append(replace(die, number=place + 1, success=success, can_reroll=open_))
        return marked

    def pending(self, **request: Any) -> Pending | None:
        """The roll that Lucky may change, if any. Call it last, with the request under its call's name."""
        if not self.shown or len(self.shown) > MAX_SHOWN:
            return None
        dice = self.table()
        return Pending(tuple(dice), **request) if any(die.can_reroll for die in dice) else None

    def text(self) -> str:
        """The working so far, which starts afresh after this."""
        text = " ".join(self.lines)
        self.lines.clear()
        return text
