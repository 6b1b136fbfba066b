"""What `dicetrail serve --share` adds: an address on the local network, and a key for whoever runs it."""

import socket
from ipaddress import ip_address

from msgspec.structs import replace

from dicetrail.api.settings import Settings
from dicetrail.core.errors import Refusal
from dicetrail.store.keys.named import NamedKeys

EVERYWHERE = "0.0.0.0"
_KEY_NAME = "share"
# An address that is reserved for examples, so only the default route leads to it.
_ELSEWHERE = ("192.0.2.1", 9)


def shared_url(settings: Settings) -> str:
    return replace(
        settings, host=_network_address() if settings.host in (EVERYWHERE, "::") else settings.host
    ).own_url


def _network_address() -> str:
    advice = "Pass this computer's address on the local network as --host."
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            # This only picks a route. Nothing is sent.
            probe.connect(_ELSEWHERE)
            address: str = probe.getsockname()[0]
    except OSError:
        raise Refusal("bad_setting", f"--share finds no network. {advice}") from None
    if ip_address(address).is_global:
        raise Refusal("bad_setting", f"--share speaks plain HTTP, and {address} is on the internet. {advice}")
    return address


def share_key(keys: NamedKeys) -> str:
    """Only its hash is kept, so each start rotates it. Its trails and their links stay."""
    exists = any(key.name.casefold() == _KEY_NAME and not key.revoked for key in keys.read().keys)
    return keys.rotate(_KEY_NAME) if exists else keys.add(_KEY_NAME)


def links(settings: Settings, key: str) -> str:
    lines = [f"  {url}/#{key}" for url in dict.fromkeys([settings.own_url, settings.url])]
    where = "here, or the second on another device of yours" if lines[1:] else "yourself"
    return "\n".join(
        [
            f"Open this link {where}:\n",
            *lines,
            f"\nIt holds your API key, `{_KEY_NAME}`, so give the players invitations from the page instead.",
            "From now on this service needs a key. Each start with --share prints a new one.",
        ]
    )
