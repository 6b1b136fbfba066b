"""The clients' request and result types. The generators come with `make contracts`, not with the service."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from dicetrail.api.graphql.names import field_name
from dicetrail.asks.making import TACTICS, NewAsk
from dicetrail.asks.moves import WaitingAsk
from dicetrail.core.campaign import CampaignRules
from dicetrail.records.asks import AskResult
from dicetrail.records.operations import operations
from dicetrail.records.options import Options, QueryOptions
from dicetrail.records.record import Record
from dicetrail.systems import systems
from dicetrail.wire.json_schema import Schema, Schemas
from dicetrail.wire.shapes import Shape, members, takes_bare_name, type_name

PYTHON = "service/dicetrail/client/types.py"
TYPESCRIPT = "service/dicetrail/web/static/client/schemas.d.ts"
_DATAMODEL_CODEGEN = """
-m datamodel_code_generator --input-file-type openapi --output-model-type typing.TypedDict
--target-python-version 3.11 --enum-field-as-literal all --use-generic-container-types
--no-use-closed-typed-dict --use-total-false-for-typed-dict --use-double-quotes --formatters builtin"""
_OPENAPI_TYPESCRIPT = "tests/js/node_modules/.bin/openapi-typescript"
_ANY_REQUEST = "Mapping[str, Any]"
# The keywords that a type can express.
_OF_A_TYPE = ("$ref", "type", "enum", "required", "items", "additionalProperties", "anyOf", "allOf")

_PYTHON_END = '''

from collections.abc import Coroutine
from typing import Generic, Protocol, TypeVar, Unpack, overload

from dicetrail.client.errors import Fields, Untyped

_Result = TypeVar("_Result")


class Answer(Signed, Generic[_Result]):
    """A record. A player's blind roll has no `result`, and a view's may have no more than `text`."""

    result: _Result


class Ask(Signed, Generic[_Result], total=False):
    result: Required[AskResult]
    # In no record. It tells a checker what the answers hold.
    _answered_with: _Result


Record = Answer[Any]
'''


class _Declared(NamedTuple):
    name: str
    recorded: bool
    request: str
    result: str


class _CallSchemas(Schemas):
    """As a client may send them: in a campaign, a name stands for a sheet."""

    def of_shape(self, shape: Shape, *, sent: bool) -> Schema:
        schema = super().of_shape(shape, sent=sent)
        is_sheet = any(each.campaign and each.campaign.sheet is shape.struct for each in systems().values())
        if sent and is_sheet and not takes_bare_name(shape.struct):
            return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "string"}]}
        return schema


def _kept(request: type[Struct], rules: CampaignRules | None) -> set[str]:
    """The fields that a campaign fills in."""
    kinds = (rules.encounter, rules.reroll and rules.reroll.kind) if rules else ()
    return {member.name for member in members(request) if member.shape.struct in kinds}


def _bare(schema: Any) -> Any:
    """A schema without its bounds and descriptions."""
    if not isinstance(schema, dict):
        return [_bare(each) for each in schema] if isinstance(schema, list) else schema
    bare = {keyword: _bare(schema[keyword]) for keyword in _OF_A_TYPE if keyword in schema}
    if "properties" in schema:
        bare["properties"] = {name: _bare(each) for name, each in schema["properties"].items()}
        bare.pop("additionalProperties", None)
    return bare


def _declared() -> tuple[list[_Declared], dict[str, Schema]]:
    schemas, declared = _CallSchemas("#/components/schemas/"), []
    schemas.take_back(operation.result for operation in operations().values())
    signed: Schema = schemas.of_struct(Record, sent=False) | {"required": ["proof"]}
    del signed["properties"]["result"]
    schemas.add("Signed", signed)
    terms: Schema = schemas.of_struct(NewAsk, sent=True) | {"required": []}
    del terms["properties"]["operation"], terms["properties"]["request"]
    schemas.add("AskTerms", terms)
    for struct in (AskResult, WaitingAsk):
        schemas.ref(struct, sent=False)
    rules = {system.name: system.campaign for system in systems().values()}
    for name, operation in operations().items():
        field = field_name(name)
        own = schemas.of_struct(operation.request, sent=True)
        kept = _kept(operation.request, rules.get(name.partition(".")[0]))
        own["required"] = [each for each in own["required"] if each not in kept]
        options = schemas.ref(Options if operation.recorded else QueryOptions, sent=True)
        request = f"{field[0].upper()}{field[1:]}Call"
        schemas.add(request, {"allOf": [options, own]})
        declared.append(_Declared(name, operation.recorded, request, type_name(operation.result)))
    return declared, {name: _bare(schema) for name, schema in schemas.named.items()}


def _generated(command: list[str], schemas: dict[str, Schema]) -> str:
    document = {"openapi": "3.1.0", "info": {"title": "", "version": ""}, "components": {"schemas": schemas}}
    text = json.dumps(document)
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout


def _overloads(protocol: str, signatures: list[tuple[str, str]]) -> str:
    """A method of the blocking client, and the same of the asynchronous one."""
    return "".join(
        f"\n\nclass {prefix}{protocol}(Protocol):\n"
        + "".join(
            f"    @overload\n    def __call__(self, {parameters}) -> {form.format(returned)}: ...\n"
            for parameters, returned in signatures
        )
        for prefix, form in (("", "{}"), ("Async", "Coroutine[Any, Any, {}]"))
    )


def _python(declared: list[_Declared], schemas: dict[str, Schema]) -> str:
    # A request may be split between a mapping and keywords, so neither can be required to hold a field.
    split = {each.request: schemas[each.request]["allOf"] for each in declared}
    optional = {name: {"allOf": [options, own | {"required": []}]} for name, (options, own) in split.items()}
    text = _generated([sys.executable, *_DATAMODEL_CODEGEN.split()], schemas | optional)

    def named(recorded: bool) -> list[tuple[str, str, str]]:
        """Each overload's name, request and result."""
        typed = [
            (f'Literal["{each.name}"]', each.request, each.result)
            for each in declared
            if each.recorded == recorded
        ]
        return [*typed, ("Untyped", _ANY_REQUEST, "Any")]

    def parameters(name: str, request: str, keyed: bool, keywords: str) -> str:
        key = "*, idempotency_key: str | None = None, " * keyed
        fields = "Any" if keywords == _ANY_REQUEST else f"Unpack[{keywords}]"
        return f"name: {name}, request: {request} | None = None, /, {key}**fields: {fields}"

    calls = [
        (parameters(name, request, True, request), "Fields" if name == "Untyped" else f"Answer[{result}]")
        for name, request, result in named(True)
    ]
    asks = [
        (parameters(name, request, True, "AskTerms"), f"Ask[{result}]")
        for name, request, result in [*named(True), (f'Literal["{TACTICS}"]', "None", "Any")]
    ]
    queries = [(parameters(name, request, False, request), result) for name, request, result in named(False)]
    return (
        "# mypy: ignore-errors\n# ruff: noqa\n# fmt: off\n"
        + text[text.index("from __future__") :]
        + _PYTHON_END
        + _overloads("Calls", calls)
        + _overloads("Asks", asks)
        + _overloads("Queries", queries)
    )


