"""Whoever has a seat rolls on its trail, or is told why not."""

import re

from playwright.sync_api import expect

from dicetrail.client import Client
from tests.servers import Redis, Service, Table
from tests.web.steps import entry, go_to, press, press_roll, roll, sit

FAULT = {"status": 500, "content_type": "text/plain", "body": "Oops"}


def refused_roll(page):
    go_to(page, "Roll")
    press_roll(page)
    return page.locator("#roll-form").get_by_role("alert")


def test_a_revoked_or_broken_link_says_so_and_rolls_nothing(visitors, service, table):
    owner, bo = sit(visitors, service, table.owner), sit(visitors, service, Table(service).bo)
    bo.goto(f"{service.url}/#{table.bo}")
    bo.wait_for_function("token => sessionStorage['dicetrail.seat'].includes(token)", arg=table.bo)
    press(owner.locator(".players li", has_text="Bo"), "Revoke")
    expect(owner.locator(".players b")).to_have_text(["Ada"])
    service.roll(token=table.ada)
    expect(bo.get_by_role("alert")).to_have_text("This link is not valid. It may have been revoked.")
    bo.reload()
    for tab in (visitors.tab(bo.context, service.url), bo):
        expect(refused_roll(tab)).to_contain_text("Ask for a new link")
    assert not [request for request in visitors.requests if request.url.endswith("/dice/roll")]
    press(bo, "Leave")
    assert "trail" not in roll(bo, "1d6")["proof"]
    bo.goto(f"{service.url}/#{table.ada[:-5]}")
    expect(bo.get_by_role("alert")).to_contain_text("cut short")
    visitors.allow(401)


def test_a_spectator_or_a_player_at_a_closed_trail_rolls_nothing(visitors, service, table):
    page = sit(visitors, service, table.reader)
    expect(refused_roll(page)).to_contain_text("A spectator cannot roll")
    page.goto(f"{service.url}/#{table.ada}")
    expect(page.locator("#seat b")).to_have_text("Ada")
    go_to(page, "Roll")
    table.as_owner("close")
    expect(page.locator("#seat")).to_contain_text("(closed)")
    for tab in (page, visitors.tab(page.context, service.url)):
        expect(refused_roll(tab)).to_contain_text("This trail is closed")
    assert not [request for request in visitors.requests if request.url.endswith("/dice/roll")]


def test_a_refused_roll_keeps_its_seed_and_is_counted_after_a_reload_and_in_another_tab(
    visitors, service, table
):
    first, seeds = sit(visitors, service, table.ada), []

    def refuse(route):
        seeds.append(route.request.post_data_json["client_seed"])
        route.fulfill(
            status=422, json={"code": "no", "detail": "No."}, content_type="application/problem+json"
        )

    first.route("**/v1/dice/roll", refuse)
    for _ in range(2):
        roll(first, "1d20")
        expect(first.get_by_role("alert")).to_have_text("No.")
        first.reload()
    record = roll(visitors.tab(first.context, service.url), "1d20")
    assert (seeds, record["call"]["refused"]) == ([record["client_seed"]] * 2, 2)
    visitors.allow(422)


def test_a_new_tab_sits_where_the_browser_sat_unless_it_has_left(visitors, service, table):
    first = sit(visitors, service, table.ada)
    roll(first, "1d6")
    second = visitors.tab(first.context, service.url)
    assert roll(second, "1d6")["proof"]["actor"] == "Ada"
    press(first, "Roll")
    expect(entry(first, 3)).to_be_visible()
    expect(first.locator("#seat")).not_to_contain_text("Your link also made")
    with Client(service.url, table.ada) as phone:
        phone.roll("1d6")
    press(first, "Roll")
    expect(first.locator("#seat")).to_contain_text("Your link also made roll #4.")

    press(second, "Leave")
    third = visitors.tab(first.context, service.url)
    expect(third.locator("#seat")).to_contain_text("Rolls here go on no trail.")
    press(third, "Go back")
    expect(third.locator("#seat")).to_contain_text("At Table as Ada")
    visitors.allow(409)


def test_an_invitation_outlasts_failed_calls_and_a_reload(page, visitors, service, table):
    page.route("**/access", lambda route: route.fulfill(**FAULT))
    page.goto(f"{service.url}/#{table.ada}")
    expect(page.locator("#seat")).to_contain_text("Joining the trail…")
    page.reload()
    expect(refused_roll(page)).to_contain_text("still joining")
    page.unroute_all(behavior="wait")
    expect(page.locator("#seat")).to_contain_text("At Table as Ada")
    visitors.allow(500)


def test_the_feed_outlasts_a_fault_and_a_restore(page, visitors, tmp_path):
    with Redis(tmp_path / "redis") as redis, Service(tmp_path, redis_url=redis.url, workers=1) as service:
        table = Table(service)
        service.roll(token=table.ada)
        backup = {key: redis.client.dump(key) for key in redis.client.scan_iter()}
        service.roll(token=table.ada)
        page.route("**/events?*", lambda route: route.fulfill(**FAULT), times=1)
        page.goto(f"{service.url}/#{table.reader}")
        expect(page.locator(".ledger .entry b")).to_have_text(["Ada", "Ada"])

        service.stop()
        redis.client.flushall()
        for key, value in backup.items():
            redis.client.restore(key, 0, value)
        service.start()
        expect(page.get_by_role("alert")).to_contain_text("no longer holds all that it showed")
        service.roll(token=table.bo)
        expect(page.locator(".ledger .entry b")).to_have_text(["Bo", "Ada"])
        expect(page.get_by_role("status")).to_have_text("Live")
        page.close()
    visitors.allow(500, 409, "net::ERR_")


def test_no_player_passes_for_the_game_master_or_for_another(visitors, service, table):
    page = sit(visitors, service, table.owner)
    for name in ("Game master", " game\u200b-MASTER ", "GM"):
        page.get_by_label("Player's name").fill(name)
        press(page, "Invite")
        expect(page.get_by_role("alert")).to_contain_text("That name is the game master's.")
    page.get_by_label("Player's name").fill("ada ")
    with page.expect_event("dialog") as dialog:
        press(page, "Invite")
    assert dialog.value.message.startswith("Ada has a link already.")
    expect(page.locator(".players b", has_text=re.compile("^Ada$"))).to_have_count(2)

    service.roll(token=table.as_owner("tokens", {"actor": "Game master"})["token"])
    service.roll(token=table.owner, actor="Ada")
    service.roll(token=table.owner)
    names = ["Game master", "Game master, for Ada", "A player named “Game master”"]
    expect(page.locator(".ledger .entry b")).to_have_text(names)
