"""Tests, contests, compulsions and resisting a threat."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.core.wording import Name, Text, counted
from dicetrail.systems.onex.character.sheet import (
    Bonus,
    Character,
    Extra,
    ExtraEffect,
    HouseRules,
    Modifier,
    Names,
    Rules,
)
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.character.traits import level
from dicetrail.systems.onex.checks.chance import (
    CURSE_TEXT,
    TYPICAL_CHANCE,
    Roll,
    Step,
    Steps,
    beats,
    chance_steps,
    judge,
    named_flaws,
    passed_six_text,
    risks_curse,
    roll_text,
    total,
)

Threat = Literal["fear", "intimidation", "pain", "holy_symbol", "poison", "disease"]
_PROOF_AGAINST: dict[Threat, ExtraEffect] = {
    "fear": "no_fear",
    "intimidation": "no_fear",
    "pain": "no_fear",
    "holy_symbol": "no_fear",
    "poison": "immunity",
    "disease": "immunity",
}
_TESTED_AGAINST: dict[Threat, ExtraEffect] = {"holy_symbol": "sneer", "disease": "resist_disease"}
_COST = 15

Strength = Annotated[bool, About("It is a feat of strength, to which Power adds its level.")]
Magic = Annotated[bool, About("It is magic, whatever the extra, so Cursed applies.")]
RequiredMargin = Annotated[Bonus, About("The least margin that succeeds. A 1 succeeds anyway.")]


class Effort(Struct, frozen=True, kw_only=True):
    """What goes into a chance."""

    extra: Annotated[Name | None, About("The extra whose level is the chance.")] = None
    chance: Annotated[
        Modifier | None,
        About(
            "The game master's chance, usually 3. With `extra`, it shifts the level by its distance from 3."
        ),
    ] = None
    modifier: Annotated[Modifier, About("Added to the chance.")] = 0
    flaws: Annotated[Names, About("The flaws that get in the way, at -1 each.")] = ()


class Attempt(Effort, frozen=True, kw_only=True):
    """Someone trying something."""

    character: Annotated[Character | None, About("Who tries. A plain chance needs no sheet.")] = None
    strength: Strength = False
    magic: Magic = False


class Test(Attempt, frozen=True, kw_only=True):
    """A test."""

    required_margin: RequiredMargin = 0
    impossible: Annotated[bool, About("There is no chance at all, so not even a 1 succeeds.")] = False
    minutes: Annotated[
        int | None, About("How long the task takes; each point of margin saves one.", min=0, max=1_000_000)
    ] = None
    house_rules: Rules = HouseRules()


class TestResult(Roll, frozen=True):
    """How a test went."""

    steps: Annotated[Steps, About("The terms of the chance, whose sum is raised to 0 if below it.")]
    cursed: Annotated[bool, About("A Cursed character rolled a 6 while working magic.")]
    minutes: Annotated[int | None, About("How long a timed task took.")]
    text: Text


class PreparedTest(Struct, frozen=True):
    """A test that is ready to roll."""

    who: str
    steps: Steps
    six_fails: bool
    cursed: bool = False
    required_margin: int = 0
    # The result, where it is known without a die.
    foregone: bool | None = None
    extra: str | None = None

    @property
    def chance(self) -> int:
        return max(0, total(self.steps))

    def roll(self, dice: Dice) -> Roll:
        if self.foregone is not None:
            return Roll(self.chance, None, self.foregone, 0, False)
        return judge(self.chance, dice.roll(6), self.six_fails or self.cursed, self.required_margin)

    def curse_strikes(self, roll: Roll) -> bool:
        return self.cursed and roll.roll == 6

    def text(self, roll: Roll) -> str:
        if roll.roll is None:
            if roll.success:
                return f"{self.who} succeeds without a roll."
            return f"{self.who} has no chance, and fails without a roll.{decree('impossible')}"
        needing = f", needing a margin of {self.required_margin}," if self.required_margin else ""
        text = f"{self.who}{needing} {roll_text(roll, self.steps)}.{passed_six_text(roll)}"
        return f"{text} {CURSE_TEXT}" if self.curse_strikes(roll) else text

    def result(self, roll: Roll, minutes: int | None = None) -> TestResult:
        text = self.text(roll)
        if minutes is not None:
            minutes = max(0, minutes - roll.margin) if roll.success else minutes
            text += f" It takes {counted(minutes, 'minute')}."
        cursed = self.curse_strikes(roll)
        return TestResult(
            roll.chance, roll.roll, roll.success, roll.margin, roll.lucky, self.steps, cursed, minutes, text
        )


NO_EFFORT = Effort()


def prepare(
    character: CharacterState | None,
    effort: Effort,
    rules: HouseRules,
    usual: Extra | None = None,
    *,
    strength: bool = False,
    magic: bool = False,
    nameless: str = "The test",
) -> PreparedTest:
    """`usual` is the extra that applies unless the caller names another or sets the chance."""
    skill = usual if effort.chance is None else None
    if effort.extra is not None:
        if character is None:
            detail = f"Say who has {quoted(effort.extra)}. Send the `character`, or its level as `chance`."
            raise Refusal("missing_field", detail, "/character")
        skill = character.extra(effort.extra, "/extra")
    power = character.traits.effects.get("power") if character and strength else None
    if skill and skill.effects == ("power",):
        # Power is never rolled by itself: naming it asks for a feat of strength.
        power, skill = skill, None
    flaws = named_flaws(character, effort.flaws, "/flaws") if effort.flaws else []
    steps = chance_steps(skill, effort.chance, effort.modifier, flaws)
    if power:
        steps += (Step(power.name, level(power)),)
    cursed = risks_curse(character, skill, magic) or any("cursed" in (flaw.effects or ()) for flaw in flaws)
    return PreparedTest(
        character.name if character else nameless,
        steps,
        rules.six_fails != "never",
        cursed,
        extra=skill.name if skill else None,
    )


def _attempted(attempt: Attempt, rules: HouseRules, dice: Dice, nameless: str) -> PreparedTest:
    dice.budget.spend(_COST)
    character = None
    if attempt.character:
        character = CharacterState(attempt.character, dice, "/character")
        character.check_can_act("/character")
    return prepare(
        character, attempt, rules, strength=attempt.strength, magic=attempt.magic, nameless=nameless
    )


def prepare_test(request: Test, dice: Dice) -> PreparedTest:
    prepared = _attempted(request, request.house_rules, dice, "The test")
    foregone = False if request.impossible else None
    return replace(prepared, required_margin=request.required_margin, foregone=foregone)


def test(request: Test, dice: Dice) -> TestResult:
    """Roll a d6 against a chance or the level of an extra. A 1 always succeeds and a 6 always fails."""
    prepared = prepare_test(request, dice)
    return prepared.result(prepared.roll(dice), request.minutes)


class Contest(Struct, frozen=True):
    """Two attempts against each other."""

    attacker: Annotated[Attempt, About("The one who wants to change things.")] = Attempt()
    defender: Annotated[Attempt, About("The one who resists, and wins a tie.")] = Attempt()
    house_rules: Rules = HouseRules()


class ContestResult(Struct, frozen=True):
    """Who won a contest."""

    winner: Annotated[Literal["attacker", "defender"], About("Which of the two.")]
    attacker: Annotated[TestResult, About("The attacker's test.")]
    defender: Annotated[TestResult, About("The defender's test.")]
    text: Text


def contest(request: Contest, dice: Dice) -> ContestResult:
    """Two tests, attacker first. Success beats failure, then the higher margin; the defender wins ties."""
    with inside("/attacker"):
        attacker = _attempted(request.attacker, request.house_rules, dice, "The attacker")
    with inside("/defender"):
        defender = _attempted(request.defender, request.house_rules, dice, "The defender")
    first, second = attacker.result(attacker.roll(dice)), defender.result(defender.roll(dice))
    won = beats(first, second)
    text = f"{first.text} {second.text} {(attacker if won else defender).who} wins."
    return ContestResult("attacker" if won else "defender", first, second, text)


class Compulsion(Struct, frozen=True):
    """A flaw that tempts its owner."""

    flaw: Annotated[Name, About("The flaw, such as Greed.")]
    character: Annotated[Character | None, About("Who is tempted; if sent, it must have the flaw.")] = None
    chance: Annotated[Modifier, About("The chance to hold back.")] = TYPICAL_CHANCE
    house_rules: Rules = HouseRules()


class Resistance(Struct, frozen=True):
    """Whether a character held out."""

    resisted: Annotated[bool, About("True if it held out, false if it gave in.")]
    test: Annotated[TestResult, About("The test; its roll is null for someone who is proof against this.")]
    text: Text


def compulsion(request: Compulsion, dice: Dice) -> Resistance:
    """Test at 3 to hold back from a flaw, such as a hatred of goblins. The flaw's own -1 does not apply."""
    dice.budget.spend(_COST)
    character, flaw = None, request.flaw
    if request.character:
        character = CharacterState(request.character, dice, "/character")
        character.check_can_act("/character")
        flaw = character.flaw(flaw, "/flaw").name
    effort = Effort(chance=request.chance)
    prepared = prepare(character, effort, request.house_rules, nameless="The character")
    result = prepared.result(prepared.roll(dice))
    verdict = "holds back" if result.success else "gives in"
    return Resistance(result.success, result, f"{flaw}: {result.text} {prepared.who} {verdict}.")


