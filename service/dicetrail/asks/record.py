"""What an ask's record holds: the values that its calls will read, and what players are shown of it."""

from typing import cast

from msgspec import Raw, Struct
from msgspec.structs import replace

from dicetrail.asks.calls import example_call, fields_of
from dicetrail.asks.wording import ask_text
from dicetrail.campaigns.game import ENCOUNTER, NOTHING, Game, Unavailable, is_character
from dicetrail.campaigns.overview import tactics_call
from dicetrail.campaigns.play import query_request, rehearse
from dicetrail.campaigns.rights import field_at_fault, may_be_open
from dicetrail.campaigns.screen import change_of
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside, quoted, suggestion
from dicetrail.core.operation import Operation
from dicetrail.core.work import Budget
from dicetrail.records.asks import Ask, AskedCall, AskResult
from dicetrail.records.call import Call, CampaignCall, OperationCall
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH, operations
from dicetrail.records.options import Options
from dicetrail.records.seal import GameChange, Told
from dicetrail.systems.dice.expression.tree import is_comparison
from dicetrail.systems.dice.roll.operations import Notation

# The field that gives what a line of dice lacks, by the code of its refusal.
_GIVEN_BY = {"unknown_name": "variables", "needs_answers": "answers"}


class Asking(Struct, frozen=True):
    result: AskResult
    # If the owner asks for a call to the campaign's game.
    change: GameChange | None = None


def askable(name: str) -> Operation[Struct, Struct]:
    known = [key for key, each in operations().items() if each.recorded and key != BATCH and not each.amends]
    if name in known:
        return operations()[name]
    if name in operations():
        raise Refusal(
            "not_askable", "An ask is for one call that leaves a record, and no reroll.", "/operation"
        )
    raise Refusal(
        "unknown_name", f"There is no operation {quoted(name)}. {suggestion(name, known)}", "/operation"
    )


def check_open(asked: AskedCall, game: Game | None) -> None:
    """Refuse to leave open what is not a player's to choose."""
    operation = operations()[asked.operation]
    fields = {member.name: member for member in fields_of(asked.operation)}
    of_game = game if game and asked.operation.startswith(f"{game.system.name}.") else None
    for place, name in enumerate(asked.open):
        pointer = f"/open/{place}"
        if name not in fields:
            known = (
                "An option is never open." if name in Options.__struct_fields__ else suggestion(name, fields)
            )
            raise Refusal("unknown_field", f"The request has no field {quoted(name)}. {known}", pointer)
        member = fields[name]
        # Which kept table is drawn on decides what the call reads, and whether it is behind the screen.
        if (member.required and not member.shape.choices) or (game and name == "table"):
            raise Refusal("missing_field", f"The ask must give {name}.", pointer)
        if of_game and not may_be_open(of_game, operation, member):
            raise Refusal("forbidden", f"In this campaign, a player does not choose {name}.", pointer)


def asking(ask: Ask, asker: str | None, game: Game | None, meter: Budget) -> Asking:
    """Refuse an ask that could not be answered. `asker` is a player, or None for the owner."""
    _check_terms(ask, asker, game)
    first, secret, shown, reads = ask.calls[0], False, True, list[tuple[str, ...]]()
    changed, compares = set[str](), asker is None and len(ask.calls) > 1
    for asked in ask.calls if asker is None else ():
        with inside("/request"):
            call = example_call(game, asked, meter)
            compares = compares and _compares(call, game, meter)
            if isinstance(call, Call):
                _try_out(call, asked, meter)
                continue
        assert game
        trial = game.afresh()
        involves_secret, may_show = _rehearse(call, asked, trial, meter)
        secret, shown = secret or involves_secret, shown and (may_show or ask.at_once)
        if changed & trial.reads.keys() or any(key in keys for key in _changed(trial) for keys in reads):
            detail = "One's answer would change the game for the others. Ask them one at a time."
            raise Refusal("not_askable", detail, "/of")
        changed |= _changed(trial)
        game.read(trial.reads)
        reads.append(tuple(sorted(trial.reads)))
    result = AskResult(
        text=ask_text(ask, asker, fields=True),
        operation=first.operation,
        of=tuple(each.actor for each in ask.calls),
        open=first.open,
        visibility=first.visibility,
        at_once=ask.at_once,
        approves=ask.approves,
        compares=compares,
        reads=tuple(reads) or ((),) * len(ask.calls),
    )
    if not (game and reads):
        return Asking(result)
    change = change_of(game, Told(None, None, True, shown, True), secret=secret)
    open_keys = tuple(tuple(key for key in keys if key in change.read_hashes) for keys in reads)
    told = replace(result, text=ask_text(ask, asker, fields=shown), reads=open_keys)
    return Asking(result, replace(change, told=replace(change.told, result=Raw(canonical(told)))))


