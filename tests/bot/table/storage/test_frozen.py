"""What releases have stored must open, whole, and play on. The fixtures are never edited."""

import asyncio
import json
import shutil
from contextlib import aclosing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from bot.app.handover import Handover
from bot.coaching.storage.grades import Grades
from bot.common.background import Background
from bot.common.settings.club import Club
from bot.common.settings.people import People
from bot.common.storage.database import Database
from bot.common.storage.errors import StorageError
from bot.common.storage.schema import metadata
from bot.table.rules.choices import own_choices
from bot.table.rules.play import hosting, moves
from bot.table.rules.scores.ranking import Ladder
from bot.table.rules.session import Pause
from bot.table.storage import saves
from bot.table.storage.clubs import Clubs
from bot.table.storage.games import Games
from bot.table.storage.leaderboard import Leaderboard
from bot.tournaments.storage.store import StoredTournaments
from bot.upkeep.storage.copying import back_up, copy
from engine.cards import notation
from engine.cash import CashGame
from engine.rules.pots import cut_pots
from engine.rules.settings import Mode
from engine.table.seats import Leaving, Staying
from tests.bot.headless import go_along, registry_for
from tests.freeze import CLUB, as_text

FROZEN = Path(__file__).parents[3] / "fixtures" / "saves"
RELEASES = sorted(path.name for path in FROZEN.glob("v*"))
SCENES = "finished", "lobby", "side_pots", "paused", "cash"  # Games 1 to 5 of each database.


def frozen(release, scene):
    return saves.load(*(FROZEN / release / f"{scene}.json").read_text().splitlines())


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
async def old(release, tmp_path):
    async with aclosing(
        Database.at(shutil.copy(FROZEN / release / "holdem.sqlite", tmp_path / "old.db"))
    ) as old:
        yield old


@pytest.fixture
async def upgraded(old, database):
    """The SQLite file itself, or its copy on PostgreSQL."""
    await (old.migrate() if database.file else copy(old, database))
    return old if database.file else database


def test_the_current_format_is_frozen_and_has_not_drifted():
    for scene in SCENES:
        text = (FROZEN / RELEASES[-1] / f"{scene}.json").read_text()
        again = as_text(saves.load(*text.splitlines()))
        assert list(map(json.loads, again.splitlines())) == list(map(json.loads, text.splitlines()))


def test_the_first_format_keeps_its_meaning():
    lobby, side_pots, paused, cash, finished = map(partial(frozen, "v1"), (*SCENES[1:], SCENES[0]))
    assert (lobby.game.begun, lobby.game.settings.structure, lobby.game.settings.ante) == (
        False,
        "limit",
        "equal",
    )
    assert [(pot.chips, pot.seats) for pot in cut_pots(side_pots.game.hand)] == [
        (1600, (0, 1, 2, 3)),
        (1200, (0, 1, 3)),
    ]
    assert (notation(side_pots.deal.holes[0]), notation(side_pots.deal.board)) == ("4dJc", "3d9dQd6s2c")
    assert (paused.public.pause, paused.game.settings.minutes_per_level) == (Pause.ASKED, 10)
    assert isinstance(cash.game, CashGame)
    assert [person.name for person in cash.game.people] == ["Ada", "Cy", "Ben"]
    assert [(e.name, e.stack) for e in finished.game.all_players if e.place == 1] == [("Ben", 4000)]


@pytest.mark.parametrize(
    ("flags", "state"),
    [
        ("", Staying.PLAYING),
        ("away", Staying.SITTING_OUT),
        ("away owes_blind", Staying.MISSED_BLIND),
        ("owes_blind", Staying.WAITING_FOR_BLIND),
        ("away leaving", Leaving(Staying.SITTING_OUT)),
    ],
)
def test_the_first_formats_flags_become_a_seat_state(flags, state):
    saved = json.loads((FROZEN / "v1" / "cash.json").read_text())
    saved["table"]["public"]["game"]["entrants"][0] |= dict.fromkeys([*flags.split(), "rebuying"], True)
    game = saves.load(json.dumps(saved)).game
    assert (game.seated[0].state, game.rebuys) == (state, {game.seated[0].id: (1000, 0, True)})


