"""Handles the Cut button, and its form."""

from bot.common.words.language import _, number
from bot.common.words.text import one_line, plain
from bot.discord_io.incoming.routes import button
from bot.table.buttons import Cut
from bot.table.features.verify.screens import CutTyped, cut_form
from bot.table.requests.request import Request
from bot.table.rules.sealing.moves import cut, next_hand, require_may_cut


class CutHandlers:
    @button(Cut, opens_form=True)
    async def ask_for_words(self, request: Request) -> None:
        session = await request.session()
        require_may_cut(session, request.user.id)
        await request.open_form(cut_form(session.id))

    @button(CutTyped)
    async def cut_with_words(self, request: Request) -> None:
        words = one_line(request.typed)
        view = (await request.apply(lambda session: cut(session, request.user.id, words))).public
        done = _(
            "You cut with “{words}”. From hand {hand} on, your words help to decide where every card falls. "
            "`/holdem verify` checks a finished hand."
        )
        await request.update(done.format(words=plain(words), hand=number(next_hand(view))))
