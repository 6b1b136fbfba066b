"""Roll20's queries, such as ?{Bonus|2}. Each gives way to its answer before anything else is read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Question, Refusal, quoted, suggestion
from dicetrail.core.scripts import as_name
from dicetrail.core.work import Budget
from dicetrail.systems.dice.limits import MAX_DEPTH
from dicetrail.systems.dice.parse.variables import Values, Variables, folded

# A variable's own bar and brace are no part of the query around it.
_QUERY = re.compile(r"\?\{((?:@\{[^{}]*+\}|[^}])*+)(\})?")
_BAR = re.compile(r"(@\{[^{}]*+\})|\|")
_MOST_ASKED = 50


class Answered(Struct, frozen=True):
    """A text and its variables, with answers in place of their queries."""

    text: str
    variables: Values
    # Where each query began and ended as typed, and where its answer does.
    spans: tuple[tuple[range, range], ...] = ()

    def as_typed(self, position: int) -> int:
        """Where a position in `text` is in what was typed."""
        if not (before := bisect_right(self.spans, position, key=lambda span: span[1].start)):
            return position
        query, answer = self.spans[before - 1]
        return query.start if position in answer else query.stop + position - answer.stop

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Give any refusal of `text` its position in what was typed."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal.of(
                replace(fault, position=fault.position and self.as_typed(fault.position))
                for fault in refusal.faults
            ) from None


def _parts(query: str) -> list[str]:
    bars = [found.start() for found in _BAR.finditer(query) if not found[1]]
    return [query[a + 1 : b].strip() for a, b in zip([-1, *bars], [*bars, len(query)], strict=True)]


def _key(question: str) -> str:
    return " ".join(folded(question).split())


class _Asker:
    def __init__(self, answers: Values, pointer: str, longest: int, budget: Budget) -> None:
        self.given = {_key(as_name(name)): str(answer) for name, answer in answers.items()}
        self.pointer, self.longest, self.budget = pointer, longest, budget
        self.questions: dict[str, Question] = {}
        # As in Roll20, a question that comes again has the answer that it had the first time.
        self.answers: dict[str, str | None] = {}

    def fill(self, text: str, position: int | None = None, depth: int = 0) -> Answered:
        """`position` is given for a text that stands inside the one that was typed."""
        self.budget.spend(10 + len(text) // 4, pointer=self.pointer)
        filled, at, spans = "", 0, []
        for query in _QUERY.finditer(text):
            if not query[2]:
                break
            filled += text[at : query.start()]
            answer = self._answer(query[1], query.start() if position is None else position, depth)
            spans.append((range(*query.span()), range(len(filled), len(filled) + len(answer))))
            filled, at = filled + answer, query.end()
            if len(filled) + len(text) - at > self.longest and len(answer) > len(query[0]):
                detail = f"With its answers, this would have over {self.longest:,} characters."
                raise Refusal("out_of_range", detail, "/answers")
        return Answered(filled + text[at:], {}, tuple(spans))

    def _answer(self, query: str, position: int, depth: int) -> str:
        self.budget.spend(20 + len(query), pointer=self.pointer)
        question, *options = _parts(query)
        if (key := _key(question := unescape(question))) in self.answers:
            return self.answers[key] or ""
        if len(self.answers) == _MOST_ASKED or depth == MAX_DEPTH:
            detail = f"One call may ask {_MOST_ASKED} questions, and nest them {MAX_DEPTH} deep."
            raise Refusal("out_of_range", detail, self.pointer, position=position)
        pairs = [option.partition(",") for option in options if option] if len(options) > 1 else []
        choices = {
            unescape(label.strip()): (value if comma else label).strip() for label, comma, value in pairs
        }
        default = options[0] if len(options) == 1 else None
        among = f" {suggestion('', choices)}" if choices else ""
        detail = f"{quoted(question)} needs an answer.{among} Type the answer in place of ?{{…}}."
        detail += f" Send `answers` with {quoted(question)} to keep the line as it is."
        self.questions[key] = Question(
            "needs_answers", detail, self.pointer, position, question, tuple(choices), default
        )
        self.answers[key], given = None, self.given.get(key)
        written = default if given is None else _chosen(question, given, choices) if choices else None
        # A query inside another is written with entities, such as &#125; for its brace.
        self.answers[key] = (
            given if written is None else self.fill(unescape(written), position, depth + 1).text
        )
        return self.answers[key] or ""


def _chosen(question: str, answer: str, choices: dict[str, str]) -> str:
    """An answer is a choice's label, or else its value."""
    known = {_key(value): value for value in choices.values()} | {_key(k): v for k, v in choices.items()}
    if _key(answer) not in known:
        detail = f"{quoted(answer)} is no answer to {quoted(question)}. {suggestion(answer, choices)}"
        raise Refusal("unknown_name", detail, "/answers")
    return known[_key(answer)]


def has_queries(text: str, variables: Values) -> bool:
    return "?{" in text or ("@" in text and any(type(v) is str and "?{" in v for v in variables.values()))


def answered(
    text: str, variables: Values, answers: Values, pointer: str, longest: int, budget: Budget
) -> Answered:
    """Answer the queries of a text and of the variables that it uses, or refuse with the open questions."""
    asker, lookup = _Asker(answers, pointer, longest, budget), Variables(variables)
    budget.spend(len(variables) + 2 * len(answers), pointer=pointer)
    filled, used = asker.fill(text), dict[str, str]()
    pending = lookup.named_in(filled.text)
    for key in pending:
        if key not in used and isinstance(value := variables[key], str):
            used[key] = asker.fill(value, 0).text
            budget.spend(5 * used[key].count("@"), pointer=pointer)
            pending += lookup.named_in(used[key])
    # A misspelt question would leave its default in place, unnoticed.
    written = _key(" ".join([text, *(str(variables[key]) for key in used)]))
    budget.spend(len(answers) * (len(written) // 200), pointer=pointer)
    for name in map(as_name, answers):
        if _key(name) not in asker.questions and f"?{{{_key(name)}&" not in written:
            hint = suggestion(name, [each.question for each in asker.questions.values()])
            raise Refusal("unknown_name", f"Nothing asks {quoted(name)}. {hint}", "/answers")
    if None in asker.answers.values():
        raise Refusal.of(question for key, question in asker.questions.items() if key not in asker.given)
    return replace(filled, variables={**variables, **used})
