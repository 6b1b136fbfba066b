"""The game as everyone at the table can see it, followed record by record."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from dicetrail.audit.verify.findings import GameFacts, Sent
from dicetrail.campaigns.game import ENCOUNTER, NOTHING, STILL_ON, Game, KeptValues, game_named
from dicetrail.campaigns.play import play
from dicetrail.core.dice import Dice
from dicetrail.core.work import Budget
from dicetrail.records.call import CampaignCall, parse_campaign_call

# What a view's replay may read and do. A rest takes far less.
_MOST_READ, _MOST_WORK = 20_000, 5_000


class Write(NamedTuple):
    """One value that a record changed, as decoded JSON."""

    key: str
    # What the key held, or what it last held in the open if it is `returning`. None if that is not shown.
    before: Any
    after: Any
    is_new: bool
    # Whether it was in the open once, and had since been screened or removed.
    returning: bool


class Table:
    """Keeps the last value that each key held in the open, since a view does not say what it replaced."""

    def __init__(self) -> None:
        self._last: dict[str, bytes] = {}
        self.encounter: dict[str, Any] = {}

    def writes(self, facts: GameFacts) -> Iterator[Write]:
        """What a record changed: in full from a body, and in the open from a view."""
        for key, value in sorted((facts.open_writes if facts.reads is None else facts.writes).items()):
            is_new = key not in facts.read_hashes if facts.reads is None else facts.reads.get(key) == NOTHING
            before = self._last.get(key) if is_new or facts.reads is None else facts.reads.get(key)
            old, new = msgspec.json.decode(before or NOTHING), msgspec.json.decode(value)
            yield Write(key, old, new, is_new, is_new and old is not None)

    def replays(self, sent: Sent, facts: GameFacts) -> bool:
        """Whether a view's call gives just its writes.

        A rest needs no secret, yet is screened by the foes of a finished encounter that has not been ended.
        """
        values = {key: self._last.get(key, NOTHING) for key in facts.read_hashes if key != ENCOUNTER}
        if self.encounter.get("outcome") in (None, *STILL_ON) or sum(map(len, values.values())) > _MOST_READ:
            return False
        try:
            game = Game(game_named(sent.game), KeptValues(values))
            call = parse_campaign_call(sent.game, sent.operation, sent.call)
            assert isinstance(call, CampaignCall)
            play(call, sent.player, game, None, Budget(), Dice(sent.seed, Budget(_MOST_WORK)))
        # Values that the service could never have kept may break its code anywhere.
        except Exception:
            return False
        return game.writes == facts.open_writes

    def take(self, facts: GameFacts) -> None:
        self._last |= {key: value for key, value in facts.open_writes.items() if value != NOTHING}
        self.encounter = self.encounter_after(facts)

    def encounter_after(self, facts: GameFacts) -> dict[str, Any]:
        if ENCOUNTER not in facts.open_writes:
            return self.encounter
        return as_object(msgspec.json.decode(facts.open_writes[ENCOUNTER]))


def as_object(value: Any) -> dict[str, Any]:
    """A view is not replayed, so any part of it may have any shape."""
    return value if isinstance(value, dict) else {}


def is_running(encounter: dict[str, Any]) -> bool:
    return encounter.get("outcome") == "unfinished"


def combatants(encounter: dict[str, Any]) -> list[Any]:
    listed = encounter.get("combatants")
    return [as_object(each).get("character") for each in listed] if isinstance(listed, list) else []
