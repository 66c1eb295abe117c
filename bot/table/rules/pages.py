"""A game is a run of messages, or pages: the lobby, a page for each hand, and then the standings."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.table.rules.session import PublicView
from engine.game import Game
from engine.table.table import TableHand
from engine.tournament.table import hold_of

LOBBY_PAGE = 0  # A hand's page is its number.


class Notice(Enum):
    """Names a page that shows no hand."""

    LOBBY = auto()
    PAUSED = auto()
    STANDINGS = auto()
    # A tournament's table has these in their place.
    SEATING = auto()
    HELD = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class Cursor:
    """Records how much of a game its channel has been shown. Every page before `page` is finished."""

    page: int = LOBBY_PAGE
    message_id: int | None = None
    done: bool = False


def content_of(view: PublicView, page: int) -> TableHand | Notice | None:
    """Returns what a page shows, or None while it has nothing to show, as between hands."""
    game = view.game
    if page == LOBBY_PAGE:
        return Notice.SEATING if view.tournament_id else Notice.LOBBY
    if game.table.latest and game.table.latest.number == page:
        return game.table.latest
    if page != game.hands_played + 1:
        return None  # Another process is ahead of this one.
    if game.ending:
        return Notice.CLOSED if view.tournament_id else Notice.STANDINGS
    if view.tournament_id:
        return Notice.HELD if hold_of(game) else None
    return Notice.PAUSED if view.pause else None


def past_the_end(game: Game) -> Cursor:
    standings_page = game.hands_played + 1
    return Cursor(standings_page + 1, done=True)
