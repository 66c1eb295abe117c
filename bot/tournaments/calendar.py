"""Keeps a tournament's entry in its server's list of events. Nothing waits for it, or fails with it."""

import logging
from collections.abc import Callable
from functools import partial

from bot.common.words.language import _
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, is_refusal, now
from bot.tournaments.buttons import address
from bot.tournaments.card import likely_fields
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.running.registry import TournamentRegistry

log = logging.getLogger(__name__)

_CASH_GAME_MINUTES = 180  # Discord needs an end for every event.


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
        starts_at, event_id = tournament.starts_at or 0, tournament.card.event_id
        ahead, ended = starts_at > now(), tournament.state.ending
        try:
            if event_id and (ended or not starts_at or (tournament.begun and ahead)):
                await self._note(tournament, None)
                await self._transport.delete_event(tournament.guild_id, event_id)
            elif ahead and not (tournament.begun or ended):
                if not event_id:
                    await self._add(tournament)
                elif tournament.card.event_outdated:
                    await self._change(tournament, event_id)
        except FAILURES as error:
            log.info(
                "Tournament %s: its scheduled event was not changed (%s)", tournament.id, describe(error)
            )

    async def _add(self, tournament: ClubTournament) -> None:
        if not self._allowed_in(tournament.guild_id):
            return
        if tournament.plan.cash:
            how = _("A Texas Hold'em cash game, for play chips. To play, press **I'm in** in <#{channel}>.")
        else:
            how = _(
                "A Texas Hold'em tournament, for play chips. To play, press **Register** in <#{channel}>."
            )
        event_id = await self._transport.add_event(
            tournament.guild_id,
            tournament.plan.name,
            how.format(channel=tournament.channel_id),
            address(tournament),
            _span(tournament),
        )
        await self._note(tournament, event_id)

    async def _change(self, tournament: ClubTournament, event_id: int) -> None:
        """Edits the event, which keeps those who are interested. One that Discord has started is replaced."""
        guild_id = tournament.guild_id
        try:
            await self._transport.edit_event(guild_id, event_id, tournament.plan.name, _span(tournament))
        except FAILURES as error:
            if not is_refusal(error):
                raise
            await self._note(tournament, None)
            await self._transport.delete_event(guild_id, event_id)
        else:
            await self._note(tournament, event_id)

    async def _note(self, tournament: ClubTournament, event_id: int | None) -> None:
        await self._tournaments.apply(
            tournament.id, partial(moves.note_event, event_id=event_id, shows=tournament.plan)
        )


def _span(tournament: ClubTournament) -> tuple[float, float]:
    state, starts_at = tournament.state, tournament.starts_at or 0
    minutes = (
        _CASH_GAME_MINUTES if tournament.plan.cash else state.format.expected_minutes(likely_fields(state)[0])
    )
    return starts_at, starts_at + 60 * minutes
