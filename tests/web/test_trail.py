import json
import re

from playwright.sync_api import expect

from dicetrail.client import Client
from tests.audit import forge
from tests.servers import Service, Table
from tests.web.playing import PHONE, fill_in, form, is_no_wider_than_its_screen, submit
from tests.web.steps import MARKUP, add_to_calls, copied_by, entry, go_to, press, roll, sit, verdict


def is_on_one_line(words):
    return words.evaluate("""(element) => {
        const text = new Range();
        text.selectNodeContents(element);
        return text.getClientRects().length === 1;
    }""")


def test_a_player_follows_the_owners_link_in_a_second_tab_and_both_see_each_roll(page, visitors, service):
    go_to(page, "Trail")
    page.get_by_label("Name of the table").fill(MARKUP)
    press(page, "Start a trail")
    page.get_by_label("Player's name").fill(MARKUP)
    press(page, "Invite")
    expect(page.locator(".players b")).to_have_text([MARKUP])
    assert is_on_one_line(page.get_by_text("Spectators", exact=True))
    assert is_on_one_line(page.get_by_role("button", name="Roll", exact=True))
    link = copied_by(page.locator(".players li", has_text=MARKUP), "Copy link")

    player = visitors.tab(page.context, link)
    expect(player.get_by_role("heading", level=1)).to_have_text(MARKUP)
    assert player.url == f"{service.url}/#trail"
    record = roll(player, "30d6", label=MARKUP)
    assert (record["proof"]["actor"], record["proof"]["source"]) == (MARKUP, "joint")
    for tab in (player, page):
        expect(entry(tab, 1).locator(".total")).to_have_text(str(record["result"]["total"]))
        expect(entry(tab, 1).locator("b, .purpose")).to_have_text([MARKUP, MARKUP])
        expect(tab.locator(".fairness .bar")).to_have_count(6)
        assert tab.locator("main img, #seat img").count() == 0

    page.reload()
    assert "actor" not in roll(page, "1d20")["proof"]
    expect(entry(player, 2)).to_contain_text("Game master")

    later = visitors.tab(page.context, f"{service.url}/#trail")
    press(later, "Leave")
    press(later.locator("li", has_text="as the game master"), "Open")
    expect(later.get_by_role("heading", name="Players")).to_be_visible()

    assert not [request.url for request in visitors.requests if "dt_" in request.url]
    assert not [request.url for request in visitors.requests if request.headers.get("referer")]
    assert "dt_" not in service.log.read_text()


def test_hidden_rolls_stay_hidden_until_the_owner_reveals_them(visitors, service, table):
    owner, ada, spectator = (
        sit(visitors, service, token) for token in (table.owner, table.ada, table.reader)
    )
    expect(spectator.get_by_role("textbox")).to_have_count(0)
    ada.get_by_label("Shown to").select_option("gm")
    roll(ada, "1d20", label="stealth")
    expect(entry(ada, 1)).to_contain_text("stealth")
    ada.get_by_label("Shown to").select_option("blind")
    go_to(ada, "Roll")
    roll(ada, "1d20", label="search")
    expect(ada.locator("#roll-result")).to_contain_text("Rolled blind")
    expect(ada.locator("#roll-odds .bar:not(.marked)")).to_have_count(20)
    expect(entry(owner, 2)).to_contain_text("search")
    for index in (1, 2):
        expect(entry(spectator, index)).to_contain_text("A hidden roll")

    press(entry(owner, 2), "Reveal")
    expect(entry(spectator, 2)).to_contain_text("search")
    expect(entry(owner, 2).get_by_role("button")).to_have_count(0)
    press(spectator, "Check it all")
    expect(verdict(spectator)).to_contain_text("These 4 records are genuine")
    expect(spectator.locator(".verdict")).to_contain_text("never revealed: #1 (Ada).")
    expect(spectator.locator("#check-report .tag:not(.joint)")).to_have_text(["revealed", "secret"])


def test_the_owner_asks_for_dice_and_each_player_has_one_button(visitors, service, table):
    owner, ada = sit(visitors, service, table.owner), sit(visitors, service, table.ada, **PHONE)
    go_to(ada, "Roll")
    press(owner, "Ask for a roll")
    fill_in(form(owner), {"Dice": "1d1 + 5", "What for": "Dodge"})
    submit(owner, "/asks")
    asked = "Dodge: The game master asks Ada and Bo to roll: 1d1 + 5."
    card = ada.get_by_role("group", name=asked)
    expect(card.get_by_role("button", name="Roll")).to_be_in_viewport(ratio=1)
    assert is_no_wider_than_its_screen(ada)
    press(card, "Roll")
    expect(ada.locator(".dock")).to_contain_text("1d1 (1) + 5 = 6")
    expect(owner.get_by_role("group", name=asked)).to_contain_text("Waiting for Bo")
    service.post(f"{table.path}/answers", {"ask": 1, "decline": True}, token=table.bo)
    expect(owner.get_by_role("group", name=asked)).to_be_hidden()

    table.as_owner("asks", {"operation": "1x.test", "request": {"chance": 3}, "of": ["Ada", "Bo"]})
    press(ada.locator(".due"), "Roll")
    expect(entry(owner, 5)).to_be_visible()
    with Client(service.url, table.bo) as bo:
        bo.answer(4)
    expect(entry(owner, 7).locator("p")).to_have_text(re.compile(r"^Ask 4: [012] of 2 passed\.$"))
    expect(entry(owner, 1).locator("p, b, .tag, .purpose")).to_have_text([asked])
    answer = ["Ada", "Dodge", "answers #1", "joint", "6"]
    expect(entry(owner, 2).locator("b, .tag, .purpose, .total")).to_have_text(answer)
    expect(entry(owner, 3).locator("p, b, .tag")).to_have_text(["Bo declines ask 1."])


