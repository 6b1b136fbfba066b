"""Each game's commands, which follow from the moves that it declares."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct, convert
from msgspec.structs import replace

from dicetrail.campaigns.moves.fields import outline
from dicetrail.campaigns.moves.forms import is_a_characters, move_outline, operation_of, players_right
from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.campaigns.moves.on_the_trail import for_the_party
from dicetrail.client import Fields, Untyped
from dicetrail.client.moves import request_from, send, word, words
from dicetrail.core.campaign import CampaignRules
from dicetrail.core.errors import Refusal
from dicetrail.core.moves.move import Move
from dicetrail.core.operation import System
from dicetrail.discord.command import BOOLEAN, INTEGER, MOST, NUMBER, Command, Option
from dicetrail.discord.commands import characters
from dicetrail.discord.messages import Reply, content
from dicetrail.discord.speaker import Speaker

_TYPES = {"integer": INTEGER, "number": NUMBER, "boolean": BOOLEAN}
# `/gm` runs these, with foes typed as one line.
_ENCOUNTERS = ("start", "arrange", "end")
_ACTION = "action"


def name_of(move: Move) -> str:
    """Its subcommand. All the moves of a turn share their operation's."""
    return move.operation if move.group == "turn" else move.name or move.operation


def _action_of(move: Move) -> str:
    fixed = {} if callable(move.request) else move.request
    return str(fixed.get(_ACTION) or move.name or move.operation)


def _outline(system: System, move: Move) -> OfferedMove:
    """The whole move, with whatever of its request needs no scene."""
    whole = replace(move_outline(system, move), request={} if callable(move.request) else dict(move.request))
    return for_the_party(whole) if move.group == "party" else whole


def _can_be_typed(field: MoveField) -> bool:
    """An object can be, if its name stands for it."""
    if field.type == "object":
        return [each.name for each in field.fields or () if each.required] == ["name"]
    return all(map(_can_be_typed, field.fields or ()))


class Subcommand(Struct, frozen=True):
    """The moves that share one: those of a turn, or one that takes different forms at different times."""

    system: System
    moves: tuple[Move, ...]

    @property
    def name(self) -> str:
        return name_of(self.moves[0])

    @property
    def actor(self) -> str | None:
        """The option that names whose move it is."""
        first = self.moves[0]
        return (first.actor or "character") if is_a_characters(first) else None

    @property
    def on_turn(self) -> bool:
        return self.moves[0].group == "turn"

    @property
    def description(self) -> str:
        first = self.moves[0]
        about = first.note or operation_of(self.system, first).description
        return "Act, on a turn in the encounter" if self.on_turn else f"{first.label}: {about}"

    def options(self, *, whole: bool) -> tuple[Option, ...]:
        """Those of a player, unless `whole`."""
        found: dict[str, Option] = {}
        if self.on_turn:
            actions = tuple(dict.fromkeys(map(_action_of, self.moves)))
            found[_ACTION] = Option(_ACTION, "What to do", required=True, choices=actions)
        if self.actor:
            default = "whoever has the turn" if self.on_turn else "your own character"
            found[self.actor] = Option(self.actor, f"Who; by default {default}", offer=characters.playable)
        rights = (None if whole else players_right(self.system, move) for move in self.moves)
        outlines = map(partial(move_outline, self.system), self.moves, rights)
        fields = [field for each in outlines for field in each.fields if _can_be_typed(field)]
        for field in sorted(fields, key=lambda each: each.more):
            found.setdefault(field.name, self._option(field))
        return tuple(found.values())

    def _option(self, field: MoveField) -> Option:
        # Where a mistake costs nothing, a field may be left as it starts.
        lenient = self.moves[0].group in ("new", "lookup", "reroll") and not (
            field.pointer and field.type in ("choice", "text")
        )
        several = bool(field.several) or field.type == "list"
        about = field.description or field.label
        option = Option(field.name, about, required=field.required and not (self.on_turn or lenient))
        if field.type in _TYPES or (field.choices and isinstance(field.choices[0].value, bool)):
            return replace(option, type=_TYPES.get(field.type, BOOLEAN))
        if field.choices and len(field.choices) <= MOST and not several:
            return replace(option, choices=tuple(map(word, field.choices)))
        if field.type == "choice" or words(field):
            return replace(option, offer=partial(self._words, field), several=several)
        return option

    def _words(self, wanted: MoveField, speaker: Speaker, given: Fields) -> list[str]:
        if wanted.type != "choice" or wanted.choices:
            return words(wanted)
        names = {_outline(self.system, move).name for move in self._meant(given)}
        names |= {f"ask_{name}" for name in names}
        offered = self.offered(speaker, given.get(self.actor or ""), "moves", "asks")
        fields = (field for move in offered if move.name in names for field in move.fields)
        return [each for field in fields if field.name == wanted.name for each in words(field)]

    def _meant(self, given: Fields) -> list[Move]:
        action = given.get(_ACTION) if self.on_turn else None
        return [move for move in self.moves if action in (None, _action_of(move))]

    def offered(self, speaker: Speaker, character: str | None, *kinds: str) -> list[OfferedMove]:
        """What the service says that the speaker may do now."""
        if speaker.table.game == self.system.name:
            return speaker.moves(*kinds, character=character)
        if speaker.table.game or self.actor or self.moves[0].group not in ("new", "lookup"):
            detail = f"This channel has no {self.system.title} campaign."
            raise Refusal("not_a_campaign", f"{detail} In a channel with none, use /campaign start.")
        return convert(speaker.client.post("/v1/moves", game=self.system.name)["moves"], list[OfferedMove])

    def character(self, speaker: Speaker, given: Fields) -> str | None:
        if not self.actor or speaker.table.game != self.system.name:
            return None
        turn = self.on_turn and (speaker.game["encounter"] or {}).get("turn")
        return str(characters.meant(speaker, given.get(self.actor) or turn or None)["name"])

    def filled(self, speaker: Speaker, character: str | None, given: Fields) -> tuple[OfferedMove, Fields]:
        """The move, and its request. What is not on offer is sent all the same, so that the rules say why."""
        typed = {k: v for k, v in given.items() if k != self.actor and not (self.on_turn and k == _ACTION)}
        declared = self._meant(given)[0]
        whole = _outline(self.system, declared)
        offered = self.offered(speaker, character, "moves")
        move = next(
            (each for each in offered if (each.name, each.character) == (whole.name, character)), None
        )
        if move is None:
            if callable(declared.request):
                raise Refusal("forbidden", f"{whole.label}: you cannot do that now.")
            named = {declared.actor: character} if character and declared.actor else {}
            keep = {"keep": True} if declared.group == "new" and speaker.table.game else {}
            move = replace(whole, request=whole.request | named | keep)
        missing = typed.keys() - {field.name for field in move.fields}
        fields = (*move.fields, *(each for each in whole.fields if each.name in missing))
        # Where a choice is a part of the request, there is none to make unless the move offers it.
        needed = (
            each
            for each in fields
            if each.pointer or each.choices or each.name in typed or declared.group == "reroll"
        )
        move = replace(
            move,
            fields=tuple(
                each if each.pointer or each.choices else self._as_in_request(declared, each)
                for each in needed
            ),
        )
        return move, request_from(move, typed)

    def _as_in_request(self, move: Move, field: MoveField) -> MoveField:
        request: type[Struct] = operation_of(self.system, move).request
        if move.group == "reroll" or field.name not in request.__struct_fields__:
            raise Refusal("forbidden", f"{move.label}: you have no choice of {field.name} now.")
        return outline(field.name, request, False)

    def run(self, speaker: Speaker, given: Fields) -> Reply:
        move, request = self.filled(speaker, self.character(speaker, given), given)
        if not move.recorded:
            return Reply(private=content(speaker.client.query(Untyped(move.operation), request)["text"]))
        return played(speaker, send(speaker.client, move.operation, request | speaker.options))


