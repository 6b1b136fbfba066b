"""Buying and selling. 1X has no prices or coinage, so both are the game master's."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.core.trade import MAX_TRADED, Price, Sold, money_after
from dicetrail.core.wording import Name, Text
from dicetrail.systems.onex.character.completion import complete_armour, complete_weapon
from dicetrail.systems.onex.character.sheet import MAX_GEAR, MAX_SPARES, Armour, Bonus, Character, Weapon
from dicetrail.systems.onex.character.stat_block import armour_text, weapon_text, with_stat_block
from dicetrail.systems.onex.character.state import living
from dicetrail.systems.onex.character.weapon_names import weapon_key
from dicetrail.systems.onex.data import tables


class Goods(Struct, frozen=True):
    """Something to buy. The name is enough for a shield, for gear and for what is in the catalogue."""

    name: Annotated[Name, About("What it is called.")]
    kind: Annotated[
        Literal["weapon", "armour", "gear"] | None, About("Default: what the catalogue says, or else gear.")
    ] = None
    bonus: Annotated[Bonus | None, About("For an invented weapon or armour.")] = None


class Trade(Struct, frozen=True, kw_only=True):
    """A purchase or a sale."""

    character: Annotated[Character, About("Who buys or sells.")]
    buy: Annotated[tuple[Goods, ...], About("What to buy.", max=MAX_TRADED)] = ()
    sell: Sold = ()
    price: Price


class TradeResult(Struct, frozen=True):
    """A character after a purchase or a sale."""

    character: Annotated[Character, About("The sheet.")]
    text: Text


def _kind(goods: Goods) -> str:
    if goods.kind:
        return goods.kind
    weapon, armour = tables.weapons().get(goods.name), tables.armour().get(goods.name)
    if bool(weapon) == bool(armour) and (weapon or goods.bonus is not None):
        raise Refusal("missing_field", f"Say whether {quoted(goods.name)} is a weapon or armour.", "/kind")
    return "weapon" if weapon else "armour" if armour else "gear"


def _bought(sheet: Character, goods: Goods) -> tuple[Character, str]:
    """A weapon goes into an empty hand. Armour is put on, and the old suit goes with the gear."""
    if name_key(goods.name) == "shield" and not sheet.shield:
        return replace(sheet, shield=True), "shield +1"
    kind = _kind(goods)
    if kind == "weapon":
        weapon = complete_weapon(Weapon(goods.name, goods.bonus))
        spares = (*sheet.spare_weapons, weapon) if sheet.weapon else sheet.spare_weapons
        return replace(sheet, weapon=sheet.weapon or weapon, spare_weapons=spares), weapon_text(weapon)
    if kind == "armour":
        armour = complete_armour(Armour(goods.name, goods.bonus))
        gear = (*sheet.gear, sheet.armour.name) if sheet.armour else sheet.gear
        return replace(sheet, armour=armour, gear=gear), armour_text(armour)
    return replace(sheet, gear=(*sheet.gear, goods.name)), goods.name


def belongings(sheet: Character) -> list[str]:
    arms = [each.name for each in (sheet.weapon, *sheet.spare_weapons, sheet.armour) if each]
    return list(dict.fromkeys([*sheet.gear, *arms, *["shield"] * sheet.shield]))


def _sold(sheet: Character, name: str) -> tuple[Character, str]:
    """What is spare is sold before what is in use."""
    for place, thing in enumerate(sheet.gear):
        if name_key(thing) == name_key(name):
            return replace(sheet, gear=sheet.gear[:place] + sheet.gear[place + 1 :]), thing
    spares = sheet.spare_weapons
    for place, spare in enumerate(spares):
        if weapon_key(spare.name) == weapon_key(name):
            return replace(sheet, spare_weapons=spares[:place] + spares[place + 1 :]), weapon_text(spare)
    if sheet.weapon and weapon_key(sheet.weapon.name) == weapon_key(name):
        return replace(sheet, weapon=None), weapon_text(sheet.weapon)
    suit = tables.armour().get(name)
    if sheet.armour and name_key(sheet.armour.name) == name_key(suit.name if suit else name):
        return replace(sheet, armour=None), armour_text(sheet.armour)
    if sheet.shield and name_key(name) == "shield":
        return replace(sheet, shield=False), "shield +1"
    raise Refusal(
        "unknown_name", f"{sheet.name} has no {quoted(name)}. {suggestion(name, belongings(sheet))}"
    )


def trade(request: Trade, dice: Dice) -> TradeResult:
    """Buy or sell weapons, armour and gear at a price, which moves the character's `money`."""
    sheet = living(request.character, dice).written()
    dice.budget.spend(60 * (len(request.buy) + len(request.sell)))
    sheet, things = replace(sheet, money=money_after(request, sheet.money)), []
    for place, goods in enumerate(request.buy):
        with inside(f"/buy/{place}"):
            sheet, thing = _bought(sheet, goods)
        things.append(thing)
    for place, name in enumerate(request.sell):
        with inside(f"/sell/{place}"):
            sheet, thing = _sold(sheet, name)
        things.append(thing)
    if len(sheet.spare_weapons) > MAX_SPARES or len(sheet.gear) > MAX_GEAR:
        detail = f"A sheet holds {MAX_SPARES} spare weapons and {MAX_GEAR} pieces of gear. Sell some first."
        raise Refusal("sheet_full", detail, "/buy")
    deed = f"{'buys' if request.buy else 'sells'} {', '.join(things)} for {request.price}"
    return TradeResult(with_stat_block(sheet), f"{sheet.name} {deed}, and has {sheet.money}.")
