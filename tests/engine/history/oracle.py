"""Where pokerkit 0.7.7 departs from the rule books, and so is no oracle."""

from engine.rules import hand as hands
from engine.rules.state import WAGERS


def short_wager(hand):
    """Whether this round has had an all-in of less than a full bet or raise.

    pokerkit has its own rules for who may raise after one, and in limit by how much.
    """
    full = hand.setup.stakes.least_bet(hand.street)
    price = 0 if hand.board else hand.setup.opening_bet
    full = max(full, price)
    for event in hand.log:
        if event.street is hand.street and event.kind in WAGERS:
            if event.to - price < full:
                return True
            full, price = event.to - price, event.to
    return False


def first_raise_of_a_straddle(hand):
    """pokerkit lets it add one big blind, where the rules ask for a whole straddle."""
    unraised = not hand.board and not any(event.kind in WAGERS for event in hand.log)
    return unraised and hand.setup.opening_bet > hand.setup.stakes.big_blind


def several_odd_chips(hand):
    """pokerkit gives them all to one winner, and joins pots that have the same winners."""
    return sum(award.pot.chips % len(award.winners) for award in hand.awards) > 1


def departs(hand):
    setup = hand.setup
    big = setup.big_blind_seat
    return (
        setup.stacks[big] < setup.stakes.big_blind + setup.antes[big]
        # With equal blinds heads-up, it has the big blind open.
        or (len(setup.stacks) == 2 and setup.stakes.small_blind == setup.stakes.big_blind)
        or several_odd_chips(hand)
        or any(action.kind in WAGERS and short_wager(before) for before, action in hands.decisions(hand))
    )
