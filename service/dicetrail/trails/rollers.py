"""Each roller's own commitment, for joint rolls. A roller is a token and, for the owner, an actor."""

import secrets

from dicetrail.core.errors import Refusal
from dicetrail.records.hashing import commitment
from dicetrail.records.keys import Signer
from dicetrail.records.seal import RollerSeeds
from dicetrail.trails.access import Grant
from dicetrail.trails.state import State

# The mark that rollers' seeds are derived from: the index of the open or resume that drew it, and a nonce.
GENERATION = "generation"
# A roller's mark lists its latest joint rolls, so that a spent commitment can be traced to its record.
_REMEMBERED, _DIGITS = 16, 12


class StaleCommitment(Refusal):
    """A commitment that is not the roller's current one."""

    commitment = ""
    # The record that spent it, or a resume that burned it.
    index: int | None = None


def new_generation(index: int) -> dict[str, str]:
    return {GENERATION: f"{index} {secrets.token_hex(16)}"}


def roller_mark(token_id: str, actor: str | None) -> str:
    return f"roller:{token_id}:{actor or ''}"


def mark_of(grant: Grant, actor: str | None) -> str:
    return roller_mark(grant.id, actor if grant.role == "owner" else None)


def rolls_with(rolls: str | None, index: int, spent: str) -> str:
    """A roller's mark once the record at this index has spent a commitment."""
    return " ".join([f"{index}:{spent[:_DIGITS]}", *(rolls or "").split()[: _REMEMBERED - 1]])


class Roller:
    def __init__(
        self, signer: Signer, trail: str, mark: str, generation: str | None, rolls: str | None
    ) -> None:
        self._signer, self._trail, self._mark = signer, trail, mark
        self._generation = generation or "0"
        # Newest first: a joint roll's index, a colon, and the first digits of the commitment that it opened.
        self._rolls = (rolls or "").split()
        self._pending = self._seed_after(self._rolls[0].partition(":")[0] if self._rolls else "")

    def _seed_after(self, index: str) -> str:
        return self._signer.server_seed(self._trail, f"{self._generation}\n{index}\n{self._mark}")

    @property
    def commitment(self) -> str:
        return commitment(self._pending)

    def unmoved(self) -> RollerSeeds:
        return RollerSeeds(self._pending, self._pending)

    def spend(self, sent: str, index: int) -> tuple[RollerSeeds, dict[str, str]]:
        """The seeds of a joint roll at this index, and the mark to leave with it."""
        if sent != self.commitment:
            raise self._stale(sent)
        seeds = RollerSeeds(self._pending, self._seed_after(str(index)))
        return seeds, {self._mark: rolls_with(" ".join(self._rolls), index, sent)}

    def _stale(self, sent: str) -> StaleCommitment:
        spent_by = {digits: int(index) for index, _, digits in (roll.partition(":") for roll in self._rolls)}
        index = spent_by.get(sent[:_DIGITS])
        code, why = "commitment_spent", f"Record {index} has spent this commitment."
        if index is None and (index := int(self._generation.split()[0]) or None):
            code, why = (
                "commitment_burned",
                f"Record {index}, a resume, burned every commitment from before it.",
            )
        elif index is None:
            code, why = "unknown_commitment", "This is not your commitment, nor one that you spent lately."
        refusal = StaleCommitment(
            code, f"{why} Roll with the current one and a new client_seed.", "/commitment"
        )
        refusal.commitment, refusal.index = self.commitment, index
        return refusal


def roller_of(state: State, grant: Grant, actor: str | None) -> Roller:
    mark = mark_of(grant, actor)
    return Roller(state.signer, state.trail, mark, state.mark(GENERATION), state.mark(mark))
