"""Builds a season's table, one person's results, what the channel is told, and the file."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.common.days import day_at
from bot.common.words.counts import count_games
from bot.common.words.language import N_, _, fixed, listing, long_date, ngettext, number, ordinal
from bot.common.words.text import bold, bold_names, dotted, lines, paragraphs, plain, sentences
from bot.discord_io.outgoing.buttons import Button, Dismiss, Press
from bot.discord_io.outgoing.posts import GOLD, Attachment, Post
from bot.discord_io.outgoing.spreadsheets import Cell, person_cell, spreadsheet, time_cell
from bot.seasons.rules import (
    FEWEST_PEOPLE,
    LeftOut,
    Season,
    SeasonResult,
    SeasonStanding,
    games_of,
    race,
)
from bot.table.pictures.race import STYLES, draw_chart

LISTED, RESULTS_A_PAGE = 15, 15
PAGE_STEP = 1_000_000  # A button's one number holds a page of results, times this, and a row of the table.
_WHERE_TO_LOOK = N_("/club season has the chart, and everyone's results.")
_LEFT_OUT = {
    LeftOut.NOT_A_TOURNAMENT: N_(
        "Game {number} does not count in {season}, which is only for `/tournament`."
    ),
    LeftOut.TOO_FEW_PEOPLE: N_(
        "Game {number} does not count in {season}, as fewer than {least} people played."
    ),
    LeftOut.STACK_CHANGED: N_("Game {number} does not count in {season}, as its host changed a stack."),
    LeftOut.NO_RESULT: N_("Game {number} does not count in {season}, as it ended with no result."),
}

SeasonTable = Sequence[SeasonStanding]


class ShowSeason(Press, custom_id="0:{season_id}:season:0"):
    """Shows a season's standings, or the latest season's if the id is 0."""

    season_id: int = 0


class SeasonResults(Press, custom_id="0:{season_id}:results:{place}"):
    """Lists one person's results."""

    season_id: int
    place: int  # Their row of the standings, plus `PAGE_STEP` for each page.


class ExportSeason(Press, custom_id="0:{season_id}:season-file:0"):
    """Sends a season's results as a spreadsheet."""

    season_id: int


class EndSeason(Press, custom_id="0:{season_id}:season-end:0"):
    """Confirms the end of a season."""

    season_id: int


def season_table(
    season: Season,
    table: SeasonTable,
    others: Sequence[Season],
    now: float,
    reader: int,
    zone: str,
    *,
    organiser: bool,
) -> Post:
    """Builds a season's standings. `others` are all of the server's, oldest first."""
    at = [each.id for each in others].index(season.id)
    own = next((row for row, standing in enumerate(table) if standing.user_id == reader), 0)
    actions = [Button(_("Results"), SeasonResults(season.id, own), enabled=bool(table))]
    if organiser:
        actions.append(Button(_("Export"), ExportSeason(season.id), enabled=bool(table)))
    turning = [
        Button(label, ShowSeason(others[to].id))
        for label, to in ((_("Earlier season"), at - 1), (_("Later season"), at + 1))
        if 0 <= to < len(others)
    ]
    return Post(
        title=_title(season),
        body=paragraphs(
            _crowning(table) if season.over(now) and table else "",
            _listed(table, reader) or _("No game has counted."),
            _rules(season, now, zone),
        ),
        footer=count_games(len(games_of(table))),
        colour=GOLD,
        rows=[actions, turning],
    )


def race_chart(season: Season, table: SeasonTable) -> Attachment:
    played = games_of(table)
    leaders = [
        (each.name, [round(total) for total in race(season, each, played)]) for each in table[: len(STYLES)]
    ]
    alt = _("A line chart of the leaders' points over {games}. The totals are in the message.")
    picture = draw_chart(leaders, label=_("Points"), steps=_("Games played"))
    return Attachment("season.png", picture, alt.format(games=count_games(len(played))))


def results_of_one(season: Season, table: SeasonTable, row: int, page: int) -> Post:
    """Lists one person's results, the latest first. Rows and pages count from 0."""
    standing = table[row]
    latest, first = standing.results[::-1], page * RESULTS_A_PAGE
    listed = (
        _result_line(each, counts=each in standing.counted) for each in latest[first : first + RESULTS_A_PAGE]
    )

    def turn(label: str, to_row: int, to_page: int = 0) -> Button:
        press = SeasonResults(season.id, max(0, to_row) + to_page * PAGE_STEP)
        return Button(label, press, enabled=0 <= to_row < len(table))

    more = [turn(_("Earlier games"), row, page + 1)] if len(latest) > first + RESULTS_A_PAGE else []
    return Post(
        title=_title(season),
        body=paragraphs(_standing_line(standing, bold(standing.name)), lines(*listed)),
        footer=_("Place k of n people scores 10 × √(n ÷ k)."),
        colour=GOLD,
        rows=[
            [turn(_("Player above"), row - 1), turn(_("Player below"), row + 1)],
            [*more, Button(_("Back"), ShowSeason(season.id))],
        ],
    )


