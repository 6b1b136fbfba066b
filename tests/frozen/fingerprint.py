"""Rewrites `fingerprints/`: `python -m tests.frozen.fingerprint`. It refuses to change a released revision.

A system's fingerprint has a line for its revision, for its tables, for the members of each operation,
and for each probe: how it ended, the work that it spent, and a digest of its result or failure and its dice.
"""

import json
import sys
import tomllib
from hashlib import sha256
from importlib.resources import files

import msgspec

from dicetrail.audit.verify.rules.releases import released
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH, load_request, operations
from dicetrail.records.outcome import dice_for, execute
from dicetrail.systems import systems
from dicetrail.wire.shapes import members, shape_of
from tests.frozen.probes import FROZEN, probes

FOLDER = FROZEN / "fingerprints"


def digest(value):
    return sha256(canonical(value)).hexdigest()[:10]


class _Ending(msgspec.Struct):
    outcome: object = None
    stopped_by: object = None


def outcome_of(name, request, seed, faces):
    try:
        loaded, _ = load_request(name, request)
    except Refusal as refusal:
        # No record holds the validator's wording.
        return f"invalid 0 {digest([refusal.code, refusal.faults[0].pointer])}"
    meter = Budget()
    try:
        outcome = execute(operations()[name], loaded, dice_for(seed, faces), meter)
    except Refusal as refusal:
        return f"refused {meter.spent} {digest(refusal.faults)}"
    ending = "failure"
    if outcome.result:
        end = msgspec.json.decode(outcome.result, type=_Ending)
        ending = (
            "work" if end.stopped_by == "work" else "stalemate" if end.outcome == "stalemate" else "result"
        )
    return f"{ending} {meter.spent} {digest([loaded, outcome])}"


def outline(shape, within=()):
    """A type's members, bounds and defaults, without the names of its classes or its descriptions."""
    if shape.form == "struct" and shape.struct not in within:
        inner = {
            member.name: [outline(member.shape, (*within, shape.struct)), member.required or [member.default]]
            for member in members(shape.struct)
        }
    else:
        inner = [outline(part, within) for part in shape.parts]
    return [shape.form, shape.nullable, sorted(shape.choices), shape.about.min, shape.about.max, inner]


def tables(folder):
    """Every top-level entry of the TOML files under a folder, whichever file it is in."""
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from tables(entry)
        elif entry.name.endswith(".toml"):
            yield from map(json.dumps, tomllib.loads(entry.read_text(encoding="utf-8")).items())


def fingerprints():
    """For each system, its lines as {subject: value}."""
    found = {}
    for package, system in systems().items():
        lines = found[system.name] = {"revision": str(system.revision)}
        lines["tables"] = digest(sorted(tables(files(f"dicetrail.systems.{package}"))))
        for each in system.operations:
            if each.recorded:
                shapes = [outline(shape_of(each.request)), outline(shape_of(each.result))]
                lines[f"members of {system.name}.{each.name}"] = digest(shapes)
    for name, *probe in probes():
        system = (probe[0]["calls"][0]["operation"] if name == BATCH else name).partition(".")[0]
        subject = f"probe {name} {digest(json.dumps(probe, sort_keys=True))}"
        found[system][subject] = outcome_of(name, *probe)
    return found


def stored(system):
    path = FOLDER / f"{system}.txt"
    return dict(line.split(": ") for line in path.read_text().splitlines()) if path.exists() else {}


def changes(before, now):
    """The subjects that differ. A probe that only one side has is a new or retired test, and no change."""
    compared = {subject for subject in before.keys() ^ now.keys() if not subject.startswith("probe")}
    return sorted(
        s for s in compared | (before.keys() & now.keys()) if before and before.get(s) != now.get(s)
    )


def objection(system, now):
    """Why this fingerprint may not be stored, if it may not."""
    changed = changes(stored(system), now)
    shipped = max((release.revisions.get(system, 0) for release in released().values()), default=0)
    if changed and int(now["revision"]) <= shipped:
        return (
            f"{system} has changed, but revision {now['revision']} is released. "
            f"Undo the change, or set its revision to {shipped + 1}. "
            f"What changed ({len(changed)}): {'; '.join(changed[:8])}."
        )
    return None


if __name__ == "__main__":
    found = fingerprints()
    if objections := [said for system, lines in found.items() if (said := objection(system, lines))]:
        sys.exit("\n".join(objections))
    FOLDER.mkdir(exist_ok=True)
    for system, lines in found.items():
        ordered = sorted(lines, key=lambda subject: (subject.startswith("probe"), subject))
        (FOLDER / f"{system}.txt").write_text(
            "".join(f"{subject}: {lines[subject]}\n" for subject in ordered)
        )
