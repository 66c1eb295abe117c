"""Works out who sits where, by the Tournament Directors Association's rules.

Players move only between hands.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from math import ceil
from random import Random

from engine.rules.settings import House, Settings
from engine.table.button import Markers, clockwise, move_markers
from engine.table.seats import Chair, SeatedPlayer
from engine.table.table import CHAIRS, Table, move_player

Tables = Mapping[int, Table]  # By number, from 1.

FINAL_TABLE = 0  # Its number.
TOO_SHORT = 3  # A table with this many fewer than another waits for players.


def draw(players: Sequence[SeatedPlayer], seats: int, rng: Random) -> Tables:
    """Draws for seats, at as few tables as hold everyone."""
    needed, drawn = ceil(len(players) / seats), rng.sample(players, len(players))
    return {number + 1: draw_chairs(drawn[number::needed], rng) for number in range(needed)}


def draw_chairs(players: Sequence[SeatedPlayer], rng: Random) -> Table:
    """Draws for chairs at one table. The lowest chair has the first button, so that is drawn too."""
    chairs = rng.sample(CHAIRS, len(players))
    return Table(tuple(replace(player, chair=chair) for player, chair in zip(players, chairs, strict=True)))


def seat_for_new_player(tables: Tables, seats: int, rng: Random) -> tuple[int, Chair]:
    """Finds a seat for a new player at the shortest table, or else at a new one."""
    number = _shortest(tables, rng)
    if size(tables[number]) < seats:
        return number, rng.choice(tables[number].free_chairs)
    return next(n for n in count(1) if n not in tables), rng.choice(CHAIRS)


def rearranged(tables: Tables, settings: Settings, rng: Random) -> Tables:
    """Breaks and balances, as far as the hands in play allow."""
    tables = dict(tables)
    needed = max(1, ceil(sum(map(size, tables.values())) / settings.seats))
    while len(tables) > needed and (idle := _between_hands(tables)):
        _break(tables, min(idle, key=lambda number: (size(tables[number]), -number)), rng)
    while idle := _between_hands(tables):
        giver = max(idle, key=lambda number: size(tables[number]))
        if size(tables[giver]) - min(map(size, tables.values())) < 2:
            break
        taker = _shortest(tables, rng)
        player = due_the_big_blind(tables[giver], settings.house)
        chair = _soonest_big_blind(tables[taker], settings.house)
        tables[giver], tables[taker] = move_player(player.id, tables[giver], tables[taker], chair)
    return tables


def is_short(tables: Tables, number: int) -> bool:
    own = size(tables[number])
    return own < 2 or max(map(size, tables.values())) - own >= TOO_SHORT


def due_the_big_blind(table: Table, house: House) -> SeatedPlayer:
    by_chair = {player.chair: player for player in table.players}
    return by_chair[move_markers(table.markers, by_chair, (), house).big_blind]


def sitting_this_one_out(table: Table, house: House) -> list[SeatedPlayer]:
    """Returns the players who have just sat down between the next button and the small blind."""
    last, dealt = table.markers, table.latest.dealt if table.latest else ()
    if last is None or house is House.SIMPLE:
        return []
    onward = clockwise(CHAIRS, last.small_blind)
    between = onward[: onward.index(last.big_blind)]
    return [who for who in table.players if who.chair in between and who.id not in dealt]


def size(table: Table) -> int:
    return len(table.players)


def _between_hands(tables: Tables) -> list[int]:
    return [number for number, table in tables.items() if not table.in_play]


def _shortest(tables: Tables, rng: Random) -> int:
    least = min(map(size, tables.values()))
    return rng.choice([number for number, table in tables.items() if size(table) == least])


def _break(tables: dict[int, Table], number: int, rng: Random) -> None:
    broken = tables.pop(number)
    for player in rng.sample(broken.players, size(broken)):
        taker = _shortest(tables, rng)
        chair = rng.choice(tables[taker].free_chairs)
        broken, tables[taker] = move_player(player.id, broken, tables[taker], chair)


def _soonest_big_blind(table: Table, house: House) -> Chair:
    """Returns the free chair that pays it soonest, and is not the small blind first."""
    taken = [player.chair for player in table.players]
    if not taken:
        return CHAIRS[0]

    def wait_in(chair: Chair) -> tuple[bool, int]:
        def after(markers: Markers | None) -> Markers:
            return move_markers(markers, [*taken, chair], (), house)

        first = markers = after(table.markers)
        hands = 0
        while markers.big_blind != chair:
            markers, hands = after(markers), hands + 1
        return first.small_blind == chair, hands

    return min(table.free_chairs, key=wait_in)
