"""Says what a player should look at before deciding: their hand, their seat, their chance and the price."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.common.words.language import N_, _, ngettext, number, percent
from bot.table.words.advice.made_hands import what_beats
from engine.coach.draws import Draw, draw_of
from engine.coach.grounds import Figure, figure_for, spot_of
from engine.coach.hint import Hint
from engine.rules.betting import legal_actions
from engine.rules.state import WAGERS, Action, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.starting_hands import top_share

_UNKNOWN_DEPTH = 10_000  # In big blinds. A hand history can leave the stacks out.
_OUT_OF_RANK = 0.02  # A hand this far on the wrong side of what its seat plays needs a word.
_BOMB_POT = N_("In a bomb pot everyone sees the flop with any two cards, so any flop may suit them.")


@dataclass(frozen=True, slots=True)
class Voice:
    """Says how the reader's seats and chips are written."""

    names: Sequence[str]
    chips: Callable[[int], str] = number


def action_words(view: SeatView, action: Action, voice: Voice) -> str:
    """Words an action as its button reads: `Raise to 60`."""
    seat, legal = view.hand.seats[view.seat], legal_actions(view.hand)
    if action.kind in WAGERS:
        all_in = action.to == seat.bet + seat.stack
        if legal.wager is Kind.BET:
            label = _("Bet {chips} (all in)") if all_in else _("Bet {chips}")
        else:
            label = _("Raise to {chips} (all in)") if all_in else _("Raise to {chips}")
        return label.format(chips=voice.chips(action.to))
    if action.kind is Kind.CALL:
        label = _("Call {chips} (all in)") if legal.to_call == seat.stack else _("Call {chips}")
        return label.format(chips=voice.chips(legal.to_call))
    return _("Fold") if action.kind is Kind.FOLD else _("Check")


def facts(view: SeatView, advice: Hint, voice: Voice) -> list[str]:
    """Returns what matters here, a line each."""
    if not view.hand.board:
        alone = _("Chance of winning: {chance}, but only if nobody else comes in.")
        figures = odds(view, advice, voice) or [alone.format(chance=_about(advice.chance))]
        return [" ".join(standing(view, advice)), _depth(view), *figures]
    draw = draw_of(view.cards, view.hand.board)
    return [
        what_beats(view),
        *([_(_BOMB_POT)] if view.hand.setup.bomb_pot and view.hand.street is Street.FLOP else []),
        *([_draw(draw, view)] if draw else []),
        _position(view, voice),
        *odds(view, advice, voice),
    ]


def standing(view: SeatView, advice: Hint) -> list[str]:
    """Says where a hand ranks before the flop, and what this seat plays."""
    share, plays = top_share(view.cards), advice.seat_plays
    if share <= 0.5:
        rank = _("Among the best {share} of starting hands.")
    else:
        rank = _("Below average: {share} of starting hands are as good or better.")
    said = [rank.format(share=percent(min(max(share, 0.01), 0.99)))]
    if plays is None:
        return said
    if not advice.price:
        seat = _("Sound play raises about {share} of hands here, and checks the rest.")
    elif spot_of(view).wagers:
        seat = _("Against this raise, your seat plays about {share} of hands.")
    else:
        seat = _("Your seat plays about {share} of hands here.")
    said.append(seat.format(share=percent(min(max(plays, 0.01), 0.99))))
    played = advice.action.kind in WAGERS or advice.action.kind is Kind.CALL
    if not advice.tell and played and share > plays + _OUT_OF_RANK:
        said.append(_("This one plays better than it ranks."))
    elif not advice.tell and advice.action.kind is Kind.FOLD and share < plays - _OUT_OF_RANK:
        said.append(_("This one plays worse than it ranks."))
    return said


def odds(view: SeatView, advice: Hint, voice: Voice) -> list[str]:
    """Returns the chance of winning, beside the price."""
    spot, figure = spot_of(view), figure_for(view, advice)
    if figure is Figure.NONE:
        return []
    chance = _chance(advice, voice)
    if not spot.to_call:
        return [chance, _("Checking is free. The pot holds {pot}.").format(pot=voice.chips(view.hand.pot))]
    price = _("The price is {call} to call, for a pot of {pot}: you need {price}.").format(
        call=voice.chips(spot.to_call), pot=voice.chips(spot.pot + spot.to_call), price=percent(advice.price)
    )
    if figure is Figure.EVEN:
        return [_("With all that can still happen, a call wins back about what it costs."), price]
    if figure is Figure.RETURNS:
        later = (
            _("Counted in prizes, a call wins back {share} of the pot.")
            if advice.by_chips
            else _("With all that can still happen, a call wins back {share} of the pot.")
        )
        return [later.format(share=_about(advice.returns)), price]
    return [chance, price]


