"""What is written on a character sheet, and the house rules that a table plays by."""

from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.core.tables import FilledFor
from dicetrail.core.townsfolk.persona import Persona
from dicetrail.core.trade import MAX_MONEY
from dicetrail.core.wording import Name

MAX_DICE = 5
MAX_LEVEL = 10
MAX_REPEATS = 3
MAX_ARMOUR = 3
FATAL_FAILURES = 3

MAX_STAT = 20
MAX_HP = 1000
MAX_SLOTS = 100
MAX_XP = 1_000_000
MAX_GOLD = MAX_MONEY
MAX_BACKGROUNDS = 20
MAX_ITEMS = 40
MAX_SPELLS = 30
MAX_ADVANCEMENTS = 60

Stat = Literal["strength", "agility", "mental_acuity", "magic"]
Setting = Literal["fantasy", "sci_fi"]
Status = Literal["active", "dying", "stable", "out", "dead"]
ItemKind = Literal["tool", "weapon", "armour", "magic", "scroll", "treasure", "trivial"]
AdvancementName = Literal[
    "skilled",
    "traveler",
    "combat_reflexes",
    "lucky",
    "strategist",
    "tenacious",
    "brilliant",
    "spell",
    "stat_raise",
]

Score = Annotated[int, About(min=0, max=MAX_STAT)]
Points = Annotated[int, About(min=0, max=MAX_HP)]
Feet = Annotated[int, About(min=0, max=1_000_000)]
Tally = Annotated[int, About(min=0, max=3)]


class Background(Struct, frozen=True):
    """A trade or field of knowledge. Any name will do; the catalogue's own come with their flags."""

    name: Annotated[Name, About("Such as Assassin or Knowledge of Poison.")]
    knowledge: Annotated[
        bool | None,
        About("Whether Brilliant can go with it. Default: true if the name says knowledge or lore."),
    ] = None
    combat: Annotated[bool | None, About("Whether it adds its die to attacks without being named.")] = None
    filled_for: FilledFor = None


class Spell(Struct, frozen=True):
    """A spell or manifestation. The name is enough for the catalogue's; for your own, say what it does."""

    name: Annotated[Name, About("Such as Fire 2.")]
    tree: Annotated[Name | None, About("Its tree. Default: the name, less any number at its end.")] = None
    rank: Annotated[
        int | None, About("Its place in the tree. Default: the name's number, or 1.", min=1, max=99)
    ] = None
    range: Annotated[Feet | None, About("In feet; 0 is touch, and null leaves it to the game master.")] = None
    area: Annotated[Feet | None, About("Feet across. Only a spell with an area takes several targets.")] = (
        None
    )
    damage: Annotated[Points | None, About("Damage to each target.")] = None
    heals: Annotated[Points | None, About("HP restored to each living target.")] = None
    undead_damage: Annotated[Points | None, About("Damage to an undead target, in place of `damage`.")] = None
    undead_only: Annotated[bool | None, About("Whether it passes over the living.")] = None
    flee_die: Annotated[
        int | None,
        About("Targets flee for one roll of a die with this many sides, in rounds.", min=2, max=20),
    ] = None
    levitates: Annotated[bool | None, About("Whether it holds a load until the caster is hurt.")] = None
    save: Annotated[Stat | None, About("The stat that an unwilling target saves with.")] = None
    on_save: Annotated[
        Literal["halves", "negates", "notices"] | None,
        About("What a save does. Default: halves for a spell that deals damage, else negates."),
    ] = None
    description: Annotated[str | None, About("What it does, in words.", max=300)] = None


class Item(Struct, frozen=True):
    """Something carried. Any name will do; the catalogue's gear and "scroll of Fire 1" fill themselves in."""

    name: Annotated[Name, About("Such as crowbar.")]
    kind: Annotated[
        ItemKind | None, About("Default: tool. A weapon is a Tool that attacks use without being told.")
    ] = None
    slots: Annotated[
        int | None, About("Slots filled. Default: 1, or 0 if trivial. Armour gives 1 HP each.", min=0, max=20)
    ] = None
    value: Annotated[int | None, About("The gold that it sells for.", min=0, max=MAX_GOLD)] = None
    uses: Annotated[int | None, About("Uses left; null if it never runs out.", min=1, max=1000)] = None
    effect: Annotated[Spell | None, About("What using it does, at no cost in Magic Points.")] = None
    teaches: Annotated[Name | None, About("For a scroll, the spell that can be learned from it.")] = None
    filled_for: FilledFor = None


class Advancement(Struct, frozen=True):
    """One Advancement taken, or a stat raised in place of one."""

    name: Annotated[AdvancementName, About("Which one.")]
    background: Annotated[Name | None, About("The Background that Skilled gave or Brilliant goes with.")] = (
        None
    )
    spell: Annotated[Name | None, About("The spell learned.")] = None
    stat: Annotated[Stat | None, About("The stat raised.")] = None
    granted: Annotated[bool, About("Given by the game master, and so not the pick of any level.")] = False
    source: Annotated[Name | None, About("The item or mutation that a granted one comes from.")] = None


