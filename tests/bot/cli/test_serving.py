from unittest.mock import AsyncMock, Mock

import discord
import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.running import serving
from bot.common.config import Config

TOKEN = "made.up-token_1"


@pytest.fixture(autouse=True)
def login(tmp_path, monkeypatch):
    """No settings, and a Discord that refuses every token."""
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr(serving, "start_logging", Mock())  # It would outlive the test.
    login = AsyncMock(side_effect=discord.LoginFailure)
    monkeypatch.setattr(discord.Client, "login", login)
    return login


def holdem(command, **settings):
    return CliRunner().invoke(app, [command], env=settings, catch_exceptions=False)


def test_a_missing_token_gets_the_steps(login):
    result = holdem("run")
    assert (result.exit_code, result.stderr) == (serving.MISCONFIGURED, serving.NO_TOKEN + "\n")
    login.assert_not_called()


def test_a_refused_token_gets_the_steps(login):
    result = holdem("run", DISCORD_TOKEN=f"Bot {TOKEN}")
    assert (result.exit_code, result.stderr) == (serving.MISCONFIGURED, serving.BAD_TOKEN + "\n")
    login.assert_awaited_once_with(TOKEN)


def test_no_network_is_not_blamed_on_the_token(login):
    login.side_effect = ConnectionResetError
    result = holdem("run", DISCORD_TOKEN=TOKEN)
    assert result.exit_code == 1
    assert result.stderr.startswith("Cannot reach Discord")


def test_a_bad_database_costs_no_login(login):
    result = holdem("run", DISCORD_TOKEN=TOKEN, DATABASE_URL="nonsense")
    assert result.exit_code != 0
    assert result.stderr.startswith("Cannot use the database")
    login.assert_not_called()


@pytest.mark.parametrize("command", ["run", "demo", "run-or-demo"])
def test_a_bad_setting_is_named(command):
    result = holdem(command, HOLDEM_PACE="fast")
    assert result.exit_code == serving.MISCONFIGURED
    assert result.stderr.startswith("HOLDEM_PACE: ")


@pytest.mark.parametrize(("token", "chosen"), [(TOKEN, "run"), ("", "demo")])
def test_run_or_demo_says_which(token, chosen, login, monkeypatch):
    run_demo = Mock()
    monkeypatch.setattr("bot.app.demo.server.run_demo", run_demo)
    assert f"starting `holdem {chosen}`" in holdem("run-or-demo", DISCORD_TOKEN=token).stderr
    assert (login.called, run_demo.called) == (chosen == "run", chosen == "demo")
