"""A simulated Discord channel with the real bot in it, played by button label.

People sit in the order that they joined, and the first has the button. So with Ada, Ben and Cy,
Ben is the small blind and Ada opens. Heads-up, Ada posts the small blind and opens.
"""

import math
import re
from contextlib import asynccontextmanager
from random import Random

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.results import InteractionResult

from bot.app.wiring import make_client
from bot.common.config import Config
from bot.common.storage.era import current_era
from bot.common.words.text import bold
from bot.table.rules.sealing.moves import next_deck
from engine.cards import DECK, parse_cards
from tests.engine.telling import DRY_BOARD


class Rigged(Random):
    """Draws chairs in order, and deals any stacked decks before it shuffles.

    Its shuffles are the same in every run, whatever is cut. Set `sealed` to deal the sealed decks instead.
    """

    def __init__(self):
        super().__init__(1)
        self.decks, self.sealed = [], False
        self.randbytes = Random(2).randbytes

    def sample(self, population, k):
        return list(population)[:k]

    def deck_for(self, session):
        if self.decks:
            return self.decks.pop(0)
        return next_deck(session) if self.sealed else super().sample(DECK, len(DECK))


def words(message):
    """Everything that a message says."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts))


def buttons(message):
    message = getattr(message, "message", message)
    parts = (part for row in message.components for part in row.children)
    return {part.label: part for part in parts if isinstance(part, discord.Button)}


def choices(message):
    """Each choice in a message's menus, by its label, with its menu."""
    parts = (part for row in getattr(message, "message", message).components for part in row.children)
    return {option.label: (menu, option) for menu in parts for option in getattr(menu, "options", ())}


def labels(message):
    return [label for label, button in buttons(message).items() if not button.disabled]


def is_seat_message(message):
    return bool(re.match(r"`\w+.` `\w+.` \*\*", message.content))


def answer(result):
    """What the bot said to a click or a command, which must be private."""
    if result.ephemeral:  # A command's answer fills its placeholder.
        return result.response
    # The click's token may also have carried the next hand's table and cards.
    env, click = result._env, result._interaction
    replies = [m for m in result.followups if m.ephemeral and not is_seat_message(m)]
    if not replies and result.response and result.response.ephemeral:
        replies = [result.response]
    if not replies:
        own = env.backend.messages[click.channel_id].values()
        seats = [m for m in own if m.is_ephemeral and m.visible_to(click.user_id) and is_seat_message(m)]
        replies = [simcord.results.ResponseMessage(env, seats[-1])]
    return replies[0]


def said(result):
    return words(answer(result))


