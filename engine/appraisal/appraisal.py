"""Works out what each of a player's options is worth.

The Hint, verdicts, puzzles and computer players all ask here.

There are three sources, and a lower one never overrules a higher:

1. The facts rule out actions that are wrong whatever the rivals hold.
2. Calculation against the rivals' ranges values an action that little or no betting can follow. On the river
   between two, `solved` goes further and values every action.
3. The learned strategy values the rest, and its frequencies choose among actions that are worth the same.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from engine.appraisal.counting import Count
from engine.appraisal.facts import Facts, facts_of
from engine.appraisal.solving import Solving, is_solvable
from engine.appraisal.values import FOLDING, Source, Value
from engine.odds.equity import Effort
from engine.odds.ranges import holding_index
from engine.rules.pots import cut_pots
from engine.rules.state import FOLD, WAGERS, Action, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.evidence import faces_a_shove
from engine.strategy.holdings import rank_among_all
from engine.strategy.menu import FOLDS, MOST, SMALL, STAYS, at_stake, size_in_pots
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read
from engine.strategy.situation import Situation

FULL_EFFORT = Effort(error=0.007, most_deals=10_000, exact_up_to=60_000)
QUICK_EFFORT = Effort(error=0.009, most_deals=3000, exact_up_to=1100)  # For computers, which ask often.

_DOUBTED_CALL = 0.5  # Of the gap between its counted and its learned value.
_RAREST_WAGER = 0.02
_AMONG_THE_BEST = 1.8  # As `rank_among_all` gives it: the best twentieth of all holdings.
_DRY = 0.25  # A side pot under this share of the whole is not worth a bet for its own sake.


class Option(NamedTuple):
    choice: int  # Its place on the menu.
    action: Action
    frequency: float  # How often the learned strategy takes it.
    value: Value
    learned: Value  # What the strategy alone makes of it.
    open: bool  # Whether it keeps to the facts, and to the strategy's conventions.


@dataclass(frozen=True, slots=True)
class Appraisal:
    view: SeatView
    reads: Sequence[Read]
    spot: Situation
    facts: Facts
    options: tuple[Option, ...]  # Mildest first. A huge wager is not among them.
    count: Count = field(repr=False)

    @property
    def against(self) -> tuple[int, ...]:
        """Returns the rivals who have chosen to be in.

        Until there is a raise, a full blind is in for nothing.
        """
        return _against(self.view)

    @property
    def chance(self) -> float:
        """Returns the share of a showdown with those rivals' likely hands."""
        return self.count.deals(self.against).equity.share

    @property
    def price(self) -> float:
        """Returns the share of the pot that a call must win to break even; 0 when a check is free."""
        return self.spot.to_call / (self.spot.pot + self.spot.to_call)

    @property
    def stay(self) -> Option:
        return next(option for option in self.options if option.action.kind in (Kind.CHECK, Kind.CALL))

    @property
    def wagers(self) -> list[Option]:
        return [option for option in self.options if option.action.kind in WAGERS]

    def frequency(self, kind: Kind) -> float:
        return sum(option.frequency for option in self.options if option.action.kind is kind)

    def value_of(self, action: Action) -> Value:
        """Returns the value of any legal action.

        A wager lies between the sizes that were valued, from a check or call up.
        """
        if action.kind not in WAGERS:
            return FOLDING if action == FOLD else self.stay.value
        known = {option.action.to: option.value for option in (self.stay, *self.wagers)}
        if action.to in known and known[action.to].source is not Source.LEARNED:
            return known[action.to]
        within_the_solution = self.stay.value.source is Source.SOLVED and action.to < max(known)
        if is_countable(self.view, action) and not within_the_solution:
            return self.count.value_of(action)
        if size_in_pots(self.spot, action.to) > size_in_pots(self.spot, max(known)):
            most = decision_in(self.view.hand).action(MOST)
            known[most.to] = self.count.value_of(most)
        sizes = [math.log1p(size_in_pots(self.spot, to)) for to in known]
        size, values = math.log1p(size_in_pots(self.spot, action.to)), list(known.values())
        chips, noise, swing = (np.interp(size, sizes, each) for each in list(zip(*values, strict=True))[1:])
        return Value(values[-1].source, float(chips), float(noise), float(swing))


