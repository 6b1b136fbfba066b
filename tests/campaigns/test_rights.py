"""What a player may and may not do. The cheats are those that a trail without a game cannot stop."""

import pytest

from dicetrail.campaigns.edits import SetHouseRules, Undo
from dicetrail.campaigns.game import game_named
from dicetrail.core.errors import Refusal
from tests.campaigns.tables import STATS, each_game, in_memory, refusal, sheet_of
from tests.trails.memory import ADA, BO, OWNER

ATTACK = {"action": "attack", "target": "Ogre"}
WAT = {"character": "Wat"}
IN_BOTH = [
    ("act", {"action": "surrender", "combatant": "Mo"}, ""),
    ("act", {"action": "pass", "combatant": "Ogre"}, ""),
    ("act", {"action": "damage", "target": "Ogre", "amount": 9}, "/amount"),
    ("act", {"action": "heal", "target": "Wat"}, "/action"),
    ("act", {"action": "start"}, "/action"),
    ("act", {"action": "auto"}, "/action"),
    ("act", {"action": "join", "joining": [{"foe": "Goblin"}]}, "/joining"),
    ("act", ATTACK | {"modifier": 4}, "/modifier"),
    ("act", ATTACK | {"modifier": -4}, "/modifier"),
    ("act", ATTACK | {"no_defence": True}, "/no_defence"),
    ("act", ATTACK | {"distance": 1}, "/distance"),
    ("act", ATTACK | {"distance": 1.5}, "/distance"),
    ("act", ATTACK | {"encounter": {"turn": "Wat"}}, "/encounter"),
    ("act", ATTACK | {"encounter": "mine"}, "/encounter"),
    ("test", {"character": "Mo"}, ""),
    ("test", {"character": "Ogre"}, "/character"),
    ("test", WAT | {"modifier": 4}, "/modifier"),
    ("generate", {"count": 2}, "/count"),
    ("generate", {"keep": True, "player": "Bo"}, "/player"),
]
CHEATS = [
    *((game, *cheat) for game in ("1x", "stragimen") for cheat in IN_BOTH),
    (
        "1x",
        "test",
        {"character": {"name": "Wat", "extras": [{"name": "Swordsman", "level": 7}]}},
        "/character",
    ),
    ("1x", "test", WAT | {"chance": 6}, "/chance"),
    ("1x", "test", WAT | {"house_rules": {"six_fails": "never"}}, "/house_rules"),
    ("1x", "act", ATTACK | {"ignore_armour": True}, "/ignore_armour"),
    ("1x", "act", ATTACK | {"cover": 0}, "/cover"),
    ("1x", "act", ATTACK | {"defence_modifier": -3}, "/defence_modifier"),
    ("1x", "act", {"action": "damage", "target": "Ogre", "kill": True}, "/kill"),
    ("1x", "act", ATTACK | {"weapon": "shotgun"}, "/weapon"),
    ("1x", "act", ATTACK | {"extra": "Cooking"}, "/extra"),
    ("1x", "act", ATTACK | {"weapon": "bow", "autofire": True}, "/autofire"),
    ("1x", "act", {"action": "stare", "extra": "Cooking"}, "/extra"),
    ("1x", "act", {"action": "flee", "target": "Mo"}, "/target"),
    ("1x", "act", {"action": "stake", "target": "Ogre"}, "/target"),
    ("1x", "generate", {"level_bonus": 4}, "/level_bonus"),
    (
        "stragimen",
        "test",
        {"character": STATS | {"name": "Wat", "agility": 9}, "stat": "agility"},
        "/character",
    ),
    ("stragimen", "act", ATTACK | {"tool_on_site": "a cannon"}, "/tool_on_site"),
    (
        "stragimen",
        "act",
        {"action": "cast", "spell": "Force 2", "target": "ogre", "willing": True},
        "/willing",
    ),
    ("stragimen", "act", {"action": "help", "target": "Mo", "force": True}, "/force"),
    ("stragimen", "sleep", WAT, ""),
    ("stragimen", "cast", WAT | {"spell": "Force 2", "targets": ["Mo"]}, ""),
    ("stragimen", "generate", {"level": 10}, "/level"),
]


@pytest.mark.parametrize(("game", "operation", "body", "pointer"), CHEATS, ids=str)
def test_a_players_cheat_is_forbidden_alone_and_in_a_batch(game, operation, body, pointer):
    trail = in_memory(game, fighting=True)
    fault = refusal(trail, ADA, f"{game}.{operation}", **body)
    assert (fault.code, fault.pointer) == ("forbidden", pointer)
    if "keep" not in body:
        batch = [{"operation": f"{game}.{operation}", "request": body}]
        assert refusal(trail, ADA, "batch", calls=batch).code == "forbidden"


@each_game
def test_every_operation_that_a_game_does_not_declare_is_the_owners(game):
    trail, declared = in_memory(game), game_named(game).campaign.rights
    others = [each for each in game_named(game).operations if each.name not in declared and each.recorded]
    assert {"damage", "heal", "start", "fight", "end"} < {each.name for each in others}
    for operation in others:
        assert refusal(trail, ADA, f"{game}.{operation.name}").code == "forbidden"


