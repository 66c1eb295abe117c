"""Checks that the books balance, against the saved games themselves. The bot may be running meanwhile."""

from collections import Counter
from contextlib import suppress
from typing import Any

from sqlalchemy import Select, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import UPKEEP_SECONDS, Database
from bot.common.storage.errors import UnreadableSave
from bot.common.storage.schema import accounts, chips_in_play, games, ledger, nights
from bot.table.rules.bankroll.accounts import MovementKind, Venue
from bot.table.rules.bankroll.positions import positions_in, positions_in_tournament
from bot.table.storage.games import read_game
from bot.tournaments.storage.store import read_tournament


async def discrepancies(database: Database) -> list[str]:
    """Lists what does not add up, in plain English for whoever runs the bot."""
    one_instant = "BEGIN" if database.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
    async with database.read(within=UPKEEP_SECONDS) as connection:
        await connection.execute(text(one_instant))
        return [*await _in_accounts(connection), *await _in_servers(connection), *await _in_games(connection)]


async def _in_accounts(connection: AsyncConnection) -> list[str]:
    rows = await _sums(connection, select(ledger.c.account_id, ledger.c.chips))
    return [
        f"Account {account.id} of server {account.guild_id} has a balance of {account.balance:,}, "
        f"and its rows come to {rows[account.id]:,}."
        for account in await connection.execute(select(accounts))
        if account.balance != rows[account.id] or account.balance < 0
    ]


async def _in_servers(connection: AsyncConnection) -> list[str]:
    grants = select(ledger.c.guild_id, ledger.c.chips).where(ledger.c.kind == MovementKind.GRANT)
    granted = await _sums(connection, grants)
    balances = await _sums(connection, select(accounts.c.guild_id, accounts.c.balance))
    in_play = await _sums(connection, select(chips_in_play.c.guild_id, chips_in_play.c.chips))
    return [
        f"Server {server} was granted {granted[server]:,} chips, and has {balances[server]:,} in balances "
        f"and {in_play[server]:,} in play."
        for server in sorted({*granted, *balances, *in_play})
        if granted[server] != balances[server] + in_play[server]
    ]


async def _in_games(connection: AsyncConnection) -> list[str]:
    noted: Counter[Venue] = Counter()
    for row in await connection.execute(select(chips_in_play)):
        noted[Venue(row.game_id, row.tournament_id)] += row.chips
    saved = dict.fromkeys(noted, 0)
    for game_id in list(await connection.scalars(select(games.c.id).where(games.c.open_channel_id > 0))):
        saved.pop(Venue(game_id), None)
        with suppress(UnreadableSave):  # The doctor names it, and setting it aside refunds its chips.
            if stored := await read_game(connection, game_id):
                saved[Venue(game_id)] = sum(p.in_play for p in positions_in(stored.session.game).values())
    for tournament_id in list(await connection.scalars(select(nights.c.id).where(~nights.c.published))):
        saved.pop(venue := Venue(tournament_id=tournament_id), None)
        with suppress(UnreadableSave):
            if found := await read_tournament(connection, tournament_id):
                saved[venue] = sum(
                    p.in_play for p in positions_in_tournament(found.tournament.state).values()
                )
    return [
        f"{_named(venue)} holds {chips:,} chips, and the books say {noted[venue]:,}."
        for venue, chips in saved.items()
        if chips != noted[venue]
    ]


def _named(venue: Venue) -> str:
    return f"Game {venue.game_id}" if venue.game_id else f"Tournament {venue.tournament_id}"


async def _sums(connection: AsyncConnection, pairs: Select[Any, Any]) -> Counter[int]:
    """Adds up the second column for each value of the first."""
    key, chips = pairs.selected_columns
    rows = await connection.execute(pairs.with_only_columns(key, func.sum(chips)).group_by(key))
    return Counter({each: int(total) for each, total in rows})
