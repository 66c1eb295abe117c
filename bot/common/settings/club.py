"""Holds what a server has chosen in `/club settings`."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.rules.settings import Settings


class Threading(StrEnum):
    WHEN_NEEDED = "when needed"
    ALWAYS = "always"


class Dealers(StrEnum):
    """Says who may press Deal."""

    SEATED = "seated"
    HOST = "host"


@dataclass(frozen=True, slots=True)
class Club:
    """Holds a server's settings.

    The fields' names and the enums' values are stored. A new field needs only a default.
    """

    channels: tuple[int, ...] = ()  # Where games may start, and in their threads. With none, anywhere.
    threads: Threading = Threading.WHEN_NEEDED
    dealers: Dealers = Dealers.SEATED
    language: str = "en"  # Of its tables.
    bankroll: bool = False
    zone: str = "UTC"  # In the tz database. Typed times are read in it, and days are counted in it.
    director_role: int | None = None  # Its members run tournaments, as do those with Manage Events.
    greeted: bool = False  # Whether the bot has introduced itself.
    table: Settings = field(default_factory=Settings)
