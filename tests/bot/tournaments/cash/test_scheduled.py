"""`/club schedule`: a cash game from its card to its table, and on to next week's card."""

from dataclasses import replace

import discord
import pytest

from bot.common.storage.errors import StorageError
from bot.tournaments.rules.cash_table import TIME_TO_SIT
from tests.bot.asking import balances, chips, told
from tests.bot.room import answer, buttons, labels, said, words
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT
from tests.bot.tournaments.test_records import everything_stored, forget

MINUTE, WEEK = 60, 7 * 24 * 3600


@pytest.fixture(autouse=True)
async def friday_evening(room):
    await room.wait(FRIDAY_AT_EIGHT - 30 * MINUTE - room.env.now().timestamp())


def lobby(place):
    return [message for message in place.history() if "Deal" in buttons(message)][-1]


def seated(room):
    return [[person.name for person in session.game.people] for session in room.app.registry.open]


def named(message):
    """Those whom an announcement calls, on its last line."""
    called = message.content.splitlines()[-1]
    people = [person for person in message.mentions if person.mention in called]
    return [person.name for person in sorted(people, key=lambda person: called.index(person.mention))]


async def test_it_reminds_opens_with_them_seated_and_comes_again_next_week(room, club, interlude):
    assert "Only a director" in await club.schedule(by=room.ada)
    await club.schedule(room.ben, room.ada, repeat="weekly", blinds="25/50", chips=5000)
    for fact in "No-limit cash game", "Blinds 25/50, fixed", "Seats taken: 2 of 10", "Ben and Ada":
        assert fact in words(club.card)
    assert "on the list already" in said(await club.press(room.ada, "I'm in"))
    assert "cash game" in club.events[0].description
    await interlude()
    await club.wait_until(FRIDAY_AT_EIGHT - 9 * MINUTE)
    (reminder,) = club.told("starts at")
    assert (named(reminder), labels(reminder)) == (["Ben", "Ada"], ["I'm in", "Withdraw"])

    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    await interlude()
    assert "**Ben** · host\n**Ada**" in words(lobby(room.channel))
    (call,) = club.told("It is time for")
    assert set(named(call)) == {"Ben", "Ada"}
    assert "You have a seat." in said(await club.press(room.cy, "I'm in"))
    assert "table is open already" in await club.says("cancel")
    assert "is a cash game" in await club.says("pause")
    await room.ada.click(lobby(room.channel), label="Deal")
    assert [player.stack for player in (await room.saved()).game.seated] == [5000] * 3

    await room.stop(room.ben)
    assert any("The table has closed" in words(post) for post in room.posts)
    (card,) = club.cards
    assert f"<t:{FRIDAY_AT_EIGHT + WEEK}:F>" in words(card)
    assert "Seats taken: 0 of 10" in words(card)


async def test_whoever_scheduled_it_hosts_if_they_play(room, club):
    await club.schedule(room.ada)
    assert "Too few are in" in await club.says("start")
    await club.press(club.director, "I'm in")
    await club.director.click(await club.panel(), label="Start now")
    assert "**Dee** · host\n**Ada**" in words(lobby(room.channel))
    assert club.events == []


async def test_a_latecomer_chooses_a_stack_where_the_table_has_a_range(room, club):
    await club.director.slash(room.channel, "club table", mode="cash")
    table = (await room.app.clubs.get(room.guild.id)).table
    await room.app.clubs.change(room.guild.id, table=replace(table, least_buy_in=400, most_buy_in=3000))
    await club.schedule(room.ada, room.ben)
    await club.says("start")
    offer = answer(await club.press(room.cy, "I'm in"))
    await room.cy.click(offer, label=next(label for label in labels(offer) if "3,000" in label))
    assert [person.stack for person in (await room.saved()).game.people] == [1000, 1000, 3000]


async def test_too_few_calls_it_off_unless_computers_make_up_the_table(room, club):
    await club.schedule(room.ada, repeat="weekly")
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    (off,) = club.told("is called off")
    assert ("it needed 2 players, and 1 registered" in off.content, named(off)) == (True, ["Ada"])
    await club.press(room.ada, "I'm in")
    await club.set_option("Computer players", "2", weeks="This week only")
    await club.says("start")
    assert "Players (3 of 10)" in words(lobby(room.channel))


async def test_the_waiting_list_moves_up_before_the_start_and_is_called_after_it(room, club, interlude):
    await club.schedule()
    await club.set_option("Seats", "2")
    otto = room.person("Otto")
    for person in room.ada, room.ben, room.cy, room.moderator:
        await club.press(person, "I'm in")
    assert "3rd on the waiting list" in said(await club.press(otto, "I'm in"))
    await club.press(room.ada, "Withdraw")
    assert [named(each) for each in club.told("it is yours")] == [["Cy"]]
    await club.says("start")
    assert seated(room) == [["Ben", "Cy"]]
    assert "**Waiting list**\nMo and Otto" in words(club.card)

    await room.slash(room.cy, "leave")
    await interlude()
    assert "3rd on the waiting list" in said(await club.press(room.ada, "I'm in"))
    await room.wait(TIME_TO_SIT + 2)
    first, second = club.told("is free")
    assert (named(first), named(second)) == (["Mo"], ["Otto"])
    await otto.click(second, label="I'm in")
    assert seated(room) == [["Ben", "Otto"]]
    assert words(club.card).endswith("**Waiting list**\nAda")


