"""One call for the whole party."""

from tests.campaigns.tables import Campaign, cast_of, in_memory, refusal, sheet_of
from tests.trails.memory import ADA

LUNCH = {"operation": "lunch"}


def refused(table, **body):
    return table.service.send("POST", f"{table.path}/party", body, token=table.owner).json()["errors"][0]


def test_one_who_has_had_lunch_is_skipped_and_named(service):
    table = Campaign([service], "stragimen", characters=cast_of("stragimen", Mo={"lunched": True}))
    record = table.edit("party", **LUNCH)
    assert record["result"]["text"].splitlines() == [
        "Mo is skipped. Lunch restores HP once a day, and Mo has had it. Sleep, or start a new day.",
        "Wat eats a hearty lunch. Wat regains 0 HP: HP 5/5.",
    ]
    assert record["view"]["result"]["text"] == record["result"]["text"]
    assert record["result"]["results"][0]["skipped"] == "already_lunched"
    assert refused(table, **LUNCH)["code"] == "already_lunched"
    table.check()


def test_a_sci_fi_character_does_not_keep_the_others_from_their_xp(service):
    table = Campaign(
        [service], "stragimen", characters=cast_of("stragimen", Mo={"setting": "sci_fi", "xp": None})
    )
    text = table.edit("party", operation="award", request={"xp": 3})["result"]["text"]
    assert text.startswith("Mo is skipped. The sci-fi variant has no XP or levels.\nWat gains 3 XP")
    assert sheet_of(table.game(), "Wat")["xp"] == 13
    assert refused(table, operation="award", request={"xp": -1})["pointer"] == "/request/xp"


def test_an_operation_that_takes_no_character_is_refused_as_such(service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    for operation in ("dice.roll", "attack"):
        fault = refused(table, operation=operation, request={"expression": "1d6"})
        assert (fault["code"], fault["pointer"]) == ("not_batchable", "/operation")
    assert refused(table, operation="devlop")["detail"].endswith("Did you mean 'develop'?")


def test_a_players_batch_skips_nothing():
    calls = [{"operation": "1x.test", "request": {"character": "Wat"}}]
    assert refusal(in_memory("1x"), ADA, "batch", calls=calls, skip_refused=True).code == "forbidden"
