"""A tournament's tables, as their players see them."""

from tests.bot.club_night import ClubNight


def told(club, channel, text):
    return sum(text in said for said in club.said_in(channel))


async def test_a_field_plays_down_to_a_final_table_in_the_channel(room):
    club = await ClubNight.open(room, 8)
    threads = room.channel.threads
    assert [thread.name for thread in threads] == [f"Table {n} · Friday" for n in (1, 2, 3)]
    await club.play_to_the_end()
    assert [told(club, thread, "Its players have moved") for thread in threads] == [1, 1, 1]
    assert told(club, room.channel, "Final table") == told(club, room.channel, "The tournament is over") == 1
    winner, *others = (await club.tournament()).standings()
    assert (winner.place, winner.stack) == (1, 8000)
    for out in others:
        assert sum(told(club, each, f"<@{out.id}>, you ") for each in (room.channel, *threads)) == 1
