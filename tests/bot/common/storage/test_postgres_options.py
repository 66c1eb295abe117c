"""URLs as hosts write them, and a home folder that the bot may not read."""

import asyncio
import os
import shutil
import ssl
import subprocess
import sys
from contextlib import aclosing, suppress

import asyncpg
import pytest
from sqlalchemy import make_url, text

from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError
from bot.common.storage.postgres_options import asyncpg_options

NOBODY = 65534
ASK_WITH_A_CLOSED_HOME = f"""
import asyncio, os, sys
import asyncpg, sqlalchemy.dialects.postgresql.asyncpg
from bot.common.storage.database import Database

async def main():
    if os.getuid() == 0:  # Root may read any folder.
        os.setuid({NOBODY})
    database = Database(sys.argv[1])
    print(await database.behind())
    await database.aclose()

asyncio.run(main())
"""


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=prefer&channel_binding=require",
        "channel_binding=prefer&gssencmode=disable",
        "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5&tcp_user_timeout=9000",
        "ssl=false&pgbouncer=true&connection_limit=1&supa=base-pooler.x",
    ],
)
async def test_a_hosts_url_connects(postgres_url, options):
    async with aclosing(Database(f"{postgres_url}?{options}")) as database, database.read() as connection:
        assert await connection.scalar(text("SELECT 1")) == 1


def test_encryption_that_the_driver_lacks_is_refused_and_not_dropped():
    with pytest.raises(StorageError, match="gssencmode=require"):
        Database("postgres://holdem@localhost/holdem?gssencmode=require")


def test_a_home_that_may_not_be_read_is_no_obstacle(postgres_url, tmp_path):
    (closed := tmp_path / "home").mkdir(mode=0)
    command = sys.executable, "-c", ASK_WITH_A_CLOSED_HOME, postgres_url
    env = os.environ | {"HOME": str(closed / "holdem")}
    asked = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    closed.rmdir()
    assert (asked.stdout, asked.stderr) == ("True\n", "")


@pytest.fixture
async def self_signed(tmp_path):
    """The port of a server on loopback that gets as far as TLS, and its certificate."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=a",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
    ]
    await asyncio.to_thread(
        subprocess.run, [*make, "-keyout", key, "-out", certificate], capture_output=True, check=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    async def greet(reader, writer):
        await reader.readexactly(8)
        writer.write(b"S")
        with suppress(OSError):
            await writer.start_tls(context)
            await reader.readexactly(4)
            refusal = b"SFATAL\0C28000\0Mthe certificate was accepted\0\0"
            writer.write(b"E" + (len(refusal) + 4).to_bytes(4) + refusal)
        writer.close()

    async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], certificate


async def test_channel_binding_to_another_machine_has_its_certificate_checked(self_signed):
    port, certificate = self_signed

    async def connect(options):
        """The URL names another machine, but the connection goes to loopback."""
        hosted = asyncpg_options(make_url(f"postgres://db.invalid/holdem?sslmode=require{options}"))
        await asyncpg.connect(host="127.0.0.1", port=port, user="holdem", **hosted)

    for options in "&channel_binding=require", "&sslrootcert=system":
        with pytest.raises(ssl.SSLCertVerificationError):
            await connect(options)
    for options in "", f"&channel_binding=require&sslrootcert={certificate}":
        with pytest.raises(asyncpg.PostgresError, match="the certificate was accepted"):
            await connect(options)
