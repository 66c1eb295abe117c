from datetime import datetime

import pytest

from bot.cli.replay_words import story
from bot.table.words.hand_faults import cause
from engine.cards import parse_cards
from engine.history.reading import HandFile, count_hands, replay_files
from engine.history.replay import Status
from engine.rules.state import Blind, Kind, Structure
from tests.engine.history.records import replay_all
from tests.engine.history.sites.written import (
    BLINDS,
    EVERY_SITE,
    RUN_OUT,
    SECOND_RUN,
    SHOVE,
    SHOWS,
    STEAL,
    ends,
    gg,
    read,
    stars,
    winamax,
)

STOLEN = [101.5, 99.5, 99]
FOUR = (100, 100, 100, 100)
RAKED = EVERY_SITE[0]


def test_a_hand_says_where_it_is_from_and_whose_it_is():
    result = read("Was this a shove?\n\n" + RAKED)
    origin = result.origin
    assert (origin.site, origin.number, origin.line) == ("PokerStars", "71", 3)
    assert origin.time == datetime.fromisoformat("2026-03-01 20:15")
    assert (result.names[origin.owner], result.holes[origin.owner]) == ("Ada", parse_cards("AsAh"))
    assert (ends(RAKED), sum(result.rake)) == ([197.5, 99.5, 0], 300)


@pytest.mark.parametrize(
    "heading",
    [
        "PokerStars Zoom Hand #71:  Hold'em No Limit ($0.50/$1)",
        "PokerStars Home Game Hand #71: {The Omaha Club} Hold'em No Limit ($0.50/$1 USD)",
        "POKERSTARS GAME #71:  HOLD'EM NO LIMIT ($0.50/$1)",
        (
            "PokerStars Hand #71: Tournament #9, $1+$0.10 USD Mixed Hold'em "
            "(Hold'em No Limit) - Level I (0.50/1)"
        ),
        "Poker Hand #TM71: Tournament #9, Lucky Draw $5 (Day 1/2) Hold'em No Limit - Level1(0.50/1(0))",
        "Another Room Hand #71: Hold'em No Limit ($0.5/$1 USD)",
    ],
)
def test_headings(heading):
    assert ends(stars(STEAL, heading=heading)) == STOLEN


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("$", "₹"),
        lambda text: text.replace("$", "Rs. "),
        lambda text: text.replace("$", "R$"),
        lambda text: text.replace("$", "€").replace(".50", ",50"),
        lambda text: text.replace("\n", " \r\n"),
        lambda text: text.replace("\n", "\n\n "),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" - ", " – ").replace("'", "’"),
        lambda text: f"```{text.strip()}```",
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: text.partition("*** SUMMARY")[0],
        lambda text: text.replace("Ben: folds", 'Ben: folds\nBen said, "Cy: calls $2"\nZed joins the table'),
    ],
)
def test_a_hand_reads_alike_however_it_is_saved_or_pasted(saved):
    assert ends(saved(RAKED)) == [197.5, 99.5, 0]


@pytest.mark.parametrize(
    "name",
    ["B en", "B: en", "Ben (2)", "Ben [x]", "Ada: folds", "Ada folds", "Seat 3", "B ($5 in chips)", "1 to 2"],
)
def test_any_name_is_only_a_name(name):
    for text in stars(STEAL), winamax("Ada folds; Ben calls 1€; Cy folds; Ben collected 4€ from pot"):
        plain, odd = read(text), read(text.replace("Ben", name))
        assert (odd.status, odd.names[0], odd.stacks) == (Status.OK, name, plain.stacks)


def test_limit_states_its_bets_and_pot_limit_is_held_to_the_pot():
    limit = "PokerStars Hand #71:  Hold'em Limit ($1/$2 USD)"
    stakes = read(stars("Ada: raises $1 to $2", heading=limit, fees=None)).hand.setup.stakes
    assert (stakes.structure, stakes.big_blind, stakes.late_bet) == (Structure.LIMIT, 100, 200)
    too_much = read(stars(SHOVE, heading=limit.replace("Limit", "Pot Limit"), fees=None))
    assert cause(too_much) == "line 10: Ada raises to 100.00, but the most allowed is 3.50"


def test_a_player_short_of_the_ante_wins_a_matching_share():
    antes = "Ada: posts the ante $0.10 and is all-in; Ben: posts the ante $0.25; Cy: posts the ante $0.25"
    paid = "Cy collected $1.30 from side pot; Ada collected $0.30 from main pot"
    text = stars("Ben: folds", RUN_OUT, SHOWS, paid, posts=f"{antes}; {BLINDS}", stacks=("0.10", 100, 100))
    assert ends(text) == [0.3, 99.25, 100.55]


