"""What a person does at a campaign."""

from playwright.sync_api import expect

from tests.web.playing import form, sheet, submit
from tests.web.steps import copied_by, press


def heading(page):
    return page.locator(".encounter h2")


def log(page):
    return page.get_by_role("log")


def play(visitors, service, token, **options):
    page = visitors.open(f"{service.url}/#{token}", **options)
    expect(page.locator("#play-view .tools")).to_be_visible()
    return page


def invite(master, name):
    master.get_by_role("textbox", name="Player's name").fill(name)
    press(master, "Invite")
    return copied_by(master.locator("#play-view .players li", has_text=name), "Copy link")


def unfolded(master, name):
    master.locator(".others summary").get_by_text(name, exact=True).click()
    return sheet(master, name)


def hand_over(card, whom):
    press(card, "Player")
    form(card.page).get_by_role("radio", name=whom).check()
    submit(card.page, "/characters")


def enter(table, name, player="", **members):
    table.as_owner("characters", {"character": {"name": name, **members}, "player": player})


def kept(table, name):
    game = table.service.get(f"{table.path}/game", token=table.owner)
    return next(each for each in game["characters"] if each["name"] == name)


def notice(page):
    return page.locator("#play-view .notice")


def due(page):
    return page.locator("#play-view").get_by_role("region", name="Waiting for you")


def asking(place):
    return place.locator(".asking")
