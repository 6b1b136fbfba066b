"""Nothing hidden is published unless the one who may publish it means to."""

from playwright.sync_api import expect

from tests.web.steps import answer_to, box, entry, go_to, press, roll, sit, verdict


def test_a_secret_rolls_words_do_not_go_out_with_the_next_roll(visitors, service, table):
    page = sit(visitors, service, table.owner)
    for view, shown in (("Trail", ".ledger .purpose"), ("Roll", "#roll-result .purpose")):
        go_to(page, view)
        page.get_by_label("Shown to").select_option("gm")
        roll(page, "1d20 # the king lies", label="insight")
        expect(page.locator(shown).first).to_have_text("insight · the king lies")
        expect(page.get_by_role("textbox", name="What it is for")).to_be_empty()
        box(page).press("Home")
        page.keyboard.type("2 + ")
        page.get_by_label("Shown to").select_option("public")
        expect(box(page)).to_be_empty()

        page.get_by_label("Shown to").select_option("gm")
        box(page).press("ArrowUp")
        expect(box(page)).to_have_value("1d20 # the king lies")
        page.get_by_label("Shown to").select_option("public")
        expect(box(page)).to_be_empty()
        page.evaluate("""localStorage["dicetrail.typed"] = JSON.stringify(
            ["1d4 # a king, kept by 2.0.0", ...JSON.parse(localStorage["dicetrail.typed"]), "1d6"])""")
        box(page).press("ArrowUp")
        expect(box(page)).to_have_value("1d6")
        answer_to(page, "/v1/dice/roll", lambda: press(page, "Roll"))
    public = table.export(table.reader)
    assert (b"king" in public, b"insight" in public, public.count(b'"dice.roll"')) == (False, False, 2)


def test_what_one_seat_may_see_is_taken_down_at_the_next(visitors, service, table):
    page = sit(visitors, service, table.owner)
    page.get_by_label("Shown to").select_option("gm")
    go_to(page, "Fight")
    page.get_by_role("textbox", name="Name").fill("Assassin")
    press(page, "Generate")
    expect(page.locator(".sheet")).to_have_count(4)
    go_to(page, "Roll")
    for words in ("an assassin waits", "the assassin strikes"):
        roll(page, f"1d20 # {words}")
        expect(page.locator("#roll-odds")).to_contain_text(words)
    page.goto(f"{service.url}/#audit")
    expect(page.locator("#check-report")).to_contain_text("the assassin strikes")

    page.goto(f"{service.url}/#{table.ada}")
    expect(entry(page, 3)).to_contain_text("A hidden roll")
    assert "assassin" not in page.locator("body").text_content().lower()
    page.reload()
    go_to(page, "Fight")
    expect(page.get_by_label("Archetype")).to_be_visible()
    assert "assassin" not in page.locator("body").text_content().lower()

    page.goto(f"{service.url}/#{table.owner}")
    expect(page.locator("#roll-history .secrecy")).to_have_count(2)
    go_to(page, "Fight")
    expect(page.locator(".sheet")).to_have_count(4)


def test_a_new_link_for_a_revoked_name_asks_first_and_a_revealed_rolls_link_says_so(visitors, service, table):
    secret = service.roll("7", token=table.bo, visibility="gm")
    page = sit(visitors, service, table.owner)
    press(page.locator(".players li", has_text="Bo"), "Revoke")
    expect(page.locator(".players b")).to_have_text(["Ada"])
    page.get_by_label("Player's name").fill("Bo")
    with page.expect_event("dialog") as dialog:
        press(page, "Invite")
    assert dialog.value.message.startswith("Bo has played here before. A new link reads all of Bo's secret")

    tags = page.locator(".exhibit .tag")
    page.goto(f"{service.url}/r/{secret['id']}")
    expect(page.locator(".exhibit .total")).to_have_text("7")
    expect(tags).to_have_text(["secret"])
    press(page, "Leave")
    expect(page.locator(".exhibit")).to_contain_text("A hidden roll")
    table.as_owner("reveal", {"index": 1})
    page.reload()
    expect(tags).to_have_text(["revealed"])
    expect(verdict(page)).to_contain_text("genuine")


def test_reveal_asks_about_the_record_that_was_hit(visitors, service, table):
    service.roll("7", token=table.ada, visibility="gm", label="stealth")
    page, asked = visitors.open(service.url).context.new_page(), []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.goto(f"{service.url}/#{table.owner}")
    press(entry(page, 1), "Reveal")
    assert asked == ["Show everyone #1, by Ada (stealth: 7 = 7)? It cannot be hidden again."]
    assert roll(page, "1d4")["proof"]["index"] == 2


def test_the_audience_outlasts_opening_the_link_again_and_a_new_tab(visitors, service, table):
    page = sit(visitors, service, table.ada)
    page.get_by_label("Shown to").select_option("blind")
    answer_to(page, "/access", lambda: page.goto(f"{service.url}/#{table.ada}"))
    expect(page.get_by_label("Shown to")).to_have_value("blind")
    for address in (f"{service.url}/#{table.ada}", service.url):
        expect(visitors.tab(page.context, address).get_by_label("Shown to")).to_have_value("blind")


def test_the_roll_view_marks_hidden_rolls_until_they_are_revealed(visitors, service, table):
    page = sit(visitors, service, table.ada)
    go_to(page, "Roll")
    result, earlier = page.locator("#roll-result"), page.locator("#roll-history")
    for visibility, tag in (("gm", "secret"), ("blind", "blind")):
        page.get_by_label("Shown to").select_option(visibility)
        roll(page, "1d1 + 6")
        expect(result.locator(".secrecy")).to_have_text(tag)
    expect(result.locator(".grand")).to_have_text("?")
    expect(earlier.locator(".secrecy")).to_have_text("secret")

    table.as_owner("reveal", {"index": 2})
    expect(result.locator(".tag, .grand")).to_have_text(["revealed", "7"])
    expect(page.locator(".bar.marked")).to_have_count(1)
    expect(earlier.locator(".secrecy")).to_have_text("secret")
    table.as_owner("reveal", {"all": True})
    expect(earlier).to_contain_text("revealed")
