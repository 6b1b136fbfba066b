"""Turning a call into a signed record, by itself or as the next link of a trail."""

import secrets
from collections.abc import Callable
from functools import lru_cache
from time import gmtime, strftime, time_ns
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from dicetrail import __version__
from dicetrail.core.dice import Dice
from dicetrail.core.work import Budget
from dicetrail.records.asks import ASKED
from dicetrail.records.call import Call, OperationCall
from dicetrail.records.hashing import canonical, commitment, shared_seed, tagged_hash
from dicetrail.records.keys import Signer
from dicetrail.records.operations import revisions_of
from dicetrail.records.options import Options, seed_text
from dicetrail.records.outcome import Outcome, dice_for, execute, fresh_seed
from dicetrail.records.record import (
    CLOSE,
    DICE_MEMBERS,
    FORMAT,
    OPEN,
    RESUME,
    SCREENED,
    TRAIL_FORMAT,
    Body,
    Failure,
    Source,
    View,
    assemble,
    trail_record_id,
)


class Sealed(Struct, frozen=True):
    """A record in parts, each encoded once."""

    body: Body
    body_json: bytes
    proof_json: bytes
    source: Source
    hash: str
    # On a trail, what the server seed that it commits to is derived from.
    nonce: str


class Head(Struct, frozen=True):
    """The end of a trail, which every record moves."""

    length: int = 0
    # The last proof's hash, and the proof itself.
    head: str = ""
    proof: str = ""
    # What the pending server seed is derived from. A closed trail has none.
    nonce: str = ""

    def after(self, sealed: Sealed) -> "Head":
        return Head(self.length + 1, sealed.hash, sealed.proof_json.decode(), sealed.nonce)


class Maker(Struct, frozen=True):
    """Who adds a record to a trail."""

    token: str
    role: str
    actor: str | None = None


class RollerSeeds(Struct, frozen=True):
    """What a roller's commitment hides now, and what it will hide after this record."""

    pending: str
    next: str


class Told(Struct, frozen=True):
    """A view's result or failure, and which other parts of the body it shows."""

    result: Raw | None
    error: Failure | None
    operation: bool
    call: bool
    dice: bool


class GameChange(Struct, frozen=True, kw_only=True):
    """What a campaign's record holds of its game, in the body and in the view."""

    reads: dict[str, Raw]
    writes: dict[str, Raw]
    acted_for: tuple[str, ...]
    screened: bool
    told: Told
    read_hashes: dict[str, str]
    open_writes: dict[str, Raw]


class Performed(Struct, frozen=True):
    request_json: bytes
    outcome: Outcome
    change: GameChange | None = None
    # In a campaign, whether it is plain play.
    plain: bool = False


def view_of(body: Body, change: GameChange) -> View:
    told = change.told
    shown = (*(DICE_MEMBERS if told.dice else ()), *(("call",) if told.call else ()))
    return View(
        id=body.id,
        operation=body.operation if told.operation else SCREENED,
        label=body.label if told.operation else None,
        result=told.result,
        error=told.error,
        read_hashes=change.read_hashes,
        writes=change.open_writes,
        acted_for=body.acted_for,
        **{name: getattr(body, name) for name in shown},
    )


@lru_cache(maxsize=1)
def _to_the_second(seconds: int) -> str:
    return strftime("%Y-%m-%dT%H:%M:%S", gmtime(seconds))


