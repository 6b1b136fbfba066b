"""However a call goes, one press makes one record."""

from playwright.sync_api import expect

from tests.servers import Service, Table
from tests.web.steps import answer_to, box, entry, give_up, go_to, press, press_roll, roll, sit


def lose_answers(page, path):
    """The service gets each request, and the page no reply. Returns the replies."""
    lost = []

    def lose(route):
        lost.append(route.fetch().json())
        route.abort()

    page.route(f"**{path}", lose)
    return lost


def test_trying_again_gives_the_roll_that_was_stored(page, visitors):
    page.clock.install()
    for again in ("Try again", "Roll"):
        lost = lose_answers(page, "/v1/dice/roll")
        press_roll(page)
        give_up(page)
        expect(page.get_by_role("alert")).to_contain_text("may have been recorded")
        page.unroute_all(behavior="wait")
        assert answer_to(page, "/v1/dice/roll", lambda again=again: press(page, again)) == lost[0]
        expect(page.locator(".grand")).to_have_text(str(lost[0]["result"]["total"]))
        assert roll(page, "2d6 + 3")["id"] != lost[0]["id"]
    visitors.allow("ERR_FAILED")


def test_an_unanswered_roll_that_the_feed_brings_is_said_to_be_recorded(visitors, service, table):
    page = sit(visitors, service, table.owner)
    page.clock.install()
    lose_answers(page, "/v1/dice/roll")
    press_roll(page)
    expect(page.get_by_text("Still trying…")).to_be_visible()
    page.clock.fast_forward("00:30")
    expect(page.get_by_role("alert")).to_have_text("It was recorded after all, as #1 on the trail.")
    page.unroute_all(behavior="wait")
    go_to(page, "Roll")
    press_roll(page, "7")
    expect(page.locator(".grand")).to_have_text("7")
    lose_answers(page, "/v1/dice/roll")
    press_roll(page, "8")
    expect(page.get_by_text("Still trying…")).to_be_visible()
    page.clock.fast_forward("00:30")
    expect(page.get_by_role("alert")).to_have_text("It was recorded after all, as #3 on the trail.")
    expect(page.locator(".grand, #roll-history .total")).to_have_text(["8", "7"])
    page.unroute_all(behavior="wait")
    go_to(page, "Trail")
    expect(page.locator(".ledger .index")).to_have_text(["#3", "#2", "#1", "#0"])

    lose_answers(page, "/tokens")
    page.get_by_label("Player's name").fill("Cy")
    press(page, "Invite")
    give_up(page)
    page.unroute_all(behavior="wait")
    page.get_by_label("Player's name").fill("Di")
    press(page, "Try again")
    expect(page.locator(".players b")).to_have_text(["Ada", "Bo", "Cy"])
    visitors.allow("ERR_FAILED", 409)


def test_try_again_sends_the_same_roll_whatever_has_changed_since(visitors, service, table):
    page = sit(visitors, service, table.ada)
    page.clock.install()
    page.route("**/events?*", lambda route: None)
    page.goto(f"{service.url}/?again#roll")
    for shown_to, then in (("gm", "public"), ("public", "blind")):
        page.get_by_label("Shown to").select_option(shown_to)
        lost = lose_answers(page, "/v1/dice/roll")
        press_roll(page, "1d20 # sneak")
        give_up(page)
        page.unroute("**/v1/dice/roll")
        page.get_by_label("Shown to").select_option(then)
        assert answer_to(page, "/v1/dice/roll", lambda: press(page, "Try again")) == lost[0]
        expect(page.locator(".grand")).to_have_text(str(lost[0]["result"]["total"]))
    assert table.state()["length"] == 3
    visitors.allow("ERR_FAILED")


def test_a_hung_request_frees_the_form_and_is_remembered_after_a_reload(visitors, service, table):
    page = sit(visitors, service, table.ada)
    page.clock.install()
    with page.expect_request("**/v1/dice/roll"):
        page.route("**/v1/dice/roll", lambda route: None)
        press_roll(page)
    page.clock.fast_forward("00:30")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator(".roller [aria-busy]")).to_have_count(0)
    page.reload()
    expect(page.locator("#seat")).to_contain_text("What you last did may have been recorded.")


def test_a_double_tap_or_a_held_key_rolls_once(visitors, service, table):
    page = sit(visitors, service, table.ada, has_touch=True)
    button = page.get_by_role("button", name="Roll", exact=True)
    press_roll(page)
    expect(entry(page, 1)).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    box(page).focus()
    page.keyboard.down("Enter")
    expect(entry(page, 2)).to_be_visible()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    button.evaluate("""async (button) => {
        const touch = { detail: 1, bubbles: true, cancelable: true, screenX: 999 };
        for (const tap of [new MouseEvent("click", touch), new MouseEvent("click", touch)]) {
            button.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
            button.dispatchEvent(tap);
            while (button.hasAttribute("aria-busy")) await new Promise((resolve) => setTimeout(resolve, 10));
        }
    }""")
    assert roll(page, "1d4")["proof"]["index"] == 4

    page.get_by_role("button", name="Add a d6").dblclick()
    expect(box(page)).to_have_value("2d6")


def test_a_roll_made_during_a_restart_shows_without_waiting_for_the_feed(visitors, service, redis, tmp_path):
    table = Table(service)
    with Service(tmp_path, redis_url=redis.url, workers=1) as second:
        page = sit(visitors, second, table.ada)
        page.route("**/events?*", lambda route: route.abort())
        second.kill()
        service.roll(token=table.bo)
        press_roll(page)
        expect(page.get_by_text("Still trying…")).to_be_visible()
        second.start()
        expect(page.locator(".ledger .entry b")).to_have_text(["Ada", "Bo"])
        expect(page.get_by_role("status")).to_have_text("Connecting…")
        page.close()
    assert table.state()["length"] == 3
    visitors.allow("net::ERR_")
