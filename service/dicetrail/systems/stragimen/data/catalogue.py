"""Everything that can be named without being described."""

from typing import Annotated, get_args

from msgspec import Struct

from dicetrail.core.combat.bestiary import FoeEntry, foe_line
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.operation import Nothing
from dicetrail.core.townsfolk.tables import place_of
from dicetrail.systems.stragimen.character.picks import EFFECTS
from dicetrail.systems.stragimen.character.sheet import (
    BY_THE_BOOK,
    AdvancementName,
    Background,
    HouseRules,
    Item,
    Setting,
    Spell,
)
from dicetrail.systems.stragimen.data.tables import spell_book, world
from dicetrail.systems.stragimen.npcs.bestiary import bestiary


class AdvancementEntry(Struct, frozen=True):
    """An Advancement."""

    name: Annotated[AdvancementName, About("What `advance` and `grant` call it.")]
    description: Annotated[str, About("What it does.")]


class SettingEntry(Struct, frozen=True):
    """What a setting's characters are drawn from. Any sheet may use any setting's entries."""

    name: Annotated[Setting, About("The setting.")]
    backgrounds: Annotated[list[Background], About("Its Backgrounds.")]
    items: Annotated[list[Item], About("Its gear.")]
    foes: Annotated[list[FoeEntry], About("Its part of the bestiary, roughly from weakest to strongest.")]
    trades: Annotated[list[str], About("The trades of its townsfolk.")]


def _setting_entry(setting: Setting) -> SettingEntry:
    foes = bestiary().parts[setting]
    trades = [trade.name for trade in place_of(setting).trades]
    return SettingEntry(setting, world(setting).backgrounds, list(world(setting).gear.values()), foes, trades)


class Catalogue(Struct, frozen=True):
    """The game's spells and Advancements, and dicetrail's Backgrounds, gear and house rules."""

    spells: Annotated[tuple[Spell, ...], About("The twelve spells.")]
    advancements: Annotated[list[AdvancementEntry], About("The eight Advancements, and the stat raise.")]
    settings: Annotated[list[SettingEntry], About("Backgrounds, gear, foes and trades, by setting.")]
    house_rules: Annotated[HouseRules, About("The house rules, at their defaults.")]
    text: Annotated[str, About("The spells, Advancements and foes, for chat.")]


def catalogue(request: Nothing, dice: Dice) -> Catalogue:
    """List the spells, Advancements, Backgrounds, gear, foes, trades and house rules."""
    dice.budget.spend(500)
    lines = [f"{spell.name}: {spell.description}" for spell in spell_book()]
    lines += [f"{name}: {effect}" for name, effect in EFFECTS.items()]
    settings = [_setting_entry(setting) for setting in get_args(Setting)]
    lines += [foe_line(each.name, each.foes) for each in settings]
    return Catalogue(
        spell_book().entries,
        [AdvancementEntry(*entry) for entry in EFFECTS.items()],
        settings,
        BY_THE_BOOK,
        "\n".join(lines),
    )
