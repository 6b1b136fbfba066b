"""What Discord sends, and the proof that Discord sent it."""

from time import time
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from dicetrail.core.errors import Refusal
from dicetrail.wire.parse import parse

PATH = "/discord"
PING, COMMAND, BUTTON, AUTOCOMPLETE, FORM = 1, 2, 3, 4, 5
SUBCOMMAND = 1
# How far a request's timestamp may be from this machine's clock.
FRESH_SECONDS = 300
_ADMINISTRATOR, _MANAGE_CHANNELS = 1 << 3, 1 << 4

DIGITS = r"\A[0-9]{1,40}\Z"
Digits = Annotated[str, Meta(pattern=DIGITS)]


class User(Struct, frozen=True):
    id: Digits


class Channel(Struct, frozen=True):
    id: Digits


class Member(Struct, frozen=True):
    user: User
    permissions: Digits = "0"


class Given(Struct, frozen=True):
    """A command, a subcommand or an option; or a button, a form or its parts. As the user filled it in."""

    name: str = ""
    type: int = 0
    value: Any = None
    options: tuple["Given", ...] = ()
    focused: bool = False
    custom_id: Annotated[str, Meta(max_length=100)] = ""
    components: tuple["Given", ...] = ()
    component: "Given | None" = None
    values: tuple[str, ...] = ()


class Interaction(Struct, frozen=True):
    id: Digits
    application_id: Digits
    type: int
    token: str
    data: Given = Given()
    guild_id: Digits | None = None
    channel: Channel | None = None
    # In a server there is a member, and in a direct message a user.
    member: Member | None = None
    user: User | None = None

    @property
    def speaker(self) -> str:
        """The user's id. Names are never read, since anyone can take another's."""
        user = self.member.user if self.member else self.user
        if user is None:
            raise Refusal("bad_request", "This command comes from no user.")
        return user.id

    @property
    def by_moderator(self) -> bool:
        return bool(self.member and int(self.member.permissions) & (_ADMINISTRATOR | _MANAGE_CHANNELS))

    @property
    def _subcommand(self) -> Given | None:
        return next((each for each in self.data.options if each.type == SUBCOMMAND), None)

    @property
    def command(self) -> str:
        """Such as `roll` or `gm start`."""
        return f"{self.data.name} {self._subcommand.name}" if self._subcommand else self.data.name

    @property
    def options(self) -> tuple[Given, ...]:
        return (self._subcommand or self.data).options

    @property
    def entered(self) -> dict[str, list[str]] | None:
        """What is in each part of a form; None if this is no form."""
        parts = filter(None, (each.component for each in self.data.components))
        entered = {each.custom_id: [str(each.value)] if each.value else list(each.values) for each in parts}
        return entered if self.type == FORM else None


def verified(body: bytes, signature: str, timestamp: str, key: VerifyKey) -> Interaction:
    """The interaction in a request, if Discord signed it just now."""
    try:
        key.verify(timestamp.encode() + body, bytes.fromhex(signature))
        age = time() - int(timestamp)
    except (BadSignatureError, ValueError):
        raise Refusal("unauthorized", "This request is not signed by DICETRAIL_DISCORD_PUBLIC_KEY.") from None
    if abs(age) > FRESH_SECONDS:
        detail = f"This request was signed over {FRESH_SECONDS} seconds from the service's own time."
        raise Refusal("unauthorized", detail)
    # It refuses what nests too deeply for the decoder.
    parse(body)
    try:
        return msgspec.json.decode(body, type=Interaction)
    except msgspec.DecodeError as error:
        raise Refusal("bad_request", f"This is not an interaction: {error}.") from None
