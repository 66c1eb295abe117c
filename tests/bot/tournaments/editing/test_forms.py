import pytest

from bot.common.words.catalogues import LANGUAGES
from bot.common.words.language import speaking
from bot.tournaments.editing.forms import TITLES, OpenForm, form_of, questions
from bot.tournaments.options import USUAL
from bot.tournaments.rules.club_tournament import Plan
from bot.tournaments.words.times import read_start
from tests.bot.languages.tour import texts_of
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT

PLAN, ZONE = Plan("Friday", USUAL, FRIDAY_AT_EIGHT), "America/Sao_Paulo"


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_form_fits_and_its_time_can_be_typed_over(language):
    with speaking(language):
        for number in TITLES:
            form = form_of(OpenForm(1, True, number), questions(number, PLAN, ZONE, every_week=True), None)
            assert [text for text, limit in texts_of(form.to_dict()) if len(text) > limit] == []
        later = questions(0, PLAN, ZONE, every_week=True)["starts"].answer.replace("17:00", "18:00")
        assert read_start(later, ZONE, FRIDAY_AT_EIGHT - 86400).moment == FRIDAY_AT_EIGHT + 3600
