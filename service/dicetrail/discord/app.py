"""Answering an interaction within Discord's three seconds, however long its work takes."""

import atexit
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from gevent import Greenlet, sleep
from gevent.pool import Group

from dicetrail.client import Client, Fields, Problem
from dicetrail.core.errors import Refusal
from dicetrail.discord.channels import Channels
from dicetrail.discord.command import Command, completions
from dicetrail.discord.commands import command_named
from dicetrail.discord.commands.answers import pressed
from dicetrail.discord.commands.tables import KEEP
from dicetrail.discord.interaction import AUTOCOMPLETE, BUTTON, COMMAND, FORM, PING, Interaction
from dicetrail.discord.messages import EPHEMERAL, Reply, content, message
from dicetrail.discord.rest import DiscordApi
from dicetrail.discord.speaker import Speaker

PONG, MESSAGE, DEFERRED, CHOICES, MODAL = 1, 4, 5, 8, 9
# The rest of the three seconds is for the network, and for a busy worker.
_PATIENCE_SECONDS = 1.5
_SECONDS_TO_FINISH = 10
# For Discord to take in our response. Until then its webhook is not found, and that may not be tried again.
_SECONDS_TO_ARRIVE = 0.25
_PRESS = Command("", "", pressed)
_FORMS = {KEEP.name: KEEP}


def _given(command: Command, interaction: Interaction) -> Fields:
    """Only the declared options, so that a command registered by other means cannot pass a `seed`."""
    sent, given = {each.name: each.value for each in interaction.options}, {}
    for option in command.options:
        if option.name in sent:
            option.check(sent[option.name])
            given[option.name] = sent[option.name]
        elif option.required and interaction.type == COMMAND:
            raise Refusal("missing_field", f"This command needs the option {option.name}.")
    return given


class App:
    """`service` is a client with no token."""

    def __init__(self, channels: Channels, service: Client, api_url: str) -> None:
        self._channels, self._service = channels, service
        self._api = cache(partial(DiscordApi, api_url))
        self._unfinished = Group()
        atexit.register(self._unfinished.join, _SECONDS_TO_FINISH)

    def respond(
        self, interaction: Interaction, url: str, report: Callable[[Exception], Refusal]
    ) -> tuple[Fields, Callable[[], object] | None]:
        """The response, and what to call once it is sent. `report` logs a fault of ours, and words it."""
        if interaction.type == PING:
            return {"type": PONG}, None
        if interaction.type not in (COMMAND, AUTOCOMPLETE, BUTTON, FORM):
            raise Refusal("bad_request", "This app takes only commands, buttons and forms.")
        speaker = Speaker(interaction, self._channels, self._service, url)
        if interaction.type == AUTOCOMPLETE:
            # These cannot be deferred.
            search = self._unfinished.spawn(self._choices, speaker)
            search.join(_PATIENCE_SECONDS)
            return {"type": CHOICES, "data": {"choices": search.value or []}}, None
        work = self._unfinished.spawn(self._reply, speaker, report)
        work.join(_PATIENCE_SECONDS)
        finish = partial(self._unfinished.spawn, self._finish, speaker, work, deferred=not work.ready())
        if not work.ready():
            # It is not yet known who may see the answer, and that cannot be changed later.
            return {"type": DEFERRED, "data": {"flags": EPHEMERAL}}, finish
        reply: Reply = work.get()
        if reply.form:
            return {"type": MODAL, "data": reply.form}, None
        first = message(reply.private, private=True) if reply.private else reply.for_channel()
        return {"type": MESSAGE, "data": first}, finish if reply.private and reply.public else None

    def _finish(self, speaker: Speaker, work: "Greenlet[..., Reply]", *, deferred: bool) -> None:
        sleep(_SECONDS_TO_ARRIVE)
        reply, api, interaction = work.get(), self._api(speaker.url), speaker.interaction
        try:
            if deferred:
                api.edit_response(interaction, message(reply.private or "Done.", private=True))
            if reply.public:
                api.follow_up(interaction, reply.for_channel())
        except Refusal as refusal:
            logging.getLogger(__name__).warning("A message did not reach Discord. %s", refusal)

    def _reply(self, speaker: Speaker, report: Callable[[Exception], Refusal]) -> Reply:
        interaction, channels, first, reply = speaker.interaction, self._channels, False, Reply()
        try:
            name = interaction.data.custom_id
            command = (
                command_named(interaction.command)
                if interaction.type == COMMAND
                else _FORMS.get(name, _PRESS)
            )
            if command.changes and not (first := channels.take(interaction)):
                return channels.first_reply(interaction) or Reply(private="This has been taken already.")
            reply = command.run(speaker, _given(command, interaction))
        except (Problem, Refusal) as refusal:
            # A refusal to the game master can name what is behind the screen.
            record = getattr(refusal, "record", None)
            link = speaker.link(record) if record and "error" in record else ""
            reply = Reply(private=content(str(refusal), after=link))
        except Exception as error:
            reply = Reply(private=content(str(report(error))))
        if first:
            with suppress(Refusal):
                channels.keep_reply(interaction, reply)
        return reply

    def _choices(self, speaker: Speaker) -> list[Fields]:
        interaction = speaker.interaction
        with suppress(Problem, Refusal):
            command = command_named(interaction.command)
            typed = {each.name: str(each.value or "") for each in interaction.options if each.focused}
            for option in command.options:
                if option.name in typed and option.offer and self._channels.campaign(interaction):
                    names = option.offer(speaker, _given(command, interaction))
                    return completions(option, typed[option.name], names)
        return []
