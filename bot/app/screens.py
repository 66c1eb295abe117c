"""Says which feature draws each of a game's pages."""

from dataclasses import replace
from functools import partial

from bot.table.features.lobby.screens import lobby
from bot.table.features.play.result import result
from bot.table.features.play.table import live_table, paused_table
from bot.table.features.scores.next_steps import closing_card
from bot.table.features.scores.standings import final_standings
from bot.table.features.verify.screens import new_fingerprint
from bot.table.publishing.screens import Screens
from bot.table.requests.links import Links
from bot.table.rules.pages import Notice
from bot.tournaments.tables.screens import closed, held, seating

SCREENS = Screens(
    notices={
        Notice.LOBBY: lobby,
        Notice.PAUSED: paused_table,
        Notice.STANDINGS: final_standings,
        Notice.SEATING: seating,
        Notice.HELD: held,
        Notice.CLOSED: closed,
    },
    live_hand=live_table,
    result=result,
    fingerprint=new_fingerprint,
)


def linked(screens: Screens, links: Links) -> Screens:
    """Returns the screens with what other subjects add to them."""
    return replace(screens, notices={**screens.notices, Notice.STANDINGS: partial(closing_card, links)})
