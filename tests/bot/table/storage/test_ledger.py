"""The ledger's guarantees, on both databases. A second `Database` stands for a second process."""

import asyncio
from contextlib import aclosing
from functools import partial
from random import Random
from unittest.mock import patch

import pytest
from sqlalchemy import text

from bot.common.storage.database import Database
from bot.common.storage.errors import Conflict, StorageError
from bot.table.rules.bankroll.accounts import CannotAfford, Order
from bot.table.rules.events import advance
from bot.table.rules.play import moves
from bot.table.storage.bankroll.bank import Bank
from bot.table.storage.games import Games
from bot.tournaments.rules import coordination
from bot.tournaments.rules import moves as entry
from bot.tournaments.rules.club_tournament import Plan
from bot.tournaments.storage.store import StoredTournaments
from bot.upkeep.storage.audit import discrepancies
from engine.game import Ending
from engine.rules.settings import Mode, Settings
from engine.tournament.format import Format
from tests.bot.books import Books

SERVER = 2**63 - 1
ADA, BEN = moves.User(2**62, "Ada"), moves.User(2**62 + 1, "Ben")


def lobby(channel_id, host=ADA, chips=1000):
    return moves.open_lobby(
        SERVER, channel_id, host, Settings(Mode.CASH, chips=chips, computers=0, bankroll=True)
    )


def joining(stored, person):
    return moves.join(stored.session, person, Random(1))


def stopping(stored):
    return advance(stored.session, stored.session.game.end(Ending.STOPPED))


def bank(database):
    return Bank(database, lambda: 1e9)


async def chips(database, person):
    await Books().check(database)
    statement = await bank(database).statement(SERVER, person.id, person.name)
    return statement.account.balance, statement.in_play


@pytest.fixture
async def both(database, database_url):
    async with aclosing(Database(database_url)) as other:
        yield database, other


@pytest.mark.parametrize("has_account", [True, False])
async def test_tables_in_two_processes_cannot_spend_the_same_chips(database, both, has_account):
    if has_account:
        await chips(database, ADA)
    opening = (Games(both[n % 2]).create(lobby(n + 1, chips=4000)) for n in range(8))
    outcomes = await asyncio.gather(*opening, return_exceptions=True)
    assert sum(isinstance(outcome, CannotAfford) for outcome in outcomes) == 6, outcomes
    assert len(await Games(database).unfinished()) == 2
    assert await chips(database, ADA) == (2_000, 8_000)


async def test_one_move_saved_by_two_processes_pays_once(database, both):
    seen = await Games(database).create(lobby(1))
    for move, after in (lambda s: joining(s, BEN), (9_000, 1_000)), (stopping, (10_000, 0)):
        saving = (Games(each).save(seen, move(seen)) for each in both)
        outcomes = await asyncio.gather(*saving, return_exceptions=True)
        (seen,) = (outcome for outcome in outcomes if not isinstance(outcome, Conflict))
        assert await chips(database, BEN) == after


async def test_tables_that_pay_the_same_people_at_once_do_not_deadlock(database, both):
    games, tables = Games(database), []
    for number, (host, guest) in enumerate([(ADA, BEN), (BEN, ADA)] * 3, 1):
        opened = await games.create(lobby(number, host))
        tables.append(await games.save(opened, joining(opened, guest)))
    await asyncio.gather(*(Games(both[n % 2]).save(seen, stopping(seen)) for n, seen in enumerate(tables)))
    assert [await chips(database, person) for person in (ADA, BEN)] == [(10_000, 0)] * 2


async def test_a_move_that_fails_after_its_rows_are_written_pays_nothing(database):
    games = Games(database)
    seen = await games.create(lobby(1))
    with (
        patch("bot.table.storage.games.record_results", side_effect=StorageError("full")),
        pytest.raises(StorageError),
    ):
        await games.save(seen, stopping(seen))
    assert await chips(database, ADA) == (9_000, 1_000)
    await games.save(seen, stopping(seen))
    assert await chips(database, ADA) == (10_000, 0)


