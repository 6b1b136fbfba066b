"""The calls that open, read and end trails."""

import secrets
from collections import Counter
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.audit.fairness import Fairness, fairness, tally
from dicetrail.campaigns.edits import Edit
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.records.call import fingerprint_of
from dicetrail.records.hashing import canonical
from dicetrail.records.options import Actor
from dicetrail.records.record import TRAIL_PATTERN, Index, Record
from dicetrail.store.keys.trails import key_of
from dicetrail.store.layout import Idempotency
from dicetrail.store.trails import NewTrail, Trail
from dicetrail.trails.access import Grant
from dicetrail.trails.calls import AboutAsk, Close, Open, Reveal

MAX_PAGE = 1000
_PAGE_BYTES = 2**22
_MOST_SCANNED = 5000
# A trail has a rate limit of its own, so making one is dear.
_TRAIL_WORK = 20_000

TrailId = Annotated[str, About("The trail's id.", max=20, pattern=TRAIL_PATTERN)]
Limit = Annotated[int, About("The most to return.", min=1, max=MAX_PAGE)]


class OfTrail(Struct, frozen=True):
    id: TrailId


class FairnessWanted(OfTrail, frozen=True):
    actor: Annotated[Actor | None, About("Count only the dice rolled in this name.")] = None


class TrailsWanted(Struct, frozen=True):
    cursor: Annotated[TrailId | None, About("The `next_cursor` of the page before.")] = None
    limit: Limit = 100


class TrailPage(Struct, frozen=True):
    """Some of an API key's trails, oldest first."""

    trails: Annotated[tuple[Trail, ...], About("The trails.")]
    next_cursor: Annotated[str | None, About("Pass it as `cursor` for more; null at the end.")]


class RecordsWanted(OfTrail, frozen=True):
    cursor: Annotated[Index, About("The index to start from: the `next_cursor` of the page before.")] = 0
    limit: Limit = 100
    actor: Annotated[Actor | None, About("Only this actor's records.")] = None
    operation: Annotated[str | None, About("Only records of this operation that you may see.", max=100)] = (
        None
    )


class RecordPage(Struct, frozen=True):
    """Some of a trail's records, in order. A filtered page may be short, or empty, before the end."""

    records: Annotated[tuple[Record, ...], About("The records.")]
    next_cursor: Annotated[Index | None, About("Pass it as `cursor` for more; null at the end.")]


class TokenWanted(OfTrail, frozen=True):
    actor: Annotated[Actor | None, About("The name under which the player will roll.")] = None
    role: Annotated[Literal["player", "read"], About("A player rolls and reads; `read` only reads.")] = (
        "player"
    )


class NewToken(Grant, frozen=True):
    """A new token. It is shown only this once."""

    token: Annotated[str, About("Send it as Authorization: Bearer <token>.")]


class Grants(Struct, frozen=True):
    """A trail's tokens."""

    tokens: Annotated[tuple[Grant, ...], About("What each allows.")]


class OfToken(OfTrail, frozen=True):
    token_id: Annotated[str, About("The token's `id`.", max=32, pattern="[0-9a-f]{32}")]


class AccessWanted(OfTrail, frozen=True):
    actor: Annotated[Actor | None, About("For the owner: the actor whose commitment to give.")] = None


class Access(Grant, frozen=True):
    """What a token allows, and its commitment."""

    commitment: Annotated[str | None, About("Send it with your next joint roll. Null for a read token.")]


class RevealWanted(OfTrail, frozen=True):
    index: Annotated[Index | None, About("The hidden or screened record's place on the trail.")] = None
    all: Annotated[bool, About("Reveal every record so far, in place of one.")] = False


class CloseWanted(OfTrail, frozen=True):
    reveal: Annotated[bool, About("First reveal every record, which cannot be done afterwards.")] = False


def _once(request: Struct, caller: Caller) -> Idempotency | None:
    return caller.once(fingerprint_of(request)) if caller.idempotent else None


