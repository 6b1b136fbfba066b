"""What Redis keeps for Discord: each channel's trail and campaign, and the commands already taken.

No token is kept. Each follows from the signing key, and is granted when it is first needed.
"""

import secrets
from collections.abc import Callable
from time import monotonic
from typing import ParamSpec, TypeVar

import msgspec
from gevent import sleep
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.discord.interaction import FRESH_SECONDS, Interaction
from dicetrail.discord.messages import Reply
from dicetrail.store.layout import discord_key
from dicetrail.store.redis.scripts import Script
from dicetrail.store.store import Store
from dicetrail.trails.calls import Open

P = ParamSpec("P")
T = TypeVar("T")
_SWAP = Script("swap")
# Longer than any one request passes for fresh.
_TAKEN_SECONDS = 3 * FRESH_SECONDS
_WAIT_SECONDS, _PAUSE_SECONDS = 20, 0.1
_PENDING = b"\0"


class Table(Struct, frozen=True):
    """A channel's trail. A campaign's also has a game and a game master."""

    trail: str
    game: str | None = None
    master: str | None = None
    # The interaction that named the game master, so that each one has a token of their own.
    since: str = ""


def actor(user: str) -> str:
    return f"discord:{user}"


def _patiently(action: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Outlast a restart or a failover of Redis, as the client does. The action must be safe to run twice."""
    end = monotonic() + _WAIT_SECONDS
    while monotonic() < end:
        try:
            return action(*arguments, **options)
        except Refusal as refusal:
            if refusal.code != "storage_unavailable":
                raise
        sleep(_PAUSE_SECONDS)
    raise Refusal("storage_unavailable", "The service cannot reach its store. Try again later.")


def _key(interaction: Interaction, campaign: bool) -> str:
    if interaction.channel is None:
        raise Refusal("bad_request", "This command comes from no channel.")
    return discord_key(f"{{{interaction.channel.id}}}:{'campaign' if campaign else 'trail'}")


def _taken_key(interaction: Interaction) -> str:
    return discord_key(f"taken:{interaction.id}")


class Channels:
    def __init__(self, store: Store) -> None:
        self._store, self._redis = store, store.redis

    def campaign(self, interaction: Interaction) -> Table | None:
        return self._if_open(_patiently(self._redis.read, "GET", _key(interaction, campaign=True)))

    def table(self, interaction: Interaction) -> Table:
        """The channel's campaign, or else its plain trail, which is opened if need be."""
        return self.campaign(interaction) or self.open(interaction, None, "Discord")[0]

    def open(self, interaction: Interaction, game: str | None, name: str) -> tuple[Table, bool]:
        """The channel's campaign or plain trail, and whether this call is the one that opened it."""
        key = _key(interaction, campaign=bool(game))
        held = _patiently(self._redis.read, "GET", key)
        if table := self._if_open(held):
            return table, False
        # Each server has a rate limit of its own.
        opener = f"discord:{interaction.guild_id or interaction.speaker}"
        trail = _patiently(
            self._store.trails.open, Open(name=name, game=game), None, opener, None, Budget()
        ).id
        made = Table(trail, game, interaction.speaker, interaction.id) if game else Table(trail)
        table = self._swap(key, held or b"", made)
        if table != made:
            self._store.trails.erase(trail)
        return table, table == made

    def hand_over(self, interaction: Interaction, table: Table, master: str) -> None:
        changed = replace(table, master=master, since=interaction.id)
        if self._swap(_key(interaction, campaign=True), msgspec.json.encode(table), changed) != changed:
            raise Refusal("game_moved", "The campaign has just changed hands. Try again.")
        # Granting it ends the last game master's.
        self.token(changed, master)

    def owners_token(self, table: Table) -> str:
        """A campaign's is its game master's. A plain trail's is shown to nobody."""
        return _patiently(self._store.tokens.ensure, table.trail, f"discord:{table.since}", "owner", None)

    def token(self, table: Table, user: str) -> str:
        if user == table.master:
            return self.owners_token(table)
        return _patiently(self._store.tokens.ensure, table.trail, actor(user), "player", actor(user))

    def take(self, interaction: Interaction) -> bool:
        """Whether this is the first delivery of an interaction, to any instance."""
        mark = _PENDING + secrets.token_bytes(16)
        earlier = _patiently(
            self._redis.write, "SET", _taken_key(interaction), mark, "NX", "GET", "EX", _TAKEN_SECONDS
        )
        return earlier in (None, mark)

    def keep_reply(self, interaction: Interaction, reply: Reply) -> None:
        public = (
            msgspec.json.encode(Reply(reply.public, components=reply.components)) if reply.public else b""
        )
        self._redis.write("SET", _taken_key(interaction), public, "EX", _TAKEN_SECONDS)

    def first_reply(self, interaction: Interaction) -> Reply | None:
        """What the first delivery told the channel, once it has."""
        end = monotonic() + _WAIT_SECONDS
        while monotonic() < end:
            kept: bytes = _patiently(self._redis.read, "GET", _taken_key(interaction)) or b""
            if not kept.startswith(_PENDING):
                return msgspec.json.decode(kept, type=Reply) if kept.startswith(b"{") else None
            sleep(_PAUSE_SECONDS)
        return None

    def _swap(self, key: str, read: bytes, table: Table) -> Table:
        return msgspec.json.decode(
            _patiently(self._redis.run, _SWAP, [key], (read, msgspec.json.encode(table))), type=Table
        )

    def _if_open(self, held: bytes | None) -> Table | None:
        if not held:
            return None
        table = msgspec.json.decode(held, type=Table)
        trail = _patiently(self._store.trails.find, table.trail)
        return table if trail and not trail.closed else None
