"""The long-lived parts of a running bot, joined together."""

from random import Random

import discord

from bot.discord_ui.coach import Coach
from bot.discord_ui.departures import Departures
from bot.discord_ui.hole_cards import HoleCards
from bot.discord_ui.limits import Limits
from bot.discord_ui.notes import Notes
from bot.discord_ui.painter import Painter
from bot.discord_ui.pings import Pings
from bot.discord_ui.private import DirectMessages
from bot.discord_ui.publisher import Publisher
from bot.discord_ui.transport import Transport
from bot.storage.database import Database
from bot.storage.games import Games
from bot.storage.grades import Grades
from bot.storage.leaderboard import Leaderboard
from bot.storage.people import People
from bot.tables.background import Background
from bot.tables.grading import Grader
from bot.tables.service import Tables


def now() -> float:
    """Through discord.py, whose clock the simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


class App:
    def __init__(
        self, client: discord.Client, database: Database, pace: float, rate: float, rng: Random | None
    ) -> None:
        self.database = database
        self.people, self.leaderboard = People(database), Leaderboard(database)
        self.background = background = Background()
        self.limits = Limits()
        self.tables = tables = Tables(Games(database), background, now, pace, rng)
        self.grades = Grades(database)
        self.grader = Grader(tables.games, self.grades, background)

        self.transport = Transport(client, now, rate)
        self.painter = Painter(now)
        self.dms = DirectMessages(self.transport, self.people, now)
        self.notes = Notes(now)
        self.publisher = Publisher(tables, self.transport, self.painter, background)
        self.hole_cards = HoleCards(tables, self.people, self.dms, self.notes, self.painter, background)
        self.coach = coach = Coach(tables, self.people, self.dms, self.notes, background)
        pings = Pings(tables, self.people, self.transport, background)
        departures = Departures(tables, self.transport, background)

        tables.on_change.append(lambda table: self.publisher.changed(table.public))
        tables.on_change += [pings.changed, coach.changed, departures.changed]
        tables.on_hand_ended.append(self.grader.hand_ended)
        self.publisher.on_shown += [self.hole_cards.shown, pings.shown, coach.shown]
        self.publisher.on_finished.append(self.hole_cards.finished)
