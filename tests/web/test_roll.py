import re

import pytest
from playwright.sync_api import expect

from tests.servers import Service
from tests.web.playing import fill_in, form
from tests.web.steps import MARKUP, add_to_calls, answer_to, box, go_to, press, press_roll, roll, sit, verdict


def test_a_roll_shows_each_die_with_its_fate_and_is_marked_on_the_odds(page):
    add_to_calls(page, "dice.roll", faces=[6, 1, 4, 3])
    roll(page, "3d6!kh2")
    result = page.locator("#roll-result")
    expect(result.locator(".grand")).to_have_text("10")
    told = [die.get_attribute("aria-label") for die in result.get_by_role("img").all()]
    assert told == ["d6: 6, exploded", "d6: 3, dropped", "d6: 1, dropped", "d6: 4"]
    expect(page.locator(".bar.marked")).to_have_text("this roll10")


def test_a_bar_of_several_totals_is_marked_with_the_one_rolled(page):
    add_to_calls(page, "dice.roll", faces=[36])
    roll(page, "1d100")
    expect(page.locator(".bar.marked")).to_have_text("this roll36")


def test_earlier_rolls_outlast_a_reload(page):
    totals = [str(roll(page, expression)["result"]["total"]) for expression in ("1d4", "1d4 + 10")]
    expect(page.locator(".grand")).to_have_text(totals[1])
    page.reload()
    expect(page.locator("#roll-history .total")).to_have_text(totals[::-1])


def test_on_a_phone_a_result_lands_in_sight(visitors, service, table):
    page = sit(visitors, service, table.ada, viewport={"width": 360, "height": 420}, has_touch=True)
    for view, result in (("Trail", ".ledger .total"), ("Roll", ".grand")):
        go_to(page, view)
        page.locator(".notation summary:visible").click()
        expect(page.locator(".modifiers:visible")).to_be_visible()
        roll(page, "2d6")
        expect(page.locator(result)).to_be_in_viewport(ratio=1)


def test_the_slash_shortcut_leaves_a_command_whole(page):
    field = box(page)
    for typed, held in {"/r 1d6": "/r 1d6", "/gmroll d4": "/gmroll d4", "/d20 + 1": "d20 + 1"}.items():
        field.blur()
        page.keyboard.type(typed)
        expect(field).to_have_value(held)


def test_a_tapped_die_goes_before_the_comment(page, service):
    field = box(page)
    for typed, tapped in {
        "1d20 # to hit": "1d20 + 1d6 # to hit",
        "1d6 fire damage": "2d6 fire damage",
        "1d20 DC15": "1d20 + 1d6 DC15",
        "1d8[a # b] + d4 // x": "1d8[a # b] + d4 + 1d6 // x",
        "4d8 kh3 + max(1, 2)": "4d8 kh3 + max(1, 2) + 1d6",
        "/r": "/r 1d6",
        "/roll d6 sneak": "/roll 2d6 sneak",
        "# later": "1d6 # later",
    }.items():
        field.fill(typed)
        press(page, "Add a d6")
        expect(field).to_have_value(tapped)
        assert 6 in [term["sides"] for term in service.roll(tapped)["result"]["terms"]]


def test_a_refusal_names_nothing_that_only_the_api_has(page, visitors):
    for expression, words in {
        "1d20 + @str": "Type its number in its place.",
        "/gmroll 1d20": "which an expression cannot do. Leave it out.",
        "Attack: [[1d20]]": "Roll one of its rolls.",
        "1t[loot]": "Rollable tables are not read.",
        "1d6 + $[[0]]": "is not read.",
        "4d6mt": "is not read.",
    }.items():
        roll(page, expression)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_role("alert")).not_to_contain_text(re.compile("`|variable"))
    visitors.allow(422)


def test_the_odds_can_be_seen_without_rolling_and_read_by_keyboard(page):
    page.keyboard.type("2d6")
    press(page, "Odds")
    expect(page.locator(".bar")).to_have_count(11)
    expect(page.locator(".bar.marked")).to_have_count(0)
    page.locator(".plot").press("End")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".reading")).to_have_text("Exactly 11: 5.6% · 11 or more: 8.3%")


def test_every_example_and_every_extreme_roll_is_charted(page):
    extremes = ["7", "1d1000000", "1d6*1000000000000", "500d6", "0d6", "-1d4", "d%", "1d2!"]
    for expression in [*page.locator("#roll-examples button").all_inner_texts(), *extremes]:
        roll(page, expression)
        expect(page.locator("#roll-odds h2 code")).to_have_text(expression)
        assert page.locator(".bar.marked").count() == 1
        assert page.locator(".bar").count() <= 60


