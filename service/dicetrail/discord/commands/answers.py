"""An ask's message, and what its buttons do."""

from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from dicetrail.client import Fields, Problem
from dicetrail.client.moves import outcomes, send
from dicetrail.core.errors import Refusal
from dicetrail.discord.channels import actor
from dicetrail.discord.commands.games import played
from dicetrail.discord.forms import form, parts_of, submitted
from dicetrail.discord.messages import Reply, content, escaped, mention, with_mentions
from dicetrail.discord.speaker import Speaker
from dicetrail.records.asks import TALLY

_ROW, _BUTTON = 1, 2
_PRIMARY, _SECONDARY = 1, 2
_ANSWERS = "trail.answers"


def posted(speaker: Speaker, record: Fields) -> Reply:
    """An ask, with its buttons."""
    result, by_player = record["result"], record["proof"]["role"] == "player"
    verbs = ["approve" if by_player else "roll", "decline"]
    verbs += ["results"] if result["visibility"] != "public" and not by_player else []
    about = f"{speaker.table.trail}:{record['proof']['index']}:{speaker.id}"
    buttons = [
        {
            "type": _BUTTON,
            "style": _SECONDARY if place else _PRIMARY,
            "label": verb.capitalize(),
            "custom_id": f"{verb}:{about}",
        }
        for place, verb in enumerate(verbs)
    ]
    reply = with_mentions(speaker.reply(record), result["of"])
    return replace(reply, components=({"type": _ROW, "components": buttons},))


def _waiting(speaker: Speaker, index: int) -> Fields:
    for each in speaker.client.asks():
        if each["ask"] == index:
            return dict(each)
    raise Refusal("ask_closed", "This ask is over. It was answered or withdrawn, or the game has moved on.")


def _must_be_asked(speaker: Speaker, ask: Fields) -> None:
    if actor(speaker.id) not in ask["of"]:
        raise Refusal("forbidden", "This ask does not wait for you.")


def _tally(speaker: Speaker, record: Fields) -> str:
    """A line for the count of those who passed, which is recorded with the last answer."""
    for later in islice(speaker.client.records(record["proof"]["index"] + 1), 1):
        if later.get("operation") == TALLY:
            return f"\n**{escaped(later['result']['text'])}**"
    return ""


def _roll(speaker: Speaker, index: int, asker: str) -> Reply:
    _must_be_asked(speaker, ask := _waiting(speaker, index))
    request, entered = {"ask": index}, speaker.interaction.entered
    if ask["open"] and speaker.table.game:
        for move in (each for each in speaker.moves("answers") if each.name == f"answer_{index}"):
            if parts_of(move) and entered is None:
                return form(move, speaker.interaction.data.custom_id)
            request = submitted(move, entered or {})
    record = send(speaker.client, _ANSWERS, request)
    if ask["visibility"] == "public":
        return played(speaker, record, _tally(speaker, record))
    blind = ask["visibility"] == "blind"
    told = speaker.announce(f"has rolled {'blind' if blind else 'in secret'}, for", f" {mention(asker)}.")
    return Reply(told, None if blind else speaker.reply(record).private)


def _decline(speaker: Speaker, index: int, asker: str) -> Reply:
    ask = _waiting(speaker, index)
    withdraws = _reads_results(speaker, asker) and (speaker.is_master or actor(speaker.id) not in ask["of"])
    if not withdraws:
        _must_be_asked(speaker, ask)
    record = send(speaker.owner if withdraws else speaker.client, _ANSWERS, {"ask": index, "decline": True})
    return with_mentions(speaker.reply(record, _tally(speaker, record)), ask["of"])


def _approve(speaker: Speaker, index: int, asker: str) -> Reply:
    speaker.must_be_master()
    return posted(speaker, send(speaker.client, _ANSWERS, {"ask": index, "approve": True}))


def _reads_results(speaker: Speaker, asker: str) -> bool:
    """In a campaign that is the game master, and elsewhere whoever asked."""
    return speaker.id == (speaker.table.master or asker)


def _results(speaker: Speaker, index: int, asker: str) -> Reply:
    if not _reads_results(speaker, asker):
        raise Refusal("forbidden", "These results are for whoever asked.")
    rolls = {
        each["proof"]["actor"]: each["result"]["text"] if "result" in each else str(Problem(**each["error"]))
        for each in outcomes(speaker.owner, index)
        if each["proof"]["role"] == "player"
    }
    text = "\n".join(f"{name}: {said}" for name, said in rolls.items()) or "Nobody has rolled yet."
    return with_mentions(Reply(private=content(text)), rolls)


_BUTTONS: dict[str, Callable[[Speaker, int, str], Reply]] = {
    "roll": _roll,
    "decline": _decline,
    "approve": _approve,
    "results": _results,
}


def pressed(speaker: Speaker, given: Fields) -> Reply:
    """Serve a button, or the form that one opened."""
    match speaker.interaction.data.custom_id.split(":"):
        case [verb, trail, index, asker] if verb in _BUTTONS and index.isdecimal():
            if trail == speaker.table.trail:
                return _BUTTONS[verb](speaker, int(index), asker)
    raise Refusal("ask_closed", "This ask is of a trail that this channel has left.")
