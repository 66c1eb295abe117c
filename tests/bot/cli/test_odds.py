import json
import subprocess
import sys
from shlex import split

import pytest
from typer.testing import CliRunner

from bot.cli.app import app


def odds(line):
    return CliRunner().invoke(app, ["odds", *split(line)])


def figures(line):
    result = odds(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("hand", ["AhQh", "ah qh", "'A♥ Q♥'", "Qh, Ah"])
def test_the_default_is_one_random_opponent(hand):
    answer = figures(f"{hand} --board Qs7h2c")
    assert answer == {
        "equity": pytest.approx(0.8862, abs=5e-5),
        "error": 0,
        "exact": True,
        "deals": 1_070_190,
    }


def test_a_sampled_answer_is_the_same_each_time():
    answer = figures("AhQh --board Qs7h2c --opponents 3")
    assert answer["equity"] == pytest.approx(0.700, abs=0.002)
    assert 0 < answer["error"] <= 0.0005
    assert answer == figures("AhQh --board Qs7h2c --opponents 3")


def test_random_hands_make_up_the_number():
    spot = "AhQh --board Qs7h2c9d3s --vs TT+,AQs+"
    assert figures(f"{spot} --opponents 2") == figures(f"{spot} --vs random")
    assert "against TT+,AQs+; 1 random hand\n" in odds(f"{spot} --opponents 2").stdout


def test_the_answer_in_words():
    assert odds("AsAh --vs KsKh").stdout.splitlines() == [
        "AsAh against KsKh",
        "Equity: 82.6%, with ties shared.",
        "Exact, over all 1,712,304 deals.",
    ]


@pytest.mark.parametrize(
    ("line", "share"),
    [
        ("AA", 0.852),
        ("AKs", 0.670),
        ("aa --vs kk", 0.8195),
        ("AK --vs QQ", 0.4395),
        ("TT+, AK --vs TT+,AK", 0.5),
    ],
)
def test_one_s_own_hand_may_be_a_starting_hand_or_a_range(line, share):
    assert figures(line)["equity"] == pytest.approx(share, abs=0.002)


def test_a_range_is_counted_when_that_is_cheap():
    assert odds("AhAd,7h7d --board Ks9c4d3s2h --vs QQ").stdout.splitlines() == [
        "AhAd,7h7d on Ks9c4d3s2h against QQ",
        "Equity: 50.0%, with ties shared.",
        "Exact, over all 12 deals.",
    ]


def test_only_a_count_of_every_deal_gives_a_hundred_percent():
    assert "100.0%" in odds("AsKs --board QsJs10s").stdout
    assert "over 99.9%" in odds("AsKs --board QsJs10s --opponents 2").stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("AhAh", "Ah appears twice"),
        ("AhQh --board Qh7h2c", "Qh appears twice"),
        ("AhQh --vs AhKd", "Ah appears twice"),
        ("AhQx", "'Qx' is not a card"),
        ("AhQ\x1b", "'Q\\x1b' is not a card"),
        ("Ah", "two cards, not 1"),
        ("AhKh QsQd", "two cards, not 4"),
        ("98s+", "98s-AKs"),
        ("AA --board AhAdAs", "Every hand in your range"),
        ("AA --board AhAd2c3c4c --vs AK", "cannot all be dealt"),
        ("AhQh --opponents 10", "1 to 9 opponents"),
        ("AhQh --board 2c", "five cards, not 1"),
        ("AhQh --opponents 0", "1 to 9 opponents"),
        ("AhQh --opponents 99999999999999", "1 to 9 opponents"),
        ("AhQh --vs KK --vs JJ --opponents 1", "described 2 opponents"),
        ("AhQh --vs ''", "Give each opponent"),
        ("AhQh --vs TT+,ZZ", "'ZZ' is not a hand or a range"),
        ("AhQh --vs AA --vs AA", "cannot all be dealt"),
    ],
)
def test_refusals(line, words):
    result = odds(f"{line} --json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


def test_listing_the_commands_does_not_load_numpy():
    script = "import sys, bot.cli.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
