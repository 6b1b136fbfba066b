"""Names in any script as the keys of a record, which holds only ASCII keys."""

import re
from urllib.parse import quote, unquote

_OUTSIDE_ASCII = re.compile(r"[^\x00-\x7f]+")
_ENCODED = re.compile(r"(?:%[89A-F][0-9A-F])+")


def as_key(name: str) -> str:
    """Percent-encodes whatever is not ASCII. A key is left as it is."""
    return name if name.isascii() else _OUTSIDE_ASCII.sub(lambda run: quote(run[0], errors="replace"), name)


def as_name(key: str) -> str:
    return _ENCODED.sub(lambda run: unquote(run[0]), key) if "%" in key else key
