"""Defines the stakes and the ante that go with a pair of blinds."""

from engine.rules.settings import Ante, Settings
from engine.rules.state import Stakes, Structure

_ANTES_IN_A_BIG_BLIND = 10


def stakes_for(settings: Settings, small_blind: int, big_blind: int) -> Stakes:
    doubled = settings.doubled_late_bets or settings.structure is Structure.LIMIT
    late_bet = 2 * big_blind if doubled else big_blind
    return Stakes(settings.structure, small_blind, big_blind, big_blind, late_bet)


def ante_for(ante: Ante, big_blind: int) -> int:
    rounded_up = -(-big_blind // _ANTES_IN_A_BIG_BLIND)
    return {Ante.NONE: 0, Ante.EQUAL: rounded_up, Ante.BIG_BLIND: big_blind}[ante]
