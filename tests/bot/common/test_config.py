from pathlib import Path

import pytest

from bot.common.config import Config, ConfigError, load_config

TOKEN = "made.up-token_1"


@pytest.fixture(autouse=True)
def no_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def load(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_config()


def test_the_example_file_gives_the_defaults():
    defaults = load_config()
    assert (defaults.token, defaults.holdem_pace) == ("", 1)
    assert load((Path(__file__).parents[3] / ".env.example").read_text()) == defaults


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN\u00a0=\u00a0{}",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN={} # mine",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="Bot {}"',
        "DISCORD_TOKEN=\nOTHER=1\nDISCORD_TOKEN={}",
    ],
)
def test_a_token_is_read_as_people_type_it(line):
    assert load(line.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_file_is_read_as_editors_save_it(encoding, ending):
    config = load(ending.join([f"DISCORD_TOKEN={TOKEN}", "# café", "HOLDEM_PACE=0.5", ""]), encoding)
    assert (config.token, config.holdem_pace) == (TOKEN, 0.5)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("HOLDEM_PACE", '"2"')
    monkeypatch.setenv("DISCORD_TOKEN", "")
    config = load(f"DISCORD_TOKEN={TOKEN}\nHOLDEM_PACE=3")
    assert (config.token, config.holdem_pace) == (TOKEN, 2)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("HOLDEM_PACE=fast", "HOLDEM_PACE"),
        ("HOLDEM_PACE=-1", "HOLDEM_PACE"),
        ("HOLDEM_PACE=nan", "HOLDEM_PACE"),
        ("HOLDEM_MAX_TABLES=-1", "HOLDEM_MAX_TABLES"),
        ("HOLDEM_HEALTH_PORT=true", "HOLDEM_HEALTH_PORT"),
        ("HOLDEM_HEALTH_PORT=65536", "HOLDEM_HEALTH_PORT"),
        ("HOLDEM_HEALTH_HOST=127.0.0.1:9464", "HOLDEM_HEALTH_HOST"),
        ("SHARD_COUNT=0", "SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=0,2", "SHARD_IDS"),
        (f"DISCORD_TOKEN={TOKEN} and more", "DISCORD_TOKEN"),
        (f'DISCORD_TOKEN="{TOKEN}', "line 1"),
        (f"HOLDEM_PACE=1\n\n{TOKEN}", "line 3"),
        ("PK\3\4\0\0", "not a text file"),
    ],
)
def test_a_bad_value_is_named_but_not_quoted(text, named):
    with pytest.raises(ConfigError, match=named) as caught:
        load(text)
    assert TOKEN not in str(caught.value)


@pytest.mark.parametrize("host", ["", "localhost", "'127.0.0.1'"])
def test_the_health_endpoint_is_on_loopback(host, monkeypatch):
    monkeypatch.setenv("HOLDEM_HEALTH_HOST", host)
    config = load("HOLDEM_HEALTH_PORT=“9464”")
    assert (str(config.holdem_health_host), config.holdem_health_port) == ("127.0.0.1", 9464)


def test_secrets_stay_out_of_the_repr():
    assert TOKEN not in repr(load(f"DISCORD_TOKEN={TOKEN}\nDATABASE_URL=postgres://me:{TOKEN}@host/name"))


@pytest.mark.parametrize("blank", ["DISCORD_TOKEN=", 'DISCORD_TOKEN=""', "export DISCORD_TOKEN = # later"])
def test_a_blank_setting_does_not_undo_one_above_it(blank):
    assert load(f"DISCORD_TOKEN={TOKEN}\n{blank}\n").token == TOKEN


def test_a_file_may_end_as_the_copy_command_leaves_it():
    assert load(f"# {'A comment. ' * 10}\r\nDISCORD_TOKEN={TOKEN}\r\n\x1a").token == TOKEN


def test_a_file_too_short_to_tell_from_binary_is_refused_with_the_remedy():
    with pytest.raises(ConfigError, match="save it as UTF-8"):
        load("HOLDEM_PACE=1\r\n\x1a")


def test_a_pasted_no_break_space_is_a_space():
    assert load("DATABASE_URL=sqlite:///my\u00a0games.db").database_url == "sqlite:///my games.db"


def test_a_dollar_sign_is_part_of_a_value():
    assert load("DATABASE_URL=postgres://me:a${b}c@host/name").database_url.count("a${b}c") == 1
