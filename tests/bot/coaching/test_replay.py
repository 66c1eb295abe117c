import re
from dataclasses import replace
from random import Random

import pytest

from bot.coaching.replay.frames import frames_of
from bot.coaching.replay.screens import frame_post
from bot.table.rules.scene import Viewer
from bot.table.rules.session import HandRecord, PublicView, Session
from engine.cards import DECK
from engine.rules.dealer import Deal
from engine.rules.hand import decisions
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import BOARDS, Kind, Structure
from tests.bot.room import answer, labels, said, words
from tests.engine.history.stars_readers import counted
from tests.engine.telling import game_of, home_game_hand, random_game, with_hand


def seen(message):
    """Its words, and its picture's."""
    (picture,) = message.attachments
    return f"{words(message)}\n{picture.description}"


async def open_replay(room, person, **options):
    return answer(await room.press(person, "Replay", answer(await room.slash(person, "history", **options))))


async def step(room, person, replay, label):
    await room.press(person, label, room.current(replay))
    return seen(room.current(replay))


async def every_frame(room, person, replay):
    frames = [seen(replay)]
    while "Next" in labels(room.current(replay)):
        frames.append(await step(room, person, replay, "Next"))
    return frames


async def an_all_in(room):
    """Ada folds aces, and Cy calls Ben's all-in."""
    room.stack("KsKh", "QsQh", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0, mode="cash")
    await room.press(room.ada, "Fold")
    await room.shove(room.ben)
    await room.go_along(room.cy)


async def test_a_replay_goes_forward_and_back_in_private_and_across_a_restart(room):
    await an_all_in(room)
    public = len(room.posts)
    replay = await open_replay(room, room.ada, hand=1)
    assert labels(replay) == ["Next", "End", "Share"]
    frames = await every_frame(room, room.ada, replay)
    news = ["posts the big blind", "Ada folds", "Ben raises to 1,000", "Cy calls 980", "Ben shows `K♠` `K♥`"]
    for frame, line in zip(frames, [*news, "Flop: ", "Turn: ", "**Ben** wins 2,000"], strict=True):
        assert line in frame
    assert "Replay of hand 1 · 8 of 8" in frames[-1]
    assert len(room.posts) == public

    await room.restart()
    assert await step(room, room.ada, replay, "Back") == frames[-2]
    assert await step(room, room.ada, replay, "Start") == frames[0]
    assert await step(room, room.ada, replay, "End") == frames[-1]


async def test_a_card_is_seen_by_its_owner_and_by_others_only_once_it_was_shown(room):
    await an_all_in(room)
    for person, first_seen in (room.cy, [None, 4, 0, 5]), (room.moderator, [None, 4, 4, 5]):
        frames = await every_frame(room, person, await open_replay(room, person, hand=1))
        cards = "A♠|ace of spades", "K♠|king of spades", "Q♠|queen of spades", "2♣|two of clubs"
        found = [next((n for n, text in enumerate(frames) if re.search(card, text)), None) for card in cards]
        assert found == first_seen


async def test_each_of_ones_own_decisions_has_the_reviews_verdict(room):
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, room.ben, computers=0)
    await room.play_on(room.ada, room.ben, until="Hand 2")
    review = answer(await room.slash(room.ada, "review", hand=1))
    replay = answer(await room.press(room.ada, "Replay", review))
    judged = list(replay.embeds[0].fields)
    while "Next verdict" in labels(room.current(replay)):
        assert re.search("Ada: [^.]*to act", await step(room, room.ada, replay, "Next verdict"))
        judged += room.current(replay).embeds[0].fields
    assert len(judged) == 4
    assert [field.value for field in judged] == [field.value for field in review.embeds[0].fields]
    assert "You chose: Call 10" in judged[0].name
    assert judged[2].value in await step(room, room.ada, replay, "Previous verdict")


async def test_a_fold_by_the_clock_is_told_once_and_not_judged(room):
    await room.start(room.ada, room.ben, computers=0, clock=15)
    await room.wait(16)
    await room.wait(31)
    story = "\n".join(await every_frame(room, room.ada, await open_replay(room, room.ada, hand=1)))
    assert story.count("Time ran out, so Ada folds") == 1
    assert "You chose" not in story


