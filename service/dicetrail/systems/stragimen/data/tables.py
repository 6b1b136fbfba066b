"""The tables in data/, and how they fill in a Background, spell or item that is only named."""

import re
from functools import cache, lru_cache, partial
from typing import get_args

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from dicetrail.core.catalogue import Catalogue
from dicetrail.core.errors import Refusal, inside, quoted, suggestion
from dicetrail.core.roster import NameTable
from dicetrail.core.tables import follows_renames, overlaid, read_table, unfilled
from dicetrail.systems.stragimen.character.sheet import Background, Item, ItemKind, Setting, Spell, Stat

_RANKED = re.compile(r"(.*[^\s\d])\s*([1-9][0-9]?)")
_SCROLL = re.compile(r"scroll(?: of |: ?| )(.+)|(.+) scroll", re.IGNORECASE)
_LEARNED = re.compile(r"knowledge|\blore\b", re.IGNORECASE)
_MARTIAL = re.compile(r"\b(fighter|warrior|soldier|knight|barbarian|brawler|swords(wo)?man)$", re.IGNORECASE)
_GEAR_ALIASES = {
    "leather": "leather armour",
    "mail": "chain mail",
    "plate": "plate armour",
    "plate mail": "plate armour",
    "full plate": "plate armour",
    "potion of healing": "healing potion",
}


table = partial(read_table, "dicetrail.systems.stragimen")


def _placed_in_tree(spell: Spell) -> Spell:
    ranked = _RANKED.fullmatch(spell.name)
    tree, rank = (ranked[1], int(ranked[2])) if ranked else (spell.name, 1)
    on_save = spell.on_save or ("halves" if spell.damage or spell.undead_damage else "negates")
    return replace(
        spell, tree=spell.tree or tree, rank=spell.rank or rank, on_save=on_save if spell.save else None
    )


@cache
def spell_book() -> Catalogue[Spell]:
    spells = [_placed_in_tree(spell) for spell in convert(table("spells")["spells"], list[Spell])]
    return Catalogue("spell", spells, {f"{s.tree} {'I' * (s.rank or 1)}": s.name for s in spells})


def spell_name(name: str) -> str:
    """The book's spelling, for a spell that is in it."""
    known = spell_book().get(name)
    return known.name if known else name


def _effects_shared(spell: Spell, entry: Spell) -> int:
    given = asdict(replace(spell, name="", tree=None, rank=None))
    return sum(value is not None and value == getattr(entry, field) for field, value in given.items())


@lru_cache(maxsize=1024)
def full_spell(spell: Spell) -> Spell:
    known = spell_book().get(spell.name)
    if known is None and spell == Spell(spell.name):
        hint = suggestion(spell.name, (entry.name for entry in spell_book()))
        detail = f"There is no spell {quoted(spell.name)}. {hint} For your own, add a description or effects."
        raise Refusal("unknown_name", detail, "/name")
    # A returned spell that has been renamed as another of the book's still has its old place and effects.
    old = known and spell_book().get(f"{spell.tree or known.tree} {spell.rank or known.rank}")
    if known and old and _effects_shared(spell, old) > _effects_shared(spell, known):
        spell = unfilled(spell, old)
    return _placed_in_tree(overlaid(known, replace(spell, name=spell_name(spell.name))))


def _with_defaults(item: Item) -> Item:
    teaches, effect = item.teaches, item.effect
    if teaches is None and item.kind in (None, "scroll") and (scroll := _SCROLL.fullmatch(item.name)):
        teaches = scroll[1] or scroll[2]
    if effect:
        with inside("/effect"):
            effect = full_spell(effect)
    kind: ItemKind = "tool"
    if item.kind:
        kind = item.kind
    elif effect or teaches:
        kind = "magic" if effect else "scroll"
    elif item.name.casefold().endswith(("armour", "armor")):
        kind = "armour"
    if kind == "armour" and item.uses:
        detail = (
            "Armour does not run out, since its HP would go with it. Leave out uses, and drop it when spent."
        )
        raise Refusal("inconsistent_sheet", detail, "/uses")
    slots = int(kind != "trivial") if item.slots is None else item.slots
    return replace(
        item,
        kind=kind,
        slots=slots,
        effect=effect,
        teaches=teaches and spell_name(teaches),
        filled_for=item.name,
    )


class Row(Struct, frozen=True):
    """A Background that a new character may draw, with its Tool and whom it suits."""

    background: Background
    tool: Item
    relies_on: Stat | None
    young: bool


class World:
    """What one setting offers a new character."""

    def __init__(self, setting: Setting) -> None:
        data = table(setting)
        self.names = NameTable(data["given"], data["family"])
        gear = {item.name: item for item in convert(data["gear"], list[Item])}
        for name in [*(row["tool"] for row in data["backgrounds"]), *data["finds"]]:
            gear.setdefault(name, Item(name))
        self.gear = {name: _with_defaults(item) for name, item in gear.items()}
        self.backgrounds = [
            Background(row["name"], row.get("knowledge", False), row.get("combat", False), row["name"])
            for row in data["backgrounds"]
        ]
        self.rows = [
            Row(background, self.gear[row["tool"]], row.get("relies_on"), row.get("young", False))
            for background, row in zip(self.backgrounds, data["backgrounds"], strict=True)
        ]
        self.two_handed: list[str] = data.get("two_handed", [])
        self.sidearms, self.armours, self.finds = (
            [self.gear[name] for name in data[key]] for key in ("sidearms", "armours", "finds")
        )
        self.sources: dict[str, str] = data.get("sources", {})


world = cache(World)


@cache
def all_backgrounds() -> Catalogue[Background]:
    return Catalogue("Background", [entry for s in get_args(Setting) for entry in world(s).backgrounds])


@cache
def all_gear() -> Catalogue[Item]:
    gear = [item for setting in get_args(Setting) for item in world(setting).gear.values()]
    american = {item.name.replace("armour", "armor"): item.name for item in gear}
    return Catalogue("item", gear, american | _GEAR_ALIASES)


@follows_renames
def full_background(background: Background) -> Background:
    name = background.name
    guess = Background(name, bool(_LEARNED.search(name)), bool(_MARTIAL.search(name)))
    return replace(overlaid(all_backgrounds().get(name) or guess, background), filled_for=name)


@follows_renames
def full_item(item: Item) -> Item:
    known = all_gear().get(item.name)
    if known is None and not (item.effect or item.teaches or _SCROLL.fullmatch(item.name)):
        # A rusty sword is a sword.
        noun = all_gear().get(item.name.rpartition(" ")[2])
        known = noun if noun and noun.kind == "weapon" else None
    return _with_defaults(overlaid(known if known and item.kind in (None, known.kind) else None, item))
