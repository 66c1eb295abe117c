"""Reads and writes buttons' ids as Discord carries them, with no help from the bot's own classes."""

import re
from dataclasses import dataclass, field

from bot.common.storage.era import current_era


@dataclass(frozen=True)
class ButtonId:
    verb: str
    game_id: int = 0
    turn: int = 0
    number: int = 0
    era: int = field(default_factory=current_era, compare=False)

    @property
    def custom_id(self):
        return f"h1:{self.game_id}:{self.turn}:{self.verb}:{self.number}@{self.era}"

    @staticmethod
    def parse(custom_id):
        if match := re.match(r"h1:(\d+):(\d+):([a-z!-]+):(\d+)(?:@(\d+))?", custom_id):
            return ButtonId(match[3], int(match[1]), int(match[2]), int(match[4]), int(match[5] or 0))
        return None
