"""Reads from the buttons in a channel how far its game or its tournament has come."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from bot.common.retries import retry
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.retries import may_pass
from bot.discord_io.outgoing.transport import FAILURES, Posted, Transport, describe, is_refusal
from bot.table.buttons import GamePress, More, PlayAgain, Resume, ShowLeaderboard, TurnPress
from bot.table.features.threads.screens import JoinInThread
from bot.table.rules.pages import LOBBY_PAGE, Cursor
from bot.table.rules.session import PublicView
from bot.tournaments.buttons import MyTable, Structure
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.upkeep.recovery import Found
from bot.upkeep.rules import Progress

log = logging.getLogger(__name__)

RETRIES = 0.25, 0.5, 1, 2, 2, 2, 2  # In seconds.
FURTHEST_BACK = 1000  # Messages.


class ChannelReader:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def progress(
        self, games: Mapping[int, tuple[PublicView, Cursor]], tournaments: Mapping[int, ClubTournament]
    ) -> tuple[Found, Found]:
        """Raises one of `FAILURES` if Discord answers for none of them."""
        reads = [partial(self._of_game, *each) for each in games.values() if each[0].has_channel]
        reads += [partial(self._of_tournament, tournament) for tournament in tournaments.values()]
        answers = await asyncio.gather(*map(_with_retries, reads))
        faults = [answer for answer in answers if isinstance(answer, Exception)]
        if faults and len(faults) == len(answers):
            raise faults[0]
        found = (None if isinstance(answer, Exception) else answer for answer in answers)
        of_games = {game_id: next(found) for game_id, (view, _) in games.items() if view.has_channel}
        return of_games, dict(zip(tournaments, found, strict=True))

    async def _of_game(self, view: PublicView, cursor: Cursor) -> Progress | None:
        """Reads how far a game's channel has come.

        It reads back to the live message, or between hands to the last hand.
        """
        pages: list[list[GamePress]] = []

        def take(message: Posted | None) -> list[GamePress]:
            presses = [press for press in message.presses if isinstance(press, GamePress)] if message else []
            own = [press for press in presses if press.game_id == view.id and press.era >= view.era]
            pages.extend([own] if own else [])
            return own

        async for message in self._transport.history(view.channel_id, FURTHEST_BACK, cursor.message_id):
            if _hand_of(take(message)) and cursor.message_id is None:
                break
        if not pages and cursor.message_id:
            take(await self._transport.posted(view.channel_id, cursor.message_id))
        if not pages and _has_had_buttons(view, cursor):
            return None
        every = [press for page in pages for press in page]
        kinds = set(map(type, every))
        return Progress(
            era=max((press.era for press in every), default=0),
            turn=max((press.turn for press in every if isinstance(press, TurnPress)), default=0),
            hand_number=max(map(_hand_of, pages), default=0),
            hands_played=max((_hand_of(page) for page in pages if not _is_live(page)), default=0),
            left_channel=JoinInThread in kinds,
            ended=PlayAgain in kinds,
        )

    async def _of_tournament(self, tournament: ClubTournament) -> Progress | None:
        """Reads how far a tournament's card has come.

        Its card is edited in place, until that is deleted or gives way to the standings.
        """
        card_id = tournament.card.message_id
        if card_id and (card := await self._transport.posted(tournament.channel_id, card_id)):
            return _of_card(card.presses)
        mark = Structure(tournament.id)
        async for message in self._transport.history(tournament.channel_id, FURTHEST_BACK, card_id):
            if message.has(mark, since=tournament.era):
                return _of_card(message.presses)
        return None if card_id else Progress()


async def _with_retries(read: Callable[[], Awaitable[Progress | None]]) -> Progress | Exception | None:
    """Reads with retries. Returns None where Discord refuses, and the last failure where it never answers."""
    try:
        return await retry(read, RETRIES, when=may_pass)
    except FAILURES as error:
        log.warning("A channel cannot be read at start-up (%s)", describe(error))
        return None if is_refusal(error) else error


def _hand_of(presses: Sequence[Press]) -> int:
    """Returns the number of the hand that a message shows, or 0."""
    return next((press.hand for press in presses if isinstance(press, More)), 0)


def _is_live(presses: Sequence[Press]) -> bool:
    return any(isinstance(press, TurnPress | Resume) for press in presses)


def _has_had_buttons(view: PublicView, cursor: Cursor) -> bool:
    """Returns whether the channel should show any of the game's buttons.

    A lobby loses its buttons when the game begins, and the first hand may not be posted yet.
    """
    if cursor.page == LOBBY_PAGE:
        return cursor.message_id is not None and not view.game.begun
    return cursor.page > 1 or cursor.message_id is not None


def _of_card(presses: Sequence[Press]) -> Progress:
    """Reads a card's progress from its buttons. A card that has been called off has no buttons."""
    kinds = set(map(type, presses))
    return Progress(
        era=max((press.era for press in presses), default=0),
        begun=MyTable in kinds,
        ended=not kinds or ShowLeaderboard in kinds,
    )