def _check_terms(ask: Ask, asker: str | None, game: Game | None) -> None:
    first = ask.calls[0]
    askable(first.operation)
    check_open(first, game)
    if len({each.actor for each in ask.calls}) < len(ask.calls):
        raise Refusal("duplicate_name", "It asks one player twice.", "/of")
    if len({canonical(replace(each, actor="", request=None)) for each in ask.calls}) > 1:
        raise Refusal("wrong_call", "It asks its players for different calls.", "/of")
    if asker is not None and ([each.actor for each in ask.calls] != [asker] or ask.approves is not None):
        raise Refusal("forbidden", "A player asks only the game master, so leave `of` out.", "/of")
    if ask.at_once:
        is_tactics = game and asker is None and (first.operation, first.request) == tactics_call(game)
        if not is_tactics or len(ask.calls) > 1 or first.open or ask.approves is not None:
            detail = "Only the game master's `tactics`, asked of one player, is answered at once."
            raise Refusal("unused_field", detail, "/at_once")


def _changed(trial: Game) -> set[str]:
    """The keys that a call writes, but for new characters', whose names the dice may choose."""
    return {key for key in trial.writes if not is_character(key) or trial.reads[key] != NOTHING}


def _compares(call: OperationCall, game: Game | None, meter: Budget) -> bool:
    """Whether it is a roll such as 1d20+5>=15, whose total says whether it passed."""
    if call.name != "dice.roll":
        return False
    dice = Dice("")
    try:
        if isinstance(call, Call):
            request = call.request
        else:
            assert game
            request = query_request(call, None, game.afresh(), meter)
        return is_comparison(cast(Notation, request).parsed(dice).root)
    except Unavailable:
        raise
    except Refusal:
        return False
    finally:
        meter.charge(dice.budget.spent)


def _may_be_mended(refusal: Refusal, asked: AskedCall) -> bool:
    """Whether the answerer could put it right with a field that is left open."""
    field = field_at_fault(refusal.faults[0])
    if field in ("expression", "text", "count"):
        field = _GIVEN_BY.get(refusal.code, field)
    return field in asked.open


def _try_out(call: Call, asked: AskedCall, meter: Budget) -> None:
    dice = Dice("")
    try:
        call.operation.run(call.request, dice)
    except Refusal as refusal:
        if not dice.draws and not _may_be_mended(refusal, asked):
            raise
    finally:
        meter.charge(dice.budget.spent)


def _rehearse(call: CampaignCall, asked: AskedCall, trial: Game, meter: Budget) -> tuple[bool, bool]:
    """Whether the call involves anything behind the screen, and whether players may see it."""
    preparer, refusal = rehearse(call, None, trial, None, meter)
    if refusal and not _may_be_mended(refusal, asked):
        raise refusal if refusal.faults[0].pointer in ("/visibility", "/keep") else refusal.under("/request")
    made = any(is_character(key) and trial.reads[key] == NOTHING for key in trial.writes)
    # Its dice are shown to whoever throws them, and would make the same characters again.
    if ENCOUNTER in trial.writes and (made or not preparer.used_encounter):
        detail = "The game master starts an encounter, and brings others into it, without an ask."
        raise Refusal("not_askable", detail, "/operation")
    return preparer.secret, preparer.show_call
