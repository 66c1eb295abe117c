"""The engine and pokerkit play the same random hands in step, and must agree at every turn."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pokerkit import (
    Automation,
    FixedLimitTexasHoldem,
    HandHistory,
    Mode,
    NoLimitTexasHoldem,
    PotLimitPokerMixin,
    UnfixedLimitHoldem,
)
from pokerkit.games import TexasHoldemMixin

from bot.table.words.hand_faults import cause
from engine.cards import DECK, notation
from engine.history.replay import Status
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.settings import House
from engine.rules.state import FOLD, Blind, Setup, Stakes, Structure
from tests.engine.history.oracle import first_raise_of_a_straddle, several_odd_chips, short_wager
from tests.engine.history.records import replay_all
from tests.engine.telling import offered

pytestmark = pytest.mark.long

BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
AUTOMATIONS = tuple(automation for automation in Automation if automation not in BY_HAND)


class PotLimitTexasHoldem(PotLimitPokerMixin, TexasHoldemMixin, UnfixedLimitHoldem):
    max_completion_betting_or_raising_count = None


def random_setup(structure, rng):
    """Stacks of every depth, each of which covers a big blind and an ante."""
    players, (small, big) = rng.randint(2, 9), rng.choice([(1, 2), (2, 5), (10, 20)])
    stakes = Stakes(structure, small, big, big, 2 * big if structure is Structure.LIMIT else big)
    stacks = tuple(rng.randint(2 * big, rng.choice([5, 20, 100]) * big) for _ in range(players))
    small_seat, big_seat = (1, 0) if players == 2 else (0, 1)
    big_blind_ante = tuple(big * (seat == big_seat) for seat in range(players))
    antes = rng.choice([(0,) * players, (1,) * players, big_blind_ante])
    return Setup(stakes, stacks, small_seat, big_seat, antes, matched_antes=antes != big_blind_ante)


def with_extra_blinds(setup, rng):
    """One or two straddles in any seats, and perhaps a newcomer's post, all paid in full."""
    big = setup.stakes.big_blind
    seats = rng.sample(range(2, len(setup.stacks)), len(setup.stacks) - 2)
    straddles = tuple(map(Blind, seats, rng.choice([(), (2 * big,), (2 * big,), (2 * big, 4 * big)])))
    posts = tuple(Blind(seat, big) for seat in seats[2 : 2 + rng.randint(0, 2)])
    stacks = tuple(stack + 4 * big for stack in setup.stacks)
    return replace(setup, stacks=stacks, straddles=straddles, posts=posts)


def their_game(setup):
    stakes, antes = setup.stakes, setup.antes[::-1] if len(setup.antes) == 2 else setup.antes
    posts = {seat: -chips for seat, chips in setup.posts}
    blinds = {0: stakes.small_blind, 1: stakes.big_blind} | dict(setup.straddles) | posts
    common = (AUTOMATIONS, setup.matched_antes, antes, blinds)
    if stakes.structure is Structure.LIMIT:
        return FixedLimitTexasHoldem(*common, stakes.early_bet, stakes.late_bet, mode=Mode.CASH_GAME)
    game = NoLimitTexasHoldem if stakes.structure is Structure.NO_LIMIT else PotLimitTexasHoldem
    return game(*common, stakes.early_bet, mode=Mode.CASH_GAME)


def their_offer(state):
    least = state.min_completion_betting_or_raising_to_amount
    sizes = least and (least, state.max_completion_betting_or_raising_to_amount)
    return state.actor_index, state.checking_or_calling_amount, sizes


def take_turn(hand, state, rng, counts):
    ours, theirs = offered(hand), their_offer(state)
    if theirs[2] and first_raise_of_a_straddle(hand) and hand.setup.stakes.structure is not Structure.LIMIT:
        actor = hand.seats[hand.actor]
        theirs = (*theirs[:2], (min(2 * hand.setup.opening_bet, actor.bet + actor.stack), theirs[2][1]))
    # pokerkit does not count the big blind towards limit's cap.
    capped = hand.setup.stakes.structure is Structure.LIMIT and not hand.board and hand.round.bets == 4
    valid = not capped and not short_wager(hand)
    assert ours[:2] == theirs[:2]
    assert ours == theirs or not valid
    counts["turns"] += 1
    counts["turns compared in full"] += valid

    legal, roll = legal_actions(hand), rng.random()
    if roll < 0.25 and legal.to_call:
        action = FOLD
        state.fold()
    elif roll > 0.7 and legal.wager and ours == theirs:
        action = legal.nearest_wager(rng.choice([0, 0, legal.most, rng.randint(legal.least, legal.most)]))
        state.complete_bet_or_raise_to(action.to)
    else:
        action = legal.check_or_call
        state.check_or_call()
    return hands.act(hand, hand.actor, action)


def play_both(setup, game, rng, counts):
    deal = deal_from(rng.sample(DECK, 52), len(setup.stacks), House.SIMPLE)
    hand, state = hands.start(setup), game(setup.stacks, len(setup.stacks))
    for hole in deal.holes:
        state.deal_hole(notation(hole))
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
            dealt = len(state.board_cards)
            state.deal_board(notation(deal.board[dealt : max(3, dealt + 1)]))
            assert hand.actor is None
            if not hand.betting_over:
                hand = dealer_step(hand, deal, House.SIMPLE)
        elif hand.actor is None:  # pokerkit asks a lone player who has nothing to decide.
            assert hand.betting_over
            assert state.check_or_call().amount == 0
        else:
            hand = take_turn(hand, state, rng, counts)
    while not hand.over:
        hand = dealer_step(hand, deal, House.SIMPLE)
    return hand, state


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize(
    ("seeds", "straddled"),
    [
        (range(250), False),
        (range(60), True),
        pytest.param(range(250, 5000), False, marks=pytest.mark.slow),
        pytest.param(range(60, 2000), True, marks=pytest.mark.slow),
    ],
)
def test_both_engines_offer_the_same_and_pay_the_same(structure, seeds, straddled):
    counts = Counter()
    for seed in seeds:
        rng = Random(seed)
        setup = random_setup(structure, rng)
        setup = with_extra_blinds(setup, rng) if straddled else setup
        game = their_game(setup)
        hand, state = play_both(setup, game, rng, counts)
        if not several_odd_chips(hand):
            assert hand.stacks == tuple(state.stacks), seed
            counts["hands"] += 1
        if structure is not Structure.POT_LIMIT:  # PHH has no name for it that pokerkit knows.
            history = HandHistory.from_game_state(game, state, ante_trimming_status=setup.matched_antes)
            [result] = replay_all(history.dumps())
            assert (result.status, cause(result)) == (Status.OK, ""), history.dumps()
            assert result.stacks == tuple(state.stacks) or several_odd_chips(hand), seed
    assert counts["hands"] > 0.95 * len(seeds)
    assert counts["turns compared in full"] > 0.75 * counts["turns"]
