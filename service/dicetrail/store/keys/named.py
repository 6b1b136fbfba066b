"""The API keys that the operator has named. Redis keeps them as one list, with only a hash of each."""

import re
import secrets
from collections.abc import Callable, Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.records.hashing import tagged_hash
from dicetrail.store.layout import api_keys_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

_NAMED, _SWAP = api_keys_key("named"), Script("swap", even_if_full=True)
_NAME = re.compile(r"\w[\w.@-]{0,63}")
_FROM_VARIABLE = "env-"


class ApiKey(Struct, frozen=True):
    # What its trails and its usage are kept under. Rotating changes the hash and not this.
    id: str
    name: str
    hash: str
    # In place of the service's rate limit.
    rate: int | None = None
    revoked: bool = False


class KeyList(Struct, frozen=True):
    # A revoked key stays, so that the service stays closed and the key's trails keep its name.
    keys: tuple[ApiKey, ...] = ()
    # New with each change. A worker that sees another forgets which key each trail had.
    version: int = 0


def hash_of(text: str) -> str:
    return tagged_hash("api-key", text.encode())[:32]


def variable_key(key_hash: str, *, revoked: bool = False) -> ApiKey:
    """A key of DICETRAIL_API_KEYS. It is named for the start of its hash."""
    return ApiKey(key_hash, _FROM_VARIABLE + key_hash[:6], key_hash, revoked=revoked)


def find(keys: Iterable[ApiKey], name: str) -> ApiKey:
    """The key of this name, in either case. Where a name has been used again, it is the latest."""
    by_name = {key.name.casefold(): key for key in keys}
    if found := by_name.get(name.strip().casefold()):
        return found
    raise Refusal("unknown_name", f"There is no key {quoted(name)}. {suggestion(name, by_name)}")


def _new_text() -> str:
    return f"dtk_{secrets.token_hex(24)}"


def _decoded(held: bytes | None) -> KeyList:
    return msgspec.json.decode(held, type=KeyList) if held else KeyList()


def _refuse_variable(name: str) -> None:
    if name.casefold().startswith(_FROM_VARIABLE):
        detail = f"Names that begin with {_FROM_VARIABLE} are for the keys in DICETRAIL_API_KEYS."
        raise Refusal("bad_request", f"{detail} To change one of those, edit the variable and restart.")


class NamedKeys:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def read(self) -> KeyList:
        return _decoded(self._redis.read("GET", _NAMED))

    def add(self, name: str, rate: int | None = None) -> str:
        """Returns the key itself, which is kept nowhere."""
        _refuse_variable(name := name.strip())
        if not _NAME.fullmatch(name):
            detail = "A key's name is one word of up to 64 letters and digits, which may hold - . _ and @."
            raise Refusal("bad_request", f"{quoted(name)} will not do. {detail}")
        text = _new_text()
        new = ApiKey(secrets.token_hex(16), name, hash_of(text), rate)

        def added(keys: tuple[ApiKey, ...]) -> tuple[ApiKey, ...]:
            # It is there already if Redis's reply was lost.
            if any(key.id == new.id for key in keys):
                return keys
            if any(key.name.casefold() == name.casefold() and not key.revoked for key in keys):
                raise Refusal(
                    "name_taken", f"There is a key {name} already. Rotate it, or take another name."
                )
            return (*keys, new)

        self._change(added)
        return text

    def rotate(self, name: str) -> str:
        text = _new_text()
        self._edit(name, hash=hash_of(text))
        return text

    def limit(self, name: str, rate: int | None) -> None:
        self._edit(name, rate=rate)

    def revoke(self, name: str) -> ApiKey:
        return self._edit(name, revoked=True)

    def note_moved_trails(self) -> None:
        self._change(lambda keys: keys)

    def put_back(self, keys: tuple[ApiKey, ...]) -> None:
        self._change(lambda _: keys)

    def _edit(self, name: str, **changes: object) -> ApiKey:
        _refuse_variable(name)

        def edited(keys: tuple[ApiKey, ...]) -> tuple[ApiKey, ...]:
            old = find(keys, name)
            if old.revoked and "revoked" not in changes:
                raise Refusal("key_revoked", f"The key {old.name} is revoked. `keys add` makes a new one.")
            return tuple(replace(key, **changes) if key is old else key for key in keys)

        return find(self._change(edited), name)

    def _change(self, change: Callable[[tuple[ApiKey, ...]], tuple[ApiKey, ...]]) -> tuple[ApiKey, ...]:
        """If another command gets in between, the change is made again on top of that one's."""
        held = self._redis.read("GET", _NAMED) or b""
        while True:
            keys = change(_decoded(held).keys)
            wanted = msgspec.json.encode(KeyList(keys, secrets.randbits(53)))
            if (held := self._redis.run(_SWAP, [_NAMED], (held, wanted))) == wanted:
                return keys
