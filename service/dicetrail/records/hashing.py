"""The bytes that are hashed. docs/audit-format.md specifies them."""

from hashlib import sha256

import msgspec

# Equal to RFC 8785 for what a record may hold: no floats, no unsafe integers and only ASCII keys.
canonical = msgspec.json.Encoder(order="sorted").encode


def tagged_hash(tag: str, *parts: bytes) -> str:
    digest = sha256(b"dicetrail/v1/%b\n" % tag.encode())
    for part in parts:
        digest.update(len(part).to_bytes(8))
        digest.update(part)
    return digest.hexdigest()


def commitment(server_seed: str) -> str:
    return tagged_hash("commitment", server_seed.encode())


def value_hash(value: bytes) -> str:
    """Stands for a campaign's kept value, which is canonical JSON."""
    return tagged_hash("value", value)[:32]


def shared_seed(source: str, secret: str, client_seed: str | None) -> str:
    """The dice seed of a committed or joint record. It hashes nothing that a server could respell."""
    return tagged_hash(source, secret.encode(), (client_seed or "").encode())


def format_1_seed(
    server_seed: str,
    trail: str,
    index: int,
    actor: str | None,
    operation: str,
    request: bytes,
    client_seed: str | None,
) -> str:
    """The dice seed of a committed record in format 1. `request` is canonical JSON."""
    texts = (server_seed, trail, str(index), actor or "", operation, client_seed or "")
    return tagged_hash("seed", *[text.encode() for text in texts], request)
