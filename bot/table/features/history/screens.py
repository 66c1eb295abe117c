"""Builds a finished hand, action by action. It holds the reader's own cards, so it is private."""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.words.language import _, ngettext, number
from bot.common.words.text import dotted, hole, lines, paragraphs, plain
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.buttons import GamePress, Replay
from bot.table.rules.scene import scene_of
from bot.table.rules.session import HandRecord
from bot.table.words import table as words
from engine.rules.state import Kind


class History(GamePress, custom_id="{game_id}:0:history:{hand}"):
    """Retells a hand."""

    hand: int


class ExportGame(GamePress, custom_id="{game_id}:0:stars:0"):
    """Sends a game's hands as PokerStars text."""


class ExportOwn(Press, custom_id="0:0:my-stars:0"):
    """Sends all of a person's recent hands as PokerStars text."""


def retelling(record: HandRecord, reader: int, hands_played: int) -> Post:
    view, own = record.session.public, record.session.view_for(reader)
    scene = scene_of(view.game, record.played)
    began_with = zip(scene.players, scene.hand.setup.stacks, strict=True)
    story = [
        ("\n" if event.kind is Kind.BOARD else "") + words.event_line(scene, event)
        for event in scene.hand.log
    ]

    def turn_to(label: str, hand: int) -> Button:
        return Button(label, History(view.id, hand), enabled=1 <= hand <= hands_played)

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
                Button(_("Replay"), Replay(view.id, scene.number)),
            ],
            [Button(_("PokerStars text"), ExportGame(view.id))],
        ],
    )


def game_as_pokerstars(hands: Sequence[bytes], game_id: int) -> Post:
    held = ngettext(
        "Here is the latest hand of game {game}, as PokerStars text.",
        "Here are the latest {count} hands of game {game}, as PokerStars text.",
        len(hands),
    )
    return _pokerstars_post(hands, held.format(count=number(len(hands)), game=game_id), f"game-{game_id}")


def tournament_as_pokerstars(hands: Sequence[bytes], game_id: int) -> Post:
    held = ngettext(
        "Here is your hand from this tournament, as PokerStars text.",
        "Here are your {count} hands from this tournament, as PokerStars text.",
        len(hands),
    )
    return _pokerstars_post(hands, held.format(count=number(len(hands))), f"tournament-{game_id}")


def own_hands_as_pokerstars(hands: Sequence[bytes]) -> Post:
    held = ngettext(
        "Here is your latest hand, as PokerStars text.",
        "Here are your latest {count} hands, from every server, as PokerStars text.",
        len(hands),
    )
    return replace(_pokerstars_post(hands, held.format(count=number(len(hands))), "my-hands"), rows=[])


def _pokerstars_post(hands: Sequence[bytes], held: str, name: str) -> Post:
    if not hands:
        return Post(_("There is no finished hand to write yet. Play one, and ask again."))
    advice = _("It has your cards and those that were shown. In a tracker, look for it under play money.")
    return Post(
        lines(held, advice),
        file=Attachment(f"holdem-{name}-pokerstars.txt", b"".join(hands)),
        rows=[[Button(_("All my recent hands"), ExportOwn())]],
    )
