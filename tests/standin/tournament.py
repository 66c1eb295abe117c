"""A club's tournament in the stand-in: people who follow their seats from thread to thread."""

import asyncio
from contextlib import AsyncExitStack

from tests.button_ids import ButtonId
from tests.standin.players import Channel, Regulars, buttons, title, turn_of
from tests.standin.process import until

DIRECTOR = "Dee"


class Club(AsyncExitStack):
    def __init__(self, discord, entrants, regulars):
        """`regulars` makes those who play a channel's turns."""
        super().__init__()
        self.names = [f"Player{number}" for number in range(entrants)]
        self.channel, self.threads, self._regulars = Channel(discord, *self.names), [], regulars
        self.channel.people[DIRECTOR] = self.channel.guild.owner_id
        self._seated, self._jobs = [], []
        discord.backend.subscribers.append(self._hear)

    @property
    def channels(self):
        return [self.channel, *self.threads]

    async def register(self, **options):
        """Gives the card, once everyone has been told that they are in."""
        channel, earlier = self.channel, len(self.channel.posts)
        answer = await channel.said(channel.slash(DIRECTOR, "tournament create", name="Friday", **options))
        assert "Friday" in answer, answer
        card = await until(
            lambda: next((m for m in channel.posts[earlier:] if "Register" in buttons(m)), None)
        )
        for first in range(0, len(self.names), 10):
            clicks = [channel.press(name, "Register", card) for name in self.names[first : first + 10]]
            for click in clicks:
                # A kill in an earlier tournament can leave a seat message behind.
                answer = await channel.said(click, on_seat=False)
                assert "registered" in answer, answer
        return card

    def start(self):
        if not self._seated:
            self._sit_in(self.channel)
        self.channel.slash(DIRECTOR, "tournament start")

    def _hear(self, event, payload):
        if event == "THREAD_CREATE" and payload["parent_id"] == str(self.channel.id):
            self.threads.append(self.channel.beside(int(payload["id"])))
            self._sit_in(self.threads[-1])

    def _sit_in(self, channel):
        self._seated.append(regulars := self._regulars(channel))
        self._jobs.append(asyncio.create_task(self.enter_async_context(regulars)))


class Gamblers(Regulars):
    """In each hand the first `in_the_pot(channel)` to act go all in, and the rest check or fold."""

    def __init__(self, channel, in_the_pot):
        super().__init__(channel, patience=1.0)
        self._in_the_pot, self._all_in = in_the_pot, {}  # The second is who is, by hand.

    async def _take_turn(self, name, state):
        channel, table = self.channel, self.channel.table
        offered = buttons(table)
        game_id = ButtonId.parse(offered["Fold"]).game_id
        all_in = self._all_in.setdefault((game_id, title(table)), set())
        if len(all_in) < self._in_the_pot(channel):
            all_in.add(name)
        stay = next(label for label in offered if label.startswith(("Check", "Call")))
        if name not in all_in:
            return channel.press(name, stay if stay == "Check" else "Fold")
        if not offered.keys() & {"Bet", "Raise"}:
            return channel.press(name, stay)
        channel.press_id(name, ButtonId("all-in", game_id, turn_of(table)))
        for _ in range(50):
            await asyncio.sleep(0.02)
            seat = channel.seat(channel.people[name])
            for label, custom_id in buttons(seat).items() if seat else ():
                press = ButtonId.parse(custom_id)
                if (press.verb, press.game_id, press.turn) == (
                    "wager",
                    game_id,
                    state[1],
                ) and "all in" in label.lower():
                    return channel.press(name, label, seat)
        return None
