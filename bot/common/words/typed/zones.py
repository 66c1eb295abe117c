"""Reads time zones, as people type them: by name, by a large city, or by a country."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import available_timezones

from anyascii import anyascii

from bot.common.days import start_of
from bot.common.errors import Declined
from bot.common.words.catalogues import ENGLISH
from bot.common.words.language import _, listing, place_names, speaking, spoken
from bot.common.words.typed.cities import CITIES

LONGEST_ZONE = 100  # In characters.
_NAMED, _ALIKE = 3, 0.75
_CONTINENTS = "Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"


class Place(NamedTuple):
    name: str
    zone: str  # In the tz database.


def read_zone(typed: str) -> str:
    """Finds the zone of `Europe/London`, `munich`, `India`, or a suggestion such as `Mumbai
    (Asia/Kolkata)`.
    """
    suggested = re.search(r"\((\w+/[\w/-]+|UTC)\)", typed[:LONGEST_ZONE])
    name = _simplified(suggested[1] if suggested else typed)
    match _places(spoken()).get(name, []):
        case [only]:
            return only.zone
        case [_first, *_others] as several:
            unclear = _("That can mean several time zones, such as {zones}. Name one, or a large city in it.")
            raise Declined(unclear.format(zones=_listed(several)))
    if re.fullmatch(r"[a-z]{1,3}t|(utc|gmt)? ?[+-]? ?\d[\d: ]*", name):
        raise Declined(
            _(
                "An abbreviation or an offset does not say when the clocks change. "
                "Name a large city in your time zone, such as `London` or `New York`, or else `UTC`."
            )
        )
    unknown = _("I do not know that time zone. Name a large city in it, such as `London` or `New York`.")
    if near := name and places_like(typed):
        unknown = _("I do not know that time zone. The nearest names are {zones}.").format(
            zones=_listed(near)
        )
    raise Declined(unknown)


def places_like(typed: str) -> list[Place]:
    """Returns one matching place for each zone, the likeliest first.

    The text may be unfinished or misspelt.
    """
    places, text = _places(spoken()), _simplified(typed)
    names = sorted(
        (name for name in places if f" {text}" in f" {name}"),
        key=lambda name: (not name.startswith(text), len(name), name),
    )
    found: dict[str, Place] = {}
    for name in names or get_close_matches(text, places, _NAMED, _ALIKE):
        for place in places[name]:
            found.setdefault(place.zone, place)
    return list(found.values())


def _listed(places: list[Place]) -> str:
    return listing([f"`{place.zone}`" for place in places[:_NAMED]])


@cache
def _places(language: str) -> dict[str, list[Place]]:
    """Returns the places by simplified name.

    Zones that share a name and keep the same time are listed once.
    """
    zones = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]
    zones.sort(key=lambda zone: (len(zone), zone))  # Of two for one city, the shorter is the usual one.
    known = [Place(zone, zone) for zone in ("UTC", *zones)]
    known += [
        Place(zone.rpartition("/")[2].replace("_", " "), zone)
        for zone in zones
        if zone.startswith(_CONTINENTS)
    ]
    known += [Place(city, zone) for zone, cities in CITIES.items() for city in cities.split(", ")]
    for each in language, ENGLISH:
        with speaking(each):
            countries, cities = place_names()
        known += [Place(city, zone) for zone, city in cities.items() if zone in zones]
        known += [Place(countries[code], zone) for code, zone in _zones_by_country() if code in countries]
    places: defaultdict[str, dict[tuple[float, ...], Place]] = defaultdict(dict)
    for place in known:
        places[_simplified(place.name)].setdefault(_midnights(place.zone), place)
    return {name: list(alike.values()) for name, alike in places.items()}


def _zones_by_country() -> Iterable[tuple[str, str]]:
    """Returns pairs of a country's code and one of its zones."""
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text("utf-8")
    return re.findall(r"(?m)^([A-Z]{2})\t\S+\t(\S+)", table)


@cache
def _midnights(zone: str) -> tuple[float, ...]:
    """Returns some sample midnights of a zone. Two zones keep the same time if these agree."""
    return tuple(start_of(date(datetime.now(UTC).year, month, 20), zone) for month in (1, 3, 7, 10))


def _simplified(name: str) -> str:
    plain = anyascii(name[:LONGEST_ZONE]).lower()
    return " ".join(re.sub(r"[_/\\`\"'.,]|(?<=[a-z])-(?=[a-z])", " ", plain).split())
