"""Describes a spot in words, told to the person who must act in it."""

from itertools import groupby

from bot.common.words.language import N_, _, ngettext, number
from bot.common.words.text import cards, dotted, hole, lines, plain, sentences
from bot.practice.rules.spots import Spot
from bot.table.rules.scene import amount_of
from bot.table.words.advice.facts import Voice
from bot.table.words.advice.made_hands import hand_words
from bot.table.words.hand_log import stakes_label, tell
from engine.coach.grounds import spot_of
from engine.rules.state import CHOICES, Event, Hand, Kind, Street

_MOST_TOLD = 10  # Choices. Any more would not fit a phone, and the latest matter most.
_LONGEST_NAME = 12
_ROUNDS = {
    Street.PREFLOP: N_("**Before the flop:** {choices}"),
    Street.FLOP: N_("**Flop:** {choices}"),
    Street.TURN: N_("**Turn:** {choices}"),
    Street.RIVER: N_("**River:** {choices}"),
}
_OWN = {
    Kind.CHECK: N_("You check"),
    Kind.CALL: N_("You call {chips}"),
    Kind.BET: N_("You bet {to}"),
    Kind.RAISE: N_("You raise to {to}"),
}


def voice_at(spot: Spot) -> Voice:
    cut = (name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…" for name in spot.names)
    return Voice([plain(name) for name in cut], lambda chips: number(amount_of(chips, spot.decimals)))


def own_hand(spot: Spot) -> str:
    board = spot.view.hand.board
    return lines(
        f"{hole(spot.view.cards)} **{hand_words(spot.view)}**",
        _("Board: {cards}").format(cards=cards(board)) if board else "",
    )


def story(spot: Spot) -> str:
    hand, voice = spot.view.hand, voice_at(spot)
    choices = _worth_telling(hand)

    def told(event: Event) -> str:
        if event.seat != spot.view.seat:
            return tell(event, voice.names, chips=voice.chips)
        return _(_OWN[event.kind]).format(chips=voice.chips(event.chips), to=voice.chips(event.to))

    rounds = {
        street: dotted(*map(told, events))
        for street, events in groupby(choices[-_MOST_TOLD:], lambda event: event.street)
    }
    first = min(rounds, default=hand.street)
    if len(choices) > _MOST_TOLD:
        rounds[first] = f"… {rounds[first]}"
    for street in Street:
        if max(first, Street.FLOP) <= street < hand.street:
            rounds.setdefault(street, _("Everyone checks"))
    said = (_(_ROUNDS[street]).format(choices=rounds[street]) for street in sorted(rounds))
    return lines(_seat(spot), *said, _turn(spot, any(choices)))


def _worth_telling(hand: Hand) -> list[Event]:
    """Picks the events to tell.

    Folds before the flop are left to the picture. A long story also loses earlier checks and folds.
    """
    choices = [e for e in hand.log if e.kind in CHOICES and (e.street or e.kind is not Kind.FOLD)]
    if len(choices) <= _MOST_TOLD:
        return choices
    return [e for e in choices if e.street == hand.street or e.kind not in (Kind.CHECK, Kind.FOLD)]


def _seat(spot: Spot) -> str:
    setup, seat, chips = spot.view.hand.setup, spot.view.seat, voice_at(spot).chips
    on_button = seat == len(setup.stacks) - 1 and spot.has_button
    if setup.bomb_pot:
        return sentences(f"{stakes_label(setup, chips)}.", _("You have the button.") if on_button else "")
    if seat == setup.big_blind_seat:
        place = _("You are the big blind.")
    elif on_button:
        place = _("You have the button.")
    else:
        place = _("You are the small blind.") if seat == setup.small_blind_seat else ""
    blinds = _("Blinds {small}/{big}.")
    return sentences(
        blinds.format(small=chips(setup.stakes.small_blind), big=chips(setup.stakes.big_blind)), place
    )


def _turn(spot: Spot, begun: bool) -> str:
    facts, hand, chips = spot_of(spot.view), spot.view.hand, voice_at(spot).chips
    behind = ngettext("{count} player is still to act.", "{count} players are still to act.", facts.waiting)
    waiting = behind.format(count=facts.waiting) if facts.waiting else ""
    if not begun:
        folded = len(hand.live) < len(hand.seats)
        return sentences(
            _("Everyone before you has folded.") if folded else _("You are first to act."), waiting
        )
    if facts.to_call:
        price = _("**{call}** to call, with **{pot}** in the pot.")
        if facts.pot < hand.pot:  # The picture's pot has chips that this stack cannot match.
            price = _("**{call}** to call, and you can win **{pot}** of the pot.")
        return sentences(price.format(call=chips(facts.to_call), pot=chips(facts.pot)), waiting)
    return sentences(
        _("The pot holds **{pot}**.").format(pot=chips(facts.pot)), waiting or _("You act last.")
    )
