"""Keeps a tournament's entry in its server's list of events. Nothing waits for it, or fails with it."""

import logging
from collections.abc import Callable
from functools import partial

from bot.common.words.language import _
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, now
from bot.tournaments.buttons import address
from bot.tournaments.card import likely_fields
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.running.registry import TournamentRegistry

log = logging.getLogger(__name__)


class Calendar:
    def __init__(
        self, tournaments: TournamentRegistry, transport: Transport, allowed_in: Callable[[int], bool]
    ) -> None:
        """`allowed_in` says whether the bot may create events in a server."""
        self._tournaments, self._transport, self._allowed_in = tournaments, transport, allowed_in

    async def follow(self, tournament: ClubTournament) -> None:
        """Keeps the scheduled event up to date.

        Discord starts an event by itself, so one is taken down if its tournament starts early or ends.
        """
        state, starts_at, event_id = tournament.state, tournament.starts_at or 0, tournament.card.event_id
        ahead = starts_at > now()
        try:
            if event_id and (state.ending or (state.begun and ahead)):
                await self._tournaments.apply(tournament.id, partial(moves.note_event, event_id=None))
                await self._transport.delete_event(tournament.guild_id, event_id)
            elif not (event_id or state.begun or state.ending) and ahead:
                await self._add(tournament, starts_at)
        except FAILURES as error:
            log.info(
                "Tournament %s: its scheduled event was not changed (%s)", tournament.id, describe(error)
            )

    async def _add(self, tournament: ClubTournament, starts_at: float) -> None:
        if not self._allowed_in(tournament.guild_id):
            return
        minutes = tournament.state.format.expected_minutes(likely_fields(tournament.state)[0])
        how = _("A Texas Hold'em tournament, for play chips. To play, press **Register** in <#{channel}>.")
        event_id = await self._transport.add_event(
            tournament.guild_id,
            tournament.plan.name,
            how.format(channel=tournament.channel_id),
            address(tournament),
            (starts_at, starts_at + 60 * minutes),
        )
        await self._tournaments.apply(tournament.id, partial(moves.note_event, event_id=event_id))
