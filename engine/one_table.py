"""What can be read of a game at one table, whatever its kind. The moves are in `engine.game`."""

from dataclasses import dataclass

from engine.roster import Roster
from engine.rules.settings import Settings
from engine.rules.state import Hand
from engine.table.seats import Occupant, PlayerId
from engine.table.table import Table


@dataclass(frozen=True)
class OneTable(Roster):
    settings: Settings
    table: Table

    @property
    def seated(self) -> tuple[Occupant, ...]:
        return self.table.occupants

    # Its table's latest hand.

    @property
    def hand(self) -> Hand | None:
        return self.table.latest.hand if self.table.latest else None

    @property
    def live_hand(self) -> Hand | None:
        return in_play.hand if (in_play := self.table.in_play) else None

    @property
    def players(self) -> tuple[Occupant, ...]:
        return self.table.latest.players if self.table.latest else ()

    @property
    def dealt(self) -> tuple[PlayerId, ...]:
        return self.table.latest.dealt if self.table.latest else ()

    @property
    def actor(self) -> Occupant | None:
        return turn.player if (turn := self.table.to_act) else None

    @property
    def hands_played(self) -> int:
        return self.table.hands_played

    @property
    def hand_number(self) -> int:
        return self.table.latest.number if self.table.latest else self.hands_played

    @property
    def turn(self) -> int:
        return self.table.turn
