"""Describes a scene as alt text, for screen readers."""

from collections.abc import Iterator

from bot.common.words.counts import count_chips
from bot.common.words.hands import card_name, hand_name
from bot.common.words.language import N_, _, number, percent
from bot.table.rules.scene import Part, Scene, ScenePlayer, SeatStatus
from bot.table.words.hand_log import WriteCards, pot_label
from bot.table.words.table import bounty_fact, out_of_the_hand, title
from engine.cards import Cards, labels
from engine.rules.betting import legal_actions
from engine.rules.state import Kind

LONGEST = 1024  # Discord's limit.
_SHORT_NAMES = 12, 8, 5
_BETS: dict[Kind | None, str] = {
    Kind.BET: N_("bet {chips}"),
    Kind.STRADDLE: N_("straddled {chips}"),
    Kind.CALL: N_("called {chips}"),
    Kind.RAISE: N_("raised to {chips}"),
}
_ABSENT = {
    SeatStatus.LEAVING: N_("leaving"),
    SeatStatus.REMOVED: N_("removed"),
    SeatStatus.SITTING_OUT: N_("sitting out"),
}


def alt_text(scene: Scene) -> str:
    """Describes the table's picture.

    A crowded table gets short cards and ever shorter names, so that no seat is left out.
    """
    text = _describe(scene, _spoken, longest_name=None)
    for longest_name in _SHORT_NAMES:
        if len(text) > LONGEST:
            text = _describe(scene, labels, longest_name)
    return text


def _describe(scene: Scene, cards: WriteCards, longest_name: int | None) -> str:
    sentences = [
        title(scene),
        *_boards(scene, cards, longest_name),
        *(
            pot_label(order, len(scene.pots), number(scene.amount(chips)))
            for order, chips in enumerate(scene.pots)
        ),
        *(f"{player.name[:longest_name]}: {_facts(scene, player, cards)}" for player in scene.players),
        *(
            _("{name}: {chips}, not dealt in").format(
                name=other.name[:longest_name], chips=count_chips(other.stack)
            )
            for other in scene.by_chair
            if other.part is Part.NOT_DEALT_IN
        ),
        *(hand_name(run.strength) for run in scene.runs if run.strength is not None),
    ]
    return ". ".join(sentences) + "."


def _boards(scene: Scene, cards: WriteCards, longest_name: int | None) -> Iterator[str]:
    hand = scene.hand
    if len(hand.boards) == 1:
        yield _("Board: {cards}").format(cards=cards(hand.board)) if hand.board else _("No board yet")
    else:
        for run, line in zip(
            scene.runs, (_("First board: {cards}"), _("Second board: {cards}")), strict=True
        ):
            yield line.format(cards=cards(run.board) or _("no cards yet"))
            if len(run.winners) == 1:
                yield _("{name} wins it").format(name=run.winners[0].name[:longest_name])
            elif run.winners:
                yield _("It is split")
    if hand.rabbit:
        yield _("Would have come: {cards}").format(cards=cards(hand.rabbit))


def _facts(scene: Scene, player: ScenePlayer, cards: WriteCards) -> str:
    facts = [
        _("all in") if player.part is Part.ALL_IN else count_chips(scene.amount(player.stack)),
        _("button") if player.on_button else "",
        _move(scene, player),
        cards(player.hole or player.shown),
        "" if player.chance is None else percent(player.chance),
        out_of_the_hand(player),
        _(_ABSENT[player.status]) if player.status in _ABSENT else "",
        _turn(scene) if player.part is Part.TO_ACT else "",
        _("won {chips}").format(chips=number(scene.amount(player.won))) if player.won else "",
        bounty_fact(scene, player) if player.bounty > 0 else "",
    ]
    return ", ".join(filter(None, facts))


def _move(scene: Scene, player: ScenePlayer) -> str:
    if not player.bet:
        return _("checked") if player.move is Kind.CHECK else ""
    return _(_BETS.get(player.move, _BETS[Kind.BET])).format(chips=number(scene.amount(player.bet)))


def _turn(scene: Scene) -> str:
    price = legal_actions(scene.hand).to_call
    return _("to act, {chips} to call").format(chips=number(scene.amount(price))) if price else _("to act")


def _spoken(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))
