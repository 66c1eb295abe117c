"""Builds the buttons that answer a decision away from any game."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Press
from bot.table.words.advice.facts import Voice, action_words
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView


def action_rows(
    view: SeatView, voice: Voice, actions: Sequence[Action], press: Callable[[Action], Press]
) -> list[list[Button]]:
    """Builds the action buttons, in the table's colours.

    Several sizes have a row of their own, as in the seat message.
    """
    own = view.hand.seats[view.seat]
    several = sum(action.kind in WAGERS for action in actions) > 1
    rows: list[list[Button]] = [[], []]
    for action in actions:
        label, style = action_words(view, action, voice), ButtonStyle.success
        if action.kind not in WAGERS:
            style = ButtonStyle.danger if action.kind is Kind.FOLD else ButtonStyle.primary
        elif action.to == own.bet + own.stack:
            label = _("All in")
        elif several and action.kind is Kind.RAISE:
            label = _("To {to}").format(to=voice.chips(action.to))
        rows[several and action.kind in WAGERS].append(Button(label, press(action), style))
    return rows
