"""Builds the table while a hand is played, and while it is paused between hands.

The picture carries the game. With it, a phone has room for three short lines and two rows of buttons.
"""

from functools import partial

from discord import ButtonStyle

from bot.common.words.language import _, number
from bot.common.words.text import paragraphs
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import FELT, SLATE, Post
from bot.table.buttons import (
    AlwaysRunItTwice,
    Call,
    Check,
    ChooseSize,
    ComeBack,
    Fold,
    Hint,
    HostPanel,
    Join,
    Leave,
    More,
    MyCards,
    Rebuy,
    Resume,
    RunItTwice,
    Scores,
    SitOut,
    Wager,
)
from bot.table.rules.play.schedule import chooses, resumable
from bot.table.rules.scene import Scene, between_hands
from bot.table.rules.session import Pause, PublicView
from bot.table.words import glance, prompts
from bot.table.words import table as words
from bot.table.words.hand_log import wager_label
from engine.rules.betting import legal_actions
from engine.rules.state import Kind, Structure


def live_table(view: PublicView, scene: Scene) -> Post:
    game = view.game
    resume = [_resume(view)] if resumable(view) else []
    choices = _answers(view) if view.asked_twice and not view.pause else _actions(view)
    offered = [
        # Translators: My cards, Hint, Join and More are buttons on one row of a phone: about 21 letters in
        # all.
        (_("My cards"), MyCards(view.id, game.turn), True),
        (_("Hint"), Hint(view.id, game.turn), game.settings.coaching),
        (_("Join"), Join(view.id), game.joinable),
        (_("More"), More(view.id, scene.number), True),
    ]
    return Post(
        title=glance.live_title(view, scene),
        body=glance.of_live_hand(view, scene),
        colour=SLATE if view.pause else FELT,
        rows=[
            resume if view.pause is Pause.ASKED else choices + resume,
            [Button(label, press) for label, press, wanted in offered if wanted],
        ],
    )


def paused_table(view: PublicView) -> Post:
    """Builds the message of a paused table.

    It has no picture, and so it has room for every button that its words name.
    """
    game = view.game
    offered = [
        (_("I'm back"), ComeBack, any(person.sitting_out for person in game.people)),
        (_("Join"), Join, game.joinable),
        (_("Rebuy"), Rebuy, game.allows_rebuys),
        (_("Sit out"), SitOut, not game.absent_pay_blinds),
        (_("Leave"), Leave, game.leavers_may_return),
    ]
    hosting = [Button(_("Host"), HostPanel(view.id))] if view.has_host else []
    return Post(
        title=_("Paused"),
        body=paragraphs(prompts.pause_line(view), words.onlooker_lines(between_hands(game))),
        colour=SLATE,
        rows=[
            [*([_resume(view)] if resumable(view) else []), Button(_("Scores"), Scores(view.id)), *hosting],
            [Button(label, kind(view.id)) for label, kind, wanted in offered if wanted],
        ],
    )


def _resume(view: PublicView) -> Button:
    return Button(_("Resume"), Resume(view.id))


def _answers(view: PublicView) -> list[Button]:
    """Builds the buttons that answer "Run it twice?". The last two are remembered."""
    at = view.id, view.game.turn
    return [
        # Translators: the four buttons under "Run it twice?", on one row: about 21 letters in all.
        Button(_("Once"), RunItTwice(*at, agreed=False), ButtonStyle.primary),
        Button(_("Twice"), RunItTwice(*at, agreed=True), ButtonStyle.success),
        Button(_("Always"), AlwaysRunItTwice(*at, agreed=True)),
        Button(_("Never"), AlwaysRunItTwice(*at, agreed=False)),
    ]


def _actions(view: PublicView) -> list[Button]:
    """Builds the action buttons.

    While no person is to choose they are greyed, so that nothing moves under a thumb.
    """
    turn = view.game.table.to_act
    legal = legal_actions(turn.hand) if turn else None
    at, button = (view.id, view.game.turn), partial(Button, enabled=turn is not None and chooses(turn))

    # Translators: Fold, Check or Call, and Bet or Raise are buttons on one row: about 28 letters in all.
    buttons = [button(_("Fold"), Fold(*at), ButtonStyle.danger)]
    if legal and legal.to_call:
        call = _("Call {chips}").format(chips=number(legal.to_call))
        buttons.append(button(call, Call(*at), ButtonStyle.primary))
    else:
        buttons.append(button(_("Check"), Check(*at), ButtonStyle.primary))
    if turn and legal and legal.wager:
        if turn.hand.setup.stakes.structure is Structure.LIMIT:
            only_size = wager_label(legal.wager, legal.least)
            buttons.append(button(only_size, Wager(*at, legal.least), ButtonStyle.success))
        else:
            any_size = _("Bet") if legal.wager is Kind.BET else _("Raise")
            buttons.append(button(any_size, ChooseSize(*at), ButtonStyle.success))
    return buttons
