"""The owner's edits to a campaign. They draw no dice, and rest on the owner's word.

An edit's `apply` changes the game, and returns the text of its record.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import (
    ENCOUNTER,
    HOUSE_RULES,
    NOTHING,
    Game,
    character_key,
    is_character,
    is_named,
)
from dicetrail.campaigns.requests import bare_name, find_character, resolve
from dicetrail.campaigns.results import MAX_CHARACTERS, Shown, check_room, name_taken, placed
from dicetrail.campaigns.screen import BEHIND_THE_SCREEN, change_of
from dicetrail.campaigns.tables.kept import CampaignTables, RemoveTable, SetTable, Shuffle, TableEdit
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.core.fields import About
from dicetrail.core.wording import Name
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import operations
from dicetrail.records.seal import GameChange, Told
from dicetrail.wire.load import load

Player = Annotated[str | None, About("Who plays it, as their token's `actor`. Empty for nobody.", max=100)]
Screened = Annotated[bool | None, About("Whether it is behind the screen. Default: if it has no player.")]
HouseRules = Annotated[Any, About("The game's house rules. Those left out are by the book.")]
_SHEET_WORK = 100


class SetCharacter(Struct, frozen=True, kw_only=True):
    """A character to add or replace. What is left out of `player`, `screened` and `shown` stays as it was."""

    character: Annotated[Any, About("The sheet, or a kept character's name to change only the rest.")]
    player: Player = None
    screened: Screened = None
    shown: Shown = None

    def apply(self, game: Game, meter: Budget) -> str:
        sheet = _sheet(game, self.character, meter)
        before = game.character(sheet.name)
        if before is None:
            check_room(game, "/character")
        elif before.character.name != sheet.name:
            raise name_taken(before.character.name, "/character/name")
        player = before.player if before and self.player is None else self.player
        stays = (self.player, self.screened, self.shown) == (None, None, None)
        entry = before if before and stays else placed([sheet], player, self.screened, self.shown)
        game.keep(replace(entry, character=sheet, one_off=bool(before and before.one_off and not player)))
        played = f", played by {player}" if player else ""
        return f"The game master {'edits' if before else 'enters'} {sheet.name}{played}."


class RemoveCharacter(Struct, frozen=True, kw_only=True):
    name: Annotated[Name, About("The character's name.")]

    def apply(self, game: Game, meter: Budget) -> str:
        name = find_character(game, self.name, "/name").character.name
        game.write(character_key(name), NOTHING)
        _check_combatants(game, "/name")
        return f"The game master removes {name}."


class SetHouseRules(Struct, frozen=True, kw_only=True):
    house_rules: HouseRules

    def apply(self, game: Game, meter: Budget) -> str:
        with inside("/house_rules"):
            if game.rules.house_rules:
                given = {} if self.house_rules is None else self.house_rules
                game.write(HOUSE_RULES, canonical(load(game.rules.house_rules, given, meter)))
            elif self.house_rules:
                raise Refusal("unused_field", f"{game.system.title} has no house rules.")
        return "The game master sets the house rules."


class Undone(Struct, frozen=True):
    """What the record to be undone read and wrote."""

    reads: Mapping[str, bytes]
    writes: Mapping[str, bytes]
    text: str = ""


class Undo(Struct, frozen=True, kw_only=True):
    index: Annotated[
        int | None,
        About("The record to undo. Default: the last change that still stands.", min=0, max=2**31 - 1),
    ] = None

    def apply(self, game: Game, undone: Undone) -> str:
        game.read(undone.writes)
        if any(game.value(key) != value for key, value in undone.writes.items()):
            detail = f"The game has changed since record {self.index}. Undo the later changes first."
            raise Refusal("game_moved", detail, "/index")
        for key in undone.writes:
            game.write(key, undone.reads[key])
        if ENCOUNTER in game.writes or any(is_character(k) and v == NOTHING for k, v in game.writes.items()):
            _check_combatants(game, "/index")
        return f"The game master undoes record {self.index}."


class LoadedCharacter(SetCharacter, frozen=True, kw_only=True):
    """A character, as the owner's `game` lists it."""

    name: Annotated[Name | None, About("Ignored: the sheet has the name.")] = None
    health: Annotated[Name | None, About("Ignored: it follows from the sheet.")] = None
    one_off: Annotated[bool, About("Whether it goes when it leaves the encounter.")] = False


LoadedCharacters = Annotated[tuple[LoadedCharacter, ...], About("The characters.", max=MAX_CHARACTERS)]
KeptEncounter = Annotated[Any, About("The encounter, with a name for each combatant's `character`.")]


