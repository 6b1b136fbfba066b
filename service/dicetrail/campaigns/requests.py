"""Turning a call that names characters into the request that the game's operation takes."""

from functools import cache
from typing import Any

from msgspec import Struct

from dicetrail.campaigns.game import ENCOUNTER, HOUSE_RULES, Game, KeptCharacter, character_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.records.hashing import canonical
from dicetrail.wire.shapes import Member, Shape, members


@cache
def members_holding(struct: type[Struct], kinds: tuple[type, ...], but: type | None) -> tuple[Member, ...]:
    """The members in which one of these types can be, at any depth, other than inside `but`."""

    def holds(shape: Shape, within: tuple[type, ...]) -> bool:
        if shape.form != "struct":
            return any(holds(part, within) for part in shape.parts)
        if shape.struct is but or shape.struct in within:
            return False
        inside = (*within, shape.struct)
        return issubclass(shape.struct, kinds) or any(holds(m.shape, inside) for m in members(shape.struct))

    return tuple(member for member in members(struct) if holds(member.shape, ()))


def bare_name(value: Any) -> str | None:
    """The name, if the value is no more than one. GraphQL can send a name only inside an object."""
    if isinstance(value, dict) and all(key == "name" or each is None for key, each in value.items()):
        value = value.get("name")
    return value if isinstance(value, str) else None


def find_character(
    game: Game, name: str, pointer: str, *, owner: bool = True, hint: bool = True
) -> KeptCharacter[Any]:
    """A kept character. For a player, one that is behind the screen is no different from an unknown one."""
    entry = game.character(name[:200])
    if entry and (owner or not entry.screened):
        return entry
    if not owner and (character_key(name[:200]) in game.combatant_keys() or (entry and entry.known)):
        raise Refusal("forbidden", f"{quoted(name)} is behind the game master's screen.", pointer)
    detail = f"This campaign has no character {quoted(name)}."
    if hint:
        known = sorted(each.character.name for each in game.everyone() if owner or not each.screened)
        detail += f" {suggestion(name, known)}"
    raise Refusal("unknown_name", detail, pointer)


def with_own_character(game: Game, body: Any, player: str) -> Any:
    """A call that names nobody and may use variables, for its player's only character."""
    if not isinstance(body, dict) or body.get("character") is not None:
        return body
    if b"@" not in canonical(body) and body.get("table") is None:
        return body
    names = sorted(each.character.name for each in game.everyone(player))
    # A replay knows only what was read, and two are enough to show that there is no only one.
    game.read(map(character_key, names[:2]))
    return body | {"character": names[0]} if len(names) == 1 else body


class Sources(Struct):
    """Which parts of a request came from the campaign, and which the call brought with it."""

    # The keys of the kept characters that it names, or that are in the encounter that it takes.
    kept: set[str] = set()
    # The name on each whole sheet that it brings, by that name's key.
    brought: dict[str, str] = {}
    kept_encounter: bool = False
    # Where it has house rules of its own, if it has.
    house_rules_pointer: str | None = None


def resolve(
    game: Game, body: Any, struct: type[Struct], *, owner: bool, hints: bool = True, stand_ins: bool = False
) -> tuple[Any, Sources]:
    """A call's JSON with a kept sheet for each name, and with the kept house rules and encounter.

    With `stand_ins`, each screened combatant's sheet is the game's stand-in for it.
    """
    resolver = _Resolver(game, owner, hints, stand_ins)
    return resolver.fill(body, struct), resolver.sources


class _Resolver:
    def __init__(self, game: Game, owner: bool, hints: bool, stand_ins: bool) -> None:
        self._game, self._owner, self._hints, self._stand_ins = game, owner, hints, stand_ins
        rules = game.rules
        self._kinds = tuple(filter(None, (rules.sheet, rules.house_rules, rules.encounter)))
        self._earlier_roll = rules.reroll.kind if rules.reroll else None
        self.sources = Sources()

    def fill(self, value: Any, struct: type[Struct], pointer: str = "") -> Any:
        if not isinstance(value, dict):
            return value
        rules, filled = self._game.rules, dict(value)
        for member in members_holding(struct, self._kinds, self._earlier_roll):
            name, shape = member.name, member.shape
            if value.get(name) is not None:
                filled[name] = self._fill_given(value[name], shape, f"{pointer}/{name}")
            elif shape.struct is rules.house_rules:
                filled[name] = self._game.house_rules()
            elif shape.struct is rules.encounter and member.required:
                filled[name] = self._encounter()
        return filled

    def _fill_given(self, value: Any, shape: Shape, pointer: str) -> Any:
        if shape.form == "list" and isinstance(value, list) and len(value) <= (shape.about.max or 0):
            return [self._fill_given(item, shape.parts[0], f"{pointer}/{n}") for n, item in enumerate(value)]
        if shape.struct is self._game.rules.sheet:
            return self._sheet(value, pointer)
        if shape.struct is self._game.rules.house_rules:
            self.sources.house_rules_pointer = pointer
        return self.fill(value, shape.struct, pointer) if shape.form == "struct" else value

    def _sheet(self, value: Any, pointer: str) -> Any:
        name = bare_name(value)
        if name is not None:
            sheet = find_character(self._game, name, pointer, owner=self._owner, hint=self._hints).character
            self.sources.kept.add(self._only_once(sheet.name, pointer))
            return sheet
        if isinstance(value, dict) and isinstance(name := value.get("name"), str):
            self.sources.brought[self._only_once(name[:200], pointer)] = name
        return value

    def _only_once(self, name: str, pointer: str) -> str:
        key = character_key(name)
        if key in self.sources.kept or key in self.sources.brought:
            raise Refusal("duplicate_name", f"{quoted(name)} is in this call twice.", pointer)
        return key

    def _encounter(self) -> Struct:
        game = self._game
        game.read([ENCOUNTER, HOUSE_RULES])
        if not (keys := game.combatant_keys()):
            raise Refusal("no_encounter", "This campaign has no encounter. The game master starts one.")
        game.read(keys)
        for key in keys:
            self.sources.kept.add(self._only_once(game.at(key).character.name, ""))
        self.sources.kept_encounter = True
        return game.encounter(stand_ins=self._stand_ins)