async def test_open_games_play_on(release, upgraded):
    games, background, rng = Games(upgraded), Background(), Random(1)
    registry = registry_for(games, background, lambda: frozen(release, "cash").public.moved_at, rng)
    await Handover(registry, games, lambda _: True).restore()
    assert {session.id: session for session in registry.open} == {
        number: frozen(release, scene) for number, scene in enumerate(SCENES, 1) if scene != "finished"
    }
    for session in registry.open:
        host, goal = moves.User(session.public.host, "Host"), session.game.hands_played + 2
        if not session.game.begun:
            await registry.apply(session.id, partial(moves.begin, user=host, rng=rng))
        if session.public.pause:
            await registry.apply(session.id, partial(hosting.resume, user=host))
        async with asyncio.timeout(60):
            while (
                session := await registry.get(session.id)
            ).game.hands_played < goal and not session.game.ending:
                await registry.apply(session.id, go_along)
                await asyncio.sleep(0.001)
        assert len(await games.holdings(session)) >= goal
        assert sum(player.net for player in session.game.all_players) == 0
    await background.close()


async def test_a_tournament_opens_with_everyone_in_a_seat_or_a_place(release, upgraded):
    stored = await StoredTournaments(upgraded, Games(upgraded)).load(1)
    if release == "v1":
        assert stored is None
        return
    tournament = stored.tournament.state
    assert (stored.tournament.plan.name, tournament.format.late_levels, tournament.chips) == (
        "Friday",
        2,
        6000,
    )
    assert sorted(player.place or 0 for player in tournament.all_players) == [0, 0, 0, 0, 0, 6]
    assert [table.session.public.tournament_id for table in stored.tables.values()] == [1, 1]


async def test_history_results_and_settings_are_all_there(release, upgraded):
    finished = frozen(release, "finished")
    played, ben = finished.game.hands_played, finished.game.all_players[1]
    assert len([record async for record in Games(upgraded).hands(finished.id, 1, played)]) == played
    friends = Ladder(Mode.TOURNAMENT)
    board = (await Leaderboard(upgraded).standings(finished.public.guild_id, [friends], since=0))[friends]
    assert sorted(standing.name for standing in board) == ["Ada", "Ben"]
    assert (await Grades(upgraded).statistics(ben.id, latest=5)).total.decisions > 5
    assert not (await People(upgraded).get(ben.id)).pings
    assert await Clubs(upgraded).get(finished.public.guild_id) == (
        Club() if release == "v1" else Club(**CLUB)
    )
    for record in [record async for record in Games(upgraded).hands(finished.id, 1, played)]:
        judged = await Grades(upgraded).in_hand(finished.id, ben.id, record.played.number)
        made = own_choices(record.session, ben.id)
        assert judged.keys() <= made.keys() if release == "v1" else judged.keys() == made.keys()


async def rows(database):
    async with database.read() as connection:
        return [
            (await connection.execute(table.select().order_by(*table.primary_key))).all()
            for table in metadata.sorted_tables
        ]


async def test_a_copy_and_its_backup_are_whole(release, old, database, tmp_path):
    await copy(old, database)
    await back_up(database, tmp_path / "night.bak")
    await old.migrate()
    empty = [
        table.name for table, held in zip(metadata.sorted_tables, await rows(old), strict=True) if not held
    ]
    since_v1 = ["club_settings", "departed_servers", "absent_players", "verdicts"]
    since_v1 += ["exercises", "learners", "ratings"]
    since_v1 += ["seasons", "accounts", "closed_accounts", "chips_in_play", "ledger", "orders"]
    since_v1 += ["nights", "night_people", "setups"]
    unreleased = ["daily_posts", "daily_solvers", "shared_hands", "votes", "uploads", "imported_hands"]
    assert sorted(empty) == sorted(unreleased + (since_v1 if release == "v1" else []))
    async with aclosing(Database.at(tmp_path / "night.bak")) as backup:
        assert await rows(old) == await rows(database) == await rows(backup)


async def test_a_copy_never_goes_over_anything_or_comes_from_nothing(old, database, tmp_path):
    await People(database).change(7, dms=False)
    before = await rows(database)
    with pytest.raises(StorageError, match="in use already"):
        await copy(old, database)
    async with aclosing(Database.at(tmp_path / "typo.db")) as missing:
        with pytest.raises(StorageError, match="there is no file"):
            await copy(missing, database)
    assert await rows(database) == before
    assert not (tmp_path / "typo.db").exists()


def test_the_first_format_tells_who_has_yet_to_play():
    cash = frozen("v1", "cash").game
    assert [cash.find(who).name for who in cash.newcomers] == ["Ben"]
    assert frozen("v1", "finished").game.newcomers == ()
