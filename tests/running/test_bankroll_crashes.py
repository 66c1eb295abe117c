import asyncio
import sqlite3
from contextlib import aclosing, closing
from random import Random

import pytest

from bot.storage.database import Database
from bot.storage.settings.clubs import Clubs
from tests.bot.books import Books
from tests.running.audit import Audit
from tests.running.kills import ITS_SHARE
from tests.standin.players import Channel
from tests.standin.process import until


async def cash_game(discord, database):
    channel = Channel(discord, "Ada", "Ben")
    await Clubs(database).change(channel.guild.id, bankroll=True)
    await channel.start(mode="cash", bankroll=True, blinds="1/2", clock=15)
    return channel


async def come_and_go(channel, rng):
    """Two more people buy in, add chips and cash out. They send everything twice, as the impatient do."""
    for name in "Cy", "Di":
        channel.people[name] = channel.backend.make_user(name).id
        channel.backend.add_member(channel.guild.id, channel.people[name])
    while True:
        name, options = rng.choice(["Cy", "Di"]), {"buy_in": rng.randint(500, 2000)}
        command, options = rng.choice([("join", options), ("join", {}), ("leave", {}), ("leave", {})])
        for _ in range(2):
            channel.slash(name, command, **options)
        await asyncio.sleep(rng.uniform(0.02, 0.25))


@pytest.mark.parametrize("kills", [2, ITS_SHARE])
async def test_the_books_balance_after_kill_9_at_random_moments(discord, bot, database_url, kills):
    books, rng = Books(), Random(kills)
    async with aclosing(Database(database_url)) as database:
        channel = await cash_game(discord, database)
        audit = Audit(channel, database_url)
        visitors = asyncio.create_task(come_and_go(channel, Random(1)))
        try:
            async with audit.regulars:
                for _ in range(kills):
                    hands = len(channel.results)
                    await until(lambda: len(channel.results) > hands, what=lambda: channel.text)  # noqa: B023
                    await asyncio.sleep(rng.uniform(0, 0.8))
                    await bot.kill()
                    await books.check(database, (await audit.saved())[0])
                    await bot.start()
        finally:
            visitors.cancel()
        channel.slash("Ada", "last-hand")
        async with audit.regulars:
            await channel.sees("Every stack has gone back")
        await books.check(database, (await audit.saved())[0])
    assert len(books.rows) > 6 + kills
    assert sum(row.chips for row in books.rows) == 10_000 * len(books.owners)


async def test_the_doctor_checks_the_books(discord, bot, database_url):
    async with aclosing(Database(database_url)) as database:
        await cash_game(discord, database)
    await bot.kill()
    code, said = await bot.command("doctor")
    assert (code, "The books balance. Bankrolls: 2." in said) == (0, True), said
    with closing(sqlite3.connect(database.file)) as connection, connection:
        connection.execute("UPDATE accounts SET balance = balance + 1 WHERE id = 2")
    code, said = await bot.command("doctor")
    assert (code, "has a balance of 9,001, and its rows come to 9,000" in said) == (1, True), said
