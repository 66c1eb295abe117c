"""What the table's message shrinks to when its hand ends."""

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import GOLD, Post
from bot.domain.scene import Scene
from bot.domain.session import PublicView
from bot.words import glance
from bot.words.language import _
from bot.words.table import title
from bot.words.text import lines


def result(view: PublicView, scene: Scene) -> Post:
    first, *others = scene.hand.live
    may_show = not (others or view.game.players[first].computer or scene.players[first].shown)
    offered = [
        (_("Review"), Verb.REVIEW, view.game.settings.coaching),
        (_("Show cards"), Verb.SHOW, may_show),
        (_("More"), Verb.MORE, True),
    ]
    buttons = [
        Button(label, Press(verb, view.id, number=scene.number)) for label, verb, wanted in offered if wanted
    ]
    first_hand = view.game.settings.coaching and view.first_timers.intersection(view.game.dealt)
    pointer = _("First hand? **Review** grades your play.") if first_hand else ""
    return Post(title=title(scene), body=lines(glance.of_result(scene), pointer), colour=GOLD, rows=[buttons])
