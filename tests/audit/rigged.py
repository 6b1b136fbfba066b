"""Ways to rig a game. Each gives a player's export, whose last record must be listed or must fail."""

from dicetrail.campaigns.game import HOUSE_RULES, character_key
from dicetrail.records.hashing import canonical, value_hash
from dicetrail.records.record import RESUME
from dicetrail.trails.access import new_token
from dicetrail.trails.calls import Reveal
from tests.audit.campaign import joint, with_last
from tests.audit.forge import ABSENT, TRAIL
from tests.campaigns.tables import SHEETS, in_memory
from tests.trails.memory import ADA, BO, OWNER

SLEEP = "stragimen.sleep"
SHADOW = {"extras": [{"name": "Shadow", "level": 4}]}


def _ogres_turn(game="1x"):
    trail = in_memory(game, fighting=True)
    for player in (ADA, BO):
        trail.call(player, f"{game}.act", action="pass")
    return trail


def _by_the_owner(trail, name, *, revealed=False, **body):
    index = trail.call(OWNER, name, **body)["proof"]["index"]
    if revealed:
        trail.add(OWNER, Reveal(index))
    return trail.export(ADA), index


def foe_attacks(*, revealed=False, **body):
    return _by_the_owner(_ogres_turn(), "1x.act", revealed=revealed, action="attack", target="Wat", **body)


def _faces_in_a_batch():
    calls = [
        {"operation": "1x.act", "request": {"action": "attack", "target": "Wat"}},
        {"operation": "1x.generate", "request": {}},
    ]
    return _by_the_owner(_ogres_turn(), "batch", calls=calls, faces=[1, 6])


def _failing_batch():
    calls = [
        {"operation": "stragimen.act", "request": {"action": "attack", "target": "Wat"}},
        {"operation": "stragimen.stabilise", "request": {"character": "Mo"}},
    ]
    return _by_the_owner(_ogres_turn("stragimen"), "batch", calls=calls)


def _another_token(actor, name, **body):
    trail, role = in_memory("1x", fighting=True), "player" if actor else "owner"
    trail.roll(ADA)
    record = trail.call(new_token(TRAIL, "9" * 32, role, actor)[1], name, **body)
    return trail.export(ADA), record["proof"]["index"]


def _edited_behind_the_screen():
    trail = in_memory("1x", Wat=SHADOW)
    trail.enter("Wat", player="", screened=True)
    trail.enter(SHEETS["1x"]["Wat"] | {"name": "Wat", "extras": [{"name": "Shadow", "level": 7}]})
    index = trail.enter("Wat", player="Ada")["proof"]["index"]
    return trail.export(ADA), index


def _as_screened_view(trail, members=(), **proof):
    """The export, with its last record served as a view of the operator's own making."""
    *before, last = trail.export(ADA)
    view = last.get("view", last) | {"proof": last["proof"]}
    return with_last([*before, view], members, screened=True, **proof)


def sleep_empties_a_pack(*, fighting=False):
    trail = in_memory("stragimen", fighting=fighting, Mo={"items": ["rope"]})
    key = character_key("Mo")
    mo = trail.export()[1]["writes"][key]
    record = (
        trail.call(ADA, "stragimen.act", action="pass")
        if fighting
        else trail.call(ADA, SLEEP, character="Wat")
    )
    view = record.get("view", record)
    forged = {
        "operation": SLEEP,
        "call": {"character": "Wat"},
        "writes": {key: mo | {"character": mo["character"] | {"items": []}}},
        "read_hashes": view["read_hashes"] | {key: value_hash(canonical(mo))},
    }
    return _as_screened_view(trail, forged), record["proof"]["index"]


def roll_changes_the_house_rules():
    trail = in_memory("1x")
    trail.call(ADA, "1x.test", character="Wat")
    return _as_screened_view(trail, {"writes": {HOUSE_RULES: {"min_damage": 9}}})


def tells_other_dice(*, in_the_log):
    trail = in_memory("1x", fighting=True)
    result = trail.call(ADA, "1x.act", action="attack", faces=[1, 6])["result"]
    (event,) = result["log"]
    if in_the_log:
        rolls = [event["rolls"][0] | {"faces": [5]}, *event["rolls"][1:]]
        result |= {"log": [event | {"rolls": rolls, "text": event["text"].replace("[1]", "[5]")}]}
    return _as_screened_view(trail, {"result": result | {"text": result["text"].replace("[1]", "[5]")}})


