"""The JavaScript verifier on rigged games: by itself, and with a service to replay them."""

from msgspec import to_builtins

from tests.audit import forge, rigged
from tests.audit.forge import lines, report, resigned
from tests.web.test_verifier import TRUSTED, node, reasons


def test_it_finds_each_listed_record_by_itself_and_has_the_commands_words_from_the_service(service):
    exports = [lines(records) for (records, _), *_ in rigged.LISTED.values()]
    settings = (TRUSTED, TRUSTED | {"service": service.url})
    answers = node(
        [["verify", text, each | {"keep": 1}] for text in exports for each in settings], "webcrypto"
    )
    for text, alone, replayed in zip(exports, answers[::2], answers[1::2], strict=True):
        listed = to_builtins(report(text).owners_word)
        assert (alone["valid"], replayed["valid"]) == (True, True)
        assert {(each["index"], each["kind"]) for each in alone["ownersWord"] if each["index"] > 1} == {
            (each["index"], each["kind"]) for each in listed if each["index"] > 1
        }
        assert replayed["ownersWord"] == [each | {"changes": list(each["changes"])} for each in listed]


def test_it_fails_a_view_that_no_call_could_give_with_no_service():
    answers = node(
        [["verify", lines(records), TRUSTED] for records, _ in rigged.FAILING.values()], "webcrypto"
    )
    assert [reasons(each) for each in answers] == [codes for _, codes in rigged.FAILING.values()]


def test_the_service_tells_it_of_refusals_and_of_a_drawn_20_that_is_reported_as_1(service):
    record = forge.alone(expression="1d20", faces=[20])
    forged = resigned(record | {"result": record["result"] | {"total": 1}})
    replayed = TRUSTED | {"service": service.url}
    refusals, alone, caught, unanswered = node(
        [
            ["verify", lines(rigged.refused_saves()), replayed],
            ["verify", forged, TRUSTED],
            ["verify", forged, replayed],
            ["verify", record, TRUSTED | {"service": f"{service.url}/nowhere"}],
        ]
    )
    assert refusals["replay"]["habits"][-1]["text"] == "Ada sent a joint roll that was not recorded 3 times."
    assert (alone["valid"], caught["valid"], reasons(caught)) == (True, False, {"rules": "wrong_result"})
    assert (unanswered["valid"], unanswered["checks"][2]["code"]) == (False, "not_replayed")


def test_a_stream_gives_the_same_report_however_it_is_cut(tmp_path):
    text = f"Look:\n```json\n{lines(forge.trail())}```\n".replace("Zo\\u00eb", "Zoë")
    (whole := tmp_path / "whole").write_text(text)
    (cut := tmp_path / "cut").write_text(lines(forge.trail())[:-40])
    *streamed, short, expected = node(
        [
            *(["verifyPieces", str(whole), size, TRUSTED] for size in (2, 3, 1000)),
            ["verifyPieces", str(cut), 100, TRUSTED],
            ["verify", text, TRUSTED],
        ],
        "webcrypto",
    )
    assert (streamed, expected["valid"]) == ([expected] * 3, True)
    assert short["message"] == "What starts at line 10 is not JSON: it is cut short."
