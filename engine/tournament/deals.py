"""Lets those still in a tournament agree to share what is left to win, and end it.

Stacks change with every hand, and an offer that outlived one could be taken by whoever had just lost. So an
offer waits for the hands in play, and only then are its figures fixed and opened for answers. No hand is
dealt until it is closed. Everyone answers those figures, even the player who made the offer.
"""

from dataclasses import replace
from enum import Enum, auto

from engine.game import Ending
from engine.odds.icm import prize_shares
from engine.rules.errors import RuleError
from engine.table.seats import PlayerId
from engine.tournament.offers import Basis, Offer, Outcome, Talks
from engine.tournament.pool import Chips, apportion
from engine.tournament.tournament import Tournament

MOST_PLAYERS = 30  # Everyone must be able to read every figure, in one message.
OFFERS_IN_A_LEVEL = 3  # By one player, since each holds up the others.
ANSWER_SECONDS = 3 * 60


class DealProblem(Enum):
    NO_PRIZES = auto()
    NOT_STILL_IN = auto()
    ENDING = auto()
    TOO_SOON = auto()
    TOO_MANY_PLAYERS = auto()
    TOO_MANY_OFFERS = auto()
    WRONG_AMOUNTS = auto()
    CLOSED = auto()


class NoDeal(RuleError):
    def __init__(self, problem: DealProblem) -> None:
        super().__init__(problem)
        self.problem = problem


def at_stake(tournament: Tournament) -> int:
    """Returns what a deal shares: the prizes that are still open, and the bounties on those still in."""
    everyone = _with_newcomers(tournament)
    return sum(_open_prizes(everyone)) + sum(everyone.heads.values())


def figures(tournament: Tournament, basis: Basis) -> dict[PlayerId, int]:
    """Returns what each player would get, from the chip leader down.

    By chips, each first gets the lowest open prize, which they are sure of. Bounties always go by chips.
    """
    everyone = _with_newcomers(tournament)
    leaders = sorted(tournament.seated, key=lambda player: -player.stack)
    stacks, prizes = [player.stack for player in leaders], _open_prizes(everyone)
    if basis is Basis.ICM:
        shares = apportion(sum(prizes), prize_shares(stacks, prizes))
    else:
        shares = [min(prizes) + chips for chips in apportion(sum(prizes) - min(prizes) * len(stacks), stacks)]
    bounties = apportion(sum(everyone.heads.values()), stacks)
    return {each.id: share + bounty for each, share, bounty in zip(leaders, shares, bounties, strict=True)}


def why_no_offer(tournament: Tournament, by: PlayerId) -> DealProblem | None:
    problems = {
        DealProblem.NO_PRIZES: not tournament.format.buy_in,
        DealProblem.NOT_STILL_IN: not tournament.ending and not _is_staying(tournament, by),
        DealProblem.ENDING: bool(tournament.ending) or tournament.finishing or tournament.played_out,
        DealProblem.TOO_SOON: not tournament.contestants and tournament.between_hands,
        DealProblem.TOO_MANY_PLAYERS: len(tournament.seated) > MOST_PLAYERS,
        DealProblem.TOO_MANY_OFFERS: _offers_made(tournament, by) >= OFFERS_IN_A_LEVEL,
    }
    return next((problem for problem, found in problems.items() if found), None)


def require_may_offer(tournament: Tournament, by: PlayerId) -> None:
    if problem := why_no_offer(tournament, by):
        raise NoDeal(problem)


def propose(tournament: Tournament, by: PlayerId, basis: Basis, typed: Chips | None = None) -> Tournament:
    """Makes an offer, in place of any other."""
    require_may_offer(tournament, by)
    offer, talks = Offer(basis, by, typed or {}), tournament.talks
    if basis is Basis.TYPED and not _adds_up(tournament, offer.amounts):
        raise NoDeal(DealProblem.WRONG_AMOUNTS)
    made = {**talks.made, by: (tournament.level, _offers_made(tournament, by) + 1)}
    return review(replace(tournament, talks=Talks(talks.number + 1, offer, made=made)))


def answer(tournament: Tournament, who: PlayerId, number: int, *, agreed: bool) -> Tournament:
    """Takes an answer to the offer of that number. One refusal closes it, and the last consent pays it."""
    talks = review(tournament).talks
    if (offer := talks.open_offer) is None or number != talks.number:
        raise NoDeal(DealProblem.CLOSED)
    if who not in offer.amounts:
        raise NoDeal(DealProblem.NOT_STILL_IN)
    if not agreed:
        return replace(tournament, talks=talks.closed(Outcome.DECLINED))
    offer = replace(offer, agreed=offer.agreed | {who})
    if offer.agreed != offer.amounts.keys():
        return replace(tournament, talks=replace(talks, offer=offer))
    payouts = _with_newcomers(tournament).pool.after_deal(offer.amounts)
    return replace(tournament, payouts=payouts, talks=talks.closed(Outcome.AGREED)).end(Ending.LAST_HAND)


def time_out(tournament: Tournament) -> Tournament:
    return replace(tournament, talks=tournament.talks.closed(Outcome.TIMED_OUT))


def review(tournament: Tournament) -> Tournament:
    """Opens an offer once no hand is in play, and closes one that no longer fits. It follows every move."""
    if (offer := tournament.talks.offer) is None:
        return tournament
    outdated = offer.amounts and not _adds_up(tournament, offer.amounts)
    if outdated or tournament.finishing or tournament.played_out or tournament.table_of(offer.by) is None:
        return replace(tournament, talks=tournament.talks.closed(Outcome.OVERTAKEN))
    if offer.open or not tournament.between_hands:
        return tournament
    opened = replace(offer, amounts=offer.amounts or figures(tournament, offer.basis), open=True)
    return replace(tournament, talks=replace(tournament.talks, offer=opened))


def _adds_up(tournament: Tournament, amounts: Chips) -> bool:
    if amounts.keys() != {player.id for player in tournament.seated}:
        return False
    return all(chips >= 0 for chips in amounts.values()) and sum(amounts.values()) == at_stake(tournament)


def _is_staying(tournament: Tournament, who: PlayerId) -> bool:
    return who not in tournament.removed and any(p.id == who and not p.leaving for p in tournament.seated)


def _offers_made(tournament: Tournament, who: PlayerId) -> int:
    level, count = tournament.talks.made.get(who, (0, 0))
    return count if level == tournament.level else 0


def _open_prizes(tournament: Tournament) -> list[int]:
    return tournament.pool.prizes[: len(tournament.seated)]


def _with_newcomers(tournament: Tournament) -> Tournament:
    """Counts in those who have yet to be dealt a hand. An early end would refund them, but a deal is theirs
    to refuse.
    """
    return replace(tournament, newcomers=tuple(w for w in tournament.newcomers if w in tournament.former))
