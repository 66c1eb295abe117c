import json
import tomllib

from typer.testing import CliRunner

from bot.cli.app import app
from tests.bot.room import answer, said, words


async def two_hands(room):
    """Cy leaves out of turn and the others show down; then Ben folds."""
    room.stack("AsAh", "KsKh", "QsQh")  # Ben, Cy, Ada
    room.stack("8s8h", "6s6h")
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await room.slash(room.cy, "leave")
    await room.wager(room.ada, 60)
    await room.play_on(room.ada, room.ben, until="Hand 2")
    await room.press(room.ben, "Fold")


async def test_a_hand_is_retold_with_only_the_askers_cards_and_those_shown(room):
    await two_hands(room)
    told = said(await room.slash(room.cy, "history", hand=1))
    assert "Your cards: `K♠` `K♥`" in told
    assert "Ada raises to 60\nBen calls 50\nCy folds while away\n\nFlop: `2♣` `7♦` `9♥`" in told
    assert "Ben shows `A♠` `A♥`" in told
    assert "K♠" not in said(await room.slash(room.ada, "history", hand=1))

    last = answer(await room.slash(room.moderator, "history"))
    assert "Hand 2" in words(last)
    assert "`" not in words(last)
    await room.press(room.moderator, "Earlier", last)
    assert "Hand 1" in words(room.current(last))
    assert room.current(last).attachments


async def test_the_export_replays_and_keeps_other_peoples_cards_hidden(room, tmp_path):
    await two_hands(room)
    (file,) = answer(await room.slash(room.ada, "history")).attachments
    text = (await file.read()).decode()
    first, second = (hand["actions"] for hand in tomllib.loads(text).values())
    assert first[:6] == ["d dh p1 ????", "d dh p2 ????", "d dh p3 QsQh", "p3 cbr 60", "p1 cc", "p2 f"]
    assert second == ["d dh p1 8s8h", "d dh p2 ????", "p2 f"]

    (tmp_path / file.filename).write_text(text)
    replayed = CliRunner().invoke(app, ["replay", "--json", str(tmp_path / file.filename)])
    assert [json.loads(line)["status"] for line in replayed.stdout.splitlines()] == ["ok", "ok"]


async def test_a_hand_in_play_or_another_channels_game_is_not_told(room):
    await two_hands(room)
    assert "no finished hand of that number" in said(await room.slash(room.ada, "history", hand=3))
    assert "Hand 2" in said(await room.slash(room.ada, "history", game=1))
    room.channel = room.guild.create_text_channel("other")
    assert "no game of that number" in said(await room.slash(room.ada, "history", game=1))
