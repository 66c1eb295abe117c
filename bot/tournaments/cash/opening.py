"""Finds a place for a scheduled cash game's table, and opens it there with its players seated."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.common.errors import Declined, Denial, Denied
from bot.common.settings.club import Threading
from bot.common.storage.errors import Conflict
from bot.common.words.language import _, speaking
from bot.discord_io.outgoing.transport import now
from bot.table.parts import Parts
from bot.table.requests.threads import Threads, opening_card
from bot.table.rules.bankroll.accounts import CannotAfford
from bot.table.rules.capacity import load_of_tables
from bot.table.rules.events import Change
from bot.table.rules.play import schedule
from bot.table.rules.play.moves import User
from bot.table.rules.session import Session
from bot.tournaments.rules import cash_table, editing, moves, sign_ups
from bot.tournaments.rules.cash_table import Overtaken
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Phase
from bot.tournaments.rules.events import TournamentChange, TournamentMove
from engine.rules.errors import Reason, Refused
from engine.table.names import unnumbered
from engine.table.seats import PlayerId

log = logging.getLogger(__name__)

Apply = Callable[[TournamentMove], Awaitable[ClubTournament]]


class CashOpener:
    def __init__(self, parts: Parts, threads: Threads) -> None:
        self._client, self._clubs, self._bank = parts.client, parts.clubs, parts.bank
        self._registry, self._context, self._languages = parts.registry, parts.context, parts.languages
        self._threads, self._rng = threads, parts.rng
        self._tries: Counter[int] = Counter()  # At opening a thread, by tournament.

    async def open(self, tournament: ClubTournament, apply: Apply, due: bool) -> None:
        """Opens the table, or raises `Denied` if there is no room for it yet.

        A game that cannot be played is called off when it is `due`, and otherwise its director is refused.
        """
        editing.require_editable(tournament)
        try:
            if why := await self._try(tournament, apply):
                if not due:
                    raise _refusal(why)
                await apply(partial(_call_off, seen=tournament, why=why))
        except (Overtaken, CannotAfford):
            if not due:  # Or else its timer tries again at once.
                raise Declined(_("Something changed at that very moment. Try again.")) from None

    async def _try(self, tournament: ClubTournament, apply: Apply) -> CalledOff | None:
        """Returns why the game cannot be played, if it cannot."""
        settings, club = tournament.plan.cash, await self._clubs.get(tournament.guild_id)
        if settings is None or not sign_ups.has_enough(tournament):
            return CalledOff.TOO_FEW
        if settings.bankroll and not club.bankroll:
            return CalledOff.NO_BANKROLLS
        if await self._client.was_removed_from(tournament.guild_id):
            return CalledOff.CHANNEL_GONE
        people, cannot_afford = await self._players(tournament)
        if not sign_ups.fills_a_table(tournament, len(people)):
            return CalledOff.CANNOT_AFFORD
        lobby = cash_table.lobby_for(tournament, settings, people, self._rng)
        load, capacity = (
            load_of_tables(tournament.guild_id, lobby.public.host, [len(people)]),
            self._registry.capacity,
        )
        capacity.require_within_limit(load)
        with capacity.opening(load):
            lobby = await self._context.autoplay.with_sealed_decks(lobby)
            save = partial(self._save, tournament, apply, lobby, cannot_afford)
            await self._place(tournament, save, own_thread=club.threads is Threading.ALWAYS)
        return None

    async def _players(self, tournament: ClubTournament) -> tuple[list[User], list[PlayerId]]:
        """Returns those who get the seats, and those who were passed over for want of chips."""
        people: list[User] = []
        cannot_afford, price = [], tournament.plan.buy_in
        for who, listed_as in sign_ups.confirmed(tournament).items():
            if len(people) == tournament.plan.places:
                break
            name = unnumbered(listed_as)
            if price and (await self._bank.statement(tournament.guild_id, who, name)).account.balance < price:
                cannot_afford.append(who)
            else:
                people.append(await self._registry.arriving(User(who, name)))
        return people, cannot_afford

    async def _place(
        self,
        tournament: ClubTournament,
        save: Callable[[int, int | None], Awaitable[None]],
        *,
        own_thread: bool,
    ) -> None:
        """Tries the channel and a new thread. The thread comes first where the club always wants one."""
        here = tournament.channel_id

        async def in_the_channel() -> None:
            await save(here, await self._threads.parent_of(here))

        async def in_a_thread() -> None:
            with speaking(self._languages.of_server(tournament.guild_id)):
                card = opening_card()
            # A first try's name is the same after a crash, and so finds the thread that it had opened.
            self._tries[tournament.id] += 1
            once = tournament.id, tournament.era, tournament.starts_at, self._tries[tournament.id]
            async with self._threads.opening_in(here, tournament.plan.name, card, once=once) as thread_id:
                await save(thread_id, here)
            del self._tries[tournament.id]

        places = [in_the_channel, *([in_a_thread] if self._client.can_open_thread(here) else [])]
        for place in reversed(places) if own_thread else places:
            with suppress(Conflict, Declined):
                return await place()
        raise Denied(Denial.CHANNEL_BUSY)

    async def _save(
        self,
        seen: ClubTournament,
        apply: Apply,
        lobby: Session,
        cannot_afford: list[PlayerId],
        channel_id: int,
        parent_id: int | None,
    ) -> None:
        lobby = lobby.with_public(channel_id=channel_id, parent_id=parent_id)
        timed = schedule.settle(lobby, Change(lobby), now(), self._context.pace).session
        await apply(partial(cash_table.open_table, seen=seen, lobby=timed, cannot_afford=cannot_afford))
        log.info("Tournament %s: its cash game has a table, in channel %s", seen.id, channel_id)
        if parent_id:
            self._threads.bring(channel_id, [person.id for person in lobby.game.people])


def _call_off(tournament: ClubTournament, seen: ClubTournament, why: CalledOff) -> TournamentChange:
    same = (tournament.plan, sign_ups.confirmed(tournament)) == (seen.plan, sign_ups.confirmed(seen))
    if tournament.phase is not Phase.REGISTERING or not same:
        raise Overtaken
    return moves.call_off(tournament, why)


def _refusal(why: CalledOff) -> Exception:
    if why is CalledOff.NO_BANKROLLS:
        return Denied(Denial.NO_BANKROLLS)
    if why is CalledOff.CANNOT_AFFORD:
        return Declined(_("Too few of those who are in can afford the buy-in."))
    return Refused(Reason.TOO_FEW_ENTRANTS)
