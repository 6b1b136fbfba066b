"""Refuses rerolls and explosions that would never end, or take too many dice."""

from collections.abc import Sequence

from dicetrail.systems.dice.expression.modifiers import Compound, Explode, Keep, Reroll, Step, Unique
from dicetrail.systems.dice.limits import MAX_CHAIN, MAX_DICE, mistake, too_many_dice


def _check_chain(verb: str, sides: int, stops: int, position: int) -> None:
    """`stops` is how many of the sides end a die's chain."""
    if sides > MAX_CHAIN * stops:
        detail = f"Each die would {verb} about {sides // stops:,} times, and the limit is {MAX_CHAIN:,}."
        raise mistake("too_many_dice", f"{detail} Let fewer faces match.", position)


def check_loop(step: Reroll | Explode | Compound, position: int, faces: Sequence[int], count: int) -> None:
    if not isinstance(step, Compound) and (not step.repeats or step.cap is not None):
        return
    going = step.selection
    for reroll in step.rerolls if isinstance(step, Explode) else ():
        if reroll.repeats:
            going |= reroll.selection
    stops = len(faces) - going.count_in(faces)
    verb = "reroll" if isinstance(step, Reroll) else "explode"
    if not stops or (isinstance(step, Reroll) and any(number for _, number in step.selection.ranks)):
        detail = f"This would {verb} for ever, since some die always matches. Leave a face that does not."
        raise mistake("endless_loop", detail, position)
    _check_chain(verb, len(faces), stops, position)
    if count * len(faces) > MAX_DICE * stops:
        raise too_many_dice(position)


def check_unique(
    step: Unique, steps: Sequence[Step], position: int, faces: Sequence[int], count: int
) -> None:
    if step is not steps[0] or not all(isinstance(later, Keep) for later in steps[1:]):
        detail = "Put u or uo first, and use no reroll, explosion, min or max with it"
        raise mistake("ambiguous_notation", f"{detail}: those could bring duplicates back.", position)
    if not step.repeats:
        return
    stops = len(faces) - min(count - 1, step.selection.count_in(faces))
    if not stops:
        raise mistake("endless_loop", f"{count:,} dice of {len(faces):,} faces cannot all differ.", position)
    _check_chain("reroll", len(faces), stops, position)
