"""Says whose tournament a hand ended, and with what place, prize and bounty."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from engine.game import Ending
from engine.table.seats import PlayerId
from engine.table.table import TableHand
from engine.tournament import bounties
from engine.tournament.pool import Chips
from engine.tournament.tournament import Tournament


@dataclass(frozen=True, slots=True)
class Finish:
    player_id: PlayerId
    place: int | None = None  # None while it may change, and for someone who entered again.
    prize: int = 0  # Without the bounties that they won.
    bounty: Chips = field(default_factory=dict)  # Who won the one on them.


class Finishes:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    def knocked_out(self, table: int, played: TableHand) -> Iterator[Finish]:
        tournament = self.tournament
        for player in (each for each in played.players if not each.stack):
            re_entries = tournament.re_entries.get(player.id, 0)
            earlier = tournament.knockouts.get(player.id, ())[:re_entries]
            undone = next(
                (each for each in earlier if (each.table, each.hand) == (table, played.number)), None
            )
            bounty = undone.bounty if undone else tournament.bounty_on(player.id)
            takers = bounties.takers(played, player.id, bounty)
            # An older save has no record of which knock-out was the last.
            last = undone is None and len(earlier) == re_entries
            yield self._placed(player.id, takers) if last else Finish(player.id, bounty=takers)

    def with_chips(self, players: Collection[PlayerId]) -> Iterator[Finish]:
        """Yields the finishes of players who played no more hands, and were not knocked out."""
        if self._has_result:
            return (self._placed(who, {}) for who in players if who in self.tournament.former)
        return iter(())

    @property
    def _has_result(self) -> bool:
        return self.tournament.ending in (None, Ending.PLAYED_OUT, Ending.LAST_HAND)

    @cached_property
    def _winnings(self) -> Chips:
        return self.tournament.winnings_if_ended() if self.tournament.format.buy_in else {}

    def _placed(self, who: PlayerId, bounty: Chips) -> Finish:
        tournament = self.tournament
        if who not in tournament.former or not tournament.places_final or not self._has_result:
            return Finish(who, bounty=bounty)
        prize = self._winnings.get(who, 0) - tournament.payouts.bounties.get(who, 0)
        return Finish(who, tournament.former[who].place, prize, bounty)
