import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.cli.running import printed
from tests.servers import Table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TYPED = [
    "*Wat* **Cobb** _the_ `Red`",
    "[a](http://example.com) ![b](c) [[d]] [^e]",
    "<b>Wat</b> <http://example.com> &amp; &#35;",
    "# Wat #",
    "- Wat",
    "+ Wat",
    "12. Wat",
    "3) Wat",
    "> Wat | Cobb ~~Red~~",
    "---",
    "Wat\\",
    "Wat!",
    "Zoë 龍",
]


def parsed(text):
    return ElementTree.fromstring(f"<body>{PARSER.render(text)}</body>")


def words(element):
    return "".join(element.itertext()).strip()


def notes(service, record):
    return service.send("GET", f"/v1/records/{record['id']}/characters.md")


@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_a_town_has_households_stat_blocks_and_ties_that_lead_to_headings(service, tmp_path, game):
    record = service.post(f"/v1/{game}/townsfolk", {"count": 60, "seed": "a"})
    people, response = record["result"]["characters"], notes(service, record)
    printed("generate", game, "--townsfolk", "-n", 60, "--seed", "a", "-o", tmp_path / "town.md")
    assert response.content == (tmp_path / "town.md").read_bytes()
    assert response.headers["Content-Type"] == "text/markdown; charset=utf-8"
    body = parsed(response.text)
    heads = dict.fromkeys(person["persona"]["household"] for person in people)
    assert [each.text for each in body.iter("h2")] == [f"Household of {head}" for head in heads]
    assert [each.text for each in body.iter("h3")] == [person["name"] for person in people]
    for person, block, notes_of in zip(people, body.findall("p"), body.findall("ul"), strict=True):
        assert person["text"].lower().startswith(f"{person['name']}, {block.text} Manner:".lower())
        assert words(notes_of[2]) == f"Secret: {person['persona']['secret']}"
        names = [tie["name"] for tie in person["persona"]["ties"]]
        links = [(link.text, link.get("href")) for link in notes_of.iter("a")]
        assert links == [(name, "#" + name.lower().replace(" ", "-").replace("'", "")) for name in names]


@pytest.mark.parametrize("typed", TYPED)
def test_whatever_was_typed_stays_text(service, typed):
    ties = [{"name": typed, "relation": typed[:40], "about": typed}]
    persona = dict.fromkeys(("manner", "wants", "secret", "household"), typed) | {"ties": ties}
    sheet = {"name": typed, "strength": 5, "agility": 5, "mental_acuity": 5, "occupation": typed}
    combatants = [{"character": sheet | {"persona": persona}}, {"foe": "Orc"}]
    body = parsed(notes(service, service.post("/v1/stragimen/start", {"combatants": combatants})).text)
    assert " ".join(each.tag for each in body.iter()) == (
        "body h2 h3 p ul li strong li strong li strong li strong ul li a h2 p"
    )
    assert [words(body[0]), words(body[1])] == [f"Household of {typed}", typed]
    assert words(body[2]).startswith(f"{typed}. Str 5")
    assert [words(each) for each in body[3][:3]] == [
        f"{label}: {typed}" for label in ("Manner", "Wants", "Secret")
    ]
    assert words(body[3][3][1]) == f"{typed[:40].strip()} {typed} ({typed})"
    assert re.fullmatch(r"#[\w%-]*", body.find(".//a").get("href"))


def test_a_campaigns_households_are_gathered_and_a_tie_to_someone_unseen_is_no_link(service):
    table = Table(service, game="1x")
    ties = [{"name": "Cal", "relation": "sibling"}, {"name": "Spy", "relation": "enemy"}]
    for name, persona in (
        ("Ann", {"household": "Ann", "ties": ties}),
        ("Bo", None),
        ("Cal", {"household": "Ann"}),
    ):
        table.as_owner("characters", {"character": {"name": name, "persona": persona}, "player": "Ada"})
    table.as_owner("characters", {"character": {"name": "Spy"}})
    text = service.send("GET", f"{table.path}/characters.md", token=table.ada).text
    assert re.findall("^(?:#|  -).*", text, re.MULTILINE) == [
        *("## Household of Ann", "### Ann", "  - sibling [Cal](#cal)", "  - enemy Spy", "### Cal", "## Bo")
    ]
