"""Plays games to the last chip through the real rules, and counts what each player does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from numpy.random import default_rng

from engine.cards import DECK
from engine.lobby import GAME_KINDS
from engine.rules.dealer import Deal, deal_from
from engine.rules.settings import Settings
from engine.strategy.player import Player
from engine.strategy.reads import Read
from engine.strategy.style import Style, style_in
from engine.strategy.tracking import learn
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import CHAIRS, TableHand

CLASSIC = Settings()


@dataclass(frozen=True, slots=True)
class PlayedGame:
    winner: int  # An index into the players.
    hands: int
    styles: tuple[Style, ...]


def play_hands(
    players: Sequence[Player], seed: int, number: int, settings: Settings = CLASSIC
) -> Iterator[tuple[TableHand, Deal, list[Read]]]:
    """Yields each finished hand of one game, with the reads that it was played on.

    A player's id is their index.

    Each run of games, one for each player, keeps an order of seats and moves it round by one.
    """
    size = len(players)
    order = Random(f"seats {seed} {number // size}").sample(range(size), size)
    decks = Random(f"cards {seed} {number}")
    choices = default_rng(Random(f"whims {seed} {number}").getrandbits(64))
    game = GAME_KINDS[settings.mode].of(
        replace(settings, computers=0),
        (
            SeatedPlayer(PlayerId(n), str(n), True, settings.chips, CHAIRS[(order[n] + number) % size])
            for n in range(size)
        ),
    )
    reads = dict.fromkeys(range(size), Read())
    while not game.ending:
        game = game.next_hand()
        deal = deal_from(decks.sample(DECK, len(DECK)), len(game.dealt), settings.house)
        seat_reads = [reads[player_id] for player_id in game.dealt]
        while (played := game.table.latest) and not played.hand.over:
            if turn := game.table.to_act:
                view = deal.view(turn.hand, turn.seat)
                action = players[turn.player.id].decide(view, tuple(seat_reads), choices)
                game = game.act(turn.player.id, action, deal)
            else:
                game = game.deal_on(deal)
        if played:
            yield played, deal, seat_reads
            reads.update(zip(played.dealt, learn(seat_reads, played.hand), strict=True))


def play_game(players: Sequence[Player], seed: int, number: int) -> PlayedGame:
    """Plays game `number` of a run. The same arguments give the same outcome, in any process."""
    styles = [Style()] * len(players)
    for played, deal, _ in play_hands(players, seed, number):
        for seat, player_id in enumerate(played.dealt):
            styles[player_id] += style_in(deal.view(played.hand, seat))
    winner = max(played.players, key=lambda player: player.stack)
    return PlayedGame(winner.id, played.number, tuple(styles))
