"""Handles `/holdem odds`."""

from discord.app_commands import Range, describe

from bot.coaching.odds import words
from bot.common.background import Worker
from bot.common.words.language import N_, _, listing
from bot.common.words.text import cards, lines, plain
from bot.discord_io.incoming.routes import command
from bot.discord_io.outgoing.posts import Post
from bot.table.requests.request import Request
from engine.odds.equity import Effort, Equity
from engine.odds.question import MOST_OPPONENTS, Question, read_question

# Hints wait in the same queue, so the work is kept short.
EFFORT = Effort(error=0.0015, most_deals=120_000, exact_up_to=2_000_000)
_LONGEST_OPTION = 6000  # Discord's own limit.


class OddsHandlers:
    def __init__(self, thread: Worker) -> None:
        self._thread = thread

    @command("holdem odds", N_("How often a hand wins at a showdown, in private"))
    @describe(
        hand=N_("Two cards, a starting hand or a range, as in Ah Qh, AKs or TT+,AQs+"),
        board=N_("Three, four or five shared cards (none)"),
        opponents=N_("How many opponents. Any that vs leaves out hold random cards (1)"),
        vs=N_("Their hands or ranges, with ; between opponents, as in KsKd; TT+,AQs+"),
    )
    async def odds(
        self,
        request: Request,
        hand: Range[str, 1, _LONGEST_OPTION],
        board: Range[str, 1, 60] | None = None,
        opponents: Range[int, 1, MOST_OPPONENTS] | None = None,
        vs: Range[str, 1, _LONGEST_OPTION] | None = None,
    ) -> None:
        with request.heavy_work():
            await request.require_coached()
            question = await self._thread.run(read_question, hand, board or "", [vs] if vs else [], opponents)
            await request.reply(_answer(question, await self._thread.run(question.answer, EFFORT)))


def _answer(question: Question, result: Equity) -> Post:
    opponents = listing([plain(text) for text in words.opponents(question)])
    own = cards(question.cards) or plain(words.typed_range(question.own_range))
    body = lines(
        words.asked(own, cards(question.board), opponents),
        _("Chance of winning: **{share}**, with ties shared.").format(share=words.percentage(result)),
    )
    return Post(title=_("Odds"), body=body, footer=words.basis(result))
