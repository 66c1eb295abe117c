"""Builds the pages of a tournament's table that show no hand, and what is said to someone who comes
or goes.
"""

from collections.abc import Iterable, Mapping, Sequence

from discord import ButtonStyle

from bot.common.words.counts import count_chips, count_hands
from bot.common.words.language import N_, _, listing, ngettext, number, ordinal
from bot.common.words.text import bold, dotted, lines, paragraphs, relative, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import ComeBack, Review, Scores, SeeDeal
from bot.table.rules.session import PublicView
from bot.tournaments.buttons import EnterAgain, MyTable, tag_of
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.tables import game_at
from bot.tournaments.words import buy_ins
from engine.game import Ending
from engine.table.seats import PlayerId
from engine.tournament.seating import FINAL_TABLE
from engine.tournament.tournament import Hold

_LONGEST_THREAD_NAME = 100  # Discord's limit.
_HOLDS = {
    Hold.PAUSED: (N_("Paused"), N_("The director has paused the tournament. The blinds wait too.")),
    Hold.FINISHING: (N_("Last hands"), N_("The tournament ends when the other tables finish their hands.")),
    Hold.RE_ENTRY: (N_("Waiting"), N_("The tournament ends in two minutes, unless someone enters again.")),
    Hold.BREAK: (N_("Break"), N_("The break starts when every table has finished its hand.")),
    Hold.DEAL: (N_("Waiting"), N_("A deal has been proposed. Play goes on unless everyone agrees to it.")),
    Hold.EVERYONE_AWAY: (N_("Paused"), N_("Everyone is sitting out. Play goes on when anyone comes back.")),
    Hold.HAND_FOR_HAND: (
        N_("Hand for hand"),
        N_("The next player out just misses the top {places}, so every table deals one hand at a time."),
    ),
    Hold.FINAL_TABLE: (N_("Final table next"), N_("Its seats are drawn when every hand in play has ended.")),
    Hold.SHORT: (N_("Waiting for players"), N_("Players will move here as other tables finish their hands.")),
}


def table_name(table: int) -> str:
    return _("Final table") if table == FINAL_TABLE else _("Table {number}").format(number=table)


def thread_name(tournament: ClubTournament, table: int) -> str:
    return dotted(table_name(table), tournament.plan.name)[:_LONGEST_THREAD_NAME]


def seating(view: PublicView) -> Post:
    return Post(
        title=table_name(game_at(view).number),
        body=paragraphs(_seats(view), _("Anyone may watch.")),
        footer=_("Game {number}").format(number=view.id),
    )


def held(view: PublicView) -> Post:
    game = game_at(view)
    title, why = map(_, _HOLDS[game.hold or Hold.SHORT])
    why = why.format(places=number(game.briefing.paid_places))
    if game.hold is Hold.BREAK and view.clock_ends:
        why = _("Play resumes {when}, at every table.").format(when=relative(view.clock_ends))
    away = any(person.sitting_out for person in game.people)
    back = [Button(_("I'm back"), ComeBack(view.id), ButtonStyle.primary)] if away else []
    scores = Button(_("Scores"), Scores(view.id))
    deal = (
        [Button(_("See the deal"), SeeDeal(view.id), ButtonStyle.primary)] if game.hold is Hold.DEAL else []
    )
    return Post(title=title, body=paragraphs(why, _seats(view)), colour=SLATE, rows=[[*deal, *back, scores]])


def closed(view: PublicView) -> Post:
    game, card = game_at(view), view.parent_id or view.channel_id
    if game.ending is Ending.BROKEN:
        why = _("Its players have moved to other tables. The tournament goes on in <#{channel}>.")
    elif game.ending in (Ending.PLAYED_OUT, Ending.LAST_HAND):
        why = _("The tournament is over. Its standings are in <#{channel}>.")
    else:
        why = _("The tournament has been called off. Its card in <#{channel}> says why.")
    offered = [
        (_("My table"), MyTable(view.tournament_id or 0), game.ending is Ending.BROKEN),
        (_("Review"), Review(view.id), True),
        (_("Scores"), Scores(view.id), True),
    ]
    return Post(
        title=_("Table closed"),
        body=why.format(channel=card),
        footer=dotted(_("Game {number}").format(number=view.id), count_hands(game.hands_played)),
        colour=SLATE,
        rows=[[Button(label, press) for label, press, wanted in offered if wanted]],
    )


def welcome(people: Sequence[int]) -> Post:
    text = ngettext(
        "{people}, your seat is here. Your first turn has an extra minute.",
        "{people}, your seats are here. Each first turn has an extra minute.",
        len(people),
    )
    return Post(text.format(people=_mentions(people)))


def moved(by_channel: Mapping[int, Sequence[int]]) -> Post:
    """Tells those who have just left a table where they have gone."""

    def line(channel: int, people: Sequence[int]) -> str:
        text = ngettext("{people} moves to <#{channel}>.", "{people} move to <#{channel}>.", len(people))
        return text.format(people=_mentions(people), channel=channel)

    return Post(lines(*(line(channel, people) for channel, people in by_channel.items())))


def knocked_out(tournament: ClubTournament, person_id: PlayerId) -> Post:
    state = tournament.state
    place = state.former[person_id].place or state.players
    if state.entry_open:
        told = _("<@{person}>, you are out, in {place} place of {players} for now. Entry is still open.")
    elif sum(out.place == place for out in state.former.values()) > 1:
        told = _("<@{person}>, you tie for {place} place of {players}.")
    else:
        told = _("<@{person}>, you finish in {place} place of {players}.")
    text = told.format(person=person_id, place=ordinal(place), players=number(state.players))
    if state.may_re_enter(person_id):
        offer = _("You can enter again, with {chips}.").format(chips=count_chips(state.settings.chips))
        press = EnterAgain(tournament.id, tag_of(person_id))
        again = Button(_("Enter again"), press, ButtonStyle.success)
        return Post(sentences(text, offer, buy_ins.cost(state.format)), rows=[[again]])
    in_the_money = state.format.buy_in and state.places_final and place <= state.paid_places
    paid = _("That is a paid place.") if in_the_money else ""
    return Post(sentences(text, paid, "" if state.ending else _("You can watch any table.")))


def _seats(view: PublicView) -> str:
    by_chair = sorted(view.game.seated, key=lambda player: player.chair)
    return lines(
        *(
            dotted(bold(player.name), number(player.stack), _("sitting out") if player.sitting_out else "")
            for player in by_chair
        )
    )


def _mentions(people: Iterable[int]) -> str:
    return listing([f"<@{who}>" for who in people])
