"""Parting a refusal's words for a person from its advice for a program.

A message opens with words that anyone can act on. A later sentence that names a field or a call does so in
backticks, which makes it advice.
"""

import re
from collections.abc import Container, Iterable

from msgspec.structs import replace

from dicetrail.core.errors import Fault

_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")
_NAME = re.compile(r"`([a-z_.]+)`")


def with_advice_on(fault: Fault, names: Container[str] = ()) -> Fault:
    """The fault, less any advice that names something other than these."""
    if "`" not in fault.detail:
        return fault
    first, *rest = _SENTENCE_END.split(fault.detail)
    kept = [sentence for sentence in rest if all(name in names for name in _NAME.findall(sentence))]
    return replace(fault, detail=" ".join([first, *kept]))


def in_words(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    return tuple(map(with_advice_on, faults))


def advice_of(faults: Iterable[Fault]) -> str | None:
    sentences = [each for fault in faults for each in _SENTENCE_END.split(fault.detail)[1:]]
    return " ".join(dict.fromkeys(filter(_NAME.search, sentences))) or None
