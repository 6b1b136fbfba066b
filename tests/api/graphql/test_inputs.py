from collections import Counter
from random import Random

import pytest
from graphql import Undefined, coerce_input_value, get_nullable_type, is_input_object_type, is_list_type

from dicetrail.api.graphql.inputs import InputReader
from dicetrail.api.graphql.schema import graphql_schema
from dicetrail.core.work import Budget


def faults(reply):
    problems = [error["extensions"] for error in reply["errors"]]
    return [(fault["code"], fault["pointer"]) for problem in problems for fault in problem["errors"]]


def test_a_typo_beside_a_variable_with_a_default_is_reported_as_itself(service):
    reply = service.graphql(
        'mutation ($e: String = "d6") { diceRoll(input: {expression: $e}) { result { totl } } }'
    )
    assert faults(reply) == [("invalid_query", "")]
    assert "Did you mean 'total'?" in reply["errors"][0]["message"]


def test_a_bad_value_hides_no_other_mistake(service):
    reply = service.graphql(
        """mutation ($e: String = "d6") {
            a: diceRepeat(input: {expression: $e, count: "3"}) { idd }
            b: diceRoll(input: {expression: $e, dialekt: "avrae"}) { id } }"""
    )
    assert sorted(faults(reply)) == [
        ("invalid_query", ""),
        ("unknown_field", "/dialekt"),
        ("wrong_type", "/count"),
    ]


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ('{ diceRoll(input: {expression: "d6"}) { id } }', "'diceRoll' is a mutation."),
        ('mutation { diceOdds(input: {expression: "d6"}) { seed } }', "'diceOdds' is a query."),
    ],
)
def test_a_field_under_the_wrong_keyword_is_told_the_right_one(service, query, says):
    (error,) = service.graphql(query)["errors"]
    assert (error["message"].startswith(says), error["extensions"]["code"]) == (True, "invalid_query")


def test_a_variable_that_was_not_sent_is_named(service):
    reply = service.graphql("mutation ($roll: DiceNotationInput!) { diceRoll(input: $roll) { id } }")
    assert "'$roll'" in reply["errors"][0]["message"]


def test_a_variable_of_the_wrong_type_stops_every_field(service, table):
    query = """mutation ($roll: DiceNotationInput) {
        a: diceRoll(input: {expression: "d6"}) { id } b: diceRoll(input: $roll) { id } }"""
    reply = service.graphql(query, {"roll": {"expression": 6}}, token=table.ada)
    assert (faults(reply), "data" in reply) == ([("wrong_type", "/expression")], False)
    assert table.state()["length"] == 1


@pytest.mark.parametrize(
    ("character", "words"),
    [
        ({"name": "Ada", "mental_acuity": 3}, "Did you mean 'mentalAcuity'?"),
        ({"name": "Ada", "spells": ["Light"]}, "At character.spells.0: Expected a value of type"),
    ],
)
def test_what_only_rest_accepts_is_explained(service, character, words):
    query = "mutation ($test: StragimenTestInput) { stragimenTest(input: $test) { id } }"
    assert words in service.graphql(query, {"test": {"character": character}})["errors"][0]["message"]


def test_a_missing_member_is_refused_by_the_call_and_leaves_the_other_fields_answered(service):
    reply = service.graphql(
        """mutation { a: onexAct(input: {action: "attack"}) { id }
            b: diceRoll(input: {expression: "d6"}) { id } }"""
    )
    assert faults(reply) == [("missing_field", "/encounter")]
    assert reply["data"]["b"]["id"]


@pytest.mark.parametrize(
    ("declared", "seed", "value"),
    [
        ("", "42", None),
        ("($s: ID)", "$s", 42),
        ("($s: Int!)", "$s", 42),
        ("($s: Long)", "$s", 42),
        ("($s: String)", "$s", "42"),
    ],
)
def test_an_integer_seed_stands_for_its_digits(service, declared, seed, value):
    field = f'diceRoll(input: {{expression: "9d6"}}, options: {{seed: {seed}, clientSeed: {seed}}})'
    reply = service.graphql(f"mutation {declared} {{ {field} {{ seed clientSeed draws }} }}", {"s": value})
    assert reply["data"]["diceRoll"] == {
        "seed": "42",
        "clientSeed": "42",
        "draws": service.roll("9d6", seed=42)["draws"],
    }


def nearly_of(kind, random):
    """A value that follows the type's structure, with any scalars, and now and then something else."""
    kind = get_nullable_type(kind)
    if is_list_type(kind) and random.random() < 0.8:
        return [nearly_of(kind.of_type, random) for _ in range(random.randrange(3))]
    if is_input_object_type(kind) and random.random() < 0.9:
        return {
            name: nearly_of(field.type, random) for name, field in random.choices([*kind.fields.items()], k=2)
        }
    return random.choice([None, 3, 2.5, True, "a", [], {"stray": 1}])


def test_a_variable_is_read_as_graphql_core_reads_it():
    random, verdicts = Random(1), Counter()
    for kind in [*filter(is_input_object_type, graphql_schema().type_map.values())] * 30:
        value, reader = nearly_of(kind, random), InputReader(Budget())
        converted = reader.read(value, kind)
        assert (Undefined if reader.mistake else converted) == coerce_input_value(value, kind)
        verdicts[bool(reader.mistake)] += 1
    assert min(verdicts[True], verdicts[False]) > 100
