"""Finds what an exported hand says of its tournament: the buy-in, and who finished in it with what."""

from contextlib import suppress
from typing import NamedTuple

from bot.common.errors import Denied
from bot.common.storage.errors import UnreadableSave
from bot.table.requests.links import Links
from bot.table.rules.forgetting import ANONYMOUS
from bot.table.rules.session import HandRecord, PublicView
from bot.table.storage.games import Games
from engine.game import Game
from engine.history.pokerstars import Exit, Results
from engine.table.seats import SeatedPlayer
from engine.tournament.finishes import Finishes
from engine.tournament.sit_and_go import tournament_in


class Latest(NamedTuple):
    """Holds a table and its tournament as they now stand, since places are settled after their hands."""

    game: Game
    finishes: Finishes


class TournamentResults:
    """Serves one export, and reads each table once."""

    def __init__(self, games: Games, links: Links) -> None:
        self._games, self._links = games, links
        self._read: dict[int, Latest | None] = {}

    async def latest(self, view: PublicView) -> Latest | None:
        if view.id not in self._read:
            self._read[view.id] = None
            with suppress(Denied, UnreadableSave):  # Its hands can still be exported.
                if view.game.settings.mode.gives_places and (stored := await self._games.load(view.id)):
                    game = stored.session.game
                    tournament = tournament_in(game) or await self._links.tournament_of(view)
                    self._read[view.id] = Latest(game, Finishes(tournament)) if tournament else None
        return self._read[view.id]


def results_in(record: HandRecord, latest: Latest) -> Results:
    played, game, (now, finishes) = record.played, record.session.game, latest
    tournament, seats = finishes.tournament, {who: seat for seat, who in enumerate(played.dealt)}
    last_hand = tournament.ending and now.hands_played == played.number

    def played_no_more(player: SeatedPlayer) -> bool:
        if player.id in game.former and game.former[player.id].left:
            return True
        # The stack tells whether someone who was moved to another table played on there.
        final = tournament.find(player.id)
        return bool(last_hand and final and final.stack == player.stack)

    with_chips = [player.id for player in played.players if player.stack and played_no_more(player)]
    exits = []
    for finish in *finishes.knocked_out(game.table_number, played), *finishes.with_chips(with_chips):
        seat = seats[finish.player_id]
        # A table and its tournament each give a forgotten person an id of their own.
        known = game.standalone or played.players[seat].name != ANONYMOUS
        bounty = {seats[who]: chips for who, chips in finish.bounty.items()}
        exits.append(Exit(seat, finish.place if known else None, finish.prize, bounty))
    return Results(tournament.format.buy_in, tournament.format.bounty, exits)
