"""The long-lived parts of a running bot, joined together."""

from random import Random

import discord

from bot.discord_ui.hole_cards import HoleCards
from bot.discord_ui.private import DirectMessages
from bot.discord_ui.publisher import Publisher
from bot.discord_ui.transport import Transport
from bot.storage.database import Database
from bot.storage.games import Games
from bot.storage.people import People
from bot.tables.background import Background, Worker
from bot.tables.service import Tables


def now() -> float:
    """Through discord.py, whose clock the simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


class App:
    def __init__(
        self, client: discord.Client, database: Database, pace: float, rate: float, rng: Random | None
    ) -> None:
        self.database = database
        self.background = Background()
        self.adviser = Worker("advice")
        self.people = People(database)
        self.tables = Tables(Games(database), self.background, now, pace, rng)
        self.transport = Transport(client, now, rate)
        self.dms = DirectMessages(self.transport, self.people, now)
        self.publisher = Publisher(self.tables, self.transport, self.background)
        self.hole_cards = HoleCards(self.tables, self.people, self.dms, self.background)

        self.tables.on_change.append(lambda table: self.publisher.changed(table.public))
        self.publisher.on_shown.append(self.hole_cards.shown)
