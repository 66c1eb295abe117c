"""Saves a hand's holdings as `[stack, bought]` by player. The first release kept only the stack."""

import json

from bot.table.rules.scores.holdings import Holding, Holdings, holdings_of
from engine.game import Game
from engine.table.seats import PlayerId


def dump_holdings(game: Game) -> str:
    return json.dumps(holdings_of(game), separators=(",", ":"))


def load_holdings(text: str, game: Game) -> Holdings | None:
    """Reads a hand's holdings, given the `game` as it is now.

    Returns None when only the hand's record can say what had been bought.
    """
    saved, chips = json.loads(text), game.settings.chips
    if all(isinstance(held, list) for held in saved.values()):
        return {int(who): Holding(*held) for who, held in saved.items()}
    if any(game.bought.get(PlayerId(int(who)), chips) != chips for who in saved):
        return None
    return {int(who): Holding(stack, chips) for who, stack in saved.items()}
