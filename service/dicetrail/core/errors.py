"""The one kind of error that a caller is meant to see."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.fields import About


class Fault(Struct, frozen=True):
    """One thing wrong with a request."""

    code: Annotated[str, About("A stable name for this kind of mistake.")]
    detail: Annotated[str, About("What is wrong and what to change.")]
    pointer: Annotated[str, About("A JSON pointer to the field; empty for the request as a whole.")] = ""
    position: Annotated[int | None, About("Where in the field's text, in code points from 0.")] = None


class Question(Fault, frozen=True):
    """A question that a macro asks, and that the request has not answered."""

    question: Annotated[str, About("What to ask the player, and the key of its answer in `answers`.")] = ""
    choices: Annotated[tuple[str, ...], About("The answers to choose from; empty if any will do.")] = ()
    default: Annotated[str | None, About("What is used without an answer. If null, one is needed.")] = None


class Refusal(Exception):
    """A request that cannot be served. Raised once a die is drawn, it is recorded like a result."""

    def __init__(self, code: str, detail: str, pointer: str = "", *, position: int | None = None) -> None:
        super().__init__(code, detail)
        self.faults: tuple[Fault, ...] = (Fault(code, detail, pointer, position),)

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> Self:
        refusal = cls("", "")
        refusal.faults = tuple(faults)
        return refusal

    def __reduce__(self) -> tuple[object, ...]:
        """Sent to another process, every kind arrives as a plain refusal."""
        return Refusal.of, (self.faults,)

    @property
    def code(self) -> str:
        return self.faults[0].code

    def __str__(self) -> str:
        return " ".join(f"{f.pointer}: {f.detail}" if f.pointer else f.detail for f in self.faults)

    def under(self, pointer: str) -> Self:
        """The same refusal, as seen from the object that holds the bad one at `pointer`."""
        return self.of(replace(fault, pointer=pointer + fault.pointer) for fault in self.faults)


@contextmanager
def inside(pointer: str) -> Iterator[None]:
    """Put `pointer` in front of any refusal raised in the block."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.under(pointer) from None


@contextmanager
def reworded(explain: Callable[[Fault], str]) -> Iterator[None]:
    """Turn any refusal raised in the block into one message, with `explain`'s line for each fault."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, "\n".join(map(explain, refusal.faults))) from None


def quoted(text: str) -> str:
    """A caller's text for use in a message: short, and with nothing that a terminal would obey."""
    return repr(text if len(text) <= 60 else text[:59] + "…")


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest valid name, or lists the choices if none is near."""
    names = {name.casefold(): name for name in known}
    typed = wrong[:100].casefold()
    begun = [name for name in names if name.startswith(typed)] if len(typed) > 2 else []
    if nearest := get_close_matches(typed, begun, n=1, cutoff=0) or get_close_matches(typed, names, n=1):
        return f"Did you mean {names[nearest[0]]!r}?"
    if not names:
        return "There are none to choose from."
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:30])}{', …' if len(listed) > 30 else '.'}"
