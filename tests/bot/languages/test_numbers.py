from gettext import NullTranslations

import pytest

from bot.common.drawing.lettering import brief
from bot.common.words.catalogues import LANGUAGES
from bot.common.words.language import fixed, listing, mid_sentence, number, ordinal, signed, speaking
from bot.common.words.text import dotted
from bot.common.words.typed.amounts import AmountError, parse_amount


@pytest.mark.parametrize(("language", "both"), [("es", "y"), ("pt-BR", "e"), ("de", "und")])
def test_figures_are_written_the_local_way(language, both):
    assert number(1_234_567) == "1,234,567"  # Which is then in the cache.
    with speaking(language):
        written = number(1_234_567), fixed(2.5, 2), signed(-1200.5), brief(12_345), listing(["A", "B"])
    assert written == ("1.234.567", "2,50", "−1.200,5", "12,3K", f"A {both} B")


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_amount_means_the_same_in_every_language(language):
    meanings = {"1.000": 1000, "1,000": 1000, "1.000,00": 1000, "1,000.00": 1000, "2,5bb": 50, "2.5 bb": 50}
    with speaking(language):
        assert {typed: parse_amount(typed, 20) for typed in meanings} == meanings
        assert [parse_amount(number(chips)) for chips in (999, 1500, 1_234_567)] == [999, 1500, 1_234_567]


@pytest.mark.parametrize(
    ("language", "decimal", "unclear"),
    [("en", "1.250k", "1,250k"), ("es", "1,250k", "1.250k"), ("de", "1,250k", "1.250k")],
)
def test_three_digits_before_a_unit_are_a_decimal_only_beyond_doubt(monkeypatch, language, decimal, unclear):
    monkeypatch.setattr("bot.common.words.language.catalogue", lambda _language: NullTranslations())
    with speaking(language):
        assert parse_amount(decimal) == 1250
        for typed in unclear, "1.000 bb", "1,000 bb", "2.000k":
            with pytest.raises(AmountError, match="thousands or a decimal"):
                parse_amount(typed, 20)


def test_units_may_be_typed_in_the_language_or_in_english(monkeypatch):
    words = {
        "k, thousand": "mil",
        "m, million": "Millón, millones",
        "bet, bet to, raise, raise to, to": "subo a",
    }
    monkeypatch.setattr("bot.common.words.language.pgettext", lambda _context, text: words.get(text, text))
    typed = "1,5 mil", "subo a 2 MIL", "1 millon", "1 millón", "raise to 2k"
    assert [parse_amount(each) for each in typed] == [1500, 2000, 1_000_000, 1_000_000, 2000]


def test_german_nouns_keep_their_capitals():
    with speaking("de"):
        assert mid_sentence("Paar Könige") == "Paar Könige"
    with speaking("es"):
        assert mid_sentence("Color al As") == "color al As"


def test_a_german_place_does_not_begin_a_markdown_list():
    with speaking("de"):
        assert dotted(ordinal(112), "Ada", "2. Platz") == "112.\u00a0· Ada · 2. Platz"
