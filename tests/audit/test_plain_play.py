"""Whether a game was played straight: the list, the marks, the habits and the printed report."""

import json

import pytest
from msgspec import to_builtins

from dicetrail.audit.verify.play.changes import changes
from dicetrail.audit.verify.printing import printed
from dicetrail.campaigns.edits import RemoveCharacter
from dicetrail.campaigns.plain import options_set, plain_right
from dicetrail.records.operations import operations
from dicetrail.records.options import Options
from dicetrail.systems import systems
from dicetrail.trails.calls import Reveal
from dicetrail.wire.shapes import members
from tests.audit import forge, rigged
from tests.audit.campaign import joint, with_last
from tests.audit.forge import reasons, report
from tests.campaigns.tables import each_game, in_memory
from tests.frozen.probes import RELEASES
from tests.trails.memory import ADA, BO, OWNER, Trail

GAMES = {system.name: system for system in systems().values() if system.campaign}


def after_the_cast(records):
    return [each for each in report(records).owners_word if each.index > 1]


def habits(records):
    return [habit.text for habit in report(records).habits if habit.kind != "claimed_plain"]


@pytest.mark.parametrize("name", rigged.LISTED)
def test_each_way_of_stepping_in_is_listed_with_what_was_set(name):
    (records, index), kind, text, said = rigged.LISTED[name]
    found = report(records)
    (entry,) = (each for each in found.owners_word if each.index == index)
    assert (found.status, entry.kind, entry.text) == ("passed", kind, text)
    assert [each for each in entry.changes if each in said] == said
    assert f"#{index}  {text}" in printed(found)
    assert index in [each.index for each in report(records, require="plain").failures]


@pytest.mark.parametrize("name", rigged.FAILING)
def test_a_view_that_no_call_could_give_fails(name):
    records, codes = rigged.FAILING[name]
    assert reasons(records) == codes


def test_a_sleep_cannot_pass_for_part_of_a_fight():
    records, index = rigged.sleep_empties_a_pack(fighting=True)
    assert [(each.index, each.kind) for each in after_the_cast(records)] == [(index, "unexplained")]


def test_a_rest_after_a_fight_that_was_not_ended_is_listed_only_if_it_does_more():
    trail = in_memory("stragimen", fighting=True, Wat={"items": ["rope"]})
    trail.call(OWNER, "stragimen.act", action="damage", target="Ogre", amount=99)
    rest = trail.call(ADA, "stragimen.sleep", character="Wat")
    index, [(key, wat)] = rest["proof"]["index"], rest["writes"].items()
    assert rest["proof"]["screened"]
    assert after_the_cast(trail.export(BO))[-1].index == index - 1
    robbed = {key: wat | {"character": wat["character"] | {"items": []}}}
    entry = after_the_cast(rigged._as_screened_view(trail, {"writes": robbed}))[-1]
    assert (entry.index, entry.kind) == (index, "unexplained")


def test_a_name_that_looks_like_dice_fails_no_honest_view():
    trail = in_memory("1x", **{"Dice: [9]": {}})
    trail.call(OWNER, "1x.start", combatants=[{"character": "Wat"}, {"character": "Dice: [9]", "side": "x"}])
    trail.call(ADA, "1x.act", action="attack")
    assert reasons(trail.export(ADA)) == {}


def test_a_mark_that_lied_is_only_counted_until_its_record_is_revealed():
    trail = rigged._ogres_turn()
    record = trail.call(OWNER, "1x.act", action="attack", target="Wat", modifier=10)
    lie = {"result": record["view"]["result"] | {"plain": True}}
    told = report(with_last(trail.export(ADA), lie))
    assert (told.status, [each.index for each in told.owners_word if each.index > 1]) == ("passed", [])
    assert told.habits[-1].text == "Unrevealed records that only claim to be plain play: 4."
    assert reasons(with_last(trail.export(), view=lie)) == {"rules": "wrong_view"}


