"""What sealing adds to a hand, in processor time and in stored bytes.

Six people play a cash game of two runs of decks, and each of them cuts each run once with 30 letters. They
call to the showdown. Time is the run's sealing and each hand's deck, less a plain shuffle, and what the
seals add to writing a snapshot after every move. Bytes are those of the stored hands and of the last
snapshot, with and without.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from string import ascii_letters
from time import process_time

from benchmarks.saves import stranger
from bot.table.rules.play import dealing, moves
from bot.table.rules.sealing import moves as sealing
from bot.table.rules.sealing.runs import SealedRun
from bot.table.rules.session import Session
from bot.table.storage import saves
from engine.cards import DECK
from engine.rules.betting import legal_actions
from engine.rules.settings import Mode, Settings
from engine.sealing.decks import RUN, SEED_BYTES, fingerprint_of, path_of, run_of

TIME_AIM, BYTES_AIM = 2, 200
HANDS, SEATS, REPEATS = 2 * RUN, 6, 3


def milliseconds(*works: Callable[[], object]) -> list[float]:
    """Of each piece of work. They take turns, and the least of a few tries counts."""

    def once(work: Callable[[], object]) -> float:
        began = process_time()
        work()
        return 1000 * (process_time() - began)

    tries = [list(map(once, works)) for _ in range(REPEATS)]
    return list(map(min, zip(*tries, strict=True)))


def with_a_new_run(session: Session, first_hand: int, rng: Random) -> Session:
    seed = rng.randbytes(SEED_BYTES)
    run = SealedRun(fingerprint_of(seed, run_of(first_hand)), first_hand, posted=True)
    session = sealing.seal(session, seed, run).session
    for person in session.game.people:
        session = sealing.cut(session, person.id, "".join(rng.choices(ascii_letters, k=30))).session
    return session


def play() -> tuple[list[Session], list[Session]]:
    """The session before each deal, and after each move."""
    rng = Random(1)
    host = stranger(rng)
    session = moves.open_lobby(1, 2, host, Settings(Mode.CASH, computers=0, chips=100_000))
    for _ in range(SEATS - 1):
        session = moves.join(session, stranger(rng), rng).session
    session = moves.begin(session, host, rng).session
    undealt, moved = [], []
    for _ in range(HANDS):
        if first_hand := sealing.first_unsealed(session.public):
            session = with_a_new_run(session, first_hand, rng)
        undealt.append(session)
        session = dealing.deal_hand(session, sealing.next_deck(session), now=0).session
        moved.append(session)
        while session.game.live_hand:
            turn = session.game.table.to_act
            assert turn
            change = moves.act(session, turn, legal_actions(turn.hand).check_or_call)
            session = change.then(dealing.deal_promptly).then(dealing.deal_out).session
            moved.append(session)
    return undealt, moved


def stored_bytes(moved: list[Session]) -> int:
    hands = sum(len(saves.pack(session)) for session in moved if not session.game.live_hand)
    return hands + len(saves.dump(moved[-1]).encode())


def main() -> None:
    undealt, moved = play()
    unsealed = [replace(session, seeds={}).with_public(runs=()) for session in moved]
    seed, shuffler = bytes(SEED_BYTES), SystemRandom()
    run, proof, decks, shuffles = milliseconds(
        lambda: fingerprint_of(seed, 0),
        lambda: path_of(seed, 1),
        lambda: list(map(sealing.next_deck, undealt)),
        lambda: [shuffler.sample(DECK, len(DECK)) for _ in undealt],
    )
    saving = 0.0
    for start in range(0, len(moved), 100):  # In short turns, so that the machine's moods fall on both alike.
        with_seals, without = milliseconds(
            *(partial(dump_all, sessions[start : start + 100]) for sessions in (moved, unsealed))
        )
        saving += with_seals - without
    parts = {"sealing": run / RUN, "dealing": (decks - shuffles) / HANDS, "saving": saving / HANDS}
    took, added = sum(parts.values()), (stored_bytes(moved) - stored_bytes(unsealed)) / HANDS
    detail = ", ".join(f"{name} {part:.2f}" for name, part in parts.items())
    print(f"A hand: {took:.2f} ms ({detail})  {'ok' if took <= TIME_AIM else 'MISSED'}")
    print(f"A hand: {added:.1f} stored bytes  {'ok' if added <= BYTES_AIM else 'MISSED'}")
    print(f"Sealing a run, as a table opens: {run:.0f} ms. A proof's path: {proof:.0f} ms")


def dump_all(sessions: list[Session]) -> None:
    for session in sessions:
        saves.dump(session)


if __name__ == "__main__":
    main()
