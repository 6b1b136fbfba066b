"""Asks among every other kind of call, at random. No honest trail may fail, and no secret may show."""

import json
import os
import random
from contextlib import suppress

import pytest

from dicetrail.campaigns.edits import Undo
from dicetrail.core.errors import Refusal
from dicetrail.trails.calls import Reveal
from tests.audit.forge import lines, reasons
from tests.campaigns.tables import SIDES, each_game, in_memory
from tests.servers import PUBLIC_KEY
from tests.trails.memory import ADA, BO, OWNER, READER
from tests.web.test_verifier import node
from tests.web.test_verifier import reasons as javascripts_reasons

SEEDS = range(40 if os.environ.get("FULL_FAULTS") else 2)
SPY = {"1x": {}, "stragimen": {"strength": 3, "agility": 3, "mental_acuity": 3}}
TEST = {"1x": {"modifier": -1}, "stragimen": {"stat": "agility"}}


def step(trail, game, asks, pick):
    player, name = pick([ADA, BO]), pick(["Wat", "Mo", "Ogre", "Spy"])
    terms = {
        "of": pick([["Ada"], ["Bo"], ["Ada", "Bo"]]),
        "visibility": pick(["public"] * 4 + ["gm", "blind"]),
    }
    operation, request = pick(
        [
            ("test", TEST[game]),
            ("test", TEST[game] | {"character": name}),
            ("dice.roll", {"expression": pick(["1d20", "1/(1d2-1)"])}),
            ("damage", {"character": name, "amount": 1}),
            ("attack", {"attacker": name, "defender": "Wat"}),
            ("act", {"action": "pass"}),
        ]
    )
    latest = asks[-3:] or [trail.export()[0]]
    pick(
        [
            *[lambda: asks.append(trail.ask(OWNER, operation, request, **terms))] * 3,
            lambda: asks.append(trail.ask(OWNER, "tactics", of=[player.actor], at_once=True)),
            lambda: asks.append(trail.ask(player, operation, request)),
            lambda: asks.append(trail.approve(pick(latest))),
            *[lambda: trail.answer(player, pick(latest))] * 7,
            lambda: trail.decline(pick([player, OWNER]), pick(latest)),
            lambda: trail.call(OWNER, f"{game}.{pick(['damage', 'heal'])}", character=name, amount=1),
            lambda: trail.call(OWNER, f"{game}.start", combatants=SIDES),
            lambda: trail.call(player, f"{game}.act", action="pass"),
            lambda: trail.call(player, "dice.roll", expression="d6", visibility=terms["visibility"]),
            lambda: trail.enter("Ogre", screened=pick([True, True, False])),
            lambda: trail.add(OWNER, Undo()),
        ]
    )()


def answers_in(records):
    return sum("ask_hash" in each.get("call", {}) for each in records)


@each_game
@pytest.mark.parametrize("seed", SEEDS)
def test_both_verifiers_pass_every_honest_trail_as_each_role_sees_it(game, seed):
    trail, asks, pick = in_memory(game, Spy=SPY[game]), [], random.Random(seed).choice
    for count in range(1, 2001):
        with suppress(Refusal):
            step(trail, game, asks, pick)
        if count % 250 == 0 and answers_in(trail.export()) >= 5:
            break
    exports = [trail.export(grant) for grant in (OWNER, ADA, READER)]
    assert answers_in(exports[0]) >= 5
    assert '"Spy' not in json.dumps(exports[1:]) and " Spy" not in json.dumps(exports[1:])
    trail.add(OWNER, Reveal(None))
    exports.append(trail.export(READER))
    assert [reasons(export) for export in exports] == [{}] * 4
    reports = node(
        [["verify", lines(export), {"keys": [PUBLIC_KEY], "keep": 1}] for export in exports], "webcrypto"
    )
    assert [javascripts_reasons(report) for report in reports] == [{}] * 4
