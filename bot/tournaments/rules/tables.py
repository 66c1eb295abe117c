"""Opens the session at each of a tournament's tables, keeps it up to date, and gives it a channel."""

from collections.abc import Mapping
from dataclasses import replace

from bot.table.rules.events import Change, advance
from bot.table.rules.session import NO_CHANNEL, NO_HOST, Pause, PublicView, Session
from bot.tournaments.rules.club_tournament import ClubTournament
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import Table
from engine.tournament.table import Briefing, TournamentTable

_SAME_TIME = 1  # Seconds. Sums of fractions drift, and that is no reason to save every table.


def game_at(view: PublicView) -> TournamentTable:
    if not isinstance(view.game, TournamentTable):
        raise TypeError(f"Game {view.id} is not part of a tournament")
    return view.game


def opened(tournament: ClubTournament, sessions: Mapping[int, Session]) -> dict[int, Session]:
    """Returns an empty session for each table that has none. `follow` seats its players."""
    state = tournament.state

    def session_for(number: int) -> Session:
        settings, briefing = state.format.table_settings, Briefing.of(state, number)
        game = TournamentTable(settings, Table(), number=number, briefing=briefing)
        view = PublicView(0, tournament.guild_id, NO_CHANNEL, NO_HOST, game)
        return Session(replace(view, parent_id=tournament.channel_id, tournament_id=tournament.id))

    return {n: session_for(n) for n in state.tables if n not in sessions and not state.ending}


def follow(session: Session, tournament: ClubTournament, sessions: Mapping[int, Session]) -> Change:
    """Takes on the seats, the blinds and any pause, as the tournament now has them."""
    was, game = session.game, game_at(session.public).following(tournament.state)
    arrivals = [player for player in game.seated if was.table.find(player.id) is None]
    for player in arrivals:
        came_from = next((other for other in sessions.values() if other.game.table.find(player.id)), None)
        session = _with_belongings(session, player.id, came_from)
    seated = {person.id for person in game.people}
    # Cards that are face up are dealt out, and a hand that has a buy-in at stake is played out.
    betting = game.live_hand is not None and not game.live_hand.betting_over
    frozen = tournament.state.paused and betting and not tournament.state.format.buy_in
    session = session.with_public(
        arriving=(session.public.arriving | _people(arrivals)) & seated,
        pause=Pause.ASKED if frozen else None,
    )
    ends, known = tournament.clock_ends, session.public.clock_ends
    same_level = game.briefing.level == tournament.state.level
    if same_level and (ends is None or known is None or abs(ends - known) > _SAME_TIME):
        session = session.with_public(clock_ends=ends)
    return advance(session, game)


def assign_channel(session: Session, tournament: ClubTournament, channel_id: int) -> Change:
    """Gives a table a channel: a new thread, or the tournament's own."""
    if session.public.has_channel or session.game.ending:
        return Change(session)
    parent_id = None if channel_id == tournament.channel_id else tournament.channel_id
    return Change(session.with_public(channel_id=channel_id, parent_id=parent_id))


def _people(players: list[SeatedPlayer]) -> frozenset[PlayerId]:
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
