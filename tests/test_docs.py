"""Runs the docs. A page's `sh` blocks run in order in one shell; a `text` block after one is its output."""

import re
import subprocess

import pytest

from dicetrail.api.problems import STATUSES
from tests.servers import ROOT, environment, program

BLOCK = re.compile(r"^```sh\n(.*?)^```\n(?:\n?```text\n(.*?)^```$)?", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BREAK = "<<end of block>>"


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_calls_on_a_page_work_and_print_what_it_shows(page, service, tmp_path):
    program("curl"), program("jq")
    blocks = BLOCK.findall(page.read_text("utf-8").replace("http://127.0.0.1:8000", service.url))
    script = "set -euo pipefail\n" + "".join(f"{code}echo '{BREAK}'\n" for code, _ in blocks)
    ran = subprocess.run(
        [program("bash"), "-c", script],
        cwd=tmp_path,
        env=environment(data_dir=tmp_path / "data"),
        capture_output=True,
        text=True,
        timeout=120,
    )
    outputs = ran.stdout.split(f"{BREAK}\n")
    assert ran.returncode == 0, f"{blocks[len(outputs) - 1][0]}\n{outputs[-1]}\n{ran.stderr}"
    for (code, shown), printed in zip(blocks, outputs, strict=False):
        assert not shown or printed.strip() == shown.strip(), code


def anchors(page):
    """The anchor that GitHub gives each heading."""
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link within the project."""
    found = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8"))
    return [((page.parent / (path or page.name)).resolve(), anchor) for path, anchor in found]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_within_the_project_lead_to_a_file_and_its_heading(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links(PAGES[0])} == set()


def test_every_error_code_with_a_status_of_its_own_is_listed_under_it():
    rows = dict(re.findall(r"^\| (\d{3}) \|(.+)", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE))
    listed = {status: set(re.findall(r"`([a-z_]+)`", rows[str(status)])) for status in STATUSES}
    assert listed == {status: set(codes) for status, codes in STATUSES.items()}
