"""Calls to Discord's own API."""

import logging
from typing import Any
from urllib.parse import quote

import httpx
from gevent import sleep

from dicetrail import __version__
from dicetrail.client import Fields
from dicetrail.client.connection import backoff
from dicetrail.core.errors import Refusal
from dicetrail.discord.interaction import Interaction

_TRIES, _TIMEOUT, _LONGEST_WAIT = 5, 15, 60


class DiscordApi:
    """Discord wants each caller to give an address of its own, which is `service_url`."""

    def __init__(self, url: str, service_url: str, bot_token: str | None = None) -> None:
        # httpx logs each address, and a webhook's address holds its token.
        logging.getLogger("httpx").setLevel(logging.WARNING)
        headers = {"User-Agent": f"DiscordBot ({httpx.URL(service_url)}, {__version__})"}
        headers |= {"Authorization": f"Bot {bot_token}"} if bot_token else {}
        self._http = httpx.Client(base_url=url, headers=headers, timeout=_TIMEOUT)

    def send(self, method: str, path: str, body: Any = None) -> Any:
        """The reply. Only a request that came too fast is sent again, so no message is posted twice."""
        for tries in range(1, _TRIES + 1):
            try:
                response = self._http.request(method, path, json=body)
                if response.is_success:
                    return response.json()
                if response.status_code != httpx.codes.TOO_MANY_REQUESTS or tries == _TRIES:
                    break
                sleep(
                    min(_LONGEST_WAIT, float(response.headers.get("Retry-After", 0))) + backoff(tries, None)
                )
            except (httpx.RequestError, ValueError) as error:
                detail = f"Discord gave no answer at {self._http.base_url} ({type(error).__name__})."
                raise Refusal("unreachable", detail) from None
        raise Refusal("refused", f"Discord answered {response.status_code}: {response.text[:1000]}")

    def edit_response(self, interaction: Interaction, message: Fields) -> None:
        # Who sees a message cannot be changed.
        edit = {name: value for name, value in message.items() if name != "flags"}
        self._webhook("PATCH", interaction, "/messages/@original", edit)

    def follow_up(self, interaction: Interaction, message: Fields) -> None:
        self._webhook("POST", interaction, "", message)

    def _webhook(self, method: str, interaction: Interaction, rest: str, message: Fields) -> None:
        path = f"/webhooks/{interaction.application_id}/{quote(interaction.token, safe='')}{rest}"
        self.send(method, path, message)
