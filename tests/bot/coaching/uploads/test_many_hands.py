import asyncio
import re

import discord
import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from bot.cli.app import app
from bot.coaching.uploads import running
from bot.coaching.uploads.grading import grade_piece
from bot.coaching.uploads.inputs import GivenFile
from bot.coaching.uploads.reading import read_upload
from bot.common.background import Worker
from bot.common.storage.schema import imported_hands, metadata
from bot.table.words.advice.leaks import cost_words
from engine.leaks.findings import Findings
from engine.leaks.report import report_on
from tests.bot.coaching.uploads.hands import STARS, UNFINISHED, file, session, zipped
from tests.bot.room import answer, labels, said, words

pytestmark = pytest.mark.long

A_PIECE = 50  # Seconds, when the worker is slow.
LIMPING = "Limping: just calling the big blind"
POKER_NOW = [
    '-- starting hand #{n} (id: h{n}) (No Limit Texas Hold\'em) (dealer: ""Ada @ a1"") --',
    'Player stacks: #1 ""Ada @ a1"" (1000) | #2 ""@everyone @ b2"" (1000)',
    "Your hand is 7♥, 2♣",
    '""Ada @ a1"" posts a small blind of 10',
    '""@everyone @ b2"" posts a big blind of 20',
    '""Ada @ a1"" calls 20',
    '""@everyone @ b2"" raises to 100',
    '""Ada @ a1"" folds',
    'Uncalled bet of 80 returned to ""@everyone @ b2""',
    '""@everyone @ b2"" collected 40 from pot',
    "-- ending hand #{n} --",
]


@pytest.fixture
def slow_worker(monkeypatch):
    run = Worker.run

    async def slowly(worker, work, *args, **options):
        if work is grade_piece:
            await asyncio.sleep(A_PIECE)
        return await run(worker, work, *args, **options)

    monkeypatch.setattr(Worker, "run", slowly)


async def upload(room, given, person=None):
    return answer(await room.slash(person or room.ada, "review", file=given))


async def everything_stored(room):
    async with room.app.database.read() as connection:
        return repr([(await connection.execute(select(table))).all() for table in metadata.sorted_tables])


async def hands_kept(room):
    async with room.app.database.read() as connection:
        return len((await connection.execute(select(imported_hands))).all())


async def test_many_hands_give_the_leak_report_and_few_are_kept(room):
    report = await upload(room, zipped(monday=session(15), tuesday=session(10, first=16)))
    assert LIMPING in words(report)
    assert "25 hands" in words(report)
    assert 0 < await hands_kept(room) <= 15
    assert not re.search("Smallfry|Villain|Hero", await everything_stored(room))
    assert room.posts == room.dms(room.ada) == []


async def test_each_of_a_few_hands_can_be_reviewed_from_the_report(room):
    report = await upload(room, zipped(limp=session(1), call=STARS))
    assert "Before the flop: Call 0.1" in said(await room.press(room.ada, "7♥ 2♣", report))
    assert "River: Call 1.55" in said(await room.press(room.ada, "K♥ Q♦", report))


async def test_each_hand_that_is_not_graded_is_accounted_for(room):
    omaha = STARS.replace("Hold'em No Limit", "Omaha Pot Limit").replace("#2001", "#2002")
    broken = STARS.replace("#2001", "#2003").replace("Smallfry: folds", "Smallfry: checks")
    watched = STARS.replace("#2001", "#2004").replace("Dealt to Hero [Kh Qd]\n", "")
    stars = "\n\n".join([STARS, omaha, broken, watched, STARS])
    cut = STARS.replace("#2001", "#2005").partition("*** TURN")[0]
    report = await upload(room, zipped(stars=stars, limps=session(2), spot=UNFINISHED, cut=cut))
    assert "4 hands" in report.embeds[0].title + report.embeds[0].description
    for line in (
        "another game than Hold'em: 1 hand",
        "your cards are not known: 1 hand",
        "unfinished: 1 hand",
        "though sent again: 1 hand",
        "Not read, and so not graded: 1",
        f"Hand 2003, line {stars.splitlines().index('Smallfry: checks') + 1}",
    ):
        assert line in report.content


