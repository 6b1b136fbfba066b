"""What every game's `edit` shares: reading the changes to a sheet, and saying what came of them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

from msgspec import Struct, defstruct
from msgspec.structs import asdict, fields, replace

from dicetrail.core.catalogue import Catalogue, name_key, named
from dicetrail.core.errors import Refusal, suggestion
from dicetrail.core.fields import About
from dicetrail.core.tables import overlaid, unfilled
from dicetrail.core.wording import Name

Sheet = TypeVar("Sheet", bound=Struct)
Clear = Annotated[tuple[Name, ...], About("Fields to empty, or to put back to their defaults.", max=50)]
# The service writes these. They are taken and ignored, so that a whole sheet can be sent as the changes.
_WRITTEN = ("text", "warnings", "filled_undead")
_LONGEST_SHOWN = 80


class FieldChange(Struct, frozen=True):
    """One field that an edit changed, in words. Of a list, only what it lost and what it gained."""

    field: Annotated[str, About("The sheet's field.")]
    before: Annotated[str, About("What it was.")]
    after: Annotated[str, About("What it is now.")]


FieldChanges = Annotated[list[FieldChange], About("What changed, with all that followed from it.")]


def optional_fields(sheet: type[Struct]) -> Any:
    """A base class with the fields of a sheet, each null unless it is given."""
    return defstruct("Optional", [(each.name, each.type | None, None) for each in fields(sheet)], frozen=True)


@cache
def _defaults(sheet: Any) -> Mapping[str, Any]:
    return {each.name: each.default for each in fields(sheet) if not each.required and each.name != "name"}


def asked_changes(before: Struct, changes: Struct, clear: Sequence[str]) -> dict[str, Any]:
    """The new value of each field. One that is sent as it already is has not been changed."""
    asked = {
        name: value
        for name, value in asdict(changes).items()
        if value is not None and value != getattr(before, name) and name not in _WRITTEN
    }
    defaults = _defaults(type(before))
    for place, name in enumerate(clear):
        if name not in defaults:
            detail = f"A sheet has no {name} that can be cleared. {suggestion(name, defaults)}"
            raise Refusal("unknown_name", detail, f"/clear/{place}")
        if name in asked:
            raise Refusal("unused_field", f"Either change {_words(name)} or clear it.", f"/clear/{place}")
    return asked | {name: defaults[name] for name in clear}


def edited_part(part: Any, old: Any, fill: Callable[[Any], Any], known: Catalogue[Any] | None = None) -> Any:
    """A weapon, extra or item that takes the place of `old`, ready to be filled in.

    Under the same name it keeps what it leaves unsaid. Renamed, it loses what it had from its old name; and
    renamed as one of `known`, all that the edit did not change.
    """
    filled_for = getattr(part, "filled_for", None)
    if name_key(part.name) == name_key(old.name):
        return part if filled_for else overlaid(old, part)
    if name_key(filled_for or old.name) != name_key(old.name):
        return part
    if known and known.get(part.name):
        return replace(unfilled(part, old), filled_for=None)
    try:
        return fill(replace(part, filled_for=old.name))
    except Refusal:
        # The new name has no rules of its own, so this is the same thing by another name.
        return replace(part, filled_for=None)


def edited_parts(
    parts: Sequence[Any], held: Sequence[Any], fill: Callable[[Any], Any], known: Catalogue[Any] | None = None
) -> tuple[Any, ...]:
    """A list that replaces `held`. A renamed entry is recognised by its `filled_for`."""
    left, edited = list(held), []
    for part in parts:
        if old := named(left, getattr(part, "filled_for", None) or part.name):
            left.remove(old)
        edited.append(edited_part(part, old, fill, known) if old else part)
    return tuple(edited)


def check_took(asked: Mapping[str, Any], after: Struct, clear: Sequence[str]) -> None:
    """Refuse a change that the rules undid when they completed the sheet."""
    for name, value in asked.items():
        if isinstance(value, int | str) and name not in clear and (found := getattr(after, name)) != value:
            detail = f"The rest of the sheet makes {_words(name)} {_shown(found, str)}, not {value}."
            raise Refusal("inconsistent_sheet", detail, f"/{name}")


def _words(field: str) -> str:
    return field.replace("_", " ").replace("hp", "HP").replace("mp", "MP").replace("xp", "XP")


def _shown(value: Any, label: Callable[[Any], str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "none" if value is None else label(value) if isinstance(value, Struct) else str(value)
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 1] + "…"


def _change(field: str, old: Any, new: Any, label: Callable[[Any], str]) -> FieldChange:
    if not isinstance(old, tuple):
        before, after = _shown(old, label), _shown(new, label)
    else:
        lost, gained = Counter(old) - Counter(new), Counter(new) - Counter(old)
        before, after = (
            ", ".join(_shown(each, label) for each in side) or "none"
            for side in ((lost.elements(), gained.elements()) if lost or gained else (old, new))
        )
    return FieldChange(field, before, f"{after} (altered)" if before == after else after)


def described(before: Sheet, after: Sheet, label: Callable[[Any], str]) -> tuple[list[FieldChange], str]:
    """What differs between two completed sheets, as a list and as a sentence. `label` words a part."""
    old = asdict(before)
    changes = [
        _change(field, old[field], new, label)
        for field, new in asdict(after).items()
        if new != old[field] and field not in _WRITTEN
    ]
    listed = "; ".join(f"{_words(each.field)} {each.before} → {each.after}" for each in changes)
    return changes, f"{old['name']}: {listed}." if changes else f"{old['name']} is unchanged."


def check_name_kept(request: Any) -> None:
    """For a campaign, which finds each character by its name."""
    if request.changes.name not in (None, request.character.name):
        detail = "A campaign knows a character by its name. Enter it under the new one, and remove the old."
        raise Refusal("unused_field", detail, "/changes/name")
