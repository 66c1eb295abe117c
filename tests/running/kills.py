"""`make test-slow` kills the bot 1,000 times, shared between the tests with `kill_9` in their names."""

import os

import pytest

SCENARIOS = "classic", "cash", "tournament", "bankroll"
TOTAL = int(os.environ.get("HOLDEM_TEST_KILLS", "1000"))
ITS_SHARE = pytest.param(-(-TOTAL // len(SCENARIOS)), marks=pytest.mark.slow, id="its share")
# For a test that runs on both databases.
HALF_ITS_SHARE = pytest.param(-(-TOTAL // len(SCENARIOS) // 2), marks=pytest.mark.slow, id="half its share")