def resume_with_a_view():
    trail = in_memory("1x")
    trail.enter("Ogre")
    return _as_screened_view(trail, {"operation": RESUME}, token=ABSENT, role=ABSENT)


def refused_saves():
    trail = in_memory("1x")
    trail.call(ADA, "1x.test", character="Wat", refused=2, visibility="gm", **joint(trail))
    trail.call(ADA, "1x.test", character="Wat", refused=3, **joint(trail))
    return trail.export(ADA)


_DECREE = {"modifier": 10, "no_defence": True, "ignore_armour": True}
_SECOND = "Another token was used for "
# Each export and its rigged record's index, the entry's kind and text, and some of its `changes`.
LISTED = {
    "a foe's bonuses": (foe_attacks(**_DECREE), "call", "Used act behind the screen", []),
    "a foe's bonuses, revealed": (
        foe_attacks(revealed=True, **_DECREE),
        "call",
        "Used attack",
        ["ignore armour", "modifier 10", "no defence", "target Wat"],
    ),
    "a modifier beyond a player's": (
        foe_attacks(revealed=True, modifier=4),
        "call",
        "Used attack",
        ["modifier 4"],
    ),
    "killing by decree": (
        _by_the_owner(in_memory("1x"), "1x.damage", character="Wat", kill=True),
        "call",
        "Used damage on Wat",
        ["kill", "status active → dead"],
    ),
    "healing by decree": (
        _by_the_owner(in_memory("1x", Wat={"damage": 4}), "1x.heal", character="Wat", amount=3),
        "call",
        "Used heal on Wat",
        ["amount 3", "damage 4 → 1"],
    ),
    "an extra at level 7": (
        _by_the_owner(in_memory("1x"), "1x.gain_extra", character="Mo", extra={"name": "Shadow", "level": 7}),
        "call",
        "Used gain extra on Mo",
        ["extra Shadow 7", "extras + Shadow 7"],
    ),
    "a screened grant": (
        _by_the_owner(in_memory("stragimen"), "stragimen.grant", character="Ogre", advancement="lucky"),
        "call",
        "Made a call behind the screen",
        [],
    ),
    "a screened grant, revealed": (
        _by_the_owner(
            in_memory("stragimen"), "stragimen.grant", revealed=True, character="Ogre", advancement="lucky"
        ),
        "call",
        "Used grant on Ogre",
        ["advancement lucky"],
    ),
    "a foe's entered dice": (
        foe_attacks(faces=[6, 6]),
        "chosen_dice",
        "Used act with entered dice behind the screen",
        [],
    ),
    "a foe's chosen seed": (
        foe_attacks(revealed=True, seed="x"),
        "chosen_dice",
        "Used attack with a chosen seed",
        ["seed x"],
    ),
    "entered dice that a batch hides": (
        _faces_in_a_batch(),
        "chosen_dice",
        "Made a call with entered dice behind the screen",
        [],
    ),
    "a batch that fails until it wins": (
        _failing_batch(),
        "failed",
        "Made a call behind the screen, which failed and changed nothing",
        [],
    ),
    "a second token surrenders": (
        _another_token("Ada", "1x.act", action="surrender"),
        "second_token",
        _SECOND + "Ada",
        [],
    ),
    "a replaced link": (
        _another_token(None, "dice.roll", expression="d6"),
        "second_token",
        _SECOND + "the game master",
        [],
    ),
    "screened, edited and unscreened": (
        _edited_behind_the_screen(),
        "returned",
        "Brought back Wat",
        ["Shadow 4 → 7"],
    ),
    "a sleep that empties another's pack": (
        sleep_empties_a_pack(),
        "unexplained",
        "A view that cannot be replayed changed Mo",
        ["Mo: items - rope"],
    ),
}
# Each export, and the layers that it fails.
FAILING = {
    "a roll that changes the house rules": (roll_changes_the_house_rules(), {"game": "bad_write"}),
    "a view whose text has other dice": (tells_other_dice(in_the_log=False), {"game": "wrong_view"}),
    "a view whose log has other dice": (tells_other_dice(in_the_log=True), {"game": "wrong_view"}),
    "a resume with a view": (resume_with_a_view(), {"rules": "bad_bookkeeping", "game": "not_owner"}),
}
