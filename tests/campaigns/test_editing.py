"""The owner's `edit` of a kept character."""

from tests.audit.forge import report
from tests.campaigns.tables import each_game, in_memory, refusal, sheet_of
from tests.rules import run
from tests.trails.memory import ADA, BO, OWNER, READER


@each_game
def test_in_an_encounter_the_dead_lose_their_turns_and_the_revived_take_them(game):
    trail = in_memory(game, fighting=True)
    trail.call(OWNER, f"{game}.edit", character="Mo", changes={"status": "dead"})
    trail.call(ADA, f"{game}.act", action="pass")
    assert trail.game()["encounter"]["turn"] == "Ogre"
    trail.call(OWNER, f"{game}.edit", character="Mo", changes={"status": "active"})
    trail.call(OWNER, f"{game}.act", action="pass")
    trail.call(ADA, f"{game}.act", action="pass")
    assert trail.call(BO, f"{game}.act", action="pass")["result"]["encounter"]["turn"] == "Ogre"
    for grant in (OWNER, READER):
        assert report(trail.export(grant)).status == "passed"


@each_game
def test_an_edit_behind_the_screen_tells_players_nothing(game):
    trail = in_memory(game, fighting=True)
    trail.call(OWNER, f"{game}.edit", character="Ogre", changes={"age": 4711})
    assert sheet_of(trail.game(), "Ogre")["age"] == 4711
    assert trail.export(READER)[-1]["result"] == {
        "text": "Something happens behind the screen.",
        "plain": False,
    }


@each_game
def test_a_player_cannot_edit_and_a_kept_character_cannot_be_renamed(game):
    trail = in_memory(game)
    assert refusal(trail, ADA, f"{game}.edit", character="Wat", changes={"age": 9}).code == "forbidden"
    fault = refusal(trail, OWNER, f"{game}.edit", character="Wat", changes={"name": "Walt"})
    assert fault.pointer == "/changes/name"


@each_game
def test_a_whole_sheet_sent_as_the_changes_changes_only_what_differs(game):
    for sheet in run(f"{game}.townsfolk", {"count": 20})["characters"]:
        edited = run(f"{game}.edit", {"character": sheet, "changes": sheet | {"age": 4711}})
        assert edited["changes"] == [{"field": "age", "before": str(sheet["age"]), "after": "4711"}]
