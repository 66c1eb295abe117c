"""Says what a director is shown while typing a starting time."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.common.errors import Declined
from bot.common.words.language import _, full_date
from bot.tournaments.words.times import read_start


def how_it_reads(typed: str, zone: str, now: float, *, weekly: bool | None = None) -> str:
    """Shows how a typed time is read, as in `Friday, 3 April 2026, 20:00 (Europe/London)`, or why it is
    refused.

    A reading can itself be read, since Discord sends it in place of the typed text once it is edited.
    """

    def in_full(moment: float) -> str:
        local = datetime.fromtimestamp(moment, ZoneInfo(zone))
        return f"{full_date(local)}, {local:%H:%M} ({zone})"

    try:
        start = read_start(typed, zone, now)
    except Declined as refusal:
        return "✗ " + re.sub(r"<t:(\d+):F>", lambda stamp: in_full(int(stamp[1])), str(refusal))
    # Translators: use a word that is listed under "every, weekly".
    sentence = _("{time}, weekly") if (start.every_week if weekly is None else weekly) else "{time}"
    return sentence.format(time=in_full(start.moment))
