"""People sign up for a weekly cash game or tournament at random, while its director edits it."""

from copy import copy

from tests.bot.room import answer, labels, said
from tests.bot.tournaments.club import Club

WEEKS = "This week only", "Every week"
# What a reply promises of the tournament and of its reader's id.
PROMISES = {
    "is kept for you": lambda it, who: who in it.state.registered,
    "You are registered for": lambda it, who: who in it.state.registered,
    "on the waiting list of": lambda it, who: who in it.waiting and who not in it.state.registered,
    "You have withdrawn": lambda it, who: who not in it.signed_up,
}


class WeeklyGame:
    """It has a channel of its own, and competes with the evening's game for the same chips."""

    def __init__(self, evening, dice):
        self.evening, self.dice, self.room = evening, dice, copy(evening.room)
        self.room.channel = self.room.guild.create_text_channel("weekly")
        self.club = Club(self.room)

    @property
    def open(self):
        return [each for each in self.room.app.tournaments.open if each.channel_id == self.room.channel.id]

    async def play(self):
        dice, club = self.dice, self.club
        self.evening.calm_down()
        plan = {"name": f"Weekly {self.room.channel.id}", "starts": "in 3 days", "repeat": "weekly"}
        if cash := dice.random() < 0.6:
            await club.schedule(bankroll=dice.random() < 0.7, **plan)
        else:
            await club.create(buy_in=dice.choice([0, 500]), max_players=3, **plan)
        if not self.open:  # Bankrolls are off, or games are kept to another channel.
            return
        for _ in range(dice.randint(4, 12)):
            await self.evening.wait(2)
            await dice.choices(
                [self.sign_up, self.withdraw, self.edit, self.evening.restart], [8, 2, 3, 0.3]
            )[0]()
        if cash:
            await self.open_the_table()
        await self.evening.wait(2)
        question = answer(await club.slash("cancel", name=plan["name"]))
        await club.director.click(question, label="Every week")
        await self.evening.wait(2)
        assert not self.open

    async def sign_up(self):
        await self.press(labels(self.club.card)[0])

    async def withdraw(self):
        await self.press("Withdraw")

    async def press(self, label):
        person = self.dice.choice(self.evening.people)
        reply = said(await self.club.press(person, label))
        self.evening.tell(f"{person.name}: {label}, on the weekly card: {reply[:150]!r}")
        for phrase, kept in PROMISES.items():
            assert phrase not in reply or kept(self.open[0], person.id), phrase

    async def edit(self):
        (before,), dice, club = self.open, self.dice, self.club
        weeks, places, price = (
            dice.choice(WEEKS),
            dice.choice("234"),
            dice.choice(["1,000", "2,000", "10,000"]),
        )
        self.evening.tell(f"the director edits the weekly card, for {weeks}")
        if dice.random() < 0.2:
            await club.edit("Name and time", weeks, starts=f"in {dice.randint(2, 6)} days")
        elif before.plan.cash:
            await club.set_option(*dice.choice([("Seats", places), ("Starting chips", price)]), weeks)
        elif dice.random() < 0.5:
            await club.edit("Players", weeks, max_players=places)
        else:
            await club.edit("Buy-in and entry", weeks, buy_in=price)
        (after,) = self.open
        assert list(after.signed_up) == list(before.signed_up), "an edit lost someone's place"
        assert after.plan.buy_in == before.plan.buy_in or not after.state.registered, "they were not asked"

    async def open_the_table(self):
        (before,) = self.open
        reply = await self.club.says("start", name=before.plan.name)
        self.evening.tell(f"the director opens the weekly table: {reply[:150]!r}")
        await self.evening.wait(2)
        if "The table is open" in reply:
            session = self.room.app.registry.held(self.open[0].table.game_id)
            seated = {person.id for person in session.game.people}
            assert seated <= before.signed_up.keys() - before.unconfirmed
            assert before.plan.buy_in or seated == set(before.with_places)
            here = copy(self.room)
            here.channel = next(iter(self.room.channel.threads), self.room.channel)
            await here.stop(self.room.moderator)
            await self.evening.wait(2)
            assert self.open[0].starts_at > before.starts_at or before.usual, "next week's card is missing"
