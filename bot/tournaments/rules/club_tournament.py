"""Defines a club's tournament in one channel, from its announcement to its standings. It holds no secret.

A scheduled cash game is one too, so that both have the same card, sign-ups, timetable and repeats. Its
`Tournament` never begins. It opens an ordinary table instead, and ends when that table's game does.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.table.rules.scores.finished import FinishedGame
from engine.game import Ending
from engine.rules.settings import Settings
from engine.table.seats import PlayerId
from engine.tournament.format import Format
from engine.tournament.tournament import Hold, Tournament


class Mention(NamedTuple):
    """Names the role that each new card mentions."""

    role_id: int
    any_role: bool = False  # Whether whoever chose it could mention any role, and not only mentionable ones.


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    format: Format = field(default_factory=Format)
    starts_at: float | None = None  # A Unix time. With none, it waits for its director.
    repeat: str = ""  # When it is next held, in the words of whoever works that out. Empty for never.
    cash: Settings | None = None  # Of a cash game, for which `format` gives only the fewest players.
    mention: Mention | None = None

    @property
    def places(self) -> int:
        """Returns how many can sign up before there is a waiting list."""
        return self.cash.seats if self.cash else self.format.most_entrants

    @property
    def fewest(self) -> int:
        return min(self.format.least_entrants, self.places)

    @property
    def buy_in(self) -> int:
        """Returns what a place takes from a bankroll."""
        if self.cash:
            return self.cash.chips if self.cash.bankroll else 0
        return self.format.buy_in


class CalledOff(StrEnum):
    """Says why a tournament was given up. The values are stored."""

    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    BOT_WAS_DOWN = "bot was down"
    NO_ROOM = "no room"
    DESERTED = "deserted"
    CHANNEL_GONE = "channel gone"
    CHANNEL_BUSY = "channel busy"
    NO_BANKROLLS = "no bankrolls"
    CANNOT_AFFORD = "cannot afford"


class Phase(Enum):
    REGISTERING = auto()
    PLAYING = auto()
    BREAK = auto()
    PAUSED = auto()  # `Tournament.standstill` says why.
    FINISHED = auto()
    CALLED_OFF = auto()
    TABLE_OPEN = auto()  # Of a cash game.
    TABLE_CLOSED = auto()


@dataclass(frozen=True, slots=True)
class PostedCard:
    """Records what the front end has posted for a tournament."""

    message_id: int | None = None
    event_id: int | None = None  # Of its scheduled event.
    done: bool = False  # Whether it shows the ending, so that nothing is left to post.
    mentioned: bool = False  # Whether its role has been mentioned.
    event_outdated: bool = False


@dataclass(frozen=True, slots=True)
class CashTable:
    """Records the table that a scheduled cash game has opened."""

    game_id: int
    channel_id: int
    next_call: float = 0.0  # Until then, those who were called to a free seat keep their turn.


@dataclass(frozen=True, slots=True)
class ClubTournament:
    id: int
    guild_id: int
    channel_id: int
    director: PlayerId | None  # Who created it, until they are forgotten.
    plan: Plan
    state: Tournament  # The players, tables and clock, as the engine has them.
    starts_at: float | None = None  # Later than planned, if the bot was down or full then.
    reminded: bool = False
    called_off: CalledOff | None = None
    card: PostedCard = PostedCard()
    games: Mapping[int, int] = field(default_factory=dict)  # The id of each open table's game, by number.
    channels: Mapping[int, int] = field(default_factory=dict)  # Where each table is or last was, by number.
    game_number: int | None = None  # Its results are kept under its first table's.
    moved_at: float = 0.0  # The moment that its clock was last read.
    played_at: float = 0.0  # When it last started, finished a hand, or was paused or resumed.
    pause_ends: float | None = None  # When a long pause will end it, once its players have been warned.
    barred_marks: frozenset[str] = frozenset()  # Of those who may not enter. See `forgetting.mark_of`.
    era: int = 0  # When it was made or last restored. Earlier buttons are not for it.
    restored: bool = False  # From a backup, which its card says.
    # Everyone who wants to play and has no seat yet, in order and with their names. See `sign_ups`.
    signed_up: Mapping[PlayerId, str] = field(default_factory=dict)
    # Those of them who have yet to agree to the buy-in, or at an open table, to take the seat offered.
    unconfirmed: frozenset[PlayerId] = frozenset()
    usual: Plan | None = None  # The following weeks' plan, once this week's has been changed alone.
    table: CashTable | None = None

    @property
    def begun(self) -> bool:
        return self.state.begun or self.table is not None

    @property
    def with_places(self) -> list[PlayerId]:
        return [] if self.table else list(self.signed_up)[: self.plan.places]

    @property
    def waiting(self) -> list[PlayerId]:
        return list(self.signed_up)[len(self.with_places) :]

    @property
    def asked(self) -> list[PlayerId]:
        """Returns those whose places are kept until they agree to the buy-in."""
        return [who for who in self.with_places if who in self.unconfirmed]

    @property
    def phase(self) -> Phase:
        state = self.state
        if self.table:
            return Phase.TABLE_CLOSED if state.ending else Phase.TABLE_OPEN
        if state.ending:
            played = state.ending in (Ending.PLAYED_OUT, Ending.LAST_HAND)
            return Phase.FINISHED if played else Phase.CALLED_OFF
        if not state.begun:
            return Phase.REGISTERING
        if state.paused:
            return Phase.PAUSED
        if state.clock.on_break:
            return Phase.BREAK
        return Phase.PAUSED if state.standstill and not state.finishing else Phase.PLAYING

    @property
    def idle(self) -> bool:
        """Returns whether it stands still until a director resumes it, or a player comes back."""
        return not self.state.ending and self.state.standstill in (Hold.PAUSED, Hold.EVERYONE_AWAY)

    @property
    def clock_ends(self) -> float | None:
        """Returns when this level or break ends as a Unix time, or None while the clock stands still."""
        left = self.state.seconds_left
        return None if left is None else self.moved_at + left

    def channel_of(self, player_id: int) -> int | None:
        """Returns the channel of a player's table.

        It is None with no seat, or while the thread is being made.
        """
        number = self.state.table_of(player_id)
        return None if number is None else self.channels.get(number)


def finished_tournament(tournament: ClubTournament) -> FinishedGame | None:
    """Gives None for one that never had a table."""
    if not tournament.game_number:
        return None
    place = tournament.guild_id, tournament.channel_id
    return FinishedGame(
        tournament.game_number, *place, tournament.moved_at, tournament.state, tournament=True
    )
