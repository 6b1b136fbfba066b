import re
from collections import Counter
from functools import cache

import msgspec
import pytest

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.townsfolk.lots import Deck, Lots
from dicetrail.core.townsfolk.person import PACE
from dicetrail.core.townsfolk.persona import Persona, Tie, following
from dicetrail.core.townsfolk.tables import place_of
from dicetrail.systems.onex.npcs.townsfolk import Townsfolk, each_of_the_townsfolk
from tests.rules import run, run_with

PLACES = {
    "1x fantasy": ("fantasy",),
    "1x occult_horror": ("modern", "occult_horror"),
    "1x vampire": ("modern", "vampire"),
    "1x survival_horror": ("modern", "survival_horror"),
    "stragimen fantasy": ("fantasy",),
    "stragimen sci_fi": ("sci_fi",),
}
OPPOSITE = {"parent": "child", "grandparent": "grandchild", "parent-in-law": "child-in-law"}
OPPOSITE |= {"employer": "employee", "creditor": "debtor"}
OPPOSITE |= {second: first for first, second in OPPOSITE.items()}
OPPOSITE |= {same: same for same in ("spouse", "sibling", "friend", "enemy", "sweetheart")}
KIN = {"spouse", "sibling", "parent", "child", "grandparent", "grandchild", "parent-in-law", "child-in-law"}
every_place = pytest.mark.parametrize("place", PLACES)


def make(place, count, seed="town", **fields):
    game, kind = place.split()
    request = {"count": count, "genre" if game == "1x" else "setting": kind, **fields}
    return run(f"{game}.townsfolk", request, seed=seed)["characters"]


@cache
def town(place):
    return make(place, 1000)


@cache
def villages(place):
    return [make(place, 300, seed) for seed in "abcde"]


def years(person):
    return person["age"] // PACE[person.get("race", "human")]


def check_ties(people):
    """Every tie leads to someone of the call, who has its opposite."""
    ties = [(p["name"], t["name"], t["relation"], t["about"]) for p in people for t in p["persona"]["ties"]]
    assert set(ties) == {(other, name, OPPOSITE[relation], about) for name, other, relation, about in ties}
    assert len({tie[:2] for tie in ties}) == len(ties)
    assert {tie[0] for tie in ties} == {person["name"] for person in people if len(people) > 1}


def check_one_town(people):
    known = {person["name"]: [tie["name"] for tie in person["persona"]["ties"]] for person in people}
    reached = [people[0]["name"]]
    for name in reached:
        reached += known.pop(name, ())
    assert known == {}


@every_place
def test_any_count_is_met_exactly_and_everyone_has_a_tie_that_holds_both_ways(place):
    check_ties(town(place))
    for people in (town(place), *villages(place)):
        check_one_town(people)
    assert len({person["name"] for person in town(place)}) == 1000
    for count in [*range(1, 9), 29, 31, 43, 44]:
        for seed in "abc":
            people = make(place, count, seed)
            assert len(people) == count
            check_ties(people)
            check_one_town(people)


def test_a_crowd_larger_than_one_call_is_still_one_town():
    people = msgspec.json.decode(
        msgspec.json.encode(list(each_of_the_townsfolk(Townsfolk(count=3100), Dice("a"))))
    )
    assert len(people) == 3100
    check_ties(people)
    check_one_town(people)
    assert max(len(person["persona"]["ties"]) for person in people) <= 12


@every_place
def test_ages_and_names_agree_with_ties(place):
    by_name = {person["name"]: person for person in town(place)}
    for person in town(place):
        relations = Counter(tie["relation"] for tie in person["persona"]["ties"])
        assert relations["spouse"] + relations["sweetheart"] <= 1
        assert relations["parent"] <= 2
        assert relations["employer"] <= 1
        assert years(person) >= 18 or relations["parent"] or relations["sibling"]
        for tie in person["persona"]["ties"]:
            other, relation = by_name[tie["name"]], tie["relation"]
            assert (other["persona"]["household"] == person["persona"]["household"]) == (relation in KIN)
            if relation in KIN:
                assert other["name"].split()[1] == person["name"].split()[1]
                assert other.get("race") == person.get("race")
            if relation == "child":
                assert 19 <= years(person) - years(other) <= 42
            if relation in ("spouse", "sweetheart", "employer", "employee", "creditor", "debtor", "enemy"):
                assert years(person) >= 18
            if relation == "friend":
                assert (years(person) >= 18) == (years(other) >= 18)


