import re
from inspect import signature
from pathlib import Path

import pytest

from bot.common.errors import Declined
from bot.tournaments.creating import CreationHandlers
from bot.tournaments.options import SPEEDS, USUAL, format_from
from bot.tournaments.words import formats

MANUAL = (Path(__file__).parents[3] / "docs/organisers/tournaments.md").read_text(encoding="utf-8")


def test_no_options_are_regular_blinds_with_no_coaching():
    assert format_from(USUAL) == format_from(USUAL, blinds="regular") == USUAL
    assert not USUAL.settings.coaching


@pytest.mark.parametrize(
    ("options", "first", "minutes", "break_every"),
    [
        ({"blinds": " Turbo"}, "50/100", 5, 12),
        ({"blinds": "slow"}, "10/20", 15, 4),
        ({"blinds": "turbo", "minutes_per_level": 20, "break_every": 0}, "50/100", 20, 0),
        ({"chips": 20_000}, "100/200", 10, 6),
        ({"chips": 30}, "1/2", 10, 6),
        ({"chips": 10_000_000, "blinds": "turbo"}, "100,000/200,000", 5, 12),
        ({"chips": 20_000, "blinds": "5/10, 10/20"}, "5/10", 10, 6),
        ({"ante": "big blind"}, "25/50, ante 50", 10, 6),
    ],
)
def test_what_is_left_out_follows_what_is_chosen(options, first, minutes, break_every):
    rules = format_from(USUAL, **options)
    assert formats.blinds_at(rules, 0) == first
    assert (rules.settings.minutes_per_level, rules.break_every) == (minutes, break_every)


def test_a_set_up_keeps_what_is_not_changed():
    saved = format_from(USUAL, blinds="5/10, 10/20", break_every=2, re_entries=1, coaching=True)
    assert format_from(saved) == saved
    changed = format_from(saved, chips=900, minutes_per_level=3, re_entries=0, coaching=False)
    assert (changed.blinds, changed.break_every, changed.re_entries) == (saved.blinds, 2, 0)
    assert not changed.settings.coaching
    assert format_from(saved, blinds="turbo").blinds == ()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"late_entry": 0, "add_on": 100}, "only while entry is open"),
        ({"fill_to": 20, "max_players": 10}, "`max_players` is 10"),
        ({"min_players": 20, "max_players": 10}, "`max_players` is 10"),
        ({"paid_places": 20, "max_players": 10}, "no more places"),
        ({"blinds": "50/100, 25/100"}, "Neither blind may go down"),
        ({"blinds": "fast"}, "`turbo`, `regular` or `slow`"),
    ],
)
def test_options_that_clash_are_named(options, cause):
    with pytest.raises(Declined, match=re.escape(cause)):
        format_from(USUAL, **options)


def test_the_levels_have_their_times_and_breaks():
    rules = format_from(USUAL, blinds="25/50 50/100", minutes_per_level=30, late_entry=1, add_on=500)
    assert formats.levels(rules, 3, current=1).splitlines() == [
        "`0:00` Level 1: 25/50",
        "☕ Break of 5 min · Add-on",
        "🔒 Entry closes",
        "`0:35` **Level 2: 50/100**",
        "☕ Break of 5 min",
        "`1:10` Level 3: 80/160",
    ]


def test_the_manual_has_every_option_and_the_lengths_that_the_bot_gives():
    _self, _request, *options = signature(CreationHandlers.create).parameters
    assert [name for name in options if f"`{name}`" not in MANUAL] == []
    for speed in SPEEDS:
        rules = format_from(USUAL, blinds=speed)
        lengths = [formats.expected_length(rules, n).split(" with")[0][len("About ") :] for n in (9, 18, 45)]
        row = [f"`{speed}`", formats.blinds_at(rules, 0), str(rules.settings.minutes_per_level), *lengths]
        assert f"| {' | '.join(row)} |" in MANUAL
