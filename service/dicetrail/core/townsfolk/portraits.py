"""What each person is like: looks, manner, want, secret, skills and belongings."""

from collections.abc import Sequence

from msgspec import Struct

from dicetrail.core.townsfolk.lots import Deck, Lots
from dicetrail.core.townsfolk.person import ADULT, Person
from dicetrail.core.townsfolk.persona import Persona
from dicetrail.core.townsfolk.stories import Stories
from dicetrail.core.townsfolk.tables import NEIGHBOUR, RICH, Place, Wordings
from dicetrail.core.townsfolk.ties import stranger

_LISTS = ("builds", "hairstyles", "features", "dress", "habits", "wants", "pastimes", "keepsakes")
_GREYING = 48
# A trade's own mark, or a want just as it is written, is used once among this many people.
_MEMORY = 300


# The most particular sections that suit a kind of person, and the decks for each of `_LISTS`.
_Suited = tuple[list[str], list[list[Deck[Wordings]]]]


class Portrait(Struct, frozen=True):
    """All that a game needs, beside the person, to write a sheet."""

    looks: str
    persona: Persona
    failing: str
    pastime: str
    tool: str
    keepsake: str


class Portraits:
    """Describes the people of one call. Lines are dealt, so none comes again until its list is spent."""

    def __init__(self, place: Place, stories: Stories, lots: Lots) -> None:
        self.place, self.stories, self.lots = place, stories, lots
        self.tempers = Deck(place.tempers, lots)
        self._decks: dict[tuple[str, str], Deck[Wordings]] = {}
        self._suited: dict[tuple[str, str, str | None, bool], _Suited] = {}
        self._used: set[str] = set()
        self._described = 0

    def _decks_for(self, person: Person, kind: str) -> _Suited:
        """For each of `_LISTS`, the decks that suit a person, each repeated in proportion to its size.

        An adult's `kind` is a section whose lists stand in for the usual ones.
        """
        lines, sections = self.place.lines, ["anyone", person.section]
        if person.years >= ADULT:
            sections += [person.status] if person.status else []
            sections += ["parent"] * person.parent + ["elder"] * (person.stage == "elder")
        suited = []
        for name in _LISTS:
            keys = [(section, name) for section in sections if (section, name) in lines]
            if person.years >= ADULT and (kind, name) in lines:
                keys = [(kind, name)]
            decks = []
            for key in keys:
                if key not in self._decks:
                    self._decks[key] = Deck(lines[key], self.lots)
                # The old have few lines of their own, and would seldom show their age.
                weight = (len(lines[key]) // 6 or 1) * (4 if key[0] == "elder" else 1)
                decks += [self._decks[key]] * weight
            suited.append(decks[:1] if len(keys) == 1 else decks)
        return sections[2:] or sections[1:], suited

    def _unused(self, lines: Sequence[str]) -> str | None:
        for line in lines:
            if line not in self._used:
                self._used.add(line)
                return line
        return None

    def describe(self, person: Person, adults: Sequence[Person]) -> Portrait:
        """A person's portrait. Its want may name one of `adults`."""
        choose, below, trade = self.lots.choose, self.lots.below, person.trade
        strong = person.people == "human" and person.stage == "adult" and trade.relies_on == "strength"
        kind = "strong" if strong else person.people
        key = (person.stage, kind, person.status, person.parent)
        if key not in self._suited:
            self._suited[key] = self._decks_for(person, kind)
        sections, suited = self._suited[key]
        build, style, feature, dress, habit, wants, pastime, keepsake = [
            choose(choose(decks).deal()) for decks in suited
        ]
        self._described += 1
        if self._described % _MEMORY == 0:
            self._used.clear()
        if person.working:
            # A uniform, a habit or great wealth always shows.
            if trade.armour or trade.alone or trade.means == RICH:
                dress = choose(trade.marks)
            elif below(2):
                dress = self._unused(trade.marks) or dress
        wants = person.wants or self._unused((wants,)) or self.stories.urged(person, wants)
        secret = person.secret or self.stories.secret(person, sections)
        if NEIGHBOUR in wants:
            other = stranger(person, adults, self.lots)
            wants = wants.replace(NEIGHBOUR, other.name if other else "a neighbour")
        hair = person.hair
        if person.years >= _GREYING:
            hair = choose(self.place.old_hair) if person.years >= _GREYING + 10 else "greying"
        temper, failing = self.tempers.deal()
        return Portrait(
            f"{build}, with {style} {hair} hair and {feature}; {dress}",
            Persona(f"{temper}; {habit}", wants, secret, person.household, tuple(person.ties)),
            failing,
            pastime,
            choose(trade.tools),
            keepsake,
        )
