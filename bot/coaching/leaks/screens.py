"""Builds the leak report, and the page of a leak's worst hands. Both are private."""

from collections.abc import Sequence
from typing import Any

from bot.coaching.leaks.picture import draw_frequencies
from bot.common.words.counts import count_hands
from bot.common.words.language import _, mid_sentence
from bot.common.words.text import lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.buttons import Review
from bot.table.requests.links import PracticeLinks
from bot.table.rules.choices import Reviewed
from bot.table.rules.imported import NO_GAME
from bot.table.rules.leak_spots import LeakSpots
from bot.table.words.advice import leaks as words
from bot.table.words.advice.decisions import decision_field
from bot.table.words.advice.verdicts import moment
from engine.game import Game
from engine.leaks.kinds import LeakKind
from engine.leaks.report import Frequencies, Report

_GAPS_TOLD = 2  # The picture marks them all.


class OwnLeaks(Press, custom_id="0:0:leaks:0"):
    """Asks for the report on the hands that a person has played here."""


class WorstHands(Press, custom_id="0:{hand}:worst-hands:{steps}"):
    """Shows the worst hands of a leak. Its payload is their `LeakSpots`."""

    hand: int
    steps: int


def report_post(
    report: Report[Any], spots: Sequence[LeakSpots], practice: PracticeLinks, note: str, *, as_text: bool
) -> Post:
    """Builds the report, with `spots` for each of its leaks. `as_text` repeats the picture in words."""
    fields, rows = [], []
    for place, (leak, worst) in enumerate(zip(report.leaks, spots, strict=True), 1):
        figures = sentences(words.cost_words(leak, "**"), words.sureness_words(leak))
        fields.append((f"{place}. {_(words.LEAKS[leak.kind].habit)}", figures))
        worst_hands = Button(_("{place}. Worst hands").format(place=place), WorstHands(*worst))
        rows.append([worst_hands, *practice.after_leak(worst)])
    table = _in_words(report.frequencies)
    if often := lines(*words.gaps(report)[:_GAPS_TOLD], *(table if as_text else ())):
        fields.append((_("How often"), often))
    picture = (
        Attachment("leaks.png", draw_frequencies(report.frequencies), " ".join(table)) if table else None
    )
    return Post(
        title=_("Your leaks, over {hands}").format(hands=count_hands(report.hands)),
        body=paragraphs(note, words.summary(report)),
        fields=fields,
        footer=_(words.HOW_COUNTED),
        colour=SLATE,
        picture=picture,
        rows=rows,
    )


def worst_hands_post(
    kind: LeakKind, worst: Sequence[tuple[Game, Reviewed]], spots: LeakSpots, practice: PracticeLinks
) -> Post:
    fields, reviews = [], []
    for place, (game, reviewed) in enumerate(worst, 1):
        fields.append(decision_field(game, reviewed, f"{place}. {moment(reviewed.view)}"))
        reviews.append(Button(_("Review {place}").format(place=place), Review(NO_GAME, game.hand_number)))
    return Post(
        title=_(words.LEAKS[kind].habit),
        body=paragraphs(_(words.LEAKS[kind].advice), _("These cost the most:")),
        fields=fields,
        colour=SLATE,
        rows=[reviews, practice.after_leak(spots)],
    )


def _in_words(frequencies: Frequencies) -> list[str]:
    """Returns the picture's figures: a line that explains them, and one for each position."""
    said = []
    for position, plays in frequencies.items():
        cells = (
            "{} {} ({})".format(mid_sentence(words.play_name(play)), *words.shares(frequency))
            for play, frequency in plays.items()
        )
        said.append(f"{words.position_name(position)}: {', '.join(cells)}.")
    return [_("How often you make each play, with sound play in brackets."), *said] if said else []
