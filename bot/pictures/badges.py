"""The one thing that there is room to say in front of each player."""

from typing import NamedTuple

from bot.domain.scene import Part, Scene, SeatStatus, Sitter
from bot.pictures.lettering import brief, fits
from bot.pictures.paint import FELT_SHADE, GOLD, MINT, NIGHT, RED, WHITE, Colour
from bot.words.language import N_, _, number, percent
from engine.rules.betting import legal_actions
from engine.rules.state import WAGERS, Kind

TURN, CALLING, WAGERING = (84, 226, 255), (40, 100, 216), (255, 146, 48)

_STATUSES = {
    SeatStatus.LEAVING: N_("Leaving"),
    SeatStatus.REMOVED: N_("Removed"),
    SeatStatus.SITTING_OUT: N_("Away"),
    SeatStatus.OUT_OF_CHIPS: N_("No chips"),
    SeatStatus.WAITING_FOR_BLIND: N_("Waiting"),
    SeatStatus.IN_NEXT_HAND: N_("Waiting"),
}
_BETS = {
    Kind.SMALL_BLIND: N_("SB {chips}"),
    Kind.BIG_BLIND: N_("BB {chips}"),
    Kind.STRADDLE: N_("STR {chips}"),
    Kind.POST: N_("Post {chips}"),
    Kind.CALL: N_("Call {chips}"),
    Kind.BET: N_("Bet {chips}"),
    Kind.RAISE: N_("Raise {chips}"),
}


class Badge(NamedTuple):
    phrase: str
    ink: Colour
    fill: Colour
    chips: int = 0

    def text(self, size: int, room: int) -> str:
        """With its amount in full wherever there is room."""
        whole = self.phrase.format(chips=number(self.chips))
        return whole if fits(whole, size, room) else self.phrase.format(chips=brief(self.chips))


def badge_of(scene: Scene, sitter: Sitter) -> Badge | None:
    """Colour tells the kinds apart at a glance, and the words do so without it."""
    if sitter.won:
        return Badge("+{chips}", NIGHT, GOLD, sitter.won)
    if sitter.chance is not None:
        leads = sitter.chance == max(player.chance or 0 for player in scene.players)
        return Badge(percent(sitter.chance, brief=True), *((NIGHT, WHITE) if leads else (WHITE, NIGHT)))
    if sitter.part is Part.TO_ACT:
        price = legal_actions(scene.hand).to_call
        return Badge(_("{chips} to call") if price else _("To act"), WHITE, NIGHT, price)
    if sitter.in_hand and sitter.bet and sitter.move in _BETS:
        return _bet(sitter, _(_BETS[sitter.move]))
    if sitter.part is Part.MUCKED:
        return Badge(_("Mucked"), MINT, FELT_SHADE)
    if sitter.status in _STATUSES:
        return Badge(_(_STATUSES[sitter.status]), MINT, FELT_SHADE)
    if sitter.part is Part.FOLDED:
        return Badge(_("Folded"), MINT, FELT_SHADE)
    return Badge(_("Check"), NIGHT, MINT) if sitter.move is Kind.CHECK else None


def _bet(sitter: Sitter, phrase: str) -> Badge:
    if sitter.part is Part.ALL_IN:
        return Badge(_("All in {chips}"), WHITE, RED, sitter.bet)
    if sitter.move in WAGERS:
        return Badge(phrase, NIGHT, WAGERING, sitter.bet)
    return Badge(phrase, WHITE, CALLING if sitter.move is Kind.CALL else NIGHT, sitter.bet)
