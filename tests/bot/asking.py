import csv
import re
from io import StringIO

from tests.bot.room import answer, words


async def club(room, person, command, **options):
    return answer(await person.slash(room.channel, f"club {command}", **options))


async def told(room, person, command, **options):
    return words(await club(room, person, command, **options))


async def chips(room, person):
    """Their balance, and what they have on tables."""
    figures = re.search(r"Balance: \*\*(.+)\*\*\nOn tables: \*\*(.+)\*\*", await told(room, person, "chips"))
    return tuple(int(figure.replace(",", "")) for figure in figures.groups())


async def balances(room, *people):
    """Of people who must have nothing on a table."""
    held = [await chips(room, person) for person in people]
    assert not any(on_tables for _balance, on_tables in held)
    return [balance for balance, _on_tables in held]


async def sheet(message):
    data = await message.attachments[0].read()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline="")))
