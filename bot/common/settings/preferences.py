"""Holds what a person has chosen in `/holdem settings`, which follows them to every table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Preferences:
    dms: bool = True
    pings: bool = True
    four_colours: bool = False
    auto_hints: bool = False
    auto_verdicts: bool = False
    table_as_text: bool = False
    run_twice: bool | None = None  # Their answer to every "Run it twice?". With None, they are asked.
    language: str = ""  # With none, their Discord's.
    # What the bot has learnt about reaching them.
    discord_locale: str = "en"
    dm_channel_id: int | None = None
    dms_closed_until: float = 0
    told_dms_closed: bool = False
