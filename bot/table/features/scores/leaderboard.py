"""Builds a server's leaderboard."""

from collections.abc import Mapping, Sequence

from bot.common.words.counts import count_games
from bot.common.words.language import N_, _, fixed, mid_sentence, ngettext, number, ordinal, signed
from bot.common.words.text import bold_names, dotted, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import GOLD, Post
from bot.table.buttons import ShowLeaderboard
from bot.table.rules.scores.ranking import Ladder, Standing, ranks
from bot.table.words.periods import PERIOD_NAMES, Period
from engine.rules.settings import Difficulty, Mode

LISTED = 10
LISTED_IN_ALL = 30  # Over all the ladders of one message, so that it stays within Discord's limit.


_LADDERS = {
    Ladder(Mode.TOURNAMENT): N_("Tournaments"),
    Ladder(Mode.TOURNAMENT, Difficulty.EASY): N_("Tournaments against easy players"),
    Ladder(Mode.TOURNAMENT, Difficulty.NORMAL): N_("Tournaments against normal players"),
    Ladder(Mode.TOURNAMENT, Difficulty.HARD): N_("Tournaments against hard players"),
    Ladder(Mode.CASH): N_("Cash games"),
    Ladder(Mode.CASH, Difficulty.EASY): N_("Cash games against easy players"),
    Ladder(Mode.CASH, Difficulty.NORMAL): N_("Cash games against normal players"),
    Ladder(Mode.CASH, Difficulty.HARD): N_("Cash games against hard players"),
}


def leaderboard_post(
    standings: Mapping[Ladder, Sequence[Standing]], period: Period, *, solo: bool, user_id: int
) -> Post:
    if solo:
        title, footer = _("Solo practice: {period}"), _("One person against the computers.")
        other = Button(_("With friends"), ShowLeaderboard(solo=False, period=period))
    else:
        title = _("Leaderboard: {period}")
        footer = _("Games with two or more people. Computers take no places, so the best-placed person wins.")
        other = Button(_("Solo practice"), ShowLeaderboard(solo=True, period=period))
    periods = [
        Button(_(PERIOD_NAMES[p]), ShowLeaderboard(solo, p), enabled=p is not period)
        for p in reversed(Period)
    ]
    played = {ladder: people for ladder, people in standings.items() if people}
    listed = min(LISTED, LISTED_IN_ALL // max(1, len(played)))
    ladders = paragraphs(*(_ladder(ladder, people, listed, user_id) for ladder, people in played.items()))
    empty = sentences(
        _("No game that counts has ended in this time. Play one with `/holdem start`."),
        "" if solo else _("Games against the computers alone are under **Solo practice**."),
    )
    return Post(
        title=title.format(period=mid_sentence(_(PERIOD_NAMES[period]))),
        body=ladders or empty,
        footer=footer,
        colour=GOLD,
        rows=[periods, [other]],
    )


def _ladder(ladder: Ladder, standings: Sequence[Standing], most: int, user_id: int) -> str:
    achieved = _wins if ladder.mode.gives_places else _winnings
    names = bold_names({standing.user_id: standing.name for standing in standings})
    listed = [
        dotted(ordinal(rank), names[standing.user_id], achieved(standing))
        for row, (rank, standing) in enumerate(zip(ranks(standings), standings, strict=True))
        if row < most or standing.user_id == user_id
    ]
    return lines(f"**{_(_LADDERS[ladder])}**", *listed)


def _wins(standing: Standing) -> str:
    wins = ngettext("{wins} win in {games}", "{wins} wins in {games}", standing.wins)
    return dotted(
        wins.format(wins=number(standing.wins), games=count_games(standing.games)),
        _("average place {place}").format(place=fixed(standing.average_place, 1)),
    )


def _winnings(standing: Standing) -> str:
    size = abs(round(standing.net_big_blinds, 1))
    plural_as = (
        int(size) if size == int(size) else 2
    )  # gettext takes whole numbers, and a fraction is plural.
    phrase = ngettext("{net} big blind in {games}", "{net} big blinds in {games}", plural_as)
    return phrase.format(net=signed(standing.net_big_blinds), games=count_games(standing.games))
