"""An order applied to one archetype, and how well the two agree."""

from functools import cache, reduce
from operator import or_
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal
from dicetrail.core.generation.details import motives, townsfolk_lines
from dicetrail.core.generation.steering import name_table
from dicetrail.systems.onex.character.completion import (
    NO_ARMOUR,
    UNARMED,
    complete_weapon,
    given_or,
)
from dicetrail.systems.onex.character.sheet import MAX_EXTRAS, MAX_SPARES, Character, Weapon
from dicetrail.systems.onex.character.stat_block import arms_text, state_text
from dicetrail.systems.onex.character.traits import covering
from dicetrail.systems.onex.character.weapon_names import takes_both_hands
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.data.people import SEXES, People, people_of, race_key
from dicetrail.systems.onex.generation.orders import (
    OwnArchetype,
)
from dicetrail.systems.onex.generation.stock import (
    WRONG_WEAPON,
    FlawSet,
    Occupation,
    facts_of,
    fitting,
    flaw_set_of,
    pick_of,
)

if TYPE_CHECKING:
    from dicetrail.systems.onex.generation.plan import Plan

# An archetype whose usual ages end before this is not drawn for someone older. The others may be any age.
_FOR_THE_YOUNG = 45
# Someone with an ordinary trade does not take after an archetype that grows this much older than its race.
_YEARS_PAST_USUAL = 30
_MAX_OUTFITS = 500
# A blank sheet with its weapons and armour, and their part of a stat block.
Outfit = tuple[Character, str]


@cache
def _looks(people: People) -> list[tuple[str, int]]:
    """Each line of looks, with the facts of its build."""
    return [(looks, facts_of(looks.partition(",")[0]).true) for looks in people.looks]


class Mismatch(Struct, order=True):
    """How an archetype goes against an order. Each field outweighs all that follow it."""

    # The archetype is of another race, such as the Elf Archer for a dwarf.
    other_race: bool = False
    # The occupation belongs to another archetype.
    other_occupation: bool = False
    # It is a child, or long past work, and was given a trade but no age.
    unfit_for_work: bool = False
    # The age asked for is outside the archetype's own ages.
    outside_own_ages: bool = False
    # It lacks the extra that the occupation or a flaw needs, as a locksmith needs Pick locks.
    need_unmet: bool = False
    # The archetype has no ages of its own, and the age asked for is not an adult's.
    not_adult: bool = False
    # How many of its race, extras, flaws and weapon the order rules out.
    clashes: int = 0


