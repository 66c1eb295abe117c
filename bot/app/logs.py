"""Sets up logging that cannot print a secret, whichever library raised the error."""

import logging
import re

from bot.common.config import Config

# An interaction's token in a URL, and the password in a database's.
_SECRETS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+|(://[^:/@\s]*:)\S+(?=@)")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _SECRETS.sub(r"\1\2***", super().format(record))
        return line.replace(self._token, "***") if self._token else line


def _worth_saying(record: logging.LogRecord) -> bool:
    if str(record.msg).startswith("Attempting a reconnect"):  # Routine, so it needs no traceback.
        record.levelname, record.exc_info = "WARNING", None
    return "voice will NOT be supported" not in str(record.msg)


def start_logging(config: Config, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(config.token))
    handler.addFilter(_worth_saying)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
