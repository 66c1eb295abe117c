import pytest

from bot.common.errors import Declined
from bot.tournaments.words.blinds import read_blinds


@pytest.mark.parametrize(
    "typed",
    [
        "50/100, 100/200, 500/1000, 1000/2000",
        "50/100,100/200,500/1000,1000/2000",
        "50/100,100/200,500/1,000,1,000/2,000",
        "50/100 100/200 500/1 000 1 000/2 000",
        "50 / 100; 100 / 200; 500 / 1.000; 1.000 / 2.000;",
        "50-100, 100-200, 500-1k, 1K-2K",
        "50–100 100–200 500–1000 1000–2000",
        "50:100|100:200|500:1000|1000:2000",
        "50/100 - 100/200 -> 500/1000 then 1000/2000.",
        "\ufeff50/100\r\n\r\n100/200\r\n500/1\u00a0000\t1\u202f000/2\u202f000\n",
        "Level 1: 50/100 Level 2: 100/200 Level 3: 500/1,000 Level 4: 1,000/2,000",
        "1. 50/100 2. 100/200 3. 500/1000 4. 1000/2000",
        "`$50/$100, $100/$200, $500/$1,000, $1,000/$2,000`",
        '"50/100","100/200","500/1,000","1,000/2,000"',
        "５０／１００，１００／２００，０.５k／１k，１k／２k",
    ],
)
def test_one_list_written_in_many_ways(typed):
    assert read_blinds(typed) == ((50, 100), (100, 200), (500, 1000), (1000, 2000))


def test_a_comma_between_small_levels_is_not_a_decimal():
    assert read_blinds("1/2,2/4,5/10,10/20") == ((1, 2), (2, 4), (5, 10), (10, 20))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("fast", "`turbo`, `regular` or `slow`"),
        ("50, 100, 200", "a list like"),
        ("50/100, 100/200/25", "Level 2 has three numbers"),
        ("50/100, 100/lots", "Level 2 is not two whole amounts"),
        ("50/100, break, 100/200", "where level 1 ends"),
        ("0.5/1", "Level 1 is not two whole amounts"),
        ("1/1,500,750/900000", "where level 1 ends"),
        ("100/50", "In level 1, the small blind"),
        ("0/50", "In level 1, the small blind"),
        ("50/100, 100/200, 75/150", "Level 3 has a big blind of 150, after 200"),
        ("1/2 " * 51, "at most 50 levels"),
        ("1/2" + " " * 1000, "at most 1,000 characters"),
    ],
)
def test_a_list_that_is_unclear_or_cannot_be_played_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Declined, match=cause):
        read_blinds(typed)