def test_a_view_is_listed_if_its_own_operation_belies_its_mark():
    trail = in_memory("1x", fighting=True)
    view = trail.call(OWNER, "1x.damage", character="Ogre", amount=1)["view"]
    (entry,) = after_the_cast(with_last(trail.export(ADA), {"result": view["result"] | {"plain": True}}))
    assert entry.text == "Used damage behind the screen"


def test_the_campaigns_of_release_2_list_what_their_exports_show():
    stored = json.loads(
        (next(each for each in RELEASES if each.name == "2.0.0") / "stored.json").read_bytes()
    )
    for campaign in stored["campaigns"]:
        owners, players = (report(campaign["exports"][who]) for who in ("owner", "ada"))
        assert {each.index for each in players.owners_word} <= {each.index for each in owners.owners_word}
        assert "undo" in {each.kind for each in players.owners_word}
        assert "unmarked" in {habit.kind for habit in players.habits} - {
            habit.kind for habit in owners.habits
        }
        assert "as far as unmarked views show" in players.play


def honest_evening(game):
    trail = Trail(game=game)
    for player, name in ((ADA, "Wat"), (BO, "Mo")):
        trail.call(player, f"{game}.generate", name=name, keep=True)
    trail.call(OWNER, f"{game}.townsfolk", count=3, keep=True)
    foe = {"1x": "zombie", "stragimen": "goblin"}[game]
    sides = [{"character": "Wat"}, {"character": "Mo"}, {"foe": foe}]
    trail.call(OWNER, f"{game}.start", combatants=sides, order="rolled")
    for _ in range(12):
        encounter = trail.game()["encounter"]
        if encounter["outcome"] != "unfinished":
            break
        if player := {"Wat": ADA, "Mo": BO}.get(encounter["turn"]):
            trail.call(player, f"{game}.act", action="attack", **joint(trail, player))
        else:
            trail.call(OWNER, f"{game}.fight", until={"turn_of": ["Wat", "Mo"]}, **joint(trail, OWNER))
    trail.call(OWNER, f"{game}.end")
    trail.roll(ADA)
    return trail


@each_game
def test_an_honest_evening_is_plain_play_and_its_report_fits_one_screen(game):
    trail = honest_evening(game)
    for records in (trail.export(), trail.export(ADA)):
        found = report(records, require="plain")
        assert found.summary == f"Genuine: {len(records)} records. The game master never stepped in."
        assert len(printed(found).splitlines()) <= 24


def test_the_first_sentence_counts_records_and_a_party_call_is_one_routine_entry():
    trail = in_memory("stragimen")
    calls = [
        {"operation": "stragimen.award", "request": {"character": name, "xp": 1}} for name in ("Mo", "Wat")
    ]
    for _ in range(2):
        trail.call(OWNER, "batch", calls=calls)
    trail.roll(OWNER, visibility="gm")
    trail.roll(BO, visibility="gm")
    assert printed(report(trail.export(ADA))).splitlines()[:7] == [
        "Genuine: 6 records. The game master stepped in 4 times, twice behind the screen. "
        "Players left plain play once.",
        "",
        "  #1  Entered Mo, Wat",
        "  #1  Made an edit behind the screen",
        "  #2, #3  Used award on Mo, Wat: xp 1",
        "  #4  Rolled in secret",
        "  #5  Bo: Rolled in secret",
    ]
    assert [each.kind for each in after_the_cast(trail.export())] == [
        "routine",
        "routine",
        "secret",
        "secret",
    ]


def test_a_bots_rolls_in_players_names_are_cut_short_unless_all_are_asked_for():
    trail = Trail()
    for bonus in [6] * 14 + list(range(7, 208)):
        trail.roll(OWNER, f"d6+{bonus}", actor="Ada")
    found = report(trail.export())
    assert "  #1 to #12 and 2 more  Used roll for Ada: expression d6+6\n" in printed(found)
    assert "d6+205\n  And 2 more. See --verbose.\n" in printed(found)
    assert "  #215  Used roll for Ada: expression d6+207\n" in printed(found, verbose=True)


