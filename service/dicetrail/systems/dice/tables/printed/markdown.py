"""Reads Markdown into its tables and its runs of lines, each as plain text under a title."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from dicetrail.systems.dice.parse.scanner import without_controls

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n")
_IN_BRACKETS = r"\[\[[^\[\]\n]*+(?:\[[^\[\]\n]*+\][^\[\]\n]*+)*+\]\]"
# Rolls and Obsidian's links hold marks, such as * and |, that are not Markdown's.
_VERBATIM = re.compile(rf"{_IN_BRACKETS}|`dice:[^`\n]*`")
_BAR = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"[*_\[`<&\\~]")
_BREAK = re.compile(r"</?(?:br|p|li|[uo]l|div|t[dhr]|h[1-6r]|blockquote)\b", re.IGNORECASE)
_STYLE = re.compile(
    r"<!--|</?(?:[abisu]|em|strong|span|font|su[bp]|img|small|code|table|tbody|thead)\b", re.IGNORECASE
)
_TITLE = re.compile(r"(\*\*|__)[^*_]+\1:?|.+:")
# Obsidian's name for a block, and its button that rolls on one.
_ANCHOR = re.compile(r"\^[\w-]+|`dice: *\[.*`")


class Section(Struct):
    """A table's `cells`, or else `lines`. Those may make up the `items` of a list."""

    title: str
    heading: str
    cells: list[list[str]] = []
    lines: list[str] = []
    items: list[str] = []
    # How many lines each paragraph has.
    paragraphs: list[int] = []


def _verbatim(state: "StateInline", silent: bool) -> bool:
    if not (found := _VERBATIM.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += found[0].replace("\\|", "|")
    state.pos = found.end()
    return True


@cache
def _parsers() -> tuple["MarkdownIt", "MarkdownIt"]:
    """For blocks, and for what is inside one. Few calls need the library, so it is loaded late."""
    from markdown_it import MarkdownIt

    blocks = MarkdownIt().enable("table").disable(["inline", "code", "html_block", "reference", "lheading"])
    inline = MarkdownIt().disable("text_join")
    inline.inline.ruler.before("backticks", "verbatim", _verbatim)
    return blocks, inline


def _pieces(marked: str) -> Iterator[str]:
    last, multiplying = "", list[bool]()
    for token in _parsers()[1].parseInline(marked)[0].children or ():
        if token.type == "em_open":
            # In 2d6*10 gold and 1d4*5 gems, nothing is in italics.
            multiplying.append(last[-1:].isdigit())
        if token.type in ("em_open", "em_close"):
            last = token.markup if (multiplying[-1] if token.nesting > 0 else multiplying.pop()) else ""
        elif token.type == "html_inline":
            last = (
                " " if _BREAK.match(token.content) else "" if _STYLE.match(token.content) else token.content
            )
        elif token.type == "text_special" and token.markup in ("\\{", "\\}"):
            last = token.markup
        else:
            last = " " if token.type.endswith("break") else token.content
        yield last


def plain(marked: str) -> str:
    """Text on one line, without Markdown's or HTML's marks."""
    return " ".join(without_controls("".join(_pieces(marked)) if _MARKUP.search(marked) else marked).split())


def is_title(line: str) -> bool:
    """Whether a line is all in bold, or ends in a colon."""
    return bool(_TITLE.fullmatch(line.strip()))


def sections(text: str) -> list[Section]:
    text = _VERBATIM.sub(lambda found: _BAR.sub(r"\\|", found[0]), _FRONT_MATTER.sub("", text))
    found, heading, number, depth, inside = [Section("", "")], "", "", 0, ""
    for token in _parsers()[0].parse(text):
        section = found[-1]
        if token.type == "table_open":
            above = "".join(section.lines[-1:])
            found.append(Section(plain(above) if is_title(above) else heading, heading))
        elif token.type == "table_close":
            found.append(Section(heading, heading))
        elif token.type == "tr_open":
            section.cells.append([])
        elif token.type.startswith("list_item"):
            depth += token.nesting
            if (token.nesting, depth) == (1, 1):
                number = token.info and f"{token.info}. "
                section.items.append(number)
        elif token.type == "inline":
            lines = [line for line in token.content.split("\n") if not _ANCHOR.fullmatch(line.strip())]
            if inside == "heading_open":
                heading = plain(token.content)
                found.append(Section(heading, heading))
            elif inside in ("th_open", "td_open"):
                section.cells[-1].append(plain(" ".join(lines)))
            elif lines:
                section.lines += [number + lines[0], *lines[1:]]
                if depth:
                    section.items[-1] += " ".join([*lines, ""])
                section.paragraphs.append(len(lines))
                number = ""
        inside = token.type
    return [each for each in found if each.cells or each.lines]
