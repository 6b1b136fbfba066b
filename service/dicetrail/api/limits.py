"""The limits on a request, gathered for /v1/limits and the docs."""

from typing import Annotated

from msgspec import Struct

from dicetrail.api.endpoints.trails import MAX_PAGE
from dicetrail.api.graphql import plan
from dicetrail.api.listeners import MAX_LISTENERS, MAX_TRAIL_LISTENERS
from dicetrail.audit.verify.reading import MAX_DOCUMENT
from dicetrail.campaigns.results import MAX_CHARACTERS
from dicetrail.core.combat.model import MAX_COMBATANTS, MAX_ROUNDS
from dicetrail.core.combat.simulation import MAX_FIGHTS
from dicetrail.core.fields import About
from dicetrail.core.work import WORK_LIMIT
from dicetrail.records.call import MAX_CALL_DEPTH, MAX_REQUEST_BYTES
from dicetrail.records.operations import MAX_BATCH
from dicetrail.records.options import MAX_FACES
from dicetrail.records.outcome import MAX_RESULT_BYTES
from dicetrail.scheduler import MAX_WAITING_OF_CALLER
from dicetrail.store.tokens import MAX_TOKENS
from dicetrail.wire.parse import MAX_DEPTH

MAX_BODY = 2 * 2**20
# Parsed, a body may take thirty times its size in memory, so one of this size counts as heavy work.
HEAVY_BODY = 2**17
MAX_STALL_SECONDS, SLOWEST_BYTES_A_SECOND = 15, 4096


class Limit(Struct, frozen=True):
    """One limit."""

    name: Annotated[str, About("A stable name.")]
    value: Annotated[int, About("The most that is allowed.")]
    description: Annotated[str, About("What is counted.")]


LIMITS = (
    Limit("work", WORK_LIMIT, "Units of work in one request"),
    Limit("body_bytes", MAX_BODY, "Bytes in a request's body"),
    Limit("request_bytes", MAX_REQUEST_BYTES, "Bytes in a request once its defaults are filled in"),
    Limit("result_bytes", MAX_RESULT_BYTES, "Bytes in a result"),
    Limit("verify_bytes", MAX_DOCUMENT, "Bytes sent to /v1/verify"),
    Limit("json_depth", MAX_DEPTH, "Levels of nesting in JSON"),
    Limit("call_depth", MAX_CALL_DEPTH, "Levels of nesting in a joint roll's or a campaign's call"),
    Limit("batch_calls", MAX_BATCH, "Calls in a batch"),
    Limit("faces", MAX_FACES, "Entered faces in a call"),
    Limit("combatants", MAX_COMBATANTS, "Combatants in an encounter"),
    Limit("rounds", MAX_ROUNDS, "Rounds of a fight in one call"),
    Limit("fights", MAX_FIGHTS, "Simulated fights in one call"),
    Limit("page", MAX_PAGE, "Records or trails in a page"),
    Limit("trail_tokens", MAX_TOKENS, "Tokens of one trail"),
    Limit("characters", MAX_CHARACTERS, "Characters at which a campaign takes no more"),
    Limit("listeners", MAX_LISTENERS, "Open feeds on one worker"),
    Limit("trail_listeners", MAX_TRAIL_LISTENERS, "Open feeds of one trail on one worker"),
    Limit("waiting_heavy_calls", MAX_WAITING_OF_CALLER, "Heavy calls of one caller that wait on one worker"),
    Limit("stall_seconds", MAX_STALL_SECONDS, "Seconds that a client may stall in a request or a reply"),
    Limit("graphql_tokens", plan.MAX_TOKENS, "Tokens in a GraphQL document"),
    Limit("graphql_depth", plan.MAX_DEPTH, "Levels of nesting in a GraphQL selection"),
    Limit("graphql_aliases", plan.MAX_ALIASES, "Aliases in a GraphQL document"),
    Limit("graphql_fields", plan.MAX_FIELDS, "Fields selected, with fragments spread"),
)
