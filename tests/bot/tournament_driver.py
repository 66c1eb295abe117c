"""A tournament in a simulated room. It is opened through the service, and played by button."""

from dataclasses import replace
from functools import partial

from bot.table.rules.play.moves import User
from bot.table.rules.play.schedule import persons_turn
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import Plan
from engine.rules.betting import legal_actions
from engine.tournament.format import CLUB_TABLE, Format
from tests.bot.room import words
from tests.button_ids import ButtonId


async def as_the_bot(room, work):
    """Otherwise simcord would not wait for the jobs that it starts, and they would go by the real clock."""
    with room.env._bot_scope():
        done = await work
    await room.env.settle()
    return done


class TournamentDriver:
    def __init__(self, room, tournament_id, people):
        self.room, self.id, self.people = room, tournament_id, {person.id: person for person in people}

    @classmethod
    async def open(cls, room, entrants, seats=3, settings=None, start=True, **rules):
        """Seats are drawn in turn, so with two tables the first has every other entrant."""
        rules = Format(replace(CLUB_TABLE, seats=seats, **settings or {}), **rules)
        tournament = moves.announce(room.guild.id, room.channel.id, room.moderator.id, Plan("Friday", rules))
        people = [room.person(f"Player {number}") for number in range(1, entrants + 1)]
        club = cls(room, (await as_the_bot(room, room.app.tournaments.create(tournament))).id, people)
        for person in people:
            await club.enter(person)
        if start:
            await club.direct(moves.start, rng=room.rng)
        return club

    async def apply(self, move):
        await as_the_bot(self.room, self.room.app.tournaments.apply(self.id, move))

    async def direct(self, move, **details):
        await self.apply(partial(move, by=self.room.moderator.id, **details))

    async def enter(self, person):
        self.people[person.id] = person
        await self.apply(partial(moves.register, user=User(person.id, person.name), rng=self.room.rng))

    async def at_table(self, table, move):
        await as_the_bot(
            self.room, self.room.app.tournaments.runner(self.id).play(self.tables[table].id, move)
        )

    async def delete(self, channel):
        self.room.env.backend.delete_channel(channel.id)
        await self.room.env.settle()

    async def tournament(self):
        return await self.room.app.tournaments.get(self.id)

    async def state(self):
        return (await self.tournament()).state

    @property
    def tables(self):
        """The session at each open table, by number."""
        held = self.room.app.tournaments.runner(self.id).held
        return held.with_tables.sessions if held else {}

    def channel(self, table):
        channel_id = self.tables[table].public.channel_id
        return next(each for each in (self.room.channel, *self.room.channel.threads) if each.id == channel_id)

    def said_in(self, channel):
        return [words(message) for message in channel.history() if not message.flags.ephemeral]

    def page(self, table):
        return [m for m in self.channel(table).history() if m.embeds and not m.flags.ephemeral][-1]

    def actor(self, table):
        turn = persons_turn(self.tables[table])
        return turn and self.people[turn.player.id]

    async def act(self, table, style="call"):
        """Fold, call or shove for whoever is to act."""
        session = self.tables[table]
        legal = legal_actions(session.game.live_hand)
        if style == "shove" and legal.wager:
            verb, total = "wager", legal.most
        else:
            verb, total = ("fold" if style == "fold" else "call") if legal.to_call else "check", 0
        click = self.actor(table), ButtonId(verb, session.id, session.game.turn, total).custom_id
        room, self.room.channel = self.room.channel, self.channel(table)
        try:
            await self.room.send_clicks(click)
        finally:
            self.room.channel = room

    async def play_hand(self, table, *styles):
        """The players act in these styles in turn, and then in the last of them."""
        session, styles = self.tables[table], list(styles or ["fold"])

        def same_hand(now):
            return now and now.id == session.id and now.game.hands_played == session.game.hands_played

        while same_hand(self.tables.get(table)):
            await self.act(table, styles.pop(0) if len(styles) > 1 else styles[0])

    async def knock_out(self, table):
        """The first two to act go all in, and the rest fold, until someone has lost everything."""
        left = len((await self.state()).seated)
        while len((await self.state()).seated) == left:
            await self.play_hand(table, "shove", "shove", "fold")

    async def shrink(self, table, to):
        while len(self.tables[table].game.seated) > to:
            await self.knock_out(table)

    async def play_to_the_end(self):
        while self.tables:
            await self.act(next(table for table in self.tables if self.actor(table)), "shove")
