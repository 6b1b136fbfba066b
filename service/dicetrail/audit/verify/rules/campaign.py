"""Replaying a record of a campaign's game from its `call` and `reads`, with the service's own code."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw

from dicetrail.asks.calls import answer_call
from dicetrail.audit.verify.findings import Examined, GameFacts, digest
from dicetrail.audit.verify.rules.calls import asked_call, check_options, without_revision
from dicetrail.audit.verify.rules.replay import (
    PROSE,
    check_outcome,
    comes_out_the_same,
    holds,
    leave_to_release,
    operations_of,
    refused,
    released_rules,
    same_rules,
)
from dicetrail.campaigns.edits import EDITS, SetHouseRules, Undo, Undone, apply_edit
from dicetrail.campaigns.game import (
    ENCOUNTER,
    HOUSE_RULES,
    NOTHING,
    TABLE,
    Game,
    KeptValues,
    character_key,
    game_named,
    is_character,
    named_key,
)
from dicetrail.campaigns.play import play
from dicetrail.campaigns.preparing import Amended
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.work import Budget
from dicetrail.records.call import CampaignCall, parse_campaign_call
from dicetrail.records.hashing import canonical
from dicetrail.records.outcome import Outcome, dice_for
from dicetrail.records.record import OPEN, Body, Proof
from dicetrail.records.seal import GameChange, Performed, view_of
from dicetrail.systems.dice.tables.fields import Table
from dicetrail.wire.load import load


def replay_in_game(
    seen: Examined, proof: Proof, body: Body, facts: GameFacts, meter: Budget
) -> list[Draw] | None:
    """Note what is wrong by the rules, and return the dice that they drew if they ran."""
    if not released_rules(seen, proof, body, [] if proof.source == "none" else operations_of(body)):
        return None
    reads = facts.reads or {}
    meter.charge(sum(map(len, reads.values())) // 10)
    try:
        game = Game(game_named(proof.game or ""), KeptValues(reads))
        _check_reads(game.afresh(), reads)
        performed = (
            _edit(game, body, facts, meter)
            if proof.source == "none"
            else _play(seen, game, proof, body, meter)
        )
        assert performed.change
        seen.replay.plain = performed.plain
        if same_rules(body):
            _compare(seen, proof, body, facts, performed, performed.change)
        elif not _same_but_for_later_members(seen, proof, body, facts, performed, performed.change, game):
            leave_to_release(seen, body)
        _note_reroll(seen, game, body)
    except Refusal as refusal:
        refused(seen, body, refusal)
        return None
    # The service trusts what it keeps, so values that it could never have kept may break its code anywhere.
    except Exception as error:
        refused(
            seen, body, Refusal("bad_read", f"It is no game that could be kept ({type(error).__name__}).")
        )
        return None
    return performed.outcome.draws


def _check_reads(game: Game, reads: dict[str, bytes]) -> None:
    """Hold the values that a record read to the limits of a request."""
    rules = game.rules
    for key, value in reads.items():
        try:
            if value == NOTHING:
                continue
            if is_character(key):
                _check_character(rules.sheet, key, value)
            elif key.startswith(TABLE):
                _check_table(key, value)
            elif key == HOUSE_RULES and rules.house_rules:
                load(rules.house_rules, game.at(key))
            elif key == ENCOUNTER and rules.encounter and reads.keys() >= set(game.combatant_keys()):
                combatants = [
                    {name: each[name] for name in each if name != "name"}
                    | {"character": game.at(each["character"]).character}
                    for each in game.at(key)["combatants"]
                ]
                load(rules.encounter, game.at(key) | {"combatants": combatants})
        except Refusal as refusal:
            raise Refusal("bad_read", f"What it read at {quoted(key)} could not be kept: {refusal}") from None


@lru_cache(maxsize=64)
def _check_character(kind: Any, key: str, value: bytes) -> None:
    if character_key(load(kind, msgspec.json.decode(value)["character"]).name) != key:
        raise Refusal("bad_read", "It is another character's key.")


def _check_table(key: str, value: bytes) -> None:
    if named_key(TABLE, load(Table, msgspec.json.decode(value)["table"]).name or "") != key:
        raise Refusal("bad_read", "It is another table's key.")


def _edit(game: Game, body: Body, facts: GameFacts, meter: Budget) -> Performed:
    budget, reads = Budget(), facts.reads or {}
    try:
        if body.operation == OPEN:
            edit: Any = SetHouseRules(house_rules=body.call["house_rules"])
        else:
            edit = load(EDITS[body.operation], body.call, budget)
        # The `game` layer checks that this is what the undone record read and wrote.
        undone = Undone(facts.writes, {key: reads.get(key, NOTHING) for key in facts.writes})
        result, change = apply_edit(game, edit, Budget(), undone if isinstance(edit, Undo) else None)
    finally:
        meter.charge(budget.spent + len(facts.writes) * 200)
    return Performed(canonical(body.call), Outcome(result, None, []), change)


def _play(seen: Examined, game: Game, proof: Proof, body: Body, meter: Budget) -> Performed:
    call = (
        answer_call(game.system.name, asked_call(seen, proof, body), body.call, meter)
        if seen.ask
        else parse_campaign_call(game.system.name, body.operation, without_revision(body))
    )
    if not isinstance(call, CampaignCall) or call.revisions.keys() != body.revisions.keys():
        raise Refusal("wrong_call", "Its call does not use the systems that its revisions name.")
    check_options(call.options, proof, body)
    reroll, amended = game.rules.reroll, None
    if reroll and call.operation.name == reroll.operation:
        # The `game` layer and the references check these against the amended record.
        amended = Amended(body.request[reroll.field], game.kept.everything())
        named = call.body.get("amends")
        seen.links.amends = (
            (named, digest(named or "", canonical(msgspec.convert(amended.roll, reroll.kind)))),
        )
    player = proof.actor if proof.role == "player" else None
    return play(call, player, game, amended, meter, dice_for(body.seed or "", body.faces))


def _note_reroll(seen: Examined, game: Game, body: Body) -> None:
    reroll = game.rules.reroll
    if (
        reroll
        and not seen.findings_of("rules", "failed")
        and (roll := body.result and reroll.find(body.result))
    ):
        seen.links.shows = (digest(body.id, canonical(msgspec.convert(roll, reroll.kind))),)


def _bytes(values: dict[str, Raw]) -> dict[str, bytes]:
    return {key: bytes(value) for key, value in values.items()}


def _compare(
    seen: Examined, proof: Proof, body: Body, facts: GameFacts, performed: Performed, change: GameChange
) -> None:
    if performed.request_json != canonical(body.request) or _bytes(change.reads) != facts.reads:
        seen.fail("rules", "wrong_request", "Its request is not what its call and the kept game give.")
    elif not check_outcome(seen, body, performed.outcome):
        return
    elif _bytes(change.writes) != facts.writes:
        seen.fail("rules", "wrong_writes", "It keeps something else than what its result gives.")
    elif change.acted_for != facts.acted_for:
        seen.fail("rules", "wrong_acted_for", "It misstates the players for whom the owner acted.")
    elif change.screened != bool(proof.screened):
        seen.fail("rules", "wrong_screen", "It misstates whether it involves anything behind the screen.")
    elif canonical(view_of(body, change)) != canonical(body.view):
        seen.fail("rules", "wrong_view", "Its view is not what players should have been shown.")


def _same_but_for_later_members(
    seen: Examined,
    proof: Proof,
    body: Body,
    facts: GameFacts,
    performed: Performed,
    change: GameChange,
    game: Game,
) -> bool:
    """Under another revision, whether all that it holds comes out the same. Only wording may differ."""
    reads, decode = facts.reads or {}, msgspec.json.decode
    for key, recorded in (reads | facts.writes).items():
        replayed = game.writes.get(key) or reads.get(key, NOTHING)
        if is_character(key):
            # Today's defaults are filled in, so that no member of a sheet can be dropped unseen.
            recorded, replayed = (canonical(game.decode(key, value)) for value in (recorded, replayed))
            if not holds(decode(replayed), decode(recorded), PROSE):
                return False
        if not holds(decode(recorded), decode(replayed), PROSE):
            return False
    views = [decode(canonical(view)) for view in (body.view, view_of(body, change))]
    for view in views:
        # The `game` layer has checked the open values, all but the encounter. A failure may be reworded.
        view |= {"read_hashes": None, "writes": view["writes"].get(ENCOUNTER), "error": "error" in view}
    return (
        game.reads.keys() == reads.keys()
        and (change.acted_for, change.screened) == (facts.acted_for, bool(proof.screened))
        and holds(body.request, decode(performed.request_json), PROSE)
        and views[0].keys() == views[1].keys()
        and holds(views[0], views[1], PROSE)
        and comes_out_the_same(seen, body, performed.outcome)
    )
