"""Keeps a night's entry in its server's list of events. Nothing waits for it, or fails with it."""

import logging
from collections.abc import Callable
from functools import partial

from bot.discord_ui.delivery.transport import FAILURES, Transport, describe, now
from bot.discord_ui.features.tournaments.buttons import address
from bot.discord_ui.features.tournaments.card import likely_fields
from bot.domain.tournaments import moves
from bot.domain.tournaments.night import Night
from bot.services.tournaments.nights import Nights
from bot.words.language import _

log = logging.getLogger(__name__)


class Calendar:
    def __init__(self, nights: Nights, transport: Transport, allowed_in: Callable[[int], bool]) -> None:
        """`allowed_in` says whether the bot may create events in a server."""
        self._nights, self._transport, self._allowed_in = nights, transport, allowed_in

    async def follow(self, night: Night) -> None:
        """Keeps the scheduled event up to date.

        Discord starts an event by itself, so one is taken down if its night starts early or ends.
        """
        tournament, starts_at, event_id = night.tournament, night.starts_at or 0, night.card.event_id
        ahead = starts_at > now()
        try:
            if event_id and (tournament.ending or (tournament.begun and ahead)):
                await self._nights.apply(night.id, partial(moves.note_event, event_id=None))
                await self._transport.delete_event(night.guild_id, event_id)
            elif not (event_id or tournament.begun or tournament.ending) and ahead:
                await self._add(night, starts_at)
        except FAILURES as error:
            log.info("Tournament %s: its scheduled event was not changed (%s)", night.id, describe(error))

    async def _add(self, night: Night, starts_at: float) -> None:
        if not self._allowed_in(night.guild_id):
            return
        minutes = night.tournament.format.expected_minutes(likely_fields(night.tournament)[0])
        how = _("A Texas Hold'em tournament, for play chips. To play, press **Register** in <#{channel}>.")
        event_id = await self._transport.add_event(
            night.guild_id,
            night.plan.name,
            how.format(channel=night.channel_id),
            address(night),
            (starts_at, starts_at + 60 * minutes),
        )
        await self._nights.apply(night.id, partial(moves.note_event, event_id=event_id))