class Character(Struct, frozen=True, cache_hash=True, weakref=True):
    """A character or monster. A name and three stats are enough; results fill in the rest."""

    name: Annotated[Name, About("What it is called.")]
    strength: Annotated[Score, About("Str: 2 to 7 for a new character.")]
    agility: Annotated[Score, About("Agi: 2 to 7 for a new character.")]
    mental_acuity: Annotated[Score, About("Men: 2 to 7 for a new character.")]
    magic: Annotated[
        Score | None, About("Mag, or psi. Default: what the stats lack of 13, or 0 for an NPC.")
    ] = None
    mp: Annotated[Score | None, About("Magic Points left today. Default: `magic`.")] = None
    hp: Annotated[Points | None, About("Hit Points left. Default: `max_hp`.")] = None
    max_hp: Annotated[
        Points | None,
        About("Default: Agi/2 + 3, plus armour and Combat Reflexes; or `hp`, if that is more.", min=1),
    ] = None
    slots: Annotated[
        int | None, About("Inventory capacity. Default: Str/2 + 3, plus Traveler.", min=0, max=MAX_SLOTS)
    ] = None
    backgrounds: Annotated[
        tuple[Background, ...], About("Trades and fields of knowledge.", max=MAX_BACKGROUNDS)
    ] = ()
    items: Annotated[tuple[Item, ...], About("Everything carried or worn.", max=MAX_ITEMS)] = ()
    gold: Annotated[int, About("Coins, which need no slot.", min=0, max=MAX_GOLD)] = 0
    setting: Annotated[Setting, About("In sci_fi, magic is psi and there are no XP or levels.")] = "fantasy"
    xp: Annotated[int | None, About("Experience. Default: ten times `level`.", min=0, max=MAX_XP)] = None
    level: Annotated[int | None, About("A tenth of `xp`, up to 10.", min=0, max=MAX_LEVEL)] = None
    advancements: Annotated[
        tuple[Advancement, ...],
        About("In the order taken: the first that is not granted is level 1's.", max=MAX_ADVANCEMENTS),
    ] = ()
    spells: Annotated[tuple[Spell, ...], About("Spells known.", max=MAX_SPELLS)] = ()
    undead: Annotated[bool, About("Whether Healing 1 harms it and Light 2 routs it.")] = False
    npc: Annotated[bool, About("An NPC is out at 0 HP, with no death saves.")] = False
    important: Annotated[bool, About("An important NPC makes death saves after all.")] = False
    status: Annotated[
        Status, About("active above 0 HP. At 0: dying, stable, out (an NPC) or dead. Follows `hp`.")
    ] = "active"
    failed_saves: Annotated[Tally, About("Death saves failed today. The third kills.")] = 0
    lucky_used: Annotated[Tally, About("Uses of Lucky spent today.")] = 0
    tenacious_used: Annotated[Tally, About("Uses of Tenacious spent today.")] = 0
    lunched: Annotated[bool, About("Whether today's lunch has been eaten.")] = False
    slept: Annotated[bool, About("Whether today's sleep has been had.")] = False
    holding: Annotated[Name | None, About("What it holds up by telekinesis, until it takes damage.")] = None
    age: Annotated[int | None, About("In years.", min=0, max=100_000)] = None
    occupation: Annotated[Name | None, About("What it does for a living; only a label.")] = None
    looks: Annotated[str | None, About("A line of description.", max=300)] = None
    persona: Annotated[Persona | None, About("Its manner, want, secret and ties.")] = None
    warnings: Annotated[
        tuple[Annotated[str, About(max=300)], ...],
        About("The rules that a player character's sheet breaks. Ignored when sent.", max=10),
    ] = ()
    text: Annotated[str, About("The stat block. Ignored when sent, and written afresh.", max=40_000)] = ""

    BOOKKEEPING: ClassVar = ("lucky_used", "tenacious_used", "lunched", "slept")


class HouseRules(Struct, frozen=True):
    """Other readings of what the rulebook leaves open."""

    defence: Annotated[
        Literal["none", "negates", "halves", "minus_one"],
        About("What an Agility save does to the damage of an attack. With none, it is not rolled."),
    ] = "none"
    death_saves: Annotated[
        Literal["per_round", "per_hit", "until_success", "until_healed"],
        About(
            "per_round: each turn until healed or stabilised. per_hit: only for a hit that leaves 0 HP. "
            "until_success: a success also stabilises. until_healed: nothing but healing stops them."
        ),
    ] = "per_round"
    lunch: Annotated[
        Literal["full", "half", "1d6+level"], About("The HP that lunch restores; half is of the maximum.")
    ] = "full"
    tenacious: Annotated[
        Literal["uses", "pooled"],
        About("Tenacious taken again gives more uses a day, or one use that ignores 3 for each pick."),
    ] = "uses"
    setting: Annotated[
        Setting, About("The setting of new characters. A campaign's players may roll up no other.")
    ] = "fantasy"

    FOR_NEW_CHARACTERS: ClassVar = ("setting",)


BY_THE_BOOK = HouseRules()
Rules = Annotated[HouseRules, About("The table's house rules.")]


class SheetResult(Struct, frozen=True):
    """A sheet after a change that needs no dice."""

    character: Annotated[Character, About("The sheet afterwards.")]
    text: Annotated[str, About("What changed.")]
