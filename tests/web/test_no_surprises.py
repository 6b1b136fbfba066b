"""What the Play view says before and after a button, and what it keeps from whom."""

import re

from playwright.sync_api import expect

from tests.servers import Table
from tests.web.campaigns import asking, due, enter, hand_over, kept, log, notice, play, unfolded
from tests.web.playing import (
    PHONE,
    field,
    fill_in,
    form,
    is_no_wider_than_its_screen,
    number,
    sheet,
    submit,
    use_form,
)
from tests.web.steps import MARKUP, answer_to, press

STATS = {"strength": 3, "agility": 3, "mental_acuity": 3}
LUCKY = [{"name": "lucky", "granted": True}]


def row(page, index):
    return log(page).locator(".entry").filter(has=page.get_by_text(f"#{index}", exact=True))


def test_undo_and_remove_say_what_they_take_and_take_nothing_else(visitors, service):
    table = Table(service, game="1x")
    master = play(visitors, service, table.owner)
    expect(master.get_by_role("button", name="Undo")).to_have_count(0)
    service.post("/v1/1x/generate", {"name": "Zed", "keep": True}, token=table.ada)
    press(master, "Undo")
    expect(form(master)).to_contain_text("This deletes Ada's character Zed.")
    service.post("/v1/1x/generate", {"name": "Mo", "keep": True}, token=table.bo)
    submit(master, "/undo")
    expect(master.locator(".sheet h3")).to_have_text(["Mo"])
    expect(row(master, 1).locator(".tag.warning")).to_have_text("undone")

    press(sheet(master, "Mo"), "Remove")
    expect(form(master)).to_contain_text("This deletes Bo's character Mo from the campaign.")
    press(form(master), "Cancel")
    assert kept(table, "Mo")["player"] == "Bo"
    table.as_owner("undo", {"index": 3})
    expect(row(master, 1).locator(".tag.warning")).to_have_count(0)


def test_the_log_says_for_whom_the_game_master_acted_and_pages_back(visitors, service):
    table = Table(service, game="1x")
    enter(table, "Wat", "Ada")
    for _ in range(50):
        service.roll(token=table.ada)
    service.post("/v1/1x/test", {"character": "Wat"}, token=table.owner)
    bo = play(visitors, service, table.bo)
    expect(row(bo, 52).locator("b").first).to_have_text("Game master, for Ada")
    expect(row(bo, 1)).to_have_count(0)
    press(log(bo), "Show earlier")
    expect(row(bo, 1)).to_contain_text("The game master enters Wat")
    expect(log(bo).get_by_role("button", name="Show earlier")).to_be_hidden()


def test_lucky_is_in_sight_on_a_phone_is_marked_once_spent_and_is_not_offered_on_a_secret_test(
    visitors, service
):
    table = Table(service, game="stragimen", allow_chosen_dice=True)
    enter(table, "Wat", "Ada", **STATS, advancements=LUCKY)
    request = {"character": "Wat", "stat": "agility", "faces": [9]}
    service.post("/v1/stragimen/test", request | {"visibility": "gm", "actor": "Ada"}, token=table.owner)
    ada = play(visitors, service, table.ada, **PHONE)
    expect(ada.locator(".reroll")).to_be_hidden()
    ada.evaluate("scrollTo(0, document.body.scrollHeight)")
    service.post("/v1/stragimen/test", request | {"faces": [8]}, token=table.owner)
    expect(ada.locator(".reroll button")).to_have_text(["Reroll Wat's 8"])
    expect(ada.locator(".reroll button")).to_be_in_viewport(ratio=1)
    ada.evaluate("scrollTo(0, 0)")
    expect(ada.locator(".reroll button")).to_be_in_viewport(ratio=1)
    press(ada, "Reroll Wat's 8")
    expect(row(ada, 3).locator(".tag.warning").last).to_have_text("rerolled")


def test_a_player_sees_a_villagers_looks_the_dead_and_the_house_rules_and_no_secret(visitors, service):
    table = Table(service, game="1x", house_rules={"min_damage": 1})
    persona = {"secret": "Fears geese", "ties": [{"name": "Vemnon", "relation": "master"}]}
    enter(table, "Marl", looks=MARKUP, persona=persona)
    enter(table, "Wat", "Ada")
    enter(table, "Mo", "Bo", status="dead")
    master, ada = play(visitors, service, table.owner), play(visitors, service, table.ada)
    hand_over(unfolded(master, "Marl"), "in the open")
    expect(ada.locator(".others .glance")).to_have_text(f"Marl {MARKUP}")
    expect(ada.locator(".others summary .tag")).to_have_text("dead")
    assert not re.search("geese|Vemnon", ada.content())
    ada.get_by_text("House rules in play").click()
    expect(ada.get_by_text("Min damage: 1")).to_be_visible()

    master.evaluate("window.print = () => {}; null")
    press(sheet(master, "Wat"), "Print")
    expect(master.locator(".printed h3")).to_have_text(["Wat"])
    press(master, "Print sheets")
    expect(master.locator(".printed h3")).to_have_text(["Mo", "Wat", "Marl"])
    assert len(re.findall(rb"/Type /Page\b", master.pdf())) == 3


