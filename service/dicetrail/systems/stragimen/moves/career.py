"""Making characters, and what they do between adventures."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.moves import master
from dicetrail.core.moves.move import Choice, Field, Move, names, titled
from dicetrail.core.moves.scene import Scene, alive, at_leisure, for_owner
from dicetrail.core.townsfolk.tables import place_of
from dicetrail.core.wording import counted
from dicetrail.systems.stragimen.character.advancement import Option, Picks, picks
from dicetrail.systems.stragimen.character.backgrounds import backgrounds_left
from dicetrail.systems.stragimen.character.completion import load, picks_left
from dicetrail.systems.stragimen.character.inventory import Inventory, inventory
from dicetrail.systems.stragimen.character.sheet import MAX_LEVEL, Character, Setting
from dicetrail.systems.stragimen.data.tables import spell_book, world
from dicetrail.systems.stragimen.npcs.bestiary import bestiary

_SETTINGS = get_args(Setting)


def _every_kind() -> Iterator[Choice]:
    levels = range(MAX_LEVEL + 1)
    for level in levels:
        request = {"setting": "fantasy"} | ({"level": level} if level else {})
        yield Choice(request, f"Fantasy, level {level}", "Fantasy")
    for grants in levels:
        request = {"setting": "sci_fi"} | ({"grants": grants} if grants else {})
        yield Choice(request, f"Sci-fi, {counted(grants, 'advancement')}", "Science fiction")


def _kinds(scene: Scene) -> list[Choice]:
    """Those of the house rules' setting, and for the game master the others after them."""
    own = [each for each in _every_kind() if each.value["setting"] == scene.house_rules.setting]
    return own + [each for each in _every_kind() if scene.owner and each not in own]


def _trades() -> list[str]:
    return names(trade for setting in _SETTINGS for trade in place_of(setting).trades)


def _backgrounds() -> list[str]:
    return names(each for setting in _SETTINGS for each in world(setting).backgrounds)


def _gear() -> list[str]:
    return names(each for setting in _SETTINGS for each in world(setting).gear.values())


def _legal(scene: Scene) -> list[Option]:
    return picks(Picks(scene.sheet), Dice("")).legal


def _picks(scene: Scene) -> Iterator[Choice]:
    for each in _legal(scene):
        if each.advancement != "skilled" and (scene.owner or not each.spell or spell_book().get(each.spell)):
            named = {"background": each.background, "spell": each.spell, "stat": each.stat}
            request = {"advancement": each.advancement} | {key: name for key, name in named.items() if name}
            detail = each.background or each.stat
            label = titled(each.spell or each.advancement) + (f" ({titled(detail)})" if detail else "")
            yield Choice(request, f"{label}: {each.detail}")


def _advancing(label: str, operation: str, when: Callable[[Scene], bool]) -> tuple[Move, Move]:
    """Taking an Advancement. Skilled has a move of its own, since its Background has to be named."""
    background = Field("background", columns=("name",), suggestions=_backgrounds, required=True)
    return (
        Move(label, operation, (Field("advancement", pointer="", choices=_picks, required=True),), when=when),
        Move(
            f"{label}: Skilled",
            operation,
            (background,),
            name=f"{operation}_skilled",
            request={"advancement": "skilled"},
            when=lambda scene: when(scene) and any(each.advancement == "skilled" for each in _legal(scene)),
        ),
    )


def _can_part_with(how: str) -> Callable[[Scene], Iterator[str]]:
    def choices(scene: Scene) -> Iterator[str]:
        for name in names(scene.sheet.items):
            with suppress(Refusal):
                inventory(replace(Inventory(scene.sheet), **{how: (name,)}), Dice(""))
                yield name

    return choices


_ITEMS = Field("items", columns=("name",), suggestions=_gear)
_PACK = (
    replace(_ITEMS, name="take"),
    Field("drop", choices=_can_part_with("drop")),
    Field("sell", choices=_can_part_with("sell")),
    Field("gold", "Gold gained", when=for_owner),
    Field(
        "paid",
        "Gold paid",
        "/gold",
        negated=True,
        bounds=lambda scene: (0, scene.sheet.gold),
        when=lambda scene: not scene.owner,
    ),
)
_BUY, _SELL = master.trading(_gear, _can_part_with("drop"), lambda scene: scene.sheet.gold)
_LUNCH, _SLEEP = Move("Lunch", "lunch", when=at_leisure), Move("Sleep", "sleep", when=at_leisure)
_XP = Field("xp", "XP", value=lambda scene: 3)
_AWARD = Move("Award XP", "award", (_XP,), when=lambda scene: not scene.sheet.npc)

SHEET_FORM = (
    *("name", "occupation", "looks", "strength", "agility", "mental_acuity"),
    *(Field("hp", "HP"), Field("max_hp", "Max HP"), Field("xp", "XP"), "gold", "status", Field("npc", "NPC")),
    Field("backgrounds", columns=("name",), suggestions=_backgrounds),
    _ITEMS,
    Field("spells", columns=("name",), suggestions=lambda: names(spell_book())),
    Field("advancements", columns=("name", "granted")),
)

MOVES = (
    *_advancing("Level up", "advance", lambda scene: at_leisure(scene) and picks_left(scene.sheet) > 0),
    *_advancing("Grant", "grant", lambda scene: at_leisure(scene) and scene.sheet.setting == "sci_fi"),
    Move(
        "Pick Backgrounds",
        "pick_backgrounds",
        (Field("backgrounds", columns=("name",), suggestions=_backgrounds, required=True),),
        when=lambda scene: at_leisure(scene) and not scene.sheet.npc and backgrounds_left(scene.sheet) > 0,
    ),
    _LUNCH,
    _SLEEP,
    Move("Pack", "inventory", _PACK, ("force",), when=at_leisure),
    Move(
        "Take gear",
        "inventory",
        (replace(_ITEMS, name="take", required=True),),
        name="take",
        when=lambda scene: at_leisure(scene) and not scene.owner,
        owner_only=True,
        asked_for="Starting gear",
    ),
    replace(_BUY, when=lambda scene: at_leisure(scene) and load(scene.sheet.items) < scene.sheet.slots),
    _SELL,
    _AWARD,
    master.editing(Character, SHEET_FORM),
    Move("Open Advancements", "picks", group="lookup", when=alive),
    Move("Catalogue", "catalogue", group="lookup", actor=None),
    *master.generating(
        Field("kind", "Setting and level", "", _kinds, required=True),
        Field("role", "Role, if not left to the dice"),
        Field("pick_later", "Choose Backgrounds and gear after the roll"),
        more=("occupation", "looks"),
    ),
    *master.npcs(bestiary, "setting", _trades),
    *master.encounters(bestiary, "setting"),
    *(
        replace(move, group="party", when=master.between_encounters)
        for move in (_LUNCH, _SLEEP, Move("New day", "new_day"), _AWARD)
    ),
)
