"""Campaigns to verify, and what a server that holds the key can do to one."""

from dicetrail.campaigns.edits import RemoveCharacter, SetHouseRules, Undo
from dicetrail.records.hashing import canonical, tagged_hash
from tests.audit.forge import resigned, without
from tests.trails.memory import ADA, BO, OWNER, Trail

STATS = {"strength": 4, "agility": 4, "mental_acuity": 4}
WAT = {"name": "Wat", **STATS, "advancements": ["lucky"]}
OGRE = {"name": "Ogre", **STATS, "strength": 9, "npc": True}


def table(*, fighting=False):
    """Ada plays Wat (record 1), and the ogre (2) is screened. A fight adds Bo's Joan. Wat goes first."""
    trail = Trail(game="stragimen")
    trail.enter(WAT, player="Ada")
    trail.enter(OGRE)
    if fighting:
        trail.enter({"name": "Joan", **STATS}, player="Bo")
        sides = [{"character": "Wat"}, {"character": "Joan"}, {"character": "Ogre", "side": "cave"}]
        trail.call(OWNER, "stragimen.start", combatants=sides)
    return trail


def wat_tests(trail, grant=ADA, **options):
    return trail.call(grant, "stragimen.test", character="Wat", stat="agility", **options)


def joint(trail, grant=ADA):
    return {"commitment": trail.commitment(grant), "client_seed": "mine"}


def reroll(trail, record):
    return trail.call(ADA, "stragimen.lucky", amends=record["id"], die=1)


def evening():
    """A campaign with a record of every kind."""
    trail = table(fighting=True)
    reroll(trail, trail.call(ADA, "stragimen.act", action="attack", target="Ogre", **joint(trail)))  # 5, 6
    trail.add(OWNER, Undo())  # 7
    trail.call(OWNER, "stragimen.act", action="pass")  # 8
    trail.call(OWNER, "stragimen.end")  # 9
    trail.enter({"name": "Joan", **STATS, "gold": 7})  # 10
    trail.add(OWNER, SetHouseRules(house_rules={"lunch": "half"}))  # 11
    wat_tests(trail, visibility="blind")  # 12
    trail.roll(BO, **joint(trail, BO))  # 13
    trail.call(OWNER, "stragimen.generate", keep=True, name="Spy")  # 14
    failing = {"operation": "dice.roll", "request": {"expression": "1/(1d1-1)"}}
    award = {"operation": "stragimen.award", "request": {"character": "Wat", "xp": 1}}
    trail.call(OWNER, "batch", calls=[award, failing])  # 15
    trail.enter("Joan", player="", screened=True)  # 16
    trail.add(OWNER, RemoveCharacter(name="Wat"))  # 17
    return trail


def resealed(record, **changes):
    """A body or a view, signed again with a `view_hash` that fits."""
    view = record.get("view", without(record, "proof", "previous"))
    fitting = {"view_hash": tagged_hash("view", canonical(view))} if "view_hash" in record["proof"] else {}
    return resigned(record, **fitting | changes)


def with_last(records, members=(), view=(), **proof):
    """The records, the last one re-signed with these members of its body, its view and its proof."""
    last = records[-1] | dict(members)
    if view:
        last["view"] = last["view"] | view
    return [*records[:-1], resealed(last, **proof)]


def as_adas(trail):
    """The export, with its last record passed off as made by Ada's token."""
    proof = {"token": ADA.id, "role": "player", "actor": "Ada", "roller_commitment": trail.commitment(ADA)}
    return with_last(trail.export(), **proof)


def off_the_record(trail, change):
    """Make a change to the kept game, and leave no record of it."""
    changes = trail.state.changes
    head, entries, marks = changes.head, list(changes.entries), dict(changes.marks)
    change()
    changes.head, changes.entries, changes.marks = head, entries, marks


def rewound(trail, change):
    """Make a change on the record, and then put the kept game back as it was."""
    changes = trail.state.changes
    kept, marks = dict(changes.kept), dict(changes.marks)
    change()
    changes.kept, changes.marks = kept, marks
