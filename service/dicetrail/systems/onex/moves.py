"""What can be done in 1X, as a front end offers it."""

from collections.abc import Callable, Iterator
from typing import get_args

from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.moves import master
from dicetrail.core.moves.move import Choice, Field, Move, names, titled
from dicetrail.core.moves.scene import Figure, Scene, able, alive, at_leisure
from dicetrail.core.moves.turns import (
    DEFENDER,
    MODIFIER,
    action,
    decree,
    enemies,
    target,
    withdrawals,
)
from dicetrail.systems.onex.character.completion import UNARMED
from dicetrail.systems.onex.character.sheet import Character, ExtraEffect, Genre
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.character.trade import belongings
from dicetrail.systems.onex.character.traits import Wielded
from dicetrail.systems.onex.combat.preparation import MELEE_REACH, loaded
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.encounter.tactics import METRES_A_TURN
from dicetrail.systems.onex.npcs.bestiary import bestiary
from dicetrail.systems.onex.npcs.townsfolk import place
from dicetrail.systems.onex.players import can_be_thrown, kind_refused, serves


def _state(sheet: Character) -> CharacterState:
    return CharacterState(sheet, Dice(""), "")


def _has(effect: ExtraEffect) -> Callable[[Scene], bool]:
    return lambda scene: effect in _state(scene.sheet).traits.effects


def _every_kind() -> Iterator[Choice]:
    for genre in get_args(Genre):
        heading = titled(genre)
        yield Choice({"genre": genre, "archetype": "any"}, f"Any {heading.lower()} archetype", heading)
        yield Choice({"genre": genre}, f"Random {heading.lower()} extras", heading)
        for each in tables.archetypes().entries:
            if each.genre == genre:
                yield Choice({"archetype": each.name}, each.name, heading)


def _kinds(scene: Scene) -> list[Choice]:
    """The house rules' genre comes first, and a player is offered only what those allow."""
    rules = scene.house_rules
    kinds = sorted(_every_kind(), key=lambda each: each.group != titled(rules.genre))
    return [each for each in kinds if scene.owner or not kind_refused(rules, **each.value)]


def _goods() -> list[str]:
    return [*names((*tables.weapons(), *tables.armour())), "shield"]


def _trades() -> list[str]:
    return names(trade for genre in get_args(Genre) for trade in place(genre).trades)


def _gap(scene: Scene, other: Figure) -> int:
    return abs(int(other.combatant.position - scene.combatant.position))


def _within_reach(scene: Scene) -> list[Figure]:
    return [each for each in enemies(scene) if _gap(scene, each) <= MELEE_REACH]


def _ways_to_use(wielded: Wielded, owner: bool) -> Iterator[tuple[Choice, bool]]:
    """Each way to attack with a weapon, and whether it reaches beyond arm's length."""
    weapon = wielded.weapon
    named = {"weapon": weapon.name}
    yield Choice(named, weapon.name), weapon.kind != "melee"
    if weapon.fire == "automatic" and weapon.kind == "ranged":
        yield Choice(named | {"autofire": True}, f"{weapon.name}, in a burst"), True
    if weapon.kind == "thrown":
        yield Choice(named | {"thrown": False}, f"{weapon.name}, in hand"), False
    elif (
        weapon.kind == "melee"
        and not wielded.natural
        and weapon is not UNARMED
        and (owner or can_be_thrown(weapon))
    ):
        yield Choice(named | {"thrown": True}, f"{weapon.name}, thrown"), True


def _attacks(scene: Scene) -> list[tuple[Choice, bool]]:
    state = _state(scene.sheet)
    ready = {each.weapon.name: each for each in state.traits.attacks if loaded(state, each)}
    return [way for each in ready.values() for way in _ways_to_use(each, scene.owner)]


def _attackable(scene: Scene) -> list[Figure]:
    """The enemies that some attack reaches, with those at arm's length ahead of the others who are up."""
    if not any(far for _, far in _attacks(scene)):
        return _within_reach(scene)
    return sorted(enemies(scene), key=lambda each: (not each.up, _gap(scene, each) > MELEE_REACH))


def _weapons(scene: Scene) -> list[Choice]:
    ways, near = _attacks(scene), _within_reach(scene)
    if any(first not in near for first in _attackable(scene)[:1]):
        ways.sort(key=lambda way: not way[1])
    return [choice for choice, far in ways if far or near]


def _stakeable(scene: Scene) -> list[Figure]:
    weak = [each for each in _within_reach(scene) if "stake" in _state(each.sheet).traits.weaknesses]
    return [each for each in weak if scene.owner or not each.up]


def _skills(scene: Scene) -> list[str]:
    """The extras that can attack: for a player, only those that go with a weapon."""
    attacks = _state(scene.sheet).traits.attacks
    return names(scene.sheet.extras if scene.owner else filter(None, (each.skill for each in attacks)))


def _extra_for(action: str) -> Field:
    def choices(scene: Scene) -> list[str]:
        return names(each for each in scene.sheet.extras if scene.owner or serves(each, action))

    return Field("extra", choices=choices)


def _within_a_move(scene: Scene) -> tuple[int, int] | None:
    here = scene.combatant.position
    return None if scene.owner else (here - METRES_A_TURN, here + METRES_A_TURN)


