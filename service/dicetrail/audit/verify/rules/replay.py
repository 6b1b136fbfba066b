"""Replaying a roll under today's rules, whichever release made it."""

from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from dicetrail import __version__
from dicetrail.asks.calls import answer_call
from dicetrail.audit.verify.findings import Examined, digest
from dicetrail.audit.verify.rules.calls import asked_call, check_options, without_revision
from dicetrail.audit.verify.rules.releases import released, version_order
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.work import Budget
from dicetrail.records.amendments import rolls_shown
from dicetrail.records.call import Call, parse_call
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH, current_revisions, load_request, operations
from dicetrail.records.options import Options
from dicetrail.records.outcome import Outcome, dice_for, execute
from dicetrail.records.record import CHOSEN, FORMAT, Body, Failure, Proof

# The members of a result that are written for people. Under another revision they may be worded otherwise.
PROSE = frozenset({"text", "warnings", "reason", "description"})
_RESPELT = "Its request is not written as its release writes one."
# The first release that wrote format 2.
_FORMAT_2_FROM = (2, 0, 0)
_SMALL_REQUEST = 200
# The refusals whose code a finding keeps.
_OWN_REASONS = ("forbidden", "wrong_call", "bad_read")


def replay(seen: Examined, proof: Proof, body: Body, meter: Budget) -> list[Draw] | None:
    """Note what is wrong by the rules, and return the dice that they drew if they ran."""
    names, same = operations_of(body), same_rules(body)
    if not names or body.revisions.keys() != set(map(_system, names)):
        seen.fail("rules", "bad_revisions", "Its revisions are not those of the systems that it uses.")
        return None
    known = all(map(_is_recorded, names))
    if not ((known and same and body.version == __version__) or released_rules(seen, proof, body, names)):
        return None
    # Today's rules take its request. They get a whole budget, as when the record was made.
    loading, written = Budget(), canonical(body.request)
    try:
        if not known:
            raise Refusal("unknown_name", "There is no such operation.")
        operation = operations()[body.operation]
        if body.call is not None:
            request, spelling = _request_of_call(seen, proof, body, written, loading)
        elif len(written) <= _SMALL_REQUEST:
            request, spelling, work = _small_request(body.operation, written)
            loading.charge(work)
        else:
            request, _ = load_request(body.operation, body.request, loading)
            spelling = canonical(request)
        if operation.amends:
            claims = operation.amends(request)
            seen.links.amends = tuple((c.record, digest(c.record or "", canonical(c.shown))) for c in claims)
        chosen = _chosen_dice(proof, body) if same else None
        outcome = execute(operation, request, dice_for(body.seed or "", body.faces), meter, chosen)
    except Refusal as refusal:
        refused(seen, body, refusal)
        return None
    finally:
        meter.charge(loading.spent)
    # They give what it holds.
    respelt = spelling != written
    if not same:
        # Only a table of the release can tell fields that it lacked from fields that were dropped.
        if not comes_out_the_same(seen, body, outcome) or (respelt and body.version not in released()):
            leave_to_release(seen, body)
    elif respelt:
        seen.fail("rules", "respelt_request", _RESPELT)
    else:
        check_outcome(seen, body, outcome)
    return outcome.draws


def _chosen_dice(proof: Proof, body: Body) -> Options | None:
    """The options with which a trail's caller chose the dice, if they did."""
    if proof.format == FORMAT or proof.source not in CHOSEN:
        return None
    return Options(seed=body.seed, faces=body.faces)


@lru_cache(maxsize=4096)
def _small_request(operation: str, written: bytes) -> tuple[Struct, bytes, int]:
    """A request, today's spelling of it, and the work of loading it. A trail repeats a few requests."""
    loading = Budget()
    request, _ = load_request(operation, msgspec.json.decode(written), loading)
    return request, canonical(request), loading.spent


def _request_of_call(
    seen: Examined, proof: Proof, body: Body, written: bytes, loading: Budget
) -> tuple[Struct, bytes]:
    """The request of a joint roll, which must be what its call asks for."""
    call = (
        answer_call(None, asked_call(seen, proof, body), body.call, loading)
        if seen.ask
        else parse_call(body.operation, without_revision(body), loading)
    )
    assert isinstance(call, Call)
    check_options(call.options, proof, body)
    if call.request_json != written and (
        same_rules(body) or not holds(body.request, msgspec.json.decode(call.request_json), frozenset())
    ):
        raise Refusal("wrong_call", "Its request is not what its call asks for.")
    return call.request, call.request_json


def same_rules(body: Body) -> bool:
    return body.revisions.items() <= current_revisions().items()


def released_rules(seen: Examined, proof: Proof, body: Body, names: list[str]) -> bool:
    """Whether its release had its revisions and operations, and gave its request and result such members."""
    return _had(seen, proof, body, names) and (
        same_rules(body) or not names or _spelt_as_released(seen, body, names)
    )


def refused(seen: Examined, body: Body, refusal: Refusal) -> None:
    """Note that today's rules do not take the record's request."""
    if not same_rules(body):
        leave_to_release(seen, body)
    elif refusal.code in _OWN_REASONS:
        preface = "Its caller had no right to it: " * (refusal.code == "forbidden")
        seen.fail("rules", refusal.code, preface + str(refusal)[:300])
    else:
        seen.fail("rules", "wrong_result", f"The rules refuse its request: {str(refusal)[:300]!a}")


