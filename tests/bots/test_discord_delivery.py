"""The Discord app against Discord's documented rules: setting up, signatures, deadlines and messages."""

import re
import shlex
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import gevent
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nacl.signing import SigningKey

from dicetrail.discord.app import App
from dicetrail.discord.command import Command, Option, declared_group, grouped
from dicetrail.discord.commands import registration
from dicetrail.discord.interaction import Interaction
from dicetrail.discord.messages import Reply, content, escaped, length
from tests.bots.discord import (
    ADA,
    APPLICATION,
    EPHEMERAL,
    GM,
    PUBLIC_KEY,
    Answer,
    Channel,
    deliver,
    envelope,
    plain,
    record_id,
    register,
)
from tests.servers import ROOT, Service, wait_for

PAGE = (ROOT / "docs/discord.md").read_text("utf-8")


def test_the_steps_in_the_manual_set_it_up(api, app):
    assert app.env[re.search(r"`(DICETRAIL_\w+)=", PAGE)[1]] == PUBLIC_KEY
    ran = register(api, app, *shlex.split(re.search(r"`dicetrail (discord https[^`]+)`", PAGE)[1]))
    assert ran.returncode == 0, ran.stderr
    assert f"client_id={APPLICATION}&scope=applications.commands" in ran.stdout
    assert api.requests[-2:] == [
        ("PATCH", "/applications/@me", {"interactions_endpoint_url": "https://dice.example.org/discord"}),
        ("PUT", f"/applications/{APPLICATION}/commands", registration()),
    ]


def test_registering_says_what_is_wrong_and_changes_nothing(api, app, service, monkeypatch):
    before, command = len(api.requests), ("discord", "https://dice.example.org")
    assert "starts with https://" in register(api, app, "discord", "dice.example.org").stderr
    assert "Discord answered 401" in register(api, app, *command, token="wrong").stderr
    monkeypatch.setattr(api, "public", True)
    refusal = register(api, app, *command).stderr
    assert "set Install Link to None" in refusal and "--public" not in refusal
    assert f"DISCORD_PUBLIC_KEY={PUBLIC_KEY}" in register(api, service, *command, "--public").stderr
    assert {method for method, *_ in api.requests[before:]} == {"GET"}


def _of_a_huge_game():
    options = tuple(Option(f"field_{n}", "word " * 30) for n in range(10))
    commands = [Command(f"huge move_{n}", "word " * 30, None, options) for n in range(29)]
    return [declared_group(*group) for group in grouped("A huge game", commands)]


@pytest.mark.parametrize("registration", [registration, _of_a_huge_game])
def test_the_commands_keep_within_discords_limits(registration):
    def size(part):
        options, choices = part.get("options", []), part.get("choices", [])
        assert re.fullmatch(r"[-_a-z0-9]{1,32}", part["name"]) and 1 <= len(part["description"]) <= 100
        assert len({each["name"] for each in options}) == len(options) <= 25 and len(choices) <= 25
        required = [each.get("required", False) for each in options]
        assert required == sorted(required, reverse=True) and not (choices and part.get("autocomplete"))
        own = part["name"] + part["description"] + "".join(each["name"] + each["value"] for each in choices)
        return len(own) + sum(map(size, options))

    assert max(map(size, registration())) <= 8000
    assert len({each["name"] for each in registration()}) == len(registration())


def test_the_manual_names_every_command():
    names = [re.sub("^(1x|stragimen|dice)", "GAME", each["name"]) for each in registration()]
    assert [name for name in names if f"`/{name}" not in PAGE] == []


def test_it_is_off_unless_configured(service):
    assert deliver(service, envelope(1)).status_code == 404


def test_only_a_fresh_request_with_discords_signature_is_taken(channel, app):
    roll = channel.interaction(ADA, "roll", dice="d6")
    sent = deliver(app, envelope(1)).request
    refused = [
        deliver(app, roll, key=SigningKey.generate()),
        deliver(app, roll, age=400),
        deliver(app, roll, age=-400),
        app.client.post("/discord", json=roll),
        app.client.post("/discord", content=sent.content.replace(b"1", b"2"), headers=sent.headers),
        app.client.post(
            "/discord", json=roll, headers={"X-Signature-Ed25519": "zz", "X-Signature-Timestamp": "1"}
        ),
    ]
    assert [response.status_code for response in refused] == [401] * 6
    assert [deliver(app, body).status_code for body in ([], envelope(6), envelope(2))] == [400] * 3
    assert channel.get(ADA)["length"] == 1


