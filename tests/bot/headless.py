"""Games that run with no Discord at all."""

from functools import partial

from bot.common.background import QuickWork
from bot.common.bus import Bus
from bot.common.lag import LagMonitor
from bot.common.second_process import SecondProcess
from bot.common.settings.people import People
from bot.table.rules.events import Change, NeedsShowing
from bot.table.rules.play import moves
from bot.table.rules.play.schedule import persons_turn
from bot.table.rules.sealing.moves import note_posted, unposted
from bot.table.running.autoplay import Autoplay
from bot.table.running.registry import Registry
from bot.table.running.runner import RunnerContext
from engine.rules.betting import legal_actions


def registry_for(games, background, now, rng):
    lag = LagMonitor(lambda: 0)
    events, autoplay = (
        Bus(),
        Autoplay(rng, now, People(games._database), QuickWork(), SecondProcess(None, lag)),
    )
    registry = Registry(RunnerContext(games, background, events, autoplay, now, pace=0, lag=lag))
    take_fingerprints_as_posted(registry, events, background)
    return registry


def take_fingerprints_as_posted(registry, events, background):
    """The deal waits for that, and here there is no channel."""

    def post(session, _event):
        for run in unposted(session.public):
            move = partial(note_posted, fingerprint=run.fingerprint)
            background.start("fingerprint", partial(registry.apply, session.id, move))

    events.listen(NeedsShowing, post)


def go_along(session):
    """Check or call, if it is a person's turn."""
    turn = persons_turn(session)
    if turn is None:
        return Change(session)
    return moves.play(session, turn.player.id, turn.number, legal_actions(turn.hand).check_or_call)
