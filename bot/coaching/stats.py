"""Builds a person's own record over time."""

from collections.abc import Sequence

from bot.coaching.leaks.screens import OwnLeaks
from bot.coaching.progress import result_line
from bot.coaching.rules.grades import Statistics, Tally
from bot.coaching.rules.progress import Progress
from bot.common.words.counts import count_decisions
from bot.common.words.language import _, ngettext, number, percent
from bot.common.words.text import dotted, lines
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.requests.links import PracticeLinks
from bot.table.words.advice.verdicts import CORRECTIONS
from engine.coach.accuracy import accuracy

GAMES_COMPARED = 3
ENOUGH_HANDS = 200  # A rate near a third is then known to within about seven points.
ENOUGH_SHOWDOWNS = 50


def stats_post(
    statistics: Statistics,
    progress: Progress,
    practice: PracticeLinks,
    *,
    left_out: bool = False,
    withheld: bool = False,
) -> Post:
    """Builds a person's statistics.

    `left_out` says that a game of theirs has coaching off, and `withheld` that they still sit in it.
    """
    commonest = statistics.faults[0][0] if statistics.faults else None
    # Translators: one short word, so that three buttons fit one row on a phone.
    total, leaks = statistics.total, [Button(_("My leaks"), OwnLeaks())] if progress.hands else []
    rows = [] if withheld else [[*leaks, *practice.after_statistics(commonest)]]
    later = _("Hands from your game with coaching off will count here when it ends.") if left_out else ""
    if not total.decisions:
        body = later or _(
            "You have made no decision in a finished hand yet. Play with `/holdem start`, and your record "
            "will be here."
        )
        return Post(title=_("Your record"), body=lines(body, _rating(progress)), colour=SLATE, rows=rows)
    chances = max(1, total.hands - total.bomb_pots)
    entered, raised = percent(total.entered / chances), percent(total.raised / chances)
    accurate = _("**Accuracy:** {share}, over {decisions}")
    too_few = _("The sample is too small below {count} hands.").format(count=ENOUGH_HANDS)
    # The first release kept nothing of single hands, so its games are in no chart.
    uncharted = len(progress.hands) < min(total.hands, ENOUGH_HANDS)
    return Post(
        title=_("Your record"),
        body=lines(
            dotted(_("**Hands:** {count}").format(count=number(total.hands)), _rating(progress)),
            _("**Entered:** {share}, by a call or raise").format(share=entered),
            _("**Raised:** {share}, before the flop").format(share=raised),
            _showdowns(total),
            accurate.format(
                share=_accuracy(total), decisions=count_decisions(total.decisions - total.obvious)
            ),
            _by_game(statistics.by_game) if uncharted else "",
            _("Your game with coaching off is left out. It counts, and your charts return, when it ends.")
            if withheld
            else later,
            result_line(progress),
        ),
        fields=[(_("Most frequent mistake"), _habit(statistics))],
        footer=too_few if total.hands < ENOUGH_HANDS else _("This covers every server."),
        colour=SLATE,
        rows=rows,
    )


def _showdowns(total: Tally) -> str:
    if not total.showdowns:
        return _("**Showdowns won:** none played yet")
    if total.showdowns >= ENOUGH_SHOWDOWNS:
        line = _("**Showdowns won:** {won} of {played} ({share})")
    else:
        line = _("**Showdowns won:** {won} of {played}, too few to judge")
    won, played = total.showdowns_won, total.showdowns
    return line.format(won=number(won), played=number(played), share=percent(won / played))


def _accuracy(tally: Tally) -> str:
    share = accuracy(tally.score)
    return "–" if share is None else percent(share)


def _rating(progress: Progress) -> str:
    if not progress.ratings:
        return ""
    return _("**Puzzle rating:** {points}").format(points=number(progress.ratings[-1]))


def _by_game(games: Sequence[Tally]) -> str:
    if len(games) < 2:
        return ""
    # Translators: the accuracy in each of three games, as in 70% → 82% → 90%. It should fit one line.
    return _("**By game:** {shares}").format(shares=" → ".join(map(_accuracy, reversed(games))))


def _habit(statistics: Statistics) -> str:
    if not statistics.faults:
        return _("None so far.")
    fault, times = statistics.faults[0]
    correction = CORRECTIONS[fault]
    how_often = ngettext("**{habit}**, {count} time.", "**{habit}**, {count} times.", times)
    return lines(how_often.format(habit=_(correction.habit), count=number(times)), _(correction.advice))