def test_an_interaction_that_comes_several_times_makes_one_record(channel):
    roll = channel.interaction(ADA, "roll", dice="10d100")
    with ThreadPoolExecutor(4) as pool:
        contents = {answer.public for answer in pool.map(channel.send, [roll] * 4)}
    assert len(contents) == 1 and channel.get(ADA)["length"] == 2
    assert channel.say(GM, "campaign start", game="1x").public
    assert {channel.send(roll).public} == contents and channel.get(ADA)["length"] == 1


def test_first_rolls_that_come_together_share_one_trail(channel):
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda user: channel.say(str(user), "roll", dice="d6"), range(6)))
    assert len({record_id(answer.public)[:20] for answer in answers}) == 1


def test_while_redis_stalls_it_defers_and_then_tells_each_their_own(channel, app, app_redis, api):
    assert channel.say(GM, "campaign start", game="1x").public
    rolls = [channel.interaction(ADA, "roll", dice="(7)", secret=secret) for secret in (False, True)]
    typing = channel.interaction(ADA, "sheet", focused="character", character="")
    app_redis.signal(signal.SIGSTOP)
    try:
        with ThreadPoolExecutor(3) as pool:
            *responses, choices = pool.map(lambda each: deliver(app, each).json(), [*rolls, typing])
        api.refusals += [429]
    finally:
        app_redis.signal(signal.SIGCONT)
    assert responses == [{"type": 5, "data": {"flags": EPHEMERAL}}] * 2
    assert choices == {"type": 8, "data": {"choices": []}}
    open_, secret = map(Answer, [api] * 2, rolls, responses)
    assert "= 7" in open_.public and "= 7" in secret.private
    assert api.sent(rolls[1], "POST") == [] and channel.get(ADA)["length"] == 3
    assert "secret-" not in app.log.read_text()


@pytest.mark.parametrize("status", [403, 404])
def test_a_message_that_discord_refuses_is_not_sent_again_and_is_logged_without_its_token(
    channel, app, api, status
):
    assert channel.say(GM, "campaign start", game="1x").public
    closing = channel.interaction(GM, "campaign close", reveal=False)
    api.refusing[closing["token"]] = status
    channel.send(closing)
    wait_for(lambda: f"did not reach Discord. Discord answered {status}" in app.log.read_text())
    assert sum(closing["token"] in path for path in api.tries) == 1
    assert "secret-" not in app.log.read_text()


def test_nothing_follows_up_a_response_until_that_has_been_sent(channel):
    made = App(None, None, "https://127.0.0.1:1")
    made._reply, finished = lambda *_: Reply("For all", "For one"), []
    made._finish = lambda *_, deferred: finished.append(deferred)
    interaction = msgspec.convert(channel.interaction(ADA, "roll", dice="d6"), Interaction)
    response, once_sent = made.respond(interaction, "https://dice.example.org", None)
    gevent.idle()
    assert (response["data"]["content"], finished) == ("For one", [])
    once_sent().join()
    assert finished == [False]


def test_redis_holds_no_token_and_a_campaign_outlives_a_change_of_key(channel, app_redis, api, tmp_path):
    assert channel.say(GM, "campaign start", game="1x").public
    assert channel.say(ADA, "1x generate", name="Wat").public
    tokens = [channel.token(user)[-32:].encode() for user in (GM, ADA)]
    stored = b"".join(path.read_bytes() for path in app_redis.folder.rglob("*.aof"))
    assert channel.id.encode() in stored and not any(token in stored for token in tokens)
    changed = {"redis_url": app_redis.url, "signing_key": "7a" * 32, "discord_public_key": PUBLIC_KEY}
    with Service(tmp_path, env=api.env, workers=1, **changed) as rotated:
        same = Channel(rotated, api)
        same.id = channel.id
        assert "Wat" in same.say(ADA, "1x test").public
        assert "Wat" in same.say(GM, "gm remove", character="Wat").public


