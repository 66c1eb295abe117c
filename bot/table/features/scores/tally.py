"""Builds a cash game's tally as a spreadsheet."""

from bot.common.words.language import _
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.spreadsheets import Cell, person_cell, spreadsheet
from bot.table.buttons import GamePress
from bot.table.rules.forgetting import ANONYMOUS
from bot.table.rules.session import PublicView
from engine.roster import PlayerStanding


class ExportTally(GamePress, custom_id="{game_id}:0:tally:0"):
    """Sends a cash game's buy-ins, cash-outs and results as a file."""


def tally_file(view: PublicView) -> Post:
    """Builds a row for each player. With the computers' rows, the results add up to nothing."""
    heading = [_("Name"), _("Discord"), _("Buy-ins"), _("Cash-outs"), _("Net")]
    told = _("Everyone's buy-ins, cash-outs and net in game {number}.").format(number=view.id)
    return Post(told, file=spreadsheet(f"game-{view.id}", [heading, *map(_row, view.game.standings())]))


def _row(player: PlayerStanding) -> list[Cell]:
    person = person_cell(None if player.computer or player.name == ANONYMOUS else player.id)
    return [player.name, person, player.buy_ins, player.cash_outs, player.net]
