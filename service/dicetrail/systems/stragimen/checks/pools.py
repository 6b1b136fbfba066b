"""Building a pool: one free die, and one each for a Background, a Tool, a Magic Point and help."""

from msgspec import Struct

from dicetrail.core.errors import Refusal
from dicetrail.core.wording import counted
from dicetrail.systems.stragimen.character.completion import held
from dicetrail.systems.stragimen.character.sheet import MAX_DICE, Background, Item, Stat
from dicetrail.systems.stragimen.character.stat_block import WORDS, stat_label
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pending import Purpose
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.requests import Sources, Swing


class Pool(Struct, frozen=True):
    """Dice that the roller is entitled to. `bonuses` names each one beyond the first."""

    stat: Stat
    target: int
    size: int
    bonuses: tuple[str, ...]
    background: Background | None
    tool: Item | None
    magic_point: bool
    circumstance: bool


def check_magic_point(character: CharacterState, pointer: str) -> None:
    if not character.mp:
        advice = "They come back with the new day." if character.sheet.magic else "This sheet never has any."
        detail = f"This costs a {WORDS[character.sheet.setting].point}, and {character.name} has none."
        raise Refusal("no_magic_point", f"{detail} {advice}", pointer)


def build_pool(
    character: CharacterState,
    sources: Sources,
    stat: Stat,
    background: Background | None = None,
    tool: Item | None = None,
) -> Pool:
    """Check each source against the sheet. `background` and `tool` serve where `sources` names none."""
    sheet, bonuses = character.sheet, []
    if sources.background:
        background = held(sheet, sheet.backgrounds, sources.background, "Background", "/background")
    if background:
        bonuses.append(background.name)
    if sources.tool:
        tool = held(sheet, character.items, sources.tool, "Tool", "/tool")
        if tool.kind == "trivial":
            detail = f"{tool.name} is trivial, and only something that fills a slot is a Useful Tool."
            raise Refusal("not_a_tool", detail, "/tool")
    if tool_name := tool.name if tool else sources.tool_on_site:
        bonuses.append(tool_name)
    if sources.magic_point:
        check_magic_point(character, "/magic_point")
        bonuses.append(WORDS[sheet.setting].point)
    if sources.circumstance or sources.ally:
        bonuses.append("circumstance" if sources.circumstance else "ally")
    target = character.score(stat) + sources.modifier
    return Pool(
        stat,
        target,
        1 + len(bonuses),
        tuple(bonuses),
        background,
        tool,
        sources.magic_point,
        sources.circumstance,
    )


def attack_pool(character: CharacterState, swing: Swing) -> Pool:
    sheet = character.sheet
    stat: Stat = swing.stat or ("strength" if sheet.strength > sheet.agility else "agility")
    background = weapon = None
    if sheet.backgrounds and not swing.untrained:
        background = next((background for background in sheet.backgrounds if background.combat), None)
    if character.items and not swing.unarmed:
        # A weapon that runs out is spent only on purpose.
        weapon = next((item for item in character.items if item.kind == "weapon" and not item.uses), None)
    pool = build_pool(character, swing, stat, background, weapon)
    if swing.unarmed and pool.tool and pool.tool.kind == "weapon":
        detail = f"{pool.tool.name} is a weapon, and the attack is unarmed. Choose one or the other."
        raise Refusal("not_a_tool", detail, "/tool")
    return pool


def roll_pool(
    play: Play, character: CharacterState, pool: Pool, purpose: Purpose, doing: str, enough: int = MAX_DICE
) -> tuple[list[int], int]:
    """Pay for the pool and roll it: the faces, and how many succeed."""
    if pool.magic_point:
        character.mp -= 1
    if pool.tool and pool.tool.uses:
        character.use_up(pool.tool)
    line = len(play.lines)
    faces, successes = play.test(character, purpose, pool.target, pool.size, enough)
    if play.logged:
        score = character.score(pool.stat)
        shift = f"{pool.target - score:+}" if pool.target != score else ""
        bonuses = f" ({', '.join(pool.bonuses)})" if pool.bonuses else ""
        play.lines.insert(
            line,
            f"{character.name} {doing} with {stat_label(character.sheet, pool.stat)} {score}{shift}, "
            f"{len(faces)}d10{bonuses}: {faces}, {counted(successes, 'success', 'successes')}.",
        )
    return faces, successes
