"""Every operation through both clients, which check each reply, against a bare call in the same language."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import random
from statistics import median
from time import sleep

from benchmarks.rig import AMPLE_MEMORY_MB, default_service, row, shown, sized, table, timed
from benchmarks.samples import varied, workloads
from dicetrail.api.rest.views import operation_path
from dicetrail.client import Client
from dicetrail.records.operations import operations
from tests.servers import ROOT, Table

THROWS = sized(20, 2)


def in_python(service, token, name, bodies):
    with Client(service.url, token) as client:
        checked = partial(client.call if operations()[name].recorded else client.query, name)
        bare = partial(service.post, operation_path(name), token=token)
        return [[timed(send, body)[0] for send in (checked, bare)] for body in bodies]


def in_javascript(service, token, name, bodies):
    calls = {"url": service.url, "token": token, "name": name, "path": operation_path(name), "bodies": bodies}
    sent = json.dumps(calls | {"recorded": operations()[name].recorded}).encode()
    command = ["node", "--no-warnings", ROOT / "benchmarks/client.mjs"]
    return json.loads(subprocess.run(command, input=sent, stdout=subprocess.PIPE, check=True).stdout)


LANGUAGES = {"Python": in_python, "JavaScript": in_javascript}


def compared(service, language, name, bodies):
    """The median time of these calls, as joint rolls on a new trail, and its ratio to that of bare calls."""
    # On a trail, a reroll would have to name an earlier record.
    token = None if operations()[name].amends else Table(service).ada
    pairs = LANGUAGES[language](service, token, name, bodies)
    checked, bare = map(median, zip(*pairs, strict=True))
    return [f"{shown(checked)}, {checked / bare:.1f}x a bare call"]


def cells(service, name):
    count = 3 if name.endswith(("simulate", "balance")) else 20
    for scale in (1, 10):
        for language in LANGUAGES:
            yield from compared(service, language, name, varied(name, scale)[:count])


def foes_turn(service, game):
    """From the game master's ask until their feed has the throw, which a player made from theirs."""
    table, times = Table(service, game=game), []
    with Client(service.url, table.owner) as master, ThreadPoolExecutor(1) as thread:
        ada = master.with_token(table.ada)
        throwing = thread.submit(lambda: [ada.answer_at_once(each, foes=True) for each in ada.follow(0)])
        for turn in range(THROWS):
            hero, foe = f"Hero {turn}", f"Foe {turn}"
            master.call(f"{game}.generate", name=hero, keep=True, player="Ada")
            master.call(f"{game}.generate", name=foe, keep=True)
            master.call(f"{game}.start", combatants=[{"character": foe, "side": "foes"}, {"character": hero}])
            # At any point between two polls of the feed.
            sleep(random() / 10)
            times.append(
                timed(lambda: next(master.answers(master.ask("tactics", of=["Ada"], at_once=True))))[0]
            )
            master.call(f"{game}.end")
        master.post("close")
        throwing.result()
    return [shown(median(times)), shown(max(times))]


def main():
    head, names = ("Operation", *LANGUAGES, *(f"{language}, 10x" for language in LANGUAGES)), [*workloads()]
    with default_service(redis_memory_mb=AMPLE_MEMORY_MB) as service:
        rows = (row(f"`{name}`", cells, service, name) for name in sized(names, names[:2]))
        table("Through the clients", head, rows)
        turns = (row(game, foes_turn, service, game) for game in ("1x", "stragimen"))
        table("The foes' turn, thrown by a player", ("Game", "Median", "Slowest"), turns)
