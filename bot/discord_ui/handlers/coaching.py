"""Hints, reviews, statistics and the guide, all in private."""

from dataclasses import replace

from bot.discord_ui.buttons import Verb
from bot.discord_ui.refusals import Told
from bot.discord_ui.request import Request
from bot.discord_ui.router import heavy, on
from bot.discord_ui.screens.coaching import Reviewed, game_review, hand_review
from bot.discord_ui.screens.guide import RANKING_PAGE, guide_page
from bot.discord_ui.screens.own_cards import own_view
from bot.discord_ui.screens.stats import GAMES_COMPARED, stats_post
from bot.storage.records import Table
from bot.tables import moves
from bot.tables.grading import own_choices

COSTLIEST = 3


@on(Verb.HINT)
@heavy
async def give_hint(request: Request) -> None:
    table, user_id = await request.table(), request.asker.id
    moves.require_coaching(table)
    moves.check_turn(table, user_id, table.game.turn)
    await request.app.coach.give_hint(table, user_id, asked=True)


@on(Verb.REVIEW)
async def review_button(request: Request) -> None:
    await review(request, request.press.number)


@heavy
async def review(request: Request, number: int | None) -> None:
    """Of one hand, or with no number of the whole game."""
    table, app, user_id = await request.table(begun=True), request.app, request.asker.id
    moves.require_coaching(table)
    await app.grader.catch_up(table.id)
    if number:
        record = await request.finished_hand(table, number)
        if record.view_for(user_id) is None:
            raise Told("You were not dealt into that hand. `/holdem history` retells it.")
        judged = await _as_graded(request, record)
        await request.reply(hand_review(record.game, list(judged.values()), own_view(record, user_id)))
        return
    tally, slips = await app.grades.in_game(table.id, user_id, COSTLIEST)
    if not tally.decisions:
        raise Told("You have made no decision in a finished hand of this game. Play one, and ask again.")
    costliest = []
    for slip in slips:
        record = await request.finished_hand(table, slip.hand)
        costliest.append((record.game, (await _as_graded(request, record))[slip.step]))
    await request.reply(game_review(table.public, tally, costliest))


async def _as_graded(request: Request, record: Table) -> dict[int, Reviewed]:
    """By step. These are the stored verdicts, which the statistics also count."""
    stored = await request.app.grades.in_hand(record.id, request.asker.id, record.game.hands_played)
    made = own_choices(record, request.asker.id)
    return {step: Reviewed(view, action, stored.get(step)) for step, (view, action) in made.items()}


@heavy
async def stats(request: Request) -> None:
    # Counts that move after each hand would be verdicts by another name.
    uncoached = [table.id for table in request.app.tables.open if not table.game.settings.coaching]
    record = await request.app.grades.record(request.asker.id, latest=2 * GAMES_COMPARED, without=uncoached)
    await request.reply(stats_post(record))


@on(Verb.GUIDE)
async def guide(request: Request) -> None:
    post = guide_page(request.press.number)
    if request.press.number == RANKING_PAGE:
        post = replace(post, picture=await request.app.painter.ranking())
    await request.update(post)