def test_the_shell_finds_the_same_leaks_and_learns_from_hands_that_were_only_watched(tmp_path):
    opening = STARS.partition("Dealt to")[0]
    shove = (
        "Hero: folds\nSmallfry: raises $9.90 to $10 and is all-in\nVillain: folds\n"
        "Uncalled bet ($9.90) returned to Smallfry\nSmallfry collected $0.20 from pot\n*** SUMMARY ***\n"
    )
    watched = [opening.replace("#2001", f"#{number}") + shove for number in range(1, 13)]
    faced = (
        "Dealt to Hero [Ah Jd]\nHero: raises $0.15 to $0.25\nSmallfry: raises $9.75 to $10 and is all-in\n"
        "Villain: folds\nHero: folds\nSmallfry collected $0.60 from pot\n*** SUMMARY ***\n"
    )
    own = [opening.replace("#2001", f"#{number}") + faced for number in (21, 22)]

    def costs_in(hands):
        (path := tmp_path / "hands.txt").write_text("\n".join(hands))
        known, findings = {}, Findings()
        for piece in read_upload([GivenFile(path.name, path.read_bytes())]).pieces:
            found, known = grade_piece(piece, known)
            findings += found
        uploaded = [cost_words(leak).replace("*", "") for leak in report_on(findings).leaks]
        printed = CliRunner().invoke(app, ["review", str(path), "--player", "Hero"]).stdout
        assert re.findall(r"About .*\.(?= Seen)", printed) == uploaded
        return uploaded

    assert costs_in(own) != costs_in(watched + own) == costs_in(watched + watched + own)


async def test_a_long_list_of_faults_comes_as_a_file(room):
    report = await upload(room, file(session(2) + session(40, first=3).replace("p1 f", "p2 f")))
    (listed,) = [each for each in report.attachments if each.filename == "not-read.txt"]
    faults = (await listed.read()).decode().splitlines()
    assert [fault.split(",")[0] for fault in faults] == [f"Hand {number}" for number in range(3, 43)]
    assert LIMPING in words(report)


async def test_a_poker_now_log_with_no_shown_cards_asks_whose_it_is(room):
    entries = [entry.format(n=number) for number in (1, 2) for entry in POKER_NOW]
    rows = [f'"{entry}",2026-01-01T20:00:{order:02}.000Z,{order}' for order, entry in enumerate(entries, 1)]
    question = await upload(room, file("\n".join(["entry,at,order", *reversed(rows)]), "log.csv"))
    assert "Which player are you?" in words(question)
    await room.press(room.ada, next(label for label in labels(question) if "Ada" in label), question)
    assert "2 hands" in words(room.current(question))


async def test_a_file_over_the_limit_is_refused_without_being_fetched(room, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "read")
    assert "over 8 MB" in words(await upload(room, file("x" * (8 * 2**20 + 1))))


@pytest.mark.parametrize(
    ("given", "refusal"),
    [
        (lambda: zipped(a=" " * 2**24, b=" " * (2**24 + 1)), "over 32 MB"),
        (lambda: zipped(a=session(2500), b=session(2501)), "over 5,000 hands"),
        (lambda: ("hands.zip", zipped(a=STARS)[1][:-30]), "this zip is damaged"),
        (lambda: ("hands.bin", bytes(range(256)) * 9), "neither text nor a zip"),
        (lambda: file(""), "no hand"),
        (lambda: file("Good evening, all"), "no hand history that I know"),
    ],
)
async def test_a_bad_upload_is_refused_with_its_cause(room, given, refusal):
    assert refusal in words(await upload(room, given()))


