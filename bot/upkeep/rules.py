"""Tells whether the database is an older copy, and has the moves that make its games safe to play on.

Every move is saved before it is shown, so a channel that shows more than was saved proves a restore. The
players may then have seen cards that the older copy has yet to deal. So the hand in play is void, and the
decks still to come are replaced. `recovery` carries this out at start-up.
"""

from dataclasses import dataclass, replace

from bot.table.rules.events import Change, advance
from bot.table.rules.session import NO_CARDS, Session
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import TournamentChange
from engine.game import Game
from engine.table.button import Markers


@dataclass(frozen=True, slots=True)
class Progress:
    """Records how far the messages in a channel show a game or a tournament to have come."""

    era: int = 0
    turn: int = 0
    hand_number: int = 0
    hands_played: int = 0
    begun: bool = False
    left_channel: bool = False  # For a thread.
    ended: bool = False

    def is_ahead_of_game(self, game: Game, *, still_there: bool) -> bool:
        return not game.ending and (
            self.ended
            or self.turn > game.turn
            or self.hand_number > game.hand_number
            or self.hands_played > game.hands_played
            or (self.left_channel and still_there)
        )

    def is_ahead_of_tournament(self, tournament: ClubTournament) -> bool:
        state = tournament.state
        return not state.ending and (self.ended or (self.begun and not tournament.begun))


def void_hand(session: Session, markers: Markers | None) -> Change:
    """Voids the hand in play, since its players may have seen how it came out.

    `markers` are as they were before it was dealt.
    """
    if session.game.live_hand is None:
        return Change(session)
    return advance(replace(session, deal=NO_CARDS), session.game.void_hand(markers))


def restore_tournament(tournament: ClubTournament, now: float) -> TournamentChange:
    """Marks a tournament as restored. It gets a new card, since the old one may show how it went."""
    card = replace(tournament.card, message_id=None, mentioned=True)
    return TournamentChange(replace(tournament, card=card, restored=True, moved_at=now, played_at=now))
