"""Undo as a move, which says beforehand what it will take back."""

from collections.abc import Iterator

from dicetrail.campaigns.edits import Undo, Undone
from dicetrail.campaigns.game import ENCOUNTER, HOUSE_RULES, NOTHING, TABLE, Game, is_character
from dicetrail.campaigns.moves.offer import OfferedMove
from dicetrail.campaigns.moves.on_the_trail import on_trail

_LONGEST_TEXT, _MOST_NAMED = 300, 12


def _name(game: Game, key: str, value: bytes) -> str:
    if key == HOUSE_RULES:
        return "the house rules"
    if key == ENCOUNTER:
        return "the encounter"
    kept = game.decode(key, value)
    if is_character(key):
        return str(f"{kept.player}'s character {kept.character.name}" if kept.player else kept.character.name)
    return f"the table {kept['table']['name']}" if key.startswith(TABLE) else f"the cards of {kept['deck']}"


def _effects(game: Game, undone: Undone) -> Iterator[str]:
    names: dict[str, list[str]] = {"deletes": [], "brings back": [], "changes back": []}
    for key, now in undone.writes.items():
        before, effect = undone.reads[key], "changes back"
        # A full deck has no pile.
        if NOTHING in (before, now) and (key == ENCOUNTER or is_character(key) or key.startswith(TABLE)):
            effect = "deletes" if before == NOTHING else "brings back"
        names[effect].append(_name(game, key, before if now == NOTHING else now))
    for effect, named in names.items():
        # Players' characters are never among those that go unnamed.
        listed = sorted(set(named), key=lambda name: ("'s character " not in name, name))
        more = f" and {len(listed) - _MOST_NAMED:,} more" if len(listed) > _MOST_NAMED else ""
        if listed:
            yield f"This {effect} {', '.join(listed[:_MOST_NAMED])}{more}."


def undo_move(game: Game, index: int, undone: Undone) -> OfferedMove:
    """It names its record, so that it takes back nothing that has happened since it was offered."""
    Undo(index=index).apply(game.afresh(), undone)
    text = undone.text[:_LONGEST_TEXT] + "…" * (len(undone.text) > _LONGEST_TEXT)
    return OfferedMove(
        name="undo",
        label="Undo",
        group="game",
        **on_trail("undo"),
        request={"index": index},
        note="\n".join([*_effects(game, undone), f"#{index}: {text}"]),
    )