async def test_a_card_shown_afterwards_and_a_rabbit_come_only_at_the_end(room):
    room.stack("KsKh", "As4h")
    await room.start(room.ada, room.ben, computers=0, rabbit_hunt=True, show_one=True)
    await room.press(room.ada, "Fold")
    choice = answer(await room.press(room.ada, "Show cards", room.titled("Hand 1")))
    await room.press(room.ada, labels(choice)[0], choice)
    await room.press(room.ben, "Rabbit hunt", room.titled("Hand 1"))
    first, last = await every_frame(room, room.ben, await open_replay(room, room.ben, hand=1))
    assert not re.search("A♠|ace of spades|2♣|two of clubs", first)
    assert (last.count("A♠"), last.count("2♣")) == (1, 1)
    assert not re.search("4♥|four of hearts", first + last)


async def test_both_boards_of_a_hand_are_replayed(room):
    await room.start(room.ada, room.ben, computers=0, mode="cash", run_it_twice=True)
    await room.shove(room.ada)
    await room.go_along(room.ben)
    for person in room.ada, room.ben:
        await room.press(person, "Twice")
    frames = await every_frame(room, room.ada, await open_replay(room, room.ada, hand=1))
    assert len(frames) == 10  # The deal, two choices, the showdown, and three streets twice.
    assert not any("wins" in frame for frame in frames[:-1])
    (file,) = answer(await room.slash(room.ada, "history", pokerstars="this game")).attachments
    stacks = (await room.app.games.hand(1, 1)).played.hand.stacks
    assert counted((await file.read()).decode()) == {2: stacks[0], 1: stacks[1]}


async def test_no_frame_gives_away_who_went_out(room):
    room.stack("KsKh", "QsQh", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await room.press(room.ada, "Fold")
    await room.shove(room.ben)
    await room.go_along(room.cy)
    frames = await every_frame(room, room.cy, await open_replay(room, room.cy, hand=1))
    assert ["3rd" in frame for frame in frames] == [False] * 7 + [True]


async def test_a_table_with_coaching_off_keeps_its_players_from_replays(room):
    await an_all_in(room)
    replay = await open_replay(room, room.ada, hand=1)
    await room.slash(room.ada, "coaching", on=False)
    assert "Coaching is off" in said(await room.press(room.ada, "Next", replay))
    assert "Coaching is off" in words(await open_replay(room, room.ben, hand=1))
    assert "Replay of hand 1" in words(await open_replay(room, room.moderator, hand=1))
    await room.stop(room.moderator)
    assert "Ada folds" in await step(room, room.ada, replay, "Next")


def finished_hands(settings, seed):
    for before, game, deal in random_game(settings, 4, seed):
        if game.hands_played > before.hands_played:
            yield HandRecord(game.table.latest, Session(PublicView(1, 2, 3, 1, game), deal))


@pytest.mark.parametrize("house", House)
def test_the_frames_hold_every_decision_as_it_stood(house):
    for seed in range(12):
        settings = Settings(Mode.CASH, house=house, ante=list(Ante)[seed % 3], chips=40 + 30 * seed)
        for record in finished_hands(settings, seed):
            hands = [frame.hand for frame in frames_of(record.played)]
            faced = [before for before, _action in decisions(record.played.hand)]
            assert [hand for hand in hands if hand.actor is not None] == faced
            assert [hand for hand in hands if hand.over] == [record.played.hand]


def test_a_hand_that_was_run_twice_has_a_frame_for_each_street_of_each_board():
    hands = [hand for hand in map(home_game_hand, range(40)) if hand.second_board]
    assert len({tuple(event.kind for event in hand.log).count(Kind.SECOND_BOARD) for hand in hands}) > 1
    for hand in hands:
        played = with_hand(game_of(*hand.setup.stacks).next_hand(), hand).table.latest
        dealt = [frame.hand.log[-1] for frame in frames_of(played) if frame.hand.log[-1].kind in BOARDS]
        assert dealt == [event for event in hand.log if event.kind in BOARDS]


def test_swapping_the_unshown_cards_changes_no_picture():
    settings = Settings(Mode.CASH, Structure.LIMIT, House.CARDROOM)
    record = next(record for record in finished_hands(settings, 3) if record.played.hand.mucked)
    deal, viewer = record.session.deal, Viewer(record.played.dealt[0], record.session.deal.holes[0])
    deck = Random(1).sample(DECK, 52)
    holes = (viewer.cards, *((deck.pop(), deck.pop()) for _ in deal.holes[1:]))
    swapped = replace(record, session=replace(record.session, deal=Deal(holes, tuple(deck[:5]))))
    for place in 0, 5, 99:
        assert frame_post(swapped, place, viewer, {}, {}) == frame_post(record, place, viewer, {}, {})
