import pytest

from bot.common.errors import Declined
from bot.common.words.language import speaking
from bot.common.words.typed.cities import CITIES
from bot.common.words.typed.zones import places_like, read_zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/London", "Europe/London"),
        (" europe / london ", "Europe/London"),
        ("NEW YORK", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Zürich", "Europe/Zurich"),
        ("port au prince", "America/Port-au-Prince"),
        ("US/Eastern", "US/Eastern"),
        ("`utc`", "UTC"),
        ("Mumbai", "Asia/Kolkata"),
        ("Beijing", "Asia/Shanghai"),
        ("San Francisco", "America/Los_Angeles"),
        ("Munich", "Europe/Berlin"),
        ("München", "Europe/Berlin"),
        ("St. Louis", "America/Chicago"),
        ("India", "Asia/Kolkata"),
        ("Germany", "Europe/Berlin"),
        ("Birmingham (Europe/London) 20:15", "Europe/London"),
    ],
)
def test_a_zone_is_known_by_its_name_or_its_city(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize("typed", ["EST", "bst", "GMT", "UTC+2", "+05:30", "gmt -5"])
def test_a_fixed_offset_is_refused_because_it_would_miss_daylight_saving(typed):
    with pytest.raises(Declined, match="when the clocks change"):
        read_zone(typed)


@pytest.mark.parametrize("typed", ["", "../../etc/passwd", "@everyone", "x" * 100_000])
def test_anything_else_is_refused_and_not_quoted(typed):
    with pytest.raises(Declined, match=r"^I do not know that time zone. Name a large city"):
        read_zone(typed)


@pytest.mark.parametrize(
    ("language", "typed", "zone"),
    [
        ("de", "Wien", "Europe/Vienna"),
        ("es", "Nueva York", "America/New_York"),
        ("pt-BR", "Japão", "Asia/Tokyo"),
    ],
)
def test_a_place_may_be_named_in_the_language(language, typed, zone):
    with speaking(language):
        assert (read_zone(typed), read_zone("Vienna")) == (zone, "Europe/Vienna")


@pytest.mark.parametrize("typed", ["Birmingham", "United States"])
def test_a_name_with_several_zones_is_refused_with_some_of_them(typed):
    with pytest.raises(Declined, match=r"several time zones.*`America/Chicago`"):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("mumb", "Asia/Kolkata"), ("francisco", "America/Los_Angeles"), ("Beijng", "Asia/Shanghai")],
)
def test_an_unfinished_or_misspelt_name_finds_its_zone(typed, zone):
    assert places_like(typed)[0].zone == zone


def test_every_listed_city_is_in_a_zone_that_exists():
    assert [zone for zone in CITIES if read_zone(zone) != zone] == []
