"""Ed25519 keys: signing a proof's hash, and checking the signature."""

import hmac
import re
import secrets
from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Struct
from nacl.bindings import crypto_sign, crypto_sign_open, crypto_sign_seed_keypair
from nacl.exceptions import BadSignatureError

from dicetrail.core.fields import About
from dicetrail.records.hashing import tagged_hash

KEY_PATTERN = "[0-9a-fA-F]{64}"
KEYS_EXPECTED = "`keys` is a list of public keys, each of 64 hex digits."
_SIGNED = b"dicetrail/v1/signature\n"


class PublicKey(Struct, frozen=True):
    """A key under which records verify."""

    id: Annotated[str, About("The `key_id` in the proofs that it signed.")]
    public_key: Annotated[str, About("The Ed25519 public key, in hex.")]
    retired: Annotated[bool, About("Whether it has stopped signing new records.")] = False

    @classmethod
    def of(cls, text: str, *, retired: bool = False) -> Self:
        key = bytes.fromhex(text)
        return cls(tagged_hash("key", key)[:16], key.hex(), retired)

    def signed(self, proof_hash: str, signature: str) -> bool:
        try:
            raw = bytes.fromhex(signature)
            crypto_sign_open(raw + _SIGNED + proof_hash.encode(), bytes.fromhex(self.public_key))
        except (BadSignatureError, ValueError):
            return False
        # Only one spelling of a signature counts.
        return len(raw) == 64 and raw.hex() == signature


class Keys(Struct, frozen=True):
    """The service's public keys."""

    keys: Annotated[tuple[PublicKey, ...], About("The current key, then the retired ones.")]


def key_ring(public_keys: Iterable[str]) -> dict[str, PublicKey]:
    """Keys given in hex, by the id that a proof names."""
    texts = [text.strip() for text in public_keys]
    if not all(re.fullmatch(KEY_PATTERN, text) for text in texts):
        raise ValueError(KEYS_EXPECTED)
    return {key.id: key for key in map(PublicKey.of, texts)}


def new_signing_key() -> str:
    return secrets.token_hex(32)


class Signer:
    """The private key, and the secret derived from it that keeps pending seeds out of Redis."""

    def __init__(self, signing_key: str) -> None:
        seed = bytes.fromhex(signing_key)
        public, self._private = crypto_sign_seed_keypair(seed)
        self.key = PublicKey.of(public.hex())
        self._seed_maker = hmac.new(bytes.fromhex(tagged_hash("seed-secret", seed)), digestmod="sha256")

    def sign(self, proof_hash: str) -> str:
        return crypto_sign(_SIGNED + proof_hash.encode(), self._private)[:64].hex()

    def server_seed(self, trail: str, nonce: str) -> str:
        maker = self._seed_maker.copy()
        maker.update(f"{trail}\n{nonce}".encode())
        return maker.hexdigest()
