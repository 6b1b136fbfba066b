"""What modifiers after brackets apply to: the members' totals, or the dice inside."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from dicetrail.systems.dice.describe.decimals import as_decimal
from dicetrail.systems.dice.expression.arithmetic import Value
from dicetrail.systems.dice.expression.modifiers import Explode, Keep, Modifiers
from dicetrail.systems.dice.expression.tree import (
    Chain,
    Computed,
    DiceTerm,
    Function,
    Group,
    Labelled,
    Node,
    Number,
    Pool,
)
from dicetrail.systems.dice.parse.dialects import AVRAE, ROLL20, STANDARD, Dialect
from dicetrail.systems.dice.parse.modifiers import actions
from dicetrail.systems.dice.parse.modifiers.meanings import arguments_of, build_modifiers, known, spelled
from dicetrail.systems.dice.parse.modifiers.suffixes import WrittenModifier
from dicetrail.systems.dice.parse.scanner import ambiguous

Part = tuple[DiceTerm | Computed, str | None]
_SUMMED = ("plain dice", "summed dice")


def _has_several_dice(node: Node) -> bool:
    """Whether arithmetic leads to a term whose dice could be tested one by one."""
    if isinstance(node, Chain):
        return any(map(_has_several_dice, [node.first, *(operand for _, operand in node.rest)]))
    if isinstance(node, Function):
        return not node.inline and _has_several_dice(node.argument)
    if isinstance(node, Labelled):
        return _has_several_dice(node.node)
    if isinstance(node, DiceTerm):
        steps = node.modifiers.steps
        if steps and isinstance(steps[-1], Keep) and steps[-1].rank and not steps[-1].drops:
            return steps[-1].rank[1] > 1 and not node.modifiers.scoring
        several = node.count > 1 or any(isinstance(step, Explode) for step in steps)
        return several and not node.modifiers.scoring
    return isinstance(node, Computed) and node.kind in _SUMMED


def _addends(node: Node, label: str | None = None) -> list[tuple[int, Node, str | None]]:
    """The signs, terms and labels of a sum."""
    if isinstance(node, Labelled):
        return _addends(node.node, node.label)
    if isinstance(node, Function) and node.name in ("", "-") and not node.inline:
        return [(-s if node.name else s, n, name) for s, n, name in _addends(node.argument, label)]
    if isinstance(node, Chain) and node.rest[0][0].name in ("+", "-"):
        found = _addends(node.first, label)
        for operator, operand in node.rest:
            found += [(-s if operator.name == "-" else s, n, name) for s, n, name in _addends(operand, label)]
        return found
    return [(1, node, label)]


def _poolable(member: Node) -> tuple[list[Part], Value] | None:
    """The dice and the bonus, if the member is only dice that are added and plain numbers."""
    parts: list[Part] = []
    bonus: Value = 0
    for sign, node, label in _addends(member):
        summed = isinstance(node, DiceTerm) and not (node.modifiers.scoring or node.modifiers.margin)
        if isinstance(node, Number):
            bonus += sign * node.value
        elif sign > 0 and (summed or (isinstance(node, Computed) and node.kind in _SUMMED)):
            parts.append((cast(DiceTerm | Computed, node), label))
        else:
            return None
    return (parts, bonus) if parts else None


def _pool_of(
    member: Node, written: Sequence[WrittenModifier], dialect: Dialect
) -> tuple[list[Part], Value] | None:
    """The dice of a group's only member, if modifiers work on each of them. An unclear case is refused."""
    pool, several = _poolable(member), _has_several_dice(member)
    counts = any(modifier.action not in actions.KEEPS + actions.DROPS for modifier in written)
    if pool and (not counts or (dialect is ROLL20 and (len(pool[0]) == 1 or not pool[1]))):
        return pool
    if several or (pool and dialect is ROLL20):
        each = "{3d6+1}>4" if dialect is ROLL20 else "3d6cs>4"
        readings = (
            (f"a simple term such as {each}", "work on each die"),
            ("double braces", "work on the total"),
        )
        raise ambiguous("{…}" + written[0].spelling + written[0].relation, written[0].position, *readings)
    return None


def _shown_bonus(member: Node, bonus: Value) -> str:
    typed = " ".join(node.text for _, node, _ in _addends(member) if isinstance(node, Number))
    sign, size = ("-", -bonus) if bonus < 0 else ("+", bonus)
    decimal = as_decimal(size, typed) if size.denominator > 1 else None
    return f" {sign} {decimal or size}"


def _extended(node: Node, modifiers: Modifiers, suffix: str) -> Node | None:
    """The term inside brackets with the modifiers added to it, since Avrae reads (4d6)kh3 as 4d6kh3."""
    if isinstance(node, Labelled):
        inner = _extended(node.node, modifiers, suffix)
        return inner and replace(node, node=inner)
    if isinstance(node, Function) and node.opening == "(":
        return _extended(node.argument, modifiers, suffix)
    # Only a variable has no opening.
    if isinstance(node, Function) and not node.opening:
        inner = _extended(node.argument, modifiers, suffix)
        return inner and replace(node, argument=inner)
    if not isinstance(node, DiceTerm | Group):
        return None
    both = replace(node.modifiers, steps=node.modifiers.steps + modifiers.steps)
    if isinstance(node, Group):
        return replace(node, modifiers=both, closing=node.closing + suffix)
    return DiceTerm(
        node.count, node.faces, both, node.notation + suffix, node.heading + suffix, node.position
    )


def group(
    members: Sequence[Node],
    written: Sequence[WrittenModifier],
    dialect: Dialect,
    brackets: str,
    position: int,
) -> Node:
    """`brackets` is "{}" or "()", or "(,)" where a comma makes a group of even one member."""
    lone = members[0] if len(members) == 1 and written else None
    pool = (
        _pool_of(lone, written, dialect)
        if lone and brackets == "{}" and dialect in (ROLL20, STANDARD)
        else None
    )

    shown = _shown_bonus(members[0], pool[1]) if pool and pool[1] else ""

    def build(numbers: Sequence[Number]) -> Node:
        modifiers = build_modifiers(written, numbers, dialect, None)
        suffix, _ = spelled(written, numbers)
        if pool:
            parts, bonus = pool
            return Pool(tuple(parts), bonus, modifiers, f"{shown}}}{suffix}", position)
        if lone and brackets == "()" and dialect is AVRAE and (inner := _extended(lone, modifiers, suffix)):
            return inner
        return Group(tuple(members), modifiers, brackets[0], brackets[-1] + suffix, position)

    arguments = arguments_of(written)
    numbers = known(arguments)
    return Computed(tuple(arguments), build, "group") if numbers is None else build(numbers)
