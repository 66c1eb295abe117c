import re

import discord
import pytest

from engine.rules.settings import Settings
from tests.bot.room import answer, choices, labels, said, words
from tests.bot.table.features.test_clock import BANK, TURN, deadline

RULES = {
    "Straddle": "straddle",
    "Run it twice": "run_it_twice",
    "Rabbit hunt": "rabbit_hunt",
    "Show one": "show_one",
    "Refilling bank": "refilling_bank",
}


async def rules_on(room):
    settings = (await room.saved()).game.settings
    return {field for field in RULES.values() if getattr(settings, field)}


async def test_the_host_switches_each_rule_in_the_lobby_until_the_first_deal(room, interlude):
    await room.slash(room.ada, "start", mode="cash")
    panel = answer(await room.press(room.ada, "Settings"))
    for label in RULES:
        await room.choose(room.ada, f"{label}: off", panel)
    await interlude()
    await room.choose(room.ada, "Show one: on", panel)
    assert await rules_on(room) == set(RULES.values()) - {"show_one"}
    assert "Straddles are allowed" in room.text
    assert "show one card" not in room.text

    await room.press(room.ada, "Deal")
    assert "already been dealt" in said(await room.choose(room.ada, "Show one: off", panel))
    assert "show_one" not in await rules_on(room)


async def test_the_switches_that_an_earlier_release_posted_still_work(room):
    await room.slash(room.ada, "start", mode="cash")
    for number in range(1, 6):
        await room.send_clicks((room.ada, f"h1:1:0:rule-on:{number}"))
        assert await rules_on(room) == set(list(RULES.values())[:number])
    await room.send_clicks((room.ada, "h1:1:0:rule-off:1"))
    assert "straddle" not in await rules_on(room)


async def test_a_guest_reads_the_rules_and_cannot_change_them(room):
    await room.slash(room.ada, "start")
    await room.press(room.ben, "Join")
    panel = await room.set_option(room.ben, "Rabbit hunt")
    assert choices(panel)["Rabbit hunt: off"][1].description == "See the cards that would have come"
    assert "Only the host" in words(panel)
    assert await rules_on(room) == set()


async def test_a_tournament_has_no_straddle_and_one_board(room):
    assert "for cash games" in said(await room.slash(room.ada, "start", straddle=True))
    await room.slash(room.ada, "start")
    offered = choices(answer(await room.press(room.ada, "Settings")))
    assert [rule for rule in RULES if f"{rule}: off" in offered] == list(RULES)[2:]


async def test_a_servers_rules_apply_where_they_can(room):
    managers = room.guild.create_role("Owners", permissions=discord.Permissions(manage_guild=True))
    owner = room.person("Olu", roles=[managers])
    await owner.slash(room.channel, "club table", mode="cash", straddle=True, rabbit_hunt=True)
    for options, expected in (
        ({}, {"straddle", "rabbit_hunt"}),
        ({"rabbit_hunt": False}, {"straddle"}),
        ({"mode": "tournament"}, {"rabbit_hunt"}),
    ):
        await room.slash(room.ada, "start", **options)
        assert await rules_on(room) == expected
        await room.stop(room.ada)


async def test_the_classic_game_offers_none_of_them(room):
    await room.start(room.ada, room.ben, computers=0)
    assert (await room.saved()).game.settings == Settings(computers=0)
    assert not any("Straddle" in label for label in labels(await room.more(room.ada)))
    await room.press(room.ada, "Fold")
    assert labels(room.titled("Hand 1")) == ["Review", "Show cards", "More"]


async def test_a_straddle_stands_until_it_is_turned_off(room):
    ada, ben, cy = people = room.ada, room.ben, room.cy

    async def fold_to(number):
        while room.table.embeds[0].title != f"Hand {number}":
            free = "Check" in labels(room.table)
            await (room.wager(room.actor(*people), 200) if free else room.press(room.actor(*people), "Fold"))

    await room.start(*people, mode="cash", computers=0, straddle=True)
    assert "You will straddle for 40" in said(await room.press(ben, "Straddle: off"))
    await room.restart()
    await fold_to(2)
    assert "Ben straddles for 40" in words(room.table)
    assert "Ben: 950 chips, button, straddled 40" in room.table.attachments[0].description
    assert (room.actor(*people), labels(room.table)[1]) == (cy, "Call 30")
    await room.go_along(cy)
    await room.go_along(ada)
    assert (room.actor(*people), labels(room.table)[1]) == (ben, "Check")

    await fold_to(5)
    assert "Ben straddles" in room.text
    await room.press(ben, "Straddle: on")
    await fold_to(8)
    assert "straddle" not in await room.text_and_more()


async def test_computers_play_a_straddled_pot_and_the_coach_explains_it(room):
    await room.start(room.ada, mode="cash", straddle=True)
    await room.press(room.ada, "Straddle: off")
    await room.play_on(room.ada, until="Hand 2")
    assert "straddle 40" in await room.in_full()
    await room.press(room.ada, "Hint")
    depth = re.search(
        r"(\d+) big blinds\. With the straddle, that plays like (\d+)\.", await room.explained(room.ada)
    )
    assert int(depth[2]) == pytest.approx(int(depth[1]) / 2, abs=1)


@pytest.mark.parametrize(("refilling", "banks"), [(True, [27, 30]), (False, [22])])
async def test_a_time_bank_refills_once_an_orbit_up_to_its_size(room, refilling, banks):
    ada, ben = room.ada, room.ben
    await room.start(ada, ben, mode="cash", computers=0, refilling_bank=refilling)
    await room.wait(TURN + BANK - 22)
    for bank in banks:
        await room.press(ada, "Fold")
        await room.press(ben, "Fold")
        await room.wait(TURN)
        assert deadline(room) == bank
