"""The route at which Discord delivers interactions."""

from collections.abc import Iterable
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import httpx
import msgspec
from flask import Response, request
from nacl.signing import VerifyKey

from dicetrail.api.caller import Caller
from dicetrail.api.problems import report_crash
from dicetrail.api.rest.views import body_chunks
from dicetrail.api.server.gate import REMOTE, REQUEST_ID
from dicetrail.api.server.routes import Routes, json_response
from dicetrail.api.service import Service
from dicetrail.api.settings import Settings
from dicetrail.client import Client
from dicetrail.discord.app import App
from dicetrail.discord.channels import Channels
from dicetrail.discord.interaction import PATH, verified

_MAX_BODY = 2**17


def add_discord(routes: Routes, application: WSGIApplication, settings: Settings, service: Service) -> None:
    """The app calls `application` as any client would, but inside this process."""

    def from_discord(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return application(environ | {REMOTE: True}, start_response)

    key = VerifyKey(bytes.fromhex(settings.discord_public_key or ""))
    client = Client(
        "http://localhost",
        keys=[each.public_key for each in service.keys.keys],
        # A joint roll guards a roller against the operator, and here the operator runs the client.
        joint=False,
        http=httpx.Client(transport=httpx.WSGITransport(from_discord), trust_env=False),
    )
    app = App(Channels(service.store), client, settings.discord_api_url)

    def interactions(caller: Caller) -> Response:
        interaction = verified(
            b"".join(body_chunks(caller, _MAX_BODY)),
            request.headers.get("X-Signature-Ed25519", ""),
            request.headers.get("X-Signature-Timestamp", ""),
            key,
        )
        report = partial(report_crash, request_id=caller.environ[REQUEST_ID])
        # Discord delivers only by HTTPS, whatever a proxy in front passes on.
        url = f"https://{request.host}{request.script_root}"
        body, afterwards = app.respond(interaction, url, report)
        response = json_response(msgspec.json.encode(body))
        if afterwards:
            response.call_on_close(afterwards)
        return response

    routes.add(PATH, ["POST"], interactions)
