"""Saves what a game's snapshot also holds when it is one of a tournament's tables."""

from bot.table.rules.session import PublicView
from bot.table.storage.saves.form import SavedTournamentTable
from bot.table.storage.saves.hands import restore_stakes, save_stakes
from engine.tournament.table import Briefing, TournamentTable
from engine.tournament.tournament import Hold


def save_table(view: PublicView) -> SavedTournamentTable | None:
    if view.tournament_id is None or not isinstance(view.game, TournamentTable):
        return None
    briefing = view.game.briefing
    return SavedTournamentTable(
        night=view.tournament_id,
        number=view.game.number,
        level=briefing.level,
        stakes=save_stakes(briefing.stakes),
        next_stakes=save_stakes(briefing.next_stakes) if briefing.next_stakes else None,
        paid_places=briefing.paid_places,
        hold=briefing.hold,
        clock_ends=view.clock_ends,
    )


def restore_briefing(saved: SavedTournamentTable) -> Briefing:
    return Briefing(
        saved.level,
        restore_stakes(saved.stakes),
        restore_stakes(saved.next_stakes) if saved.next_stakes else None,
        saved.paid_places,
        Hold(saved.hold) if saved.hold else None,
    )
