"""Keeps each person's seat message current, and under the table, while their latest click allows.

Each person has jobs and a lock of their own, so that nobody waits for another's messages.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.settings.people import People
from bot.common.storage.errors import StorageError
from bot.common.words.language import speaking
from bot.common.words.text import lines
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import is_private
from bot.discord_io.outgoing.wording import own_language
from bot.table.features.seat_message import screens
from bot.table.features.seat_message.panels import Panels, ShortVerdict
from bot.table.features.seat_message.verdicts import beside_panel, with_verdict
from bot.table.publishing.events import AllPosted, HandShown
from bot.table.publishing.painter import Painter
from bot.table.publishing.publisher import Publisher
from bot.table.requests.request import Request
from bot.table.rules.events import Acted, CoachingTurnedOff, HandFinished, TurnEnded
from bot.table.rules.play.prospects import Prospect, prospect_of
from bot.table.rules.play.schedule import just_busted
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry

log = logging.getLogger(__name__)

_NOTE, _REBUY = "seat message", "out of chips"  # Kinds of note.
VERDICT = "verdict"  # Another, for a verdict that has no seat message to go in.


class SeatMessages:
    def __init__(
        self,
        registry: Registry,
        people: People,
        publisher: Publisher,
        painter: Painter,
        notes: Notes,
        panels: Panels,
        background: Background,
    ) -> None:
        self._registry, self._people, self._publisher = registry, people, publisher
        self._painter, self._notes, self._background = painter, notes, background
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
        self._panels = panels

    def listen(self, events: Bus[Session], deliveries: Bus[PublicView]) -> None:
        events.listen(TurnEnded, self._close_panel)
        events.listen(CoachingTurnedOff, self._close_panel)
        events.listen(Acted, self._drop_verdict)
        events.listen(HandFinished, self._offer_rebuys)
        deliveries.listen(HandShown, self._keep_current)
        deliveries.listen(AllPosted, self._clear_away)

    async def show(self, game_id: int, user_id: int, *, afresh: bool = False) -> bool:
        """Shows a player their seat message, and returns whether they now have it.

        `afresh` sends it anew, at the bottom of the channel.
        """
        async with self._in_order(game_id, user_id):
            return await self._put(await self._registry.get(game_id), user_id, afresh=afresh)

    async def show_cards(self, session: Session, user_id: int) -> None:
        if screens.turn_to_choose(session, user_id):
            self._panels.pop(session.id, None)
        await self.show(session.id, user_id, afresh=True)

    async def turn_into(self, request: Request, session: Session, panel: Post | None) -> bool:
        """Answers the player to act with a panel, or with their cards again. Gives whether it was shown."""
        wanted = (session.game.turn, panel) if panel else None
        # Discord does not say when a private message is dismissed or lost. Asking twice suggests that it was.
        repeated = self._panels.get(session.id) == wanted and not is_private(request.interaction.message)
        if wanted:
            self._panels[session.id] = wanted
        else:
            self._panels.pop(session.id, None)
        is_seat_message = self.take_up(request.interaction)
        shown = await self.show(session.id, request.user.id, afresh=repeated)
        if not is_seat_message:
            await request.dismiss()
        return shown

    async def offer(self, session: Session, user_id: int, panel: Post) -> None:
        """Shows a panel unprompted. A panel that was not asked for gives way to one that was."""
        self._panels.setdefault(session.id, (session.game.turn, panel))
        await self.show(session.id, user_id)

    async def show_verdict(self, game_id: int, user_id: int, verdict: ShortVerdict) -> bool:
        """Puts a verdict in a seat message, and returns whether they now have it."""
        if (session := self._registry.held(game_id)) is None or session.game.ending:
            return False
        self._panels.verdicts.setdefault(game_id, {})[user_id] = verdict
        # Whatever takes the verdict away meanwhile has dealt with it.
        return await self.show(game_id, user_id) or self._panels.take_verdict(game_id, user_id) is None

    def bring_down(self, dm_channel_id: int) -> None:
        """Moves a DM's table to the bottom."""
        for game_id in self._publisher.games_in(dm_channel_id):
            self._publisher.repost(game_id)

    def take_up(self, click: discord.Interaction) -> bool:
        """Adopts a clicked seat message, so that it can be edited even after a restart.

        Returns whether it was one.
        """
        return self._notes.adopt(click, _NOTE)

    def _close_panel(self, session: Session, _event: TurnEnded | CoachingTurnedOff) -> None:
        self._panels.pop(session.id, None)

    def _drop_verdict(self, session: Session, acted: Acted) -> None:
        """Drops the last hand's verdict. Alone with the computers, the next is about to take its place."""
        if len(session.people_dealt_in) > 1:
            self._panels.take_verdict(session.id, acted.player_id)

    def _offer_rebuys(self, session: Session, _finished: HandFinished) -> None:
        """Offers rebuys before the next deal, so that nobody need miss a hand.

        A DM's table has the button itself.
        """
        view = session.public

        async def offer(user_id: int) -> None:
            async with self._in_order(view.id, user_id):
                newest = self._registry.held(view.id)
                if newest and user_id in just_busted(newest.game):
                    await self._notes.send(view.channel_id, user_id, _REBUY, partial(screens.busted, view))

        for user_id in () if view.in_dm else just_busted(view.game):
            self._start(view, partial(offer, user_id))

    def _keep_current(self, view: PublicView, shown: HandShown) -> None:
        if view.in_dm:
            return
        dealt_in = [player.id for player in view.game.players if not player.computer]
        for user_id in dict.fromkeys([*dealt_in, *self._notes.holders(view.channel_id, _NOTE)]):
            if self._notes.reachable(view.channel_id, user_id):
                self._start(view, partial(self._follow, view.id, user_id, shown.number))

    def _clear_away(self, view: PublicView, _posted: AllPosted) -> None:
        async def remove(user_id: int) -> None:
            async with self._in_order(view.id, user_id):
                await self._remove(view, user_id, verdicts.get(user_id))

        self._panels.pop(view.id, None)
        verdicts = self._panels.verdicts.pop(view.id, {})
        for user_id in self._notes.holders(view.channel_id, _NOTE):
            self._start(view, partial(remove, user_id))

    async def _remove(self, view: PublicView, user_id: int, verdict: ShortVerdict | None) -> None:
        """Removes a seat message. The verdict on a person's last hand stays, or they would hardly see it."""
        await self._notes.remove(view.channel_id, user_id, _NOTE)
        if verdict and verdict.hand == view.game.hands_played and view.game.settings.coaching:
            await self._notes.send(view.channel_id, user_id, VERDICT, lambda: Post(lines(*verdict.words())))

    async def _follow(self, game_id: int, user_id: int, hand_number: int) -> None:
        """Brings a seat message up to date.

        The next hand's cards wait for its table, so that they come below it.
        """
        async with self._in_order(game_id, user_id):
            session = self._registry.held(game_id)
            if session and session.game.hand_number == hand_number:
                await self._put(session, user_id)

    async def _put(self, session: Session, user_id: int, *, afresh: bool = False) -> bool:
        channel_id = session.public.channel_id
        if session.public.in_dm:  # There it is part of the table.
            if newest := self._registry.held(session.id):
                self._publisher.show(newest.public)
            return True
        if session.game.ending and not afresh:
            return False
        if (post := await self._post(session, user_id)) is None:
            had_cards = user_id in self._notes.holders(channel_id, _NOTE)
            verdict = self._panels.take_verdict(session.id, user_id) if had_cards else None
            await self._remove(session.public, user_id, verdict)
            if had_cards and prospect_of(session.public, user_id) is Prospect.NEEDS_CHIPS:
                await self._notes.send(
                    channel_id, user_id, _REBUY, partial(screens.no_cards, session.public, user_id)
                )
            return False
        if afresh:
            return await self._notes.send(channel_id, user_id, _NOTE, post)
        table = self._publisher.live_message(session.id) or 0
        return await self._notes.keep(channel_id, user_id, _NOTE, post, below=table)

    async def _post(self, session: Session, user_id: int) -> Post | None:
        view, played = session.view_for(user_id), session.game.table.latest
        if view is None or played is None:
            return None
        panel, own = self._panels.open_for(session, user_id), await self._people.get(user_id)
        with speaking(own_language(own)):
            post = screens.with_panel(session, user_id, panel) if panel else screens.seat(session, user_id)
            verdict = self._panels.verdict_for(session, user_id) if own.auto_verdicts else []
            post = with_verdict(post, beside_panel(panel, verdict) if panel else verdict)
            if own.table_as_text:
                scene = await self._painter.scene(session.public, played)
                return screens.with_table_as_text(post, session.public, scene)
            if panel or verdict:
                return post
            return await self._painter.with_cards(post, view.cards, four_colours=own.four_colours)

    def _start(self, view: PublicView, job: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await job()
            except StorageError as error:
                log.warning("%s: cards were not shown (%s)", self._registry.where(view.id), error)

        self._background.start(("seat message", view.id), run)

    def _in_order(self, game_id: int, user_id: int) -> asyncio.Lock:
        return self._locks.setdefault((game_id, user_id), asyncio.Lock())
