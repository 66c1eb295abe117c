"""Puts a finished tournament on the leaderboard, under its first table's number."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.schema import entries, night_people
from bot.table.rules.scores.ranking import ladder_of, results_of
from bot.table.storage.leaderboard import board_name
from bot.tournaments.rules.club_tournament import ClubTournament
from engine.table.names import unnumbered


async def record_tournament(
    database: Database, connection: AsyncConnection, tournament: ClubTournament
) -> None:
    """Records a tournament's results. Someone who has been forgotten keeps their place, and gets no row."""
    state, named = tournament.state, night_people.c
    known = set(await connection.scalars(select(named.user_id).where(named.night_id == tournament.id)))
    ended = {"board": board_name(ladder_of(state)), "ended_at": tournament.moved_at}
    for result in results_of(state):
        if result.user_id in known:
            name = unnumbered(state.former[result.user_id].player.name)
            placed = {**ended, "place": result.place}
            entry = {
                "game_id": tournament.game_number,
                "user_id": result.user_id,
                "guild_id": tournament.guild_id,
            }
            await connection.execute(database.upsert(entries, entry | placed | {"name": name}, update=placed))
