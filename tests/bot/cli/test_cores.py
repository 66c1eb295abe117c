"""`holdem review` and its workers, when one side is killed."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.engine.history.records import DEALT, phh

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@pytest.fixture
def review(tmp_path):
    """It has printed its first verdict, and has many hands to go."""
    hand, file = phh(DEALT, "p3 cbr 60, p1 f, p2 f"), tmp_path / "hands.phhs"
    file.write_text("".join(f"[{number}]\n{hand}" for number in range(1, 3000)))
    command = sys.executable, "-m", "bot.cli", "review", "--json", file
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        assert process.stdout.readline()
        yield process
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def workers_of(process):
    return list(map(int, Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_is_left_behind(review, stop):
    assert workers_of(review)
    review.send_signal(stop)
    # The workers hold the same pipes, so the output ends only when they have gone too.
    _, complaints = review.communicate(timeout=30)
    assert (review.returncode, complaints) == (-stop, "")


def test_a_killed_worker_is_reported_in_one_line(review):
    os.kill(workers_of(review)[-1], signal.SIGKILL)
    _, complaints = review.communicate(timeout=30)
    (line,) = complaints.splitlines()
    assert (review.returncode, line.startswith("A worker process was killed")) == (1, True)
