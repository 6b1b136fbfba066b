"""What one roll's call shows of how the game was played."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from dicetrail.audit.verify.findings import CallFacts, Examined, Sent, digest
from dicetrail.audit.verify.play.changes import setting, shortened
from dicetrail.campaigns.game import game_named
from dicetrail.campaigns.plain import MARK, options_set, plain_right
from dicetrail.campaigns.requests import bare_name, members_holding
from dicetrail.campaigns.results import members_of_game
from dicetrail.core.campaign import CampaignRules
from dicetrail.core.combat.model import Progress
from dicetrail.core.errors import Refusal
from dicetrail.records.asks import AskedCall
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH, operations, plain_operations
from dicetrail.records.options import Options
from dicetrail.records.record import CHOSEN, SCREENED, Body, Proof, View
from dicetrail.wire.shapes import members

_OPTIONS = frozenset(Options.__struct_fields__)
# An operation's name, and its fields without options; None if they are behind the screen.
_Part = tuple[str, dict[str, Any] | None]


def proof_is_plain(proof: Proof) -> bool:
    """Whether the dice are the server's, rolled in the open and in the roller's own name."""
    in_anothers_name = proof.role == "owner" and proof.actor is not None
    return not (proof.source in CHOSEN or proof.visibility in ("gm", "blind") or in_anothers_name)


def call_facts(seen: Examined, proof: Proof, body: Body | View, asked: Any) -> CallFacts:
    """`asked` is the call of a record that has a view, and else its request."""
    call = body.call if isinstance(body.call, dict) else {}
    fields = {key: asked[key] for key in asked if key not in _OPTIONS} if isinstance(asked, dict) else None
    parts, rules = _parts(body.operation, fields), _rules_of(proof.game) if seen.game else None
    facts = CallFacts(_is_plain(seen, proof, body, parts, rules), body.error is not None)
    if fields is not None:
        facts.digest = digest(body.operation, canonical([fields, body.label]))
    if type(refused := call.get("refused")) is int:
        facts.refused = max(refused, 0)
    # An answer is listed even if it is plain, where the owner approved it.
    if facts.plain is False or seen.ask:
        _describe(facts, parts, rules)
        options = {} if seen.ask else call or {"faces": list(body.faces or ())}
        named = set(options_set(options, proof.actor if proof.role == "player" else None))
        # The entry's own words say who saw the roll, and in whose name it was made.
        said = [setting(name, options[name]) for name in sorted(named - {"visibility", "actor"})]
        facts.settings = shortened([*facts.settings, *said])
    if rules:
        # Of an answer, only what its player filled in is their own.
        _note_habits(facts, [(body.operation, seen.ask.chosen)] if seen.ask else parts, rules)
        facts.by_tactics = bool(rules.by_tactics and body.operation.endswith(f".{rules.by_tactics(())[0]}"))
        facts.fights = _fights(body.operation)
        right = rules.rights.get(body.operation.partition(".")[2])
        if seen.is_view and proof.role == "player" and right and right.outside_encounter and not seen.ask:
            facts.sent = Sent(proof.game or "", proof.actor or "", body.operation, call, body.seed or "")
        if any(_generates(name, rules) for name, _ in parts):
            # What an answer keeps is its ask's affair.
            facts.keeps = None if seen.ask else call.get("keep") is True
    return facts


@lru_cache(maxsize=64)
def _rules_of(game: str) -> CampaignRules | None:
    try:
        return game_named(game).campaign
    except Refusal:
        return None


def _parts(operation: str, fields: dict[str, Any] | None) -> list[_Part]:
    calls = fields.get("calls") if fields and operation == BATCH else None
    if not (isinstance(calls, list) and calls and all(isinstance(each, dict) for each in calls)):
        return [(operation, fields)]
    return [
        (str(each.get("operation")), request if isinstance(request := each.get("request"), dict) else {})
        for each in calls
    ]


def _is_plain(
    seen: Examined, proof: Proof, body: Body | View, parts: list[_Part], rules: CampaignRules | None
) -> bool | None:
    if body.error or body.acted_for or not proof_is_plain(proof):
        return False
    if seen.game is None:
        # Off a campaign there are no rights to hold a game's call to.
        return all(name in plain_operations() for name, _ in parts) or None
    if isinstance(body, Body):
        # What today's rules could not run, they cannot call plain.
        return bool(seen.replay.plain)
    # A view's mark is believed only where the rest of the view does not contradict it.
    for name, fields in parts if rules else ():
        if name in (SCREENED, BATCH) or (
            name in plain_operations() and not name.startswith(f"{proof.game}.")
        ):
            continue
        operation, batched = operations().get(name), body.operation == BATCH
        if not (rules and operation and plain_right(rules, operation, fields, batched=batched)):
            return False
    mark = body.result.get(MARK) if isinstance(body.result, dict) else None
    return mark if isinstance(mark, bool) else None


def _sent(name: str, fields: dict[str, Any] | None) -> Iterator[tuple[str, Any]]:
    """The fields that are not at their defaults."""
    defaults = _defaults(name) if name in operations() else {}
    for key, value in sorted((fields or {}).items()):
        if value is not None and canonical(value) != defaults.get(key):
            yield key, value


@cache
def _defaults(name: str) -> dict[str, bytes]:
    request: type[Struct] = operations()[name].request
    return {each.name: canonical(each.default) for each in members(request) if not each.required}


def _describe(facts: CallFacts, parts: list[_Part], rules: CampaignRules | None) -> None:
    deeds, characters, settings = [], [], []
    for name, fields in parts:
        sent = dict(_sent(name, fields))
        action = sent.pop("action") if isinstance(sent.get("action"), str) else None
        if name != SCREENED:
            deeds.append((action or name.rpartition(".")[2]).replace("_", " "))
        if character := bare_name(sent.get("character")):
            characters.append(character)
            del sent["character"]
        # What an edit sets is better read from the sheet, beside what it replaced.
        if not name.endswith(".edit"):
            settings += [setting(key, value) for key, value in sent.items()]
    facts.deeds, facts.characters, facts.settings = shortened(deeds), shortened(characters), tuple(settings)
    facts.routine = bool(rules and all(name.rpartition(".")[2] in rules.plain.routine for name, _ in parts))


def _note_habits(facts: CallFacts, parts: list[_Part], rules: CampaignRules) -> None:
    sent = [pair for part in parts for pair in _sent(*part)]
    facts.difficulties = tuple(setting(key, value) for key, value in sent if key in rules.plain.difficulty)
    facts.modifiers = tuple(setting(key, value) for key, value in sent if key in rules.plain.modifiers)


def difficulties_of(game: str | None, asked: AskedCall) -> tuple[str, ...]:
    facts = CallFacts(None, failed=False)
    if game and (rules := _rules_of(game)):
        _note_habits(facts, [(asked.operation, asked.request)], rules)
    return facts.difficulties


def _fights(name: str) -> bool:
    operation = operations().get(name)
    kinds: list[type[Struct]] = [operation.request, operation.result] if operation else []
    return any(members_holding(kind, (Progress,), None) for kind in kinds)


def _generates(name: str, rules: CampaignRules) -> bool:
    """Whether the operation gives sheets and takes none."""
    operation = operations().get(name)
    if operation is None:
        return False
    request: type[Struct] = operation.request
    return bool(members_of_game(operation.result, rules)) and not members_holding(
        request, (rules.sheet,), None
    )
