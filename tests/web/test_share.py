"""A game at the kitchen table, with `dicetrail serve --share`."""

import re
import subprocess

from playwright.sync_api import expect

from tests.servers import Service, Table, free_port, program
from tests.web.conftest import HOME_NETWORK_NAME, Visitors
from tests.web.playing import PHONE
from tests.web.steps import go_to, press, sit


def printed_links(service):
    lines = iter(
        service.process.stdout.readline,
        "It holds your API key, `share`, so give the players invitations from the page instead.\n",
    )
    return "".join(lines).split()


def test_the_printed_link_starts_a_trail_whose_qr_code_seats_a_phone(home_browser, tmp_path):
    visitors, port = Visitors(home_browser), free_port()
    shared = f"http://{HOME_NETWORK_NAME}:{port}"
    with Service(tmp_path, "--share", host="127.0.0.1", port=port, public_url=shared, workers=1) as service:
        here, elsewhere = printed_links(service)
        assert elsewhere == here.replace(service.url, shared)
        page = visitors.open(here, color_scheme="dark")
        go_to(page, "Trail")
        page.locator("#trail-start button").click()
        page.get_by_role("textbox", name="Player's name").fill("Ada")
        press(page, "Invite")
        press(page.get_by_role("listitem").filter(has_text="Ada"), "QR code")
        page.get_by_role("dialog", name="Invitation for Ada").screenshot(path=tmp_path / "code.png")
        scan = [program("zbarimg"), "--quiet", "--raw", "--nodbus", tmp_path / "code.png"]
        link = subprocess.run(scan, capture_output=True, text=True, check=True).stdout.strip()
        assert re.fullmatch(rf"{shared}/#dt_\w+", link)
        expect(visitors.open(link, **PHONE).locator("#seat")).to_contain_text("as Ada")
        visitors.finish()

        service.stop(), service.start()
        new_key = printed_links(service)[0].partition("#")[2]
        assert service.refusal("GET", "/v1/trails", token=here.partition("#")[2])[0] == 401
        assert len(service.get("/v1/trails", token=new_key)["trails"]) == 1
        assert service.roll(token=link.partition("#")[2])["proof"]["actor"] == "Ada"


def test_without_sharing_the_page_says_how_to_share(visitors, service):
    page = sit(visitors, service, Table(service).owner)
    expect(page.get_by_text("These links work only on this computer")).to_contain_text("serve --share")
    expect(page.get_by_role("button", name="QR code")).to_have_count(0)
