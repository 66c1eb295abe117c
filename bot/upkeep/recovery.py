"""At start-up, before any game runs, finds out whether the database is an older copy, and makes that safe.

A backup is marked as one. A snapshot is not, so each open game's channel is asked how far it has come.

| The channel shows | So | |---|---| | What was saved | The game plays on | | More than was saved | Every open
game and tournament is restored: its hand is void, and its messages are left | | Nothing of the game | Its
hand plays on. In case there was more, it gets new decks and new buttons |
"""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from bot.common.storage.era import begin_era, catch_up_with, current_era
from bot.common.storage.errors import Conflict, UnreadableSave, WentBack
from bot.table.rules.events import Change
from bot.table.rules.pages import LOBBY_PAGE, Cursor
from bot.table.rules.play import schedule
from bot.table.rules.sealing.moves import next_hand, reseal
from bot.table.rules.sealing.runs import Resealed
from bot.table.rules.session import PublicView, Session
from bot.table.running.runner import RunnerContext
from bot.table.storage.games import Stored
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.coordination import CombinedChange
from bot.tournaments.rules.events import TournamentChange
from bot.tournaments.storage.store import StoredTournament, StoredTournaments
from bot.upkeep.rules import Progress, restore_tournament, void_hand
from bot.upkeep.storage.marks import RestoreMarks
from engine.table.button import Markers

log = logging.getLogger(__name__)

T = TypeVar("T")
Found = Mapping[int, Progress | None]  # By id. None where the channel shows nothing of it.
# Asks the channels of these games and tournaments how far each has come.
ReadChannels = Callable[
    [Mapping[int, tuple[PublicView, Cursor]], Mapping[int, ClubTournament]], Awaitable[tuple[Found, Found]]
]


