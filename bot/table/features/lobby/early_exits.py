"""Offers the Practice game to someone who is out early. If that ends the game, its standings do."""

from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.discord_io.outgoing.notes import Notes
from bot.table.features.lobby.screens import early_exit
from bot.table.rules.events import HandFinished
from bot.table.rules.play.practice_game import out_early
from bot.table.rules.session import Session

_NOTE = "early exit"  # A kind of note.


class EarlyExits:
    def __init__(self, notes: Notes, background: Background) -> None:
        self._notes, self._background = notes, background

    def listen(self, events: Bus[Session]) -> None:
        events.listen(HandFinished, self._offer_practice)

    def _offer_practice(self, session: Session, _finished: HandFinished) -> None:
        view = session.public
        for user_id in () if view.game.ending else out_early(view.game):
            offer = partial(self._notes.send, view.channel_id, user_id, _NOTE, partial(early_exit, view))
            self._background.start(("early exit", view.id), offer)
