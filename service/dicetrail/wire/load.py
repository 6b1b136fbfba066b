"""The loader: it validates JSON and builds a struct from it, with marshmallow fields derived from the struct.

REST, GraphQL, batches, the command line and replays all use it. A sheet has hundreds of values, so each
field tries the plain comparison first, and calls marshmallow's validator only to word a refusal.
"""

import re
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from typing import Any, TypeVar, cast

from marshmallow import ValidationError, fields, validate
from msgspec import Struct, json

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Fault, Refusal, quoted, suggestion
from dicetrail.core.fields import SAFE_INTEGER, About
from dicetrail.core.scripts import as_name
from dicetrail.core.sheet_cache import is_cached
from dicetrail.core.work import Budget
from dicetrail.wire.flatten import flattened
from dicetrail.wire.shapes import Shape, members, takes_bare_name

S = TypeVar("S", bound=Struct)

MAX_FAULTS = 20
_VALUE_COST, _SUGGESTION_COST = 2, 200
# Control characters, line separators, and the marks that reverse the direction of the text after them.
_NOT_ONE_LINE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_EXPECTED = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "choice": "text",
    "list": "a list",
    "map": "an object",
    "struct": "an object",
}


def load(struct: type[S], data: object, budget: Budget | None = None) -> S:
    """Validate decoded JSON and build the struct, or refuse with a pointer to each bad field."""
    if data is None:
        raise _wrong_type("an object", data)
    return cast(S, _root(struct).deserialize(data, budget=budget or Budget()))


def load_text(struct: type[S], texts: Mapping[str, str]) -> S:
    """Like `load`, for values that arrive as text, as in a query string or the environment."""
    forms = {member.name: member.shape.form for member in members(struct)}
    data: dict[str, object] = {}
    for name, text in texts.items():
        try:
            match forms.get(name):
                case "integer":
                    data[name] = fields.Integer().deserialize(text)
                case "boolean":
                    data[name] = fields.Boolean().deserialize(text.strip())
                case "list":
                    data[name] = text.replace(",", " ").split()
                case _:
                    data[name] = text
        except ValidationError:
            data[name] = text
    return load(struct, data)


def _wrong_type(expected: str, value: object) -> Refusal:
    kinds = {str: "text", list: "a list", dict: "an object", bool: "true or false", type(None): "null"}
    got = repr(value) if isinstance(value, float) else kinds.get(type(value), "a number")
    return Refusal("wrong_type", f"Expected {expected}, not {got}.")


