"""The dicetrail client. docs/integrating.md shows it in use; the JavaScript client has the same shape."""

from dicetrail.client.blocking import Client
from dicetrail.client.client import AsyncClient
from dicetrail.client.errors import Fields, OutcomeUnknown, Problem, Unproved, Untyped

__all__ = ["AsyncClient", "Client", "Fields", "OutcomeUnknown", "Problem", "Unproved", "Untyped"]
