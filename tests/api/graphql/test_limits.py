import re

import pytest
from graphql import get_introspection_query, is_object_type
from strawberry.utils.str_converters import to_snake_case

from benchmarks.samples import varied
from dicetrail import __version__
from dicetrail.api.graphql.schema import strawberry_schema
from dicetrail.api.limits import LIMITS
from tests import graphql
from tests.servers import ROOT, Service

FRAGMENT_BOMB = "{ ...f0 } " + " ".join(
    f"fragment f{n} on Query {{ ...f{n + 1} ...f{n + 1} }}" for n in range(40)
)


def aliased(field, times):
    return " ".join(f"a{number}: {field}" for number in range(times))


def side_by_side(count, fields):
    spreads = " ".join(f"...f{number}" for number in range(count))
    fragments = " ".join(f"fragment f{number} on Systems {{ {fields} }}" for number in range(count))
    return f"{{ systems {{ {spreads} }} }} {fragments}"


def codes(reply):
    return {error["extensions"]["code"] for error in reply.get("errors", ())}


def test_the_example_of_the_readme_answers(service):
    query = (
        'mutation { diceRoll(input: {expression: "2d6"}, options: {seed: "a"}) { seed result { total } } }'
    )
    assert service.graphql(query) == {"data": {"diceRoll": {"seed": "a", "result": {"total": 7}}}}


def test_a_total_beyond_32_bits_is_returned(service):
    reply = service.graphql(
        'mutation { diceRoll(input: {expression: "1d1*1000000*1000000"}) { result { total } } }'
    )
    assert reply["data"]["diceRoll"]["result"]["total"] == 10**12


def test_standard_introspection_is_within_the_limits(service):
    assert "errors" not in service.graphql(
        get_introspection_query(descriptions=True, input_value_deprecation=True)
    )


@pytest.mark.parametrize(
    "query",
    [
        "{ " + aliased("keys { keys { id } }", 101) + " }",
        "{ keys " + "{ keys " * 30 + "}" * 31,
        "{ " + "__typename " * 6000 + "}",
        "{ __typename " + "#\n" * 6000 + "}",
        FRAGMENT_BOMB + " fragment f40 on Query { __typename }",
        side_by_side(450, "version"),
        "{ a: __schema { types { name } } }",
        '{ a: __type(name: "Query") { name } }',
        "{ verify(record: " + "[" * 2000 + "]" * 2000 + ") { valid } }",
    ],
    ids=[
        "aliases",
        "depth",
        "tokens",
        "comments",
        "fragments",
        "side by side",
        "introspection",
        "one type",
        "nested value",
    ],
)
def test_a_document_past_a_limit_is_refused(service, query):
    assert codes(service.graphql(query)) == {"query_limit"}


@pytest.mark.parametrize(
    "query", ["{", "{ nothing }", "{ ...a } fragment a on Query { ...a }", "subscription { a }", ""]
)
def test_a_mistaken_document_is_an_invalid_query(service, query):
    assert codes(service.graphql(query)) == {"invalid_query"}


def test_many_fragments_may_select_one_field_until_comparing_them_is_too_much_work(service):
    reply = service.graphql(side_by_side(100, "version __typename"))
    assert reply == {"data": {"systems": {"version": __version__, "__typename": "Systems"}}}
    assert codes(service.graphql("{ " + "__typename " * 2000 + "}")) == {"work_limit"}


def test_aliases_share_one_budget_and_what_was_stored_is_still_shown(service):
    field = 'diceRepeat(input: {expression: "10d6", count: 5000}) { id }'
    reply = service.graphql(f"mutation {{ {aliased(field, 50)} }}")
    done = [answer for answer in reply["data"].values() if answer]
    assert 1 <= len(done) <= 6
    assert codes(reply) == {"work_limit"}


def test_the_fields_returned_are_paid_for_and_the_refusal_names_the_stored_record(service):
    many = aliased("terms { dice { face value } }", 60)
    field = 'diceRepeat(input: {expression: "10d6", count: 1000})'
    reply = service.graphql(f"mutation {{ {field} {{ result {{ rolls {{ {many} }} }} }} }}")
    assert codes(reply) == {"work_limit"}
    assert (
        service.get(f"/v1/records/{reply['errors'][0]['message'].split()[-1][:-1]}")["operation"]
        == "dice.repeat"
    )


