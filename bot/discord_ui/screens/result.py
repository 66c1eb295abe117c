"""What the table message becomes when its hand ends."""

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import GOLD, Post
from bot.discord_ui.screens.table import blinds_line, board_line
from bot.discord_ui.text import bold, cards, hole, lines, listing, ordinal, paragraphs, plain
from bot.storage.records import PublicView
from engine.history.reasons import reason
from engine.history.telling import pot_name, tell
from engine.rules.game import Game
from engine.rules.ranking import best_five, hand_name, strength
from engine.rules.state import Award, Hand, Kind


def result(view: PublicView) -> Post:
    game, hand = view.game, view.game.hand
    assert hand is not None
    names = [plain(player.name) for player in game.players]
    return Post(
        title=f"Hand {game.hand_number}",
        body=paragraphs(
            lines(blinds_line(view, hand), board_line(hand)),
            lines(*(_seat_line(game, hand, seat) for seat in range(len(hand.seats)))),
            lines(*(tell(event, names, cards) for event in hand.log if event.kind is Kind.RETURN)),
        ),
        fields=pot_fields(game),
        colour=GOLD,
        rows=[_buttons(view, hand)],
    )


def pot_fields(game: Game) -> list[tuple[str, str]]:
    hand = game.hand
    assert hand is not None
    awards = hand.awards or ()
    names = [plain(player.name) for player in game.players]
    return [
        (
            f"{pot_name(order, len(awards))} {award.pot.chips:,}",
            f"{_winners(game, award)} {reason(hand, award, names)}",
        )
        for order, award in enumerate(awards)
    ]


def _buttons(view: PublicView, hand: Hand) -> list[Button]:
    first, *others = hand.live
    may_show = not (others or view.game.players[first].computer or hand.seats[first].shown)
    offered = [("Review", Verb.REVIEW, view.game.settings.coaching), ("Show cards", Verb.SHOW, may_show)]
    number = view.game.hand_number
    return [Button(label, Press(verb, view.id, number=number)) for label, verb, wanted in offered if wanted]


def _seat_line(game: Game, hand: Hand, index: int) -> str:
    player, seat, stack = game.players[index], hand.seats[index], hand.stacks[index]
    parts = [bold(player.name) if hand.won(index) else plain(player.name), f"{stack:,}"]
    if hand.won(index):
        parts.append(f"won {hand.won(index):,}")
    if seat.folded or index in hand.mucked:
        parts.append("folded" if seat.folded else "mucked")
    if player.left:
        parts.append("left")
    elif not stack:
        parts.append(f"out in {ordinal(player.place)} place" if player.place else "out of chips")
    if not seat.shown:
        return " · ".join(parts)
    five = f": {cards(best_five(seat.shown, hand.board))}" if hand.board else ""
    return lines(
        " · ".join([*parts, hole(seat.shown)]), f"└ {hand_name(strength(seat.shown + hand.board))}{five}"
    )


def _winners(game: Game, award: Award) -> str:
    if len(award.winners) > 3:  # Nine such pots would not fit. Each seat's line says what it won.
        return f"{len(award.winners)} players share it."
    shares = zip(award.winners, award.shares, strict=True)
    return listing([f"{bold(game.players[seat].name)} wins {share:,}" for seat, share in shares]) + "."
