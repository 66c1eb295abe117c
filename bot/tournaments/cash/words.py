"""Words what a scheduled cash game says differently from a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import N_, _, number
from bot.tournaments.rules.club_tournament import ClubTournament, Plan
from engine.rules.errors import Reason, Refused

_REFUSALS: dict[Reason | Denial, str] = {
    Reason.ALREADY_ENTERED: N_("You are on the list already. The card shows it."),
    Reason.NOT_ENTERED: N_(
        "You are not on the list. To give up a seat at the table, use `/holdem leave` there."
    ),
    Reason.FIELD_FULL: N_(
        "Every seat is taken, and the waiting list is full. Try again if someone withdraws."
    ),
    Reason.TOO_FEW_ENTRANTS: N_(
        "Too few are in to open the table. Wait for more, or change its options with **Edit**."
    ),
    Reason.ALREADY_STARTED: N_("Its table is open already. Its host can end the game with `/holdem stop`."),
    Reason.TOURNAMENT_OVER: N_("That cash game is over. `/tournament list` shows what is coming."),
    Denial.BARRED_FROM_TOURNAMENT: N_("You were removed from this game. You can join the next one."),
}


@contextmanager
def as_a_cash_game(tournament: ClubTournament) -> Iterator[None]:
    """Rewords the refusals that would call a cash game a tournament."""
    try:
        yield
    except (Refused, Denied) as refusal:
        cause = refusal.reason if isinstance(refusal, Refused) else refusal.denial
        if tournament.plan.cash and cause in _REFUSALS:
            raise Declined(_(_REFUSALS[cause])) from None
        raise


def chips_taken(plan: Plan) -> str:
    words = _("Your stack of {chips} comes from your bankroll when the table opens, and not before.")
    return words.format(chips=number(plan.buy_in)) if plan.cash and plan.buy_in else ""
