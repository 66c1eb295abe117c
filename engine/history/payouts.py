"""Checks the pots that a site says it paid against those that the rules give."""

from collections.abc import Sequence
from dataclasses import replace
from math import gcd

from engine.cards import Cards
from engine.history.problems import Diagnosis, Problem
from engine.rules.pots import award_pots
from engine.rules.state import Award, Hand


def pots_won(hand: Hand) -> list[int]:
    won = [0] * len(hand.seats)
    for award in hand.awards or ():
        for seat, share in zip(award.winners, award.shares, strict=True):
            won[seat] += share
    return won


def check_payouts(hand: Hand, winnings: Sequence[int], rake: int, more_boards: int) -> Diagnosis | None:
    """Returns what is wrong, unless the right players collected the whole pot but for the stated rake.

    Sites differ in whose share bears the rake, and in who gets the odd chip of a pot that is split.
    """
    won = pots_won(hand)
    chip = gcd(hand.setup.stakes.small_blind, *winnings)
    runs = max(len(hand.boards), 1 + more_boards)
    for seat, (due, collected) in enumerate(zip(won, winnings, strict=True)):
        if due == collected:
            continue
        shared = [a for a in hand.awards or () if seat in a.winners and (runs > 1 or len(a.winners) > 1)]
        odd = chip * sum(max(1, len(award.winners) - 1) for award in shared)
        if not -odd <= due - collected <= (rake + odd if due else 0):
            return _differs(seat, due, collected, rake)
    if sum(won) != sum(winnings) + rake:
        seat = max(range(len(won)), key=lambda seat: (abs(won[seat] - winnings[seat]), won[seat]))
        return _differs(seat, won[seat], winnings[seat], rake)
    return None


def over_boards(hand: Hand, boards: Sequence[Cards]) -> Hand:
    """Awards a finished hand's pots again, each shared equally between its board and these."""
    runs = [award_pots(replace(hand, board=board)) for board in (hand.board, *boards)]
    awards = []
    for same_pot in zip(*runs, strict=True):
        pot, shares = same_pot[0].pot, dict[int, int]()
        for award, chips in zip(same_pot, _split(pot.chips, len(runs)), strict=True):
            for seat, share in zip(award.winners, _split(chips, len(award.winners)), strict=True):
                shares[seat] = shares.get(seat, 0) + share
        awards.append(Award(pot, tuple(shares), tuple(shares.values())))
    return replace(hand, awards=tuple(awards))


def _split(chips: int, ways: int) -> list[int]:
    share, odd = divmod(chips, ways)
    return [share + (order < odd) for order in range(ways)]


def _differs(seat: int, due: int, collected: int, rake: int) -> Diagnosis:
    return Diagnosis(
        Problem.WINNINGS_DIFFER, {"player": seat + 1, "due": due, "paid": collected, "rake": rake}
    )
