"""People in a channel of the stand-in. They know only what the channel shows them."""

import asyncio
import re
import time
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from random import Random

from simcord import interactions
from simcord.backend import serializers

from tests.button_ids import ButtonId
from tests.standin.process import until

COMMAND, CLICK = 2, 3
_PLAYS = "fold", "check", "call", "wager"
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def buttons(message):
    """Those that can be pressed."""
    offered = (button for row in message.components for button in row["components"])
    return {b["label"]: b["custom_id"] for b in offered if not b.get("disabled")}


def title(message):
    return message.embeds[0]["title"] if message.embeds else ""


def words(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed["title"], embed.get("description"), *(f["value"] for f in embed.get("fields", ()))]
    return "\n".join(filter(None, parts))


def turn_of(message):
    """The turn that a live table is showing."""
    return ButtonId.parse(custom_id).turn if (custom_id := buttons(message).get("My cards")) else None


@dataclass
class Click:
    at: float
    moves: bool  # Whether the table should change.
    shown: float | None = None


class Channel:
    def __init__(self, discord, *names, guild=None, thread=False):
        self.discord, self.backend = discord, discord.backend
        self.guild = guild or self.backend.create_guild("Club")
        self.id = self.backend.create_channel(self.guild.id, "poker").id
        self.people = {name: self.backend.make_user(name).id for name in names}
        for user_id in self.people.values():
            self.backend.add_member(self.guild.id, user_id)
        if thread:
            self.id = self.backend.create_thread(self.id, "tonight", self.guild.owner_id).id
        self.host, self.clicks = names[0], {}
        self.on_posted = []  # Called with each version of each of the bot's public messages.
        discord.readers[self.id].append(self._hear)

    def beside(self, thread_id):
        """The same people, in one of this channel's threads."""
        thread = copy(self)
        thread.id, thread.clicks, thread.on_posted = thread_id, {}, []
        self.discord.readers[thread_id].append(thread._hear)
        return thread

    def _hear(self, message):
        for listener in self.on_posted:
            listener(message)

    @property
    def messages(self):
        return list(self.backend.messages.get(self.id, {}).values())

    @property
    def posts(self):
        return [message for message in self.messages if message.embeds and not message.is_ephemeral]

    @property
    def table(self):
        return next((m for m in self._newest_first() if m.embeds and not m.is_ephemeral), None)

    def _newest_first(self):
        return reversed(self.backend.messages.get(self.id, {}).values())

    @property
    def text(self):
        return words(self.table) if self.table else ""

    @property
    def actor(self):
        """The person whom the table asks to act."""
        return next((name for name in self.people if f"**{name}** to act" in self.text), None)

    @property
    def results(self):
        return [title(m) for m in self.posts if title(m).startswith("Hand") and turn_of(m) is None]

    def _send(self, name, kind, data, message=None, *, moves=False):
        record, payload = interactions.base_payload(
            self.backend,
            type=kind,
            channel_id=self.id,
            guild_id=self.guild.id,
            user_id=self.people[name],
            data=data,
        )
        if message:
            payload["message"] = dict(serializers.message_payload(self.backend, message))
            record.source_message_id = message.id
        self.clicks[record.id] = Click(time.monotonic(), moves)
        self.backend.emit("INTERACTION_CREATE", payload)
        return record

    def press(self, name, label, message=None, *, moves=False):
        message = message or self.table
        data = {"custom_id": buttons(message)[label], "component_type": 2}
        return self._send(name, CLICK, data, message, moves=moves)

    def press_id(self, name, press, *, moves=False):
        """A button that they would find on their seat message, or on a panel."""
        shown = max(ButtonId.parse(custom_id).era for custom_id in buttons(self.table).values())
        data = {"custom_id": replace(press, era=shown).custom_id, "component_type": 2}
        return self._send(name, CLICK, data, self.table, moves=moves)

    def slash(self, name, command, /, **options):
        given = [{"name": key, "type": _OPTION_TYPES[type(v)], "value": v} for key, v in options.items()]
        group, _, command = command.rpartition(" ")
        root = group or ("scores" if command == "scores" else "holdem")
        nested = given if command == root else [{"name": command, "type": 1, "options": given}]
        data = {"id": self.backend.find_command(root, None)["id"], "name": root, "type": 1, "options": nested}
        return self._send(name, COMMAND, data)

    def upload(self, name, filename, data):
        """Gives `/holdem review` a file."""
        self.discord.files[filename], number = data, str(self.backend.snowflake())
        url = f"http://127.0.0.1:{self.discord.port}/attachments/{filename}"
        file = {"id": number, "filename": filename, "size": len(data), "url": url, "proxy_url": url}
        review = {"name": "review", "type": 1, "options": [{"name": "file", "type": 11, "value": number}]}
        root = {"id": self.backend.find_command("holdem", None)["id"], "name": "holdem", "type": 1}
        return self._send(
            name, COMMAND, root | {"options": [review], "resolved": {"attachments": {number: file}}}
        )

    def answer(self, record, *, on_seat=True):
        """The private answer to a click or a command, if it has come. It may be on the seat message."""
        own = self.backend.messages[self.id]
        sent = (own.get(i) for i in (record.message_id, *record.followup_ids))
        private = (m for m in sent if m and m.is_ephemeral and m.id != record.source_message_id)
        answers = (m for m in (*private, on_seat and self.seat(record.user_id)) if m and words(m))
        return next((m for m in answers if "Your cards in hand" not in words(m)), None)

    def seat(self, user_id):
        """A person's seat message."""
        own = (m for m in self._newest_first() if m.is_ephemeral and m.visible_to(user_id))
        return next((m for m in own if m.content.startswith("`")), None)

    async def said(self, record, *, on_seat=True):
        return words(await until(lambda: self.answer(record, on_seat=on_seat)))

    async def sees(self, text):
        await until(lambda: text in self.text, what=lambda: f"no {text!r} in {self.text!r}")

    async def start(self, **options):
        self.slash(self.host, "start", **options)
        await self.deal()

    async def deal(self):
        """Waits for the lobby, seats everyone and begins."""
        await self.sees(f"**{self.host}** · host")
        for friend in list(self.people)[1:]:
            self.press(friend, "Join")
            await self.sees(f"**{friend}**")
        self.press(self.host, "Deal")
        await until(lambda: title(self.table).startswith("Hand"))


