"""The trainer plays the engine's game, and shows the network what play will show it."""

from random import Random

import numpy as np
import pytest

from engine.cards import DECK
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.ranking import strength
from engine.rules.settings import House
from engine.rules.state import Blind, Kind, Setup, Stakes, Structure
from engine.strategy.evidence import TRAITS
from engine.strategy.holdings import card_inputs
from engine.strategy.inputs import CARDS_AT, SITUATION_AT, read_inputs
from engine.strategy.network import shipped
from engine.strategy.policy import Decision
from engine.strategy.reads import Read, leanings_of
from engine.strategy.tracking import learn
from tests.engine.telling import random_action
from training import cards, reads, simulator
from training.decisions import decide
from training.tables import TABLE

# One process compiles for all of them.
pytestmark = [pytest.mark.long, pytest.mark.xdist_group("training")]

STRUCTURES = {
    Structure.NO_LIMIT: simulator.NO_LIMIT,
    Structure.POT_LIMIT: simulator.POT_LIMIT,
    Structure.LIMIT: simulator.LIMIT,
}
ONLY = np.zeros(1, np.int64)


def random_setup(rng):
    """With many short stacks, which is where the rules are hardest."""
    seats, structure = rng.choice([2, 2, 3, 4, 6, 10]), rng.choice(list(Structure))
    late = 40 if structure is Structure.LIMIT or rng.random() < 0.2 else 20
    stacks = tuple(rng.randint(1, rng.choice([50, 150, 600, 5000])) for _ in range(seats))
    small, big = (1, 0) if seats == 2 else rng.choice([(0, 1), (0, 1), (None, 0)])
    equal, lone = rng.choice([(0, 0), (2, 0), (0, 20)])
    antes = tuple(equal + lone * (seat == big) for seat in range(seats))
    if rng.random() < 0.1:  # Everyone antes, and there are no blinds.
        return Setup(Stakes(structure, 0, 0, 20, late), stacks, small, big, (40,) * seats, True)
    straddles = (Blind(big + 1, 40),) if seats > 2 and rng.random() < 0.2 else ()
    stakes = Stakes(structure, rng.choice([10, 15]), 20, 20, late)
    return Setup(stakes, stacks, small, big, antes, bool(equal), straddles)


def simulated(setup):
    copies, stakes = np.zeros(1, simulator.HAND), setup.stakes
    copy = copies[0]
    copy["seats"], copy["structure"] = len(setup.stacks), STRUCTURES[stakes.structure]
    copy["small_blind"], copy["big_blind"] = stakes.small_blind, stakes.big_blind
    copy["early_bet"], copy["late_bet"] = stakes.early_bet, stakes.late_bet
    copy["stack"][: len(setup.stacks)] = setup.stacks
    small = simulator.NOBODY if setup.small_blind_seat is None else setup.small_blind_seat
    antes = (max(setup.antes), 0) if setup.matched_antes else (0, max(setup.antes))
    straddle = setup.last_blind_seat if setup.straddles else simulator.NOBODY
    simulator.start(copy, small, setup.big_blind_seat, straddle, *antes)
    return copies


def in_step(seed):
    """One random hand in both, at each decision and then at the end."""
    rng = Random(seed)
    setup = random_setup(rng)
    hand, copies = hands.start(setup), simulated(setup)
    deal = deal_from(rng.sample(DECK, 52), len(setup.stacks), House.SIMPLE)
    while not hand.over:
        if hand.actor is None:
            hand = dealer_step(hand, deal, House.SIMPLE)
            continue
        action = random_action(hand, rng)
        yield hand, copies, deal, action
        hand = hands.act(hand, hand.actor, action)
        simulator.act(copies[0], action.kind is Kind.FOLD, action.to)
    yield hand, copies, deal, None


def laid_out(deal):
    boards, deals = np.zeros(1, cards.BOARD), np.zeros(1, cards.DEAL)
    cards.describe_board(boards[0], deal.board)
    deals["holes"][0, : len(deal.holes)] = deal.holes
    cards.lay_out(deals[0], len(deal.holes), boards[0])
    return deals


