"""The table of what this release has, which later verifiers read from `audit/verify/rules/released/`."""

import json

from dicetrail.audit.verify.rules.releases import ANY_VALUE
from dicetrail.records.operations import current_revisions, operations
from dicetrail.wire.shapes import members, shape_of, type_name


def release_table():
    """As JSON text, with a line for each operation and each type."""
    names, types = {}, {}

    def allowed(shape):
        if shape.form == "struct":
            if shape.struct not in names:
                name = f"@{type_name(shape.struct)}"
                name = names[shape.struct] = name + str(len(names)) if name in names.values() else name
                types[name] = {member.name: allowed(member.shape) for member in members(shape.struct)}
            kinds = [names[shape.struct]]
        elif shape.form in ("list", "either"):
            kinds = [kind for part in shape.parts for kind in allowed(part)]
        else:
            kinds = list(shape.choices) or [ANY_VALUE]
        return kinds + [None] * shape.nullable

    recorded = {
        name: allowed(shape_of(each.request)) + allowed(shape_of(each.result))
        for name, each in operations().items()
        if each.recorded
    }
    parts = []
    for title, rows in {"revisions": current_revisions(), "operations": recorded, "types": types}.items():
        lines = ",\n".join(f'  "{name}": {json.dumps(rows[name])}' for name in sorted(rows))
        parts.append(f' "{title}": {{\n{lines}\n }}')
    return "{\n" + ",\n".join(parts) + "\n}\n"
