import pytest

from bot.privacy.retention import DAY, KEPT_DAYS
from tests.bot.privacy.test_forget import everything_stored
from tests.bot.room import answer, said

pytestmark = pytest.mark.long


async def a_hand_in_each_of_two_servers(room):
    """Zeldabelle plays only in the first. Gives that server, with the room now in the second."""
    first, zelda = room.guild, room.person("Zeldabelle")
    await room.start(zelda, room.ben, computers=0)
    await room.play_on(zelda, room.ben, until="Hand 3")
    await room.press(room.ben, "Turn pings: on", answer(await room.slash(room.ben, "settings")))
    room.guild = room.env.create_guild("Other")
    room.channel = room.guild.create_text_channel("poker")
    room.ben = room.guild.add_member(room.ben.user)
    await room.start(room.ben, computers=1)
    return first, zelda


async def test_a_servers_games_are_deleted_thirty_days_after_it_removes_the_bot(room, interlude, monkeypatch):
    monkeypatch.setattr("bot.privacy.storage.deletion._HANDS_AT_ONCE", 1)
    left, zelda = await a_hand_in_each_of_two_servers(room)
    room.env.backend.remove_guild(left.id)
    await room.wait((KEPT_DAYS - 1) * DAY)
    await interlude()
    assert "Zeldabelle" in everything_stored(room)
    await room.wait(DAY)
    stored = everything_stored(room)
    assert [trace for trace in ("Zeldabelle", zelda.id, left.id) if str(trace) in stored] == []
    assert (await room.saved()).id == 2
    assert not (await room.app.people.get(room.ben.id)).pings


async def test_a_removal_while_the_bot_is_down_is_noticed_and_a_return_undoes_it(room):
    left, _ = await a_hand_in_each_of_two_servers(room)
    guild = room.env.backend.guilds.pop(left.id)
    await room.restart()
    await room.wait(20 * DAY)
    room.env.backend.guilds[left.id] = guild
    await room.restart()
    del room.env.backend.guilds[left.id]
    await room.restart()
    await room.wait((KEPT_DAYS - 1) * DAY)
    assert "Zeldabelle" in everything_stored(room)
    await room.wait(DAY)
    assert "Zeldabelle" not in everything_stored(room)


async def test_the_bot_says_what_it_keeps_and_links_the_hosts_policy(room):
    assert "has not linked a privacy policy" in said(await room.slash(room.ada, "privacy"))
    room.env.bot.application.privacy_policy_url = "https://example.org/privacy"
    notice = said(await room.slash(room.ada, "privacy"))
    assert "deleted 30 days after" in notice
    assert "(https://example.org/privacy)" in notice
