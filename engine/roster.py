"""Lists everyone who has sat down in a game or a tournament, and how each of them stands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.table.seats import PlayerId, SeatedPlayer


@dataclass(frozen=True, slots=True)
class FormerPlayer:
    player: SeatedPlayer  # As they got up.
    left: bool  # Whether they gave up the seat, rather than playing to their finish.
    place: int | None = None


@dataclass(frozen=True, slots=True)
class PlayerStanding:
    """Says how someone stands, whether or not they still have a seat."""

    id: PlayerId
    name: str
    computer: bool
    stack: int
    bought: int
    former: FormerPlayer | None
    removed: bool
    taken_off: int = 0

    @property
    def seated(self) -> bool:
        return self.former is None

    @property
    def left(self) -> bool:
        return self.former is not None and self.former.left

    @property
    def place(self) -> int | None:
        return self.former.place if self.former else None

    @property
    def net(self) -> int:
        return self.stack - self.bought

    @property
    def buy_ins(self) -> int:
        return self.bought + self.taken_off

    @property
    def cash_outs(self) -> int:
        """Returns what they would have cashed out in all, if they got up now."""
        return self.stack + self.taken_off


@dataclass(frozen=True, kw_only=True)
class Roster(ABC):
    # By everyone who has sat down, in the order that they first did.
    bought: Mapping[PlayerId, int] = field(default_factory=dict)
    former: Mapping[PlayerId, FormerPlayer] = field(default_factory=dict)
    newcomers: tuple[PlayerId, ...] = ()  # Who has yet to finish a hand.
    removed: frozenset[PlayerId] = frozenset()  # Who was made to leave,
    removers: frozenset[PlayerId] = frozenset()  # and the players who did that to an opponent.
    stacks_changed: bool = False  # Whether a host has changed any.
    # The chips that a host has taken off each stack, which `bought` no longer includes.
    taken_off: Mapping[PlayerId, int] = field(default_factory=dict)

    @property
    @abstractmethod
    def seated(self) -> tuple[SeatedPlayer, ...]: ...

    @property
    def all_players(self) -> list[PlayerStanding]:
        seated = {player.id: player for player in self.seated}
        return [self._player(seated.get(who) or self.former[who].player) for who in self.bought]

    @property
    def people(self) -> list[SeatedPlayer]:
        """Returns the people who still have a seat."""
        return [player for player in self.seated if not player.computer]

    @property
    def contestants(self) -> list[PlayerStanding]:
        """Returns the players who have played a hand."""
        return [player for player in self.all_players if player.id not in self.newcomers]

    @property
    def solo(self) -> bool:
        """Returns whether only one person has played, or before any hand has finished, sat down."""
        return sum(not player.computer for player in self.contestants or self.all_players) == 1

    @property
    def only_computers_left(self) -> bool:
        """Returns whether every person has gone. It is False if there never was one, as in a simulation."""
        return not self.people and any(not former.player.computer for former in self.former.values())

    def find(self, player_id: int) -> PlayerStanding | None:
        if former := self.former.get(PlayerId(player_id)):
            return self._player(former.player)
        return next((self._player(who) for who in self.seated if who.id == player_id), None)

    def _player(self, who: SeatedPlayer) -> PlayerStanding:
        bought, former = self.bought[who.id], self.former.get(who.id)
        removed, taken_off = who.id in self.removed, self.taken_off.get(who.id, 0)
        return PlayerStanding(who.id, who.name, who.computer, who.stack, bought, former, removed, taken_off)
