"""Makes the nodes of a tree. What needs no dice is worked out at once, so its faults come before any roll."""

import re
from collections.abc import Sequence

from dicetrail.systems.dice.expression.arithmetic import FUNCTIONS, Operator
from dicetrail.systems.dice.expression.tree import Chain, Function, Labelled, Node, Number

ONE = Number(1, "1")
_SHOWN = {"*": "×", "**": "^", "remainder": "%"}
_BARE_NUMBER = re.compile(r"-?[\d.]+")


def chain(first: Node, rest: Sequence[tuple[Operator, Node]]) -> Node:
    for done, (operator, operand) in enumerate(rest):
        if not (isinstance(first, Number) and isinstance(operand, Number)):
            for later, right in rest[done:]:
                if isinstance(right, Number):
                    later.check(right.value)
            return Chain(first, tuple(rest[done:]))
        first = Number(operator.apply(first.value, operand.value), first.text + operator.shown + operand.text)
    return first


def function(name: str, argument: Node, opening: str, closing: str, *, inline: bool = False) -> Node:
    if isinstance(argument, Number):
        return Number(FUNCTIONS[name](argument.value), opening + argument.text + closing)
    return Function(name, argument, opening, closing, inline)


def infix(name: str, position: int) -> Operator:
    return Operator(name, f" {_SHOWN.get(name, name)} ", position)


def labelled(node: Node, label: str) -> Node:
    if not label:
        return node
    return Number(node.value, f"{node.text} [{label}]") if isinstance(node, Number) else Labelled(node, label)


def shows_sign(node: Node) -> bool:
    """Whether the text of a term begins with a minus sign."""
    if isinstance(node, Labelled):
        return shows_sign(node.node)
    if isinstance(node, Function):
        return node.name == "-" or (not node.opening and shows_sign(node.argument))
    return isinstance(node, Number) and node.text.startswith("-")


def named(node: Node, name: str) -> Node:
    """A variable's value, shown with its name, and in brackets if it has parts."""
    if isinstance(node, Chain) or (isinstance(node, Number) and not _BARE_NUMBER.fullmatch(node.text)):
        node = function("", node, "(", ")")
    return function("", node, "", f" [{name}]")
