"""Writing Discord messages: short enough, with no mentions, and with text that is never markup."""

import re
from collections.abc import Callable, Collection, Iterable
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.client import Fields

MAX_LENGTH = 2000
EPHEMERAL, _SUPPRESS_EMBEDS = 1 << 6, 1 << 2
# Discord shows any punctuation after a backslash as itself. `:` and `/` are here to break addresses.
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]@:/+-]|(?<=\d)\.(?=\s|$)")
_STRUCK = re.compile(r"\\~\\~([^\s~,)][^~\n]*)\\~\\~")
_ACTOR = re.compile(r"discord\\:([0-9]+)")
_NAMED_TWICE = re.compile(r"\A(<@[0-9]+> )(?=\1)")
_CUT = "…"


class Reply(Struct, frozen=True):
    """The contents of a message for the channel, of one for the speaker alone, or of both."""

    public: str | None = None
    private: str | None = None
    # The buttons of the channel's message.
    components: tuple[Fields, ...] = ()
    # A form to open in place of any message, if it is ready in time.
    form: Fields | None = None

    def rewritten(self, change: Callable[[str], str]) -> "Reply":
        return replace(
            self, public=self.public and change(self.public), private=self.private and change(self.private)
        )

    def for_channel(self) -> Fields:
        return message(self.public or "", private=False) | (
            {"components": self.components} if self.components else {}
        )


def length(text: str) -> int:
    """In UTF-16 units, the strictest way of counting."""
    return len(text.encode("utf-16-le")) // 2


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def mention(user: str) -> str:
    """Shows the user's present name. Nobody is notified."""
    return f"<@{user}>"


def _fitting(characters: Iterable[str], room: int) -> str:
    """The first of them that fit once they are escaped."""

    def fits(character: str) -> bool:
        nonlocal room
        room -= length(escaped(character)) + (character == ".")
        return room >= 0

    return "".join(takewhile(fits, characters))


def shortened(text: str, room: int) -> str:
    """Escaped. If long, only its start and its end, since a fight's outcome and a roll's total come last."""
    if len(text) <= room and length(whole := escaped(text)) <= room:
        return whole
    room -= len(_CUT) + 2
    start, end = _fitting(text, room // 3), _fitting(reversed(text), room - room // 3)[::-1]
    start, end = start.rpartition("\n")[0] or start, end.partition("\n")[2] or end
    return f"{escaped(start)}\n{_CUT}\n{escaped(end)}"


def content(text: str, before: str = "", after: str = "") -> str:
    """Plain text between two pieces of our own markup."""
    return before + shortened(text.strip(), MAX_LENGTH - length(before + after)) + after


def with_strikethrough(reply: Reply) -> Reply:
    """Let `~~` be markup again."""
    return reply.rewritten(lambda text: _STRUCK.sub(r"~~\1~~", text))


def with_mentions(reply: Reply, actors: Collection[str]) -> Reply:
    """Show these actors by their present names."""

    def shown(found: re.Match[str]) -> str:
        return mention(found[1]) if found[0].replace("\\", "") in actors else found[0]

    return reply.rewritten(lambda text: _NAMED_TWICE.sub("", _ACTOR.sub(shown, text)))


def message(contents: str, *, private: bool) -> Fields:
    flags = _SUPPRESS_EMBEDS | EPHEMERAL * private
    return {"content": contents, "allowed_mentions": {"parse": []}, "flags": flags}
