"""`/scores`: one game hand by hand, or the server's leaderboard."""

from dataclasses import replace
from functools import partial

from bot.discord_ui.buttons import Verb
from bot.discord_ui.refusals import Told
from bot.discord_ui.request import Request
from bot.discord_ui.router import heavy, on
from bot.discord_ui.screens.leaderboard import Period, leaderboard
from bot.discord_ui.screens.scores import scores_page
from engine.rules.settings import Difficulty, Mode


@on(Verb.SCORES, Verb.SCORES_PAGE)
@heavy
async def scores(request: Request) -> None:
    table, painter = await request.table(begun=True), request.app.painter
    stacks = await request.app.tables.games.stacks(table.id)
    post = scores_page(table.public, stacks, request.press.number)
    chart = painter.ready_chart(table.public, len(stacks))
    sent = await request.update(replace(post, picture=chart))  # The figures do not wait for the chart.
    if stacks and not chart:
        await request.update(replace(post, picture=await painter.chart(table.public, stacks)), sent)


async def show_leaderboard(request: Request, period: Period, solo: bool) -> None:
    since = period.start(request.app.tables.now())
    standings = partial(request.app.leaderboard.standings, request.guild_id, solo=solo, since=since)
    boards = {
        (mode, difficulty): await standings(mode, difficulty=difficulty)
        for mode in Mode
        for difficulty in (reversed(Difficulty) if solo else [Difficulty.NORMAL])
    }
    await request.update(leaderboard(boards, period, solo=solo, asker_id=request.asker.id))


@on(Verb.LEADERBOARD, Verb.SOLO_BOARD)
async def turn_leaderboard(request: Request) -> None:
    await show_leaderboard(request, Period(request.press.number), request.press.verb is Verb.SOLO_BOARD)


async def strike(request: Request, game_id: int, undo: bool) -> None:
    if not request.asker.moderator:
        raise Told("Only someone with Manage Messages can strike a game. Ask a moderator.")
    if not await request.app.leaderboard.strike(request.guild_id, game_id, struck=not undo):
        raise Told("No game of that number counts in this server. Each game's number is under its standings.")
    await request.reply(f"Game {game_id} {'counts again' if undo else 'is struck from the leaderboard'}.")