async def test_stacks_leave_bankrolls_only_when_it_opens_and_the_short_give_way(room, bankrolls, club):
    await club.schedule(bankroll=True, chips=6000)
    await club.set_option("Seats", "2")
    assert "when the table opens, and not before" in said(await club.press(room.ada, "I'm in"))
    await club.press(room.ben, "I'm in")
    await club.press(room.cy, "I'm in")
    assert await balances(room, room.ada) == [10_000]
    await club.create(room.ben, name="Big", buy_in=5000)
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    assert seated(room) == [["Ada", "Cy"]]
    assert [named(each) for each in club.told("more than your balance")] == [["Ben"]]
    assert await chips(room, room.cy) == (4000, 6000)
    await room.wait(31 * MINUTE)  # Nobody comes.
    assert await balances(room, room.ada, room.cy) == [10_000, 10_000]


async def test_it_is_called_off_when_bankrolls_are_turned_off(room, bankrolls, club, manager):
    await club.schedule(room.ada, room.ben, bankroll=True)
    await told(room, manager, "settings", bankroll=False)
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    assert (len(club.told("they have been turned off")), seated(room)) == (1, [])


async def test_a_channel_with_a_game_gives_it_a_thread(room, club):
    await club.schedule(room.ada, room.ben)
    await room.wait(5 * MINUTE)
    await room.slash(room.cy, "start")
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    (thread,) = room.channel.threads
    assert (thread.name, seated(room)) == ("Friday Cash", [["Cy"], ["Ada", "Ben"]])
    assert "**Ada** · host" in words(lobby(thread))
    assert f"<#{thread.id}>" in words(club.card)


async def test_with_no_thread_it_waits_for_the_channel(room, club):
    await club.schedule(room.ada, room.ben)
    await room.wait(20 * MINUTE)
    await room.slash(room.cy, "start")
    room.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    assert len(club.told("is waiting for the game in this channel")) == 1
    await room.slash(room.cy, "leave")
    await room.wait(5 * MINUTE)
    assert seated(room) == [["Ada", "Ben"]]
    assert not [post for post in room.posts if "A table is opening" in words(post)]


async def test_a_full_bot_puts_it_back_and_then_calls_it_off(room, club):
    await club.schedule(room.ada, room.ben)
    room.app.registry.capacity._limit = 0
    await club.wait_until(FRIDAY_AT_EIGHT + 61 * MINUTE)
    assert [len(club.told(phrase)) for phrase in ("I have no room", "is called off")] == [1, 1]


async def test_a_save_that_fails_opens_no_table_and_takes_no_chips(room, bankrolls, club, monkeypatch):
    await club.schedule(room.ada, room.ben, bankroll=True)
    await club.wait_until(FRIDAY_AT_EIGHT - 1)

    async def fail(*_arguments):
        raise StorageError("it is locked")

    with monkeypatch.context() as patches:  # After the table has been written, in the same transaction.
        patches.setattr("bot.tournaments.storage.store.StoredTournaments._write_tournament", fail)
        await room.wait(2)
        assert await room.app.games.unfinished() == {}
    await room.restart()
    assert seated(room) == [["Ada", "Ben"]]
    assert await chips(room, room.ada) == (9000, 1000)


async def test_a_game_that_ended_just_before_a_crash_still_brings_next_weeks_card(room, club, monkeypatch):
    await club.schedule(room.ada, room.ben, repeat="weekly")
    await club.says("start")
    with monkeypatch.context() as patches:
        patches.setattr("bot.tournaments.cash.following.CashFollower._look_after", lambda *_arguments: None)
        await room.stop(room.ada)
    assert "The table is open" in words(club.card)
    await room.restart()
    assert f"<t:{FRIDAY_AT_EIGHT + WEEK}:F>" in words(club.card)


async def test_forgetting_waits_for_a_withdrawal_and_then_leaves_no_trace(room, club):
    await club.schedule(room.ada, room.ben, room.cy, repeat="weekly")
    await club.set_option("Seats", "2", weeks="This week only")
    assert "Press **Withdraw**" in await forget(room, room.cy)
    await forget(room, club.director)
    await club.confirm("cancel", "This week only")
    await forget(room, room.cy)
    stored = await everything_stored(room)
    assert [trace for trace in (str(room.cy.id), str(club.director.id)) if trace in stored] == []


async def test_a_channel_that_the_bot_cannot_post_in_is_refused(room, club):
    private = room.guild.create_text_channel(
        "quiet", overwrites={room.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    )
    assert "Embed Links" in said(
        await club.director.slash(private, "club schedule", name="x", starts="21:00")
    )
