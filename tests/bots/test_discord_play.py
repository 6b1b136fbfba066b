"""Playing through the Discord app."""

import pytest

from tests.bots.discord import ADA, BO, GM, plain, record_id

MANAGE_CHANNELS = 16


def campaign(channel, game):
    assert "game master" in channel.say(GM, "campaign start", game=game).public
    assert "Wat" in channel.say(ADA, f"{game} generate", name="Wat").public
    return channel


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
    campaign(channel, game)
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
    assert channel.complete(ADA, f"{game} act", "target", target="") == [
        "Goblin",
        "Goblin 2",
        "Grimble",
        "Wat",
    ]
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
    token = channel.token(GM)
    export = app.send("GET", f"/v1/trails/{token.split('_')[1]}/export", token=token).content
    assert app.send("POST", "/v1/verify", token=token, content=export).json()["valid"]


def test_a_fight_of_any_length_fits_in_a_message(channel):
    assert channel.say(GM, "campaign start", game="1x").public
    assert channel.say(GM, "gm start", foes="30 goblins", party="30 bandits").public
    fight = channel.say(GM, "gm tactics")
    assert "\n…\n" in fight.public and "\n…\n" in fight.private


def test_what_is_behind_the_screen_never_reaches_the_channel(channel, api):
    campaign(channel, "1x")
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
    campaign(channel, "1x")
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
    campaign(channel, "1x")
    extras = channel.get(ADA, "game")["characters"][0]["character"]["extras"]
    assert channel.complete(ADA, "1x test", "extra", extra="") == [each["name"] for each in extras]


def test_lucky_rerolls_the_latest_roll(channel, app):
    campaign(channel, "stragimen")
    assert channel.say(GM, "stragimen-gm grant", character="Wat", advancement="lucky", source="a wish").public
    rolled = channel.say(ADA, "stragimen test", stat="agility").public
    assert "`/stragimen lucky`" in rolled
    rerolled = channel.say(ADA, "stragimen lucky", die=1).public
    assert app.get(f"/v1/records/{record_id(rerolled)}")["call"]["amends"] == record_id(rolled)


def test_lucky_passes_over_a_later_roll_of_another_player(channel, app):
    campaign(channel, "stragimen")
    assert channel.say(BO, "stragimen generate", name="Mo").public
    for name in ("Wat", "Mo"):
        assert channel.say(
            GM, "stragimen-gm grant", character=name, advancement="lucky", source="a wish"
        ).public
    own, _ = (channel.say(user, "stragimen test", stat="agility").public for user in (ADA, BO))
    rerolled = channel.say(ADA, "stragimen lucky", die=1).public
    assert app.get(f"/v1/records/{record_id(rerolled)}")["call"]["amends"] == record_id(own)


def test_a_name_with_a_comma_is_one_name_in_a_list(channel):
    campaign(channel, "1x")
    assert channel.say(GM, "1x-gm generate", name="Grim, the Red").private
    started = channel.say(GM, "gm start", foes="goblin, grim,the red, wolf")
    assert "Wat against Goblin, Grim, the Red, Wolf." in started.public


def test_a_moderator_can_hand_a_campaign_over_which_ends_the_old_token(channel, app):
    campaign(channel, "1x")
    old = channel.token(GM)
    assert f"<@{BO}>" in channel.say(ADA, "campaign hand_over", to=BO, permissions=MANAGE_CHANNELS).public
    assert app.send("GET", f"/v1/trails/{old.split('_')[1]}", token=old).status_code == 401
    assert [channel.get(user, "access")["role"] for user in (GM, BO)] == ["player", "owner"]


def test_a_token_that_was_ended_stays_so_and_its_user_gets_another(channel, app):
    campaign(channel, "1x")
    old = {user: channel.token(user) for user in (GM, ADA)}
    path = f"/v1/trails/{old[GM].split('_')[1]}"
    app.send("DELETE", f"{path}/tokens/{channel.get(ADA, 'access')['id']}", token=old[GM])
    app.post(f"{path}/owner_token", token=old[GM])
    assert [channel.get(user, "access")["role"] for user in old] == ["owner", "player"]
    assert [app.send("GET", path, token=token).status_code for token in old.values()] == [401, 401]
    assert channel.token(ADA) == channel.token(ADA)


def test_a_closed_or_erased_campaign_leaves_the_channel_its_plain_trail(channel, app):
    first = channel.token(ADA)
    token = campaign(channel, "1x").token(GM)
    closing = channel.say(GM, "campaign close", reveal=True)
    assert token in closing.private and token not in closing.public
    assert channel.token(ADA) == first
    token = campaign(channel, "stragimen").token(GM)
    assert app.send("DELETE", f"/v1/trails/{token.split('_')[1]}", token=token).is_success
    assert channel.token(ADA) == first
