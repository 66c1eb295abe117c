"""A game is a run of messages, or pages: the lobby, a page for each hand, and then the standings."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.table.rules.session import PublicView
from engine.game import Game
from engine.table.table import TableHand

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
        return Notice.LOBBY if game.standalone else Notice.SEATING
    if game.table.latest and game.table.latest.number == page:
        return game.table.latest
    if page != game.hands_played + 1:
        return None  # Another process is ahead of this one.
    if game.ending:
        return Notice.STANDINGS if game.standalone else Notice.CLOSED
    if game.held:
        return Notice.HELD
    return Notice.PAUSED if view.pause and view.has_host else None


def past_the_end(game: Game) -> Cursor:
    standings_page = game.hands_played + 1
    return Cursor(standings_page + 1, done=True)
