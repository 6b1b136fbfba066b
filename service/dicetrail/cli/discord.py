"""`dicetrail discord`"""

import re

import click

from dicetrail.api.settings import DISCORD_API_URL, PREFIX
from dicetrail.core.errors import Refusal, quoted
from dicetrail.discord.commands import registration
from dicetrail.discord.interaction import PATH
from dicetrail.discord.rest import DiscordApi


@click.command(short_help="Register the Discord app.")
@click.argument("url")
@click.option(
    "--bot-token",
    envvar="DISCORD_BOT_TOKEN",
    show_envvar=True,
    prompt=True,
    hide_input=True,
    help="The application's bot token. It is asked for if unset, and is not kept.",
)
@click.option(
    "--api-url",
    envvar=f"{PREFIX}DISCORD_API_URL",
    show_envvar=True,
    default=DISCORD_API_URL,
    help="Where Discord's API is.",
)
@click.option(
    "--public", is_flag=True, help="Go on even if anyone can add the application, and so use the service."
)
def discord(url: str, bot_token: str, api_url: str, public: bool) -> None:
    """Register the Discord app's commands, and tell Discord that the service is at URL.

    The application's other global commands are replaced.
    """
    url, token = url.strip().rstrip("/").removesuffix(PATH), bot_token.strip().removeprefix("Bot ")
    if not url.lower().startswith("https://"):
        raise Refusal(
            "bad_setting", f"Discord needs an address that starts with https://, not {quoted(url)}."
        )
    if not re.fullmatch("[!-~]+", token):
        raise Refusal(
            "bad_setting", "A bot token is one word of ASCII. Copy it from the application's Bot page."
        )
    api = DiscordApi(api_url, url, token)
    application = api.send("GET", "/applications/@me")
    if application["bot_public"] and not public:
        detail = "Anyone could add this application, and so use your service without an API key."
        steps = (
            "On its Installation page, set Install Link to None and save. Only then does its Bot page let "
            "you turn off Public Bot."
        )
        raise Refusal("bad_setting", f"{detail} {steps}")
    try:
        # Discord tries the address before it agrees.
        api.send("PATCH", "/applications/@me", {"interactions_endpoint_url": url + PATH})
    except Refusal as refusal:
        setting = f"{PREFIX}DISCORD_PUBLIC_KEY={application['verify_key']}"
        raise Refusal(refusal.code, f"{refusal}\nIs the service running at {url}, with {setting}?") from None
    registered = api.send("PUT", f"/applications/{application['id']}/commands", registration())
    link = f"https://discord.com/oauth2/authorize?client_id={application['id']}&scope=applications.commands"
    click.echo(f"Registered {len(registered)} commands. Add them to a server at\n{link}")
