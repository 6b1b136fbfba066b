"""All that follows from an order before any die is drawn. It is worked out once, and kept between calls."""

from functools import lru_cache, reduce
from operator import and_

from msgspec.structs import replace

from dicetrail.core.catalogue import Catalogue, name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.systems.onex.character.completion import (
    complete_extra,
    complete_weapon,
    given_or,
)
from dicetrail.systems.onex.character.sheet import Extra, Genre, Weapon
from dicetrail.systems.onex.character.traits import covering
from dicetrail.systems.onex.character.weapon_names import takes_both_hands
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.data.people import race_key
from dicetrail.systems.onex.generation.orders import (
    STARTING_LEVEL_BONUS,
    Order,
    OwnArchetype,
    completed,
    completed_archetypes,
)
from dicetrail.systems.onex.generation.stock import (
    WRONG_WEAPON,
    Pick,
    built_in,
    facts_of,
    flaw_set_of,
    pick_of,
    stock_of,
)
from dicetrail.systems.onex.generation.template import Template


class Plan:
    """An order, checked, with the archetypes and extras that agree with it."""

    def __init__(self, order: Order, own: tuple[OwnArchetype, ...]) -> None:
        self.order = order = completed(order, order.uncapped)
        # If not, its extras are drawn, and it only takes after an archetype in race, age and gear.
        self.of_archetype = order.archetype is not None
        named = self._look_up(completed_archetypes(own, order.uncapped))
        race = race_key(order.race or "")
        flaw_set = flaw_set_of(order.flaws or ())
        self.vampire = race == "vampire" or flaw_set.undead
        mortal = self.genre == "vampire" and race == "human" and not self.vampire
        self.stock = stock_of("occult_horror" if mortal else self.genre)
        archetypes = named or self.stock.archetypes

        # An occupation either means an archetype, as wizard does, or is an ordinary trade, as baker is.
        occupation = order.occupation
        steers = "" if named else occupation or ""
        self.implied_archetype = self.stock.implied_archetypes.get(name_key(steers))
        self.ordinary_trade = bool(steers) and self.implied_archetype is None
        self.given = [self.pick(extra) for extra in order.extras or self._extra_of_trade(steers)]
        self.given_arms = [pick for pick in self.given if pick.arms]
        self.bite = self.pick(complete_extra(Extra("Bite")))
        self.facts = flaw_set.facts | facts_of(
            "ordinary trade" if self.ordinary_trade else (occupation or "").lower()
        )
        for pick in self.given:
            self.facts = replace(
                self.facts, true=self.facts.true | pick.true, ruled_out=self.facts.ruled_out | pick.ruled_out
            )

        self.templates = [Template(self, archetype) for archetype in archetypes]
        least = min(template.mismatch for template in self.templates)
        self.fitting = [template for template in self.templates if template.mismatch == least]
        # What is ruled out whichever archetype a character takes after.
        self.always_ruled_out = reduce(and_, [template.ruled_out for template in self.fitting])
        self.rolls_count = order.extra_count is None and not self.of_archetype and order.extras is None
        self._gather_extras()

    def _extra_of_trade(self, trade: str) -> tuple[Extra, ...]:
        """A baker can bake. The extra has no effects, even if the catalogue has one of that name."""
        order = self.order
        draws_extras = not self.of_archetype and order.extras is None and order.extra_count != 0
        if not (self.ordinary_trade and draws_extras) or order.occupation_as_extra is False:
            return ()
        return (complete_extra(Extra(trade[0].upper() + trade[1:], effects=())),)

    def _look_up(self, own: tuple[OwnArchetype, ...]) -> tuple[OwnArchetype, ...]:
        """Set the genre, and return the archetypes that the order names, if it names any."""
        name, genre = self.order.archetype, self.order.genre
        self.genre: Genre = genre or "fantasy"
        self.own = False
        if name is None:
            return ()
        found = Catalogue("archetype", own).get(name)
        if found or name_key(name) in ("any", "random"):
            self.own = bool(own)
            return (found,) if found else own
        if (entry := tables.archetypes().get(name)) is None:
            hint = suggestion(name, [each.name for each in own] + [each.name for each in tables.archetypes()])
            raise Refusal("unknown_name", f"There is no archetype {quoted(name)}. {hint}", "/archetype")
        self.genre = genre or entry.genre
        return (built_in(entry),)

    def _gather_extras(self) -> None:
        held = {name_key(pick.extra.name) for pick in self.given}
        by_name = {template.archetype.name: template for template in self.fitting}
        homes = {extra.name: by_name.get(home) for extra, home in self.stock.homes.items()}
        self.pool = [self.pick(extra) for extra in self.stock.homes if name_key(extra.name) not in held]
        # A character of no archetype takes after the one that its first extra comes from.
        self.first = homes.get(self.given[0].extra.name) if self.given and not self.of_archetype else None
        self.openers = {
            pick: home
            for pick in self.pool
            if (home := homes[pick.extra.name]) and not pick.true & home.ruled_out
        }
        # For each thing that the order needs, its facts and the extras that supply it.
        self.needs: list[tuple[int, list[Pick]]] = []
        if needs := self.facts.needs:
            self.needs.append((needs, [pick for pick in self.pool if pick.true & needs]))
        if (
            not self.of_archetype
            and any(template.vampire for template in self.fitting)
            and "bite" not in held
        ):
            self.needs.append((self.bite.true, [self.bite]))

    def pick(self, extra: Extra) -> Pick:
        order = self.order
        pick = pick_of(extra, given_or(order.level_bonus, STARTING_LEVEL_BONUS))
        if order.weapon and extra.weapons:
            carried = (order.weapon, *(order.spare_weapons or ()))
            if not any(covering((extra,), weapon) for weapon in carried):
                return replace(pick, true=pick.true | WRONG_WEAPON)
        elif order.shield and pick.arms:
            one_handed = [name for name in pick.arms if not takes_both_hands(complete_weapon(Weapon(name)))]
            if not one_handed:
                return replace(pick, true=pick.true | WRONG_WEAPON)
            # The list keeps its length, since a die is rolled over it.
            return replace(pick, arms=tuple(arm if arm in one_handed else one_handed[0] for arm in pick.arms))
        return pick


plan_of = lru_cache(maxsize=128)(Plan)