def test_a_refusal_names_no_field_or_call(visitors, service):
    table = Table(service, game="1x")
    enter(table, "Wat", "Ada", extras=[{"name": "Swordsman", "level": 4}])
    enter(table, "Ogre")
    service.post(
        "/v1/1x/start",
        {"combatants": [{"character": "Wat"}, {"character": "Ogre", "side": "cave"}]},
        token=table.owner,
    )
    master = play(visitors, service, table.owner)
    said = []
    for place, name, values in (
        (master, "Bring in", {}),
        (sheet(master, "Wat"), "Edit", {"Level": 9}),
    ):
        press(place, name)
        fill_in(form(master), values)
        form(master).locator("button.primary").click()
        expect(form(master).get_by_role("alert")).not_to_be_empty()
        said.append(form(master).get_by_role("alert").inner_text())
        press(form(master), "Cancel")
    assert said == ["Nothing is changed.", "Levels stop at 7."]
    visitors.allow(422)


def test_an_ask_is_shown_as_its_signed_record_has_it_and_keeps_what_was_chosen(visitors, service):
    table = Table(service, game="1x")
    enter(table, "Wat", "Ada", extras=[{"name": "Swordsman", "level": 4}, {"name": "Cooking", "level": 5}])
    enter(table, "Mo", "Bo")
    master, ada = play(visitors, service, table.owner), play(visitors, service, table.ada, **PHONE)

    def reword(route):
        reply = route.fetch().json()
        for each in reply.get("asks", ()) if route.request.url.endswith("asks") else reply["answers"]:
            each.update(text="Roll for cake.", note="Roll for cake.")
        route.fulfill(json=reply)

    ada.route(re.compile("/(asks|moves)$"), reword)
    press(asking(master.locator(".tools")), "Ask for a roll: test")
    fill_in(form(master), {"Modifier": -2})
    submit(master, "/asks")
    words = "The game master asks Bo and Ada to roll: test, modifier -2. Their choice: extra."
    expect(due(ada).locator("p")).to_have_text(words)
    fill_in(due(ada), {"Extra": "Cooking"})
    service.post(f"{table.path}/answers", {"ask": 3, "decline": True}, token=table.bo)
    waiting = master.get_by_role("region", name="Waiting for others")
    expect(waiting).to_contain_text("Waiting for Ada")
    assert answer_to(ada, "/answers", lambda: press(due(ada), "Roll"))["result"]["chance"] == 3
    expect(waiting).to_be_hidden()
    ada.unroute_all(behavior="ignoreErrors")


def test_a_campaign_of_dice_has_saved_rolls_a_table_from_a_file_and_a_deck(visitors, service):
    table = Table(service, game="dice")
    master, ada = play(visitors, service, table.owner), play(visitors, service, table.ada, **PHONE)
    press(ada, "Make a sheet")
    fill_in(form(ada), {"Name": "Mira"})
    saved = {
        "Dextérité": "3",
        "bow": "2d1+@Dextérité",
        "spell": "1d1+?{Rank}",
        "spare": "1",
        "taunt": "Boo [[1d1+?{Volume}]], she shouts across the whole of the marsh",
    }
    for name, value in saved.items():
        press(form(ada), "Add to Numbers and saved rolls")
        fill_in(form(ada).locator(".rows > div").last, {"Name": name, "Value": value})
    submit(ada, "/dice/sheet")
    mira = sheet(ada, "Mira")
    assert answer_to(ada, "/dice/roll", lambda: press(mira, "Roll bow"))["result"]["total"] == 5
    press(mira, "Edit")
    field(form(ada).locator(".rows > div").first, "Value").fill("4")
    press(form(ada).locator(".rows > div").nth(2), "Remove from Numbers and saved rolls")
    assert submit(ada, "/dice/edit")["result"]["text"] == "Mira: Dextérité 3 → 4; spare 1 → none."
    expect(number(mira, "Dextérité")).to_have_text("4")
    assert use_form(mira, "Roll spell", "/dice/roll", {"Rank": "2"})["result"]["total"] == 3

    press(mira, "Macro taunt")
    fill_in(form(ada), {"Volume": "6"})
    assert submit(ada, "/dice/inline")["result"]["text"].startswith("Boo 7")

    press(master, "Keep a table or deck")
    chooser = form(master).get_by_label("Or choose its file")
    rows = "d2,Encounter\r\n1-2,Brûlé the toad\r\n"
    chooser.set_input_files({"name": "Marsh.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1252")})
    expect(form(master)).to_contain_text("Marsh.csv is not Unicode text.")
    chooser.set_input_files({"name": "Marsh.csv", "mimeType": "text/csv", "buffer": rows.encode("utf-16")})
    expect(field(form(master), "Name")).to_have_value("Marsh")
    submit(master, "/tables")
    press(master.get_by_role("group", name="Marsh"), "Draw")
    expect(notice(master)).to_contain_text("Brûlé the toad")

    press(master, "Keep a table or deck")
    fill_in(form(master), {"Name": "Omens", "The table, as it is printed": "- Sun\n- Moon"})
    form(master).get_by_role("checkbox", name="It is a deck").check()
    fill_in(form(master), {"Behind the screen": "No"})
    submit(master, "/tables")
    omens, drawn = ada.get_by_role("group", name="Omens"), set()
    for left in (1, 0):
        drawn.add(answer_to(ada, "/draw", lambda: press(omens, "Draw"))["result"]["draws"][0]["text"])
        expect(omens).to_contain_text(f"{left} of 2 left")
    assert drawn == {"Sun", "Moon"}
    use_form(master.get_by_role("group", name="Omens"), "Shuffle", "/shuffle")
    expect(omens).to_contain_text("2 of 2 left")
    assert is_no_wider_than_its_screen(ada)
    assert not re.search("Marsh|toad", ada.content())
    visitors.allow(422)
