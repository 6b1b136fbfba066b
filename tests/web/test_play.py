import csv
import io
import json

from playwright.sync_api import expect

from tests.servers import PUBLIC_KEY, Table, dicetrail
from tests.web.campaigns import enter, hand_over, heading, invite, kept, log, play, unfolded
from tests.web.playing import (
    PHONE,
    field,
    fill_in,
    form,
    is_no_wider_than_its_screen,
    number,
    order,
    sheet,
    standing,
    submit,
    tab_to,
    use_form,
)
from tests.web.steps import MARKUP, answer_to, go_to, press

SECRET = "Fears geese"


def test_a_game_master_and_two_players_play_an_encounter_through_a_restart(home_network, tmp_path):
    visitors, service, address = home_network
    master = visitors.open(f"{address}/#play")
    fill_in(master, {"Name of the campaign": "Mossford", "Rules": "1X"})
    trail = answer_to(master, "/v1/trails", lambda: press(master, "Start a campaign"))
    ada, bo = visitors.open(invite(master, "Ada"), **PHONE), visitors.open(invite(master, "Bo"))
    everyone = master, ada, bo
    assert ada.evaluate("[isSecureContext, Boolean(crypto.subtle)]") == [False, False]

    rogue = {"Archetype": "Rogue", "Name, if not rolled": "Wat"}
    use_form(ada, "Roll up a character", "/v1/1x/generate", rogue)
    tab_to(bo, bo.get_by_role("button", name="Roll up a character"))
    bo.keyboard.press("Enter")
    tab_to(bo, field(form(bo), "Name, if not rolled"))
    bo.keyboard.type("Mo\n")
    expect(sheet(bo, "Mo")).to_contain_text("played by Bo")

    # An ogre that can neither fall nor kill, whatever the dice do.
    press(master, "Enter a sheet")
    fill_in(form(master), {"Name": "Ogre"})
    press(form(master), "Add to Flaws")
    master.keyboard.type(SECRET)
    fill_in(form(master).locator("[data-member=armour]"), {"Armour": "hide", "Bonus": 20})
    submit(master, "/characters")
    press(master, "Start an encounter")
    form(master).get_by_role("checkbox", name="Ogre").check()
    submit(master, "/v1/1x/start")
    press(master, "Move Ogre earlier")
    expect(order(master).nth(1)).to_have_text("Ogre")
    first, _, last = names = order(master).all_inner_texts()
    for page in everyone:
        expect(order(page)).to_have_text(names)
    expect(standing(ada, "Ogre")).to_have_text("unhurt")
    expect(standing(master, "Ogre")).to_have_text("0 damage")

    def attack_by_touch():
        ada.get_by_role("button", name="Attack").tap()
        form(ada).get_by_role("radio", name="Ogre").tap()
        assert is_no_wider_than_its_screen(ada)
        return submit(ada, "/v1/1x/act")

    def attack_by_keyboard():
        tab_to(bo, bo.get_by_role("button", name="Attack"))
        bo.keyboard.press("Enter")
        expect(form(bo).get_by_role("radio", name="Ogre")).to_be_focused()
        bo.keyboard.press("Enter")
        expect(form(bo)).to_have_count(0)

    def take_turn(name):
        (player, other), attack = (
            ((ada, bo), attack_by_touch) if name == "Wat" else ((bo, ada), attack_by_keyboard)
        )
        expect(heading(player)).to_have_text(f"Round 1: your turn, {name}")
        expect(heading(other)).to_have_text(f"Round 1: {name}'s turn")
        expect(other.get_by_role("group", name="Actions")).to_have_count(0)
        # With React there is a second attack.
        while f"Round 1: your turn, {name}" == heading(player).inner_text():
            attack()

    take_turn(first)
    expect(heading(master)).to_have_text("Round 1: Ogre's turn")
    service.stop()
    expect(ada.get_by_role("status")).to_have_text("Connecting…")
    service.start()
    played = answer_to(master, "/tactics", lambda: press(master, "Play the foes"))
    for page in (ada, bo):
        expect(log(page)).to_contain_text(played["view"]["result"]["log"][0]["text"])
    use_form(master.get_by_role("group", name="The game"), "Undo", "/undo")
    expect(heading(ada)).to_have_text("Round 1: Ogre's turn")
    press(master, "Pass")
    take_turn(last)
    for page in everyone:
        expect(heading(page)).to_contain_text("Round 2")

    use_form(sheet(master, "Wat"), "Damage", "/v1/1x/act", {"Amount": 2})
    expect(number(sheet(ada, "Wat"), "Damage")).to_have_text("2")
    expect(standing(bo, "Wat")).to_have_text("2 damage")
    tested = answer_to(ada, "/v1/1x/test", ada.get_by_role("button", name="Test Shadow").tap)
    expect(ada.locator("#play-view .notice")).to_be_in_viewport()
    expect(log(bo)).to_contain_text(tested["result"]["text"])
    assert is_no_wider_than_its_screen(ada)

    use_form(master, "End the encounter", "/v1/1x/end")
    expect(heading(ada)).to_have_text("No encounter")
    use_form(master.get_by_role("group", name="The whole party"), "Heal", "/party")
    expect(number(sheet(ada, "Wat"), "Damage")).to_have_text("0")
    expect(unfolded(master, "Ogre")).to_contain_text(SECRET)
    assert SECRET not in ada.content() + bo.content()

    export = service.send("GET", f"/v1/trails/{trail['id']}/export", token=trail["owner_token"]).text
    rolls = [json.loads(line)["proof"] for line in export.splitlines()]
    assert {proof["source"] for proof in rolls if proof.get("role") == "player"} == {"joint"}
    assert dicetrail("verify", "--key", PUBLIC_KEY, "-", stdin=export).returncode == 0
    visitors.allow("ERR_", 409, 503)