def draw_name(draw: Draw) -> str:
    if draw.straight and draw.flush:
        return _("Straight and flush draw")
    return _("Flush draw") if draw.flush else _("Straight draw")


def _about(share: float) -> str:
    """Words a share as an estimate, which is never a certainty."""
    if not 0.005 <= share < 0.995:
        return percent(min(max(share, 0.001), 0.999))
    # Translators: it fills {chance} and {share} in the sentences near it.
    return _("about {share}").format(share=percent(share))


def _chance(advice: Hint, voice: Voice) -> str:
    if len(advice.against) == 1:
        sentence = _("Chance of winning: {chance} against {name}.")
    else:
        sentence = _("Chance of winning: {chance} against the {count} who are in.")
    return sentence.format(
        chance=_about(advice.chance), name=voice.names[advice.against[0]], count=len(advice.against)
    )


def _draw(draw: Draw, view: SeatView) -> str:
    outs = len(draw.outs)
    if len(view.hand.board) == 3:
        sentence = ngettext(
            "{draw}: {outs} out, {next} to hit on the turn, {river} by the river.",
            "{draw}: {outs} outs, {next} to hit on the turn, {river} by the river.",
            outs,
        )
    else:
        sentence = ngettext(
            "{draw}: {outs} out, {river} to hit on the river.",
            "{draw}: {outs} outs, {river} to hit on the river.",
            outs,
        )
    said = sentence.format(
        draw=draw_name(draw), outs=outs, next=percent(draw.on_next_card), river=percent(draw.by_the_river)
    )
    if not (tainted := len(draw.tainted)):
        return said
    warning = ngettext(
        "{count} of them is tainted: it could make someone a better hand.",
        "{count} of them are tainted: they could make someone a better hand.",
        tainted,
    )
    return f"{said} {warning.format(count=tainted)}"


def _position(view: SeatView, voice: Voice) -> str:
    """Returns who is all in, and who acts later."""
    spot, seats = spot_of(view), view.hand.seats
    all_in = [voice.names[seat] for seat in view.rivals if seats[seat].all_in]
    said = []
    if all_in:
        sentence = ngettext(
            "{name} is all in, and cannot fold.", "{count} players are all in, and cannot fold.", len(all_in)
        )
        said.append(sentence.format(name=all_in[0], count=len(all_in)))
    if len(all_in) < spot.rivals:
        order = ngettext(
            "You are out of position: {count} opponent acts after you.",
            "You are out of position: {count} opponents act after you.",
            spot.later,
        )
        said.append(
            order.format(count=spot.later)
            if spot.later
            else _("You have position: you act last in each round.")
        )
    return " ".join(said)


def _depth(view: SeatView) -> str:
    hand = view.hand
    reach = [seat.bet + seat.stack for seat in hand.seats]
    own, at_stake = reach[view.seat], min(reach[view.seat], max(reach[rival] for rival in view.rivals))
    big_blind, later = max(1, hand.setup.stakes.big_blind), spot_of(view).later
    blinds = round(at_stake / big_blind)
    if blinds > _UNKNOWN_DEPTH:
        depth = _("The stacks are very deep.")
    elif at_stake < big_blind:
        depth = _("Under a big blind is at stake.")
    elif own - at_stake > max(big_blind, own // 10):
        depth = ngettext(
            "You can lose at most {count} big blind.", "You can lose at most {count} big blinds.", blinds
        )
    else:
        depth = ngettext("You have {count} big blind.", "You have {count} big blinds.", blinds)
    said = [depth.format(count=number(blinds))]
    if hand.setup.straddles and hand.setup.opening_bet <= at_stake and blinds <= _UNKNOWN_DEPTH:
        straddles = round(at_stake / hand.setup.opening_bet)
        # Translators: {count} is of big blinds.
        said.append(_("With the straddle, that plays like {count}.").format(count=number(straddles)))
    if not any(hand.seats[rival].stack for rival in view.rivals):
        return " ".join(said)
    order = ngettext(
        "After the flop you act before {count} opponent.",
        "After the flop you act before {count} opponents.",
        later,
    )
    place = order.format(count=later) if later else _("After the flop you act last.")
    return " ".join([*said, place])
