"""Opens the session at each of a tournament's tables, keeps it up to date, and gives it a channel."""

from collections.abc import Mapping
from dataclasses import replace

from bot.domain.events import Change, advance
from bot.domain.session import NO_CHANNEL, NO_HOST, Pause, PublicView, Session
from bot.domain.tournaments.night import Night
from engine.table.seats import Occupant, PlayerId
from engine.table.table import Table
from engine.tournament.table import Briefing, TournamentTable

_SAME_TIME = 1  # Seconds. Sums of fractions drift, and that is no reason to save every table.


def game_at(view: PublicView) -> TournamentTable:
    if not isinstance(view.game, TournamentTable):
        raise TypeError(f"Game {view.id} is not part of a tournament")
    return view.game


def opened(night: Night, sessions: Mapping[int, Session]) -> dict[int, Session]:
    """Returns an empty session for each table that has none. `follow` seats its players."""
    tournament = night.tournament

    def session_for(number: int) -> Session:
        settings, briefing = tournament.format.table_settings, Briefing.of(tournament, number)
        game = TournamentTable(settings, Table(), number=number, briefing=briefing)
        view = PublicView(0, night.guild_id, NO_CHANNEL, NO_HOST, game)
        return Session(replace(view, parent_id=night.channel_id, night_id=night.id))

    return {n: session_for(n) for n in tournament.tables if n not in sessions and not tournament.ending}


def follow(session: Session, night: Night, sessions: Mapping[int, Session]) -> Change:
    """Takes on the seats, the blinds and any pause, as the night now has them."""
    was, game = session.game, game_at(session.public).following(night.tournament)
    arrivals = [player for player in game.seated if was.table.find(player.id) is None]
    for player in arrivals:
        came_from = next((other for other in sessions.values() if other.game.table.find(player.id)), None)
        session = _with_belongings(session, player.id, came_from)
    seated = {person.id for person in game.people}
    # Cards that are face up are dealt out, and a hand that has a buy-in at stake is played out.
    betting = game.live_hand is not None and not game.live_hand.betting_over
    frozen = night.tournament.paused and betting and not night.tournament.format.buy_in
    session = session.with_public(
        arriving=(session.public.arriving | _people(arrivals)) & seated,
        pause=Pause.ASKED if frozen else None,
    )
    ends, known = night.clock_ends, session.public.clock_ends
    same_level = game.briefing.level == night.tournament.level
    if same_level and (ends is None or known is None or abs(ends - known) > _SAME_TIME):
        session = session.with_public(clock_ends=ends)
    return advance(session, game)


def house(session: Session, night: Night, channel_id: int) -> Change:
    """Gives a table a channel: a new thread, or the tournament's own."""
    if session.public.housed or session.game.ending:
        return Change(session)
    parent_id = None if channel_id == night.channel_id else night.channel_id
    return Change(session.with_public(channel_id=channel_id, parent_id=parent_id))


def unhouse(session: Session, channel_id: int) -> Change:
    """Takes a table out of a channel that is gone or of no use.

    The hand waits, and everyone gets time to find the next.
    """
    view = session.public
    if view.channel_id != channel_id or not view.housed or view.game.ending:
        return Change(session)
    homeless = session.with_public(
        channel_id=NO_CHANNEL, parent_id=view.parent_id or channel_id, arriving=_people(view.game.people)
    )
    return Change(replace(homeless, ping=None))


def _people(players: list[Occupant]) -> frozenset[PlayerId]:
    return frozenset(player.id for player in players if not player.computer)


def _with_belongings(session: Session, who: PlayerId, came_from: Session | None) -> Session:
    """Carries over a moved player's time bank, missed turn, and the computers' read of them.

    An entry starts afresh.
    """
    bank_used = {other: used for other, used in session.bank_used.items() if other != who}
    reads, timed_out = dict(session.reads), session.timed_out - {who}
    if came_from:
        bank_used |= {who: came_from.bank_used[who]} if who in came_from.bank_used else {}
        reads |= {who: came_from.reads[who]} if who in came_from.reads else {}
        timed_out |= came_from.timed_out & {who}
    return replace(session, bank_used=bank_used, reads=reads, timed_out=timed_out)
