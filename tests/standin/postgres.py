"""What can stand between the bot and PostgreSQL: a link that freezes, PgBouncer, and a restart."""

import asyncio
import os
import shutil
import socket
import uuid
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import asyncpg
import pytest
from sqlalchemy import make_url

from tests.standin.process import free_port, until

_USER = "nobody" if os.geteuid() == 0 else None  # These servers refuse to run as root.


def _at_port(url, port):
    return make_url(url).set(host="127.0.0.1", port=port).render_as_string(hide_password=False)


@asynccontextmanager
async def new_database(server):
    name, connection = f"holdem_{uuid.uuid4().hex}", await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    try:
        yield f"{server.rpartition('/')[0]}/{name}"
    finally:
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await connection.close()


class Link:
    """A frozen connection stays open and carries nothing, as when a firewall has forgotten it."""

    def __init__(self, url):
        self.url, self.refreezes = url, False
        self._server, self._open, self._frozen = make_url(url), set(), set()
        self._statement = self._at_commit = None

    def freeze_at_commit(self, of, *, arrives, new_ones_too=False):
        """At the next commit `of` a statement with these words. If it `arrives`, only its answer is lost."""
        self._statement, self._at_commit = of.encode(), (arrives, new_ones_too)

    def freeze(self, *, new_ones_too=False):
        self._frozen |= self._open
        self.refreezes = new_ones_too

    async def carry(self, *client):
        server = await asyncio.open_connection(self._server.host, self._server.port)
        ends = {client[1], server[1]}
        self._open |= ends
        self._frozen |= ends if self.refreezes else set()
        await asyncio.gather(self._pump(client[0], server[1]), self._pump(server[0], client[1]))

    async def _pump(self, reader, writer):
        seen = False
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if self._at_commit and seen and b"COMMIT;" in data:
                    (arrives, new_ones_too), self._at_commit = self._at_commit, None
                    self.freeze(new_ones_too=new_ones_too)
                    writer.write(data if arrives else b"")
                seen = self._at_commit and (seen or self._statement in data)
                if writer not in self._frozen:
                    writer.write(data)
        if writer not in self._frozen:
            writer.close()

    def close(self):
        for writer in self._open:
            writer.close()


@asynccontextmanager
async def link_to(url):
    link = Link(url)
    async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as server:
        link.url = _at_port(url, server.sockets[0].getsockname()[1])
        try:
            yield link
        finally:
            link.close()
            await asyncio.sleep(0.05)


@asynccontextmanager
async def pgbouncer_for(url):
    """Gives the pooled URL. Each transaction gets another server connection."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip("needs pgbouncer")
    server, port = make_url(url), free_port()
    with TemporaryDirectory() as folder:
        settings = _configure(Path(folder), server, port)
        process = await asyncio.create_subprocess_exec(program, "-q", settings, user=_USER)
        try:
            await until(lambda: _listens(port))
            yield _at_port(url, port)
        finally:
            process.kill()
            await process.wait()


def _configure(folder, server, port):
    folder.chmod(0o755)
    (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
    (folder / "pool.ini").write_text(
        f"[databases]\n* = host={server.host} port={server.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = scram-sha-256\nauth_file = {folder}/users\n"
        "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
    )
    return folder / "pool.ini"


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    """A server that no other test uses, so it may be stopped."""

    def __init__(self, programs, folder):
        self._programs, self._folder, self._port = programs, folder, free_port()
        self.url = f"postgres://holdem:secret@127.0.0.1:{self._port}/postgres"

    @property
    def running(self):
        return (self._folder / "data" / "postmaster.pid").exists()

    async def create(self):
        (self._folder / "password").write_text("secret")
        login = "-U", "holdem", "-A", "scram-sha-256", "--pwfile", "password"
        await self._run("initdb", *login, "-E", "UTF8", "--no-locale", "--no-sync")

    async def start(self):
        await self._run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {self._port} -k ''", "start")

    async def stop(self, how):
        """`fast` is a clean shutdown, and `immediate` is a crash."""
        await self._run("pg_ctl", "-m", how, "stop")

    async def _run(self, program, *arguments):
        command = self._programs / program, "-D", "data", *arguments
        process = await asyncio.create_subprocess_exec(*command, cwd=self._folder, user=_USER, stdout=DEVNULL)
        assert await process.wait() == 0, command


def _programs():
    debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    if not (initdb := shutil.which("initdb", path=os.pathsep.join([*debians, os.environ["PATH"]]))):
        pytest.skip("needs PostgreSQL's initdb and pg_ctl")
    return Path(initdb).parent


@asynccontextmanager
async def own_postgres():
    programs = _programs()
    with TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        server = Postgres(programs, Path(folder))
        await server.create()
        await server.start()
        try:
            yield server
        finally:
            if server.running:
                await server.stop("immediate")
