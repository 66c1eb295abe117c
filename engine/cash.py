"""A cash game: fixed blinds, buy-ins and results around a table. People come and go."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from engine.game import Game
from engine.roster import Entrant, FormerPlayer
from engine.rules.blinds import stakes_for
from engine.rules.errors import Reason, Refused
from engine.table.seats import Occupant, PlayerId, Staying


@dataclass(frozen=True)
class CashGame(Game):
    rebuying: frozenset[PlayerId] = frozenset()  # Who is topped up when the hand in play ends.

    @property
    def entry_open(self) -> bool:
        return not self.ending and self.last_hand is None

    def standings(self) -> list[Entrant]:
        return sorted(self.entrants, key=lambda entrant: -entrant.net)

    def next_hand(self, minutes_played: float = 0) -> Self:
        return self._deal(stakes_for(self.settings, self.settings.small_blind, self.settings.big_blind))

    def rebuy(self, person_id: int) -> Self:
        """Top up to the starting chips, at once or when the hand in play ends."""
        person, in_play = self.occupant(person_id), self.table.in_play
        seat = in_play.seat_of(person_id) if in_play else None
        stack = in_play.hand.seats[seat].stack if in_play and seat is not None else person.stack
        if stack >= self.settings.chips:
            raise Refused(Reason.STACK_FULL)
        return replace(self, rebuying=self.rebuying | {person.id})._between_hands()

    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        self._require_room()
        if former := self.former.get(person_id):
            return self._welcome_back(replace(former.occupant, name=name), rng)._between_hands()
        return self._seat_newcomer(person_id, name, rng)._between_hands()

    def _seat_newcomer(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        game, chair = self._make_room(rng)
        chips = self.settings.chips
        newcomer = Occupant(person_id, name, computer=False, stack=chips, chair=chair)
        return replace(
            game,
            table=game.table.seat(newcomer),
            bought={**game.bought, person_id: chips},
            newcomers=(*game.newcomers, person_id),
        )

    def _welcome_back(self, person: Occupant, rng: Random) -> Self:
        """They return with the stack that they had, and wait for the big blind."""
        # A new chair would let them dodge the big blind, or make them post it twice running.
        game, chair = self._make_room(rng, preferred=person.chair)
        table = game.table.seat(replace(person, chair=chair, state=Staying.WAITING_FOR_BLIND))
        arrivals = list(game.bought)
        in_order = tuple(sorted(table.occupants, key=lambda occupant: arrivals.index(occupant.id)))
        still_away = {other: former for other, former in game.former.items() if other != person.id}
        return replace(game, table=replace(table, occupants=in_order), former=still_away)

    def _settle_up(self) -> Self:
        game = self
        for occupant in self.seated:
            if occupant.leaving:
                game = game._unseat(occupant.id)
            elif occupant.id in self.rebuying or (occupant.computer and not occupant.stack):
                game = game._top_up(occupant)
        return replace(game, rebuying=frozenset())

    def _unseat(self, player_id: PlayerId) -> Self:
        table, occupant = self.table.unseat(player_id)
        former = {**self.former, player_id: FormerPlayer(occupant, left=True)}
        return replace(self, table=table, former=former)

    def _top_up(self, occupant: Occupant) -> Self:
        chips = max(0, self.settings.chips - occupant.stack)
        return replace(
            self,
            table=self.table.updated([replace(occupant, stack=occupant.stack + chips)]),
            bought={**self.bought, occupant.id: self.bought[occupant.id] + chips},
        )
