"""Takes the tables' calculations out of the bot's own process while it is busy.

A thread that calculates shares one interpreter with the event loop. That costs nothing on a quiet bot, but on
a busy one they keep interrupting each other, and both take twice as long. A process is worth its memory then.

Grading uses the process first, and so starts it. Computers' moves and Hints follow once it is running.
"""

from bot.common.background import Worker
from bot.common.lag import LagMonitor
from bot.common.worker_process import WorkerProcess


class SecondProcess:
    def __init__(self, process: WorkerProcess | None, lag: LagMonitor) -> None:
        """With no `process`, all work stays in its thread."""
        self._process, self._lag = process, lag

    def instead_of(self, thread: Worker, *, may_start: bool = False) -> Worker | WorkerProcess:
        """Returns where to run a job. Pass `may_start` if it can wait for a process to start."""
        if self._process and self._lag.busy and (may_start or self._process.ready):
            return self._process
        return thread
