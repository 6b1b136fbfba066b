"""A trail that lives in memory: the pure decision, with no Redis and no server."""

import json

import msgspec
from msgspec.structs import replace

from dicetrail.campaigns.edits import SetCharacter
from dicetrail.campaigns.overview import overview
from dicetrail.core.work import Budget
from dicetrail.records.call import parse_call, parse_campaign_call
from dicetrail.records.seal import Head
from dicetrail.trails.access import new_token
from dicetrail.trails.calls import Open
from dicetrail.trails.decision import ALL_REVEALED, decide, game_of, opening
from dicetrail.trails.rollers import GENERATION, Roller, mark_of
from dicetrail.trails.state import NothingStored, State
from dicetrail.wire.load import load
from tests.audit.forge import SIGNER, TRAIL

OWNER, ADA, BO, READER = (
    new_token(TRAIL, secret * 32, role, actor)[1]
    for secret, role, actor in [
        ("1", "owner", None),
        ("2", "player", "Ada"),
        ("3", "player", "Bo"),
        ("4", "read", None),
    ]
)


class Trail:
    def __init__(self, **fields):
        terms, opened = opening(SIGNER, TRAIL, OWNER, load(Open, fields), Budget())
        self.state = State(SIGNER, TRAIL, terms, Head(), NothingStored())
        self.state.apply(opened)

    def add(self, grant, call):
        decision = decide(self.state, grant, call, Budget())
        self.state.apply(decision)
        return json.loads(decision.entries[-1].shown_to(grant))

    def call(self, grant, name, /, **body):
        game = self.state.terms.game
        return self.add(grant, parse_campaign_call(game, name, body) if game else parse_call(name, body))

    def roll(self, grant, expression="2d6", **options):
        return self.call(grant, "dice.roll", expression=expression, **options)

    def enter(self, character, **fields):
        return self.add(OWNER, SetCharacter(character=character, **fields))

    def commitment(self, grant, actor=None):
        mark, state = mark_of(grant, actor), self.state
        return Roller(SIGNER, TRAIL, mark, state.mark(GENERATION), state.mark(mark)).commitment

    def game(self, grant=OWNER):
        return json.loads(msgspec.json.encode(overview(game_of(self.state), owner=grant is OWNER)))

    def export(self, grant=OWNER):
        def revealed(index):
            return bool(self.state.mark(f"revealed:{index}")) or index < int(
                self.state.mark(ALL_REVEALED) or 0
            )

        entries = [replace(entry, revealed=revealed(entry.index)) for entry in self.state.changes.entries]
        return [json.loads(entry.shown_to(grant, alone=False)) for entry in entries]