def appraise(
    view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT, *, river_bets: bool = True
) -> Appraisal:
    """Values a player's options without the solver. The seeds are fixed, so asking twice gives one answer.

    `river_bets` is passed to `is_countable`.
    """
    decision, facts, count = decision_in(view.hand), facts_of(view), Count(view, reads, effort)
    outlook = decision.outlook(view.cards, reads)
    frequencies, values, errors = (each.tolist() for each in (*outlook, decision.errors(outlook)))
    rank = rank_among_all(view.hand.board)[holding_index(view.cards)]
    may_wager = facts.cannot_lose or rank > _AMONG_THE_BEST or sum(frequencies[SMALL:]) >= _RAREST_WAGER
    would_bluff = decision.spot.street == Street.RIVER and rank < 0 and not decision.spot.all_in

    def option(choice: int) -> Option:
        action, is_wager = decision.action(choice), choice >= SMALL
        is_open = decision.allowed[choice] and (may_wager or not is_wager) and not facts.rule_out(action)
        learned = FOLDING if choice == FOLDS else Value(Source.LEARNED, values[choice], errors[choice])
        # Counting takes time, so a wager that will not be advised is counted only if it is asked about.
        can_wait = is_wager and (would_bluff or not is_open)
        is_counted = not can_wait and is_countable(view, action, river_bets=river_bets)
        value = count.value_of(action) if is_counted else learned
        return Option(choice, action, frequencies[choice], value, learned, is_open)

    options = [option(choice) for choice in decision.offered if decision.ordinary[choice]]
    stay = next(each for each in options if each.choice == STAYS)
    doubted = tuple(_doubted(each, stay, decision.spot) for each in options)
    return Appraisal(view, reads, decision.spot, facts, doubted, count)


def is_countable(view: SeatView, action: Action, *, river_bets: bool = True) -> bool:
    """Returns whether so little betting can follow an action that it is worth its share of a showdown.

    With `river_bets` that takes in every check and wager on the river. Counting those sharpens their cost far
    more than the choice among them, so computer players save the time.
    """
    hand, spot = view.hand, decision_in(view.hand).spot
    if action == FOLD:
        return False
    if faces_a_shove(spot) or action.to >= at_stake(spot):
        return True
    if spot.street == Street.RIVER and (river_bets or action.kind is Kind.CALL):
        return True
    if action.kind is Kind.CALL:
        reaches = (hand.seats[seat].bet + hand.seats[seat].stack for seat in _against(view))
        return min(spot.reach, max(reaches)) <= spot.to_match
    return spot.street > 0 and not spot.to_call and has_dry_side_pot(view)


def has_dry_side_pot(view: SeatView) -> bool:
    """Returns whether nearly all of the pot must be won at a showdown, because a rival is all in."""
    hand = view.hand
    all_in = [seat for seat in view.rivals if hand.seats[seat].all_in]
    side_pot = sum(pot.chips for pot in cut_pots(hand) if not set(pot.seats) & set(all_in))
    return bool(all_in) and side_pot < _DRY * hand.pot


def contenders(options: Iterable[Option]) -> list[Option]:
    """Returns the options that none of the others beats by more than the error."""
    options = list(options)
    return [option for option in options if not any(_beats(other, option) for other in options)]


def may_be_solved(appraisal: Appraisal) -> bool:
    """Returns whether the solver may be asked.

    Only the river is quick enough. The solver counts chips, so it is not asked where prizes matter.
    """
    view = appraisal.view
    return view.hand.street is Street.RIVER and is_solvable(view.hand) and not view.prizes


def solved(appraisal: Appraisal) -> Appraisal:
    """Returns the appraisal with the solver's value for every option, and the rival's range as it
    plays it.
    """
    solving = Solving(appraisal.view, appraisal.reads, [option.action for option in appraisal.options])
    solving.solver.solve()
    if solving.is_rare_line:
        return appraisal
    values = solving.values()
    options = tuple(each._replace(value=values[each.action]) for each in appraisal.options)
    ranges = {appraisal.view.rivals[0]: solving.rivals_range()}
    return replace(
        appraisal, options=options, count=Count(appraisal.view, appraisal.reads, FULL_EFFORT, ranges)
    )


def _beats(option: Option, other: Option) -> bool:
    """Returns whether one option is clearly better than another.

    Between two of its own values, the strategy is believed only if its frequencies agree.
    """
    gap, error = option.value.over(other.value)
    both_learned = option.value == option.learned and other.value == other.learned
    return gap > error and not (both_learned and option.frequency < other.frequency)


def _doubted(option: Option, stay: Option, spot: Situation) -> Option:
    """Widens an option's error.

    After the flop a count is only as good as its ranges, so a gap from the learned value joins its error.

    For a wager the gap is any gain that the strategy does not see, which rests on a guess of who calls. A
    huge bet is outside what the strategy knows, so calling one is left to the count alone.
    """
    value, gap = option.value, option.value.chips - option.learned.chips
    if value.source is Source.LEARNED or not spot.street or option.choice == FOLDS:
        return option
    if option is not stay:
        gain = value.chips - stay.value.chips
        doubt = max(0, gain - max(0, option.learned.chips - stay.learned.chips))
    else:
        doubt = _DOUBTED_CALL * abs(gap) if spot.to_call and not faces_a_shove(spot) else 0
    return option._replace(value=value._replace(noise=math.hypot(value.noise, doubt)))


def _against(view: SeatView) -> tuple[int, ...]:
    hand = view.hand
    chosen = {event.seat for event in hand.log if event.kind in (Kind.CALL, *WAGERS) or event.all_in}
    if not any(event.kind in WAGERS for event in hand.log):
        chosen.add(hand.setup.last_blind_seat)
        chosen.update(seat for seat, chips in hand.setup.posts if chips == hand.setup.opening_bet)
    return tuple([rival for rival in view.rivals if hand.board or rival in chosen] or view.rivals)
