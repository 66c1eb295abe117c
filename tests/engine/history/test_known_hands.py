import os
from collections import Counter
from pathlib import Path

import pytest

from bot.table.words.hand_faults import cause
from engine.history.replay import Status
from tests.engine.history.records import FIXTURES, replay_all

LEGAL, ILLEGAL = (sorted((FIXTURES / folder).glob("*.phh")) for folder in ("legal", "illegal"))
HANDS = os.environ.get("HOLDEM_HANDS")


def test_every_fixture_is_found():
    assert (len(LEGAL), len(ILLEGAL)) == (39, 18)


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_a_legal_hand_reaches_its_stacks(path):
    [result] = replay_all(path.read_text("utf-8"))
    assert (result.status, cause(result)) == (Status.OK, "")
    assert list(result.stacks) == result.fields["finishing_stacks"]


@pytest.mark.parametrize("path", ILLEGAL, ids=lambda path: path.stem)
def test_an_illegal_hand_is_refused_at_its_last_action(path):
    [result] = replay_all(path.read_text("utf-8"))
    assert (result.status, result.action) == (Status.ILLEGAL, len(result.fields["actions"]))
    assert cause(result)


@pytest.mark.skipif(
    not HANDS, reason="set HOLDEM_HANDS to a folder of real hands (docs/players/hand-histories.md)"
)
def test_real_hands_reach_their_stacks():
    counts = Counter()
    for path in sorted(Path(HANDS).rglob("*.phh*")):
        for result in replay_all(path.read_text("utf-8")):
            finished = "finishing_stacks" in result.fields
            allowed = [Status.OK] if finished else [Status.OK, Status.UNFINISHED]
            assert result.status in allowed, (path.name, result.label, cause(result))
            counts[finished] += 1
    assert counts[True], "HOLDEM_HANDS holds no finished hand"
