"""The API reference and the GraphQL explorer, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from dicetrail.api.rest.openapi import document
from dicetrail.api.rest.views import operation_path
from dicetrail.records.operations import operations
from tests.integrating.contract import request_examples
from tests.integrating.hosts import API_KEY
from tests.servers import Table


def watched(page, server):
    """A list that gathers every console error, crash, and request to another host."""
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.startswith(f"{server.url}/") or faults.append(sent.url))
    return faults


def answer_to_click(page, button):
    with page.expect_response(lambda response: response.request.method == "POST") as answered:
        button.click()
    return answered.value.json()


def test_the_reference_lists_every_call_and_rolls_with_a_key(page, keyed):
    faults = watched(page, keyed)
    page.goto(f"{keyed.url}/docs#/dice/diceRoll")
    expect(page.locator(".opblock")).to_have_count(sum(map(len, document()["paths"].values())))
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(API_KEY)
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".modal-ux .btn-done").click()
    record = answer_to_click(page, page.get_by_role("button", name="Execute"))
    expect(page.locator(".live-responses-table")).to_contain_text(record["id"])
    assert keyed.get(f"/v1/records/{record['id']}")["request"]["expression"] == "4d6kh3"
    assert API_KEY not in page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    assert faults == []


def test_the_example_for_verify_passes(page, service):
    page.goto(f"{service.url}/docs#/service/verify")
    report = answer_to_click(page, page.get_by_role("button", name="Execute"))
    assert report["valid"]
    assert {check["status"] for check in report["checks"]} == {"passed"}


def test_the_explorer_documents_the_schema_and_rolls(page, service):
    faults = watched(page, service)
    page.goto(f"{service.url}/graphql")
    page.get_by_label("Show Documentation Explorer").click()
    page.get_by_role("link", name="Mutation", exact=True).click()
    expect(page.locator(".graphiql-doc-explorer")).to_contain_text("Roll a dice expression")
    rolled = answer_to_click(page, page.locator(".graphiql-execute-button"))["data"]["diceRoll"]
    expect(page.get_by_label("Result Window")).to_contain_text(rolled["id"])
    assert service.get(f"/v1/records/{rolled['id']}")["result"]["text"] == rolled["result"]["text"]
    page.get_by_label("Open settings dialog").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert faults == []


def test_the_explorer_takes_a_key_as_its_comment_says(page, keyed):
    page.goto(f"{keyed.url}/graphql")
    expect(page.get_by_label("Result Window")).to_contain_text("Send an API key")
    page.get_by_role("button", name="Headers").click()
    page.locator(".graphiql-editor-tool .CodeMirror:visible").click()
    page.keyboard.insert_text(json.dumps({"Authorization": f"Bearer {API_KEY}"}))
    assert answer_to_click(page, page.get_by_label("Re-fetch GraphQL schema"))["data"]["__schema"]["types"]
    assert answer_to_click(page, page.locator(".graphiql-execute-button"))["data"]["diceRoll"]["id"]
    assert "diceRoll" in page.evaluate("localStorage['graphiql:queries']")
    assert API_KEY not in page.evaluate("JSON.stringify(localStorage)")


def test_the_explorer_follows_a_trail(page, service, table):
    kept = {
        "graphiql:query": f'subscription {{ trailEvents(id: "{table.id}", cursor: 0) {{ id operation }} }}',
        "graphiql:headers": json.dumps({"Authorization": f"Bearer {table.reader}"}),
    }
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})")
    faults = watched(page, service)
    page.goto(f"{service.url}/graphql")
    page.locator(".graphiql-execute-button").click()
    expect(page.get_by_label("Result Window")).to_contain_text("trail.open")
    expect(page.get_by_label("Result Window")).to_contain_text(service.roll(token=table.ada)["id"])
    assert faults == []


def test_every_call_parameter_and_field_in_the_reference_is_described():
    contract = document()
    calls = [call for methods in contract["paths"].values() for call in methods.values()]
    parameters = [parameter for call in calls for parameter in call.get("parameters", ())]
    schemas = contract["components"]["schemas"].values()
    fields = [field for schema in schemas for field in schema.get("properties", {}).values()]
    assert min(map(len, (calls, parameters, fields))) > 20
    assert [
        part for part in calls + parameters + fields if not (part.get("description") or "$ref" in part)
    ] == []


def test_every_example_in_the_reference_works(service):
    table = Table(service, game="1x")
    service.roll(token=table.owner, visibility="gm")  # For the example that reveals it.
    service.post("/v1/1x/generate", {"name": "Wat", "keep": True, "player": "Ada"}, token=table.owner)
    service.post("/v1/1x/start", {"combatants": [{"character": "Wat"}, {"foe": "Goblin"}]}, token=table.owner)
    table.as_owner("asks", request_examples()["/v1/trails/{id}/asks"])  # For the one that withdraws it.
    statuses = {}
    for path, example in sorted(request_examples().items(), key=lambda pair: pair[0].endswith("/close")):
        token = table.owner if "{id}" in path else None
        statuses[path] = service.send("POST", path.format(id=table.id), example, token=token).status_code
    assert {path for path, status in statuses.items() if status != 200} == set()
    assert {operation_path(name) for name, o in operations().items() if o.example} <= statuses.keys()


@pytest.mark.parametrize("path", ["/docs", "/docs/", "/graphql"])
def test_each_page_is_public_confined_to_this_host_and_linked_with_the_others(keyed, path):
    response = keyed.send("GET", path)
    policy = dict(rule.split(" ", 1) for rule in response.headers["Content-Security-Policy"].split("; "))
    assert (response.status_code, policy["default-src"], policy["script-src"]) == (200, "'none'", "'self'")
    assert set(" ".join(policy.values()).split()) <= {"'none'", "'self'", "'unsafe-inline'", "data:"}
    assert all(f'<a href="{target}"' in response.text for target in ("/", "/docs", "/graphql"))


def test_a_browser_need_not_fetch_a_script_twice_and_a_missing_one_is_a_problem(service):
    first = service.send("GET", "/docs/swagger-ui-bundle.js")
    again = service.send(
        "GET", "/docs/swagger-ui-bundle.js", headers={"If-None-Match": first.headers["ETag"]}
    )
    assert (first.status_code, again.status_code) == (200, 304)
    assert service.refusal("GET", "/docs/missing.js") == (404, "not_found", "")
    assert service.refusal("GET", "/docs/..%2f..%2f__init__.py") == (404, "not_found", "")
