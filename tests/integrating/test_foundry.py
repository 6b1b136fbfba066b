"""The Foundry module, installed as docs/foundry.md says, in Chromium on plain HTTP against a stand-in."""

import io
import json
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from dicetrail import __version__
from tests.audit.forge import STRANGER
from tests.integrating.hosts import API_KEY, Site, Unreliable
from tests.servers import ROOT, Table

GUIDE = (ROOT / "docs" / "foundry.md").read_text("utf-8")
LINK_SETTING = re.search(r"into \*\*(.+?)\*\*", GUIDE)[1]
PROVED, LOCAL = "Dice from the trail:", "Not proved: rolled locally."


@pytest.fixture(scope="module")
def foundry(keyed, tmp_path_factory):
    """Step 1: the module is installed from its manifest."""
    folder = tmp_path_factory.mktemp("foundry")
    manifest = keyed.get(re.search(r"`http://127.0.0.1:8000(/foundry/\S+)`", GUIDE)[1])
    assert (manifest["version"], manifest["manifest"]) == (__version__, f"{keyed.url}/foundry/module.json")
    assert manifest["compatibility"] == {"minimum": "13", "verified": "13"}
    with zipfile.ZipFile(io.BytesIO(keyed.client.get(manifest["download"]).content)) as archive:
        assert json.loads(archive.read("module.json")) == manifest
        archive.extractall(folder / "modules" / manifest["id"])
    shutil.copy(ROOT / "tests" / "js" / "foundry-stand-in.js", folder)
    (folder / "index.html").write_text('<body><script type="module" src="foundry-stand-in.js"></script>')
    with Site(folder) as site:
        yield site


class User:
    def __init__(self, context, foundry, name):
        self.page, self.crashes = context.new_page(), []
        self.page.on("pageerror", lambda error: self.crashes.append(error))
        self.page.goto(f"{foundry.origin('vtt.test')}/?user={name}")
        self.page.wait_for_function("globalThis.game?.ready")

    def do(self, action, *parts):
        return self.page.evaluate("([action, parts]) => user[action](...parts)", [action, parts])

    def sit(self, url, token):
        self.do("configure", LINK_SETTING, f" {url}/#{token}\n")

    def roll(self, formula, mode="publicroll"):
        return self.do("roll", formula, mode)

    def card(self, message):
        return self.page.locator(f"#{message}")

    def results(self, message):
        return [[die["result"] for die in term["results"]] for term in self.do("source", message)["dice"]]

    @property
    def notifications(self):
        return self.page.evaluate("user.notifications")


@pytest.fixture(scope="module")
def users(named_hosts, foundry):
    expect.set_options(timeout=20_000)
    with named_hosts.new_context() as context:
        users = [User(context, foundry, name) for name in ("GM", "Ada", "Bo")]
        assert all("Paste your link" in user.notifications[0] for user in users)
        yield users
        assert [user.crashes for user in users] == [[], [], []]


@pytest.fixture
def table(keyed, users):
    """Steps 2 and 3: a trail is opened, and each user pastes their own link."""
    table = Table(keyed, API_KEY)
    for user, token in zip(users, (table.owner, table.ada, table.bo), strict=True):
        user.sit(keyed.url, token)
    return table


def records(table, token=None):
    return [json.loads(line) for line in table.export(token).splitlines()[1:]]


def test_every_kind_of_die_comes_from_the_trail_with_a_link_for_all(table, users):
    _, ada, bo = users
    message = ada.roll("3d6x+4df+2dc")
    for user in users:
        expect(user.card(message)).to_have_text(f"{PROVED} record 1 record 2 record 3 record 4")
    rolls = records(table, table.reader)[:4]
    dice, explosion, fate, coins = ([face for _, face in roll["draws"]] for roll in rolls)
    assert bo.results(message) == [
        dice + explosion,
        [face - 2 for face in fate],
        [face - 1 for face in coins],
    ]
    assert {(roll["proof"]["source"], roll["proof"]["actor"]) for roll in rolls} == {("joint", "Ada")}
    assert (
        bo.card(message).get_by_role("link").first.get_attribute("href")
        == f"{table.service.url}/r/{rolls[0]['id']}"
    )
    assert not ada.page.evaluate("isSecureContext")