def _typescript(declared: list[_Declared], schemas: dict[str, Schema]) -> str:
    def table(recorded: bool) -> str:
        return "".join(
            f'  "{each.name}": {{ request: Schemas["{each.request}"]; result: Schemas["{each.result}"] }};\n'
            for each in declared
            if each.recorded == recorded
        )

    text = _generated([_OPENAPI_TYPESCRIPT], schemas)
    text = text[text.index("export interface components") :].replace('components["schemas"]', "Schemas")
    return (
        re.sub(r"(?<=: )unknown\b", "any", text).replace("    ", " ")
        + 'export type Schemas = components["schemas"];\n'
        + f"export interface Operations {{\n{table(True)}}}\nexport interface Queries {{\n{table(False)}}}\n"
    )


def stale_types(root: Path) -> tuple[list[str], str]:
    """The files that were not made from today's declarations, and the first line of those that were."""
    digest = sha256(json.dumps(_declared()).encode() + Path(__file__).read_text("utf-8").encode()).hexdigest()
    stamp = f"Written by `make contracts`, from declarations {digest[:16]}."
    files = {path: root / path for path in (PYTHON, TYPESCRIPT)}
    fresh = [path for path, file in files.items() if file.exists() and stamp in file.read_text("utf-8")]
    return [path for path in files if path not in fresh], stamp


def write_client_types() -> None:
    """Under the current folder. The generators take some seconds, so they run only if they must."""
    stale, stamp = stale_types(Path())
    forms = {PYTHON: ("#", _python), TYPESCRIPT: ("//", _typescript)}

    def write(path: str) -> None:
        comment, generate = forms[path]
        Path(path).write_text(f"{comment} {stamp}\n{generate(*_declared())}", encoding="utf-8")

    with ThreadPoolExecutor() as threads:
        list(threads.map(write, stale))
