"""A game that is installed from its own wheel is played on the page."""

from playwright.sync_api import expect

from tests.web.campaigns import hand_over
from tests.web.playing import fill_in, form, number, sheet, use_form
from tests.web.steps import answer_to, copied_by, go_to, press


def test_grit_is_played_as_a_campaign_and_laid_out_in_the_fight_view(visitors, grit_service):
    master = visitors.open(f"{grit_service.url}/#play")
    fill_in(master, {"Name of the campaign": "The ledge", "Rules": "Grit"})
    press(master, "Start a campaign")
    master.get_by_role("textbox", name="Player's name").fill("Ada")
    press(master, "Invite")
    ada = visitors.open(copied_by(master.locator("#play-view .players li", has_text="Ada"), "Copy link"))

    made = answer_to(ada, "/v1/grit/generate", lambda: press(ada, "Roll up a hero"))["result"]["characters"][
        0
    ]
    hero, grit = sheet(ada, made["name"]), made["grit"]
    expect(number(hero, "Grit")).to_have_text(str(grit))
    dared = answer_to(ada, "/v1/grit/dare", lambda: press(hero, "Dare Grit"))["result"]
    expect(master.get_by_role("log")).to_contain_text(dared["text"])
    expect(number(sheet(master, made["name"]), "Grit")).to_have_text(str(grit - (not dared["success"])))

    use_form(master, "Enter a sheet", "/characters", {"Name": "Spent", "Grit": 0})
    master.locator(".others summary").get_by_text("Spent").click()
    hand_over(sheet(master, "Spent"), "Ada")
    expect(number(sheet(ada, "Spent"), "Grit")).to_have_text("0")
    expect(sheet(ada, "Spent").get_by_role("button")).to_have_text(["Print"])
    press(master, "Roll up a hero")
    expect(form(master).locator("label")).to_have_text(["Count", "Grit"])
    press(form(master), "Cancel")

    go_to(ada, "Fight")
    fill_in(ada, {"Game": "Grit"})
    heroes = answer_to(ada, "/v1/grit/generate", lambda: press(ada, "Generate"))["result"]["characters"]
    expect(ada.locator("#fight-sides .party dd")).to_have_text([str(each["grit"]) for each in heroes[::2]])
