"""`balance` in every game: the foes that give a party the chance of winning that it wants."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import filterfalse
from typing import Annotated, Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.balance.search import CLOSE, Aim, FoeGroup, Score, Search
from dicetrail.core.balance.sides import Sides, Simulator
from dicetrail.core.combat.bestiary import FoeEntry, Rooms, Tag
from dicetrail.core.combat.foes import head_count
from dicetrail.core.combat.model import OrderRule
from dicetrail.core.combat.simulation import Rate, Risk, risk_line
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.house_rules import with_rules_in_force

MAX_PARTY, MAX_KINDS, MAX_FIELDED = 12, 6, 40
# How many kinds are drawn for a room, and how many fights show whether one of a kind is too much alone.
_DRAWN_KINDS, _TRIAL_FIGHTS = 3, 20

# A leader is one of this many of the strongest kinds that suit.
_LEADERS = 3
_WEAKER, _STRONGER = "Add a weaker kind of foe.", "Add a stronger kind of foe, or allow more of them."

KindCount = Annotated[int | None, About("Exactly this many; null to have it found.", min=1, max=MAX_FIELDED)]


class Balance(Struct, frozen=True, kw_only=True):
    """What a fight should be like. Each game adds its own `party`, `foes` and `house_rules`."""

    win_rate: Annotated[float, About("The party's wanted chance of winning, 0 to 1.", min=0, max=1)] = 0.75
    max_death_rate: Annotated[
        float, About("The highest chance that any hero dies, 0 to 1. It outranks `win_rate`.", min=0, max=1)
    ] = 1
    tag: Tag = None
    rooms: Rooms = 1
    most: Annotated[int, About("The most foes to field.", min=1, max=MAX_FIELDED)] = 20
    foes_first: Annotated[bool, About("List the foes before the party, as in an ambush.")] = False
    stragglers: Annotated[
        bool, About("Let one foe arrive some rounds late, if no whole number of foes comes close.")
    ] = True
    order: OrderRule = "listed"


class Balanced(Struct, frozen=True, kw_only=True):
    """How the nearest line-up fared. Each game adds the line-up, as `start`."""

    close: Annotated[bool, About("Whether the fights show it to be within 7 points of the aim.")]
    wins: Annotated[Rate, About("How often the party won.")]
    deaths: Annotated[Rate, About("How often at least one hero was dead when the fight ended.")]
    too_deadly: Annotated[bool, About("Whether no line-up was found to be within `max_death_rate`.")]
    fights: Annotated[int, About("How many fights those rest on.")]
    party: Annotated[tuple[Risk, ...], About("Each hero's risk.")]
    text: Annotated[str, About("The line-up, the chance and the risks, for chat.")]


def _check(request: Any) -> None:
    if head_count(request.party) > MAX_PARTY:
        raise Refusal("out_of_range", f"A party has at most {MAX_PARTY} members.", "/party")
    if (total := sum(kind.count or 0 for kind in request.foes)) > request.most:
        raise Refusal("out_of_range", f"The counts come to {total} foes. Lower them, or raise most.", "/most")


def _suited(pool: Sequence[FoeEntry], too_hard: Callable[[FoeEntry], bool]) -> Sequence[FoeEntry]:
    """The weaker end of `pool`, without those of which one alone is too hard. At least the weakest."""
    weaker = pool[: bisect_left(pool, True, key=too_hard)]
    # The order holds for most parties, but armour or a spell can upset it.
    return [*weaker[:-_LEADERS], *filterfalse(too_hard, weaker[-_LEADERS:])] or pool[:1]


def _drawn(suited: Sequence[FoeEntry], reach: float, dice: Dice) -> list[FoeEntry]:
    """A leader from about this far up the list, and other kinds, likelier for each tag that they share."""
    weaker = list(suited[: max(round(len(suited) * reach), 1)])
    drawn = [leader := dice.choose(weaker[-_LEADERS:])]
    weaker.remove(leader)
    while weaker and len(drawn) < _DRAWN_KINDS:
        akin = [foe for foe in weaker for tag in foe.tags if tag in leader.tags]
        drawn.append(dice.choose(akin or weaker))
        weaker.remove(drawn[-1])
    return sorted(drawn, key=suited.index, reverse=True)


def _verdict(score: Score, search: Search) -> str:
    """What the line-up's figures mean for what was asked."""
    aim, cap, tried = f"{score.aim.wins:.0%}", f"{score.aim.deaths * 100:.3g}%", search.scores.values()
    if score.too_deadly:
        return f"That is the mildest line-up that was found, and it may be over the cap of {cap}. {_WEAKER}"
    if score.close():
        return f"That is within {CLOSE * 100:.0f} points of {aim}."
    if score.miss > 0 and any(each.too_deadly and each.miss > -CLOSE for each in tried):
        return f"Line-ups nearer to {aim} killed a hero too often."
    if abs(score.miss) <= CLOSE:
        wins = Rate.of(score.wins, score.fights)
        return f"That is near {aim}, though the true chance may be from {wins.low:.0%} to {wins.high:.0%}."
    side, advice = ("above", _STRONGER) if score.miss > 0 else ("below", _WEAKER)
    if any(each.miss * score.miss < 0 for each in tried):
        advice = "Try other kinds of foe."
    return f"That is {abs(score.miss) * 100:.1f} points {side} {aim}, the nearest that was found. {advice}"


