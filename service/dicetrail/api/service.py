"""What one worker holds between requests. None of it is state that another worker would need."""

from collections.abc import Callable

from gevent.lock import Semaphore

from dicetrail.api.listeners import Listeners
from dicetrail.api.settings import Settings
from dicetrail.records.hashing import tagged_hash
from dicetrail.records.keys import Keys, PublicKey, Signer
from dicetrail.store.store import Store


def api_key_id(key: str) -> str:
    return tagged_hash("api-key", key.encode())[:32]


class Service:
    def __init__(self, settings: Settings) -> None:
        signer = Signer(settings.signing_key or "")
        retired = dict.fromkeys(PublicKey.of(key, retired=True) for key in settings.retired_keys)
        self.keys = Keys((signer.key, *(key for key in retired if key.id != signer.key.id)))
        self.api_key_ids = frozenset(map(api_key_id, settings.api_keys))
        self.releases = settings.releases
        self.store = Store(settings, signer)
        self.rate = settings.rate
        self.exposed = settings.exposed
        self.listeners = Listeners()
        self.large_verification = Semaphore()
        self.stopping: Callable[[], bool] = lambda: False
