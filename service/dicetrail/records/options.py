"""The options that a call may carry beside its request."""

from typing import Annotated

from msgspec import Struct

from dicetrail.core.fields import SAFE_INTEGER, About
from dicetrail.records.record import TRAIL_PATTERN, Index, Visibility

MAX_FACES = 10_000

SeedText = Annotated[str, About(max=1000, free=True)]
Seed = SeedText | Annotated[int, About(min=-SAFE_INTEGER, max=SAFE_INTEGER)]
Revision = Annotated[int, About(min=1, max=10**6)]
Hash = Annotated[str, About(max=64, pattern="[0-9a-f]{64}")]
Actor = Annotated[str, About(min=1, max=100)]


class QueryOptions(Struct, frozen=True):
    """What any call may carry beside its request."""

    seed: Annotated[
        Seed | None,
        About("Your own seed; an integer means its digits. The same request and seed give the same result."),
    ] = None
    revision: Annotated[
        Revision | Annotated[dict[str, Revision], About(max=100)] | None,
        About("Refuse the call unless the rules are of this revision: a number, or a record's `revisions`."),
    ] = None
    client_seed: Annotated[
        Seed | None, About("Your share of a trail's seed, which nobody can foresee. A query ignores it.")
    ] = None
    commitment: Annotated[
        Hash | None,
        About(
            "For a joint roll: your own commitment, from `access` or your last record. A query ignores it."
        ),
    ] = None


class Options(QueryOptions, frozen=True):
    """What a recorded operation may carry beside its request."""

    faces: Annotated[
        tuple[Index | None, ...] | None,
        About("Physical dice, in draw order. A null, or the list's end, is rolled.", max=MAX_FACES),
    ] = None
    label: Annotated[str | None, About("What the roll is for; signed with it.", max=500, free=True)] = None
    trail: Annotated[
        str | None,
        About("The trail to append to. A trail's token implies it.", max=20, pattern=TRAIL_PATTERN),
    ] = None
    actor: Annotated[Actor | None, About("Who rolls. Only the owner may name someone else.")] = None
    after: Annotated[Hash | None, About("Refuse the call unless this is still the trail's head.")] = None
    visibility: Annotated[
        Visibility, About("On a trail, who sees it: all (public), roller and owner (gm), or owner (blind).")
    ] = "public"
    keep: Annotated[bool, About("In a campaign, keep the characters that this call makes.")] = False
    player: Annotated[Actor | None, About("With `keep`, who plays them.")] = None
    screened: Annotated[
        bool | None,
        About("Whether the characters made are behind the screen. Default: if they have no player."),
    ] = None
    view: Annotated[bool, About("In a campaign, answer with the short view that players get.")] = False
    refused: Annotated[
        Index | None,
        About("For a joint roll, how many of yours the service has seen and not recorded. Signed with it."),
    ] = None

    @property
    def entered(self) -> tuple[int | None, ...] | None:
        """The faces, unless they are all null."""
        return self.faces if self.faces and any(face is not None for face in self.faces) else None


def seed_text(seed: str | int | None) -> str | None:
    return None if seed is None else str(seed)
