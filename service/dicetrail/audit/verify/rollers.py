"""What format 2's proofs say of tokens and of rollers' commitments, checked along a trail."""

from dicetrail.audit.verify.findings import Examined
from dicetrail.records.record import CHOSEN, RESUME, Proof


class RollerCheck:
    """Keeps each token's role, each roller's commitment, and each commitment that is used up."""

    def __init__(self) -> None:
        self._chosen_dice: bool | None = None
        self._holders: dict[str, tuple[str | None, str | None]] = {}
        self._pending: dict[tuple[str, str | None], str] = {}
        self._used: set[str] = set()

    def follow(self, seen: Examined, proof: Proof) -> None:
        """Take the next record of an unbroken run."""
        if proof.index == 0:
            self._chosen_dice = seen.contents.allows_chosen_dice if seen.contents else None
        if seen.operation == RESUME:
            self._used.update(self._pending.values())
            self._pending.clear()
        if proof.token is None:
            return
        player = proof.role == "player"
        holder = proof.role, proof.actor if player else None
        if self._holders.setdefault(proof.token, holder) != holder:
            seen.fail("chain", "token_changed", "Its token had another role or player before.")
        if player and self._chosen_dice is False and proof.source in CHOSEN:
            seen.fail("rules", "chosen_dice", "A player chose its dice, which this trail does not allow.")
        if proof.roller_commitment is not None:
            self._follow_roll(seen, (proof.token, proof.actor), proof.commitment, proof.roller_commitment)

    def _follow_roll(
        self, seen: Examined, roller: tuple[str, str | None], opened: str | None, promised: str
    ) -> None:
        current = promised if opened is None else opened
        reused = current in self._used
        if opened is not None:
            self._used.add(opened)
        if self._pending.get(roller, current) != current:
            detail = "Its roller's commitment has changed, with no joint roll of theirs and no resume."
            seen.fail("fair_dice", "commitment_moved", detail)
        elif reused or promised in self._used:
            seen.fail(
                "fair_dice", "commitment_reused", "It has a commitment that was opened or burned before."
            )
        self._pending[roller] = promised
