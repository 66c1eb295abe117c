"""Builds what the table's message shrinks to when its hand ends."""

from bot.common.words.language import _
from bot.common.words.text import lines
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import GOLD, Post
from bot.table.buttons import More, RabbitHunt, Review, ShowCards
from bot.table.rules.scene import Scene
from bot.table.rules.session import PublicView
from bot.table.words import glance
from bot.table.words.table import title
from engine.rules.settings import Settings
from engine.rules.state import Hand, Street


def result(view: PublicView, scene: Scene) -> Post:
    settings = view.game.settings
    offered = [
        (_("Review"), Review, settings.coaching),
        (_("Show cards"), ShowCards, _anyone_may_show(settings, scene)),
        (_("Rabbit hunt"), RabbitHunt, settings.rabbit_hunt and _has_rabbit(scene.hand)),
        (_("More"), More, True),
    ]
    buttons = [Button(label, kind(view.id, scene.number)) for label, kind, wanted in offered if wanted]
    first_hand = settings.coaching and view.first_timers.intersection(view.game.dealt)
    pointer = _("First hand? **Review** grades your play.") if first_hand else ""
    if view.game.next_bomb_pot == scene.number + 1:
        pointer = _("The next hand is a **bomb pot**.")
    return Post(title=title(scene), body=lines(glance.of_result(scene), pointer), colour=GOLD, rows=[buttons])


def _anyone_may_show(settings: Settings, scene: Scene) -> bool:
    live = [scene.players[seat] for seat in scene.hand.live]
    entitled = scene.players if settings.show_one else live if len(live) == 1 else []
    return any(not player.computer and len(player.shown) < 2 for player in entitled)


def _has_rabbit(hand: Hand) -> bool:
    return hand.street is not Street.RIVER and not hand.rabbit
