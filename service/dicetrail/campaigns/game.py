"""The kept game: house rules, characters, tables and at most one encounter, as JSON values under keys."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any, Generic, Protocol, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.campaign import CampaignRules
from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.operation import System
from dicetrail.records.hashing import canonical, tagged_hash
from dicetrail.systems import systems

HOUSE_RULES, ENCOUNTER = "house_rules", "encounter"
# What the keys of each kind of named value begin with.
CHARACTER, TABLE, PILE, SECRET_PILE = "c", "t", "p", "s"
# The value of a key that holds nothing.
NOTHING = b"null"
Sheet = TypeVar("Sheet")


# The outcomes of an encounter that is not over.
STILL_ON = ("unfinished", "stalemate")


class Kept(Protocol):
    """Where the values are stored. They are canonical JSON."""

    def values(self, keys: Sequence[str]) -> Mapping[str, bytes]:
        """A value, or `NOTHING`, for each of the keys."""

    def everything(self) -> Mapping[str, bytes]: ...

    def size(self) -> int: ...


class Unavailable(Refusal):
    """The kept values cannot be reached. This is never a call's outcome."""


class KeptValues:
    """Values that are at hand, such as those that a record read."""

    def __init__(self, values: Mapping[str, bytes]) -> None:
        self._values = values

    def values(self, keys: Sequence[str]) -> Mapping[str, bytes]:
        return {key: self._values.get(key, NOTHING) for key in keys}

    def everything(self) -> Mapping[str, bytes]:
        return self._values

    def size(self) -> int:
        return sum(value != NOTHING for value in self._values.values())


class KeptCharacter(Struct, Generic[Sheet], frozen=True, omit_defaults=True):
    character: Sheet
    player: str | None = None
    screened: bool = False
    # It came into the campaign as a combatant's sheet, and goes when it leaves the encounter.
    one_off: bool = False
    # It is screened, but players are shown its glance even outside the encounter.
    known: bool = False


@lru_cache(maxsize=4096)
def named_key(prefix: str, name: str) -> str:
    kind = "character" if prefix == CHARACTER else "table"
    return prefix + tagged_hash(kind, name_key(name).encode(errors="surrogatepass"))[:19]


character_key = partial(named_key, CHARACTER)


def is_character(key: str) -> bool:
    return key.startswith(CHARACTER)


def is_named(key: str) -> bool:
    """Whether the key comes of a name. Only such a value can be screened."""
    return key not in (HOUSE_RULES, ENCOUNTER)


def game_named(name: str) -> System:
    games = {system.name: system for system in systems().values() if system.campaign}
    if (found := games.get(name_key(name)) or games.get(name)) is None:
        raise Refusal("unknown_name", f"There is no game {quoted(name)}. {suggestion(name, games)}", "/game")
    return found


