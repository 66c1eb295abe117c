"""Every sentence is true of its hand. Each claim is checked from the cards, the rules or the figures."""

import re
from itertools import combinations
from random import Random

import pytest

from bot.table.words.advice.facts import facts
from bot.table.words.advice.hints import reason
from bot.table.words.advice.made_hands import hand_words
from bot.table.words.advice.verdicts import grade_words, why
from engine.cards import ACE, DECK, rank_of, suit_of
from engine.coach.review import verdict_on
from engine.rules.betting import legal_actions
from engine.rules.ranking import Category, category_of, strength
from engine.rules.state import WAGERS, Kind
from engine.rules.views import SeatView
from tests.engine.coach.spots import VOICE, generated_spot, generated_studies, sample_actions

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("generated spots")]


def untrue(claims, words):
    return [claim for claim, true in claims.items() if claim in words and not true]


def others(view):
    unseen = set(DECK) - {*view.cards, *view.hand.board}
    return [strength(cards + view.hand.board) for cards in combinations(unseen, 2)]


def claims_of_the_spot(view, advice):
    hand, legal, board = view.hand, legal_actions(view.hand), view.hand.board
    chance, price = round(advice.chance, 2), round(advice.price, 2)
    own, rest = strength(view.cards + board), others(view) if board else [0, 1 << 30]
    all_in = any(hand.seats[seat].all_in for seat in view.rivals)
    later = any(seat > view.seat and hand.seats[seat].stack for seat in view.rivals)
    raised = any(event.kind in WAGERS and event.street is hand.street for event in hand.log)
    return {
        "above the price": chance > price,
        "below the price": chance < price,
        "probably ahead": chance >= 0.5,
        "probably well ahead": chance >= 0.7,
        "probably behind": chance <= 0.5,
        "probably beaten": chance <= 0.5,
        "lose more often than not": chance <= 0.5 and own > min(rest),
        "for free": not legal.to_call,
        "draw will not": len(board) in (3, 4),
        "your draw": len(board) in (3, 4),
        "strong draw": len(board) in (3, 4),
        "next card": len(board) in (3, 4),
        "later rounds": len(board) < 5,
        "More bets are likely": len(board) < 5,
        "last chance": len(board) == 5,
        "win the pot at once": not all_in,
        "win at once": not all_in,
        "A sound bluff": not all_in,
        "all in and c": all_in,
        "all in, and cannot fold": all_in,
        "cannot lose": own >= max(rest),
        "could not lose": own >= max(rest),
        "No hand is ahead": own >= max(rest),
        "are ahead of yours": own < max(rest),
        "Nobody can beat the board": max(rest) == own == strength(board or view.cards),
        "beats nothing": own <= min(rest),
        "could not beat any other": own <= min(rest),
        "You have position": not later,
        "act last after the flop": not later,
        "out of position": later,
        "Against a raise": raised,
        "Those who only called": not raised and any(event.kind is Kind.CALL for event in hand.log),
        "A pocket pair": rank_of(view.cards[0]) == rank_of(view.cards[1]),
        "A bet this large usually": advice.price > 0.38,
    }


def test_each_sentence_of_a_hint_and_of_a_verdict_is_true():
    said = set()
    for studied in generated_studies():
        view, advice = studied.appraisal.view, studied.hint
        claims, legal = claims_of_the_spot(view, advice), legal_actions(view.hand)
        words = " ".join([reason(view, advice, VOICE), *facts(view, advice, VOICE)])
        assert untrue(claims, words) == [], words
        for action in sample_actions(view):
            verdict = verdict_on(studied, action)
            added = (action.to - view.hand.round.to_match) / (studied.appraisal.spot.pot + legal.to_call)
            of_the_play = {
                "larger size": action.to > advice.action.to,
                "smaller size": action.to < advice.action.to,
                "A bet this small": action.kind in WAGERS and added < 0.5,
                "A bet this large drives": added > 1,
                "bluff risks far more": added > 3,
                "nothing to call": not legal.to_call,
                "Sound play": verdict.frequency >= 0.05,
            }
            words = why(view, verdict, VOICE)
            assert untrue(claims | of_the_play, words) == [], words
            assert words.startswith("Better: ") == bool(verdict.fault)
            assert "cost about 0" not in grade_words(verdict, VOICE)
            said |= {claim for claim in claims | of_the_play if claim in words}
    assert len(said) >= 25


def test_a_hands_name_is_true():
    names, rng = set(), Random(1)
    hands = [hand for seed in range(300) if (hand := generated_spot(seed)[0].hand).board]
    for hand in hands * 15:
        board = hand.board
        view = SeatView(hand, hand.actor, tuple(rng.sample([card for card in DECK if card not in board], 2)))
        name, own = hand_words(view), strength(view.cards + board)
        kind, (low, high) = category_of(own), sorted(map(rank_of, view.cards))
        ranks = sorted({rank_of(card) for card in board}, reverse=True)
        kicker, suits = low + high - ranks[0], [suit_of(card) for card in board]
        claims = {
            "No pair": kind is Category.HIGH_CARD,
            "Ace high": kind is Category.HIGH_CARD and high == ACE,
            "Two overcards": kind is Category.HIGH_CARD and low > ranks[0],
            "Only the board's": kind is category_of(strength(board)),
            "You play the board": own == strength(board),
            "Top pair": ranks[0] in (low, high) and kind in (Category.PAIR, Category.TWO_PAIR),
            "top kicker": not set(range(kicker + 1, ACE + 1)) - set(ranks),
            "weak kicker": kicker < 8,
            "Second pair": len(ranks) > 1 and ranks[1] in (low, high),
            "Bottom pair": ranks[-1] in (low, high),
            "An overpair": low == high > ranks[0],
            "below every board card": low == high < ranks[-1],
            "below the top card": low == high < ranks[0],
            "Top two pair": [high, low] == ranks[:2],
            "Two pair": kind is Category.TWO_PAIR and low != high and {low, high} <= set(ranks),
            "A set": kind is Category.THREE_OF_A_KIND and low == high,
            "Trips": kind is Category.THREE_OF_A_KIND and low != high,
            "straight": kind is Category.STRAIGHT,
            " flush": kind in (Category.FLUSH, Category.STRAIGHT_FLUSH) and max(map(suits.count, suits)) > 2,
            "A full house": kind is Category.FULL_HOUSE,
        }
        if re.search("highest|nut flush", name):
            best = max(each for each in [own, *others(view)] if category_of(each) is kind)
            claims |= {
                "The highest": own == best,
                "not the highest": own < best,
                "nut flush": own >> 16 == best >> 16,
            }
        assert untrue(claims, name) == [], (view.cards, board)
        names.add(name)
    assert len(names) >= 26
