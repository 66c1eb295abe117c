"""The time and memory of `holdem review` on a file of PokerStars hands, and on one ten times as long.

It runs the real command on two cores, start-up included. The file's owner is a loose computer player at six
seats, since hands that see a flop take nearly all of the time. Memory is that of the largest process.

With `--planted` it checks the report's truth instead: what it says of sound play, and of each planted leak.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import argparse
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.leaky_players import PLANTED, SOUND, findings_on, hands_of
from engine.history.pokerstars import Heading, to_pokerstars
from engine.leaks.report import report_on
from engine.players.characters import CHARACTERS
from engine.rules.views import SeatView

CORES = 2
START = datetime(2026, 1, 1, tzinfo=UTC)


def written(number: int, view: SeatView) -> str:
    seats, time = len(view.hand.seats), f"{START + timedelta(minutes=number):%Y/%m/%d %H:%M:%S}"
    names = [f"Player{(seat - view.seat) % seats}" for seat in range(seats)]
    return to_pokerstars(view.hand, Heading(number, 1, time, None, seats, range(1, seats + 1), names), view)


def review(path: Path, hands: int) -> str:
    began = perf_counter()
    command = [sys.executable, "-m", "bot.cli", "review", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        report = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status or f"in {hands:,} hands" not in report:
        raise SystemExit(f"The review did not cover every hand:\n{report}")
    wall, cpu = perf_counter() - began, usage.ru_utime + usage.ru_stime
    return f"{hands:7,} hands{wall:7.1f} s{cpu:7.1f} s of CPU{usage.ru_maxrss / 1024:6.0f} MB"


def write_hands(path: Path, count: int, seed: int) -> None:
    views = hands_of(CHARACTERS["Felix"], count, seed=seed)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(written(number, view) for number, view in enumerate(views, 1))


def speed(hands: int, seed: int) -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    with TemporaryDirectory() as folder:
        for count in hands, 10 * hands:
            path = Path(folder, f"{count}.txt")
            with ProcessPoolExecutor(1) as apart:  # A child's peak memory starts from this process's.
                apart.submit(write_hands, path, count, seed).result()
            print(review(path, count), flush=True)


def truth(hands: int, seats: int, seed: int) -> None:
    for name, player in [("sound play", SOUND), *PLANTED.items()]:
        leaks = report_on(findings_on(player, hands, seats, seed)).leaks
        told = (f"{it.kind} {it.cost:.1f} ± {it.error:.1f} {it.sureness.name.lower()}" for it in leaks)
        print(f"{name:15}{'; '.join(told)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="in the shorter file, or for each player")
    parser.add_argument("--planted", action="store_true")
    parser.add_argument("--seats", type=int, default=6, help="with --planted")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.planted:
        truth(options.hands, options.seats, options.seed)
    else:
        speed(options.hands, options.seed)


if __name__ == "__main__":
    main()
