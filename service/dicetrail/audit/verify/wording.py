"""The verdict's sentences. They are in the page's `wording.json`, so that the command and the page agree."""

from importlib.resources import files

import msgspec
from msgspec import Struct


class _Wording(Struct):
    kinds: dict[str, dict[str, str]]
    passed: dict[str, str]
    caveats: dict[str, str]
    # The caveats that hold for nearly every record, and the one sentence that stands for them.
    general: list[str]
    in_general: str


WORDING = msgspec.json.decode(
    (files("dicetrail") / "web/static/verifier/wording.json").read_bytes(), type=_Wording
)
