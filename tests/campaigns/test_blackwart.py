"""The 1X rulebook's scenario, in a campaign."""

import pytest

from dicetrail.campaigns.moves.offer import request_of
from dicetrail.campaigns.overview import layout_of
from dicetrail.trails.decision import game_of
from tests.campaigns.offers import offered
from tests.campaigns.tables import in_memory, sheet_of
from tests.trails.memory import ADA, OWNER

PRIEST = {"extras": [{"name": "Banish undead", "level": 5}]}


def by_the_move(trail):
    move = next(each for each in offered(trail, OWNER) if each.name == "blackwart")
    trail.call(OWNER, move.operation, **request_of(move, {"guards": 1, "shamblers": 1}))


def by_the_book(trail):
    trail.call(OWNER, "1x.generate", name="Volmar", archetype="Zombie Victim", keep=True)


def test_one_call_puts_the_cast_behind_the_screen():
    by_the_move(trail := in_memory("1x"))
    screened = [each["name"] for each in trail.game()["characters"] if each["screened"]]
    assert screened == ["Guard 1", "Ogre", "Shambler 1", "Vemnon", "Vimia", "Volmar"]


@pytest.mark.parametrize("make", [by_the_move, by_the_book])
def test_volmar_is_shown_as_undead_and_can_be_banished(make):
    make(trail := in_memory("1x", Wat=PRIEST))
    game = game_of(trail.state)
    assert (
        layout_of(game.rules, game.character("Volmar").character, game.house_rules()).kind
        == "Zombie Victim, undead"
    )
    trail.call(OWNER, "1x.start", combatants=[{"character": "Wat"}, {"character": "Volmar", "side": "inn"}])
    trail.call(ADA, "1x.act", action="banish", target="Volmar", faces=[1])
    assert sheet_of(trail.game(), "Volmar")["status"] == "destroyed"