def confirm_end(season: Season) -> Post:
    question = _(
        "End {season} now, and announce its champion here? Games still in play will not count in it."
    )
    buttons = [
        Button(_("End the season"), EndSeason(season.id), ButtonStyle.danger),
        Button(_("Back"), Dismiss()),
    ]
    return Post(question.format(season=bold(season.name)), rows=[buttons])


def opening(season: Season, zone: str) -> Post:
    body = paragraphs(_("A new season has begun."), _rules(season, season.starts_at, zone))
    return Post(title=_title(season), body=body, colour=GOLD)


def after_game(season: Season, table: SeasonTable, game_id: int) -> Post:
    body = paragraphs(
        _("The standings after game {number}, with its points:").format(number=game_id),
        _listed(table, gains_in=game_id),
    )
    return Post(title=_title(season), body=body, footer=_(_WHERE_TO_LOOK), colour=GOLD)


def left_out(season: Season, game_id: int, why: LeftOut) -> Post:
    return Post(_(_LEFT_OUT[why]).format(number=game_id, season=bold(season.name), least=FEWEST_PEOPLE))


def champion(season: Season, table: SeasonTable) -> Post:
    if not table:
        return Post(title=_title(season), body=_("The season is over, and no game counted."), colour=GOLD)
    body = paragraphs(_crowning(table), _listed(table))
    return Post(title=_title(season), body=body, footer=_(_WHERE_TO_LOOK), colour=GOLD)


def results_file(season: Season, table: SeasonTable, zone: str) -> Post:
    """Builds a spreadsheet with a row for each result, in the order of the standings."""
    rows: list[list[Cell]] = [
        [
            *(_("Season"), _("Rank"), _("Name"), _("Discord"), _("Total"), _("Game")),
            *(_("Ended ({zone})").format(zone=zone), _("Place"), _("People"), _("Points"), _("Counts")),
        ]
    ]
    for each in table:
        whose: list[Cell] = [season.name, each.rank, each.name, person_cell(each.user_id), each.points]
        counted = set(each.counted)
        for result in each.results:
            game: list[Cell] = [result.game_id, time_cell(result.ended_at, zone), result.place, result.people]
            rows.append([*whose, *game, round(result.points, 4), _("yes") if result in counted else _("no")])
    told = _("Every result in {season}.").format(season=bold(season.name))
    return Post(told, file=spreadsheet(f"season-{season.id}", rows))


def _title(season: Season) -> str:
    return _("Season: {name}").format(name=plain(season.name))


def _rules(season: Season, now: float, zone: str) -> str:
    if season.ends_at is None:
        dates = _("It began on {first}, and runs until it is ended.")
    else:
        dates = (
            _("It ran from {first} to {last}.") if season.over(now) else _("It runs from {first} to {last}.")
        )
    if season.only_tournaments:
        games = _("Each `/tournament` with {fewest} or more people counts.")
    else:
        games = _("Each game with {fewest} or more people counts.")
    best = ngettext(
        "Only each player's best result is added up.",
        "Only each player's best {count} results are added up.",
        season.best or 0,
    )
    first, last = season.starts_at, max(season.starts_at, (season.ends_at or 0) - 1)
    return sentences(
        dates.format(first=long_date(day_at(first, zone)), last=long_date(day_at(last, zone))),
        games.format(fewest=number(FEWEST_PEOPLE)),
        best.format(count=number(season.best)) if season.best else "",
    )


def _crowning(table: SeasonTable) -> str:
    winners = [bold(standing.name) for standing in table[:LISTED] if standing.rank == 1]
    sentence = ngettext("🏆 {names} is the champion!", "🏆 {names} share the title!", len(winners))
    return sentence.format(names=listing(winners))


def _listed(table: SeasonTable, reader: int | None = None, gains_in: int | None = None) -> str:
    """Returns the leaders, and the reader wherever they stand."""
    shown = [each for row, each in enumerate(table) if row < LISTED or each.user_id == reader]
    names, others = bold_names({each.user_id: each.name for each in shown}), len(table) - len(shown)
    more = ngettext("{count} more player has points.", "{count} more players have points.", others)
    return lines(
        *(_standing_line(each, names[each.user_id], gains_in) for each in shown),
        more.format(count=number(others)) if others else "",
    )


def _standing_line(standing: SeasonStanding, name: str, gains_in: int | None = None) -> str:
    gained = next((result.points for result in standing.counted if result.game_id == gains_in), None)
    total = _("{points} points").format(points=fixed(standing.points, 1))
    if gains_in is None:
        return dotted(ordinal(standing.rank), name, total, count_games(len(standing.results)))
    return dotted(ordinal(standing.rank), name, total, f"+{fixed(gained, 1)}" if gained else "")


def _result_line(result: SeasonResult, *, counts: bool) -> str:
    points = _("**{points}** points") if counts else _("{points}, not counted")
    return dotted(
        _("Game {number}").format(number=result.game_id),
        _("{place} of {people}").format(place=ordinal(result.place), people=number(result.people)),
        points.format(points=fixed(result.points, 1)),
    )
