"""Converts a hand to and from its saved form."""

from bot.table.storage.saves.form import Numbers, SavedHand, StakesRow
from engine.rules.state import (
    Award,
    Blind,
    Event,
    Hand,
    Kind,
    Pot,
    Round,
    Seat,
    Setup,
    Stakes,
    Street,
    Structure,
)


def save_hand(hand: Hand, dealt: Numbers) -> SavedHand:
    setup, stakes, betting = hand.setup, hand.setup.stakes, hand.round
    awards, second_awards = (
        [(a.pot.chips, a.pot.seats, a.winners, a.shares) for a in hand.awards or () if a.run == run]
        for run in (0, 1)
    )
    return SavedHand(
        dealt=dealt,
        stakes=save_stakes(stakes),
        stacks=setup.stacks,
        blind_seats=(setup.small_blind_seat, setup.big_blind_seat),
        antes=setup.antes,
        matched_antes=setup.matched_antes,
        seats=[(s.stack, s.bet, s.paid, s.acted_at, s.folded, s.shown) for s in hand.seats],
        round=(betting.to_match, betting.full_raise, betting.bets, betting.counted),
        log=[(e.kind, e.street, e.seat, e.chips, e.to, e.all_in, e.cards) for e in hand.log],
        dead=hand.dead,
        board=hand.board,
        street=hand.street,
        actor=hand.actor,
        mucked=hand.mucked,
        awards=awards if hand.over else None,
        second_board=hand.second_board,
        second_awards=second_awards,
        straddles=list(setup.straddles),
        posts=list(setup.posts),
        house_chips=setup.house_chips,
        bomb_pot=setup.bomb_pot,
        seven_deuce=setup.seven_deuce,
    )


def restore_hand(saved: SavedHand) -> Hand:
    seats = range(len(saved.dealt))
    if len(saved.seats) != len(seats) or saved.actor not in (None, *seats):
        raise ValueError("the seats do not match")  # Damage can leave every field with the right type.
    stakes = restore_stakes(saved.stakes)
    awards = [
        Award(Pot(chips, claiming), won, shares, run)
        for run, rows in enumerate((saved.awards or [], saved.second_awards))
        for chips, claiming, won, shares in rows
    ]
    straddles, posts = (tuple(map(Blind._make, rows)) for rows in (saved.straddles, saved.posts))
    setup = Setup(
        stakes,
        saved.stacks,
        *saved.blind_seats,
        saved.antes,
        saved.matched_antes,
        straddles,
        posts,
        saved.house_chips,
        saved.bomb_pot,
        saved.seven_deuce,
    )
    return Hand(
        setup,
        tuple(Seat(*seat) for seat in saved.seats),
        Round(*saved.round),
        tuple(Event(Kind(event[0]), Street(event[1]), *event[2:]) for event in saved.log),
        saved.dead,
        saved.board,
        Street(saved.street),
        saved.actor,
        saved.mucked,
        None if saved.awards is None else tuple(awards),
        saved.second_board,
    )


def save_stakes(stakes: Stakes) -> StakesRow:
    bets = stakes.early_bet, stakes.late_bet, stakes.max_bets
    return stakes.structure, stakes.small_blind, stakes.big_blind, *bets


def restore_stakes(saved: StakesRow) -> Stakes:
    return Stakes(Structure(saved[0]), *saved[1:])
