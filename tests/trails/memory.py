"""A trail that lives in memory: the pure decision, with no Redis and no server."""

import json

import msgspec
from msgspec.structs import replace

from dicetrail.asks.making import NewAsk
from dicetrail.asks.waiting import ASKS, WaitingAsks
from dicetrail.campaigns.edits import SetCharacter
from dicetrail.campaigns.overview import overview
from dicetrail.core.work import Budget
from dicetrail.records.call import parse_call, parse_campaign_call
from dicetrail.records.seal import Head
from dicetrail.trails.access import new_token
from dicetrail.trails.asks import answer_to
from dicetrail.trails.calls import Approve, Decline, Open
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
        return json.loads(decision.entries[decision.reply].shown_to(grant))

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

    def ask(self, grant, operation, /, request=None, **fields):
        return self.add(grant, load(NewAsk, {"operation": operation, "request": request, **fields}))

    def answer(self, grant, ask, /, client_seed="mine", **fields):
        """`ask` is the ask's record."""
        index, joint = (
            ask["proof"]["index"],
            {"commitment": self.commitment(grant), "client_seed": client_seed},
        )
        sent = {"ask": index, "ask_hash": ask["proof"]["hash"], **joint, **fields}
        return self.add(
            grant, answer_to(self.state.entry(index), self.state.terms.game, grant, sent, Budget())
        )

    def decline(self, grant, ask):
        return self.add(grant, Decline(ask["proof"]["index"]))

    def approve(self, ask):
        return self.add(OWNER, Approve(ask["proof"]["index"]))

    def waiting(self):
        """Those who have yet to answer, by their ask's index."""
        return {index: list(each.of) for index, each in WaitingAsks(self.state.mark(ASKS)).asks.items()}
