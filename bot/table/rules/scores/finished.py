"""Describes a game or a tournament that has ended, as it is given to whatever counts results."""

from typing import NamedTuple

from bot.table.rules.session import PublicView
from engine.game import Game
from engine.tournament.tournament import Tournament


class FinishedGame(NamedTuple):
    id: int  # The number under its standings.
    guild_id: int
    channel_id: int  # Never a thread that the bot opened, which is about to be archived.
    ended_at: float
    game: Game | Tournament
    tournament: bool  # Whether it is one of `/tournament`.


def finished_game(view: PublicView) -> FinishedGame:
    channel_id = view.parent_id or view.channel_id
    return FinishedGame(view.id, view.guild_id, channel_id, view.moved_at, view.game, tournament=False)
