"""Everything that one worker reads and writes: records, trails, tokens and their logs."""

from contextlib import suppress

from dicetrail.asks.waiting import ASKS, WaitingAsks
from dicetrail.campaigns.game import Game, KeptValues, game_named
from dicetrail.core.errors import Refusal
from dicetrail.records.keys import Signer
from dicetrail.records.record import no_such_record, place_on_trail
from dicetrail.store.appender import Appender
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.health import Health, health
from dicetrail.store.log import Log
from dicetrail.store.lookups import Lookups
from dicetrail.store.records import Records
from dicetrail.store.redis.client import Client
from dicetrail.store.settings import StoreSettings
from dicetrail.store.tokens import Tokens
from dicetrail.store.trails import Trails
from dicetrail.store.watch import Watcher
from dicetrail.trails.access import SPECTATOR, Token
from dicetrail.trails.decision import not_a_campaign


class Store:
    def __init__(self, settings: StoreSettings, signer: Signer) -> None:
        retention = settings.retention_seconds
        self.redis = redis = Client(settings)
        archive = Archive(redis, settings)
        archive.place.protect()
        self._has_archive = bool(archive.url)
        self.records = Records(redis, archive, signer, retention)
        self.tokens = Tokens(redis, signer)
        self.trails = Trails(redis, archive.deletions, self.tokens, signer, retention)
        self.log = Log(redis, archive.reader)
        self.append = Appender(redis, self.log, archive.claims, self.tokens, signer, retention).append
        self.watcher = Watcher(redis)

    def archive_health(self) -> Health | None:
        """None if there is no archive, or Redis cannot say."""
        with suppress(Refusal):
            return health(self.redis) if self._has_archive else None
        return None

    def lookups(self, trail: str) -> Lookups:
        return Lookups(self.redis, self.log, trail, {}, {})

    def game(self, trail: str, *, whole: bool = False) -> Game:
        """A campaign's game, to read. Fetched `whole`, all of it is from one moment."""
        if (name := self.trails.origin(trail).game) is None:
            raise not_a_campaign()
        lookups = self.lookups(trail)
        return Game(game_named(name), KeptValues(lookups.everything()) if whole else lookups)

    def asks(self, trail: str) -> WaitingAsks:
        return WaitingAsks(self.lookups(trail).mark(ASKS))

    def record(self, record_id: str, token: Token | None) -> bytes:
        """Any record by its id: as its own trail's token may see it, or else as a spectator may."""
        if (place := place_on_trail(record_id)) is None:
            return self.records.get(record_id)
        try:
            grant = self.tokens.grant_of(token) if token and token.trail == place[0] else SPECTATOR
            return self.log.find(record_id).shown_to(grant)
        except Refusal as refusal:
            raise no_such_record() if refusal.code == "trail_not_found" else refusal from None
