"""A person's own record over time."""

from collections.abc import Sequence

from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import lines, paragraphs
from bot.storage.grades import Record, Tally
from bot.words.coach.verdicts import LESSONS
from bot.words.language import _
from engine.history.telling import count, percent

GAMES_COMPARED = 5
ENOUGH_HANDS = 200  # A rate near a third is then known to within about seven points.
ENOUGH_SHOWDOWNS = 50


def stats_post(record: Record) -> Post:
    total = record.total
    if not total.decisions:
        body = "You have no finished hands yet. Play some with `/holdem start`, and your record will be here."
        return Post(title="Your record", body=body, colour=SLATE)
    won = f"{total.showdowns_won:,} of {total.showdowns:,}" if total.showdowns else "none played yet"
    if total.showdowns >= ENOUGH_SHOWDOWNS:
        won += f" ({percent(total.showdowns_won / total.showdowns)})"
    elif total.showdowns:
        won += ", too few to judge"
    small = f"The sample is too small to mean much yet: these rates settle after about {ENOUGH_HANDS} hands."
    return Post(
        title="Your record",
        body=paragraphs(
            lines(
                f"**Hands:** {total.hands:,}",
                f"**Entered:** {percent(total.entered / total.hands)} of hands, by calling or raising",
                f"**Raised:** {percent(total.raised / total.hands)} of hands, before the flop",
                f"**Showdowns won:** {won}",
                f"**Accuracy:** {_accuracy([total])} of {count(total.decisions, 'decision')} best or fine",
            ),
            small if total.hands < ENOUGH_HANDS else "",
        ),
        fields=[*_progress(record.by_game), _habit(record)],
        footer="Over every server where this bot has dealt you in. Only you can see it.",
        colour=SLATE,
    )


def _accuracy(tallies: Sequence[Tally]) -> str:
    return percent(sum(tally.sound for tally in tallies) / sum(tally.decisions for tally in tallies))


def _progress(games: Sequence[Tally]) -> list[tuple[str, str]]:
    if len(games) < 2:
        return []
    each = " → ".join(_accuracy([game]) for game in reversed(games[:GAMES_COMPARED]))
    latest, earlier = games[:GAMES_COMPARED], games[GAMES_COMPARED:]
    change = ""
    if earlier:
        change = f"{_accuracy(latest)} over these, and {_accuracy(earlier)} over the {len(earlier)} before."
    return [(f"Accuracy in your last {len(latest)} games", lines(each, change))]


def _habit(record: Record) -> tuple[str, str]:
    if not record.faults:
        return "Most frequent mistake", "None so far."
    fault, times = record.faults[0]
    lesson = LESSONS[fault]
    return (
        "Most frequent mistake",
        f"**{_(lesson.habit)}**, {count(times, 'time')}.\n{_(lesson.advice)}",
    )
