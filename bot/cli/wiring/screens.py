"""Says which feature draws each of a game's pages."""

from bot.discord_ui.delivery.screens import Screens
from bot.discord_ui.features.lobby.screens import lobby
from bot.discord_ui.features.play.result import result
from bot.discord_ui.features.play.table import live_table, paused_table
from bot.discord_ui.features.scores.standings import final_standings
from bot.discord_ui.features.tournament_tables.screens import closed, held, seating
from bot.discord_ui.features.verify.screens import new_fingerprint
from bot.domain.pages import Notice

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
