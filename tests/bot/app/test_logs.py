import subprocess
import sys

SCRIPT = """
import logging
from bot.app.logs import start_logging
from bot.common.config import Config

start_logging(Config(discord_token="the.bots-token"))
try:
    raise OSError(input())
except OSError as error:
    logging.getLogger("some.library").exception("%s", error)
"""


def test_no_secret_reaches_the_log_whoever_raised_it():
    secrets = "Bot the.bots-token, /webhooks/12/a.Click-token/messages, postgres://ada:p@ss:word@db/holdem"
    log = subprocess.run([sys.executable, "-c", SCRIPT], input=secrets, capture_output=True, text=True).stderr
    assert log.count("Bot ***, /webhooks/12/***/messages, postgres://ada:***@db/holdem") == 2
