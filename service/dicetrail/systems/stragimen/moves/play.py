"""Tests, fights, magic and Lucky."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from dicetrail.core.moves.move import Choice, Field, Move, names, titled
from dicetrail.core.moves.scene import Figure, Scene, able, at_leisure
from dicetrail.core.moves.turns import (
    DEFENDER,
    MODIFIER,
    action,
    allies,
    decree,
    described,
    enemies,
    target,
    withdrawals,
)
from dicetrail.systems.stragimen.character.completion import taken
from dicetrail.systems.stragimen.character.sheet import Stat
from dicetrail.systems.stragimen.players import ATTACKING_STATS


def _stats(scene: Scene) -> list[Choice]:
    scores = {stat: getattr(scene.sheet, stat) for stat in get_args(Stat)}
    return [Choice(stat, f"{titled(stat)} {n}") for stat, n in scores.items() if n or stat != "magic"]


def _usable(scene: Scene) -> list[str]:
    return names(item for item in scene.sheet.items if item.effect or item.uses or item.kind == "magic")


def _tools(scene: Scene) -> list[str]:
    return names(item for item in scene.sheet.items if item.kind != "trivial")


def _weapons(scene: Scene) -> list[str]:
    return (
        _tools(scene) if scene.owner else names(each for each in scene.sheet.items if each.kind == "weapon")
    )


def _training(scene: Scene) -> list[str]:
    return names(each for each in scene.sheet.backgrounds if scene.owner or each.combat)


def _combatants(scene: Scene) -> list[Choice]:
    aimable = [*scene.others(), *filter(None, [scene.actor])]
    return [Choice({"targets": [each.name]}, described(each)) for each in aimable]


def _party(scene: Scene) -> list[Choice]:
    others = [Choice({"targets": [each.name]}, each.name) for each in scene.party if each is not scene.actor]
    return [*others, Choice({"on_self": True}, scene.sheet.name)]


def _workings(name: str, source: Field) -> tuple[Move, Move]:
    """Casting a spell or using an item: on a turn, and outside an encounter."""
    targets = Field("targets", pointer="", choices=_combatants, several=True, required=True)
    more = ("willing", "object", "distance")
    return (
        action(name, source, targets, more=more),
        Move(
            titled(name),
            name,
            (source, replace(targets, choices=_party)),
            more,
            when=lambda scene: at_leisure(scene) and able(scene),
        ),
    )


def _means(scene: Scene) -> Iterator[Choice]:
    yield from (Choice({"background": name}, name) for name in names(scene.sheet.backgrounds))
    yield from (Choice({"tool": name}, name) for name in _tools(scene))


def _dying(scene: Scene) -> list[Figure]:
    return [each for each in scene.others()[::-1] if each.status == "dying"]


def _rerolls(scene: Scene) -> Iterator[Choice]:
    if roll := taken(scene.sheet, "lucky") > scene.sheet.lucky_used and scene.open_roll():
        for die in roll.roll.dice:
            if die.can_reroll and die.roller == scene.sheet.name and not die.success:
                label = f"Reroll {die.roller}'s {die.face}"
                yield Choice({"amends": roll.record, "die": die.number}, label, f"for #{roll.index}")


_STAT = Field("stat", choices=_stats, required=True)
_BACKGROUND = Field("background", choices=lambda scene: names(scene.sheet.backgrounds), left_open=True)
_TOOL = Field("tool", choices=_tools, left_open=True)
_MAGIC_POINT = Field("magic_point", when=lambda scene: bool(scene.sheet.mp), left_open=True)
_HELP = (MODIFIER, Field("ally", "An ally helps"), "circumstance", "tool_on_site")
_SWING = (
    Field("tool", "Weapon, if not the usual", choices=_weapons),
    Field("background", "Background, if not the usual", choices=_training),
    Field(
        "stat", choices=lambda scene: [s for s in _stats(scene) if scene.owner or s.value in ATTACKING_STATS]
    ),
    *_HELP,
    *("unarmed", "untrained", "no_defence"),
)
_KIND = Field("kind", choices=lambda scene: [Choice(each, titled(each)) for each in ("skill", "research")])
_TEST = Move("Test", "test", (_STAT, _KIND, _BACKGROUND, _TOOL, _MAGIC_POINT), (*_HELP, "required_successes"))
_CAST = _workings(
    "cast",
    Field("spell", choices=lambda scene: names(scene.sheet.spells) if scene.sheet.mp else [], required=True),
)
_USE = _workings("use", Field("item", choices=_usable, required=True))

MOVES = (
    action("attack", target(enemies), _MAGIC_POINT, more=_SWING),
    _CAST[0],
    _USE[0],
    replace(
        action("test", *_TEST.fields, more=(target(Scene.others, required=False), *_TEST.more)),
        name="test_on_turn",
    ),
    action("help", target(allies), Field("means", "With", "", _means, required=True)),
    action("stabilise", target(_dying)),
    action("release", when=lambda scene: scene.sheet.holding),
    *withdrawals(),
    replace(_TEST, asked_for="Test with a bonus"),
    Move("Save", "test", (_STAT, MODIFIER), name="save", request={"kind": "save"}),
    Move("Death save", "death_save", when=at_leisure),
    Move("Stabilise", "stabilise", when=at_leisure),
    _CAST[1],
    _USE[1],
    *decree("damage", Field("amount", value=lambda scene: 1, required=True)),
    *decree("heal", "amount", note="With no amount, all HP are restored."),
    Move(
        "Lucky",
        "lucky",
        (Field("die", pointer="", choices=_rerolls, required=True),),
        group="reroll",
        request={"choice": "reroll"},
        actor="",
    ),
    replace(_TEST, label="Odds of a test", operation="test_odds", group="lookup", when=able),
    Move(
        "Odds of an attack",
        "attack_odds",
        (DEFENDER, _MAGIC_POINT),
        _SWING,
        "lookup",
        actor="attacker",
        when=lambda scene: scene.kept and able(scene),
    ),
    Move(
        "Odds of dying",
        "death_odds",
        ("saves",),
        group="lookup",
        when=lambda scene: scene.sheet.status == "dying",
    ),
)
