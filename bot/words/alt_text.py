"""A scene as alt text, for screen readers."""

from bot.domain.scene import Part, Scene, Sitter
from bot.words.counts import count_chips
from bot.words.hand_log import WriteCards, pot_label
from bot.words.hands import card_name
from bot.words.language import _, number, percent
from bot.words.table import out_of_the_hand, title
from engine.cards import Cards, labels

LONGEST = 1024  # Discord's limit.
_SHORT_NAME = 12


def alt_text(scene: Scene) -> str:
    """A crowded table gets short names and cards, so that no seat is left out."""
    full = _describe(scene, _spoken, longest_name=None)
    return full if len(full) <= LONGEST else _describe(scene, labels, _SHORT_NAME)


def _describe(scene: Scene, cards: WriteCards, longest_name: int | None) -> str:
    board = scene.hand.board
    sentences = [
        title(scene),
        _("Board: {cards}").format(cards=cards(board)) if board else _("No board yet"),
        *(pot_label(order, len(scene.pots), number(chips)) for order, chips in enumerate(scene.pots)),
        *(f"{player.name[:longest_name]}: {_facts(player, cards)}" for player in scene.players),
    ]
    return ". ".join(sentences) + "."


def _facts(player: Sitter, cards: WriteCards) -> str:
    facts = [
        _("all in") if player.part is Part.ALL_IN else count_chips(player.stack),
        _("button") if player.on_button else "",
        _("bet {chips}").format(chips=number(player.bet)) if player.bet else "",
        cards(player.shown or player.hole),
        "" if player.chance is None else percent(player.chance),
        out_of_the_hand(player),
        _("to act") if player.part is Part.TO_ACT else "",
        _("won {chips}").format(chips=number(player.won)) if player.won else "",
    ]
    return ", ".join(filter(None, facts))


def _spoken(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))
