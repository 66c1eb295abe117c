"""Builds one frame of a replay. It shows the viewer's own cards and verdicts, so it is private."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bot.coaching.replay.frames import SHOWDOWN, frames_of
from bot.coaching.sharing.buttons import share_button
from bot.coaching.solving.screens import solve_button
from bot.common.words.language import _, number, pgettext
from bot.common.words.text import dotted, lines
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.buttons import GamePress
from bot.table.pictures.faces import Face
from bot.table.pictures.picture import draw_table
from bot.table.rules.choices import Reviewed
from bot.table.rules.imported import NO_GAME
from bot.table.rules.scene import Scene, Viewer, scene_of
from bot.table.rules.session import HandRecord
from bot.table.words import glance, table
from bot.table.words.advice.decisions import decision_field
from bot.table.words.alt_text import alt_text
from bot.table.words.hand_log import pot_label
from engine.appraisal.solving import is_solvable
from engine.coach.review import Verdict
from engine.rules.hand import steps_taken
from engine.rules.state import Kind
from engine.table.seats import PlayerId
from engine.table.table import TableHand

_MOST_SHOWS = 3  # In words. The picture has every hand that was shown.


class ReplayFrame(GamePress, custom_id="{game_id}:{hand}:frame:{frame}"):
    """Turns to a frame of a replay."""

    hand: int
    frame: int  # From 0.


class ShowRange(GamePress, custom_id="{game_id}:{hand}:range:{step}"):
    """Draws the chief opponent's likely hands at one decision of an imported hand."""

    hand: int
    step: int


def frame_post(
    record: HandRecord,
    place: int,
    viewer: Viewer,
    reviewed: Mapping[int, Reviewed],
    faces: Mapping[PlayerId, Face],
) -> Post:
    """Builds one frame of a replay.

    `reviewed` is the viewer's decisions, by step. Each is judged on the frame in which they faced it.
    """
    game, frames = record.session.game, frames_of(record.played)
    last = len(frames) - 1
    place = min(place, last)
    decisions = {
        index: reviewed[step]
        for index, frame in enumerate(frames)
        if frame.hand.actor is not None and (step := steps_taken(frame.hand)) in reviewed
    }
    scene = scene_of(game, frames[place]).seen_by(viewer)
    press = partial(ReplayFrame, record.session.id, scene.number)
    go_to, stepping = partial(_go_to, press, place), stepping_buttons(press, place, last)
    skipping = [
        go_to(_("Previous verdict"), max((index for index in decisions if index < place), default=None)),
        go_to(_("Next verdict"), min((index for index in decisions if index > place), default=None)),
    ]
    if place in decisions and is_solvable(hand := frames[place].hand):
        skipping.append(solve_button(record.session.id, scene.number, steps_taken(hand)))
    verdict = decisions[place].verdict if place in decisions else None
    if record.session.id == NO_GAME and isinstance(verdict, Verdict) and verdict.hint.makeup:
        # A hand played here had its range under the Hint.
        skipping.append(Button(_("Range"), ShowRange(NO_GAME, scene.number, steps_taken(scene.hand))))
    if place in decisions:
        skipping.append(share_button(record.session.id, scene.number, steps_taken(scene.hand)))
    return Post(
        title=_("Replay of hand {number} · {place} of {count}").format(
            number=scene.number, place=number(place + 1), count=number(len(frames))
        ),
        body=frame_words(scene, frames, place),
        fields=[decision_field(game, decisions[place], _("You chose"))] if place in decisions else [],
        colour=SLATE,
        picture=Attachment("replay.png", draw_table(scene, faces), alt_text(scene)),
        rows=[stepping, skipping] if decisions else [stepping],
    )


def frame_words(scene: Scene, frames: Sequence[TableHand], place: int) -> str:
    """Says what has just happened, and how the hand stands."""
    standing = glance.of_result(scene) if scene.hand.over else _standing(scene)
    # A result itself tells of a fold by the clock, and of what was shown afterwards.
    news = _news(scene, len(frames[place - 1].hand.log) if place else 0)
    untold = [line for line in news if line not in standing]
    return lines(*untold, standing)


def stepping_buttons(press: Callable[[int], Press], place: int, last: int) -> list[Button]:
    go_to = partial(_go_to, press, place)
    return [
        go_to(pgettext("go to the first step", "Start"), 0),
        go_to(_("Back"), max(0, place - 1)),
        go_to(_("Next"), min(last, place + 1)),
        go_to(pgettext("go to the last step", "End"), last),
    ]


def _go_to(press: Callable[[int], Press], place: int, label: str, target: int | None) -> Button:
    return Button(label, press(target or 0), enabled=target not in (None, place))


def _news(scene: Scene, told: int) -> list[str]:
    """Returns what has happened since the frame before, whose log was `told` long."""
    if not told and scene.hand.setup.bomb_pot:
        return [table.stakes(scene)]
    events = [event for event in scene.hand.log[told:] if event.kind not in (Kind.ANTE, Kind.SEVEN_DEUCE)]
    if sum(event.kind in SHOWDOWN for event in events) > _MOST_SHOWS:
        return [_("The hands are turned up.")]
    return [table.event_line(scene, event) for event in events]


def _standing(scene: Scene) -> str:
    return dotted(table.board_line(scene), pot_label(0, 1, f"**{number(scene.amount(sum(scene.pots)))}**"))
