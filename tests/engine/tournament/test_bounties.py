"""A buy-in of 500, of which 100 is the bounty."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.cards import DECK, parse_cards
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from
from engine.rules.errors import RuleError
from engine.rules.settings import House
from engine.rules.state import Action
from engine.tournament import entries
from engine.tournament.finishes import Finish, Finishes
from engine.tournament.format import BadFormat
from tests.engine.telling import DRY_BOARD
from tests.engine.tournament.field import Field, rules_for


def field_of(*stacks, **rules):
    """Players 1, 2 and so on have these stacks, and each has played a hand."""
    field = Field(rules_for(**{"buy_in": 500, "bounty": 100} | rules), len(stacks))
    (number,) = field.games
    field.deal()
    field.play(number)
    game = field.games[number]
    field.report(
        replace(game, table=game.table.updated(replace(p, stack=stacks[p.id - 1]) for p in game.seated))
    )
    return field


def all_in(field, holes):
    """Those who are given cards go all in, and the others fold. Returns the table's number and the hand."""
    field.deal()
    ((number, game),) = field.games.items()
    board, named = parse_cards(DRY_BOARD), {who: parse_cards(cards) for who, cards in holes.items()}
    spare = iter(card for card in DECK if card not in {*board, *sum(named.values(), ())})
    dealt = tuple(named.get(who) or (next(spare), next(spare)) for who in game.dealt)
    deal = replace(deal_from(DECK, len(dealt), House.SIMPLE), holes=dealt, board=board)
    while hand := game.live_hand:
        if game.actor is None:
            game = game.deal_on(deal)
            continue
        legal = legal_actions(hand)
        push = Action(legal.wager, legal.most) if legal.wager else legal.check_or_call
        game = game.act(game.actor.id, push if game.actor.id in holes else legal.check_or_fold)
    field.report(game)
    return number, game.table.latest


def winnings(field):
    won = field.tournament.winnings_if_ended()
    assert sum(won.values()) == sum(field.tournament.pool.paid_in.values())
    return won


@pytest.mark.parametrize("rules", [{"buy_in": 0}, {"bounty": 500}, {"bounty": -1}])
def test_a_bounty_is_a_part_of_the_buy_in(rules):
    with pytest.raises(BadFormat):
        rules_for(**{"buy_in": 500, "bounty": 100} | rules).check()


def test_a_bounty_is_paid_at_once_and_the_winner_keeps_their_own():
    field = field_of(1000, 1000, 1000)
    assert field.tournament.pool.prizes == [1200, 0, 0]
    all_in(field, {1: "AsAh", 2: "KsKh"})
    assert field.tournament.payouts.bounties == {1: 100}
    all_in(field, {1: "AsAh", 3: "KsKh"})
    assert field.tournament.ending
    assert winnings(field) == {1: 1500, 2: 0, 3: 0}
    assert field.tournament.payouts.bounties == {1: 300}


def test_those_who_split_the_pot_share_it_and_the_odd_chip_goes_as_the_pots_does():
    field = field_of(1000, 1000, 500, bounty=101)
    _, played = all_in(field, {1: "AsAh", 2: "AdAc", 3: "KsKh"})
    first, second = (who for who in played.dealt if who != 3)
    assert field.tournament.payouts.bounties == {first: 51, second: 50}


def test_it_goes_to_whoever_wins_the_side_pot_with_the_last_chip():
    field = field_of(300, 2000, 600, 100)
    all_in(field, {1: "AsAh", 2: "KsKh", 3: "QsQh", 4: "5s4h"})
    assert field.tournament.payouts.bounties == {1: 100, 2: 100}
    assert set(field.tournament.former) == {3, 4}


def test_each_entry_has_a_bounty_and_only_the_last_has_a_place():
    field = field_of(5000, 1000, 1000, late_levels=1, re_entries=1)
    first = all_in(field, {1: "AsAh", 2: "KsKh"})
    field.enter(2)
    assert (field.tournament.pool.chips, field.tournament.heads) == (1600, {1: 100, 2: 100, 3: 100})
    while 2 not in field.tournament.former:  # They may have to sit a hand out.
        second = all_in(field, {1: "AsAh", 2: "KsKh"})
    assert field.tournament.payouts.bounties == {1: 200}
    assert list(Finishes(field.tournament).knocked_out(*second)) == [Finish(2, None, 0, {1: 100})]
    field.wait(600)
    finishes = Finishes(field.tournament)
    assert list(finishes.knocked_out(*first)) == [Finish(2, None, 0, {1: 100})]
    assert list(finishes.knocked_out(*second)) == [Finish(2, 3, 0, {1: 100})]


def test_the_add_on_buys_no_bounty():
    field = field_of(1000, 1000, late_levels=1, add_on=500)
    field.wait(600)
    field.take(entries.add_on(field.tournament, 1))
    assert (field.tournament.pool.chips, field.tournament.heads) == (1300, {1: 100, 2: 100})


def test_an_early_end_shares_the_open_bounties_by_chips():
    field = field_of(2400, 450, 150)
    field.take(field.tournament.finish())
    assert winnings(field) == {1: 1200, 2: 225, 3: 75}


@pytest.mark.parametrize("removed", [1, 2, 3])
@pytest.mark.parametrize("paid_places", [1, 2])
def test_a_removal_leaves_everyone_worth_what_they_were(removed, paid_places):
    field = field_of(2400, 450, 150, paid_places=paid_places)
    before = winnings(field)
    field.take(field.tournament.remove(removed))
    assert winnings(field) == pytest.approx(before, abs=2)
    assert field.tournament.payouts.paid_to(removed) == pytest.approx(before[removed], abs=2)


def test_the_bounty_on_someone_who_leaves_joins_the_prizes():
    field = field_of(1000, 1000, 1000)
    field.report(field.games[1].leave(3))
    assert field.tournament.pool.prizes == [1300, 0, 0]
    assert winnings(field) == {1: 750, 2: 750, 3: 0}


@pytest.mark.parametrize("seed", range(20))
def test_whatever_happens_all_that_was_paid_in_is_paid_out(seed):
    rules = rules_for(seats=3, buy_in=101, bounty=33, paid_places=3, late_levels=1, re_entries=2)
    field, dice = Field(rules, 7, seed), Random(seed)
    for _ in range(60):
        with suppress(RuleError):
            who, (number, game) = dice.randint(1, 9), dice.choice(list(field.games.items()))
            match dice.choices(["play", "enter", "remove", "leave", "wait"], [12, 5, 1, 1, 1])[0]:
                case "play":
                    field.deal(number)
                    field.play(number, shovers=dice.sample(range(1, 10), 6))
                case "enter":
                    field.enter(who)
                case "remove":
                    field.take(field.tournament.remove(who))
                case "leave":
                    field.report(game.leave(who))
                case "wait":
                    field.wait(300)
        pool = field.tournament.pool
        assert min([pool.chips, *pool.prizes, *winnings(field).values()]) >= 0
        if field.tournament.ending:
            assert not field.tournament.heads
            break
