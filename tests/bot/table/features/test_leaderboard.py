import json
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.table.features.scores.charts import chart_lines
from engine.players.characters import Character
from tests.bot.room import answer, labels, said, words

pytestmark = pytest.mark.long


async def duel(room, winner, loser, **options):
    room.stack("KsKh", "AsAh")
    await room.start(winner, loser, computers=0, **options)
    await room.wager(winner, "All in")
    await room.go_along(loser)


async def board(room, period="all time", **options):
    return said(await room.slash(room.ada, "scores", leaderboard=period, **options))


async def test_scores_has_a_chart_and_pages_through_a_long_game(room, interlude):
    await room.start(room.ada, room.ben, computers=0)
    for _ in range(12):
        await room.press(room.actor(room.ada, room.ben), "Fold")
    await interlude()
    scores = answer(await room.slash(room.cy, "scores"))
    assert "After hand 12" in words(scores)
    assert (await scores.attachments[0].read()).startswith(b"\x89PNG")
    await room.press(room.cy, "Earlier", scores)
    assert "After hand 1\n" in words(room.current(scores))
    assert room.current(scores).attachments
    await room.press(room.cy, "Leaderboard", room.current(scores))
    assert "No game that counts" in words(room.current(scores))
    assert not room.current(scores).attachments


async def test_the_leaderboard_covers_a_day_a_month_or_all_time(room, interlude):
    await duel(room, room.ben, room.ada)
    await room.wait(32 * 86400)
    await duel(room, room.ada, room.ben)
    await room.wait(2 * 86400)
    await duel(room, room.ada, room.ben)
    await interlude()
    assert "1st · **Ada** · 2 wins in 3 games · average place 1.3" in await board(room)
    assert "1st · **Ada** · 2 wins in 2 games" in await board(room, "this month")
    assert "2nd · **Ben** · 0 wins in 1 game · average place 2.0" in await board(room, "last 24 hours")


async def test_cash_games_count_in_big_blinds(room):
    await duel(room, room.ada, room.ben, mode="cash", blinds="25/50")
    await room.stop(room.moderator)
    assert "1st · **Ada** · +20 big blinds in 1 game\n2nd · **Ben** · −20 big blinds" in await board(room)


async def test_only_people_are_ranked_and_a_leaver_takes_their_place(room):
    await room.start(room.ada, room.ben)
    await room.slash(room.ben, "leave")
    await room.play_on(room.ada, until="Hand 2")
    await room.slash(room.ada, "leave")
    shown = await board(room)
    assert "**Ada** · 1 win in 1 game" in shown
    assert "**Ben** · 0 wins in 1 game · average place 2.0" in shown
    assert "Mabel" not in shown


async def test_solo_practice_has_its_own_board_and_a_stopped_tournament_counts_for_nobody(room):
    await room.start(room.ada)
    await room.slash(room.ada, "leave")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")
    await room.stop(room.moderator)
    assert "No game that counts" in await board(room)
    solo = answer(await room.slash(room.ada, "scores", solo=True))
    assert "**Ada** · 0 wins in 1 game · average place 4.0" in words(solo)
    assert "With friends" in labels(solo)


async def test_a_moderator_strikes_a_game(room, interlude):
    await duel(room, room.ada, room.ben)
    assert "Manage Messages" in said(await room.slash(room.ada, "strike", game=1))
    assert "No game of that number" in said(await room.slash(room.moderator, "strike", game=2))
    await room.slash(room.moderator, "strike", game=1)
    await interlude()
    assert "Ada" not in await board(room)
    await room.slash(room.moderator, "strike", game=1, undo=True)
    assert "Ada" in await board(room)


async def test_a_rename_does_not_split_a_player(room):
    await duel(room, room.ada, room.ben)
    room.env.backend.guilds[room.guild.id].members[room.ada.id].nick = "Lady A"
    await duel(room, room.ada, room.ben)
    assert "**Lady A** · 2 wins in 2 games" in await board(room)


async def test_one_server_never_sees_or_strikes_anothers_results(room):
    await duel(room, room.ada, room.ben)
    other = room.env.create_guild("Elsewhere")
    channel = other.create_text_channel("poker")
    admins = other.create_role("Admins", permissions=discord.Permissions(manage_messages=True))
    ada = other.add_member(room.ada.user, roles=[admins])
    assert "Ada" not in said(await ada.slash(channel, "scores", leaderboard="all time"))
    assert "No game of that number" in said(await ada.slash(channel, "holdem strike", game=1))
    assert "no game of that number" in said(await ada.slash(channel, "scores", game=1))


