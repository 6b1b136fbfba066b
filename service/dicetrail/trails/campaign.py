"""What a campaign's calls need from earlier records: the roll to amend, and the change to undo."""

from collections.abc import Sequence

from msgspec import Raw, Struct, convert

from dicetrail.campaigns.edits import Undone
from dicetrail.campaigns.game import Game
from dicetrail.campaigns.moves.offer import OfferedMove
from dicetrail.campaigns.moves.undoing import undo_move
from dicetrail.campaigns.preparing import Amended
from dicetrail.core.errors import Refusal
from dicetrail.core.moves.scene import OpenRoll
from dicetrail.core.work import Budget
from dicetrail.records.asks import ASKED
from dicetrail.records.call import CampaignCall
from dicetrail.trails.access import SPECTATOR
from dicetrail.trails.amendments import amended_entry
from dicetrail.trails.entry import Entry
from dicetrail.trails.state import State, Stored

# The mark that lists the latest records whose changes still stand, the last one first.
CHANGES = "changes"
_REMEMBERED = 100


class _Effects(Struct):
    reads: dict[str, Raw] = {}
    writes: dict[str, Raw] = {}
    result: object = None


def _effects(entry: Entry, meter: Budget) -> tuple[dict[str, bytes], dict[str, bytes], object]:
    body = entry.decoded(_Effects, meter)
    reads, writes = ({key: bytes(value) for key, value in part.items()} for part in (body.reads, body.writes))
    reads.pop(ASKED, None)
    return reads, writes, body.result


def amended_by(
    state: State, game: Game, call: CampaignCall, meter: Budget
) -> tuple[Amended | None, dict[str, str]]:
    """If the call is a reroll, what it amends, and the mark that says so."""
    reroll = game.rules.reroll
    if reroll is None or call.operation.name != reroll.operation:
        return None, {}
    named = call.body.get("amends") if isinstance(call.body, dict) else None
    entry, mark = amended_entry(
        state, named if isinstance(named, str) and named.isascii() else None, "/amends"
    )
    if not entry.visible_to(SPECTATOR):
        raise Refusal(
            "bad_amendment", "A reroll changes the game, so its record must be revealed first.", "/amends"
        )
    reads, writes, result = _effects(entry, meter)
    return Amended(reroll.find(result) if result else None, reads | writes), {mark: "1"}


class _Amending(Struct):
    call: dict[str, object] = {}


def open_rolls(recent: Sequence[Entry], game: Game, meter: Budget) -> list[OpenRoll]:
    """The rolls in these records that a reroll could still amend, the latest first."""
    reroll, found, amended = game.rules.reroll, list[OpenRoll](), set[object]()
    if reroll is None:
        return found
    for entry in reversed(recent):
        if entry.operation == f"{game.system.name}.{reroll.operation}":
            amended.add(entry.decoded(_Amending, meter).call.get("amends"))
        if entry.operation.startswith(f"{game.system.name}.") and entry.visible_to(SPECTATOR):
            reads, writes, result = _effects(entry, meter)
            stands = all(game.value(key) == value for key, value in (reads | writes).items())
            if stands and entry.id not in amended and result and (roll := reroll.find(result)):
                found.append(OpenRoll(entry.id, entry.index, convert(roll, reroll.kind)))
    return found


def last_change(state: Stored) -> int:
    if not (standing := (state.mark(CHANGES) or "").split()):
        raise Refusal(
            "nothing_to_undo", "There is no recent change to undo. Give a record's `index`.", "/index"
        )
    return int(standing[0])


def undone_by(state: Stored, index: int, meter: Budget) -> Undone:
    if (entry := state.entry(index)) is None:
        raise Refusal("record_not_found", f"This trail has no record {index}.", "/index")
    reads, writes, result = _effects(entry, meter)
    if not writes or index == 0:
        raise Refusal("nothing_to_undo", f"Record {index} changed nothing that can be undone.", "/index")
    return Undone(reads, writes, result.get("text", "") if isinstance(result, dict) else "")


def next_undo(state: Stored, game: Game, meter: Budget) -> OfferedMove | None:
    """The move that takes back the last change that still stands, if it can be taken back."""
    try:
        index = last_change(state)
        return undo_move(game, index, undone_by(state, index, meter))
    except Refusal as refusal:
        if refusal.code in ("nothing_to_undo", "game_moved", "in_encounter"):
            return None
        raise


def changes_after(state: State, undone: int | None) -> dict[str, str]:
    return {CHANGES: changes_with(state.mark(CHANGES), state.head.length, undone)}


def changes_with(mark: str | None, index: int, undone: int | None) -> str:
    """The list of changes once this record has made one. An undo takes its record off the list."""
    standing = (mark or "").split()
    if str(undone) in standing:
        standing.remove(str(undone))
    else:
        standing.insert(0, str(index))
    return " ".join(standing[:_REMEMBERED])