class _Field(fields.Field[Any]):
    """A field that raises coded refusals where marshmallow's own raise bare messages."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(allow_none=shape.nullable)
        self.shape = shape
        self.expected = " or ".join(_EXPECTED.get(part.form, "a value") for part in _alternatives(shape))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.read(value, kwargs["budget"])

    def read(self, value: Any, budget: Budget) -> Any:
        """The checked value. A field calls this on those inside it, since `deserialize` is much slower."""
        if value is None:
            raise _wrong_type(self.expected, value)
        return value


def _alternatives(shape: Shape) -> tuple[Shape, ...]:
    return shape.parts if shape.form == "either" else (shape,)


class _Sized(_Field):
    """A text, list or map, whose length is bounded."""

    def __init__(self, shape: Shape, unit: str = "items") -> None:
        super().__init__(shape)
        least, most = shape.about.min, shape.about.max
        self.shortest, self.longest = least or 0, SAFE_INTEGER if most is None else most
        span = "at most {max}" if not least else "at least {min}" if most is None else "{min} to {max}"
        self.check_length = validate.Length(least, most, error=f"Must have {span} {unit}.")


class _Number(_Field):
    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self.low = -SAFE_INTEGER if shape.about.min is None else shape.about.min
        self.high = SAFE_INTEGER if shape.about.max is None else shape.about.max
        self.check_range = validate.Range(self.low, self.high, error="Must be from {min} to {max}.")

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not int:
            if type(value) is not float or not (self.shape.form == "number" or value.is_integer()):
                raise _wrong_type(self.expected, value)
            value = value if self.shape.form == "number" else int(value)
        return value if self.low <= value <= self.high else self.check_range(value)


class _Boolean(_Field):
    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not bool:
            raise _wrong_type(self.expected, value)
        return value


class _String(_Sized):
    def __init__(self, shape: Shape) -> None:
        super().__init__(shape, "characters")
        self.pattern = re.compile(shape.about.pattern) if shape.about.pattern else None

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not str:
            raise _wrong_type(self.expected, value)
        if not self.shortest <= len(value) <= self.longest:
            self.check_length(value)
        if not value.isprintable():
            if _SURROGATE.search(value):
                raise Refusal("bad_text", "This is not valid Unicode text.")
            if not self.shape.about.free and (found := _NOT_ONE_LINE.search(value)):
                detail = f"Must be one line with no control characters, but holds {found[0]!r}."
                raise Refusal("bad_text", detail, position=found.start())
        if self.pattern and not self.pattern.fullmatch(value):
            raise Refusal("bad_text", f"Must match the pattern {self.pattern.pattern}")
        return value


class _Choice(_Field):
    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self.by_key = {name_key(choice): choice for choice in shape.choices}

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not str:
            raise _wrong_type(self.expected, value)
        if value in self.shape.choices:
            return value
        if (choice := self.by_key.get(name_key(value[:100]))) is None:
            hint = suggestion(value, self.shape.choices)
            raise Refusal("unknown_name", f"{quoted(value)} is not a choice here. {hint}")
        return choice


def _note(faults: list[Fault], key: object, error: Refusal | ValidationError) -> None:
    """Add what is wrong with the value at `key`. Refuse at once if there is no use in reading on."""
    refusal = error if isinstance(error, Refusal) else Refusal("out_of_range", error.messages[0])
    faults += refusal.under(_step(key)).faults
    if len(faults) >= MAX_FAULTS or refusal.code == "work_limit":
        raise Refusal.of(faults[:MAX_FAULTS]) from None


def _read_each(field: _Field, entries: Iterable[tuple[Any, Any]], budget: Budget) -> list[Any]:
    """Load the values of (key, value) entries, or refuse with a pointer to each bad one."""
    loaded: list[Any] = []
    faults: list[Fault] = []
    for key, value in entries:
        try:
            loaded.append(None if value is None and field.allow_none else field.read(value, budget))
        except (Refusal, ValidationError) as error:
            _note(faults, key, error)
    if faults:
        raise Refusal.of(faults)
    return loaded


def _step(key: object) -> str:
    """One step of a JSON pointer."""
    return "/" + _SURROGATE.sub("?", str(key)[:100]).replace("~", "~0").replace("/", "~1")


class _List(_Sized):
    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self.item = _field(shape.parts[0])

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not list:
            raise _wrong_type(self.expected, value)
        if not self.shortest <= len(value) <= self.longest:
            self.check_length(value)
        if not value:
            return ()
        budget.spend(_VALUE_COST * len(value))
        return tuple(_read_each(self.item, enumerate(value), budget))


class _Map(_List):
    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        # Canonical JSON sorts keys by UTF-16 code units; ASCII keys sort the same way everywhere.
        any_key = ".+" if shape.about.flattened else "[ -~]+"
        self.key = _String(Shape("string", About(max=100, pattern=shape.about.pattern or any_key)))

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not dict:
            raise _wrong_type(self.expected, value)
        if flat := self.shape.about.flattened:
            value = flattened(value, self.shape.about.max, budget)
        budget.spend(2 * _VALUE_COST * len(self.check_length(value)))
        _read_each(self.key, zip(value, map(as_name, value) if flat else value, strict=True), budget)
        return dict(zip(value, _read_each(self.item, value.items(), budget), strict=True))


class _Either(_Field):
    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self.alternatives = [_field(part) for part in shape.parts]

    def read(self, value: Any, budget: Budget) -> Any:
        for field in self.alternatives:
            try:
                return field.read(value, budget)
            except Refusal as refusal:
                if (refusal.code, refusal.faults[0].pointer) != ("wrong_type", ""):
                    raise
        raise _wrong_type(self.expected, value)


class _Members:
    """How each member of a struct is read."""

    def __init__(self, struct: type[Struct]) -> None:
        declared = members(struct)
        self.readers: dict[str, Callable[[Any, Budget], Any]] = {
            m.name: _field(m.shape).read for m in declared
        }
        self.known = frozenset(self.readers)
        self.required = dict.fromkeys(m.name for m in declared if m.required).keys()
        self.nullable = frozenset(m.name for m in declared if m.shape.nullable)

    def missing_and_unknown(self, given: dict[str, Any], budget: Budget) -> list[Fault]:
        missing = [
            Fault("missing_field", f"The field {name!r} is required.", _step(name))
            for name in self.required
            if name not in given
        ]
        unknown = []
        for name in [name for name in given if name not in self.known][:MAX_FAULTS]:
            budget.charge(_SUGGESTION_COST)
            detail = f"There is no field {quoted(as_name(name))}. {suggestion(name, self.readers)}"
            unknown.append(Fault("unknown_field", detail, _step(name)))
        # A misspelt field is the cause of a missing one, but many unknown fields mean a missing wrapper.
        return unknown + missing if len(unknown + missing) <= 3 else missing + unknown


class _Struct(_Field):
    """Visits only the fields that were sent, where marshmallow's Schema would visit every one."""

    @cached_property
    def members(self) -> _Members:
        """Made when first needed, since a struct may contain itself."""
        return _members_of(self.shape.struct)

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not dict:
            if type(value) is self.shape.struct:
                return value  # A campaign's kept value, which was validated when it came in.
            if type(value) is not str or not takes_bare_name(self.shape.struct):
                raise _wrong_type(self.expected, value)
            value = {"name": value}
        budget.spend(_VALUE_COST * (2 + len(value)))
        declared, faults = self.members, []
        loaded: dict[str, Any] = {}
        if not (declared.known.issuperset(value) and declared.required <= value.keys()):
            faults = declared.missing_and_unknown(value, budget)
            value = {name: item for name, item in value.items() if name in declared.known}
        readers = declared.readers
        for name, item in value.items():
            try:
                if item is None and name in declared.nullable:
                    loaded[name] = None
                # For a field that has a default and no use for null, null means the default.
                elif item is not None or name in declared.required:
                    loaded[name] = readers[name](item, budget)
            except (Refusal, ValidationError) as error:
                _note(faults, name, error)
        if faults:
            raise Refusal.of(faults[:MAX_FAULTS])
        return self.shape.struct(**loaded)


