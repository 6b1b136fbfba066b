"""Steps 1 to 4 of the `game` layer: the checks of one campaign record by itself."""

from collections.abc import Mapping
from typing import Any

from dicetrail.audit.verify.findings import Examined, GameFacts
from dicetrail.audit.verify.game.told_dice import tells_its_dice
from dicetrail.campaigns.game import ENCOUNTER, HOUSE_RULES, NOTHING, SECRET_PILE, is_named
from dicetrail.records.hashing import canonical, value_hash
from dicetrail.records.record import DICE_MEMBERS, SCREENED, Body, Proof, View

UNDO = "campaign.undo"
# The one system that belongs to no game.
_PLAIN = "dice"


def check_game_record(seen: Examined, proof: Proof, body: Body | View) -> None:
    """Note what is wrong with a record of a campaign, and what later records are checked against."""
    view = body if isinstance(body, View) else body.view
    # 1. It is of this game, and only plain dice go without the kept game.
    if isinstance(body, Body) and body.revisions.keys() - {proof.game, _PLAIN}:
        seen.fail("game", "wrong_game", "It is of another game than its campaign.")
    elif isinstance(body, Body) and (proof.game in body.revisions) != (view is not None):
        seen.fail("game", "not_kept", "A call to the campaign's game reads the kept game, and no other does.")
    if view is None:
        return
    call = body.call if isinstance(body.call, dict) else {}
    rerolls = call.get("amends") if proof.source != "none" else None
    facts = seen.game = GameFacts(
        reads=encoded(body.reads) if isinstance(body, Body) else None,
        writes=encoded(body.writes) if isinstance(body, Body) else {},
        read_hashes=view.read_hashes,
        open_writes=encoded(view.writes),
        acted_for=body.acted_for or (),
        undoes=_undone(call) if body.operation == UNDO else None,
        rerolls=rerolls if isinstance(rerolls, str) else None,
    )
    # 2. Only the owner edits the game.
    if proof.source == "none" and proof.role != "owner":
        seen.fail("game", "not_owner", "It edits the game, but was not made by the owner's token.")
    # 3. It writes only what it read, and nothing if it is hidden or failed. Only an edit writes house rules.
    elif facts.writes.keys() - (facts.reads or {}).keys():
        seen.fail("game", "bad_write", "It writes a value that it did not read.")
    elif body.writes and (body.error or (proof.visibility != "public" and not _deals_secretly(body.writes))):
        seen.fail("game", "bad_write", "It changes the game, though it is hidden or failed.")
    elif HOUSE_RULES in (body.writes or ()) and proof.source != "none":
        seen.fail("game", "bad_write", "It is a roll, but changes the house rules.")
    # 4. Its view shows its body truly.
    elif isinstance(body, Body) and not (_repeats(body, view) and _shows_the_change(body, facts)):
        seen.fail("game", "wrong_view", "Its view does not agree with its body.")
    elif proof.role == "player" and (view.operation == SCREENED or view.call is None or view.draws is None):
        seen.fail("game", "wrong_view", "A player made it, but its view hides the call or the dice.")
    elif proof.screened and not tells_its_dice(view):
        seen.fail("game", "wrong_view", "Its view tells of other dice than were drawn.")


def encoded(values: Mapping[str, Any] | None) -> dict[str, bytes]:
    return {key: canonical(value) for key, value in (values or {}).items()}


def _undone(call: Mapping[str, Any]) -> int:
    """The index that an undo names. Nothing undoes record 0, so that stands for none."""
    index = call.get("index")
    return index if type(index) is int else 0


def _repeats(body: Body, view: View) -> bool:
    shown = [name for name in ("call", "label") if getattr(view, name) is not None]
    shown += DICE_MEMBERS if view.draws is not None else ()
    return (
        view.operation in (body.operation, SCREENED)
        and (view.error is None) == (body.error is None)
        and all(
            canonical(getattr(view, name)) == canonical(getattr(body, name))
            for name in ("id", "acted_for", *shown)
        )
    )


def _open_values(values: Mapping[str, Any] | None, written: Mapping[str, bytes]) -> dict[str, bytes]:
    """As players have them. The encounter is left out, since its open form takes the game's rules."""
    return {
        key: NOTHING if _is_screened(key, value) else written[key]
        for key, value in (values or {}).items()
        if key != ENCOUNTER
    }


def _deals_secretly(writes: Mapping[str, Any]) -> bool:
    """Whether all that it changes is what is left of decks, behind the screen."""
    return all(key.startswith(SECRET_PILE) and _is_screened(key, value) for key, value in writes.items())


def _is_screened(key: str, value: Any) -> bool:
    return is_named(key) and isinstance(value, dict) and value.get("screened") is True


def _shows_the_change(body: Body, facts: GameFacts) -> bool:
    reads = facts.reads or {}
    before, after = _open_values(body.reads, reads), _open_values(body.writes, facts.writes)
    hashes = {key: value_hash(v) for key, v in before.items() if v != NOTHING or not is_named(key)}
    changed = {key: value for key, value in after.items() if value != before[key]}
    if ENCOUNTER in reads:
        hashes[ENCOUNTER] = facts.read_hashes.get(ENCOUNTER, "")
    if ENCOUNTER in facts.writes and ENCOUNTER in facts.open_writes:
        changed[ENCOUNTER] = facts.open_writes[ENCOUNTER]
    return (hashes, changed) == (facts.read_hashes, facts.open_writes)
