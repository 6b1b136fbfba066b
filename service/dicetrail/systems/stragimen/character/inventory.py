"""Slots, armour, treasure and gold."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.core.tables import filled
from dicetrail.core.trade import MAX_TRADED, Price, Sold, money_after
from dicetrail.core.wording import Name
from dicetrail.systems.stragimen.character.completion import (
    armour_slots,
    completed,
    held,
    living_sheet,
    load,
    refitted,
)
from dicetrail.systems.stragimen.character.sheet import (
    MAX_ARMOUR,
    MAX_GOLD,
    MAX_ITEMS,
    Character,
    Item,
    SheetResult,
)
from dicetrail.systems.stragimen.character.stat_block import item_label, with_stat_block
from dicetrail.systems.stragimen.data.tables import full_item

Force = Annotated[bool, About("Allow an overfull pack, or a change of HP that reaches or starts from 0.")]


class Inventory(Struct, frozen=True):
    """Changes to a pack, made together: drop, sell, then take."""

    character: Annotated[Character, About("Whose pack it is.")]
    take: Annotated[tuple[Item, ...], About("Items to pick up or put on.", max=MAX_ITEMS)] = ()
    drop: Annotated[tuple[Name, ...], About("Items to leave or take off.", max=MAX_ITEMS)] = ()
    sell: Annotated[tuple[Name, ...], About("Items to turn into their value in gold.", max=MAX_ITEMS)] = ()
    gold: Annotated[int, About("Gold gained, or if negative, paid.", min=-MAX_GOLD, max=MAX_GOLD)] = 0
    force: Force = False


class Trade(Struct, frozen=True, kw_only=True):
    """A purchase or a sale."""

    character: Annotated[Character, About("Who buys or sells.")]
    buy: Annotated[tuple[Item, ...], About("What to buy.", max=MAX_TRADED)] = ()
    sell: Sold = ()
    price: Price
    force: Force = False


def check_pack(items: tuple[Item, ...], slots: int, pointer: str, advice: str) -> None:
    if (armour := armour_slots(items)) > MAX_ARMOUR:
        detail = f"Armour can fill at most {MAX_ARMOUR} slots, and this makes {armour}. {advice}"
        raise Refusal("too_much_armour", detail, pointer)
    if load(items) > slots:
        detail = f"These items fill {load(items)} Inventory Slots, and there are only {slots}. {advice}"
        raise Refusal("pack_full", detail, pointer)


def _check_refit(before: Character, after: Character, pointer: str) -> None:
    """Refuse a change that overfills the pack, or that would fell or raise someone by moving their HP."""
    spare_before, spare = ((sheet.slots or 0) - load(sheet.items) for sheet in (before, after))
    most_armour = max(armour_slots(before.items), MAX_ARMOUR)
    if spare < min(spare_before, 0) or armour_slots(after.items) > most_armour:
        check_pack(after.items, after.slots or 0, pointer, "Drop something. To allow it, set `force`.")
    if (after.hp, after.max_hp) != (before.hp, before.max_hp) and not (before.hp and after.hp):
        problem = "This would leave {} at 0 HP" if before.hp else "{}'s maximum HP cannot change at 0 HP"
        raise Refusal(
            "hp_at_zero", f"{problem.format(before.name)}. Heal first. To allow it, set `force`.", pointer
        )


def refit_text(before: Character, after: Character, force: bool, pointer: str) -> str:
    """Check a change of gear. If only `force` allows it, the text says so."""
    try:
        _check_refit(before, after, pointer)
    except Refusal:
        if not force:
            raise
        return decree("force")
    return ""


def _repacked(
    before: Character, items: list[Item], gold: int, deed: str, force: bool, pointer: str
) -> SheetResult:
    if len(items) > MAX_ITEMS:
        raise Refusal("sheet_full", f"A sheet lists at most {MAX_ITEMS} items. Drop some.", pointer)
    after = refitted(before, replace(before, items=tuple(items), gold=gold))
    forced = refit_text(before, after, force, pointer)
    state = f"Slots {load(items)}/{after.slots}, HP {after.hp}/{after.max_hp}, {gold} gold.{forced}"
    return SheetResult(with_stat_block(after), f"{before.name} {deed}. {state}")


def inventory(request: Inventory, dice: Dice) -> SheetResult:
    """Take, drop and sell items, and gain or pay gold. Armour moves HP with it; a full pack is refused."""
    before = completed(request.character, dice.budget)
    dice.budget.spend(20 * (len(request.take) + len(request.drop) + len(request.sell)))
    items, gold, deeds = list(before.items), before.gold + request.gold, []
    for verb, names in (("drop", request.drop), ("sell", request.sell)):
        for place, name in enumerate(names):
            item = held(before, items, name, "item", f"/{verb}/{place}")
            items.remove(item)
            if verb == "drop":
                deeds.append(f"drops {item.name}")
            elif item.value is None:
                detail = f"{item.name} has no value to sell for. Agree a price. Then call `trade`."
                raise Refusal("no_value", detail, f"/sell/{place}")
            else:
                gold += item.value
                deeds.append(f"sells {item.name} for {item.value} gold")
    for item in filled(request.take, full_item, "/take"):
        items.append(item)
        deeds.append(f"takes {item_label(item)}")
    if request.gold:
        deeds.append(f"{'gains' if request.gold > 0 else 'pays'} {abs(request.gold)} gold")
    if gold < 0:
        raise Refusal("not_enough_gold", f"{before.name} is {-gold} gold short. Sell something.", "/gold")
    if gold > MAX_GOLD:
        raise Refusal("out_of_range", f"A sheet holds at most {MAX_GOLD:,} gold.", "/gold")
    pointer = "/take" if request.take else "/drop" if request.drop else "/sell"
    return _repacked(before, items, gold, ", ".join(deeds) or "changes nothing", request.force, pointer)


def trade(request: Trade, dice: Dice) -> SheetResult:
    """Buy or sell items at a price in gold. Stragimen lists no prices, so it is the game master's."""
    before = living_sheet(request.character, dice.budget)
    dice.budget.spend(20 * (len(request.buy) + len(request.sell)))
    gold, traded = money_after(request, before.gold), list(filled(request.buy, full_item, "/buy"))
    items = [*before.items, *traded]
    for place, name in enumerate(request.sell):
        traded.append(held(before, items, name, "item", f"/sell/{place}"))
        items.remove(traded[-1])
    verb = "buy" if request.buy else "sell"
    deed = f"{verb}s {', '.join(map(item_label, traded))} for {request.price} gold"
    return _repacked(before, items, gold, deed, request.force, f"/{verb}")
