"""The service's settings, read from DICETRAIL_* variables."""

import os
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from ipaddress import ip_address
from typing import Annotated

from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.records.keys import KEY_PATTERN
from dicetrail.store.settings import StoreSettings
from dicetrail.wire.load import load_text
from dicetrail.wire.shapes import members

PREFIX = "DICETRAIL_"
DISCORD_API_URL = "https://discord.com/api/v10"
DEFAULT_RATE = 250_000
SHORTEST_PUBLIC_API_KEY = 16
Key = Annotated[str, About(pattern=KEY_PATTERN)]


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost" or host.endswith(".localhost")


class Settings(StoreSettings, frozen=True, kw_only=True):
    host: Annotated[str, About("The address to listen on.", min=1)] = "127.0.0.1"
    port: Annotated[int, About("The port to listen on; 0 takes a free one.", min=0, max=65535)] = 8000
    public_url: Annotated[
        str | None,
        About("The address at which others reach the service, for links.", pattern=r"https?://[^/\s?#@]+/?"),
    ] = None
    workers: Annotated[int | None, About("Worker processes. Unset: one a core, up to 4.", min=1, max=256)] = (
        None
    )
    data_dir: Annotated[str | None, About("Where the private Redis and the generated key are kept.")] = None
    signing_key: Annotated[Key | None, About("The private key, from `dicetrail keygen`.")] = None
    retired_keys: Annotated[tuple[Key, ...], About("Public keys whose records must still verify.")] = ()
    releases: Annotated[
        tuple[str, ...], About("Other releases' `dicetrail` commands, to replay the records that they made.")
    ] = ()
    api_keys: Annotated[
        tuple[Annotated[str, About(pattern="[!-~]+")], ...],
        About("API keys, beside those of `dicetrail keys`."),
    ] = ()
    open: Annotated[bool, About("Serve anyone beyond loopback, with no API key.")] = False
    cors_origins: Annotated[
        tuple[Annotated[str, About(pattern=r"\*|[a-zA-Z][-+.a-zA-Z0-9]*://[^/]+/?")], ...],
        About("Origins that may call, as `https://host`, or `*`. Unset: local ones; with API keys, any."),
    ] = ()
    trusted_proxies: Annotated[
        int,
        About("How many proxies stand in front. Only then are `X-Forwarded-*` headers read.", min=0, max=9),
    ] = 0
    rate_limit: Annotated[
        int | None,
        About(
            "Units of work a second for each key or address; 0 for none. Unset: on beyond loopback.",
            min=0,
        ),
    ] = None
    discord_public_key: Annotated[
        Key | None, About("The Discord application's public key. Setting it turns the Discord app on.")
    ] = None
    discord_api_url: Annotated[str, About("Where Discord's API is.", pattern=r"https?://\S+")] = (
        DISCORD_API_URL
    )

    @property
    def exposed(self) -> bool:
        """Whether every caller is taken to come from beyond this machine."""
        return self.open or self.trusted_proxies > 0 or not is_loopback(self.host)

    @property
    def own_url(self) -> str:
        """Where the service is, as seen from this machine."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def url(self) -> str:
        return (self.public_url or self.own_url).rstrip("/")

    @property
    def worker_count(self) -> int:
        return self.workers or min(os.cpu_count() or 1, 4)


def read_settings(environment: Mapping[str, str], flags: Mapping[str, str]) -> Settings:
    texts = {}
    for variable, text in environment.items():
        if variable.startswith(PREFIX) and text.strip():
            name = variable.removeprefix(PREFIX).lower()
            # Other programs set variables of this prefix too, so only a near miss is taken for a mistake.
            if name in Settings.__struct_fields__:
                texts[name] = text.strip()
            elif near := get_close_matches(name, Settings.__struct_fields__, n=1, cutoff=0.85):
                raise Refusal(
                    "bad_setting", f"There is no {variable}. Did you mean {PREFIX}{near[0].upper()}?"
                )
    try:
        settings = load_text(Settings, {**texts, **flags})
    except Refusal as refusal:
        fault = refusal.faults[0]
        name = fault.pointer.split("/")[1]
        origin = f"--{name.replace('_', '-')}" if name in flags else PREFIX + name.upper()
        about = next(member.shape.about.description for member in members(Settings) if member.name == name)
        raise Refusal("bad_setting", f"{origin}: {fault.detail} ({about})") from None
    if problem := _contradiction(settings):
        raise Refusal("bad_setting", problem)
    return settings


def _contradiction(settings: Settings) -> str | None:
    if settings.redis_url and not settings.signing_key:
        return "With DICETRAIL_REDIS_URL, set DICETRAIL_SIGNING_KEY too. `dicetrail keygen` makes one."
    if settings.redis_mode != "single" and not settings.redis_url:
        return f"DICETRAIL_REDIS_MODE={settings.redis_mode} needs DICETRAIL_REDIS_URL."
    if settings.redis_mode == "single" and settings.redis_nodes:
        return "DICETRAIL_REDIS_NODES needs DICETRAIL_REDIS_MODE set to sentinel or cluster."
    if settings.exposed and any(len(key) < SHORTEST_PUBLIC_API_KEY for key in settings.api_keys):
        return (
            f"DICETRAIL_API_KEYS: beyond loopback, a key needs {SHORTEST_PUBLIC_API_KEY} characters or more."
        )
    return None
