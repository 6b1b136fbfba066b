"""On Discord an ask is a message with buttons."""

from tests.bots.discord import ADA, BO, GM, plain

BOTH = f"<@{ADA}> and <@{BO}>"
OVER = "This ask is over. It was answered or withdrawn, or the game has moved on."


def test_only_those_asked_roll_plain_dice_once_each(channel):
    ask = channel.say(GM, "ask", dice="(d1+4)>=5", of=f"<@{ADA}><@!{BO}>", label="Climb")
    assert f"asks {BOTH} to roll: (d1+4)>=5." in plain(ask.public) and list(ask.buttons) == [
        "Roll",
        "Decline",
    ]
    for label in ask.buttons:
        assert channel.press("7", ask, label).private == "This ask does not wait for you."
    first = channel.press(ADA, ask, "Roll").public
    record = channel.record(first)
    assert (record["proof"]["source"], record["proof"]["actor"]) == ("joint", f"discord:{ADA}")
    assert record["label"] == "Climb"
    assert channel.press(ADA, ask, "Roll").private == "This ask does not wait for you."
    assert plain(channel.press(BO, ask, "Decline").public).startswith(f"<@{BO}> declines ask 1.\n")
    assert channel.press(BO, ask, "Roll").private == OVER


def test_a_blind_roll_is_shown_to_whoever_asked_and_to_nobody_else(channel):
    ask = channel.say(BO, "ask", dice="d1+41", of=f"<@{ADA}>", visibility="blind")
    assert channel.press(BO, ask, "Results").private == "Nobody has rolled yet."
    assert channel.press(ADA, ask, "Roll").public == f"<@{ADA}> has rolled blind, for <@{BO}>."
    assert channel.press(ADA, ask, "Results").private == "These results are for whoever asked."
    assert plain(channel.press(BO, ask, "Results").private) == f"<@{ADA}>: 1d1 (1) + 41 = 42"


def test_a_secret_roll_is_shown_to_its_roller_and_the_asker_may_withdraw(channel):
    ask = channel.say(GM, "ask", dice="d1+41", of=BOTH, visibility="gm")
    rolled = channel.press(ADA, ask, "Roll")
    assert "= 42" in rolled.private and rolled.public == f"<@{ADA}> has rolled in secret, for <@{GM}>."
    assert "withdraws ask 1" in channel.press(GM, ask, "Decline").public
    assert channel.press(BO, ask, "Roll").private == OVER


def test_those_asked_are_named_by_mentions(channel):
    for of in ("Ada", f"<@{ADA}> <@&5>", f"<@{ADA}> @Bo"):
        assert "@mention each player" in plain(channel.say(GM, "ask", dice="d6", of=of).private)


def test_the_game_master_calls_for_a_hard_test_and_each_player_picks_their_extra(channel):
    channel.start("1x")
    assert channel.say(BO, "1x generate", name="Mo").public
    assert "game master" in channel.say(ADA, "ask", dice="d6", of=f"<@{BO}>").private
    ask = channel.say(GM, "1x-ask test", chance=2)
    extras = [each["name"] for each in channel.sheet("Wat")["extras"]]
    form = channel.press(ADA, ask, "Roll")
    assert form.choices["extra"] == extras
    record = channel.record(channel.submit(ADA, form, extra=extras[:1]).public)
    assert (record["call"]["request"], record["reads"]["ask"]["request"]["chance"]) == (
        {"extra": extras[0]},
        2,
    )
    last = channel.submit(BO, channel.press(BO, ask, "Roll")).public
    passed = record["result"]["success"] + channel.record(last)["result"]["success"]
    assert f"**{passed} of 2 passed.**" in plain(last) and channel.verifies()


def test_the_last_to_decline_brings_the_count(channel):
    channel.start("stragimen")
    assert channel.say(BO, "stragimen generate", name="Mo").public
    ask = channel.say(GM, "stragimen-ask save", stat="agility")
    passed = int(channel.record(channel.press(ADA, ask, "Roll").public)["result"]["success"])
    assert f"**{passed} of 2 passed; 1 did not roll.**" in plain(channel.press(BO, ask, "Decline").public)


def test_a_form_takes_a_number_and_a_yes(channel):
    channel.start("1x")
    ask = channel.say(GM, "1x-ask test", character="Wat", open="modifier, strength")
    form = channel.press(ADA, ask, "Roll")
    assert form.choices == {"modifier": None, "strength": ["Yes", "No"]}
    assert channel.submit(ADA, form, modifier="one").private == "Modifier takes a whole number."
    rolled = channel.submit(ADA, form, modifier=" -1", strength=["Yes"]).public
    assert channel.record(rolled)["call"]["request"] == {"modifier": -1, "strength": True}


def test_a_player_asks_for_their_own_character_and_only_the_game_master_approves(channel):
    assert channel.say(GM, "campaign start", game="1x").public
    ask = channel.say(ADA, "1x-ask generate", name="Zed", extras="Knife fighting, Shadow")
    assert f"<@{ADA}> asks the game master" in ask.public and list(ask.buttons) == ["Approve", "Decline"]
    assert "Only this channel's game master" in channel.press(ADA, ask, "Approve").private
    assert channel.press(BO, ask, "Decline").private == "This ask does not wait for you."
    assert "Zed" in channel.press(ADA, channel.press(GM, ask, "Approve"), "Roll").public
    assert [each["name"] for each in channel.sheet("Zed")["extras"]] == ["Knife fighting", "Shadow"]
    rope = channel.say(ADA, "1x-ask buy", buy="rope", price=0)
    assert "The game master declines" in channel.press(GM, rope, "Decline").public
    assert channel.press(GM, rope, "Approve").private.startswith("Ask 4 does not wait")
    assert channel.verifies()


def test_a_player_throws_the_foes_dice_and_a_closed_campaigns_button_is_dead(channel):
    channel.start("1x")
    assert channel.say(GM, "gm start", foes="goblin").public
    if channel.get(ADA, "game")["encounter"]["turn"] == "Wat":
        assert channel.say(ADA, "1x act", action="pass").public
    ask = channel.say(GM, "gm tactics", thrower=ADA)
    assert channel.record(channel.press(ADA, ask, "Roll").public)["proof"]["actor"] == f"discord:{ADA}"
    assert channel.say(GM, "campaign close", reveal=False).private
    assert channel.press(ADA, ask, "Roll").private == "This ask is of a trail that this channel has left."
