"""Sets the table that a `Story` describes. A chip is a hundredth of whatever the blinds are counted in."""

from decimal import Decimal

from engine.history.amounts import Unit
from engine.history.from_memory.seats import seat_of, table_size
from engine.history.from_memory.story import (
    BOTH,
    EVERYONE,
    HE,
    HERO,
    NEXT,
    VILLAIN,
    Measure,
    Size,
    Story,
)
from engine.history.problems import Flawed, Problem
from engine.rules.hand import usual_blind_seats
from engine.rules.positions import positions_at
from engine.rules.state import (
    Blind,
    Setup,
    Stakes,
    Structure,
)

CENTS = Unit(2)
USUAL_STACK = 100  # In big blinds.
WHOLE = 100
VAGUE = (HE, VILLAIN, EVERYONE, BOTH)


class Table:
    """Holds the seats and the stakes. `bare` says what a number with no unit counts."""

    def __init__(self, story: Story, bare: Measure) -> None:
        self.story, self.bare = story, bare
        self.players = table_size(story)
        self.names = positions_at(self.players, *((1, 0) if self.players == 2 else (0, 1)))
        self.small, self.big = map(CENTS.chips, story.blinds or (Decimal("0.5"), Decimal(1)))
        if HERO not in story.seats:
            raise Flawed(Problem.OWN_SEAT_MISSING)
        self.hero = self.position(story.seats[HERO])
        self.own_stacks = {
            self._seat_before_play(who): self._stack(size) for who, size in story.stacks.items()
        }

    def setup(self) -> Setup:
        story, count = self.story, self.players
        usual = (
            self._stack(story.stack)
            if story.stack
            else max([USUAL_STACK * self.big, *self.own_stacks.values()])
        )
        small, big = usual_blind_seats(count)
        ante = self._ante()
        only_big = not story.bomb_pot and (story.big_blind_ante or ante >= self.big)
        straddles: list[Blind] = []
        for who, size in story.straddles:
            last = straddles[-1] if straddles else Blind(big, self.big)
            seat = (last.seat + 1) % count if who == NEXT else self._seat_before_play(who)
            chips = self.chips(size) if size else 2 * last.chips
            posted = seat in (small, big, *(each.seat for each in straddles))
            if count == 2 or posted or chips <= last.chips or story.bomb_pot:
                raise Flawed(Problem.ODD_STRADDLE)
            straddles.append(Blind(seat, chips))
        return Setup(
            Stakes(Structure.NO_LIMIT, self.small, self.big, self.big, self.big),
            tuple(self.own_stacks.get(seat, usual) for seat in range(count)),
            small,
            big,
            tuple(ante if seat == big or not only_big else 0 for seat in range(count)),
            matched_antes=story.bomb_pot,
            straddles=tuple(straddles),
            bomb_pot=story.bomb_pot,
        )

    def _ante(self) -> int:
        if ante := self.story.ante:
            return self.chips(ante, Measure.CHIPS)
        return self.big if self.story.big_blind_ante else 0

    def _stack(self, size: Size) -> int:
        chips = self.chips(size)
        if chips <= self.big:
            raise Flawed(Problem.STRAY_AMOUNT, text=size.text)
        return chips

    def chips(self, size: Size, bare: Measure | None = None) -> int:
        measure = (bare or self.bare) if size.measure is Measure.BARE else size.measure
        if size.measure is Measure.CHIPS and not self.story.blinds:
            raise Flawed(Problem.BLINDS_MISSING, text=size.text)
        return round(size.number * (WHOLE if measure is Measure.CHIPS else self.big))

    def position(self, name: str) -> int:
        seat = seat_of(name, self.players)
        if seat is None:
            raise Flawed(Problem.NO_SUCH_SEAT, seat=name, count=self.players)
        return seat

    def _seat_before_play(self, who: str) -> int:
        name = self.story.seats.get(VILLAIN if who == HE else who, who)
        if name not in VAGUE:
            return self.position(name)
        rivals = {self.position(seat) for seat in self.story.named_seats} - {self.hero}
        if self.players == 2:
            return 1 - self.hero
        if len(rivals) != 1:
            raise Flawed(Problem.WHO_IS_MEANT, text=who)
        return rivals.pop()