class Template:
    """What is alike in every character of one order that has, or takes after, one archetype."""

    def __init__(self, plan: "Plan", archetype: OwnArchetype) -> None:
        self.order = order = plan.order
        self.archetype = archetype
        self.mismatch = mismatch = Mismatch()
        # The book's zombies are Zombie Victims. In fantasy, one is a zombie through and through.
        victim = archetype.name == "Zombie Victim" and plan.of_archetype and not plan.own
        self.race = order.race or ("zombie" if victim and plan.genre == "fantasy" else archetype.race)
        race = race_key(self.race)
        people = people_of(self.race, plan.genre)
        self.vampire = plan.vampire or (race_key(archetype.race) == "vampire" and race != "human")
        self._choose_ages(people, archetype.ages if race == race_key(archetype.race) else None)

        facts = facts_of(race, "child" if self.child else "", "vampire" if self.vampire else "")
        self.true, self.ruled_out = (
            plan.facts.true | facts.true,
            plan.facts.ruled_out | facts.ruled_out | WRONG_WEAPON,
        )
        self.picks = plan.given
        own_flaws = flaw_set_of(archetype.flaws, vampire=self.vampire)
        mismatch.clashes += bool(facts.true & plan.facts.ruled_out)
        mismatch.other_occupation = plan.implied_archetype not in (None, archetype.name)
        past_work = (
            not (plan.of_archetype or self.vampire) and self.oldest > people.ages[1] + _YEARS_PAST_USUAL
        )
        mismatch.unfit_for_work = (
            plan.ordinary_trade and (self.child or past_work) and not (order.age or order.ages)
        )
        if order.shield and not order.weapon:
            mismatch.clashes += any(map(takes_both_hands, self._usual_weapons()))
        if plan.of_archetype:
            self._take_extras(plan, race)
            mismatch.clashes += not own_flaws.facts.fits(self.true, self.ruled_out)
        self.flaw_sets = self._flaw_sets(plan, own_flaws)
        self._flaw_facts = reduce(or_, [each.facts for each in self.flaw_sets])
        self._fitting_flaw_sets: dict[tuple[int, int], list[FlawSet]] = {}
        # A vampire's weaknesses go beside any flaw, so all the choices agree on this.
        by_flaws, zombie = self.flaw_sets[0].undead, race == "zombie"
        undead = by_flaws or zombie or (victim and order.race is None)

        self.names = tuple(name_table(order.names, sex) for sex in SEXES) if order.names else people.names
        self.looks = _looks(people)
        occupations = archetype.occupations or (archetype.name.lower(),)
        if self.child and not self._usually_a_child:
            occupations = tables.table("agreement")["child_occupations"]
        elif zombie and victim:
            occupations = ("villager",)
        self.occupations = [Occupation(name, facts_of(name)) for name in occupations]
        self.keepsakes = townsfolk_lines("keepsakes", child=self.child)
        genre = "vampire" if self.vampire else "occult_horror" if plan.genre == "vampire" else plan.genre
        self.motives = motives(genre, order.wants, child=self.child)
        # A child, or a baker, has none of the arms and armour of the archetype that it takes after.
        self._equipped = not (
            self.child or (plan.ordinary_trade and not plan.of_archetype and not plan.given_arms)
        )
        self._equipped |= self._usually_a_child
        # The sheet, as far as it is the same for all.
        self.blank = Character(
            name="",
            archetype=archetype.name if plan.of_archetype else None,
            genre=plan.genre,
            race=self.race,
            background=order.background,
            uncapped=order.uncapped,
            undead=undead,
            filled_undead=undead if undead == (by_flaws or zombie) else None,
            destroyed_on_failure=zombie,
        )
        self.state = state_text(self.blank)
        self.outfits: dict[tuple[str, ...], Outfit] = {}

    def _choose_ages(self, people: People, usual: tuple[int, int] | None) -> None:
        order, grown = self.order, people.adult_ages[0]
        asked = order.ages if order.age is None else (order.age, order.age)
        self.youngest, self.oldest = asked or usual or people.ages
        if asked:
            least, most = usual or people.adult_ages
            most = most if most < _FOR_THE_YOUNG else max(most, people.adult_ages[1])
            if max(least, asked[0]) <= min(most, asked[1]):
                self.youngest, self.oldest = max(least, asked[0]), min(most, asked[1])
            else:
                self.mismatch.outside_own_ages, self.mismatch.not_adult = bool(usual), not usual
        self.child = self.oldest < grown
        self._usually_a_child = usual is not None and usual[1] < grown

    def _take_extras(self, plan: "Plan", race: str) -> None:
        """The archetype's extras, then the caller's. A vampire has a bite, whatever its archetype."""
        picks = [plan.pick(extra) for extra in self.archetype.extras]
        self.mismatch.clashes += sum([bool(pick.true & self.ruled_out) for pick in picks])
        self.mismatch.other_race = race_key(self.archetype.race) not in ("human", "vampire", race)
        self.picks = list({name_key(pick.extra.name): pick for pick in (*picks, *plan.given)}.values())
        if len(self.picks) > MAX_EXTRAS:
            detail = f"This archetype brings {len(picks)} extras, so add at most {MAX_EXTRAS - len(picks)}."
            raise Refusal("out_of_range", detail, "/extras")
        bites = any(pick.true & plan.bite.true or pick.extra.name == "Bite" for pick in self.picks)
        if self.vampire and not bites and len(self.picks) < MAX_EXTRAS:
            self.picks.append(plan.bite)
        for pick in self.picks:
            self.true |= pick.true
            self.ruled_out |= pick.ruled_out
        self.mismatch.need_unmet = bool(plan.facts.needs and not plan.facts.needs & self.true)

    def _flaw_sets(self, plan: "Plan", own: FlawSet) -> list[FlawSet]:
        """The sets of flaws to choose among."""
        if self.order.flaws is not None:
            return [flaw_set_of(self.order.flaws, vampire=self.vampire)]
        if plan.of_archetype and (plan.own or own.facts.fits(self.true, self.ruled_out)):
            return [own]
        return [flaw_set_of((flaw,), vampire=self.vampire) for flaw in plan.stock.flaws]

    def fitting_flaw_sets(self, true: int, ruled_out: int) -> list[FlawSet]:
        """The sets of flaws that agree with a character. Few facts matter, so the cache stays small."""
        key = true & self._flaw_facts.needs, ruled_out & self._flaw_facts.true
        if key not in self._fitting_flaw_sets:
            self._fitting_flaw_sets[key] = fitting(self.flaw_sets, *key)
        return self._fitting_flaw_sets[key]

    def _usual_weapons(self) -> list[Weapon]:
        """The archetype's weapon, for a character whose extras call for none. Anyone in armour gets one."""
        archetype = self.archetype
        if archetype.weapon or not archetype.armour or archetype.spare_weapons:
            return [archetype.weapon] if archetype.weapon else []
        arms = [name for extra in archetype.extras for name in pick_of(extra, 0).arms]
        return [complete_weapon(Weapon(name)) for name in arms[:1]]

    def outfit(self, arms: tuple[str, ...]) -> Outfit:
        """A blank sheet with armour and with the weapons that its extras call for, the first in hand."""
        order, archetype, equipped = self.order, self.archetype, self._equipped
        allowed = tables.table("agreement")["child_weapons"] if self.child else arms
        carried = [complete_weapon(Weapon(name)) for name in arms if name in allowed]
        if equipped and archetype.weapon and covering(archetype.extras, archetype.weapon):
            carried = [archetype.weapon]
        if order.weapon:
            carried = [order.weapon]
        elif equipped and not carried:
            carried = self._usual_weapons()
        if equipped:
            carried += archetype.spare_weapons
        carried = [] if UNARMED in carried[:1] else list(dict.fromkeys(carried))
        weapon = carried[0] if carried else None
        spares = given_or(order.spare_weapons, tuple(carried[1 : 1 + MAX_SPARES]))
        armour = order.armour or (archetype.armour if equipped else None)
        armour = None if armour == NO_ARMOUR else armour
        free_hand = not weapon or not (weapon.kind == "ranged" or takes_both_hands(weapon))
        shield = given_or(order.shield, archetype.shield and equipped and free_hand)
        sheet = replace(self.blank, weapon=weapon, spare_weapons=spares, armour=armour, shield=shield)
        outfit = sheet, arms_text(weapon, spares, armour, shield)
        if len(self.outfits) < _MAX_OUTFITS:
            self.outfits[arms] = outfit
        return outfit
