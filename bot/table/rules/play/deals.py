"""Applies the engine's moves for deals to a game that is a whole tournament, and tells what they change."""

from collections.abc import Callable

from bot.table.rules.events import Change, OfferChanged, advance
from bot.table.rules.session import Session
from engine.game import Game
from engine.tournament import deals
from engine.tournament.offers import Talks
from engine.tournament.sit_and_go import SitAndGo
from engine.tournament.tournament import Tournament

DealMove = Callable[[Tournament], Tournament]


def talks_in(game: Game) -> Talks:
    return game.talks if isinstance(game, SitAndGo) else Talks()


def whole_tournament(game: Game) -> SitAndGo:
    if not isinstance(game, SitAndGo):
        raise deals.NoDeal(deals.DealProblem.NO_PRIZES)
    return game


def apply(session: Session, move: DealMove) -> Change:
    game = whole_tournament(session.game)
    return advance(session, game.as_in(move(game.tournament)))


def time_out(session: Session) -> Change:
    return apply(session, deals.time_out)


def review(session: Session, before: Session) -> Change:
    """Opens or closes the offer as the game now requires. It follows every move."""
    was, game = talks_in(before.game), session.game
    if not isinstance(game, SitAndGo) or not (was.offer or game.talks.offer):
        return Change(session)
    reviewed = deals.review(game.tournament)
    return advance(session, game.as_in(reviewed), *news(was, reviewed))


def news(was: Talks, now: Tournament) -> tuple[OfferChanged, ...]:
    return () if was.stage == now.talks.stage else (OfferChanged(now),)
