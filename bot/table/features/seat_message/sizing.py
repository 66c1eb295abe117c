"""Builds the sizes of a wager, and the questions that stand between a click and a costly move."""

from enum import Enum, auto

import discord
from discord import ButtonStyle

from bot.common.words.language import N_, NP_, _, number
from bot.common.words.text import lines
from bot.common.words.typed.amounts import spellings
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import BackToCards, Check, TurnPress, Wager
from bot.table.words.hand_log import wager_label
from bot.table.words.refusals import legal_range
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import WAGERS, Action, Kind, Structure
from engine.strategy.policy import decision_in
from engine.table.table import Turn

_LONGEST_FORM_LABEL = 45  # Discord's limit.
_LONGEST_TYPED = 24
_ONE_TAP_SIZES = 3
_ROW_WIDTH, _BUTTON_WIDTH, _LETTER_WIDTH = 310, 32, 7.5  # In pixels, on a phone.


class Resize(TurnPress, custom_id="{game_id}:{turn}:resize:{to}"):
    """Changes the size on the panel."""

    to: int


class AskAmount(TurnPress, custom_id="{game_id}:{turn}:type:{size}"):
    """Opens the form for an amount."""

    size: int  # The size on the panel, or 0 for the least.


class AmountTyped(TurnPress, custom_id="{game_id}:{turn}:typed:{size}"):
    """Carries the answer to the form for an amount."""

    size: int  # The size to keep if the amount is refused, or 0 for the least.


class AllIn(TurnPress, custom_id="{game_id}:{turn}:all-in:0"):
    """Asks whether to go all in."""


class FoldAnyway(TurnPress, custom_id="{game_id}:{turn}:fold!:0"):
    """Folds, though checking is free."""


class Preset(Enum):
    LEAST = auto()
    HALF_POT = auto()
    POT = auto()
    ALL_IN = auto()


_LABELS = {
    # Translators: these four buttons share a phone's row, which holds about 21 letters.
    Preset.LEAST: N_("Least"),
    Preset.HALF_POT: N_("Half pot"),
    Preset.POT: N_("Pot"),
    Preset.ALL_IN: N_("All in"),
}
_TYPED_AS = {
    Preset.LEAST: NP_("typed", "least, min, minimum"),
    Preset.HALF_POT: NP_("typed", "half pot, half, 1/2 pot"),
    Preset.POT: NP_("typed", "pot"),
    Preset.ALL_IN: NP_("typed", "all in, all, shove"),
}
_MOST = NP_("typed", "max, maximum")


def presets(turn: Turn) -> dict[Preset, int]:
    """Returns the total of each preset size, legal or not."""
    seat = turn.hand.seats[turn.seat]
    return {
        Preset.LEAST: legal_actions(turn.hand).least,
        Preset.HALF_POT: pot_sized(turn.hand, 0.5),
        Preset.POT: pot_sized(turn.hand),
        Preset.ALL_IN: seat.bet + seat.stack,
    }


def named_sizes(turn: Turn) -> dict[str, int]:
    """Returns the sizes that can be typed as words."""
    sizes = {
        word: size
        for preset, size in presets(turn).items()
        for word in spellings(_TYPED_AS[preset]) | spellings(_LABELS[preset])
    }
    return sizes | dict.fromkeys(spellings(_MOST), legal_actions(turn.hand).most)


def one_tap_sizes(game_id: int, turn: Turn) -> list[Button]:
    """Builds the sizes that the Hint chooses among, in one row. All in asks first."""
    legal, all_in = legal_actions(turn.hand), presets(turn)[Preset.ALL_IN]
    if legal.wager is None or turn.hand.setup.stakes.structure is Structure.LIMIT:
        return []
    decision = decision_in(turn.hand)
    on_menu = map(decision.action, decision.offered)
    sizes = sorted({action.to for action in on_menu if action.kind in WAGERS} - {all_in})[:_ONE_TAP_SIZES]
    last = [Button(_("All in"), AllIn(game_id, turn.number))] if legal.most == all_in else []

    def row(label: str, count: int) -> list[Button]:
        presses = (Wager(game_id, turn.number, to) for to in sizes[:count])
        return [Button(label.format(to=number(p.to)), p, ButtonStyle.success) for p in presses] + last

    # Translators: "To 60" is short for "Raise to 60".
    worded = row(_("Bet {to}") if legal.wager is Kind.BET else _("To {to}"), len(sizes))
    plainer = (row("{to}", count) for count in range(len(sizes), 0, -1))
    return next((buttons for buttons in (worded, *plainer) if _fits(buttons)), last)


