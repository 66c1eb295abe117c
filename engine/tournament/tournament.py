"""Who is still in a tournament, and where the others finished."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from engine.game import Ending, Entrant, Game
from engine.rules.errors import Reason, Refused
from engine.rules.state import Stakes
from engine.table.seats import Occupant, PlayerId
from engine.table.table import TableHand
from engine.tournament.levels import level_for, stakes_at


@dataclass(frozen=True)
class Tournament(Game):
    blind_level: int = 0  # Of the latest hand.

    absent_pay_blinds: ClassVar[bool] = True

    @property
    def entry_open(self) -> bool:
        return not self.ending and self.last_hand is None and self.blind_level == 0

    @property
    def next_stakes(self) -> Stakes | None:
        """None once the blinds have stopped rising."""
        return None if self._is_top(self.blind_level) else stakes_at(self.settings, self.blind_level + 1)

    @property
    def hands_until_rise(self) -> int:
        """With levels by hands: how many are left at these blinds, counting the one in play."""
        return (self.blind_level + 1) * self.settings.hands_per_level - self.hands_played

    @property
    def minute_of_rise(self) -> int:
        """With levels by the clock: how far into play the blinds next rise."""
        return (self.blind_level + 1) * self.settings.minutes_per_level

    def standings(self) -> list[Entrant]:
        return sorted(self.entrants, key=lambda entrant: (entrant.place or 0, -entrant.stack))

    def occupant(self, player_id: int) -> Occupant:
        self.require_open()
        self._require_still_in(player_id)
        return super().occupant(player_id)

    def next_hand(self, minutes_played: float = 0) -> Self:
        level, due = self.blind_level, level_for(self.settings, self.hands_played, minutes_played)
        while level < due and not self._is_top(level):
            level += 1
        return replace(self._deal(stakes_at(self.settings, level)), blind_level=level)

    def end(self, ending: Ending) -> Self:
        """Those still in are placed by their chips."""
        return super().end(ending)._place({o.id: o.stack for o in self.seated}, leavers=set())

    def _is_top(self, level: int) -> bool:
        """A big blind of more than all the chips in play has nowhere to go."""
        return stakes_at(self.settings, level).big_blind > sum(occupant.stack for occupant in self.seated)

    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        self._require_still_in(person_id)
        self._require_room()
        # The field grows by one, so those already out have finished one lower.
        lowered = {who: replace(out, place=(out.place or 0) + 1) for who, out in self.former.items()}
        return replace(self, former=lowered)._seat_newcomer(person_id, name, rng)._between_hands()

    def _require_still_in(self, player_id: int) -> None:
        if player_id in self.former:
            raise Refused(Reason.KNOCKED_OUT)

    def _hand_finished(self, played: TableHand) -> Self:
        """Of two who run out together, the one who began the hand with more places higher."""
        began_with = zip(played.players, played.hand.setup.stacks, strict=True)
        out = {player.id: chips for player, chips in began_with if not player.stack}
        return self._place(out, leavers={player.id for player in played.players if player.leaving})

    def _settle_up(self) -> Self:
        leavers = {occupant.id: occupant.stack for occupant in self.seated if occupant.leaving}
        return self._place(leavers, leavers=set(leavers))

    def _played_out(self) -> bool:
        return len(self.seated) < 2 or super()._played_out()

    def _place(self, chips: Mapping[PlayerId, int], leavers: set[PlayerId]) -> Self:
        """Give the lowest open places to the players in `chips`: more is higher, and equals share."""
        game, best = self, len(self.seated) - len(chips) + 1
        for player_id, own in chips.items():
            place = best + sum(other > own for other in chips.values())
            game = game._unseat(player_id, left=player_id in leavers, place=place)
        return game
