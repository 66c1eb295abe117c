"""A Hint in plain words. Each sentence is chosen by a fact about the spot, so that it is true of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import rank_of, suit_of
from engine.coach.draws import draw_of
from engine.coach.review import WELL_AHEAD, runner_up
from engine.history.telling import WriteChips, count, percent
from engine.rules.ranking import RANK_NAMES, Category, category_of, deciding_ranks, hand_name, strength
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.hint import Hint
from engine.strategy.norms import bettors, effective_stack, pot_after_call, yet_to_act
from engine.strategy.options import is_short
from engine.strategy.reads import Trait
from engine.strategy.starting_hands import top_share
from engine.strategy.values import Appraisal

ESTIMATE = "An estimate, from your cards and how the others have bet."
DOING = {
    Kind.FOLD: "folding",
    Kind.CHECK: "checking",
    Kind.CALL: "calling",
    Kind.BET: "betting",
    Kind.RAISE: "raising",
}
_USUAL = 0.25  # A typical rate of betting, to measure a player's own against.


@dataclass(frozen=True, slots=True)
class Voice:
    """How the reader's seats and chips are written."""

    names: Sequence[str]
    chips: WriteChips = "{:,}".format


def action_words(spot: Appraisal, action: Action, voice: Voice) -> str:
    """As its button reads: `Raise to 60`."""
    seat = spot.hand.seats[spot.view.seat]
    if action.kind in WAGERS:
        verb = "Bet" if spot.legal.wager is Kind.BET else "Raise to"
        return f"{verb} {voice.chips(action.to)}" + " (all in)" * (action.to == seat.bet + seat.stack)
    if action.kind is Kind.CALL:
        return f"Call {voice.chips(spot.legal.to_call)}" + " (all in)" * (spot.legal.to_call == seat.stack)
    return action.kind.capitalize()


def holding(view: SeatView) -> str:
    """`Ace and king, suited`, or `Pair of nines`."""
    board, value = view.hand.board, strength(view.cards + view.hand.board)
    high, low = sorted(view.cards, reverse=True)
    if not board and rank_of(high) != rank_of(low):
        name = f"{RANK_NAMES[rank_of(high)]} and {RANK_NAMES[rank_of(low)]}".capitalize()
        return name + ", suited" * (suit_of(high) == suit_of(low))
    name = hand_name(value)
    return name + " (on the board, so everyone has it)" * _shared(view)


def facts(advice: Hint, voice: Voice) -> list[str]:
    """What a player should look at, a line each."""
    view, hand = advice.spot.view, advice.spot.hand
    return list(filter(None, [*([_draw(view)] if hand.board else _start(view)), *odds(advice, voice)]))


def odds(advice: Hint, voice: Voice) -> list[str]:
    """The chance of winning, beside the price."""
    spot = advice.spot
    rivals, to_call = spot.rivals, spot.legal.to_call
    against = f"against {voice.names[rivals[0]]}"
    if len(rivals) > 1:
        everyone = "both opponents" if len(rivals) == 2 else f"all {len(rivals)} opponents"
        against = f"if {everyone} stay in" if _waiting(spot) else f"against {everyone}"
    about = percent(min(max(advice.chance, 0.001), 0.999))  # An estimate is never a certainty.
    chance = f"Chance of winning: {'about ' * about[0].isdigit()}{about} {against}."
    if not to_call:
        return [chance, f"Checking is free. The pot holds {voice.chips(spot.hand.pot)}."]
    pot = pot_after_call(spot.hand, spot.view.seat, to_call)
    price = f"The price is {voice.chips(to_call)} to call, for a pot of {voice.chips(pot)}"
    return [chance, f"{price}: you need {percent(advice.price)}."]


def reason(advice: Hint, voice: Voice, *, closeness: bool = True) -> str:
    """One or two sentences."""
    why = {Kind.FOLD: _why_fold, Kind.CHECK: _why_check, Kind.CALL: _why_call}
    first = why.get(advice.action.kind, _why_wager)(advice)
    other = runner_up(advice) if closeness else None
    second = f"It is close: {DOING[other.kind]} is nearly as good." if other else _record(advice, voice)
    if advice.action.kind in WAGERS and not _has_the_price(advice) and len(_waiting(advice.spot)) > 1:
        second = "Most of the others will fold, so your chance is better than it looks."
    matched = effective_stack(advice.spot.hand, advice.spot.view.seat)
    if advice.action.kind in WAGERS and advice.action.to > 1.5 * matched:
        second = f"Nobody can match more than {voice.chips(matched)}, so the rest is not at risk."
    return f"{first} {second}".strip()


