"""Gets each person their cards: by DM, and privately in the channel while their latest click allows."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.discord_ui.notes import Notes
from bot.discord_ui.painter import Painter
from bot.discord_ui.posts import Post
from bot.discord_ui.private import DirectMessages
from bot.discord_ui.publisher import Shown
from bot.discord_ui.screens.own_cards import cards_by_dm, own_cards, own_view
from bot.storage.people import People
from bot.storage.records import Table
from bot.tables.background import Background
from bot.tables.service import Tables

_NOTE = "cards"


@dataclass(slots=True)
class _Told:
    """What one game's people have been told."""

    mailed: int = 0  # The last hand whose DMs have gone.
    under: int = 0  # The table's message, which the notes belong below.
    notes: dict[int, tuple[int, Post]] = field(default_factory=dict)  # By person, with `under` as it was.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class HoleCards:
    def __init__(
        self,
        tables: Tables,
        people: People,
        dms: DirectMessages,
        notes: Notes,
        painter: Painter,
        background: Background,
    ) -> None:
        self._tables, self._people, self._dms, self._notes = tables, people, dms, notes
        self._painter, self._background = painter, background
        self._told: dict[int, _Told] = {}

    def shown(self, shown: Shown) -> None:
        view, game = shown.view, shown.view.game
        told = self._told.setdefault(view.id, _Told())
        if game.hand and game.hand_number == shown.page:
            if shown.page > told.mailed and not shown.resumed:
                self._background.start(("mail", view.id), partial(self._mail, shown))
            told.mailed, told.under = shown.page, shown.message_id
            self._background.start(("cards", view.id), partial(self._keep_current, shown, told))

    def finished(self, game_id: int, channel_id: int) -> None:
        for user_id in self._told.pop(game_id, _Told()).notes:
            self._background.start(
                ("cards", game_id), partial(self._notes.remove, channel_id, user_id, _NOTE)
            )

    async def show_afresh(self, table: Table, user_id: int) -> bool:
        """Answer `My cards`. The answer is then the note that is kept current."""
        told = self._told.get(table.id, _Told())
        async with told.lock:
            return await self._send(table, user_id, told)

    async def reword(
        self, game_id: int, hand: int, user_id: int, edit: Callable[[Post], Awaitable[object]]
    ) -> None:
        """Bring a clicked note up to date, in turn with the changes that follow the table."""
        told = self._told.get(game_id, _Told())
        async with told.lock:
            table = await self._tables.get(game_id)
            if table.game.hand_number == hand and table.game.hand:
                if user_id in told.notes:  # The click may have been on another, so this one is in doubt.
                    told.notes[user_id] = told.notes[user_id][0], Post()
                await edit(replace(own_cards(table, user_id), keeps_attachments=True))

    async def illustrated(self, post: Post, table: Table, user_id: int) -> Post:
        person = await self._people.get(user_id)
        cards = own_view(table, user_id).cards
        return await self._painter.with_cards(post, cards, four_colours=person.four_colours)

    async def _keep_current(self, shown: Shown, told: _Told) -> None:
        async with told.lock:
            table = self._tables.held(shown.view.id)
            if table is None or table.game.hand_number != shown.page:
                return
            await asyncio.gather(*(self._update(table, user_id, told) for user_id in _people_in(table)))
            for user_id in told.notes.keys() - set(table.game.dealt):
                del told.notes[user_id]
                await self._notes.remove(table.public.channel_id, user_id, _NOTE)

    async def _update(self, table: Table, user_id: int, told: _Told) -> None:
        channel_id, post = table.public.channel_id, own_cards(table, user_id)
        under, showing = told.notes.get(user_id, (None, None))
        if (under, showing) == (told.under, post) or not self._notes.reachable(channel_id, user_id):
            return
        edit = replace(post, keeps_attachments=True)
        if under == told.under and await self._notes.edit(channel_id, user_id, _NOTE, edit):
            told.notes[user_id] = under, post
        else:
            await self._send(table, user_id, told)

    async def _send(self, table: Table, user_id: int, told: _Told) -> bool:
        post, under = own_cards(table, user_id), told.under
        pictured = await self.illustrated(post, table, user_id)
        if sent := await self._notes.send(table.public.channel_id, user_id, _NOTE, pictured):
            told.notes[user_id] = under, post
        return sent

    async def _mail(self, shown: Shown) -> None:
        table = self._tables.held(shown.view.id)
        if table is None or table.game.hand_number != shown.page:
            table = await self._tables.games.hand(shown.view.id, shown.page)
        if table is None:
            return
        for user_id in _people_in(table):
            post = await self.illustrated(cards_by_dm(table, user_id, shown.message_id), table, user_id)
            await self._dms.send(user_id, post, once=(table.id, shown.page))


def _people_in(table: Table) -> list[int]:
    return [player.id for player in table.game.players if not player.computer]
