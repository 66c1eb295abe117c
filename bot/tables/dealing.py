"""The dealer's own moves."""

from collections.abc import Sequence
from dataclasses import replace

from bot.storage.records import Table
from bot.tables.moves import with_public
from bot.tables.schedule import seconds_played
from engine.cards import Card
from engine.rules import game as rules
from engine.rules.dealer import deal_from
from engine.strategy.tracking import learn


def deal_hand(table: Table, deck: Sequence[Card], now: float) -> Table:
    """Reads take in the last hand only now, so that its record keeps what was known while it was played."""
    last, reads = table.game, dict(table.reads)
    if last.hand:
        reads.update(zip(last.dealt, learn(table.seat_reads, last.hand), strict=True))
    game = rules.next_hand(last, seconds_played(table.public, now) / 60)
    deal = deal_from(deck, len(game.dealt), game.settings.house)
    return with_public(replace(table, deal=deal, reads=reads, unchosen=frozenset()), game=game)


def deal_on(table: Table) -> Table:
    assert table.deal is not None
    return with_public(table, game=rules.deal_on(table.game, table.deal))


def deal_promptly(table: Table) -> Table:
    """Take the dealer's steps that need no pause: all but the board of an all-in."""
    while (
        (hand := table.game.live_hand) and hand.actor is None and not any(seat.shown for seat in hand.seats)
    ):
        table = deal_on(table)
    return table
