"""Defines the saved form of a session, which is free to differ from the types that the bot works with.

Every name, word and default here is part of the format. A new field with a default needs nothing more. Any
other change needs a step in `upgrades`.
"""

from dataclasses import fields
from typing import Any, Literal

from pydantic import BaseModel, Field

from bot.table.storage.saves.talks import SavedTalks
from engine.rules.settings import Settings

Numbers = tuple[int, ...]
StakesRow = tuple[str, int, int, int, int, int]
SeatWord = Literal["playing", "sitting out next", "sitting out", "missed blind", "waiting for blind"]
PauseWord = Literal["asked", "idle", "unreachable"]

# Each table option's saved name, and the field of `Settings` that it fills. A field that is renamed keeps
# its old name here.
OPTIONS = {field.name: field.name for field in fields(Settings)}
# These are always saved. Most tables leave the rest alone, so they are saved only when they are changed.
ALWAYS_SAVED = frozenset(
    {"mode", "structure", "house", "ante", "doubled_late_bets", "chips", "small_blind", "big_blind"}
    | {"hands_per_level", "minutes_per_level", "seats", "computers", "clock", "coaching", "difficulty"}
)


class SavedPlayer(BaseModel):
    """Holds all that a game knows of one player, in its snapshot or in a row of their own."""

    id: int
    name: str
    order: int  # Among everyone, by when they first sat down.
    stack: int
    bought: int
    chair: int
    computer: bool = False
    seat: SeatWord = "playing"
    leaving: bool = False
    rebuying: bool = False
    straddles: bool = False
    hides_seven_deuce: bool = False
    reserved: int = 0
    rebuy_to: int = 0  # Where it is not the starting chips.
    unapproved: bool = False
    stack_change: tuple[int, bool] | None = None  # Chips, and whether they are added.
    taken_off: int = 0
    earlier_blinds: float = 0.0
    gone: Literal["left", "finished"] | None = None
    place: int | None = None
    newcomer: bool = False
    first_timer: bool = False
    arriving: bool = False
    removed: bool = False
    remover: bool = False
    cashed_out: int | None = None
    compensated: int | None = None
    bounties: int = 0  # That they have won.
    bounty: int | None = None  # On them, where a removal has changed it.
    offers_made: tuple[int, int] | None = None  # Level, count.
    bank_used: float | None = None
    asked_twice: bool = False
    timed_out: bool = False
    check_fold: bool = False
    early_call: int | None = None
    read: dict[str, Numbers] | None = None


class SavedHand(BaseModel):
    """Holds a hand as it is saved.

    What there are many of is kept as rows, with the columns in the order given here.
    """

    dealt: Numbers
    # Structure, small blind, big blind, early bet, late bet, most bets.
    stakes: StakesRow
    stacks: Numbers
    blind_seats: tuple[int | None, int]
    antes: Numbers
    matched_antes: bool
    # Stack, bet, paid, acted at, folded, shown.
    seats: list[tuple[int, int, int, int | None, bool, Numbers]]
    # To match, full raise, bets, counted.
    round: tuple[int, int, int, int]
    # Kind, street, seat, chips, to, all in, cards.
    log: list[tuple[str, int, int, int, int, bool, Numbers]]
    dead: int = 0
    board: Numbers = ()
    street: int = 0
    actor: int | None = None
    mucked: Numbers = ()
    # Chips, seats, winners, shares.
    awards: list[tuple[int, Numbers, Numbers, Numbers]] | None = None
    second_board: Numbers | None = None
    second_awards: list[tuple[int, Numbers, Numbers, Numbers]] = []
    # Seat, chips.
    straddles: list[tuple[int, int]] = []
    posts: list[tuple[int, int]] = []
    house_chips: int = 0
    bomb_pot: bool = False
    seven_deuce: int = 0


class SavedRun(BaseModel):
    """Holds a sealed run as it is saved, with bytes in hex."""

    seed: str = Field(repr=False)
    fingerprint: str
    first_hand: int
    posted: bool = True
    # First hand, hash, words, who.
    cuts: list[tuple[int, str, str | None, int | None]] = []
    resealed: str | None = None
    cut_short_at: int | None = None


class SavedTournamentTable(BaseModel):
    """Holds what a tournament's table saves. Stakes are as in `SavedHand`."""

    night: int
    number: int
    level: int
    stakes: StakesRow
    next_stakes: StakesRow | None
    paid_places: int
    hold: str | None = None
    clock_ends: float | None = None


class Snapshot(BaseModel):
    """Holds a game's present state. Its players are those at the table or in its latest hand."""

    format: int
    id: int
    guild: int
    channel: int
    host: int
    options: dict[str, Any]
    players: list[SavedPlayer]
    parent: int | None = None
    rematch_of: int | None = None
    practice: bool = False
    tournament: SavedTournamentTable | None = None
    runs: list[SavedRun] = []
    era: int = 0
    begun: bool = True
    ending: str | None = None
    last_hand: int | None = None
    blind_level: int = 0
    levels_skipped: int = 0
    rising: bool = False
    new_blinds: tuple[int, int, int | None] | None = None  # Small, big, from which chair.
    stacks_changed: bool = False
    prizes_left: Numbers = ()
    talks: SavedTalks | None = None
    hands_played: int = 0
    turn: int = 0
    markers: tuple[int, int, int] | None = None  # Button, small blind, big blind.
    bomb_pot_button: int | None = None
    bomb_pot_called: int | None = None
    hand: SavedHand | None = None
    prize_list: tuple[tuple[float, ...], Numbers] | None = None  # At its deal: amounts, other stacks.
    holes: tuple[Numbers, ...] = ()
    board: Numbers = ()
    second_board: Numbers = ()
    unchosen: Numbers = ()
    time_outs: Numbers = ()  # Those of the unchosen steps that the clock made.
    pause: PauseWord | None = None
    pausing: bool = False
    due: float | None = None
    on_bank: bool = False
    played: float = 0.0
    moved_at: float = 0.0
    quiet_since: float | None = None
    stopped_by: int | None = None
    barred: Numbers = ()
    barred_marks: tuple[str, ...] = ()
    ping: tuple[int, int] | None = None  # Turn, message.