@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_a_call_that_uses_all_of_its_work_is_still_answered(service, game):
    request = varied(f"{game}.balance", 1)[0]
    answer = service.post(f"/v1/{game}/balance", request | {"seed": 1})
    assert (
        graphql.call(service, f"{game}.balance", request, seed=1)["result"]["text"]
        == answer["result"]["text"]
    )


def test_a_long_reply_gives_each_alias_its_own_fields(service, table):
    request = {"expression": "10d6", "count": 2000}
    rolled = service.post("/v1/dice/repeat", request | {"seed": 1}, token=table.owner)
    fields = "result { a: rolls { total } b: rolls { terms { total } } }"
    variables = graphql.variables("dice.repeat", request, seed=1)
    result = service.graphql(graphql.document("dice.repeat", fields), variables)["data"]["reply"]["result"]
    totals = [{"total": roll["total"]} for roll in rolled["result"]["rolls"]]
    assert result == {"a": totals, "b": [{"terms": [total]} for total in totals]}
    page = service.graphql(f'{{ trailRecords(id: "{table.id}") {{ records {{ json }} }} }}', token=table.ada)
    assert page["data"]["trailRecords"]["records"][1]["json"]["result"] == rolled["result"]


def test_a_members_name_in_graphql_leads_back_to_its_name_in_rest():
    schema = strawberry_schema()
    renamed = {
        (to_snake_case(name), schema.get_field_for_type(name, title).python_name.partition("__")[0])
        for title, kind in graphql.schema().type_map.items()
        if is_object_type(kind) and not title.startswith(("__", "Query", "Mutation", "Subscription"))
        for name in kind.fields
    }
    assert {pair for pair in renamed if pair[0] != pair[1]} == {("trail_id", "id")}


def test_checking_a_variable_is_paid_for_before_it_is_done(service):
    query = "mutation ($c: [OnexCombatantInput!]) { onexStart(input: {combatants: $c}) { id } }"
    (error,) = service.graphql(query, {"c": [{"character": {}}] * 60_000})["errors"]
    assert error["extensions"]["errors"][0]["pointer"] == "/variables"
    assert error["extensions"]["code"] == "work_limit"


def test_a_variable_is_paid_for_at_every_use(service):
    uses = "$c " * 200
    query = f"mutation ($c: OnexCombatantInput!) {{ onexStart(input: {{combatants: [{uses}]}}) {{ id }} }}"
    combatant = {"side": "a", "character": {"name": "A", "extras": [{"name": "x"}] * 5000}}
    assert codes(service.graphql(query, {"c": combatant})) == {"work_limit"}
    assert codes(
        service.graphql(f"query ($c: JSON) {{ verify(record: [{uses}]) {{ valid }} }}", {"c": "x" * 10**6})
    ) == {"work_limit"}
    assert codes(service.graphql("query ($c: JSON) { verify(record: {a: $c}) { valid } }")) == {"wrong_type"}


def test_aliases_at_any_depth_cannot_multiply_a_reply(service, table):
    service.post("/v1/dice/repeat", {"expression": "10d6", "count": 2000}, token=table.ada)
    query = f'{{ trailRecords(id: "{table.id}") {{ records {{ {aliased("json", 40)} }} }} }}'
    assert codes(service.graphql(query, token=table.ada)) == {"work_limit"}


def test_a_reply_costs_the_same_work_as_in_rest_but_for_its_fields(tmp_path, redis):
    with Service(tmp_path, redis_url=redis.url, workers=1) as alone:

        def work_so_far():
            return float(
                re.search(r"^dicetrail_heavy_work_units_total (.+)", alone.client.get("/metrics").text, re.M)[
                    1
                ]
            )

        request = {"expression": "10d6", "count": 1000}
        alone.post("/v1/dice/repeat", request | {"seed": "a"})
        by_rest = work_so_far()
        alone.graphql(
            graphql.document("dice.repeat", "json"), graphql.variables("dice.repeat", request, seed="a")
        )
        assert work_so_far() - by_rest == pytest.approx(by_rest, abs=50)


def test_a_batch_shares_one_budget(service):
    calls = [{"operation": "dice.repeat", "request": {"expression": "10d6", "count": 5000}}] * 50
    assert service.refusal("POST", "/v1/batch", {"calls": calls})[1] == "work_limit"


def test_the_limits_are_listed_in_the_api_and_the_docs(service):
    assert {limit["name"]: limit["value"] for limit in service.get("/v1/limits")["limits"]} == {
        limit.name: limit.value for limit in LIMITS
    }
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert [limit for limit in LIMITS if f"| {limit.description} | {limit.value:,} |" not in page] == []