@every_place
def test_a_trade_agrees_with_age_and_with_what_is_carried(place):
    tables = place_of(*PLACES[place])
    for person in town(place):
        weapons = [item["name"] for item in person.get("items", ()) if item["kind"] == "weapon"]
        weapons += [person["weapon"]["name"]] if person.get("weapon") else []
        trade = tables.trades.get(person["occupation"])
        if trade is None:
            assert (
                years(person) < 18
                or years(person) >= tables.retires
                or person["occupation"] == tables.homemaker.name
            )
            assert weapons == []
        else:
            assert trade.youngest <= years(person) <= trade.oldest
            assert weapons == ([trade.weapon] if trade.weapon else [])
            assert any(tool in person["text"] for tool in trade.tools)


@every_place
def test_in_300_nobody_reads_as_a_copy_of_another(place):
    people = villages(place)[0]
    personas = [person["persona"] for person in people]
    assert len({person["looks"] for person in people}) == 300
    assert len({persona["manner"] for persona in personas}) > 280
    assert len({(p["manner"], p["wants"]) for p in personas}) == 300
    assert len({(p["manner"], p["secret"]) for p in personas}) == 300
    assert len({person["occupation"] for person in people}) > 45


def nameless(people, part):
    """Everyone's secret or want, with @ for a neighbour's name."""
    names = re.compile("|".join(sorted((person["name"] for person in people), key=len, reverse=True)))
    return [names.sub("@", person["persona"][part]) for person in people]


@every_place
@pytest.mark.parametrize("part", ["secret", "wants"])
def test_in_300_few_share_a_secret_or_a_want_even_with_the_names_left_out(place, part):
    for people in villages(place):
        assert sum(count for count in Counter(nameless(people, part)).values() if count > 1) <= 30


@every_place
def test_a_written_secret_or_story_has_one_holder_in_whatever_wording(place):
    tables = place_of(*PLACES[place])
    lines = [(secret,) for trade in tables.trades for secret in trade.secrets]
    for (_, name), each in tables.lines.items():
        if name in ("secrets", "stories"):
            lines += [{wording.split(" / ")[0] for wording in line} for line in each]
    for people in (town(place), *villages(place)):
        told = Counter(nameless(people, "secret"))
        holders = Counter(sum(told[wording] for wording in line) for line in lines)
        assert holders.keys() <= {0, 1}
        assert holders[1] > 90


@every_place
def test_a_neighbour_who_is_named_in_a_secret_is_tied_and_has_the_other_half(place):
    for people in villages(place):
        lines = {p["name"]: f"{p['persona']['secret']} {p['persona']['wants']}" for p in people}
        halves = 0
        for person, secret in zip(people, nameless(people, "secret"), strict=True):
            named = [tie["name"] for tie in person["persona"]["ties"] if tie["name"] in lines[person["name"]]]
            assert named or "@" not in secret
            assert all(person["name"] in lines[other] for other in named if "@" in secret) or len(named) > 1
            halves += any(person["name"] in lines[other] for other in named)
        assert halves >= 100


@every_place
def test_ages_fit_the_setting(place):
    for people in villages(place):
        ages = [person["age"] for person in people if person.get("race", "human") == "human"]
        old, young = (sum(map(test, ages)) / len(ages) for test in (lambda a: a >= 60, lambda a: a < 16))
        assert 0.02 <= old <= (0.15 if "fantasy" in place else 0.25)
        assert (0.22 if "fantasy" in place else 0.15) <= young <= 0.4


def test_a_fantasy_town_is_mostly_unarmed_farmers_and_has_its_innkeeper_baker_and_smith():
    people = make("1x fantasy", 300)
    trades = Counter(person["occupation"] for person in people if years(person) >= 18)
    assert trades.most_common(1)[0][0] == "farmer"
    assert all(1 <= trades[trade] <= 15 for trade in ("innkeeper", "baker", "smith"))
    assert sum(person["weapon"] is not None for person in people) < 60
    assert {person["race"] for person in people} == {"human", "dwarf", "elf"}


