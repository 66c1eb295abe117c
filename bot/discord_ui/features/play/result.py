"""What the table's message becomes when its hand ends."""

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import GOLD, Post
from bot.domain.scene import Scene
from bot.domain.session import PublicView
from bot.words import table as words
from bot.words.language import _
from bot.words.text import lines, paragraphs
from engine.rules.state import Kind
from engine.table.table import Absence


def result(view: PublicView, scene: Scene) -> Post:
    # The seat lines alone would pass off a fold by the clock as the player's own.
    timed_out = [e for e, why in scene.unchosen.items() if why is Absence.TIMED_OUT and e.kind is Kind.FOLD]
    returns = [event for event in scene.hand.log if event.kind is Kind.RETURN]
    return Post(
        title=words.title(scene),
        body=paragraphs(
            lines(words.blinds_line(view, scene.hand), words.board_line(scene)),
            words.result_lines(scene),
            lines(*(words.event_line(scene, event) for event in timed_out + returns)),
        ),
        fields=words.pot_fields(scene),
        colour=GOLD,
        rows=[_buttons(view, scene)],
    )


def _buttons(view: PublicView, scene: Scene) -> list[Button]:
    first, *others = scene.hand.live
    may_show = not (others or view.game.players[first].computer or scene.players[first].shown)
    offered = [
        (_("Review"), Verb.REVIEW, view.game.settings.coaching),
        (_("Show cards"), Verb.SHOW, may_show),
    ]
    return [
        Button(label, Press(verb, view.id, number=scene.number)) for label, verb, wanted in offered if wanted
    ]