class _Room(NamedTuple):
    sides: Sides
    search: Search
    group: FoeGroup
    score: Score


def _searched(request: Any, sides: Sides, aim: Aim, shares: int) -> _Room:
    search = Search(aim, [kind.count for kind in sides.kinds], request.most, sides.play, sides.budget, shares)
    search.run(request.stragglers)
    return _Room(sides, search, *search.nearest())


def _judged(room: _Room, aim: Aim) -> tuple[tuple[Any, ...], Balanced]:
    sides, search, group, score = room
    score.aim = aim
    wins, deaths = Rate.of(score.wins, score.fights), Rate.of(score.deaths, score.fights)
    risks = tuple(Risk.of(hero.character.name, hero.side, score.fates, score.fights) for hero in sides.heroes)
    lines = [
        f"{sides.described(group)}: {sides.side} wins {wins.rate:.0%} of {score.fights:,} fights,"
        f" and a hero dies in {deaths.rate:.0%}.",
        _verdict(score, search),
        *map(risk_line, risks),
    ]
    found = Balanced(
        close=score.close(),
        wins=wins,
        deaths=deaths,
        too_deadly=score.too_deadly,
        fights=score.fights,
        party=risks,
        text="\n".join(lines),
    )
    return sides.combatants(group)[0], found


def balance(
    request: Any, pool: Sequence[FoeEntry], kind_of: Callable[..., Any], simulate: Simulator, dice: Dice
) -> tuple[list[tuple[tuple[Any, ...], Balanced]], str]:
    """Each room's combatants and how they fared, easiest first, and the text of them all.

    `request` is a game's Balance, `kind_of` its FoeKind, and `pool` the foes to draw from, weakest first.
    """
    _check(request)
    last, count = Aim(request.win_rate, request.max_death_rate), request.rooms

    def trial(kinds: Sequence[Any], fights: int) -> Score:
        score = Score(last)
        Sides(request, kinds, simulate, dice.budget).play(FoeGroup((1,) * len(kinds)), fights, score)
        return score

    def too_hard(foe: FoeEntry) -> bool:
        score = trial([kind_of(foe=foe.name)], _TRIAL_FIGHTS)
        return score.miss < 0 or score.over_cap(0)

    if request.foes:
        # One fight with one of each kind finds a mistake in any, whether or not the search would field it.
        trial(request.foes, 1)
    named = {kind.character.name for kind in request.foes}
    pool = [foe for foe in pool if foe.name not in named] if request.tag or not named else []
    suited, rooms = pool and _suited(pool, too_hard), []
    aims = [replace(last, wins=1 - (1 - last.wins) * number / count) for number in range(1, count)] + [last]
    for number, aim in enumerate(aims, 1):
        drawn = _drawn(suited, (count + number) / (2 * count), dice) if suited else []
        kinds = [*request.foes, *(kind_of(foe=foe.name) for foe in drawn)]
        # Under a cap the party may win every room, so the danger rises too.
        sought = replace(aim, deaths=aim.deaths * number / count) if aim.deaths < 1 else aim
        sides = Sides(request, kinds, simulate, dice.budget)
        rooms.append(_searched(request, sides, sought, count - number + 1))
    # A search may miss its aim by more than the step to the next.
    rooms.sort(key=lambda room: (-room.score.wins / room.score.fights, room.score.death_rate))
    judged = list(map(_judged, rooms, aims))
    texts = [f"Room {number}. " * (count > 1) + each.text for number, (_, each) in enumerate(judged, 1)]
    return judged, with_rules_in_force(
        replace(judged[-1][1], text="\n".join(texts)), request.house_rules
    ).text
