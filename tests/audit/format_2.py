"""Vectors of what format 2 adds: joint rolls, tokens, views and the `game` layer. None needs any rules."""

from dicetrail.campaigns.edits import Undo
from dicetrail.records.hashing import commitment
from dicetrail.records.record import RESUME, REVEAL
from dicetrail.trails.calls import Reveal
from tests.audit import forge
from tests.audit.campaign import (
    WAT,
    joint,
    off_the_record,
    reroll,
    resealed,
    table,
    wat_tests,
    with_last,
)
from tests.audit.forge import (
    ABSENT,
    Format1Writer,
    as_record,
    hidden,
    joint_on,
    resigned,
    roll_on,
    with_previous,
)
from tests.audit.forgeries import BOOKKEEPING, UNREADABLE
from tests.trails.memory import ADA, OWNER, READER, Trail


def joint_trail():
    """Open; Ada's joint roll; Bo's committed one; Ada's blind joint one; a resume; Ada's joint one."""
    chain, first = forge.opened()
    rolls = [joint_on(chain), roll_on(chain, "Bo"), joint_on(chain, visibility="blind")]
    return [first, *rolls, chain.resume(), joint_on(chain)]


def _going_on():
    chain, first = forge.opened(Format1Writer)
    old = [first, roll_on(chain, client_seed="mine")]
    chain = chain.in_format_2()
    return [*old, roll_on(chain), joint_on(chain)]


def plain_cases():
    old, going_on, trail = forge.trail(Format1Writer), _going_on(), joint_trail()
    roll, promised = with_previous(trail, 1), trail[1]["proof"]["roller_commitment"]
    chain, first = forge.opened()
    secret = [first, roll_on(chain, visibility="gm"), as_record(chain.note(REVEAL, {"all": True}, {}))]
    chain, first = forge.opened()
    chosen = [first, roll_on(chain, seed="20")]
    chain, first = forge.opened()
    burned = [
        first,
        roll_on(chain),
        as_record(chain.note(RESUME, {"reason": "restarted"}, {})),
        joint_on(chain),
    ]
    fallen = {"format": 1, "token": ABSENT, "role": ABSENT, "roller_commitment": ABSENT}
    return [
        ("a whole trail of format 1", old, {}),
        (
            "a signed change of request in format 1",
            [resigned(with_previous(old, 1) | {"request": old[1]["request"] | {"expression": "1d6"}})],
            {"fair_dice": "wrong_seed"},
        ),
        ("a trail of format 1 that goes on in format 2", going_on, {}),
        ("format 1 after format 2", with_last(chosen, **fallen), {"chain": "older_format"}),
        ("a token in format 1", [resigned(with_previous(old, 1), token="a", role="owner")], UNREADABLE),
        ("format 2 off a trail", [resigned(forge.alone(), format=2)], UNREADABLE),
        ("a roll of format 2 without a token", [resigned(roll, token=ABSENT, role=ABSENT)], UNREADABLE),
        ("a joint roll by itself", [roll], {}),
        ("joint rolls, one of them hidden, and a resume", [*trail[:3], hidden(trail[3]), *trail[4:]], {}),
        ("a joint roll without its call", [resigned(forge.without(roll, "call"))], UNREADABLE),
        (
            "a joint roll with another client seed",
            [resigned(roll | {"client_seed": "x"})],
            {"fair_dice": "wrong_seed"},
        ),
        (
            "a roller seed that was not committed to",
            [resigned(roll, commitment=commitment("other"))],
            {"fair_dice": "wrong_roller_seed"},
        ),
        (
            "a joint roll from another commitment than was promised",
            with_last([*trail[:3], hidden(trail[3])], commitment=commitment("other")),
            {"fair_dice": "commitment_moved"},
        ),
        (
            "a commitment that is promised again once it is opened",
            with_last(trail[:4], roller_commitment=promised),
            {"fair_dice": "commitment_reused"},
        ),
        ("a commitment that a resume burned", burned, {"fair_dice": "commitment_reused"}),
        (
            "one token for two players",
            with_last(trail[:3], token=roll["proof"]["token"]),
            {"chain": "token_changed"},
        ),
        ("a player's own seed where the trail forbids it", chosen, {"rules": "chosen_dice"}),
        ("a reveal of everything", secret, {}),
        (
            "a reveal of everything, with a body left out",
            [secret[0], hidden(secret[1]), secret[2]],
            {"chain": "body_missing"},
        ),
        ("a reveal by a player", with_last(secret, role="player", actor="Bo", token="b"), BOOKKEEPING),
    ]


