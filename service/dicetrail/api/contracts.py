"""The generated contract files. `python -m dicetrail.api.contracts` writes them under the current folder."""

import json
from pathlib import Path

from dicetrail.api.client_types import write_client_types
from dicetrail.api.graphql.schema import strawberry_schema
from dicetrail.api.rest.openapi import openapi_yaml, record_schema


def contracts() -> dict[str, str]:
    return {
        "openapi.yaml": openapi_yaml(),
        "schema/schema.graphql": strawberry_schema().as_str() + "\n",
        "schema/record.schema.json": json.dumps(record_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    write_client_types()
    for path, content in contracts().items():
        Path(path).write_text(content, encoding="utf-8")
