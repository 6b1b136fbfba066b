"""From a call as it was made to a request that its caller has the right to."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns import rights
from dicetrail.campaigns.game import Game, character_key, is_character
from dicetrail.campaigns.newcomers import with_free_names
from dicetrail.campaigns.plain import is_plain
from dicetrail.campaigns.requests import Sources, resolve, with_own_character
from dicetrail.campaigns.results import (
    members_of_game,
    name_taken,
    parts_of,
)
from dicetrail.core.campaign import Screen
from dicetrail.core.catalogue import Named
from dicetrail.core.combat.model import Progress
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import Operation
from dicetrail.core.work import Budget
from dicetrail.records.call import CampaignCall, load_beside_options
from dicetrail.records.operations import BATCH
from dicetrail.wire.load import load


class Amended(Struct, frozen=True):
    """What a reroll takes from the record that it amends."""

    # The earlier roll, as decoded JSON or None, and every value that its record read, as the record left it.
    roll: Any
    left: Mapping[str, bytes]


class SecretRefusal(Refusal):
    """A player's call that is refused for a reason behind the screen. It is recorded, and not explained."""


class Prepared(NamedTuple):
    request: Struct
    sources: Sources
    screen: Screen


class Preparer:
    """Prepares each operation of one call, and notes what the call's view may show."""

    def __init__(self, call: CampaignCall, player: str | None, game: Game, amended: Amended | None) -> None:
        self._call, self._game, self._amended = call, game, amended
        # Whose rights the call has. An answer has the owner's, who fixed it.
        self._player = None if call.answering else player
        # A whole budget for loading, as there will be in a replay.
        self.loading = Budget()
        # Whether a screened character is involved, and whether players may see the call.
        self.secret, self.show_call = False, True
        self.acted_for: set[str] = set()
        # Whether each operation so far is plain play.
        self.plain = True
        self.used_encounter = False

    def prepare(self, operation: Operation[Any, Any], body: Any, *, hints: bool = True) -> Prepared:
        """The operation's request, if the caller has the right to it."""
        game, player, answering = self._game, self._player, self._call.answering
        right = (
            game.rules.rights.get(operation.name)
            if player is None
            else rights.check_call(game, operation, body)
        )
        if right and player is not None and not right.needs_actor:
            body = with_own_character(game, body, player)
        name = body.get("name") if self._call.options.keep and isinstance(body, dict) else None
        holder = game.character(name[:200]) if isinstance(name, str) else None
        # A refusal leaves no record, and so would let a player guess at screened names unseen.
        if holder and not ((player or answering) and holder.screened):
            raise name_taken(holder.character.name, "/name")
        request, sources = self._load(operation, body, hints=hints)
        if (
            operation.recorded
            and not self._amended
            and members_of_game(operation.result, game.rules, Progress)
        ):
            self._check_encounter(sources)
            request = with_free_names(game, sources, request)
        screen = self._screen(sources)
        self.secret = self.secret or bool(screen.screened)
        self.used_encounter |= sources.kept_encounter
        # A character that an answer makes is a player's, and is made by the rules for those.
        maker = answering.asked.actor if answering and right and not right.actor else player
        request = game.rules.prepare(request, replace(screen, caller=maker))
        if right and player is not None:
            rights.check_request(game, right, request, screen)
            if self._call.options.visibility != "public" and not right.batched_or_hidden:
                raise cannot_hide()
            self.plain &= right.plain
            return Prepared(request, sources, screen)
        if answering:
            if answering.chosen:
                rights.check_chosen(game, operation, answering, request, screen)
            screens = (screen, replace(screen, caller=answering.asked.actor))
            self.plain = any(is_plain(game, operation, body, request, each, asked=True) for each in screens)
        elif operation.recorded and self.plain:
            self.plain = is_plain(game, operation, body, request, screen, batched=self._call.name == BATCH)
        actor = right.actor(request) if right and right.actor and operation.recorded else None
        doer = actor if right else game.rules.deed_of(request)
        self.acted_for |= set(filter(None, [doer and rights.player_of(doer, screen.players)]))
        if screen.screened and not rights.is_open_call(body, operation, right, actor, screen):
            self.show_call = False
        return Prepared(request, sources, screen)

    def _load(
        self, operation: Operation[Any, Any], body: Any, *, hints: bool, stand_ins: bool = False
    ) -> tuple[Any, Sources]:
        filled, sources = resolve(
            self._game, body, operation.request, owner=self._player is None, hints=hints, stand_ins=stand_ins
        )
        if self._amended:
            filled |= self._earlier_roll(self._amended, filled, sources)
        if self._call.name == BATCH:
            return load(operation.request, filled, self.loading), sources
        return load_beside_options(operation, filled, self.loading), sources

    def _earlier_roll(self, amended: Amended, body: dict[str, Any], sources: Sources) -> dict[str, Any]:
        """The fields of a reroll's request that come from the record that it amends."""
        game = self._game
        reroll = game.rules.reroll
        assert reroll
        roll = amended.roll and msgspec.convert(amended.roll, reroll.kind)
        left = {key: game.decode(key, value) for key, value in amended.left.items() if is_character(key)}
        rollers = [left.get(character_key(name)) for name in reroll.rollers(roll)] if roll else []
        # One refusal for both cases, so that it does not tell whether a screened character could reroll.
        if not any(self._player is None or (each and each.player == self._player) for each in rollers):
            raise Refusal("cannot_reroll", "That record has no die of yours that can be rerolled.", "/amends")
        fields = {**reroll.fixed, reroll.field: roll}
        for name, value in fields.items():
            if body.get(name) not in (None, value):
                detail = f"A campaign sets {name} itself. A roll that is not rerolled simply stands."
                raise Refusal("unused_field", detail, f"/{name}")
        game.read(amended.left)
        if any(game.value(key) != value for key, value in amended.left.items()):
            raise Refusal("game_moved", "The game has moved on since that roll, so it stands.", "/amends")
        sources.kept |= {key for key, entry in left.items() if entry}
        for part in parts_of(roll, game.rules):
            if isinstance(part, game.rules.sheet):
                name = cast(Named, part).name
                if (key := character_key(name)) not in sources.kept:
                    sources.brought[key] = name
        return fields

    def _check_encounter(self, sources: Sources) -> None:
        """For a call whose encounter will be kept."""
        if self._call.options.visibility != "public":
            raise cannot_hide()
        if pointer := sources.house_rules_pointer:
            detail = "An encounter is fought by the campaign's house rules. Change those instead."
            raise Refusal("unused_field", detail, pointer)
        if not sources.kept_encounter and self._game.fighting():
            raise Refusal("encounter_running", "This campaign has an encounter. End it first, or join it.")

    def _screen(self, sources: Sources) -> Screen:
        entries = [self._game.at(key) for key in sources.kept]
        players = {entry.character.name: entry.player for entry in entries if entry.player}
        screened = frozenset(
            [*(each.character.name for each in entries if each.screened), *sources.brought.values()]
        )
        return Screen(self._player, players, screened, screened and self.outside(screened))

    def outside(self, names: frozenset[str]) -> frozenset[str]:
        present = set(self._game.combatant_keys())
        return frozenset(name for name in names if character_key(name) not in present)

    def refuse_without_secrets(self, operation: Operation[Any, Any], body: Any, refusal: Refusal) -> None:
        """Raise the refusal that the same call gets against stand-ins. Failing that, record the real one."""
        # An asked call that players may not see could be quoted, or name the screened sheets themselves.
        may_retry = not self._call.answering or (self.used_encounter and self.show_call)
        if self._game.rules.stand_in and not self._amended and may_retry:
            request, sources = self._load(operation, body, hints=False, stand_ins=True)
            dice = Dice("")
            try:
                operation.run(self._game.rules.prepare(request, self._screen(sources)), dice)
            except Refusal:
                if not dice.draws:
                    raise
        raise SecretRefusal.of(refusal.faults)


def cannot_hide() -> Refusal:
    detail = "A call that can change the game cannot be hidden. The screen keeps a character's secrets."
    return Refusal("cannot_hide", detail, "/visibility")
