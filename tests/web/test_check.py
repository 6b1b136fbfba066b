import json

from playwright.sync_api import expect

from tests.audit import forge
from tests.audit.campaign import evening
from tests.servers import PUBLIC_KEY, Table
from tests.trails.memory import READER
from tests.web.steps import copied_by, entry, go_to, press, roll, verdict

DROP = """texts => {
    const dataTransfer = new DataTransfer();
    texts.forEach((text, place) => dataTransfer.items.add(new File([text], `${place}.jsonl`)));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def paste(page, text, key=""):
    go_to(page, "Check")
    page.get_by_label("A record, an export").fill(text)
    page.get_by_label("public key").fill(key)
    press(page, "Check")


def test_a_records_link_is_checked_in_the_browser_and_says_what_is_proved(visitors, service, table):
    record = service.roll("4d6kh3", token=table.ada)
    page = visitors.open(f"{service.url}/r/{record['id']}")
    expect(verdict(page)).to_contain_text("This record is genuine")
    expect(page.locator(".verdict .total")).to_have_text(str(record["result"]["total"]))
    for words in (
        "by Ada",
        "Drawn: d6",
        "only the server's word",
        PUBLIC_KEY,
        "This layer is the service's word",
        "Any other dicetrail can check the same file",
    ):
        expect(page.locator(".verdict")).to_contain_text(words)
    for caveat in forge.report([record]).not_proved:
        expect(page.locator(".verdict")).to_contain_text(caveat.replace("`", ""))
    calls = [request.url.removeprefix(service.url) for request in visitors.requests if "/v1/" in request.url]
    assert calls == [f"/v1/records/{record['id']}", "/v1/keys", "/v1/verify"]
    assert record["id"] not in service.log.read_text()


def test_an_edited_record_is_rejected_and_not_shown(page, service):
    record = service.roll("1d20")
    paste(page, json.dumps(record, indent=2))
    expect(verdict(page)).to_contain_text("genuine")
    record["result"]["total"] = 21
    paste(page, json.dumps(record))
    expect(verdict(page)).to_contain_text("This does not check out")
    expect(page.locator(".checks")).to_contain_text("changed since it was signed")
    expect(page.locator("#check-report .total")).to_have_count(0)


def test_a_signed_result_that_its_dice_do_not_give_fails_on_the_services_word(page):
    record = forge.alone(expression="1d20", faces=[20])
    paste(page, json.dumps(forge.resigned(record | {"result": record["result"] | {"total": 1}})))
    expect(verdict(page)).to_contain_text("This does not check out")
    expect(page.locator(".checks .failed")).to_have_text("✗RulesIts request and seed give another result.")


def test_a_dropped_export_is_checked_and_a_missing_record_is_named(page):
    trail = forge.trail()
    page.evaluate(DROP, [forge.lines(trail)])
    expect(verdict(page)).to_contain_text("These 10 records are genuine, but the roller chose some dice")
    expect(page.locator(".verdict")).to_contain_text("changed its seed at #6")
    gapped = forge.lines([*trail[:2], *trail[3:]]).encode("utf-8-sig")
    page.set_input_files("#check-file", {"name": "cut.jsonl", "mimeType": "text/plain", "buffer": gapped})
    expect(page.locator(".checks")).to_contain_text("Record #3: Record 2 is missing before it.")


def test_each_of_several_files_or_links_gets_its_own_verdict(page, service):
    good, other = service.roll(), service.roll(dialect="roll20")
    page.evaluate(DROP, [json.dumps(good), json.dumps(good | {"label": "edited"})])
    expect(verdict(page)).to_contain_text(["2 verdicts: 1 passed, 1 failed", "genuine", "does not check out"])
    expect(page.locator(".verdict").first).to_contain_class("failed")
    expect(page.locator("#check-report h2")).to_have_text(["0.jsonl", "1.jsonl"])

    paste(page, f"See <{service.url}/r/{good['id']}?utm=a#b>, and ({service.url}/r/{other['id']}).")
    expect(verdict(page).first).to_have_text("2 verdicts: 2 passed")
    expect(page.locator(".verdict").last).to_contain_text("read in the Roll20 dialect")
    page.goto(f"{service.url}/r/{good['id']}.?from=chat")
    expect(verdict(page)).to_contain_text("This record is genuine")


def test_a_verdict_goes_when_its_text_or_key_changes(page):
    for box in ("A record, an export", "public key"):
        paste(page, json.dumps(forge.alone()))
        expect(verdict(page)).to_contain_text("genuine")
        page.get_by_label(box).press("0")
        expect(verdict(page)).to_have_count(0)


def test_a_pasted_key_replaces_the_servers_own(page, service):
    ours = forge.alone()
    theirs, their_key = json.dumps(forge.resigned(ours, forge.STRANGER)), forge.STRANGER.key.public_key
    paste(page, theirs)
    expect(verdict(page)).to_contain_text("Not signed by a key that you trust")
    paste(page, theirs, their_key)
    expect(page.locator(".verdict")).to_contain_text("signed with the key that you supplied")
    paste(page, json.dumps(ours), their_key)
    expect(verdict(page)).to_contain_text("Not signed by a key that you trust")
    paste(page, theirs, their_key[:-1])
    expect(page.locator(".verdict")).to_contain_text("A public key is 64 hex digits.")

    page.goto(f"{service.url}/r/{service.roll()['id']}")
    expect(page.locator(".verdict")).to_contain_text("only against the key in the box below")
    press(page, "Use this server's key")
    expect(verdict(page)).to_contain_text("This record is genuine")


def test_what_proves_less_is_not_shown_as_plainly_genuine(page, service, table, visitors):
    hidden = service.roll(token=table.ada, visibility="gm")
    for text, words in {
        f"{service.url}/r/{service.roll(seed='lucky')['id']}": "the roller chose the dice",
        json.dumps(forge.alone(expression="20[1d20 (20)]")): "no dice were rolled",
        hidden["id"]: "could not be fully checked",
        "0" * 36: "Nothing was checked",
        f"https://dice.example/r/{'0' * 36}": "The link leads to dice.example",
        "not a record": "line 1 is not JSON",
    }.items():
        paste(page, text)
        expect(page.locator(".verdict.unchecked")).to_contain_text(words)
    visitors.allow(404)


def test_unrelated_records_get_no_tick_for_a_chain_and_entered_faces_none_for_dice(page):
    paste(page, forge.lines([forge.alone(expression="d20", faces=[face]) for face in (19, 20)]))
    expect(page.locator(".checks .passed b")).to_have_text(["Signature", "Rules"])
    expect(page.locator(".checks .unchecked b")).to_have_text(["Dice"])


def test_every_bad_record_is_named(page):
    trail = forge.trail()
    trail[2]["label"] = trail[7]["label"] = "edited"
    paste(page, f"```json\n{forge.lines(trail)}```")
    expect(page.locator(".facts li")).to_contain_text(["Record #2: Its contents", "Record #7: Its contents"])


def test_everything_works_over_plain_http_without_webcrypto(home_network):
    visitors, service, address = home_network
    page = visitors.open(f"{address}/#{Table(service).ada}")
    assert page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    roll(page, "1d20")
    expect(entry(page, 1)).to_contain_text("Ada")
    go_to(page, "Roll")
    record = roll(page, "2d6")
    link = copied_by(page.locator("#roll-result"), "Copy link")
    assert link == f"{address}/r/{record['id']}"

    reader = visitors.open(link)
    expect(verdict(reader)).to_contain_text("This record is genuine")
    paste(reader, json.dumps(forge.rehashed(record | {"label": "edited"})))
    expect(reader.locator(".checks")).to_contain_text("does not carry that key's signature")


def test_a_campaigns_export_shows_its_screen_and_what_rests_on_the_owners_word(page):
    views = evening().export(READER)
    page.evaluate(DROP, [forge.lines(views)])
    expect(verdict(page)).to_contain_text("These 18 records are genuine")
    for words in (
        "Each record starts from the game",
        "The game master stepped in 10 times, ",
        "The game master ended an unfinished encounter once.",
        "Behind the screen: #2",
        "#10 Edited Joan: gold 0 → 7",
    ):
        expect(page.locator(".verdict")).to_contain_text(words)
    paste(page, json.dumps(forge.with_previous(views, 5)))
    expect(page.locator(".verdict")).to_contain_text("the roller's own commitment")
