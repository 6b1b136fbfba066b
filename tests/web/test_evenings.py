"""The rulebooks' own examples, played on the page with no call made by hand."""

import re

from playwright.sync_api import expect

from tests.servers import PUBLIC_KEY, dicetrail
from tests.web.campaigns import asking, due, hand_over, heading, invite, log, notice, unfolded
from tests.web.playing import (
    PHONE,
    field,
    fill_in,
    form,
    is_no_wider_than_its_screen,
    order,
    sheet,
    submit,
    use_form,
)
from tests.web.steps import answer_to, press, verdict

ZEDS_EXTRAS = ["Criminal contacts", "Knife fighting", "Forteana", "Fetishism"]


def start(visitors, service, rules):
    """The game master's page, and a function that verifies the campaign's export."""
    master = visitors.open(f"{service.url}/#play")
    fill_in(master, {"Name of the campaign": "Thursday", "Rules": rules})
    trail = answer_to(master, "/v1/trails", lambda: press(master, "Start a campaign"))

    def verify():
        for token in (trail["owner_token"], trail["read_token"]):
            export = service.send("GET", f"/v1/trails/{trail['id']}/export", token=token).text
            assert dicetrail("verify", "--key", PUBLIC_KEY, "-", stdin=export).returncode == 0

    return master, verify


def approved(master, player):
    """The player's page answers by itself."""
    return answer_to(player, "/answers", lambda: press(due(master), "Approve"))


def test_a_player_makes_zed_and_plays_the_first_night_of_blackwart(visitors, service):
    master, verify = start(visitors, service, "1X")
    cy = visitors.open(invite(master, "Cy"), **PHONE)
    use_form(cy, "Roll for the number of extras", "/extra_count")
    press(cy, "A character of your own making")
    fill_in(form(cy), {"Name": "Zed", "Occupation": "criminal"})
    for place, extra in enumerate(ZEDS_EXTRAS):
        if place:
            press(form(cy), "Add to Extras")
        field(form(cy).locator("[data-member=extras]"), "Name").last.fill(extra)
    submit(cy, "/asks")
    expect(due(master)).to_contain_text("extras " + " + ".join(ZEDS_EXTRAS))
    (zed,) = approved(master, cy)["result"]["characters"]
    assert ([each["name"] for each in zed["extras"]], zed["flaws"]) == (ZEDS_EXTRAS, [])
    expect(sheet(cy, "Zed")).to_contain_text("played by Cy")

    use_form(master, "The Secret of Blackwart", "/blackwart", {"Zombies": "Gentle", "Shamblers": 2})
    volmar = unfolded(master, "Volmar")
    expect(volmar.locator("header")).to_contain_text("undead")
    hand_over(volmar, "in the open")
    expect(cy.locator(".others .glance")).to_have_text("Volmar Hollow-cheeked and grave, with a low voice")

    # The door slams. Does it wake him?
    use_form(asking(sheet(master, "Zed")), "Ask for a roll: test", "/asks", {"Chance": 4, "Margin needed": 1})
    expect(due(cy).get_by_role("button", name="Roll")).to_be_in_viewport(ratio=1)
    woken = answer_to(cy, "/answers", due(cy).get_by_role("button", name="Roll").tap)
    assert (woken["proof"]["source"], woken["result"]["chance"]) == ("joint", 4)
    expect(log(master)).to_contain_text(woken["result"]["text"])
    expect(due(cy)).to_be_hidden()

    press(master, "Start an ambush")
    form(master).get_by_role("checkbox", name="Volmar").check()
    submit(master, "/start")
    master.get_by_role("checkbox", name="Players throw the foes' dice").check()
    press(master, "Play the foes")
    expect(due(cy)).to_contain_text("asks Cy to throw the foes' dice")
    thrown = answer_to(cy, "/answers", lambda: press(due(cy), "Throw them from now on"))
    assert (thrown["proof"]["actor"], thrown["proof"]["source"]) == ("Cy", "joint")
    # One blow cannot fell him: it deals 6 at most.
    expect(heading(cy)).to_have_text("Round 1: your turn, Zed")
    press(master, "Bring in")
    form(master).get_by_role("group", name="Foes").get_by_role("checkbox", name="Vimia").check()
    submit(master, "/arrange")
    expect(order(cy)).to_have_text(["Volmar", "Zed", "Vimia"])
    use_form(cy, "Attack", "/act")
    expect(heading(master)).to_have_text("Round 1: Vimia's turn")
    assert answer_to(cy, "/answers", lambda: press(master, "Play the foes"))["proof"]["actor"] == "Cy"
    expect(due(cy)).to_be_hidden()
    assert is_no_wider_than_its_screen(cy)
    assert "Vemnon" not in cy.content()
    verify()
    cy.goto(f"{service.url}/#audit")
    expect(verdict(cy)).to_contain_text("records are genuine")


