"""Making asks. Each is a message with buttons, which `answers.py` serves."""

import re
from functools import partial
from typing import get_args

from msgspec.structs import replace

from dicetrail.asks.moves import calls_for_a_roll, left_open
from dicetrail.campaigns.moves.forms import move_outline, players_right
from dicetrail.client import Fields
from dicetrail.client.moves import listed, request_from, send
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import System
from dicetrail.discord.channels import actor
from dicetrail.discord.command import Command, Option
from dicetrail.discord.commands.answers import posted
from dicetrail.discord.commands.games import Subcommand, subcommands
from dicetrail.discord.messages import Reply
from dicetrail.discord.speaker import Speaker
from dicetrail.records.asks import MAX_ASKED
from dicetrail.records.record import Visibility

_MENTION = re.compile(r"<@!?([0-9]{1,40})>")
_TERMS = (
    Option("of", "Who rolls, as @mentions; by default the character's player, or else every player"),
    Option("visibility", "Who sees it: all, the roller and you, or only you", choices=get_args(Visibility)),
    Option("label", "What it is for"),
)


def _asked(speaker: Speaker, typed: str | None) -> list[str]:
    if typed is None:
        everyone = speaker.game["characters"] if speaker.table.game else ()
        if names := [each["player"] for each in everyone if each["player"] and each["health"] != "dead"]:
            return list(dict.fromkeys(names))
    users = list(dict.fromkeys(_MENTION.findall(typed or "")))
    if not 0 < len(users) <= MAX_ASKED or re.search(r"[@<]", _MENTION.sub("", typed or "")):
        raise Refusal(
            "missing_field", f"In the option of, @mention each player, up to {MAX_ASKED}, and no role."
        )
    if speaker.table.master in users:
        raise Refusal("forbidden", "The game master asks the players, and cannot be asked to roll.")
    return [actor(user) for user in users]


def ask(speaker: Speaker, operation: str, request: Fields, given: Fields, **terms: object) -> Reply:
    """Ask players for a roll. With no campaign, anyone may."""
    if speaker.table.game:
        speaker.must_be_master()
    terms |= {each.name: given[each.name] for each in _TERMS if each.name in given}
    if "of" in given or "character" not in request:
        terms["of"] = asked = _asked(speaker, given.get("of"))
        # Only a player who has a token can be asked.
        for name in asked:
            if name.startswith(actor("")):
                speaker.channels.token(speaker.table, name.removeprefix(actor("")))
    sent = {"operation": operation, "request": request, **terms}
    return posted(speaker, send(speaker.owner, "trail.asks", sent))


def _of_the_master(each: Subcommand, speaker: Speaker, given: Fields) -> Reply:
    character, name = each.character(speaker, given), f"ask_{each.name}"
    offered = each.offered(speaker, character, "asks")
    move = next((move for move in offered if (move.name, move.character) == (name, character)), None)
    if move is None:
        raise Refusal("forbidden", "You cannot ask the game master for that now.")
    request = request_from(move, {key: value for key, value in given.items() if key != each.actor})
    return posted(speaker, send(speaker.client, move.operation, request))


def _run(each: Subcommand, speaker: Speaker, given: Fields) -> Reply:
    first = each.moves[0]
    if not speaker.is_master and first.asked_for:
        return _of_the_master(each, speaker, given)
    speaker.must_be_master()
    if not calls_for_a_roll(each.system, first):
        raise Refusal("forbidden", f"That is a player's ask. Yours is /{each.system.name}-gm {each.name}.")
    own = {"open", *(option.name for option in _TERMS)}
    typed = {key: value for key, value in given.items() if key not in own}
    character = each.character(speaker, given) if each.actor in given else None
    move, request = each.filled(speaker, character, typed)
    usual = [name for name in left_open(first) if name not in request]
    left = listed(given["open"]) if "open" in given else usual
    return ask(speaker, move.operation, request, given, open=left)


def _command(each: Subcommand) -> Command:
    first, options = each.moves[0], each.options(whole=True)
    about = [f"Ask the game master: {first.asked_for}"] if first.asked_for else []
    if calls_for_a_roll(each.system, first):
        about.insert(0, f"Ask for a roll: {first.label}")
        fields = [
            field.name for field in move_outline(each.system, first, players_right(each.system, first)).fields
        ]
        left = Option("open", "What each player chooses", offer=lambda *_: fields, several=True)
        whose = replace(options[0], description="Whose roll; by default each player's own character")
        options = (whose, *_TERMS, left, *options[1:])
    return Command(f"{each.system.name}-ask {each.name}", "; ".join(about), partial(_run, each), options)


def ask_commands(system: System) -> list[Command]:
    """The game master's calls for a roll, and what a player may ask of the game master."""
    return list(
        map(_command, subcommands(system, lambda move: move.asked_for or calls_for_a_roll(system, move)))
    )


ASK_FOR_DICE = Command(
    "ask",
    "Ask players to roll dice",
    lambda speaker, given: ask(speaker, "dice.roll", {"expression": given["dice"]}, given),
    (Option("dice", "Such as 1d20+5>=15", required=True), *_TERMS),
)
