import pytest

from bot.coaching.rules.sharing import own_turns, question_at
from bot.coaching.sharing.screens import channel_post, replay_frame
from bot.table.rules.imported import ImportedHand, record_of
from bot.table.storage.imported import dump_imported, load_imported
from engine.cards import DECK
from engine.rules.hand import act
from engine.strategy.reads import Read
from tests.engine.telling import home_game_hand


@pytest.mark.parametrize("seed", range(8))
def test_any_decision_in_a_home_game_is_cut_off_where_it_was_faced(seed):
    hand = home_game_hand(seed)
    cards = tuple(card for card in DECK if card not in hand.public_cards)[:2]
    seat = next(event.seat for event in reversed(hand.log) if event.kind in ("call", "check", "fold"))
    record = record_of(ImportedHand(hand, seat, cards, (Read(),) * len(hand.seats)), 1, 7, "Ada")
    view, _played = list(own_turns(record, 7).values())[-1]
    question = question_at(record, view)

    kept = load_imported(dump_imported(question.spot)).hand
    assert (kept.actor, kept.public_cards) == (seat, frozenset(kept.board))
    assert all(act(kept, seat, option) for option in question.options)
    post, last = channel_post(question, 1, 7), replay_frame(question, 1, 999, four_colours=False)
    assert post.picture.alt == last.picture.alt
    assert "Ada" not in post.body + post.picture.alt
