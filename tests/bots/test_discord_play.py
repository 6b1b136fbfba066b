"""Playing through the Discord app."""

import re

import pytest

from tests.bots.discord import ADA, BO, GM, PUBLIC_KEY, Channel, plain, record_id, register
from tests.servers import Service

MANAGE_CHANNELS = 16


def test_a_roll_is_committed_under_the_users_id_and_links_to_its_record(channel, app):
    interaction = channel.interaction(ADA, "roll", dice="2d6+1 stealth")
    written = channel.send(interaction).public
    record = app.get(f"/v1/records/{record_id(written)}")
    link = f"-# [Check record 1](<{app.url.replace('http', 'https')}/r/{record['id']}>)"
    assert plain(written) == f"<@{ADA}> {record['result']['text']}\n{link}"
    proof = record["proof"]
    assert (proof["actor"], proof["role"], proof["source"]) == (f"discord:{ADA}", "player", "committed")
    assert record["client_seed"] == interaction["id"]


def test_a_direct_message_has_a_trail_too(channel):
    interaction = channel.interaction(ADA, "roll", dice="d1")
    del interaction["guild_id"]
    interaction["user"] = interaction.pop("member")["user"]
    assert "= 1" in channel.send(interaction).public


def test_secret_rolls_and_mistakes_are_shown_only_to_the_speaker(channel, app):
    secret = channel.say(ADA, "roll", dice="d1+41", secret=True).private
    assert "= 42" in secret and "result" not in app.get(f"/v1/records/{record_id(secret)}")
    assert "two ways" in channel.say(ADA, "roll", dice="2d6>7").private
    assert "/campaign start" in plain(channel.say(ADA, "sheet").private)
    assert "no 1X campaign" in channel.say(ADA, "1x act", action="pass").private


def test_odds_and_npcs_need_no_campaign(channel):
    assert "    7   16.67%    58.33%  ██████████\n" in channel.say(ADA, "odds", dice="2d6").public
    assert channel.say(ADA, "stragimen-gm townsfolk", count=2).public.count(", aged ") == 2
    assert channel.complete(ADA, "sheet", "character", character="") == []


@pytest.mark.parametrize("game", ["1x", "stragimen"])
def test_a_game_master_runs_a_whole_encounter(channel, game, app):
    channel.start(game)
    assert "Grimble, " in channel.say(GM, f"{game}-gm generate", name="Grimble").private
    assert channel.complete(ADA, "sheet", "character", character="") == ["Wat"]
    assert channel.complete(GM, "gm start", "foes", foes="2 goblins, gr") == ["2 goblins, Grimble"]
    assert (
        "Wat against Goblin, Goblin 2, Grimble."
        in channel.say(GM, "gm start", foes="2 goblins, grimble").public
    )
    # Grimble may have been made quick enough to go first.
    if channel.get(ADA, "game")["encounter"]["turn"] == "Grimble":
        assert "Wat to act" in channel.say(GM, f"{game} act", action="pass").public
    targets = channel.complete(ADA, f"{game} act", "target", action="attack", target="")
    assert targets == ["Goblin", "Goblin 2", "Grimble"]
    assert "Turn: Wat" in plain(channel.say(BO, "campaign show").private)
    assert "Wat" in channel.say(BO, f"{game} act", action="pass").private
    assert "Wat" in channel.say(ADA, f"{game} act", action="attack", target="Grimble").public
    assert "Wolf 2" in channel.say(GM, "gm join", foes="wolf x2").public
    played = channel.say(GM, "gm tactics")
    view = app.get(f"/v1/records/{record_id(played.private)}")
    assert "request" not in view and view["result"]["text"][-100:] in plain(played.public)
    assert channel.say(ADA, "sheet", character="Goblin").private.endswith(
        ("hurt.", "Down.", "Dead.", "Hurt.")
    )
    assert "ends" in channel.say(GM, "gm end").public
    assert [each["name"] for each in channel.get(GM, "game")["characters"]] == ["Grimble", "Wat"]
    assert channel.verifies()


def test_a_fight_of_any_length_fits_in_a_message(channel):
    assert channel.say(GM, "campaign start", game="1x").public
    assert channel.say(GM, "gm start", foes="30 goblins", party="30 bandits").public
    fight = channel.say(GM, "gm tactics")
    assert "\n…\n" in fight.public and "\n…\n" in fight.private


