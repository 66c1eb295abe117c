"""A finished hand, action by action. It holds the reader's own cards, so it is private."""

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import SLATE, Post
from bot.domain.scene import scene_of
from bot.domain.session import HandRecord
from bot.words import table as words
from bot.words.language import _, number
from bot.words.text import dotted, hole, lines, paragraphs, plain
from engine.rules.state import Kind


def retelling(record: HandRecord, reader: int, hands_played: int) -> Post:
    view, own = record.session.public, record.session.view_for(reader)
    scene = scene_of(view.game, record.played)
    began_with = zip(scene.players, scene.hand.setup.stacks, strict=True)
    story = [
        ("\n" if event.kind is Kind.BOARD else "") + words.event_line(scene, event)
        for event in scene.hand.log
    ]

    def turn_to(label: str, hand: int) -> Button:
        return Button(label, Press(Verb.HISTORY, view.id, number=hand), enabled=1 <= hand <= hands_played)

    return Post(
        title=_("Hand {number}, retold").format(number=scene.number),
        body=paragraphs(
            lines(
                words.blinds_line(view, scene.hand),
                dotted(*(f"{plain(player.name)} {number(stack)}" for player, stack in began_with)),
                _("Your cards: {cards}").format(cards=hole(own.cards)) if own else "",
            ),
            lines(*story),
        ),
        fields=words.pot_fields(scene),
        footer=dotted(
            _("Game {number}").format(number=view.id),
            _("the file, for poker tools, holds your cards and those that were shown"),
        ),
        colour=SLATE,
        rows=[
            [
                turn_to(_("Earlier"), scene.number - 1),
                turn_to(_("Later"), scene.number + 1),
                Button(_("Replay"), Press(Verb.REPLAY, view.id, number=scene.number)),
            ]
        ],
    )
