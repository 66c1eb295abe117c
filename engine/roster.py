"""Lists everyone who has sat down in a game or a tournament, and how each of them stands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.table.seats import Occupant, PlayerId


@dataclass(frozen=True, slots=True)
class FormerPlayer:
    occupant: Occupant  # As they got up.
    left: bool  # Whether they gave up the seat, rather than playing to their finish.
    place: int | None = None


@dataclass(frozen=True, slots=True)
class Entrant:
    """Says how someone stands, whether or not they still have a seat."""

    id: PlayerId
    name: str
    computer: bool
    stack: int
    bought: int
    former: FormerPlayer | None
    removed: bool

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


@dataclass(frozen=True, kw_only=True)
class Roster(ABC):
    # By everyone who has sat down, in the order that they first did.
    bought: Mapping[PlayerId, int] = field(default_factory=dict)
    former: Mapping[PlayerId, FormerPlayer] = field(default_factory=dict)
    newcomers: tuple[PlayerId, ...] = ()  # Who has yet to finish a hand.
    removed: frozenset[PlayerId] = frozenset()  # Who was made to leave,
    removers: frozenset[PlayerId] = frozenset()  # and the players who did that to an opponent.

    @property
    @abstractmethod
    def seated(self) -> tuple[Occupant, ...]: ...

    @property
    def entrants(self) -> list[Entrant]:
        seated = {occupant.id: occupant for occupant in self.seated}
        return [self._entrant(seated.get(who) or self.former[who].occupant) for who in self.bought]

    @property
    def people(self) -> list[Occupant]:
        """Returns the people who still have a seat."""
        return [occupant for occupant in self.seated if not occupant.computer]

    @property
    def contestants(self) -> list[Entrant]:
        """Returns the players who have played a hand."""
        return [entrant for entrant in self.entrants if entrant.id not in self.newcomers]

    @property
    def solo(self) -> bool:
        """Returns whether only one person has played, or before any hand has finished, sat down."""
        return sum(not entrant.computer for entrant in self.contestants or self.entrants) == 1

    @property
    def only_computers_left(self) -> bool:
        """Returns whether every person has gone. It is False if there never was one, as in a simulation."""
        return not self.people and any(not former.occupant.computer for former in self.former.values())

    def find(self, player_id: int) -> Entrant | None:
        if former := self.former.get(PlayerId(player_id)):
            return self._entrant(former.occupant)
        return next((self._entrant(who) for who in self.seated if who.id == player_id), None)

    def _entrant(self, who: Occupant) -> Entrant:
        bought, former = self.bought[who.id], self.former.get(who.id)
        return Entrant(who.id, who.name, who.computer, who.stack, bought, former, who.id in self.removed)