def test_a_stragimen_party_is_awarded_levels_up_casts_and_rests(visitors, service):
    table = Table(service, game="stragimen")
    stats = {"strength": 3, "agility": 4, "mental_acuity": 3}
    spells = [{"name": "Mend", "heals": 1}]
    enter(table, "Wat", "Ada", **stats, hp=1, gold=5, spells=spells, backgrounds=["Archer"], items=["rope"])
    master, ada = play(visitors, service, table.owner), play(visitors, service, table.ada)
    wat, party = sheet(ada, "Wat"), master.get_by_role("group", name="The whole party")
    expect(ada.get_by_role("button", name="Undo")).to_have_count(0)
    expect(number(wat, "Mend")).to_have_text("Heals 1")

    press(wat, "Cast")
    form(ada).get_by_role("checkbox", name="Wat").check()
    submit(ada, "/cast")
    expect(number(wat, "HP")).to_have_text("2/5")
    press(party, "Sleep")
    expect(number(wat, "HP")).to_have_text("5/5")
    use_form(party, "Award XP", "/party", {"XP": 10})
    use_form(wat, "Level up: Skilled", "/advance", {"Background": "Goose herd"})
    expect(wat.get_by_role("button", name="Level up")).to_have_count(0)
    tested = use_form(wat, "Test Goose herd", "/test")
    assert (tested["call"]["background"], len(tested["draws"])) == ("Goose herd", 2)
    use_form(wat, "Pack", "/inventory", {"Gold paid": 2})
    expect(wat).to_contain_text("3 gold")

    # What happens while a sheet's form is open is not written over.
    press(sheet(master, "Wat"), "Edit")
    fill_in(form(master), {"Agility": 6})
    service.post("/v1/stragimen/damage", {"character": "Wat", "amount": 2}, token=table.owner)
    expect(number(master.locator(".campaign .sheet"), "HP")).to_have_text("3/5")
    submit(master, "/edit")
    expect(number(wat, "HP")).to_have_text("4/6")

    use_form(master, "House rules", "/house_rules", {"Tenacious": "Uses"})
    use_form(master, "Start an encounter", "/start", {"From the bestiary": "Goblin", "How many": 2})
    expect(order(ada)).to_have_text(["Wat", "Goblin", "Goblin 2"])
    use_form(master, "Bring in", "/arrange", {"From the bestiary": "Goblin"})
    press(master, "Rearrange Goblin 2")
    form(master).get_by_role("radio", name="Leave the encounter").check()
    submit(master, "/arrange")
    expect(order(ada)).to_have_text(["Wat", "Goblin", "Goblin 3"])
    expect(ada.get_by_role("button", name="Stabilise")).to_have_count(0)
    enter(table, "Mo", "Bo", **stats, hp=0)
    joining = [{"character": "Mo", "side": "party"}]
    service.post("/v1/stragimen/arrange", {"joining": joining}, token=table.owner)
    press(ada, "Stabilise")
    expect(form(ada).locator(".choice")).to_have_text(["Mo (dying)"])
    press(form(ada), "Cancel")
    press(ada, "Attack")
    form(ada).get_by_role("radio", name="Goblin 3").check()
    assert submit(ada, "/act")["result"]["log"][0]["target"] == "Goblin 3"


