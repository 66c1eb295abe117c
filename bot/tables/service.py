"""Runs every table: apply a move, save it, and only then tell whoever shows it.

A table's lock covers the move and its write, and never a Discord call or a computer's thinking.
Between processes, the saved revision does the lock's job.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from numpy.random import default_rng

from bot.storage.errors import Conflict, NewerSave, StorageError, UnreadableSave
from bot.storage.games import Games, Saved
from bot.storage.records import Pause, Table
from bot.tables import dealing, moves, schedule
from bot.tables.background import Background, Worker
from bot.tables.errors import Denied, Why
from bot.tables.moves import Asker, with_public
from bot.tables.schedule import Step, pending
from engine.cards import DECK
from engine.rules import game as rules
from engine.rules.errors import Reason, Refused, RuleError
from engine.rules.settings import Settings
from engine.strategy.characters import CHARACTERS

log = logging.getLogger(__name__)

Move = Callable[[Table], Table]

TABLES_PER_HOST = 3
TABLES_PER_SERVER = 200
RETRY = 5  # Seconds before a step that could not be saved is tried again.
LAG = 5  # A turn that reaches the channel later than this gets its whole time again.


class Tables:
    def __init__(
        self,
        games: Games,
        background: Background,
        now: Callable[[], float],
        pace: float,
        rng: Random | None = None,
    ) -> None:
        self.games, self.now, self.pace = games, now, pace
        self.rng = rng or SystemRandom()
        self.on_change: list[Callable[[Table], None]] = []
        self.on_hand_ended: list[Callable[[int, int], None]] = []  # With the game and the hand's number.
        self._background = background
        self._thinker = Worker("computers")
        self._whims = default_rng(self.rng.getrandbits(128))
        self._open: dict[int, Saved] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._seen: dict[int, int] = {}  # The turn that each table's channel is known to be showing.
        self._unreadable: set[int] = set()
        self._listening = False

    @property
    def open(self) -> list[Table]:
        return [saved.table for saved in self._open.values()]

    def held(self, game_id: int) -> Table | None:
        """An open game that this process is running."""
        return saved.table if (saved := self._open.get(game_id)) else None

    def where(self, game_id: int) -> str:
        """For the log."""
        table = self.held(game_id)
        return f"Game {game_id or '-'}" + (f", hand {table.game.hand_number}" if table else "")

    async def restore(self, ours: Callable[[int], bool]) -> None:
        """Pick up the unfinished games in this process's servers."""
        for game_id, (guild_id, _) in (await self.games.unfinished()).items():
            if ours(guild_id):
                try:
                    async with self._lock(game_id):
                        saved = await self._load(game_id)
                        # The time that the bot was down is not time played.
                        self._adopt(Saved(with_public(saved.table, moved_at=self.now()), saved.revision))
                except UnreadableSave as error:
                    self._set_apart(game_id, error)

    async def sweep(self, ours: Callable[[int], bool]) -> None:
        """Take up what another process has done to our servers' games, as it may during a deploy."""
        held = {game_id: saved.revision for game_id, saved in self._open.items()}
        stored = await self.games.unfinished()
        moved = {
            i for i, (guild_id, revision) in stored.items() if ours(guild_id) and held.get(i) != revision
        }
        for game_id in (moved | (held.keys() - stored.keys())) - self._unreadable:
            try:
                async with self._lock(game_id):
                    self._tell((await self._reload(game_id)).table)
            except UnreadableSave as error:
                self._set_apart(game_id, error)

    async def create(self, guild_id: int, channel_id: int, host: Asker, settings: Settings) -> Table:
        table = moves.open_table(guild_id, channel_id, host, settings)
        others = [other.public for other in self.open if other.public.channel_id != channel_id]
        hosted = sum(other.host == host.id for other in others)
        if (
            hosted >= TABLES_PER_HOST
            or sum(other.guild_id == guild_id for other in others) >= TABLES_PER_SERVER
        ):
            raise Denied(Why.TOO_MANY_TABLES)
        try:
            saved = await self.games.create(schedule.settle(table, table, self.now(), self.pace))
        except Conflict:
            raise Denied(Why.CHANNEL_BUSY) from None
        self._adopt(saved)
        log.info("Game %s: opened in channel %s of server %s", saved.table.id, channel_id, guild_id)
        return saved.table

    async def get(self, game_id: int) -> Table:
        return (self._open.get(game_id) or await self._load(game_id)).table

    async def refresh(self, game_id: int) -> Table:
        """The table as it is saved, in case another process has moved it on."""
        async with self._lock(game_id):
            return (await self._reload(game_id)).table

    async def in_channel(self, channel_id: int, *, begun: bool = False) -> Table:
        """A channel's current game, or else its last. A damaged one is set aside to free the channel."""
        game_id = await self.games.latest_in(channel_id, begun=begun)
        if game_id is None:
            waiting = any(table.public.channel_id == channel_id for table in self.open)
            raise Refused(Reason.NOT_BEGUN) if waiting else Denied(Why.NO_GAME)
        try:
            return await self.refresh(game_id)
        except UnreadableSave as error:
            if not isinstance(error, NewerSave):
                await self.games.set_aside(game_id)
            raise

    async def apply(self, game_id: int, move: Move, *, patient: bool = False) -> Table:
        async with self._lock(game_id):
            seen = self._open.get(game_id) or await self._reload(game_id)
            while True:
                try:
                    table = dealing.deal_promptly(move(seen.table))
                    if table is not seen.table:
                        seen = await self._save(seen, table, patient)
                    return seen.table
                except (Conflict, Denied, RuleError):
                    # The fault may lie with our copy, if another process has the table too.
                    stale, seen = seen, await self._reload(game_id)
                    if seen.revision == stale.revision:
                        raise

    async def shown(self, game_id: int, turn: int) -> None:
        """The channel is showing this turn, so its clock may run."""
        saved = self._open.get(game_id)
        if saved is None or self._seen.get(game_id) == turn:
            return

        def make_up_time(table: Table) -> Table:
            if table.game.turn != turn or pending(table) is not Step.CLOCK:
                return table
            rewound = schedule.rewind(table, self.now())
            return rewound if (rewound.public.due or 0) - (table.public.due or 0) > LAG else table

        table = await self.apply(game_id, make_up_time)
        if self._listening and not table.game.ending:
            self._seen[game_id] = turn
        if pending(table) is Step.CLOCK:
            self._arm(table)

    def hidden(self, game_id: int) -> None:
        """The players may be unable to see or answer their turn, so nobody must be timed out."""
        self._seen.pop(game_id, None)

    def set_listening(self, listening: bool) -> None:
        """Whether clicks can reach this process. No clock runs out while they cannot."""
        self._listening = listening
        self._seen.clear()
        for table in self.open if listening else ():
            self._tell(table)

    def _set_apart(self, game_id: int, error: UnreadableSave) -> None:
        self._unreadable.add(game_id)
        log.warning("Game %s cannot be read (%r), and is left as it is", game_id, error)

    def _lock(self, game_id: int) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())

    async def _save(self, seen: Saved, table: Table, patient: bool) -> Saved:
        settled = schedule.settle(seen.table, table, self.now(), self.pace)
        saved = await self.games.save(seen, settled, patient=patient)
        self._adopt(saved)
        if table.game.ending and not seen.table.game.ending:
            log.info("Game %s, hand %s: ended (%s)", table.id, table.game.hand_number, table.game.ending)
        if table.game.hands_played > seen.table.game.hands_played:
            for listener in self.on_hand_ended:
                listener(table.id, table.game.hands_played)
        return saved

    async def _load(self, game_id: int) -> Saved:
        saved = await self.games.load(game_id)
        if saved is None:
            raise Denied(Why.NO_SUCH_GAME)
        return saved

    async def _reload(self, game_id: int) -> Saved:
        saved, held = await self._load(game_id), self._open.get(game_id)
        if held and held.revision == saved.revision:
            return held
        if held or not saved.table.game.ending:
            self._adopt(saved)
        return saved

    def _adopt(self, saved: Saved) -> None:
        table = saved.table
        self._open[table.id] = saved
        if table.game.ending:
            del self._open[table.id]
            self.hidden(table.id)
        self._arm(table)
        self._tell(table)

    def _tell(self, table: Table) -> None:
        for listener in self.on_change:
            listener(table)

    def _arm(self, table: Table) -> None:
        key = ("step", table.id)
        if table.public.due is None:
            self._background.cancel(key)
        else:
            self._background.after(table.public.due - self.now(), key, partial(self._step, table))

    async def _step(self, due: Table) -> None:
        def unless_overtaken(table: Table) -> Table:
            same = (table.game.turn, table.public.due, pending(table)) == (
                due.game.turn,
                due.public.due,
                pending(due),
            )
            return move(table) if same else table

        try:
            move = await self._due_move(due)
            await self.apply(due.id, unless_overtaken, patient=True)
        except StorageError as error:
            log.warning("%s: cannot save (%s)", self.where(due.id), error)
            self.hidden(due.id)
            if saved := self._open.get(due.id):
                self._background.after(RETRY, ("step", due.id), partial(self._step, saved.table))

    async def _due_move(self, due: Table) -> Move:
        match pending(due):
            case Step.DEAL:
                return lambda table: dealing.deal_hand(table, self.rng.sample(DECK, len(DECK)), self.now())
            case Step.DEALER:
                return dealing.deal_on
            case Step.COMPUTER:
                actor = due.game.actor
                assert actor is not None
                view = due.view_for(actor.id)
                assert view is not None
                player = CHARACTERS[actor.name].at(due.game.settings.difficulty)
                action = await self._thinker.run(player.decide, view, due.seat_reads, self._whims)
                return lambda table: with_public(table, game=rules.act(table.game, actor.id, action))
            case Step.CHECK_FOLD:
                return schedule.check_or_fold
            case Step.CLOCK:
                return self._run_out_if_seen
            case Step.WAIT:
                return partial(with_public, pause=Pause.IDLE)
            case Step.CLOSE | Step.NOTHING:
                return schedule.abandon

    def _run_out_if_seen(self, table: Table) -> Table:
        # The time bank has to be seen to open, too.
        if self._seen.pop(table.id, None) == table.game.turn:
            return schedule.run_out(table, self.now())
        self._tell(table)  # Showing the table again is what restarts the clock.
        return table
