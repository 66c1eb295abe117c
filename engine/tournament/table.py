"""Implements the game at one of a tournament's tables.

It plays hands, and the tournament decides all else.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from engine.game import Ending, Game, Rise
from engine.roster import FormerPlayer, PlayerStanding
from engine.rules.errors import Reason, Refused
from engine.rules.state import Stakes
from engine.table.seats import PlayerId, SeatChange, SeatedPlayer
from engine.tournament.seating import sitting_this_one_out
from engine.tournament.tournament import Hold, Tournament


@dataclass(frozen=True, slots=True)
class Briefing:
    """Holds what a table was last told, between hands."""

    level: int
    stakes: Stakes
    next_stakes: Stakes | None
    paid_places: int
    hold: Hold | None

    @classmethod
    def of(cls, tournament: Tournament, number: int) -> Self:
        blinds = tournament.level, tournament.stakes, tournament.next_stakes
        return cls(*blinds, tournament.paid_places, tournament.hold(number))


@dataclass(frozen=True, kw_only=True)
class TournamentTable(Game):
    """Plays one of a tournament's tables.

    Its `bought` is what each player sat down with. A former player has a place only if it was final.
    """

    number: int
    briefing: Briefing

    absent_pay_blinds: ClassVar[bool] = True
    standalone: ClassVar[bool] = False

    @property
    def entry_open(self) -> bool:
        return False

    @property
    def hold(self) -> Hold | None:
        return None if self.table.in_play or self.ending else self.briefing.hold

    @property
    def held(self) -> bool:
        return self.hold is not None

    @property
    def can_deal(self) -> bool:
        """Returns whether a hand can be dealt. Computers play on, for the people at the other tables."""
        return not self.held

    @property
    def others_wait(self) -> bool:
        return True

    @property
    def table_number(self) -> int:
        return self.number

    @property
    def level(self) -> int:
        return self.briefing.level

    @property
    def next_rise(self) -> Rise | None:
        return Rise(self.briefing.next_stakes) if self.briefing.next_stakes else None

    def standings(self) -> list[PlayerStanding]:
        """Lists those at the table, those who moved on, and those who finished here."""
        return sorted(self.all_players, key=lambda e: (not e.seated, e.place or 0, -e.stack))

    def player(self, player_id: int) -> SeatedPlayer:
        if self.table.find(player_id) is None and not self.ending:
            raise Refused(Reason.AT_ANOTHER_TABLE)
        return super().player(player_id)

    def next_hand(self, minutes_played: float = 0) -> Self:
        if self.hold:
            raise Refused(Reason.OUT_OF_TURN)
        # The table leaves out whoever has missed a blind. They owe none, so that is undone at once.
        skipped = sitting_this_one_out(self.table, self.settings.house)
        waiting = self.table.updated(player.after(SeatChange.MISS_BLIND) for player in skipped)
        dealt = replace(self, table=waiting)._deal(self.briefing.stakes)
        return replace(dealt, table=dealt.table.updated(skipped))

    def following(self, tournament: Tournament) -> Self:
        """Returns this game, with its seats as the tournament now has them."""
        broken = self.number not in tournament.tables
        table = replace(self.table.stop(), players=()) if broken else tournament.tables[self.number]
        arrived = [who for who in table.players if self.table.find(who.id) is None]
        bought = {**self.bought, **{who.id: who.stack for who in arrived}}
        gone = {who.id: _gone(who, tournament) for who in self.seated if table.find(who.id) is None}
        order = list(bought)
        closed = broken or tournament.ending is not None
        return replace(
            self,
            table=replace(table, players=tuple(sorted(table.players, key=lambda o: order.index(o.id)))),
            bought=bought,
            former={who: out for who, out in {**self.former, **gone}.items() if table.find(who) is None},
            removed=self.removed | tournament.removed.intersection(who.id for who in self.seated),
            ending=tournament.ending or (Ending.BROKEN if broken else None),
            briefing=self.briefing if closed or table.in_play else Briefing.of(tournament, self.number),
        )

    def require_open(self) -> None:
        if self.ending:
            raise Refused(Reason.TABLE_CLOSED)

    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        raise Refused(Reason.SEATS_ARE_DRAWN)

    def _settle_up(self) -> Self:
        return self

    def _played_out(self) -> bool:
        return False


def _gone(player: SeatedPlayer, tournament: Tournament) -> FormerPlayer:
    """Records a player who has gone from the table: out of the tournament, or else moved."""
    out = tournament.former.get(player.id) or FormerPlayer(player, left=False)
    return out if tournament.places_final else replace(out, place=None)