async def test_the_solo_board_tells_levels_apart(room):
    for level in "easy", "hard", "hard", None:
        await room.start(room.ada, **({"level": level} if level else {}))
        await room.slash(room.ada, "leave")
        await room.wait(60)
    hard, normal, easy = (await board(room, solo=True)).split("**Tournaments against ")[1:]
    for shown, level, games in (
        (hard, "hard", "2 games"),
        (normal, "normal", "1 game"),
        (easy, "easy", "1 game"),
    ):
        assert shown.startswith(level)
        assert f" in {games}" in shown


async def test_the_computers_play_at_the_tables_level(room, monkeypatch):
    levels, decide = set(), Character.decide
    monkeypatch.setattr(
        Character, "decide", lambda self, *spot: levels.add(self.difficulty) or decide(self, *spot)
    )
    await room.start(room.ada, level="hard")
    await room.play_on(room.ada, until="Hand 2")
    assert levels == {"hard"}
    assert "Hard computer players" in words(room.posts[0])


@pytest.mark.parametrize("mode", ["tournament", "cash"])
async def test_someone_who_never_played_a_hand_leaves_a_solo_game_solo(room, mode, interlude):
    await room.start(room.ada, mode=mode)
    await room.press(room.ben, "Join")
    await room.slash(room.ben, "leave")
    await interlude()
    await room.play_on(room.ada, until="Hand 2")
    await room.slash(room.ada, "leave")
    assert "No game that counts" in await board(room)
    solo = await board(room, solo=True)
    assert ("Ada" in solo, "Ben" in solo) == (True, False)


async def test_a_solo_players_leaderboard_button_leads_to_their_own_board(room):
    await room.start(room.ada)
    await room.slash(room.ada, "leave")
    scores = answer(await room.slash(room.ada, "scores"))
    await room.press(room.ada, "Leaderboard", scores)
    assert "**Ada** · 0 wins in 1 game" in words(room.current(scores))
    assert "are under **Solo practice**" in await board(room)


async def test_equal_records_share_a_rank(room):
    await duel(room, room.ada, room.cy)
    await duel(room, room.ben, room.cy)
    assert [line[:12] for line in (await board(room)).splitlines()[2:5]] == [
        "1st · **Ada*",
        "1st · **Ben*",
        "3rd · **Cy**",
    ]


async def test_the_standings_say_why_third_place_is_a_win(room):
    await room.start(room.ada, room.ben)
    await room.slash(room.ben, "leave")
    await room.play_on(room.ada, until="Hand 2")
    await room.slash(room.ada, "leave")
    assert "3rd · **Ada**" in room.text
    assert "counts only the people who played, so it places **Ada** 1st and **Ben** 2nd." in room.text
    await duel(room, room.ada, room.ben)
    assert "leaderboard" not in room.text


async def test_a_top_up_hides_no_loss_in_the_scores(room, interlude):
    await duel(room, room.ada, room.ben, mode="cash")
    await room.press(room.ben, "Rebuy")
    await room.press(room.ben, "Fold")
    await interlude()
    scores = said(await room.slash(room.ada, "scores"))
    assert "After hand 1\nAda 2,000 · Ben 0\nAfter hand 2\nAda 2,010 · Ben 990 (net −1,010)" in scores
    session = await room.saved()
    drawn = chart_lines(session.game, await room.app.games.holdings(session))
    assert drawn == [("Ada", [0, 1000, 1010]), ("Ben", [0, -1000, -1010])]


async def test_nor_does_one_in_a_game_that_the_first_release_stored(room):
    await duel(room, room.ada, room.ben, mode="cash")
    await room.press(room.ben, "Rebuy")
    await room.press(room.ben, "Fold")
    told = said(await room.slash(room.ada, "scores"))
    with closing(sqlite3.connect(room.app.database.file)) as connection, connection:
        for number, stacks in (1, (2000, 0)), (2, (2010, 990)):
            only_stacks = json.dumps(dict(zip((room.ada.id, room.ben.id), stacks, strict=True)))
            connection.execute("UPDATE hands SET stacks = ? WHERE number = ?", (only_stacks, number))
    assert said(await room.slash(room.ada, "scores")) == told


async def test_namesakes_are_told_apart_at_the_table_and_on_the_leaderboard(room):
    sam, other = room.person("sam1", nick="Sam"), room.person("sam2", nick="Sam")
    room.stack("KsKh", "AsAh")
    await room.slash(sam, "start", computers=0)
    assert "you play as **Sam\xa0(2)**" in said(await room.press(other, "Join"))
    await room.press(sam, "Deal")
    await room.wager(sam, "All in")
    assert "**Sam\xa0(2)** to act" in room.text
    await room.go_along(other)
    shown = await board(room)
    assert f"1st · **Sam** (<@{sam.id}>)" in shown
    assert f"2nd · **Sam** (<@{other.id}>)" in shown
