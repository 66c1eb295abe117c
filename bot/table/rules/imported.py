"""Defines a hand that was played elsewhere, as the person who brought it knew it.

It has no field for a name, or for a card that its owner did not see. `record_of` gives it the shape of a hand
played here, so the same screens show it. Its game is `NO_GAME`, and its number counts its owner's imported
hands. So `Review(NO_GAME, 7)` or `Replay(NO_GAME, 7)` opens the seventh hand of whoever presses it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.table.rules.session import NO_CHANNEL, NO_SERVER, HandRecord, PublicView, Session
from engine.cards import Cards
from engine.cash import CashGame
from engine.history.replay import Replay
from engine.rules.dealer import Deal
from engine.rules.positions import position_names
from engine.rules.settings import Mode, Settings
from engine.rules.state import Hand
from engine.rules.views import PrizeList, SeatView
from engine.strategy.reads import Read
from engine.table.button import Markers
from engine.table.seats import Chair, PlayerId, SeatedPlayer
from engine.table.table import Absence, Table, TableHand

NO_GAME = 0


@dataclass(frozen=True, slots=True)
class ImportedHand:
    hand: Hand  # It may be unfinished. It has at most `MAX_SEATS` seats.
    seat: int  # Its owner's.
    cards: Cards = field(repr=False)
    reads: tuple[Read, ...]  # By seat, as of the start of the hand.
    decimals: int = 0  # 2 when a chip is a cent, or a hundredth of a big blind.
    # These two are known only of a copy of a hand that was played here.
    prizes: PrizeList | None = None
    unchosen: Mapping[int, Absence] = field(default_factory=dict)  # By step.

    @property
    def view(self) -> SeatView:
        return SeatView(self.hand, self.seat, self.cards, self.prizes)


def imported_from(replay: Replay, seat: int, reads: Sequence[Read] = ()) -> ImportedHand:
    """Keeps what one seat knew of a hand that could be read. Without `reads`, everyone is a stranger."""
    if replay.hand is None or not replay.holes[seat]:
        raise ValueError("the hand could not be read, or that seat's cards are not known")
    known = tuple(reads) or (Read(),) * len(replay.holes)
    return ImportedHand(replay.hand, seat, replay.holes[seat], known, replay.unit.places)


def copied_from(session: Session, user_id: int) -> ImportedHand | None:
    """Keeps what a person knew of a game's latest hand, so that it opens in any channel or server."""
    view, played = session.view_for(user_id), session.game.table.latest
    if view is None or played is None:
        return None
    reads = tuple(session.seat_reads)
    return ImportedHand(view.hand, view.seat, view.cards, reads, 0, view.prizes, played.unchosen)


def record_of(imported: ImportedHand, number: int, owner: PlayerId, name: str) -> HandRecord:
    """Seats the owner under their own name, and everyone else under that of their position."""
    hand, setup = imported.hand, imported.hand.setup
    players = tuple(
        SeatedPlayer(
            id=owner if seat == imported.seat else PlayerId(-1 - seat),
            name=name if seat == imported.seat else position,
            computer=False,
            stack=hand.stacks[seat] if hand.over else setup.stacks[seat],
            chair=Chair(seat),
        )
        for seat, position in enumerate(position_names(hand))
    )
    played = TableHand(number, hand, players, imported.unchosen, decimals=imported.decimals)
    markers = Markers(players[-1].chair, Chair(setup.small_blind_seat or 0), Chair(setup.big_blind_seat))
    game = CashGame(
        Settings(Mode.CASH, setup.stakes.structure),
        Table(players, markers, played, hands_played=number if hand.over else number - 1),
        bought=dict(zip(played.dealt, setup.stacks, strict=True)),
    )
    holes = tuple(imported.cards if player.id == owner else () for player in players)
    reads = dict(zip(played.dealt, imported.reads, strict=True))
    public = PublicView(NO_GAME, NO_SERVER, NO_CHANNEL, owner, game)
    return HandRecord(played, Session(public, Deal(holes, hand.board), reads, imported.prizes))
