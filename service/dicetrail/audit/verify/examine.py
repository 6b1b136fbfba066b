"""The checks of one record by itself, in order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from dicetrail.audit.fairness import tally
from dicetrail.audit.verify.authentic import check_authentic
from dicetrail.audit.verify.fair_dice import check_dice
from dicetrail.audit.verify.findings import Contents, DiceFacts, Examined, digest, malformed
from dicetrail.audit.verify.game.record import check_game_record
from dicetrail.audit.verify.play.calls import call_facts
from dicetrail.audit.verify.reading import parsed, records_in
from dicetrail.audit.verify.rules.asks import note_ask, replay_ask
from dicetrail.audit.verify.rules.bookkeeping import check_bookkeeping, check_viewed_bookkeeping
from dicetrail.audit.verify.rules.campaign import replay_in_game
from dicetrail.audit.verify.rules.handover import hand_over
from dicetrail.audit.verify.rules.replay import amendable, replay
from dicetrail.audit.verify.rules.views import check_players_view
from dicetrail.audit.verify.shape import Parts, is_own, parts_of
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.asks import OF_ASKS
from dicetrail.records.hashing import canonical
from dicetrail.records.keys import PublicKey
from dicetrail.records.record import OPEN, Body, Proof, View

_DICE_SHOWN = 20
_REQUEST_SHOWN = 300
_RUN_RECORDS, _RUN_BYTES = 32, 2**16
# A record's findings so far, its JSON, and its parts unless it is malformed.
_Read = tuple[Examined, Mapping[str, Any], Parts | None]


def examine_all(
    texts: Iterable[str],
    keys: Mapping[str, PublicKey],
    meter: Budget,
    commands: Mapping[str, str] | None = None,
    together: int = 500,
) -> Iterator[Examined]:
    """Each record's findings, in order. `commands` are those of other releases, by version."""
    # Starting another release is slow, so its records wait for each other, and those between them wait too.
    done: list[Examined] = []
    waiting: list[tuple[Examined, Mapping[str, Any]]] = []
    for seen, record, parts in _authenticated(texts, keys, meter):
        if parts and parts.body:
            _examine_body(seen, parts.proof, parts.body, meter)
        if commands and seen.replay.needs_release in commands and not seen.forged:
            waiting.append((seen, record))
        if not waiting:
            yield seen
            continue
        done.append(seen)
        if len(done) >= together:
            hand_over(waiting, commands or {}, meter)
            yield from done
            done, waiting = [], []
    hand_over(waiting, commands or {}, meter)
    yield from done


def _authenticated(texts: Iterable[str], keys: Mapping[str, PublicKey], meter: Budget) -> Iterator[_Read]:
    """Layer 1. Taking a few records through each step together keeps its code in the processor's cache."""
    for run in _runs(texts):
        for seen, record, parts in run:
            if parts:
                check_authentic(seen, record, parts, keys, meter)
        yield from run


def _runs(texts: Iterable[str]) -> Iterator[list[_Read]]:
    run: list[_Read] = []
    size = 0
    for text in texts:
        size += len(text)
        for read in _read(text):
            run.append(read)
            if len(run) >= _RUN_RECORDS or size > _RUN_BYTES:
                yield run
                run, size = [], 0
    yield run


def _read(text: str) -> Iterator[_Read]:
    try:
        document, plain = parsed(text)
    except Refusal as refusal:
        if refusal.code != "repeated_key":
            raise
        yield malformed(refusal.code, str(refusal)), {}, None
        return
    for record in records_in(document):
        try:
            parts = parts_of(record, plain=plain)
        except Refusal as refusal:
            yield malformed(refusal.code, str(refusal)), record, None
        else:
            yield Examined([], parts.proof, parts.previous), record, parts


def _examine_body(seen: Examined, proof: Proof, body: Body | View, meter: Budget) -> None:
    contents = seen.contents = Contents(body.operation, digest(body.id), isinstance(body, View))
    note_ask(seen, proof, body)
    if proof.game is not None:
        check_game_record(seen, proof, body)
    if body.operation in OF_ASKS:
        if isinstance(body, Body):
            replay_ask(seen, proof, body, meter)
        check_dice(seen, proof, body, None, meter)
        return
    # Layer 3, right by the rules, is taken early: a replay that draws the same dice has checked them too.
    replayed = _check_rules(seen, proof, body, meter) if isinstance(body, Body) else None
    if isinstance(body, View) and is_own(proof, body):
        check_viewed_bookkeeping(seen, proof, body)
    elif isinstance(body, View) and proof.role == "player" and not seen.ask:
        check_players_view(seen, proof, body)
    # Layer 2: fair dice.
    check_dice(seen, proof, body, replayed, meter)
    asked = body.request if isinstance(body, Body) and body.view is None else body.call
    if seen.ask and seen.game:
        asked = seen.ask.calls[0].request if seen.ask.calls else None
        asked = asked | seen.ask.chosen if isinstance(asked, dict) else None
    if not is_own(proof, body):
        seen.call = call_facts(seen, proof, body, asked)
        seen.dice = None if body.draws is None else _dice_facts(proof, body, body.draws, asked)
    elif body.operation == OPEN and isinstance(asked, dict):
        contents.allows_chosen_dice = asked.get("allow_chosen_dice") is not False


def _check_rules(seen: Examined, proof: Proof, body: Body, meter: Budget) -> list[Draw] | None:
    own = is_own(proof, body)
    if own and not check_bookkeeping(seen, proof, body):
        return None
    if seen.game:
        return replay_in_game(seen, proof, body, seen.game, meter)
    if own:
        return None
    seen.links.shows = amendable(body) if proof.trail else ()
    return replay(seen, proof, body, meter)


def _dice_facts(proof: Proof, body: Body | View, draws: list[Draw], asked: Any) -> DiceFacts:
    request = b"(behind the screen)" if asked is None else canonical(asked)
    return DiceFacts(
        asked=request[:_REQUEST_SHOWN].decode(errors="ignore") + "…" * (len(request) > _REQUEST_SHOWN),
        pinned=bool(body.after and body.client_seed),
        could_differ=bool(draws) and max(draws)[0] > 1,
        drawn=len(draws),
        first_draws=tuple(draws[:_DICE_SHOWN]),
        tally=tuple(tally(proof.source, draws).items()),
    )
