"""Parsing a GraphQL document, and remembering the recent ones."""

from contextlib import suppress
from functools import lru_cache

import graphql
from graphql import GraphQLError, Lexer, Source, TokenKind

from dicetrail.api.graphql.plan import MAX_DEPTH, MAX_TOKENS, Planner, check_limit
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.wire import parse

LONGEST_CACHED, _LONGEST_FREE, _CHARACTER_COST = 10_000, 1000, 10
_TOO_DEEP = "This GraphQL document's fragments or values nest too deep."
_NESTING = {TokenKind.BRACE_L: 1, TokenKind.BRACKET_L: 1, TokenKind.BRACE_R: -1, TokenKind.BRACKET_R: -1}


class Document:
    """A parsed document that is within the limits. It is `valid` once Strawberry has found it so."""

    def __init__(self, text: str) -> None:
        self.text, self.valid = text, False
        try:
            self.tree = graphql.parse(text, max_tokens=MAX_TOKENS)
            self.planner = Planner(self.tree)
        except GraphQLError as error:
            _check_size(text)
            where = "".join(f" (line {place.line}, column {place.column})" for place in error.locations or ())
            raise Refusal("invalid_query", error.message[:300] + where) from None
        except RecursionError:
            raise Refusal("query_limit", _TOO_DEEP) from None


def _check_size(text: str) -> None:
    """The parser reports a document that is too long or too deep as it does a mistake."""
    lexer, count, depth = Lexer(Source(text)), 0, 0
    token = lexer.token
    with suppress(GraphQLError):
        # By `next`, so that comments count, as they do for the parser.
        while lexer.advance() and token.next:
            token = token.next
            if token.kind is TokenKind.EOF:
                return
            count, depth = count + 1, depth + _NESTING.get(token.kind, 0)
            check_limit(count, MAX_TOKENS, "tokens")
            if depth > MAX_DEPTH + parse.MAX_DEPTH:
                raise Refusal("query_limit", _TOO_DEEP)


# Parsing and validating cost more than a roll does, and clients repeat their documents.
_recent = lru_cache(maxsize=100)(Document)


def read_document(text: str, meter: Budget) -> Document:
    """The charge is the same whether or not this worker has seen the document before."""
    if len(text) > _LONGEST_FREE:
        meter.charge(min(len(text), LONGEST_CACHED) * _CHARACTER_COST)
    return Document(text) if len(text) > LONGEST_CACHED else _recent(text)