def append(trail: str, call: Edit | Reveal | Close | AboutAsk, caller: Caller) -> bytes:
    return caller.store.append(caller.token_for(trail, "/id"), call, _once(call, caller), caller.meter)[0]


def create_trail(request: Open, caller: Caller) -> NewTrail:
    """Start a trail, or with `game` a campaign. Its first record commits to the seed of the first roll."""
    if caller.token:
        raise Refusal("forbidden", "A trail's token cannot start another trail.")
    caller.meter.spend(_TRAIL_WORK)
    open_trail = partial(caller.store.trails.open, request, caller.api_key_id, caller.origin)
    if not caller.has_guessable_key:
        return open_trail(_once(request, caller), caller.meter)
    # No other call has this fingerprint, so whoever repeats the key is refused and gets no token.
    try:
        return open_trail(caller.once(secrets.token_hex()), caller.meter)
    except Refusal as refusal:
        if refusal.code != "idempotency_conflict":
            raise
        detail = "This Idempotency-Key has been used, and anyone could guess it, so it leads to no token."
        raise Refusal(refusal.code, f"{detail} Send a random one, such as a UUID.") from None


def trails(request: TrailsWanted, caller: Caller) -> TrailPage:
    """List the trails that were started with your API key."""
    if caller.api_key_id is None:
        raise Refusal("forbidden" if caller.token else "unauthorized", "Only an API key can list its trails.")
    store = caller.store.trails
    ids = store.made_by(caller.api_key_id, request.cursor, request.limit + 1)
    page = ids[: request.limit]
    caller.meter.spend(100 * len(page))
    return TrailPage(tuple(filter(None, map(store.find, page))), page[-1] if page != ids else None)


def trail(request: OfTrail, caller: Caller) -> Trail:
    """Show a trail's head, length and next commitment."""
    caller.on(request.id)
    return caller.store.trails.get(request.id)


def trail_records(request: RecordsWanted, caller: Caller) -> bytes:
    """Read a page of a trail's records. One that you may not see comes as its proof alone."""
    grant, cursor, size = caller.on(request.id), request.cursor, 0
    length = caller.store.trails.get(request.id).length
    filtered = request.actor is not None or request.operation is not None
    records = []
    stop = min(length, cursor + (_MOST_SCANNED if filtered else request.limit))
    for entry in caller.store.log.entries(
        request.id, cursor, stop, caller.meter, actor=request.actor, operation=request.operation
    ):
        cursor = entry.index + 1
        # A hidden record's operation is part of its secret.
        if request.actor in (None, entry.proof.actor) and (
            request.operation is None or (entry.operation == request.operation == entry.operation_for(grant))
        ):
            records.append(entry.shown_to(grant))
            size += len(records[-1])
            if len(records) == request.limit or size > _PAGE_BYTES:
                break
    return b'{"records":[%b],"next_cursor":%b}' % (
        b",".join(records),
        canonical(cursor if cursor < length else None),
    )


def trail_fairness(request: FairnessWanted, caller: Caller) -> Fairness:
    """Count how the server's dice fell on a trail, and test them. Only the owner's count has hidden dice."""
    grant = caller.on(request.id)
    caller.meter.spend(2000)
    if request.actor is None:
        return caller.store.trails.fairness(request.id, grant)
    # No count is kept by actor, so the records are read.
    counts: Counter[Draw] = Counter()
    length = caller.store.trails.get(request.id).length
    for entry in caller.store.log.entries(request.id, 0, length, caller.meter, actor=request.actor):
        caller.meter.spend(1, "For so long a trail, `dicetrail verify` gives each actor's dice.")
        if entry.proof.actor == request.actor:
            counts.update(tally(entry.proof.source, entry.draws_counted_for(grant, caller.meter)))
    return fairness(counts)


