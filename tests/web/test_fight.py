import pytest
from playwright.sync_api import expect

from tests.servers import Table
from tests.web.playing import PHONE, fill_in, form, number, order, sheet, standing, submit, use_form
from tests.web.steps import MARKUP, add_to_calls, answer_to, go_to, press


def choose_game(page, game):
    go_to(page, "Fight")
    expect(page.get_by_label("Archetype")).to_be_visible()
    page.get_by_role("combobox", name="Game", exact=True).select_option(game)
    expect(page.get_by_label({"1x": "Archetype", "stragimen": "Setting and level"}[game])).to_be_visible()


def generate(page, game):
    return answer_to(page, f"/v1/{game}/generate", lambda: press(page, "Generate"))["result"]["characters"]


def fight(page, button="Fight"):
    return answer_to(page, "/fight", lambda: press(page, button))["result"]


def names(page, side):
    return page.get_by_role("region", name=side, exact=True).locator("h3")


def add_foes(page, foe, count, side):
    page.get_by_role("combobox", name="Side").select_option(side)
    use_form(page, "From the bestiary", "/foes", {"Foe": foe, "How many": count})


def hold(page, path):
    """Keep requests from the service. Returns a function that lets the first go on."""
    held = []
    page.route(f"**{path}", lambda route: held.append(route), times=1)

    def release():
        answer_to(page, path, held[0].continue_)

    return release


@pytest.mark.parametrize(("game", "listed"), [("1x", "extras"), ("stragimen", "backgrounds")])
def test_characters_are_generated_weighed_up_and_fought(page, game, listed):
    choose_game(page, game)
    with page.expect_response(f"**/v1/{game}/simulate") as simulated:
        characters = generate(page, game)
    party, foes = (page.get_by_role("region", name=side, exact=True) for side in ("Party", "Foes"))
    expect(party.locator("h3")).to_have_text([each["name"] for each in characters[::2]])
    expect(foes.locator("h3")).to_have_text([each["name"] for each in characters[1::2]])
    expect(party.locator(".sheet").first).to_contain_text(characters[0][listed][0]["name"])
    rates = [
        f"{round(side['wins']['rate'] * 100, 1):g}%" for side in simulated.value.json()["result"]["sides"]
    ]
    expect(page.locator(".chance b")).to_have_text(rates)

    shown = order(page).all_inner_texts()
    result = fight(page)
    assert result["log"][0]["combatant"] == shown[0]
    expect(page.locator(".log li")).to_have_text([event["text"] for event in result["log"]])
    expect(page.locator("#fight-log h2")).to_contain_text(result["winner"] or "round")
    for combatant in result["encounter"]["combatants"]:
        after = combatant["character"]
        card = sheet(page, after["name"])
        if game == "1x":
            expect(number(card, "Damage")).to_have_text(str(after["damage"]))
        else:
            expect(number(card, "HP")).to_have_text(f"{after['hp']}/{after['max_hp']}")
        if after["status"] != "active":
            expect(card.locator(".tag.warning")).to_have_text(after["status"])


def test_sides_can_be_rearranged_and_survive_a_reload(page):
    choose_game(page, "1x")
    page.get_by_label("Archetype").select_option(label="Rogue")
    page.get_by_label("How many").fill("2")
    page.get_by_role("combobox", name="Side").select_option("Party")
    first, second = generate(page, "1x")
    expect(page.locator("#fight-chances")).to_have_text("Put someone on each side to see the chances.")
    press(page.locator(".sheet").first, "Move to Foes")
    expect(page.locator(".chance")).to_have_count(2)
    page.reload()
    expect(page.locator(".sheet header")).to_have_text([f"{each['name']}Rogue" for each in (second, first)])


def test_a_name_with_markup_is_plain_text_and_is_numbered_when_used_twice(page):
    choose_game(page, "stragimen")
    page.get_by_role("textbox", name="Name").fill(MARKUP)
    page.get_by_label("How many").fill("1")
    generate(page, "stragimen")
    expect(page.locator(".sheet")).to_have_count(1)
    generate(page, "stragimen")
    expect(page.locator(".sheet h3")).to_have_text([MARKUP, f"{MARKUP} 2"])
    press(page, "Fight")
    expect(page.locator(".log li").first).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0