class Recovery:
    def __init__(
        self,
        context: RunnerContext,
        tournaments: StoredTournaments,
        marks: RestoreMarks,
        read_channels: ReadChannels,
        ours: Callable[[int], bool],
    ) -> None:
        """`ours` says whether a server belongs to this process."""
        self._context, self._games, self._now = context, context.games, context.now
        self._tournaments, self._marks, self._read_channels, self._ours = (
            tournaments,
            marks,
            read_channels,
            ours,
        )

    async def run(self) -> None:
        unseen_games, unseen_tournaments = await self._ask_the_channels()
        begin_era(self._now())
        games, tournaments = await self._marked()
        for game_id in games:
            await self._marks.clear_game(game_id, await _retried(self._restore_game, game_id))
        for tournament_id in tournaments:
            await _retried(self._restore_tournament, tournament_id)
            await self._marks.clear_tournament(tournament_id)
        for game_id in unseen_games - games:
            await _retried(self._renew_game, game_id)
        for tournament_id in unseen_tournaments - tournaments:
            await _retried(self._renew_tournament, tournament_id)

    async def check(self) -> None:
        """Raises `WentBack` if a backup has been put in place since start-up."""
        if any(await self._marked()):
            raise WentBack

    async def _marked(self) -> tuple[set[int], set[int]]:
        games, tournaments = (
            {each for each, guild_id in marked.items() if self._ours(guild_id)}
            for marked in (await self._marks.games(), await self._marks.tournaments())
        )
        return games, tournaments

    async def _ask_the_channels(self) -> tuple[set[int], set[int]]:
        """Marks everything if any channel is ahead.

        Returns the games and tournaments of which nothing was found.
        """
        marked_games, marked_tournaments = await self._marked()
        views = {
            game_id: (stored.session.public, await self._games.cursor(game_id))
            for game_id, (guild_id, _) in (await self._games.unfinished()).items()
            if self._ours(guild_id) and game_id not in marked_games and (stored := await self._game(game_id))
        }
        tournaments = {
            tournament_id: held.tournament
            for tournament_id, (guild_id, _) in (await self._tournaments.unfinished()).items()
            if self._ours(guild_id)
            and tournament_id not in marked_tournaments
            and (held := await self._tournament(tournament_id))
        }
        of_games, of_tournaments = await self._read_channels(views, tournaments)
        for progress in filter(None, (*of_games.values(), *of_tournaments.values())):
            catch_up_with(progress.era)
        if await self._any_ahead(
            of_games, of_tournaments, {n: view.channel_id for n, (view, _) in views.items()}
        ):
            log.warning("The channels show more than the database holds, so it is an older copy")
            servers = {view.guild_id for view, _ in views.values()} | {
                n.guild_id for n in tournaments.values()
            }
            await self._marks.mark_servers(servers)
        games, cards = (
            {n for n, shown in found.items() if shown is None} for found in (of_games, of_tournaments)
        )
        return games, cards

    async def _any_ahead(self, of_games: Found, of_tournaments: Found, channels: Mapping[int, int]) -> bool:
        """Returns whether any channel is ahead of the database.

        Each is read again, since during a deploy the last process is still playing.
        """
        for game_id, progress in of_games.items():
            if progress and (stored := await self._game(game_id)):
                still_there = stored.session.public.channel_id == channels[game_id]
                if progress.is_ahead_of_game(stored.session.game, still_there=still_there):
                    return True
        for tournament_id, progress in of_tournaments.items():
            if (
                progress
                and (held := await self._tournament(tournament_id))
                and progress.is_ahead_of_tournament(held.tournament)
            ):
                return True
        return False

    async def _restore_game(self, game_id: int) -> int | None:
        """Gives the page from which it goes on, unless it was over."""
        if (stored := await self._game(game_id)) is None:
            return None
        session, game = stored.session, stored.session.game
        why = Resealed.HAND_VOID if game.live_hand else Resealed.RESTORED
        voided = void_hand(session.with_public(quiet_since=None), await self._earlier_markers(session))
        await self._reseal(stored, voided, why)
        log.info("Game %s, hand %s: restored", game_id, game.hand_number)
        return game.hands_played + 1 if game.begun else LOBBY_PAGE

    async def _renew_game(self, game_id: int) -> None:
        if stored := await self._game(game_id):
            await self._reseal(stored, Change(stored.session), Resealed.TABLE_MISSING)

    async def _reseal(self, stored: Stored, change: Change, why: Resealed) -> None:
        now = self._now()
        seed, run = await self._context.autoplay.new_run(next_hand(change.session.public))
        change = change.then(lambda session: reseal(session, seed, replace(run, resealed=why)))
        change = replace(change, session=change.session.with_public(era=current_era()))
        before = stored.session.with_public(
            moved_at=now
        )  # The time that the bot was down is not time played.
        await self._games.save(stored, schedule.settle(before, change, now, self._context.pace))

    async def _earlier_markers(self, session: Session) -> Markers | None:
        """Returns where the button and the blinds were before the hand in play."""
        if not session.game.hands_played:
            return None
        with suppress(UnreadableSave):
            if last := await self._games.hand(session.id, session.game.hands_played):
                return last.session.game.table.markers
        return session.game.table.markers

    async def _restore_tournament(self, tournament_id: int) -> None:
        if stored := await self._tournament(tournament_id):
            await self._save_tournament(stored, restore_tournament(stored.tournament, self._now()).tournament)
            log.info("Tournament %s: restored", tournament_id)

    async def _renew_tournament(self, tournament_id: int) -> None:
        if stored := await self._tournament(tournament_id):
            await self._save_tournament(stored, stored.tournament)

    async def _save_tournament(self, stored: StoredTournament, tournament: ClubTournament) -> None:
        await self._tournaments.save(
            stored, CombinedChange(TournamentChange(replace(tournament, era=current_era())))
        )

    async def _game(self, game_id: int) -> Stored | None:
        """Loads a game, or returns None unless it is open and can be read."""
        with suppress(UnreadableSave):
            if (stored := await self._games.load(game_id)) and not stored.session.game.ending:
                return stored
        return None

    async def _tournament(self, tournament_id: int) -> StoredTournament | None:
        with suppress(UnreadableSave):
            if (stored := await self._tournaments.load(tournament_id)) and not stored.tournament.state.ending:
                return stored
        return None


async def _retried(change: Callable[[int], Awaitable[T]], row_id: int) -> T:
    """Retries a change after a conflict, since during a deploy another process may move first."""
    while True:
        with suppress(Conflict):
            return await change(row_id)
