"""Implements one hand, step by step. Each function gives the next state or raises a `RuleError`.

Cards are handed in when they become public, so live games and recorded hands take the same steps.
"""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards import FULL_BOARD, Cards
from engine.rules.betting import after_wager, legal_actions, next_actor
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.pots import award_pots, unmatched
from engine.rules.state import CHOICES, WAGERS, Action, Event, Hand, Kind, Round, Seat, Setup, Street


def start(setup: Setup) -> Hand:
    """Posts the antes and blinds. A bomb pot has no blinds, and nobody is to act until its flop."""
    stakes, big = setup.stakes, setup.big_blind_seat
    antes = [(Kind.ANTE, seat, ante) for seat, ante in enumerate(setup.antes) if ante]
    blinds = [(Kind.BIG_BLIND, big, stakes.big_blind)]
    if setup.small_blind_seat is not None:
        blinds.insert(0, (Kind.SMALL_BLIND, setup.small_blind_seat, stakes.small_blind))
    blinds += [(Kind.POST, *post) for post in setup.posts]
    blinds += [(Kind.STRADDLE, *straddle) for straddle in setup.straddles]
    if setup.bomb_pot:
        blinds = []
    big_blind_ante = [seat for _, seat, _ in antes] == [big] and not setup.matched_antes

    seats, log, dead = [Seat(stack) for stack in setup.stacks], [], setup.house_chips
    for kind, index, due in blinds + antes if big_blind_ante else antes + blinds:
        seat = seats[index]
        # A blind who straddles only makes up the difference.
        if (chips := min(due if kind is Kind.ANTE else due - seat.bet, seat.stack)) > 0:
            is_dead = kind is Kind.ANTE and not setup.matched_antes
            bet = seat.bet if kind is Kind.ANTE else seat.bet + chips
            seats[index] = Seat(seat.stack - chips, bet, seat.paid + (0 if is_dead else chips))
            dead += chips if is_dead else 0
            log.append(Event(kind, Street.PREFLOP, index, chips, bet, chips == seat.stack))

    price = setup.opening_bet
    bets = len({stakes.big_blind, *(straddle.chips for straddle in setup.straddles)} - {0})
    opening = Round(price, max(price, stakes.early_bet), bets, counted=price)
    actor = None if setup.bomb_pot else next_actor(tuple(seats), price, setup.last_blind_seat)
    return _close_if_done(Hand(setup, tuple(seats), opening, tuple(log), dead, actor=actor))


def usual_blind_seats(players: int) -> tuple[int, int]:
    """Returns the seats of the small and the big blind, when neither is dead."""
    return (1, 0) if players == 2 else (0, 1)


def act(hand: Hand, seat: int, action: Action) -> Hand:
    if seat != hand.actor:
        raise Refused(Reason.OUT_OF_TURN)
    before, betting = hand.seats[seat], hand.round
    kind, chips = action.kind, 0
    if kind in WAGERS:
        legal = legal_actions(hand)
        if legal.wager is None:
            raise Refused(Reason.RAISE_NOT_OPEN)
        if not legal.least <= action.to <= legal.most:
            raise IllegalAmount(action.to, legal.least, legal.most)
        kind, chips = legal.wager, action.to - before.bet
        betting = after_wager(betting, action.to, hand.setup.stakes.least_bet(hand.street))
    elif kind is Kind.CALL:
        if not (chips := legal_actions(hand).to_call):
            raise Refused(Reason.NOTHING_TO_CALL)
    elif kind is Kind.CHECK:
        if legal_actions(hand).to_call:
            raise Refused(Reason.CANNOT_CHECK)
    elif kind is not Kind.FOLD:
        raise ValueError(f"{kind!r} is not a player's choice")

    stack, bet = before.stack - chips, before.bet + chips
    seats = _with(
        hand.seats, seat, Seat(stack, bet, before.paid + chips, betting.to_match, kind is Kind.FOLD)
    )
    log = (*hand.log, Event(kind, hand.street, seat, chips, bet, not stack))
    actor = next_actor(seats, betting.to_match, seat)
    return _close_if_done(Hand(hand.setup, seats, betting, log, hand.dead, hand.board, hand.street, actor))


def cards_due(hand: Hand) -> int:
    """Returns how many board cards the dealer owes right now."""
    if hand.over or hand.actor is not None:
        return 0
    board = hand.boards[run_due(hand)]
    return 0 if len(board) == FULL_BOARD else 1 if board else 3


def run_due(hand: Hand) -> int:
    """Returns which of its boards is being dealt. The first is finished before the second is begun."""
    return int(hand.second_board is not None and hand.street is Street.RIVER)


