"""Changes the plan of a tournament or a cash game that has yet to start."""

from collections.abc import Callable
from dataclasses import replace

from bot.tournaments.rules import sign_ups, timetable
from bot.tournaments.rules.club_tournament import ClubTournament, Plan
from bot.tournaments.rules.events import Edited, TournamentChange
from engine.rules.errors import Reason, Refused
from engine.table.seats import PlayerId

Amendment = Callable[[Plan], Plan]


def require_editable(tournament: ClubTournament) -> None:
    tournament.state.require_open()
    if tournament.begun:
        raise Refused(Reason.ALREADY_STARTED)


def plan_for(tournament: ClubTournament, *, every_week: bool) -> Plan:
    """Returns the plan that an edit begins from."""
    return tournament.usual if every_week and tournament.usual else tournament.plan


def edit(
    tournament: ClubTournament, amend: Amendment, by: PlayerId, now: float, *, every_week: bool
) -> TournamentChange:
    """Amends this week's plan, and with `every_week` that of the weeks to come.

    Everyone stays on the list. A new buy-in refunds the old one, and each must agree to it.
    """
    require_editable(tournament)
    was, usual = tournament.plan, tournament.usual or tournament.plan
    plan, usual = amend(was), amend(usual) if every_week else usual
    edited = replace(
        tournament,
        plan=plan,
        usual=usual if plan.repeat and usual != plan else None,
        state=replace(tournament.state, format=plan.format),
    )
    if plan == was:
        return TournamentChange(edited)
    mentioned = edited.card.mentioned and plan.mention == was.mention
    edited = replace(edited, card=replace(edited.card, event_outdated=True, mentioned=mentioned))
    if plan.starts_at != was.starts_at:
        edited = timetable.announced(replace(edited, starts_at=plan.starts_at), now)
    if plan.buy_in != was.buy_in:
        edited = replace(edited, unconfirmed=frozenset(edited.signed_up))
    change = sign_ups.settled(tournament, edited)
    return replace(change, events=(Edited(by, was, every_week), *change.events))