_EXTRA = Field("extra", choices=lambda scene: names(scene.sheet.extras), left_open=True)
_FLAWS = Field("flaws", "Flaws that get in the way", choices=lambda scene: names(scene.sheet.flaws))
_EFFORT = (MODIFIER, _FLAWS, "chance")
_MARGIN = Field("required_margin", "Margin needed")
_FEAT = ("strength", "magic")
_RULINGS = ("cover", "distance", "no_defence", "ignore_armour", "defence_chance", "defence_modifier")
_SKILL = Field("extra", "Extra, if not the weapon's", choices=_skills)
_WEAPON = Field("weapon", pointer="", choices=_weapons, required=True)
_ARMS = Field("weapon", columns=("name", "bonus"), suggestions=lambda: names(tables.weapons().entries))
_EXTRAS = Field("extras", columns=("name", "level"), suggestions=lambda: names(tables.extras().entries))
_OWN_FLAWS = Field("flaws", columns=("name",), suggestions=lambda: names(tables.flaws().entries))

SHEET_FORM = (
    *("name", "occupation", "damage", "status", "looks"),
    _EXTRAS,
    _OWN_FLAWS,
    _ARMS,
    Field("armour", columns=("name", "bonus"), suggestions=lambda: names(tables.armour().entries)),
    "shield",
    replace(_ARMS, name="spare_weapons"),
    "gear",
    "money",
)

_TURN = (
    action("attack", target(_attackable), _WEAPON, more=(_SKILL, *_EFFORT, *_RULINGS)),
    action(
        "banish",
        target(lambda scene: [each for each in enemies(scene) if _state(each.sheet).undead]),
        more=_EFFORT,
        when=_has("banish_undead"),
    ),
    action("stare", target(enemies), more=_EFFORT, when=_has("stare")),
    action(
        "break_free", more=(_extra_for("break_free"), *_EFFORT), when=lambda scene: scene.combatant.held_by
    ),
    replace(
        action("test", _EXTRA, more=(target(Scene.others, required=False), *_EFFORT, _MARGIN, *_FEAT)),
        name="test_on_turn",
    ),
    action("grab", target(_within_reach), more=(_extra_for("grab"), *_EFFORT)),
    action(
        "move",
        Field(
            "position",
            "To metre",
            value=lambda scene: scene.combatant.position,
            required=True,
            bounds=_within_a_move,
        ),
    ),
    action("repel", target(enemies), note="Raise a holy symbol against a vampire."),
    action("stake", target(_stakeable)),
    *withdrawals(_extra_for("flee"), *_EFFORT),
)

_TEST = Move("Test", "test", (_EXTRA, *_EFFORT, _MARGIN), (*_FEAT, "minutes", "impossible"))
_DEVELOP = Move("Develop", "develop", note="Roll for improvement after an adventure.")
_HEALING = decree(
    "heal", "amount", "wake", more=("force", "clear"), note="With no amount, all damage is healed."
)
_PASS_TIME = Move(
    "Pass time",
    "pass_time",
    (Field("minutes", value=lambda scene: 10, required=True), "new_scene"),
    ("exposed_to",),
)

_PARTICULARS = ("occupation", "race", "sex", "age", "background", "looks")
_GENERATING = master.generating(
    Field("archetype", pointer="", choices=_kinds, required=True), more=(*_PARTICULARS, _EXTRAS, _OWN_FLAWS)
)
# As the rulebook makes Zed: the player names the extras and any flaws, and the levels are rolled.
_INVENTING = replace(
    _GENERATING[0],
    fields=(
        Field("name", required=True),
        "occupation",
        replace(_EXTRAS, columns=("name",), required=True),
        replace(_OWN_FLAWS, value=lambda scene: (), required=True),
    ),
    more=(*_PARTICULARS[1:], _ARMS),
    owner_only=True,
    note="Once the game master agrees, you roll each extra's level.",
)

MOVES = (
    *_TURN,
    replace(_TEST, asked_for="Test with a bonus"),
    Move("Resist", "resist", ("threat", MODIFIER), (_EXTRA, _FLAWS, "chance")),
    Move("Compulsion", "compulsion", (replace(_FLAWS, name="flaw", label="", required=True),), ("chance",)),
    *decree(
        "damage", Field("amount", value=lambda scene: 1, required=True), "armoured", more=("source", "kill")
    ),
    *_HEALING,
    replace(_DEVELOP, when=at_leisure),
    Move(
        "Gain an extra",
        "gain_extra",
        (replace(_EXTRAS, name="extra"),),
        when=alive,
        asked_for="Gain an extra",
    ),
    *master.trading(_goods, lambda scene: belongings(scene.sheet), lambda scene: scene.sheet.money),
    master.editing(Character, SHEET_FORM),
    replace(_TEST, label="Odds of a test", operation="test_odds", group="lookup", when=able),
    Move(
        "Odds of an attack",
        "attack_odds",
        (
            DEFENDER,
            replace(_WEAPON, choices=lambda scene: [choice for choice, _ in _attacks(scene)]),
        ),
        (_SKILL, *_EFFORT, *_RULINGS),
        "lookup",
        actor="attacker",
        when=lambda scene: scene.kept and able(scene),
    ),
    Move("Catalogue", "catalogue", group="lookup", actor=None),
    *(replace(move, asked_for=None) for move in _GENERATING),
    _INVENTING,
    Move("Roll for the number of extras", "extra_count", ("name",), group="new", actor=None, button="Roll"),
    Move(
        "The Secret of Blackwart",
        "blackwart",
        ("zombies", "guards", "shamblers"),
        group="new",
        actor=None,
        note="Rolls up Vemnon, Volmar, Vimia and the zombies. Many characters cannot hurt the printed "
        "zombies, who have Unstoppable. Gentle ones lack it.",
        button="Add",
    ),
    *master.npcs(bestiary, "genre", _trades),
    *master.encounters(bestiary, "genre"),
    *(
        replace(move, group="party", when=master.between_encounters)
        for move in (_HEALING[0], _PASS_TIME, _DEVELOP)
    ),
)
