"""Who is calling, what they may do, and how much work their request has used."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache, partial
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from dicetrail.api.server.gate import KEY_NAME, REMOTE
from dicetrail.api.server.telemetry import WORK
from dicetrail.api.service import Service
from dicetrail.api.settings import DEFAULT_RATE, SHORTEST_PUBLIC_API_KEY
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.hashing import tagged_hash
from dicetrail.scheduler import Task
from dicetrail.store.keys.named import ApiKey, hash_of
from dicetrail.store.layout import Idempotency
from dicetrail.store.rate import REQUEST_BYTES, REQUEST_WORK, Allowance
from dicetrail.trails.access import Grant, Token

MAX_IDEMPOTENCY_KEY, SHORTEST_ANONYMOUS_KEY = 255, 16
# A UUID or 16 bytes in hex; or as many in base64, which has both cases.
_RANDOM_KEY = re.compile(r"(?i:[0-9a-f]-?){32}|(?=\S*[a-z])(?=\S*[A-Z])[\w+/-]{21}")
_FEWEST_DIFFERENT_CHARACTERS = 9
# A microsecond is about a unit. At half of that, only work that the count misses is charged by its time.
_WORK_A_SECOND = 500_000
_STREAM_INSTALMENT = 20_000
# So that the rate limit charges all ordinary blind rolls alike.
_LEAST_SECRET_WORK = 10_000


@lru_cache(maxsize=1024)
def _address_name(address: str) -> str:
    with suppress(ValueError):
        # One subscriber has a whole /64.
        address = str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return f"address:{tagged_hash('address', address.encode())[:16]}"


def _is_random(key: str) -> bool:
    return bool(_RANDOM_KEY.search(key)) and len(set(key)) >= _FEWEST_DIFFERENT_CHARACTERS


class Caller:
    def __init__(self, service: Service, environ: dict[str, Any]) -> None:
        self.service = service
        self.store = service.store
        self.meter = Budget()
        self.token: Token | None = None
        # For an owner's token that has been replaced, the new one, if this request retries that call.
        self.successor: tuple[str, Grant] | None = None
        self.api_keys = service.api_keys.get()
        # The API key that was sent.
        self.api_key_id: str | None = None
        # The API key that answers for this call: the one that was sent, or that of the token's trail.
        self._key: ApiKey | None = None
        self._admitted = False
        # In GraphQL, the field being resolved: each has its own use of the Idempotency-Key.
        self.field = ""
        self.environ = environ
        self.task = Task()
        self._allowance: Allowance | None = None
        self._secret_work = 0
        self._paid = REQUEST_WORK
        self._worked_in_secret = False
        if header := environ.get("HTTP_AUTHORIZATION"):
            scheme, _, credential = header.strip().rpartition(" ")
            # Basic is for a proxy in front. Anything else is meant for us, so it is never ignored.
            if scheme.strip().lower() != "basic":
                self._identify(credential)

    def _identify(self, credential: str) -> None:
        self.token = Token.read(credential)
        if self.token:
            return
        if (key := self.api_keys.by_hash.get(hash_of(credential))) is None:
            raise Refusal(
                "invalid_token", "This is neither a trail's token nor one of the service's API keys."
            )
        self._answer_to(key)
        if key.revoked:
            raise Refusal("invalid_token", "This API key has been revoked.")
        if self.environ[REMOTE] and len(credential) < SHORTEST_PUBLIC_API_KEY:
            detail = f"From beyond loopback, an API key needs {SHORTEST_PUBLIC_API_KEY} characters or more."
            raise Refusal("invalid_token", detail)
        self.api_key_id = key.id

    def _answer_to(self, key: ApiKey) -> None:
        self._key, self.environ[KEY_NAME] = key, key.name

    @property
    def _rate(self) -> int:
        if self._key and self._key.rate is not None:
            return self._key.rate
        limit = self.service.rate_limit
        return DEFAULT_RATE * bool(self.environ[REMOTE]) if limit is None else limit

    @cached_property
    def grant(self) -> Grant:
        if self.token is None:
            code = "forbidden" if self.api_key_id else "unauthorized"
            raise Refusal(code, "This needs one of the trail's tokens, as Authorization: Bearer <token>.")
        return self.store.tokens.grant_of(self.token)

    @property
    def origin(self) -> str:
        """Names a caller who has no trail's token: their API key, or else their address."""
        return f"key:{self.api_key_id}" if self.api_key_id else self._address

    @property
    def opener(self) -> str:
        """The origin of whoever opened the token's trail. Some trails of 1.0.0 have only themselves."""
        trail = self.token_for(None, "").trail
        return self.store.trails.origin(trail).opener or f"trail:{trail}"

    @property
    def in_charge(self) -> bool:
        """Whether this is a trail's owner or an API key."""
        if self.token is None:
            return self.api_key_id is not None
        return self.successor is not None or self.grant.role == "owner"

    @property
    def _address(self) -> str:
        return _address_name(self.environ.get("REMOTE_ADDR", ""))

    def admit(self, *, public: bool = False, appends: bool = False, urgent: bool = False) -> None:
        """Check the credential and the rate. An append checks a trail's token itself, under the lease.

        An `urgent` call is one by which an owner regains control. It has an allowance apart from the rest.
        """
        token = self.token
        if token and (key_id := self.store.trails.origin(token.trail).key_id):
            self._answer_to(self.api_keys.with_id(key_id))
        rate = self._rate
        if token:
            if rate or not appends:
                self._check_token(token)
        elif self.api_keys.required and not (public or self.api_key_id):
            raise Refusal(
                "unauthorized", "Send an API key or a trail's token, as Authorization: Bearer <key>."
            )
        self.task.caller = token.id if token else self.origin
        if rate:
            if token:
                origin, group, member = self.opener, token.trail, token.id
            else:
                origin, group, member = self.origin, "direct", self._address
            if urgent and self.in_charge:
                origin = f"urgent:{origin}"
            allowance = Allowance(self.store.redis, rate, origin, group, member)
            allowance.admit()
            self._allowance = allowance
            # Calls that were admitted together may have used up the allowance before this one's heavy work.
            self.task.check = partial(allowance.admit, 0)
        self._admitted = True
        self._count(1, REQUEST_WORK)

    def _count(self, calls: int, work: int) -> None:
        if self._key and self._admitted:
            self.service.usage.add(self._key.id, calls, work)

    def check_not_revoked(self) -> None:
        """Refuse a token whose trail's API key has been revoked. Only calls that read leave this out."""
        if self._key and self._key.revoked:
            _ = self.grant
            detail = "This trail's API key has been revoked, so it can only be read and exported."
            raise Refusal("key_revoked", f"{detail} Whoever runs the service can move it to another key.")

    def _check_token(self, token: Token) -> None:
        try:
            _ = self.grant
        except Refusal as refusal:
            # Whoever else has the old token could guess any other key.
            if refusal.code == "invalid_token" and _is_random(self.environ.get("HTTP_IDEMPOTENCY_KEY", "")):
                self.successor = self.store.tokens.successor(token, self.once(""))
            if self.successor is None:
                raise

    def _owed(self) -> int:
        task = self.task
        work = max(self.meter.spent + self._secret_work, int(task.seconds * _WORK_A_SECOND))
        return work + max(0, task.stored_bytes - REQUEST_BYTES) - self._paid

    def pay(self, *, streaming: bool = False) -> None:
        """Charge for the work done and the bytes stored so far. The answer stands even if that fails.

        A stream pays in instalments, and is slowed to its allowance.
        """
        owed = self._owed()
        if owed > _STREAM_INSTALMENT * streaming:
            self._paid += owed
            WORK.inc(owed)
            self._count(0, owed)
            if self._allowance:
                with suppress(Refusal):
                    (self._allowance.pace if streaming else self._allowance.charge)(owed)

    def check_room(self) -> None:
        """Refuse to start on another of the request's calls once it has had its share."""
        if self._worked_in_secret:
            detail = "A blind roll must come last in its request. Send this call separately, or use a batch."
            raise Refusal("work_limit", detail)
        self.meter.check_room("Split it into several requests.")

    @contextmanager
    def secret_meter(self) -> Iterator[Budget]:
        """For a roll that this caller may not see. Its cost must not decide what else is refused."""
        meter, stored = Budget(), self.task.stored_bytes
        try:
            yield meter
        finally:
            self._worked_in_secret = True
            self._secret_work += max(meter.spent + self.task.stored_bytes - stored, _LEAST_SECRET_WORK)
            self.task.stored_bytes = stored

    def token_for(self, trail: str | None, pointer: str) -> Token:
        if self.token is None:
            _ = self.grant
        if self.token is None or trail not in (None, self.token.trail):
            raise Refusal("forbidden", "This token belongs to another trail.", pointer)
        return self.token

    def on(self, trail: str) -> Grant:
        self.token_for(trail, "/id")
        return self.grant

    def owning(self, trail: str) -> Token:
        self.on(trail).must_own()
        return self.token_for(trail, "/id")

    @property
    def idempotent(self) -> bool:
        return "HTTP_IDEMPOTENCY_KEY" in self.environ

    @property
    def has_guessable_key(self) -> bool:
        """Whether the request has an Idempotency-Key, and neither that nor a credential is a secret."""
        anonymous = not (self.token or self.api_key_id)
        return self.idempotent and anonymous and not _is_random(self.environ["HTTP_IDEMPOTENCY_KEY"])

    def once(self, fingerprint: str) -> Idempotency:
        key = self.environ["HTTP_IDEMPOTENCY_KEY"].strip()
        if not 0 < len(key) <= MAX_IDEMPOTENCY_KEY:
            raise Refusal("bad_request", f"An Idempotency-Key has 1 to {MAX_IDEMPOTENCY_KEY} characters.")
        credential = self.token.id if self.token else self.api_key_id or self._anonymous_scope(key)
        scope = tagged_hash("idempotency", credential.encode(), key.encode(), self.field.encode())
        # A key stays in memory for a day, so both are cut short.
        return Idempotency(scope[:32], fingerprint[:16])

    def _anonymous_scope(self, key: str) -> str:
        """What tells callers with no credential apart, beside their Idempotency-Key.

        An address does not: a household shares one, and a phone's changes between a call and its retry. So a
        random key is a secret that stands alone. Any other is narrowed by all that the request shows.
        """
        if _is_random(key):
            return ""
        if self.environ[REMOTE] and len(key) < SHORTEST_ANONYMOUS_KEY:
            detail = "With no credential, only the Idempotency-Key tells you from other callers."
            raise Refusal("bad_request", f"{detail} Send a random one, such as a UUID.")
        headers = (self.environ.get(name, "") for name in ("HTTP_ORIGIN", "HTTP_USER_AGENT"))
        return "\n".join([self._address, *headers])
