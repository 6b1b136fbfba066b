"""Where `verify` gets its records and keys: files, standard input and URLs."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from typing import IO, Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec
from msgspec import Struct

from dicetrail.cli.keygen import PUBLIC_LABEL
from dicetrail.core.errors import Refusal, quoted
from dicetrail.records.keys import KEY_PATTERN, Keys
from dicetrail.records.record import TRAIL_PATTERN
from dicetrail.wire.parse import decoded, parse


class Source(Struct):
    stream: IO[bytes]
    size: int | None = None
    # From an export's URL: the trail, its length and its head, by the server's word.
    head: tuple[str, int, str] | None = None


@contextmanager
def opened(place: str, token: str | None = None) -> Iterator[Source]:
    try:
        if place == "-":
            yield Source(sys.stdin.buffer)
        elif re.match("https?://", place):
            url, token = _api_url(place, token)
            with _fetch(url, token) as response:
                trail, length = re.search(f"/trails/({TRAIL_PATTERN})", url), response.headers["Trail-Length"]
                head = (trail[1], int(length), response.headers["Trail-Head"]) if trail and length else None
                yield Source(response, response.length, head)
        else:
            with Path(place).open("rb") as file:
                yield Source(file, os.fstat(file.fileno()).st_size or None)
    except HTTPError as error:
        advice = ""
        if error.code in (401, 403):
            advice = " It refused the token." if token else " Pass the trail's token with --token."
        raise Refusal("unreadable", f"{_shown(place)} answered {error.code}.{advice}") from None
    except (OSError, HTTPException) as error:
        reason = getattr(error, "strerror", None) or getattr(error, "reason", None) or repr(error)
        raise Refusal("unreadable", f"Cannot read {_shown(place)}: {reason}.") from None


def without_token(place: str) -> str:
    """A seat link's token is after its #."""
    return place.partition("#")[0] if "://" in place else place


def _shown(place: str) -> str:
    return ascii(without_token(place))


def _api_url(link: str, token: str | None) -> tuple[str, str | None]:
    """What to fetch for a seat link, a record's link or a trail's URL, and with which token."""
    url, _, fragment = link.strip().partition("#")
    if seat := re.match(f"dt_({TRAIL_PATTERN})_[0-9a-f]+", fragment):
        return f"{url.rstrip('/')}/v1/trails/{seat[1]}/export", seat[0]
    if re.search(f"/v1/trails/{TRAIL_PATTERN}/?$", url):
        return url.rstrip("/") + "/export", token
    return re.sub(r"/r/([-0-9a-f]{36,})/?(\?.*)?$", r"/v1/records/\1", url), token


def _fetch(url: str, token: str | None) -> Any:
    try:
        request = Request(url)
        if token:
            request.add_unredirected_header("Authorization", f"Bearer {token.strip()}")
        return urlopen(request, timeout=30)
    except ValueError:
        # Its own message would show the token.
        raise Refusal("unreadable", f"Cannot fetch {_shown(url)}: it, or the token, is malformed.") from None


def public_keys(place: str) -> list[str]:
    """A key itself; or those in a file or at a URL, as /v1/keys or keygen gives them, or one a line."""
    if re.fullmatch(KEY_PATTERN, place.strip()):
        return [place.strip()]
    if "://" not in place and not os.access(place, os.F_OK):
        raise Refusal("unreadable", f"--key {quoted(place)} is no file, URL or public key of 64 hex digits.")
    if service := re.fullmatch("(https?://[^/]+)(/v1)?/?", without_token(place)):
        place = f"{service[1]}/v1/keys"
    with opened(place) as source:
        content = source.stream.read(2**20)
    try:
        words = decoded(content).replace(PUBLIC_LABEL, " ").split()
        keys = (
            words
            if "{" not in "".join(words)
            else [k.public_key for k in msgspec.convert(parse(content), Keys).keys]
        )
    except (Refusal, ValueError, msgspec.ValidationError):
        keys = []
    if not keys or not all(re.fullmatch(KEY_PATTERN, key) for key in keys):
        raise Refusal(
            "unreadable", f"{_shown(place)} holds no public keys. Save /v1/keys, or one key a line."
        )
    return keys
