"""Gets each person their cards: by DM, and privately in the channel while their latest click allows."""

import logging
from functools import partial

from bot.discord_ui.private import DirectMessages
from bot.discord_ui.publisher import Shown
from bot.discord_ui.screens.own_cards import cards_by_dm
from bot.storage.people import People
from bot.storage.records import Table
from bot.tables.background import Background
from bot.tables.service import Tables

log = logging.getLogger(__name__)


class HoleCards:
    def __init__(self, tables: Tables, people: People, dms: DirectMessages, background: Background) -> None:
        self._tables, self._people, self._dms, self._background = tables, people, dms, background
        self._mailed: dict[int, int] = {}  # The last hand of each game whose DMs have gone.

    def shown(self, shown: Shown) -> None:
        view = shown.view
        if view.game.hand and view.game.hand_number == shown.page > self._mailed.get(view.id, 0):
            self._mailed[view.id] = shown.page
            if not shown.resumed:
                self._background.start(("mail", view.id), partial(self._mail, shown))
        if view.game.ending and shown.page > view.game.hands_played:
            self._mailed.pop(view.id, None)

    async def _mail(self, shown: Shown) -> None:
        table: Table | None = await self._tables.get(shown.view.id)
        if table and (table.game.hand_number != shown.page or table.game.hand is None):
            table = await self._tables.games.hand(table.id, shown.page)
        for player in table.game.players if table else ():
            if table and not player.computer:
                post = cards_by_dm(table, await self._people.get(player.id), shown.message_id)
                await self._dms.send(player.id, post, once=(table.id, shown.page))
