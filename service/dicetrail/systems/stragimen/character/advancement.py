"""XP, and gaining and losing Advancements."""

from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key, named
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Fault, Refusal, inside
from dicetrail.core.fields import About
from dicetrail.core.wording import Name, counted, spaced
from dicetrail.systems.stragimen.character.completion import (
    completed,
    level_at,
    levels_picked,
    living_sheet,
    picks_left,
    refitted,
)
from dicetrail.systems.stragimen.character.inventory import Force, refit_text
from dicetrail.systems.stragimen.character.picks import (
    EFFECTS,
    NO_LEVELS,
    Pick,
    builds_on,
    obstacle,
    with_pick,
)
from dicetrail.systems.stragimen.character.sheet import (
    MAX_XP,
    Advancement,
    AdvancementName,
    Background,
    Character,
    SheetResult,
    Spell,
    Stat,
)
from dicetrail.systems.stragimen.character.stat_block import WORDS, advancement_label, with_stat_block
from dicetrail.systems.stragimen.data.tables import full_background, full_spell, spell_book, spell_name

# The field that says what an Advancement applies to.
_CHOICES = {"skilled": "background", "brilliant": "background", "spell": "spell", "stat_raise": "stat"}


class Award(Struct, frozen=True):
    """XP for one character. A session should give each three to six."""

    character: Annotated[Character, About("Who earned it.")]
    xp: Annotated[int, About("How much.", min=0, max=MAX_XP)]


class AwardResult(SheetResult, frozen=True):
    """A sheet with its new XP."""

    levels_gained: Annotated[int, About("How many levels this award gave.")]
    picks_left: Annotated[int, About("How many Advancements are waiting to be picked.")]


class Advance(Struct, frozen=True, kw_only=True):
    """The pick of the lowest level that has none yet."""

    character: Annotated[Character, About("Who advances.")]
    advancement: Annotated[AdvancementName, About("Which Advancement, or stat_raise.")]
    background: Annotated[
        Background | None, About("For skilled, a new Background; for brilliant, one held.")
    ] = None
    spell: Annotated[Spell | None, About("For spell: the catalogue's by name, or your own.")] = None
    stat: Annotated[Stat | None, About("For stat_raise: which stat.")] = None


class Grant(Advance, frozen=True, kw_only=True):
    """An Advancement from the game master, which needs no level or scroll."""

    source: Annotated[Name | None, About("The item or mutation that gives it.")] = None


class Revoke(Struct, frozen=True):
    """A granted Advancement to take away: the latest that matches everything given."""

    character: Annotated[Character, About("Who loses it.")]
    advancement: Annotated[AdvancementName | None, About("Which Advancement.")] = None
    background: Annotated[Name | None, About("The Background that it gave or goes with.")] = None
    spell: Annotated[Name | None, About("The spell that it gave.")] = None
    source: Annotated[Name | None, About("The item or mutation that gave it.")] = None
    force: Force = False


class AdvanceResult(SheetResult, frozen=True):
    """A sheet with its new Advancement."""

    warnings: Annotated[list[str], About("What is legal but may be a mistake.")]


class Picks(Struct, frozen=True):
    """Whose next Advancement to look into."""

    character: Annotated[Character, About("The sheet. For sci_fi, the answer is what could be granted.")]


class Option(Struct, frozen=True):
    """An Advancement to consider."""

    advancement: Annotated[AdvancementName, About("Which one.")]
    background: Annotated[str | None, About("For brilliant: with which Background.")]
    spell: Annotated[str | None, About("For spell: which.")]
    stat: Annotated[Stat | None, About("For stat_raise: which stat.")]
    code: Annotated[str | None, About("The code with which it would be refused; null if it is legal.")]
    detail: Annotated[str, About("What it does, or why it cannot be taken.")]


class PicksResult(Struct, frozen=True):
    """What can be picked next, and why the rest cannot."""

    level: Annotated[int | None, About("The level whose pick is next; null if none is waiting.")]
    picks_left: Annotated[int, About("How many picks are waiting.")]
    legal: Annotated[list[Option], About("The picks that would be accepted.")]
    illegal: Annotated[list[Option], About("The others.")]
    text: Annotated[str, About("Both lists, for chat.")]


def award(request: Award, dice: Dice) -> AwardResult:
    """Give XP. Every tenth point is a level, up to 10, and each level is one pick for `advance`."""
    before = living_sheet(request.character, dice.budget)
    if before.xp is None or before.level is None:
        raise Refusal.of([NO_LEVELS])
    xp = min(before.xp + request.xp, MAX_XP)
    after = replace(before, xp=xp, level=level_at(xp))
    waiting = picks_left(after)
    text = f"{after.name} gains {xp - before.xp} XP: {xp} XP, level {after.level}."
    text += f" {counted(waiting, 'Advancement')} to pick." if waiting else ""
    return AwardResult(with_stat_block(after), text, level_at(xp) - before.level, waiting)


def _take(request: Advance, dice: Dice, *, granted: bool, source: str | None = None) -> AdvanceResult:
    sheet = living_sheet(request.character, dice.budget)
    needed = _CHOICES.get(request.advancement)
    for field in ("background", "spell", "stat"):
        if field == needed and getattr(request, field) is None:
            raise Refusal(
                "missing_field", f"For {spaced(request.advancement)}, say which {field}.", f"/{field}"
            )
        if field != needed and getattr(request, field) is not None:
            detail = f"{spaced(request.advancement).title()} takes no {field}. Leave it out."
            raise Refusal("unused_field", detail, f"/{field}")
    background = full_background(request.background) if request.background else None
    with inside("/spell"):
        spell = full_spell(request.spell) if request.spell else None
    pick = Pick(request.advancement, background, spell, request.stat, granted, source)
    if fault := obstacle(sheet, pick):
        raise Refusal.of([fault])
    after = with_pick(sheet, pick)
    warnings = []
    if spell and not sheet.magic:
        warnings.append(f"{sheet.name} has no {WORDS[sheet.setting].point}s, and so cannot use {spell.name}.")
    label = advancement_label(after, after.advancements[-1])
    deed = f"is granted {label}" if granted else f"takes {label} for level {levels_picked(after)}"
    deed += f", and is up again with {after.hp} HP" if after.hp and not sheet.hp else ""
    return AdvanceResult(with_stat_block(after), " ".join([f"{sheet.name} {deed}.", *warnings]), warnings)


