"""Asks those in an all-in whether to run it twice. One no settles it, and so does silence."""

from collections.abc import Mapping
from dataclasses import replace

from bot.common.errors import Denial, Denied
from bot.table.rules.events import Change, advance
from bot.table.rules.play.dealing import deal_on
from bot.table.rules.session import Session
from engine.game import Game
from engine.rules.errors import Reason, Refused
from engine.rules.hand import may_run_twice
from engine.table.seats import PlayerId


def who_decides(game: Game) -> list[PlayerId]:
    """Returns the people in a hand that could be run twice just now. The computers go along with them."""
    hand = game.live_hand
    if hand is None or not game.settings.run_it_twice or not may_run_twice(hand):
        return []
    return [game.players[seat].id for seat in hand.live if not game.players[seat].computer]


def ask(session: Session, saved: Mapping[PlayerId, bool | None]) -> Change:
    """Asks whether to run it twice. `saved` is the standing answer, or None, of each of `who_decides`."""
    if False in saved.values():
        return deal_on(session)
    return _awaiting(session, frozenset(who for who, always in saved.items() if not always))


def answer(session: Session, person_id: PlayerId, turn_number: int, *, twice: bool) -> Change:
    if turn_number != session.game.turn or not session.public.asked_twice:
        raise Refused(Reason.CANNOT_RUN_TWICE)
    if person_id not in who_decides(session.game):
        raise Denied(Denial.NOT_ASKED)
    return _awaiting(session, session.public.asked_twice - {person_id}) if twice else deal_on(session)


def _awaiting(session: Session, undecided: frozenset[PlayerId]) -> Change:
    game, session = session.game, session.with_public(asked_twice=undecided)
    if undecided:
        return Change(session)
    return advance(session, replace(game, table=game.table.run_twice())).then(deal_on)