def test_what_is_behind_the_screen_never_reaches_the_channel(channel, api):
    channel.start("1x")
    before = len(api.requests)
    answers = [
        channel.say(GM, "1x-gm generate", name="Grimble"),
        channel.say(GM, "1x test", character="Grimble"),
        channel.say(GM, "1x-gm damage", character="Grimble", amount=1),
        channel.say(GM, "1x test", character="Grimbel"),
        channel.say(GM, "sheet", character="Grimble"),
    ]
    assert all("Grimble" in answer.private for answer in answers)
    assert channel.say(ADA, "sheet", character="Grimbel").private.endswith("Choose from\\: Wat.")
    assert [
        body for method, _, body in api.requests[before:] if method == "POST" and "Grimble" in str(body)
    ] == []


def test_rights_go_by_user_id_though_all_have_one_name(channel):
    channel.start("1x")
    assert "no character" in channel.say(BO, "1x test").private
    assert "Wat" in channel.say(BO, "1x test", character="Wat").private
    assert "game master" in channel.say(ADA, "1x-gm heal", amount=1).private
    for command, options in [
        ("gm undo", {}),
        ("campaign close", {"reveal": True}),
        ("campaign hand_over", {"to": BO}),
    ]:
        assert "Only this channel's game master" in channel.say(BO, command, **options).private
    assert "must close first" in channel.say(BO, "campaign start", game="1x").private
    assert channel.get(GM)["length"] == 2
    assert channel.say(GM, "gm assign", character="Wat", player=BO).public
    assert "Wat rolls" in channel.say(BO, "1x test").public
    assert channel.say(GM, "gm undo").public
    assert channel.say(ADA, "sheet").private.startswith("Wat, ")


def test_a_characters_own_extras_are_offered(channel):
    channel.start("1x")
    extras = channel.get(ADA, "game")["characters"][0]["character"]["extras"]
    assert channel.complete(ADA, "1x test", "extra", extra="") == [each["name"] for each in extras]


def _roll_with_a_failed_die(channel, user):
    for _ in range(30):
        rolled = channel.say(user, "stragimen test", stat="agility").public
        if channel.complete(user, "stragimen lucky", "die", die=""):
            return rolled
    raise AssertionError("No die failed.")


def test_lucky_rerolls_ones_own_latest_roll_and_passes_over_anothers(channel):
    channel.start("stragimen")
    assert channel.say(BO, "stragimen generate", name="Mo").public
    assert "no choice of die" in channel.say(ADA, "stragimen lucky").private
    for name in ("Wat", "Mo"):
        assert channel.say(GM, "stragimen-gm grant", character=name, advancement="lucky").public
    own, _ = (_roll_with_a_failed_die(channel, user) for user in (ADA, BO))
    assert "`/stragimen lucky`" in own
    die = channel.complete(ADA, "stragimen lucky", "die", die="")[0]
    assert channel.record(channel.say(ADA, "stragimen lucky", die=die).public)["call"]["amends"] == record_id(
        own
    )


def test_the_game_master_sets_a_tests_chance_and_a_player_cannot(channel):
    channel.start("1x")
    rolled = channel.say(GM, "1x-gm test", character="wat", chance=2, required_margin=1).public
    assert (
        channel.record(rolled)["call"].items()
        >= {"character": "Wat", "chance": 2, "required_margin": 1}.items()
    )
    assert "only the game master may set chance" in channel.say(ADA, "1x-gm test", chance=9).private


def test_editing_a_list_keeps_the_details_of_what_stays_on_it(channel):
    channel.start("1x")
    kept = channel.sheet("Wat")["extras"][0]
    assert channel.say(GM, "1x-gm edit", character="Wat", extras=kept["name"].upper(), money=7).public
    assert (channel.sheet("Wat")["extras"], channel.sheet("Wat")["money"]) == ([kept], 7)


def test_a_choice_is_found_by_what_it_holds_and_a_wrong_one_is_explained(channel):
    assert channel.say(GM, "campaign start", game="stragimen").public
    made = channel.say(GM, "stragimen-gm generate", name="Zog", kind="sci-fi, 2").private
    assert channel.record(made)["call"].items() >= {"setting": "sci_fi", "grants": 2, "keep": True}.items()
    assert "Choose from: Fantasy, level 0, " in plain(
        channel.say(GM, "stragimen-gm generate", kind="fantasy").private
    )


