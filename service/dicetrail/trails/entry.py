"""A record in its place on a trail. Every route shows one through `shown_to`, the one place that hides it."""

from collections.abc import Callable
from typing import Self, TypeVar

import msgspec
from msgspec import Raw, Struct

from dicetrail.core.dice import Draw
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical
from dicetrail.records.record import Proof, assemble
from dicetrail.records.seal import Sealed
from dicetrail.trails.access import SPECTATOR, Grant

S = TypeVar("S", bound=Struct)


class _WithView(Struct):
    view: Raw


class _WithDraws(Struct):
    draws: list[Draw] = []


class _WithOperation(Struct):
    operation: str


decode_proof = msgspec.json.Decoder(Proof).decode
_decode_view = msgspec.json.Decoder(_WithView).decode
_decode_operation = msgspec.json.Decoder(_WithOperation).decode


class Entry(Struct, frozen=True):
    index: int
    id: str
    operation: str
    proof: Proof
    proof_json: bytes
    # A function, so that a stored body is unpacked only for someone who may see it.
    body_json: Callable[[], bytes]
    # The proof before this one.
    previous: bytes | None
    revealed: bool = False
    # A new record's view, which saves finding it in the body again.
    view_json: bytes | None = None

    @classmethod
    def of(cls, sealed: Sealed, previous: bytes | None) -> Self:
        body, body_json, proof = sealed.body, sealed.body_json, decode_proof(sealed.proof_json)
        index = proof.index or 0
        return cls(
            index,
            body.id,
            body.operation,
            proof,
            sealed.proof_json,
            lambda: body_json,
            previous,
            view_json=canonical(body.view) if body.view else None,
        )

    def decoded(self, kind: type[S], meter: Budget) -> S:
        """The body, or those of its members that `kind` has."""
        encoded = self.body_json()
        meter.charge(100 + len(encoded) // 25)
        return msgspec.json.decode(encoded, type=kind)

    def visible_to(self, grant: Grant) -> bool:
        return self.revealed or grant.sees(self.proof)

    def screened_from(self, grant: Grant) -> bool:
        return bool(self.proof.screened) and grant.role != "owner" and not self.revealed

    def operation_for(self, grant: Grant) -> str | None:
        """The operation, as far as this token may know it."""
        if not self.visible_to(grant):
            return None
        return _decode_operation(self._view()).operation if self.screened_from(grant) else self.operation

    def draws_counted_for(self, grant: Grant, meter: Budget) -> list[Draw]:
        """Its dice, if they are in the open or this is the owner's token."""
        reader = grant if grant.role == "owner" else SPECTATOR
        shown = self.shown_to(reader, alone=False)
        meter.charge(len(shown) // 100)
        return msgspec.json.decode(shown, type=_WithDraws).draws

    def shown_to(self, grant: Grant, *, alone: bool = True, as_view: bool = False) -> bytes:
        """The record, its view or its proof. Served `alone`, it carries the proof before it."""
        if not self.visible_to(grant):
            return assemble(canonical({"id": self.id} if grant.rolled(self.proof) else {}), self.proof_json)
        viewed = self.proof.view_hash and (as_view or self.screened_from(grant))
        return assemble(
            self._view() if viewed else self.body_json(), self.proof_json, self.previous if alone else None
        )

    def _view(self) -> bytes:
        return self.view_json or bytes(_decode_view(self.body_json()).view)
