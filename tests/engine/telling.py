"""Helpers that let a test read like a hand told at the table.

Seat 0 is the small blind, seat 1 the big blind and the last seat the button. Heads-up, seat 0 is the
big blind. Blinds are 10/20 unless a test says otherwise.
"""

from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random

import pytest

from engine.cards import DECK, parse_cards, require_distinct
from engine.lobby import GAME_KINDS, Lobby
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.dealer import Deal, deal_from, dealer_step
from engine.rules.errors import Refused
from engine.rules.settings import House, Mode, Settings
from engine.rules.state import FOLD, Action, Kind
from engine.table.seats import SeatedPlayer

CAST = ("Mabel", "Otto", "June", "Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
DRY_BOARD = "2c 7d 9h Js 3s"
# Best first on the dry board.
PAIRS = ("AsAh", "KsKh", "QsQh", "TsTh", "8s8h", "6s6h")


def game_of(*stacks, computers=(), **options):
    """A game under way. Entrants 1, 2, 3... sit in chairs 0, 1, 2..., and 1 has the first button."""
    settings = Settings(**options)
    seated = (
        SeatedPlayer(n, f"Player {n}", n in computers, stack, chair=n - 1)
        for n, stack in enumerate(stacks, 1)
    )
    return GAME_KINDS[settings.mode].of(settings, seated)


def with_table(game, **fields):
    return replace(game, table=replace(game.table, **fields))


def with_hand(game, hand):
    """The game with another state of its latest hand, and nothing else changed."""
    return with_table(game, latest=replace(game.table.latest, hand=hand))


def changed(game, player_id, **fields):
    return replace(game, table=game.table.updated([replace(game.table.find(player_id), **fields)]))


def table(*stacks, **options):
    """A hand with these stacks by seat, and the blinds posted."""
    return game_of(stacks[-1], *stacks[:-1], **options).next_hand().hand


def straddled(*stacks, **options):
    """As `table`, in a cash game where everyone would straddle."""
    game = game_of(stacks[-1], *stacks[:-1], mode=Mode.CASH, straddle=True, **options)
    willing = game.table.updated(replace(player, straddles=True) for player in game.seated)
    return replace(game, table=willing).next_hand().hand


def bomb_pot(*stacks, board=DRY_BOARD, **options):
    """As `table`, for a bomb pot with an ante of 40. Its flop is out, if there is betting to come."""
    hand = game_of(stacks[-1], *stacks[:-1], mode=Mode.CASH, **options).call_bomb_pot().next_hand().hand
    return hand if hand.betting_over else dealer_step(hand, stacked((), board), House.SIMPLE)


def actions(story):
    """`raise 60, call, fold`."""
    for told in filter(None, story.split(",")):
        kind, *to = told.split()
        yield Action(Kind(kind), *map(int, to))


def play(hand, story, board=DRY_BOARD):
    """Take each action in turn, and deal the next street whenever there is betting to come."""
    for action in actions(story):
        hand = hands.act(hand, hand.actor, action)
        if hands.cards_due(hand) and not hand.betting_over:
            hand = dealer_step(hand, stacked((), board), House.SIMPLE)
    return hand


def stacked(holes, board=DRY_BOARD, second=""):
    require_distinct(parse_cards(" ".join([*holes, board, second])))
    return Deal(tuple(map(parse_cards, holes)), parse_cards(board), parse_cards(second))


def showdown(hand, *holes, board=DRY_BOARD, second="", house=House.SIMPLE):
    while not hand.over:
        hand = dealer_step(hand, stacked(holes, board, second), house)
    return hand


def offered(hand):
    """The actor's seat, the price of a call, and the least and most of any bet or raise."""
    legal = legal_actions(hand)
    return hand.actor, legal.to_call, (legal.least, legal.most) if legal.wager else None


def logged(hand, kind):
    return [(event.seat, event.chips) for event in hand.log if event.kind is kind]


def play_hand(game, story="", best=()):
    """Play out the hand in play, or else the next. Once the story ends, everyone folds.

    `best` is the entrants who hold the best cards, in order.
    """
    game = game if game.live_hand else game.next_hand()
    order = [*best, *(n for n in game.dealt if n not in best)]
    deal, told = stacked([PAIRS[order.index(n)] for n in game.dealt]), actions(story)
    while game.live_hand:
        game = game.act(game.actor.id, next(told, FOLD)) if game.actor else game.deal_on(deal)
    return game


def played_out(game, story, *holes, board=DRY_BOARD):
    """Play out the hand in play, or else the next, with these hole cards by seat."""
    game, deal, told = game if game.live_hand else game.next_hand(), stacked(holes, board), actions(story)
    while game.live_hand:
        game = game.act(game.actor.id, next(told), deal) if game.actor else game.deal_on(deal)
    return game


def blinds(game):
    """The entrants who posted the small and big blind."""
    small, big = game.hand.setup.small_blind_seat, game.hand.setup.big_blind_seat
    return None if small is None else game.dealt[small], game.dealt[big]


def stacks_of(game):
    return [player.stack for player in game.all_players]


def places_of(game):
    return [player.place for player in game.all_players]


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.reason is reason


def random_action(hand, rng):
    legal = legal_actions(hand)
    sizes = [legal.least] * 3 + [legal.most, rng.randint(legal.least, legal.most)]
    wager = legal.nearest_wager(rng.choice(sizes))
    return rng.choices([FOLD, legal.check_or_call, wager], [3, 6, 2])[0]


def home_game_hand(seed):
    """A finished hand with a straddle, played at random, and run twice if it can be."""
    rng = Random(seed)
    hand = straddled(*(rng.randint(60, 400) for _ in range(rng.randint(3, 6))))
    deck = rng.sample(DECK, 52)
    deal = Deal(tuple((deck.pop(), deck.pop()) for _ in hand.seats), tuple(deck[:5]), tuple(deck[5:10]))
    while not hand.over:
        if hand.actor is not None:
            hand = hands.act(hand, hand.actor, random_action(hand, rng))
        elif hands.may_run_twice(hand):
            hand = hands.run_twice(hand)
        else:
            hand = dealer_step(hand, deal, House.SIMPLE)
    return hand


def random_visit(game, rng):
    """Somebody tries to join, leave, sit out, come back or rebuy."""
    person = rng.randint(1, 12)
    seated = rng.choice(game.people).id
    attempts = [
        lambda: game.join(person, f"Player {person}", rng),
        lambda: game.leave(person),
        lambda: (game.sit_out if rng.random() < 0.4 else game.come_back)(seated),
        lambda: game.rebuy(seated),
    ]
    with suppress(Refused):
        return rng.choice(attempts)()
    return game


def random_game(settings, people, seed, *, hands_at_most=12, bustle=0.15):
    """Play a whole game at random. Yields the game before and after each step, and the latest deal."""
    rng = Random(seed)
    game = Lobby.open(settings, 1, "Player 1", CAST)
    for person in range(2, people + 1):
        game = game.join(person, f"Player {person}", rng)
    game, deal = game.begin(rng), None
    while not game.ending:
        before = game
        if rng.random() < bustle or (not game.live_hand and len(game.ready) < 2):
            game = random_visit(game, rng)
        elif game.actor:
            game = game.act(game.actor.id, random_action(game.hand, rng), deal)
        elif game.live_hand:
            game = game.deal_on(deal)
        else:
            game = game.next_hand(minutes_played=game.hands_played)
            deal = deal_from(rng.sample(DECK, 52), len(game.dealt), settings.house)
            if game.hand_number == hands_at_most:
                game = replace(game, last_hand=hands_at_most)
        yield before, game, deal
