"""History, review, statistics, scores, the leaderboard and forgetting, for a tournament of several tables."""

import re

import pytest
from sqlalchemy import select

from bot.common.storage.schema import hands, metadata
from bot.privacy.storage.departed import DepartedServers
from bot.table.storage import saves
from bot.tournaments.rules import moves
from engine.rules.views import PrizeList
from tests.bot.room import answer, said, words
from tests.bot.tournament_driver import TournamentDriver

pytestmark = pytest.mark.long


async def everything_stored(room):
    async with room.app.database.read() as connection:
        rows = [(await connection.execute(select(table))).all() for table in metadata.sorted_tables]
        records = [saves.unpack(record) for record in await connection.scalars(select(hands.c.record))]
    return repr((rows, records))


async def forget(room, person):
    question = answer(await room.slash(person, "forget"))
    result = await person.click(question, label="Forget me")
    return "\n".join(map(words, [room.current(question), *result.followups]))


async def test_a_finished_tournament_is_one_game_on_the_leaderboard_and_one_review(room):
    club = await TournamentDriver.open(room, 6)
    first_thread = club.channel(1)
    await club.play_to_the_end()
    tournament = await club.tournament()
    winner = club.people[tournament.state.standings()[0].id]
    board = said(await room.slash(winner, "scores", leaderboard="all time"))
    assert (board.count("1 game"), board.count("1 win")) == (6, 1)

    dealt = [
        r for g in (1, 2, 3) async for r in room.app.games.hands(g, 1, 99) if winner.id in r.played.dealt
    ]
    assert len({record.session.id for record in dealt}) == 2
    review = said(await winner.slash(first_thread, "holdem review"))
    assert review.startswith("Review of your tournament")
    assert f"over {len(dealt)} hands" in review
    assert "Accuracy **" in review
    assert f"{len(dealt)} hands" in said(await room.slash(winner, "stats"))
    assert "Hand 1" in said(await winner.slash(first_thread, "holdem history", hand=1, game=3))

    await room.slash(room.moderator, "strike", game=tournament.game_number)
    assert "1 game" not in said(await room.slash(winner, "scores", leaderboard="all time"))


async def test_a_cancelled_tournament_counts_for_nothing(room):
    club = await TournamentDriver.open(room, 6)
    await club.knock_out(1)
    await club.direct(moves.cancel)
    assert "Player" not in said(await room.slash(room.ada, "scores", leaderboard="all time"))


async def test_a_watcher_gets_the_whole_fields_scores_in_a_thread_or_in_the_channel(room):
    club = await TournamentDriver.open(room, 6)
    await club.knock_out(1)
    for place in club.channel(2), room.channel:
        scores = said(await room.ada.slash(place, "scores"))
        assert all(f"**{person.name}**" in scores for person in club.people.values())
        assert re.search(r"6th · \*\*Player \d\*\* · out", scores)
    assert "Blinds 10/20 · rise to 15/30 <t:" in words(await room.more(room.ada, club.page(2)))


async def test_a_player_who_asks_in_the_channel_is_sent_to_their_own_table(room):
    club = await TournamentDriver.open(room, 6)
    assert f"<#{club.channel(2).id}>" in said(await room.slash(club.actor(2), "leave"))


async def test_someone_with_no_seat_is_told_of_the_tournament(room):
    club = await TournamentDriver.open(room, 6)
    assert "A tournament is being played in this channel's threads" in said(
        await room.slash(room.ada, "join")
    )
    refusal = said(await room.ada.slash(club.channel(1), "holdem start"))
    assert refusal.startswith("A tournament's table is here.")
    await room.slash(room.ada, "start")
    assert "**Ada** · host" in room.text


@pytest.mark.parametrize(("paid", "prizes"), [(1, None), (3, PrizeList((0.5, 0.3, 0.2), (5000,) * 3))])
async def test_a_hand_is_played_and_recorded_for_the_prizes_as_they_stood_at_its_deal(room, paid, prizes):
    club = await TournamentDriver.open(room, 6, settings={"chips": 5000}, paid_places=paid)
    assert club.tables[1].own_view(club.actor(1).id).prizes == prizes
    game_id = club.tables[1].id
    await club.play_hand(1)
    await room.restart()
    assert (await room.app.games.hand(game_id, 1)).session.prizes == prizes


async def test_the_hint_says_when_the_prizes_changed_it(room):
    room.stack("AhTd", "AsTc", "AcTs", "AdTh", board="2c 7d 9h 4s 3s")
    club = await TournamentDriver.open(
        room, 4, seats=4, settings={"coaching": True, "chips": 160}, paid_places=3
    )
    await club.act(1, "shove")
    await club.act(1, "fold")
    await club.act(1, "fold")
    person = club.actor(1)
    await person.click(club.page(1), label="Hint")
    told = words(room.seat(person))
    assert "Hint: Fold" in told
    assert "The prizes change the answer. By chips alone it would be: Call 140 (all in)." in told


async def test_a_closed_table_gives_no_review_to_someone_still_playing_uncoached(room):
    club = await TournamentDriver.open(room, 7)
    thread, before = club.channel(3), {player.id for player in club.tables[3].game.seated}
    await club.knock_out(3)
    (mover,) = before - (await club.state()).former.keys()
    assert "Coaching is off" in said(await club.people[mover].slash(thread, "holdem review"))


async def test_forgetting_is_refused_until_they_are_out_and_then_leaves_no_trace(room):
    club = await TournamentDriver.open(room, 6, start=False, late_levels=1, re_entries=1)
    anyone = next(iter(club.people.values()))
    assert "You are registered for a game" in await forget(room, anyone)
    await club.direct(moves.start, rng=room.rng)
    assert f"still in the game in <#{club.channel(1).id}>" in await forget(room, anyone)
    await club.knock_out(1)
    (out,) = map(club.people.get, (await club.state()).former)
    await forget(room, out)
    await forget(room, room.moderator)
    await room.wait(1)
    await club.direct(moves.finish)
    await club.play_to_the_end()
    stored = await everything_stored(room)
    assert [trace for trace in (str(out.id), out.name, str(room.moderator.id)) if trace in stored] == []
    assert "Anonymous" in [player.name for player in (await club.state()).standings()]
    assert said(await room.slash(room.ada, "scores", leaderboard="all time")).count("1 game") == 5


async def test_someone_who_played_at_several_tables_is_forgotten_at_all_of_them(room):
    club = await TournamentDriver.open(room, 7)
    await club.play_to_the_end()
    winner = club.people[(await club.state()).standings()[0].id]
    assert len(await room.app.games.sat_at(club.id, winner.id)) > 1
    await forget(room, winner)
    await room.wait(1)
    stored = await everything_stored(room)
    assert [trace for trace in (str(winner.id), winner.name) if trace in stored] == []
    assert "1st · **Anonymous**" in said(await room.slash(room.ada, "scores"))


async def test_a_servers_tournaments_are_purged_with_it(room):
    await TournamentDriver.open(room, 2, start=False)
    departed = DepartedServers(room.app.database)
    assert await departed.with_data() == {room.guild.id}
    await departed.purge(room.guild.id)
    await room.app.handover.sweep()
    assert ("Player" in await everything_stored(room), room.app.tournaments.open) == (False, [])
