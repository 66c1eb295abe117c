"""Builds a shared hand's post, its replay and the coach's answer. Only the answer is given the verdicts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.coaching.replay.frames import frames_of
from bot.coaching.replay.screens import frame_words, stepping_buttons
from bot.coaching.rules.sharing import SHARER, Question, SharedHand
from bot.coaching.sharing.buttons import PostShare, Share, SharedFrame, TakeDown, Vote
from bot.common.words.language import _, ngettext, number, percent
from bot.common.words.text import dotted, hole, lines, paragraphs
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.action_buttons import action_rows
from bot.table.pictures.picture import draw_table
from bot.table.rules.choices import Reviewed
from bot.table.rules.scene import Scene, Viewer, scene_of
from bot.table.words import table
from bot.table.words.advice.decisions import decision_field, voice_of
from bot.table.words.advice.facts import action_words
from bot.table.words.advice.hints import ESTIMATE, reason
from bot.table.words.advice.verdicts import grade_words
from bot.table.words.alt_text import alt_text
from engine.coach.review import Grade
from engine.table.table import TableHand

_PICTURE = "shared.png"


def preview(question: Question, at: Share, steps: Sequence[int]) -> Post:
    """Shows the sharer what the channel would see. `steps` are all their decisions in the hand."""

    def go_to(label: str, step: int | None) -> Button:
        return Button(label, Share(at.game_id, at.hand, step or 0, turning=True), enabled=step is not None)

    choosing = [
        go_to(_("Earlier"), max((step for step in steps if step < at.step), default=None)),
        go_to(_("Later"), min((step for step in steps if step > at.step), default=None)),
    ]
    post = Button(_("Post it here"), PostShare(at.game_id, at.hand, at.step), ButtonStyle.success)
    return replace(
        _question(question, drawn=True),
        text=_(
            "Everyone in this channel will see this, **with your cards**. "
            "Those who vote will also see what you did next, but not how the hand ended."
        ),
        footer=_("Your decision {place} of {count}").format(place=steps.index(at.step) + 1, count=len(steps)),
        rows=[choosing if len(steps) > 1 else [], [post, Button(_("Cancel"), Dismiss())]],
    )


def channel_post(question: Question, share_id: int, user_id: int, votes: int = 0) -> Post:
    """Builds the public message. Once it has votes it is an edit, which keeps the picture."""
    tally = _votes(votes) if votes else ""
    return replace(
        _question(question, drawn=not votes),
        text=_("{name} shares a hand.").format(name=f"<@{user_id}>"),
        footer=dotted(tally, _("Vote to see the coach's answer, in private")),
        rows=[*_vote_rows(question, share_id), [Button(_("Replay"), SharedFrame(share_id, 0))]],
        keeps_attachments=bool(votes),
    )


def posted(share_id: int, message_id: int) -> Post:
    text = _("Posted. Vote on it yourself to see how the others voted.")
    return Post(text, rows=[[take_down_button(share_id, message_id)]])


def take_down_button(share_id: int, message_id: int) -> Button:
    return Button(_("Take it down"), TakeDown(share_id, message_id), ButtonStyle.danger)


def replay_frame(question: Question, share_id: int, place: int, *, four_colours: bool) -> Post:
    """Builds one frame of the replay. The last is the decision, with the buttons to vote."""
    frames = frames_of(question.record.played)
    place = min(place, last := len(frames) - 1)
    scene = _scene(question, frames[place], four_colours=four_colours)
    stepping = stepping_buttons(partial(SharedFrame, share_id), place, last)
    return Post(
        title=_("What would you do?")
        if place == last
        else _("Shared hand · {place} of {count}").format(place=number(place + 1), count=number(len(frames))),
        body=frame_words(scene, frames, place),
        colour=SLATE,
        picture=Attachment(_PICTURE, draw_table(scene), alt_text(scene)),
        rows=[stepping, *(_vote_rows(question, share_id) if place == last else ())],
    )


def answer(shared: SharedHand, own: int, tally: Counter[int], buttons: Sequence[Button]) -> Post:
    """Builds what one person is told once they have voted."""
    question, answers, game = shared.question, shared.answers, shared.question.record.session.game
    view, voice, verdict = question.spot.view, voice_of(game), answers.by_option[own]
    counts = (
        dotted(
            f"**{action_words(view, each.played, voice)}**",
            f"{_votes(tally[option])} ({percent(tally[option] / tally.total())})" if tally[option] else "",
            grade_words(each, voice).removesuffix("."),
        )
        for option, each in enumerate(answers.by_option)
    )
    played = answers.played and _("In the hand: **{action}**. {grade}").format(
        action=action_words(view, answers.played.played, voice), grade=grade_words(answers.played, voice)
    )
    chosen = decision_field(game, Reviewed(view, verdict.played, verdict), _("You chose"))
    return Post(
        title=_("The coach's answer: {action}").format(action=action_words(view, verdict.hint.action, voice)),
        body="" if verdict.grade is Grade.BEST else reason(view, verdict.hint, voice),
        fields=[chosen, (_("The votes so far"), paragraphs(lines(*counts), played or ""))],
        footer=_(ESTIMATE),
        colour=SLATE,
        rows=[buttons],
    )


def _question(question: Question, *, drawn: bool) -> Post:
    scene, spot = _scene(question, question.record.played), question.spot
    own = spot.hand.seats[spot.seat]
    setting = dotted(
        _("{cards} as **{position}**").format(cards=hole(spot.cards), position=scene.players[spot.seat].name),
        _("Stack {chips}").format(chips=number(scene.amount(own.stack))),
    )
    stakes_and_pot = dotted(table.stakes(scene), table.pots_line(scene))
    prizes = _("It is a tournament that pays several places.") if question.for_prizes else ""
    return Post(
        title=_("What would you do?"),
        body=lines(setting, stakes_and_pot, prizes, *table.street_lines(scene)),
        picture=Attachment(_PICTURE, draw_table(scene) if drawn else b"", alt_text(scene)),
    )


def _scene(question: Question, frame: TableHand, *, four_colours: bool = False) -> Scene:
    viewer = Viewer(SHARER, question.spot.cards, four_colours)
    return scene_of(question.record.session.game, frame).seen_by(viewer)


def _vote_rows(question: Question, share_id: int) -> list[list[Button]]:
    options, voice = question.options, voice_of(question.record.session.game)
    return action_rows(
        question.spot.view, voice, options, lambda action: Vote(share_id, options.index(action))
    )


def _votes(count: int) -> str:
    return ngettext("{count} vote", "{count} votes", count).format(count=number(count))
