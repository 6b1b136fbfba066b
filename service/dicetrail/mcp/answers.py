"""Keeping answers short enough for a model's context."""

import json
from typing import Any

from dicetrail.client import Client, Fields
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.mcp.seat import Seat

MAX_TEXT, MAX_JSON = 6000, 12_000


def shortened(text: str, most: int = MAX_TEXT) -> str:
    """The start and the end, since an outcome comes last."""
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}\n[{len(text) - most:,} characters left out]\n{text[-most // 2 :]}"


def _children(value: Any) -> Fields:
    if isinstance(value, list):
        return {str(place): each for place, each in enumerate(value)}
    return value if isinstance(value, dict) else {}


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def part(value: Any, pointer: str) -> str:
    """What a JSON pointer leads to; if that is long, what it is made of."""
    for step in filter(None, pointer.split("/")):
        children, key = _children(value), step.replace("~1", "/").replace("~0", "~")
        if key not in children:
            raise Refusal("unknown_name", f"There is no {quoted(key)} to show. {suggestion(key, children)}")
        value = children[key]
    if isinstance(value, str):
        return shortened(value, MAX_JSON)
    if len(whole := compact(value)) <= MAX_JSON:
        return whole
    holds = f"items 0 to {len(value) - 1}" if isinstance(value, list) else ", ".join(value)
    return shortened(f"That is {len(whole):,} characters. Ask for a part of it. It holds: {holds}.")


def _outcome(record: Fields) -> str:
    if "error" in record:
        return " ".join(["Failed.", *(fault["detail"] for fault in record["error"]["errors"])])
    return str((record.get("result") or {}).get("text") or record.get("operation", "Hidden."))


def _secrecy(record: Fields) -> str:
    if record["proof"].get("visibility", "public") != "public":
        return " (made in secret)"
    screened = "view" in record and _outcome(record["view"]) != _outcome(record)
    return " (for the game master only)" if screened else ""


def line(record: Fields) -> str:
    proof = record["proof"]
    who = f" by {proof['actor']}" if proof.get("actor") else ""
    name = record.get("id") or proof["index"]
    outcome = " ".join(shortened(_outcome(record), 400).split())
    return f"{name} {record.get('operation', 'hidden')}{who}{_secrecy(record)}: {outcome}"


def told(record: Fields, client: Client) -> str:
    """A record's outcome, what of it the players may be told, and its link."""
    lines, proof = [shortened(outcome := _outcome(record))], record["proof"]
    if proof.get("visibility", "public") != "public":
        lines.append("This was made in secret.")
    elif "view" in record and (open_ := _outcome(record["view"])) != outcome:
        lines = [f"For the game master only: {lines[0]}", f"Players may be told: {shortened(open_)}"]
    return "\n".join([*lines, f"Record {proof.get('index', '')}: {client.link(record) or 'hidden'}"])


def shown(seat: Seat, reply: Fields, pointer: str | None = None) -> str:
    """A record or a query's reply, and any part of its result that is wanted."""
    text = told(reply, seat.service) if "proof" in reply else shortened(reply["result"]["text"])
    if pointer is None:
        return text
    try:
        return f"{text}\n{part(reply.get('result'), pointer)}"
    except Refusal as refusal:
        # The call stands, so this is no error: the model would make it again.
        return f"{text}\n{refusal}"


def game_summary(game: Fields) -> str:
    lines = [f"A {game['game']} campaign. House rules: {compact(game['house_rules'])}"]
    for each in game["characters"]:
        facts = [
            each["health"],
            each["player"] and f"played by {each['player']}",
            each["screened"] and "screened",
        ]
        lines.append(f"- {each['name']}: {', '.join(filter(None, facts))}")
    if encounter := game["encounter"]:
        order = ", ".join(f"{each['character']} ({each['side']})" for each in encounter["combatants"])
        lines.append(
            f"Encounter, round {encounter['round']}. Turn: {encounter['turn'] or 'nobody'}. In it: {order}"
        )
    return shortened("\n".join(lines))
