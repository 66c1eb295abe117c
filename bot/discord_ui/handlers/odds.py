"""`/holdem odds`: any hand's chances, in private."""

from bot.discord_ui.posts import Post
from bot.discord_ui.request import Request
from bot.discord_ui.router import heavy
from bot.discord_ui.text import cards, lines, listing, plain
from bot.tables.errors import Denied, Why
from engine.odds.equity import Effort
from engine.odds.question import basis, percentage, read_question

# Hints wait in the same queue, so the work is kept short.
EFFORT = Effort(error=0.0015, most_deals=120_000, exact_up_to=2_000_000)


@heavy
async def odds(request: Request, hand: str, board: str, opponents: int | None, vs: str | None) -> None:
    if _plays_uncoached(request):
        raise Denied(Why.COACHING_OFF)
    question = read_question(hand, board, [vs] if vs else [], opponents)
    result = await request.app.coach.adviser.run(question.answer, EFFORT)
    on_board = f" on {cards(question.board)}" if question.board else ""
    body = lines(
        f"{cards(question.cards)}{on_board} against {listing([plain(text) for text in question.against])}",
        f"Chance of winning: **{percentage(result)}**, with ties shared.",
    )
    await request.reply(Post(title="Odds", body=body, footer=basis(result)))


def _plays_uncoached(request: Request) -> bool:
    """At any table, or asking in another channel would get round the host's choice."""
    games = (table.game for table in request.app.tables.open)
    strict = (game for game in games if game.begun and not game.settings.coaching)
    return any(person.id == request.asker.id for game in strict for person in game.people)
