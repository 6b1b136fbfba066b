"""Tables as their authors save them, and what their entries may say."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from dicetrail.cli import main
from dicetrail.core.errors import Refusal
from dicetrail.core.odds import outcomes
from dicetrail.core.work import Budget
from tests.rules import run, run_with


def chances(table, **request):
    def text(dice):
        dice.budget = Budget()
        return run_with(dice, "dice.draw", {"tables": [table], **request})["text"]

    return outcomes(text)


def drawn(table, *faces, **request):
    return run("dice.draw", {"tables": [table], **request}, faces=faces)["text"]


def refusal_of(table, **request):
    with pytest.raises(Refusal) as refused:
        drawn(table, **request)
    return refused.value.faults[0]


def foundry(formula, *results, **rest):
    return json.dumps({"name": "Road", "formula": formula, "results": results, **rest})


ROAD = {"Nothing": Fraction(1, 2), "Wolves": Fraction(1, 3), "Dragon": Fraction(1, 6)}
SAVED_AS = {
    "markdown": "| d6 | Met |\n|---|---|\n| 1-3 | Nothing |\n| 4,5 | Wolves |\n| 6 | Dragon |",
    "a note": "---\ntags: x\n---\n# Road\n\nRoll 1d4 times.\n\n- at dusk\n- at dawn\n\n"
    "| `dice: 1d6` | Met |\n|:-:|-|\n"
    "| **1–3** | *Nothing* |\n| **4–5** | [Wolves](wolves.md) |\n| **6** | [[bestiary|Dragon]] |\n^road\n",
    "a callout": "> **d6** | Met\n> ---|---\n> ≤3 | Nothing\n> 4 or 5 | Wolves\n> 6+ | Dragon",
    "two halves": "|d6|Met|d6|Met|\n|-|-|-|-|\n|1-3|Nothing|6|Dragon|\n|4-5|Wolves|||",
    "ranges last": "| Met | Roll |\n|-|-|\n| Nothing | 1-3 |\n| Wolves | 4-5 |\n| Dragon | 6 |",
    "no header": "| 1-3 | Nothing |\n|-|-|\n| 4-5 | Wolves |\n| 6 | Dragon |",
    "no rule": "| d6 | Met |\n| 1-3 | Nothing |\n| 4-5 | Wolves |\n| 6 | Dragon |",
    "a list": "On the road (d6)\r\n3- Nothing\r\n4-5: Wolves\r\n6. Dragon\r\n",
    "bullets": "## Road\n- **1-3** Nothing\n- **4-5** Wolves\n- **6** Dragon\n\nRoll each day.",
    "numbered": "1. Nothing\n2. Nothing\n3. Nothing\n4. Wolves\n5. Wolves\n6. Dragon\n\nRoll each day.",
    "all ones": "1. Nothing\n1. Nothing\n1. Nothing\n1. Wolves\n1. Wolves\n1. Dragon",
    "plain": "Road\n\nNothing\nNothing\nNothing\nWolves\nWolves\nDragon\n",
    "csv": '\ufeffThe road,\nd6,Met\n1-3,Nothing\n"4,5",Wolves\n,\n6,Dragon\n',
    "fenced": "```csv\n1-3,Nothing\n4-5,Wolves\n6,Dragon\n```\n",
    "semicolons": "1-3;Nothing\n4-5;Wolves\n6;Dragon",
    "tsv": "Roll (1d6)\tMet\n1-3\tNothing\n4-5\tWolves\n6\tDragon",
    "weights": "Met,Weight\nNothing,3\nWolves,2\nDragon,1",
    "foundry": foundry(
        "1d6",
        {"range": [1, 3], "text": "<p>Nothing</p>"},
        {"range": [4, 5], "text": "@UUID[Actor.x1]{Wolves}"},
        {"range": [6, 6], "name": "Dragon", "description": ""},
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_table_has_the_same_chances_however_it_was_saved(form):
    assert chances({"text": SAVED_AS[form]}) == ROAD


def test_ranges_typed_into_entries_are_ranges():
    odds = chances({"entries": ["01–90 Nothing", "91–99 Wolves", "00 Dragon"]})
    assert odds == {"Nothing": Fraction(90, 100), "Wolves": Fraction(9, 100), "Dragon": Fraction(1, 100)}
    assert refusal_of({"entries": ["01–90 Nothing", "92–99 Wolves", "00 Dragon"]}).code == "table_gap"


def test_markdown_pasted_into_entries_never_draws_its_header():
    assert chances({"entries": SAVED_AS["markdown"].splitlines()}) == ROAD


@pytest.mark.parametrize("lines", [["10 gold", "50 gold", "90 gold"], ["1-4 rats", "1-6 bats", "2-8 orcs"]])
def test_amounts_are_not_taken_for_ranges(lines):
    assert [*chances({"entries": lines})] == [*chances({"text": "\n".join(lines)})] == lines


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("Roll (2d6),Met,Mood\n2-6,a,calm\n7-12,b,sly", (3, 4), "b | sly"),
        ("# Mood (2d2)\n- a\n- b\n- c", (2, 1), "b"),
        ("Roll 1d2 daily. On a 2, roll 1d3:\n1. a\n2. b\n3. c", (3,), "c"),
        ("# 1d4 days later\n1. a\n2. b", (2,), "b"),
        ("|d66|x|\n|-|-|\n|11-36|a|\n|41-66|b|", (4, 1), "b"),
        ("|d%|x|\n|-|-|\n|00-49|a|\n|50-99|b|", (100,), "a"),
        ("00-49 a\n50-99 b", (50,), "b"),
        ("|d10|x|\n|-|-|\n|1-9|a|\n|0|b|", (10,), "b"),
        ("|d2|x|\n|-|-|\n|1-2|a|\n||and more|", (2,), "a and more"),
        ("1,2 a\n3,4 b", (3,), "b"),
        ("1,A tall, thin man\n2,A boy", (1,), "A tall, thin man"),
        ("1-2 a row that\nwraps\n3-4 b\n5 c", (1,), "a row that wraps"),
        ("1. [[1d6*10]] gold and [[1d4*5]] {gems}\n2. b", (1, 2, 3), "20 gold and 15 {gems}"),
    ],
)
def test_the_die_and_the_rows_are_found(text, faces, expected):
    assert drawn({"text": text}, *faces) == expected


@pytest.mark.parametrize(
    ("entry", "faces", "expected"),
    [
        ("[[7 Sisters Inn]] by the [[D6 Undercroft]]", (), "7 Sisters Inn by the D6 Undercroft"),
        ("[[2d6 gold]] from a [[Goblin]]", (3, 4), "7 from a Goblin"),
        ("@UUID[Item.a1]{Rope} or [[/save con 13]]", (), "Rope or [[/save con 13]]"),
        ("[[/damage 2d6]]{fire} for [[/r 1d4]] rounds", (3,), "fire for 3 rounds"),
        ("`dice: 1d4|noform` rats, dice: 1d6 bats", (2, 5), "2 rats, 5 bats"),
        (r"\{Beast\} and \[[1d6]]", (), "{Beast} and [[1d6]]"),
        ("2d6 elves", (), "2d6 elves"),
    ],
)
def test_an_entry_rolls_only_what_is_a_roll(entry, faces, expected):
    assert drawn({"entries": [entry]}, 1, *faces) == expected


def test_bare_dice_are_rolled_on_request():
    table = {"text": "- 2d6 elves with 1d6*10 gold and 1d4 x 1,000 pins, mid4", "bare_dice": True}
    assert drawn(table, 1, 3, 4, 2, 1) == "7 elves with 20 gold and 1000 pins, mid4"


@pytest.mark.parametrize(
    ("die", "ranges", "face", "entry"),
    [
        ("2d6", ["6-", "7-9", "10+"], (3, 3), "0"),
        ("d8", ["<6", "6-"], (8,), "1"),
        ("1d9-5", ["−4–−1", "0", "1--4"], (4,), "0"),
        ("dF", ["-1", "0", "+1"], (3,), "2"),
    ],
)
def test_ranges_are_read_as_books_print_them(die, ranges, face, entry):
    entries = [{"range": each, "text": str(place)} for place, each in enumerate(ranges)]
    assert drawn({"die": die, "entries": entries}, *face) == entry


def test_a_modified_roll_past_either_end_takes_the_row_there():
    table = {"text": "|d4|x|\n|-|-|\n|1|a|\n|2-4|b|\n|5|c|"}
    assert chances(table) == {"a": 0.25, "b": 0.75}
    assert chances(table, modifier=3) == {"b": 0.25, "c": 0.75}
    assert chances(table | {"die": "1d4-2"}) == {"a": 0.75, "b": 0.25}


def test_the_count_may_be_rolled():
    result = run("dice.draw", {"tables": [{"entries": ["a", "b"]}], "count": "1d4"}, faces=[2, 2, 1])
    assert (result["text"], result["count_roll"]["text"]) == ("b\na", "1d4 (2) = 2")


def test_a_table_calls_itself_only_so_deep():
    assert drawn({"name": "A", "entries": ["({A})", "x"]}, 1, 1, 1, 1, 1, 1) == "(((((x)))))"


def test_a_printed_row_that_says_to_roll_twice_does():
    assert drawn({"text": "1. a\n2. b\n3. Roll twice."}, 3, 1, 3, 2, 2) == "Roll twice: a; Roll twice: b; b"
    ignoring = drawn({"text": "1. a\n2. b\n3. Roll twice, ignoring 3s"}, 3, 3, 1, 2)
    assert ignoring == "Roll twice, ignoring 3s: a; b"


def test_foundrys_overlapping_rows_all_apply_and_its_decks_are_decks():
    rows = {"range": [1, 2], "text": "a"}, {"range": [2, 2], "text": "b"}
    assert chances({"text": foundry("1d2", *rows)}) == {"a": 0.5, "a; b": 0.5}
    assert drawn({"text": foundry("1d2", *rows, replacement=False)}, 1, 2, count=2) == "a\nb"


def test_of_several_tables_the_name_chooses_one():
    text = f"## Road (d6)\n{SAVED_AS['markdown']}\n\n## Town\n|d2|x|\n|-|-|\n|1-2|A mob|"
    assert "'Road (d6)', 'Town'" in refusal_of({"text": text}).detail
    assert drawn({"text": text, "name": "town"}) == "A mob"
    assert chances({"text": text, "name": "Road"}) == ROAD


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("d6,Met\n1,a\n2-Mar,b\n4-6,c", "unreadable_table", "'2-Mar | b' has no range"),
        ("Name,Job\nAda,smith\nBo,cook", "unreadable_table", "none of ranges"),
        ('{"name": "Sword"}', "unreadable_table", "no RollTable"),
        (" ", "unreadable_table", "no table"),
        ("1. a\n2. [[1d]]", "bad_notation", "Row 2, '[[1d]]'"),
        ("|d8|x|\n|-|-|\n|1-6|a|", "table_gap", "give 7"),
    ],
)
def test_a_table_that_cannot_be_read_is_refused_with_the_cause(text, code, says):
    fault = refusal_of({"text": text})
    assert (fault.code, fault.pointer) == (code, "/tables/0/text")
    assert says in fault.detail


def test_long_runs_of_spaces_are_read_without_backtracking():
    assert drawn({"entries": [f"[[{' ' * 9000}a]]"]}) == "a"
    ranges = ",   ".join("1" * 19) + "x"
    assert refusal_of({"entries": [{"range": ranges, "text": "a"}]}).code == "bad_notation"


PIECES = [
    *"|\n\n,;\t-*#>0 ",
    "1",
    "2-4",
    "d6",
    "1. ",
    "- ",
    "|-|-|\n",
    "[[",
    "]]",
    "{",
    "}",
    "a",
    "6-",
    "`",
    '"',
]


@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_text_gives_a_draw_or_a_coded_error(pieces):
    try:
        assert len(run("dice.draw", {"tables": [{"text": "".join(pieces)}]})["draws"]) == 1
    except Refusal as refusal:
        assert refusal.faults[0].pointer.startswith("/tables/0")


def test_the_command_draws_on_files_that_call_one_another(tmp_path):
    (tmp_path / "road.md").write_text("| d4 | Met |\n|-|-|\n| 1-4 | 1d1+1 {beasts} |")
    (tmp_path / "beasts.txt").write_text("wölfe\n", encoding="utf-16")
    files = [str(tmp_path / "road.md"), str(tmp_path / "beasts.txt")]
    assert CliRunner().invoke(main, ["draw", *files, "--count", "2", "--bare-dice"]).output == "2 wölfe\n" * 2
    refused = CliRunner().invoke(main, ["draw", "-"], input="2-6 a\n7-12 b")
    assert (refused.exit_code, refused.output.endswith("such as 2d6. Give it with --die.\n")) == (2, True)
