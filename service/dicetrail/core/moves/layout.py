"""A sheet as it is drawn."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.core.townsfolk.persona import Persona


class Shortcut(Struct, frozen=True):
    """The move that a tap on part of a sheet makes, if that move is on offer."""

    move: Annotated[str, About("The move's name.")]
    values: Annotated[dict[str, Any], About("Values for some of its fields, by their names.")] = {}
    at_once: Annotated[bool, About("Whether it is made without showing its form.")] = False


class Score(Struct, frozen=True):
    """A number or skill on a sheet."""

    label: Annotated[str, About("What it is called.")]
    value: Annotated[str | None, About("Its value, if it has one.")] = None
    shortcut: Annotated[Shortcut | None, About("What a tap on it does.")] = None


class SheetLine(Struct, frozen=True):
    """A line of a sheet."""

    label: Annotated[str, About("Its heading.")]
    text: Annotated[str, About("What follows that.")]


class Layout(Struct, frozen=True, kw_only=True):
    """A sheet as it is drawn, in any game."""

    kind: Annotated[str | None, About("A few words beside the name, such as its level.")] = None
    about: Annotated[str | None, About("Who it is, in a sentence or two.")] = None
    stats: Annotated[tuple[Score, ...], About("The numbers that every sheet has.")] = ()
    skills: Annotated[tuple[Score, ...], About("What it is good at.")] = ()
    lines: Annotated[tuple[SheetLine, ...], About("Its gear and the like.")] = ()
    warnings: Annotated[tuple[str, ...], About("What is allowed but may be a mistake.")] = ()
    glossary: Annotated[tuple[SheetLine, ...], About("What the things on it do.")] = ()
    health: Annotated[str | None, About("Its health, in the game's terms.")] = None
    health_left: Annotated[float | None, About("From 0 to 1, if its health has a most.")] = None
    # `dicetrail.campaigns` fills these in from the game's `glance` and `priority`.
    status: Annotated[str, About("The game's own word, which is active for one who can act.")] = "active"
    priority: Annotated[int, About("Those with a higher one take their turns first.")] = 0


def lines(listed: Iterable[tuple[str, Iterable[str | None]]]) -> tuple[SheetLine, ...]:
    """A line for each heading that has anything under it. Things that repeat are counted."""
    found = []
    for label, things in listed:
        if counts := Counter(filter(None, things)):
            text = ", ".join(f"{each} ×{times}" if times > 1 else each for each, times in counts.items())
            found.append(SheetLine(label, text))
    return tuple(found)


def persona_lines(persona: Persona | None) -> tuple[SheetLine, ...]:
    if persona is None:
        return ()
    notes = {"Manner": persona.manner, "Wants": persona.wants, "Secret": persona.secret}
    ties = [f"{tie.name} ({tie.relation})" for tie in persona.ties]
    return lines([*((label, [note]) for label, note in notes.items()), ("Ties", ties)])


def about(kind: Iterable[str | None], age: int | None, looks: str | None) -> str | None:
    """Such as "Female dwarf smith, aged 80. Singed eyebrows."."""
    who = ", ".join(filter(None, [" ".join(filter(None, kind)), None if age is None else f"aged {age}"]))
    sentences = [f"{each.rstrip('.')}." for each in (who[:1].upper() + who[1:], looks) if each]
    return " ".join(sentences) or None
