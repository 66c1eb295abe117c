import re

import pytest

from tests.bot.room import answer, labels, said, words

pytestmark = pytest.mark.long

TURN, BANK = 60, 30


def deadline(room):
    return int(re.search(r"ends <t:(\d+):R>", room.text)[1]) - round(room.env.now().timestamp())


def pings(room):
    return [post.content for post in room.posts if not post.embeds]


async def test_a_time_out_uses_the_bank_and_then_folds(room, three, interlude):
    assert deadline(room) == TURN
    await room.wait(TURN)
    await interlude()
    assert "Using the time bank" in room.text
    assert "time bank runs out" in await room.in_full()
    assert deadline(room) == BANK
    await room.wait(BANK)
    assert "Ada folds" in room.text


async def test_a_time_out_checks_when_that_is_free(room, three):
    for person in three[:2]:
        await room.go_along(person)
    await room.wait(TURN + BANK)
    assert "Cy checks" in room.text


async def test_the_bank_lasts_the_whole_game(room, three, interlude):
    await room.wait(TURN + 18)
    for person in *three, *three[1:]:
        await room.go_along(person)
    await interlude()
    await room.wait(TURN)
    assert deadline(room) == BANK - 18


async def test_nobody_is_timed_out_by_a_restart(room, three):
    await room.app.background.close()
    await room.wait(600)
    await room.restart()
    assert "**Ada** to act" in room.text
    assert deadline(room) == TURN


async def test_two_time_outs_sit_a_player_out_and_they_still_pay_blinds(room, three, interlude):
    ada, ben, cy = three
    await room.wait(TURN + BANK)
    await room.press(ben, "Fold")
    await interlude()
    await room.go_along(ben)
    await room.wager(cy, 100)
    await room.wait(TURN)
    assert re.search(r"Ada · 980 .*folded · sitting out", await room.in_full())

    await room.press(ben, "Fold")
    await interlude()
    assert "Ada posts the small blind" in await room.in_full()
    assert "Welcome back" in said(await room.press(ada, "I'm back"))
    await room.go_along(cy)
    assert "**Ada** to act" in room.text


async def test_one_ping_comes_after_a_few_seconds_and_is_removed(room, three, interlude):
    await room.wait(9)
    assert not pings(room)
    await room.wait(2)
    await interlude()
    await room.wait(TURN)
    assert pings(room) == [f"<@{room.ada.id}>, it is your turn."]
    (sent,) = [r.json for r in room.env.http_requests if "it is your turn" in str(r.json)]
    assert [int(user) for user in sent["allowed_mentions"]["users"]] == [room.ada.id]
    await room.go_along(room.ada)
    assert not pings(room)


async def test_pings_can_be_turned_off(room, three, interlude):
    await room.press(room.ada, "Turn pings: on", answer(await room.slash(room.ada, "settings")))
    await interlude()
    await room.wait(30)
    assert not pings(room)


async def test_the_host_changes_the_clock_or_turns_it_off(room, three, interlude):
    assert "Only the host" in said(await room.slash(room.ben, "clock", seconds=20))
    assert "15 to 600" in said(await room.slash(room.ada, "clock", seconds=3))
    await room.slash(room.ada, "clock", seconds=20)
    await interlude()
    assert deadline(room) == 20
    await room.slash(room.ada, "clock", seconds=0)
    await room.wait(600)
    assert "**Ada** to act" in room.text
    assert not re.search("ends <t:|runs out", await room.text_and_more())


async def test_a_person_alone_has_no_clock_and_their_game_waits_and_then_closes(room, interlude):
    await room.start(room.ada, computers=1)
    await room.wait(600)
    assert not re.search("ends <t:|runs out", await room.text_and_more())
    assert not pings(room)
    await room.wait(3600)
    await interlude()
    assert "waiting for its players" in room.text
    assert "Call 10" in labels(room.table)
    await room.wait(12 * 3600)
    assert "nobody was playing" in room.text
    assert "Your table is open" in said(await room.slash(room.ben, "start"))


