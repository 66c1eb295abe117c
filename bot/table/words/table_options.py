"""Every table option that a host can choose.

To add one, give `Settings` a field and add it here. Its place in the lobby's Settings follows from that, and
so do its line in the lobby and its slash option, if it has those. It is saved under its field's name.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Any

from bot.common.words.language import N_, _, number
from engine.rules.settings import (
    LONGEST_CLOCK,
    MAX_CHIPS,
    MAX_SEATS,
    Ante,
    Difficulty,
    House,
    Mode,
    Settings,
)
from engine.rules.state import Structure

# The menus of Settings. Discord allows 25 options in each.
GAME, PLAYERS, HOME_RULES = N_("The game and its stakes"), N_("Players and the clock"), N_("Home rules")
MENUS = GAME, PLAYERS, HOME_RULES
OFF = {0: N_("off")}  # The `names` of a number that 0 turns off.
_BIG_BLINDS = {
    1: N_("1 big blind"),
    2: N_("2 big blinds"),
    3: N_("3 big blinds"),
    5: N_("5 big blinds"),
    10: N_("10 big blinds"),
}


@dataclass(frozen=True, slots=True)
class TableOption:
    name: str  # It is in posted menus, so it never changes.
    description: str
    takes: type = bool  # Or an enum, `int` or `str`.
    bounds: tuple[int, int] | None = None  # Of a number, or of the length of a text.
    _: KW_ONLY
    label: str
    menu: str = HOME_RULES
    slash: bool = True  # Whether it is a slash option too. New options are in Settings alone.
    usual: tuple[Any, ...] = ()  # The numbers or texts in its menu. Any other is typed.
    names: Mapping[Any, str] = field(default_factory=dict)  # Of an enum's values, or of special numbers.
    applies: Callable[[Settings], bool] = lambda _settings: True  # Settings leaves it out otherwise.
    when_on: str = ""  # Its line in the lobby, unless it is off or 0. It may have a `{value}`.
    field_name: str = ""  # In `Settings`, where that is not the option's name.
    read: Callable[[Settings], Any] | None = None  # Its value, where that is not simply its field's.

    @property
    def setting(self) -> str:
        return self.field_name or self.name

    @property
    def offered(self) -> tuple[Any, ...]:
        """Returns the values that can be chosen without typing."""
        if issubclass(self.takes, StrEnum):
            return tuple(self.takes)
        return (False, True) if self.takes is bool else self.usual

    def value_in(self, settings: Settings) -> Any:
        return self.read(settings) if self.read else getattr(settings, self.setting)

    def applies_to(self, settings: Settings) -> bool:
        return self.setting not in settings.ruled_out and self.applies(settings)


def value_name(option: TableOption, value: Any) -> str:
    if option.takes is bool:
        return _("on") if value else _("off")
    if value in option.names:
        return _(option.names[value])
    return number(value) if option.takes is int else str(value)


TABLE_OPTIONS = (
    TableOption(
        "mode",
        # Translators: the brackets give the default. The choices themselves stay in English.
        N_("A tournament is played to the last chip; a cash game lets people come and go (tournament)"),
        Mode,
        label=N_("Kind of game"),
        menu=GAME,
        names={Mode.TOURNAMENT: N_("tournament"), Mode.CASH: N_("cash game")},
    ),
    TableOption(
        "structure",
        N_("How much may be bet: anything, up to the pot, or fixed amounts (no-limit)"),
        Structure,
        label=N_("Betting"),
        menu=GAME,
        names={
            Structure.NO_LIMIT: N_("no-limit"),
            Structure.POT_LIMIT: N_("pot-limit"),
            Structure.LIMIT: N_("limit"),
        },
    ),
    TableOption(
        "house",
        N_("Simple shows every hand at a showdown; cardroom mucks losers and has a dead button (simple)"),
        House,
        label=N_("House rules"),
        names={House.SIMPLE: N_("simple"), House.CARDROOM: N_("cardroom")},
    ),
    TableOption(
        "ante",
        N_("A forced bet besides the blinds: from everyone, or from the big blind alone (none)"),
        Ante,
        label=N_("Ante"),
        menu=GAME,
        names={
            Ante.NONE: N_("no ante"),
            Ante.EQUAL: N_("from everyone"),
            Ante.BIG_BLIND: N_("from the big blind"),
        },
    ),
    TableOption(
        "doubled_late_bets",
        N_("Make the least bet two big blinds on the turn and river (no)"),
        label=N_("Doubled late bets"),
        applies=lambda settings: settings.structure is not Structure.LIMIT,
    ),
    TableOption(
        "chips",
        N_("Starting chips (1,000)"),
        int,
        (2, MAX_CHIPS),
        label=N_("Starting chips"),
        menu=GAME,
        usual=(200, 500, 1000, 1500, 2000, 3000, 5000, 10_000, 20_000),
    ),
    TableOption(
        "least_buy_in",
        N_("Let people choose their buy-ins and rebuys, from this many chips"),
        int,
        (2, MAX_CHIPS),
        label=N_("Minimum buy-in"),
        menu=GAME,
        slash=False,
        usual=(0, 100, 200, 400, 500, 1000, 2000, 5000),
        names={0: N_("not set")},
    ),
    TableOption(
        "most_buy_in",
        N_("Let people choose their buy-ins and rebuys, up to this many chips"),
        int,
        (2, MAX_CHIPS),
        label=N_("Maximum buy-in"),
        menu=GAME,
        slash=False,
        usual=(0, 200, 500, 1000, 2000, 3000, 5000, 10_000, 20_000),
        names={0: N_("not set")},
    ),
    TableOption(
        "approve_buy_ins",
        N_("Buy-ins and rebuys wait for the host, who approves those in the lobby by dealing"),
        label=N_("Approve buy-ins"),
        menu=GAME,
        slash=False,
        when_on=N_("The host approves each buy-in, and those in the lobby by dealing"),
    ),
    TableOption(
        "blinds",
        N_("The first blinds, as small/big (10/20)"),
        str,
        (1, 30),
        label=N_("Blinds"),
        menu=GAME,
        usual=("1/2", "2/5", "5/10", "10/20", "25/50", "50/100", "100/200"),
        read=lambda settings: f"{settings.small_blind}/{settings.big_blind}",
    ),
    TableOption(
        "hands_per_level",
        N_("Hands between rises of the blinds (5)"),
        int,
        (1, 1000),
        label=N_("Hands per level"),
        menu=GAME,
        usual=(3, 5, 8, 10, 15, 20, 30),
        names=OFF,
        applies=lambda settings: settings.blinds_rise,
        read=lambda settings: 0 if settings.minutes_per_level else settings.hands_per_level,
    ),
    TableOption(
        "minutes_per_level",
        N_("Raise the blinds by the clock instead: minutes between rises"),
        int,
        (1, 600),
        label=N_("Minutes per level"),
        menu=GAME,
        usual=(0, 3, 5, 8, 10, 15, 20, 30),
        names=OFF,
        applies=lambda settings: settings.blinds_rise,
    ),
    TableOption(
        "seats",
        N_("The most players at the table (10)"),
        int,
        (2, MAX_SEATS),
        label=N_("Seats"),
        menu=PLAYERS,
        usual=tuple(range(2, MAX_SEATS + 1)),
    ),
    TableOption(
        "computers",
        N_("Computer players, who give way to friends (3)"),
        int,
        (0, MAX_SEATS - 1),
        label=N_("Computer players"),
        menu=PLAYERS,
        usual=tuple(range(MAX_SEATS)),
        applies=lambda settings: not settings.bankroll,
    ),
    TableOption(
        "level",
        N_("How well the computer players play (normal)"),
        Difficulty,
        label=N_("Computers' level"),
        menu=PLAYERS,
        names={Difficulty.EASY: N_("easy"), Difficulty.NORMAL: N_("normal"), Difficulty.HARD: N_("hard")},
        applies=lambda settings: not settings.bankroll,
        field_name="difficulty",
    ),
    TableOption(
        "clock",
        N_("Seconds for a turn with two or more people, 15 to 600, or 0 for no clock (60)"),
        int,
        (0, LONGEST_CLOCK),
        label=N_("Seconds for a turn"),
        menu=PLAYERS,
        usual=(0, 15, 20, 30, 45, 60, 90, 120, 300),
        names={0: N_("no clock")},
    ),
    TableOption(
        "coaching",
        N_("Allow hints, verdicts and odds during the game (yes)"),
        label=N_("Coaching"),
        menu=PLAYERS,
    ),
    TableOption(
        "straddle",
        N_("Allow straddles, in a cash game (no)"),
        label=N_("Straddle"),
        when_on=N_("Straddles are allowed: turn yours on under More"),
    ),
    TableOption(
        "run_it_twice",
        N_("Offer two boards when all in, in a cash game (no)"),
        label=N_("Run it twice"),
        when_on=N_("An all-in is run twice if everyone in it agrees"),
    ),
    TableOption(
        "rabbit_hunt",
        N_("See the cards that would have come (no)"),
        label=N_("Rabbit hunt"),
        when_on=N_("Rabbit hunts show the cards that would have come"),
    ),
    TableOption(
        "show_one",
        N_("Show one card or both after any hand (no)"),
        label=N_("Show one"),
        when_on=N_("After any hand, anyone may show one card or both"),
    ),
    TableOption(
        "refilling_bank",
        N_("Refill time banks a little every orbit (no)"),
        label=N_("Refilling bank"),
        when_on=N_("Time banks refill a little every orbit"),
    ),
    TableOption(
        "bomb_pots_on_call",
        N_("Let the host call a hand in which all ante and go straight to the flop"),
        label=N_("Host's bomb pots"),
        slash=False,
        when_on=N_("The host may call a bomb pot"),
    ),
    TableOption(
        "bomb_pot_every",
        N_("Every so many hands, all ante and go straight to the flop"),
        int,
        (2, 100),
        label=N_("Hands per bomb pot"),
        slash=False,
        usual=(0, 5, 10, 15, 20, 30, 50),
        names=OFF,
        when_on=N_("There is a bomb pot every {value} hands"),
    ),
    TableOption(
        "bomb_pot_ante",
        N_("What everyone puts into a bomb pot"),
        int,
        label=N_("Bomb pot ante"),
        slash=False,
        usual=(1, 2, 3, 5),  # The strategy was trained on these.
        names=_BIG_BLINDS,
        applies=lambda settings: settings.bomb_pots_on_call or settings.bomb_pot_every > 0,
        when_on=N_("In a bomb pot, all ante {value} and go straight to the flop"),
    ),
    TableOption(
        "seven_deuce",
        N_("What everyone pays a player who wins a hand with 7-2"),
        int,
        label=N_("Seven-deuce bounty"),
        slash=False,
        usual=(0, *_BIG_BLINDS),
        names=OFF | _BIG_BLINDS,
        when_on=N_("A winning 7-2 is shown, and everyone pays it {value}"),
    ),
    # `/holdem start` has its own options for these two, since a server's default table cannot have them.
    TableOption(
        "bankroll",
        N_("Pay for seats from this server's bankrolls (no)"),
        label=N_("Bankrolls"),
        menu=GAME,
        slash=False,
    ),
    TableOption(
        "buy_in",
        N_("What a seat in the tournament costs, from a bankroll"),
        int,
        (1, MAX_CHIPS),
        label=N_("Buy-in"),
        menu=GAME,
        slash=False,
        usual=(100, 200, 500, 1000, 2000, 5000),
        applies=lambda settings: settings.has_prize_pool,
        read=lambda settings: settings.price,
    ),
    TableOption(
        "bounty",
        N_("The part of each buy-in that goes to whoever knocks that player out (none)"),
        int,
        (0, MAX_CHIPS),
        label=N_("Knockout bounty"),
        menu=GAME,
        slash=False,
        usual=(0, 25, 50, 100, 250, 500, 1000),
        names=OFF,
        applies=lambda settings: settings.has_prize_pool,
    ),
)
SLASH_OPTIONS = tuple(option for option in TABLE_OPTIONS if option.slash)
