"""The whole game, as one token may see it."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import ENCOUNTER, HOUSE_RULES, Game, KeptCharacter, character_key
from dicetrail.campaigns.results import Shown, has_secrets
from dicetrail.campaigns.screen import open_encounter
from dicetrail.campaigns.tables.kept import CampaignTables, listed_tables
from dicetrail.core.campaign import CampaignRules, Health
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.moves.layout import Layout, SheetLine
from dicetrail.core.moves.move import titled
from dicetrail.wire.shapes import members


class CampaignCharacter(Struct, frozen=True, omit_defaults=True):
    """A kept character."""

    name: Annotated[str, About("What calls name it by.")]
    player: Annotated[str | None, About("Who plays it.")]
    screened: Annotated[bool, About("Whether it is behind the game master's screen.")]
    one_off: Annotated[bool, About("Whether it goes when it leaves the encounter. Shown only to the owner.")]
    health: Annotated[Health, About("A rough state of health.")]
    character: Annotated[Any, About("Its sheet; through the screen, only `name`, `looks` and `status`.")]
    layout: Annotated[
        Layout | None, About("If asked for, how its sheet is drawn. Never through the screen.")
    ] = None
    shown: Shown = None


class CampaignGame(Struct, frozen=True, omit_defaults=True):
    """A campaign's game. The owner's can be sent to `POST /v1/trails` to start another from it."""

    game: Annotated[str, About("The game's name, such as 1x.")]
    house_rules: Annotated[dict[str, Any] | None, About("The house rules; null if the game has none.")]
    characters: Annotated[
        tuple[CampaignCharacter, ...],
        About("By name. Only the owner gets the screened ones that are neither shown nor in the encounter."),
    ]
    encounter: Annotated[
        dict[str, Any] | None, About("The encounter or null, with a name for each combatant's `character`.")
    ]
    tables: CampaignTables = ()
    house_rules_layout: Annotated[
        tuple[SheetLine, ...], About("With `layouts`, each house rule as it is set, and what it means.")
    ] = ()


def overview(game: Game, *, owner: bool, layouts: bool = False) -> CampaignGame:
    encounter, present = game.at(ENCOUNTER), set(game.combatant_keys())
    if encounter:
        encounter = _by_name(encounter) if owner else open_encounter(game.rules.combatant_shown, encounter)
    characters = [
        _listed(game, entry, owner)
        for entry in game.everyone()
        if owner or not entry.screened or entry.known or character_key(entry.character.name) in present
    ]
    if layouts:
        house_rules = game.house_rules()
        characters = [
            replace(each, layout=layout_of(game.rules, each.character, house_rules))
            if owner or not each.screened
            else each
            for each in characters
        ]
    characters.sort(key=lambda each: each.name.casefold())
    tables, rules = listed_tables(game, owner=owner), _rule_lines(game.house_rules()) if layouts else ()
    return CampaignGame(game.system.name, game.at(HOUSE_RULES), tuple(characters), encounter, tables, rules)


def _rule_lines(house_rules: Struct | None) -> tuple[SheetLine, ...]:
    def words(value: Any) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(words, value)) or "none listed"
        return ("yes" if value else "no") if isinstance(value, bool) else str(value).replace("_", " ")

    return tuple(
        SheetLine(
            f"{titled(each.name)}: {words(getattr(house_rules, each.name))}",
            each.shape.about.description.replace("_", " "),
        )
        for each in (members(type(house_rules)) if house_rules else ())
    )


def layout_of(rules: CampaignRules, sheet: Any, house_rules: Any) -> Layout:
    layout = rules.layout(sheet, house_rules)
    return replace(layout, status=rules.glance(sheet).status, priority=rules.priority(sheet))


def _by_name(kept: dict[str, Any]) -> dict[str, Any]:
    combatants = [
        {field: value for field, value in each.items() if field != "name"} | {"character": each["name"]}
        for each in kept["combatants"]
    ]
    return kept | {"combatants": combatants}


def _listed(game: Game, entry: KeptCharacter[Any], owner: bool) -> CampaignCharacter:
    sheet, glance = entry.character, game.rules.glance(entry.character)
    name = sheet.name
    laid_bare = not (entry.screened or entry.player) and has_secrets(sheet)
    shown: Shown = "looks" if entry.known else "sheet" if laid_bare else None
    if entry.screened and not owner:
        sheet = {"name": name, "looks": glance.looks, "status": glance.status}
    return CampaignCharacter(
        name, entry.player, entry.screened, owner and entry.one_off, glance.health, sheet, shown=shown
    )


def tactics_call(game: Game) -> tuple[str, dict[str, Any]]:
    """The operation and request that play the owner's combatants, up to the next player's turn."""
    if game.rules.by_tactics is None:
        raise Refusal("no_encounter", f"{game.system.title} has no encounters to play.")
    game.read(keys := game.combatant_keys())
    played = [each.character.name for each in map(game.at, keys) if each and each.player]
    name, request = game.rules.by_tactics(played)
    return f"{game.system.name}.{name}", request


def party(game: Game, player: str | None = None) -> list[str]:
    """The names of the living characters that have a player, or that have this one."""
    played = (entry.character for entry in game.everyone(player) if entry.player)
    return sorted(sheet.name for sheet in played if game.rules.glance(sheet).health != "dead")
