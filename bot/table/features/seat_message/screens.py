"""Builds a person's seat message. It holds their cards, so it goes out through `whisper` only.

With the picture of the cards, a phone has room for two lines and one row of buttons.
"""

from dataclasses import replace

from discord import ButtonStyle

from bot.common.words.hands import hand_name
from bot.common.words.language import _, number
from bot.common.words.text import dotted, hole, lines, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress, Rebuy
from bot.table.features.seat_message.sizing import one_tap_sizes
from bot.table.rules.play.ahead import may_still_act, price_of, total_after_calling
from bot.table.rules.play.prospects import Prospect, prospect_of
from bot.table.rules.play.schedule import chooses
from bot.table.rules.scene import Scene
from bot.table.rules.session import Pause, PublicView, Session
from bot.table.words import seats
from bot.table.words.table import in_full, pot_fields
from engine.cards import Cards
from engine.coach.made_hands import is_the_boards
from engine.rules.betting import legal_actions
from engine.rules.ranking import best_hand
from engine.rules.seven_deuce import bounty_in_reach
from engine.rules.state import Kind
from engine.rules.views import SeatView
from engine.table.table import Turn


class CheckFold(GamePress, custom_id="{game_id}:0:{wanted}:{hand}", verbs={"ahead": True, "unahead": False}):
    """Sets or cancels a check or fold ahead of the turn."""

    wanted: bool
    hand: int


class CallEarly(GamePress, custom_id="{game_id}:{hand}:call-early:{total}"):
    """Calls ahead of the turn, unless the price has changed by then."""

    hand: int
    total: int  # The `total_after_calling`.


def seat(session: Session, user_id: int) -> Post:
    """Builds a seat message: the player's cards, with sizes on their turn and early answers out of it."""
    view = session.own_view(user_id)
    turn = turn_to_choose(session, user_id)
    status, buttons = _on_turn(session.id, turn) if turn else _out_of_turn(session, user_id, view)
    small_print = dotted(_caption(session, view), status)
    return Post(lines(held(view), f"-# {small_print}"), rows=[buttons])


def with_panel(session: Session, user_id: int, panel: Post) -> Post:
    """Builds a seat message that shows the sizing row, the Hint or a question."""
    return replace(panel, text=lines(held(session.own_view(user_id)), panel.text))


def with_table_as_text(post: Post, view: PublicView, scene: Scene) -> Post:
    title = _("Hand {number}, in full").format(number=scene.number)
    return replace(post, title=title, body=in_full(view, scene), fields=pot_fields(scene), colour=SLATE)


def no_cards(view: PublicView, user_id: int, *, returning: bool = False) -> Post:
    """Builds the seat message of someone who was not dealt in."""
    text = sentences(
        _("You were not dealt into this hand."),
        _("You are no longer sitting out.") if returning else "",
        seats.prospect(view, user_id),
    )
    return Post(text, rows=[[_rebuy(view)]] if prospect_of(view, user_id) is Prospect.NEEDS_CHIPS else [])


def busted(view: PublicView) -> Post:
    return Post(_(seats.PROSPECTS[Prospect.NEEDS_CHIPS]), rows=[[_rebuy(view)]])


def held(view: SeatView) -> str:
    first, *second = view.hand.boards
    names = (_held_on(view.cards, board) for board in (first, *filter(None, second)))
    return f"{hole(view.cards)} **{dotted(*names)}**"


def turn_to_choose(session: Session, user_id: int) -> Turn | None:
    turn = session.game.table.to_act
    if turn and turn.player.id == user_id and chooses(turn) and session.public.pause is not Pause.ASKED:
        return turn
    return None


def _caption(session: Session, view: SeatView) -> str:
    """Names the hand. Someone with seven-deuce is told instead that winning will turn it up."""
    playing = not view.hand.over and view.seat in view.hand.live
    if (
        playing
        and (bounty := bounty_in_reach(view))
        and not session.game.players[view.seat].hides_seven_deuce
    ):
        # Translators: as short as "Your cards in hand 12", whose place it takes.
        return _("Win: 7-2 shows for +{chips}").format(chips=number(bounty))
    return _("Your cards in hand {number}").format(number=session.game.hand_number)


def _held_on(cards: Cards, board: Cards) -> str:
    name = hand_name(best_hand(cards, board))
    # Translators: everyone has this hand. It shares one line of a phone with two cards.
    return _("{hand} (the board's)").format(hand=name) if is_the_boards(cards, board) else name


def _rebuy(view: PublicView) -> Button:
    return Button(_("Rebuy"), Rebuy(view.id), ButtonStyle.primary)


def _on_turn(game_id: int, turn: Turn) -> tuple[str, list[Button]]:
    if not (sizes := one_tap_sizes(game_id, turn)):
        # Translators: this and the next five follow "Your cards in hand 12 · ", on one short line.
        return _("your turn"), []
    betting = legal_actions(turn.hand).wager is Kind.BET
    return _("your turn. Bet:") if betting else _("your turn. Raise:"), sizes


def _out_of_turn(session: Session, user_id: int, view: SeatView) -> tuple[str, list[Button]]:
    hand, price = session.game.hand_number, price_of(view)
    cancel = CheckFold(session.id, wanted=False, hand=hand)
    if view.hand.seats[view.seat].folded:
        return _("you folded"), []
    if view.hand.actor == view.seat or not may_still_act(view):
        return "", []
    if user_id in session.check_folds:
        return _("check/fold is set"), [Button(_("Cancel check/fold"), cancel, ButtonStyle.primary)]
    if user_id in session.early_calls:
        label = _("Cancel call {chips}").format(chips=number(price))
        return _("you will call"), [Button(label, cancel, ButtonStyle.primary)]
    buttons = [Button(_("Check/fold"), CheckFold(session.id, wanted=True, hand=hand))]
    if price:
        label = _("Call {chips} (all in)") if price == view.hand.seats[view.seat].stack else _("Call {chips}")
        call = CallEarly(session.id, hand, total_after_calling(view))
        buttons.append(Button(label.format(chips=number(price)), call))
    return "", buttons
