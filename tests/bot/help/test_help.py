import discord
import pytest
from simcord.backend import serializers

from bot.help.greeter import MOST_A_MINUTE, QUIET
from tests.bot.room import answer, labels, said, words

FOR_EVERYONE = [
    *("Start a game", "Practice game"),
    *("How to play", "Lessons"),
    *("Daily puzzle", "My record"),
    *("Last game", "Paste a hand"),
    "What's on",
]


async def help_for(room, person):
    return answer(await room.slash(person, "help"))


async def organising(room, person):
    screen = await help_for(room, person)
    await person.click(screen, label="Organise")
    return room.current(screen)


async def mention(room, person, channel=None):
    await person.send(channel or room.channel, f"hey <@{room.env.bot.user.id}> how does this work")


async def invite(room, guild):
    """As Discord tells of a new server. simcord tells of every server as one that is back from an outage."""
    backend = room.env.backend
    payload = dict(serializers.guild_create_payload(backend, backend.guilds[guild.id]))
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await room.env.settle()


async def test_organisers_get_one_button_more_and_no_row_has_three(room, manager):
    directors = room.guild.create_role("Directors", permissions=discord.Permissions(manage_events=True))
    member = await help_for(room, room.ada)
    assert (labels(member), "Organise" in words(member)) == (FOR_EVERYONE, False)
    director = await organising(room, room.person("Di", roles=[directors]))
    assert labels(director) == ["Season", "Post the puzzle", "Back"]
    page = await organising(room, manager)
    assert labels(page) == ["Season", "Club settings", "Post the puzzle", "Back"]
    assert "/club schedule" in words(page)
    await manager.click(page, label="Back")
    first = room.current(page)
    assert labels(first) == [*FOR_EVERYONE, "Organise"]
    assert [len(row.children) for row in first.message.components] == [2] * 5


async def test_each_button_leads_where_it_says(room, manager, interlude):
    await interlude()
    for label, expected in {
        "What's on": "/tournament create",
        "How to play": "How to play · page 1",
        "Lessons": "Start with the first",
        "Daily puzzle": "Daily puzzle, Thursday 1 January",
        "Last game": "no game in this channel",
        "My record": "hand",
        "Season": "season",
        "Club settings": "Games may start in any channel",
        "Post the puzzle": "is not posted",
        "Start a game": "Your table is open",
    }.items():
        screen = await (help_for if label in FOR_EVERYONE else organising)(room, manager)
        assert expected in said(await manager.click(screen, label=label)), label
    assert (await manager.click(await help_for(room, manager), label="Paste a hand")).modal


async def test_one_tap_deals_a_practice_game_and_a_second_deals_no_other(room):
    await room.ada.click(await help_for(room, room.ada), label="Practice game")
    assert ((await room.saved()).public.practice, room.table.embeds[0].title) == (True, "Hand 1")
    again = await room.ada.click(await help_for(room, room.ada), label="Practice game")
    assert "You have a Practice game already" in said(again)


@pytest.mark.parametrize("label", ["Start a game", "Practice game"])
async def test_writing_to_the_bot_leads_to_a_game_in_the_dm(room, label):
    user = room.ada.user
    for text in "hello?", "anyone there?":
        await user.send_dm(text)
    (pointer,) = [message for message in room.dms(room.ada) if message.author.bot]
    screen = answer(await user.click(pointer, label="Help"))
    assert "What's on" not in labels(screen)
    await user.click(screen, label=label)
    assert room.dms(room.ada)[-1].embeds[0].title == "Hand 1"


async def test_a_mention_is_answered_once_in_a_while_with_no_privileged_intent(room):
    intents = room.env.bot.intents
    assert not any([intents.message_content, intents.members, intents.presences])
    elsewhere = room.guild.create_text_channel("general")
    await mention(room, room.ada)
    await mention(room, room.ben)
    await mention(room, room.ada, elsewhere)
    (pointer,) = room.posts
    assert len(elsewhere.history()) == 1
    assert labels(answer(await room.cy.click(pointer, label="Help"))) == FOR_EVERYONE
    await room.wait(QUIET + 1)
    await mention(room, room.ben)
    assert len(room.posts) == 2


async def test_a_crowd_in_many_channels_gets_only_so_many_answers(room):
    channels = [room.guild.create_text_channel(f"c{n}") for n in range(MOST_A_MINUTE + 2)]
    for number, channel in enumerate(channels):
        await mention(room, room.person(f"P{number}"), channel)
    assert sum(len(channel.history()) - 1 for channel in channels) == MOST_A_MINUTE


async def test_chat_replies_and_bots_get_no_answer(room):
    await room.slash(room.ada, "start")
    await room.ada.send(room.channel, f"<@{room.ben.id}> come and play")
    await room.ben.send(room.channel, "coming", reply_to=room.table)
    await mention(room, room.guild.add_member(room.env.create_user("Beep", bot=True)))
    assert [m for m in room.posts if m.author.id == room.env.bot.user.id] == [room.table]


async def test_a_new_server_is_greeted_once_where_everyone_talks(room):
    guild = room.env.create_guild("New")
    silent = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules, general = guild.create_text_channel("rules", overwrites=silent), guild.create_text_channel("chat")
    await invite(room, guild)
    await room.wait(3600)
    await room.restart()
    await invite(room, guild)
    (greeting,) = general.history()
    assert (labels(greeting)[:9], rules.history(), room.posts) == (FOR_EVERYONE, [], [])
    member = guild.add_member(room.env.create_user("Nia"))
    page = answer(await member.click(greeting, label="Organise"))
    assert "Club settings" not in labels(page)
    assert "Only a director" in said(await member.click(page, label="Post the puzzle"))
