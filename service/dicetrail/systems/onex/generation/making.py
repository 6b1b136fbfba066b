"""Making characters: what the caller fixes stays, and the rest is rolled to agree with it.

A die is always rolled over its whole table. If what it picks does not agree with the character so far,
something that does takes its place, with no further die.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Annotated, TypeVar

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.generation.details import spread
from dicetrail.core.generation.steering import orders_of, pay_for, steered_crowd
from dicetrail.core.roster import Roster
from dicetrail.systems.onex.character.sheet import Character
from dicetrail.systems.onex.character.stat_block import paragraph
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.data.people import SEXES, names_for
from dicetrail.systems.onex.generation.orders import Generate, Order, OwnArchetype
from dicetrail.systems.onex.generation.plan import plan_of
from dicetrail.systems.onex.generation.stock import Pick, fitting
from dicetrail.systems.onex.generation.template import Template

T = TypeVar("T")


class GenerateResult(Struct, frozen=True):
    """New characters."""

    characters: Annotated[tuple[Character, ...], About("Their sheets, each with its own name.")]
    text: Annotated[str, About("Their stat blocks, one to a line.")]


class _Maker:
    """Makes the characters of one order, one after another."""

    __slots__ = ("dice", "made", "plan", "roster", "suited")

    def __init__(self, own: tuple[OwnArchetype, ...], order: Order, roster: Roster, dice: Dice) -> None:
        self.plan = plan_of(order, own)
        self.roster, self.dice = roster, dice
        self.suited = names_for(order.sex) if order.sex else None
        self.made = 0

    def _instead(self, options: Sequence[T], face: int) -> T:
        """A replacement for an entry that does not agree. It varies by character as well as by face."""
        return options[spread(f"{face} {self.made}") % len(options)]

    def _template(self, ruled_out: int = 0) -> Template:
        plan = self.plan
        face = self.dice.roll(len(plan.templates)) if len(plan.templates) > 1 else 1
        template = plan.templates[face - 1]
        suited = [each for each in plan.fitting if not each.true & ruled_out] if ruled_out else plan.fitting
        return template if template in suited else self._instead(suited or plan.fitting, face)

    def _needed(self, true: int, ruled_out: int, draws_left: int) -> list[Pick]:
        """The extras that supply what the order needs, if too few draws are left to put that off."""
        unmet = [picks for facts, picks in self.plan.needs if picks and not facts & true]
        if len(unmet) < draws_left:
            return []
        return [pick for pick in unmet[-1] if not pick.true & ruled_out] or unmet[-1]

    def _in_place_of(
        self, place: int, left: list[Pick], first: bool, true: int, ruled_out: int, draws_left: int
    ) -> int:
        """The index in `left` of the extra to take: the one that the die picked, or its replacement."""
        plan, pick = self.plan, left[place]
        if plan.needs and (needed := self._needed(true, ruled_out, draws_left)) and pick not in needed:
            pick = self._instead(needed, place)
            if pick not in left:
                left.append(pick)
        elif first and pick not in plan.openers:
            pick = self._instead(list(plan.openers) or left, place)
        elif pick.true & ruled_out:
            pick = self._instead([each for each in left if not each.true & ruled_out] or left, place)
        return left.index(pick)

    def _picks(self) -> tuple[Template | None, list[Pick], int, int]:
        """The extras, with the facts that are now true and those that are ruled out."""
        plan, roll = self.plan, self.dice.roll
        template = self._template() if plan.of_archetype else plan.first
        if template:
            picks, true, ruled_out = template.picks[:], template.true, template.ruled_out
        else:
            picks, true, ruled_out = plan.given[:], plan.facts.true, plan.always_ruled_out
        wanted = (roll(6) + 1) // 2 + (roll(6) + 1) // 2 if plan.rolls_count else plan.order.extra_count
        if not wanted:
            return template, picks, true, ruled_out
        left, needs = plan.pool[:], plan.needs
        if plan.of_archetype:
            held = {pick.extra.name for pick in picks}
            left = [pick for pick in left if pick.extra.name not in held]
        draws_left = wanted - len(picks)
        while draws_left > 0 and left:
            place = roll(len(left)) - 1
            if needs or left[place].true & ruled_out or not (picks or left[place] in plan.openers):
                place = self._in_place_of(place, left, not picks, true, ruled_out, draws_left)
            pick = left.pop(place)
            if not picks and (template := plan.openers.get(pick)):
                true, ruled_out = template.true, template.ruled_out
            picks.append(pick)
            true |= pick.true
            ruled_out |= pick.ruled_out
            draws_left -= 1
        return template, picks, true, ruled_out

    def _arms(self, armed: list[Pick]) -> tuple[str, ...]:
        """A weapon for each fighting extra, the caller's first. A die picks the one in hand."""
        if given := self.plan.given_arms:
            armed = given + [pick for pick in armed if pick not in given]
        arms = armed[0].arms
        if len(arms) > 1:
            arms = (self.dice.choose(arms),)
        for pick in armed[1:]:
            if arms[0] not in (pick.extra.weapons or ()):
                arms += pick.arms[:1]
        return arms

    def make(self) -> Character:
        self.made += 1
        plan = self.plan
        order, roll = plan.order, self.dice.roll
        template, picks, true, ruled_out = self._picks()
        extras, labels, armed, tough = [], [], [], 0
        for pick in picks:
            extra, label, survival = pick.levels[roll(6) if pick.rolled else 0]
            extras.append(extra)
            labels.append(label)
            if survival > tough:
                tough = survival
            if pick.arms:
                armed.append(pick)
        if template is None:
            template = self._template(ruled_out)
            true, ruled_out = true | template.true, ruled_out | template.ruled_out

        options = template.flaw_sets
        flaw_set = options[0]
        if len(options) > 1:
            flaw_set = options[(face := roll(len(options))) - 1]
            if not flaw_set.facts.fits(true, ruled_out):
                flaw_set = self._instead(template.fitting_flaw_sets(true, ruled_out), face)
        ruled_out |= flaw_set.facts.ruled_out
        arms = self._arms(armed) if armed and not order.weapon else ()
        blank, arms_text = template.outfits.get(arms) or template.outfit(arms)

        if sex := order.sex:
            suited = self.suited
        else:
            sex = SEXES[suited := roll(2) - 1]
        if order.name:
            name = self.roster.number(order.name)
        else:
            name = self.roster.draw(template.names[roll(2) - 1 if suited is None else suited], self.dice)
        age = order.age
        if age is None:
            age = template.youngest - 1 + roll(template.oldest - template.youngest + 1)
        occupation = order.occupation
        if not occupation:
            jobs = template.occupations
            job = jobs[(face := roll(len(jobs))) - 1]
            if job.facts.true:
                job = (
                    job
                    if job.facts.fits(true, ruled_out)
                    else self._instead(fitting(jobs, true, ruled_out), face)
                )
                ruled_out |= job.facts.ruled_out
            occupation = job.name
        looks = order.looks
        if looks is None:
            looks, build = template.looks[(face := roll(len(template.looks))) - 1]
            while build & ruled_out:
                # On to the next build and the next feature.
                looks, build = template.looks[(face := face + 17) % len(template.looks)]

        who, listed = f"{name}, {sex} {template.race} {occupation}, aged {age}", ", ".join(labels)
        detail = spread(who + listed)
        persona, wants = template.motives[detail % len(template.motives)]
        gear = order.gear
        if gear is None:
            gear = template.archetype.gear if plan.of_archetype else picks[0].gear if picks else ()
            if len(picks) > 1 and not plan.of_archetype:
                gear += picks[1].gear
            gear += (template.keepsakes[(detail >> 12) % len(template.keepsakes)],)
        text = paragraph(
            who, blank.archetype, looks, listed, flaw_set.text, arms_text, gear, tough, template.state, wants
        )
        return replace(
            blank,
            name=name,
            sex=sex,
            age=age,
            occupation=occupation,
            looks=looks,
            extras=tuple(extras),
            flaws=flaw_set.flaws,
            gear=gear,
            persona=persona,
            text=text,
        )