def subcommands(system: System, wanted: Callable[[Move], object]) -> Iterator[Subcommand]:
    shared: dict[str, list[Move]] = {}
    for move in filter(wanted, system.campaign.moves if system.campaign else ()):
        shared.setdefault(name_of(move), []).append(move)
    return (Subcommand(system, tuple(moves)) for moves in shared.values())


def _may_be_rerolled(record: Fields, rules: CampaignRules) -> bool:
    told = record.get("view", record).get("result") or {}
    return bool(rules.reroll and (told.get(rules.reroll.field) or {}).get("dice"))


def played(speaker: Speaker, record: Fields, note: str = "") -> Reply:
    """The reply to a call of a game, which says so if a player may still reroll a die."""
    if (system := speaker.system) and system.campaign and _may_be_rerolled(record, system.campaign):
        for each in subcommands(system, lambda move: move.group == "reroll"):
            note += f"\n-# A die can be rerolled with `/{system.name} {each.name}`."
    return speaker.reply(record, note)


def _commands(group: str, members: Iterable[Subcommand], *, whole: bool) -> Iterator[Command]:
    for each in members:
        changes = move_outline(each.system, each.moves[0]).recorded
        yield Command(f"{group} {each.name}", each.description, each.run, each.options(whole=whole), changes)


def game_groups(system: System) -> Iterator[tuple[str, list[Command]]]:
    """Each command that has subcommands, with its description."""

    def is_masters(move: Move) -> bool:
        return move.group != "party" and not (move.group == "encounter" and move.operation in _ENCOUNTERS)

    players = {each.name: each for each in subcommands(system, partial(players_right, system))}
    # The game master can use the players' too.
    masters = [
        each
        for each in subcommands(system, is_masters)
        if each.name not in players
        or each.moves[0].group == "new"
        or len(each.options(whole=True)) > len(players[each.name].options(whole=False))
    ]
    party = list(subcommands(system, lambda move: move.group == "party"))
    # What is declared only for the whole party can still be done for one of them.
    declared = {each.name for each in subcommands(system, is_masters)}
    masters += [
        Subcommand(system, (replace(each.moves[0], group="sheet"),))
        for each in party
        if each.name not in declared
    ]
    name, title = system.name, system.title
    yield f"Play {title}", list(_commands(name, players.values(), whole=False))
    yield f"The game master's moves in {title}", list(_commands(f"{name}-gm", masters, whole=True))
    yield f"Moves for the whole party in {title}", list(_commands(f"{name}-party", party, whole=True))
