"""Every move that a token may make now. Each is tried out first, so the rules alone say what is possible."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import Game
from dicetrail.campaigns.moves.forms import form_of, is_a_characters, players_right
from dicetrail.campaigns.moves.offer import OfferedMove, request_of
from dicetrail.campaigns.moves.on_the_trail import for_the_party, trail_moves
from dicetrail.campaigns.moves.scenes import scene_of, without_secrets
from dicetrail.campaigns.play import rehearse
from dicetrail.campaigns.requests import find_character
from dicetrail.campaigns.results import members_of_game
from dicetrail.campaigns.tables.moves import table_moves
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.moves.move import Move
from dicetrail.core.moves.scene import Figure, OpenRoll, Scene
from dicetrail.core.work import Budget
from dicetrail.records.call import CampaignCall, parse_campaign_call
from dicetrail.records.operations import FirstDraw, Tripwire, operations

# Reads the trail for its open rolls, the latest first.
OpenRolls = Callable[[], Sequence[OpenRoll]]
_MOVE_WORK, _CHARACTER_WORK = 100, 30
# Past this many players' characters, the owner asks for each one's moves by name.
_MOST_LISTED = 12


class Moves(Struct, frozen=True):
    """What a token may do now."""

    moves: Annotated[tuple[OfferedMove, ...], About("In the order in which to show them.")]


class Offers:
    """The moves of one player, or of the owner if None."""

    def __init__(
        self, game: Game, player: str | None, meter: Budget, rolls: OpenRolls = tuple, *, kept: bool = True
    ) -> None:
        self._player, self._meter, self._rolls = player, meter, rolls
        self._game = game if player is None else without_secrets(game)
        self.scene = scene_of(self._game, game, owner=player is None, kept=kept)
        meter.charge(_CHARACTER_WORK * len(self.scene.everyone))

    def everything(self) -> Iterator[OfferedMove]:
        """The moves of the characters in play, and those that are no one character's."""
        for figure in self.in_play():
            yield from self._of(figure)
        yield from self.general()

    def in_play(self) -> list[Figure]:
        scene = self.scene
        played = [each for each in scene.everyone if each.player and self._player in (None, each.player)]
        turn = scene.encounter and scene.encounter.turn
        acting = [each for each in scene.everyone if each.name == turn]
        return list({each.name: each for each in [*acting, *played[:_MOST_LISTED]]}.values())

    def general(self) -> Iterator[OfferedMove]:
        declared = [move for move in self._game.rules.moves if not is_a_characters(move)]
        yield from filter(None, (self.offer(move, self.scene) for move in declared))
        if self._player is None:
            yield from trail_moves(self._game.system, self.scene)
        if self.scene.kept:
            yield from table_moves(self._game, owner=self._player is None)

    def of(self, name: str) -> Iterator[OfferedMove]:
        """One character's moves. A player has none for another's."""
        return self._of(self.figure(name))

    def figure(self, name: str) -> Figure:
        found = find_character(self._game, name, "/character", owner=self._player is None).character.name
        return next(each for each in self.scene.everyone if each.name == found)

    def _of(self, figure: Figure) -> Iterator[OfferedMove]:
        if self._player not in (None, figure.player):
            return
        scene = replace(self.scene, actor=figure, open_roll=partial(self._open_roll, figure.name))
        has_turn = scene.encounter and scene.encounter.turn == figure.name
        for move in self._game.rules.moves:
            due = is_a_characters(move) and (has_turn or move.group != "turn")
            if due and (offered := self.offer(move, scene)):
                yield offered

    def _open_roll(self, name: str) -> OpenRoll | None:
        reroll = self._game.rules.reroll
        return next((each for each in self._rolls() if reroll and name in reroll.rollers(each.roll)), None)

    def offer(self, move: Move, scene: Scene) -> OfferedMove | None:
        """The move as this token may make it now, if it may."""
        system = self._game.system
        right = None if self._player is None else players_right(system, move)
        allowed = self._player is None or (right and not (right.outside_encounter and scene.fighting))
        if not (allowed and move.when(scene)):
            return None
        self._meter.charge(_MOVE_WORK)
        if (offered := form_of(system, move, scene, right)) is None:
            return None
        if move.group == "party":
            request = request_of(offered, {})
            each = ({**request, move.actor or "": figure.name} for figure in scene.party if scene.kept)
            return for_the_party(offered) if any(self._accepts(offered, body) for body in each) else None
        makes = members_of_game(operations()[offered.operation].result, self._game.rules)
        if move.group == "new" and scene.kept and makes:
            offered = replace(offered, request=offered.request | {"keep": True})
        return (
            offered if not _can_be_tried(offered) or self._accepts(offered, request_of(offered, {})) else None
        )

    def _accepts(self, move: OfferedMove, request: dict[str, Any]) -> bool:
        """Whether the call gets as far as its first die."""
        game = self._game
        try:
            with suppress(FirstDraw):
                call = parse_campaign_call(game.system.name, move.operation, request)
                assert isinstance(call, CampaignCall)
                return rehearse(call, self._player, game.afresh(), None, self._meter, Tripwire)[1] is None
        except Refusal:
            return False
        return True


def _can_be_tried(move: OfferedMove) -> bool:
    """A query may be heavy, a reroll needs its record, and an encounter's sides are still to be chosen."""
    unfilled = any(field.required and field.value is None for field in move.fields)
    return move.recorded and move.group not in ("reroll", "encounter") and not unfilled
