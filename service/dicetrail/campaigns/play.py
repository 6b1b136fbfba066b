"""Running a campaign's call: run the rules on each prepared request, and keep and tell the result."""

from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from dicetrail.campaigns import rights
from dicetrail.campaigns.game import SECRET_PILE, Game, Unavailable, character_key
from dicetrail.campaigns.plain import MARK, options_set
from dicetrail.campaigns.preparing import Amended, Preparer, SecretRefusal, cannot_hide
from dicetrail.campaigns.requests import Sources
from dicetrail.campaigns.results import (
    check_room,
    keep_changes,
    keep_new,
    members_of_game,
    placed,
    result_parts,
)
from dicetrail.campaigns.screen import BEHIND_THE_SCREEN, NO_EFFECT, change_of, told_of
from dicetrail.campaigns.tables.drawing import KeptDraw
from dicetrail.core.advice import in_words
from dicetrail.core.campaign import Screen
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside
from dicetrail.core.operation import Operation
from dicetrail.core.work import Budget
from dicetrail.records.call import CampaignCall, check_request_size
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH, BATCH_CALL_WORK, Batch, BatchCall, batch_result, operations
from dicetrail.records.outcome import Outcome, before_the_dice, dice_note, encode_result, noted
from dicetrail.records.record import Failure
from dicetrail.records.seal import Performed, Told
from dicetrail.systems.dice.tables.fields import DrawRequest
from dicetrail.wire.load import load


def play(
    call: CampaignCall, player: str | None, game: Game, amended: Amended | None, meter: Budget, dice: Dice
) -> Performed:
    """Run a recorded call for a player, or for the owner if None. A refusal before the first die is raised.

    A later one is the outcome, and changes nothing in the game.
    """
    if call.options.visibility != "public":
        # So a hidden call that would change the game draws no dice that count.
        _, refused = rehearse(call, player, game.afresh(), amended, meter)
        if refused and refused.code == "cannot_hide":
            raise refused
    run, screened = _Play(call, player, game, dice, amended), False
    try:
        outcome = Outcome(encode_result(noted(run.result(), call.options, dice)), None, dice.draws)
    except Refusal as refusal:
        early = before_the_dice(refusal, dice) and not isinstance(refusal, SecretRefusal)
        if early or isinstance(refusal, Unavailable):
            if player is not None:
                rights.keep_advice_within_rights(refusal, game, call)
            raise
        game.forget_writes()
        # The calls that a batch never came to may name anyone. A player's is screened whomever it names,
        # or else the proof would tell whether a guess at a name was right.
        screened = call.name == BATCH
        # The owner's call may also hold foes that it never came to make.
        run.preparer.secret = run.preparer.secret or player is None
        outcome = Outcome(None, Failure.of(refusal), dice.draws)
    finally:
        meter.charge(run.work)
    change = change_of(
        game,
        run.told(outcome.error),
        secret=screened or run.preparer.secret,
        acted_for=run.acted_for,
    )
    return Performed(run.request_json(), outcome, change, run.plain and outcome.error is None)


def rehearse(
    call: CampaignCall,
    player: str | None,
    game: Game,
    amended: Amended | None,
    meter: Budget,
    kind: type[Dice] = Dice,
) -> tuple[Preparer, Refusal | None]:
    """Run a call with dice that are thrown away. Returns what was noted, and a refusal that needs no dice."""
    dice = kind("")
    trial = _Play(call, player, game, dice, amended)
    try:
        trial.result()
    except Unavailable:
        raise
    except Refusal as refusal:
        if refusal.code == "cannot_hide" or not dice.draws:
            return trial.preparer, refusal
    finally:
        meter.charge(trial.work)
    return trial.preparer, None


def query_request(call: CampaignCall, player: str | None, game: Game, meter: Budget) -> Struct:
    """The request of a query, with the kept game filled in."""
    preparer = Preparer(call, player, game, None)
    try:
        return preparer.prepare(call.operation, call.body).request
    finally:
        meter.charge(preparer.loading.spent)


