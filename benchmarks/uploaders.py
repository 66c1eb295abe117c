"""People who upload hands for a leak report while `load` measures the tables."""

import asyncio
import re
from itertools import cycle

from benchmarks.leaky_players import SOUND, hands_of
from engine.history.export import to_phh
from engine.rules.settings import Mode
from tests.standin.players import Channel, words
from tests.standin.server import Discord

DIFFERENT = 120  # Hands. A larger upload has them again, under other numbers.
_PROGRESS = re.compile(r"Graded: ([\d,]+) of")


def session_of(count: int) -> bytes:
    """Writes one sound player's hands at a table of six."""
    hands = []
    for number, view in zip(range(1, count + 1), cycle(hands_of(SOUND, DIFFERENT))):
        names = [f"Player{(seat - view.seat) % 6}" for seat in range(6)]
        hands.append(
            to_phh(view.hand, number=number, names=names, mode=Mode.CASH, known={view.seat: view.cards})
        )
    return "".join(hands).encode()


class Uploader:
    def __init__(self, discord: Discord, data: bytes, hands: int) -> None:
        self._channel, self._data, self._hands = Channel(discord, "Uploader"), data, hands
        self.graded = self.failed = 0

    async def keep_uploading(self) -> None:
        while True:
            before, sent = self.graded, self._channel.upload("Uploader", "hands.phhs", self._data)
            while True:
                await asyncio.sleep(1)
                if progress := (shown := self._channel.answer(sent)) and _PROGRESS.search(words(shown)):
                    self.graded = before + int(progress[1].replace(",", ""))
                elif shown:
                    break
            if shown.embeds:  # Only a report has one.
                self.graded = before + self._hands
            else:
                self.failed += 1
