"""Builds the list of lessons, and each one's text, hands and answers."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot.common.words.hands import hand_name
from bot.common.words.language import _
from bot.common.words.text import cards, hole, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import FELT, SLATE, Post
from bot.practice.answers import FINE, RIGHT, WRONG
from bot.practice.buttons import PosePuzzle
from bot.practice.lesson_words import LESSON_TEXTS
from bot.practice.questions import answer_rows
from bot.practice.rules.spots import Spot, among_strangers
from bot.practice.story import own_hand, story, voice_at
from bot.table.words.advice.facts import action_words
from engine.puzzles.lessons import HANDS, Drill, Lesson, Showdown, Winner
from engine.puzzles.puzzle import theme_number
from engine.rules.ranking import best_hand
from engine.rules.state import Action


class OpenLesson(Press, custom_id="0:0:lesson:{page}"):
    """Turns to a page of the lessons."""

    page: int  # Ten for each lesson and one for each hand in it, or 0 for the list.


class AnswerLesson(Press, custom_id="0:{page}:solve-lesson:{answer}"):
    """Answers a lesson's hand."""

    page: int
    answer: int


class Page(NamedTuple):
    """Identifies one hand of a lesson."""

    lesson: Lesson
    place: int  # From 1.

    @property
    def hand(self) -> Drill | Showdown:
        return HANDS[self.lesson][self.place - 1]

    @property
    def spot(self) -> Spot:
        return among_strangers(self.hand.view)._replace(number=self.place)

    @property
    def is_last(self) -> bool:
        return self.place == len(HANDS[self.lesson])

    @property
    def number(self) -> int:
        """Returns the page's number as a button carries it."""
        return 10 * self.lesson + self.place


def contents(finished: Collection[Lesson]) -> Post:
    upcoming = next((lesson for lesson in Lesson if lesson not in finished), None)
    listed = (f"{_heading(lesson)} {RIGHT if lesson in finished else ''}".strip() for lesson in Lesson)
    buttons = [
        _to(
            str(lesson.value),
            10 * lesson,
            ButtonStyle.primary if lesson is upcoming else ButtonStyle.secondary,
        )
        for lesson in Lesson
    ]
    opening = _("Each is a few sentences, and then a few hands to play. Start with the first.")
    done = _("You have finished them all. Play a game with `/holdem start`, or try `/practice puzzle`.")
    return Post(
        title=_("Lessons"),
        body=paragraphs("" if finished and upcoming else opening if upcoming else done, lines(*listed)),
        colour=SLATE,
        rows=[buttons[:3], buttons[3:]],
    )


def teaching(lesson: Lesson) -> Post:
    buttons = [
        _to(_("Play the hands"), Page(lesson, 1).number, ButtonStyle.primary),
        _to(_("All lessons"), 0),
    ]
    return Post(title=_heading(lesson), body=_(LESSON_TEXTS[lesson].text), colour=SLATE, rows=[buttons])


def asking(page: Page) -> Post:
    hand, spot, press = page.hand, page.spot, partial(AnswerLesson, page.number)
    if isinstance(hand, Drill):
        title, body = _("What is your best play?"), paragraphs(own_hand(spot), story(spot))
        rows = answer_rows(spot, hand.buttons, press)
    else:
        title, body = _("Who wins?"), _both_hands(hand, spot, named=False)
        rows = [
            [Button(label, press(n), ButtonStyle.primary) for n, label in enumerate(_winners(spot).values())]
        ]
    again = _to(_("Read the lesson again"), 10 * page.lesson)
    return Post(title=title, body=body, footer=_footer(page), rows=[*rows, [again]])


def showdown_answer(page: Page, hand: Showdown, named: Winner) -> Post:
    right, winner = named is hand.winner, _winners(page.spot)[hand.winner]
    title = _("{mark} Right: {winner}") if right else _("{mark} The answer is: {winner}")
    body = paragraphs(_both_hands(hand, page.spot, named=True), _reason(page))
    return _answered(page, title.format(mark=RIGHT if right else WRONG, winner=winner), body, right=right)


def drill_answer(page: Page, hand: Drill, played: Action, *, marked_down: bool) -> Post:
    spot, taught = page.spot, hand.answer
    said = partial(action_words, spot.view, voice=voice_at(spot))
    if played == taught:
        title = _("{mark} Right: {action}").format(mark=RIGHT, action=said(played))
    elif marked_down:
        title = _("{mark} Missed: {action}").format(mark=WRONG, action=said(played))
    else:
        title = _("{mark} Playable: {action}").format(mark=FINE, action=said(played))
    usual = _("**Best: {action}.**") if marked_down else _("**The usual play: {action}.**")
    why = sentences("" if played == taught else usual.format(action=said(taught)), _reason(page))
    return _answered(page, title, paragraphs(own_hand(spot), why), right=not marked_down)


def _answered(page: Page, title: str, body: str, *, right: bool) -> Post:
    post = Post(title=title, body=body, footer=_footer(page), colour=FELT if right else SLATE)
    if not page.is_last:
        return replace(post, rows=[[_to(_("Next"), page.number + 1, ButtonStyle.primary)]])
    buttons = [_to(_("All lessons"), 0)]
    if page.lesson < max(Lesson):
        buttons.insert(0, _to(_("Next lesson"), 10 * (page.lesson + 1), ButtonStyle.primary))
    if theme := LESSON_TEXTS[page.lesson].theme:
        buttons.append(Button(_("Puzzles"), PosePuzzle(anew=True, theme=theme_number(theme))))
    return replace(post, body=paragraphs(body, _("That finishes this lesson.")), rows=[buttons])


def _both_hands(hand: Showdown, spot: Spot, *, named: bool) -> str:
    board, own, other = spot.view.hand.board, spot.view.cards, hand.rival_cards
    own_name, other_name = (
        f"**{hand_name(best_hand(two, board))}**" if named else "" for two in (own, other)
    )
    return lines(
        _("Board: {cards}").format(cards=cards(board)),
        sentences(_("You: {cards}").format(cards=hole(own)), own_name),
        sentences(_("{name}: {cards}").format(name=spot.names[0], cards=hole(other)), other_name),
    )


def _winners(spot: Spot) -> dict[Winner, str]:
    rival = _("{name} wins").format(name=spot.names[0])
    return {Winner.YOU: _("You win"), Winner.RIVAL: rival, Winner.SPLIT: _("A tie")}


def _reason(page: Page) -> str:
    return _(LESSON_TEXTS[page.lesson].reasons[page.place - 1])


def _heading(lesson: Lesson) -> str:
    return _("Lesson {number}: {title}").format(number=lesson.value, title=_(LESSON_TEXTS[lesson].title))


def _footer(page: Page) -> str:
    return _("{lesson} · {place} of {count}").format(
        lesson=_heading(page.lesson), place=page.place, count=len(HANDS[page.lesson])
    )


def _to(label: str, number: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(label, OpenLesson(number), style)