def test_a_vampire_bites_and_the_game_master_sets_a_chance_and_raises_the_dead(visitors, service):
    table = Table(service, game="1x")
    enter(table, "Orlov", "Ada", extras=[{"name": "Bite", "level": 4}])
    enter(table, "Zed", status="dead", weapon="dagger", armour="leather")
    master, ada = play(visitors, service, table.owner), play(visitors, service, table.ada)
    use_form(sheet(master, "Orlov"), "Test", "/test", {"Chance": 5, "Margin needed": 2})
    assert (
        table.service.get(f"{table.path}/records", token=table.owner)["records"][-1]["request"]["chance"] == 5
    )
    press(unfolded(master, "Zed"), "Edit")
    fill_in(form(master), {"Status": "Active", "Weapon": "axe", "Armour": ""})
    zed = submit(master, "/edit")["result"]["character"]
    assert (zed["status"], zed["weapon"]["bonus"], zed["armour"]) == ("active", 2, None)

    press(master, "Start an encounter")
    form(master).get_by_role("checkbox", name="Zed").check()
    submit(master, "/start")
    sheet(ada, "Orlov").get_by_text("Look up").click()
    odds = use_form(sheet(ada, "Orlov"), "Odds of a test", "/test_odds")["result"]["text"]
    expect(ada.locator("#play-view .notice")).to_contain_text(odds)
    assert use_form(ada, "Attack", "/act", {"Weapon": "bite"})["call"]["weapon"] == "bite"


def test_a_player_is_offered_lucky_for_their_own_failed_die_until_it_is_spent(visitors, service):
    table = Table(service, game="stragimen", allow_chosen_dice=True)
    lucky = [{"name": "lucky", "granted": True}]
    enter(table, "Wat", "Ada", strength=3, agility=3, mental_acuity=3, advancements=lucky)
    request = {"character": "Wat", "stat": "agility", "faces": [9]}
    service.post("/v1/stragimen/test", request, token=table.owner)
    ada, bo = play(visitors, service, table.ada), play(visitors, service, table.bo)
    reroll = ada.get_by_role("button", name="Reroll Wat's 9")
    expect(reroll).to_be_visible()
    expect(log(bo)).to_contain_text("Wat")
    expect(bo.locator(".reroll")).to_be_hidden()
    reroll.click()
    expect(sheet(ada, "Wat")).to_contain_text("1 Lucky used")
    expect(ada.locator(".reroll")).to_be_hidden()


