"""The private panels that stand between a click and a costly move."""

from enum import Enum, auto

import discord
from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import Post
from bot.words.hand_log import wager_label
from bot.words.language import N_, _, number
from bot.words.refusals import legal_range
from bot.words.text import lines
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import Action, Structure
from engine.table.table import Turn

_LONGEST_FORM_LABEL = 45  # Discord's limit.
_LONGEST_TYPED = 24


class Preset(Enum):
    LEAST = auto()
    HALF_POT = auto()
    POT = auto()
    ALL_IN = auto()


_LABELS = {
    Preset.LEAST: N_("Least"),
    Preset.HALF_POT: N_("Half pot"),
    Preset.POT: N_("Pot"),
    Preset.ALL_IN: N_("All in"),
}
_TYPED_AS = {
    Preset.LEAST: ("least", "min", "minimum"),
    Preset.HALF_POT: ("halfpot", "half", "1/2pot"),
    Preset.POT: ("pot",),
    Preset.ALL_IN: ("allin", "all", "shove"),
}


def presets(turn: Turn) -> dict[Preset, int]:
    """Each by its definition, legal or not."""
    seat = turn.hand.seats[turn.seat]
    return {
        Preset.LEAST: legal_actions(turn.hand).least,
        Preset.HALF_POT: pot_sized(turn.hand, 0.5),
        Preset.POT: pot_sized(turn.hand),
        Preset.ALL_IN: seat.bet + seat.stack,
    }


def named_sizes(turn: Turn) -> dict[str, int]:
    """The sizes that can be typed as words."""
    sizes = {word: size for preset, size in presets(turn).items() for word in _TYPED_AS[preset]}
    return sizes | {"max": legal_actions(turn.hand).most}


def sizing_panel(game_id: int, turn: Turn, wager: Action, refusal: str = "") -> Post:
    """The `refusal` of a typed amount is shown here, so that refusals do not pile up below."""
    legal, stakes, sizes = legal_actions(turn.hand), turn.hand.setup.stakes, presets(turn)
    behind = sizes[Preset.ALL_IN] - wager.to
    if stakes.structure is Structure.POT_LIMIT and sizes[Preset.ALL_IN] > legal.most:
        del sizes[Preset.ALL_IN]

    def press(verb: Verb, amount: int = 0) -> Press:
        return Press(verb, game_id, turn.number, amount)

    def resize(label: str, to: int) -> Button:
        return Button(label, press(Verb.RESIZE, max(to, 1)), enabled=legal.least <= to <= legal.most)

    label = wager_label(wager.kind, wager.to)
    effect = _("**{wager}** leaves you {chips}.") if behind else _("**{wager}** puts you all in.")
    pot = _("The pot holds {chips}.").format(chips=number(turn.hand.pot))
    return Post(
        lines(
            refusal,
            effect.format(wager=label, chips=number(behind)),
            pot if refusal else f"{pot} {legal_range(legal.least, legal.most)}",
        ),
        rows=[
            [resize(_(_LABELS[preset]), to) for preset, to in sizes.items()],
            [
                resize("−", wager.to - stakes.big_blind),
                resize("+", wager.to + stakes.big_blind),
                Button(_("Type an amount"), press(Verb.TYPE, wager.to)),
            ],
            [
                Button(label, press(Verb.WAGER, wager.to), ButtonStyle.success),
                Button(_("Back"), Press(Verb.DISMISS)),
            ],
        ],
    )


def amount_form(game_id: int, turn: Turn, size: int) -> discord.ui.Modal:
    legal = legal_actions(turn.hand)
    form = discord.ui.Modal(
        title=_("Type an amount"), custom_id=Press(Verb.TYPED, game_id, turn.number, size).custom_id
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
        Button(_("Check"), Press(Verb.CHECK, game_id, turn.number), ButtonStyle.primary),
        Button(_("Fold anyway"), Press(Verb.FOLD_ANYWAY, game_id, turn.number), ButtonStyle.danger),
    ]
    return Post(_("Checking is free, and keeps you in the hand. Fold anyway?"), rows=[buttons])
