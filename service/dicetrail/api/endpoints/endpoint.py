"""Declaring a call that is not a game's operation. Its route, GraphQL field and OpenAPI entry follow."""

import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from inspect import cleandoc
from typing import Any, get_type_hints

from msgspec import Struct

from dicetrail.api.caller import Caller
from dicetrail.records.hashing import canonical


@dataclass(eq=False)
class Endpoint:
    """`handler(request, caller)` returns a struct, or the ready JSON of the struct named in `returns`.

    A field of the request comes from the path if the route names it, and otherwise from the query string
    or, for POST, the body. With `document`, that one field gets the whole body, in chunks.
    """

    route: str
    handler: Callable[[Any, Caller], Any]
    _: KW_ONLY
    returns: type[Struct] | None = None
    example: Mapping[str, Any] | None = None
    public: bool = False
    # Whether an owner needs it to regain control of a trail, and so may call it past the rate limit.
    urgent: bool = False
    document: str | None = None
    # Whether it changes nothing, although it is a POST.
    query: bool = False
    # The media type of a stream. Its handler returns a whole response, and it has no GraphQL field.
    streams: str | None = None

    def __post_init__(self) -> None:
        self.method, self.path = self.route.split()
        self.name = self.handler.__name__
        self.description = cleandoc(self.handler.__doc__ or "")
        hints = get_type_hints(self.handler)
        self.request: type[Struct] = hints["request"]
        self.response: type[Struct] = self.returns or hints["return"]
        self.path_fields = tuple(re.findall(r"{(\w+)}", self.path))
        self.has_body = self.method == "POST" and not self.document
        self.changes = self.method != "GET" and not (self.document or self.query)

    def answer(self, request: Struct, caller: Caller) -> bytes:
        if self.changes:
            caller.check_not_revoked()
            caller.task.droppable = False
        reply = self.handler(request, caller)
        encoded = reply if isinstance(reply, bytes) else canonical(reply)
        caller.meter.charge(100 + len(encoded) // 100)
        return encoded
