"""Secrets that are one person's own, and stories of which two neighbours each hold a half."""

from collections.abc import Iterable, Sequence

from dicetrail.core.townsfolk.lots import Deck, Lots
from dicetrail.core.townsfolk.person import Person
from dicetrail.core.townsfolk.tables import DEED, HALVES, NEIGHBOUR, Place, Trade, Wordings

# Up to this many people, most secrets are written ones. A larger town spreads as many of those more thinly.
_VILLAGE, _WRITTEN = 300, 200


class Stories:
    """A written secret or story is told once in a call. The rest are composed of a deed and what followed."""

    def __init__(self, place: Place, count: int, lots: Lots) -> None:
        self.lines, self.lots = place.lines, lots
        self._people = max(count, _VILLAGE)
        self._decks: dict[tuple[str, str], Deck[Wordings]] = {}
        # By section and list, or by trade.
        self._untold: dict[object, list[Wordings]] = {}

    def share(self, pairs: Iterable[tuple[Person, Person]]) -> None:
        """Give most of these pairs a story, unless either is in one. Each half is a secret or a want."""
        for one, other in pairs:
            if one.secret or one.wants or other.secret or other.wants or (kind := self.lots.below(6)) < 2:
                continue
            if kind % 2:
                one, other = other, one
            section = one.section
            written = kind < 4 and self._is_written() and self._once((section, "stories"))
            story = written or self._composed(section, "plots")
            first, second = story.split(HALVES)
            _give(one, first.replace(NEIGHBOUR, other.name))
            _give(other, second.replace(NEIGHBOUR, one.name))

    def secret(self, person: Person, sections: Sequence[str]) -> str:
        """A secret of one's own: of a trade, of one of the `sections` that suit the person, or composed."""
        written = None
        if self._is_written():
            kind = self.lots.below(6)
            if kind < 2 and person.working:
                written = self._once(person.trade)
            elif kind == 2:
                written = self._once((self.lots.choose(sections), "secrets"))
            written = written or self._once((person.section, "secrets"))
        return written or self._composed(person.section, "sequels")

    def urged(self, person: Person, wants: str) -> str:
        """A want that someone else has too, made this person's own."""
        return f"{wants}; {self._deal(_framed_as(person.section), 'urges')}"

    def _is_written(self) -> bool:
        return self.lots.below(self._people) < _WRITTEN

    def _once(self, source: tuple[str, str] | Trade) -> str | None:
        """A line that has not been told, if any is left."""
        untold = self._untold.get(source)
        if untold is None:
            lines = self.lines.get(source, ()) if isinstance(source, tuple) else zip(source.secrets)
            untold = self._untold[source] = list(lines)
        return self.lots.choose(untold.pop(self.lots.below(len(untold)))) if untold else None

    def _composed(self, section: str, frames: str) -> str:
        frame = self._deal(_framed_as(section), frames)
        deed = self._deal(section, "deeds")
        return deed[0].upper() + deed[1:] + frame[1:].replace(DEED, deed)

    def _deal(self, section: str, name: str) -> str:
        key = section, name
        deck = self._decks.get(key) or self._decks.setdefault(key, Deck(self.lines[key], self.lots))
        return self.lots.choose(deck.deal())


def _framed_as(section: str) -> str:
    return "adult" if section == "adult" else "young"


def _give(person: Person, half: str) -> None:
    if half[0].isupper():
        person.secret = half
    else:
        person.wants = half
