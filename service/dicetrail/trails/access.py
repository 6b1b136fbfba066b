"""A trail's tokens, and what each one may do and see."""

import re
from typing import Annotated, Literal, Self

from msgspec import Struct

from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.records.hashing import tagged_hash
from dicetrail.records.options import Options
from dicetrail.records.record import TRAIL_PATTERN, Proof
from dicetrail.records.seal import Maker

Role = Literal["owner", "player", "read"]
_TOKEN = re.compile(f"dt_({TRAIL_PATTERN})_[0-9a-f]{{32}}")


class Token(Struct, frozen=True):
    """A token as presented: it names its trail, and `id` is its hash."""

    trail: str
    id: str

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = _TOKEN.fullmatch(text)
        return cls(found[1], _token_id(text)) if found else None


def _token_id(text: str) -> str:
    return tagged_hash("token", text.encode())[:32]


class Grant(Struct, frozen=True):
    """What a token allows."""

    id: Annotated[str, About("Names the token when revoking it. It is not the token.")]
    role: Annotated[Role, About("owner: everything. player: roll as `actor`, and read. read: only read.")]
    actor: Annotated[str | None, About("The name under which a player rolls.")]

    @property
    def player(self) -> str | None:
        """Whose rights in a campaign this token has; None for the owner's. A spectator plays nobody."""
        return None if self.role == "owner" else self.actor if self.role == "player" else ""

    def maker(self, actor: str | None = None) -> Maker:
        return Maker(self.id, self.role, actor or self.actor)

    def rolled(self, proof: Proof) -> bool:
        return self.role == "player" and proof.actor == self.actor

    def sees(self, proof: Proof) -> bool:
        """Whether this token may see a record that has not been revealed."""
        return (
            proof.visibility == "public"
            or self.role == "owner"
            or (proof.visibility == "gm" and self.rolled(proof))
        )

    def must_own(self) -> None:
        if self.role != "owner":
            raise Refusal("forbidden", "Only the trail's owner token may do this.")

    def must_write(self) -> None:
        if self.role == "read":
            raise Refusal("forbidden", "A read token cannot add to the trail.")

    def must_allow(self, options: Options, allow_chosen_dice: bool) -> None:
        """Refuse the options that are not a player's to set."""
        if self.role == "owner":
            return
        if options.actor not in (None, self.actor):
            raise Refusal("forbidden", "A player's token rolls only under its own name.", "/actor")
        if not allow_chosen_dice and (options.seed is not None or options.entered):
            detail = "This trail does not let players choose their dice."
            raise Refusal("forbidden", detail, "/faces" if options.entered else "/seed")

    def must_be_revocable(self) -> None:
        if self.role == "owner":
            raise Refusal("forbidden", "The owner's token can be replaced, but not revoked.", "/token_id")


SPECTATOR = Grant("", "read", None)


def new_token(trail: str, secret: str, role: Role, actor: str | None = None) -> tuple[str, Grant]:
    """A token's text, made from a secret in hex, and its grant."""
    text = f"dt_{trail}_{secret[:32]}"
    return text, Grant(_token_id(text), role, actor)
