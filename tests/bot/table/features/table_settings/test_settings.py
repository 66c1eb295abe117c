from dataclasses import fields

import discord
import pytest

from bot.table.features.table_settings.screens import CHOICES, OPTIONS
from bot.table.words.table_options import MENUS, TABLE_OPTIONS
from engine.rules.settings import Mode, Settings
from tests.bot.books import Books
from tests.bot.room import answer, choices, labels, said, words


@pytest.fixture
def owner(room):
    owners = room.guild.create_role("Owners", permissions=discord.Permissions(manage_guild=True))
    return room.person("Olu", roles=[owners])


async def settings(room):
    return (await room.saved()).game.settings


async def stacks(room):
    return {player.name: player.stack for player in (await room.saved()).game.seated}


async def balances(room, *people):
    await Books().check(room.app.database, await room.saved())
    told = [said(await person.slash(room.channel, "club chips")) for person in people]
    return [text.split("Balance: **")[1].split("**")[0] for text in told]


async def staked_lobby(room, owner, **options):
    await owner.slash(room.channel, "club settings", bankroll=True)
    await room.slash(room.ada, "start", **options)
    await room.press(room.ben, "Join")


def test_every_setting_is_in_a_menu_that_discord_takes():
    declared = {option.setting for option in TABLE_OPTIONS} - {"blinds"} | {"small_blind", "big_blind"}
    assert declared == {field.name for field in fields(Settings)}
    assert all(sum(option.menu == menu for option in TABLE_OPTIONS) <= 25 for menu in MENUS)
    assert all(len(option.offered) <= 25 for option in TABLE_OPTIONS)
    assert len(OPTIONS) == len(TABLE_OPTIONS)
    assert len(CHOICES) == sum(len(option.offered) for option in TABLE_OPTIONS)


async def test_the_host_turns_a_lobby_into_a_cash_game_and_friends_keep_their_seats(room, interlude):
    await room.slash(room.ada, "start")
    await room.press(room.ben, "Join")
    await room.set_option(room.ada, "Kind of game", "cash game")
    await room.set_option(room.ada, "Starting chips", "2.5k")
    await interlude()
    await room.set_option(room.ada, "Blinds", "25/50")
    panel = await room.set_option(room.ada, "Seats", "3")
    assert {"Blinds: 25/50", "Starting chips: 2,500", "Straddle: off"} <= set(choices(panel))
    assert not any(label.startswith(("Hands per level", "Bankrolls")) for label in choices(panel))
    assert "**No-limit cash game** · 2,500 chips each\nBlinds 25/50, fixed" in room.text
    assert await stacks(room) == {"Ada": 2500, "Ben": 2500, "Mabel": 2500}
    await room.press(room.ada, "Deal")
    assert (await room.saved()).game.allows_rebuys


async def test_blinds_rise_by_whichever_was_chosen_last(room):
    await room.slash(room.ada, "start")
    panel = await room.set_option(room.ada, "Minutes per level", "10")
    assert {"Hands per level: off", "Minutes per level: 10"} <= set(choices(panel))
    panel = await room.set_option(room.ada, "Hands per level", "8")
    assert {"Hands per level: 8", "Minutes per level: off"} <= set(choices(panel))


async def test_a_refusal_is_shown_with_the_option_and_changes_nothing(room):
    await room.slash(room.ada, "start")
    for friend in room.ben, room.cy:
        await room.press(friend, "Join")
    for option, value, why in (
        ("Seats", "2", "3 people have joined"),
        ("Blinds", "400/800", "at least two big blinds (1,600)"),
        ("Blinds", "lots", "small/big"),
        ("Seconds for a turn", "5", "15 to 600 seconds"),
        ("Hands per level", "soon", "whole number from 1 to 1,000"),
        ("Hands per level", "1001", "whole number from 1 to 1,000"),
    ):
        panel = await room.set_option(room.ada, option, value)
        assert (why in panel.content, panel.embeds[0].title) == (True, option)
    assert await settings(room) == Settings()


async def test_new_stakes_refund_a_friend_and_ask_them_again(room, owner):
    await staked_lobby(room, owner, bankroll=True, buy_in=500)
    panel = await room.set_option(room.ada, "Seconds for a turn", "30")
    assert "A change of the stakes refunds" in words(panel)
    assert await balances(room, room.ada, room.ben) == ["9,500", "9,500"]
    await room.set_option(room.ada, "Buy-in", "2,000")
    assert await balances(room, room.ada, room.ben) == ["8,000", "10,000"]
    assert list(await stacks(room)) == ["Ada"]
    (told,) = room.announced
    assert told.startswith(f"<@{room.ben.id}>: the host has changed the stakes")


async def test_turning_bankrolls_on_charges_only_the_host_and_off_refunds_everyone(room, owner):
    await staked_lobby(room, owner)
    assert "only they can change that" in words(await room.set_option(room.moderator, "Bankrolls"))
    await room.set_option(room.ada, "Bankrolls")
    assert await balances(room, room.ada, room.ben) == ["9,000", "10,000"]
    await room.press(room.ben, "Join")
    await room.set_option(room.ada, "Bankrolls")
    assert await balances(room, room.ada, room.ben) == ["10,000", "10,000"]
    assert list(await stacks(room)) == ["Ada", "Ben"]


async def test_a_host_who_cannot_afford_new_stakes_unseats_nobody(room, owner):
    await staked_lobby(room, owner, bankroll=True, mode="cash", buy_in=1500)
    assert "your balance is 8,500" in words(await room.set_option(room.ada, "Starting chips", "20,000"))
    assert (await stacks(room), room.announced) == ({"Ada": 1500, "Ben": 1000}, [])
    await room.set_option(room.ada, "Starting chips", "2,000")
    assert await stacks(room) == {"Ada": 1500}


async def test_an_organiser_saves_a_lobby_as_the_default_table(room, owner):
    await staked_lobby(room, owner, mode="cash", bankroll=True, rabbit_hunt=True)
    assert labels(answer(await room.press(room.ada, "Settings"))) == ["Cut", "Close"]
    (forged,) = await room.send_clicks((room.ada, "h1:1:0:default:0"))
    assert "Only a director" in said(forged)
    panel = answer(await room.press(owner, "Settings"))
    assert "Saved." in said(await room.press(owner, "Save as default", panel))
    await room.stop(room.ada)
    await room.slash(room.cy, "start")
    assert await settings(room) == Settings(Mode.CASH, computers=0, rabbit_hunt=True)
