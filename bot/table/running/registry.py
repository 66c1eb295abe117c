"""Finds the runner of any game, and opens new games."""

import logging
from contextlib import suppress
from dataclasses import replace
from math import inf
from weakref import WeakValueDictionary

from bot.common.errors import Denial, Denied
from bot.common.storage.errors import Conflict, NewerSave, UnreadableSave
from bot.table.rules.capacity import Load
from bot.table.rules.events import Change, Move
from bot.table.rules.play import moves, schedule
from bot.table.rules.play.moves import User
from bot.table.rules.session import HandRecord, PublicView, Session
from bot.table.running.capacity import Capacity
from bot.table.running.runner import Runner, RunnerContext
from engine.rules.errors import Reason, Refused
from engine.rules.settings import Settings

log = logging.getLogger(__name__)

TABLES_PER_HOST = 3


class Registry:
    def __init__(self, context: RunnerContext, max_tables: float = inf) -> None:
        self.capacity = Capacity(max_tables, lambda: self.open, context.now, context.lag)
        self._context, self._games = context, context.games
        # A finished game's runner lasts only while somebody is using it.
        self._runners: WeakValueDictionary[int, Runner] = WeakValueDictionary()
        self.running: dict[int, Runner] = {}  # Of the open games, by id.

    @property
    def open(self) -> list[Session]:
        return [runner.held.session for runner in self.running.values() if runner.held]

    @property
    def in_play(self) -> int:
        return self.capacity.in_play

    def runner(self, game_id: int) -> Runner:
        runner = self._runners.get(game_id)
        if runner is None:
            runner = self._runners[game_id] = Runner(game_id, self._context, self._file)
        return runner

    def held(self, game_id: int) -> Session | None:
        """Returns an open game that this process is running."""
        runner = self.running.get(game_id)
        return runner.held.session if runner and runner.held else None

    def where(self, game_id: int) -> str:
        """Names a game and its hand for the log."""
        session = self.held(game_id)
        return f"Game {game_id}, hand {session.game.hand_number}" if session else f"Game {game_id}"

    def require_room(self, guild_id: int, host: User) -> None:
        """Refuses if there is no room for one more table."""
        if sum(other.public.host == host.id for other in self.open) >= TABLES_PER_HOST:
            raise Denied(Denial.TOO_MANY_TABLES, per_host=TABLES_PER_HOST)
        self.capacity.require_room(Load(guild_id, host.id, tables=1, weight=1))

    async def require_coached(self, user_id: int) -> None:
        """Refuses someone who is at any table with coaching off, or asking elsewhere would get round it."""
        if any(session.game.table.find(user_id) for session in await self.uncoached(user_id)):
            raise Denied(Denial.COACHING_OFF)

    async def uncoached(self, user_id: int) -> list[Session]:
        """Returns the games under way with coaching off in which they have sat, whichever process
        runs them.
        """
        found = []
        for game_id in await self._games.open_with(user_id):
            session = self.held(game_id)
            with suppress(UnreadableSave):  # Nobody is playing a game that cannot be read.
                if session is None and (stored := await self._games.load(game_id)):
                    session = stored.session
            if session and session.game.begun and not session.game.settings.coaching:
                found.append(session)
        return found

    async def is_uncoached(self, game_id: int) -> bool:
        """Returns whether coaching is off in a game that goes on. A tournament outlasts its tables."""
        view = (await self.get(game_id)).public
        others = (session.public.tournament_id for session in self.open)
        goes_on = not view.game.ending or (view.tournament_id is not None and view.tournament_id in others)
        return goes_on and not view.game.settings.coaching

    def in_threads_of(self, channel_id: int) -> list[PublicView]:
        """Returns the open games in threads that the bot opened there, oldest first.

        A tournament's are left out.
        """
        views = (session.public for session in self.open)
        return sorted(
            (view for view in views if view.parent_id == channel_id and view.game.standalone),
            key=lambda view: view.id,
        )

    def has_tournament_table(self, channel_id: int) -> bool:
        return any(not each.game.standalone and each.public.channel_id == channel_id for each in self.open)

    async def create(
        self, guild_id: int, channel_id: int, host: User, settings: Settings, *, parent_id: int | None = None
    ) -> Session:
        host = await self.arriving(host)
        lobby = moves.open_lobby(guild_id, channel_id, host, settings).with_public(parent_id=parent_id)
        if all(other.public.channel_id != channel_id for other in self.open):  # Or that is the better reason.
            self.require_room(guild_id, host)
        try:
            with self.capacity.opening(Load(guild_id, host.id, tables=1, weight=1)):
                lobby = await self._context.autoplay.with_sealed_decks(lobby)
                timed = schedule.settle(lobby, Change(lobby), self._context.now(), self._context.pace)
                stored = await self._games.create(timed.session)
        except Conflict:
            raise Denied(Denial.CHANNEL_BUSY) from None
        self.runner(stored.session.id).take_up(stored)
        log.info("Game %s: opened in channel %s of server %s", stored.session.id, channel_id, guild_id)
        return stored.session

    async def get(self, game_id: int) -> Session:
        return await self.runner(game_id).read()

    async def apply(self, game_id: int, move: Move) -> Session:
        return await self.runner(game_id).apply(move)

    async def in_channel(self, channel_id: int, *, begun: bool = False, user_id: int = 0) -> Session:
        """Returns a channel's current game, or else its last.

        A damaged one is set aside to free the channel.
        """
        game_id = await self._games.latest_in(channel_id, begun=begun)
        in_use = any(session.public.channel_id == channel_id for session in self.open)
        if begun and not (game_id and self.held(game_id)):  # A thread's standings are in this channel too.
            game_id = await self._ended_last(game_id, await self._games.last_played_in_threads(channel_id))
        # A finished game is what they mean only if they ask for one that was played.
        if not in_use and (game_id is None or not begun) and (moved := self.in_threads_of(channel_id)):
            raise Denied(Denial.IN_A_THREAD, thread_id=moved[-1].channel_id)
        if not in_use and begun:  # A tournament in its threads may be later.
            game_id = max(game_id or 0, await self._games.latest_table(channel_id, user_id)) or None
        elif not in_use:
            self._point_to_any_tournament(channel_id, user_id)
        if game_id is None:
            raise Refused(Reason.NOT_BEGUN) if in_use else Denied(Denial.NO_GAME)
        try:
            return await self.runner(game_id).refresh()
        except UnreadableSave as error:
            if not isinstance(error, NewerSave):
                await self._games.set_aside(game_id, self._context.now())
            raise

    async def last_settings(self, channel_id: int) -> Settings | None:
        """Returns the settings of the latest game in a channel or its threads."""
        game_id = await self._games.latest_from(channel_id)
        return (await self.get(game_id)).game.settings if game_id else None

    async def tables_played(self, session: Session, user_id: int) -> list[int]:
        """Returns the ids of a person's tables in this game's tournament, or else just its own."""
        tournament_id = session.public.tournament_id
        return await self._games.sat_at(tournament_id, user_id) if tournament_id else [session.id]

    async def arriving(self, user: User) -> User:
        """Looks up whether someone who is about to take a seat is a first-timer."""
        return replace(user, first_timer=not await self._games.has_played(user.id))

    async def finished_hand(self, game_id: int, number: int) -> HandRecord:
        record = await self._games.hand(game_id, number)
        if record is None:
            raise Denied(Denial.NO_SUCH_HAND)
        return record

    async def _ended_last(self, one: int | None, other: int | None) -> int | None:
        """Returns whichever game ended last. A game that is still open counts as the later."""
        if one is None or other is None:
            return one or other
        ends = {}
        for game_id in one, other:
            with suppress(UnreadableSave):
                view = (await self.get(game_id)).public
                ends[game_id] = view.moved_at if view.game.ending else inf
        return max(ends, key=lambda game_id: (ends[game_id], game_id)) if one in ends else one

    def _point_to_any_tournament(self, channel_id: int, user_id: int) -> None:
        """Refuses if a tournament is in this channel's threads. A player is sent to their own."""
        views = (session.public for session in self.open)
        tables = [view for view in views if not view.game.standalone and view.parent_id == channel_id]
        for view in tables:
            if view.has_channel and view.game.table.find(user_id):
                raise Denied(Denial.IN_A_THREAD, thread_id=view.channel_id)
        if tables:
            raise Denied(Denial.TOURNAMENT_IN_THREADS)

    def _file(self, runner: Runner) -> None:
        if runner.held:
            self.running[runner.game_id] = runner
        else:
            self.running.pop(runner.game_id, None)
