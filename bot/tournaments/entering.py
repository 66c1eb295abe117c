"""Handles the card's buttons, and `/tournament list`."""

from dataclasses import replace
from random import Random

from bot.common.errors import Denial, Denied
from bot.common.settings.people import People
from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _
from bot.common.words.text import lines, sentences
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.buttons import Verb, tag_of
from bot.discord_io.outgoing.posts import Post
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs
from bot.table.words.seats import where_cards_come
from bot.tournaments import buttons, screens
from bot.tournaments.finding import in_sight, pressed
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.standings import standings_page
from bot.tournaments.words import buy_ins


class EntryHandlers:
    def __init__(self, tournaments: TournamentRegistry, clubs: Clubs, people: People, rng: Random) -> None:
        self._tournaments, self._clubs, self._people, self._rng = tournaments, clubs, people, rng

    @command("tournament list", N_("The tournaments that are coming, and those in play"))
    async def coming(self, request: Request) -> None:
        await request.reply(screens.coming(in_sight(self._tournaments, request.interaction)))

    @button(Verb.REGISTER)
    @button(Verb.ENTER_AGAIN)
    async def register(self, request: Request) -> None:
        tournament = await pressed(self._tournaments, request)
        if _is_anothers_offer(request, tournament):
            own = screens.own_place(tournament, request.user.id)
            await request.reply(replace(own, text=lines(_("That button is for another player."), own.text)))
            return
        will_pay = tournament.state.format.buy_in and tournament.phase is Phase.REGISTERING
        # A weekly tournament can outlast its server's bankrolls.
        if will_pay and not (await self._clubs.get(tournament.guild_id)).bankroll:
            raise Denied(Denial.NO_BANKROLLS)
        cards = where_cards_come(await self._people.get(request.user.id))
        tournament = await self._tournaments.apply(
            tournament.id, lambda now: moves.register(now, request.user, self._rng)
        )
        reminder = (
            _("I will mention you here shortly before it starts.")
            if tournament.starts_at and not tournament.reminded
            else ""
        )
        place = screens.own_place(tournament, request.user.id).text
        paid = buy_ins.paid(tournament.state.format)
        await request.update(Post(lines(place, paid, "" if tournament.state.begun else reminder, cards)))

    @button(Verb.WITHDRAW)
    async def withdraw(self, request: Request) -> None:
        tournament = await pressed(self._tournaments, request)
        await self._tournaments.apply(tournament.id, lambda now: moves.withdraw(now, request.user.id))
        gone = _("You have withdrawn from {name}.").format(name=buttons.name_of(tournament))
        await request.reply(sentences(gone, buy_ins.returned(tournament.state.format)))

    @button(Verb.ADD_ON)
    async def add_on(self, request: Request) -> None:
        tournament = await pressed(self._tournaments, request)
        await self._tournaments.apply(tournament.id, lambda now: moves.add_on(now, request.user.id))
        added = _("You have added {chips} to your stack.")
        rules = tournament.state.format
        await request.reply(sentences(added.format(chips=count_chips(rules.add_on)), buy_ins.paid(rules)))

    @button(Verb.MY_TABLE)
    async def my_table(self, request: Request) -> None:
        await request.reply(screens.own_place(await pressed(self._tournaments, request), request.user.id))

    @button(Verb.STRUCTURE)
    async def structure(self, request: Request) -> None:
        await request.reply(screens.structure(await pressed(self._tournaments, request)))

    @button(Verb.ENTRANTS)
    async def standings(self, request: Request) -> None:
        await request.update(standings_page(await pressed(self._tournaments, request), request.press.turn))


def _is_anothers_offer(request: Request, tournament: ClubTournament) -> bool:
    """Returns whether the button was offered to someone else.

    The whole table sees Enter again. Before buttons had eras, only its message said whose it was.
    """
    press, message = request.press, request.interaction.message
    if press.verb is Verb.ENTER_AGAIN:
        return press.turn != tag_of(request.user.id)
    mentioned = message.raw_mentions if message and not press.era and tournament.state.begun else []
    return len(mentioned) == 1 and request.user.id not in mentioned
