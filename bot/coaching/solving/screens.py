"""Builds the solver's progress and its answer. They show a person's own cards, so they are private."""

from collections.abc import Mapping

from bot.common.words.language import _, fixed, percent, signed
from bot.common.words.text import dotted, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress
from bot.table.rules.session import HandRecord
from bot.table.words.advice.decisions import showing, voice_of
from bot.table.words.advice.facts import action_words
from bot.table.words.advice.made_hands import hand_words, makeup_words
from bot.table.words.advice.verdicts import moment
from engine.appraisal.solving import Solving
from engine.appraisal.values import FOLDING
from engine.coach.makeup import makeup_of
from engine.rules.state import Action
from engine.rules.views import SeatView

_BAR = 10


class Solve(GamePress, custom_id="{game_id}:{hand}:solve-step:{step}"):
    """Solves one decision of a finished hand."""

    hand: int
    step: int


def waiting_post() -> Post:
    return Post(title=_("Solving"), body=_("Waiting for another hand to be solved."), colour=SLATE)


def progress_post(done: float) -> Post:
    return Post(title=_("Solving"), body=progress_bar(done), colour=SLATE)


def progress_bar(done: float) -> str:
    filled = int(done * _BAR)
    return f"{'▰' * filled}{'▱' * (_BAR - filled)} {percent(done)}"


def solution_post(
    record: HandRecord, made: Mapping[int, tuple[SeatView, Action]], step: int, solving: Solving
) -> Post:
    """Builds a solution's message. `made` is the person's decisions that can be solved, by step."""
    (view, played), voice, (rival,) = made[step], voice_of(record.session.game), made[step][0].rivals
    values, frequencies, decimals = solving.values(), solving.frequencies(), record.played.decimals

    def line(action: Action) -> str:
        gain = round(values.get(action, FOLDING).chips)
        chips = signed(gain / 10**decimals, decimals)
        often = _("{share} of the time").format(share=percent(round(frequencies.get(action, 0), 2)))
        return dotted(
            action_words(view, action, voice), f"**{chips}**", often, _("your choice") * (action == played)
        )

    def go_to(label: str, target: int | None) -> list[Button]:
        return (
            [] if target is None else [solve_button(record.session.id, record.played.number, target, label)]
        )

    makeup = makeup_of(rival, solving.rivals_range(), view.hand.board)
    return Post(
        title=_("Solved: hand {number}, {moment}").format(number=record.played.number, moment=moment(view)),
        body=paragraphs(
            lines(showing(view), f"**{hand_words(view)}**"),
            lines(*map(line, dict.fromkeys([*([] if played in values else [played]), *values]))),
            makeup_words(makeup, voice.names[rival]),
        ),
        footer=sentences(
            _("Chips gained on average over folding, and how often the solver does it with your cards."),
            _(
                "It starts from both players' likely hands, and can be exploited for {share}% of the pot."
            ).format(share=fixed(max(100 * solving.solver.exploitable, 0.1), 1)),
            _("It counts chips, not prizes.") if view.prizes else "",
        ),
        colour=SLATE,
        rows=[
            [
                *go_to(_("Solve previous"), max((each for each in made if each < step), default=None)),
                *go_to(_("Solve next"), min((each for each in made if each > step), default=None)),
            ]
        ],
    )


def solve_button(game_id: int, hand: int, step: int, label: str = "") -> Button:
    """Builds the Solve button, which reviews and replays offer."""
    return Button(label or _("Solve"), Solve(game_id, hand, step))
