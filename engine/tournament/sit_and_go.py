"""Implements the classic game: a tournament of one table, which starts from a lobby."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar, Self

from engine.game import Ending, Game, Rise
from engine.roster import PlayerStanding
from engine.rules.errors import Reason, Refused
from engine.rules.views import PrizeList
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import Table
from engine.tournament.entries import seat_late
from engine.tournament.format import Format
from engine.tournament.levels import level_for
from engine.tournament.offers import Talks
from engine.tournament.pool import Payouts
from engine.tournament.tournament import Tournament

_ONLY_TABLE = 1


@dataclass(frozen=True)
class SitAndGo(Game):
    """Plays a tournament at one table. Its levels, entries and places are a `Tournament`'s."""

    blind_level: int = 0  # Of the latest hand.
    levels_skipped: int = 0  # By the host.
    rising: bool = False  # Whether the host has called the next level for the next hand.
    payouts: Payouts = field(default_factory=Payouts)
    talks: Talks = field(default_factory=Talks)

    absent_pay_blinds: ClassVar[bool] = True

    @property
    def tournament(self) -> Tournament:
        buy_in = self.settings.price if self.settings.bankroll else 0
        return Tournament(
            Format(self.settings, late_levels=1, buy_in=buy_in, bounty=self.settings.bounty),
            {_ONLY_TABLE: self.table},
            self.blind_level,
            bought=self.bought,
            former=self.former,
            newcomers=self.newcomers,
            removed=self.removed,
            finishing=self.last_hand is not None,
            ending=self.ending,
            payouts=self.payouts,
            talks=self.talks,
        )

    @property
    def entry_open(self) -> bool:
        return self.tournament.entry_open

    @property
    def prize_list(self) -> PrizeList | None:
        return self.tournament.prize_list(self.dealt)

    @property
    def level(self) -> int:
        return self.blind_level

    @property
    def next_rise(self) -> Rise:
        stakes, levels = self.tournament.next_stakes, self.blind_level - self.levels_skipped + 1
        if self.rising:
            return Rise(stakes, in_hands=1)
        if minutes := self.settings.minutes_per_level:
            return Rise(stakes, at_minute=levels * minutes)
        return Rise(stakes, in_hands=levels * self.settings.hands_per_level - self.hands_played)

    def is_knocked_out(self, player_id: int) -> bool:
        return player_id in self.former

    def standings(self) -> list[PlayerStanding]:
        return self.tournament.standings()

    def player(self, player_id: int) -> SeatedPlayer:
        self.require_open()
        self._require_still_in(player_id)
        return super().player(player_id)

    def next_hand(self, minutes_played: float = 0) -> Self:
        due = level_for(self.settings, self.hands_played, minutes_played)
        skipped = max(self.levels_skipped, self.blind_level + 1 - due if self.rising else 0)
        risen = self.tournament.risen_to(due + skipped)
        return replace(self, levels_skipped=skipped, rising=False).as_in(risen)._deal(risen.stakes)

    def raise_blinds(self) -> Self:
        """Begins the next level with the next hand. Later rises keep their times."""
        self.require_playing()
        if self.hand_number == self.last_hand:
            raise Refused(Reason.NO_HAND_TO_COME)
        return replace(self, rising=True)

    def renamed(self, person_id: PlayerId, alias: PlayerId, name: str) -> Self:
        game = super().renamed(person_id, alias, name)
        payouts, talks = self.payouts.renamed(person_id, alias), self.talks.renamed(person_id, alias)
        return replace(game, payouts=payouts, talks=talks)

    def end(self, ending: Ending) -> Self:
        """Ends the game.

        Once a hand has been played for a prize pool, it can be ended early but not called off.
        """
        self.require_open()
        if self.settings.bankroll and self.hands_played and ending in (Ending.STOPPED, Ending.ABANDONED):
            ending = Ending.LAST_HAND
        return self.as_in(self.tournament.end(ending))

    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        self._require_still_in(person_id)
        self._require_room()
        game, chair = self._make_room(rng)
        return game.as_in(seat_late(game.tournament, person_id, name, _ONLY_TABLE, chair))._between_hands()

    def _require_still_in(self, player_id: int) -> None:
        if self.is_knocked_out(player_id):
            raise Refused(Reason.KNOCKED_OUT)

    def _hand_finished(self, table: Table) -> Self:
        return self.as_in(self.tournament.report(_ONLY_TABLE, table))

    def _settle_up(self) -> Self:
        return self.as_in(self.tournament.without_leavers())

    def _played_out(self) -> bool:
        return self.tournament.played_out

    def as_in(self, tournament: Tournament) -> Self:
        """Returns this game as a move of its tournament has left it."""
        return replace(
            self,
            table=tournament.tables[_ONLY_TABLE],
            blind_level=tournament.level,
            bought=tournament.bought,
            former=tournament.former,
            newcomers=tournament.newcomers,
            ending=tournament.ending,
            payouts=tournament.payouts,
            talks=tournament.talks,
        )


def tournament_in(game: Game) -> Tournament | None:
    """Returns the whole tournament that a game holds, with its places and its prize pool."""
    return game.tournament if isinstance(game, SitAndGo) else None
