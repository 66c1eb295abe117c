"""Plays games to the last chip through the real rules, and counts what each player does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from numpy.random import default_rng

from engine.cards import DECK
from engine.rules import game as rules
from engine.rules.dealer import Deal, deal_from
from engine.rules.game import Entrant, Game
from engine.rules.settings import Settings
from engine.strategy.player import Player
from engine.strategy.reads import Read
from engine.strategy.style import Style, style_in
from engine.strategy.tracking import learn

CLASSIC = Settings()


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int  # An index into the players.
    hands: int
    styles: tuple[Style, ...]


def play_hands(
    players: Sequence[Player], seed: int, number: int, settings: Settings = CLASSIC
) -> Iterator[tuple[Game, Deal, list[Read]]]:
    """Each finished hand of one game, with the reads that it was played on. An entrant's id is their index.

    Each run of games, one for each player, keeps an order of seats and moves it round by one.
    """
    size = len(players)
    order = Random(f"seats {seed} {number // size}").sample(range(size), size)
    decks = Random(f"cards {seed} {number}")
    whims = default_rng(Random(f"whims {seed} {number}").getrandbits(64))
    chips = settings.chips
    entrants = tuple(Entrant(n, str(n), True, chips, chips, (order[n] + number) % size) for n in range(size))
    game, reads = (
        Game(replace(settings, computers=0), entrants, begun=True),
        dict.fromkeys(range(size), Read()),
    )
    while not game.ending:
        game = rules.next_hand(game)
        deal = deal_from(decks.sample(DECK, len(DECK)), len(game.dealt), settings.house)
        seat_reads = [reads[entrant_id] for entrant_id in game.dealt]
        while hand := game.live_hand:
            if hand.actor is None:
                game = rules.deal_on(game, deal)
            else:
                actor = game.dealt[hand.actor]
                action = players[actor].decide(deal.view(hand, hand.actor), tuple(seat_reads), whims)
                game = rules.act(game, actor, action)
        assert game.hand is not None
        yield game, deal, seat_reads
        reads.update(zip(game.dealt, learn(seat_reads, game.hand), strict=True))


def play_game(players: Sequence[Player], seed: int, number: int) -> Outcome:
    """Game `number` of a run. The same arguments give the same outcome, in any process."""
    styles = [Style()] * len(players)
    for game, deal, _ in play_hands(players, seed, number):
        assert game.hand is not None
        for seat, entrant_id in enumerate(game.dealt):
            styles[entrant_id] += style_in(deal.view(game.hand, seat))
    return Outcome(rules.standings(game)[0].id, game.hands_played, tuple(styles))
