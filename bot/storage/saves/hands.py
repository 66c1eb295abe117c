"""Between a hand and its saved form."""

from bot.storage.saves.form import Numbers, SavedHand
from engine.rules.state import Award, Event, Hand, Kind, Pot, Round, Seat, Setup, Stakes, Street, Structure


def save_hand(hand: Hand, dealt: Numbers) -> SavedHand:
    setup, stakes, betting = hand.setup, hand.setup.stakes, hand.round
    awards = [(a.pot.chips, a.pot.seats, a.winners, a.shares) for a in hand.awards or ()]
    return SavedHand(
        dealt=dealt,
        stakes=(
            stakes.structure,
            stakes.small_blind,
            stakes.big_blind,
            stakes.early_bet,
            stakes.late_bet,
            stakes.max_bets,
        ),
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
    )


def restore_hand(saved: SavedHand) -> Hand:
    seats = range(len(saved.dealt))
    if len(saved.seats) != len(seats) or saved.actor not in (None, *seats):
        raise ValueError("the seats do not match")  # Damage can leave every field with the right type.
    stakes = Stakes(Structure(saved.stakes[0]), *saved.stakes[1:])
    awards = [Award(Pot(chips, claiming), won, shares) for chips, claiming, won, shares in saved.awards or ()]
    return Hand(
        Setup(stakes, saved.stacks, *saved.blind_seats, saved.antes, saved.matched_antes),
        tuple(Seat(*seat) for seat in saved.seats),
        Round(*saved.round),
        tuple(Event(Kind(event[0]), Street(event[1]), *event[2:]) for event in saved.log),
        saved.dead,
        saved.board,
        Street(saved.street),
        saved.actor,
        saved.mucked,
        None if saved.awards is None else tuple(awards),
    )