def test_a_mistake_is_marked_at_its_position(page, visitors):
    problem = roll(page, "1d6[🎲] + * 3")
    expect(page.locator(".mistake mark")).to_have_text("*")
    expect(page.get_by_role("alert")).to_have_text(problem["errors"][0]["detail"])
    page.keyboard.press("Delete")
    assert box(page).input_value() == "1d6[🎲] +  3"
    expect(page.locator(".mistake")).to_have_count(0)
    visitors.allow(422)


def test_dice_can_be_tapped_in_and_earlier_rolls_recalled(page):
    for sides in (6, 6, 8):
        press(page, f"Add a d{sides}")
    record = answer_to(page, "/v1/dice/roll", lambda: press(page, "Roll"))
    assert record["request"]["expression"] == "2d6 + 1d8"
    expect(page.locator(".grand")).to_be_visible()
    press(page, "Add a d20")
    field = box(page)
    expect(field).to_have_value("1d20")
    page.keyboard.press("/")
    page.keyboard.press("ArrowUp")
    expect(field).to_have_value("2d6 + 1d8")


def test_the_chosen_dialect_is_used_and_named_in_every_view_and_tab(visitors, service, table):
    page = sit(visitors, service, table.ada)
    other = visitors.tab(page.context, service.url)
    page.locator(".notation summary:visible").click()
    page.get_by_label("Dialect").select_option("roll20")
    go_to(page, "Roll")
    for tab in (page, other):
        expect(tab.locator(".notation summary")).to_have_text(["Notation: Roll20"] * 2)
    assert roll(page, "5d10>8")["request"]["dialect"] == "roll20"


def test_a_macros_questions_are_asked_and_an_empty_box_rolls_nothing(visitors, service, table):
    page = sit(visitors, service, table.ada)
    go_to(page, "Roll")
    press_roll(page, " ")
    expect(page.get_by_role("alert")).to_contain_text("Type some dice")

    press_roll(page, "10 + ?{Bonus|2} # to hit")
    expect(form(page).get_by_label("Bonus")).to_have_value("2")
    fill_in(form(page), {"Bonus": "*"})
    press(form(page), "Roll")
    expect(form(page).get_by_role("alert")).not_to_be_empty()
    press(form(page), "Cancel")
    press_roll(page, "?{Stance|Low, 1|High, ?{Höhe/m&#125;} + ?{Bonus|2} + 10?{More|}")
    form(page).get_by_label("High").check()
    press(form(page), "Roll")
    form(page).get_by_label("Höhe/m").fill("5")
    record = answer_to(page, "/v1/dice/roll", lambda: page.keyboard.press("Enter"))
    expect(page.locator(".grand")).to_have_text("17")
    expect(page.locator(".bar.marked")).to_have_text("this roll17")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert record["proof"]["index"] == 1
    visitors.allow(422)


def test_markup_in_a_label_or_a_comment_is_plain_text(page):
    roll(page, f"1d6[<i>x</i>] # {MARKUP}", label=MARKUP)
    expect(page.locator("#roll-result h2")).to_have_text(MARKUP)
    expect(page.locator("#roll-result .caption")).to_contain_text("<i>x</i>")
    page.get_by_role("main").get_by_role("link", name="Check").click()
    expect(page.locator(".verdict .purpose")).to_have_text(MARKUP)
    assert page.locator("main img, main i").count() == 0


def test_a_service_with_api_keys_asks_for_one_only_when_it_is_needed(visitors, redis, tmp_path):
    key = "k" * 32
    with Service(tmp_path, redis_url=redis.url, api_keys=key, workers=1) as service:
        page = visitors.open(service.url)
        dialog = page.get_by_role("dialog")
        expect(dialog).to_be_hidden()
        press_roll(page)
        dialog.get_by_label("API key").fill("wrong")
        page.keyboard.press("Enter")
        expect(dialog).to_contain_text("That key was not accepted.")
        dialog.get_by_label("API key").fill(f" {key} ")
        page.keyboard.press("Enter")
        expect(page.locator(".bar.marked")).to_have_count(1)

        link = page.get_by_role("main").get_by_role("link", name="Check").get_attribute("href")
        stranger = visitors.open(service.url + link)
        # Only the replay needs a key.
        expect(verdict(stranger)).to_contain_text("signed, but could not be fully checked")
        expect(stranger.locator(".checks .passed b")).to_have_text(["Signature", "Dice"])
        expect(stranger.locator(".checks .unchecked b")).to_have_text(["Rules"])
        go_to(stranger, "Fight")
        press(stranger, "Cancel")
        expect(stranger.get_by_role("alert")).to_have_text("This service needs an API key.")
        visitors.allow(401)


@pytest.mark.parametrize("path", ["/", "/r/0123", "/static/verify.js"])
def test_every_file_forbids_inline_code_framing_and_referrers(service, path):
    response = service.send("GET", path)
    policy = response.headers["Content-Security-Policy"]
    assert (response.status_code, response.headers["Referrer-Policy"]) == (200, "no-referrer")
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
