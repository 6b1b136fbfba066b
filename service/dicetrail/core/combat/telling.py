"""What players are told of a fight with screened characters in it. It is worded from the events' numbers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from dicetrail.core.campaign import Health, Screen
from dicetrail.core.combat.fights import FightResult
from dicetrail.core.combat.log import Event, EventEffect, EventRoll, log_lines
from dicetrail.core.combat.players import who_acts
from dicetrail.core.combat.turns import standing_text

Told = dict[str, Any]
# How a character looks, from its sheet, the damage that it carries and its status.
HealthOf = Callable[[Any, int, str], Health]

# What the combatant does, and what it does instead if it fails.
_DEEDS = {
    "attack": ("hits {target}", "misses {target}"),
    "test": ("passes a test", "fails a test"),
    "contest": ("wins a contest with {target}", "loses a contest with {target}"),
    "banish": ("banishes {target}", "fails to banish {target}"),
    "stare": ("stares down {target}", "fails to stare down {target}"),
    "repel": ("repels {target}", "fails to repel {target}"),
    "grab": ("seizes {target}", "fails to overpower {target}"),
    "break_free": ("breaks free of {target}", "fails to break free of {target}"),
    "flee": ("gets away", "is cut off"),
    "death_save": ("passes a death save", "fails a death save"),
    "cast": ("casts a spell{on}", "casts a spell{on}, to no effect"),
    "use": ("uses an item{on}", "uses an item{on}, to no effect"),
    "stake": ("stakes {target}",),
    "help": ("helps {target}",),
    "stabilise": ("tends to {target}",),
    "move": ("moves",),
    "surrender": ("surrenders",),
    "pass": ("waits",),
    "release": ("sets down a load", "sets down nothing"),
    "damage": ("is unharmed",),
    "heal": ("is tended",),
    "burn": ("burns",),
    "wake": ("wakes",),
    "cower": ("cowers",),
    "routed": ("runs in terror",),
    "arrive": ("arrives",),
    "join": ("joins",),
    "remove": ("is taken out of the encounter",),
    "change_side": ("changes sides",),
    "order": ("heads the order of turns",),
}
_REMARKS = {"cursed": "The curse strikes", "drawback": "There is a drawback", "critical": "It is critical"}
_CONDITIONS = {"fled": "has fled", "surrendered": "has surrendered", "holding": "holds something up"}


def tell_encounter(
    request: Any, result: Any, screen: Screen, health: HealthOf, stated: Iterable[str]
) -> Told:
    """What players are told of a call that played an encounter.

    For `act`, the text also says which of the request's `stated` fields were set.
    """
    teller = _Teller(screen, health, [each.character for each in result.encounter.combatants])
    log = [teller.event(each) for each in result.log if each.action in _DEEDS]
    lines = log_lines((each["round"], each["text"]) for each in log)
    outcome: Told = {}
    if isinstance(result, FightResult):
        outcome = {"outcome": result.outcome, "winner": result.winner, "stopped_by": result.stopped_by}
    elif hasattr(request, "action"):
        attack, test = result.attack, result.test
        outcome["attack"] = attack and {"hit": attack.hit, "damage": attack.damage}
        outcome["test"] = test and {"success": test.success}
        if sentence := _stated(request, stated, screen):
            lines.append(f"  {sentence}")
    return {"log": log, "text": "\n".join([*lines, standing_text(result.encounter)])} | outcome


def tell_deed(
    screen: Screen,
    health: HealthOf,
    sheets: Sequence[Any],
    action: str,
    effects: Sequence[EventEffect],
    succeeded: bool | None = None,
    using: str | None = None,
    **outcome: object,
) -> Told | None:
    """The `text` and `outcome` of a call that has no log, or None if players know of nobody in it.

    `sheets` are those of everyone in the call, beginning with the one who acts.
    """
    if screen.unseen.issuperset(sheet.name for sheet in sheets):
        return None
    target = effects[0].combatant if len(effects) == 1 else None
    event = Event(0, sheets[0].name, action, target, "", using, succeeded, None, [], list(effects))
    return {"text": _Teller(screen, health, sheets).event(event)["text"]} | outcome


class _Teller:
    """Words events for players. `sheets` are those of everyone in the call."""

    def __init__(self, screen: Screen, health: HealthOf, sheets: Iterable[Any]) -> None:
        self._screen, self._health = screen, health
        self._sheets = {sheet.name: sheet for sheet in sheets}

    def event(self, event: Event) -> Told:
        screen = self._screen
        told = asdict(event)
        told["combatant"], told["target"] = screen.name(event.combatant), screen.name(event.target)
        if event.combatant in screen.screened:
            told["using"] = told["remark"] = None
        told["rolls"] = [self._roll(each) for each in event.rolls]
        told["effects"] = [self._effect(each) for each in event.effects]
        sentences = [part for each in event.effects for part in self._changes(event, each)]
        if not (sentences and event.action in ("damage", "heal")):
            sentences.insert(0, _deed(told))
        if remark := _REMARKS.get(told["remark"]):
            sentences.append(remark)
        if dice := ", ".join(map(_dice, told["rolls"])):
            sentences.append(f"Dice: {dice}")
        told["text"] = " ".join([f"{each[0].upper()}{each[1:]}." for each in sentences])
        return told

    def _roll(self, roll: EventRoll) -> Told:
        told = asdict(roll)
        if roll.roller in self._screen.screened:
            del told["against"], told["successes"]
        return told

    def _effect(self, effect: EventEffect) -> Told:
        told = asdict(effect)
        if effect.combatant in self._screen.screened:
            # Healing stops at the damage carried, and so would give that away.
            del told["total_damage"], told["healed"]
        return told

    def _changes(self, event: Event, effect: EventEffect) -> list[str]:
        """What became of one combatant, in sentences."""
        screen, name, said = self._screen, effect.combatant, []
        if name in screen.unseen:
            return []
        screened, struck = name in screen.screened, event.action == "attack" and name == event.target
        if effect.damage and not struck:
            said.append(f"{name} takes {effect.damage}")
        if effect.healed and not screened:
            said.append(f"{name} heals {effect.healed}")
        if effect.status != effect.previous_status:
            said.append(f"{name} is {effect.status}")
        elif screened and (effect.damage or effect.healed):
            health = self._health(self._sheets[name], effect.total_damage or 0, effect.status)
            said.append(f"{'It' if struck or effect.damage else name} looks {health}")
        if name != event.combatant or event.action not in ("flee", "surrender"):
            said += [f"{name} {_CONDITIONS.get(each) or f'is {each}'}" for each in effect.gained]
        return said


def _deed(event: Told) -> str:
    wordings, target = _DEEDS[event["action"]], event["target"]
    failed = event["success"] is False or (event["action"] == "release" and not event["effects"])
    wording = wordings[-1] if failed else wordings[0]
    text = f"{event['combatant']} {wording.format(target=target, on=f' on {target}' if target else '')}"
    if event["action"] == "attack" and event["success"]:
        text += f" for {event['effects'][0]['damage']}"
    return f"{text} ({event['using']})" if event["using"] else text


def _dice(roll: Told) -> str:
    against = "" if roll.get("against") is None else f" against {roll['against']}"
    return f"{roll['roller']} {roll['faces']}{against}"


def _stated(request: Any, fields: Iterable[str], screen: Screen) -> str:
    """A sentence that lists which of these fields were set for a character in the open."""
    if (who := who_acts(request)) is None or screen.hides(who):
        return ""
    said = []
    for field in fields:
        if value := getattr(request, field, None):
            shown = "" if value is True else f" {value:+}" if isinstance(value, int) else f" {value}"
            said.append(field.replace("_", " ") + shown)
    return f"Stated: {', '.join(said)}." if said else ""