class Regulars:
    """Play a channel's turns until they are stopped, and press again when nothing happens."""

    def __init__(self, channel, *, think=0.0, patience=2.0, lively=False, folds=0.3):
        """Lively ones also raise, ask for hints and start the next game."""
        self.folds = folds  # How often, when facing a bet.
        self.channel, self.think, self.patience, self.lively = channel, think, patience, lively
        self.chosen = {}  # By turn: what was pressed.
        self.after = 0  # Messages up to this id are not played on.
        self._changed, self._rng = asyncio.Event(), Random(channel.id)
        channel.on_posted.append(lambda _: self._changed.set())

    async def __aenter__(self):
        self._task = asyncio.create_task(self._play())
        return self

    async def __aexit__(self, *_):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    def _state(self):
        table = self.channel.table
        return table and (table.id, turn_of(table))

    async def _wait_for_change(self, state):
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                while self._state() == state:
                    self._changed.clear()
                    await self._changed.wait()

    async def _play(self):
        channel = self.channel
        while True:
            state, offered, click = self._state(), buttons(channel.table) if channel.table else {}, None
            if channel.actor and "Fold" in offered and channel.table.id > self.after:
                click = await self._take_turn(channel.actor, state)
            elif self.lively and (label := next((b for b in ("Play again", "Deal") if b in offered), None)):
                await asyncio.sleep(self.think)
                self.chosen.clear()  # Each game counts its turns afresh.
                channel.press(channel.host, label)
            await self._wait_for_change(state)
            if click and self._state() != state:
                channel.clicks[click.id].shown = time.monotonic()

    async def _take_turn(self, name, state):
        channel, rng = self.channel, self._rng
        aside = rng.choices([None, "Hint", "a size"], [65, 15, 20])[0] if self.lively else None
        await asyncio.sleep(self.think / 2)
        if aside == "Hint" and self._state() == state:
            channel.press(name, aside)
        await asyncio.sleep(self.think / 2)
        if self._state() != state or "Fold" not in buttons(channel.table):
            return None
        if aside and (seat := channel.seat(channel.people[name])):
            # The Hint's own button, or the least of the sizes that play in one tap.
            label, custom_id = next(iter(buttons(seat).items()), (None, ""))
            if label and (press := ButtonId.parse(custom_id)).turn == state[1] and press.verb in _PLAYS:
                return channel.press(name, label, seat, moves=True)
        stay = next(label for label in buttons(channel.table) if re.match("Check|Call", label))
        dear = stay != "Check" and (int(re.sub(r"\D", "", stay)) > 200 or rng.random() < self.folds)
        return channel.press(name, self.chosen.setdefault(state[1], "Fold" if dear else stay), moves=True)
