"""Games that run with no Discord at all."""

from bot.domain import moves
from bot.domain.events import Change
from bot.domain.schedule import persons_turn
from bot.services.autoplay import Autoplay
from bot.services.bus import Bus
from bot.services.registry import Registry
from bot.services.runner import Equipment
from bot.storage.people import People
from engine.rules.betting import legal_actions


def registry_for(games, background, now, rng):
    return Registry(
        Equipment(games, background, Bus(), Autoplay(rng, now, People(games._database)), now, pace=0)
    )


def go_along(session):
    """Check or call, if it is a person's turn."""
    turn = persons_turn(session)
    if turn is None:
        return Change(session)
    return moves.play(session, turn.player.id, turn.number, legal_actions(turn.hand).check_or_call)
