import io
import json

import pytest

from dicetrail.audit.verifier import verify
from dicetrail.core.errors import Refusal
from tests.audit import forge
from tests.servers import PUBLIC_KEY

RECORDS = forge.trail()
LINES = forge.lines(RECORDS)


def reordered(value):
    return {key: reordered(value[key]) for key in reversed(value)} if isinstance(value, dict) else value


SAVED = {
    "pretty-printed": "\n".join(
        json.dumps(record, indent=2, ensure_ascii=False) for record in RECORDS
    ).encode(),
    "keys reordered": forge.lines(map(reordered, RECORDS)).encode(),
    "CRLF and blank lines": LINES.replace("\n", "\r\n\r\n").encode(),
    "a byte order mark": LINES.encode("utf-8-sig"),
    "UTF-16, as PowerShell saves": LINES.encode("utf-16"),
    "no last newline": LINES.strip().encode(),
    "an array": json.dumps(RECORDS).encode(),
    "a page": json.dumps({"records": RECORDS, "next_cursor": None}).encode(),
    "a GraphQL reply": json.dumps(
        {
            "data": {
                "trailRecords": {
                    "records": [{"proof": {"keyId": r["proof"]["key_id"]}, "json": r} for r in RECORDS]
                }
            }
        }
    ).encode(),
    "a Markdown fence": f"```json\n{LINES}```\n".encode(),
    "a chat message": f"Here [all of it]:\n~~~\n{LINES}~~~\nSee for yourself.".encode(),
    "a fence for each": "And ".join(f"```{json.dumps(record)}```" for record in RECORDS).encode(),
    "whole numbers with a point": LINES.replace('"format": 1,', '"format": 1.0,').encode(),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_verifies_however_it_was_saved(content):
    assert verify(io.BytesIO(content), [PUBLIC_KEY]) == forge.report(RECORDS)


@pytest.mark.parametrize(
    "stray", [{"result": {"total": 20}}, {"note": 1}, {"result": 20, "record": RECORDS[0]}]
)
def test_what_is_no_record_cannot_ride_along_with_sound_ones(stray):
    assert forge.reasons([*RECORDS, stray])["authentic"] == "no_record"


def test_a_number_too_large_to_hold_is_not_taken_for_null():
    with pytest.raises(Refusal, match="1e999 is not a number"):
        forge.report(LINES.replace("null", "1e999", 1))


def test_a_record_longer_than_the_read_buffer_is_read_whole():
    large = forge.alone("dice.repeat", expression="4d6kh3", count=3000)
    assert forge.report([forge.alone(), large, forge.alone()]).sources == {"fresh": 3}


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "no record here: the input is empty"),
        (b'{"code": "invalid_token", "status": 401}', "an error from the service"),
        (b'{"data": {"diceRoll": {"id": "a"}}}', "select a record's `json`"),
        (LINES[:-40].encode(), "at line 10"),
        (LINES.encode() + b"<html>", "Expecting a record at line 11"),
        (b'{"label": "Zo\xeb"}', "not Unicode text"),
        (b'{"a":' * 100_000, "nests too deep"),
    ],
    ids=["empty", "an error", "no json", "cut short", "not JSON", "Latin-1", "deep"],
)
def test_an_unreadable_file_is_refused_with_the_cause(content, says):
    with pytest.raises(Refusal, match=says):
        verify(io.BytesIO(content))
