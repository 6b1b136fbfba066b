import subprocess
import sys

import pytest

from tests.servers import ROOT, program

COMMITS = {"1.0.0": "0a6c564", "2.0.0": "6521560"}


def built(version, folder):
    """A release's `dicetrail` command, built from git to run on this interpreter."""
    archive = subprocess.check_output([program("git"), "archive", COMMITS[version], "service"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    command = folder / "dicetrail"
    command.write_text(
        f'#!/bin/sh\nPYTHONPATH="{folder}/service" exec "{sys.executable}" -m dicetrail "$@"\n'
    )
    command.chmod(0o755)
    return str(command)


@pytest.fixture(scope="session")
def commands(tmp_path_factory):
    """Each release's command, by version."""
    return {version: built(version, tmp_path_factory.mktemp(f"release-{version}")) for version in COMMITS}
