"""Characters as Markdown notes: a heading for each household, a stat block each, and ties as links."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

from msgspec import to_builtins

from dicetrail.core.scripts import as_name
from dicetrail.core.townsfolk.persona import Persona, persona_text

# CommonMark lets a backslash make any ASCII punctuation plain. These are the marks that mean something within
# a line, there or in its usual extensions (GitHub's, mathematics, wiki links, highlights), and those that
# would make a link of a bare address.
_MARK = re.compile(r"[\\`*_\[\]<>&#|~$=%^{}@]|:(?=//|\w+:)|(?<=www)\.", re.IGNORECASE)
# At the start of a line, these would begin a list or a rule.
_OPENING = re.compile(r"^\d*(?=[-+.)])")


def _plain(text: str) -> str:
    return _MARK.sub(r"\\\g<0>", " ".join(text.split()))


def _opening(text: str) -> str:
    """Plain text that opens a line."""
    return _OPENING.sub(r"\g<0>\\", _plain(text))


def _anchor(heading: str) -> str:
    """The id that GitHub, and most that follow it, give to a heading."""
    kept = [each for each in heading.lower() if each in " -_" or unicodedata.category(each)[0] in "LMN"]
    return "".join(kept).replace(" ", "-")


def _persona(character: Any) -> Persona:
    return getattr(character, "persona", None) or Persona()


def _values(fields: dict[str, Any]) -> Iterator[str]:
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _values(value)
        elif value is not None:
            yield f"{as_name(key)} {value}"


def _stat_block(character: Any) -> str:
    """The sheet's `text`, without the name and the persona, which are set apart; or else its values."""
    if not getattr(character, "text", None):
        return _opening("; ".join(_values(to_builtins(character) | {"name": None})))
    text = character.text.replace(persona_text(_persona(character)), "", 1)
    text = text.removeprefix(character.name).lstrip(",.: ")
    return _opening(text[:1].upper() + text[1:])


def _notes(persona: Persona, present: Container[str] | None) -> Iterator[str]:
    for label, line in (("Manner", persona.manner), ("Wants", persona.wants), ("Secret", persona.secret)):
        if line:
            yield f"- **{label}:** {_plain(line)}\n"
    if persona.ties:
        yield "- **Ties:**\n"
    for tie in persona.ties:
        name = _plain(tie.name)
        if present is None or tie.name in present:
            name = f"[{name}](#{_anchor(' '.join(tie.name.split()))})"
        about = f" ({_plain(tie.about)})" if tie.about else ""
        yield f"  - {_opening(tie.relation)} {name}{about}\n"


def markdown(characters: Iterable[Any], present: Container[str] | None = None) -> Iterator[bytes]:
    """Characters who come household by household. Ties are links, or only those to names `present`."""
    household, gap = None, ""
    for character in characters:
        persona = _persona(character)
        heading = ""
        if persona.household and persona.household != household:
            heading = f"## Household of {_plain(persona.household)}\n\n"
        household = persona.household
        heading += f"{'###' if household else '##'} {_plain(character.name)}\n"
        parts = (heading, f"{_stat_block(character)}\n", "".join(_notes(persona, present)))
        yield (gap + "\n".join(filter(None, parts))).encode()
        gap = "\n"


def markdown_of_any(characters: Sequence[Any]) -> Iterator[bytes]:
    """Characters in any order, whose ties may lead to someone who is not among them."""
    groups = dict[str | None, list[Any]]()
    for character in characters:
        groups.setdefault(_persona(character).household, []).append(character)
    ordered = [character for group in groups.values() for character in group]
    return markdown(ordered, {character.name for character in characters})
