"""Requests for campaigns' turns, asks and joint rolls. following.lua sends those that need a reply."""

from msgspec import convert

from benchmarks.rig import http
from dicetrail.campaigns.moves.offer import OfferedMove, request_of
from tests.servers import Table

# One more than there are connections, since wrk takes a request to check its script.
CAMPAIGNS = 65
# So that every hit changes a sheet, and yet nobody falls during a run.
HARDY = {
    "1x": lambda sheet: {
        "armour": {"name": "wards", "bonus": 50},
        "uncapped": True,
        "extras": [
            *(each for each in sheet["extras"] if each["name"] != "Tough"),
            {"name": "Tough", "level": 20},
        ],
    },
    "stragimen": lambda sheet: {"max_hp": 1000, "hp": 1000},
}
TESTS = {"1x": {}, "stragimen": {"stat": "agility"}}
HOUSE_RULES = {"1x": {"min_damage": 1}, "stragimen": {}}


def in_mid_fight(service, game, seed):
    """Three generated heroes against three screened foes: the campaign, whose turn it is, and the attacks."""
    made = service.post(f"/v1/{game}/generate", {"count": 6, "seed": seed})["result"]["characters"]
    names = [sheet["name"] for sheet in made]
    kept = [
        {"character": sheet | HARDY[game](sheet), "player": "Ada" if place < 3 else None}
        for place, sheet in enumerate(made)
    ]
    campaign = Table(service, game=game, house_rules=HOUSE_RULES[game], characters=kept)
    sides = [
        {"character": name, "side": "party" if place < 3 else "foes"} for place, name in enumerate(names)
    ]
    started = service.post(f"/v1/{game}/start", {"combatants": sides}, token=campaign.owner)
    attack = {"action": "attack", "label": str(seed), "view": True}
    attacks = {
        name: (attack | {"target": names[place - 3]}, campaign.ada if place < 3 else campaign.owner)
        for place, name in enumerate(names)
    }
    return campaign, started["result"]["encounter"]["turn"], attacks


def turns(game, service):
    requests = []
    for seed in range(CAMPAIGNS):
        _, turn, attacks = in_mid_fight(service, game, seed)
        for name, (body, token) in attacks.items():
            requests.append(f"{'!' * (name == turn)}{seed} {name}\n{http(f'/v1/{game}/act', body, token)}")
    return requests


def reply_sizes(service, game):
    """The bytes of players' replies to joint turns, over one round in each of ten campaigns."""
    for seed in range(10):
        campaign, turn, attacks = in_mid_fight(service, game, seed)
        for _ in attacks:
            body, token = attacks[turn]
            reply = service.send("POST", f"/v1/{game}/act", body | joint(campaign, token), token=token)
            turn = reply.json()["result"]["encounter"]["turn"]
            if token == campaign.ada:
                yield len(reply.content)


def joint(trail, token):
    commitment = trail.service.get(f"{trail.path}/access", token=token)["commitment"]
    return {"commitment": commitment, "client_seed": "5eed" * 8}


def joint_rolls(trails, bodies):
    """A new roller on each of these trails."""
    requests = []
    for number, trail in enumerate(trails):
        token = trail.as_owner("tokens", {"actor": f"Roller {number}"})["token"]
        body = bodies[number] | joint(trail, token) | {"label": str(number)}
        requests.append(f"!{number}\n{http('/v1/dice/roll', body, token)}")
    return requests


def kept_tests(count, service):
    campaign = Table(service, game="1x")
    service.post(
        "/v1/1x/generate",
        {"count": count, "name": "Wat", "keep": True, "player": "Ada"},
        token=campaign.owner,
    )
    return [http("/v1/1x/test", {"character": "Wat"}, campaign.ada)]


def saved_rolls(service):
    campaign = Table(service, game="dice")
    sheet = {"name": "Mira", "variables": {"dex": 3, "bow": "1d8+@dex"}, "keep": True}
    service.post("/v1/dice/sheet", sheet, token=campaign.ada)
    return [http("/v1/dice/roll", {"expression": "@bow"}, campaign.ada)]


def moves(game, role, service):
    """In eight campaigns, where one player has all three heroes."""
    tables = [in_mid_fight(service, game, seed)[0] for seed in range(8)]
    return [http(f"{each.path}/moves", token=getattr(each, role)) for each in tables]


def asks(service):
    """The owner asks for a test, and the player answers."""
    requests = []
    for number in range(CAMPAIGNS):
        campaign = Table(service, game="1x")
        service.post("/v1/1x/generate", {"keep": True, "player": "Ada"}, token=campaign.owner)
        ask = {"operation": "test", "of": ["Ada"], "label": str(number)}
        answer = {"ask": 10**8, "ask_hash": "0" * 64} | joint(campaign, campaign.ada)
        requests.append(f"!{number}\n{http(f'{campaign.path}/asks', ask, campaign.owner)}")
        requests.append(f"{number} answer\n{http(f'{campaign.path}/answers', answer, campaign.ada)}")
    return requests


def first_move(campaign, token, name):
    """The request of the first move that this character is offered for their turn."""
    offered = campaign.service.get(f"{campaign.path}/moves", token=token, params={"character": name})["moves"]
    return request_of(convert(next(each for each in offered if each["group"] == "turn"), OfferedMove), {})


def long_campaign(service, game, records):
    """A campaign of short fights between new people, with an asked test for each hero before each fight."""
    campaign = Table(service, game=game)

    def call(operation, token=campaign.owner, **request):
        return service.post(f"/v1/{game}/{operation}", request | joint(campaign, token), token=token)[
            "result"
        ]

    while (length := campaign.state()["length"]) < records:
        heroes, foes = ([f"{side} {length}-{n}" for n in range(3)] for side in ("Hero", "Foe"))
        for hero, foe in zip(heroes, foes, strict=True):
            call("generate", name=hero, keep=True, player="Ada")
            call("generate", name=foe, keep=True)
            test = {"character": hero, **TESTS[game]}
            proof = campaign.as_owner("asks", {"operation": "test", "request": test})["proof"]
            answer = {"ask": proof["index"], "ask_hash": proof["hash"]} | joint(campaign, campaign.ada)
            service.post(f"{campaign.path}/answers", answer, token=campaign.ada)
        sides = [{"character": name, "side": name.split()[0]} for name in heroes + foes]
        encounter = call("start", combatants=sides)["encounter"]
        for _ in range(30):
            if encounter["outcome"] == "unfinished":
                token = campaign.ada if encounter["turn"] in heroes else campaign.owner
                encounter = call("act", token, **first_move(campaign, token, encounter["turn"]))["encounter"]
        call("end")
    return campaign
