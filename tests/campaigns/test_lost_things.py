"""A sheet that loses what its tactics name, in the middle of an encounter."""

import pytest

from tests.audit.forge import report
from tests.campaigns.tables import SIDES, in_memory, refusal, sheet_of
from tests.trails.memory import ADA, OWNER, READER

FANG = {"name": "Doomfang", "bonus": 2}
KIT = {"items": [{"name": "Doomfang", "kind": "weapon"}], "backgrounds": ["Brigand"]}
BOTH = {"attack": {"tool": "Doomfang", "background": "Brigand"}, "help": "Mo"}
# What the Ogre has, its tactics, what it loses, and the names that its tactics are left with.
LOSSES = {
    "weapon": ("1x", {"weapon": FANG}, {"weapon": "Doomfang"}, ["weapon"], set()),
    "nothing in 1x": ("1x", {"weapon": FANG}, {"weapon": "Doomfang"}, [], {"Doomfang"}),
    "tool": ("stragimen", KIT, BOTH, ["items"], {"Brigand", "Mo"}),
    "background": ("stragimen", KIT, BOTH, ["backgrounds"], {"Doomfang", "Mo"}),
    "all that it helps with": ("stragimen", KIT, BOTH, ["items", "backgrounds"], set()),
    "nothing in stragimen": ("stragimen", KIT, BOTH, [], {"Doomfang", "Brigand", "Mo"}),
}


def after_the_loss(game, has, tactics, lost):
    trail = in_memory(game, Ogre=has)
    ogre = SIDES[2] | {"tactics": tactics | {"finish": True}}
    trail.call(OWNER, f"{game}.start", combatants=[*SIDES[:2], ogre], order="listed")
    trail.enter({name: value for name, value in sheet_of(trail.game(), "Ogre").items() if name not in lost})
    return trail


@pytest.mark.parametrize(("game", "has", "tactics", "lost", "left"), LOSSES.values(), ids=LOSSES)
def test_play_goes_on_and_the_tactics_forget_only_what_was_lost(game, has, tactics, lost, left):
    trail = after_the_loss(game, has, tactics, lost)
    assert "error" not in trail.call(ADA, f"{game}.act", action="pass")
    kept = trail.game()["encounter"]["combatants"][2]["tactics"]
    named = [kept.get("weapon"), kept.get("help"), *map(kept.get("attack", {}).get, ("tool", "background"))]
    assert set(filter(None, named)) == left
    assert kept["finish"] is True
    for grant in (OWNER, READER):
        assert report(trail.export(grant)).status == "passed"


@pytest.mark.parametrize("loss", ["weapon", "all that it helps with"])
@pytest.mark.parametrize(("name", "body"), [("fight", {}), ("end", {}), ("arrange", {"turn_order": ["Mo"]})])
def test_the_game_master_can_fight_on_rearrange_or_end(loss, name, body):
    game, has, tactics, lost, _ = LOSSES[loss]
    trail = after_the_loss(game, has, tactics, lost)
    assert "error" not in trail.call(OWNER, f"{game}.{name}", **body)
    assert report(trail.export()).status == "passed"


@pytest.mark.parametrize(("loss", "code"), [("weapon", "unknown_name"), ("tool", "missing_tool")])
def test_new_tactics_that_name_what_the_sheet_lacks_are_still_refused(loss, code):
    game, has, tactics, lost, _ = LOSSES[loss]
    trail = after_the_loss(game, has, tactics, lost)
    changes = [{"combatant": "Ogre", "tactics": tactics}]
    assert refusal(trail, OWNER, f"{game}.arrange", changes=changes).code == code