def create_token(request: TokenWanted, caller: Caller) -> NewToken:
    """Make a token for a player or a spectator. For the owner."""
    caller.owning(request.id)
    if request.role == "player" and request.actor is None:
        raise Refusal("missing_field", "A player's token needs the name to roll under.", "/actor")
    text, grant = caller.store.tokens.issue(request.id, request.role, request.actor, _once(request, caller))
    return NewToken(**asdict(grant), token=text)


def trail_tokens(request: OfTrail, caller: Caller) -> Grants:
    """List a trail's tokens. For the owner."""
    caller.owning(request.id)
    return Grants(tuple(caller.store.tokens.all(request.id)))


def trail_access(request: AccessWanted, caller: Caller) -> Access:
    """Show what the token that you sent allows, and the commitment for its next joint roll."""
    grant = caller.on(request.id)
    rolls = grant.role != "read"
    commitment = caller.store.trails.commitment(request.id, grant, request.actor) if rolls else None
    return Access(**asdict(grant), commitment=commitment)


def revoke_token(request: OfToken, caller: Caller) -> Grant:
    """End a token at once. For the owner."""
    caller.owning(request.id)
    return caller.store.tokens.revoke(request.id, request.token_id)


def replace_owner_token(request: OfTrail, caller: Caller) -> NewToken:
    """Make a new owner token and end the old one. For the API key that started the trail, or the owner."""
    if caller.successor:
        caller.token_for(request.id, "/id")
    elif caller.api_key_id is None:
        caller.owning(request.id)
    elif key_of(caller.store.redis, request.id) != caller.api_key_id:
        raise Refusal("trail_not_found", "This API key has no such trail.", "/id")
    # A retry is recognised before its GraphQL field is known.
    caller.field = ""
    tokens = caller.store.tokens
    text, grant = caller.successor or tokens.issue(request.id, "owner", None, _once(request, caller))
    return NewToken(**asdict(grant), token=text)


def reveal_record(request: RevealWanted, caller: Caller) -> bytes:
    """Show everyone a hidden or screened record, or all of them, in a new record. For the owner."""
    if request.all == (request.index is not None):
        raise Refusal("missing_field", "Give either the `index` of a record, or `all`.", "/index")
    return append(request.id, Reveal(request.index), caller)


def close_trail(request: CloseWanted, caller: Caller) -> bytes:
    """End a trail with a last record. Nothing can be added or revealed after it. For the owner."""
    return append(request.id, Close(request.reveal), caller)


def delete_trail(request: OfTrail, caller: Caller) -> Trail:
    """Erase a trail with all its records and tokens, and show how it last stood. For the owner."""
    caller.owning(request.id)
    last = caller.store.trails.get(request.id)
    caller.store.trails.erase(request.id)
    return last


TRAIL_ENDPOINTS = (
    Endpoint("POST /v1/trails", create_trail, example={"name": "Thursday table"}),
    Endpoint("GET /v1/trails", trails),
    Endpoint("GET /v1/trails/{id}", trail),
    Endpoint("DELETE /v1/trails/{id}", delete_trail, urgent=True),
    Endpoint("GET /v1/trails/{id}/records", trail_records, returns=RecordPage),
    Endpoint("GET /v1/trails/{id}/fairness", trail_fairness),
    Endpoint("GET /v1/trails/{id}/access", trail_access),
    Endpoint("POST /v1/trails/{id}/tokens", create_token, example={"actor": "Ada"}),
    Endpoint("GET /v1/trails/{id}/tokens", trail_tokens, urgent=True),
    Endpoint("DELETE /v1/trails/{id}/tokens/{token_id}", revoke_token, urgent=True),
    Endpoint("POST /v1/trails/{id}/owner_token", replace_owner_token, urgent=True),
    Endpoint("POST /v1/trails/{id}/reveal", reveal_record, returns=Record, example={"index": 1}),
    Endpoint("POST /v1/trails/{id}/close", close_trail, returns=Record, urgent=True),
)
