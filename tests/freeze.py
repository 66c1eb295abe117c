"""`python -m tests.freeze FOLDER` plays a few games, and keeps them as this release stores them.

Run it once for each new save format or schema, into a new folder under `tests/fixtures/saves`.
"""

import asyncio
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.common.settings.club import Dealers, Threading
from bot.common.storage.schema import exercises, learners
from bot.practice.rules.rating import Rating
from bot.practice.storage.ratings import write_rating
from bot.privacy.storage.departed import DepartedServers
from bot.seasons.rules import Season
from bot.seasons.storage import Seasons
from bot.table.rules.bankroll.accounts import Order
from bot.table.storage import saves
from bot.table.storage.bankroll.bank import Bank
from bot.table.storage.clubs import Clubs
from bot.tournaments.storage.setups import Setups
from engine.rules.settings import Mode, Settings
from engine.tournament.format import CLUB_TABLE, Format
from tests.bot.room import answer, open_room
from tests.bot.tournament_driver import TournamentDriver

CLUB = {
    "bankroll": True,
    "channels": (5, 6),
    "threads": Threading.ALWAYS,
    "dealers": Dealers.HOST,
    "table": Settings(Mode.CASH),
}


async def finished(room):
    await room.start(room.ada, room.ben)
    await room.play_on(room.ada, room.ben, until="Hand 3")
    await room.play_on(room.ada, room.ben, shove=True)
    await room.press(room.ben, "Turn pings: on", answer(await room.slash(room.ben, "settings")))


async def lobby(room):
    await room.slash(room.cy, "start", structure="limit", ante="equal")
    await room.press(room.ben, "Join")


async def side_pots(room):
    people = ada, ben, cy, mo = room.ada, room.ben, room.cy, room.moderator
    room.stack("7c2d", "8c3d", "AsAd", "KsKd")
    await Clubs(room.app.database).change(room.guild.id, bankroll=True)
    await room.start(*people, bankroll=True)
    await room.wager(mo, 600)
    await room.go_along(ada)
    for person in ben, cy:
        await room.press(person, "Fold")
    await room.play_on(*people, until="Hand 2")
    await room.shove(ada)  # For 400.
    await room.wager(ben, 800)
    for person in cy, mo:
        await room.go_along(person)
    assert "Side pot" in await room.in_full()


async def paused(room):
    await room.start(room.ben, room.ada, structure="pot-limit", minutes_per_level=10)
    await room.play_on(room.ada, room.ben, until="Hand 2")
    await room.slash(room.ben, "pause")


async def cash(room):
    await room.start(room.ada, room.cy, room.moderator, mode="cash", house="cardroom")
    await room.slash(room.moderator, "leave")
    await room.play_on(room.ada, room.cy, until="Hand 3")
    await room.press(room.ben, "Join")


async def practice(room):
    async with room.app.database.write() as connection:
        await write_rating(connection, room.cy.id, Rating().after(1000, solved=True), 1)
        await connection.execute(learners.insert(), {"user_id": room.cy.id, "guild_id": room.guild.id})
        posed = {"user_id": room.cy.id, "source": "puzzle", "ticket": 1, "saved": "{}"}
        await connection.execute(exercises.insert(), posed)


async def seasons_and_bankrolls(room):
    now, guild_id = room.env.now().timestamp(), room.guild.id
    await Seasons(room.app.database).start(Season(0, guild_id, room.channel.id, "Winter", now, best=5))
    bank, order = Bank(room.app.database, lambda: now), Order(1, room.moderator.id, "Mo", "A welcome")
    await bank.grant(guild_id, 7, "Di", 500, order)
    await bank.forget(7)


async def tournament(room):
    await Setups(room.app.database).save(room.guild.id, "Six max", Format(replace(CLUB_TABLE, seats=6)))
    room.channel = room.guild.create_text_channel("tournament")
    await (await TournamentDriver.open(room, 6, late_levels=2, re_entries=1)).knock_out(1)


def as_text(session):
    """Its snapshot, and then a line for each player who has gone."""
    return "".join(f"{line}\n" for line in (saves.dump(session), *saves.dump_absent(session).values()))


async def main(folder):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        async with open_room(f"sqlite:///{scratch}/holdem.db") as room:
            with room.env.time_context():
                for scene in finished, lobby, side_pots, paused, cash:
                    room.channel = room.guild.create_text_channel(scene.__name__)
                    await scene(room)
                    (folder / f"{scene.__name__}.json").write_text(as_text(await room.saved()))
                await Clubs(room.app.database).change(room.guild.id, **CLUB)
                await DepartedServers(room.app.database).add([1], room.env.now().timestamp())
                await practice(room)
                await seasons_and_bankrolls(room)
                await tournament(room)
                room.app.database.back_up(folder / "holdem.sqlite")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
