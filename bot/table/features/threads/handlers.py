"""Handles the Join card's button."""

from random import Random

from bot.common.settings.people import People
from bot.common.words.language import _
from bot.common.words.text import sentences
from bot.discord_io.incoming.routes import button
from bot.table.features.threads.screens import JoinInThread
from bot.table.requests.buy_ins import offer_on_joining
from bot.table.requests.request import Request
from bot.table.requests.threads import Threads
from bot.table.words import seats
from engine.rules.errors import Reason, Refused


class ThreadHandlers:
    def __init__(self, threads: Threads, people: People, rng: Random) -> None:
        self._threads, self._people, self._rng = threads, people, rng

    @button(JoinInThread)
    async def join(self, request: Request) -> None:
        """Seats someone in a thread's game.

        Someone who has a seat already is only looking for the way there.
        """
        session = await request.session()
        if not session.game.table.find(request.user.id) and (
            offer := offer_on_joining(session, request.user)
        ):
            self._threads.bring(session.public.channel_id, [request.user.id])
            await request.reply(offer)
            return
        own = await self._people.get(request.user.id)
        try:
            session = await request.join(self._rng)
        except Refused as refusal:
            if refusal.reason is not Reason.ALREADY_SEATED:
                raise
            session = await request.session()
        view = session.public
        self._threads.bring(view.channel_id, [request.user.id])
        where = _("The table is in <#{thread}>.").format(thread=view.channel_id)
        await request.reply(sentences(where, seats.joined(view, request.user.id, own)))
