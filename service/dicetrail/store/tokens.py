"""Keeping a trail's tokens, only as hashes."""

import secrets

import msgspec

from dicetrail.core.errors import Refusal
from dicetrail.records.keys import Signer
from dicetrail.store.layout import IDEMPOTENCY_SECONDS, Idempotency, trail_key, trail_keys
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.trails.access import Grant, Role, Token, new_token

MAX_TOKENS = 1000
_GRANT, _REVOKE = Script("grant"), Script("revoke")
_REPLACE_OWNER = Script("grant", even_if_full=True)
_decode = msgspec.json.Decoder(Grant).decode


def no_such_trail() -> Refusal:
    return Refusal("trail_not_found", "There is no such trail. It may have been deleted.")


def stored_grant(stored: bytes | str | None) -> Grant:
    if not stored:
        raise Refusal("invalid_token", "This token is not valid. It may have been revoked.")
    return _decode(stored)


class Tokens:
    def __init__(self, redis: Client, signer: Signer) -> None:
        self._redis = redis
        self._signer = signer

    def derive(self, trail: str, nonce: str, role: Role, actor: str | None = None) -> tuple[str, Grant]:
        """A token follows from a nonce and the signing key, so a retry gets it though Redis never has it."""
        return new_token(trail, self._signer.server_seed(trail, f"token:{role}:{nonce}"), role, actor)

    def grant_of(self, token: Token) -> Grant:
        stored = self._redis.read("HGET", trail_key(token.trail, "tokens"), token.id)
        if stored is None and not self._redis.read("EXISTS", trail_key(token.trail, "state")):
            raise no_such_trail()
        return stored_grant(stored)

    def issue(self, trail: str, role: Role, actor: str | None, once: Idempotency | None) -> tuple[str, Grant]:
        return self._grant(trail, secrets.token_hex(16), role, actor, once, {})

    def successor(self, replaced: Token, once: Idempotency) -> tuple[str, Grant] | None:
        """The owner's token, if it is the one that was made under this idempotency key."""
        claim = self._redis.get_confirmed(once.key(replaced.trail)) or b""
        text, grant = self.derive(replaced.trail, claim.decode().partition(" ")[2], "owner")
        return (text, grant) if self._holds(replaced.trail, grant) else None

    def _holds(self, trail: str, grant: Grant) -> bool:
        return bool(self._redis.read("HEXISTS", trail_key(trail, "tokens"), grant.id))

    def ensure(self, trail: str, holder: str, role: Role, actor: str | None) -> str:
        """A holder's token. If it has been ended they get another, so a mark counts those they have had."""
        mark = f"tokens:{self._signer.key.id}:{holder}"
        count = int(self._redis.read("HGET", trail_key(trail, "marks"), mark) or 0)
        text, grant = self.derive(trail, f"{holder}:{count}", role, actor)
        if self._holds(trail, grant):
            return text
        return self._grant(trail, f"{holder}:{count + 1}", role, actor, None, {mark: str(count + 1)})[0]

    def _grant(
        self,
        trail: str,
        nonce: str,
        role: Role,
        actor: str | None,
        once: Idempotency | None,
        marks: dict[str, str],
    ) -> tuple[str, Grant]:
        _, grant = self.derive(trail, nonce, role, actor)
        plan = {
            "id": grant.id,
            "grant": msgspec.json.encode(grant).decode(),
            "replaces_owner": role == "owner",
            "marks": marks,
            "most": MAX_TOKENS,
            "claim": once.claim(nonce) if once else nonce,
            "claim_seconds": str(IDEMPOTENCY_SECONDS),
        }
        keys = trail_keys(trail) + ((once.key(trail),) if once else ())
        run = self._redis.run_once if once else self._redis.run
        outcome = run(
            _REPLACE_OWNER if role == "owner" else _GRANT, keys, [msgspec.msgpack.encode(plan)]
        ).decode()
        if outcome == "missing":
            raise no_such_trail()
        if outcome == "full":
            raise Refusal("too_many_tokens", f"A trail may have {MAX_TOKENS:,} tokens. Revoke some.")
        return self.derive(trail, once.first_record(outcome) if once else nonce, role, actor)

    def all(self, trail: str) -> list[Grant]:
        grants = map(_decode, self._redis.read("HVALS", trail_key(trail, "tokens")))
        return sorted(grants, key=lambda grant: (grant.role, grant.actor or "", grant.id))

    def revoke(self, trail: str, token_id: str) -> Grant:
        stored = self._redis.read("HGET", trail_key(trail, "tokens"), token_id)
        if stored is None:
            raise Refusal("token_not_found", "This trail has no token with this id.", "/token_id")
        (grant := _decode(stored)).must_be_revocable()
        self._redis.run(_REVOKE, trail_keys(trail), (token_id,))
        return grant
