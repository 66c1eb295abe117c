"""What the bot keeps. A change to a field here, or in what it holds, is a change of format: see `saves`."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.rules.dealer import Deal
from engine.rules.game import Game
from engine.rules.views import SeatView
from engine.strategy.reads import Read


class Pause(StrEnum):
    ASKED = "asked"  # By the host or a moderator, and only they may end it.
    IDLE = "idle"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True, slots=True)
class PublicView:
    """A table as its channel may see it. Whatever posts in a channel is given nothing else."""

    id: int
    guild_id: int
    channel_id: int
    host: int
    game: Game
    pause: Pause | None = None
    due: float | None = None  # When the table next moves by itself, as a Unix time.
    on_bank: bool = False  # Whether the player to act has run into their time bank.
    played: float = 0.0  # Seconds of play up to `moved_at`, pauses aside.
    moved_at: float = 0.0


@dataclass(frozen=True, slots=True)
class Ping:
    turn: int
    message_id: int


@dataclass(frozen=True, slots=True)
class Table:
    """The whole of one game. The saved copy is the truth."""

    public: PublicView
    deal: Deal | None = None
    reads: dict[int, Read] = field(default_factory=dict)  # By entrant, as of the start of `game.hand`.
    banks: dict[int, float] = field(default_factory=dict)  # Seconds of time bank that each has used.
    timed_out: frozenset[int] = frozenset()  # Who let their last turn run out.
    check_folds: frozenset[int] = frozenset()
    unchosen: frozenset[int] = frozenset()  # The steps of this hand that were made for someone absent.
    barred: frozenset[int] = frozenset()
    ping: Ping | None = None

    @property
    def id(self) -> int:
        return self.public.id

    @property
    def game(self) -> Game:
        return self.public.game

    def view_for(self, entrant_id: int) -> SeatView | None:
        """What an entrant knows of the latest hand, if they were dealt in."""
        seat = self.game.seat_of(entrant_id)
        if seat is None or self.deal is None or self.game.hand is None:
            return None
        return self.deal.view(self.game.hand, seat)

    @property
    def seat_reads(self) -> list[Read]:
        return [self.reads.get(entrant_id, Read()) for entrant_id in self.game.dealt]


@dataclass(frozen=True, slots=True)
class Cursor:
    """How much of a game its channel has been shown.

    A game is a run of messages, or pages: the lobby is page 0, each hand has the page of its
    number, and the standings come last. Every page before `page` is finished.
    """

    page: int = 0
    message_id: int | None = None
    done: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """Someone's own settings, which follow them to every table."""

    id: int
    dms: bool = True
    pings: bool = True
    four_colours: bool = False
    auto_hints: bool = False
    auto_verdicts: bool = False
    dm_channel_id: int | None = None
    dms_closed_until: float = 0
