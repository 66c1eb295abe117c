import discord
import pytest

from bot.privacy.retention import DAY, KEPT_DAYS
from tests.bot.privacy.test_forget import everything_stored
from tests.bot.room import answer, labels, said, words


@pytest.fixture
def manager(room):
    role = room.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return room.person("Max", roles=[role])


async def panel_for(room, person):
    return answer(await person.slash(room.channel, "club settings"))


async def keep_games_to(room, manager, *channels):
    panel = await panel_for(room, manager)
    form = await room.press(manager, "Choose channels", panel)
    await manager.submit_modal(form, {"channels": list(channels)})
    return words(room.current(panel))


async def test_only_manage_server_sees_or_changes_the_settings(room, manager):
    for person in room.ada, room.moderator:
        assert "Manage Server" in said(await person.slash(room.channel, "club settings"))
        assert "Manage Server" in said(await person.slash(room.channel, "club table", chips=500))
    panel = await panel_for(room, manager)
    room.env.backend.guilds[room.guild.id].members[manager.id].role_ids.clear()
    for label in "Threads always", "The host deals", "Choose channels":
        assert "Only someone with Manage Server" in said(await room.press(manager, label, panel))
    assert 'INSERT INTO "club_settings' not in everything_stored(room)


async def test_games_start_only_in_the_chosen_channels_and_their_threads(room, manager, interlude):
    casino = room.guild.create_text_channel("casino")
    assert f"only in {casino.mention}" in await keep_games_to(room, manager, casino)
    await interlude()
    assert f"keeps its games to {casino.mention}" in said(await room.slash(room.ada, "start"))
    assert not room.posts
    await room.env.bot.get_channel(casino.id).create_thread(
        name="late", type=discord.ChannelType.public_thread
    )
    for place in casino, *casino.threads:
        assert "Your table is open" in said(await room.ada.slash(place, "holdem start"))
    assert "any channel" in await keep_games_to(room, manager)
    assert "Your table is open" in said(await room.slash(room.ada, "start"))


async def test_a_game_goes_on_in_a_channel_that_is_no_longer_chosen_but_is_not_played_again(room, manager):
    await room.start(room.ada)
    await keep_games_to(room, manager, room.guild.create_text_channel("casino"))
    await room.play_on(room.ada, shove=True)
    assert "keeps its games to" in said(await room.press(room.ada, "Play again"))


async def test_the_deletion_of_every_chosen_channel_is_explained(room, manager):
    casino = room.guild.create_text_channel("casino")
    await keep_games_to(room, manager, casino)
    room.env.backend.delete_channel(casino.id)
    await room.env.settle()
    assert "choose others in `/club settings`" in said(await room.slash(room.ada, "start"))
    assert "have been deleted" in words(await panel_for(room, manager))


@pytest.mark.parametrize("dealer", ["ada", "moderator"])
async def test_dealing_can_be_kept_to_the_host(room, manager, dealer):
    await room.slash(room.ada, "start")
    await room.press(room.ben, "Join")
    panel = await panel_for(room, manager)
    await room.press(manager, "The host deals", panel)
    assert "Anyone deals" in labels(room.current(panel))
    assert "Only the host" in said(await room.press(room.ben, "Deal"))
    await room.press(getattr(room, dealer), "Deal")
    assert (await room.saved()).game.begun


async def test_the_default_table_is_the_servers_own_and_gives_way_to_a_hosts_options(
    room, manager, interlude
):
    await manager.slash(room.channel, "club table", mode="cash", chips=5000)
    panel = answer(await manager.slash(room.channel, "club table", blinds="25/50"))
    assert "5,000 chips each\nBlinds 25/50, fixed" in words(panel)
    await interlude()
    await room.slash(room.ada, "start", chips=2000)
    assert "cash game** · 2,000 chips each\nBlinds 25/50" in room.text

    ours, elsewhere = room.channel, room.env.create_guild("Other")
    room.channel = elsewhere.create_text_channel("poker")
    await room.slash(elsewhere.add_member(room.ben.user), "start")
    assert "tournament** · 1,000 chips" in room.text

    room.channel = ours
    await room.press(manager, "Classic table", panel)
    assert "tournament** · 1,000 chips" in words(room.current(panel))


async def test_a_default_table_that_cannot_be_played_is_refused(room, manager):
    assert "two big blinds" in said(await manager.slash(room.channel, "club table", blinds="400/800"))
    assert "Blinds 10/20" in words(await panel_for(room, manager))


async def test_settings_are_deleted_with_a_departed_server_even_if_it_had_no_game(room, manager):
    await manager.slash(room.channel, "club table", chips=4321)
    room.env.backend.remove_guild(room.guild.id)
    await room.wait((KEPT_DAYS - 1) * DAY)
    assert '"chips": 4321' in everything_stored(room)
    await room.wait(DAY)
    assert '"chips": 4321' not in everything_stored(room)


async def test_the_time_zone_is_typed_as_a_city_and_a_wrong_one_changes_nothing(room, manager):
    panel = await panel_for(room, manager)
    assert "go by `UTC`" in words(panel)
    await manager.submit_modal(await room.press(manager, "Time zone", panel), {"zone": "new york"})
    refused = await manager.submit_modal(await room.press(manager, "Time zone", panel), {"zone": "Londn"})
    assert "`Europe/London`" in said(refused)
    assert "go by `America/New_York`" in words(await panel_for(room, manager))


async def test_the_director_role_is_chosen_and_cleared(room, manager):
    role, panel = room.guild.create_role("Directors"), await panel_for(room, manager)
    await manager.submit_modal(await room.press(manager, "Director role", panel), {"role": [role]})
    assert f"Anyone with <@&{role.id}> or Manage Events" in words(room.current(panel))
    await manager.submit_modal(await room.press(manager, "Director role", panel), {"role": []})
    assert "Anyone with Manage Events" in words(room.current(panel))
