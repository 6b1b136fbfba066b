"""The OpenAPI document, the API reference and the GraphQL explorer, served without a CDN."""

from functools import cache
from importlib.resources import files

import msgspec
from flask import Blueprint, Response, send_from_directory

from dicetrail.api.endpoints.verification import VERIFY_ENDPOINT
from dicetrail.api.rest.openapi import document, openapi_yaml
from dicetrail.core.work import Budget
from dicetrail.records.call import parse_call
from dicetrail.records.keys import Signer
from dicetrail.records.record import standalone_id
from dicetrail.records.seal import standalone

reference = Blueprint("reference", __name__)

_OURS = str(files("dicetrail") / "web" / "reference")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
# GraphiQL's dialogs write style elements, and both tools draw icons from data: URLs.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@cache
def contract_as_json(signing_key: str) -> bytes:
    """The OpenAPI document with an example for `verify` that this service has signed, so that it passes."""
    request = {
        "expression": "1d20",
        "seed": "a",
        "label": "An example for the API reference. It is not stored.",
    }
    record, _ = standalone(Signer(signing_key), parse_call("dice.roll", request), standalone_id(), Budget())
    contract = document()
    body = contract["paths"][VERIFY_ENDPOINT.path]["post"]["requestBody"]["content"]["application/json"]
    body["example"] = msgspec.Raw(record)
    return msgspec.json.encode(contract)


@reference.get("/openapi.yaml")
def contract_as_yaml() -> Response:
    return Response(openapi_yaml(), content_type="application/yaml")


@reference.get("/docs")
def rest_reference() -> Response:
    return send_from_directory(_OURS, "rest.html")


def graphql_explorer() -> Response:
    """The GraphQL interface shares its path, and calls this for a browser."""
    return confine(send_from_directory(_OURS, "graphql.html"))


@reference.get("/docs/<path:name>")
def asset(name: str) -> Response:
    swagger_ui = name in ("swagger-ui-bundle.js", "swagger-ui.css")
    return send_from_directory(_SWAGGER_UI if swagger_ui else _OURS, name)


@reference.after_request
def confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
