import pytest

from tests.bot.room import labels, said, words

pytestmark = pytest.mark.long


async def places(room):
    return {player.name: player.place for player in (await room.saved()).game.all_players}


async def test_only_the_host_or_a_moderator_pauses_and_resumes(room, three, interlude):
    assert "Only the host" in said(await room.slash(room.ben, "pause"))
    assert "not paused" in said(await room.slash(room.ada, "resume"))
    call = room.table.components[0].children[1].custom_id
    await room.slash(room.moderator, "pause")
    await room.wait(3600)
    await interlude()
    assert "Call 20" not in labels(room.table)
    assert "paused" in said((await room.send_clicks((room.ada, call)))[0])
    assert "Only the host" in said(await room.press(room.ben, "Resume"))
    await room.press(room.ada, "Resume")
    assert "Call 20" in labels(room.table)


async def test_a_leaver_holds_nobody_up_and_takes_the_lowest_place(room, three, interlude):
    ada, ben, cy = three
    await room.slash(cy, "leave")
    await interlude()
    await room.go_along(ada)
    await room.go_along(ben)
    assert "Cy checks" in room.text
    assert (await places(room))["Cy"] is None
    await room.wager(ben, 20)
    await room.press(ada, "Fold")
    assert (await places(room))["Cy"] == 3
    assert sum((await room.saved()).game.hand.setup.stacks) == 2020
    assert "out of this tournament" in said(await room.press(cy, "Join"))


async def test_a_leavers_all_in_hand_stays_live(room):
    room.stack("KsKh", "QsQh", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await room.wager(room.ada, "All in")
    await room.slash(room.ada, "leave")
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")
    assert "**Ada** wins 2,020" in words(room.titled("Hand 1"))
    assert await places(room) == {"Cy": 1, "Ada": 2, "Ben": 3}


async def test_the_hosts_role_passes_on(room, three, interlude):
    await room.slash(room.ada, "leave")
    await interlude()
    assert "Only the host" in said(await room.slash(room.ada, "pause"))
    assert "paused" in said(await room.slash(room.ben, "pause"))


async def test_a_busted_player_stays_out_when_a_late_friend_joins(room, interlude):
    room.stack("AsAh", "QsQh", "KsKh")
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")
    await room.press(room.person("Di"), "Join")
    await interlude()
    await room.press(room.actor(room.ben, room.cy), "Fold")
    assert {player.name for player in (await room.saved()).game.players} == {"Ben", "Cy", "Di"}
    assert (await places(room))["Ada"] == 4

    await room.slash(room.ada, "leave")  # She was still the host.
    assert "paused" in said(await room.slash(room.ben, "pause"))


async def test_entry_closes_when_the_blinds_rise(room):
    await room.start(room.ada, room.ben, computers=0, hands_per_level=1)
    await room.press(room.ada, "Fold")
    assert "Join" not in labels(room.table)
    assert "Entry is closed" in said((await room.send_clicks((room.cy, "h1:1:0:join:0")))[0])
    assert "Entry is closed" in said(await room.slash(room.cy, "join"))


async def test_a_kick_takes_effect_when_the_hand_ends_and_lasts(room, interlude):
    await room.start(room.ada, room.ben, room.cy, computers=0, mode="cash")
    assert "Only the host" in said(await room.slash(room.ben, "kick", player=room.cy))
    assert "not seated here" in said(await room.slash(room.ada, "kick", player=room.moderator))
    assert "when this hand ends" in said(await room.slash(room.ada, "kick", player=room.cy))
    await interlude()
    await room.wager(room.ada, 60)
    await room.press(room.ben, "Fold")
    assert "Cy" not in await room.text_and_more()
    assert "removed from this game" in said(await room.press(room.cy, "Join"))


async def test_after_the_last_hand_the_standings_go_by_chips(room, three, interlude):
    assert "Only the host" in said(await room.slash(room.ben, "last-hand"))
    await room.slash(room.ada, "last-hand")
    await interlude()
    assert room.table.embeds[0].title == "Hand 1 · last hand"
    assert "**last hand**" in await room.in_full()
    for person in three[:2]:
        await room.press(person, "Fold")
    assert "1st · **Cy** · 1,010 chips\n2nd · **Ada** · 1,000 chips\n3rd · **Ben**" in room.text


async def test_a_paused_game_ends_when_its_last_person_leaves(room):
    await room.start(room.ada)
    await room.slash(room.ada, "pause")
    await room.slash(room.ada, "leave")
    assert room.table.embeds[0].title == "Final standings"
