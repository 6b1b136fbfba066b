"""The grammar of what operators join: dice, numbers, variables, brackets and functions, with their labels."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeVar

from dicetrail.systems.dice.expression.arithmetic import FUNCTIONS, Operator, checked
from dicetrail.systems.dice.expression.faces import COIN, FATE, SPARSE_FATE, Faces
from dicetrail.systems.dice.expression.tree import (
    Computed,
    Node,
    Number,
    TermKind,
    at_position,
)
from dicetrail.systems.dice.limits import MAX_DEPTH, mistake
from dicetrail.systems.dice.parse import nodes
from dicetrail.systems.dice.parse.advantage import is_one_d20, no_d20, take_advantage
from dicetrail.systems.dice.parse.ambiguity import DIGIT_DICE, digit_dice, is_one_value
from dicetrail.systems.dice.parse.dialects import AVRAE, FOUNDRY, ROLL20, STANDARD, Dialect
from dicetrail.systems.dice.parse.groups import group
from dicetrail.systems.dice.parse.modifiers import actions
from dicetrail.systems.dice.parse.modifiers.meanings import arguments_of, build_term, known
from dicetrail.systems.dice.parse.modifiers.suffixes import (
    NO_MODIFIER,
    SuffixReader,
    WrittenModifier,
)
from dicetrail.systems.dice.parse.nodes import ONE
from dicetrail.systems.dice.parse.scanner import Scanner, ambiguous
from dicetrail.systems.dice.parse.special_dice import dice_of_digits, listed_faces
from dicetrail.systems.dice.parse.variables import Variable, Variables

T = TypeVar("T")

_NUMBER = re.compile(r"\d*\.\d+|\d+(?:,000(?!\d))*")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_CALL = re.compile(r"[a-z.]+\(")
_FUNCTION = re.compile(r"(floor|ceil|round|abs|min|max) *\(")
# After a space, "6 dex save" is a number and a comment.
_SPACED_D = re.compile(r"d(?: *(?:[\d(%@]|\[\[)|f(?![a-z]))")
_DROP = re.compile(r"d *(\d+)")
_DOUBLE_ZERO = re.compile(r"00(?![\d.])")
_WORD = re.compile(r"d[a-eg-z]")
_LABEL = re.compile(r"\[(?!\[)[^\]]*(\])?")
# At the very end, the same is the roll's comment.
_BLOCK_LABEL = re.compile(r"/\*(?:(?!\*/).)*\*/(?! *$)")
_DIGIT_DICE = re.compile(r"1?dd([2-9]{2,3})(?![\d.])")
_FATE_KIND = re.compile(r"\.[12](?!\d)")


def _advice_for_term(scanner: Scanner) -> str:
    if scanner.sees(_CALL):
        return "The functions are floor, ceil, round, abs, min and max."
    return "Put @ before a variable's name, or # before a comment." if scanner.peek().isalpha() else ""


class TermParser(ABC):
    def __init__(self, scanner: Scanner, dialect: Dialect, variables: Variables) -> None:
        self.scanner = scanner
        self.dialect = dialect
        self.variables = variables
        self.depth = 0
        # What an adv or a dis has yet to do to the first dice.
        self.advantage: WrittenModifier | None = None
        # Where the latest term of several dice began and ended, labels included.
        self.several = (0, -1)

    @abstractmethod
    def comparison(self) -> Node:
        """A whole expression, such as stands inside brackets."""

    def _deeper(self, read: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            detail = f"Brackets, signs and powers may nest {MAX_DEPTH} deep."
            raise mistake("too_deep", detail, self.scanner.at - 1)
        node = read()
        self.depth -= 1
        return node

    def _sees_block_label(self) -> re.Match[str] | None:
        return self.scanner.sees(_BLOCK_LABEL) if self.dialect is STANDARD else None

    def _label(self) -> str:
        scanner, labels = self.scanner, []
        ends_several = self.several[1] == scanner.at
        while found := scanner.sees(_LABEL) or self._sees_block_label():
            if found.re is _LABEL and not found[1]:
                raise mistake("bad_notation", "Expected a ] to close this label.", found.start())
            scanner.at, mark = found.end(), 1 if found.re is _LABEL else 2
            labels.append(scanner.words(found.start() + mark, found.end() - mark))
        if ends_several:
            self.several = self.several[0], scanner.at
        return ", ".join(filter(None, labels))

    def _term(self) -> Node:
        scanner = self.scanner
        start, first = scanner.next, scanner.peek()
        if first == "d" and not scanner.sees(_WORD):
            return self._dice(ONE, start)
        if self.dialect is STANDARD and (digits := scanner.take(_DIGIT_DICE)):
            return dice_of_digits(digits[1], start)
        if first == "@" and (dice := self._dice_in_variable(None, start)):
            return dice
        if first == "[" and self.dialect is ROLL20 and scanner.sees(_LABEL):
            label = self._label()
            return nodes.labelled(self._term(), label)
        if first == "{" and self.dialect is not AVRAE:
            scanner.accept("{")
            return self._group(self._members("}"), "{}", start)
        if first == "(" and self.dialect in (AVRAE, STANDARD):
            scanner.accept("(")
            members = [] if self.dialect is AVRAE and scanner.accept(")") else self._members(")")
            if len(members) != 1 or scanner.since(start).endswith(",)"):
                if self.dialect is STANDARD and (comma := _THOUSANDS.search(scanner.text, start, scanner.at)):
                    readings = ("no comma", "give one number"), ("a space after it", "give two")
                    raise ambiguous(comma[0], comma.start() + 1, *readings)
                return self._group(members, "(,)", start)
            if self.dialect is AVRAE and scanner.sees(_SPACED_D):
                raise scanner.expected("an operator", "The avrae dialect cannot compute a number of dice.")
            if self.dialect is AVRAE and (written := self._suffixes(start)):
                return group(members, written, AVRAE, "()", start)
            node: Node | None = nodes.function("", members[0], "(", ")")
        else:
            node = self._argument()
        if node is None:
            raise scanner.expected("dice such as 2d6, a number or a bracket", _advice_for_term(scanner))
        if scanner.text.startswith("@", scanner.at):
            return self._dice_in_variable(node, start) or node
        if not (scanner.text.startswith("d", scanner.at) or scanner.sees(_SPACED_D)):
            return node
        return self._dice(node, start)

    def _members(self, closing: str) -> list[Node]:
        scanner = self.scanner
        members = [self._deeper(self.comparison)]
        while scanner.accept(",") and not (self.dialect is AVRAE and scanner.peek() == closing):
            members.append(self._deeper(self.comparison))
        self._close(closing)
        return members

    def _close(self, closing: str) -> None:
        if not self.scanner.accept(closing):
            raise self.scanner.expected(f"an operator or {closing!r}")

    def _suffixes(
        self, start: int, count: Node | None = None, sides: int | None = 0
    ) -> list[WrittenModifier]:
        if self.scanner.peek() in NO_MODIFIER:
            return []
        return SuffixReader(self.scanner, self.dialect, self._argument).read(start, count, sides)

    def _group(self, members: list[Node], brackets: str, start: int) -> Node:
        written = self._suffixes(start)
        if not is_one_value(Number(len(members), ""), written):
            self.several = start, self.scanner.at
        return group(members, written, self.dialect, brackets, start)

    def _dice(self, count: Node, start: int) -> Node:
        return self._modified(*self._sides(count), start)

    def _sides(self, count: Node) -> tuple[list[Node], Faces | None, int | None]:
        """Reads the d and what follows it, and returns the first three arguments of `_modified`."""
        scanner, dialect = self.scanner, self.dialect
        scanner.accept("d")
        faces: Faces | None = None
        highest: int | None
        arguments = [count]
        if scanner.peek() == "@":
            self._refuse_die_as_sides()
        if dialect is STANDARD and scanner.take(_DOUBLE_ZERO):
            faces, highest = dialect.percentile, 100
        elif sides := self._argument():
            arguments.append(sides)
            highest = int(sides.value) if isinstance(sides, Number) else None
        elif scanner.accept("%") or (dialect is not AVRAE and scanner.accept("f")):
            faces = FATE if scanner.text[scanner.at - 1] == "f" else dialect.percentile
            if faces is FATE and dialect is STANDARD and (kind := _FATE_KIND.match(scanner.text, scanner.at)):
                scanner.at, faces = kind.end(), SPARSE_FATE if kind[0] == ".1" else FATE
            highest = faces.values[-1]
        elif dialect is STANDARD and scanner.peek() == "[":
            faces = listed_faces(scanner)
            highest = faces.values[-1]
        elif dialect is FOUNDRY and scanner.accept("c"):
            faces, highest = COIN, 1
        else:
            kinds = "a number or %" if dialect is AVRAE else "a number, % or F"
            raise scanner.expected(f"the die's sides after 'd' ({kinds})")
        return arguments, faces, highest

    def _refuse_die_as_sides(self) -> None:
        scanner, before = self.scanner, self.scanner.at
        variable = self.variables.take(scanner)
        if variable.dice_count == "":
            name = scanner.since(before)
            readings = (f"1{name}", "roll that die"), (f"1d({name})", "roll the number of sides")
            raise ambiguous(f"d{name}", variable.position, *readings)
        scanner.at = before

    def _dice_in_variable(self, count: Node | None, start: int) -> Node | None:
        """A variable that holds only dice takes modifiers, and a count if it has none: 2@{die}kh1."""
        scanner, before = self.scanner, self.scanner.at
        variable = self.variables.take(scanner)
        written = variable.dice_count
        if count and written != "":
            detail = "Only a variable that holds a die, such as d6, can follow a count. Put * or + before @."
            raise mistake("bad_notation", detail, variable.position)
        drop = scanner.sees(_DROP) if written and "d" in self.dialect.modifiers else None
        if drop and int(drop[1]) < int(written or 0):
            name, number = scanner.since(before), drop[1]
            readings = (f"{name}dl{number}", "drop the lowest"), (f"({name})d{number}", "roll that many dice")
            raise ambiguous(f"{name}d{number}", drop.start(), *readings)
        if written is None or scanner.sees(_SPACED_D):
            scanner.at = before
            return None
        sides = self._inside(variable, lambda: self._sides(self._argument() or count or ONE))
        return nodes.named(self._modified(*sides, start), variable.name)

    def _variable(self) -> Node:
        variable = self.variables.take(self.scanner)
        if isinstance(variable.value, int):
            return Number(variable.value, f"{variable.value} [{variable.name}]")
        node = self._inside(variable, lambda: self._deeper(self.comparison))
        return nodes.named(at_position(node, variable.position), variable.name)

    def _inside(self, variable: Variable, read: Callable[[], T]) -> T:
        """Reads all of a variable's text by itself, so that it cannot change the expression around it."""
        outer = self.scanner, self.several
        with self.variables.reading(variable) as self.scanner:
            self.several = (0, -1)
            own = self.dialect is AVRAE and not self.advantage and take_advantage(self.scanner)
            self.advantage = own or self.advantage
            found = read()
            if own and self.advantage:
                raise no_d20(own)
            if self.scanner.peek():
                raise self.scanner.expected("an operator such as + or the end")
        self.scanner, self.several = outer
        return found

    def _modified(self, arguments: list[Node], faces: Faces | None, highest: int | None, start: int) -> Node:
        """`arguments` has the count, and the sides unless `faces` is given."""
        count, dialect = arguments[0], self.dialect
        sides = None if faces else arguments[1]
        if dialect is STANDARD and isinstance(sides, Number) and sides.text in DIGIT_DICE:
            raise digit_dice(count, sides.text, start)
        written = self._suffixes(start, count, highest)
        if dialect is STANDARD and not is_one_value(count, written):
            self.several = start, self.scanner.at
        if self.advantage and is_one_d20(arguments, written):
            arguments[0], written, self.advantage = Number(2, "2"), [self.advantage, *written], None
        if written:
            arguments += arguments_of(written)
        if numbers := known(arguments):
            return build_term(faces, written, dialect, start, numbers)
        build = partial(build_term, faces, written, dialect, start)
        scored = any(modifier.action in actions.SCORES for modifier in written)
        kind: TermKind = "scored dice" if scored else "summed dice" if written else "plain dice"
        # Whatever the count comes to, a fault in the rest can be found now.
        if numbers := known([ONE, *arguments[1:]]):
            build(numbers)
        return Computed(tuple(arguments), build, kind)

    def _argument(self, signed: bool = False) -> Node | None:
        """A number, a variable, brackets or a function, if one comes next."""
        scanner = self.scanner
        if number := scanner.take(_NUMBER):
            digits = number[0].replace(",", "")
            value = Fraction(digits) if "." in digits else int(digits)
            return Number(checked(value, number.start()), digits)
        if scanner.peek() == "@":
            return self._variable()
        if signed and scanner.accept("-"):
            operand = self._argument()
            return operand and nodes.function("-", operand, "-", "")
        if self.dialect is AVRAE:
            if scanner.sees(_FUNCTION):
                raise scanner.expected("a number", "The avrae dialect has no functions.")
            return None
        for opening, closing in (("(", ")"), ("[[", "]]")):
            if scanner.accept(opening):
                inner = self._deeper(self.comparison)
                self._close(closing)
                return nodes.function("", inner, "(", ")", inline=opening == "[[")
        return self._call()

    def _call(self) -> Node | None:
        if not (call := self.scanner.take(_FUNCTION)):
            return None
        name, (first, *others) = call[1], self._members(")")
        if name in ("min", "max") and others:
            operator = Operator(name, ", ", call.start())
            return nodes.function(
                "", nodes.chain(first, [(operator, other) for other in others]), f"{name}(", ")"
            )
        if name not in FUNCTIONS or others:
            takes = "one value" if others else "two values or more; for dice, use kh1 or kl1"
            raise mistake("bad_notation", f"{name}() takes {takes}.", call.start())
        return nodes.function(name, first, f"{name}(", ")")
