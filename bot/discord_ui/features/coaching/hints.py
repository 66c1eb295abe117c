"""The Hint: short for the seat message, and in full for a DM. These go out through `whisper` only."""

from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple

from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import SLATE, Post
from bot.words.coach.decisions import counts_chips, showing, voice_of
from bot.words.coach.facts import action_words, facts, holding
from bot.words.coach.hints import ESTIMATE, ground, reason
from bot.words.language import _
from bot.words.text import dotted, lines, paragraphs
from engine.coach.hint import Hint
from engine.game import Game
from engine.rules.state import Kind
from engine.rules.views import SeatView

_LINE, _LINES_ON_A_PAGE = 42, 7  # Of small print, in a seat message on a phone.
_VERBS = {Kind.FOLD: Verb.FOLD, Kind.CHECK: Verb.CHECK, Kind.CALL: Verb.CALL}


class HintPosts(NamedTuple):
    panels: list[Post]  # The advice, and then the pages that explain it.
    in_full: Post


def hint_posts(game_id: int, game: Game, view: SeatView, advice: Hint) -> HintPosts:
    voice = voice_of(game)
    action = action_words(view, advice.action, voice)
    title, figures = _("Hint: {action}").format(action=action), facts(view, advice, voice)
    why, why_in_full = ground(view, advice), reason(view, advice, voice)
    caveat = counts_chips(game)
    pages = _pages([*figures, why_in_full.removeprefix(why).strip(), _(ESTIMATE)])

    def panel(text: str, page: int) -> Post:
        def press(verb: Verb, number: int = 0) -> Press:
            return Press(verb, game_id, game.turn, number)

        verb = _VERBS.get(advice.action.kind, Verb.WAGER)
        play = Button(action, press(verb, advice.action.to if verb is Verb.WAGER else 0), ButtonStyle.success)
        onward = Button(_("Next") if page else _("Why?"), press(Verb.EXPLAIN, page + 1))
        back = Button(_("Back"), press(Verb.SEAT))
        return Post(text, rows=[[play, onward, back] if page < len(pages) else [play, back]])

    in_full = Post(
        title=title,
        body=paragraphs(why_in_full, lines(showing(view), f"**{holding(view)}**", *figures)),
        footer=dotted(_("Hand {number}").format(number=game.hand_number), _(ESTIMATE), caveat),
        colour=SLATE,
    )
    texts = lines(f"**{title}**", why, caveat and f"-# {caveat}"), *pages
    return HintPosts([panel(text, page) for page, text in enumerate(texts)], in_full)


def _pages(said: Iterable[str]) -> list[str]:
    pages: list[list[str]] = []
    room = 0
    for sentence in filter(None, said):
        if (needed := len(wrap(sentence, _LINE))) > room:
            pages.append([])
            room = _LINES_ON_A_PAGE
        pages[-1].append(f"-# {sentence}")
        room -= needed
    return [lines(*page) for page in pages]
