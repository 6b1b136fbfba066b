"""A trail's life: opening, describing, listing and erasing it."""

import secrets
from collections.abc import Callable
from functools import lru_cache, partial
from time import time_ns
from typing import Annotated

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.audit.fairness import Fairness, fairness
from dicetrail.core.fields import About
from dicetrail.core.work import Budget
from dicetrail.records.keys import Signer
from dicetrail.store.archive.deletions import Deletions
from dicetrail.store.keys.trails import key_of
from dicetrail.store.layout import (
    IDEMPOTENCY_SECONDS,
    Idempotency,
    changed_fields,
    counted_dice,
    entry_arguments,
    trail_key,
    trail_keys,
    trails_of_key,
)
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.store.tokens import Tokens, no_such_trail
from dicetrail.trails.access import Grant
from dicetrail.trails.calls import Open, TrailTerms
from dicetrail.trails.decision import opening
from dicetrail.trails.entry import decode_proof
from dicetrail.trails.rollers import GENERATION, Roller, mark_of

_OPEN = Script("open")


class Trail(TrailTerms, frozen=True, kw_only=True):
    """A gapless chain of records, as it stands."""

    id: Annotated[str, About("The trail's id.")]
    length: Annotated[int, About("How many records it has.")]
    head: Annotated[str, About("The last proof's hash. Pass it as `after`.")]
    next_commitment: Annotated[str | None, About("The hash of the next server seed; null once closed.")]
    closed: Annotated[bool, About("Whether it has been ended.")]


class NewTrail(Trail, frozen=True, kw_only=True):
    """A new trail. Its tokens are shown only this once."""

    owner_token: Annotated[str, About("May do everything to this trail.")]
    read_token: Annotated[str, About("May read what a spectator sees.")]


class Origin(Struct, frozen=True):
    """What a worker need read of a trail only once, unless the operator moves it."""

    # Its API key's id, or an empty text.
    key_id: str
    # Its key, or else the address that opened it. It is empty if release 1.0.0 did so without a key.
    opener: str
    game: str | None


class Trails:
    def __init__(
        self, redis: Client, deletions: Deletions, tokens: Tokens, signer: Signer, retention: int
    ) -> None:
        self._redis = redis
        self._deletions = deletions
        self._tokens = tokens
        self._signer = signer
        self._retention = str(retention)
        self.forget_origins()

    def forget_origins(self) -> None:
        # A new cache, since a read that is under way would put its answer into the old one.
        self.origin = lru_cache(maxsize=10_000)(self._origin)

    def open(
        self, call: Open, api_key_id: str | None, opener: str, once: Idempotency | None, meter: Budget
    ) -> NewTrail:
        create = partial(self._create, call, api_key_id, opener, meter)
        trail, nonce = (self._create_once(create, once) if once else create()).split()
        (owner_token, _), (read_token, _) = self._first_tokens(trail, nonce)
        return NewTrail(**asdict(self.get(trail)), owner_token=owner_token, read_token=read_token)

    def _create_once(self, create: Callable[[], str], once: Idempotency) -> str:
        """The key is claimed only once the trail exists, so that no retry can make a deleted trail again."""
        key = once.key(once.scope[:4])
        if earlier := self._redis.get_confirmed(key):
            return once.first_record(earlier.decode())
        made = create()
        claim = once.claim(made)
        earlier = self._redis.write("SET", key, claim, "NX", "GET", "EX", IDEMPOTENCY_SECONDS)
        if earlier and earlier.decode() != claim:
            self.erase(made.split()[0])
            return once.first_record(earlier.decode())
        return made

    def _first_tokens(self, trail: str, nonce: str) -> list[tuple[str, Grant]]:
        return [self._tokens.derive(trail, nonce, "owner"), self._tokens.derive(trail, nonce, "read")]

    def _create(self, call: Open, api_key_id: str | None, opener: str, meter: Budget) -> str:
        """Returns the new trail's id and the nonce of its first tokens."""
        # The id starts with the time, so that a key's trails sort from old to new.
        trail, nonce = f"{time_ns() // 10**9:08x}{secrets.token_hex(6)}", secrets.token_hex(16)
        (_, owner), (_, reader) = self._first_tokens(trail, nonce)
        terms, opened = opening(self._signer, trail, owner, call, meter)
        state = {
            "name": terms.name,
            "allow_chosen_dice": str(int(terms.allow_chosen_dice)),
            "game": terms.game or "",
            "owner": owner.id,
            "api_key": api_key_id or "",
            "opener": opener,
        }
        plan = {
            "state": asdict(opened.head) | state,
            "tokens": {grant.id: msgspec.json.encode(grant).decode() for grant in (owner, reader)},
            "changes": changed_fields(opened),
            "retention": self._retention,
        }
        # The list is in another cluster slot. It is written first, and a stray id in it is passed over.
        if api_key_id:
            self._redis.write("ZADD", trails_of_key(api_key_id), 0, trail)
        self._redis.run(
            _OPEN, trail_keys(trail), [msgspec.msgpack.encode(plan), *entry_arguments(opened.entries)]
        )
        return f"{trail} {nonce}"

    def _origin(self, trail: str) -> Origin:
        stored = self._redis.read("HMGET", trail_key(trail, "state"), "api_key", "opener", "game")
        if stored[0] is None:
            raise no_such_trail()
        api_key, opener, game = ((value or b"").decode() for value in stored)
        return Origin(api_key, f"key:{api_key}" if api_key else opener, game or None)

    def commitment(self, trail: str, grant: Grant, actor: str | None) -> str:
        """What this roller sends with their next joint roll."""
        mark = mark_of(grant, actor)
        stored = self._redis.read("HMGET", trail_key(trail, "marks"), GENERATION, mark)
        return Roller(self._signer, trail, mark, *(value and value.decode() for value in stored)).commitment

    def find(self, trail: str) -> Trail | None:
        name, allowed, last = self._redis.read(
            "HMGET", trail_key(trail, "state"), "name", "allow_chosen_dice", "proof"
        )
        if last is None:
            return None
        proof = decode_proof(last)
        return Trail(
            id=trail,
            name=name.decode(),
            allow_chosen_dice=allowed == b"1",
            game=proof.game,
            length=(proof.index or 0) + 1,
            head=proof.hash,
            next_commitment=proof.next_commitment,
            closed=proof.next_commitment is None,
        )

    def get(self, trail: str) -> Trail:
        if (found := self.find(trail)) is None:
            raise no_such_trail()
        return found

    def made_by(self, api_key_id: str, after: str | None, limit: int) -> list[str]:
        start = f"({after}" if after else "-"
        found = self._redis.read("ZRANGE", trails_of_key(api_key_id), start, "+", "BYLEX", "LIMIT", 0, limit)
        return [trail.decode() for trail in found]

    def fairness(self, trail: str, grant: Grant) -> Fairness:
        stored = self._redis.read("HGETALL", trail_key(trail, "tally"))
        return fairness(counted_dice(stored, ("open", "hidden") if grant.role == "owner" else ("open",)))

    def erase(self, trail: str) -> None:
        maker = key_of(self._redis, trail)
        self._deletions.delete_trail(trail)
        if maker:
            self._redis.write("ZREM", trails_of_key(maker), trail)
