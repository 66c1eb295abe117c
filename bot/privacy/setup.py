"""Adds `/holdem privacy` and `/holdem forget` to the bot."""

from bot.coaching.storage.sharing import SharedHands
from bot.discord_io.outgoing.transport import now
from bot.privacy.forgetting import Forgetting
from bot.privacy.handlers import PrivacyHandlers
from bot.privacy.retention import Retention
from bot.privacy.scrubbing import Scrubber
from bot.privacy.storage.departed import DepartedServers
from bot.table.parts import Parts
from bot.tournaments.running.registry import TournamentRegistry


def setup(parts: Parts, tournaments: TournamentRegistry) -> Retention:
    """Gives back what deletes the data of departed servers, which the app tells when its servers change."""
    database, registry, bank = parts.database, parts.registry, parts.bank
    scrubber = Scrubber(database, parts.background)
    caches = parts.score_charts.forget, parts.avatars.forget, parts.people.changed
    forgetting = Forgetting(database, registry, tournaments, bank, scrubber, parts.before_forgetting, *caches)
    parts.router.add(PrivacyHandlers(forgetting, daily_backups=database.file is not None))
    return Retention(
        DepartedServers(database),
        registry,
        bank,
        parts.imported_hands,
        SharedHands(database, now),
        scrubber,
        parts.background,
        ours=parts.owns,
        has_bot=parts.client.is_in,
        now=now,
    )
