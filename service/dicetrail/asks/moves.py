"""Asks as moves: what a token could ask for, and what it may do about the asks that wait."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.asks.making import TACTICS, NewAsk
from dicetrail.campaigns.moves.fields import outline
from dicetrail.campaigns.moves.forms import form_of, is_a_characters, players_right
from dicetrail.campaigns.moves.listing import Moves, Offers
from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.campaigns.moves.on_the_trail import on_trail
from dicetrail.campaigns.requests import bare_name
from dicetrail.core.fields import About
from dicetrail.core.moves.move import Choice, Field, Move, titled
from dicetrail.core.moves.scene import Scene
from dicetrail.core.operation import System
from dicetrail.records.operations import operations
from dicetrail.records.record import Visibility

_SHOWN_TO = (Choice("public", "Everyone"), Choice("gm", "The player and you"), Choice("blind", "Only you"))


class WaitingAsk(Struct, frozen=True):
    """An ask that waits."""

    ask: Annotated[int, About("The index of its record.")]
    ask_hash: Annotated[str, About("Its record's `proof.hash`.")]
    asker: Annotated[str | None, About("The player who asks the owner; null if the owner asks.")]
    of: Annotated[tuple[str, ...], About("The players who have yet to roll.")]
    operation: Annotated[str, About("The operation that is asked for.")]
    request: Annotated[Any, About("Your request, or else the first. Null if it is behind the screen.")]
    open: Annotated[tuple[str, ...], About("The fields that the answerer fills in.")]
    visibility: Annotated[Visibility, About("Who will see each answer.")]
    at_once: Annotated[bool, About("Whether it is a throw of the foes' dice that needs no tap.")]
    text: Annotated[str, About("The ask in words.")]
    record: Annotated[
        Any, About("Its signed record. Check that, and take the rest from it, before you roll.")
    ]


class CampaignMoves(Moves, frozen=True):
    """What a token may do now in a campaign."""

    asks: Annotated[
        tuple[OfferedMove, ...], About("What the owner could ask of players, or a player of the owner.")
    ] = ()
    answers: Annotated[
        tuple[OfferedMove, ...],
        About("What to do about each waiting ask, whose text is `note`. With `ask_hash` it is a joint roll."),
    ] = ()


def campaign_moves(
    system: System,
    offers: Offers,
    player: str | None,
    character: str | None,
    players: Sequence[str],
    waiting: Sequence[WaitingAsk],
) -> CampaignMoves:
    """For a player, or the owner if None. `players` are the names on the players' tokens."""
    moves = tuple(offers.everything() if character is None else offers.of(character))
    figures = [*offers.in_play(), None] if character is None else [offers.figure(character)]
    asks: list[OfferedMove] = []
    for figure in figures:
        scene = replace(offers.scene, actor=figure)
        if player is None:
            asks += _owners_asks(system, scene, players)
        elif figure is None or figure.player == player:
            asks += _players_asks(system, scene)
    asks += [_throwing(each, players) for each in moves if each.name == TACTICS and players]
    answers = (move for ask in waiting for move in _answers(system, offers.scene, player, ask))
    return CampaignMoves(moves, tuple(asks), tuple(answers))


def _in_request(field: MoveField) -> MoveField:
    """The field, for a request that goes inside another."""
    if field.pointer:
        return replace(field, pointer=f"/request{field.pointer}")
    choices = tuple(replace(each, value={"request": each.value}) for each in field.choices or ())
    parts = [{"request": each} for each in field.value or ()] if field.several else {"request": field.value}
    return replace(field, choices=choices, value=parts if field.value else None)


def _asking(
    move: OfferedMove, label: str, who: MoveField | None = None, after: Sequence[MoveField] = (), **fixed: Any
) -> OfferedMove:
    """The ask for a move."""
    fields = (
        replace(_in_request(each), emptied=each.emptied and {"request": each.emptied}) for each in move.fields
    )
    return replace(
        move,
        name=f"ask_{move.name}",
        label=label,
        **on_trail("asks"),
        request={"operation": move.operation, "request": move.request, **fixed},
        fields=(*filter(None, [who]), *fields, *after),
        may_hide=False,
        button="Ask",
    )


def _term(name: str, label: str, **changes: Any) -> MoveField:
    return replace(outline(name, NewAsk, False), label=label, **changes)


def _of(players: Sequence[str], *, several: bool) -> MoveField:
    choices = tuple(Choice({"of": [name]}, name) for name in players)
    first = [each.value for each in choices] if several else choices[0].value
    plain = MoveField(name="of", label="Who", type="choice", required=True, more=False)
    return replace(plain, choices=choices, several=several or None, value=first)


def calls_for_a_roll(system: System, move: Move) -> bool:
    right = players_right(system, move)
    return bool(right and right.batched_or_hidden and move.group == "sheet" and is_a_characters(move))


def left_open(move: Move) -> list[str]:
    return [each.name for each in move.fields if isinstance(each, Field) and each.left_open]


