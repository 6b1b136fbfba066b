"""Every declared operation gives one answer through REST, GraphQL, a batch and a replay."""

import json

import jsonschema
import pytest
import rfc8785
import yaml
from openapi_spec_validator import validate

from dicetrail.api.client_types import stale_types
from dicetrail.api.contracts import contracts
from dicetrail.api.rest.openapi import document, record_schema
from dicetrail.api.rest.views import operation_path
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH, operations
from tests import graphql
from tests.servers import ROOT


@pytest.mark.parametrize("name", operations())
def test_an_operation_gives_the_same_result_through_every_interface(service, name):
    operation, path = operations()[name], operation_path(name)
    example = dict(operation.example)
    assert example or not operation.request.__struct_fields__, "an operation needs an example"
    reply = service.post(path, {**example, "seed": "parity"})
    assert graphql.call(service, name, example, seed="parity")["result"] == reply["result"]
    if not operation.recorded:
        assert set(reply) <= {"result", "seed"}
        return
    if name != BATCH:
        batch = service.post(
            "/v1/batch", {"calls": [{"operation": name, "request": example}], "seed": "parity"}
        )
        assert batch["result"]["results"] == [reply["result"]]

    record = service.post(path, example)
    assert service.get(f"/v1/records/{record['id']}") == record
    again = {**record["request"], "seed": record["seed"], "revision": record["revisions"]}
    assert service.post(path, again)["result"] == record["result"]
    assert service.post("/v1/verify", record)["valid"]
    assert service.post("/v1/verify", graphql.call(service, name, example)["json"])["valid"]
    assert canonical(record) == rfc8785.dumps(record)
    jsonschema.validate(record, record_schema())


def test_the_contract_files_are_not_stale():
    stale = [path for path, content in contracts().items() if (ROOT / path).read_text("utf-8") != content]
    assert stale + stale_types(ROOT)[0] == [], "run `make contracts`"


def test_the_openapi_document_is_valid_and_served(service):
    validate(json.loads(json.dumps(document())))
    assert service.client.get("/openapi.yaml").text == contracts()["openapi.yaml"]
    as_json, as_yaml = service.get("/openapi.json"), yaml.load(contracts()["openapi.yaml"], yaml.CSafeLoader)
    for contract in (as_json, as_yaml):
        del contract["paths"]["/v1/verify"]["post"]["requestBody"]["content"]["application/json"]["example"]
    assert as_json == as_yaml
