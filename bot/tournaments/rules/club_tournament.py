"""Defines a club's tournament in one channel, from its announcement to its standings. It holds no secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from bot.table.rules.scores.finished import FinishedGame
from engine.game import Ending
from engine.table.seats import PlayerId
from engine.tournament.format import Format
from engine.tournament.tournament import Hold, Tournament


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    format: Format = field(default_factory=Format)
    starts_at: float | None = None  # A Unix time. With none, it waits for its director.
    repeat: str = ""  # When it is next held, in the words of whoever works that out. Empty for never.


class CalledOff(StrEnum):
    """Says why a tournament was given up. The values are stored."""

    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    BOT_WAS_DOWN = "bot was down"
    NO_ROOM = "no room"
    DESERTED = "deserted"
    CHANNEL_GONE = "channel gone"


class Phase(Enum):
    REGISTERING = auto()
    PLAYING = auto()
    BREAK = auto()
    PAUSED = auto()  # `Tournament.standstill` says why.
    FINISHED = auto()
    CALLED_OFF = auto()


@dataclass(frozen=True, slots=True)
class PostedCard:
    """Records what the front end has posted for a tournament."""

    message_id: int | None = None
    event_id: int | None = None  # Of its scheduled event.
    done: bool = False  # Whether it shows the ending, so that nothing is left to post.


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

    @property
    def phase(self) -> Phase:
        state = self.state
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
