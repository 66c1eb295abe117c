"""A person's own record over time."""

from collections.abc import Sequence

from bot.discord_ui.delivery.posts import SLATE, Post
from bot.domain.grades import Statistics, Tally
from bot.words.coach.verdicts import LESSONS
from bot.words.counts import count_decisions
from bot.words.language import _, ngettext, number, percent
from bot.words.text import lines, paragraphs

GAMES_COMPARED = 5
ENOUGH_HANDS = 200  # A rate near a third is then known to within about seven points.
ENOUGH_SHOWDOWNS = 50


def stats_post(statistics: Statistics) -> Post:
    total = statistics.total
    if not total.decisions:
        body = _(
            "You have no finished hands yet. Play some with `/holdem start`, and your record will be here."
        )
        return Post(title=_("Your record"), body=body, colour=SLATE)
    entered, raised = percent(total.entered / total.hands), percent(total.raised / total.hands)
    accuracy = _("**Accuracy:** {share} of {decisions} best or fine")
    too_few = _("The sample is too small to mean much yet: these rates settle after about {count} hands.")
    return Post(
        title=_("Your record"),
        body=paragraphs(
            lines(
                _("**Hands:** {count}").format(count=number(total.hands)),
                _("**Entered:** {share} of hands, by calling or raising").format(share=entered),
                _("**Raised:** {share} of hands, before the flop").format(share=raised),
                _showdowns(total),
                accuracy.format(share=_accuracy([total]), decisions=count_decisions(total.decisions)),
            ),
            too_few.format(count=ENOUGH_HANDS) if total.hands < ENOUGH_HANDS else "",
        ),
        fields=[*_progress(statistics.by_game), (_("Most frequent mistake"), _habit(statistics))],
        footer=_("Over every server where this bot has dealt you in. Only you can see it."),
        colour=SLATE,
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


def _accuracy(tallies: Sequence[Tally]) -> str:
    return percent(sum(tally.sound for tally in tallies) / sum(tally.decisions for tally in tallies))


def _progress(games: Sequence[Tally]) -> list[tuple[str, str]]:
    if len(games) < 2:
        return []
    latest, earlier = games[:GAMES_COMPARED], games[GAMES_COMPARED:]
    each, change = " → ".join(_accuracy([game]) for game in reversed(latest)), ""
    if earlier:
        change = _("{latest} over these, and {earlier} over the {count} before.").format(
            latest=_accuracy(latest), earlier=_accuracy(earlier), count=len(earlier)
        )
    return [(_("Accuracy in your last {count} games").format(count=len(latest)), lines(each, change))]


def _habit(statistics: Statistics) -> str:
    if not statistics.faults:
        return _("None so far.")
    fault, times = statistics.faults[0]
    lesson = LESSONS[fault]
    how_often = ngettext("**{habit}**, {count} time.", "**{habit}**, {count} times.", times)
    return lines(how_often.format(habit=_(lesson.habit), count=number(times)), _(lesson.advice))
