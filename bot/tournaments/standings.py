"""Lists everyone in a tournament, a page at a time: registered, still playing, or placed."""

from dataclasses import replace

from bot.common.words.counts import count_chips, count_hands
from bot.common.words.language import _, listing, ngettext, ordinal
from bot.common.words.text import bold, dotted, lines, paragraphs, plain
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import GOLD, Post
from bot.table.buttons import ShowLeaderboard
from bot.table.words import payouts
from bot.tournaments import buttons
from bot.tournaments.podium import STEPS, Medallist
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.words import buy_ins, formats
from engine.game import Ending
from engine.roster import PlayerStanding
from engine.tournament.tournament import Tournament

PAGE = 20


def final_standings(tournament: ClubTournament) -> Post:
    """Builds the first page of the final standings.

    The others are private, so that one reader cannot turn it for everyone.
    """
    state, everyone = tournament.state, _lines(tournament)
    board = Button(_("Leaderboard"), ShowLeaderboard(state.solo))
    more = [buttons.page(tournament, _("More places"), 1)] if len(everyone) > PAGE else []
    players = ngettext("{count} player", "{count} players", state.players).format(count=state.players)
    game = _("Game {number}").format(number=tournament.game_number) if tournament.game_number else ""
    return Post(
        title=_("Final standings"),
        body=paragraphs(_how_it_ended(tournament), lines(*everyone[:PAGE]), _how_it_paid(state)),
        footer=dotted(game, players, count_hands(state.hands_played), _page_of(0, everyone)),
        colour=GOLD,
        rows=[[*more, board, buttons.structure(tournament)]],
    )


def standings_page(tournament: ClubTournament, page: int) -> Post:
    everyone = _lines(tournament)
    last = _pages(everyone) - 1
    page = min(page, last)
    turning = [
        buttons.page(tournament, _("Previous"), max(0, page - 1), enabled=page > 0),
        buttons.page(tournament, _("Next"), page + 1, enabled=page < last),
    ]
    post = Post(
        title=_("Standings") if tournament.state.begun else _("Entrants"),
        body=paragraphs(buttons.name_of(tournament), lines(*everyone[page * PAGE :][:PAGE])),
        footer=_page_of(page, everyone),
        rows=[turning] if last else (),
    )
    return (
        replace(post, title=_("Final standings"), colour=GOLD) if tournament.phase is Phase.FINISHED else post
    )


def standing_line(tournament: ClubTournament, player: PlayerStanding) -> str:
    place = ordinal(player.place) if player.place and tournament.phase is not Phase.CALLED_OFF else ""
    chips = _("left") if player.left else count_chips(player.stack) if player.stack else ""
    return dotted(place, bold(player.name), _("removed") if player.removed else chips)


def medallists(tournament: Tournament) -> list[Medallist]:
    best = tournament.standings()[:STEPS]
    return [Medallist(each.id, each.name, each.computer, each.place or 1) for each in best]


def podium_alt_text(podium: list[Medallist]) -> str:
    places = [_("{name} {place}").format(name=each.name, place=ordinal(each.place)) for each in podium]
    return _("The podium: {places}.").format(places=listing(places))


def _lines(tournament: ClubTournament) -> list[str]:
    state = tournament.state
    if not state.begun:
        return [plain(name) for name in state.registered.values()]
    won = buy_ins.prizes(state)
    return [
        dotted(standing_line(tournament, each), won.get(each.id, ""), _table_of(tournament, each))
        for each in state.standings()
    ]


def _table_of(tournament: ClubTournament, player: PlayerStanding) -> str:
    channel_id = tournament.channel_of(player.id)
    return f"<#{channel_id}>" if channel_id and len(tournament.state.tables) > 1 else ""


def _pages(everyone: list[str]) -> int:
    return max(1, -(-len(everyone) // PAGE))


def _page_of(page: int, everyone: list[str]) -> str:
    pages = _pages(everyone)
    return _("Page {page} of {pages}").format(page=page + 1, pages=pages) if pages > 1 else ""


def _how_it_paid(tournament: Tournament) -> str:
    """Explains how the prizes were paid.

    Once a stack has been paid its value, the usual shares no longer say who got what.
    """
    pool = buy_ins.pool(tournament) if tournament.payouts.cashed_out else formats.paid_places(tournament)
    return lines(pool, payouts.model_used(tournament), payouts.places_skipped(tournament))


def _how_it_ended(tournament: ClubTournament) -> str:
    everyone = tournament.state.standings()
    winners = [bold(each.name) for each in everyone if each.place == everyone[0].place]
    won = ngettext(
        "🏆 {names} wins {tournament}!", "🏆 {names} share first place in {tournament}!", len(winners)
    )
    if len(winners) > STEPS:
        won = _("🏆 {count} players share first place in {tournament}!")
    why = ""
    if tournament.state.ended_in_a_deal:
        why = _("🤝 Those still in agreed a deal, so their places go by chips.")
    elif tournament.state.ending is Ending.LAST_HAND:
        why = _("It was ended early, so the places go by chips.")
    elif any(each.stack and not each.left for each in everyone[1:]):
        why = _("No people are left in, so the computer players are placed by chips.")
    return lines(
        won.format(names=listing(winners), count=len(winners), tournament=buttons.name_of(tournament)),
        why,
    )
