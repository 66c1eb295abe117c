from bot.practice.rules.daily import DAY, Streak
from bot.practice.rules.mistakes import next_gap
from bot.practice.rules.rating import LOWEST_RATING, Rating


def test_a_rating_moves_most_for_a_surprise_and_less_once_it_has_settled():
    assert Rating().after(1000, solved=True) == (1048, 1)
    assert Rating(1000, 50).after(1000, solved=False) == (988, 51)
    assert Rating(1000, 50).after(1400, solved=True).points == 1022
    assert Rating(1000, 50).after(600, solved=True).points == 1002
    assert Rating(LOWEST_RATING, 50).after(500, solved=False).points == LOWEST_RATING


def test_a_streak_ends_with_a_miss_or_a_day_off():
    assert Streak(10, 3).after(11, solved=True) == (11, 4)
    assert Streak(10, 3).after(11, solved=False) == (11, 0)
    assert Streak(10, 3).after(12, solved=True) == (12, 1)


def test_a_missed_mistake_comes_back_after_a_day_then_three_then_a_week():
    assert [next_gap(returns, solved=False) / DAY for returns in range(5)] == [1, 3, 7, 7, 7]
    assert [next_gap(returns, solved=True) for returns in range(4)] == [None, 3 * DAY, 7 * DAY, None]