@pytest.mark.parametrize(
    ("operation", "body", "pointer"),
    [
        ("award", {"xp": 100}, ""),
        ("inventory", {"gold": 1}, "/gold"),
        ("inventory", {"take": ["sword"]}, "/take"),
        ("advance", {"advancement": "spell", "spell": "Doom"}, "/spell"),
        ("advance", {"advancement": "spell", "spell": {"name": "Fire 1", "damage": 99}}, "/spell"),
    ],
)
def test_a_player_gives_their_character_nothing_between_fights(operation, body, pointer):
    fault = refusal(in_memory("stragimen"), ADA, f"stragimen.{operation}", **WAT, **body)
    assert (fault.code, fault.pointer) == ("forbidden", pointer)


def test_between_fights_a_player_pays_casts_on_the_party_and_rests():
    trail = in_memory("stragimen")
    trail.call(ADA, "stragimen.inventory", **WAT, gold=-2)
    trail.call(ADA, "stragimen.cast", **WAT, spell="Force 2", targets=["Mo"], willing=True)
    assert (sheet_of(trail.game(), "Wat")["gold"], sheet_of(trail.game(), "Wat")["mp"]) == (3, 0)
    trail.call(ADA, "stragimen.sleep", **WAT)
    assert sheet_of(trail.game(), "Wat")["mp"] == 1


@each_game
def test_a_turn_is_played_once_and_only_by_its_player(game):
    trail = in_memory(game, fighting=True)
    assert refusal(trail, BO, f"{game}.act", **ATTACK).code == "forbidden"
    assert refusal(trail, BO, f"{game}.act", **ATTACK, combatant="Mo").detail == "It is the turn of 'Wat'."
    trail.call(ADA, f"{game}.act", **ATTACK)
    assert refusal(trail, ADA, f"{game}.act", **ATTACK).code == "forbidden"
    assert refusal(trail, ADA, f"{game}.act", **ATTACK, combatant="Wat").code == "forbidden"


def test_a_player_whose_character_has_fallen_on_its_turn_does_not_get_the_next_ones():
    trail = in_memory("1x", fighting=True)
    trail.call(OWNER, "1x.damage", **WAT, kill=True)
    assert refusal(trail, ADA, "1x.act", action="surrender").code == "cannot_act"


@pytest.mark.parametrize("edit", [Undo(), SetHouseRules(house_rules={"min_damage": 1})])
def test_a_player_cannot_edit_the_game(edit):
    with pytest.raises(Refusal) as refused:
        in_memory("1x", fighting=True).add(ADA, edit)
    assert refused.value.code == "forbidden"


def test_a_player_keeps_up_to_ten_characters_and_no_batch_of_them():
    trail = in_memory("1x")
    assert refusal(trail, ADA, "batch", calls=[{"operation": "1x.generate"}], keep=True).code == "forbidden"
    for _ in range(9):
        trail.call(ADA, "1x.generate", keep=True)
    assert [each["player"] for each in trail.game(BO)["characters"]].count("Ada") == 10
    assert refusal(trail, ADA, "1x.generate", keep=True).pointer == "/keep"


@each_game
def test_the_owners_act_for_a_player_says_so(game):
    trail = in_memory(game, fighting=True)
    assert trail.call(OWNER, f"{game}.act", action="pass")["acted_for"] == ["Ada"]
    assert "acted_for" not in trail.call(OWNER, f"{game}.act", action="heal", target="Mo", amount=1)
    assert trail.call(OWNER, f"{game}.fight", until={"turn_of": ["Ogre"]})["acted_for"] == ["Bo"]


def test_the_owners_act_after_a_round_has_ended_says_for_whom_it_was():
    trail = in_memory("1x", fighting=True)
    trail.call(OWNER, "1x.fight", rounds=1, faces=[6, 6, 6])
    assert trail.call(OWNER, "1x.act", action="pass")["acted_for"] == ["Ada"]


def test_a_player_cannot_batch_a_turn_with_a_call_that_takes_it_back_unless_it_wins():
    trail = in_memory("stragimen", fighting=True)
    # Lunch is refused while the fight goes on, and a batch that fails changes nothing.
    calls = [
        {"operation": "stragimen.act", "request": ATTACK},
        {"operation": "stragimen.lunch", "request": WAT},
    ]
    fault = refusal(trail, ADA, "batch", calls=calls)
    assert (fault.code, fault.pointer) == ("forbidden", "/calls/0/request")


def test_a_player_cannot_hide_a_death_save_so_that_only_a_success_counts():
    trail = in_memory("stragimen", Wat={"strength": 10})
    trail.call(OWNER, "stragimen.damage", character="Wat", amount=30)
    assert refusal(trail, ADA, "stragimen.death_save", **WAT, visibility="gm").code == "cannot_hide"


@each_game
def test_a_player_may_batch_and_hide_tests(game):
    test = {"operation": f"{game}.test", "request": WAT | ({} if game == "1x" else {"stat": "agility"})}
    record = in_memory(game).call(ADA, "batch", calls=[test, test], visibility="gm")
    assert len(record["result"]["results"]) == 2


@each_game
def test_the_owners_attack_with_a_players_character_says_so_outside_an_encounter_too(game):
    record = in_memory(game).call(OWNER, f"{game}.attack", attacker="Wat", defender="Mo")
    assert record["acted_for"] == ["Ada"]
