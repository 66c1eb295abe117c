"""Turns the options in a host's PostgreSQL URL, which are written for libpq, into asyncpg's.

asyncpg sends an option that it does not know to the server as a setting, and the server refuses it.
"""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

from bot.common.storage.errors import StorageError

# These tune libpq's or Prisma's own connections. The bot has its own limits, and tests an idle connection.
_FOR_OTHER_DRIVERS = {
    "connect_timeout",
    "connection_limit",
    "fallback_application_name",
    "gssdelegation",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "pgbouncer",
    "pool_timeout",
    "sslcompression",
    "sslsni",
    "supa",
    "tcp_user_timeout",
    "uselibpqcompat",
}
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
_THIS_MACHINE = "localhost", "127.0.0.1", "::1"


def asyncpg_options(url: URL) -> dict[str, Any]:
    """Converts a URL's options for asyncpg. asyncpg reads `sslmode` and its kin from a URL of its own, and
    SQLAlchemy would pass keywords.
    """
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    if mode := options.pop("ssl", None):
        options.setdefault("sslmode", _SSL_MODES.get(mode.lower(), mode))
    if options.pop("gssencmode", None) == "require":
        raise StorageError("The bot cannot use gssencmode=require. Put sslmode=verify-full in its place.")
    # asyncpg has no channel binding. Checking the certificate keeps out an impostor, as that would.
    host = url.host or options.get("host") or os.environ.get("PGHOST", "localhost")
    is_local = host in _THIS_MACHINE or host.startswith("/")
    if options.pop("channel_binding", None) == "require" and not is_local:
        options = {"sslrootcert": "system"} | options | {"sslmode": "verify-full"}
    verified = {"ssl": True} if options.get("sslrootcert") == "system" else {}
    _pass_over_a_closed_home()
    kept = {name: value for name, value in options.items() if name not in _FOR_OTHER_DRIVERS}
    return {"dsn": f"postgres://?{urlencode(kept)}", **verified}


def _pass_over_a_closed_home() -> None:
    """Steers asyncpg away from a home folder that it may not read. asyncpg looks for keys in `~/.postgresql`,
    and fails if it may not, as under systemd's ProtectHome.
    """
    try:
        Path("~/.postgresql").expanduser().stat()
    except PermissionError:
        os.environ["HOME"] = os.devnull
    except (OSError, RuntimeError):
        return  # There is no such folder, or no home.
