"""27 people play a tournament through the real process, which is killed at the worst moments."""

import asyncio
import re
from collections import defaultdict
from contextlib import aclosing
from functools import partial
from itertools import pairwise
from random import Random

import pytest
from sqlalchemy import func, select

from bot.common.storage.database import Database
from bot.common.storage.schema import entries, games, nights
from bot.table.storage.clubs import Clubs
from bot.table.storage.games import Games
from bot.tournaments.rules.club_tournament import Phase
from bot.tournaments.storage.store import StoredTournaments
from tests.bot.books import Books
from tests.button_ids import ButtonId
from tests.running.kills import HALF_ITS_SHARE
from tests.standin.players import buttons, turn_of
from tests.standin.process import Bot, until
from tests.standin.tournament import Club, Gamblers

pytestmark = pytest.mark.long

PEOPLE, CHIPS, BUY_IN = 27, 1_000_000, 50
# A minute lasts a second here. The blinds stay too small to knock anyone out, and the bubble comes early.
RULES = {
    "chips": CHIPS,
    "buy_in": BUY_IN,
    "blinds": ", ".join(["1/2"] * 50),
    "minutes_per_level": 5,
    "break_every": 1,
    "break_minutes": 1,
    "late_entry": 0,
    "paid_places": 25,
    "clock": 600,
}


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, database_url):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else database_url


