"""Parsing JSON strictly. A repeated key or a NaN is refused, since parsers disagree on what it means."""

import json
import re
from itertools import accumulate
from math import isinf
from typing import Any

import msgspec

from dicetrail.core.errors import Refusal, quoted

MAX_DEPTH = 64
_ESCAPED_MARK = re.compile(rb'\\[\\"]')
_UNSTRUCTURED = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen = set()
        for name, _ in pairs:
            if name in seen:
                raise Refusal("repeated_key", f"The key {quoted(name)} appears twice in one object.")
            seen.add(name)
    return members


def _number(text: str) -> int | float:
    """JSON has one kind of number, so 3.0 is 3."""
    number = float(text)
    if isinf(number):
        _refuse_number(text[:30])
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _refuse_number(text: str) -> None:
    raise ValueError(f"{text} is not a number")


_decode = msgspec.json.Decoder(float_hook=_number).decode
# Three times as slow, but it can say which key is repeated, and at which line and column a mistake is.
_EXPLAINING = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number, parse_constant=_refuse_number)


def _marks(content: bytes) -> bytes:
    """The brackets, and the quotes that begin and end strings."""
    return _ESCAPED_MARK.sub(b"", content).translate(None, _UNSTRUCTURED)


def _depth(marks: bytes) -> int:
    """How deep the brackets outside strings nest. It is counted first, since parsers recurse."""
    outside_strings = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return max(accumulate(map(_STEPS.__getitem__, outside_strings)), default=0)


def is_shallow(content: bytes) -> bool:
    """Whether JSON nests no deeper than `MAX_DEPTH`."""
    return _is_shallow(_marks(content))


def _is_shallow(marks: bytes) -> bool:
    return len(marks) <= MAX_DEPTH or _depth(marks) <= MAX_DEPTH


def decoded(content: bytes) -> str:
    return content.decode(json.detect_encoding(content))


def parse(source: str | bytes) -> Any:
    try:
        text = source if isinstance(source, str) else decoded(source)
        marks = _marks(content := text.encode(errors="replace"))
        if not _is_shallow(marks):
            raise Refusal("too_deep", f"JSON may nest {MAX_DEPTH} levels deep at most.")
        try:
            written = msgspec.json.encode(value := _decode(text))
            # Of a repeated key only one is kept, so the value would be written back with fewer strings.
            if written == content or _marks(written).count(b'"') == marks.count(b'"'):
                return value
        except ValueError:
            pass
        return _EXPLAINING.decode(text)
    except ValueError as error:
        raise Refusal("malformed_json", f"This is not JSON: {error}.") from None
