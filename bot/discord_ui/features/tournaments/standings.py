"""Lists everyone in a night, a page at a time: registered, still playing, or placed."""

from dataclasses import replace

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import GOLD, Post
from bot.discord_ui.features.tournaments import buttons
from bot.domain.tournaments.night import Night, Phase
from bot.pictures.podium import STEPS, Medallist
from bot.words import payouts
from bot.words.counts import count_chips, count_hands
from bot.words.language import _, listing, ngettext, ordinal
from bot.words.payouts import model_used
from bot.words.text import bold, dotted, lines, paragraphs, plain
from bot.words.tournaments import buy_ins, formats
from engine.game import Ending
from engine.roster import Entrant
from engine.tournament.tournament import Tournament

PAGE = 20


def final_standings(night: Night) -> Post:
    """Builds the first page of the final standings.

    The others are private, so that one reader cannot turn it for everyone.
    """
    tournament, everyone = night.tournament, _lines(night)
    board = Button(_("Leaderboard"), Press(Verb.SOLO_BOARD if tournament.solo else Verb.LEADERBOARD))
    more = [buttons.page(night, _("More places"), 1)] if len(everyone) > PAGE else []
    players = ngettext("{count} player", "{count} players", tournament.players).format(
        count=tournament.players
    )
    game = _("Game {number}").format(number=night.game_number) if night.game_number else ""
    return Post(
        title=_("Final standings"),
        body=paragraphs(_how_it_ended(night), lines(*everyone[:PAGE]), _how_it_paid(tournament)),
        footer=dotted(game, players, count_hands(tournament.hands_played), _page_of(0, everyone)),
        colour=GOLD,
        rows=[[*more, board, buttons.structure(night)]],
    )


def standings_page(night: Night, page: int) -> Post:
    everyone = _lines(night)
    last = _pages(everyone) - 1
    page = min(page, last)
    turning = [
        buttons.page(night, _("Previous"), max(0, page - 1), enabled=page > 0),
        buttons.page(night, _("Next"), page + 1, enabled=page < last),
    ]
    post = Post(
        title=_("Standings") if night.tournament.begun else _("Entrants"),
        body=paragraphs(buttons.name_of(night), lines(*everyone[page * PAGE :][:PAGE])),
        footer=_page_of(page, everyone),
        rows=[turning] if last else (),
    )
    return replace(post, title=_("Final standings"), colour=GOLD) if night.phase is Phase.FINISHED else post


def standing_line(night: Night, entrant: Entrant) -> str:
    place = ordinal(entrant.place) if entrant.place and night.phase is not Phase.CALLED_OFF else ""
    chips = _("left") if entrant.left else count_chips(entrant.stack) if entrant.stack else ""
    return dotted(place, bold(entrant.name), _("removed") if entrant.removed else chips)


def medallists(tournament: Tournament) -> list[Medallist]:
    best = tournament.standings()[:STEPS]
    return [Medallist(each.id, each.name, each.computer, each.place or 1) for each in best]


def podium_alt_text(podium: list[Medallist]) -> str:
    places = [_("{name} {place}").format(name=each.name, place=ordinal(each.place)) for each in podium]
    return _("The podium: {places}.").format(places=listing(places))


def _lines(night: Night) -> list[str]:
    tournament = night.tournament
    if not tournament.begun:
        return [plain(name) for name in tournament.registered.values()]
    won = buy_ins.prizes(tournament)
    return [
        dotted(standing_line(night, each), won.get(each.id, ""), _table_of(night, each))
        for each in tournament.standings()
    ]


def _table_of(night: Night, entrant: Entrant) -> str:
    channel_id = night.channel_of(entrant.id)
    return f"<#{channel_id}>" if channel_id and len(night.tournament.tables) > 1 else ""


def _pages(everyone: list[str]) -> int:
    return max(1, -(-len(everyone) // PAGE))


def _page_of(page: int, everyone: list[str]) -> str:
    pages = _pages(everyone)
    return _("Page {page} of {pages}").format(page=page + 1, pages=pages) if pages > 1 else ""


def _how_it_paid(tournament: Tournament) -> str:
    """Explains how the prizes were paid.

    Once a stack has been paid its value, the usual shares no longer say who got what.
    """
    by_value = payouts.model_used(tournament)
    pool = buy_ins.pool(tournament) if by_value else formats.paid_places(tournament)
    return lines(pool, by_value, payouts.places_skipped(tournament))


def _how_it_ended(night: Night) -> str:
    everyone = night.tournament.standings()
    winners = [bold(each.name) for each in everyone if each.place == everyone[0].place]
    won = ngettext(
        "🏆 {names} wins {tournament}!", "🏆 {names} share first place in {tournament}!", len(winners)
    )
    if len(winners) > STEPS:
        won = _("🏆 {count} players share first place in {tournament}!")
    why = ""
    if night.tournament.ending is Ending.LAST_HAND:
        why = _("It was ended early, so the places go by chips.")
    elif any(each.stack and not each.left for each in everyone[1:]):
        why = _("No people are left in, so the computer players are placed by chips.")
    return lines(
        won.format(names=listing(winners), count=len(winners), tournament=buttons.name_of(night)),
        why,
        model_used(night.tournament),
    )