def test_general_caveats_take_one_line_unless_all_are_asked_for():
    found = report(honest_evening("1x").export(ADA))
    assert printed(found).count("Not proved") == 1
    assert printed(found, verbose=True).count("Not proved") == len(found.not_proved) > 5


@pytest.mark.parametrize(
    ("name", "body", "plain"),
    [
        ("1x.act", {"action": "attack", "target": "Wat", "modifier": 3}, True),
        ("1x.act", {"action": "attack", "target": "Wat", "no_defence": False}, True),
        ("1x.act", {"action": "attack", "target": "Wat", "weapon": "sword"}, False),
        ("1x.act", {"action": "pass", "combatant": "Wat"}, False),
        ("1x.act", {"action": "pass", "actor": "Ada"}, False),
        ("1x.test", {"character": "Ogre"}, True),
        ("1x.test", {"character": "Ogre", "chance": 6}, False),
        ("1x.test", {"character": {"name": "Imp", "damage": 1}}, False),
        ("1x.fight", {"until": {"turn_of": ["Wat"]}}, True),
        ("1x.fight", {"rounds": 2}, False),
        ("1x.generate", {"count": 2, "keep": True}, True),
        ("1x.generate", {"keep": True, "player": "Bo"}, False),
        ("1x.generate", {"level_bonus": 2, "keep": True}, False),
        ("batch", {"calls": [{"operation": "1x.test", "request": {"character": "Ogre"}}]}, True),
        ("batch", {"calls": [{"operation": "1x.act", "request": {"action": "pass"}}]}, False),
    ],
)
def test_the_mark_and_both_exports_agree_on_the_owners_call(name, body, plain):
    trail = rigged._ogres_turn()
    record = trail.call(OWNER, name, **body)
    assert record["view"]["result"]["plain"] is plain
    for grant in (OWNER, ADA):
        assert [each.index for each in after_the_cast(trail.export(grant))] == [5] * (not plain)


def test_a_start_is_plain_only_with_nothing_adjusted():
    for more, plain in (({}, True), ({"cover": 2}, False), ({"tactics": {"finish": True}}, False)):
        sides = [{"character": "Wat"}, {"foe": "zombie", "count": 2} | more]
        assert in_memory("1x").call(OWNER, "1x.start", combatants=sides)["view"]["result"]["plain"] is plain


def test_a_foes_rest_is_plain_only_outside_an_encounter():
    marks = [
        in_memory("stragimen", fighting=fighting).call(OWNER, "stragimen.lunch", character="Ogre")["view"]
        for fighting in (False, True)
    ]
    assert [view["result"]["plain"] for view in marks] == [True, False]


@pytest.mark.parametrize("game", GAMES)
def test_every_operation_and_field_is_declared_plain_or_else_is_not_plain(game):
    rules, declared = GAMES[game].campaign, set()
    for operation in (each for each in GAMES[game].operations if each.recorded):
        right = rules.rights.get(operation.name)
        fields = (
            *rules.plain.owners.get(operation.name, ()),
            *(right.fields if right and right.plain else ()),
        )
        known = operation.name in rules.plain.owners or bool(right and right.plain)
        assert bool(plain_right(rules, operation, {})) == known, operation.name
        for member in members(operation.request):
            allowed = any(field.partition(".")[0] == member.name for field in fields)
            assert bool(plain_right(rules, operation, {member.name: "odd"})) == allowed, member.name
            declared |= {member.name, operation.name}
    named = {field.partition(".")[0] for fields in rules.plain.owners.values() for field in fields}
    plain = rules.plain
    assert {*named, *plain.owners, *plain.difficulty, *plain.modifiers, *plain.routine} <= declared


@each_game
def test_the_example_of_every_operation_is_listed_exactly_if_it_is_not_marked_plain(game):
    listed = 0
    for name, operation in operations().items():
        if operation.recorded and name.startswith(f"{game}.") and not operation.amends:
            trail = Trail(game=game)
            record = trail.call(OWNER, name, **operation.example)
            expected = [1] * (not record["view"]["result"]["plain"])
            for grant in (OWNER, ADA):
                assert [each.index for each in report(trail.export(grant)).owners_word] == expected, name
            listed += len(expected)
    assert listed > 10