class _Sheet(_Struct):
    """Caches loaded sheets, since a returned one is often sent back. Its work is charged every time."""

    def read(self, value: Any, budget: Budget) -> Any:
        if type(value) is not dict or not value.get("text") or (sent := _short_json(value)) is None:
            return super().read(value, budget)
        key = self.shape.struct, sent
        if (known := _recent_sheets.get(key)) and known[1] <= budget.left:
            budget.spend(known[1])
            return known[0]
        before = budget.left
        sheet = super().read(value, budget)
        if len(_recent_sheets) >= _MOST_RECENT_SHEETS:
            _recent_sheets.popitem(last=False)
        _recent_sheets[key] = sheet, before - budget.left
        return sheet


def _short_json(value: object) -> bytes | None:
    try:
        encoded = json.encode(value)
    except (UnicodeEncodeError, RecursionError):
        return None
    return encoded if len(encoded) <= _LONGEST_RECENT_SHEET else None


_MOST_RECENT_SHEETS, _LONGEST_RECENT_SHEET = 4096, 4096
# By type and JSON: the loaded sheet, and the work of loading it.
_recent_sheets: OrderedDict[tuple[type, bytes], tuple[Struct, int]] = OrderedDict()

_FIELDS: dict[str, type[_Field]] = {
    "integer": _Number,
    "number": _Number,
    "boolean": _Boolean,
    "string": _String,
    "choice": _Choice,
    "list": _List,
    "map": _Map,
    "either": _Either,
    "struct": _Struct,
    "json": _Field,
}


def _field(shape: Shape) -> _Field:
    if shape.form == "struct" and is_cached(shape.struct):
        return _Sheet(shape)
    return _FIELDS[shape.form](shape)


_members_of = cache(_Members)


@cache
def _root(struct: type[Struct]) -> _Field:
    return _Struct(Shape("struct", struct=struct))
