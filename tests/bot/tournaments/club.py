"""A room with a director in it, who does not play."""

import re

import discord

from tests.bot.room import answer, buttons, labels, said, words

FRIDAY_AT_EIGHT = 1767384000  # The room's clock starts on Thursday 1 January 2026.


def as_it_stands(form):
    """The answers that a form comes filled in with."""
    boxes = [label["component"] for label in form["components"]]
    return {
        box["custom_id"]: box.get("value", "")
        if box["type"] == discord.ComponentType.text_input.value
        else [option["value"] for option in box.get("options", ()) if option.get("default")]
        for box in boxes
    }


class Club:
    def __init__(self, room):
        self.room = room
        rights = discord.Permissions(manage_events=True, manage_guild=True)
        self.director = room.person("Dee", roles=[room.guild.create_role("Directors", permissions=rights)])

    async def slash(self, command, by=None, **options):
        return await (by or self.director).slash(self.room.channel, f"tournament {command}", **options)

    async def says(self, command, by=None, **options):
        return said(await self.slash(command, by, **options))

    async def create(self, *entrants, name="Friday Night", **options):
        reply = await self.says("create", name=name, **options)
        for person in entrants:
            await self.press(person, "Register")
        return reply

    async def schedule(self, *players, name="Friday Cash", starts="Friday 20:00", by=None, **options):
        """Announces a cash game."""
        asking = (by or self.director).slash(
            self.room.channel, "club schedule", name=name, starts=starts, **options
        )
        reply = said(await asking)
        for person in players:
            await self.press(person, "I'm in")
        return reply

    async def panel(self, weeks=None, by=None):
        """Opens Edit, for these `weeks` if it asks."""
        panel = answer(await self.press(by or self.director, "Edit"))
        if weeks:
            await (by or self.director).click(panel, label=weeks)
        return self.room.current(panel)

    async def edit(self, form, weeks=None, by=None, **answers):
        """Changes some answers in one of Edit's forms. Gives the reply."""
        shown = await (by or self.director).click(await self.panel(weeks, by), label=form)
        return await self.submit(shown, by, **answers)

    async def submit(self, shown, by=None, **answers):
        return said(await (by or self.director).submit_modal(shown, as_it_stands(shown.modal) | answers))

    async def set_option(self, option, value=None, weeks=None):
        """Changes an option of a cash game's table. Gives what the screen then says."""
        room, panel = self.room, await self.panel(weeks)
        await self.director.click(panel, label="Settings")
        for label in filter(None, (option, value)):
            await room.choose(self.director, label, panel)
        return words(room.current(panel))

    async def start(self, *entrants, **options):
        await self.create(*entrants, **options)
        await self.slash("start")

    async def confirm(self, command, label):
        question = answer(await self.slash(command))
        await self.director.click(question, label=label)
        return words(self.room.current(question))

    async def press(self, person, label):
        return await person.click(self.card, label=label)

    @property
    def cards(self):
        return [post for post in self.room.posts if {"Structure", "Rules"} & set(buttons(post))]

    @property
    def card(self):
        return self.cards[-1]

    @property
    def tournament(self):
        return self.room.app.tournaments.open_in(self.room.guild.id)[-1]

    @property
    def events(self):
        return list(self.room.env.backend.get_guild(self.room.guild.id).scheduled_events.values())

    def told(self, phrase, channel=None):
        return [
            m
            for m in (channel or self.room.channel).history()
            if phrase in m.content and not m.flags.ephemeral
        ]

    async def wait_until(self, moment):
        await self.room.wait(moment - self.room.env.now().timestamp())

    async def play(self, *people, until, choice="All in"):
        """Each goes all in at every turn, wherever they sit. Or they check and call."""
        for _ in range(1000):
            if until():
                return
            if not any([await self._act(person, choice) for person in people]):
                await self.room.wait(5)
        raise AssertionError("it never got there")

    async def _act(self, person, choice):
        for place in self.room.channel, *self.room.channel.threads:
            table = next(
                (m for m in reversed(place.history()) if "My cards" in buttons(m) and m.embeds), None
            )
            if table and f"**{person.name}** to act" in words(table):
                if choice and (wager := {"Bet", "Raise"} & set(labels(table))):
                    await person.click(table, label=wager.pop())
                    for wanted in choice, "Bet|Raise to":
                        panel = [m for m in place.history(viewer=person) if m.flags.ephemeral and labels(m)][
                            -1
                        ]
                        if label := next((each for each in labels(panel) if re.match(wanted, each)), None):
                            await person.click(panel, label=label)
                else:
                    await person.click(
                        table, label=next(b for b in labels(table) if re.match("Check$|Call", b))
                    )
                return True
        return False