def test_the_big_blind_is_owed_in_full_when_the_ante_took_their_last_chip():
    posts = (
        "Ada: posts the ante $0.25; Ben: posts the ante $0.25; Cy: posts the ante $0.25; "
        "Ben: posts small blind $0.50"
    )
    play = "Ada: calls $1; Ben: folds; Uncalled bet ($0.50) returned to Ada"
    text = stars(play, RUN_OUT, SHOWS, "Ada collected $1.75 from pot", posts=posts, stacks=(100, 100, "0.25"))
    assert ends(text) == [101, 99.25, 0]


@pytest.mark.parametrize(
    ("post", "move", "won", "left"),
    [
        ("Dee: posts big blind $1", "Dee: checks", "3.50", 99),
        ("Dee: posts small & big blinds $1.50", "Dee: checks", "4", 98.5),
        ("Dee: posts small blind $0.50", "Dee: calls $1", "4", 98.5),
        ("Dee: posts missed blind $0.50; Dee: posts big blind $1", "Dee: checks", "4", 98.5),
        ("Dee: posts straddle $2", "", "5.50", 98),
        ("Dee: posts big blind $2", "", "5.50", 98),
    ],
)
def test_posts_and_straddles(post, move, won, left):
    play = f"Ada: raises $3 to $5; Ben: folds; Cy: folds; Dee: folds; Ada collected ${won} from pot"
    assert ends(stars(move, play, posts=f"{BLINDS}; {post}", stacks=FOUR))[3] == left


def test_a_dead_small_blind():
    play = "Cy: folds; Ada: folds; Uncalled bet ($1) returned to Ben"
    result = read(
        stars(play, posts="Ben: posts big blind $1", summary="Seat 2: Ben (big blind) collected ($0)")
    )
    assert (result.status, result.hand.setup.small_blind_seat) == (Status.OK, None)


def test_a_blind_who_straddles_makes_up_the_difference():
    play = "Cy: folds; Ada: folds; Uncalled bet ($1) returned to Ben; Ben collected $2 from pot"
    text = gg(play, posts=f"{BLINDS}; Ben: straddle $2")
    assert ends(text) == [100, 101, 99]
    assert read(text).hand.setup.straddles == (Blind(0, 200),)


def test_a_player_who_sits_out_is_not_dealt_in():
    listed = stars(STEAL, stacks=FOUR)
    assert read(listed).names == ("Ben", "Cy", "Ada")
    waiting = stars(stacks=FOUR, fees=None).replace(
        "Dee ($100 in chips)", "Dee ($100 in chips) is sitting out"
    )
    assert read(waiting).hand.actor == 2
    empty = winamax("Ada folds; Ben folds; Cy collected 3€ from pot", stacks=("9€", "9€", "9€", ""))
    assert ends(empty) == [9, 8, 10]


def test_a_player_who_folds_when_all_in_gives_up_the_pot():
    play = "Ada: calls $1; Ben: folds; Cy: folds; Ada collected $1.70 from pot"
    posts = "Ben: posts small blind $0.50; Cy: posts big blind $0.60 and is all-in"
    assert ends(stars(play, posts=posts, stacks=(100, 100, "0.60"))) == [101.1, 99.5, 0]


def test_a_cap_keeps_the_rest_of_a_stack_out_of_play():
    play = "Ada: raises $19 to $20 and has reached the $20 cap; Ben: folds; Cy: calls $19"
    heading = "PokerStars Hand #71:  Hold'em No Limit ($0.50/$1 - $20 Cap -  USD)"
    assert ends(stars(play, RUN_OUT, SHOWS, "Ada collected $40.50 from pot", heading=heading)) == [
        120.5,
        99.5,
        80,
    ]


def test_a_jackpot_is_rake_and_a_cash_drop_is_in_the_pot():
    play, fees = STEAL.replace("2.50", "11.75"), "Rake $0.5 | Jackpot $0.25 | Bingo $0 | Fortune $0 | Tax $0"
    text = gg(play, posts=f"Cash Drop to Pot : total $10; {BLINDS}", fees=fees)
    assert (ends(text), sum(read(text).rake)) == ([110.75, 99.5, 99], 75)


