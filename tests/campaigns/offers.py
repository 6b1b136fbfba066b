"""Random play by the offered moves alone, each of which must be accepted."""

import os
from collections import Counter
from random import Random

import msgspec

from dicetrail.campaigns.edits import SetCharacter, SetHouseRules
from dicetrail.campaigns.moves.listing import Offers
from dicetrail.campaigns.moves.offer import request_of
from dicetrail.campaigns.overview import party
from dicetrail.campaigns.play import play, query_request
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.call import Call, parse_campaign_call
from dicetrail.trails.campaign import amended_by, open_rolls
from dicetrail.trails.decision import game_of
from tests.campaigns.tables import in_memory
from tests.trails.memory import ADA, BO, OWNER

STEPS = 1500 if os.environ.get("FULL_FAULTS") else 120
# Characters for whom every move comes up.
GIFTED = {
    "1x": {
        "Wat": {
            "extras": [
                {"name": name, "level": 4} for name in ("Swordsman", "Banish undead", "Stare", "Bite")
            ],
            "flaws": ["Greed"],
            "spare_weapons": [
                "bow",
                "dagger",
                {"name": "gun", "bonus": 1, "kind": "ranged", "fire": "automatic", "ammunition": 20},
            ],
        },
        "Orlov": {"flaws": ["Vampire weaknesses"], "extras": [{"name": "Bite", "level": 4}]},
    },
    "stragimen": {
        "Wat": {
            "spells": ["Force 1", "Force 2"],
            "backgrounds": ["Knowledge of Poison", "Assassin"],
            "items": ["sword", "healing potion", {"name": "ruby", "value": 5}],
            "xp": 100,
            "advancements": ["lucky", "lucky"],
        },
        "Mo": {"items": ["scroll of Force 1"], "xp": 30},
    },
}


def offered(trail, grant, character=None):
    game = game_of(trail.state)
    offers = Offers(
        game, grant.player, Budget(), lambda: open_rolls(trail.state.changes.entries[-20:], game, Budget())
    )
    return list(offers.of(character) if character else offers.everything())


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def calls_of(trail, move, request):
    """The game's calls that a move comes to, any one of which will do."""
    game = game_of(trail.state)
    if move.operation == "trail.party":
        name = f"{game.system.name}.{request['operation']}"
        return [(name, request["request"] | {"character": each}) for each in party(game)]
    if move.operation == "trail.tactics":
        name, body = game.rules.by_tactics(sorted(set(party(game)) & set(_combatants(game))))
        return [(f"{game.system.name}.{name}", body)]
    return [(move.operation, request)]


def _combatants(game):
    return [each["name"] for each in game.at("encounter")["combatants"]]


def edit_of(move, request):
    kind = {"trail.characters": SetCharacter, "trail.house_rules": SetHouseRules}.get(move.operation)
    return kind and kind(**request)


def refusal_of(trail, grant, name, body):
    """Why the call is refused, if it is. It changes nothing."""
    game = game_of(trail.state)
    try:
        call = parse_campaign_call(game.system.name, name, body)
        if not call.operation.recorded:
            request = (
                call.request if isinstance(call, Call) else query_request(call, grant.player, game, Budget())
            )
            # The search for foes is slow, and is given all that it needs once its request loads.
            return (
                None if name.endswith(".balance") or call.operation.run(request, Dice("")).text else "no text"
            )
        amended, _ = amended_by(trail.state, game, call, Budget())
        error = play(call, grant.player, game, amended, Budget(), Dice("a")).outcome.error
    except Refusal as refusal:
        return refusal.faults[0].detail
    # A player is offered what might work against a screened target, and learns only that it did not.
    secret = grant is not OWNER and body.get("action") in ("banish", "stake")
    return error.errors[0].detail if error and not secret else None


def sample(field, random):
    """A value that a person might give a field."""
    match field.type:
        case "choice":
            value = random.choice(field.choices).value
            return [value] if field.several else value
        case "boolean":
            return True
        case "integer":
            return min(max(field.min, 2 if field.name != "position" else random.randint(0, 4)), field.max)
        case "object":
            return {each.name: sample(each, random) for each in field.fields if not each.more}
        case "list":
            return [sample(field.fields[0], random)]
    return "Thing " + "".join(random.choices("abcdefgh", k=6))


