from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.random import default_rng

from bot.app.screens import SCREENS
from bot.coaching.hints import HintPosts
from bot.coaching.rules.advice import advice_for
from bot.table.rules.session import PublicView, Session
from engine.cards import DECK
from engine.coach.hint import study
from engine.players.characters import CHARACTERS
from engine.rules.dealer import Deal
from engine.rules.settings import Settings
from tests.engine.telling import random_game


def with_unseen_cards_swapped(session, seat, rng):
    own, board = session.deal.holes[seat], session.game.hand.board
    unseen = [card for card in rng.sample(DECK, 52) if card not in own + board]
    holes = [
        own if other == seat else (unseen.pop(), unseen.pop()) for other in range(len(session.deal.holes))
    ]
    return replace(session, deal=Deal(tuple(holes), board + tuple(unseen[: 5 - len(board)])))


def outputs(session):
    view, reads = session.view_for(session.game.actor.id), session.seat_reads
    decisions = [CHARACTERS[name].decide(view, reads, default_rng(1)) for name in ("Mabel", "Otto", "June")]
    studied = study(view, reads)
    posts = HintPosts(1, session.game, advice_for(view, reads))
    said = studied.hint, studied.appraisal.options, posts.in_full, [posts.panel(page) for page in (0, 1, -1)]
    return view, SCREENS.page(session.public, session.game.hand_number), said, decisions


@settings(derandomize=True, max_examples=6, deadline=None, database=None)
@given(st.integers(1, 5), st.integers(0, 10**6))
def test_swapping_the_unseen_cards_changes_no_view_hint_or_decision(people, seed):
    for _, game, deal in random_game(Settings(), people, seed, hands_at_most=2, bustle=0):
        if game.actor:
            session = Session(PublicView(1, 2, 3, 1, game), deal)
            swapped = with_unseen_cards_swapped(session, game.hand.actor, Random(seed))
            assert swapped.deal != session.deal
            assert outputs(swapped) == outputs(session)
