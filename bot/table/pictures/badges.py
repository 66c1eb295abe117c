"""Draws the one thing that there is room to say in front of each player."""

from decimal import Decimal
from typing import NamedTuple

from bot.common.drawing.lettering import brief, fits
from bot.common.drawing.paint import DARK, FELT_SHADE, GOLD, MINT, RED, WHITE, Colour
from bot.common.words.language import NP_, _, number, percent, pgettext
from bot.table.rules.scene import Part, Scene, ScenePlayer, SeatStatus
from engine.rules.betting import legal_actions
from engine.rules.state import WAGERS, Kind

TURN, CALLING, WAGERING = (84, 226, 255), (40, 100, 216), (255, 146, 48)

_STATUSES = {
    SeatStatus.LEAVING: NP_("badge", "Leaving"),
    SeatStatus.REMOVED: NP_("badge", "Removed"),
    SeatStatus.SITTING_OUT: NP_("badge", "Away"),
    SeatStatus.OUT_OF_CHIPS: NP_("badge", "No chips"),
    SeatStatus.WAITING_FOR_BLIND: NP_("badge", "Waiting"),
    SeatStatus.IN_NEXT_HAND: NP_("badge", "Waiting"),
}
_BETS = {
    Kind.SMALL_BLIND: NP_("badge", "SB {chips}"),
    Kind.BIG_BLIND: NP_("badge", "BB {chips}"),
    Kind.STRADDLE: NP_("badge", "STR {chips}"),
    Kind.POST: NP_("badge", "Post {chips}"),
    Kind.CALL: NP_("badge", "Call {chips}"),
    Kind.BET: NP_("badge", "Bet {chips}"),
    Kind.RAISE: NP_("badge", "Raise {chips}"),
}


class Badge(NamedTuple):
    phrase: str
    ink: Colour
    fill: Colour
    chips: int | Decimal = 0

    def text(self, size: int, room: int) -> str:
        """Returns the badge's text, with its amount in full wherever there is room."""
        whole = self.phrase.format(chips=number(self.chips))
        return whole if fits(whole, size, room) else self.phrase.format(chips=brief(self.chips))


def badge_of(scene: Scene, shown_player: ScenePlayer) -> Badge | None:
    """Chooses a player's badge. Colour tells the kinds apart at a glance, and the words do so without it."""
    if (gained := shown_player.won + shown_player.bounty) > 0:
        return Badge("+{chips}", DARK, GOLD, scene.amount(gained))
    if shown_player.bounty:
        return Badge("−{chips}", WHITE, RED, scene.amount(-gained))
    if shown_player.chance is not None:
        leads = shown_player.chance == max(player.chance or 0 for player in scene.players)
        return Badge(percent(shown_player.chance, brief=True), *((DARK, WHITE) if leads else (WHITE, DARK)))
    if shown_player.part is Part.TO_ACT:
        price = legal_actions(scene.hand).to_call
        return Badge(
            pgettext("badge", "{chips} to call") if price else pgettext("badge", "To act"),
            WHITE,
            DARK,
            scene.amount(price),
        )
    if shown_player.in_hand and shown_player.bet and shown_player.move in _BETS:
        return _bet(shown_player, _(_BETS[shown_player.move]), scene.amount(shown_player.bet))
    if shown_player.part is Part.MUCKED:
        return Badge(pgettext("badge", "Mucked"), MINT, FELT_SHADE)
    if shown_player.status in _STATUSES:
        return Badge(_(_STATUSES[shown_player.status]), MINT, FELT_SHADE)
    if shown_player.part is Part.FOLDED:
        return Badge(pgettext("badge", "Folded"), MINT, FELT_SHADE)
    return Badge(pgettext("badge", "Check"), DARK, MINT) if shown_player.move is Kind.CHECK else None


def _bet(player: ScenePlayer, phrase: str, bet: int | Decimal) -> Badge:
    if player.part is Part.ALL_IN:
        return Badge(pgettext("badge", "All in {chips}"), WHITE, RED, bet)
    if player.move in WAGERS:
        return Badge(phrase, DARK, WAGERING, bet)
    return Badge(phrase, WHITE, CALLING if player.move is Kind.CALL else DARK, bet)
