"""The planner and the rules that we choose for a document, against all of graphql-core's rules."""

import re
from contextlib import suppress
from random import Random

import graphql
import pytest

from dicetrail.api.graphql.document import Document
from dicetrail.api.graphql.validate import rules_for
from dicetrail.core.errors import Refusal
from tests.graphql import schema

SOUND = """
mutation Roll($e: String! = "d6", $quiet: Boolean!, $faces: [Int]) {
  a: diceRoll(input: {expression: $e, variables: {x: 1}}, options: {faces: $faces, label: null}) {
    id @skip(if: $quiet) ...Total ... on DiceRollRecord { id proof { time } }
  }
}
query Read { record(id: "a") { id __typename } __type(name: "Query") { fields { name } } }
fragment Total on DiceRollRecord { result { total } }
"""
KEYS = "keys { keys { id } }"
# Each breaks only one rule, and that is a rule which is left out for some documents or for all.
MISTAKEN = [
    f"type A {{ a: Int }} {{ {KEYS} }}",
    f"query A {{ {KEYS} }} query A {{ {KEYS} }}",
    f"{{ {KEYS} }} fragment a on Query {{ {KEYS} }}",
    f"{{ ...a }} fragment a on Query {{ {KEYS} }} fragment a on Query {{ {KEYS} }}",
    "{ ...a } fragment a on Query { ...a }",
    "{ ...a }",
    "{ ... on Keys { keys { id } } }",
    "{ record(id: $a) { id } }",
    f"query ($a: Int) {{ {KEYS} }}",
    "query ($a: Int!) { record(id: $a) { id } }",
    "query ($a: String!, $a: String!) { record(id: $a) { id } }",
    "{ keys @nothing { keys { id } } }",
    "{ keys @skip(if: true) @skip(if: true) { keys { id } } }",
    'subscription { a: trailEvents(id: "a") { id } b: trailEvents(id: "a") { id } }',
    "{ __schema { types { " + "fields { type { " * 3 + "name" + " }" * 9,
]


def is_refused(text):
    theirs = bool(graphql.validate(schema(), graphql.parse(text)))
    try:
        ours = bool(graphql.validate(schema(), Document(text).tree, rules_for(text)))
    except Refusal:
        ours = True
    assert ours == theirs, text
    return ours


@pytest.mark.parametrize("text", MISTAKEN)
def test_each_kind_of_mistake_is_refused(text):
    assert is_refused(text)


def test_a_document_with_any_word_changed_gets_the_same_verdict():
    assert not is_refused(SOUND)
    random, words, refused = Random(1), re.findall(r'"\w*"|[$@]?\w+|\.\.\.|\S', SOUND), 0
    names = [word for word in words if len(word) > 1]
    for place in [*range(len(words))] * 2:
        with suppress(graphql.GraphQLSyntaxError):
            refused += is_refused(" ".join([*words[:place], random.choice(names), *words[place + 1 :]]))
    assert refused > 30