def _shared(view: SeatView) -> bool:
    board = view.hand.board
    if not board:
        return False
    mine, theirs = strength(view.cards + board), strength(board)
    kind = category_of(mine)
    if kind in (Category.HIGH_CARD, Category.FLUSH):
        return kind is Category.FLUSH and mine == theirs
    deciding = 2 if kind in (Category.TWO_PAIR, Category.FULL_HOUSE) else 1
    return (kind, deciding_ranks(mine)[:deciding]) == (category_of(theirs), deciding_ranks(theirs)[:deciding])


def _draw(view: SeatView) -> str:
    draw = draw_of(view.cards, view.hand.board)
    if draw is None:
        return ""
    hits = f"{percent(draw.by_the_river)} to hit on the river"
    if len(view.hand.board) == 3:
        hits = f"{percent(draw.on_next_card)} to hit on the turn, {percent(draw.by_the_river)} by the river"
    return f"{draw.name}: {count(len(draw.outs), 'out')}, {hits}."


def _start(view: SeatView) -> list[str]:
    hand, share = view.hand, top_share(view.cards)
    rank = f"Among the best {max(0.01, share):.0%}" if share <= 0.5 else "In the weaker half"
    if share > 0.75:
        rank = "In the weakest quarter"
    later = sum(rival > view.seat and hand.seats[rival].stack > 0 for rival in view.rivals)
    blind = {hand.setup.small_blind_seat: "the small blind", hand.setup.big_blind_seat: "the big blind"}
    place = f"You are {blind[view.seat]}, and act" if view.seat in blind else "You act"
    order = "last" if not later else f"before {count(later, 'opponent')}"
    return [f"{rank} of starting hands. {place} {order} after the flop.", _depth(view)]


