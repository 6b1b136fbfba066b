"""`/gm`: running a campaign's encounters and keeping its characters."""

import re
from collections.abc import Callable
from functools import partial

from dicetrail.client import Fields
from dicetrail.client.moves import listed
from dicetrail.core.combat.foes import FOES, PARTY
from dicetrail.core.errors import Refusal
from dicetrail.discord.channels import actor
from dicetrail.discord.command import USER, Command, Option
from dicetrail.discord.commands import characters
from dicetrail.discord.commands.asks import ask
from dicetrail.discord.commands.games import played
from dicetrail.discord.messages import Reply, mention, shortened
from dicetrail.discord.speaker import Speaker

_LINE_UP_ROOM = 600
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,4})\s*[x×]?\s+(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+)\s[x×] ?(?P<count>[0-9]{1,4})", re.IGNORECASE)


def _combatant(speaker: Speaker, typed: str, side: str) -> Fields:
    """A kept character, or so many of a foe from the bestiary: `Ogre`, `3 goblins` or `goblin x3`."""
    if kept := characters.find(speaker, typed):
        return {"character": kept["name"], "side": side}
    counted = _COUNT_FIRST.fullmatch(typed) or _COUNT_LAST.fullmatch(typed)
    name, count = (counted["name"].strip(), int(counted["count"])) if counted else (typed, 1)
    return {"foe": name, "count": count, "side": side}


def _combatants(speaker: Speaker, given: Fields) -> list[Fields]:
    names = characters.everyone(speaker, given)
    return [
        _combatant(speaker, typed, side)
        for side in (PARTY, FOES)
        for typed in listed(given.get(side, ""), names)
    ]


def _start(speaker: Speaker, given: Fields) -> Fields:
    combatants = _combatants(speaker, given)
    if PARTY not in given:
        named = [each.get("character") for each in combatants]
        alive = [each for each in speaker.game["characters"] if each["player"] and each["health"] != "dead"]
        party = [{"character": each["name"], "side": PARTY} for each in alive if each["name"] not in named]
        if not party:
            raise Refusal(
                "no_party", "No player has a living character. Name the party, or let them make some."
            )
        combatants = party + combatants
    return speaker.call(f"{speaker.table.game}.start", combatants=combatants)


def _join(speaker: Speaker, given: Fields) -> Fields:
    if not (joining := _combatants(speaker, given)):
        raise Refusal("missing_field", "Say who joins: foes, party or both.")
    return speaker.call(f"{speaker.table.game}.arrange", joining=joining)


def _end(speaker: Speaker, given: Fields) -> Fields:
    return speaker.call(f"{speaker.table.game}.end")


def _assign(speaker: Speaker, given: Fields) -> Fields:
    player = actor(given["player"]) if "player" in given else ""
    return speaker.client.post("characters", character=given["character"], player=player, screened=not player)


def _run(make: Callable[[Speaker, Fields], Fields], speaker: Speaker, given: Fields) -> Reply:
    speaker.must_be_master()
    system = speaker.system
    if make in (_start, _join, _end) and system and system.campaign and not system.campaign.encounter:
        raise Refusal("no_encounter", "This campaign's game has no encounters.")
    record, note = make(speaker, given), ""
    if make in (_start, _join) and (encounter := speaker.client.get("game")["encounter"]):
        note = "\n" + shortened(characters.line_up(encounter), _LINE_UP_ROOM)
    return played(speaker, record, note)


def _tactics(speaker: Speaker, given: Fields) -> Reply:
    if "thrower" not in given:
        return _run(lambda speaker, _: speaker.client.tactics(speaker.options), speaker, given)
    speaker.must_be_master()
    return ask(speaker, "tactics", {}, {"of": mention(given["thrower"])}, at_once=True)


def _command(
    name: str, description: str, make: Callable[[Speaker, Fields], Fields], *options: Option
) -> Command:
    return Command(f"gm {name}", description, partial(_run, make), options)


_side = partial(Option, offer=characters.everyone, several=True)
_WHO = "Kept characters and foes of the bestiary, such as: 3 goblins, Ogre"
_CHARACTER = Option("character", "Which character", required=True, offer=characters.everyone)

MASTER_COMMANDS = [
    _command(
        "start",
        "Start an encounter",
        _start,
        _side(FOES, _WHO, required=True),
        _side(PARTY, "Who faces them; by default every player's living character"),
    ),
    _command(
        "join",
        "Bring more combatants into the encounter",
        _join,
        _side(FOES, _WHO),
        _side(PARTY, "Who joins the party's side"),
    ),
    Command(
        "gm tactics",
        "Play your combatants by tactics, up to a player's turn",
        _tactics,
        (Option("thrower", "A player to ask to throw their dice", USER),),
    ),
    _command("end", "End the encounter", _end),
    _command("undo", "Take back the last change to the game", lambda speaker, _: speaker.client.post("undo")),
    _command(
        "assign",
        "Give a character to a player, or take it behind the screen",
        _assign,
        _CHARACTER,
        Option("player", "Who plays it from now on; by default nobody", USER),
    ),
    _command(
        "remove",
        "Remove a character who is not in the encounter",
        lambda speaker, given: speaker.client.delete("characters", name=given["character"]),
        _CHARACTER,
    ),
]
