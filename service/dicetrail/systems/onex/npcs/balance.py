"""A fight built to a difficulty."""

from typing import Annotated

from msgspec.structs import asdict, replace

from dicetrail.core.balance import query
from dicetrail.core.balance.query import MAX_KINDS, MAX_PARTY, KindCount
from dicetrail.core.combat.simulation import Simulation
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.systems.onex.character.sheet import HouseRules, Rules
from dicetrail.systems.onex.encounter.fights import Simulate, Start, simulate
from dicetrail.systems.onex.encounter.model import Combatant, Encounter
from dicetrail.systems.onex.npcs.bestiary import Part, bestiary


class FoeKind(Combatant, frozen=True):
    """A kind of foe that may be fielded: one of the bestiary's, or a sheet of your own."""

    count: KindCount = None  # type: ignore[assignment]


class Balance(query.Balance, frozen=True, kw_only=True):
    """A party, what it may meet, and how often it should win."""

    party: Annotated[
        tuple[Combatant, ...], About("The heroes, who are put on one side.", min=1, max=MAX_PARTY)
    ]
    foes: Annotated[
        tuple[FoeKind, ...],
        About("Kinds of foe to choose from. With none, or with a `tag`, three are drawn.", max=MAX_KINDS),
    ] = ()
    genre: Part = None
    house_rules: Rules = HouseRules()


class BalancedRoom(query.Balanced, frozen=True, kw_only=True):
    """The line-up that came nearest, and how it fared."""

    start: Annotated[Start, About("The line-up, as a request for `start`.")]


class BalanceResult(BalancedRoom, frozen=True, kw_only=True):
    """The line-up of the only room or the hardest. Its `text` tells of every room."""

    rooms: Annotated[tuple[BalancedRoom, ...], About("Every room, easiest first, if there are several.")]


def balance(request: Balance, dice: Dice) -> BalanceResult:
    """Find the foes that give a party the wanted chance of winning, by simulating fights against them."""

    def simulated(combatants: tuple[Combatant, ...], fights: int) -> Simulation:
        encounter = Encounter(combatants=combatants, house_rules=request.house_rules, order=request.order)
        return simulate(Simulate(encounter=encounter, fights=fights), dice)

    pool = bestiary().tagged(request.genre or request.house_rules.genre, request.tag)
    found, text = query.balance(request, pool, FoeKind, simulated, dice)
    rooms = tuple(
        BalancedRoom(start=Start(combatants, request.house_rules, request.order), **asdict(room))
        for combatants, room in found
    )
    hardest = asdict(replace(rooms[-1], text=text))
    return BalanceResult(**hardest, rooms=rooms if len(rooms) > 1 else ())
