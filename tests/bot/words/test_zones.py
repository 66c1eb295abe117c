import pytest

from bot.words.refusals import Declined
from bot.words.typed.zones import read_zone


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
