"""Writes small hands as each site does. Ada has the button, and Ben and Cy have the blinds."""

import csv
import io

from tests.engine.history.records import replay_all

BLINDS = "Ben: posts small blind $0.50; Cy: posts big blind $1"
RUN_OUT = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [Js]; *** RIVER *** [2c 7d 9h Js] [3s]"
SHOVE = "Ada: raises $99 to $100 and is all-in; Ben: folds; Cy: calls $99 and is all-in"
SHOWS = "Ada: shows [As Ah] (a pair of Aces); Cy: shows [Ks Kh] (a pair of Kings)"
STEAL = (
    "Ada: raises $2 to $3; Ben: folds; Cy: folds; Uncalled bet ($2) returned to Ada; "
    "Ada collected $2.50 from pot"
)
TIME = "2026/03/01 20:15:00"


def lines(*told):
    return "".join(f"{line}\n" for each in told if each for line in each.split("; "))


def stars(
    *play,
    posts=BLINDS,
    stacks=(100, 100, 100),
    fees="Rake $0",
    summary="",
    heading="PokerStars Hand #71:  Hold'em No Limit ($0.50/$1.00 USD)",
    time=TIME,
):
    seats = zip(("Ada", "Ben", "Cy", "Dee"), stacks, strict=False)
    return lines(
        f"{heading} - {time}",
        "Table 'Vega' 6-max Seat #1 is the button",
        *(f"Seat {chair}: {name} (${stack} in chips)" for chair, (name, stack) in enumerate(seats, 1)),
        posts,
        "*** HOLE CARDS ***; Dealt to Ada [As Ah]",
        *play,
        "" if fees is None else f"*** SUMMARY ***; Total pot $0 | {fees}",
        summary,
    )


def gg(*play, **changes):
    return stars(
        "Dealt to Ben ; Dealt to Cy ",
        *play,
        **{"heading": "Poker Hand #HD71: Hold'em No Limit ($0.5/$1)", **changes},
    )


def winamax(
    *play, posts="", stacks=("100€", "100€", "100€"), fees="No rake", kind="CashGame", stakes="1€/2€"
):
    seats = zip(("Ada", "Ben", "Cy", "Dee"), stacks, strict=False)
    return lines(
        f"Winamax Poker - {kind} - HandId: #7-1-17 - Holdem no limit ({stakes}) - {TIME} UTC",
        "Table: 'Lyon' 5-max (real money) Seat #1 is the button",
        *(f"Seat {chair}: {name} ({stack})" for chair, (name, stack) in enumerate(seats, 1)),
        "*** ANTE/BLINDS ***",
        posts or "Ben posts small blind 1€; Cy posts big blind 2€",
        "Dealt to Ada [As Ah]; *** PRE-FLOP ***",
        *play,
        f"*** SUMMARY ***; Total pot 1.2k | {fees}",
    )


def now_hand(
    *play, posts=None, own="A♠, A♥", game="No Limit Texas Hold'em", stacks=(100, 100, 100), after=""
):
    seats = zip(("Ada", "Ben", "Cy"), stacks, strict=False)
    return lines(
        f"-- starting hand #N (id: x1)  ({game}) (dealer: Ada) --",
        "Player stacks: "
        + " | ".join(f"#{3 * n} {name} ({chips})" for n, (name, chips) in enumerate(seats, 1)),
        own and f"Your hand is {own}",
        "Ben posts a small blind of 1; Cy posts a big blind of 2" if posts is None else posts,
        *play,
        "-- ending hand #N --",
        after,
    )


def poker_now(*hands, delimiter=",", **names):
    """The log of these hands, newest row first. `names` says how it writes Ada, Ben or Cy."""
    rows = []
    for number, hand in enumerate(hands, 1):
        for entry in hand.replace("#N", f"#{number}").splitlines():
            for name in ("Ada", "Ben", "Cy"):
                who = names.get(name, f"{name} @ id{name[0]}")
                entry = entry.replace(name, f'"{who}"')
            rows.append([entry, f"2026-03-01T20:{number:02}:00.000Z", len(rows)])
    log = io.StringIO()
    csv.writer(log, delimiter=delimiter, lineterminator="\n").writerows(
        [["entry", "at", "order"], *rows[::-1]]
    )
    return log.getvalue()


def read(text, owner=""):
    [result] = replay_all(text, owner)
    return result


def ends(text):
    """Each player's stack once the hand is over, by the order of their names."""
    result = read(text)
    assert result.status == "ok", result
    return [
        float(result.unit.amount(chips)) for _, chips in sorted(zip(result.names, result.stacks, strict=True))
    ]


NOW_STEAL = (
    "Ada raises to 6; Ben folds; Cy folds; Uncalled bet of 4 returned to Ada; Ada collected 5 from pot"
)
NOW_SHOVE = (
    "Ada raises to 100 and go all in; Ben folds; Cy calls 100 and go all in; "
    "Ada shows a A♠, A♥.; Cy shows a K♠, K♥."
)
NOW_BOARD = "Flop:  [2♣, 7♦, 9♥]; Turn: 2♣, 7♦, 9♥ [J♠]; River: 2♣, 7♦, 9♥, J♠ [10♣]"
SECOND_RUN = (
    "*** SECOND FLOP *** [Kd 4c 5c]; *** SECOND TURN *** [Kd 4c 5c] [8d]; "
    "*** SECOND RIVER *** [Kd 4c 5c 8d] [Td]"
)
EVERY_SITE = [
    stars(SHOVE, RUN_OUT, SHOWS, "Ada collected $197.50 from pot", fees="Rake $3"),
    gg(SHOVE, SHOWS, RUN_OUT, SECOND_RUN, "Ada collected $100.25 from pot; Cy collected $100.25 from pot"),
    winamax(
        "Ada raises 4€ to 6€; Ben folds; Cy calls 4€; *** FLOP *** [2c 7d 9h]",
        "Cy bets 5€; Ada folds; Cy collected 17.50€ from pot",
        fees="Rake 0.50€",
    ),
    poker_now(now_hand(NOW_STEAL), now_hand(NOW_SHOVE, NOW_BOARD, "Ada collected 201 from pot with Pair")),
]
