"""Keeping the sheets and the encounter that an operation returns."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import Game, KeptCharacter, character_key
from dicetrail.campaigns.requests import Sources, members_holding
from dicetrail.core.campaign import CampaignRules
from dicetrail.core.combat.model import Progress
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.townsfolk.persona import following
from dicetrail.core.wording import numbered
from dicetrail.wire.shapes import Member

MAX_CHARACTERS = 2000
Shown = Annotated[
    Literal["looks", "sheet"] | None,
    About(
        "What players see of one in the open that has no player: its name, looks and rough health while it "
        "stays screened, or its whole sheet. Default: looks, if its persona has a secret or ties."
    ),
]


def members_of_game(struct: type[Struct], rules: CampaignRules, *kinds: type) -> tuple[Member, ...]:
    """The members of a result that can hold a sheet, or these kinds, apart from a roll to amend."""
    return members_holding(struct, kinds or (rules.sheet,), rules.reroll.kind if rules.reroll else None)


def parts_of(value: Any, rules: CampaignRules) -> Iterator[Any]:
    """Every encounter and sheet in a result."""
    if isinstance(value, rules.sheet):
        yield value
    elif isinstance(value, Struct):
        if isinstance(value, Progress):
            yield value
        for member in members_of_game(type(value), rules):
            yield from parts_of(getattr(value, member.name), rules)
    elif value is not None:
        for item in value:
            yield from parts_of(item, rules)


class ResultParts(NamedTuple):
    """What one result holds of the game."""

    encounter: Any
    kept_sheets: list[Any]
    new_sheets: list[Any]


def result_parts(result: Struct, rules: CampaignRules, sources: Sources) -> ResultParts:
    encounter, kept, new = None, list[Any](), list[Any]()
    for part in parts_of(result, rules):
        if isinstance(part, Progress):
            encounter = part
        else:
            (kept if character_key(part.name) in sources.kept else new).append(part)
    return ResultParts(encounter, kept, new)


def keep_changes(game: Game, parts: ResultParts, sources: Sources, newcomer: KeptCharacter[None]) -> None:
    """Keep the changed sheets and the encounter, whose new combatants are kept like `newcomer`."""
    for sheet in parts.kept_sheets:
        if (entry := game.at(character_key(sheet.name))).character is not sheet:
            game.keep(replace(entry, character=sheet))
    encounter = parts.encounter
    if encounter is None and not sources.kept_encounter:
        return
    combatants, joining = (encounter.combatants, parts.new_sheets) if encounter else ((), [])
    game.drop_one_offs(staying={character_key(each.character.name) for each in combatants} & sources.kept)
    game.read(character_key(sheet.name) for sheet in joining)
    for sheet in joining:
        if game.character(sheet.name):
            raise name_taken(sheet.name)
        game.keep(replace(newcomer, character=sheet))
    game.keep_encounter(encounter)


def keep_new(game: Game, result: Any, sheets: list[Any], newcomer: KeptCharacter[None]) -> Any:
    """Keep a result's new sheets for good. One whose name is taken gets a number, and the result says so."""
    kept = _keep_under_free_names(game, sheets, newcomer)
    renamed = {name: sheet.name for name, sheet in kept.items() if sheet.name != name}
    if not renamed:
        return result
    with_new_names = following(renamed)
    for name, sheet in kept.items():
        if (persona := getattr(sheet, "persona", None)) and (revised := with_new_names(persona)) != persona:
            kept[name] = game.rules.complete(replace(sheet, persona=revised))
            game.keep(replace(newcomer, character=kept[name]))
    notes = [f"{old} is kept as {new}, since that name is taken." for old, new in renamed.items()]
    result = replace(result, text="\n".join([result.text, *notes]))
    if hasattr(result, "characters"):
        return replace(result, characters=[kept.get(sheet.name, sheet) for sheet in result.characters])
    return result


def _keep_under_free_names(game: Game, sheets: list[Any], newcomer: KeptCharacter[None]) -> dict[str, Any]:
    """Each sheet as it is kept, by the name that it was made with."""
    kept, numbers = {}, dict[str, Iterator[int]]()
    game.read(character_key(sheet.name) for sheet in sheets)
    for sheet in sheets:
        name, stem = sheet.name, re.sub(r" \d+$", "", sheet.name)[:70]
        while game.character(name):
            name = numbered(stem, next(numbers.setdefault(stem, count(2))))
        kept[sheet.name] = sheet if name == sheet.name else game.rules.complete(replace(sheet, name=name))
        game.keep(replace(newcomer, character=kept[sheet.name]))
    return kept


def name_taken(name: str, pointer: str = "") -> Refusal:
    detail = f"This campaign already has a character {quoted(name)}. Name that one, or choose another name."
    return Refusal("name_taken", detail, pointer)


def check_room(game: Game, pointer: str) -> None:
    if game.kept.size() >= MAX_CHARACTERS:
        detail = f"A campaign that keeps {MAX_CHARACTERS:,} characters takes no more. Remove some."
        raise Refusal("too_many_characters", detail, pointer)


def has_secrets(sheet: Any) -> bool:
    persona = getattr(sheet, "persona", None)
    return bool(persona and (persona.secret or persona.ties))


def placed(
    sheets: Iterable[Any], player: str | None, screened: bool | None, shown: Shown = None
) -> KeptCharacter[Any]:
    """How these sheets are kept: with which player, and how much of them is behind the screen."""
    if player and (screened or shown == "looks"):
        pointer = "/screened" if screened else "/shown"
        raise Refusal("bad_screen", "A player's character cannot be screened.", pointer)
    if screened and shown == "sheet":
        raise Refusal("bad_screen", "A screened character's sheet cannot be shown.", "/shown")
    if player or shown == "sheet":
        return KeptCharacter(None, player or None)
    known = shown == "looks" or (screened is False and any(map(has_secrets, sheets)))
    return KeptCharacter(None, screened=known or screened is not False, known=known)