def test_cash_outs_are_paid_outside_the_pot():
    sold = (
        "Seat 1: Ada (button) showed [As Ah] and won ($197.50) with a pair "
        "(pot not awarded as player cashed out)"
    )
    paid = "Ada cashed out the hand for $160 | Cash Out Fee $1.60"
    assert ends(stars(SHOVE, RUN_OUT, SHOWS, paid, fees="Rake $3", summary=sold)) == [160, 99.5, 0]
    paid = "Ada: Pays Cashout Risk ($40); Cy: Receives Cashout ($35); Ada collected $200.50 from pot"
    text = gg(SHOVE, SHOWS, "Ada: Chooses to EV Cashout", RUN_OUT, paid)
    assert ends(text) == [160.5, 99.5, 35]
    assert "Outside the pots: Cy +35.00; Ada -40.00" in story(read(text))


def test_a_hand_is_run_twice_or_three_times():
    assert ends(EVERY_SITE[1]) == [100.25, 99.5, 100.25]
    assert len(read(EVERY_SITE[1]).hand.boards) == 2
    third = "*** THIRD FLOP *** [2d 2h 6s]; *** THIRD TURN *** [2d 2h 6s] [8s]; *** THIRD RIVER *** [Qd]"
    paid = "Ada collected $66.83 from pot; Cy collected $66.84 from pot; Ada collected $66.83 from pot"
    assert ends(gg(SHOVE, SHOWS, RUN_OUT, SECOND_RUN, third, paid)) == [133.66, 99.5, 66.84]


def test_the_site_says_who_has_the_odd_chip_and_no_more():
    def split(ada, cy):
        paid = f"Ada collected ${ada} from pot; Cy collected ${cy} from pot"
        posts = "Ben: posts small blind $0.25; Cy: posts big blind $1"
        return stars(SHOVE, RUN_OUT, SHOWS.replace("Ks Kh", "Ac Ad"), paid, posts=posts)

    assert ends(split("100.13", "100.12")) == [100.13, 99.75, 100.12]
    assert not read(split("100.13", "100.12")).rake
    assert read(split("110.13", "90.12")).status is Status.MISMATCH


def test_a_mucked_hand_is_known_and_not_shown():
    play = "Ada: shows [As Ah]; Cy: mucks hand; Ada collected $200.50 from pot"
    result = read(stars(SHOVE, RUN_OUT, play, summary="Seat 3: Cy (big blind) mucked [Ks Kh]"))
    assert (result.holes[1], result.hand.face_up(1), result.origin.owner) == (parse_cards("KsKh"), (), 2)


def test_winamax_counts_an_uncalled_bet_as_won():
    result = read(EVERY_SITE[2])
    assert (ends(EVERY_SITE[2]), sum(result.rake), result.origin.site) == ([94, 99, 106.5], 50, "Winamax")


def test_winamax_miswrites_the_call_of_a_player_who_posted_both_blinds():
    posts = "Ben posts small blind 1€; Cy posts big blind 2€; Dee posts small blind 1€ out of position"
    play = "Dee checks; Ada raises 4€ to 6€; Ben folds; Cy folds; Dee calls 2€; *** FLOP *** [2c 7d 9h]"
    posts += "; Dee posts big blind 2€ out of position"
    text = winamax(play, "Dee folds; Ada collected 16€ from pot", posts=posts, stacks=["100€"] * 4)
    assert ends(text) == [110, 99, 98, 93]


def test_a_raise_that_winamax_wrote_among_the_blinds_is_reported_as_it_does_not_say_who_paid_what():
    posts = "Dee raises 1€ to 3€; Dee posts small blind 1€; Cy posts big blind 2€"
    play = "Dee checks; Ada folds; Ben folds; Cy raises 5€ to 8€; Dee folds; Cy collected 12€ from pot"
    text = winamax(play, posts=posts, stacks=["100€"] * 4)
    result = read(text)
    assert (result.status, result.holes) == (Status.UNREADABLE, ())
    assert text.splitlines()[result.line - 1] == "Dee posts small blind 1€"


def test_a_winamax_tournament_has_bounties_half_chips_and_raises_that_nobody_can_answer():
    play = "Ada raises 30.50 to 50.50 and is all-in; Ben folds; Cy raises 50.50 to 101"
    text = winamax(
        play,
        RUN_OUT,
        (
            "Ada shows [As Ah]; Cy shows [Ks Kh]; Cy collected 51 from side pot 1; "
            "Ada collected 117 from main pot"
        ),
        posts=(
            "Ada posts ante 2; Ben posts ante 2; Cy posts ante 2; Ben posts small blind 10; "
            "Cy posts big blind 20"
        ),
        stacks=("52.50, 4.50€ bounty", "500, 9€ bounty", "500"),
        kind='Tournament "Omaha Beach" buyIn: 9€ + 1€ level: 2',
        stakes="2/10/20",
    )
    assert ends(text) == [117, 488, 447.5]
    assert Kind.CALL in {event.kind for event in read(text).hand.log}


