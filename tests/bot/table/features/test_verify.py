import json
import re
from dataclasses import replace

import pytest
from simcord.backend.errors import BackendError

from bot.table.rules.events import Change
from bot.table.rules.sealing.moves import CUTS_EACH
from engine.cards import notation
from tests.bot.privacy.test_forget import everything_stored, forget
from tests.bot.room import answer, labels, said, words
from tests.bot.tournament_driver import TournamentDriver
from tests.engine.sealing.checker import holds

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
def sealed(room):
    room.rng.sealed = True


def fingerprints(message):
    return ["".join(halves) for halves in re.findall("([0-9a-f]{32}) ?([0-9a-f]{32})", words(message))]


async def press_cut(room, person):
    """It is under a lobby's Settings, and under a table's More."""
    settings = answer(await room.press(person, "Settings")) if "Settings" in labels(room.table) else None
    return await room.press(person, "Cut", settings)


async def cut(room, person, typed):
    return await person.submit_modal(await press_cut(room, person), {"words": typed})


async def proof_of(room, person, **options):
    (file,) = answer(await room.slash(person, "verify", **options)).attachments
    text = (await file.read()).decode()
    assert holds(text)
    return json.loads(text)


async def opened(room, person, hand=1, **options):
    """Every card that the file names, wherever it does."""
    return set(
        re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(await proof_of(room, person, hand=hand, **options)))
    )


def named(*groups):
    return {notation([card]) for cards in groups for card in cards}


async def test_the_lobbys_fingerprint_is_the_one_that_more_and_a_proof_give(room, interlude):
    await room.slash(room.ada, "start", computers=0)
    (posted,) = fingerprints(room.table)
    assert room.table.embeds[0].footer.text.endswith(f"{posted[:32]} {posted[32:]}")
    assert "Cut" not in labels(room.table)
    await room.press(room.ben, "Join")
    await interlude()
    await room.press(room.ada, "Deal")
    await room.press(room.ada, "Fold")
    assert fingerprints(room.posts[0]) == fingerprints(await room.more(room.cy)) == [posted]
    reply = answer(await room.slash(room.ada, "verify"))
    assert reply.embeds[0].title == "Hand 1 checks out"
    assert reply.embeds[0].description == (
        "This proves that the deck was fixed before play, and that no card you saw was swapped. It cannot "
        "prove that whoever runs the bot never looked at the cards or, since nobody had cut, that they did "
        "not choose the order."
    )
    assert fingerprints(reply) == [posted] == [(await proof_of(room, room.ada))["fingerprint"]]


async def test_a_cut_is_seen_by_all_and_counts_from_the_next_hand(room, interlude):
    await room.slash(room.ada, "start", computers=0)
    await room.press(room.ben, "Join")
    assert "From hand 1 on" in said(await cut(room, room.ben, " lucky \n seven "))
    assert "**Ben** cut with “lucky seven”." in words(room.table)
    await room.press(room.ada, "Deal")
    await interlude()
    await cut(room, room.ada, "**@everyone**")
    assert room.announced == [
        f"<@{room.ben.id}> cut the decks with “lucky seven”, from hand 1 on.",
        f"<@{room.ada.id}> cut the decks with “\\*\\*@\u200beveryone\\*\\*”, from hand 2 on.",
    ]
    for person in room.ada, room.ben:
        await room.press(person, "Fold")
    cuts = [[made["words"] for made in (await proof_of(room, room.cy, hand=n))["cuts"]] for n in (1, 2)]
    assert cuts == [["lucky seven"], ["lucky seven", "**@everyone**"]]
    assert "without knowing where any card would fall" in said(await room.slash(room.cy, "verify"))


async def test_only_players_cut_with_some_words_and_not_for_ever(room):
    await room.slash(room.ada, "start")
    assert "You are not seated" in said(await press_cut(room, room.ben))
    assert "A cut takes 1 to 60 characters" in said(await cut(room, room.ada, " \u202e "))
    for _ in range(CUTS_EACH):
        await cut(room, room.ada, "*" * 60)
    assert "You have cut these decks 5 times" in said(await press_cut(room, room.ada))


async def test_a_proof_opens_no_folded_mucked_or_undealt_card(room):
    await room.start(room.ada, room.ben, room.cy, computers=0, house="cardroom")
    await room.press(room.ada, "Fold")
    await room.play_on(room.ben, room.cy, until="Hand 2")
    await room.press(room.ben, "Fold")
    await room.press(room.cy, "Fold")
    first, second = [await room.app.games.hand(1, number) for number in (1, 2)]
    ben, cy, ada = first.session.deal.holes
    shown = named(first.session.deal.board, *(seat.shown for seat in first.played.hand.seats))
    assert named(ben) < shown
    for person, own in (room.ada, ada), (room.ben, ben), (room.cy, cy), (room.moderator, ()):
        assert await opened(room, person) == shown | named(own)
    assert await opened(room, room.cy, hand=2) == named(second.session.deal.holes[0])
    assert await opened(room, room.moderator, hand=2) == set()
    assert "no finished hand" in said(await room.slash(room.ada, "verify", hand=3))


