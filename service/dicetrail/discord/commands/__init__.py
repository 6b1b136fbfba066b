"""The commands that belong to no game, and the list of all."""

from functools import cache

import msgspec

from dicetrail.campaigns.game import game_named
from dicetrail.client import Fields
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import System
from dicetrail.discord.command import BOOLEAN, USER, Command, Option, declared, declared_group, grouped
from dicetrail.discord.commands import characters
from dicetrail.discord.commands.asks import ASK_FOR_DICE, ask_commands
from dicetrail.discord.commands.games import game_groups
from dicetrail.discord.commands.master import MASTER_COMMANDS
from dicetrail.discord.commands.tables import TABLE_COMMANDS
from dicetrail.discord.messages import Reply, content, mention, with_strikethrough
from dicetrail.discord.speaker import Speaker
from dicetrail.systems import systems
from dicetrail.systems.dice.odds.chart import chart
from dicetrail.systems.dice.odds.query import Odds

# So that a chart fits a phone.
_ROWS, _BAR_WIDTH = 20, 10


def _games() -> list[System]:
    return [system for system in systems().values() if system.campaign]


def _roll(speaker: Speaker, given: Fields) -> Reply:
    visibility = "gm" if given.get("secret") else "public"
    reply = speaker.reply(speaker.call("dice.roll", expression=given["dice"], visibility=visibility))
    # The service strikes out dropped dice. Unless the user typed a tilde, every one is the service's.
    return reply if "~" in given["dice"] else with_strikethrough(reply)


def _odds(speaker: Speaker, given: Fields) -> Reply:
    odds = msgspec.convert(speaker.client.query("dice.odds", expression=given["dice"]), Odds)
    return Reply(speaker.announce(given["dice"], f"\n```\n{chart(odds, _ROWS, _BAR_WIDTH)}\n```"))


def _sheet(speaker: Speaker, given: Fields) -> Reply:
    entry = characters.meant(speaker, given.get("character"))
    sheet = entry["character"]
    glance = ". ".join(filter(None, (entry["name"], sheet.get("looks"), entry["health"].capitalize()))) + "."
    if sheet.get("text"):
        return Reply(private=content(sheet["text"]))
    drawn = speaker.client.get("game", layouts=True)["characters"]
    layout = next((each.get("layout") for each in drawn if each["name"] == entry["name"]), None) or {}
    parts = [each for kind in ("stats", "skills", "lines") for each in layout.get(kind, ())]
    lines = [f"{each['label']}: {each.get('value', each.get('text'))}" for each in parts]
    return Reply(private=content("\n".join([entry["name"], *lines]) if lines else glance))


def _token_of(speaker: Speaker) -> str:
    whose = "The owner's token" if speaker.is_master else "Your token"
    export = f"{speaker.url}/v1/trails/{speaker.table.trail}/export"
    return f"{whose}, to keep secret: `{speaker.token}`\nSend it to <{export}> for every record."


def _show(speaker: Speaker, given: Fields) -> Reply:
    game = speaker.game
    lines = [f"{each['name']}: {each['health']}" for each in game["characters"]] or ["No characters yet."]
    if encounter := game["encounter"]:
        lines.append(characters.line_up(encounter))
        lines.append(f"Round {encounter['round']}. Turn: {encounter['turn'] or 'nobody'}.")
    return Reply(private=content("\n".join(lines), f"Game master: {mention(speaker.table.master or '')}\n"))


def _start(speaker: Speaker, given: Fields) -> Reply:
    game = given["game"]
    table, is_new = speaker.channels.open(speaker.interaction, game, given.get("name", "Discord")[:200])
    if not is_new:
        return Reply(
            private=f"This channel has a campaign, which {mention(table.master or '')} must close first."
        )
    return Reply(
        speaker.announce("is the game master of a new campaign.", characters.how_to_join(game_named(game)))
    )


def _hand_over(speaker: Speaker, given: Fields) -> Reply:
    if not speaker.interaction.by_moderator:
        speaker.must_be_master()
    speaker.channels.hand_over(speaker.interaction, speaker.campaign(), given["to"])
    return Reply(speaker.announce("hands the campaign to", f" {mention(given['to'])}."))


def _close(speaker: Speaker, given: Fields) -> Reply:
    speaker.must_be_master()
    record = speaker.client.post("close", reveal=given["reveal"])
    # The channel no longer leads to this trail, so the token is the only way left to export it.
    return Reply(speaker.announce("closes the campaign.", speaker.link(record)), _token_of(speaker))


@cache
def _plain() -> list[Command]:
    dice = Option("dice", "Such as 4d6kh3 or 1d20+5 stealth", required=True)
    secret = Option("secret", "Show it only to you, and to the game master's token", BOOLEAN)
    whose = Option("character", "Whose; by default your own character's", offer=characters.everyone)
    return [
        Command("roll", "Roll dice", _roll, (dice, secret)),
        ASK_FOR_DICE,
        Command("odds", "Show the odds of a roll", _odds, (dice,), changes=False),
        Command("sheet", "Show a character's sheet, only to you", _sheet, (whose,), changes=False),
        Command(
            "token",
            "Show your token for this channel's trail, to check it or to play elsewhere",
            lambda speaker, _: Reply(private=_token_of(speaker)),
            changes=False,
        ),
    ]


@cache
def _groups() -> list[tuple[str, list[Command]]]:
    game = Option("game", "Which game", required=True, choices=tuple(each.name for each in _games()))
    name = Option("name", "What the campaign is called")
    successor = Option("to", "The new game master", USER, required=True)
    reveal = Option("reveal", "Show everyone what was behind the screen", BOOLEAN, required=True)
    campaign = [
        Command("campaign start", "Start a campaign here, with you as game master", _start, (game, name)),
        Command("campaign show", "List the characters, and say whose turn it is", _show, changes=False),
        Command("campaign hand_over", "Make someone else the game master", _hand_over, (successor,)),
        Command("campaign close", "End the campaign for good", _close, (reveal,)),
    ]
    groups = [
        ("This channel's campaign", campaign),
        ("Run the campaign, as its game master", MASTER_COMMANDS),
        ("Kept tables and decks", TABLE_COMMANDS),
    ]
    for system in _games():
        groups += [*game_groups(system), (f"Asks in {system.title}", ask_commands(system))]
    return [part for group in groups for part in grouped(*group)]


@cache
def commands() -> dict[str, Command]:
    every = [*_plain(), *(command for _, members in _groups() for command in members)]
    return {command.name: command for command in every}


def command_named(name: str) -> Command:
    if name not in commands():
        raise Refusal(
            "unknown_name", "This command is out of date. The host must run `dicetrail discord` again."
        )
    return commands()[name]


def registration() -> list[Fields]:
    return [*map(declared, _plain()), *(declared_group(*group) for group in _groups())]