def test_private_and_blind_rolls_stay_so_until_their_message_is_made_public(table, users):
    gm, ada, bo = users
    private, blind = ada.roll("1d20", "gmroll"), ada.roll("1d20x", "blindroll")
    expect(ada.card(private)).to_have_text(f"{PROVED} record 1")
    expect(gm.card(blind)).to_have_text(f"{PROVED} record 2 record 3")
    for card in (ada.card(blind), bo.card(blind), bo.card(private)):
        expect(card).to_be_empty()
    assert ["draws" in record for record in records(table, table.ada)] == [True, False, False]
    assert ["draws" in record for record in records(table, table.bo)] == [False] * 3
    assert not any("dt_" in text for text in bo.page.evaluate("user.overheard"))

    gm.do("post", gm.do("source", blind) | {"whisper": [], "blind": False})
    expect(bo.card(blind)).to_have_text(f"{PROVED} record 2 record 3")


@pytest.mark.parametrize(("version", "blind", "private"), [(13, "blindroll", "gmroll"), (14, "blind", "gm")])
def test_a_roll_made_blind_by_the_chats_mode_or_in_dnd5es_dialog_is_kept_from_its_roller(
    table, users, version, blind, private
):
    ada = users[1]
    for of_chat, of_dialog in ((blind, None), (private, blind), (private, private)):
        ada.do("useVersion", version, of_chat)
        ada.do("rollFromDialog", "1d20", of_dialog)
    ada.do("useVersion", 13, "publicroll")
    assert ["draws" in record for record in records(table, table.ada)] == [False, False, True]


def test_altered_stolen_and_repeated_dice_are_not_shown_as_proved(table, users):
    gm, ada, bo = users
    secret, public = ada.roll("1d20", "gmroll"), ada.roll("1d20")
    expect(bo.card(public)).to_have_text(f"{PROVED} record 2")
    (term,) = ada.do("source", public)["dice"]
    repeated = ada.do("post", {"dice": [term]})
    altered = ada.do(
        "post", {"dice": [term | {"results": [{"result": term["results"][0]["result"] % 20 + 1}]}]}
    )
    expect(gm.card(repeated)).to_contain_text("Not a new roll")
    expect(bo.card(altered)).to_contain_text("Not proved: these are not the dice")
    stolen = bo.do("post", {"dice": bo.do("source", secret)["dice"]})
    expect(gm.card(stolen)).to_contain_text("Not proved: these are not the dice")
    gm.page.wait_for_function("id => user.source(id).flags", arg=stolen)
    expect(bo.card(stolen)).to_have_text("Not checked: its record is hidden from you.")


def test_when_the_service_is_down_it_says_so_and_the_card_says_local(table, users):
    gm, ada, _ = users
    with Unreliable(table.service) as proxy:
        ada.sit(proxy.url, table.ada)
    before, message = len(ada.notifications), ada.roll("2d6+1d8")
    for user in (gm, ada):
        expect(user.card(message)).to_have_text(LOCAL)
    (told,) = ada.notifications[before:]
    assert told.startswith("dicetrail: These dice are rolled locally, and are not proved. The service at")
    assert records(table) == []


def test_a_service_with_another_key_than_the_pinned_one_proves_nothing(table, users):
    gm = users[0]
    gm.do("configure", "Public keys", STRANGER.key.public_key)
    message = gm.roll("1d20")
    gm.do("configure", "Public keys", "")
    expect(gm.card(message)).to_have_text(LOCAL)
    assert "cannot be trusted" in gm.notifications[-1]
