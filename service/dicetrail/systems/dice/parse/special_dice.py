"""Dice that only `standard` spells: a die for each digit, and dice whose faces are listed."""

import re

from dicetrail.systems.dice.expression.faces import Faces
from dicetrail.systems.dice.expression.tree import Node, Number
from dicetrail.systems.dice.limits import MAX_SIDES
from dicetrail.systems.dice.parse import nodes
from dicetrail.systems.dice.parse.dialects import STANDARD
from dicetrail.systems.dice.parse.modifiers.meanings import build_term
from dicetrail.systems.dice.parse.nodes import ONE
from dicetrail.systems.dice.parse.scanner import Scanner

_FACE = re.compile(r"[-+]?\d+(?![\d.])")


def dice_of_digits(digits: str, position: int) -> Node:
    """dd66 is (1d6*10+1d6)."""
    parts = []
    for place, sides in enumerate(digits, 1):
        die = build_term(None, [], STANDARD, position, [ONE, Number(int(sides), sides)])
        scale = 10 ** (len(digits) - place)
        parts.append(
            nodes.chain(die, [(nodes.infix("*", position), Number(scale, str(scale)))] * (scale > 1))
        )
    plus = nodes.infix("+", position)
    return nodes.function("", nodes.chain(parts[0], [(plus, part) for part in parts[1:]]), "(", ")")


def listed_faces(scanner: Scanner) -> Faces:
    """Reads the [1,1,2] of 3d[1,1,2]."""
    marked: list[int] = []
    while scanner.accept("," if marked else "["):
        if not (face := scanner.sees(_FACE)) or abs(int(face[0])) > MAX_SIDES:
            raise scanner.expected(f"a face, which is a whole number within ±{MAX_SIDES:,}")
        scanner.at = face.end()
        marked.append(int(face[0]))
    if not scanner.accept("]"):
        raise scanner.expected("a comma or ]", "List every face, as in 3d[1,1,2,2,3,4].")
    return Faces.listed(marked)
