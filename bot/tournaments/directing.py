"""Handles the commands that run a tournament. `announcements` tells everyone of each."""

from discord import Interaction, User
from discord.app_commands import Choice, Range, describe

from bot.common.errors import Declined
from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from bot.discord_io.incoming.permissions import require_director
from bot.discord_io.incoming.routes import button, command, suggesting
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs
from bot.table.words import payouts
from bot.tournaments import screens
from bot.tournaments.buttons import TournamentPress, name_of
from bot.tournaments.card import next_week, where_the_table_is
from bot.tournaments.cash.words import as_a_cash_game
from bot.tournaments.finding import in_sight, meant, pressed, suggestions
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.screens import AskToCancel, Cancel, End, Remove, StartNow
from bot.tournaments.words.names import LONGEST_TITLE
from engine.table.seats import PlayerId

Name = Range[str, 1, LONGEST_TITLE]
_WHICH = N_("Which tournament, if there is more than one")


class DirectorHandlers:
    def __init__(self, tournaments: TournamentRegistry, clubs: Clubs) -> None:
        self._tournaments, self._clubs = tournaments, clubs

    async def _names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggestions(
            (tournament.plan.name for tournament in in_sight(self._tournaments, interaction)), typed
        )

    @command("tournament start", N_("Start a tournament now (director)"))
    @describe(name=_WHICH)
    @suggesting(name=_names)
    async def start(self, request: Request, name: Name | None = None) -> None:
        await self._start(request, await self._meant(request, name, begun=False))

    @button(StartNow)
    async def start_now(self, request: Request, press: StartNow) -> None:
        await self._start(request, await self._pressed(request, press))

    async def _start(self, request: Request, tournament: ClubTournament) -> None:
        with as_a_cash_game(tournament):
            tournament = await self._tournaments.runner(tournament.id).start(request.user.id)
        started = _("{name} has started.").format(name=name_of(tournament))
        await request.update(where_the_table_is(tournament) if tournament.table else started)

    @command("tournament pause", N_("Pause a tournament's tables and clocks (director)"))
    @describe(name=_WHICH)
    @suggesting(name=_names)
    async def pause(self, request: Request, name: Name | None = None) -> None:
        tournament = await self._in_play(request, name)
        await self._tournaments.apply(tournament.id, lambda now: moves.pause(now, request.user.id))
        await request.reply(
            _("{name} is paused. Continue with `/tournament resume`.").format(name=name_of(tournament))
        )

    @command("tournament resume", N_("Continue a paused tournament (director)"))
    @describe(name=_WHICH)
    @suggesting(name=_names)
    async def resume(self, request: Request, name: Name | None = None) -> None:
        tournament = await self._in_play(request, name)
        await self._tournaments.apply(tournament.id, lambda now: moves.resume(now, request.user.id))
        await request.reply(_("{name} is no longer paused.").format(name=name_of(tournament)))

    @command("tournament remove", N_("Take a person out of a tournament, and keep them out (director)"))
    @describe(player=N_("Who to remove"), name=_WHICH)
    @suggesting(name=_names)
    async def ask_to_remove(self, request: Request, player: User, name: Name | None = None) -> None:
        """Removes a player. It asks first only where that pays out of a prize pool."""
        tournament, who = await self._meant(request, name, begun=True), PlayerId(player.id)
        _require_removable(tournament, who)
        if paid := payouts.if_removed(tournament.state, who):
            await request.reply(screens.removal_question(tournament, who, paid))
        else:
            await self._remove(request, tournament, who)

    @button(Remove)
    async def remove(self, request: Request, press: Remove) -> None:
        tournament = await self._pressed(request, press)
        _require_removable(tournament, press.person_id)
        await self._remove(request, tournament, press.person_id)

    async def _remove(self, request: Request, tournament: ClubTournament, who: PlayerId) -> None:
        with as_a_cash_game(tournament):
            tournament = await self._tournaments.apply(
                tournament.id, lambda now: moves.remove(now, who, request.user.id)
            )
        if tournament.state.table_of(who) is None:
            words = _("<@{person}> is out of {name}, and cannot enter it again.")
        else:
            words = _("<@{person}> is out of {name} when their hand ends, and cannot enter it again.")
        await request.update(words.format(person=who, name=name_of(tournament)))

    @command("tournament end", N_("End a tournament early, with places by chips (director)"))
    @describe(name=_WHICH)
    @suggesting(name=_names)
    async def ask_to_end(self, request: Request, name: Name | None = None) -> None:
        tournament = await self._in_play(request, name)
        tournament.state.require_playing()
        await request.reply(screens.end_question(tournament))

    @button(End)
    async def end(self, request: Request, press: End) -> None:
        tournament = await self._pressed(request, press)
        tournament = await self._tournaments.apply(
            tournament.id, lambda now: moves.finish(now, request.user.id)
        )
        await request.update(_how_it_ends(tournament))

    @command("tournament cancel", N_("Call a tournament off, or end it early if it is under way (director)"))
    @describe(name=_WHICH)
    @suggesting(name=_names)
    async def ask_to_cancel(self, request: Request, name: Name | None = None) -> None:
        await _ask_to_cancel(request, await self._meant(request, name))

    @button(AskToCancel)
    async def ask_to_cancel_this(self, request: Request, press: AskToCancel) -> None:
        await _ask_to_cancel(request, await self._pressed(request, press))

    @button(Cancel)
    async def cancel(self, request: Request, press: Cancel) -> None:
        tournament = await self._pressed(request, press)
        with as_a_cash_game(tournament):
            tournament = await self._tournaments.apply(
                tournament.id, lambda now: moves.cancel(now, request.user.id, for_good=press.for_good)
            )
        await request.update(
            sentences(_how_it_ends(tournament), next_week(tournament) if tournament.state.ending else "")
        )

    async def _meant(
        self, request: Request, name: str | None, *, begun: bool | None = None
    ) -> ClubTournament:
        require_director(request.interaction, await self._clubs.get(request.guild_id))
        return meant(self._tournaments, request, name, begun=begun)

    async def _in_play(self, request: Request, name: str | None) -> ClubTournament:
        """Finds the tournament for a command that a cash game leaves to its table's host."""
        tournament = await self._meant(request, name, begun=True)
        if tournament.plan.cash:
            words = _(
                "{name} is a cash game. Once its table is open, its host runs it with **Host**, under More."
            )
            raise Declined(words.format(name=name_of(tournament)))
        return tournament

    async def _pressed(self, request: Request, press: TournamentPress) -> ClubTournament:
        require_director(request.interaction, await self._clubs.get(request.guild_id))
        return await pressed(self._tournaments, request, press)


async def _ask_to_cancel(request: Request, tournament: ClubTournament) -> None:
    with as_a_cash_game(tournament):
        moves.require_cancellable(tournament)
    await request.update(screens.cancel_question(tournament))


def _require_removable(tournament: ClubTournament, who: PlayerId) -> None:
    player = tournament.state.find(who)
    if who not in tournament.signed_up and (player is None or player.removed or player.left):
        raise Declined(_("<@{person}> is not in {name}.").format(person=who, name=name_of(tournament)))


def _how_it_ends(tournament: ClubTournament) -> str:
    if tournament.phase is Phase.CALLED_OFF:
        words = _("{name} is cancelled.")
    else:
        words = (
            _("{name} has ended.") if tournament.state.ending else _("{name} ends with the hands in play.")
        )
    return words.format(name=name_of(tournament))
