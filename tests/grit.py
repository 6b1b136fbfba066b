"""Grit, as docs/adding-a-game.md gives it: a package of its own."""

import os
import re
import subprocess
import sys

from tests.servers import ROOT

PAGE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))


def installed(folder):
    """Build its wheel and install that. Returns the variables under which a process finds it."""
    source, site = folder / "source", folder / "site"
    for name, content in FILES.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(content, "utf-8")

    def run(*command):
        subprocess.run([sys.executable, "-m", *command], cwd=source, check=True, capture_output=True)

    run("hatchling", "build", "--target", "wheel")
    run("pip", "install", "--no-index", "--no-deps", "--target", site, *(source / "dist").glob("*.whl"))
    return {"PYTHONPATH": f"{ROOT / 'service'}{os.pathsep}{site}"}
