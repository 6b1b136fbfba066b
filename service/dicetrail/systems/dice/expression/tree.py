"""A parsed expression. No dialect is left in it, and parts without dice are already worked out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal
from dicetrail.systems.dice.expression.arithmetic import RELATIONS, Operator, Value
from dicetrail.systems.dice.expression.faces import Faces
from dicetrail.systems.dice.expression.modifiers import Modifiers
from dicetrail.systems.dice.limits import mistake

# Plain dice have no modifiers, and scored dice count something other than the sum of their values.
TermKind = Literal["plain dice", "summed dice", "scored dice", "group"]
Tabletop = Literal["roll20", "foundry"]


class Number(Struct, frozen=True):
    value: Value
    text: str


class DiceTerm(Struct, frozen=True, eq=False):
    """A term such as 4d6kh3. `heading` is its `notation` with the working of any computed number.

    If its dice can fall in few ways, each is cached under `shared`: the same term for every expression.
    """

    count: int
    faces: Faces
    modifiers: Modifiers
    notation: str
    heading: str
    position: int
    shared: "DiceTerm | None" = None


class Group(Struct, frozen=True):
    """Totals that are kept, dropped or counted as if each were a die."""

    members: tuple["Node", ...]
    modifiers: Modifiers
    opening: str
    closing: str
    position: int


class Pool(Struct, frozen=True):
    """The dice of several terms, kept, dropped or counted together.

    `parts` are the terms and their labels. The `bonus` goes to each die if they are counted, else to the sum.
    """

    parts: tuple[tuple["DiceTerm | Computed", str | None], ...]
    bonus: Value
    modifiers: Modifiers
    closing: str
    position: int


class Computed(Struct, frozen=True):
    """A term with a count, sides or target that is rolled. `build` makes it from their values.

    For dice, `build` returns a DiceTerm, and the first argument is the count.
    """

    arguments: tuple["Node", ...]
    build: Callable[[Sequence[Number]], "Node"]
    kind: TermKind

    @property
    def work(self) -> int:
        """The cost of building the term once."""
        return 20 + 10 * len(self.arguments)


class Chain(Struct, frozen=True):
    """Operators applied from left to right. Being flat, a long sum takes no deep recursion."""

    first: "Node"
    rest: tuple[tuple[Operator, "Node"], ...]


class Function(Struct, frozen=True):
    """A function of one value, a minus sign, or plain brackets (the name "").

    An `inline` roll, written in [[ ]], is only a number to the group around it.
    """

    name: str
    argument: "Node"
    opening: str
    closing: str
    inline: bool = False


class Labelled(Struct, frozen=True):
    node: "Node"
    label: str


Node = Number | DiceTerm | Group | Pool | Computed | Chain | Function | Labelled


class Expression(Struct, frozen=True):
    """A whole expression, ready to roll. `whole` rounds its value to a total.

    One roll costs `work`, and describing it `output`. Rerolls, explosions and computed terms cost extra.
    """

    root: Node
    comment: str | None
    whole: Callable[[Value], int]
    work: int
    output: int
    # How many characters were read from variables.
    variable_text: int
    # The dialects that its /r may have come from, if it was read in none of them.
    tabletops: tuple[Tabletop, ...]


def is_comparison(node: Node) -> bool:
    """Whether its last step compares, so that it comes to 1 or 0."""
    if isinstance(node, Labelled):
        return is_comparison(node.node)
    if isinstance(node, Function):
        return not node.name and is_comparison(node.argument)
    return isinstance(node, Chain) and node.rest[-1][0].name in RELATIONS


def at_position(node: Node, position: int) -> Node:
    """The same tree, with any fault in rolling it reported at `position`."""
    place = partial(at_position, position=position)
    match node:
        case Number():
            return node
        case DiceTerm():
            return replace(node, position=position)
        case Chain():
            rest = tuple((replace(step, position=position), place(operand)) for step, operand in node.rest)
            return Chain(place(node.first), rest)
        case Function():
            return replace(node, argument=place(node.argument))
        case Labelled():
            return replace(node, node=place(node.node))
        case Group():
            return replace(node, members=tuple(map(place, node.members)), position=position)
        case Pool():
            parts = tuple((place(part), label) for part, label in node.parts)
            return replace(node, parts=parts, position=position)
        case Computed():
            build = partial(_built_at, node, position)
            return Computed(tuple(map(place, node.arguments)), build, node.kind)


def _built_at(computed: Computed, position: int, numbers: Sequence[Number]) -> Node:
    try:
        return at_position(computed.build(numbers), position)
    except Refusal as refusal:
        raise mistake(refusal.code, refusal.faults[0].detail, position) from None


def walk(root: Node) -> list[Node]:
    """The node and all below it, as far as they are known before rolling."""
    nodes = [root]
    for node in nodes:
        if type(node) is DiceTerm or type(node) is Number:
            continue
        if isinstance(node, Chain):
            nodes.append(node.first)
            for _, operand in node.rest:
                nodes.append(operand)
        elif isinstance(node, Function):
            nodes.append(node.argument)
        elif isinstance(node, Labelled):
            nodes.append(node.node)
        elif isinstance(node, Group):
            nodes += node.members
        elif isinstance(node, Pool):
            nodes += [part for part, _ in node.parts]
        elif isinstance(node, Computed):
            nodes += node.arguments
    return nodes