def check_outcome(seen: Examined, body: Body, outcome: Outcome) -> bool:
    """Whether the same rules gave exactly what the record holds."""
    if outcome.error != body.error or bytes(outcome.result or b"null") != canonical(body.result):
        seen.fail("rules", "wrong_result", "Its request and seed give another result.")
    elif outcome.draws != body.draws:
        seen.fail("rules", "wrong_draws", "The rules draw other dice than it lists.")
    else:
        return True
    return False


def amendable(body: Body) -> tuple[bytes, ...]:
    """A digest of each roll in the record that a later one may amend."""
    kinds = [kind for system, kind in _amendable_kinds() if system in body.revisions]
    return tuple(digest(body.id, roll) for kind in kinds for roll in rolls_shown(body, kind)) if kinds else ()


@cache
def _amendable_kinds() -> set[tuple[str, type[Struct]]]:
    return {
        (_system(name), type(claim.shown))
        for name, operation in operations().items()
        if operation.amends and name != BATCH
        for claim in operation.amends(load_request(name, dict(operation.example))[0])
    }


def _system(operation: str) -> str:
    return operation.partition(".")[0]


def _is_recorded(name: str) -> bool:
    return name != BATCH and name in operations() and operations()[name].recorded


def operations_of(body: Body) -> list[str]:
    """The record's operation, or those of its batch. A batch that cannot be read has none."""
    if body.operation != BATCH:
        return [body.operation]
    calls = body.request.get("calls") if isinstance(body.request, dict) else None
    listed = calls if isinstance(calls, list) else []
    names: list[Any] = [call.get("operation") if isinstance(call, dict) else None for call in listed]
    return names if all(isinstance(name, str) and name != BATCH for name in names) else []


def _had(seen: Examined, proof: Proof, body: Body, names: list[str]) -> bool:
    version, today = body.version, current_revisions()
    later = version != __version__ and version_order(version) > version_order(__version__)
    if not (later or version == __version__ or version in released()):
        seen.fail("rules", "unknown_release", f"There was no release {quoted(version)}.")
        return False
    if proof.format != FORMAT and version != __version__ and version_order(version) < _FORMAT_2_FROM:
        seen.fail("rules", "not_in_release", f"Release {version} wrote no record of format {proof.format}.")
        return False
    # An edit, or a batch that failed early, has a revision of a system and none of its operations.
    for name in (*names, *sorted(body.revisions.keys() - set(map(_system, names)))):
        system, revision = _system(name), body.revisions.get(_system(name), 0)
        if later:
            had = revision >= today.get(system, 1)
        elif version == __version__:
            had = revision == today.get(system) and (name not in names or _is_recorded(name))
        elif system in today and all(system not in release.revisions for release in released().values()):
            # A game that this copy's host added is in no release's table.
            had = revision <= today[system]
        else:
            release = released()[version]
            had = revision == release.revisions.get(system) and (
                name not in names or name in release.operations
            )
        if not had and system not in today:
            leave_to_its_game(seen, body, system)
            return False
        if not had:
            detail = f"Release {version} had no operation {quoted(name)} at revision {revision}."
            seen.fail("rules", "not_in_release", detail)
            return False
    return True


def _spelt_as_released(seen: Examined, body: Body, names: list[str]) -> bool:
    release = released().get(body.version)
    if release is None or not all(name in release.operations for name in names):
        return True
    if not release.spells_request(body.operation, body.request):
        seen.fail("rules", "respelt_request", _RESPELT)
    elif body.result is not None and not release.spells_result(body.operation, body.request, body.result):
        seen.fail("rules", "wrong_result", "Its result has other members than its release gave one.")
    else:
        return True
    return False


def comes_out_the_same(seen: Examined, body: Body, outcome: Outcome) -> bool:
    if outcome.draws != body.draws or _faults(outcome.error) != _faults(body.error):
        return False
    if outcome.error:
        if outcome.error != body.error:
            seen.replay.reworded = " ".join(fault.detail for fault in outcome.error.errors)
        return True
    result = msgspec.json.decode(outcome.result or b"null")
    if holds(body.result, result, frozenset()):
        return True
    if same := holds(body.result, result, PROSE):
        seen.replay.reworded = result["text"]
    return same


def _faults(failure: Failure | None) -> list[str]:
    return [failure.code, *(f"{f.code} {f.pointer}" for f in failure.errors)] if failure else []


def holds(recorded: Any, replayed: Any, ignored: frozenset[str]) -> bool:
    """Whether all that was recorded is in what was replayed, which may have more members."""
    if type(recorded) is not type(replayed):
        return False
    if isinstance(recorded, dict):
        return all(
            name in ignored or (name in replayed and holds(value, replayed[name], ignored))
            for name, value in recorded.items()
        )
    if isinstance(recorded, list):
        return len(recorded) == len(replayed) and all(
            holds(one, other, ignored) for one, other in zip(recorded, replayed, strict=True)
        )
    return bool(recorded == replayed)


def leave_to_its_game(seen: Examined, body: Body, system: str) -> None:
    detail = f"The game {quoted(system)} is not installed. Install it, or pass its host's --release."
    seen.leave("rules", "unknown_game", detail)
    seen.replay.needs_release = body.version


def leave_to_release(seen: Examined, body: Body) -> None:
    rules = ", ".join(f"{quoted(system)} revision {number}" for system, number in body.revisions.items())
    detail = (
        f"It was made under other rules ({rules}), and today's do not give the same. "
        f"Release {body.version} replays it: pass that release's command as --release."
    )
    seen.leave("rules", "other_revision", detail)
    seen.replay.needs_release, seen.replay.reworded = body.version, None