def test_a_deferred_answer_is_sent_before_a_worker_stops(app_redis, api, tmp_path):
    with Service(
        tmp_path, env=api.env, workers=1, redis_url=app_redis.url, discord_public_key=PUBLIC_KEY
    ) as stopping:
        app_redis.signal(signal.SIGSTOP)
        try:
            answer = Channel(stopping, api).say(ADA, "roll", dice="(7)")
            stopping.client.close()
            stopping.signal(signal.SIGTERM)
            # Time for the worker to leave its loop, which it looks at once a second.
            time.sleep(1.5)
        finally:
            app_redis.signal(signal.SIGCONT)
        assert "= 7" in answer.public


def test_an_option_that_is_not_declared_cannot_choose_the_dice(channel, app):
    assert channel.say(GM, "campaign start", game="1x").public
    call = channel.interaction(GM, "1x generate", name="Wat")
    call["data"]["options"][0]["options"].append({"name": "seed", "type": 3, "value": "1"})
    assert app.get(f"/v1/records/{record_id(channel.send(call).private)}")["proof"]["source"] == "committed"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("**a** __b__ ~~c~~ ||d|| `e`", r"\*\*a\*\* \_\_b\_\_ \~\~c\~\~ \|\|d\|\| \`e\`"),
        ("@everyone <@1> <#2> <t:3>", r"\@everyone \<\@1\> \<\#2\> \<t\:3\>"),
        ("[a](https://b.example) :c:", r"\[a\](https\:\/\/b.example) \:c\:"),
        ("# a\n-# b\n> c\n1. d\n\\", "\\# a\n\\-\\# b\n\\> c\n1\\. d\n\\\\"),
    ],
)
def test_text_is_never_markup(typed, written):
    assert escaped(typed) == written


@settings(max_examples=30)
@given(st.text("a1. *\\\n🎲", min_size=1, max_size=12), st.integers(1, 3000))
def test_any_text_fits_and_keeps_its_end(piece, times):
    written = content(f"start{piece * times}end", "<@1> ", "\nlink")
    assert length(written) <= 2000 and written.startswith("<@1> start") and written.endswith("end\nlink")
    assert not re.search(r"[*\\]", re.sub(r"\\[*\\.]", "", written))


def test_a_long_roll_with_markup_in_its_comment_fits_with_its_link(channel, app):
    written = channel.say(ADA, "roll", dice="900d1 # @everyone **" + "_" * 900).public
    assert "\n…\n" in written and not re.search(r"(?<!\\)[_*]", written)
    assert app.get(f"/v1/records/{record_id(written)}")["result"]["total"] == 900


def test_dropped_dice_are_struck_out_but_a_users_tildes_are_text(channel):
    assert "(1, ~~1~~) = 1" in channel.say(ADA, "roll", dice="2d1kh1").public
    assert r"\# \~\~a\~\~ \@everyone" in channel.say(ADA, "roll", dice="d1 # ~~a~~ @everyone").public


@pytest.mark.parametrize("opening", ['{"value":', '{"options":['])
def test_a_signed_body_that_nests_too_deeply_is_refused(app, opening):
    response = deliver(app, b'{"data":' + opening.encode() * 5000)
    assert (response.status_code, response.json()["code"]) == (400, "too_deep")


@pytest.mark.parametrize(
    ("command", "options", "says"),
    [
        ("roll", {"dice": 6}, "The option dice takes text."),
        ("roll", {"dice": None}, "The option dice takes text."),
        ("roll", {"dice": "d6", "secret": "no"}, "The option secret takes True or False."),
        ("odds", {}, "This command needs the option dice."),
        ("campaign start", {"game": "1x", "name": ["a"]}, "The option name takes text."),
        ("campaign start", {"game": "chess"}, "The option game takes one of: dice, 1x, stragimen."),
        ("gm assign", {"character": "Wat", "player": "@everyone"}, "The option player takes a user."),
    ],
)
def test_a_mistyped_or_missing_option_is_named(app, channel, command, options, says):
    interaction, (name, *subcommand) = channel.interaction(ADA, "token"), command.split()
    given = [{"name": key, "value": value} for key, value in options.items()]
    given = [{"name": subcommand[0], "type": 1, "options": given}] if subcommand else given
    interaction["data"] = {"name": name, "options": given}
    assert plain(channel.send(interaction).private) == says
