"""Time zones, as people type them."""

import re
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

from bot.words.language import _, listing
from bot.words.refusals import Declined

LONGEST_ZONE = 60  # In characters.
_SUGGESTED, _ALIKE = 3, 0.75
_CONTINENTS = "Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"


def read_zone(typed: str) -> str:
    """The tz database's name for `Europe/London`, `london` or `New York`."""
    zones, name = _zones(), _simplified(typed[:LONGEST_ZONE])
    if name in zones:
        return zones[name]
    if re.fullmatch(r"[a-z]{1,3}t|(utc|gmt)? ?[+-]? ?\d[\d: ]*", name):
        raise Declined(
            _(
                "An abbreviation or an offset does not say when the clocks change. "
                "Name a large city in your time zone, such as `London` or `New York`, or else `UTC`."
            )
        )
    unknown = _("I do not know that time zone. Name a large city in it, such as `London` or `New York`.")
    if near := sorted({zones[each] for each in get_close_matches(name, zones, _SUGGESTED, _ALIKE)}):
        unknown = _("I do not know that time zone. The nearest names are {zones}.").format(
            zones=listing([f"`{zone}`" for zone in near])
        )
    raise Declined(unknown)


@cache
def _zones() -> dict[str, str]:
    """Of two zones for one city, the one with the shorter name is its usual one."""
    places = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]
    places.sort(key=lambda zone: (len(zone), zone), reverse=True)
    cities = {_simplified(zone.rpartition("/")[2]): zone for zone in places if zone.startswith(_CONTINENTS)}
    return cities | {_simplified(zone): zone for zone in (*places, "UTC")}


def _simplified(name: str) -> str:
    return " ".join(re.sub(r"[_/\\`\"']|(?<=[a-z])-(?=[a-z])", " ", anyascii(name).lower()).split())
