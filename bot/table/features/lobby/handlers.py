"""Handles `/holdem start` and the lobby's buttons."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from discord.app_commands import describe

from bot.common.errors import Declined
from bot.common.settings.people import People
from bot.common.storage.locks import holding
from bot.common.words.language import N_, _
from bot.common.words.text import paragraphs, sentences
from bot.discord_io.incoming.routes import Chips, button, command
from bot.table.buttons import Deal, NewPracticeGame, PlayAgain, PracticeGame
from bot.table.features.lobby.opening import Opened, Opener
from bot.table.features.lobby.screens import ChangeComputers
from bot.table.publishing.publisher import Publisher
from bot.table.requests.request import Request
from bot.table.requests.table_options import settings_from, table_options
from bot.table.requests.threads import Threads
from bot.table.rules.play import hosting, moves, practice_game
from bot.table.rules.session import PublicView
from bot.table.running.registry import Registry
from bot.table.storage.clubs import Clubs
from bot.table.words.bankroll import paid_in
from bot.table.words.seats import joined, where_cards_come

_LONGEST_WAIT = 60  # Seconds, for a friend's rematch to open.


class LobbyHandlers:
    def __init__(
        self,
        registry: Registry,
        clubs: Clubs,
        people: People,
        publisher: Publisher,
        threads: Threads,
        rng: Random,
        now: Callable[[], float],
    ) -> None:
        self._registry, self._clubs = registry, clubs
        self._people, self._threads, self._rng = people, threads, rng
        self._opener = Opener(registry, publisher, threads, now)
        self._rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # By the last game.

    @command("holdem start", N_("Open a table in this channel. With no options, it is the classic game"))
    @describe(
        last_settings=N_("Start from the settings of this channel's last game"),
        thread=N_("Play in a new thread (only if this channel has a game already)"),
        bankroll=N_("Pay for seats from this server's bankrolls (no)"),
        buy_in=N_("With a bankroll: a tournament's price, or your own stack in a cash game"),
    )
    @table_options
    async def start(
        self,
        request: Request,
        last_settings: bool = False,
        thread: bool | None = None,
        bankroll: bool | None = None,
        buy_in: Chips | None = None,
        **options: Any,
    ) -> None:
        club = await self._clubs.get(request.guild_id)
        base = await self._registry.last_settings(request.channel_id) if last_settings else club.table
        if base is None:
            raise Declined(_("This channel has had no game yet. Start one without `last_settings`."))
        if bankroll is not None:
            base = replace(base, bankroll=bankroll, computers=0 if bankroll else base.computers)
        settings = settings_from(base, **options)
        if buy_in and not (settings.bankroll or settings.has_buy_in_range):
            raise Declined(_("A buy-in comes from a bankroll. Add `bankroll:true`, or leave out `buy_in`."))
        if settings.stacks_may_be_chosen:
            request.bring(buy_in)
        elif buy_in:
            settings = replace(settings, buy_in=buy_in)
        await self._welcome(request, await self._opener.open(request, club, settings, thread=thread))

    @button(PlayAgain)
    async def play_again(self, request: Request) -> None:
        """Opens a rematch. Several friends may press it, and they all mean one game."""
        last, club = (await request.session()).public, await self._clubs.get(request.guild_id)
        if last.practice:
            await self.start_practice(request)
            return
        async with holding(self._rematching.setdefault(last.id, asyncio.Lock()), within=_LONGEST_WAIT):
            if rematch := self._rematch_for(last, request.user.id):
                await self._join_rematch(request, rematch)
                return
            on_its_card = last.channel_id != request.channel_id
            opened = await self._opener.open(request, club, last.game.settings, thread=on_its_card or None)
            await self._registry.apply(opened.view.id, lambda lobby: moves.note_rematch(lobby, last.id))
        await self._welcome(request, opened)

    @button(PracticeGame, NewPracticeGame)
    async def start_practice(self, request: Request) -> None:
        """Starts a Practice game in the clicked lobby if nobody else is in it, and otherwise at a
        new table.
        """
        user, clicked = request.user, await request.session() if request.game_id else None
        if clicked and practice_game.has_lobby_to_self(clicked, user.id):
            opened = Opened(clicked.public)
        else:
            self._require_no_practice(request)
            club = await self._clubs.get(request.guild_id)
            opened = await self._opener.open(request, club, practice_game.PRACTICE)
        await self._registry.apply(opened.view.id, lambda lobby: practice_game.begin(lobby, user, self._rng))
        begun = _("Your Practice game is dealt. Rebuys are free, and `/holdem leave` ends it.")
        if not request.in_dm:
            await request.update(paragraphs(begun, opened.remark))

    @button(ChangeComputers)
    async def change_computers(self, request: Request, press: ChangeComputers) -> None:
        by = press.by
        await request.apply(lambda session: hosting.change_computers(session, request.user, by))

    @button(Deal)
    async def deal(self, request: Request) -> None:
        dealers = (await self._clubs.get(request.guild_id)).dealers
        await request.apply(lambda session: hosting.begin(session, request.user, dealers, self._rng))

    def _rematch_for(self, last: PublicView, person_id: int) -> PublicView | None:
        """Returns the open game that followed `last`, if the person is at it or could still sit down."""
        for view in (session.public for session in self._registry.open):
            has_room = view.game.joinable and not view.game.find(person_id)
            if (
                view.rematch_of == last.id
                and not view.in_dm
                and (has_room or view.game.table.find(person_id))
            ):
                return view
        return None

    async def _join_rematch(self, request: Request, view: PublicView) -> None:
        seat = _("You have a seat in the next game already.")
        if not view.game.table.find(request.user.id):
            user, own = (
                await self._registry.arriving(request.user),
                await self._people.get(request.user.id),
            )
            view = (await self._registry.apply(view.id, lambda it: moves.join(it, user, self._rng))).public
            seat = joined(view, user.id, own)
        elsewhere = view.channel_id != request.channel_id
        if elsewhere and view.parent_id:
            self._threads.bring(view.channel_id, [request.user.id])
        where = _("The table is in <#{thread}>.").format(thread=view.channel_id) if elsewhere else ""
        await request.reply(sentences(where, seat))

    def _require_no_practice(self, request: Request) -> None:
        """Refuses someone who has a Practice game already, so that a second tap deals no second game."""
        for view in (session.public for session in self._registry.open):
            if view.practice and view.host == request.user.id and view.guild_id == request.guild_id:
                already = _("You have a Practice game already, in <#{channel}>.")
                raise Declined(already.format(channel=view.channel_id))

    async def _welcome(self, request: Request, opened: Opened) -> None:
        if request.in_dm:  # There is nobody to wait for.
            await self._registry.apply(
                opened.view.id, lambda lobby: moves.begin(lobby, request.user, self._rng)
            )
            await request.say_nothing()
        else:
            ready = _("Your table is open. Press **Deal** when everyone has joined.")
            paid = paid_in(opened.view.game, request.user.id)
            cards = where_cards_come(await self._people.get(request.user.id))
            await request.reply(paragraphs(sentences(ready, cards), paid, opened.remark))
