import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app

STORY = "6max 100bb, I have AhKd on the button. CO raises 2.5, I 3bet 8, CO calls. Flop Ks 7h 2d, he checks"


@pytest.fixture
def holdem(tmp_path):
    def run(command, text, *flags):
        (path := tmp_path / "hand.txt").write_text(text, "utf-8")
        return CliRunner().invoke(app, [command, str(path), *flags], catch_exceptions=False)

    return run


def test_replay_tells_it_back_with_the_folds_filled_in(holdem):
    result = holdem("replay", STORY)
    assert result.exit_code == 0
    assert "  BTN raises to 8.00\n  SB folds\n  BB folds\n  CO calls 5.50\n" in result.stdout


def test_hint_and_review_are_for_the_teller(holdem):
    advice, verdict = (json.loads(holdem(command, STORY, "--json").stdout) for command in ("hint", "review"))
    assert (advice["player"], advice["action"]) == ("BTN", "bet")
    assert (verdict["player"], verdict["action"], verdict["to"]) == ("BTN", "raise", 8)


@pytest.mark.parametrize("command", ["replay", "hint", "review"])
def test_the_first_word_that_is_not_understood_is_named(holdem, command):
    result = holdem(command, "I have AhKd on the button, CO yeets 3, Dave calls")
    assert result.exit_code == 1
    assert "'yeets' was not understood" in result.stdout
