"""What one worker holds between requests. None of it is state that another worker would need."""

from collections.abc import Callable

from gevent.lock import Semaphore

from dicetrail.api.listeners import Listeners
from dicetrail.api.settings import Settings
from dicetrail.records.keys import Keys, PublicKey, Signer
from dicetrail.store.keys.current import CurrentKeys
from dicetrail.store.keys.named import NamedKeys
from dicetrail.store.keys.usage import Usage
from dicetrail.store.store import Store


class Service:
    def __init__(self, settings: Settings) -> None:
        signer = Signer(settings.signing_key or "")
        retired = dict.fromkeys(PublicKey.of(key, retired=True) for key in settings.retired_keys)
        self.keys = Keys((signer.key, *(key for key in retired if key.id != signer.key.id)))
        self.releases = settings.releases
        self.store = Store(settings, signer)
        redis = self.store.redis
        self.api_keys = CurrentKeys(NamedKeys(redis), settings.api_keys, self.store.trails.forget_origins)
        self.usage = Usage(redis)
        self.rate_limit = settings.rate_limit
        self.listeners = Listeners()
        self.large_verification = Semaphore()
        self.stopping: Callable[[], bool] = lambda: False
