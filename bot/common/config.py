"""Reads settings, from the environment or else a `.env` file. `.env.example` describes each."""

import os
import re
from difflib import get_close_matches
from io import StringIO
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Self

from dotenv.parser import parse_stream
from pydantic import Field, IPvAnyAddress, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode

from bot.common.text_files import MEGABYTE, UnreadableFile, read_text

ENV_FILE = Path(".env")

_BITS_BELOW_TIME = 22  # In a Discord id. Its rule for shards leaves them out.
_LIKENESS = 0.55  # Of a misspelt name to the setting that was meant.


class ConfigError(Exception):
    """A setting is wrong. The message names the setting and the fix, and never quotes a value."""


class Config(BaseSettings):
    discord_token: SecretStr = Field(SecretStr(""), validate_default=False)
    database_url: str = Field("sqlite:///holdem.db", repr=False)
    holdem_pace: float = Field(1, ge=0, le=10, allow_inf_nan=False)
    holdem_max_tables: int = Field(400, ge=0)
    holdem_health_port: int | None = Field(None, ge=1, le=65535)
    holdem_health_host: IPvAnyAddress = IPv4Address("127.0.0.1")
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()

    model_config = {"env_ignore_empty": True}

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def shards(self) -> list[int]:
        return sorted(set(self.shard_ids)) or list(range(self.shard_count or 1))

    def owns(self, guild_id: int) -> bool:
        return (guild_id >> _BITS_BELOW_TIME) % (self.shard_count or 1) in self.shards

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, value: str) -> str:
        token = _unquoted(re.sub(r"(?i)^bot\s+", "", _unquoted(value)))
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("it holds a space or an odd character; copy the token again")
        return token

    @field_validator(
        "database_url",
        "holdem_pace",
        "holdem_max_tables",
        "holdem_health_port",
        "holdem_health_host",
        "shard_count",
        mode="before",
    )
    @classmethod
    def _bare(cls, value: object) -> object:
        return _unquoted(value) if isinstance(value, str) else value

    @field_validator("holdem_health_host", mode="before")
    @classmethod
    def _numeric(cls, value: object) -> object:
        return "127.0.0.1" if _unquoted(str(value)).lower() == "localhost" else value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", _unquoted(value)) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(not 0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be from 0 to one less than it")
        return self


def load_config() -> Config:
    known = ((name, value) for name, value in _read_env_file().items() if name in Config.model_fields)
    from_file = {name: value for name, value in known if not os.environ.get(name.upper())}
    try:
        return Config(**from_file)  # type: ignore[arg-type]
    except ValidationError as error:
        problems = (
            "".join(f"{str(name).upper()}: " for name in problem["loc"][:1])
            + problem["msg"].removeprefix("Value error, ")
            for problem in error.errors()
        )
        raise ConfigError("\n".join(f"{problem}." for problem in problems) + "\nSee .env.example.") from None


def stray_settings() -> dict[str, str]:
    """Returns the names in `.env` that look like slips, each with the setting that was probably meant."""
    written = _read_env_file()
    unset = [name for name in Config.model_fields if name not in written]
    return {
        name.upper(): meant.upper()
        for name in written.keys() - Config.model_fields.keys()
        for meant in get_close_matches(name, unset, n=1, cutoff=_LIKENESS)
    }


def _read_env_file() -> dict[str, str]:
    """Reads `.env`.

    Blank settings are left out, so one from `.env.example` cannot undo a value written above it.
    """
    if not ENV_FILE.is_file():
        return {}
    try:
        text = read_text(ENV_FILE, limit=MEGABYTE).replace("\N{NO-BREAK SPACE}", " ")
    except UnreadableFile as error:
        raise ConfigError(f"{ENV_FILE}: {error}") from None
    # `dotenv_values` would skip a line that it cannot read, and the bot would start without that setting.
    lines = list(parse_stream(StringIO(text)))
    for name, value, (written, first_line), broken in lines:
        if broken or (name and value is None):
            number = first_line + written.removesuffix(written.lstrip()).count("\n")  # After any blank lines.
            raise ConfigError(f"{ENV_FILE}, line {number}: write NAME=value, and close any quotes.")
    return {line.key.lower(): line.value for line in lines if line.key and line.value}


def _unquoted(value: str) -> str:
    """Strips the quotes round a value.

    Docker's `--env-file` leaves quotes on, and word processors curl them.
    """
    return value.strip().strip("\"'“”‘’\u200b").strip()