async def test_the_table_pauses_and_stops_posting_when_everyone_is_away(room, interlude):
    await room.start(room.ada, room.ben)
    await room.wait(1200)
    await interlude()
    assert room.table.embeds[0].title == "Paused"
    requests = len(room.env.http_requests)
    for _ in range(12):
        await room.cy.send(room.channel, "anyone there?")
    await room.wait(3600)
    assert len(room.env.http_requests) == requests

    assert "Only the host" in said(await room.slash(room.cy, "resume"))
    assert "Play goes on" in said(await room.slash(room.ben, "resume"))
    assert "**Ben** to act" in room.text


async def test_an_idle_lobby_closes(room, interlude):
    await room.slash(room.ada, "start")
    await room.wait(29 * 60)
    await interlude()
    assert "Deal" in labels(room.table)
    await room.wait(2 * 60)
    assert "closed" in room.text


async def test_blinds_rise_by_minutes_without_counting_pauses(room, interlude):
    await room.start(room.ada, room.ben, computers=0, minutes_per_level=5, clock=0)
    await room.wait(4 * 60)
    await room.slash(room.ada, "pause")
    await room.wait(3600)
    await interlude()
    await room.slash(room.ada, "resume")
    await room.press(room.ada, "Fold")
    assert "Blinds 10/20" in words(room.titled("Hand 2"))
    await room.wait(61)
    await room.press(room.ben, "Fold")
    assert "Blinds 15/30" in words(room.titled("Hand 3"))


async def test_no_clock_runs_out_while_clicks_cannot_arrive(room, three):
    await room.env.bot.on_disconnect()
    await room.wait(600)
    room.env.backend.emit("RESUMED", {})
    await room.env.settle()
    assert "**Ada** to act" in room.text
    assert deadline(room) >= TURN - 5
    await room.wait(TURN + BANK)
    assert "Ada folds" in room.text


async def test_someone_who_has_left_the_server_loses_their_seat(room, three):
    await room.wait(40)
    await room.go_along(room.ada)  # Slow, and still a member.
    room.env.backend.remove_member(room.guild.id, room.ben.id)
    await room.wait(31)
    assert re.search("Ben .* folded · leaving", await room.in_full())
    await room.play_on(room.ada, room.cy, until="Hand 2")
    assert [person.name for person in (await room.saved()).game.people] == ["Ada", "Cy"]


async def test_a_changed_clock_is_announced_once(room, three):
    for seconds in 20, 20, 0:
        await room.slash(room.ada, "clock", seconds=seconds)
    assert room.announced == [
        f"<@{room.ada.id}> set the clock to 20 seconds a turn.",
        f"<@{room.ada.id}> turned the clock off.",
    ]


async def test_a_time_out_is_never_told_as_the_players_own_choice(room, three, interlude):
    ada, ben, cy = three
    for person in ada, ben:
        await room.go_along(person)
    await room.wait(TURN + BANK)
    await interlude()
    assert "Time ran out, so Cy checks" in room.text
    await room.wager(ben, 20)
    await room.press(cy, "Fold")
    await room.wait(TURN + BANK)
    assert "Time ran out, so Ada folds" in words(room.titled("Hand 1"))
    retold = said(await room.slash(ben, "history"))
    assert "Time ran out, so Cy checks" in retold
    assert "Ben bets 20\nCy folds\nTime ran out, so Ada folds" in retold


async def sat_out_by_the_clock(room, three, interlude):
    await room.wait(TURN + BANK)
    await room.press(room.ben, "Fold")
    await interlude()
    await room.go_along(room.ben)
    await room.wager(room.cy, 100)
    await room.wait(TURN)


async def test_someone_whom_the_clock_sits_out_is_told_in_private_with_a_way_back(room, three):
    await sat_out_by_the_clock(room, three, room.env.settle)
    (notice,) = [note for note in room.whispers(room.ada) if "time ran out twice" in note.content]
    await room.press(room.ada, "I'm back", notice)
    assert words(room.current(notice)) == "Welcome back. You are dealt in from the next hand."
    assert "sitting out" not in await room.text_and_more()


async def test_the_way_back_comes_by_dm_when_no_note_can(room, three):
    await sat_out_by_the_clock(room, three, room.restart)
    notice = room.dms(room.ada)[-1]
    assert "time ran out twice" in notice.content
    assert "Welcome back" in said(await room.ada.user.click(notice, label="I'm back"))
    assert "sitting out" not in await room.text_and_more()