class Skipped(Struct, frozen=True):
    """In place of a result, for a call that a batch passed over."""

    # The code with which it was refused.
    skipped: str
    text: str


class _Play:
    """One call: a single operation, or each of a batch against the game as those before it left it."""

    def __init__(
        self, call: CampaignCall, player: str | None, game: Game, dice: Dice, amended: Amended | None
    ) -> None:
        self._call, self._player, self._game, self._dice, self._amended = call, player, game, dice, amended
        self.preparer = Preparer(call, player, game, amended)
        self._requests: list[BatchCall] = []
        self._size = 0
        self._told: list[dict[str, Any] | None] = []
        self._show_dice = True
        # Whether the latest operation drew on a screened table.
        self._drew_unseen = False
        self._skipping, self._skipped = False, list[Refusal]()

    @property
    def work(self) -> int:
        return self.preparer.loading.spent + self._dice.budget.spent

    @property
    def acted_for(self) -> tuple[str, ...]:
        return tuple(sorted(self.preparer.acted_for - {self._player}))

    @property
    def plain(self) -> bool:
        """Whether the call is plain play, unless it fails."""
        options = options_set(asdict(self._call.options), self._player)
        return self.preparer.plain and not self.acted_for and not any(options)

    def result(self) -> Struct:
        call = self._call
        if call.options.keep:
            self._check_keeping()
        result = self._batch() if call.name == BATCH else self._run(call.name, call.body)
        if call.options.visibility != "public" and any(key[0] != SECRET_PILE for key in self._game.writes):
            raise cannot_hide()
        return result

    def _check_keeping(self) -> None:
        options, game = self._call.options, self._game
        if self._player is not None and not self._call.answering:
            rights.check_keeping(game, self._call, self._player)
        placed((), options.player, options.screened)
        check_room(game, "/keep")
        if self._amended or not (
            self._call.name == BATCH or members_of_game(self._call.operation.result, game.rules)
        ):
            raise Refusal("unused_field", "This operation makes no characters to keep.", "/keep")

    def _batch(self) -> Struct:
        batch = load(Batch, self._call.body, self.preparer.loading)
        calls, results, self._skipping = batch.calls, [], batch.skip_refused
        if self._skipping and self._player is not None:
            raise Refusal("forbidden", "Only the game master's batch can skip calls.", "/skip_refused")
        for place, each in enumerate(calls):
            with inside(f"/calls/{place}/request"):
                operation = operations()[each.operation]
                if operation.amends:
                    raise Refusal("not_batchable", f"In a campaign, call {each.operation} by itself.")
                if self._player is not None and self._of_game(each.operation):
                    rights.check_batched(rights.check_call(self._game, operation, each.request), operation)
        for place, each in enumerate(calls):
            try:
                self._dice.budget.spend(BATCH_CALL_WORK, "Send fewer calls in one batch.")
                results.append(self._run(each.operation, {} if each.request is None else each.request))
            except Refusal as refusal:
                raise (
                    refusal if refusal.code == "impossible_face" else refusal.under(f"/calls/{place}/request")
                ) from None
        if len(self._skipped) == len(calls):
            raise self._skipped[0].under("/calls/0/request")
        return batch_result(results)

    def _of_game(self, name: str) -> bool:
        return name.partition(".")[0] == self._game.system.name

    def _run(self, name: str, body: Any) -> Any:
        operation, drawn = operations()[name], len(self._dice.draws)
        if not self._of_game(name):
            request = self._note(name, load(operation.request, body, self.preparer.loading))
            result = self._perform(operation, request)
            self._told.append(None if self._drew_unseen else asdict(result))
            return result
        request, sources, screen = self.preparer.prepare(operation, body, hints=not drawn)
        self._note(name, request)
        try:
            result = self._perform(operation, request)
        except Refusal as refusal:
            if self._skipping and len(self._dice.draws) == drawn and refusal.code != "work_limit":
                return self._skip(request, refusal, screen)
            if self._player is not None and screen.screened and len(self._dice.draws) == drawn:
                self.preparer.refuse_without_secrets(operation, body, refusal)
            raise
        by_owner = self._player is None or self._call.answering
        played = self._game.rules.played_by_tactics(request, result) if by_owner else ()
        self.preparer.acted_for |= {screen.players[each] for each in played if each in screen.players}
        return self._keep(request, result, sources, screen)

    def _skip(self, request: Any, refusal: Refusal, screen: Screen) -> Skipped:
        self._skipped.append(refusal)
        who = getattr(getattr(request, "character", None), "name", "A call")
        skipped = Skipped(refusal.code, f"{who} is skipped. {in_words(refusal.faults)[0].detail}")
        self._told.append(None if screen.screened else asdict(skipped))
        return skipped

    def _perform(self, operation: Operation[Any, Any], request: Any) -> Any:
        self._drew_unseen = False
        if not (isinstance(request, DrawRequest) and request.table and not request.tables):
            return operation.run(request, self._dice)
        owner, drawn = self._player is None or bool(self._call.answering), len(self._dice.draws)
        draw = KeptDraw(
            self._game, request, self._dice, owner=owner, hints=not drawn and not self._call.answering
        )
        if draw.deals and self._call.name == BATCH:
            # A batch that fails changes nothing, so whoever makes one could put back a card.
            raise Refusal("not_batchable", "Draw on a kept deck by itself, not in a batch.")
        if draw.screened:
            self._drew_unseen, self.preparer.secret, self.preparer.show_call = True, True, False
        try:
            return draw.draw(secretly=self._call.options.visibility != "public")
        except Refusal as refusal:
            if draw.screened and self._call.answering and not isinstance(refusal, Unavailable):
                raise SecretRefusal.of(refusal.faults) from None
            raise

    def _note(self, name: str, request: Struct) -> Struct:
        encoded = canonical(request)
        self._size += len(encoded)
        check_request_size(self._size)
        self._requests.append(BatchCall(name, Raw(encoded)))
        return request

    def _keep(self, request: Struct, result: Any, sources: Sources, screen: Screen) -> Any:
        game, options = self._game, self._call.options
        parts, player = result_parts(result, game.rules, sources), self._player or options.player
        newcomer = replace(placed(parts.new_sheets, player, options.screened), one_off=not options.keep)
        keep_changes(game, parts, sources, newcomer)
        if options.keep and parts.encounter is None:
            result = keep_new(game, result, parts.new_sheets, newcomer)
        made = {sheet.name for sheet in parts.new_sheets if character_key(sheet.name) not in sources.brought}
        if made and newcomer.screened:
            # The call and its dice would make the same characters again.
            self.preparer.secret, self.preparer.show_call, self._show_dice = True, False, False
            screen = replace(screen, screened=screen.screened | made, unseen=screen.unseen | made)
        if screen.unseen:
            screen = replace(screen, unseen=self.preparer.outside(screen.unseen))
        amendable = self._call.name != BATCH
        told = told_of(game, request, result, parts.encounter, screen, amendable=amendable)
        self._told.append(None if self._drew_unseen else told)
        return result

    def request_json(self) -> bytes:
        requests = self._requests
        return canonical(Batch(tuple(requests)) if self._call.name == BATCH else requests[0].request)

    def told(self, error: Failure | None) -> Told:
        """What the view shows of this call."""
        if error:
            by_player = self._player is not None
            shown = by_player or not self.preparer.secret
            return Told(None, NO_EFFECT if self.preparer.secret else error, shown, shown, shown)
        parts = [BEHIND_THE_SCREEN if told is None else told for told in self._told]
        result = parts[0]
        if self._call.name == BATCH:
            result = {"results": parts, "text": "\n".join(part["text"] for part in parts)}
        result = result | {
            "text": result["text"] + dice_note(self._call.options, self._dice),
            MARK: self.plain,
        }
        if self._player is not None:
            # A roller always gets their own call and dice back, to check.
            return Told(Raw(canonical(result)), None, True, True, True)
        named = None not in self._told
        return Told(
            Raw(canonical(result)), None, named, named and self.preparer.show_call, named and self._show_dice
        )
