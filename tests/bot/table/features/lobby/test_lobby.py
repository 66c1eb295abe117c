import discord

from tests.bot.room import said


async def test_friends_take_the_computers_seats_and_then_new_ones_up_to_ten(room):
    await room.slash(room.ada, "start")
    await room.press(room.ben, "Join")
    assert "4 of 10" in room.text
    assert "June" not in room.text
    await room.press(room.ben, "Leave")
    assert "June" in room.text

    for number in range(9):
        await room.press(room.person(f"Friend{number}"), "Join")
    assert "10 of 10" in room.text
    assert "computer" not in room.table.embeds[0].fields[0].value
    assert "Every seat is taken" in said(await room.press(room.ben, "Join"))


async def test_a_channel_has_one_game_and_channels_do_not_share(room):
    await room.start(room.ada)
    first = room.text
    assert "already has a game" in said(await room.slash(room.ben, "start", thread=False))

    poker, room.channel = room.channel, room.guild.create_text_channel("other")
    await room.start(room.ben)
    await room.play_on(room.ben, shove=True)
    room.channel = poker
    assert room.text == first


async def test_only_someone_seated_deals(room):
    await room.slash(room.ada, "start")
    assert "not seated" in said(await room.press(room.ben, "Deal"))


async def test_the_lobby_closes_when_the_last_person_leaves(room):
    await room.slash(room.ada, "start")
    await room.press(room.ada, "Leave")
    assert "closed" in room.text
    assert "Your table is open" in said(await room.slash(room.ben, "start"))


async def test_missing_permissions_are_named_before_a_table_opens(room):
    denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    room.channel = room.guild.create_text_channel("bare", overwrites={room.guild.default_role: denied})
    room.env.backend.guilds[room.guild.id].members[room.env.bot.user.id].role_ids.clear()
    assert "**Embed Links** and **Attach Files**" in said(await room.slash(room.ada, "start"))
    assert not room.posts


async def test_a_game_can_be_played_in_a_thread(room):
    thread = await room.env.bot.get_channel(room.channel.id).create_thread(
        name="tonight", type=discord.ChannelType.public_thread
    )
    (room.channel,) = [handle for handle in room.channel.threads if handle.id == thread.id]
    await room.start(room.ada)
    await room.play_on(room.ada, shove=True)
    assert (await room.saved()).public.channel_id == thread.id


async def test_scores_in_a_first_lobby_point_to_deal(room):
    await room.slash(room.ada, "start")
    assert "Press Deal" in said(await room.slash(room.ada, "scores"))
