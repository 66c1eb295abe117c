"""Bomb pots and the seven-deuce bounty, written and read."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pokerkit import HandHistory

from bot.cli.replay_words import story
from bot.table.words.hand_faults import cause
from engine.cards import DECK, parse_cards
from engine.history.convert import as_phh_table
from engine.history.export import to_phh
from engine.history.pokerstars import Heading, to_pokerstars
from engine.history.replay import Status
from engine.rules import hand as hands
from engine.rules.dealer import deal_from
from engine.rules.settings import House, Mode
from engine.rules.state import Kind, Structure
from tests.engine.history.oracle import departs
from tests.engine.history.records import DEALT, replay_all, replayed
from tests.engine.history.sites.written import NOW_STEAL, ends, now_hand, poker_now, read
from tests.engine.telling import changed, game_of, played_out, random_action

NAMES = "Ada", "Ben", "Cy", "Dee", "Eve"
BOMB_POT = {"antes": [40, 40, 40], "blinds_or_straddles": [0, 0, 0], "_bomb_pot": "true"}
FLOP = "d db 2c7d9h, p1 cbr 20, p2 f, p3 f"
NOW_BOMB_POT = now_hand(
    "Flop:  [2♣, 7♦, 9♥]; Ben checks; Cy bets 2; Ada raises to 9; Ben folds; Cy folds",
    "Uncalled bet of 7 returned to Ada; Ada collected 19 from pot",
    posts="Ben posts a bet of 5 (bomb pot bet); Cy calls 5 (bomb pot bet); Ada calls 5 (bomb pot bet)",
)


def random_hand(seed, structure):
    """A finished game of one hand. Most are bomb pots, some stacks are short, and somebody has 7-2."""
    rng = Random(seed)
    stacks = [rng.choice([15, 40, 55, 300, 300, 300]) for _ in range(rng.randint(2, 5))]
    game = game_of(*stacks, mode=Mode.CASH, structure=structure, house=rng.choice(list(House)), seven_deuce=2)
    game = (game.call_bomb_pot() if seed % 4 else game).next_hand()
    held = parse_cards("7s2d")
    deal = deal_from(rng.sample(sorted(set(DECK) - set(held)), 50), len(stacks), House.SIMPLE, twice=True)
    deal = replace(deal, holes=(held, *deal.holes[1:]))
    while hand := game.live_hand:
        if game.actor:
            game = game.act(game.actor.id, random_action(hand, rng), deal)
        elif hands.may_run_twice(hand) and seed % 3 == 0:
            game = replace(game, table=game.table.run_twice())
        else:
            game = game.deal_on(deal)
    return game, deal


def as_phh(hand):
    return to_phh(hand, number=1, names=NAMES[: len(hand.seats)], mode=Mode.CASH, known={})


def as_text(game, own):
    chairs = [player.chair + 1 for player in game.players]
    names = [NAMES[chair - 1] for chair in chairs]
    heading = Heading(71, 7, "2026/03/01 20:15:00", None, game.table.button + 1, chairs, names)
    return to_pokerstars(game.hand, heading, own)


@pytest.mark.parametrize("structure", Structure)
def test_both_exports_are_read_back_to_the_same_stacks(structure):
    met = Counter()
    for seed in range(200):
        game, deal = random_hand(seed, structure)
        hand, text = game.hand, as_text(game, deal.view(game.hand, 1))
        [from_phh], from_text = replay_all(as_phh(hand)), read(text)
        assert (from_phh.status, from_phh.hand, from_phh.stacks) == (Status.OK, hand, hand.stacks), seed
        assert (cause(from_text), from_text.stacks) == ("", hand.stacks), text
        assert (from_text.hand.setup.bomb_pot or not hand.setup.bomb_pot, from_text.aside) == (True, ())
        assert replay_all(as_phh_table(from_text, 1))[0].hand == from_text.hand
        met.update({event.kind for event in hand.log})
    assert min(met[kind] for kind in (Kind.SEVEN_DEUCE, Kind.SECOND_BOARD, Kind.ANTE)) > 5


@pytest.mark.filterwarnings("ignore:There is no reason for this player", "ignore:The field")
def test_pokerkit_plays_an_exported_bomb_pot_to_the_same_pots():
    compared = 0
    for seed in range(120):
        hand = random_hand(seed, Structure.NO_LIMIT)[0].hand
        if hand.setup.bomb_pot and hand.second_board is None and not departs(hand):
            *_, state = next(HandHistory.loads_all(as_phh(hand)))
            assert state.stacks == [chips - hand.bounty(seat) for seat, chips in enumerate(hand.stacks)], seed
            compared += 1
    assert compared > 15


def test_a_bomb_pot_with_a_bounty_is_told_as_one():
    game = game_of(1000, 1000, mode=Mode.CASH, seven_deuce=1).call_bomb_pot()
    game = played_out(game, "bet 20, fold", "7s2d", "AsAh")
    text = as_text(game, None)
    assert "blind" not in text
    assert "Ben collected 80 from pot\nAda: pays 20 for the 7-2 bounty to Ben\n" in text
    told = list(story(read(text)))
    assert told[0].endswith("no-limit Hold'em, a bomb pot")
    assert told[-4:-1] == ["Pot 80: Ben wins 80", "Ada pays 20 for seven-deuce", "Stacks: Ben 1,060; Ada 940"]
    assert read(text.replace("bounty to Ben", "bounty to Nobody")).status is Status.UNREADABLE


def test_seven_deuce_that_was_shown_too_late_is_not_paid_when_it_is_read():
    game = changed(game_of(1000, 1000, mode=Mode.CASH, seven_deuce=1), 2, hides_seven_deuce=True)
    hand = hands.show(played_out(game, "fold", "7s2d", "AsAh").hand, 0, parse_cards("7s2d"))
    assert replay_all(as_phh(hand))[0].stacks == (1010, 990)


@pytest.mark.parametrize("checks", [[], ["p1 cc, p2 cc, p3 cc"]])
def test_phh_may_have_a_round_of_checks_first_and_they_are_no_decisions(checks):
    result = replayed(DEALT, *checks, FLOP, **BOMB_POT)
    assert (result.stacks, hands.steps_taken(result.hand)) == ((1080, 960, 960), 3)


@pytest.mark.parametrize("early", ["p1 cbr 20", "p1 f", "p1 cc, p1 cc"])
def test_there_is_no_betting_before_the_flop(early):
    assert replayed(DEALT, early, FLOP, **BOMB_POT).status is Status.ILLEGAL


@pytest.mark.parametrize(
    "change", [{"blinds_or_straddles": [10, 20, 0]}, {"antes": [0, 0, 0]}, {"_bomb_pot": "'no'"}]
)
def test_a_bomb_pot_has_antes_and_no_blinds(change):
    assert "_bomb_pot" in cause(replayed(DEALT, FLOP, **BOMB_POT | change))


@pytest.mark.parametrize("place", [0, 1])
def test_a_poker_now_bomb_pot_is_for_the_coach_and_has_the_logs_big_blind(place):
    played = [now_hand(NOW_STEAL)]
    played.insert(place, NOW_BOMB_POT)
    result = replay_all(poker_now(*played), "Ada")[place]
    assert (result.stacks, result.hand.setup.stakes.big_blind) == ((95, 93, 112), 2)
    assert (result.hand.setup.bomb_pot, result.origin.owner) == (True, 2)
    assert result.holes[2] == parse_cards("AsAh")


def test_a_poker_now_bounty_is_shown_and_paid_after_the_hands_last_row():
    after = (
        "Ada shows a 7♠, 2♦.; Ben paid 3 for the 7-2 bounty to Ada; Cy paid 3 for the 7-2 bounty to Ada; "
        "Ada collected 6 from the 7-2 bounty"
    )
    log = poker_now(now_hand(NOW_STEAL, own="7♠, 2♦", after=after))
    assert (ends(log), read(log).hand.bounty(2)) == ([109, 96, 95], 6)


@pytest.mark.parametrize(
    "opening",
    [
        "1/2 bomb pot 10 each, 6 handed",
        "$1/$2, $10 bomb pot",
        "1/2 100bb, 5bb bombpot",
        "1/2 bomb pot, ante 10",
    ],
)
def test_a_bomb_pot_is_told_from_memory(opening):
    hand = read(f"{opening}. I have AsKs on the button. Flop Kd 8s 3h, BB bets 20, CO calls").hand
    assert (hand.setup.bomb_pot, hand.setup.stakes.big_blind, hand.setup.antes) == (True, 2, (10,) * 6)
    assert (hand.pot, hand.actor) == (100, 5)


@pytest.mark.parametrize(
    ("told", "fault"),
    [
        ("1/2 100bb bomb pot. I have AsKs on the button", "needs an amount"),
        ("1/2, $10 bomb pot. I have AsKs on the button. CO raises 6", "CO raises 6"),
        ("1/2/5, $10 bomb pot. I have AsKs on the button", "straddle"),
    ],
)
def test_what_cannot_be_a_bomb_pot_is_refused(told, fault):
    assert fault in cause(read(told))
