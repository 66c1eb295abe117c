import pytest

from bot.common.errors import Denial
from bot.common.words.typed import card_errors
from bot.table.words import hand_faults, refusals
from engine.cards import CardProblem
from engine.history.problems import Problem
from engine.rules.errors import Reason
from engine.rules.settings import BadSettings, SettingProblem, Settings
from engine.rules.state import Structure
from tests.bot.common.words.reading import explained


@pytest.mark.parametrize(
    ("reasons", "sentences"),
    [
        (Reason, refusals.RULES),
        (Denial, refusals.DENIALS),
        (SettingProblem, refusals.SETTINGS),
        (CardProblem, card_errors.SENTENCES),
        (Problem, hand_faults.PROBLEMS),
    ],
)
def test_every_reason_has_a_sentence(reasons, sentences):
    assert set(reasons) == set(sentences)


@pytest.mark.parametrize("problem", CardProblem)
def test_a_program_is_told_the_cause_that_a_player_is(problem):
    assert card_errors.SENTENCES[problem].startswith(problem.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seats": 1}, "2 to 10 seats"),
        ({"seats": 11}, "2 to 10 seats"),
        ({"seats": 3}, "0 to 2 computer"),
        ({"small_blind": 0}, "small blind"),
        ({"small_blind": 21}, "small blind"),
        ({"chips": 39}, "two big blinds"),
        ({"hands_per_level": 0}, "at least one hand"),
        ({"structure": Structure.LIMIT, "doubled_late_bets": True}, "already doubles"),
        ({"clock": 14}, "15 to 600"),
    ],
)
def test_bad_settings(options, message):
    with explained(BadSettings, message):
        Settings(**options).check()