def test_a_fight_outlasts_every_change_and_its_wounds_can_be_carried_on(page):
    choose_game(page, "stragimen")
    fill_in(page, {"Setting and level": "Fantasy, level 3"})
    add_foes(page, "Ogre", 1, "Party")
    add_foes(page, "Ogre", 2, "Foes")
    whole = number(sheet(page, "Ogre"), "HP").inner_text()
    add_to_calls(page, "stragimen.fight", seed="wounds")
    first = fight(page, "One round")
    hurt = first["encounter"]["combatants"][0]["character"]
    wounded = f"{hurt['hp']}/{hurt['max_hp']}"
    assert (first["outcome"], wounded != whole) == ("unfinished", True)

    press(sheet(page, "Ogre 3"), "Move to Party")
    expect(names(page, "Party")).to_have_text(["Ogre", "Ogre 3"])
    add_foes(page, "Goblin", 2, "Foes")
    press(sheet(page, "Goblin 2"), "Remove")
    expect(order(page)).to_have_text(["Ogre", "Ogre 2", "Ogre 3", "Goblin"])
    page.get_by_label("Game").select_option("1x")
    expect(page.locator("#fight-log")).to_be_hidden()
    page.get_by_label("Game").select_option("stragimen")
    page.reload()
    expect(page.get_by_label("Setting and level")).to_have_value("Fantasy, level 3")
    expect(page.locator(".log li").first).to_have_text(first["log"][0]["text"])
    expect(number(sheet(page, "Ogre"), "HP")).to_have_text(wounded)

    second = fight(page, "Next round")
    assert {event["round"] for event in second["log"]} == {2}
    expect(page.locator(".log h3")).to_have_text(["Round 1", "Round 2"])
    press(page, "Start over")
    expect(number(sheet(page, "Ogre"), "HP")).to_have_text(whole)
    for _ in range(2):
        press(page.locator("#fight-tools"), "Undo")
    press(page, "Carry the wounds on")
    expect(page.locator("#fight-log")).to_be_hidden()
    expect(standing(page, "Ogre")).to_have_text(f"HP {wounded}")
    with page.expect_request("**/fight") as asked:
        press(page, "Fight")
    assert asked.value.post_data_json["encounter"]["combatants"][0]["character"]["hp"] == hurt["hp"]


def test_on_a_phone_rounds_keep_their_button_and_an_edit_keeps_wounds_apart(visitors, service):
    page = visitors.open(service.url, **PHONE)
    choose_game(page, "stragimen")
    fill_in(page, {"Setting and level": "Fantasy, level 3"})
    add_foes(page, "Ogre", 1, "Party")
    add_foes(page, "Ogre", 1, "Foes")
    health = number(sheet(page, "Ogre"), "HP")
    whole = health.inner_text()
    add_to_calls(page, "stragimen.fight", seed="wounds")
    for count, button in enumerate(("One round", "Next round"), 1):
        hurt = fight(page, button)["encounter"]["combatants"][0]["character"]
        expect(page.locator(".log h3")).to_have_count(count)
        expect(page.locator("#fight-view [aria-busy]")).to_have_count(0)
        expect(page.get_by_text("Working out the chances…")).to_be_hidden()
        expect(page.get_by_role("button", name="Next round")).to_be_in_viewport(ratio=1)
        expect(page.locator(".log h3").last).to_be_in_viewport()
    assert hurt["hp"] < hurt["max_hp"]

    use_form(sheet(page, "Ogre"), "Edit", "/batch", {"Mental acuity": 3, "HP": 1})
    expect(health).to_have_text(f"1/{hurt['max_hp']}")
    with page.expect_request("**/simulate") as asked:
        press(page, "Start over")
    weighed = asked.value.post_data_json["encounter"]["combatants"][0]["character"]
    assert (f"{weighed['hp']}/{weighed['max_hp']}", weighed["mental_acuity"]) == (whole, 3)
    expect(health).to_have_text(whole)

    fight(page)
    use_form(sheet(page, "Ogre"), "Edit", "/batch", {"Name": "Grod"})
    expect(names(page, "Party")).to_have_text(["Grod"])
    for side in ("Party", "Foes"):
        expect(page.locator("#fight-log")).to_be_visible()
        press(page.get_by_role("region", name=side, exact=True), "Clear")
        expect(names(page, side)).to_have_count(0)
    expect(page.locator("#fight-log")).to_be_hidden()
    for _ in range(2):
        press(page.locator("#fight-tools"), "Undo")
    press(page, "Start over")
    expect(number(sheet(page, "Grod"), "HP")).to_have_text(whole)


def test_an_edit_to_a_list_leaves_what_the_fight_used_up_on_the_earlier_sheet(page):
    before = {"hp": 9, "items": [{"name": "potion"}, {"name": "arrow", "count": 5}, {"name": "rope"}]}
    now = {"hp": 2, "items": [{"name": "arrow", "count": 3}, {"name": "rope"}]}
    asked = {"hp": 4, "items": [{"name": "arrow", "count": 3, "note": "red"}, {"name": "axe"}]}
    request = page.evaluate(
        "async (sheets) => (await import('/static/page/fight/wounds.js')).beforeTheFight(...sheets)",
        [{"changes": asked}, now, before],
    )
    items = [{"name": "arrow", "count": 5, "note": "red"}, {"name": "axe"}, {"name": "potion"}]
    assert request["changes"] == {"hp": 9, "items": items}


