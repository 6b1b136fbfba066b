"""A gunicorn config: a heavy call keeps computing for as long as the file named in HELD exists."""

import os
from pathlib import Path

from dicetrail.core.work import large_step_hooks
from dicetrail.scheduler import give_way

HELD = Path(os.environ["HELD"])


def compute_while_held():
    give_way()
    if HELD.exists():
        HELD.write_text("running")
    while HELD.exists():
        sum(range(10_000))


large_step_hooks.append(compute_while_held)