class Resist(Effort, frozen=True, kw_only=True):
    """A threat to body or nerve."""

    character: Annotated[Character, About("Who is threatened.")]
    threat: Annotated[Threat, About("By what.")]
    house_rules: Rules = HouseRules()


def resisting(character: CharacterState, threat: Threat, effort: Effort, rules: HouseRules) -> PreparedTest:
    traits = character.traits
    usual = traits.effects.get(_TESTED_AGAINST[threat]) if threat in _TESTED_AGAINST else None
    prepared = prepare(character, effort, rules, usual)
    if proof := traits.effects.get(_PROOF_AGAINST[threat]):
        return replace(prepared, who=f"{character.name}, having {proof.name},", foregone=True)
    if threat == "holy_symbol" and "holy_symbols" not in traits.weaknesses:
        return replace(prepared, who=f"{character.name}, having no dread of it,", foregone=True)
    return prepared


def resist(request: Resist, dice: Dice) -> Resistance:
    """Face fear, a holy symbol, poison or the like, at 3 or at the level of Sneer or Resist disease.

    No fear and Immunity pass without a roll. Only those with a vampire's weakness dread holy symbols.
    """
    dice.budget.spend(_COST)
    character = CharacterState(request.character, dice, "/character")
    character.check_not_gone("/character")
    prepared = resisting(character, request.threat, request, request.house_rules)
    result = prepared.result(prepared.roll(dice))
    verdict = f"{'resists' if result.success else 'succumbs to'} the {request.threat.replace('_', ' ')}"
    return Resistance(result.success, result, f"{result.text} {character.name} {verdict}.")
