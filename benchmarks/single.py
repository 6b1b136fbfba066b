"""Calls that one person waits for: over HTTP, and through each client."""

from functools import partial
from random import Random
from statistics import median

from benchmarks import campaigns
from benchmarks.clients import LANGUAGES, compared
from benchmarks.rig import default_service, row, shown, sized, table, timed, usual_time
from benchmarks.samples import ONE_LINE_SHEETS, four_a_side, varied
from dicetrail.api.rest.views import operation_path

ROLLS = [{"expression": "2d6"}] * sized(1000, 20)


def query(service, name, count):
    seconds = [timed(service.post, operation_path(name), body)[0] for body in varied(name, 1)[:count]]
    return [f"{shown(median(seconds))}; slowest {shown(max(seconds))}"]


def simulation(service, game):
    request = {"encounter": four_a_side(game, Random(1)), "fights": 1000}
    return [shown(usual_time(lambda: service.post(f"/v1/{game}/simulate", request), sized(5, 1)))]


def reply_size(service, game):
    sizes = list(campaigns.reply_sizes(service, game))
    return [f"{median(sizes):,.0f} bytes; largest {max(sizes):,}"]


def moves(service, game, role):
    campaign = campaigns.in_mid_fight(service, game, 1)[0]
    get = partial(service.send, "GET", f"{campaign.path}/moves", token=getattr(campaign, role))
    return [f"{shown(usual_time(get, sized(40, 2)))}; {len(get().content):,} bytes"]


def rows(service):
    for game in ONE_LINE_SHEETS:
        yield row(f"`{game}` odds of an attack", query, service, f"{game}.attack_odds", 40)
        yield row(f"`{game}` 1,000 fights, four a side", simulation, service, game)
        yield row(f"`{game}` balance of an encounter", query, service, f"{game}.balance", sized(10, 1))
        yield row(f"`{game}` reply to a player's turn, of six combatants", reply_size, service, game)
        yield row(f"`{game}` moves in mid-fight, a player's", moves, service, game, "ada")
        yield row(f"`{game}` moves in mid-fight, the owner's", moves, service, game, "owner")
    for language in LANGUAGES:
        yield row(f"A checked joint roll, {language} client", compared, service, language, "dice.roll", ROLLS)


def main():
    with default_service() as service:
        table("One call at a time", ("Work", "Median"), rows(service))