def test_an_option_is_listed_until_it_is_declared_plain():
    every = dict.fromkeys(Options.__struct_fields__, "odd")
    assert set(options_set(every, None)) == {"seed", "faces", "actor", "visibility", "player"}
    assert list(options_set(to_builtins(Options(faces=(None,))), None)) == []


def test_off_a_campaign_only_plain_dice_can_be_shown_to_be_plain():
    assert reasons([forge.alone()], require="plain") == {}
    assert reasons([forge.alone(expression="d6", faces=[6])], require="plain") == {"required": "not_plain"}
    assert reasons([forge.alone("1x.generate", name="Wat")], require="plain") == {"required": "plain_unknown"}


def test_dice_that_a_caller_chose_say_so_on_a_trail_and_stay_among_the_caveats():
    trail = Trail()
    texts = [trail.roll(OWNER, "1d1", **each)["result"]["text"] for each in ({"faces": [1]}, {"seed": 1}, {})]
    assert [text.splitlines()[1:] for text in texts] == [
        ["(The dice were entered by hand.)"],
        ["(The dice came from a chosen seed.)"],
        [],
    ]
    assert reasons(trail.export()) == {}
    (hidden, _), *_ = rigged.LISTED["entered dice that a batch hides"]
    assert "draws" not in hidden[-1]
    assert "Not proved: that the dice a caller chose were rolled at all." in printed(report(hidden))


def test_refusals_are_counted_once_though_a_secret_roll_repeats_them():
    assert habits(rigged.refused_saves())[-1] == "Ada sent a joint roll that was not recorded 3 times."


def test_habits_count_repeats_difficulties_modifiers_and_dropped_characters():
    trail = in_memory("1x")
    for _ in range(3):
        trail.call(ADA, "1x.test", character="Wat", modifier=2, **joint(trail))
    for chance in (2, 2, 5):
        trail.call(OWNER, "1x.test", character="Mo", chance=chance, label=str(trail.state.head.length))
    trail.call(BO, "1x.generate", name="Kit", keep=True)
    trail.call(BO, "1x.generate")
    trail.add(OWNER, RemoveCharacter(name="Kit"))
    assert habits(trail.export(ADA)) == [
        "Ada made the same roll again twice.",
        "Bo was given chance 2 (twice), chance 5 (once).",
        "Ada claimed modifier 2 (3 times).",
        "Bo generated a character twice.",
        "Bo dropped what they had generated twice.",
    ]


def test_habits_say_who_threw_the_foes_dice_and_that_a_fight_was_cut_short():
    trail = rigged._ogres_turn()
    trail.call(OWNER, "1x.fight", until={"turn_of": ["Wat"]})
    trail.call(OWNER, "1x.end")
    trail.add(OWNER, Reveal(None))
    assert [habit.text for habit in report(trail.export(ADA)).habits] == [
        "The game master threw the foes' dice once.",
        "The game master ended an unfinished encounter once.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            {"extras": [{"name": "Shadow", "level": 4}]},
            {"extras": [{"name": "Shadow", "level": 7}]},
            "Shadow 4 → 7",
        ),
        ({"gear": ["rope", "rope"], "text": "a"}, {"gear": ["rope"], "text": "b"}, "gear - rope"),
        ({"gear": ["a", "b"]}, {"gear": ["b", "a"]}, "gear reordered"),
        ({"weapon": {"name": "axe", "bonus": 2}}, {"weapon": None}, "weapon axe 2 → none"),
        ({"text": "Weak"}, {"text": "Strong"}, "text Weak → Strong"),
        ({"max_hp": 1}, {"max_hp": True}, "max hp 1 → yes"),
    ],
)
def test_a_change_is_said_in_the_games_words(old, new, said):
    assert changes(old, new) == [said]