def may_run_twice(hand: Hand) -> bool:
    """Returns whether the betting is over before the river, and no board card has come since."""
    if hand.over or not hand.betting_over or hand.street is Street.RIVER or hand.second_board is not None:
        return False
    return next(e.kind for e in reversed(hand.log) if e.kind not in (Kind.SHOW, Kind.MUCK)) is not Kind.BOARD


def run_twice(hand: Hand) -> Hand:
    """Marks the rest of the board to be dealt twice, as everyone in the hand has agreed."""
    if not may_run_twice(hand):
        raise Refused(Reason.CANNOT_RUN_TWICE)
    return replace(hand, second_board=hand.board)


def deal_board(hand: Hand, cards: Cards) -> Hand:
    if not cards_due(hand):
        raise Refused(Reason.BOARD_NOT_DUE)
    if len(cards) != cards_due(hand):
        raise Refused(Reason.WRONG_CARD_COUNT)
    if run_due(hand):
        second = hand.boards[1] + cards
        log = (*hand.log, Event(Kind.SECOND_BOARD, street_of(second), cards=cards))
        return _award_if_done(replace(hand, second_board=second, log=log))
    street = Street(hand.street + 1)
    betting = Round(0, hand.setup.stakes.least_bet(street))
    log = (*hand.log, Event(Kind.BOARD, street, cards=cards))
    actor = next_actor(hand.seats, 0, -1)
    board, mucked, second_board = hand.board + cards, hand.mucked, hand.second_board
    return _award_if_done(
        Hand(
            hand.setup, hand.seats, betting, log, hand.dead, board, street, actor, mucked, None, second_board
        )
    )


def street_of(board: Cards) -> Street:
    return Street(max(0, len(board) - 2))


def show(hand: Hand, seat: int, cards: Cards) -> Hand:
    """Turns a hand face up: at a showdown, or by choice after winning uncalled."""
    _require_showdown(hand, seat)
    if len(cards) != 2:
        raise Refused(Reason.WRONG_CARD_COUNT)
    seats = _with(hand.seats, seat, replace(hand.seats[seat], shown=cards))
    log = (*hand.log, Event(Kind.SHOW, hand.street, seat, cards=cards))
    return _award_if_done(replace(hand, seats=seats, log=log))


def muck(hand: Hand, seat: int) -> Hand:
    _require_showdown(hand, seat)
    if hand.over:
        return hand  # A winner who does not show gives up nothing.
    log = (*hand.log, Event(Kind.MUCK, hand.street, seat))
    return _award_if_done(replace(hand, mucked=(*hand.mucked, seat), log=log))


def decisions(hand: Hand) -> Iterator[tuple[Hand, Action]]:
    """Yields each choice made so far, with the hand as it stood just before."""
    earlier = start(hand.setup)
    for event in hand.log:
        if event.kind in CHOICES:
            action = Action(event.kind, event.to if event.kind in WAGERS else 0)
            yield earlier, action
            earlier = act(earlier, event.seat, action)
        elif event.kind is Kind.BOARD:
            earlier = deal_board(earlier, event.cards)


def steps_taken(hand: Hand) -> int:
    """Returns how many choices have been made, which is the next one's place in `decisions`."""
    return sum(event.kind in CHOICES for event in hand.log)


def _require_showdown(hand: Hand, seat: int) -> None:
    if not hand.betting_over or hand.seats[seat].folded or hand.seats[seat].shown or seat in hand.mucked:
        raise Refused(Reason.NO_SHOWDOWN)


def _close_if_done(hand: Hand) -> Hand:
    """Once nobody is left to act, gives back what was not matched and gathers in the bets."""
    if hand.actor is not None:
        return hand
    seats = [
        seat if seat.acted_at is None and not seat.bet else Seat(seat.stack, 0, seat.paid, None, seat.folded)
        for seat in hand.seats
    ]
    log = hand.log
    top, excess = unmatched(hand.seats)
    if excess:
        seats[top] = Seat(seats[top].stack + excess, 0, seats[top].paid - excess, None, seats[top].folded)
        log = (*log, Event(Kind.RETURN, hand.street, top, excess))
    return _award_if_done(Hand(hand.setup, tuple(seats), hand.round, log, hand.dead, hand.board, hand.street))


def _award_if_done(hand: Hand) -> Hand:
    if hand.over or hand.actor is not None:
        return hand
    claiming = [hand.seats[seat] for seat in hand.live if seat not in hand.mucked]
    if len(claiming) == 1 or (not cards_due(hand) and all(seat.shown for seat in claiming)):
        return replace(hand, awards=award_pots(hand))
    return hand


def _with(seats: tuple[Seat, ...], index: int, seat: Seat) -> tuple[Seat, ...]:
    return (*seats[:index], seat, *seats[index + 1 :])
