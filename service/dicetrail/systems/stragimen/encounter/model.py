"""What an encounter carries from call to call, and what can be done in it."""

from typing import Annotated, Literal

from msgspec import Struct

from dicetrail.core.combat import fights
from dicetrail.core.combat.bestiary import Copies
from dicetrail.core.combat.foes import UNSAID, FoeName, fill_in
from dicetrail.core.combat.model import MAX_COMBATANTS, Arrives, Names, Progress, Side, Targeting
from dicetrail.core.fields import About
from dicetrail.core.wording import Name
from dicetrail.systems.stragimen.character.sheet import BY_THE_BOOK, Character, Points, Rules
from dicetrail.systems.stragimen.character.state import LuckyPolicy
from dicetrail.systems.stragimen.checks.requests import (
    Distance,
    RequiredSuccesses,
    Swing,
    TestKind,
    Thing,
    Willing,
)
from dicetrail.systems.stragimen.npcs.bestiary import bestiary

Departure = Literal["fled", "surrendered"]
Action = Literal[
    "attack",
    "cast",
    "use",
    "test",
    "help",
    "stabilise",
    "flee",
    "surrender",
    "pass",
    "auto",
    "release",
    "damage",
    "heal",
    "join",
    "start",
]
Heads = Annotated[int, About(min=0, max=MAX_COMBATANTS)]
AskLucky = Annotated[
    Names, About("Those whose Lucky is never spent by tactics. A fight stops when they could use it.")
]


class Tactics(Targeting, frozen=True):
    """How a combatant plays its turns in `fight`, `simulate` and the action auto."""

    attack: Annotated[Swing, About("The stat, Background, Tool and circumstance of its attacks.")] = Swing()
    magic_points: Annotated[
        Literal["auto", "spells", "dice", "reserve"],
        About("What to spend them on. auto: spells if it knows one that is of use in a fight, else dice."),
    ] = "auto"
    use_items: Annotated[bool, About("Whether to use items that harm, heal or rout.")] = True
    heal_at: Annotated[
        Points | None, About("Heal itself or an ally at this many HP or fewer; null never heals.")
    ] = 2
    stabilise: Annotated[
        Literal["urgent", "at_once", "never"],
        About("When to stabilise a dying ally. urgent: when one more failure would kill."),
    ] = "urgent"
    help: Annotated[Name | None, About("An ally to help, in place of attacking.")] = None
    lucky: Annotated[
        LuckyPolicy,
        About(
            "sparing: reroll failures, but keep the last use for a fatal death save. "
            "death_saves: keep every use for that. freely: keep none back."
        ),
    ] = "sparing"
    area_foes: Annotated[Heads, About("How many foes an area of damage catches.")] = 3
    area_allies: Annotated[Heads, About("How many of its own side that area catches too, itself last.")] = 0
    finish: Annotated[bool, About("Whether fallen foes who make death saves are still targets.")] = False
    flee_at: Annotated[Points | None, About("Flee at this many HP or fewer.")] = None
    surrender_at: Annotated[Points | None, About("Give up at this many HP or fewer.")] = None


class Combatant(Struct, frozen=True):
    """A character in an encounter. A request may name a `foe` in its place, and ask for several."""

    character: Annotated[Character, About("Its sheet. The name must be its alone.")] = UNSAID
    side: Side = UNSAID
    tactics: Annotated[Tactics, About("How it plays when left to itself.")] = Tactics()
    arrives: Arrives = 1
    left: Annotated[Departure | None, About("How it left the fight for good, if it has.")] = None
    fleeing: Annotated[int, About("Turns that it must still spend fleeing a spell.", min=0, max=1000)] = 0
    helped: Annotated[bool, About("Whether an ally's help gives its next attack a die.")] = False
    foe: FoeName = None
    count: Copies = 1

    def __post_init__(self) -> None:
        fill_in(self, bestiary)


Combatants = Annotated[
    tuple[Combatant, ...], About("Everyone. By default they act in this order.", min=2, max=MAX_COMBATANTS)
]


class Scene(Progress, frozen=True, kw_only=True):
    """An encounter as it stood before an action."""

    combatants: Combatants
    house_rules: Rules = BY_THE_BOOK


class ActionFields(Swing, frozen=True, kw_only=True):
    """One action. Attack, test and help take a pool's fields; cast and use take a spell's."""

    action: Annotated[
        Action,
        About("What to do. auto follows tactics. release, damage, heal, join and start take nobody's turn."),
    ]
    combatant: Annotated[
        Name | None, About("Who acts. Default: whose turn it is. Anyone else acts out of turn.")
    ] = None
    target: Annotated[Name | None, About("Who is on the receiving end. An attack defaults to tactics.")] = (
        None
    )
    targets: Annotated[
        tuple[Name, ...],
        About(
            "Everyone inside a spell's area. One for undead only defaults to them all.", max=MAX_COMBATANTS
        ),
    ] = ()
    spell: Annotated[Name | None, About("For cast: a spell on the sheet.")] = None
    item: Annotated[Name | None, About("For use: an item in the pack.")] = None
    distance: Distance = None
    willing: Willing = False
    object: Thing = None
    amount: Annotated[Points | None, About("For damage or heal: how much. Healing defaults to all.")] = None
    kind: TestKind = "skill"
    required_successes: RequiredSuccesses = None
    force: Annotated[bool, About("For help: allow it without a fitting Background or Tool.")] = False
    joining: Annotated[
        tuple[Combatant, ...], About("For join: who is added to the end of the order.", max=MAX_COMBATANTS)
    ] = ()
    ask_lucky: AskLucky = ()


class Turn(ActionFields, frozen=True, kw_only=True):
    """An action, with the encounter that it was taken in."""

    encounter: Annotated[Scene, About("The encounter before the action.")]


class AutoPlay(fights.Fight, frozen=True, kw_only=True):
    """A request to `fight`, with the encounter that it began from."""

    encounter: Annotated[Scene, About("The encounter before the call.")]
    ask_lucky: AskLucky = ()
