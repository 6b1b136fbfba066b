"""Spells, and items that work like them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.core.wording import Text, counted
from dicetrail.systems.stragimen.character.completion import check_alive, held
from dicetrail.systems.stragimen.character.sheet import Character, Item, Spell
from dicetrail.systems.stragimen.character.stat_block import WORDS
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pending import Amendable
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.pools import check_magic_point
from dicetrail.systems.stragimen.checks.requests import Aim, Cast, Casting, Use
from dicetrail.systems.stragimen.combat.injury import injure, restore
from dicetrail.systems.stragimen.data.tables import spell_name

# Within this many feet, a target can be touched.
ARMS_LENGTH = 5


class Effect(Struct, frozen=True):
    """What a spell did to one target."""

    name: Annotated[str, About("The target's name.")]
    affected: Annotated[bool, About("False if the spell was negated, or passed over this target.")]
    saved: Annotated[bool | None, About("Whether its save succeeded; null if it rolled none.")] = None
    damage: Annotated[int, About("Damage taken, after the save and Tenacious.")] = 0
    healed: Annotated[int, About("HP regained.")] = 0
    flees: Annotated[int, About("For how many rounds it must flee.")] = 0


class CastOutcome(Struct, frozen=True):
    """What a spell or item did."""

    spell: Annotated[Spell | None, About("The spell; null for an item without an effect.")]
    effects: Annotated[list[Effect], About("One for each target in order, then the caster if `on_self`.")]
    character: Annotated[Character, About("The caster or user afterwards.")]
    targets: Annotated[list[Character], About("The targets afterwards.")]
    text: Text


class CastResult(CastOutcome, frozen=True):
    """What a spell or item did, and whether Lucky may change that."""

    pending: Amendable


class Source(Struct, frozen=True):
    """A known spell that is cast, or an item that is used, with its effect if it has one."""

    spell: Spell | None
    item: Item | None = None


def known_spell(caster: CharacterState, name: str) -> Source:
    spell = held(caster.sheet, caster.sheet.spells, spell_name(name), "spell", "/spell")
    check_magic_point(caster, "/spell")
    return Source(spell)


def usable_item(user: CharacterState, name: str) -> Source:
    item = held(user.sheet, user.items, name, "item", "/item")
    if not (item.effect or item.uses or item.kind == "magic"):
        advice = (
            "A scroll teaches its spell, as an Advancement." if item.teaches else "Name it as a test's tool."
        )
        raise Refusal("not_usable", f"{item.name} has no effect or uses of its own. {advice}", "/item")
    return Source(item.effect, item)


def damage_to(spell: Spell, target: CharacterState) -> int:
    if not target.sheet.undead:
        return 0 if spell.undead_only else spell.damage or 0
    return (spell.damage or 0) if spell.undead_damage is None else spell.undead_damage


def check_aim(spell: Spell | None, targets: Sequence[CharacterState], aim: Aim, pointer: str) -> None:
    if spell is None:
        return
    if aim.distance is not None and spell.range is not None and aim.distance > (spell.range or ARMS_LENGTH):
        reach = f"reaches {spell.range} feet" if spell.range else "works by touch"
        detail = f"{spell.name} {reach}, and this is {aim.distance} feet away. Get closer."
        raise Refusal("out_of_reach", detail, "/distance")
    if len(targets) > 1 and not spell.area:
        raise Refusal("too_many_targets", f"{spell.name} has no area, so it takes one target.", pointer)
    if not (targets or aim.object or spell.area) and (spell.damage or spell.heals or spell.levitates):
        raise Refusal("missing_target", f"{spell.name} needs a target, or an object to aim at.", pointer)


def _affect(play: Play, spell: Spell, target: CharacterState, willing: bool, flight: int) -> Effect:
    undead = target.sheet.undead
    if spell.undead_only and not undead:
        if play.logged:
            play.lines.append(f"{target.name} is not undead, and is unaffected.")
        return Effect(target.name, False)
    damage, saved = damage_to(spell, target), None
    # Nobody dodges or resists at 0 HP.
    if spell.save and target.hp and not willing:
        saved = play.save(target, "save", spell.save)
    if saved and spell.on_save == "negates":
        if play.logged:
            play.lines.append(f"{target.name} resists.")
        return Effect(target.name, False, saved)
    if saved and spell.on_save == "notices" and play.logged:
        play.lines.append(f"It works, but {target.name} notices.")
    if damage:
        damage = injure(play, target, damage // 2 if saved and spell.on_save == "halves" else damage)
    healed = (
        restore(play, target, spell.heals) if spell.heals and not undead and target.status != "dead" else 0
    )
    flees = flight if target.hp else 0
    if flees and play.logged:
        play.lines.append(f"{target.name} flees for {counted(flees, 'round')}.")
    return Effect(target.name, True, saved, damage, healed, flees)


def apply_spell(
    play: Play, caster: CharacterState, source: Source, targets: Sequence[CharacterState], aim: Aim
) -> list[Effect]:
    """Pay for a spell or item, whatever comes of it, and apply it to each target in turn."""
    spell, item = source.spell, source.item
    if item:
        caster.use_up(item)
    else:
        caster.mp -= 1
    if play.logged:
        deed = f"uses {item.name}" if item else f"{WORDS[caster.sheet.setting].casts} {spell and spell.name}"
        aimed = ", ".join([target.name for target in targets] + ([aim.object] if aim.object else []))
        play.lines.append(f"{caster.name} {deed}{f' on {aimed}' if aimed else ''}.")
    if spell is None:
        return []
    if play.logged and spell.description and not (spell.damage or spell.heals or spell.flee_die):
        play.lines.append(spell.description)
    flight = play.roll(caster, "duration", spell.flee_die) if spell.flee_die and targets else 0
    effects = []
    for target in targets:
        resists = target is not caster or damage_to(spell, caster)
        waived = aim.willing and resists and spell.save and target.hp
        effects.append(_affect(play, spell, target, aim.willing or not resists, flight))
        if waived and effects[-1].affected and play.logged:
            play.lines.append(f"{target.name} makes no save.{decree('willing')}")
    if spell.levitates and caster.hp:
        load = next((effect.name for effect in effects if effect.affected), aim.object)
        caster.holding = load or caster.holding
        if load and play.logged:
            play.lines.append(f"{caster.name} holds up {load}.")
    return effects


def drinkable(source: Source) -> bool:
    """Whether it is meant for its user, when no target is named."""
    return bool(source.item and source.spell and source.spell.heals)


def _seat_targets(request: Casting, play: Play) -> list[CharacterState]:
    targets = []
    for place, sheet in enumerate(request.targets):
        pointer = f"/targets/{place}"
        if name_key(sheet.name) == name_key(request.character.name):
            detail = f"{sheet.name} is the caster's name too. To aim at the caster, set `on_self`."
            raise Refusal("duplicate_name", detail, f"{pointer}/name")
        targets.append(play.seat(sheet, pointer))
        check_alive(targets[-1].sheet, pointer)
    return targets


def play_cast(request: Cast | Use, play: Play) -> CastOutcome:
    play.rules = request.house_rules
    caster = play.seat(request.character, "/character")
    caster.check_can_act("/character")
    source = (
        known_spell(caster, request.spell) if isinstance(request, Cast) else usable_item(caster, request.item)
    )
    others = _seat_targets(request, play)
    on_self = request.on_self or (drinkable(source) and not others and not request.object)
    targets = [*others, caster] if on_self else others
    check_aim(source.spell, targets, request, "/targets")
    effects = apply_spell(play, caster, source, targets, request)
    sheets = [target.written() for target in others]
    return CastOutcome(source.spell, effects, caster.written(), sheets, play.text())


def cast(request: Cast, dice: Dice) -> CastResult:
    """Cast a known spell for one Magic Point, with no casting roll.

    Draw order: the rounds of fleeing, if it routs; then for each target its save and any death save.
    """
    play = Play(dice)
    return CastResult(**asdict(play_cast(request, play)), pending=play.pending(cast=request))


def use(request: Use, dice: Dice) -> CastResult:
    """Use an item, whose effect is a spell at no cost in Magic Points. Its last use removes it."""
    play = Play(dice)
    return CastResult(**asdict(play_cast(request, play)), pending=play.pending(use=request))
