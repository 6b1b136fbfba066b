"""Saves, skill tests and research."""

from typing import Annotated, Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.wording import Text, counted, spaced
from dicetrail.systems.stragimen.character.completion import check_alive
from dicetrail.systems.stragimen.character.sheet import Character, Stat
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pending import Amendable
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.pools import Pool, build_pool, roll_pool
from dicetrail.systems.stragimen.checks.requests import Sources, Test
from dicetrail.systems.stragimen.encounter.model import Turn

Degree = Literal["failure", "drawback", "normal", "critical"]
DEGREES: tuple[Degree, ...] = get_args(Degree)

_VERDICTS = {
    "failure": "It fails.",
    "drawback": "It works, with a drawback.",
    "normal": "It works.",
    "critical": "A critical success.",
}
_DOING = {"skill": "tries", "save": "saves", "research": "researches"}


class Purchase(Struct, frozen=True):
    """One way to spend all the successes of a research test."""

    common: Annotated[int, About("Common facts, at one success each.")]
    obscure: Annotated[int, About("Obscure facts, at two.")]
    lost: Annotated[int, About("Pieces of lost lore, at three.")]


class TestReport(Struct, frozen=True):
    """The numbers of a test."""

    stat: Annotated[Stat, About("The stat tested.")]
    target: Annotated[int, About("The highest face that succeeds.")]
    bonus_dice: Annotated[tuple[str, ...], About("Where each die after the first came from.")]
    dice: Annotated[list[int], About("The faces.")]
    successes: Annotated[int, About("How many succeeded, plus any from Brilliant.")]
    success: Annotated[bool, About("Whether there was at least one success.")]
    degree: Annotated[Degree | None, About("For a skill test: 0, 1, 2, or 3 and more successes.")]
    met: Annotated[bool | None, About("Whether `required_successes` was reached, if it was given.")]
    purchases: Annotated[list[Purchase], About("For research: each way to spend the successes.")]

    @property
    def passed(self) -> bool:
        """Whether it did all that was asked."""
        return self.success if self.met is None else self.met


class TestOutcome(TestReport, frozen=True):
    """How a test went."""

    character: Annotated[Character, About("The sheet afterwards.")]
    text: Text


class TestResult(TestOutcome, frozen=True):
    """How a test went, and whether Lucky may change that."""

    pending: Amendable


def degree_of(successes: int) -> Degree:
    return DEGREES[min(successes, 3)]


def purchases(successes: int) -> list[Purchase]:
    return [
        Purchase(successes - 3 * lost - 2 * obscure, obscure, lost)
        for lost in range(successes // 3 + 1)
        for obscure in range((successes - 3 * lost) // 2 + 1)
        if successes
    ]


def _in_words(purchase: Purchase) -> str:
    parts = [
        purchase.common and counted(purchase.common, "common fact"),
        purchase.obscure and counted(purchase.obscure, "obscure fact"),
        purchase.lost and counted(purchase.lost, "piece of lost lore", "pieces of lost lore"),
    ]
    return " and ".join(part for part in parts if part)


def brilliance(sheet: Character, pool: Pool) -> int:
    """Extra successes, which come even if no die succeeds."""
    if pool.background is None:
        return 0
    chosen = [name_key(entry.background or "") for entry in sheet.advancements if entry.name == "brilliant"]
    return chosen.count(name_key(pool.background.name))


def prepare_test(request: Test, play: Play) -> tuple[CharacterState, Pool]:
    character = play.seat(request.character, "/character")
    return character, test_pool(character, request)


def test_pool(character: CharacterState, request: Test | Turn) -> Pool:
    if request.stat is None and request.kind != "research":
        detail = "Say which stat is tested: Strength, Agility or Mental Acuity."
        raise Refusal("missing_field", detail, "/stat")
    if request.kind == "save":
        check_alive(character.sheet)
        for source in Sources.__struct_fields__:
            if source != "modifier" and getattr(request, source):
                detail = f"A save is always one die. Leave out the {spaced(source)}, or test a skill."
                raise Refusal("one_die_save", detail, f"/{source}")
    else:
        character.check_can_act("/character")
    return build_pool(character, request, request.stat or "mental_acuity")


def roll_test(play: Play, character: CharacterState, pool: Pool, request: Test | Turn) -> TestReport:
    faces, successes = roll_pool(play, character, pool, "test", _DOING[request.kind])
    if extra := brilliance(character.sheet, pool):
        successes += extra
        play.lines.append(f"Brilliant makes it {successes}.")
    degree = degree_of(successes) if request.kind == "skill" else None
    bought = purchases(successes) if request.kind == "research" else []
    if degree:
        play.lines.append(_VERDICTS[degree])
    elif request.kind == "research":
        play.lines.append(f"That buys {'; or '.join(map(_in_words, bought)) or 'nothing'}.")
    else:
        play.lines.append("Saved." if successes else "Failed.")
    met = None if request.required_successes is None else successes >= request.required_successes
    if met is not None:
        play.lines.append(f"{request.required_successes} required: {'met' if met else 'not met'}.")
    return TestReport(
        pool.stat, pool.target, pool.bonuses, faces, successes, successes > 0, degree, met, bought
    )


def play_test(request: Test, play: Play) -> TestOutcome:
    character, pool = prepare_test(request, play)
    report = roll_test(play, character, pool, request)
    return TestOutcome(**asdict(report), character=character.written(), text=play.text())


def test(request: Test, dice: Dice) -> TestResult:
    """Test a stat: a save with one d10, or a skill test or research with a pool of up to five."""
    play = Play(dice)
    return TestResult(**asdict(play_test(request, play)), pending=play.pending(test=request))
