import pytest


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
        ({"name": "Ada", "spells": ["Light"]}, "at .character.spells[0]: Expected value of type"),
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


def test_only_a_seed_may_be_a_variable_of_another_type(service):
    for declared, option in (("Float", "seed"), ("[Int]", "seed"), ("Int", "label")):
        field = f'diceRoll(input: {{expression: "d6"}}, options: {{{option}: $s}}) {{ id }}'
        assert faults(service.graphql(f"mutation ($s: {declared}) {{ {field} }}")) == [("invalid_query", "")]


def test_a_typename_is_dropped_from_an_object_and_kept_inside_json(service):
    query = "mutation ($roll: DiceNotationInput) { diceRoll(input: $roll) { result { total } } }"
    roll = {"__typename": "Roll", "expression": "1d1 + @__typename", "variables": {"__typename": 4}}
    assert service.graphql(query, {"roll": roll}) == {"data": {"diceRoll": {"result": {"total": 5}}}}


def test_a_mistaken_document_is_refused_each_time_that_it_is_sent(service):
    assert [faults(service.graphql("{ limits { absent } }")) for _ in range(5)] == [
        [("invalid_query", "")]
    ] * 5
