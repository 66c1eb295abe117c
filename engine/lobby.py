"""Implements a game before its first deal: people gather, and computer players fill the other seats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from engine.cash import CashGame
from engine.game import Ending, Game
from engine.roster import PlayerStanding
from engine.rules.errors import Reason, Refused
from engine.rules.settings import Mode, Settings
from engine.table.names import distinct
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import CHAIRS, Table
from engine.tournament.sit_and_go import SitAndGo

GAME_KINDS: dict[Mode, type[Game]] = {Mode.TOURNAMENT: SitAndGo, Mode.CASH: CashGame}


@dataclass(frozen=True)
class Lobby(Game):
    cast: tuple[str, ...] = ()  # The computer players' names, in the order that they sit down.

    begun: ClassVar[bool] = False

    @classmethod
    def open(cls, settings: Settings, host_id: PlayerId, name: str, cast: Sequence[str]) -> Self:
        settings.check()
        return cls(settings, Table(), cast=tuple(cast))._gather([(host_id, name)])

    @property
    def entry_open(self) -> bool:
        return not self.ending

    def standings(self) -> list[PlayerStanding]:
        return self.all_players

    def next_hand(self, minutes_played: float = 0) -> Self:
        raise Refused(Reason.GAME_OVER if self.ending else Reason.NOT_BEGUN)

    def change_computers(self, by: int) -> Self:
        """Adds a computer player (`by` is 1) or removes one (-1)."""
        size = len(self.seated) + by
        if size > self.settings.seats:
            raise Refused(Reason.TABLE_FULL)
        if size < len(self.people):
            raise Refused(Reason.NO_COMPUTER)
        # With none left, none should come back when a friend leaves.
        computers = size - 1 if size > len(self.people) else 0
        settings = replace(self.settings, computers=computers)
        settings.check()
        return replace(self, settings=settings)._gather(self._staying())

    def with_settings(self, settings: Settings) -> Self:
        """Changes the settings. Whoever chose their own stack keeps it, if it is still allowed."""
        settings.check()
        if len(self.people) > settings.seats:
            raise Refused(Reason.TABLE_FULL)
        allowed = settings.buy_in_range if settings.stacks_may_be_chosen else ()
        chosen = {p.id: p.stack for p in self.people if p.stack != self.settings.chips and p.stack in allowed}
        return replace(self, settings=settings, bought=chosen)._gather(self._staying())

    def begin(self, rng: Random) -> Game:
        """Draws for chairs. The lowest has the first button, so that is drawn too."""
        if len(self.seated) < 2:
            raise Refused(Reason.TOO_FEW_PLAYERS)
        drawn = zip(self.seated, rng.sample(CHAIRS, len(self.seated)), strict=True)
        seated = (replace(player, chair=chair) for player, chair in drawn)
        return GAME_KINDS[self.settings.mode].of(self.settings, seated)

    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        self._require_room()
        return self._gather([*self._staying(), (person_id, name)])

    def _settle_up(self) -> Self:
        if staying := self._staying():
            return self._gather(staying)
        return self._seat([o for o in self.seated if o.computer]).end(Ending.ABANDONED)

    def _staying(self) -> list[tuple[PlayerId, str]]:
        return [(person.id, person.name) for person in self.people if not person.leaving]

    def _gather(self, people: list[tuple[PlayerId, str]]) -> Self:
        """Seats these people, and a computer player for each friend that is missing."""
        names = self.cast[: max(0, self.settings.computers + 1 - len(people))]
        computers = [(PlayerId(-number), name) for number, name in enumerate(names, 1)]
        named: dict[PlayerId, str] = {}
        for who, name in people:  # A computer who has just sat down may be a namesake.
            named[who] = distinct(name, [*names, *named.values()])
        everyone = zip([*named.items(), *computers], CHAIRS, strict=False)
        chips = dict.fromkeys([*named, *dict(computers)], self.settings.chips) | dict(self.bought)
        return self._seat([SeatedPlayer(who, name, who < 0, chips[who], at) for (who, name), at in everyone])

    def _seat(self, players: list[SeatedPlayer]) -> Self:
        return replace(self, table=Table(tuple(players)), bought={o.id: o.stack for o in players})


def lobby_of(game: Game) -> Lobby:
    """Returns the game as a lobby, and refuses one that has begun."""
    game.require_open()
    if not isinstance(game, Lobby):
        raise Refused(Reason.ALREADY_BEGUN)
    return game