@pytest.mark.parametrize(
    ("game", "rule", "kind"), [("1x", "genre", "vampire"), ("stragimen", "setting", "sci_fi")]
)
def test_a_players_character_is_by_default_of_the_house_rules_kind(channel, app, game, rule, kind):
    assert channel.say(GM, "campaign start", game=game).public
    token = channel.token(GM)
    app.post(f"/v1/trails/{token.split('_')[1]}/house_rules", {"house_rules": {rule: kind}}, token=token)
    assert channel.say(ADA, f"{game} generate", name="Wat").public
    assert channel.sheet("Wat")[rule] == kind


def test_the_whole_party_or_one_of_them_passes_time(channel):
    channel.start("1x")
    for command, whose in (("1x-party", {}), ("1x-gm", {"character": "Wat"})):
        assert "Wat" in channel.say(GM, f"{command} pass_time", minutes=5, **whose).public


def test_a_refusal_has_no_advice_for_programs(channel, app):
    problem = app.send("POST", "/v1/dice/roll", {"expression": "/r 3d6!>5"}, token=channel.token(ADA)).json()
    told = plain(channel.say(ADA, "roll", dice="/r 3d6!>5").private)
    assert "`dialect`" in problem["advice"] and "`" not in told and told == problem["errors"][0]["detail"]


def test_a_game_from_its_own_wheel_is_registered_and_played(api, app_redis, grit_env, tmp_path):
    settings = {"redis_url": app_redis.url, "discord_public_key": PUBLIC_KEY, "workers": 1}
    with Service(tmp_path, env=api.env | grit_env, **settings) as service:
        ran = register(api, service, "discord", "https://dice.example.org", env=grit_env)
        assert ran.returncode == 0, ran.stderr
        channel = Channel(service, api, [body for method, _, body in api.requests if method == "PUT"][-1])
        assert "`/grit generate`" in channel.say(GM, "campaign start", game="grit").public
        name = re.search(r"> (.+), grit", channel.say(ADA, "grit generate").public)[1]
        assert ", grit 8." in plain(channel.say(GM, "grit-gm generate", grit=8).private)
        grit = channel.sheet(name)["grit"]
        assert (
            plain(channel.say(GM, "grit-gm dare_odds", character=name).private) == f"{grit}0.0% to succeed."
        )
        dared = channel.say(ADA, "grit dare").public
        face = channel.record(dared)["draws"][0][1]
        assert f"{name} rolls {face} against {grit}" in dared
        assert channel.sheet(name)["grit"] == grit - (face > grit) and channel.verifies()


def test_a_name_with_a_comma_is_one_name_in_a_list(channel):
    channel.start("1x")
    assert channel.say(GM, "1x-gm generate", name="Grim, the Red").private
    started = channel.say(GM, "gm start", foes="goblin, grim,the red, wolf")
    assert "Wat against Goblin, Grim, the Red, Wolf." in started.public


def test_a_moderator_can_hand_a_campaign_over_which_ends_the_old_token(channel, app):
    channel.start("1x")
    old = channel.token(GM)
    assert f"<@{BO}>" in channel.say(ADA, "campaign hand_over", to=BO, permissions=MANAGE_CHANNELS).public
    assert app.send("GET", f"/v1/trails/{old.split('_')[1]}", token=old).status_code == 401
    assert [channel.get(user, "access")["role"] for user in (GM, BO)] == ["player", "owner"]


def test_a_token_that_was_ended_stays_so_and_its_user_gets_another(channel, app):
    channel.start("1x")
    old = {user: channel.token(user) for user in (GM, ADA)}
    path = f"/v1/trails/{old[GM].split('_')[1]}"
    app.send("DELETE", f"{path}/tokens/{channel.get(ADA, 'access')['id']}", token=old[GM])
    app.post(f"{path}/owner_token", token=old[GM])
    assert [channel.get(user, "access")["role"] for user in old] == ["owner", "player"]
    assert [app.send("GET", path, token=token).status_code for token in old.values()] == [401, 401]
    assert channel.token(ADA) == channel.token(ADA)


def test_a_closed_or_erased_campaign_leaves_the_channel_its_plain_trail(channel, app):
    first = channel.token(ADA)
    channel.start("1x")
    token = channel.token(GM)
    closing = channel.say(GM, "campaign close", reveal=True)
    assert token in closing.private and token not in closing.public
    assert channel.token(ADA) == first
    channel.start("stragimen")
    token = channel.token(GM)
    assert app.send("DELETE", f"/v1/trails/{token.split('_')[1]}", token=token).is_success
    assert channel.token(ADA) == first
