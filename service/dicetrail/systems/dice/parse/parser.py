"""The grammar of operators, by recursive descent: comparison, sum, product, sign and power."""

import re

from dicetrail.systems.dice.expression.arithmetic import Operator
from dicetrail.systems.dice.expression.tree import (
    Node,
    Number,
)
from dicetrail.systems.dice.parse import nodes
from dicetrail.systems.dice.parse.ambiguity import refuse_doubtful_times
from dicetrail.systems.dice.parse.chat.comment import marks_begin_comment
from dicetrail.systems.dice.parse.dialects import FOUNDRY, ROLL20, STANDARD
from dicetrail.systems.dice.parse.modifiers.suffixes import (
    RELATION,
    relation_name,
)
from dicetrail.systems.dice.parse.scanner import ambiguous
from dicetrail.systems.dice.parse.terms import TermParser

# Most terms are a short number, or dice with two of them. These skip the slower checks of `_term`.
_PLAIN = re.compile(r" *(\d{1,9})(?:d([1-9]\d{0,8})(?![\d.,])|(?=[-+*/)\[]|$))")
_PRODUCT = re.compile(r"//|\*(?!\*)|[/%]|x(?= *(?:[\d(@.]|d\d))")
_PRODUCT_STARTS = frozenset("*/%x")
_POWER = re.compile(r"\*\*|\^")


class Parser(TermParser):
    def comparison(self) -> Node:
        scanner, dialect = self.scanner, self.dialect
        start = scanner.at
        first = self._sum()
        rest: list[tuple[Operator, Node]] = []
        while scanner.peek() and (relation := scanner.sees(RELATION)):
            if dialect in (ROLL20, FOUNDRY):
                how = "{1d20+5}>15" if dialect is ROLL20 else "{1d20+5}cs>=15, or count dice with 5d10cs>=8"
                raise scanner.expected(
                    "an operator such as +", f"In {dialect.name}, compare a total with {how}."
                )
            if rest and dialect is STANDARD:
                raise scanner.expected("one comparison", "To combine two, put each in brackets.")
            left, counts = scanner.since(start), dialect is STANDARD and self.several[1] == scanner.at
            term = scanner.since(self.several[0]).partition("[")[0] if counts else ""
            scanner.at = relation.end()
            rest.append((nodes.infix(relation_name(relation[0]), relation.start()), self._sum()))
            if counts:
                test = scanner.since(relation.start())
                readings = (
                    (f"{term}cs{test}", "count the dice that match"),
                    (f"({left}){test}", "compare the sum"),
                )
                raise ambiguous(left + test, relation.start(), *readings)
        return nodes.chain(first, rest) if rest else first

    def _sum(self) -> Node:
        scanner = self.scanner
        start = scanner.at
        first, rest = self._product(start), []
        while (sign := scanner.peek()) in ("+", "-"):
            scanner.at = scanner.next + 1
            rest.append((nodes.infix(sign, scanner.at - 1), self._product(start)))
        return nodes.chain(first, rest) if rest else first

    def _product(self, sum_start: int) -> Node:
        scanner, products = self.scanner, self.dialect.products
        after_sum = scanner.at > sum_start
        first, rest = self._signed(), []
        while scanner.peek() in _PRODUCT_STARTS and (symbol := scanner.sees(_PRODUCT)):
            if marks_begin_comment(scanner, self.dialect):
                break
            if symbol[0] not in products:
                raise scanner.expected(f"one of {self.dialect.name}'s operators: + - {' '.join(products)}")
            scanner.at = symbol.end()
            rest.append((nodes.infix(products[symbol[0]], symbol.start()), self._signed()))
            if symbol[0] == "x" and isinstance(rest[-1][1], Number):
                refuse_doubtful_times(scanner, sum_start, symbol.start(), first, after_sum)
        return nodes.chain(first, rest) if rest else first

    def _signed(self) -> Node:
        scanner = self.scanner
        if plain := _PLAIN.match(scanner.text, scanner.at):
            base = self._plain(plain)
        elif (sign := scanner.peek()) in ("+", "-"):
            scanner.accept(sign)
            operand = self._deeper(self._signed)
            return nodes.function("-", operand, "-", "") if sign == "-" else operand
        else:
            base = self._term()
        if (follows := scanner.peek()) == "[" or (follows == "/" and self._sees_block_label()):
            base, follows = nodes.labelled(base, self._label()), scanner.peek()
        if follows not in ("*", "^") or not (power := scanner.sees(_POWER)):
            return base
        if marks_begin_comment(scanner, self.dialect):
            return base
        if power[0] not in self.dialect.powers:
            raise scanner.expected("an operator", f"The {self.dialect.name} dialect has no {power[0]}.")
        scanner.at = power.end()
        # Only a variable can put a sign here, and -3 ^ 2 would read as -9.
        if nodes.shows_sign(base):
            base = nodes.function("", base, "(", ")")
        return nodes.chain(base, [(nodes.infix("**", power.start()), self._deeper(self._signed))])

    def _plain(self, found: re.Match[str]) -> Node:
        first, sides = found.groups()
        self.scanner.at, number = found.end(), Number(int(first), first)
        if not sides:
            return number
        return self._modified([number, Number(int(sides), sides)], None, int(sides), found.start(1))
