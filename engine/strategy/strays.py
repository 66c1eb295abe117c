"""Defines what people do that sound play does not. Training plays these moves, and ranges allow for them.

Each figure is a share of the decisions at which the move is open.
"""

# Any action of ordinary size, with the cheaper mistakes the likelier, and among those a call with any cards.
STRAYS, BLIND_CALLS = 0.025, 0.004
STRAY_DOUBT = 0.25  # In pots: a mistake that costs this much more is a third as likely.

# A huge wager comes mostly from the best holdings, and seldom from the rest.
HUGE_WITH_THE_BEST, HUGE_WITH_THE_REST = 0.04, 0.001
BEST_HOLDINGS = 0.08

# The least wager is made in place of a larger one, and sometimes in place of a check or call.
LEAST_FOR_A_WAGER, LEAST_FOR_A_CHECK = 0.05, 0.008

# People limp with any hand that looks playable.
LIMPS, PLAYABLE_HOLDINGS = 0.04, 0.6