def _wats_table():
    trail = Trail(game="stragimen")
    trail.enter(WAT, player="Ada")
    return trail


def campaign_cases():
    trail = table()
    trail.call(OWNER, "stragimen.attack", attacker="Ogre", defender="Wat", **joint(trail, OWNER))
    trail.call(OWNER, "stragimen.award", character="Wat", xp=1)
    trail.add(OWNER, Undo())
    views = trail.export(READER)
    trail.add(OWNER, Reveal(3))
    mixed, view = trail.export(READER), with_previous(views, 3)
    other_die = [[sides, face % sides + 1] for sides, face in view["draws"]]
    return [
        ("a campaign, as its owner sees it", trail.export()[:4], {}),
        ("a campaign, as a spectator sees it", views, {}),
        ("a campaign with one screened record revealed", mixed, {}),
        ("a revealed record that is only a view", [view, *mixed[4:]], {"chain": "body_missing"}),
        ("a view by itself", [view], {}),
        ("an edited view", [view | {"result": {"text": "Wat wins."}}], {"authentic": "view_changed"}),
        (
            "a view with a die that its seed does not give",
            [resealed(view | {"draws": other_die})],
            {"fair_dice": "wrong_die"},
        ),
        ("a view with a member of a body", [resealed(view | {"salt": "00"})], UNREADABLE),
        (
            "a view that read what was never written",
            with_last(views[:4], {"read_hashes": dict.fromkeys(view["read_hashes"], "0" * 32)}),
            {"game": "stale_read"},
        ),
        (
            "a player's view that hides its call",
            [resealed(view, token=ADA.id, role="player", actor="Ada")],
            {"game": "wrong_view"},
        ),
        ("a campaign with a gap", [views[0], view], {"chain": "missing", "game": "broken_chain"}),
    ]


def game_cases():
    trail = _wats_table()
    reroll(trail, wat_tests(trail))
    trail.add(OWNER, Undo())
    records = trail.export()
    entered, tested, rerolled = (records[:length] for length in (2, 3, 4))
    revisions, stale, plain = tested[-1]["revisions"], _wats_table(), Trail(game="stragimen")
    off_the_record(stale, lambda: stale.enter(WAT | {"strength": 9}))
    wat_tests(stale)
    plain.roll(ADA)
    unentered = Trail(game="stragimen")
    off_the_record(unentered, lambda: unentered.enter(WAT, player="Ada"))
    wat_tests(unentered)
    whole = unentered.export()
    undo, amends = {"index": 2}, rerolled[-1]["call"] | {"amends": records[1]["id"][:-32] + "0" * 32}
    return [
        ("a reroll and its undo", records, {}),
        ("a sheet that was changed off the record", stale.export(), {"game": "stale_read"}),
        ("a sheet that no record since the first has entered", whole, {"game": "stale_read"}),
        ("that record without the first, so that nothing is known", [with_previous(whole, 1)], {}),
        ("a campaign that changes its game", with_last(plain.export(), game="1x"), {"chain": "game_changed"}),
        (
            "a call of another game",
            with_last(tested, {"revisions": revisions | {"1x": 1}}),
            {"game": "wrong_game"},
        ),
        (
            "a call to the game that reads nothing",
            with_last(plain.export(), {"operation": "stragimen.test", "revisions": revisions}),
            {"game": "not_kept"},
        ),
        (
            "a player's edit",
            with_last(entered, token=ADA.id, role="player", actor="Ada"),
            BOOKKEEPING | {"game": "not_owner"},
        ),
        ("a write without a read", with_last(entered, {"reads": {}}), {"game": "bad_write"}),
        ("a hidden record that writes", with_last(rerolled, visibility="gm"), {"game": "bad_write"}),
        ("a view that leaves out a change", with_last(entered, view={"writes": {}}), {"game": "wrong_view"}),
        (
            "an undo of another record than it names",
            with_last(records, {"call": undo, "request": undo}, {"call": undo}),
            {"game": "bad_undo"},
        ),
        (
            "a reroll of an invented id",
            with_last(rerolled, {"call": amends}, {"call": amends}),
            {"game": "bad_reroll"},
        ),
    ]
