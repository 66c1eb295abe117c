import asyncio
import sqlite3
from contextlib import aclosing, closing
from random import Random

import pytest

from bot.common.storage.database import Database
from bot.table.storage.clubs import Clubs
from tests.bot.books import Books
from tests.running.audit import Audit
from tests.running.kills import ITS_SHARE
from tests.standin.players import Channel, buttons, words
from tests.standin.process import Bot, until

pytestmark = pytest.mark.long


async def cash_game(discord, database):
    channel = Channel(discord, "Ada", "Ben")
    await Clubs(database).change(channel.guild.id, bankroll=True)
    await channel.start(mode="cash", bankroll=True, blinds="1/2", clock=15)
    return channel


async def tournament_beside(channel, buy_in):
    """Gives its channel and its card."""
    hall = channel.beside(channel.backend.create_channel(channel.guild.id, "tournaments").id)
    hall.people["Dee"] = channel.guild.owner_id
    hall.slash("Dee", "tournament create", name="Friday", buy_in=buy_in)
    return hall, await until(lambda: next((post for post in hall.posts if "Register" in buttons(post)), None))


async def cancel_tournament(hall):
    """The director presses again if the bot is too far behind to take it."""
    asked = hall.slash("Dee", "tournament cancel")
    question = await until(lambda: hall.answer(asked))
    async with asyncio.timeout(120):
        while "Cancel it" in buttons(question):
            hall.press("Dee", "Cancel it", question)
            await asyncio.sleep(0.5)


async def come_and_go(channel, hall, card, rng):
    """Two more people buy in, add chips and cash out, and register for a tournament and withdraw.

    They send everything twice, as the impatient do.
    """
    for name in "Cy", "Di":
        channel.people[name] = channel.backend.make_user(name).id
        channel.backend.add_member(channel.guild.id, channel.people[name])
    while True:
        name, options = rng.choice(["Cy", "Di"]), {"buy_in": rng.randint(500, 2000)}
        command, options = rng.choice([("join", options), ("join", {}), ("leave", {}), ("leave", {})])
        label = rng.choice(["Register", "Withdraw"])
        for _ in range(2):
            channel.slash(name, command, **options)
            if label in buttons(card):
                hall.press(name, label, card)
        await asyncio.sleep(rng.uniform(0.02, 0.25))


@pytest.mark.parametrize("kills", [2, ITS_SHARE])
async def test_the_books_balance_after_kill_9_at_random_moments(discord, bot, database_url, kills):
    books, rng = Books(), Random(kills)
    async with aclosing(Database(database_url)) as database:
        channel = await cash_game(discord, database)
        audit = Audit(channel, database_url)
        hall, card = await tournament_beside(channel, buy_in=8500)
        await hall.said(hall.press("Dee", "Register", card))  # So that there is a buy-in to refund.
        visitors = asyncio.create_task(come_and_go(channel, hall, card, Random(1)))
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
        await cancel_tournament(hall)
        await until(
            lambda: "Every buy-in has been refunded" in words(card),
            what=lambda: ([words(message) for message in (*hall.posts, *hall.messages[-3:])], bot.log),
        )
        await books.check(database, (await audit.saved())[0])
    assert any(row.tournament_id for row in books.rows)
    assert len(books.rows) > 6 + kills
    assert sum(row.chips for row in books.rows) == 10_000 * len(books.owners)


async def test_two_processes_cannot_spend_the_same_chips(discord, tmp_path, postgres_url):
    """Each person asks one for a seat and the other for an entry, at once, and can afford only one."""
    settings = {"database_url": postgres_url, "holdem_pace": 0}
    async with (
        Bot(discord, tmp_path, **settings) as first,
        Bot(discord, tmp_path, **settings) as second,
        aclosing(Database(postgres_url)) as database,
    ):
        sessions = list(discord.gateway.sessions.values())

        def heard_only_by(process):
            for number, session in enumerate(sessions):
                session.serves = lambda _, hears=number == process: hears

        channel = Channel(discord, "Ada", "Ben", "Cy", "Di", "Ed", "Flo")
        host, *guests = channel.people
        await Clubs(database).change(channel.guild.id, bankroll=True)
        heard_only_by(0)
        channel.slash(host, "start", mode="cash", bankroll=True, chips=6000)
        await channel.sees(f"**{host}** · host")
        heard_only_by(1)
        hall, card = await tournament_beside(channel, buy_in=6000)
        for name in guests:
            heard_only_by(0)
            seat = channel.press(name, "Join")
            heard_only_by(1)
            entry = hall.press(name, "Register", card)
            answers = await channel.said(seat), await hall.said(entry)
            assert sum("your balance is 4,000" in answer for answer in answers) == 1, answers
        books = Books()
        await books.check(database)
        assert [row.chips for row in books.rows if row.kind != "grant"] == [-6000] * 6
    assert ["Game 1: opened" in bot.log for bot in (first, second)] == [True, False]
    assert ["Tournament 1: opened" in bot.log for bot in (first, second)] == [False, True]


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