class Evening:
    def __init__(self, discord, bot, database):
        self.bot, self.database, self.games = bot, database, Games(database)
        self.in_the_pot, self.kills, self.rng = 0, 0, Random(1)
        self.books, self.only_at, self.bubbles_caught = Books(), None, 0
        self.club = Club(discord, PEOPLE, partial(Gamblers, in_the_pot=self.gamblers_at))
        self.everyone = sorted(self.club.channel.people[name] for name in self.club.names)

    def gamblers_at(self, table):
        return self.in_the_pot if self.only_at in (None, table) else 0

    async def tournament(self):
        """The latest."""
        async with self.database.read() as connection:
            tournament_id = await connection.scalar(select(func.max(nights.c.id)))
        return (await StoredTournaments(self.database, self.games).load(tournament_id)).tournament

    async def saved(self):
        """The tournament, and the game at every table that it has had."""
        tournament = await self.tournament()
        async with self.database.read() as connection:
            ids = list(await connection.scalars(select(games.c.id).where(games.c.night_id == tournament.id)))
        return tournament, [(await self.games.load(game_id)).session for game_id in ids]

    async def reaches(self, state):
        for _ in range(6000):
            if state(tournament := await self.tournament()):
                return
            if tournament.card.done:
                break
            await asyncio.sleep(0.1)
        raise AssertionError([channel.text for channel in self.club.channels])

    async def kill(self):
        """Gives what was left on the disk."""
        await self.bot.kill()
        self.kills += 1
        shown = [post for channel in self.club.channels for post in channel.posts if turn_of(post)]
        tournament, sessions = await self.saved()
        seated = [player for session in sessions for player in session.game.seated]
        out = [former.player for former in tournament.state.former.values()]
        assert sorted(player.id for player in seated + out) == self.everyone
        assert sum(player.stack for player in seated + out) == PEOPLE * CHIPS
        turns = {session.id: session.game.turn for session in sessions}
        for press in (ButtonId.parse(buttons(post)["My cards"]) for post in shown):
            assert turns[press.game_id] >= press.turn
        await self.books.check(self.database)
        await self.bot.start()
        return tournament, sessions

    async def kill_during(self, state):
        await self.reaches(state)
        tournament, _sessions = await self.kill()
        return state(tournament)

    async def kill_on_the_bubble(self):
        """It may be missed: two knock-outs at once burst the bubble before it has formed."""
        self.in_the_pot, self.only_at = 2, self.club.threads[-1]
        await self.reaches(lambda tournament: len(tournament.state.seated) < PEOPLE)
        self.in_the_pot, self.only_at = 0, None
        tournament, _sessions = await self.kill()
        if len(tournament.state.seated) == PEOPLE - 1:
            assert tournament.state.round
            self.bubbles_caught += 1

    async def kill_during_a_move(self):
        """As the first word of it reaches Discord."""
        heard = asyncio.Event()

        def listen(event, payload):
            if event == "MESSAGE_CREATE" and re.search(" moves? to |your seat", payload["content"]):
                heard.set()

        self.club.channel.backend.subscribers.append(listen)
        await asyncio.wait_for(heard.wait(), 600)
        self.club.channel.backend.subscribers.remove(listen)
        _tournament, sessions = await self.kill()
        # A restart greets people again, which is no move.
        return sum(len(session.game.bought) for session in sessions) > PEOPLE

    async def play(self, random_kills):
        """One whole tournament."""
        await Clubs(self.database).change(self.club.channel.guild.id, bankroll=True)
        await self.club.register(**RULES)
        self.in_the_pot = 0
        self.club.start()
        while not await self.kill_during(lambda tournament: tournament.state.resting):
            pass
        await self.kill_on_the_bubble()
        self.in_the_pot = 3
        while not await self.kill_during_a_move():
            pass
        self.in_the_pot = 2 if random_kills else PEOPLE
        for _ in range(random_kills):
            await asyncio.sleep(self.rng.uniform(0.2, 1.5))
            if (await self.kill())[0].state.ending:
                break
        self.in_the_pot = PEOPLE
        await self.reaches(lambda tournament: tournament.card.done)
        await self.check_the_whole_tournament()

    async def check_the_whole_tournament(self):
        tournament, sessions = await self.saved()
        winner, *others = tournament.state.standings()
        assert (tournament.phase, winner.place, winner.stack) == (Phase.FINISHED, 1, PEOPLE * CHIPS)
        places = [player.place for player in (winner, *others)]
        assert places == [1 + places.index(place) for place in places]
        async with self.database.read() as connection:
            ranked = select(entries.c.user_id).where(
                entries.c.game_id == tournament.game_number, entries.c.place > 0
            )
            assert sorted(await connection.scalars(ranked)) == self.everyone

        await self.books.check(self.database)
        own = [row for row in self.books.rows if row.tournament_id == tournament.id]
        prizes = {self.books.owners[row.account_id]: row.chips for row in own if row.kind == "prize"}
        assert [row.chips for row in own if row.kind != "prize"] == [-BUY_IN] * PEOPLE
        assert (sum(prizes.values()), max(prizes, key=prizes.get)) == (PEOPLE * BUY_IN, winner.id)

        # Each person begins every hand with what their last left them, at whichever table that was.
        hands = defaultdict(list)
        for session in sessions:
            async for record in self.games.hands(session.id, 1, session.game.hands_played):
                hand = record.played.hand
                assert not record.played.unchosen, "somebody was timed out"
                for who, began, ended in zip(
                    record.played.dealt, hand.setup.stacks, hand.stacks, strict=True
                ):
                    hands[who].append((record.session.public.moved_at, began, ended))
        for player in winner, *others:
            stacks = [(0, 0, CHIPS), *sorted(hands[player.id]), (0, player.stack, 0)]
            assert all(earlier[2] == later[1] for earlier, later in pairwise(stacks))

        def results():
            posts = (
                post for channel in self.club.channels for post in channel.posts if turn_of(post) is None
            )
            more = (ButtonId.parse(buttons(post)["More"]) for post in posts if "More" in buttons(post))
            return sorted(
                (press.game_id, press.number) for press in more if press.game_id >= tournament.game_number
            )

        played = sorted((each.id, n + 1) for each in sessions for n in range(each.game.hands_played))
        await until(lambda: results() == played, what=lambda: set(results()) ^ set(played))


@pytest.mark.parametrize("kills", [3, HALF_ITS_SHARE])
async def test_kill_9_during_moves_breaks_and_hand_for_hand(discord, tmp_path, database_url, kills):
    settings = {"holdem_pace": 0, "database_url": database_url, "standin_minute": 1}
    async with Bot(discord, tmp_path, **settings) as bot, aclosing(Database(database_url)) as database:
        evening = Evening(discord, bot, database)
        async with evening.club:
            while evening.kills < kills or not evening.bubbles_caught:
                assert evening.kills < kills + 30, "no kill ever came during hand for hand"
                await evening.play(random_kills=max(0, kills - evening.kills - 3))
    assert "Traceback" not in bot.log, bot.log
