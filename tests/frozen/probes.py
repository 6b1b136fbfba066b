"""The requests whose outcomes make a system's fingerprint, and the records that each release left."""

import json
from pathlib import Path

import yaml
import zstandard

from dicetrail.records.operations import BATCH, operations

FROZEN = Path(__file__).parent
RELEASES = sorted(path.parent for path in FROZEN.glob("*/stored.json"))


def frozen_records(release):
    lines = zstandard.decompress((release / "records.jsonl.zst").read_bytes()).decode().splitlines()
    return [json.loads(line) for line in lines]


def _fight(count, **sheet):
    combatants = [{"character": {"name": f"No. {n}", **sheet}, "side": "ab"[n % 2]} for n in range(count)]
    return {"encounter": {"combatants": combatants}, "rounds": 1000}


def _slow_fight(**sheet):
    """A crowd that can hurt nobody, kept from stalemate by a latecomer."""
    request = _fight(60, **sheet)
    late = (
        {"name": "Late", "weapon": "rifle"}
        if "armour" in sheet
        else sheet | {"name": "Late", "agility": 5, "strength": 5}
    )
    request["encounter"]["combatants"].append({"character": late, "side": "c", "arrives": 900})
    return request


_HARMLESS = {"strength": 0, "agility": 0, "mental_acuity": 1}
# What ordinary requests do not reach: failures that come of the dice, stalemates, and the end of work.
ENDINGS = [
    ("dice.roll", {"expression": "1/(1d2-1)"}, [1]),
    ("dice.roll", {"expression": "1%(1d2-1)"}, [1]),
    ("dice.roll", {"expression": "(1d2-2)d6"}, [1]),
    ("dice.roll", {"expression": "1d(1d2-1)"}, [1]),
    ("dice.roll", {"expression": "(1d2*900000)d6"}, [2]),
    ("dice.roll", {"expression": "1d2*9007199254740991"}, [2]),
    ("dice.roll", {"expression": "2d6"}, [None, 7]),
    ("dice.repeat", {"expression": "6/(1d6-1)", "count": 50}, []),
    ("1x.fight", _fight(2, armour="chain"), []),
    ("1x.fight", _slow_fight(armour="chain"), []),
    ("stragimen.fight", _fight(2, **_HARMLESS), []),
    ("stragimen.fight", _slow_fight(**_HARMLESS), []),
]
# The townsfolk's tables are in no system's folder, so a large town of each kind stands for them.
TOWNS = [("1x.townsfolk", {"genre": g}) for g in ("fantasy", "occult_horror", "vampire", "survival_horror")]
TOWNS += [("stragimen.townsfolk", {"setting": setting}) for setting in ("fantasy", "sci_fi")]


def probes():
    """(operation, request, seed, faces), for recorded operations only."""
    recorded = {name: each for name, each in operations().items() if each.recorded and name != BATCH}
    found = [(name, request, "ending", faces) for name, request, faces in ENDINGS]
    found += [(name, each.example, str(seed), []) for name, each in recorded.items() for seed in range(3)]
    found += [(name, {"count": 1000, **place}, "town", []) for name, place in TOWNS]
    for release in RELEASES:
        found += [
            (r["operation"], r["request"], r["seed"], r.get("faces", [])) for r in frozen_records(release)
        ]
    for path in (FROZEN.parent / "cases").rglob("*.yaml"):
        cases = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        found += [(c["operation"], c["request"], c.get("seed", ""), c.get("faces", [])) for c in cases]
    firsts = {name.partition(".")[0]: name for name in reversed(recorded)}.values()
    batches = [{"calls": [{"operation": name, "request": recorded[name].example}] * 2} for name in firsts]
    return [probe for probe in found if probe[0] in recorded] + [(BATCH, each, "", []) for each in batches]
