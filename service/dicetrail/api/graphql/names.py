"""What operations, types and members are called in GraphQL. OpenAPI uses the operations' names too."""

from msgspec import Struct
from strawberry.utils.str_converters import to_camel_case

from dicetrail.records.operations import operations
from dicetrail.systems import systems
from dicetrail.wire.shapes import type_name

# graphql-codegen declares a TypeScript type `Exact` of its own.
_RENAMED_TYPES = {"Exact": "ExactNumber"}
# A client's cache takes two objects with one `id` to be the same, but two spans of one trail differ.
_RENAMED_MEMBERS = {("Span", "id"): "trailId"}


def field_name(name: str) -> str:
    """`1x.attack_odds` is `onexAttackOdds`: no name starts with a digit, so a system goes by its prefix."""
    system, dot, operation = name.partition(".")
    prefixes = {declared.name: prefix for prefix, declared in systems().items()}
    return to_camel_case(f"{prefixes[system]}_{operation}" if dot else name)


def reply_name(name: str) -> str:
    field = field_name(name)
    return f"{field[0].upper()}{field[1:]}{'Record' if operations()[name].recorded else 'Reply'}"


def struct_name(struct: type[Struct], *, sent: bool) -> str:
    name = type_name(struct)
    return _RENAMED_TYPES.get(name, name) + ("Input" if sent else "")


def member_name(struct: type[Struct], name: str) -> str:
    return _RENAMED_MEMBERS.get((type_name(struct), name)) or to_camel_case(name)
