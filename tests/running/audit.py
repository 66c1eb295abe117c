"""Holds what a channel was shown, and what its people pressed, against what was saved."""

import re
from contextlib import aclosing

from bot.common.storage.database import Database
from bot.table.running.proofs import Proofs
from bot.table.storage.games import Games
from engine.rules.state import CHOICES
from tests.engine.sealing.checker import holds
from tests.standin.players import Regulars, turn_of, words
from tests.standin.process import until

# Deep enough that nobody runs out of chips.
ENDLESS = {"chips": 1_000_000, "hands_per_level": 1000}


class Audit:
    def __init__(self, channel, database_url):
        self.channel, self.database_url = channel, database_url
        self.regulars = Regulars(channel, think=0.01, patience=0.5)
        self.shown = {}  # By turn: each state that was shown for it.
        channel.on_posted.append(self._note)

    def _note(self, message):
        if turn := turn_of(message):
            said = message.embeds[0]["description"]
            if "closes <t:" not in said:  # A pause takes the place of the pot and the last action.
                self.shown.setdefault(turn, set()).add(re.sub(r"<t:\d+:R>", "", said))

    async def play(self, hands, seconds=120):
        channel = self.channel
        goal = len(channel.results) + hands
        async with self.regulars:
            await until(lambda: len(channel.results) >= goal, seconds, lambda: channel.text)

    async def saved(self):
        """The table, and the record of each finished hand."""
        async with aclosing(Database(self.database_url)) as database:
            games = Games(database)
            table = (await games.load(await games.latest_in(self.channel.id))).session
            return table, [
                record.session async for record in games.hands(table.id, 1, table.game.hands_played)
            ]

    async def check_nothing_shown_is_lost(self):
        latest = max(self.shown, default=0)
        table, _ = await self.saved()
        assert table.game.turn >= latest

    async def check_proofs(self):
        """Every hand came from a deck whose fingerprint the channel has."""
        table, _ = await self.saved()
        messages, reader = self.channel.messages, self.channel.people[self.channel.host]
        footers = (embed.get("footer", {}).get("text", "") for each in messages for embed in each.embeds)
        posted = "\n".join([*map(words, messages), *footers])
        async with aclosing(Database(self.database_url)) as database:
            proofs = Proofs(games := Games(database))
            async for record in games.hands(table.id, 1, table.game.hands_played):
                proof, _ = await proofs.of(table, record, reader)
                assert holds(proof.to_json())
                assert proof.fingerprint in posted.replace(" ", "")

    async def check(self):
        """Once the table has caught up and waits for a person."""
        for _ in range(100):
            turn = await until(lambda: self.channel.actor and turn_of(self.channel.table))
            table, records = await self.saved()
            if table.game.turn == turn:
                break
            await until(lambda: turn_of(self.channel.table) != turn)  # noqa: B023
        assert self.channel.results == [f"Hand {n}" for n in range(1, table.game.hands_played + 1)]
        assert not any("restored from a backup" in message.content for message in self.channel.messages)
        assert [turn for turn, states in self.shown.items() if len(states) > 1] == []

        played = []
        for record in *records, table:
            game = record.game
            assert sum(e.stack for e in game.all_players) == sum(e.bought for e in game.all_players)
            assert not record.unchosen, "somebody was timed out"
            played += [
                e.kind for e in game.hand.log if e.kind in CHOICES and not game.players[e.seat].computer
            ]
        pressed = [label for turn, label in sorted(self.regulars.chosen.items()) if turn < table.game.turn]
        assert played == [re.match(r"\w+", label)[0].lower() for label in pressed]
        assert sum(turn_of(post) is not None for post in self.channel.posts) == 1, list(
            map(words, self.channel.posts)
        )
