"""Layer 2: whether a record's dice follow from its seed, and its seed from what was committed to."""

from dicetrail.audit.verify.findings import Examined
from dicetrail.audit.verify.shape import is_own
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical, commitment, format_1_seed, shared_seed
from dicetrail.records.outcome import dice_for
from dicetrail.records.record import FORMAT, Body, Proof, View


def check_dice(
    seen: Examined, proof: Proof, body: Body | View, replayed: list[Draw] | None, meter: Budget
) -> None:
    """Steps 1 to 6. `replayed` is the dice that the rules drew from its seed, if they ran."""
    seen.links.opens = None if body.server_seed is None else commitment(body.server_seed)
    if body.draws is not None and not is_own(proof, body):
        _check_roll(seen, proof, body, replayed, meter)


def _check_roll(
    seen: Examined, proof: Proof, body: Body | View, replayed: list[Draw] | None, meter: Budget
) -> None:
    faces = body.faces
    sources = (
        ("entered",) if faces else ("caller", "committed", "joint") if proof.trail else ("caller", "fresh")
    )
    # 1. Entered faces hold at least one face, and `unused_faces` is what the draws left of them.
    if faces is not None and faces.count(None) == len(faces):
        seen.fail("fair_dice", "wrong_faces", "It has `faces`, but no face was entered.")
    elif isinstance(body, Body) and body.unused_faces != ((faces or ())[len(body.draws) :] or None):
        seen.fail("fair_dice", "wrong_faces", "Its `unused_faces` are not the faces that were left over.")
    # 2. The draws follow from the seed and faces. A replay that drew the same dice has shown that already.
    elif replayed != body.draws and (detail := _wrong_die(body, meter)):
        seen.fail("fair_dice", "wrong_die", detail)
    # 3. It says truly who chose the dice.
    elif proof.source not in sources or (proof.trail is None) != (body.server_seed is None):
        detail = f"Its dice cannot have the source that it claims, {proof.source}."
        seen.fail("fair_dice", "wrong_source", detail)
    # 4. It follows the head that its caller named.
    elif body.after not in (None, proof.previous_hash):
        seen.fail("fair_dice", "wrong_after", "It does not follow the head that its caller had seen.")
    # 5. A committed or joint seed follows from the server's seed and the caller's.
    elif proof.source in ("committed", "joint") and body.seed != _due_seed(proof, body):
        seen.fail(
            "fair_dice", "wrong_seed", "Its seed does not follow from the server's seed and the caller's."
        )
    # 6. A joint roll opens the commitment that its roller sent.
    elif body.roller_seed is not None and commitment(body.roller_seed) != proof.commitment:
        seen.fail("fair_dice", "wrong_roller_seed", "Its roller seed does not open its roller's commitment.")


def check_commitment(seen: Examined, proof: Proof, last: Proof | None) -> None:
    """Step 7: its server seed opens the commitment before it. `last` came before it in the input."""
    if seen.links.opens is None or proof.trail is None:
        return
    before = seen.previous or (last if last and last.hash == proof.previous_hash else None)
    if before is None:
        seen.leave(
            "fair_dice", "no_commitment", "The proof before it, which holds the commitment, is absent."
        )
    elif before.next_commitment != seen.links.opens:
        seen.fail("fair_dice", "wrong_server_seed", "Its server seed is not the one committed to beforehand.")


def _wrong_die(body: Body | View, meter: Budget) -> str | None:
    draws = body.draws or []
    meter.charge(len(draws))
    dice = dice_for(body.seed or "", body.faces)
    for place, (sides, face) in enumerate(draws, 1):
        try:
            due = dice.roll(sides) if sides else None
        except Refusal:
            due = None
        if face != due:
            origin = "the seed and entered faces give" if body.faces else "the seed gives"
            return f"Die {place} (a d{sides}) shows {face}, but {origin} {due or 'no such face'}."
    return None


def _due_seed(proof: Proof, body: Body | View) -> str | None:
    if body.roller_seed is not None:
        return shared_seed("joint", body.roller_seed, body.client_seed) if body.client_seed else None
    if proof.format != FORMAT or isinstance(body, View):
        return shared_seed("committed", body.server_seed or "", body.client_seed)
    place = (proof.trail or "", proof.index or 0, proof.actor)
    request = canonical(body.request)
    return format_1_seed(body.server_seed or "", *place, body.operation, request, body.client_seed)
