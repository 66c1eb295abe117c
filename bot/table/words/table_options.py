"""Every table option that a host can choose.

To add one, give `Settings` a field and add it here. Its slash option follows from that, and so do a home
rule's switch and its line in the lobby. It is saved under its field's name.
"""

from typing import NamedTuple

from bot.common.words.language import N_
from engine.rules.settings import LONGEST_CLOCK, MAX_CHIPS, MAX_SEATS, Ante, Difficulty, House, Mode
from engine.rules.state import Structure


class HomeRule(NamedTuple):
    """The lobby's switch for an option that is on or off."""

    number: int  # It is in posted buttons, so it never changes.
    label: str
    meaning: str
    when_on: str  # Its line in the lobby.


class TableOption(NamedTuple):
    name: str
    description: str
    takes: type = bool  # An enum's values are offered as choices.
    bounds: tuple[int, int] | None = None  # Of a number, or of the length of a text.
    field: str = ""  # Of `Settings`, where it is not the option's name.
    home_rule: HomeRule | None = None

    @property
    def setting(self) -> str:
        return self.field or self.name


TABLE_OPTIONS = (
    TableOption(
        "mode",
        # Translators: the brackets give the default. The choices themselves stay in English.
        N_("A tournament is played to the last chip; a cash game lets people come and go (tournament)"),
        Mode,
    ),
    TableOption(
        "structure",
        N_("How much may be bet: anything, up to the pot, or fixed amounts (no-limit)"),
        Structure,
    ),
    TableOption(
        "house",
        N_("Simple shows every hand at a showdown; cardroom mucks losers and has a dead button (simple)"),
        House,
    ),
    TableOption(
        "ante", N_("A forced bet besides the blinds: from everyone, or from the big blind alone (none)"), Ante
    ),
    TableOption("doubled_late_bets", N_("Make the least bet two big blinds on the turn and river (no)")),
    TableOption("chips", N_("Starting chips (1,000)"), int, (2, MAX_CHIPS)),
    TableOption("blinds", N_("The first blinds, as small/big (10/20)"), str, (1, 30)),
    TableOption("hands_per_level", N_("Hands between rises of the blinds (5)"), int, (1, 1000)),
    TableOption(
        "minutes_per_level", N_("Raise the blinds by the clock instead: minutes between rises"), int, (1, 600)
    ),
    TableOption("seats", N_("The most players at the table (10)"), int, (2, MAX_SEATS)),
    TableOption("computers", N_("Computer players, who give way to friends (3)"), int, (0, MAX_SEATS - 1)),
    TableOption("level", N_("How well the computer players play (normal)"), Difficulty, field="difficulty"),
    TableOption(
        "clock",
        N_("Seconds for a turn with two or more people, 15 to 600, or 0 for no clock (60)"),
        int,
        (0, LONGEST_CLOCK),
    ),
    TableOption("coaching", N_("Allow hints, verdicts and odds during the game (yes)")),
    TableOption(
        "straddle",
        N_("Allow straddles, in a cash game (no)"),
        home_rule=HomeRule(
            1,
            label=N_("Straddle"),
            meaning=N_(
                "**Straddle**: the seat after the big blind may post double, and acts last before the flop."
            ),
            when_on=N_("Straddles are allowed: turn yours on under More"),
        ),
    ),
    TableOption(
        "run_it_twice",
        N_("Offer two boards when all in, in a cash game (no)"),
        home_rule=HomeRule(
            2,
            label=N_("Run it twice"),
            meaning=N_(
                "**Run it twice**: if everyone in an all-in agrees, two boards play for half the pot each."
            ),
            when_on=N_("An all-in is run twice if everyone in it agrees"),
        ),
    ),
    TableOption(
        "rabbit_hunt",
        N_("See the cards that would have come (no)"),
        home_rule=HomeRule(
            3,
            label=N_("Rabbit hunt"),
            meaning=N_("**Rabbit hunt**: after a hand that ends early, see the cards that would have come."),
            when_on=N_("Rabbit hunts show the cards that would have come"),
        ),
    ),
    TableOption(
        "show_one",
        N_("Show one card or both after any hand (no)"),
        home_rule=HomeRule(
            4,
            label=N_("Show one"),
            meaning=N_("**Show one**: after any hand, anyone may show one card or both."),
            when_on=N_("After any hand, anyone may show one card or both"),
        ),
    ),
    TableOption(
        "refilling_bank",
        N_("Refill time banks a little every orbit (no)"),
        home_rule=HomeRule(
            5,
            label=N_("Refilling bank"),
            meaning=N_(
                "**Refilling bank**: your time bank gets {seconds} seconds back with each of your big blinds."
            ),
            when_on=N_("Time banks refill a little every orbit"),
        ),
    ),
)
HOME_RULES = {option.setting: option.home_rule for option in TABLE_OPTIONS if option.home_rule}