class Room:
    to_act = "{name} to act"

    def __init__(self, env, config, rng):
        self.env, self.config, self.rng = env, config, rng
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("poker")
        self.ada, self.ben, self.cy = map(self.person, ("Ada", "Ben", "Cy"))
        moderators = self.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
        self.moderator = self.person("Mo", roles=[moderators])

    def person(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    @property
    def app(self):
        return self.env.bot.app

    async def saved(self):
        """The channel's game, as the database has it."""
        games = self.app.games
        return (await games.load(await games.latest_in(self.channel.id))).session

    @property
    def posts(self):
        return [m for m in self.channel.history() if m.author.bot and not m.flags.ephemeral]

    @property
    def table(self):
        """The last public embed."""
        return [message for message in self.posts if message.embeds][-1]

    @property
    def text(self):
        """What the table's message says."""
        return words(self.table)

    async def more(self, person, message=None):
        """The private message that More opens."""
        return answer(await person.click(message or self.table, label="More"))

    async def in_full(self, title=None):
        """What an onlooker reads on pressing More, at the table or on the hand with this title."""
        return words(await self.more(self.moderator, self.titled(title) if title else self.table))

    async def text_and_more(self):
        """What the table and its More say between them, for checking that neither says something."""
        return f"{self.text}\n{await self.in_full()}"

    @property
    def announced(self):
        """The public messages that are no page of a game, pings aside."""
        return [m.content for m in self.posts if not m.embeds and "your turn" not in m.content]

    def titled(self, title):
        (message,) = [m for m in self.posts if m.embeds and m.embeds[0].title == title]
        return message

    def whispers(self, person):
        return [message for message in self.channel.history(viewer=person) if message.flags.ephemeral]

    def seat(self, person):
        """Their seat message. One from before a restart may be left above it."""
        return [message for message in self.whispers(person) if is_seat_message(message)][-1]

    def dms(self, person):
        return person.user.dm_channel.history()

    def stack(self, *holes, board=DRY_BOARD):
        """Stack a deck for a coming hand. The hole cards go by seat, from the left of the button."""
        pairs = [parse_cards(hole) for hole in holes]
        top = [*(pair[0] for pair in pairs), *(pair[1] for pair in pairs), *parse_cards(board)]
        self.rng.decks.append(top + [card for card in DECK if card not in top])

    async def slash(self, person, command, **options):
        name = command if command == "scores" else f"holdem {command}"
        return await person.slash(self.channel, name, **options)

    async def press(self, person, label, message=None):
        """A button that is not on the table is looked for under More."""
        if message is None and label not in (offered := buttons(self.table)) and "More" in offered:
            message = await self.more(person)
        return await person.click(message or self.table, label=label)

    async def choose(self, person, label, message):
        """Takes the choice with that label, or with that label before its colon, in a message's menus."""
        offered = choices(message := self.current(message))
        ((menu, option),) = (it for name, it in offered.items() if label in (name, name.partition(":")[0]))
        return await person.select(message, [option.value], custom_id=menu.custom_id)

    async def set_option(self, person, option, value=None):
        """In the lobby's Settings, flips a switch, or chooses or types a value. Gives the screen after."""
        lobby = next(message for message in reversed(self.posts) if "Settings" in buttons(message))
        panel = answer(await self.press(person, "Settings", lobby))
        await self.choose(person, option, panel)
        if value in choices(self.current(panel)):
            await self.choose(person, value, panel)
        elif value is not None:
            form = await self.press(person, "Type a value", self.current(panel))
            await person.submit_modal(form, {"value": value})
        return self.current(panel)

    async def start(self, host, *friends, **options):
        await self.slash(host, "start", **options)
        for friend in friends:
            await self.press(friend, "Join")
        await self.press(host, "Deal")

    async def stop(self, person):
        """Ask to stop the game, and confirm. Gives the bot's last word."""
        question = answer(await self.slash(person, "stop"))
        if "Stop the game" in labels(question):
            await self.press(person, "Stop the game", question)
        return words(self.current(question))

    async def type_amount(self, person, panel, amount):
        form = await self.press(person, "Type an amount", panel)
        return await person.submit_modal(form, {"amount": amount})

    async def wager(self, person, size):
        """Open the sizing panel, choose a preset or type an amount, and confirm."""
        panel = answer(await self.press(person, "Bet" if "Bet" in labels(self.table) else "Raise"))
        if size in labels(panel):
            await self.press(person, size, panel)
        else:
            await self.type_amount(person, panel, str(size))
        panel = self.current(panel)
        await self.press(person, next(b for b in labels(panel) if re.match("Bet|Raise to", b)), panel)

    async def explained(self, person):
        """Every page that explains the Hint on their seat message."""
        pages = []
        while onward := {"Why?", "Next"} & set(labels(self.seat(person))):
            await self.press(person, onward.pop(), self.seat(person))
            pages.append(words(self.seat(person)))
        return "\n".join(pages)

    async def go_along(self, person):
        await self.press(person, next(b for b in labels(self.table) if re.match("Check$|Call", b)))

    async def shove(self, person):
        if {"Bet", "Raise"} & set(labels(self.table)):
            await self.wager(person, "All in")
        else:
            await self.go_along(person)

    def actor(self, *people):
        """Returns the person whose turn the table shows. It cuts a long name short."""
        shown = re.search(self.to_act.format(name=r"(\*\*.+?)(?:…\*\*|(\*\*))"), self.text)
        assert shown, f"nobody is to act in {self.text!r}"
        return next(person for person in people if bold(person.name).startswith("".join(shown.groups(""))))

    async def play_on(self, *people, until="Final standings", shove=False):
        """Check and call, or go all in, until a message has the title `until`."""
        for _ in range(2000):
            if any(embed.title == until for post in self.posts[-5:] for embed in post.embeds):
                return
            await (self.shove if shove else self.go_along)(self.actor(*people))
        raise AssertionError(f"never reached {until}")

    def current(self, message):
        return simcord.results.ResponseMessage(
            self.env, self.env.backend.get_message(self.channel.id, message.id)
        )

    async def send_clicks(self, *clicks, channel=None, on=None, verbatim=False):
        """Deliver (person, custom id) clicks at once, whether or not the buttons are still there.

        They come from the table, or else from the message `on`. An id with no era is given today's,
        unless it is to go `verbatim`, as a release that had no eras posted it.
        """
        backend, results = self.env.backend, []
        source = (getattr(on, "channel_id", None) or on.channel.id) if on else self.channel.id
        stored = backend.get_message(source, (on or self.table).id)
        for person, written in clicks:
            custom_id = written if verbatim or "@" in written else f"{written}@{current_era()}"
            record, payload = interactions.base_payload(
                backend,
                type=3,
                channel_id=channel.id if channel else source,
                guild_id=self.guild.id if source == self.channel.id else None,
                user_id=person.id,
                data={"custom_id": custom_id, "component_type": 2},
            )
            payload["message"] = dict(serializers.message_payload(backend, stored))
            record.source_message_id = stored.id
            backend.emit("INTERACTION_CREATE", payload)
            results.append(InteractionResult(self.env, record))
        await self.env.settle()
        return results

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self):
        old = self.app
        await self.env.restart_bot(_client(self.config, self.rng))
        await old.database.aclose()
        await self.env.settle()


class _Timeless(simcord.Env):
    """simcord also fires timers by the real clock, so a slow machine would set off pings and time-outs."""

    real_waits = 3  # Seconds. Timers shorter than this are still waited for.

    def _schedule_timer(self, record, *details):
        super()._schedule_timer(record, *details)
        if record.real_handle and record.when - self._virtual_time >= self.real_waits:
            record.real_handle.cancel()


def _client(config, rng):
    return make_client(config, rate=math.inf, rng=rng, decks=rng.deck_for)


@asynccontextmanager
async def open_room(database_url, pace=0, real_waits=_Timeless.real_waits):
    config, rng = Config(database_url=database_url, holdem_pace=pace, discord_token=""), Rigged()
    env = _Timeless(_client(config, rng), settle_timeout=60)
    env.real_waits = real_waits
    await env.start()
    try:
        await env.settle()
        yield Room(env, config, rng)
    finally:
        # As the client's own `close` would. simcord stops only the work that a click or a timer began.
        await env.bot.app.background.close()
        await env.shutdown()
        await env.bot.app.database.aclose()
    env.raise_errors()
