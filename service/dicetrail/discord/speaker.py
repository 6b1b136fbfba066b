"""The user who gave a command, with their rights at the channel's table."""

from functools import cached_property
from typing import Any

from dicetrail.campaigns.game import game_named
from dicetrail.campaigns.moves.offer import OfferedMove
from dicetrail.campaigns.screen import BEHIND_THE_SCREEN
from dicetrail.client import Client, Fields
from dicetrail.client.moves import offered, send
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import System
from dicetrail.discord.channels import Channels, Table, actor
from dicetrail.discord.interaction import Interaction
from dicetrail.discord.messages import Reply, content, mention


class Speaker:
    """`service` is a client with no token, and `url` is the service's address as the world knows it."""

    def __init__(self, interaction: Interaction, channels: Channels, service: Client, url: str) -> None:
        self.interaction, self.channels, self.url = interaction, channels, url
        self.id = interaction.speaker
        self._service = service

    @cached_property
    def table(self) -> Table:
        return self.channels.table(self.interaction)

    @cached_property
    def token(self) -> str:
        return self.channels.token(self.table, self.id)

    @cached_property
    def client(self) -> Client:
        return self._service.with_token(self.token)

    @cached_property
    def owner(self) -> Client:
        """For asks alone, and only once the speaker's right to one is settled."""
        return self._service.with_token(self.channels.owners_token(self.table))

    @property
    def system(self) -> System | None:
        return game_named(self.table.game) if self.table.game else None

    @property
    def is_master(self) -> bool:
        return self.table.master == self.id

    def campaign(self) -> Table:
        if self.table.game is None:
            raise Refusal("not_a_campaign", "This channel has no campaign. Start one with /campaign start.")
        return self.table

    def must_be_master(self) -> None:
        if self.campaign().master != self.id:
            raise Refusal("forbidden", "Only this channel's game master may do that.")

    @cached_property
    def game(self) -> Fields:
        """The campaign as this user may see it."""
        self.campaign()
        return self.client.get("game")

    def moves(self, *kinds: str, character: str | None = None) -> list[OfferedMove]:
        self.campaign()
        return offered(self.client, kinds, character)

    def characters(self) -> list[Fields]:
        """Their own: those alive, if any are."""
        own = [each for each in self.game["characters"] if each["player"] == actor(self.id)]
        return [each for each in own if each["health"] != "dead"] or own

    @property
    def options(self) -> Fields:
        """For a recorded call. Its share of the seed is the interaction's id, which Discord chose."""
        return {"actor": actor(self.id), "client_seed": self.interaction.id}

    def call(self, operation: str, /, **fields: Any) -> Fields:
        return send(self.client, operation, fields | self.options)

    def announce(self, text: str, after: str = "") -> str:
        """Contents for the channel. They name the speaker, since Discord does not on a later message."""
        return content(text, f"{mention(self.id)} ", after)

    def link(self, record: Fields) -> str:
        """A last line for a message."""
        return f"\n-# [Check record {record['proof']['index']}](<{self.url}/r/{record['id']}>)"

    def reply(self, record: Fields, note: str = "") -> Reply:
        """The channel is told only what every player may know. `note` is our own markup."""
        link = self.link(record)
        own, open_ = record["result"]["text"], record.get("view", record)["result"]["text"]
        if record["proof"]["visibility"] != "public" or open_ == BEHIND_THE_SCREEN["text"]:
            return Reply(private=content(own, after=link))
        # Anyone can read the options of a command that is answered in public, and they may name a secret.
        secret = self.is_master and record["proof"].get("screened")
        return Reply(self.announce(open_, note + link), content(own, after=link) if secret else None)