def test_the_owner_closes_the_trail_and_its_export_verifies(visitors, service, table):
    service.roll(token=table.ada)
    service.roll(token=table.ada, visibility="blind")
    owner = sit(visitors, service, table.owner)
    owner.get_by_label("and reveal everything").check()
    press(owner, "Close the trail")
    expect(owner.get_by_role("status")).to_have_text("Closed")
    expect(owner.get_by_role("textbox", name="Dice expression")).to_be_hidden()
    expect(owner.get_by_role("button", name="Invite")).to_be_hidden()
    with owner.expect_download() as download:
        press(owner, "Export")
    report = forge.report(download.value.path().read_text())
    assert (report.valid, report.records, report.trail.closed) == (True, 5, True)
    assert all("operation" in json.loads(line) for line in table.export(table.reader).splitlines())


def test_a_long_trail_opens_at_its_end_and_pages_back(visitors, service, table):
    for _ in range(60):
        service.roll(token=table.ada)
    page = sit(visitors, service, table.reader)
    expect(page.locator(".ledger .entry")).to_have_count(50)
    press(page, "Show earlier")
    expect(page.locator(".ledger .index")).to_have_text([f"#{index}" for index in range(60, -1, -1)])
    expect(page.get_by_role("button", name="Show earlier")).to_be_hidden()


def test_the_feed_resumes_where_it_was_when_the_service_comes_back(visitors, service, redis, tmp_path):
    table = Table(service)
    with Service(tmp_path, redis_url=redis.url, workers=1) as second:
        page = sit(visitors, second, table.reader)
        service.roll(token=table.ada)
        expect(entry(page, 1)).to_be_visible()
        second.kill()
        expect(page.get_by_role("status")).to_have_text("Connecting…")
        service.roll(token=table.bo)
        second.start()
        expect(page.locator(".ledger .index")).to_have_text(["#2", "#1", "#0"])
        assert [r.url for r in visitors.requests if "/events" in r.url][-1].endswith("cursor=2")
        page.close()
    visitors.allow("net::ERR_")


def test_a_trail_that_no_longer_holds_what_was_shown_is_called_out(visitors, service, table):
    """The feed is a mock that shows a record which the real trail has replaced."""
    kept = [service.roll(token=table.ada) for _ in range(2)]
    first = service.get(f"{table.path}/records", token=table.reader)["records"][0]
    lost = forge.resigned(kept[0] | {"label": "lost"})
    feed = "".join(f"id: {r['proof']['index']}\ndata: {json.dumps(r)}\n\n" for r in (first, lost, kept[1]))
    page = visitors.open(service.url)
    page.route("**/events?*", lambda route: route.fulfill(body=feed), times=1)
    page.goto(f"{service.url}/#{table.reader}")
    expect(page.get_by_role("alert")).to_contain_text("no longer holds all that it showed")
    press(page, "Check it all")
    expect(page.locator(".checks")).to_contain_text(
        "Record #1: The trail now has another record in its place."
    )


def test_no_view_is_wider_than_a_small_phone(visitors, service):
    table = Table(service, allow_chosen_dice=True)
    page = sit(visitors, service, table.owner, viewport={"width": 320, "height": 640}, has_touch=True)

    def fits(shown):
        expect(page.locator(shown).first).to_be_visible()
        return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")

    roll(page, "40d100*100000000000", label="W" * 200)
    assert fits(".fairness .bar")
    go_to(page, "Roll")
    for face in (1, 43, 58, 100):
        add_to_calls(page, "dice.roll", faces=[face] * 40)
        roll(page, "40d100*100000000000", label="W" * 200)
        expect(page.locator(".marked .tick")).to_have_text(f"{face * 4 * 10**12:,}")
        assert fits("#roll-odds .bar")
    page.locator("#roll-result").get_by_role("link", name="Check").click()
    assert fits(".verdict")
    go_to(page, "Fight")
    press(page, "Generate")
    press(page, "Fight")
    assert fits(".log")
