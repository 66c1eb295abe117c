from datetime import UTC, datetime

import pytest

from bot.common.errors import Declined
from bot.common.words.catalogues import LANGUAGES
from bot.common.words.language import speaking
from bot.tournaments.words.readings import how_it_reads
from bot.tournaments.words.times import read_start

MONDAY_NOON = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()
ENGLISH = "today", "tomorrow", "in", "at", "hour, hours", "o'clock", "on, of"
WORDS = {
    "es": ("hoy", "mañana", "en, dentro de", "a las", "hora, horas", "en punto", "el, de"),
    "pt-BR": ("hoje", "amanhã", "em, daqui a", "às", "hora, horas", "em ponto", "na, de"),
    "de": ("heute", "morgen", "in", "um", "Stunde, Stunden", "Uhr", "am"),
}


@pytest.fixture
def read(monkeypatch):
    def read(language, typed):
        words = dict(zip(ENGLISH, WORDS[language], strict=True))
        monkeypatch.setattr(
            "bot.common.words.language.pgettext", lambda _context, text: words.get(text, text)
        )
        with speaking(language):
            return f"{datetime.fromtimestamp(read_start(typed, 'UTC', MONDAY_NOON).moment, UTC):%d %b %H:%M}"

    return read


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("es", "el viernes a las 20:00", "05 Mar 20:00"),
        ("es", "Miercoles 20 horas", "03 Mar 20:00"),
        ("es", "3 de abril 20:30", "03 Apr 20:30"),
        ("es", "dentro de 2 horas", "01 Mar 14:00"),
        ("es", "Friday 8pm", "05 Mar 20:00"),
        ("pt-BR", "sexta às 20h", "05 Mar 20:00"),
        ("pt-BR", "sexta-feira 20h30", "05 Mar 20:30"),
        ("pt-BR", "amanhã às 19:30", "02 Mar 19:30"),
        ("de", "am Freitag um 20 Uhr", "05 Mar 20:00"),
        ("de", "3. März 19.30 Uhr", "03 Mar 19:30"),
        ("de", "in 2 Stunden", "01 Mar 14:00"),
        ("de", "12:30 am UTC", "02 Mar 00:30"),
        ("de", "12:30 am Friday", "05 Mar 00:30"),
        ("de", "12:30 am Freitag", "05 Mar 12:30"),
        ("de", "20 Uhr 30", "01 Mar 20:30"),
        ("de", "20 Uhr 15 am Freitag", "05 Mar 20:15"),
        ("de", "20 Uhr am 13. April", "13 Apr 20:00"),
    ],
)
def test_a_time_may_be_typed_in_the_language(read, language, typed, meant):
    assert read(language, typed) == meant


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("es", "10:00 de la mañana"),
        ("es", "pasado mañana 20:00"),
        ("de", "heute Morgen 10:00"),
        ("de", "10 Uhr am Morgen"),
        ("de", "Freitag um 8 Uhr"),
    ],
)
def test_a_doubtful_one_is_refused(read, language, typed):
    with pytest.raises(Declined):
        read(language, typed)


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("pt-BR", "15/04 20h", "15 Apr 20:00"),
        ("pt-BR", "15/04 20h30min", "15 Apr 20:30"),
        ("pt-BR", "20h30min", "01 Mar 20:30"),
        ("pt-BR", "10h", "02 Mar 10:00"),
        ("pt-BR", "daqui a 1h30min", "01 Mar 13:30"),
        ("pt-BR", "sábado, dia 3 de abril às 20h", "03 Apr 20:00"),
        ("pt-BR", "1º de abril às 20h", "01 Apr 20:00"),
        ("pt-BR", "sexta feira às 20h", "05 Mar 20:00"),
        ("de", "15.04. 20h", "15 Apr 20:00"),
        ("en", "20h 15/04", "15 Apr 20:00"),
        ("en", "10h", "01 Mar 22:00"),
        ("pt-BR", "2ª 20h", "01 Mar 20:00"),
        ("pt-BR", "6ª-feira às 20h", "05 Mar 20:00"),
        ("pt-BR", "4ª feira 20h", "03 Mar 20:00"),
        ("pt-BR", "05/04 20h", "05 Apr 20:00"),
        ("de", "02.04.2027 20:00", "02 Apr 20:00"),
        ("de", "4.5. um 20.05 Uhr", "04 May 20:05"),
        ("de", "in 2 Wochen 20 Uhr", "15 Mar 20:00"),
        ("es", "el próximo lunes a las 20", "08 Mar 20:00"),
    ],
)
def test_the_real_catalogues_tell_an_hour_on_the_clock_from_hours_to_wait(language, typed, meant):
    with speaking(language):
        start = read_start(typed, "UTC", MONDAY_NOON)
    assert f"{datetime.fromtimestamp(start.moment, UTC):%d %b %H:%M}" == meant


@pytest.mark.parametrize(
    ("language", "typed"),
    [("pt-BR", "2ª sexta 20h"), ("de", "jeden 2. Freitag 20 Uhr"), ("de", "Freitag halb 9"), ("es", "el 13")],
)
def test_no_word_of_another_language_is_passed_over(language, typed):
    with speaking(language), pytest.raises(Declined):
        read_start(typed, "UTC", MONDAY_NOON)


@pytest.mark.parametrize("zone", ["UTC", "America/Sao_Paulo", "America/Port-au-Prince", "Asia/Ho_Chi_Minh"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reading_that_is_sent_back_means_the_same(language, zone):
    with speaking(language):
        for typed in "every Friday 20:00", "2027-03-02 07:30", "2027-05-03 20:00", "2027-08-14 12:00":
            meant = read_start(typed, zone, MONDAY_NOON)
            again = read_start(how_it_reads(typed, zone, MONDAY_NOON), zone, MONDAY_NOON)
            assert (again.moment, again.every_week) == (meant.moment, meant.every_week)
