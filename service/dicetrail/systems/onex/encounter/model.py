"""An encounter as it travels between calls."""

from typing import Annotated, Literal

from msgspec import Struct

from dicetrail.core.combat.bestiary import Copies
from dicetrail.core.combat.foes import UNSAID, FoeName, fill_in
from dicetrail.core.combat.model import MAX_COMBATANTS, Arrives, Progress, Side, Targeting
from dicetrail.core.fields import About
from dicetrail.core.wording import Name
from dicetrail.systems.onex.character.rest import Hazards
from dicetrail.systems.onex.character.sheet import Bonus, Character, HouseRules, Rules
from dicetrail.systems.onex.combat.health import Amount
from dicetrail.systems.onex.combat.magic import DESTROY_MARGIN, DestroyMargin
from dicetrail.systems.onex.npcs.bestiary import bestiary

Departure = Literal["fled", "surrendered", "captured"]
Position = Annotated[int, About(min=-50_000, max=50_000)]


class Tactics(Targeting, frozen=True):
    """How a combatant behaves when nobody chooses for it. It passes over targets that it cannot harm."""

    weapon: Annotated[
        Name | None, About("The weapon to use while it can do harm. Default: the best by mean damage.")
    ] = None
    autofire: Annotated[bool, About("Fire automatic weapons in bursts.")] = True
    feed_at: Annotated[Amount | None, About("At this much damage, prefer Bite or Drain; null for never.")] = 6
    banish: Annotated[bool, About("Use Banish undead, if it has it, on an undead target.")] = True
    destroy_margin: DestroyMargin = DESTROY_MARGIN
    stare: Annotated[bool, About("Use Stare, if it has it, in place of attacking.")] = False
    capture: Annotated[bool, About("Grab enemies and drag them off in place of attacking.")] = False
    finish: Annotated[bool, About("Go on attacking enemies who are down but alive.")] = False
    flee_at: Annotated[Amount | None, About("Try to flee at this much damage.")] = None
    flee_if_hopeless: Annotated[bool, About("Try to flee when it can harm no enemy.")] = False
    surrender_at: Annotated[Amount | None, About("Give up at this much damage.")] = None


class Combatant(Struct, frozen=True):
    """A character in an encounter. A request may name a `foe` in its place, and ask for several."""

    character: Annotated[Character, About("Its sheet.")] = UNSAID
    side: Side = UNSAID
    tactics: Annotated[Tactics, About("How it behaves in automatic play.")] = Tactics()
    arrives: Arrives = 1
    cover: Annotated[Bonus, About("Its cover, which it loses by moving.")] = 0
    position: Annotated[Position, About("Where it is, in metres along a line. Melee reaches 2.")] = 0
    exposed_to: Hazards = ()
    held_by: Annotated[Name | None, About("Who has grabbed it.")] = None
    cowering: Annotated[bool, About("It will lose its next turn, for dread of a holy symbol.")] = False
    left: Annotated[Departure | None, About("How it left the fight, if it has.")] = None
    foe: FoeName = None
    count: Copies = 1

    def __post_init__(self) -> None:
        fill_in(self, bestiary)


Combatants = Annotated[
    tuple[Combatant, ...],
    About("Everyone. By default they act in this order, after those with React.", min=2, max=MAX_COMBATANTS),
]


class Encounter(Progress, frozen=True, kw_only=True):
    """A fight in progress. Send it back unchanged, or edit it as the game master sees fit."""

    combatants: Combatants
    house_rules: Rules = HouseRules()
    second_attack: Annotated[bool, About("The one whose turn it is has React, and one attack left.")] = False
