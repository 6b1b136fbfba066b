"""Whether a call is plain play. A view's mark and the audit both ask here. Only what is declared is."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns import rights
from dicetrail.campaigns.game import ENCOUNTER, Game
from dicetrail.core.campaign import CampaignRules, Right, Screen
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import Operation
from dicetrail.records.options import Options
from dicetrail.wire.shapes import members

# The member of a view's `result` that says whether its record is plain play.
MARK = "plain"
# The options that decide neither the dice, nor who sees them, nor whose they are.
_PLAIN_OPTIONS = "revision client_seed commitment refused label trail after keep screened view"
_OTHER_OPTIONS = [each for each in members(Options) if each.name not in _PLAIN_OPTIONS.split()]


def options_set(options: Mapping[str, Any], player: str | None) -> Iterator[str]:
    """The names of the options that keep a call from being plain. A player may give their own name."""
    for member in _OTHER_OPTIONS:
        value = options.get(member.name)
        if member.name == "faces" and isinstance(value, list | tuple) and value.count(None) == len(value):
            continue
        if value not in (None, member.default) and not (player and member.name in ("actor", "player")):
            yield member.name


def plain_right(
    rules: CampaignRules, operation: Operation[Any, Any], body: Any, *, batched: bool = False
) -> Right | None:
    """The right under which this call is plain, going by its operation and fields alone."""
    declared = rules.plain.owners.get(operation.name)
    owners = None if declared is None else Right(declared, actor=None)
    for right in (owners, rules.rights.get(operation.name)):
        # A batch that fails changes nothing, so whoever makes one can throw away dice that fall badly.
        allowed = right and right.plain and (right.batched_or_hidden or not batched)
        if right and allowed and not any(rights.owners_fields(body, operation.request, right)):
            return right
    return None


def is_plain(
    game: Game,
    operation: Operation[Any, Any],
    body: Any,
    request: Any,
    screen: Screen,
    *,
    batched: bool = False,
    asked: bool = False,
) -> bool:
    """Whether one operation of the owner's is plain, given its `body` as sent and its prepared `request`.

    If it was `asked` of `screen.caller`, it may also set the game's difficulty fields.
    """
    if asked:
        fields: type[Struct] = operation.request
        difficulty = [each for each in members(fields) if each.name in game.rules.plain.difficulty]
        body = body | dict.fromkeys(each.name for each in difficulty)
        request = replace(request, **{each.name: each.default for each in difficulty})
    right = plain_right(game.rules, operation, body, batched=batched)
    # Judging a call must not add to what its record reads.
    if right is None or (right.outside_encounter and ENCOUNTER not in game.reads):
        return False
    try:
        rights.check_request(game, right, request, screen)
    except Refusal:
        return False
    return True