def test_the_offer_of_lucky_for_a_long_name_fits_a_phone(visitors, service):
    table, name = Table(service, game="stragimen", allow_chosen_dice=True), "Wat of Mossford " * 4 + "II"
    lucky = [{"name": "lucky", "granted": True}]
    enter(table, name, "Ada", strength=3, agility=3, mental_acuity=3, advancements=lucky)
    service.post(
        "/v1/stragimen/test", {"character": name, "stat": "agility", "faces": [9]}, token=table.owner
    )
    ada = play(visitors, service, table.ada, **PHONE)
    expect(ada.locator(".reroll button")).to_be_visible()
    assert is_no_wider_than_its_screen(ada)


def test_the_log_marks_a_hidden_roll_only_until_it_is_revealed(visitors, service):
    table = Table(service, game="1x")
    service.roll(token=table.ada, visibility="gm")
    marks = log(play(visitors, service, table.ada)).locator(".tag")
    expect(marks).to_have_text(["secret"])
    table.as_owner("reveal", {"index": 1})
    expect(marks).to_have_text(["revealed"])


def test_a_form_does_not_follow_the_tab_to_another_campaign(visitors, service):
    first, second = Table(service, game="1x"), Table(service, game="1x")
    enter(first, "Wat", "Ada")
    master = play(visitors, service, first.owner)
    press(sheet(master, "Wat"), "Edit")
    expect(form(master)).to_be_visible()
    master.goto(f"{service.url}/#{second.owner}")
    expect(form(master)).to_have_count(0)


def test_the_game_master_makes_characters_and_each_seat_takes_away_only_its_own_share(visitors, service):
    table = Table(service, game="1x")
    enter(table, MARKUP, "Ada", extras=[{"name": "Swordsman", "level": 5}], weapon="sword")
    master = play(visitors, service, table.owner)
    use_form(master, "From the bestiary", "/foes", {"Foe": "Kobold"})
    folk = use_form(master, "Townsfolk", "/townsfolk", {"How many": 2})["result"]["characters"]
    villager = folk[0]["name"]
    card = unfolded(master, villager)
    expect(card).to_contain_text(folk[0]["persona"]["secret"])
    hand_over(card, "Bo")
    assert kept(table, villager)["player"] == "Bo"

    press(master, "Enter a sheet")
    fill_in(form(master), {"Name": "kobold"})
    press(form(master), "Save")
    expect(form(master).get_by_role("alert")).to_have_text("Someone is already called kobold.")
    fill_in(form(master), {"Name": "Knight", "Armour": "moonsilver"})
    press(form(master), "Save")
    expect(form(master).locator(".faulty")).to_have_attribute("data-member", "armour")
    expect(field(form(master), "Name")).to_have_value("Knight")
    press(form(master), "Cancel")
    visitors.allow(422)

    def downloaded(page):
        with page.expect_download() as download:
            press(page, "Download CSV")
        content = download.value.path().read_bytes()
        assert content.startswith(b"\xef\xbb\xbfname,")
        return {row["name"] for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}

    watcher = visitors.open(f"{service.url}/#{table.reader}")
    expect(watcher.get_by_role("status")).to_have_text("Live")
    go_to(watcher, "Play")
    assert downloaded(master) == {MARKUP, "Kobold", villager, folk[1]["name"]}
    assert downloaded(watcher) == {MARKUP, villager}
    expect(watcher.locator("#play-view").get_by_role("button")).to_have_text(
        ["Print", "Print", "Print sheets", "Download CSV"]
    )
    watcher.evaluate("window.print = () => {}; null")
    press(watcher, "Print sheets")
    watcher.emulate_media(media="print")
    expect(watcher.get_by_role("heading")).to_have_text([MARKUP, villager])
    expect(watcher.locator(".printed").get_by_text("Attacks and parries").first).to_be_visible()

    found = use_form(master, "To a difficulty", "/balance", {"Foe": "Kobold"})["result"]
    expect(form(master)).to_contain_text(found["text"].splitlines()[0])
    submit(master, "/start")
    expect(order(master)).to_have_count(len(found["start"]["combatants"]))
    assert "Kobold" not in order(master).all_inner_texts()
    assert master.locator("main img").count() == 0
