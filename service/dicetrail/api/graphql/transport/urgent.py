"""Letting an owner who is over the rate limit revoke a token or close a trail through GraphQL too."""

from typing import Any

from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.service import ENDPOINTS
from dicetrail.api.graphql.document import read_document
from dicetrail.api.graphql.names import field_name
from dicetrail.api.rest.views import read_json
from dicetrail.store.rate import RateLimited

_URGENT = frozenset(field_name(endpoint.name) for endpoint in ENDPOINTS if endpoint.urgent)
_LONGEST_BODY = 2000


def admitted_body(caller: Caller) -> Any:
    """The request's body. Only the body says whether a call is urgent, so a short one is read even so."""
    try:
        caller.admit()
    except RateLimited:
        if not (caller.in_charge and 0 < int(caller.environ.get("CONTENT_LENGTH") or 0) <= _LONGEST_BODY):
            raise
        body = read_json(caller)
        if not _is_urgent(body.get("query") if isinstance(body, dict) else None, caller):
            raise
        caller.admit(urgent=True)
        return body
    return read_json(caller)


def _is_urgent(query: object, caller: Caller) -> bool:
    if not isinstance(query, str) or not any(name in query for name in _URGENT):
        return False
    plans = read_document(query, caller.meter).planner.plans.values()
    asked = {selected.node.name.value for plan in plans for selected in plan.values()}
    return asked - {"__typename"} <= _URGENT
