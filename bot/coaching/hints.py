"""Builds the Hint: short for the seat message, and in full for a DM. These go out through `whisper` only."""

from collections.abc import Iterable
from dataclasses import replace
from textwrap import wrap

from discord import ButtonStyle

from bot.coaching.pictures.range_grid import draw_range
from bot.coaching.rules.advice import Advice
from bot.common.words.language import _
from bot.common.words.text import dotted, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.buttons import BackToCards, Call, Check, Fold, TurnPress, Wager
from bot.table.words.advice.decisions import showing, voice_of
from bot.table.words.advice.facts import action_words, facts
from bot.table.words.advice.hints import ESTIMATE, aside, reason, short_reason
from bot.table.words.advice.made_hands import line_words, makeup_words
from engine.game import Game
from engine.rules.seven_deuce import bounty_in_reach
from engine.rules.state import Kind

_LINE, _LINES_ON_A_PAGE = 42, 7  # Of small print, in a seat message on a phone.
_WITHOUT_AMOUNT = {Kind.FOLD: Fold, Kind.CHECK: Check, Kind.CALL: Call}


class Explain(TurnPress, custom_id="{game_id}:{turn}:why:{page}"):
    """Turns to a page of the reasons for a Hint."""

    page: int  # From 1.


class HintPosts:
    """Holds the pages of a Hint.

    Page 0 is the advice, and the rest explain it. The last has the rival's range, if there is one.
    """

    def __init__(self, game_id: int, game: Game, worked_out: Advice) -> None:
        view, advice, voice = worked_out.view, worked_out.if_followed.hint, voice_of(game)
        self._game_id, self._turn, self._advice = game_id, game.turn, advice
        self._seen, self._range = view.cards + view.hand.board, worked_out.rivals_range
        self._label = action_words(view, advice.action, voice)
        title, figures = _("Hint: {action}").format(action=self._label), facts(view, advice, voice)
        line, self._makeup = "", ""
        if advice.makeup:
            name = voice.names[advice.makeup.seat]
            line, self._makeup = line_words(advice.makeup, name), makeup_words(advice.makeup, name)
        # Prizes and a bounty can make the advice look wrong, so they are not left for a later page.
        added, urgent = aside(view, advice, voice), advice.by_chips or bounty_in_reach(view)
        first = lines(f"**{title}**", short_reason(view, advice), f"-# {added}" if urgent else "")
        explained = _pages([*figures, line, "" if urgent else added])
        self._texts = [first, *explained, *([f"-# {self._makeup}"] if self._makeup else [])]
        self.in_full = Post(
            title=title,
            body=paragraphs(reason(view, advice, voice), lines(showing(view), *figures, self._makeup)),
            footer=dotted(_("Hand {number}").format(number=game.hand_number), _(ESTIMATE)),
            colour=SLATE,
        )

    def panel(self, page: int) -> Post:
        """Builds one page. The last takes a few milliseconds to draw."""
        page, last, action = page % len(self._texts), len(self._texts) - 1, self._advice.action
        at, plain = (self._game_id, self._turn), _WITHOUT_AMOUNT.get(action.kind)
        play = Button(self._label, plain(*at) if plain else Wager(*at, action.to), ButtonStyle.success)
        onward = Button(_("Next") if page else _("Why?"), Explain(*at, page + 1))
        back = Button(_("Back"), BackToCards(*at))
        post = Post(self._texts[page], rows=[[play, onward, back] if page < last else [play, back]])
        if page < last or self._range is None:
            return post
        alt = sentences(_("A grid of starting hands, where the likelier are lighter."), self._makeup)
        return replace(post, picture=Attachment("range.png", draw_range(self._range, self._seen), alt))


def _pages(said: Iterable[str]) -> list[str]:
    """Splits the explanation into pages.

    The reminder that it is all an estimate goes on the last, where there is room.
    """
    pages: list[list[str]] = []
    room = 0
    for sentence in filter(None, said):
        if (needed := len(wrap(sentence, _LINE))) > room:
            pages.append([])
            room = _LINES_ON_A_PAGE
        pages[-1].append(f"-# {sentence}")
        room -= needed
    if len(wrap(_(ESTIMATE), _LINE)) <= room:
        pages[-1].append(f"-# {_(ESTIMATE)}")
    return [lines(*page) for page in pages]
