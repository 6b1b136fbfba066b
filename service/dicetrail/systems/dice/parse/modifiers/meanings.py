"""Builds a term from its count, sides and written modifiers, and refuses one that cannot be rolled."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from dicetrail.core.errors import quoted
from dicetrail.systems.dice.expression.arithmetic import Value, round_half_up
from dicetrail.systems.dice.expression.faces import Faces
from dicetrail.systems.dice.expression.modifiers import (
    UNMODIFIED,
    Clamp,
    Compound,
    Explode,
    Keep,
    Margin,
    Modifiers,
    Reroll,
    Scoring,
    Selection,
    Step,
    Unique,
)
from dicetrail.systems.dice.expression.rolled import CRITICAL, FAILURE, FUMBLE, SUCCESS
from dicetrail.systems.dice.expression.tree import DiceTerm, Node, Number
from dicetrail.systems.dice.limits import MAX_DICE, MAX_SIDES, MAX_TARGET, mistake, too_many_dice
from dicetrail.systems.dice.parse.dialects import AVRAE, FOUNDRY, ROLL20, STANDARD, Dialect
from dicetrail.systems.dice.parse.modifiers import actions
from dicetrail.systems.dice.parse.modifiers.loops import check_loop, check_unique
from dicetrail.systems.dice.parse.modifiers.suffixes import WrittenModifier, relation_name

_INCLUSIVE = {"<": "<=", ">": ">="}
_OPPOSITE = {"=": "!=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
# Roll20 takes no notice of the order written: it rerolls and explodes as dice land, and then keeps.
_ROLL20_ORDER = {
    actions.REROLL_ONCE: 0,
    actions.REROLL: 1,
    actions.EXPLODE: 2,
    actions.PENETRATE: 2,
    actions.COMPOUND: 2,
}
_NOT_STEPS = {*actions.SCORES, actions.ASCENDING, actions.DESCENDING, actions.CRITICALS, actions.FUMBLES}
_FOR_GROUPS = (*actions.KEEPS, *actions.DROPS, *actions.COUNTS, actions.TWICE, actions.DEDUCT)
_EVERY_FACE = Selection(((">=", -1),))
_FEW_OUTCOMES = 1500
_shared_term = lru_cache(maxsize=512)(DiceTerm)


def arguments_of(written: Sequence[WrittenModifier]) -> list[Node]:
    return [node for modifier in written for node in (modifier.cap, modifier.argument) if node is not None]


def known(arguments: Sequence[Node]) -> Sequence[Number] | None:
    """The arguments, unless one of them has yet to be rolled."""
    for argument in arguments:
        if type(argument) is not Number:
            return None
    return cast("Sequence[Number]", arguments)


def spelled(written: Sequence[WrittenModifier], numbers: Sequence[Number]) -> tuple[str, str]:
    """The modifiers in notation: with the working of each number, and with only its value."""
    worked = plain = ""
    remaining = iter(numbers)
    for each in written:
        for before, argument in ((each.spelling, each.cap), (each.relation, each.argument)):
            worked, plain = worked + before, plain + before
            if argument:
                number = next(remaining)
                value = str(number.value)
                worked, plain = worked + number.text, plain + (value if value.isdigit() else f"({value})")
    return worked, plain


def _whole(value: Value, what: str, position: int, low: int, high: int) -> int:
    if type(value) is not int:
        advice = "Round it with floor(), ceil() or round()."
        raise mistake("not_whole", f"{what} must be a whole number, not {value}. {advice}", position)
    if not low <= value <= high:
        raise mistake("out_of_range", f"{what} must be from {low:,} to {high:,}, not {value:,}.", position)
    return value


class _ModifierBuilder:
    """Gathers one term's modifiers. A group has no `faces`."""

    def __init__(self, dialect: Dialect, faces: Faces | None) -> None:
        self.dialect = dialect
        self.faces = faces
        self.steps: list[tuple[Step, WrittenModifier]] = []
        self.modifiers = UNMODIFIED

    def add(self, written: WrittenModifier, cap: Value | None, number: Value | None) -> None:
        action = written.action
        if self.faces is None and action not in _FOR_GROUPS:
            detail = (
                f"A group can keep, drop and count. To {action.meaning}, put {written.spelling!r} on dice."
            )
            raise mistake("bad_notation", detail, written.position)
        if self.dialect is FOUNDRY:
            self._refuse_foundry_differences(written, number)
        if action not in _NOT_STEPS:
            self._add_step(self._step(written, cap, number), written)
        elif action in (actions.ASCENDING, actions.DESCENDING):
            self.modifiers = replace(self.modifiers, descending=action is actions.DESCENDING)
        elif action in (actions.CRITICALS, actions.FUMBLES):
            flag = self._selection(written, number), CRITICAL if action is actions.CRITICALS else FUMBLE
            self.modifiers = replace(self.modifiers, flags=(*self.modifiers.flags, flag))
        elif action is actions.MARGIN:
            if self.modifiers.margin:
                raise mistake("bad_notation", "A term can have only one margin.", written.position)
            under = relation_name(written.relation).startswith("<")
            self.modifiers = replace(self.modifiers, margin=Margin(self._limit(written, number), under))
        else:
            self.modifiers = replace(self.modifiers, scoring=self._scoring(written, number))

    def _refuse_foundry_differences(self, written: WrittenModifier, number: Value | None) -> None:
        """Where Foundry itself gives something other than what is written, neither answer is safe."""
        action, name, detail = written.action, quoted(written.spelling), None
        if action.rank and number == 0:
            detail = f"Foundry reads 0 after {name} as 1. Write 1, or leave the modifier out."
        elif self.modifiers.scoring and action in (
            *actions.REROLLS,
            *actions.EXPLOSIONS,
            actions.AT_LEAST,
            actions.AT_MOST,
        ):
            detail = f"After a count, Foundry would add the faces from {name} to it. Put {name} first."
        elif (
            self.faces
            and action.default
            and (number is not None or action not in (actions.DEDUCT, actions.SUBTRACT))
        ):
            faces, selection = self.faces.values, self._selection(written, number)
            for clamp, _ in self.steps:
                if isinstance(clamp, Clamp):
                    place = max(0, clamp.limit - faces[0])
                    moved = faces[:place] if clamp.raises else faces[place + (clamp.limit >= faces[0]) :]
                    if selection.count_in(moved) != len(moved) * selection.matches(clamp.limit):
                        detail = f"Foundry's {name} tests the face rolled, not what min or max made of it."
                        detail += " Put min or max last, or leave it out."
        if detail:
            raise mistake("ambiguous_notation", detail, written.position)

    def _limit(self, written: WrittenModifier, number: Value | None, low: int = -MAX_TARGET) -> int:
        what = f"The number after {written.spelling!r}"
        return _whole(1 if number is None else number, what, written.position, low, MAX_TARGET)

    def _selection(self, written: WrittenModifier, number: Value | None) -> Selection:
        action, relation = written.action, relation_name(written.relation) or "="
        if rank := action.rank or (relation if relation in ("h", "l") else None):
            return Selection(ranks=((rank == "h", self._limit(written, number, 0)),))
        if action in (actions.EVENS, actions.ODDS):
            return Selection((("parity", int(action is actions.ODDS)),))
        if number is None:
            if self.faces is None:
                detail = f"A group has no faces, so {written.spelling!r} needs a target."
                raise mistake("bad_notation", detail, written.position)
            number = self.faces.values[-1 if action.default == "highest" else 0] if self.faces.values else 0
        if self.dialect is ROLL20:
            relation = _INCLUSIVE.get(relation, relation)
        return Selection(((relation, number),))

    def _scoring(self, written: WrittenModifier, number: Value | None) -> Scoring:
        scoring, action = self.modifiers.scoring or Scoring(), written.action
        if action in actions.COUNTS:
            mark = FAILURE if action is actions.FAILURES else SUCCESS
            if scoring.counted and (mark != scoring.counted_as or self.dialect in (ROLL20, FOUNDRY)):
                deduct = "f" if self.dialect is ROLL20 else "df"
                detail = f"This term already counts dice. To take failures from successes, use {deduct!r}."
                raise mistake("bad_notation", detail, written.position)
            selection = self._selection(written, number)
            if scoring.counted.overlaps(selection):
                advice = "To count some faces twice, write 5d10cs>=7ct10. Otherwise let no targets overlap."
                detail = f"A die can meet this target and an earlier one. {advice}"
                raise mistake("ambiguous_notation", detail, written.position)
            return replace(scoring, counted=scoring.counted | selection, counted_as=mark)
        if action is actions.TWICE:
            if not scoring.counted:
                detail = "Say first which dice count at all, as in 5d10cs>=7ct10."
                raise mistake("bad_notation", detail, written.position)
            return replace(scoring, twice=scoring.twice | self._selection(written, number))
        if self.dialect is ROLL20 and not scoring.counted:
            detail = "Failures are taken from successes, so give a target first, as in 7d10>6f1."
            raise mistake("bad_notation", detail, written.position)
        if number is None and self.dialect is FOUNDRY and len(scoring.counted) == 1:
            # With no target of its own, Foundry fails the dice that the count before it did.
            failed = scoring.counted
            if scoring.counted_as == SUCCESS:
                relation, target = failed.tests[0]
                opposite = ("parity", 1 - target) if relation == "parity" else (_OPPOSITE[relation], target)
                failed = Selection((opposite,))
        else:
            failed = self._selection(written, number)
            if self.dialect is FOUNDRY and scoring.counted_as == FAILURE:
                failed |= scoring.counted
        if self.dialect is STANDARD and failed.overlaps(scoring.deducted | scoring.subtracted):
            detail = (
                "A die can meet this target and an earlier one, but it fails once. Let no targets overlap."
            )
            raise mistake("ambiguous_notation", detail, written.position)
        if action is actions.DEDUCT:
            return replace(scoring, deducted=scoring.deducted | failed)
        return replace(scoring, subtracted=scoring.subtracted | failed)

    def _step(self, written: WrittenModifier, cap: Value | None, number: Value | None) -> Step:
        action = written.action
        if action in (actions.AT_LEAST, actions.AT_MOST):
            return Clamp(self._limit(written, number), action is actions.AT_LEAST)
        if action in actions.UNIQUES:
            selection = _EVERY_FACE if number is None else self._selection(written, number)
            return Unique(selection, action is actions.UNIQUE)
        selection = self._selection(written, number)
        if action in actions.KEEPS or action in actions.DROPS:
            return Keep(selection, action in actions.DROPS)
        if action in actions.COMPOUNDS:
            return Compound(selection, int(action is actions.COMPOUND_PENETRATE))
        most = None if cap is None else self._limit(written, cap, 0)
        if action in actions.REROLLS:
            return Reroll(selection, action is actions.REROLL, most)
        repeats = action in (actions.EXPLODE, actions.PENETRATE)
        most = 1 if action is actions.EXPLODE_ONE else most
        earlier = (
            [step for step, _ in self.steps if isinstance(step, Reroll)] if self.dialect is ROLL20 else []
        )
        return Explode(selection, repeats, most, int(action is actions.PENETRATE), tuple(earlier))

    def _add_step(self, step: Step, written: WrittenModifier) -> None:
        """A modifier repeated at once is one with two targets, except in Foundry. Only Avrae joins keeps."""
        joins = self.dialect is AVRAE if isinstance(step, Keep) else self.dialect is not FOUNDRY
        if joins and self.steps and not isinstance(step, Clamp):
            last, first_written = self.steps[-1]
            if not isinstance(last, Clamp) and replace(last, selection=step.selection) == step:
                self.steps[-1] = replace(last, selection=last.selection | step.selection), first_written
                return
        self.steps.append((step, written))

    def finish(self, count: int) -> Modifiers:
        steps = tuple([step for step, _ in self.steps])
        for step, written in self.steps:
            if self.faces and count and not isinstance(step, (Keep, Clamp)):
                if isinstance(step, Unique):
                    check_unique(step, steps, written.position, self.faces.values, count)
                else:
                    check_loop(step, written.position, self.faces.values, count)
        return replace(self.modifiers, steps=steps)


