"""Campaigns to test with: on real servers, over REST or GraphQL, and in memory."""

import json
from itertools import cycle

import pytest
from strawberry.utils.str_converters import to_camel_case

from dicetrail.api.graphql.names import field_name
from dicetrail.core.errors import Refusal
from dicetrail.records.options import Options
from tests import graphql
from tests.audit.forge import report, without
from tests.servers import PUBLIC_KEY, Table
from tests.trails.memory import OWNER, Trail

STATS = {"strength": 4, "agility": 4, "mental_acuity": 4}
SHEETS = {
    "1x": {
        "Wat": {
            "extras": [{"name": "Swordsman", "level": 4}, {"name": "Cooking", "level": 7}],
            "weapon": "sword",
            "spare_weapons": ["bow"],
        },
        "Mo": {"weapon": "axe"},
        "Ogre": {"extras": [{"name": "Tough", "level": 3}], "armour": {"name": "hide", "bonus": 1}},
    },
    "stragimen": {
        "Wat": STATS | {"advancements": ["lucky"], "xp": 10, "spells": ["Force 2"], "gold": 5},
        "Mo": STATS | {"advancements": ["lucky"], "xp": 10},
        "Ogre": STATS | {"npc": True, "max_hp": 12},
    },
}
PLAYERS = {"Wat": "Ada", "Mo": "Bo"}
SIDES = [{"character": "Wat"}, {"character": "Mo"}, {"character": "Ogre", "side": "cave"}]
each_game = pytest.mark.parametrize("game", SHEETS)


def cast_of(game, **changes):
    """Ada's Wat, Bo's Mo and the screened Ogre, with these changes to their sheets, and any others."""
    sheets = SHEETS[game] | {name: SHEETS[game].get(name, {}) | more for name, more in changes.items()}
    return [
        {"character": sheet | {"name": name}, "player": PLAYERS.get(name)} for name, sheet in sheets.items()
    ]


def in_memory(game, *, fighting=False, house_rules=None, **changes):
    trail = Trail(
        game=game, allow_chosen_dice=True, house_rules=house_rules, characters=cast_of(game, **changes)
    )
    if fighting:
        trail.call(OWNER, f"{game}.start", combatants=SIDES)
    return trail


def refusal(trail, grant, name, /, **body):
    """The fault of a call that must be refused, and leave no record."""
    length = trail.state.head.length
    with pytest.raises(Refusal) as refused:
        trail.call(grant, name, **body)
    assert trail.state.head.length == length
    return refused.value.faults[0]


def sheet_of(game, name):
    return next(each["character"] for each in game["characters"] if each["name"] == name)


def rebuilt(records):
    """The owner's `game`, from their export alone. Each record must have read what was last written."""
    values = {}
    for record in records:
        reads = without(record.get("reads", {}), "ask")
        assert reads == {key: values.get(key) for key in reads}
        values |= record.get("writes", {})
    rules, encounter = values.pop("house_rules"), values.pop("encounter", None)
    if encounter:
        combatants = [dict(each) for each in encounter["combatants"]]
        for each in combatants:
            assert values[each["character"]]["character"]["name"] == each["name"]
            each["character"] = each.pop("name")
        encounter = encounter | {"combatants": combatants}
    characters = {each["character"]["name"]: each for each in values.values() if each}
    return rules, characters, encounter


def as_kept(game):
    characters = {
        each["name"]: {key: each[key] for key in ("character", "player", "screened", "one_off") if each[key]}
        | ({"known": True} if each.get("shown") == "looks" else {})
        for each in game["characters"]
    }
    return game["house_rules"], characters, game["encounter"]


class Campaign(Table):
    """A campaign over REST, whose calls go to each of the instances in turn."""

    def __init__(self, instances, game, **terms):
        super().__init__(instances[0], game=game, **terms)
        self.name, self._instances = game, cycle(instances)
        self.cy = self.as_owner("tokens", {"actor": "Cy"})["token"]
        self.tokens = {"Ada": self.ada, "Bo": self.bo, "Cy": self.cy, None: self.owner}
        # The body of every call to an operation.
        self.sent = []

    def call(self, token, operation, /, **body):
        self.sent.append(body)
        return self._operation(next(self._instances), token, operation, body)

    def joint(self, token, operation, /, **body):
        commitment = self.service.get(f"{self.path}/access", token=token)["commitment"]
        return self.call(token, operation, commitment=commitment, client_seed=commitment[::-1], **body)

    def _operation(self, service, token, operation, body):
        return service.post(f"/v1/{self.name}/{operation}", body, token=token)

    def edit(self, route, **body):
        return next(self._instances).post(f"{self.path}/{route}", body, token=self.owner)

    def game(self, token=None):
        return next(self._instances).get(f"{self.path}/game", token=token or self.owner)

    def records(self, token=None):
        return [json.loads(line) for line in self.export(token).splitlines()]

    def check(self):
        """The kept game is the export's, and both the owner's export and a spectator's verify."""
        assert rebuilt(self.records()) == as_kept(self.game())
        for token in (self.owner, self.reader):
            found = report(self.records(token), keys=(PUBLIC_KEY,))
            assert found.status == "passed", found.verdict


class GraphQLCampaign(Campaign):
    """The same over GraphQL."""

    ROUTES = (("characters", "setCharacter"), ("party", "forParty"), ("tactics", "playByTactics"))

    def _operation(self, service, token, operation, body):
        name = f"{self.name}.{operation}"
        options = {key: body[key] for key in body if key in Options.__struct_fields__}
        request = {key: body[key] for key in body if key not in options}
        variables = graphql.variables(name, request, **options)
        return self._field(service, token, field_name(name), variables, "json")["json"]

    def edit(self, route, **body):
        field = dict(self.ROUTES).get(route, route)
        return self._field(next(self._instances), self.owner, field, body | {"id": self.id}, "json")["json"]

    def game(self, token=None):
        fields = "game house_rules: houseRules encounter"
        fields += " characters { name player screened one_off: oneOff health character }"
        return self._field(
            next(self._instances), token or self.owner, "campaignGame", {"id": self.id}, fields
        )

    def _field(self, service, token, field, arguments, selection):
        schema, variables = graphql.schema(), {to_camel_case(name): each for name, each in arguments.items()}
        root = schema.mutation_type if field in schema.mutation_type.fields else schema.query_type
        declared = ", ".join(f"${name}: {root.fields[field].args[name].type}" for name in variables)
        passed = ", ".join(f"{name}: ${name}" for name in variables)
        document = f"{root.name.lower()} ({declared}) {{ {field}({passed}) {{ {selection} }} }}"
        reply = service.graphql(document, variables, token=token)
        assert "errors" not in reply, reply
        return reply["data"][field]