async def test_the_bar_moves_and_cancel_stops_it(room, slow_worker):
    bar = await upload(room, file(session(40)))
    assert "▱▱▱▱▱▱▱▱▱▱ 0%\nGraded: 0 of 40 hands" in words(bar)
    await room.wait(2 * A_PIECE + 1)
    assert "▰▰▰▰▰▱▱▱▱▱ 50%\nGraded: 20 of 40 hands" in words(room.current(bar))
    await room.press(room.ada, "Cancel", bar)
    await room.wait(5 * A_PIECE)
    assert words(room.current(bar)) == "Cancelled. Nothing of that upload is kept."
    assert str(room.ada.id) not in await everything_stored(room)
    assert "Graded: 0 of 2 hands" in words(await upload(room, file(session(2))))


async def test_each_person_has_one_at_a_time_and_may_play_and_ask_meanwhile(room, slow_worker):
    bar, bens = await upload(room, file(session(20))), await upload(room, file(session(2)), room.ben)
    for second in session(2), session(100):
        assert "still working on your last upload" in words(await upload(room, file(second)))
    assert "Review of hand" in words(await upload(room, file(STARS)))
    await room.start(room.ada, room.ben, computers=0, clock=0)
    assert "Hint: " in said(await room.press(room.ada, "Hint"))
    await room.wait(2 * A_PIECE + 1)
    assert LIMPING in words(room.current(bar))
    assert LIMPING in words(room.current(bens))


async def test_too_many_people_at_once_are_asked_to_wait(room, slow_worker, monkeypatch):
    monkeypatch.setattr(running, "MOST_AT_ONCE", 1)
    await upload(room, file(session(2)))
    assert "other people's uploads" in words(await upload(room, file(session(2)), room.ben))


async def test_a_report_that_outlasts_its_token_comes_by_dm_and_on_refresh(room, slow_worker):
    bar = await upload(room, file(session(200)))
    await room.wait(21 * A_PIECE)
    assert "I will send the report by DM" in words(room.current(bar))
    (mailed,) = room.dms(room.ada)
    assert LIMPING in words(mailed)
    await room.press(room.ada, "Refresh", room.current(bar))
    assert words(room.current(bar)) == words(mailed)


async def test_refresh_keeps_the_bar_moving(room, slow_worker):
    bar = await upload(room, file(session(200)))
    await room.wait(19 * A_PIECE + 1)
    await room.press(room.ada, "Refresh", room.current(bar))
    assert "Graded: 190 of 200" in words(room.current(bar))
    await room.wait(A_PIECE)
    assert LIMPING in words(room.current(bar))
    assert room.dms(room.ada) == []


async def test_a_report_waits_while_coaching_is_off(room, slow_worker):
    bar = await upload(room, file(session(2)))
    await room.start(room.ada, room.ben, computers=0, coaching=False, clock=0)
    await room.wait(A_PIECE + 1)
    assert "Coaching is off" in said(await room.press(room.ada, "Refresh", room.current(bar)))
    assert LIMPING not in words(room.current(bar))
    await room.stop(room.moderator)
    await room.press(room.ada, "Refresh", room.current(bar))
    assert LIMPING in words(room.current(bar))


async def test_stopping_the_bot_says_in_place_that_the_upload_was_lost(room, slow_worker):
    bar = await upload(room, file(session(20)))
    await room.app.background.close(grace=0)
    assert "your upload was lost" in words(room.current(bar))
    await room.restart()
    assert room.dms(room.ada) == []


async def test_after_a_crash_it_says_so_once_by_dm_and_on_the_button(room, slow_worker):
    bar = await upload(room, file(session(20)))
    room.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)  # It has no last word.
    await room.app.background.close(grace=0)
    await room.restart()
    await room.restart()
    (mailed,) = room.dms(room.ada)
    assert "your upload was lost" in words(mailed)
    await room.press(room.ada, "Cancel", room.current(bar))
    assert "lost in a restart" in words(room.current(bar))


async def test_being_forgotten_stops_an_upload(room, slow_worker):
    bar = await upload(room, file(session(20)))
    await room.press(room.ada, "Forget me", answer(await room.slash(room.ada, "forget")))
    await room.wait(3 * A_PIECE)
    assert "Cancelled" in words(room.current(bar))
    assert str(room.ada.id) not in await everything_stored(room)
