"""Builds the private screens of the home rules."""

from discord import ButtonStyle

from bot.common.words.language import _, number
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import GamePress, ShowSevenDeuce, Straddle
from bot.table.rules.home_rules.reveals import BOTH, HIGH, LOW
from bot.table.rules.session import PublicView
from engine.cards import high_first, labels
from engine.rules.errors import Reason, Refused
from engine.rules.views import SeatView

CARDS_TO_SHOW = {"high": HIGH, "low": LOW, "both": BOTH}


class ShowChosen(
    GamePress,
    custom_id="{game_id}:{hand}:{which}:{result_id}",
    verbs={"show-high": "high", "show-low": "low", "show-both": "both"},
):
    """Turns up one or both cards, on the message with the hand's result."""

    which: str
    hand: int
    result_id: int


def straddle_set(view: PublicView, *, on: bool) -> Post:
    if not on:
        return Post(_("You will post no more straddles."))
    text = _(
        "You will straddle for {chips} whenever you sit after the big blind, "
        "if three or more are dealt in and you have more chips than that."
    )
    stop = Button(_("Stop straddling"), Straddle(view.id, on=False))
    return Post(text.format(chips=number(2 * view.game.settings.big_blind)), rows=[[stop]])


def seven_deuce_set(game_id: int, *, on: bool) -> Post:
    if on:
        return Post(_("When everyone folds to your 7-2, it is shown and you collect the bounty."))
    text = _("When everyone folds to your 7-2, it stays hidden and you get no bounty. A showdown still pays.")
    return Post(text, rows=[[Button(_("Show it after all"), ShowSevenDeuce(game_id, on=True))]])


def which_cards(game_id: int, hand: int, result_id: int, view: SeatView) -> Post:
    """Asks which cards to show. It names a person's cards, so it is for their eyes alone."""
    face_up = set(view.hand.face_up(view.seat))
    offers = {which: high_first(view.cards)[part] for which, part in CARDS_TO_SHOW.items()}
    buttons = [
        Button(labels(cards), ShowChosen(game_id, which, hand, result_id), ButtonStyle.primary)
        for which, cards in offers.items()
        if face_up.isdisjoint(cards)
    ]
    if not buttons:
        raise Refused(Reason.ALREADY_SHOWN)
    question = _("What will you show everyone from hand {number}?").format(number=hand)
    return Post(question, rows=[[*buttons, Button(_("Nothing"), Dismiss())]])