def _fits(row: list[Button]) -> bool:
    return sum(_BUTTON_WIDTH + _LETTER_WIDTH * len(button.label) for button in row) <= _ROW_WIDTH


def sizing_panel(game_id: int, turn: Turn, wager: Action, refusal: str = "") -> Post:
    """Builds the panel for choosing a size.

    The `refusal` of a typed amount is shown here, so that refusals do not pile up below.
    """
    legal, stakes, sizes = legal_actions(turn.hand), turn.hand.setup.stakes, presets(turn)
    behind = sizes[Preset.ALL_IN] - wager.to
    if stakes.structure is Structure.POT_LIMIT and sizes[Preset.ALL_IN] > legal.most:
        del sizes[Preset.ALL_IN]

    def resize(label: str, to: int) -> Button:
        return Button(
            label, Resize(game_id, turn.number, max(to, 1)), enabled=legal.least <= to <= legal.most
        )

    label = wager_label(wager.kind, wager.to)
    effect = _("**{wager}** leaves you {chips}.") if behind else _("**{wager}** puts you all in.")
    pot = _("The pot holds {chips}.").format(chips=number(turn.hand.pot))
    figures = f"-# {pot} {legal_range(legal.least, legal.most)}"
    return Post(
        refusal or lines(effect.format(wager=label, chips=number(behind)), figures),
        rows=[
            [resize(_(_LABELS[preset]), to) for preset, to in sizes.items()],
            [
                resize("−", wager.to - stakes.big_blind),
                resize("+", wager.to + stakes.big_blind),
                Button(_("Type an amount"), AskAmount(game_id, turn.number, wager.to)),
            ],
            [
                Button(label, Wager(game_id, turn.number, wager.to), ButtonStyle.success),
                _back(game_id, turn),
            ],
        ],
    )


def amount_form(game_id: int, turn: Turn, size: int) -> discord.ui.Modal:
    legal = legal_actions(turn.hand)
    form = discord.ui.Modal(
        title=_("Type an amount"), custom_id=AmountTyped(game_id, turn.number, size).custom_id
    )
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="amount", placeholder=_("240, 1k, 2.5bb, pot, all in"), max_length=_LONGEST_TYPED
    )
    label = _("Total, from {least} to {most}").format(least=number(legal.least), most=number(legal.most))
    form.add_item(discord.ui.Label(text=label[:_LONGEST_FORM_LABEL], component=box))
    form.stop()  # As with views: the router takes the answer, even after a restart.
    return form


def confirm_fold(game_id: int, turn: Turn) -> Post:
    buttons = [
        Button(_("Check"), Check(game_id, turn.number), ButtonStyle.primary),
        Button(_("Fold anyway"), FoldAnyway(game_id, turn.number), ButtonStyle.danger),
        _back(game_id, turn),
    ]
    return Post(_("Checking is free, and keeps you in the hand. Fold anyway?"), rows=[buttons])


def confirm_all_in(game_id: int, turn: Turn, wager: Action) -> Post:
    question = _("Go all in, with your last {chips}?").format(chips=number(turn.hand.seats[turn.seat].stack))
    confirm = Button(_("Go all in"), Wager(game_id, turn.number, wager.to), ButtonStyle.danger)
    return Post(question, rows=[[confirm, _back(game_id, turn)]])


def _back(game_id: int, turn: Turn) -> Button:
    return Button(_("Back"), BackToCards(game_id, turn.number))
