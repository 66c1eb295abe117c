"""Builds the private screens of the home rules."""

from discord import ButtonStyle

from bot.common.words.language import _, number
from bot.common.words.text import lines
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress, Straddle
from bot.table.rules.home_rules.reveals import BOTH, HIGH, LOW
from bot.table.rules.play.schedule import BANK_REFILL
from bot.table.rules.session import PublicView
from bot.table.words.table_options import HOME_RULES
from engine.cards import high_first, labels
from engine.rules.errors import Reason, Refused
from engine.rules.settings import Settings
from engine.rules.views import SeatView

CARDS_TO_SHOW = {"high": HIGH, "low": LOW, "both": BOTH}
_ON_A_PHONES_ROW = 2


class SetRule(GamePress, custom_id="{game_id}:0:{on}:{rule}", verbs={"rule-on": True, "rule-off": False}):
    """Turns a home rule on or off."""

    on: bool
    rule: int


class ShowChosen(
    GamePress,
    custom_id="{game_id}:{hand}:{which}:{result_id}",
    verbs={"show-high": "high", "show-low": "low", "show-both": "both"},
):
    """Turns up one or both cards, on the message with the hand's result."""

    which: str
    hand: int
    result_id: int


def rules_panel(game_id: int, settings: Settings) -> Post:
    buttons = [_flipping(game_id, field, settings) for field in HOME_RULES]
    return Post(
        title=_("Home rules"),
        body=lines(
            *(_(rule.meaning).format(seconds=number(BANK_REFILL)) for rule in HOME_RULES.values()),
            _("The first two need a cash game: `/holdem start mode:cash`.") if settings.ruled_out else "",
        ),
        footer=_("The host can change these until the first deal."),
        colour=SLATE,
        rows=[buttons[at : at + _ON_A_PHONES_ROW] for at in range(0, len(buttons), _ON_A_PHONES_ROW)],
    )


def straddle_set(view: PublicView, *, on: bool) -> Post:
    if not on:
        return Post(_("You will post no more straddles."))
    text = _(
        "You will straddle for {chips} whenever you sit after the big blind, "
        "if three or more are dealt in and you have more chips than that."
    )
    stop = Button(_("Stop straddling"), Straddle(view.id, on=False))
    return Post(text.format(chips=number(2 * view.game.settings.big_blind)), rows=[[stop]])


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


def _flipping(game_id: int, field: str, settings: Settings) -> Button:
    rule = HOME_RULES[field]
    if getattr(settings, field):
        label = _("{setting}: on").format(setting=_(rule.label))
        return Button(label, SetRule(game_id, on=False, rule=rule.number), ButtonStyle.success)
    label = _("{setting}: off").format(setting=_(rule.label))
    allowed = field not in settings.ruled_out
    return Button(label, SetRule(game_id, on=True, rule=rule.number), enabled=allowed)
