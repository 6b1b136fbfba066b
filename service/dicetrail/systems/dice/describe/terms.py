"""Describes the dice of a term: what became of each, and the text that shows them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from msgspec.structs import replace

from dicetrail.systems.dice.describe.results import Die, Fate, Term
from dicetrail.systems.dice.expression import rolled as marks
from dicetrail.systems.dice.expression.rolled import (
    COMPOUNDED,
    DISCARDED,
    EXPLODED,
    FAILURE,
    SUCCESS,
    RolledDice,
)
from dicetrail.systems.dice.expression.tree import DiceTerm

# More would not fit in a chat message. `terms` always has them all.
DICE_IN_TEXT = 100

_FATES: dict[int, Fate] = {
    marks.DROPPED: "dropped",
    marks.REROLLED: "rerolled",
    marks.EXPLODED: "exploded",
    marks.COMPOUNDED: "compounded",
    marks.SUCCESS: "success",
    marks.FAILURE: "failure",
    marks.CRITICAL: "critical",
    marks.FUMBLE: "fumble",
}
_SIGNS = {SUCCESS: "✓", FAILURE: "✗", marks.CRITICAL: "↑", marks.FUMBLE: "↓"}


def marked(text: str, mark: int) -> str:
    """The text of a die or of a group's member, with the signs for what happened to it."""
    text += "".join([sign for bit, sign in _SIGNS.items() if mark & bit])
    return f"~~{text.replace('~~', '')}~~" if mark & DISCARDED else text


@lru_cache(maxsize=4096)
def _fate(mark: int, highest: bool, lowest: bool) -> tuple[Fate, ...]:
    fate: list[Fate] = [] if mark & DISCARDED else ["kept"]
    fate += [name for bit, name in _FATES.items() if mark & bit]
    if highest:
        fate.append("highest")
    if lowest:
        fate.append("lowest")
    return tuple(fate)


@lru_cache(maxsize=16384)
def _die(low: int, high: int, face: int, value: int, points: int, mark: int) -> tuple[Die, str]:
    text = f"{face}{'!' if mark & EXPLODED else ''}{'' if value == face else f'→{value}'}"
    die = Die(face, _fate(mark, face == high, face == low), 0 if mark & DISCARDED else points)
    twice = _SIGNS.get(mark & (SUCCESS | FAILURE), "") if points == 2 else ""
    return die, marked(text + twice, mark) if mark else text


def _compounded(low: int, high: int, rolled: RolledDice, place: int) -> tuple[list[Die], str]:
    """The dice that were added to the one at `place`, and the text for them all."""
    added, value, mark = rolled.chains[place], rolled.values[place], rolled.marks[place]
    shared = mark & DISCARDED | COMPOUNDED
    dice = [_die(low, high, face, face, 0, shared | EXPLODED)[0] for face in added[:-1]]
    dice.append(_die(low, high, added[-1], added[-1], 0, shared)[0])
    faces = [rolled.faces[place], *added]
    return dice, marked("!+".join(map(str, faces)) + ("" if value == sum(faces) else f"→{value}"), mark)


def _rearranged(
    term: DiceTerm, rolled: RolledDice, shown: list[tuple[Die, str]]
) -> tuple[tuple[Die, ...], tuple[str, ...]]:
    places = list(range(len(shown)))
    if term.modifiers.descending is not None:
        places.sort(key=rolled.values.__getitem__, reverse=term.modifiers.descending)
    elif rolled.origins:
        places.sort(key=list(map(rolled.origins.get, places, places)).__getitem__)
    dice, texts = [], []
    for place in places:
        die, text = shown[place]
        dice.append(die)
        if place in rolled.chains:
            added, text = _compounded(term.faces.values[0], term.faces.values[-1], rolled, place)
            dice += added
        texts.append(text)
    return tuple(dice), tuple(texts)


def _term_and_text(
    term: DiceTerm, dice: tuple[Die, ...], texts: tuple[str, ...], total: int, label: str | None
) -> tuple[Term, str]:
    if len(texts) > DICE_IN_TEXT:
        texts = (*texts[:DICE_IN_TEXT], f"and {len(texts) - DICE_IN_TEXT:,} more")
    return Term(dice, label, term.notation, term.faces.sides, total), f"{term.heading} ({', '.join(texts)})"


def describe(
    term: DiceTerm, rolled: RolledDice, points: list[int], total: int, label: str | None
) -> tuple[Term, str]:
    """A finished term and its text. `points` has what each die is worth if it is kept."""
    if not points:
        return _term_and_text(term, (), (), total, label)
    faces = term.faces.values
    shown = map(_die, repeat(faces[0]), repeat(faces[-1]), rolled.faces, rolled.values, points, rolled.marks)
    if rolled.origins or rolled.chains or term.modifiers.descending is not None:
        dice, texts = _rearranged(term, rolled, list(shown))
    else:
        dice, texts = zip(*shown)  # noqa: B905 (pairs, and the keyword is slow)
    return _term_and_text(term, dice, texts, total, label)


@lru_cache(maxsize=128)
def _unmodified_dice(faces: Sequence[int]) -> tuple[dict[int, Die], dict[int, str]]:
    shown = {face: _die(faces[0], faces[-1], face, face, face, 0) for face in faces}
    return {face: die for face, (die, _) in shown.items()}, {face: text for face, (_, text) in shown.items()}


def describe_unmodified(term: DiceTerm, faces: list[int], total: int, label: str | None) -> tuple[Term, str]:
    """A quicker `describe` for small dice with no modifiers, where each face always looks the same."""
    dice, texts = _unmodified_dice(term.faces.values)
    return _term_and_text(
        term, tuple([dice[f] for f in faces]), tuple([texts[f] for f in faces]), total, label
    )


@lru_cache(maxsize=4096)
def _die_in_group(die: Die, mark: int) -> Die:
    if die.fate[0] != "kept":
        return die
    if mark & DISCARDED:
        return Die(die.face, ("dropped", *die.fate[1:]), 0)
    if "success" in die.fate or "failure" in die.fate:
        return die
    return replace(die, fate=("kept", _FATES[mark], *die.fate[1:]))


def in_group(term: Term, mark: int) -> Term:
    """The term, now that a group has dropped or counted the member that holds it."""
    dice = tuple(map(_die_in_group, term.dice, repeat(mark)))
    return replace(term, dice=dice, total=0 if mark & DISCARDED else term.total)
