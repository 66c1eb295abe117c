"""What must hold at every step of any game, with people coming and going."""

from functools import cache
from itertools import chain
from random import Random

import hypothesis
import pytest
from hypothesis import strategies as st
from pydantic import TypeAdapter

from engine.cards import DECK
from engine.lobby import GAME_KINDS
from engine.rules.betting import legal_actions
from engine.rules.dealer import Deal
from engine.rules.errors import RuleError
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import CALL, CHECK, FOLD, Action, Kind, Structure
from tests.engine.telling import blinds, random_game

pytestmark = pytest.mark.long


@st.composite
def whole_games(draw, houses=tuple(House)):
    """The arguments of `random_game`."""
    players, big = draw(st.integers(2, 10)), draw(st.sampled_from([2, 5, 20]))
    structure = draw(st.sampled_from(Structure))
    settings = Settings(
        mode=draw(st.sampled_from(Mode)),
        structure=structure,
        house=draw(st.sampled_from(houses)),
        ante=draw(st.sampled_from(Ante)),
        doubled_late_bets=structure is not Structure.LIMIT and draw(st.booleans()),
        chips=draw(st.integers(2 * big, 50 * big)),
        small_blind=draw(st.integers(1, big)),
        big_blind=big,
        hands_per_level=draw(st.integers(1, 6)),
        minutes_per_level=draw(st.sampled_from([0, 0, 3])),
        seats=draw(st.integers(players, 10)),
        computers=players - 1,
    )
    return settings, draw(st.integers(1, players)), draw(st.integers(0, 2**32))


def over(examples, **options):
    seeded = hypothesis.settings(max_examples=examples, derandomize=True, deadline=None)
    return lambda test: seeded(hypothesis.given(whole_games(**options))(test))


@over(300)
def test_chips_are_conserved_and_every_hand_ends(told):
    for step, (_, game, _) in enumerate(random_game(*told)):
        assert step < 5000
        assert sum(player.net for player in game.all_players) == 0
        assert min(player.stack for player in game.all_players) >= 0
        if hand := game.hand:
            assert sum(hand.stacks) + (0 if hand.over else hand.pot) == sum(hand.setup.stacks)
            assert min(seat.stack for seat in hand.seats) >= 0
            for seat, state in enumerate(hand.seats):
                most = sum(min(other.paid, state.paid) for other in hand.seats) + hand.dead
                assert hand.won(seat) <= (0 if state.folded else most)
    assert game.live_hand is None
    if game.settings.mode is Mode.TOURNAMENT:
        places = [player.place for player in game.all_players]
        assert places == [1 + sum(other < place for other in places) for place in places]


@over(40)
def test_only_legal_actions_are_taken(told):
    for _, game, _ in random_game(*told):
        if not game.actor:
            continue
        legal, actor = legal_actions(game.hand), game.actor.id
        allowed = [FOLD, CALL if legal.to_call else CHECK]
        barred = [CHECK if legal.to_call else CALL]
        if legal.wager:
            assert game.hand.round.to_match < legal.least <= legal.most
            allowed += [Action(legal.wager, legal.least), Action(legal.wager, legal.most)]
            barred += [Action(legal.wager, legal.least - 1), Action(legal.wager, legal.most + 1)]
        else:
            seat = game.hand.seats[game.hand.actor]
            barred += [Action(Kind.RAISE, seat.bet + seat.stack), Action(Kind.BET, 0)]
        for action in allowed:
            assert game.act(actor, action).turn > game.turn
        others = [(player.id, FOLD) for player in game.all_players if player.id != actor]
        for who, action in [(actor, action) for action in barred] + others:
            with pytest.raises(RuleError):
                game.act(who, action)


@over(300, houses=[House.CARDROOM])
def test_nobody_skips_the_big_blind_or_posts_it_twice_running(told):
    last_poster, last_chair = None, None
    for before, game, _ in random_game(*told):
        if before.live_hand or not game.live_hand:
            continue
        poster = game.table.find(blinds(game)[1])
        if last_poster is not None:
            # One who came back to find their chair taken owes the blind afresh in the new one.
            assert poster.id != last_poster or poster.chair != last_chair
            ahead = [(player.chair - last_chair - 1) % 10 for player in before.ready]
            assert (poster.chair - last_chair - 1) % 10 == min(ahead)
        assert game.hand.setup.small_blind_seat in ([1] if len(game.dealt) == 2 else [0, None])
        last_poster, last_chair = poster.id, poster.chair


adapter_for = cache(TypeAdapter)


@over(30)
def test_a_game_survives_json_at_every_step(told):
    adapter = adapter_for(GAME_KINDS[told[0].mode])
    for _, game, _ in random_game(*told):
        # Equality alone would pass a plain string for an enum member, which `is` would then miss.
        assert repr(adapter.validate_json(adapter.dump_json(game))) == repr(game)


def with_unseen_swapped(deal, hand, rng, but=None):
    """The same deal with other cards wherever nobody, or nobody but one seat, has looked."""
    kept = [seat == but or bool(state.shown) for seat, state in enumerate(hand.seats)]
    seen = {*hand.board, *chain(*(hole for hole, keep in zip(deal.holes, kept, strict=True) if keep))}
    fresh = rng.sample([card for card in DECK if card not in seen], 52 - len(seen))
    holes = [
        hole if keep else (fresh.pop(), fresh.pop()) for hole, keep in zip(deal.holes, kept, strict=True)
    ]
    return Deal(tuple(holes), (*hand.board, *fresh)[:5])


@over(60)
def test_unseen_cards_change_nothing(told):
    rng = Random(0)
    for before, game, deal in random_game(*told):
        if game.actor:
            seat = game.hand.actor
            other = with_unseen_swapped(deal, game.hand, rng, but=seat)
            assert other.view(game.hand, seat) == deal.view(game.hand, seat)
        dealer_moved = before.live_hand and not before.actor and game.turn > before.turn
        # A muck tells that the hand was beaten, so other cards might have been shown.
        if dealer_moved and not game.hand.mucked:
            assert before.deal_on(with_unseen_swapped(deal, game.hand, rng)) == game


@over(10)
def test_no_repr_holds_a_hidden_card(told):
    for _, game, deal in random_game(*told):
        if game.actor:
            assert repr(deal) == "Deal()"
            assert repr(deal.view(game.hand, 0)) == f"SeatView(hand={game.hand!r}, seat=0)"
