"""Each game's commands, which follow from its operations and from the rights that it gives players."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from dicetrail.client import Fields, Untyped
from dicetrail.core.campaign import CampaignRules
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import Operation, System
from dicetrail.discord import characters
from dicetrail.discord.command import BOOLEAN, INTEGER, MAX_CHOICES, STRING, Command, Option, listed
from dicetrail.discord.messages import Reply, content
from dicetrail.discord.speaker import Speaker
from dicetrail.wire.shapes import Member, Shape, members, takes_bare_name

_TYPES = {"integer": INTEGER, "boolean": BOOLEAN, "string": STRING, "choice": STRING}
# The fields that name whoever acts, those that name someone else, and those that name nothing on a sheet.
_ACTING, _OTHERS = ("character", "attacker"), ("target", "targets", "combatant", "defender")
_NEW_TEXT = ("amends", "object", "source")
_MAKERS = ("generate", "townsfolk")
# How many records back to look for a roll that can be rerolled.
_RECENT = 20


def _fields(operation: Operation[Any, Any]) -> tuple[Member, ...]:
    request: type[Struct] = operation.request
    return members(request)


def _typed_as(shape: Shape, rules: CampaignRules) -> Shape | None:
    """The simple form in which a user can give this shape, if it has one."""
    if shape.form == "struct":
        return Shape("string") if shape.struct is rules.sheet or takes_bare_name(shape.struct) else None
    if shape.form in ("either", "list"):
        return next(filter(None, (_typed_as(part, rules) for part in shape.parts)), None)
    return shape if shape.form in _TYPES else None


def _option(member: Member, rules: CampaignRules, makes: bool) -> Option | None:
    name, shape, several = member.name, _typed_as(member.shape, rules), member.shape.form == "list"
    if shape is None or (several and _TYPES[shape.form] != STRING):
        return None
    offer = None
    if shape.form == "string" and not makes and name not in _NEW_TEXT:
        on_sheet = partial(characters.on_sheet, name)
        offer = (
            characters.playable if name in _ACTING else characters.targets if name in _OTHERS else on_sheet
        )
    return Option(
        name,
        "Who does it; by default your own character" if name in _ACTING else member.shape.about.description,
        _TYPES[shape.form],
        member.required and name not in _ACTING,
        shape.choices if len(shape.choices) <= MAX_CHOICES and not several else (),
        offer,
        several,
    )


def _rerollers(record: Fields, rules: CampaignRules) -> set[str]:
    """The characters who may reroll one of its dice."""
    told = record.get("view", record).get("result") or {}
    pending = (rules.reroll and told.get(rules.reroll.field)) or {}
    return {die["roller"] for die in pending.get("dice", ())}


def _last_rerollable(speaker: Speaker, rules: CampaignRules) -> str:
    recent = speaker.client.records(max(0, speaker.client.get()["length"] - _RECENT))
    own = set(characters.playable(speaker, {}))
    if ids := [record["id"] for record in recent if _rerollers(record, rules) & own]:
        return str(ids[-1])
    raise Refusal("cannot_reroll", "No recent roll has a die that you can reroll.")


def played(speaker: Speaker, record: Fields, system: System, note: str = "") -> Reply:
    """The reply to a call of a game, which says so if a player may still reroll a die."""
    rules = system.campaign
    if rules and rules.reroll and speaker.table.game == system.name and _rerollers(record, rules):
        note += f"\n-# A die can be rerolled with `/{system.name} {rules.reroll.operation}`."
    return speaker.reply(record, note)


def _run(system: System, operation: Operation[Any, Any], speaker: Speaker, given: Fields) -> Reply:
    rules, fields = system.campaign, _fields(operation)
    assert rules
    lists = [m.name for m in fields if m.name in given and m.shape.form == "list"]
    names = characters.everyone(speaker, given) if lists and speaker.table.game else []
    request = given | {each: listed(given[each], names) for each in lists}
    kept = [m for m in fields if m.shape.struct in (rules.sheet, rules.encounter)]
    rerolls = bool(rules.reroll and rules.reroll.operation == operation.name)
    if speaker.table.game == system.name:
        for member in kept:
            if member.name in _ACTING and (member.required or not speaker.is_master):
                request[member.name] = characters.meant(speaker, given.get(member.name))["name"]
        if rerolls and "amends" not in given:
            request["amends"] = _last_rerollable(speaker, rules)
        if operation.name in _MAKERS:
            request["keep"] = True
    elif speaker.table.game or rerolls or any(m.required or m.name in given for m in kept):
        detail = f"This channel has no {system.title} campaign. In a channel with none, use /campaign start."
        raise Refusal("not_a_campaign", detail)
    name = f"{system.name}.{operation.name}"
    if not operation.recorded:
        return Reply(private=content(speaker.client.query(Untyped(name), request)["text"]))
    return played(speaker, speaker.call(name, request), system)


def _command(group: str, system: System, operation: Operation[Any, Any], fields: tuple[str, ...]) -> Command:
    rules = system.campaign
    assert rules
    fixed = rules.reroll.fixed if rules.reroll and rules.reroll.operation == operation.name else ()
    by_name = {member.name: member for member in _fields(operation) if member.name not in fixed}
    options = (_option(by_name[name], rules, operation.name in _MAKERS) for name in fields if name in by_name)
    run = partial(_run, system, operation)
    return Command(
        f"{group} {operation.name}",
        operation.description,
        run,
        tuple(filter(None, options)),
        operation.recorded,
    )


def game_commands(system: System) -> Iterator[Command]:
    """What players may do; then the game master's ways to make characters and to change one."""
    rights = system.campaign.rights if system.campaign else {}
    for operation in system.operations:
        if operation.name in rights:
            yield _command(system.name, system, operation, rights[operation.name].fields)
    for operation in system.operations:
        fields = operation.request.__struct_fields__
        changes_one = "character" in fields and "character" in operation.result.__struct_fields__
        if operation.name in _MAKERS or changes_one:
            yield _command(f"{system.name}-gm", system, operation, fields)


def game_groups(system: System) -> dict[str, str]:
    return {
        system.name: f"Play {system.title}",
        f"{system.name}-gm": f"Make NPCs and change characters in {system.title}",
    }
