import logging

import pytest

from bot.common.lag import FEWEST_TABLES, RECOVERY, STAYS_BUSY, TICK, LagMonitor


class Bot:
    def __init__(self):
        self.lag, self.now = LagMonitor(lambda: FEWEST_TABLES), 0

    def run(self, seconds, late):
        until = self.now + seconds
        while self.now < until:
            self.now += TICK + late
            self.lag.note_tick(late, self.now)


def test_one_long_stall_is_not_a_load():
    bot = Bot()
    bot.run(1, late=3600)
    assert (bot.lag.behind, bot.lag.full) == (False, False)


def test_a_bot_is_busy_before_it_is_behind_and_stays_so_through_a_lull():
    bot = Bot()
    bot.run(60, late=0.005)
    assert not bot.lag.busy
    bot.run(10, late=0.03)
    assert (bot.lag.busy, bot.lag.behind) == (True, False)
    bot.run(STAYS_BUSY - 5, late=0)
    assert bot.lag.busy
    bot.run(10, late=0)
    assert not bot.lag.busy


def test_other_work_gives_way_before_any_table_is_refused():
    bot = Bot()
    bot.run(600, late=0.15)
    assert (bot.lag.behind, bot.lag.full) == (True, False)


def test_moves_that_are_stuck_fill_a_bot_whose_timers_are_on_time():
    bot = Bot()
    with bot.lag.timing_move():
        bot.run(1.5, late=0)
        assert bot.lag.full
    bot.run(RECOVERY + 5, late=0)
    assert not bot.lag.full


def test_one_slow_move_among_many_quick_ones_is_not_a_load():
    bot = Bot()
    with bot.lag.timing_move():
        for _ in range(100):
            for _ in range(3):
                with bot.lag.timing_move():
                    pass
            bot.run(TICK / 2, late=0)
    assert bot.lag.seconds == pytest.approx(TICK / 3, rel=0.01)


def test_a_full_bot_says_so_once_and_takes_tables_only_after_a_calm_spell(caplog):
    caplog.set_level(logging.INFO)
    bot = Bot()
    bot.run(10, late=0.5)
    assert bot.lag.full
    for _ in range(5):
        bot.run(RECOVERY / 2, late=0)
        assert (bot.lag.behind, bot.lag.full) == (False, True)
        bot.run(10, late=0.18)
    bot.run(RECOVERY + 5, late=0)
    assert not bot.lag.full
    assert [message.partition(":")[0] for message in caplog.messages] == [
        "The bot is full",
        "The bot has caught up, and takes new tables again",
    ]