@every_place
def test_a_sheet_is_legal_and_comes_back_whole(place):
    game = place.split()[0]
    for first in range(0, 300, 100):
        people = town(place)[first : first + 100]
        combatants = [{"character": p, "side": "ab"[n % 2]} for n, p in enumerate(people)]
        assert run(f"{game}.end", {"encounter": {"combatants": combatants}})["characters"] == people
    for person in town(place):
        assert person["persona"]["secret"] not in person["looks"]
        if game == "1x":
            assert 2 <= len(person["extras"]) <= 6
            assert all(3 <= extra["level"] <= 5 for extra in person["extras"])
            names = [extra["name"] for extra in person["extras"]]
        else:
            assert all(2 <= person[stat] <= 7 for stat in ("strength", "agility", "mental_acuity"))
            assert len(person["backgrounds"]) == person["mental_acuity"] // 2 + 1
            assert sum(item["slots"] for item in person["items"]) <= person["slots"]
            names = [background["name"] for background in person["backgrounds"]]
        assert len(set(names)) == len(names)


@every_place
def test_every_trade_can_be_asked_for_and_its_sheet_is_accepted(place):
    game = place.split()[0]
    trades = [trade.name for trade in place_of(*PLACES[place]).trades]
    people = make(place, len(trades), trades=[trade.upper() for trade in trades])
    assert [person["occupation"] for person in people] == trades
    combatants = [{"character": p, "side": "ab"[n % 2]} for n, p in enumerate(people)]
    assert run(f"{game}.end", {"encounter": {"combatants": combatants}})["characters"] == people


@pytest.mark.parametrize("layers", dict.fromkeys(PLACES.values()), ids=" ".join)
def test_every_line_fits_a_sheet_and_every_hand_is_a_trade(layers):
    tables = place_of(*layers)
    for (_, name), lines in tables.lines.items():
        wordings = [wording for line in lines for wording in line]
        if name in ("stories", "plots"):
            halves = [wording.split(" / ") for wording in wordings]
            assert all(first.count("@") == second.count("@") == 1 for first, second in halves)
            wordings = [half for pair in halves for half in pair]
        else:
            assert [each for each in wordings if "@" in each and name != "wants"] == []
        assert name not in ("plots", "sequels") or all(line[0].startswith("*") for line in lines)
        # Two parts and a name must fit a line of 200.
        assert max(map(len, wordings)) <= {"secrets": 150, "stories": 150, "wants": 110, "deeds": 85}.get(
            name, 80
        )
        assert [each for each in wordings if {"he", "she", "his", "her"} & set(each.split())] == []
    assert all(trade.marks and trade.secrets for trade in tables.trades)
    assert all(tables.trades.get(hand) for trade in tables.trades for hand in trade.hires)


@every_place
def test_names_in_use_are_avoided(place):
    used = [person["name"].upper() for person in make(place, 200)]
    again = make(place, 200, avoid_names=used)
    assert {person["name"].upper() for person in again}.isdisjoint(used)
    check_ties(again)


@pytest.mark.parametrize(
    ("fields", "pointer", "says"),
    [
        ({"count": 5, "trades": ["baker", "blacksmith"]}, "/trades/1", "Did you mean 'smith'?"),
        ({"trades": ["baker", "smith"]}, "/count", "2 trades need more than 1 person"),
        ({"count": 1001}, "/count", "1 to 1000"),
    ],
)
@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_a_mistake_is_refused_before_any_die(game, fields, pointer, says):
    dice = Dice("")
    with pytest.raises(Refusal, match=says.replace("?", r"\?")) as refused:
        run_with(dice, f"{game}.townsfolk", fields)
    assert (refused.value.faults[0].pointer, dice.draws) == (pointer, [])


def test_a_persona_follows_new_names_and_leaves_longer_ones_alone():
    before = Persona(
        "Sly", "to see Wat Cobb", "Saw Wat Cobb 2 rob Wat Cobbler", "Wat Cobb", (Tie("Wat Cobb", "enemy"),)
    )
    after = Persona("Sly", "to see Wat Cobb 3", before.secret, "Wat Cobb 3", (Tie("Wat Cobb 3", "enemy"),))
    assert following({"Wat Cobb": "Wat Cobb 3"})(before) == after


def test_lots_read_one_die_digit_by_digit():
    dice = Dice("lots")
    lots = Lots(dice)
    digits = [lots.below(10) for _ in range(11)]
    ((_, face),) = dice.draws
    assert "".join(map(str, digits)) == f"{face - 1:015}"[::-1][:11]
    lots.below(10)
    assert len(dice.draws) == 2


def test_a_deck_deals_every_card_before_it_repeats_one():
    deck = Deck(range(7), Lots(Dice("deck")))
    rounds = [[deck.deal() for _ in range(7)] for _ in range(3)]
    assert [sorted(cards) for cards in rounds] == [list(range(7))] * 3
    assert len(set(map(tuple, rounds))) == 3
