"""Rolling up characters: stats, Backgrounds, gear, and a career of legal Advancements."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import Annotated

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.generation.details import motives, spread
from dicetrail.core.generation.steering import name_table, orders_of, pay_for, steered_crowd
from dicetrail.core.roster import Roster
from dicetrail.systems.stragimen.character.backgrounds import left_text
from dicetrail.systems.stragimen.character.completion import (
    XP_PER_LEVEL,
    base_hp,
    base_slots,
    starting_backgrounds,
    starting_magic,
)
from dicetrail.systems.stragimen.character.sheet import Character, Setting
from dicetrail.systems.stragimen.character.stat_block import (
    paragraph,
    scores_text,
    standing_text,
    with_stat_block,
)
from dicetrail.systems.stragimen.data.tables import world
from dicetrail.systems.stragimen.generation.career import with_career
from dicetrail.systems.stragimen.generation.orders import Generate, Order, checked
from dicetrail.systems.stragimen.generation.outfit import (
    GROWN,
    Suited,
    armoury,
    looks_of,
    new_background,
    pack_of,
    suited_backgrounds,
)
from dicetrail.systems.stragimen.generation.stats import Scores, stat_roller

_CHARACTER_COST = 45
_PICK_COST = 35
# At level 0. Each Advancement adds a year to both.
_USUAL_AGES = (18, 49)


class GenerateResult(Struct, frozen=True):
    """Characters ready to play."""

    characters: Annotated[tuple[Character, ...], About("Each is a sheet that every other call accepts.")]
    text: Annotated[str, About("Their stat blocks, one a line.")]


def _career_length(order: Order) -> int:
    return max((order.level or 0) + (order.grants or 0), 2 if order.role == "caster" else 0)


def _ages(order: Order) -> range:
    if order.age is not None:
        return range(order.age, order.age + 1)
    least, most = order.ages or [age + _career_length(order) for age in _USUAL_AGES]
    return range(least, most + 1)


class _Frame(Struct, frozen=True):
    """What follows from a character's stats, and from whether it is a child."""

    # A sheet with all that follows from the stats, less its armour.
    blank: Character
    hp: int
    slots: int
    scores: str
    backgrounds: int
    suited: Suited
    armed: bool
    looks: list[str]


@cache
def _frame(setting: Setting, scores: Scores, child: bool, combat: bool | None) -> _Frame:
    strength, agility, mental_acuity = scores
    magic, slots = starting_magic(*scores), base_slots(strength)
    blank = Character("", *scores, magic=magic, mp=magic, slots=slots, setting=setting)
    return _Frame(
        blank,
        base_hp(agility),
        slots,
        scores_text(blank),
        starting_backgrounds(mental_acuity),
        suited_backgrounds(world(setting), scores, child, combat),
        not child and max(strength, agility) > mental_acuity,
        looks_of(strength, child),
    )


def _maker(order: Order, roster: Roster, dice: Dice) -> Callable[[], Character]:
    """What makes the characters of one order, one after another."""
    order = checked(order)
    setting, role, chosen = order.setting or "fantasy", order.role, order.backgrounds or ()
    tables, ages, career = world(setting), _ages(order), _career_length(order)
    relied_on = frozenset(
        [row.relies_on for row in tables.rows if row.background in chosen] if chosen else []
    )
    entered = order.strength, order.agility, order.mental_acuity
    roll_stats = stat_roller(entered, role, relied_on, ages[-1] < GROWN)
    names = name_table(order.names) if order.names else tables.names
    level = order.level or 0 if setting == "fantasy" else None
    xp, npc = level and level * XP_PER_LEVEL, bool(order.npc)
    standing = standing_text(Character("", 0, 0, 0, xp=xp, level=level, npc=npc))
    wanted = [motives(setting, order.wants, child=child) for child in (False, True)]
    chosen_names, trained = [each.name for each in chosen], any(each.combat for each in chosen)
    combat = False if role in ("specialist", "caster") else None
    given, draw_pack = None if order.items is None else pack_of(order.items), armoury(tables).pack
    drawing = not order.pick_later
    given = given if drawing else pack_of(order.items or ())

    def make() -> Character:
        scores = roll_stats(dice)
        name = roster.number(order.name) if order.name else roster.draw(names, dice)
        detail = spread(f"{name}{scores[0]}{scores[1]}{scores[2]}")
        age = ages[detail % len(ages)]
        child = age < GROWN
        frame = _frame(setting, scores, child, combat)
        backgrounds, held, fighter = chosen, chosen_names[:], trained
        while drawing and len(held) < frame.backgrounds:
            suited = (
                _frame(setting, scores, child, True).suited
                if role == "fighter" and not fighter
                else frame.suited
            )
            background = new_background(held, suited, tables, dice, detail)
            backgrounds += (background,)
            held.append(background.name)
            if background.combat:
                fighter = True
        items, labels, used, armour = given or draw_pack(
            held, frame.slots, frame.armed, fighter or role == "fighter", dice
        )
        looks = frame.looks[(detail >> 8) % len(frame.looks)] if order.looks is None else order.looks or None
        persona, wants = wanted[child][(detail >> 20) % len(wanted[child])]
        hp, gold = frame.hp + armour, dice.roll(20)
        text = paragraph(
            name,
            order.occupation,
            age,
            standing,
            looks,
            frame.scores,
            f"{hp}/{hp}",
            held,
            "",
            f"{used}/{frame.slots}",
            labels,
            gold,
            wants,
        )
        sheet = replace(
            frame.blank,
            name=name,
            hp=hp,
            max_hp=hp,
            backgrounds=backgrounds,
            items=items,
            gold=gold,
            xp=xp,
            level=level,
            npc=npc,
            age=age,
            occupation=order.occupation,
            looks=looks,
            persona=persona,
            text=text,
        )
        return with_stat_block(with_career(sheet, order, frame.suited, tables, dice)) if career else sheet

    return make


def _orders(request: Generate) -> list[Order]:
    """One that names no setting is of the house rules'."""
    orders, setting = orders_of(request, Order), request.house_rules.setting
    return orders if setting == "fantasy" else [replace(o, setting=o.setting or setting) for o in orders]


def crowd(request: Generate, dice: Dice) -> Iterator[Character]:
    """An endless stream of characters. The request is checked at once, not at the first character."""
    return steered_crowd(request, _orders(request), _maker, dice)


def _cost(order: Order) -> int:
    """The work of one character. What the caller chose is repeated on every sheet, so its size counts."""
    chosen = (order.name, order.backgrounds, order.items, order.occupation, order.looks, order.wants)
    return _CHARACTER_COST + len(encode(chosen)) // 6 + _PICK_COST * _career_length(order)


def generate(request: Generate, dice: Dice) -> GenerateResult:
    """Roll up characters at any level, each with a name, Backgrounds, fitting gear and a stat block.

    Draw order: the order, in a weighted mix; 3d6 each for Strength, Agility and Mental Acuity; then the rest
    of that character.
    """
    orders = _orders(request)
    count = pay_for(request, [_cost(order) for order in orders], dice)
    characters = tuple(islice(steered_crowd(request, orders, _maker, dice), count))
    later = any(order.pick_later for order in orders)
    lines = [each.text + left_text(each) if later else each.text for each in characters]
    return GenerateResult(characters, "\n".join(lines))
