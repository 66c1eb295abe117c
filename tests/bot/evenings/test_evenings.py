from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

import bot
from tests.bot.evenings.machine import Evenings
from tests.bot.evenings.promises import CHECKS

pytestmark = pytest.mark.long


def play(logged_errors, number, *, evenings, steps):
    """Nothing is shrunk: it would take minutes, and the end of the story is usually enough."""
    limits = settings(
        max_examples=evenings,
        stateful_step_count=steps,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(number)(lambda: Evenings(logged_errors)), settings=limits)


def test_a_few_evenings(logged_errors):
    play(logged_errors, 0, evenings=4, steps=20)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 9))
def test_many_evenings(logged_errors, number):
    play(logged_errors, number, evenings=10, steps=40)


def test_every_promise_that_is_checked_is_still_made():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))
    assert [phrase for phrase in CHECKS if phrase not in source] == []
