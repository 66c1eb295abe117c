import pytest

from engine.tournament import deals
from engine.tournament.deals import DealProblem, NoDeal
from engine.tournament.offers import Basis, Outcome
from engine.tournament.tournament import Hold
from tests.engine.tournament.field import Field, rules_for
from tests.engine.tournament.test_bounties import all_in, field_of, winnings


def three_left(**rules):
    """The prizes are 1,500, 900 and 600."""
    return field_of(5000, 3000, 2000, **{"buy_in": 1000, "bounty": 0, "paid_places": 3} | rules)


def propose(field, by=1, basis=Basis.ICM, typed=None):
    field.take(deals.propose(field.tournament, by, basis, typed))


def agree(field, *people):
    for who in people:
        field.take(deals.answer(field.tournament, who, field.tournament.talks.number, agreed=True))


def refusal(move, *arguments, **options):
    with pytest.raises(NoDeal) as refused:
        move(*arguments, **options)
    return refused.value.problem


@pytest.mark.parametrize(
    ("basis", "typed", "paid"),
    [
        (Basis.ICM, None, {1: 1152, 2: 982, 3: 866}),
        (Basis.CHIPS, None, {1: 1200, 2: 960, 3: 840}),
        (Basis.TYPED, {1: 0, 2: 1000, 3: 2000}, {1: 0, 2: 1000, 3: 2000}),
    ],
)
def test_a_deal_needs_everyone_and_the_places_go_by_chips(basis, typed, paid):
    field = three_left()
    propose(field, 3, basis, typed)
    agree(field, 1, 2, 2)
    assert (field.tournament.ending, field.tournament.seconds_left) == (None, None)
    assert field.games[1].hold is Hold.DEAL
    agree(field, 3)
    assert winnings(field) == paid
    assert [field.place(who) for who in (1, 2, 3)] == [1, 2, 3]


def test_the_figures_are_fixed_only_when_every_hand_has_ended():
    field = Field(rules_for(seats=3, buy_in=100), 6)
    field.deal()
    propose(field)
    field.bust(1, loser := next(who for who in field.at(1) if who != 1))
    assert (field.games[1].hold, field.tournament.talks.open_offer) == (Hold.DEAL, None)
    assert refusal(agree, field, 1) is DealProblem.CLOSED
    field.play(2)
    assert field.tournament.talks.open_offer.amounts.keys() == {1, 2, 3, 4, 5, 6} - {loser}
    assert refusal(agree, field, loser) is DealProblem.NOT_STILL_IN
    assert refusal(propose, field, loser) is DealProblem.NOT_STILL_IN


def test_consent_to_one_offer_counts_for_no_other():
    field = three_left()
    propose(field)
    agree(field, 1, 2)
    propose(field, 3, Basis.TYPED, {1: 0, 2: 0, 3: 3000})
    assert field.tournament.talks.offer.agreed == set()
    assert refusal(deals.answer, field.tournament, 1, 1, agreed=True) is DealProblem.CLOSED


@pytest.mark.parametrize("typed", [{1: 1000, 2: 1000, 3: 999}, {1: 3000, 2: 0}, {1: 3001, 2: 0, 3: -1}, {}])
def test_typed_amounts_must_add_up(typed):
    assert refusal(propose, three_left(), 1, Basis.TYPED, typed) is DealProblem.WRONG_AMOUNTS


@pytest.mark.parametrize(
    "event",
    [
        lambda field: field.enter(4),
        lambda field: field.take(field.tournament.remove(3)),
        lambda field: field.report(field.games[1].leave(3)),
        lambda field: field.take(field.tournament.finish()),
    ],
)
def test_an_offer_lapses_when_the_field_changes(event):
    field = three_left(late_levels=1)
    propose(field)
    agree(field, 1, 2)
    event(field)
    assert (field.tournament.talks.offer, field.tournament.talks.outcome) == (None, Outcome.OVERTAKEN)


def test_one_refusal_lets_play_go_on_and_nobody_can_stall_for_ever():
    field = three_left()
    for number in 1, 2, 3:
        propose(field)
        field.take(deals.answer(field.tournament, 2, number, agreed=False))
        assert field.games[1].hold is None
    assert refusal(propose, field) is DealProblem.TOO_MANY_OFFERS
    field.wait(600)
    propose(field)


def test_decided_places_and_won_bounties_are_kept_and_open_bounties_are_shared():
    field = three_left(bounty=200)
    all_in(field, {1: "AsAh", 3: "KsKh"})
    assert deals.at_stake(field.tournament) == 1200 + 720 + 2 * 200
    propose(field, 1, Basis.TYPED, {1: 1320, 2: 1000})
    agree(field, 1, 2)
    assert winnings(field) == {1: 1520, 2: 1000, 3: 480}


def test_a_late_entry_who_has_played_no_hand_is_a_party_to_it():
    field = three_left(late_levels=1, bounty=200)
    field.enter(4)
    propose(field, 4, Basis.CHIPS)
    offered = field.tournament.talks.offer.amounts
    agree(field, 1, 2, 3, 4)
    assert (winnings(field), sum(offered.values())) == (offered, 4000)


def test_there_is_no_deal_without_prizes_or_before_play_or_in_a_crowd():
    assert refusal(propose, three_left(buy_in=0)) is DealProblem.NO_PRIZES
    crowd = Field(rules_for(buy_in=100), 31)
    assert refusal(propose, crowd) is DealProblem.TOO_SOON
    crowd.deal()
    assert refusal(propose, crowd) is DealProblem.TOO_MANY_PLAYERS
