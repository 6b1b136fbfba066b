"""A model's side of the protocol, by the SDK's own client."""

import re
from contextlib import contextmanager

import mcp
from anyio.from_thread import start_blocking_portal


class Model:
    def __init__(self, portal, session):
        self.portal, self.session = portal, session

    def _use(self, tool, arguments, failed):
        result = self.portal.call(self.session.call_tool, tool, arguments)
        assert result.is_error == failed, result.content
        return result.content[0].text

    def use(self, tool, /, **arguments):
        return self._use(tool, arguments, False)

    def refused(self, tool, /, **arguments):
        return self._use(tool, arguments, True)

    def call(self, operation, /, **request):
        return self.use("call", operation=operation, request=request)


@contextmanager
def connected(target):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(mcp.Client(target)) as session:
        yield Model(portal, session)


def record_of(service, answer):
    return service.get("/v1/records/" + re.search(rf"{service.url}/r/([\w-]+)", answer)[1])
