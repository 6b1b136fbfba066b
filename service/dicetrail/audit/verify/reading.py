"""Finding the records in a file, however it was saved, without holding the whole file."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO, Any

import msgspec

from dicetrail.core.errors import Refusal
from dicetrail.records.record import Proof, Record
from dicetrail.wire.parse import MAX_DEPTH, is_shallow, parse

MAX_DOCUMENT = 64 * 2**20
_CHUNK = 2**18
# Between documents go white space, byte order marks of joined files, and the punctuation of an array.
_STRAY = re.compile(r"[^\s\ufeff\x1e,\[\]]")
_FENCE = re.compile("`|~~~")
_NO_RECORD = "Expecting a record"
_MEMBERS = frozenset(Record.__struct_fields__ + Proof.__struct_fields__)
_RECORD_LIKE = frozenset({"proof", "result", "draws", "json"})
_SKIMMER = json.JSONDecoder()
_skim_line = msgspec.json.Decoder(msgspec.Raw).decode
# With each fraction read as null, a line that has one is not written back the same.
_decode_line = msgspec.json.Decoder(float_hook=lambda _: None).decode
_encode_line = msgspec.json.Encoder().encode
_NOT_OPENINGS = bytes(byte for byte in range(256) if byte not in b"{[")
# Each digit as 0, and each mark that can come before a number as a colon.
_NUMBERS = bytes.maketrans(b"123456789,[-", b"000000000:::")
_LONG_NUMBER = b":" + b"0" * 16


def documents(stream: IO[bytes]) -> Iterator[str]:
    """The text of each JSON object in JSON Lines, a run of pretty-printed objects, an array or Markdown."""
    buffered = io.BufferedReader(stream)  # type: ignore[type-var]
    reader = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), newline="")
    text, start, line, ended = "", 0, 1, False
    while True:
        try:
            if end := _whole_line(text, start):
                yield text[start + 1 : end]
                start = end
                continue
            opening = _next_opening(text, start, ended)
            if opening == len(text):
                return
            _, start = _SKIMMER.raw_decode(text, opening)
            yield text[opening:start]
        except json.JSONDecodeError as error:
            if ended or error.msg == _NO_RECORD or len(text) - start > MAX_DOCUMENT:
                where = line + text.count("\n", 0, error.pos)
                raise Refusal("malformed_json", f"This is not JSON: {error.msg} at line {where}.") from None
            line += text.count("\n", 0, start)
            try:
                more = reader.read(max(_CHUNK, 3 * (len(text) - start)))
            except UnicodeError as bad:
                raise Refusal("malformed_json", f"This is not Unicode text: {bad}.") from None
            text, start, ended = text[start:] + more, 0, not more
        except (RecursionError, ValueError):
            raise Refusal("malformed_json", "This JSON nests too deep, or holds too long a number.") from None


def _whole_line(text: str, start: int) -> int | None:
    """Where the line after `start` ends, if it is one object, as each line of an export is."""
    if text.startswith("\n{", start) and (end := text.find("\n", start + 1)) > 0:
        try:
            _skim_line(text[start:end])
        except ValueError:
            return None
        return end
    return None


def parsed(text: str) -> tuple[Any, bool]:
    """A document's value, and whether it is already known to hold only what a record may.

    Text that is written back the same repeats no key and has no fraction, which spares the strict parser.
    """
    try:
        line = text.encode()
        shallow = len(line.translate(None, _NOT_OPENINGS)) <= MAX_DEPTH or is_shallow(line)
        if shallow and _encode_line(value := _decode_line(line)) == line:
            return value, text.isascii() and _LONG_NUMBER not in line.translate(_NUMBERS)
    except ValueError:
        pass
    return parse(text), False


def _next_opening(text: str, start: int, ended: bool) -> int:
    """Where the next object begins, or else the end. Words are passed over only beside a Markdown fence."""
    opening = text.find("{", start)
    if opening < 0:
        if not ended:
            raise json.JSONDecodeError("Expecting more", text, start)
        opening = len(text)
    stray = _STRAY.search(text, start, opening)
    if stray and not _FENCE.search(text, start, opening):
        raise json.JSONDecodeError(_NO_RECORD, text, stray.start())
    return opening


def records_in(document: dict[str, Any]) -> list[dict[str, Any]]:
    """The records in a page, a problem or a GraphQL reply. Anything else is taken for a record itself."""
    if "proof" in document and "json" not in document:
        return [document]
    return list(_inside(document)) or ([] if document.get("records") == [] else [document])


def _inside(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        if isinstance(value.get("json"), dict) and _agrees(value, value["json"]):
            yield value["json"]
        elif not _RECORD_LIKE.isdisjoint(value):
            yield value
        else:
            yield from _inside(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _inside(item)


def _agrees(selected: Any, whole: Any) -> bool:
    """Whether the fields selected beside a record's `json` say what it says. They are not signed."""
    if isinstance(selected, dict) and isinstance(whole, dict):
        for name, value in selected.items():
            member = name if name in whole else re.sub("[A-Z]", lambda upper: f"_{upper[0].lower()}", name)
            if (member in whole or member in _MEMBERS) and not _agrees(value, whole.get(member)):
                return False
        return True
    if isinstance(selected, list) and isinstance(whole, list):
        return len(selected) == len(whole) and all(map(_agrees, selected, whole))
    return type(selected) is type(whole) and selected == whole
