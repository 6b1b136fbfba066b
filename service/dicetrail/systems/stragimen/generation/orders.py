"""What a caller may ask `generate` for."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.generation.steering import (
    MIX,
    Ages,
    AvoidNames,
    Count,
    OneName,
    OwnNames,
    Quota,
    Wants,
    Weight,
    Years,
)
from dicetrail.core.tables import check_distinct, filled
from dicetrail.core.wording import Name
from dicetrail.systems.stragimen.character.completion import base_slots, starting_backgrounds
from dicetrail.systems.stragimen.character.inventory import check_pack
from dicetrail.systems.stragimen.character.sheet import (
    BY_THE_BOOK,
    MAX_LEVEL,
    Background,
    Item,
    Rules,
    Setting,
)
from dicetrail.systems.stragimen.data.tables import all_backgrounds, full_background, full_item

LOWEST_STAT = 2

Role = Literal["fighter", "specialist", "caster"]
Entered = Annotated[int | None, About(min=LOWEST_STAT, max=7)]


class Order(Struct, frozen=True):
    """One kind of character. Whatever is left out is rolled."""

    level: Annotated[
        int | None, About("Their level, with an Advancement for each. Default: 0.", min=0, max=MAX_LEVEL)
    ] = None
    setting: Annotated[
        Setting | None, About("Decides names, Backgrounds, gear and wording. Default: the house rules'.")
    ] = None
    grants: Annotated[
        int | None, About("For sci_fi: how many Advancements they have found.", min=0, max=10)
    ] = None
    role: Annotated[
        Role | None,
        About("What stats, Backgrounds and Advancements should suit. A caster has a spell that harms."),
    ] = None
    name: OneName = None
    names: OwnNames = None
    strength: Annotated[Entered, About("Str, in place of its roll.")] = None
    agility: Annotated[Entered, About("Agi, in place of its roll.")] = None
    mental_acuity: Annotated[Entered, About("Men, in place of its roll.")] = None
    backgrounds: Annotated[
        tuple[Background, ...] | None,
        About("Chosen Backgrounds; the rest are drawn. More than two need `mental_acuity`.", max=4),
    ] = None
    items: Annotated[
        tuple[Item, ...] | None,
        About("Starting gear, in place of the drawn. More than four slots need `strength`.", max=12),
    ] = None
    pick_later: Annotated[
        bool | None, About("Draw no Backgrounds or gear, so that a player can choose them to suit the stats.")
    ] = None
    npc: Annotated[bool | None, About("Make NPCs, who are out at 0 HP.")] = None
    age: Annotated[Years | None, About("In years.")] = None
    ages: Ages = None
    occupation: Annotated[Name | None, About("What they do for a living; only a label.")] = None
    looks: Annotated[str | None, About("A line of description; empty for none.", max=300)] = None
    wants: Wants = None


class MixEntry(Order, frozen=True):
    """One order of a mix."""

    weight: Weight = None
    count: Quota = None


class Generate(Order, frozen=True):
    """What to roll up. Whatever is left out is rolled."""

    count: Count = None
    mix: Annotated[tuple[MixEntry, ...], MIX] = ()
    avoid_names: AvoidNames = ()
    house_rules: Rules = BY_THE_BOOK


def checked(order: Order) -> Order:
    """Choices must be legal whatever is rolled, so that nothing is refused after the dice."""
    if order.setting == "sci_fi" and order.level:
        raise Refusal("no_levels", "The sci-fi variant has no levels. Ask for grants instead.", "/level")
    if order.setting != "sci_fi" and order.grants:
        raise Refusal(
            "wrong_setting", "Grants are drawn only for sci-fi. Ask for a level instead.", "/grants"
        )
    if order.pick_later and (order.level or order.grants or order.role):
        detail = "Only a character with no level, grants or role can leave its Backgrounds for later."
        raise Refusal("unused_field", detail, "/pick_later")
    backgrounds = filled(order.backgrounds or (), full_background, "/backgrounds")
    check_distinct(backgrounds, "/backgrounds")
    if len(backgrounds) > (most := starting_backgrounds(order.mental_acuity or LOWEST_STAT)):
        whose = f"Men {order.mental_acuity} gives" if order.mental_acuity else "a rolled Men may give"
        detail = f"Backgrounds number Men/2 + 1, and {whose} only {most}. Choose fewer."
        detail += " To pick them after the roll, set `pick_later`."
        raise Refusal("too_many_backgrounds", detail, "/backgrounds")
    items = order.items and filled(order.items, full_item, "/items")
    if items:
        slots = base_slots(order.strength or LOWEST_STAT)
        check_pack(items, slots, "/items", "Choose less, or set a strength that can carry it.")
    # The table's spelling of a Background is the key to its Tool.
    names = [(all_backgrounds().get(each.name) or each).name for each in backgrounds]
    spelled = [
        replace(each, name=name, filled_for=name) for each, name in zip(backgrounds, names, strict=True)
    ]
    return replace(order, backgrounds=tuple(spelled), items=items)
