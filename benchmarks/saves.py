"""The bytes and processor time of what is saved: a snapshot after each action, and each finished hand.

People with Discord's ids and 16-letter names play cash games with the computer players' choices.
In the long evening one of six leaves after each hand, and a stranger sits down, until 206 have played.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import median
from string import ascii_letters
from time import process_time

from numpy.random import default_rng

from bot.table.rules.play import dealing, moves
from bot.table.rules.session import Session
from bot.table.storage import saves
from engine.cards import DECK
from engine.players.characters import CHARACTERS
from engine.rules.settings import Mode, Settings
from engine.table.seats import PlayerId

HAND_AIM = 2000  # Bytes.
HANDS = 200


def stranger(rng: Random) -> moves.User:
    return moves.User(PlayerId(rng.getrandbits(60)), "".join(rng.choices(ascii_letters, k=16)))


def evening(seats: int, *, people_change: bool) -> Iterator[Session]:
    """The session after each move."""
    rng, choices = Random(1), default_rng(1)
    host = stranger(rng)
    session = moves.open_lobby(
        rng.getrandbits(60), rng.getrandbits(60), host, Settings(Mode.CASH, computers=0)
    )
    for _ in range(seats - 1):
        session = moves.join(session, stranger(rng), rng).session
    session = moves.begin(session, host, rng).session
    for _ in range(HANDS):
        if people_change:
            session = moves.leave(session, session.game.people[-1].id).session
            session = moves.join(session, stranger(rng), rng).session
        for broke in [person for person in session.game.people if not person.stack]:
            session = moves.rebuy(session, broke.id).session
        session = dealing.deal_hand(session, rng.sample(DECK, len(DECK)), now=0).session
        while session.game.live_hand:
            if turn := session.game.table.to_act:
                action = CHARACTERS["Otto"].decide(
                    session.own_view(turn.player.id), session.seat_reads, choices
                )
                session = moves.act(session, turn, action).session
            else:
                session = dealing.deal_on(session).session
            yield session


def report(name: str, sessions: list[Session]) -> None:
    late = [session for session in sessions if session.game.hand_number > HANDS - 20]
    sizes, rows, began = [], saves.dump_absent(late[0]), process_time()
    for before, session in pairwise(late):
        sizes.append(len(saves.dump(session).encode()))
        rows = saves.redump_absent(session, before, rows)
    milliseconds = 1000 * (process_time() - began) / len(sizes)
    hands = [len(saves.pack(session)) for session in sessions if not session.game.live_hand]
    print(
        f"{name:14}{len(late[-1].game.all_players):4} people: a late snapshot {median(sizes):6,.0f} bytes in "
        f"{milliseconds:.2f} ms; a hand {median(hands):6,.0f} bytes, at most {max(hands):6,}  "
        f"{'ok' if max(hands) < HAND_AIM else 'MISSED'}"
    )


if __name__ == "__main__":
    for size in 4, 6, 10:
        report(f"{size} seats", list(evening(size, people_change=False)))
    report("long evening", list(evening(6, people_change=True)))
