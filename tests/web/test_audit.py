"""A campaign as its records show it: in the ledger, and to an outsider."""

import pytest
from playwright.sync_api import expect

from tests.campaigns.tables import SHEETS, cast_of
from tests.servers import Table
from tests.web.steps import entry, go_to, press, roll, sit, verdict


@pytest.fixture
def campaign(service):
    """Record 2 is the screened Ogre's test, 3 edits the Ogre, 4 edits Wat, and 5 undoes that."""
    table = Table(service, game="stragimen", characters=cast_of("stragimen"))
    service.post("/v1/stragimen/test", {"character": "Ogre", "stat": "strength"}, token=table.owner)
    for name, change in (("Ogre", {"max_hp": 77}), ("Wat", {"gold": 500})):
        table.as_owner("characters", {"character": SHEETS["stragimen"][name] | {"name": name} | change})
    table.as_owner("undo")
    return table


def test_the_ledger_shows_a_player_each_view_until_it_is_revealed(visitors, service, campaign):
    owner, ada = (sit(visitors, service, token) for token in (campaign.owner, campaign.ada))
    for page in (owner, ada):
        go_to(page, "Trail")
    expect(entry(ada, 3)).to_contain_text("Something happens behind the screen.")
    expect(entry(ada, 4)).to_contain_text("The game master edits Wat, played by Ada.")
    expect(entry(owner, 3).locator(".secrecy")).to_have_text("screened")
    roll(ada, "1d6")
    expect(entry(owner, 6).locator("b, .tag")).to_have_text(["Ada", "joint"])
    expect(ada.locator(".ledger")).not_to_contain_text("undefined")

    press(entry(owner, 3), "Reveal")
    expect(entry(ada, 3)).to_contain_text("The game master edits Ogre.")


def test_an_audit_link_shows_what_was_checked_and_what_rests_on_the_owners_word(visitors, service, campaign):
    page = visitors.open(f"{service.url}/#{campaign.reader}/audit")
    expect(page.get_by_role("heading", name="Audit of Table")).to_be_visible()
    assert page.url == f"{service.url}/#audit"
    page.reload()
    expect(verdict(page)).to_contain_text("These 6 records are genuine")
    expect(page.locator(".checks .passed b")).to_contain_text(["Signature", "Chain", "Game", "Rules"])
    expect(page.locator(".owners-word li")).to_contain_text(
        [
            "Entered",
            "#1, #3 Made an edit behind the screen",
            "#4 Edited Wat: gold 5 → 500",
            "#5 Undid record 4: Wat: gold 500 → 5",
        ]
    )
    expect(page.locator("#check-report")).not_to_contain_text("Ogre")