def _depth(view: SeatView) -> str:
    hand, seat = view.hand, view.hand.seats[view.seat]
    big_blind = max(1, hand.setup.stakes.big_blind)

    def in_blinds(chips: int) -> str:
        if chips > 10_000 * big_blind:  # A hand history can leave stacks unknown.
            return "very many big blinds"
        return count(round(chips / big_blind), "big blind") if chips >= big_blind else "under a big blind"

    own, at_stake = seat.bet + seat.stack, effective_stack(hand, view.seat)
    covers = own - at_stake > max(big_blind, own // 10) and in_blinds(own) != in_blinds(at_stake)
    return f"You have {in_blinds(own)}" + (
        f", and can lose at most {in_blinds(at_stake)} here." if covers else "."
    )


def _waiting(spot: Appraisal) -> list[int]:
    """Those who would still have a turn after a check or call."""
    return yet_to_act(spot.hand, spot.view.seat)


def _unraised(spot: Appraisal) -> bool:
    return not spot.hand.board and not bettors(spot.hand, spot.hand.street)


def _has_the_price(advice: Hint) -> bool:
    return round(100 * advice.chance) >= round(100 * advice.price)  # As the reader sees them.


def _more_betting(spot: Appraisal) -> bool:
    seats = spot.hand.seats
    others = any(seats[rival].stack for rival in spot.rivals)
    return len(spot.hand.board) < 5 and others and seats[spot.view.seat].stack > spot.legal.to_call


def _why_fold(advice: Hint) -> str:
    spot = advice.spot
    call = spot.value(spot.legal.check_or_call)
    if _unraised(spot) and _waiting(spot):
        if is_short(spot.hand) and spot.legal.wager:
            return (
                "With so few big blinds at stake it is all in or fold, and this hand is too weak for all in."
            )
        weak = f"too weak to play with {count(len(_waiting(spot)), 'player')} still to act"
        if _has_the_price(advice):
            return f"Your chance covers this call, but more bets are likely, and this hand is {weak}."
        return f"This hand is {weak}."
    if not _has_the_price(advice):
        if call.chips <= 0:
            return "Your chance is below the price, so calling loses chips in the long run."
        return "Your chance is below the price, so save your chips for a better hand."
    if call.chips > 0:
        return "A call would gain only a little for the risk, so wait for a safer chance against loose play."
    if _more_betting(spot):
        return "Your chance covers this call, but more bets are likely, and you would often fold to them."
    if _waiting(spot):
        return "Your chance covers this call, but a player still to act may raise or have you beaten."
    if any(spot.hand.seats[rival].all_in for rival in spot.rivals) and len(spot.rivals) > 1:
        return "With side pots counted one by one, a call wins back less than it costs."
    return "Your chance only just meets the price, so a call gains nothing."


def _why_check(advice: Hint) -> str:
    spot = advice.spot
    if not spot.hand.board:
        return "You can see the flop for free, and a raise would gain no more with this hand."
    if advice.chance < spot.even_share:
        if draw_of(spot.view.cards, spot.hand.board):
            return "You are probably behind for now, so try to see the next card for free."
        if advice.chance > 0.8 * spot.even_share:
            return "Your hand is not strong enough to bet, so stay in for free."
        return "You are probably behind, so stay in for free and put no more in."
    if advice.chance > WELL_AHEAD:
        if _waiting(spot):
            return "You are probably ahead, but a bet would drive out the hands you beat, so let them bet."
        return "You are probably ahead, but a bet would mostly drive out the hands you beat."
    return "Your hand has a fair chance, but a bet would drive out weaker hands and be called by better ones."


def _why_call(advice: Hint) -> str:
    spot = advice.spot
    if _has_the_price(advice):
        if advice.chance > WELL_AHEAD and spot.legal.wager:
            return (
                "You are probably well ahead, and a call keeps in the weaker hands that a raise would lose."
            )
        if round(100 * advice.chance) == round(100 * advice.price):
            return "Your chance just meets the price, which is enough to call."
        return "Your chance is above the price, so calling pays in the long run."
    if _waiting(spot) and len(spot.rivals) > 1:
        return "The price is better than it looks: those still to act will either fold or add to the pot."
    if _more_betting(spot):
        return "Your chance is a little below the price, but if your hand improves you can win more later."
    return "With side pots counted one by one, a call wins back more than it costs."


def _why_wager(advice: Hint) -> str:
    spot, folds = advice.spot, advice.best.folds
    hand, wager = spot.hand, advice.action.kind
    wins = f"wins the pot at once about {percent(folds)} of the time"
    if not hand.board and is_short(hand) and advice.action.to == spot.legal.most:
        if top_share(spot.view.cards) > 0.35:
            return "With so few big blinds at stake, even a modest hand does better all in than by waiting."
        return "With so few big blinds at stake, a hand this good does best to bet them all at once."
    if _unraised(spot):
        return "This hand is good enough to play from here, and a raise can win at once or build the pot."
    if not hand.board and top_share(spot.view.cards) <= 0.08:
        return "This is one of the strongest starting hands, so raise again to build the pot."
    if advice.chance >= max(0.6, spot.even_share):
        return f"You are probably ahead, so {wager} to make weaker hands pay."
    if draw_of(spot.view.cards, hand.board) and folds >= 0.1:
        return f"A {wager} {wins}, and you have outs when it is called."
    if folds >= 0.1:
        return f"A {wager} {wins}, and you still have chances when it is called."
    if advice.chance >= spot.even_share:
        return f"You have at least an even share of the chances, so {wager} to build the pot."
    return "A raise should leave fewer players in, which gives this hand a better chance."


def _record(advice: Hint, voice: Voice) -> str:
    """What the table has seen of the player whose bet this is, if it is unusual and bears the advice out."""
    spot, hand = advice.spot, advice.spot.hand
    wagered = bettors(hand, hand.street)
    if not wagered or not spot.legal.to_call:
        return ""
    read, name = spot.reads[wagered[-1]], voice.names[wagered[-1]]
    traits = (Trait.BETS, Trait.RAISES) if hand.board else (Trait.OPENS, Trait.RERAISES)
    rate = read.rate(traits[len(wagered) > 1], _USUAL)
    shover = hand.seats[wagered[-1]].all_in and read.extreme(Trait.SHOVES) > 0.5
    if advice.action.kind is Kind.FOLD:
        return f"{name} seldom bets or raises, so expect a strong hand." * (
            rate < 0.55 * _USUAL and not shover
        )
    if shover:
        return f"{name} keeps making huge bets, so this one means little."
    return f"{name} bets and raises often, so this one means less than usual." * (rate > 2 * _USUAL)
