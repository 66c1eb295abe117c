"""Takes the steps that follow any move in a tournament: it ends, merges, balances, or goes hand for hand."""

from dataclasses import replace
from random import Random

from engine.game import Ending
from engine.tournament import deals, entries, seating
from engine.tournament.seating import FINAL_TABLE
from engine.tournament.tournament import HandForHand, Tournament


def proceed(tournament: Tournament, rng: Random) -> Tournament:
    """Takes every step that the tournament can take by itself. A second call changes nothing."""
    return deals.review(_proceed(tournament, rng))


def _proceed(tournament: Tournament, rng: Random) -> Tournament:
    if not tournament.begun or tournament.ending:
        return tournament
    tournament = _close_round(tournament.without_leavers())
    if tournament.round:
        return tournament  # Whoever moved now could be dealt two hands in the round, or none.
    if tournament.played_out and not any(map(tournament.may_re_enter, tournament.former)):
        return tournament.end(Ending.PLAYED_OUT)
    if tournament.finishing:
        return tournament.end(Ending.LAST_HAND) if tournament.between_hands else tournament
    return _open_round(_reseat(_computers_add_on(tournament), rng))


def _close_round(tournament: Tournament) -> Tournament:
    if tournament.round is None or not tournament.between_hands:
        return tournament
    to_deal, tables = tournament.round.to_deal, tournament.tables
    awaited = any(seating.size(tables[number]) > 1 for number in to_deal - tournament.passed_over)
    # Unless every table that could deal has been passed over, when a new round would be no different.
    untouched = bool(to_deal) and to_deal == _able_to_deal(tournament) and not tournament.round.out
    cut_short = tournament.finishing or tournament.played_out
    if (awaited or untouched) and not cut_short:
        able = to_deal & _able_to_deal(tournament)
        return replace(tournament, round=replace(tournament.round, to_deal=able))
    return replace(tournament, round=None)


def _open_round(tournament: Tournament) -> Tournament:
    """Opens a round of hand-for-hand play when one is due.

    Where hands are in play as the bubble is reached, those hands are its first round.
    """
    on_the_bubble = len(tournament.seated) == tournament.paid_places + 1 and not tournament.entry_open
    if not on_the_bubble or len(tournament.tables) < 2:
        return tournament
    to_deal = _able_to_deal(tournament) if tournament.between_hands else frozenset()
    return replace(tournament, round=HandForHand(to_deal))


def _able_to_deal(tournament: Tournament) -> frozenset[int]:
    return frozenset(number for number, table in tournament.tables.items() if seating.size(table) > 1)


def _reseat(tournament: Tournament, rng: Random) -> Tournament:
    if not tournament.final_table_due:
        tables = seating.rearranged(tournament.tables, tournament.settings, rng)
    elif tournament.between_hands:
        tables = {FINAL_TABLE: seating.draw_chairs(tournament.seated, rng)}
    else:
        return tournament
    return replace(tournament, tables=tables, passed_over=tournament.passed_over.intersection(tables))


def _computers_add_on(tournament: Tournament) -> Tournament:
    for player in tournament.seated if tournament.add_on_open else ():
        if player.computer and player.id not in tournament.added_on:
            tournament = entries.add_on(tournament, player.id)
    return tournament
