"""The table's picture in words, for screen readers."""

from engine.cards import Cards, labels, rank_of, suit_of
from engine.history.telling import percent, pot_name
from engine.odds.all_in import chances
from engine.rules.game import Game
from engine.rules.pots import cut_pots
from engine.rules.ranking import RANK_NAMES

LIMIT = 1024
_SUITS = ("clubs", "diamonds", "hearts", "spades")


def describe_table(game: Game) -> str:
    """A crowded table gets short names and cards, so that no seat is left out."""
    full = _describe(game, brief=False)
    return full if len(full) <= LIMIT else _describe(game, brief=True)


def _describe(game: Game, *, brief: bool) -> str:
    hand = game.hand
    assert hand is not None
    write = labels if brief else _spoken
    pots, shares = cut_pots(hand), chances(hand)
    sentences = [f"Hand {game.hand_number}", f"Board: {write(hand.board)}" if hand.board else "No board yet"]
    sentences += [f"{pot_name(order, len(pots))} {pot.chips:,}" for order, pot in enumerate(pots)]
    for index, (player, seat) in enumerate(zip(game.players, hand.seats, strict=True)):
        facts = [
            "all in" if seat.all_in and not hand.over else f"{hand.stacks[index]:,} chips",
            "button" * game.on_button(player),
            f"bet {seat.bet:,}" if seat.bet else "",
            write(seat.shown),
            percent(shares[index]) if shares.get(index) is not None else "",
            "folded" * seat.folded,
            "mucked" * (index in hand.mucked),
            "to act" * (index == hand.actor),
            f"won {hand.won(index):,}" if hand.won(index) else "",
        ]
        sentences.append(f"{player.name[: 12 if brief else None]}: {', '.join(filter(None, facts))}")
    return ". ".join(sentences) + "."


def _spoken(cards: Cards) -> str:
    return ", ".join(f"{RANK_NAMES[rank_of(card)]} of {_SUITS[suit_of(card)]}" for card in cards)
