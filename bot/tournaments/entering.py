"""Handles the card's buttons, and `/tournament list`."""

from dataclasses import replace
from random import Random

from bot.common.errors import Denial, Denied
from bot.common.settings.people import People
from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _
from bot.common.words.text import lines, sentences
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.posts import Post
from bot.table.requests.buy_ins import offer_on_joining
from bot.table.requests.request import Request
from bot.table.requests.threads import Threads
from bot.table.rules.play.moves import join
from bot.table.running.registry import Registry
from bot.table.storage.clubs import Clubs
from bot.table.words.seats import joined, where_cards_come
from bot.tournaments import buttons, screens
from bot.tournaments.buttons import (
    AddOn,
    EnterAgain,
    MyTable,
    Register,
    Standings,
    Structure,
    Withdraw,
    tag_of,
)
from bot.tournaments.card import where_the_table_is
from bot.tournaments.cash.words import as_a_cash_game, chips_taken
from bot.tournaments.finding import in_sight, pressed
from bot.tournaments.rules import cash_table, moves
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.standings import standings_page
from bot.tournaments.words import buy_ins


class EntryHandlers:
    def __init__(
        self,
        tournaments: TournamentRegistry,
        registry: Registry,
        threads: Threads,
        clubs: Clubs,
        people: People,
        rng: Random,
    ) -> None:
        self._registry, self._threads = registry, threads
        self._tournaments, self._clubs, self._people, self._rng = tournaments, clubs, people, rng

    @command("tournament list", N_("The tournaments that are coming, and those in play"))
    async def coming(self, request: Request) -> None:
        await request.reply(screens.coming(in_sight(self._tournaments, request.interaction)))

    @button(Register, EnterAgain)
    async def register(self, request: Request, press: Register | EnterAgain) -> None:
        tournament = await pressed(self._tournaments, request, press)
        if _is_anothers_offer(request, tournament):
            own = screens.own_place(tournament, request.user.id)
            await request.reply(replace(own, text=lines(_("That button is for another player."), own.text)))
            return
        if tournament.table and tournament.phase is Phase.TABLE_OPEN:
            game = (await self._registry.get(tournament.table.game_id)).game
            if not cash_table.must_wait(tournament, game, request.user.id):
                await self._sit_down(request, tournament, tournament.table.game_id)
                return
        will_pay = tournament.plan.buy_in and tournament.phase is Phase.REGISTERING
        # A weekly tournament can outlast its server's bankrolls.
        if will_pay and not (await self._clubs.get(tournament.guild_id)).bankroll:
            raise Denied(Denial.NO_BANKROLLS)
        cards = where_cards_come(await self._people.get(request.user.id))
        with as_a_cash_game(tournament):
            tournament = await self._tournaments.apply(
                tournament.id, lambda now: moves.register(now, request.user, self._rng)
            )
        if request.user.id in tournament.waiting:
            await request.update(screens.own_place(tournament, request.user.id))
            return
        reminder = (
            _("I will mention you here shortly before it starts.")
            if tournament.starts_at and not tournament.reminded
            else ""
        )
        place = screens.own_place(tournament, request.user.id).text
        paid = buy_ins.paid(tournament.state.format) or chips_taken(tournament.plan)
        await request.update(Post(lines(place, paid, "" if tournament.state.begun else reminder, cards)))

    async def _sit_down(self, request: Request, tournament: ClubTournament, game_id: int) -> None:
        """Seats a latecomer at a cash game's table. Someone who has a seat is only shown the way."""
        session = await self._registry.get(game_id)
        view = session.public
        answer = Post() if view.game.table.find(request.user.id) else offer_on_joining(session, request.user)
        if answer is None:
            user, own = await self._registry.arriving(request.user), await self._people.get(request.user.id)
            view = (await self._registry.apply(game_id, lambda now: join(now, user, self._rng))).public
            answer = Post(joined(view, user.id, own))
        if view.parent_id:
            self._threads.bring(view.channel_id, [request.user.id])
        await request.reply(replace(answer, text=sentences(where_the_table_is(tournament), answer.text)))

    @button(Withdraw)
    async def withdraw(self, request: Request, press: Withdraw) -> None:
        tournament = await pressed(self._tournaments, request, press)
        with as_a_cash_game(tournament):
            await self._tournaments.apply(tournament.id, lambda now: moves.withdraw(now, request.user.id))
        had_paid = request.user.id in tournament.state.registered
        gone = _("You have withdrawn from {name}.").format(name=buttons.name_of(tournament))
        await request.reply(sentences(gone, buy_ins.returned(tournament.state.format) if had_paid else ""))

    @button(AddOn)
    async def add_on(self, request: Request, press: AddOn) -> None:
        tournament = await pressed(self._tournaments, request, press)
        await self._tournaments.apply(tournament.id, lambda now: moves.add_on(now, request.user.id))
        added = _("You have added {chips} to your stack.")
        rules = tournament.state.format
        await request.reply(sentences(added.format(chips=count_chips(rules.add_on)), buy_ins.paid(rules)))

    @button(MyTable)
    async def my_table(self, request: Request, press: MyTable) -> None:
        await request.reply(
            screens.own_place(await pressed(self._tournaments, request, press), request.user.id)
        )

    @button(Structure)
    async def structure(self, request: Request, press: Structure) -> None:
        tournament = await pressed(self._tournaments, request, press)
        if table := tournament.table:  # Its host may have changed them.
            await request.reply(screens.cash_rules((await self._registry.get(table.game_id)).game.settings))
        else:
            await request.reply(screens.structure(tournament))

    @button(Standings)
    async def standings(self, request: Request, press: Standings) -> None:
        await request.update(standings_page(await pressed(self._tournaments, request, press), press.page))


def _is_anothers_offer(request: Request, tournament: ClubTournament) -> bool:
    """Returns whether the button was offered to someone else.

    The whole table sees Enter again. Before buttons had eras, only its message said whose it was.
    """
    press, message = request.press, request.interaction.message
    if isinstance(press, EnterAgain):
        return press.tag != tag_of(request.user.id)
    mentioned = message.raw_mentions if message and not press.era and tournament.state.begun else []
    return len(mentioned) == 1 and request.user.id not in mentioned
