"""Takes a person out of every tournament that names them, and deletes a server's tournaments."""

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.errors import NewerSave, UnreadableSave
from bot.common.storage.schema import night_people, nights
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.forgetting import anonymous, require_gone
from bot.tournaments.storage.form import dump_tournament, load_tournament
from engine.table.seats import PlayerId


async def erase_from_tournaments(connection: AsyncConnection, user_id: PlayerId) -> None:
    """Erases a person from stored tournaments. Refuses someone who is registered for one, or still in it."""
    theirs = night_people.c.user_id == user_id
    # The new revision holds the row, and makes any process with the old snapshot read it again.
    holding = update(nights).where(nights.c.id.in_(select(night_people.c.night_id).where(theirs)))
    held = holding.values(revision=nights.c.revision + 1).returning(nights.c.id, nights.c.snapshot)
    for tournament_id, snapshot in (await connection.execute(held)).all():
        if tournament := _unless_damaged(snapshot):
            require_gone(tournament, user_id)
        # What is damaged cannot be rewritten, and may hold the name, so it goes.
        rewritten = dump_tournament(anonymous(tournament, user_id)) if tournament else ""
        await connection.execute(
            update(nights).where(nights.c.id == tournament_id).values(snapshot=rewritten)
        )
    await connection.execute(delete(night_people).where(theirs))


async def purge_tournaments(connection: AsyncConnection, guild_id: int) -> None:
    theirs = select(nights.c.id).where(nights.c.guild_id == guild_id)
    await connection.execute(delete(night_people).where(night_people.c.night_id.in_(theirs)))
    await connection.execute(delete(nights).where(nights.c.guild_id == guild_id))


def _unless_damaged(snapshot: str) -> ClubTournament | None:
    try:
        return load_tournament(snapshot, {})
    except NewerSave:
        raise
    except UnreadableSave:
        return None