def test_the_turn_order_is_set_and_the_chances_follow_it(page):
    choose_game(page, "1x")
    add_foes(page, "Kobold", 2, "Party")
    add_foes(page, "Bandit", 2, "Foes")
    for button, expected in {
        "Foes first": ["Bandit", "Bandit 2", "Kobold", "Kobold 2"],
        "Alternate": ["Kobold", "Bandit", "Kobold 2", "Bandit 2"],
        "Move Bandit 2 earlier": ["Kobold", "Bandit", "Bandit 2", "Kobold 2"],
    }.items():
        with page.expect_request("**/simulate") as asked:
            press(page, button)
        expect(order(page)).to_have_text(expected)
        combatants = asked.value.post_data_json["encounter"]["combatants"]
        assert [each["character"]["name"] for each in combatants] == expected
    expect(page.get_by_role("button", name="Move Bandit 2 earlier")).to_be_focused()
    press(sheet(page, "Kobold 2"), "Edit")
    press(form(page), "Add to Extras")
    page.keyboard.type("React")
    page.keyboard.press("Tab")
    page.keyboard.type("3")
    submit(page, "/edit")
    expect(order(page)).to_have_text(["Kobold 2", "Kobold", "Bandit", "Bandit 2"])
    press(page, "Rolled")
    result = fight(page, "One round")
    assert (result["encounter"]["order"], result["encounter"]["turn_order"][0]) == ("rolled", "Kobold 2")
    if result["outcome"] == "unfinished":
        expect(order(page)).to_have_text(result["encounter"]["turn_order"])


def test_a_double_tap_removes_one_and_removing_can_be_undone(visitors, service):
    page = visitors.open(service.url, **PHONE)
    choose_game(page, "1x")
    add_foes(page, "Kobold", 3, "Foes")
    remove = sheet(page, "Kobold").get_by_role("button", name="Remove")
    remove.scroll_into_view_if_needed()
    box = remove.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(names(page, "Foes")).to_have_text(["Kobold 2", "Kobold 3"])
    press(page, "Clear")
    expect(page.locator(".sheet")).to_have_count(0)
    press(page.locator("#fight-view .notice"), "Undo")
    press(page.locator("#fight-tools"), "Undo")
    expect(names(page, "Foes")).to_have_text(["Kobold", "Kobold 2", "Kobold 3"])


def test_a_slow_reply_goes_to_the_side_and_game_that_it_was_asked_for(page):
    choose_game(page, "stragimen")
    add_foes(page, "Goblin", 1, "Foes")
    fill_in(page, {"Side": "Party", "Name": "Hero", "How many": 1})
    release = hold(page, "/generate")
    press(page, "Generate")
    fill_in(page, {"Side": "Foes"})
    release()
    expect(names(page, "Party")).to_have_text(["Hero"])
    release = hold(page, "/fight")
    press(page, "Fight")
    fill_in(page, {"Game": "1X"})
    release()
    expect(page.locator("#fight-view [aria-busy]")).to_have_count(0)
    expect(page.locator("#fight-log")).to_be_hidden()
    fill_in(page, {"Game": "Stragimen"})
    expect(page.locator("#fight-log")).to_contain_text("Hero")


def test_a_name_used_again_gets_the_next_number_and_can_be_changed(page):
    choose_game(page, "1x")
    for count, name in ((2, "Goblin"), (2, "Goblin"), (1, "the goblin")):
        before = page.locator(".sheet").count()
        fill_in(page, {"Side": "Foes", "Name": name, "How many": count})
        generate(page, "1x")
        expect(page.locator(".sheet")).to_have_count(before + count)
    use_form(sheet(page, "Goblin 2"), "Edit", "/edit", {"Name": "Snag"})
    expect(names(page, "Foes")).to_have_text(["Goblin", "Snag", "Goblin 3", "Goblin 4", "the goblin 5"])


def test_an_entered_sheet_says_what_its_things_do_and_is_given_foes_to_match(page):
    choose_game(page, "stragimen")
    press(page, "Enter a sheet")
    fill_in(form(page), {"Name": "Wat", "Strength": 5, "Agility": 4, "Mental acuity": 3})
    for part, name in (("Items", "bone armour"), ("Spells", "Fire 2")):
        press(form(page), f"Add to {part}")
        page.keyboard.type(name)
    submit(page, "/v1/moves")
    expect(sheet(page, "Wat")).to_contain_text("bone armour (+1 HP)")
    expect(number(sheet(page, "Wat"), "Fire 2")).to_contain_text("Burns one target for 4")
    found = use_form(page, "To a difficulty", "/balance", {"Foe": "Giant rat"})["result"]
    press(form(page), "Use them as the foes")
    expect(order(page)).to_have_text([each["character"]["name"] for each in found["start"]["combatants"]])


def test_at_a_campaign_a_player_can_try_a_fight_that_stays_off_its_trail(visitors, service):
    table = Table(service, game="1x")
    page = visitors.open(f"{service.url}/#{table.ada}")
    expect(page.locator(".encounter")).to_be_visible()
    choose_game(page, "stragimen")
    generate(page, "stragimen")
    expect(page.locator(".chance")).to_have_count(2)
    fight(page)
    expect(page.get_by_text("Nothing here touches your campaign")).to_be_visible()
    assert table.state()["length"] == 1
