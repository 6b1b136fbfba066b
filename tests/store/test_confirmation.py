"""Which replicas of a cluster's master must confirm a write, given what the master says of them."""

import pytest

from dicetrail.store.redis.confirmation import confirmation_for
from dicetrail.store.redis.pipeline import Unconfirmed
from dicetrail.store.redis.topology import Topology
from dicetrail.store.settings import StoreSettings


@pytest.fixture
def check():
    topology = Topology(StoreSettings(redis_url="redis://127.0.0.1", redis_mode="cluster"))
    confirmation = confirmation_for(None, None, topology, None)

    def check(*, confirmed, connected, listed):
        info = b"slave0:ip=127.0.0.1,port=1,state=online,offset=9,lag=0\n" * connected
        listing = b"m :1 myself,master - 0 0 1 connected\n" + b"r :2 slave m 0 0 1 connected\n" * listed
        confirmation.check([confirmed, info, listing])
        return confirmation.commands()[0][1]

    return check


def test_a_replica_that_is_not_listed_yet_must_confirm_even_once_it_has_left_to_be_promoted(check):
    with pytest.raises(Unconfirmed, match="Only 1 of 2"):
        check(confirmed=1, connected=2, listed=1)
    with pytest.raises(Unconfirmed, match="Only 1 of 2"):
        check(confirmed=1, connected=1, listed=1)


def test_a_replica_that_was_listed_and_has_been_moved_elsewhere_is_not_waited_for(check):
    assert check(confirmed=2, connected=2, listed=1) == 2
    assert check(confirmed=2, connected=2, listed=2) == 2
    assert check(confirmed=1, connected=1, listed=1) == 1