def least(move, random):
    """Values for the fields that have to be filled in. An encounter needs someone to be brought into it."""
    needed = [
        field
        for field in move.fields
        if (field.required and field.value is None) or (field.name == "foe" and move.group == "encounter")
    ]
    return {field.name: sample(field, random) for field in needed}


class Walk:
    """Random play by the offered moves alone."""

    def __init__(self, game):
        self.trail, self.random = in_memory(game, **GIFTED[game]), Random(game)
        self.checked, self.made, self.players_sent = set(), Counter(), set()

    def refusal(self, grant, move, values):
        request = as_json(request_of(move, values))
        if edit := edit_of(move, request):
            return edit.apply(game_of(self.trail.state), Budget()) and None
        refusals = [refusal_of(self.trail, grant, *call) for call in calls_of(self.trail, move, request)]
        if grant is not OWNER and None in refusals:
            operation = move.operation.partition(".")[2]
            self.players_sent |= {(operation, None), *((operation, field) for field in request)}
        return None if None in refusals else refusals[0]

    def check(self, grant, move):
        """The move is accepted as it stands. So is each choice, at worst with one other choice changed."""
        values = least(move, self.random)
        refusal = self.refusal(grant, move, values)
        assert refusal is None, (move.name, values, refusal)
        changes = [
            {field.name: [choice.value] if field.several else choice.value}
            for field in move.fields
            for choice in (field.choices or ())[:12]
        ]
        if grant is not OWNER:
            changes += [{f.name: sample(f, self.random)} for f in move.fields if not f.choices]
        for change in changes if move.name not in ("edit", "enter") else ():
            if (
                seen := repr((grant.role, move.group, move.name, change))
            ) in self.checked and self.random.random() < 0.95:
                continue
            self.checked.add(seen)
            if refusal := self.refusal(grant, move, values | change):
                tries = (self.refusal(grant, move, values | other | change) for other in changes)
                # What is typed may be wrong, but it is never beyond the player's rights.
                typed = not any(f.choices for f in move.fields if f.name in change)
                assert None in tries or (typed and "game master" not in refusal), (move.name, change, refusal)

    def step(self):
        moves = [(grant, move) for grant in (ADA, BO, OWNER) for move in offered(self.trail, grant)]
        # Tables are no part of a game's rules.
        moves = [(grant, move) for grant, move in moves if move.name != "keep_table"]
        for grant, move in moves:
            if not self.made[grant.role, move.group, move.name] or self.random.random() < 0.1:
                self.check(grant, move)
        playable = [(grant, move) for grant, move in moves if move.recorded and move.name != "edit"]
        weights = [WEIGHTS.get(m.name, 6 if m.group in ("turn", "reroll") else 1) for _, m in playable]
        ((grant, move),) = self.random.choices(playable, weights)
        values = least(move, self.random)
        for field in move.fields:
            if field.choices and not field.more and move.group != "new" and self.random.random() < 0.5:
                values[field.name] = sample(field, self.random)
        values = values if self.refusal(grant, move, values) is None else least(move, self.random)
        self.make(grant, move, as_json(request_of(move, values)))
        self.made.update((grant.role, move.group, move.name) for grant, move in moves)

    def make(self, grant, move, request):
        if edit := edit_of(move, request):
            self.trail.add(grant, edit)
            return
        for name, body in calls_of(self.trail, move, request):
            if refusal_of(self.trail, grant, name, body) is None:
                self.trail.call(grant, name, **body, seed=str(self.random.random()))


WEIGHTS = {
    "start": 10,
    "attack": 20,
    "tactics": 30,
    "next_turn": 30,
    "damage": 3,
    "flee": 1,
    "surrender": 0.5,
}
WEIGHTS |= dict.fromkeys(
    ("generate", "townsfolk", "foes", "enter", "bring_in", "house_rules", "blackwart", "sell"), 0.2
)