def test_turns_choices_and_winnings_are_the_engines():
    side_pots = 0
    for seed in range(3000):
        for hand, (copy,), deal, action in in_step(seed):
            if action:
                legal = legal_actions(hand)
                assert (copy["actor"], copy["street"]) == (hand.actor, hand.street), seed
                assert simulator.legal(copy) == (legal.to_call, legal.least, legal.most), seed
                continue
            assert copy["actor"] == simulator.NOBODY, seed
            ranks = np.array([strength(hole + deal.board) for hole in deal.holes])
            stacks = [copy["stack"][n] + simulator.winnings(copy, n, ranks) for n in range(len(ranks))]
            assert stacks == pytest.approx(hand.stacks, abs=len(hand.awards) - 0.01), seed  # Odd chips aside.
            side_pots += len(hand.awards) > 1
    assert side_pots > 500


def test_the_network_is_shown_the_same_in_training_and_in_play():
    compared, rng = 0, Random(1)
    for seed in range(150):
        steps = in_step(seed)
        tables, deals = np.zeros(1, TABLE), None
        for hand, copies, deal, action in steps:
            if deals is None:
                deals = laid_out(deal)
                known = [Read().after(rng.choice(TRAITS), 0.2, did=True) for _ in hand.seats]
                tables["watchful"], tables["leanings"][0, : len(known)] = True, leanings_of(known)
            if not action:
                continue
            decision, own = Decision(hand), deal.holes[hand.actor]
            row = decision.row.copy()
            row[:CARDS_AT] = read_inputs(leanings_of(known), decision.chief, decision.others)
            row[CARDS_AT:SITUATION_AT] = card_inputs(hand.board, own)
            batch = decide(shipped(), copies, ONLY, ONLY, deals, tables)
            assert simulator.situation(copies[0]) == decision.spot, seed
            assert batch.rows[0] == pytest.approx(row, abs=1e-5), seed
            frequencies, values = decision.outlook(own, known)
            assert batch.decisions["chances"][0] == pytest.approx(frequencies, abs=1e-3), seed
            assert batch.decisions["values"][0] == pytest.approx(values, rel=1e-3, abs=0.05), seed
            compared += 1
    assert compared > 800


def test_reads_form_the_same_in_training_and_in_play():
    for seed in range(60):
        tables = np.zeros(1, TABLE)
        tables["beliefs"] = reads.BELIEFS_AT_FIRST
        for hand, (copy,), _, action in in_step(seed):
            if action:
                beliefs, spot = tables["beliefs"][0, hand.actor], simulator.situation(copy)
                reads.observe(beliefs, spot, Decision(hand).usual(), action.kind is Kind.FOLD, action.to)
        tables["seats"] = seats = len(hand.seats)
        reads.publish(tables[0])
        # Saved reads are rounded to whole numbers.
        assert tables["leanings"][0, :seats] == pytest.approx(
            leanings_of(learn([Read()] * seats, hand)), abs=0.03
        )


def test_an_all_in_is_paid_by_its_chances():
    setup = Setup(Stakes(Structure.NO_LIMIT, 10, 20, 20, 20), (500, 500), 1, 0, (0, 0), False)
    (copy,), rng = simulated(setup), np.random.default_rng(1)
    simulator.act(copy, False, 500)
    simulator.act(copy, False, 0)
    boards, deals, won = np.zeros(1, cards.BOARD), np.zeros(1, cards.DEAL), []
    for _ in range(1000):
        boards["cards"] = rng.choice(48, 5, replace=False)
        cards.deal_cards(deals[0], 2, boards[0], rng)
        cards.give_cards(deals[0], 2, boards[0], 0, np.array([50, 51]))
        assert sorted([*deals["holes"][0, :2].ravel(), *deals["stub"][0, :48]]) == list(DECK)
        won.append(cards.payout(copy, deals[0], 0, cards.LOOKUP, np.zeros(10, np.int64)))
    assert np.mean(won) == pytest.approx(852, abs=8)  # Aces against a random hand.