def test_a_stragimen_party_shops_fights_and_levels_up(visitors, service):
    master, verify = start(visitors, service, "Stragimen")
    ada, bo = visitors.open(invite(master, "Ada"), **PHONE), visitors.open(invite(master, "Bo"))
    for page, name in ((ada, "Wat"), (bo, "Mo")):
        press(page, "Roll up a character")
        fill_in(
            form(page), {"Name, if not rolled": name, "Choose Backgrounds and gear after the roll": "Yes"}
        )
        submit(page, "/generate")
        use_form(sheet(page, name), "Pick Backgrounds", "/pick_backgrounds", {"Name": "Sailor"})
    wat, mo = sheet(ada, "Wat"), sheet(bo, "Mo")
    use_form(asking(mo), "Starting gear", "/asks", {"Name": "Sling"})
    approved(master, bo)
    expect(mo).to_contain_text("Sling")
    use_form(sheet(master, "Wat"), "Edit", "/edit", {"Gold": 25})
    expect(wat).to_contain_text("25 gold")

    use_form(asking(wat), "Buy", "/asks", {"Name": "Sword", "Price": 0})
    press(due(master), "Decline")
    expect(notice(ada)).to_contain_text("The game master declines.")
    press(asking(wat), "Buy")
    fill_in(form(ada), {"Name": "Sword", "Price": 4})
    submit(ada, "/asks")
    approved(master, ada)
    expect(wat).to_contain_text("21 gold")
    press(asking(mo), "Sell")
    form(bo).get_by_role("checkbox", name="Sling").check()
    fill_in(form(bo), {"Price": 2})
    before = answer_to(bo, "/asks", form(bo).locator("button.primary").click)
    assert "sell Sling" in before["result"]["text"]
    assert "Sling" not in [each["name"] for each in approved(master, bo)["result"]["character"]["items"]]

    use_form(asking(master.locator(".tools")), "Ask for a roll: save", "/asks", {"Modifier": -1})
    for page in (ada, bo):
        answer_to(page, "/answers", lambda page=page: press(due(page), "Roll"))
    expect(log(master)).to_contain_text(re.compile(r"of 2"))

    use_form(master, "Start an encounter", "/start", {"From the bestiary": "Goblin"})
    expect(heading(bo)).to_have_text("Round 1: your turn, Mo")
    assert use_form(bo, "Attack", "/act")["result"]["log"][0]["target"] == "Goblin"
    expect(heading(master)).not_to_contain_text("Mo's turn")
    press(master, "End the encounter")
    if form(master).count():
        submit(master, "/end")
    use_form(master.get_by_role("group", name="The whole party"), "Award XP", "/party", {"XP": 10})
    press(wat, "Level up")
    form(ada).get_by_role("radio", name="Lucky").check()
    submit(ada, "/advance")
    expect(sheet(master, "Wat")).to_contain_text("Lucky")
    assert is_no_wider_than_its_screen(ada)
    verify()