def build_modifiers(
    written: Sequence[WrittenModifier],
    numbers: Sequence[Number],
    dialect: Dialect,
    faces: Faces | None,
    count: int = 0,
) -> Modifiers:
    """`numbers` has a value for each of `arguments_of(written)`."""
    builder, values = _ModifierBuilder(dialect, faces), iter(numbers)
    filled = [
        (each, next(values).value if each.cap else None, next(values).value if each.argument else None)
        for each in written
    ]
    if dialect is ROLL20:
        filled.sort(key=lambda entry: _ROLL20_ORDER.get(entry[0].action, 3))
    for entry in filled:
        builder.add(*entry)
    return builder.finish(count)


def build_term(
    faces: Faces | None,
    written: Sequence[WrittenModifier],
    dialect: Dialect,
    position: int,
    numbers: Sequence[Number],
) -> DiceTerm:
    """`numbers` has the count, the sides unless `faces` is given, and then the modifiers' arguments."""
    size = [numbers[0].value] if faces else [numbers[0].value, numbers[1].value]
    if dialect is ROLL20:
        size = [value if type(value) is int else round_half_up(value) for value in size]
    if size[0] > MAX_DICE:
        raise too_many_dice(position)
    count = _whole(size[0], "The number of dice", position, 0, MAX_DICE)
    heading = f"{numbers[0].text}d{faces.name if faces else numbers[1].text}"
    # Roll20's sheets write d0 for no die.
    fewest = 0 if dialect is ROLL20 else min(count, 1)
    faces = faces or Faces.numbered(_whole(size[1], "The number of sides", position, fewest, MAX_SIDES))
    notation, modifiers = f"{count}d{faces.name}", UNMODIFIED
    count = count if faces.sides else 0
    if written:
        numbers = numbers[len(size) :]
        modifiers = build_modifiers(written, numbers, dialect, faces, count)
        worked, plain = spelled(written, numbers)
        heading, notation = heading + worked, notation + plain
    # A long term would make each cached outcome large.
    few = count <= 10 and len(heading) <= 40 and len(faces.values) ** count <= _FEW_OUTCOMES
    shared = _shared_term(count, faces, modifiers, notation, heading, 0) if few else None
    return DiceTerm(count, faces, modifiers, notation, heading, position, shared)