def _maker(
    own: tuple[OwnArchetype, ...], order: Order, roster: Roster, dice: Dice
) -> Callable[[], Character]:
    return _Maker(own, order, roster, dice).make


def _orders(request: Generate) -> list[Order]:
    """One that names neither a genre nor an archetype of the book is of the house rules' genre."""
    orders, genre = orders_of(request, Order), request.house_rules.genre
    if genre == "fantasy":
        return orders
    return [
        order
        if order.genre or tables.archetypes().get(order.archetype or "")
        else replace(order, genre=genre)
        for order in orders
    ]


def _crowd(request: Generate, orders: list[Order], dice: Dice) -> Iterator[Character]:
    if request.archetypes and not any(order.archetype for order in orders):
        detail = "Nothing asks for these archetypes. Set `archetype` to the name of one, or to 'any'."
        raise Refusal("unused_field", detail, "/archetypes")
    return steered_crowd(request, orders, partial(_maker, request.archetypes), dice)


def crowd(request: Generate, dice: Dice) -> Iterator[Character]:
    """An endless stream of characters. The request is checked at once, not at the first character."""
    return _crowd(request, _orders(request), dice)


def _cost(order: Order, own: tuple[OwnArchetype, ...]) -> int:
    """The work of one character. What the caller fixes is written into its sheet and two stat blocks."""
    size = len(encode(replace(order, names=None)))
    extras = len(order.extras or ()) + (order.extra_count or 0)
    if own and order.archetype:
        size += max(len(encode(archetype)) for archetype in own)
        extras += max(len(archetype.extras) for archetype in own)
    return size // 3 + 15 * extras


def generate(request: Generate, dice: Dice) -> GenerateResult:
    """Make up to 1,000 characters, ready to play: from an archetype, at random by genre, or to order.

    Dice are drawn for each character in turn: its order in a weighted mix, archetype, number of extras, the
    extras, their levels, then flaw, weapon, sex, name, age, occupation and looks. Nothing that is fixed draws
    a die.
    """
    orders, own = _orders(request), request.archetypes
    # Each order prepares each of the caller's archetypes.
    dice.budget.spend(len(orders) * sum([200 + 40 * len(each.extras) for each in own]))
    count = pay_for(request, [_cost(order, own) for order in orders], dice)
    characters = tuple(islice(_crowd(request, orders, dice), count))
    return GenerateResult(characters, "\n".join([character.text for character in characters]))
