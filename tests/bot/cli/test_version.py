import re
from pathlib import Path

from typer.testing import CliRunner

from bot.cli.app import app

CHANGELOG = Path(__file__).parents[3] / "CHANGELOG.md"


def test_the_version_is_the_changelogs_latest():
    latest = re.search(r"^## (\d+\.\d+\.\d+)$", CHANGELOG.read_text(encoding="utf-8"), re.M)[1]
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.stdout) == (0, f"holdem-bot {latest}\n")
