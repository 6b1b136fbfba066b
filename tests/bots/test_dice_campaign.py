"""A campaign of plain dice, with saved rolls and a shared deck, on Discord and through MCP."""

import json

from tests.bots.discord import ADA, BO, GM, plain
from tests.servers import Table


def test_saved_rolls_on_discord(channel):
    assert "`/dice sheet`" in channel.say(GM, "campaign start", game="dice").public
    assert channel.say(ADA, "dice sheet", name="Wat", variables="dex=3, bow=1d[2,2]+@dex; luck=1").public
    assert "= 5\n" in channel.say(ADA, "roll", dice="@bow").public
    assert channel.say(ADA, "dice edit", variables="DEX=4, luck=").public
    assert plain(channel.say(ADA, "sheet").private) == "Wat\nDEX: 4\nbow: 1d[2,2]+@dex"
    assert channel.complete(ADA, "dice saved_roll", "expression", expression="b") == ["@{bow}"]
    assert "= 6\n" in channel.say(ADA, "dice saved_roll", expression="bow").public
    assert "= 3\n" in channel.say(ADA, "dice roll", expression="d1+?{Bonus}", answers="Bonus=2").public
    assert "= 6\n" in channel.press(ADA, channel.say(GM, "ask", dice="@bow"), "Roll").public
    assert channel.say(GM, "dice-gm sheet", name="Ogre", variables="club=d1+8").private
    assert "= 9\n" in channel.say(GM, "dice saved_roll", character="Ogre", expression="club").private
    assert "has no encounters" in channel.say(GM, "gm start", foes="Ogre").private
    assert channel.verifies()


def test_a_pasted_deck_is_shared_on_discord_until_it_is_shuffled(channel):
    channel.start("1x")
    assert "game master" in channel.say(ADA, "table keep").private
    form = channel.in_time(lambda: channel.say(GM, "table keep"))
    assert channel.submit(GM, form, name="Omens", text="- Sun\n- Moon", deck=["Yes"], screened=["No"]).public
    assert "Lair" in channel.submit(GM, form, name="Lair", text="- Gold\n- Gold bars").private
    assert channel.complete(ADA, "table draw", "table", table="") == ["Omens"]
    assert "Gold" in channel.say(GM, "table draw", table="lair").private
    drawn = [channel.say(ADA, "table draw", table="omens").public]
    drawn.append(channel.say(BO, "table draw", table="Omens", secret=True).private)
    assert sorted("Sun" in each for each in drawn) == [False, True]
    assert "nothing to draw" in channel.say(ADA, "table draw", table="Omens").private
    assert channel.say(GM, "table shuffle", table="Omens").public
    both = channel.say(ADA, "table draw", table="Omens", count=2).public
    assert "Sun" in both and "Moon" in both and channel.verifies()


def test_saved_rolls_and_a_deck_through_mcp(seat, service):
    table = Table(service, game="dice")
    master, ada = seat(table.owner), seat(table.ada)
    ada.use("make_move", move="sheet", values={"name": "Wat", "variables": {"dex": 3, "bow": "d1+@dex"}})
    ada.use("make_move", move="edit", values={"variables": {"dex": 4}})
    assert json.loads(ada.use("show_character", name="Wat"))["variables"] == {"bow": "d1+@dex", "dex": 4}
    assert "= 5\n" in ada.use("make_move", move="saved_roll", values={"expression": "bow"})
    assert "= 5\n" in ada.use("roll", expression="@bow")
    deck = {"name": "Omens", "text": "- Sun\n- Moon", "deck": True, "screened": False}
    master.use("make_move", move="keep_table", values=deck)
    assert sorted("Sun" in ada.use("make_move", move="draw") for _ in range(2)) == [False, True]
    assert "no move 'draw'" in ada.refused("make_move", move="draw")
    master.use("make_move", move="shuffle")
    assert "- draw: Draw (table*: Omens; …)" in ada.use("list_moves")