async def test_an_entry_and_its_refund_saved_by_two_processes_each_move_chips_once(database, both):
    stores = [StoredTournaments(each, Games(each)) for each in both]
    seen = await stores[0].create(entry.announce(SERVER, 1, None, Plan("Friday", Format(buy_in=700))))
    register, cancel = partial(entry.register, user=ADA, rng=Random(1)), partial(entry.cancel, by=BEN.id)
    for move, after in (register, (9_300, 700)), (cancel, (10_000, 0)):
        change = coordination.direct(seen.with_tables, move, coordination.Moment(1e9, 0, Random(1)))
        outcomes = await asyncio.gather(*(each.save(seen, change) for each in stores), return_exceptions=True)
        (seen,) = (outcome.stored for outcome in outcomes if not isinstance(outcome, Conflict))
        assert await chips(database, ADA) == after


async def test_the_audit_finds_a_prize_pool_that_the_books_lack(database):
    stored = StoredTournaments(database, Games(database))
    seen = await stored.create(entry.announce(SERVER, 1, None, Plan("Friday", Format(buy_in=700))))
    register = partial(entry.register, user=ADA, rng=Random(1))
    await stored.save(
        seen, coordination.direct(seen.with_tables, register, coordination.Moment(1e9, 0, Random(1)))
    )
    async with database.write() as connection:
        await connection.execute(text("DELETE FROM chips_in_play"))
    assert "Tournament 1 holds 700 chips, and the books say 0." in await discrepancies(database)


async def test_a_game_that_was_set_aside_and_is_readable_again_pays_no_second_time(database):
    games = Games(database)
    game_id = (await games.create(lobby(1))).session.id
    await games.set_aside(game_id, 1e9)
    seen = await games.load(game_id)
    await games.save(seen, stopping(seen))
    assert await chips(database, ADA) == (10_000, 0)


async def test_a_grant_or_a_top_up_sent_to_two_processes_is_given_once(database, both):
    order = Order(2**62, BEN.id, BEN.name, "A test")
    await asyncio.gather(*(bank(each).grant(SERVER, ADA.id, ADA.name, -4_500, order) for each in both))
    assert await chips(database, ADA) == (5_500, 0)
    await bank(database).grant(SERVER, ADA.id, ADA.name, -5_000, order._replace(id=1))
    given = await asyncio.gather(*(bank(each).top_up(SERVER, ADA.id, ADA.name, "UTC") for each in both))
    assert sorted(given) == [0, 1_500]


async def test_the_rich_list_ranks_its_reader_below_the_first_few(database):
    await bank(database).grant(SERVER, ADA.id, ADA.name, 5, Order(1, BEN.id, BEN.name, "A test"))
    for channel_id, host in enumerate([ADA, BEN], 1):
        await Games(database).create(lobby(channel_id, host))
    listed = await bank(database).richest(SERVER, 1, BEN.id)
    assert listed == [(1, ADA.id, "Ada", 10_005), (2, BEN.id, "Ben", 10_000)]


async def test_the_database_itself_refuses_an_overdraft(database):
    await chips(database, ADA)
    with pytest.raises((Conflict, StorageError)):
        async with database.write() as connection:
            await connection.execute(text("UPDATE accounts SET balance = -1"))


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ("UPDATE accounts SET balance = 9001", "a balance of 9,001, and its rows come to 9,000"),
        ("DELETE FROM ledger WHERE kind = 'buy-in'", "a balance of 9,000, and its rows come to 10,000"),
        ("UPDATE ledger SET kind = 'prize' WHERE kind = 'grant'", "was granted 0 chips"),
        ("DELETE FROM chips_in_play", "Game 1 holds 1,000 chips, and the books say 0"),
        ("UPDATE games SET open_channel_id = NULL", "Game 1 holds 0 chips, and the books say 1,000"),
    ],
)
async def test_the_audit_finds_each_kind_of_damage(database, damage, found):
    await Games(database).create(lobby(1))
    assert await discrepancies(database) == []
    async with database.write() as connection:
        await connection.execute(text(damage))
    assert found in " ".join(await discrepancies(database))