class Load(Struct, frozen=True, kw_only=True):
    """What a new campaign starts with, as the owner's `game` gives it."""

    characters: LoadedCharacters = ()
    encounter: KeptEncounter = None
    tables: CampaignTables = ()

    def apply(self, game: Game, meter: Budget) -> str:
        for place, each in enumerate(self.characters):
            with inside(f"/characters/{place}"):
                sheet = _sheet(game, each.character, meter)
                if game.character(sheet.name):
                    raise name_taken(sheet.name, "/character")
                entry = placed([sheet], each.player, each.screened, each.shown)
                game.keep(replace(entry, character=sheet, one_off=each.one_off))
        for place, table in enumerate(self.tables):
            with inside(f"/tables/{place}"):
                table.apply(game, meter)
        if self.encounter is not None:
            with inside("/encounter"):
                if (kind := game.rules.encounter) is None:
                    raise Refusal("unused_field", f"{game.system.title} has no encounters.")
                resolved, _ = resolve(game, self.encounter, kind, owner=True)
                game.keep_encounter(load(kind, resolved, meter))
                _check_combatants(game, "/combatants")
            _check_playable(game, meter)
        return "The game master enters a game from elsewhere."


Edit = SetCharacter | RemoveCharacter | SetHouseRules | Undo | Load | TableEdit


def _sheet(game: Game, value: Any, meter: Budget) -> Any:
    with inside("/character"):
        name = bare_name(value)
        # An object with only a name is a whole sheet in some games, but never wipes a kept one.
        if name is not None and (isinstance(value, str) or game.character(name[:200])):
            return find_character(game, name, "").character
        meter.spend(_SHEET_WORK)
        return game.rules.complete(load(game.rules.sheet, value, meter))


def _check_combatants(game: Game, pointer: str) -> None:
    """Everyone in the encounter must be kept."""
    game.read(game.combatant_keys())
    for each in (game.at(ENCOUNTER) or {}).get("combatants", ()):
        if game.at(each["character"]) is None:
            detail = f"The encounter needs {quoted(each['name'])}. End it, or take them out of it, first."
            raise Refusal("in_encounter", detail, pointer)


def _check_playable(game: Game, meter: Budget) -> None:
    """Have the rules take up the encounter, since one that they refuse might not even be ended."""
    if game.rules.by_tactics is None:
        return
    name, body = game.rules.by_tactics([each["name"] for each in game.at(ENCOUNTER)["combatants"]])
    operation, dice = operations()[f"{game.system.name}.{name}"], Dice("")
    try:
        resolved, _ = resolve(game, body, operation.request, owner=True)
        operation.run(load(operation.request, resolved, meter), dice)
    finally:
        meter.charge(dice.budget.spent)


# Each edit by the `operation` of its record.
EDITS: dict[str, type[Edit]] = {
    "campaign.character": SetCharacter,
    "campaign.remove": RemoveCharacter,
    "campaign.house_rules": SetHouseRules,
    "campaign.load": Load,
    "campaign.undo": Undo,
    "campaign.table": SetTable,
    "campaign.remove_table": RemoveTable,
    "campaign.shuffle": Shuffle,
}


def operation_of(edit: Edit) -> str:
    return next(name for name, kind in EDITS.items() if type(edit) is kind)


def _introduction(game: Game, key: str) -> dict[str, str] | None:
    """What players are told of a character whose name and looks have just come into the open."""
    before, after = game.decode(key, game.reads[key]), game.at(key)
    if not (is_character(key) and after and after.known) or (before and before.known):
        return None
    looks = game.rules.glance(after.character).looks
    return {
        "text": f"The game master shows {after.character.name}{f': {looks}' if looks else ''}".rstrip(".")
        + "."
    }


def apply_edit(game: Game, edit: Edit, meter: Budget, undone: Undone | None = None) -> tuple[Raw, GameChange]:
    """The result of an edit, and what its record holds of the game. An undo needs `undone`."""
    if isinstance(edit, Undo):
        assert undone
        text = edit.apply(game, undone)
    else:
        text = edit.apply(game, meter)
    result = Raw(canonical({"text": text}))
    if isinstance(edit, SetCharacter | RemoveCharacter | TableEdit):
        # The character or table that it names is the first that it read.
        key = next(filter(is_named, game.reads))
        if game.is_screened(key, game.reads[key]) or game.is_screened(key, game.value(key)):
            told = _introduction(game, key) or BEHIND_THE_SCREEN
            return result, change_of(game, Told(Raw(canonical(told)), None, False, False, False))
    return result, change_of(game, Told(result, None, True, not isinstance(edit, Load), True))
