"""A session is one game in one channel, from its lobby to its standings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self

from bot.common.errors import Denial, Denied
from bot.table.rules.sealing.runs import SealedRun
from engine.game import Game
from engine.rules.dealer import Deal
from engine.rules.errors import Reason, Refused
from engine.rules.views import PrizeList, SeatView
from engine.strategy.reads import Read
from engine.table.seats import PlayerId
from engine.table.table import TableHand

NO_CARDS = Deal((), ())
NO_SERVER = 0  # Of a game in the bot's own DM. It falls to shard 0, as the clicks there do.

NO_CHANNEL = 0  # Of a tournament's table, until its thread is made.
NO_HOST = PlayerId(0)  # Of a tournament's table.


class Pause(Enum):
    ASKED = auto()  # By the host or a moderator, and only they may end it.
    IDLE = auto()
    UNREACHABLE = auto()


@dataclass(frozen=True, slots=True)
class PublicView:
    """Describes a session as its channel may see it. Whatever posts in a channel is given nothing else."""

    id: int
    guild_id: int
    channel_id: int
    host: PlayerId
    game: Game
    pause: Pause | None = None
    due: float | None = None  # When the table next moves by itself, as a Unix time.
    on_bank: bool = False  # Whether the player to act has run into their time bank.
    played: float = 0.0  # Seconds of play up to `moved_at`, pauses aside.
    moved_at: float = 0.0
    quiet_since: float | None = None  # When a person last acted. None stands for `moved_at`.
    stopped_by: PlayerId | None = None  # Only a player, because `/holdem forget` finds no one else.
    pausing: bool = False  # Whether a pause waits for the hand in play.
    parent_id: int | None = None  # In a thread that the bot opened, the channel that has its Join card.
    rematch_of: int | None = None  # The game whose Play again opened it.
    practice: bool = False  # Whether hints come unasked to everyone.
    first_timers: frozenset[PlayerId] = frozenset()  # Who had played no hand anywhere before the latest.
    asked_twice: frozenset[PlayerId] = frozenset()  # Who has yet to answer "Run it twice?".
    runs: tuple[SealedRun, ...] = ()  # The latest two, and any that were cut short among them.
    era: int = 0  # When it was made or last restored. Earlier buttons are not for it.
    # At one of a tournament's tables.
    tournament_id: int | None = None  # For finding its records. No rule of play reads it.
    clock_ends: float | None = None  # When the level or the break does, as a Unix time.
    arriving: frozenset[PlayerId] = frozenset()  # Who has yet to be seen here. Their turn is longer.

    @property
    def has_channel(self) -> bool:
        return self.channel_id != NO_CHANNEL

    @property
    def has_host(self) -> bool:
        """Returns whether someone at the table pauses and ends it. Otherwise a director does."""
        return self.host != NO_HOST

    @property
    def in_dm(self) -> bool:
        return self.guild_id == NO_SERVER


@dataclass(frozen=True, slots=True)
class Ping:
    turn: int
    message_id: int


@dataclass(frozen=True, slots=True)
class Session:
    """Holds the public view, and all that the channel may not see."""

    public: PublicView
    deal: Deal = NO_CARDS
    reads: Mapping[PlayerId, Read] = field(default_factory=dict)  # As of the start of the latest hand.
    prizes: PrizeList | None = None  # Likewise.
    bank_used: Mapping[PlayerId, float] = field(default_factory=dict)  # In seconds.
    timed_out: frozenset[PlayerId] = frozenset()  # Who let their last turn run out.
    check_folds: frozenset[PlayerId] = frozenset()  # Who has chosen to check or fold on their next turn.
    # Who has chosen to call on their next turn, and at what price: see `ahead.total_after_calling`.
    early_calls: Mapping[PlayerId, int] = field(default_factory=dict)
    barred: frozenset[PlayerId] = frozenset()
    barred_marks: frozenset[str] = frozenset()  # Of forgotten people who may not rejoin. See `forgetting`.
    ping: Ping | None = None
    seeds: Mapping[int, bytes] = field(default_factory=dict, repr=False)  # Of `runs`, by their first hands.

    @property
    def id(self) -> int:
        return self.public.id

    @property
    def game(self) -> Game:
        return self.public.game

    @property
    def unchosen(self) -> frozenset[int]:
        """Returns the steps of the latest hand that were made for someone absent."""
        return frozenset(self.game.table.latest.unchosen if self.game.table.latest else ())

    @property
    def seat_reads(self) -> list[Read]:
        return [self.reads.get(player_id, Read()) for player_id in self.game.dealt]

    @property
    def people_dealt_in(self) -> list[PlayerId]:
        return [player.id for player in self.game.players if not player.computer]

    def with_public(self, **changes: Any) -> Self:
        return replace(self, public=replace(self.public, **changes))

    def view_for(self, player_id: int) -> SeatView | None:
        """Returns what a player knows of the latest hand, if they were dealt in."""
        latest = self.game.table.latest
        if latest is None or (seat := latest.seat_of(player_id)) is None:
            return None
        return replace(self.deal.view(latest.hand, seat), prizes=self.prizes)

    def own_view(self, player_id: int) -> SeatView:
        """Returns what `view_for` does, but refuses someone who was not dealt in."""
        if view := self.view_for(player_id):
            return view
        self.game.require_open()
        raise Denied(Denial.NOT_DEALT_IN) if self.game.find(player_id) else Refused(Reason.NOT_SEATED)


@dataclass(frozen=True, slots=True)
class HandRecord:
    """Holds a finished hand, and the session as it left it.

    Those who had gone before the deal are left out.
    """

    played: TableHand
    session: Session
