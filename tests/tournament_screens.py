"""A tournament of 14 from its announcement to its podium, for `tests.screenshots`.

Each `yield` names a state, the person who is looking at it, and where.
"""

from tests.bot.room import answer
from tests.bot.tournament_driver import TournamentDriver
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT, Club

REGULARS = "Dana", "Eli", "Fay", "Hugo", "Ines", "Kofi"
PODIUM = "tournament, final standings"


def leave_only(room, *kept):
    """A photograph is of the channel's end, and the card stays where it was posted."""
    for message_id in set(room.env.backend.messages[room.channel.id]) - {message.id for message in kept}:
        room.env.backend.delete_message(room.channel.id, message_id)


def place_of(room, phrase):
    places = room.channel, *room.channel.threads
    return next((place for place in places if any(phrase in m.content for m in place.history())), None)


async def play(tournament, until):
    """In each hand, the first two people to act go all in."""
    shoves = []
    while not until():
        if table := next((table for table in tournament.tables if tournament.actor(table)), None):
            hand = table, tournament.tables[table].game.hand_number
            shoves.append(hand)
            await tournament.act(table, "shove" if shoves.count(hand) <= 2 else "fold")
        else:
            await tournament.room.wait(30)


async def tournament_states(room):
    room.channel = channel = room.guild.create_text_channel("poker")
    club, ada = Club(room), room.ada
    people = [ada, room.ben, room.cy, *map(room.person, REGULARS)]
    await club.create(starts="Friday 20:00", repeat="weekly", fill_to=14, late_entry=1, re_entries=1)
    for person in people:
        await club.press(person, "Register")
    yield "tournament, registering", room.moderator, channel
    await club.press(room.moderator, "Structure")
    yield "tournament, structure", room.moderator, channel
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    yield "tournament, started", club.director, channel

    driver = TournamentDriver(room, club.tournament.id, people)
    await play(driver, until=lambda: place_of(room, "you are out"))
    yield "tournament, out for now", room.moderator, place_of(room, "you are out")
    await room.wait(11)
    leave_only(room, club.card)
    yield "tournament, in play", ada, channel
    await club.slash("pause")
    await club.slash("list", ada)
    yield "tournament, paused", ada, channel
    await club.slash("resume")
    await play(driver, until=lambda: place_of(room, " to <#"))
    yield "tournament, moved", room.moderator, place_of(room, " to <#")

    await play(driver, until=lambda: not driver.tables)
    await room.wait(11)
    await club.director.click(answer(await club.slash("cancel")), label="Every week")
    await room.wait(11)
    yield "tournament, called off", club.director, channel
    leave_only(room, room.titled("Final standings"))
    yield PODIUM, ada, channel
