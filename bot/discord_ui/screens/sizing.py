"""The private panels that stand between a click and a costly move."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.refusals import legal_range
from bot.discord_ui.text import lines
from bot.storage.records import PublicView
from engine.history.telling import wager_label
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import Hand, Structure


def presets(hand: Hand) -> dict[str, int]:
    """Each by its definition, legal or not."""
    assert hand.actor is not None
    seat = hand.seats[hand.actor]
    return {
        "Least": legal_actions(hand).least,
        "Half pot": pot_sized(hand, 0.5),
        "Pot": pot_sized(hand),
        "All in": seat.bet + seat.stack,
    }


def named_sizes(hand: Hand) -> dict[str, int]:
    """The sizes that can be typed as words."""
    sizes = {label.lower().replace(" ", ""): size for label, size in presets(hand).items()}
    aliases = {
        "min": "least",
        "minimum": "least",
        "half": "halfpot",
        "1/2pot": "halfpot",
        "all": "allin",
        "shove": "allin",
    }
    return sizes | {alias: sizes[name] for alias, name in aliases.items()} | {"max": legal_actions(hand).most}


def sizing_panel(view: PublicView, amount: int) -> Post:
    hand = view.game.hand
    assert hand is not None
    legal, step, sizes = legal_actions(hand), hand.setup.stakes.big_blind, presets(hand)
    assert legal.wager is not None
    all_in = sizes["All in"]
    if hand.setup.stakes.structure is Structure.POT_LIMIT and all_in > legal.most:
        del sizes["All in"]

    def press(verb: Verb, number: int = 0) -> Press:
        return Press(verb, view.id, view.game.turn, number)

    def resize(label: str, to: int) -> Button:
        return Button(label, press(Verb.RESIZE, max(to, 1)), enabled=legal.least <= to <= legal.most)

    label, behind = wager_label(legal.wager, amount), all_in - amount
    return Post(
        lines(
            f"**{label}** " + (f"leaves you {behind:,}." if behind else "puts you all in."),
            f"The pot holds {hand.pot:,}. {legal_range(legal.least, legal.most)}",
        ),
        rows=[
            [resize(name, to) for name, to in sizes.items()],
            [
                resize("−", amount - step),
                resize("+", amount + step),
                Button("Type an amount", press(Verb.TYPE)),
            ],
            [
                Button(label, press(Verb.WAGER, amount), ButtonStyle.success),
                Button("Back", Press(Verb.DISMISS)),
            ],
        ],
    )


def confirm_fold(view: PublicView) -> Post:
    buttons = [
        Button("Check", Press(Verb.CHECK, view.id, view.game.turn), ButtonStyle.primary),
        Button("Fold anyway", Press(Verb.FOLD_ANYWAY, view.id, view.game.turn), ButtonStyle.danger),
    ]
    return Post("Checking is free, and keeps you in the hand. Fold anyway?", rows=[buttons])