def _now() -> str:
    seconds, milliseconds = divmod(time_ns() // 10**6, 1000)
    return f"{_to_the_second(seconds)}.{milliseconds:03}Z"


def _seal(signer: Signer, body: Body, source: Source, stated: dict[str, Any], nonce: str = "") -> Sealed:
    body_json = canonical(body)
    statement = canonical(
        {
            "time": _now(),
            "source": source,
            "body_hash": tagged_hash("body", body_json),
            "key_id": signer.key.id,
            **stated,
        }
    )
    proof_hash = tagged_hash("proof", statement)
    signed = f',"hash":"{proof_hash}","signature":"{signer.sign(proof_hash)}"}}'
    return Sealed(body, body_json, statement[:-1] + signed.encode(), source, proof_hash, nonce)


def perform(call: Call, meter: Budget, dice: Dice, *, on_trail: bool = True) -> Performed:
    options = call.options if on_trail else None
    return Performed(call.request_json, execute(call.operation, call.request, dice, meter, options))


def _dice(options: Options, seed: str, source: Source) -> tuple[Dice, Source]:
    """The call's dice. The caller's own seed or faces take the place of the server's."""
    if options.seed is not None:
        seed, source = str(options.seed), "caller"
    faces = options.entered
    return dice_for(seed, faces), "entered" if faces else source


def _body(
    call: OperationCall,
    record_id: str,
    seed: str,
    performed: Performed,
    server_seed: str | None = None,
    roller_seed: str | None = None,
) -> Body:
    options, outcome = call.options, performed.outcome
    faces = options.entered
    return Body(
        id=record_id,
        operation=call.name,
        version=__version__,
        revisions=call.revisions,
        call=Raw(call.made) if call.made else None,
        request=Raw(performed.request_json),
        result=outcome.result,
        error=outcome.error,
        seed=seed,
        draws=outcome.draws,
        label=options.label,
        faces=faces,
        unused_faces=faces[len(outcome.draws) :] or None if faces else None,
        server_seed=server_seed,
        roller_seed=roller_seed,
        client_seed=seed_text(options.client_seed),
        after=options.after,
    )


def standalone(signer: Signer, call: Call, record_id: str, meter: Budget) -> tuple[bytes, bool]:
    """A record that is on no trail, and whether it is of a failure."""
    dice, source = _dice(call.options, fresh_seed(), "fresh")
    body = _body(call, record_id, dice.seed, perform(call, meter, dice, on_trail=False))
    sealed = _seal(signer, body, source, {"format": FORMAT})
    return assemble(sealed.body_json, sealed.proof_json), body.error is not None


class Chain(Struct, frozen=True):
    """A trail as it stands, which seals its next record."""

    signer: Signer
    trail: str
    game: str
    end: Head

    def roll(
        self, call: OperationCall, maker: Maker, roller: RollerSeeds, run: Callable[[Dice], Performed]
    ) -> Sealed:
        options = call.options
        server_seed = self.signer.server_seed(self.trail, self.end.nonce)
        roller_seed = roller.pending if options.commitment else None
        source: Source = "joint" if roller_seed else "committed"
        seed = shared_seed(source, roller_seed or server_seed, seed_text(options.client_seed))
        dice, source = _dice(options, seed, source)
        performed = run(dice)
        body = _body(
            call, trail_record_id(self.trail, self.end.length), dice.seed, performed, server_seed, roller_seed
        )
        stated = {"visibility": options.visibility, "roller_commitment": commitment(roller.next)}
        if options.commitment:
            stated["commitment"] = options.commitment
        change = performed.change
        if change and call.answering:
            change = replace(change, reads=change.reads | {ASKED: Raw(canonical(call.answering.asked))})
        return self._link(body, source, maker, change, stated)

    def roll_no_dice(
        self,
        operation: str,
        request: object,
        result: object,
        maker: Maker,
        roller: RollerSeeds,
        change: GameChange | None,
    ) -> Sealed:
        """A record without dice that a player may make, which format 2 allows only of a roll."""
        body = self._without_dice(operation, request, result, change)
        body = replace(body, seed=shared_seed("committed", body.server_seed or "", None))
        stated = {"visibility": "public", "roller_commitment": commitment(roller.next)}
        return self._link(body, "committed", maker, change, stated)

    def note(
        self,
        operation: str,
        request: object,
        result: object,
        maker: Maker | None = None,
        change: GameChange | None = None,
    ) -> Sealed:
        """One of the trail's own records."""
        body = self._without_dice(operation, request, result, change)
        return self._link(body, "none", maker, change, {"visibility": "public"})

    def _without_dice(
        self, operation: str, request: object, result: object, change: GameChange | None
    ) -> Body:
        """All but the first record and a resume open the pending commitment."""
        opens = operation not in (OPEN, RESUME)
        return Body(
            id=trail_record_id(self.trail, self.end.length),
            operation=operation,
            version=__version__,
            revisions=revisions_of([self.game]) if change else {},
            call=request if change else None,
            request=request,
            result=result,
            draws=[],
            server_seed=self.signer.server_seed(self.trail, self.end.nonce) if opens else None,
        )

    def _link(
        self,
        body: Body,
        source: Source,
        maker: Maker | None,
        change: GameChange | None,
        stated: dict[str, Any],
    ) -> Sealed:
        nonce = "" if body.operation == CLOSE else secrets.token_hex(16)
        stated |= {"format": TRAIL_FORMAT, "trail": self.trail, "index": self.end.length}
        if maker:
            stated["token"], stated["role"] = maker.token, maker.role
            if maker.actor:
                stated["actor"] = maker.actor
        if self.game:
            stated["game"] = self.game
        if self.end.head:
            stated["previous_hash"] = self.end.head
        if nonce:
            stated["next_commitment"] = commitment(self.signer.server_seed(self.trail, nonce))
        if change:
            body = replace(body, reads=change.reads, writes=change.writes, acted_for=change.acted_for or None)
            body = replace(body, view=view_of(body, change), salt=secrets.token_hex(16))
            stated["view_hash"] = tagged_hash("view", canonical(body.view))
            if change.screened:
                stated["screened"] = True
        return _seal(self.signer, body, source, stated, nonce)
