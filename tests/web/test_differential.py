"""The Python and JavaScript verifiers give the same reasons and caveats for altered records."""

from itertools import product
from random import Random

from dicetrail.audit.verify.wording import WORDING
from dicetrail.records.record import Proof, Record, View
from tests.audit import forge
from tests.audit.campaign import evening, resealed
from tests.audit.forge import ABSENT, SIGNER, hidden, lines, resigned, with_previous
from tests.audit.format_2 import joint_trail
from tests.trails.memory import READER
from tests.web.test_verifier import TRUSTED, node, reasons

TRAIL = forge.trail()
JOINT, EVENING = joint_trail(), evening()
ALONE = [
    forge.alone(expression="2d6"),
    forge.alone(expression="2d10", faces=[0, None, 4]),
    forge.alone(expression="1/(1d2-1)", faces=[1]),
    forge.alone("batch", calls=[{"operation": "dice.roll", "request": {"expression": "7"}}]),
]
ODD = [ABSENT, None, 0, 1, -1, 0.5, 2**31, 2**53, True, "", "a", [], [None], [[0, 0]], [[6, -1]], {}]
PLAUSIBLE = {
    "source": ["joint", "committed", "fresh", "caller", "entered", "none"],
    "role": ["owner", "player"],
    "format": [1, 2],
    "visibility": ["public", "gm", "blind"],
}
# Only a replay finds these.
NEED_RULES = ("unseen_dice", "reworded", "owners_word")


def changed(members, name, value):
    return {key: each for key, each in (members | {name: value}).items() if each is not ABSENT}


def mutations(record, others=(*TRAIL[::2], TRAIL[9], *ALONE)):
    """The record signed again with one member odd, absent, or taken from another record."""
    for name in sorted(set(Record.__struct_fields__) - {"proof", "previous"}):
        for value in ODD + [other[name] for other in others if name in other]:
            yield resigned(changed(record, name, value))
    for name in sorted(set(Proof.__struct_fields__) - {"hash", "signature"}):
        taken = [other["proof"][name] for other in others if name in other["proof"]]
        for value in ODD + PLAUSIBLE.get(name, taken):
            yield resigned(record, **{name: value})
    for part in sorted({"request", "result", "revisions", "error"} & record.keys()):
        for name, value in product([*record[part], "stray"], [*ODD, 4, 5, TRAIL[5]["id"]]):
            yield resigned(record | {part: changed(record[part], name, value)})


def check_agreement(runs, held=None):
    options = [TRUSTED | ({"held": lines([each])} if each else {}) for each in held or [None] * len(runs)]
    answers = node(
        [["judge", lines(run), each] for run, each in zip(runs, options, strict=True)], "webcrypto"
    )
    codes = set()
    for place, (run, answer) in enumerate(zip(runs, answers, strict=True)):
        found = forge.report(run, held=[held[place]] if held else ())
        python = {check.name: check.code for check in found.checks if check.code}
        theirs = reasons(answer)
        if python.get("rules") not in (None, "malformed", "hidden", "view_only", *forge.WITHOUT_RULES):
            # A replay has found a fault, which may come before one that needs no rules.
            theirs.pop("rules", None)
        assert theirs == forge.rule_free(python), lines(run)
        if found.status != "failed":
            left_out = [WORDING.caveats[name] for name in NEED_RULES]
            said = [words for words in found.not_proved if words not in left_out]
            assert [WORDING.caveats[name] for name in answer["caveats"] if name not in NEED_RULES] == said, (
                lines(run)
            )
        codes |= set(theirs.values())
    return codes


def test_they_agree_on_single_records():
    served = [TRAIL[0], *(with_previous(TRAIL, index) for index in (1, 6, 8, 9)), hidden(TRAIL[5])]
    runs = [[mutation] for record in [*ALONE, *served] for mutation in mutations(record)]
    runs = Random(0).sample(runs, len(runs) // 2)
    assert len(check_agreement(runs)) >= 14


def test_they_agree_on_format_1_and_on_joint_rolls():
    old, random = with_previous(forge.trail(forge.Format1Writer), 1), Random(3)
    runs = [[mutation] for mutation in random.sample(list(mutations(old, JOINT)), 150)]
    runs += [[*JOINT[:3], mutation] for mutation in mutations(JOINT[3], JOINT)][::3]
    runs += [[*JOINT[:3], hidden(resigned(JOINT[3], commitment="a"))]]
    assert {"wrong_seed", "malformed", "commitment_moved"} <= check_agreement(runs)


def altered_in_game(records, place, random):
    """The record signed again with one member of its body, view or proof odd, or taken from another."""
    record, other = records[place], random.choice(records)
    parts = [(name,) for name in record if name != "proof"] + [("proof", name) for name in record["proof"]]
    for part in sorted({"reads", "writes", "read_hashes", "call"} & record.keys()):
        parts += [(part, key) for key in (*record[part], "encounter")] * 2
    parts += [("view", name) for name in View.__struct_fields__ if "view" in record]
    *within, name = random.choice([part for part in parts if part[-1] not in ("hash", "signature")])
    source = other.get(within[0], {}) if within else other
    value = random.choice([random.choice(ODD), source.get(name, ABSENT), source.get(name, 3)])
    if within == ["proof"]:
        return resealed(record, **{name: value})
    return resealed(
        changed(record, *((within[0], changed(record[within[0]], name, value)) if within else (name, value)))
    )


def test_they_agree_on_a_campaign_with_one_record_altered():
    random, exports = Random(4), [EVENING.export(), EVENING.export(READER)]
    runs = list(exports)
    for _ in range(400):
        records = random.choices(exports, [1, 2])[0]
        place = random.randrange(len(records))
        start = max(0, place - random.choice([0, 1, 3]))
        run = [*records[start:place], altered_in_game(records, place, random)]
        runs.append([run[0] | ({"previous": records[start - 1]["proof"]} if start else {}), *run[1:]])
    assert {"stale_read", "wrong_view", "bad_write", "malformed"} <= check_agreement(runs)


def test_they_agree_on_a_trail_with_one_record_altered():
    random, runs = Random(1), []
    for place, record in enumerate(TRAIL):
        for mutation in random.sample(list(mutations(record)), 30):
            rest = forge.rechained([mutation, *TRAIL[place + 1 :]], SIGNER)[1:]
            runs.append([*TRAIL[:place], mutation, *rest])
    assert {"bad_bookkeeping", "malformed", "missing"} <= check_agreement(runs)


def test_they_agree_on_records_in_any_order_and_against_held_ones():
    random, fork = Random(2), forge.trail()
    forms = [
        [record, hidden(record), with_previous(TRAIL, max(1, i)), fork[i]] for i, record in enumerate(TRAIL)
    ]
    runs = []
    for _ in range(400):
        start = random.randrange(9)
        places = [*range(start, random.randint(start + 1, 10))]
        if random.random() < 0.4:
            places.insert(random.randint(0, len(places)), random.randrange(10))
        run = [random.choices(forms[place], [9, 1, 9, 1])[0] for place in places if random.random() < 0.95]
        runs.append(run + random.choices([[], ALONE[:1]], [20, 1])[0] or ALONE[:2])
    held = [random.choice([*TRAIL, fork[3], ALONE[0], TRAIL[2] | {"label": "edited"}]) for _ in runs]
    expected = {
        "out_of_order",
        "repeated",
        "broken_link",
        "mixed_trails",
        "forked",
        "shortened",
        "not_covered",
    }
    assert expected <= check_agreement(runs, held)