async def test_a_rabbit_and_a_shown_card_are_opened_only_once_the_table_has_seen_them(room):
    await room.start(room.ada, room.ben, computers=0, rabbit_hunt=True, show_one=True)
    await room.press(room.ada, "Fold")
    record = await room.app.games.hand(1, 1)
    assert await opened(room, room.cy) == set()
    choice = answer(await room.press(room.ada, "Show cards", room.titled("Hand 1")))
    await room.press(room.ada, labels(choice)[0], choice)
    one = named([max(record.session.view_for(room.ada.id).cards)])
    assert await opened(room, room.cy) == one
    await room.press(room.ben, "Rabbit hunt", room.titled("Hand 1"))
    assert await opened(room, room.cy) == one | named(record.session.deal.board)


async def test_a_second_board_opens_only_the_cards_that_it_was_dealt(room):
    await room.start(room.ada, room.ben, computers=0, mode="cash", run_it_twice=True)
    for person in room.ada, room.ben:
        await room.go_along(person)
    for person in room.ben, room.ada:
        await room.shove(person)
    for person in room.ada, room.ben:
        await room.press(person, next(label for label in labels(room.table) if "wice" in label))
    deal = (await room.app.games.hand(1, 1)).session.deal
    assert await opened(room, room.cy) == named(*deal.holes, deal.board, deal.second_board[3:])


async def test_a_deck_that_was_not_the_sealed_one_does_not_check_out(room, logged_errors):
    room.stack("AsAh", "KsKh")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")
    reply = answer(await room.slash(room.ada, "verify"))
    assert "Hand 1 does not check out\nKs is not the card that was sealed for its place." in words(reply)
    assert not holds(await reply.attachments[0].read())
    assert "its proof fails" in logged_errors.pop()


async def test_forgetting_erases_a_persons_words_and_leaves_the_proofs_whole(room):
    await room.start(room.ada, room.ben, computers=0)
    await cut(room, room.ada, "my cat Pemberton")
    await room.play_on(room.ada, room.ben, until="Hand 3")
    await room.stop(room.ada)
    await forget(room, room.ada)
    assert "Pemberton" not in everything_stored(room)
    assert [made["words"] for made in (await proof_of(room, room.ben, hand=2))["cuts"]] == [None]
    assert "asked to be forgotten" in said(await room.slash(room.ben, "verify", hand=2))


async def test_an_older_game_is_sealed_from_its_next_hand_which_waits_for_the_fingerprint(room, quirks):
    await room.start(room.ada, room.ben, computers=0)
    await room.app.router._registry.apply(1, lambda was: Change(replace(was, seeds={}).with_public(runs=())))
    quirks.trouble(BackendError(503, 0, "upstream connect error"), "POST /channels/*")
    await room.press(room.ada, "Fold")
    await room.wait(20)
    assert (await room.saved()).game.hand_number == 1
    quirks.troubles.clear()
    await room.restart()
    (notice,) = [post for post in room.posts if "sealed the decks for hands 2 to 256" in post.content]
    await room.press(room.ben, "Fold")
    assert "Hand 1 was dealt before I began sealing decks" in said(
        await room.slash(room.ada, "verify", hand=1)
    )
    assert [(await proof_of(room, room.ada, hand=2))["fingerprint"]] == fingerprints(notice)


async def test_each_table_of_a_tournament_has_its_own_seals_which_outlast_it(room):
    club, hall = await TournamentDriver.open(room, entrants=4, seats=2), room.channel
    threads, games = {n: club.channel(n) for n in club.tables}, {n: s.id for n, s in club.tables.items()}
    cutters = {n: club.actor(n) for n in threads}
    for table, room.channel in threads.items():
        await cut(room, cutters[table], f"Pemberton {table}")
        await club.play_hand(table)
    room.channel = hall
    await club.play_to_the_end()
    await forget(room, cutters[2])
    assert "Pemberton 2" not in everything_stored(room)

    posted = {n: re.findall("[0-9a-f]{64}", "".join(club.said_in(threads[n]))) for n in threads}
    assert posted[1][0] != posted[2][0]
    for table, kept in (1, "Pemberton 1"), (2, None):
        proof = await proof_of(room, cutters[1], game=games[table], hand=2)
        assert (proof["fingerprint"], proof["cuts"][0]["words"]) == (posted[table][0], kept)
        assert await opened(room, cutters[table % 2 + 1], game=games[table]) == set()