def advance(request: Advance, dice: Dice) -> AdvanceResult:
    """Pick the next level's Advancement, or at levels 3, 6 and 9 raise a stat instead."""
    return _take(request, dice, granted=False)


def grant(request: Grant, dice: Dice) -> AdvanceResult:
    """Give an Advancement outside levels, as in sci-fi. The limit of three and the spell trees hold."""
    return _take(request, dice, granted=True, source=request.source)


def _matches(entry: Advancement, request: Revoke) -> bool:
    pairs = [
        (request.advancement, entry.name),
        (request.background, entry.background),
        (request.spell and spell_name(request.spell), entry.spell and spell_name(entry.spell)),
        (request.source, entry.source),
    ]
    return all(wanted is None or (own and name_key(own) == name_key(wanted)) for wanted, own in pairs)


def _without(sheet: Character, place: int) -> Character:
    lost, rest = sheet.advancements[place], sheet.advancements[:place] + sheet.advancements[place + 1 :]
    background = (
        named(sheet.backgrounds, lost.background) if lost.name == "skilled" and lost.background else None
    )
    spell = named(sheet.spells, spell_name(lost.spell)) if lost.spell else None
    needing = [known.name for known in sheet.spells if spell and builds_on(known, spell)]
    for entry in rest:
        if (background and entry.background and named([background], entry.background)) or (
            spell and entry.spell and named([spell], spell_name(entry.spell))
        ):
            needing.append(advancement_label(sheet, entry))
    if needing:
        detail = f"{needing[0]} depends on {advancement_label(sheet, lost)}. Revoke that first."
        raise Refusal("still_needed", detail, "/advancement")
    return replace(
        sheet,
        advancements=rest,
        backgrounds=tuple(entry for entry in sheet.backgrounds if entry is not background),
        spells=tuple(entry for entry in sheet.spells if entry is not spell),
    )


def revoke(request: Revoke, dice: Dice) -> SheetResult:
    """Take away a granted Advancement, with the Background, spell, slot or HP that it gave."""
    before = completed(request.character, dice.budget)
    if not (request.advancement or request.background or request.spell or request.source):
        raise Refusal("missing_field", "Say which advancement to revoke, or its source.", "/advancement")
    granted = {
        place: entry
        for place, entry in enumerate(before.advancements)
        if entry.granted or before.setting == "sci_fi"
    }
    places = [place for place, entry in granted.items() if _matches(entry, request)]
    if not places:
        choices = ", ".join(advancement_label(before, entry) for entry in granted.values()) or "none"
        detail = f"Only a granted Advancement can be revoked, and none matches. {before.name} has {choices}."
        raise Refusal("not_granted", detail, "/advancement")
    after = refitted(before, _without(before, places[-1]))
    forced = refit_text(before, after, request.force, "/advancement")
    lost = advancement_label(before, granted[places[-1]])
    return SheetResult(with_stat_block(after), f"{before.name} loses {lost}.{forced}")


def _candidates(sheet: Character) -> Iterator[Pick]:
    for name in EFFECTS:
        if name == "brilliant" and sheet.backgrounds:
            yield from (Pick(name, background=background) for background in sheet.backgrounds)
        elif name == "spell":
            yield from (Pick(name, spell=spell) for spell in spell_book())
            scrolls = {name_key(item.teaches): item.teaches for item in sheet.items if item.teaches}
            for taught in scrolls.values():
                if not spell_book().get(taught):
                    yield Pick(name, spell=full_spell(Spell(taught, description=EFFECTS[name])))
        elif name == "stat_raise":
            yield from (Pick(name, stat=stat) for stat in get_args(Stat))
        else:
            yield Pick(name)


def _option(pick: Pick, fault: Fault | None) -> Option:
    effect = (pick.spell and pick.spell.description) or EFFECTS[pick.name]
    return Option(
        pick.name,
        pick.background.name if pick.background else None,
        pick.spell.name if pick.spell else None,
        pick.stat,
        fault.code if fault else None,
        fault.detail if fault else effect,
    )


def picks(request: Picks, dice: Dice) -> PicksResult:
    """List every Advancement as legal for the next pick, or with the rule that forbids it."""
    sheet = living_sheet(request.character, dice.budget)
    dice.budget.spend(300 + 60 * (len(sheet.backgrounds) + len(sheet.items)))
    candidates = [replace(pick, granted=sheet.setting == "sci_fi") for pick in _candidates(sheet)]
    options = [_option(pick, obstacle(sheet, pick)) for pick in candidates]
    legal, illegal = [o for o in options if not o.code], [o for o in options if o.code]

    def label(option: Option) -> str:
        entry = Advancement(option.advancement, option.background, option.spell, option.stat)
        return advancement_label(sheet, entry)

    if legal:
        lines = [f"{sheet.name} may take: {', '.join(map(label, legal))}."]
        lines += [f"  Not {label(option)}: {option.detail}" for option in illegal]
    else:
        lines = [illegal[0].detail]
    waiting = picks_left(sheet)
    level = levels_picked(sheet) + 1 if waiting else None
    return PicksResult(level, waiting, legal, illegal, "\n".join(lines))