@pytest.mark.parametrize(
    ("right", "wrong", "status", "told"),
    [
        (
            "$197.50",
            "$190",
            "mismatch",
            "line 18: Ada wins 200.50 before a rake of 3.00, but the site pays 190.00",
        ),
        ("Rake $3", "Rake $2", "mismatch", "line 18: Ada wins 200.50 before a rake of 2.00"),
        ("Ada collected", "Cy collected", "mismatch", "line 18: Cy wins 0.00"),
        ("Ben: folds\n", "", "illegal", "line 11: Cy acts out of turn: it is Ben's turn"),
        ("Ben: folds", "Ben: checks", "unreadable", "line 11: 'Ben: checks' does not fit"),
        ("calls $99", "calls $9", "unreadable", "line 12: 'Cy: calls $9 and is all-in' does not fit"),
        (
            "calls $99",
            "calls $1.2.3",
            "unreadable",
            "line 12: 'Cy: calls $1.2.3 and is all-in' is not understood",
        ),
        ("[Js]", "[]", "unreadable", "line 14: '*** TURN *** [2c 7d 9h] []' is not understood"),
        ("[3s]", "[As]", "illegal", "line 15: As appears twice"),
        (
            "shows [As Ah]",
            "shows [Qs Qh]",
            "unreadable",
            "line 16: 'Ada: shows [Qs Qh] (a pair of Aces)' does not",
        ),
        ("*** RIVER", "", "unreadable", "line 18: a pot is paid before the hand is over"),
        ("Ada collected", "", "unreadable", "line 1: the hand ends, and nobody collects the pot"),
        ("Seat 2: Ben", "Seat 2: Ada", "unreadable", "line 4: "),
    ],
)
def test_a_hand_that_is_wrong_is_reported_with_its_line_and_stops_no_other(right, wrong, status, told):
    bad, good = replay_all(RAKED.replace(right, wrong, 1) + RAKED)
    assert (bad.status, bad.origin.number, good.status) == (status, "71", Status.OK)
    assert cause(bad).startswith(told)


def test_a_bet_must_agree_with_what_is_returned_of_it():
    result = read(stars(STEAL.replace("$2 to $3", "$29 to $30")))
    assert cause(result) == "line 13: 'Uncalled bet ($2) returned to Ada' does not fit the lines before it"


def test_a_hand_that_pays_the_wrong_pot_gives_the_coach_no_cards():
    result = read(RAKED.replace("$197.50", "$190"))
    assert (result.holes, result.origin.owner) == (((), (), ()), None)


@pytest.mark.parametrize(
    "game",
    ["Omaha Pot Limit", "PLO-5", "6+ Hold'em No Limit", "Tournament #9, Hold'em Limit Fans Razz Limit"],
)
def test_other_games_are_skipped(game):
    assert read(stars(STEAL, heading=f"PokerStars Hand #71: {game} ($0.50/$1)")).status is Status.SKIPPED


def test_a_cancelled_hand_is_skipped():
    assert read(stars(posts="Ben: posts small blind $0.50; Hand cancelled")).status is Status.SKIPPED


def test_hands_come_oldest_first_within_a_file_and_between_files():
    def played(*minutes):
        heading = "Poker Hand #HD{}: Hold'em No Limit ($0.5/$1)"
        return "".join(
            gg(STEAL, heading=heading.format(m), time=f"2026/03/01 9:{m}:00").strip() for m in minutes
        )

    def joined(text):
        return text.replace("Poker Hand", "\nSeat 3: Cy (big blind) folded before FlopPoker Hand")

    results = "PokerStars Tournament #9, No Limit Hold'em\nBuy-In: $1/$0.10"
    files = [
        HandFile("a", joined(played(50, 30, 10))),
        HandFile("b", joined(played(20, 40))),
        HandFile("c", results),
    ]
    assert [count_hands(file.text) for file in files] == [3, 2, 0]
    labels = [result.label for result in replay_files(files) if result.status is Status.OK]
    assert labels == ["a [HD10]", "b [HD20]", "a [HD30]", "b [HD40]", "a [HD50]"]