def _shared(field: MoveField, forms: Sequence[OfferedMove]) -> MoveField | None:
    """The field as it suits each of these characters' forms, with the choices that they all have."""
    alike = [each for form in forms for each in form.fields if each.name == field.name]
    if len(alike) < len(forms) or any(replace(each, choices=field.choices) != field for each in alike):
        return None
    if field.choices is None:
        return field
    # A label may hold one character's own number, as in "Strength 4".
    choices = tuple(
        choice
        if all(choice in (each.choices or ()) for each in alike)
        else Choice(choice.value, titled(str(choice.value)))
        for choice in field.choices
        if all(choice.value in [other.value for other in each.choices or ()] for each in alike)
    )
    return replace(field, choices=choices) if choices else None


def _owners_asks(system: System, scene: Scene, players: Sequence[str]) -> Iterator[OfferedMove]:
    """For the scene's actor, or with none for any of the players."""
    assert system.campaign
    terms = (_term("visibility", "Shown to", choices=_SHOWN_TO), _term("label", "What for", more=True))
    played = [each.player for each in scene.party]
    figures = (
        [scene.actor] if scene.actor else [each for each in scene.party if played.count(each.player) == 1]
    )
    asked = [each for each in figures if each.player in players]
    for move in (each for each in system.campaign.moves if calls_for_a_roll(system, each)):
        label = f"Ask for a roll: {move.label.lower()}"
        own = left_open(move)
        scenes = [replace(scene, actor=each) for each in asked]
        forms = [form for each in scenes if move.when(each) and (form := form_of(system, move, each))]
        if not forms or len(forms) < len(asked):
            continue
        if scene.actor:
            yield _asking(forms[0], label, after=terms, open=own)
        else:
            shared = [found for each in forms[0].fields if (found := _shared(each, forms))]
            if {each.name for each in forms[0].fields if each.required} <= {each.name for each in shared}:
                request = {name: value for name, value in forms[0].request.items() if name != move.actor}
                fields = tuple(each for each in shared if each.name not in own)
                form = replace(forms[0], character=None, request=request, fields=fields)
                who = _of([each.player or "" for each in asked], several=True)
                yield _asking(form, label, who, terms, open=own)
    if scene.actor or not players:
        return
    dice: type[Struct] = operations()["dice.roll"].request
    rolling = OfferedMove(name="dice", label="", group="game", operation="dice.roll", path="")
    rolling = replace(rolling, fields=(replace(outline("expression", dice, False), label="Dice"),))
    yield _asking(rolling, "Ask for a roll: dice", _of(players, several=True), terms)


def _throwing(tactics: OfferedMove, players: Sequence[str]) -> OfferedMove:
    throwing = replace(tactics, operation=TACTICS)
    return _asking(throwing, "Have a player throw the foes' dice", _of(players, several=False), at_once=True)


def _players_asks(system: System, scene: Scene) -> Iterator[OfferedMove]:
    """For the scene's actor, or with none those that are no character's."""
    assert system.campaign
    for move in system.campaign.moves:
        due = is_a_characters(move) == bool(scene.actor)
        if move.asked_for and due and move.when(scene) and (form := form_of(system, move, scene)):
            yield _asking(form, move.asked_for, keep=move.group == "new")


def _answers(system: System, scene: Scene, player: str | None, ask: WaitingAsk) -> Iterator[OfferedMove]:
    """What a player, or the owner if None, may do about an ask."""

    def move(name: str, label: str, **request: Any) -> OfferedMove:
        sent = {"ask": ask.ask, **request}
        return OfferedMove(
            name=f"{name}_{ask.ask}",
            label=label,
            group="game",
            **on_trail("answers"),
            request=sent,
            note=ask.text,
        )

    if player == ask.asker:
        yield move("withdraw", "Withdraw", decline=True)
    elif player is None or player in ask.of:
        if player is None:
            yield move("approve", "Approve", approve=True)
        else:
            rolling = move("answer", "Roll", ask_hash=ask.ask_hash)
            yield replace(rolling, fields=tuple(map(_in_request, _open_fields(system, scene, player, ask))))
        yield move("decline", "Decline", decline=True)


def _open_fields(system: System, scene: Scene, player: str, ask: WaitingAsk) -> Iterator[MoveField]:
    """As the player's own move has them, so with their choices."""
    assert system.campaign
    named = bare_name((ask.request or {}).get("character"))
    own = [each for each in scene.party if each.player == player and named in (None, each.name)]
    forms = (
        form_of(system, move, replace(scene, actor=own[0]), players_right(system, move))
        for move in (system.campaign.moves if len(own) == 1 and ask.open else ())
        if f"{system.name}.{move.operation}" == ask.operation and move.group == "sheet"
    )
    known = {field.pointer: field for form in forms if form for field in form.fields}
    request: type[Struct] = operations()[ask.operation].request
    for name in ask.open:
        yield replace(known.get(f"/{name}") or outline(name, request, False), more=False)