@cache
def _character_decoder(sheet: type[Struct]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(KeptCharacter[sheet] | None)  # type: ignore[valid-type]


class Game:
    """The game as one call sees it. It notes each value that the call reads, and each that it changes."""

    def __init__(self, system: System, kept: Kept) -> None:
        assert system.campaign
        self.system = system
        self.rules: CampaignRules = system.campaign
        self.kept = kept
        self.reads: dict[str, bytes] = {}
        self.writes: dict[str, bytes] = {}
        self._decoded: dict[bytes, Any] = {}
        self._current: dict[str, Any] = {}

    def afresh(self) -> "Game":
        """The same game for another call, without decoding its values again."""
        game = Game(self.system, self.kept)
        game._decoded = self._decoded
        return game

    def read(self, keys: Iterable[str]) -> None:
        if unread := [key for key in keys if key not in self.reads]:
            self.reads.update(self.kept.values(unread))

    def value(self, key: str) -> bytes:
        if key not in self.reads:
            self.read([key])
        return self.writes.get(key) or self.reads[key]

    def write(self, key: str, value: bytes) -> None:
        self.read([key])
        self.writes[key] = value
        self._current.pop(key, None)
        if value == self.reads[key]:
            del self.writes[key]

    def forget_writes(self) -> None:
        self.writes.clear()
        self._current.clear()

    def decode(self, key: str, value: bytes) -> Any:
        """A `KeptCharacter`, or plain JSON for the other keys. It is shared, and so must not be changed."""
        if value not in self._decoded:
            decoder = _character_decoder(self.rules.sheet) if is_character(key) else msgspec.json
            self._decoded[value] = decoder.decode(value)
        return self._decoded[value]

    def is_screened(self, key: str, value: bytes) -> bool:
        if value == NOTHING or not is_named(key):
            return False
        decoded = self.decode(key, value)
        return bool(decoded.screened if is_character(key) else decoded["screened"])

    def at(self, key: str) -> Any:
        if key not in self._current:
            self._current[key] = self.decode(key, self.value(key))
        return self._current[key]

    def character(self, name: str) -> KeptCharacter[Any] | None:
        found: KeptCharacter[Any] | None = self.at(character_key(name))
        return found

    def keep(self, entry: KeptCharacter[Any]) -> None:
        key = character_key(entry.character.name)
        if self.at(key) != entry:
            self._decoded[value := canonical(entry)] = entry
            self.write(key, value)

    def everyone(self, player: str | None = None) -> Iterator[KeptCharacter[Any]]:
        """Every character as stored, or this player's.

        It is not noted as read, so it must decide nothing that is recorded.
        """
        # Only a sheet that has the player's name in it is worth decoding.
        name = b"" if player is None else canonical(player)
        for key, value in self.kept.everything().items():
            if name in value and is_character(key) and value != NOTHING:
                entry = self.decode(key, value)
                if player in (None, entry.player):
                    yield entry

    def house_rules(self) -> Struct | None:
        kind = self.rules.house_rules
        return msgspec.json.decode(self.value(HOUSE_RULES), type=kind) if kind else None

    def combatant_keys(self) -> list[str]:
        kept = self.at(ENCOUNTER)
        return [combatant["character"] for combatant in kept["combatants"]] if kept else []

    def fighting(self) -> bool:
        kept = self.at(ENCOUNTER)
        return bool(kept and kept["outcome"] in STILL_ON)

    def encounter(self, *, stand_ins: bool = False) -> Struct:
        """The kept encounter as the game's operations take it, perhaps with only what players know of it."""
        kept, combatants = self.at(ENCOUNTER), []
        for each in kept["combatants"]:
            entry = self.at(each["character"])
            if stand_ins and entry.screened and self.rules.stand_in:
                shown = {name: each[name] for name in self.rules.combatant_shown}
                combatants.append(shown | {"character": self.rules.stand_in(entry.character)})
            else:
                combatants.append(each | {"character": entry.character})
        assert self.rules.encounter
        whole = kept | {"combatants": combatants, "house_rules": self.house_rules()}
        encounter: Any = msgspec.convert(whole, self.rules.encounter)
        fitted = tuple(map(self.rules.without_lost, encounter.combatants))
        return cast(Struct, replace(encounter, combatants=fitted))

    def drop_one_offs(self, staying: Container[str]) -> None:
        """Forget the encounter's one-off combatants, other than those with these keys."""
        self.read(leaving := [key for key in self.combatant_keys() if key not in staying])
        for key in leaving:
            if self.at(key).one_off:
                self.write(key, NOTHING)

    def keep_encounter(self, encounter: Any | None) -> None:
        """Keep an encounter, or none. It holds keys and names in place of sheets, and no house rules."""
        value = None
        if encounter is not None:
            value = asdict(encounter)
            for name in ("house_rules", *([self.rules.reroll.field] if self.rules.reroll else [])):
                value.pop(name, None)
            if encounter.turn_order is None and encounter.order == "listed":
                # Players cannot work the order out, since it may depend on screened sheets.
                sheets = [each.character for each in encounter.combatants]
                sheets.sort(key=self.rules.priority, reverse=True)
                value["turn_order"] = [sheet.name for sheet in sheets]
            value["combatants"] = [
                asdict(each) | {"character": character_key(each.character.name), "name": each.character.name}
                for each in encounter.combatants
            ]
        self.write(ENCOUNTER, canonical(value))
