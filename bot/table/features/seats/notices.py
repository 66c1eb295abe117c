"""Tells a person, in private, what has happened to their seat without their asking."""

from collections.abc import Callable
from dataclasses import replace

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.words.language import N_, _
from bot.common.words.text import lines, link_back, sentences
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import DirectMessages
from bot.table.features.seats.screens import sitting_out
from bot.table.rules.events import Removed, SatOutByClock
from bot.table.rules.session import PublicView, Session
from bot.table.words import seats

_NOTE = "seat"


class SeatNotices:
    def __init__(self, notes: Notes, dms: DirectMessages, background: Background) -> None:
        self._notes, self._dms, self._background = notes, dms, background

    def listen(self, events: Bus[Session]) -> None:
        events.listen(SatOutByClock, self._sat_out)
        events.listen(Removed, self._removed)

    def _sat_out(self, session: Session, event: SatOutByClock) -> None:
        def notice() -> Post:
            return sitting_out(
                session.public, sentences(_("Your time ran out twice in a row."), seats.sat_out())
            )

        if session.game.table.find(event.person_id) and not session.game.ending:
            self._tell(session.public, event.person_id, notice)

    def _removed(self, session: Session, event: Removed) -> None:
        text = N_("<@{by}> has removed you from this game. You can join the next one.")
        self._tell(session.public, event.person_id, lambda: Post(_(text).format(by=event.by)))

    def _tell(self, view: PublicView, user_id: int, notice: Callable[[], Post]) -> None:
        def linked() -> Post:
            post = notice()
            return replace(post, text=lines(post.text, link_back(view.guild_id, view.channel_id)))

        async def send() -> None:
            if not await self._notes.send(view.channel_id, user_id, _NOTE, notice):
                await self._dms.send(user_id, linked)

        self._background.start(("seat", view.id), send)
