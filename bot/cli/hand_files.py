"""Turns the paths on a command line into replayed hands."""

import sys
from collections.abc import Generator, Sequence
from os.path import isdir
from pathlib import Path

from bot.common.console import progress
from bot.common.text_files import MEGABYTE, UnreadableFile, read_text
from engine.cards import Cards, labels, notation
from engine.history.problems import Diagnosis, Problem
from engine.history.replay import Replay, Status, replay
from engine.history.sections import read_sections

SIZE_LIMIT = 64 * MEGABYTE


def read_hands(paths: Sequence[Path], doing: str = "Replaying") -> Generator[Replay, None, None]:
    """Yields every hand in order. A file that gives none gives one unreadable result.

    Labels, names and errors hold the file's own text: print them with `echo`.
    """
    with progress(doing, len(paths)) as reach:
        for done, path in enumerate(paths):
            try:
                text = _read(path)
            except UnreadableFile as error:
                yield Replay(
                    str(path), Status.UNREADABLE, Diagnosis(Problem.UNREADABLE_FILE, {"cause": str(error)})
                )
                continue
            section = None
            for section in read_sections(text):
                yield replay(section, f"{path} [{section.name}]" if section.name else str(path))
                reach(done + section.end / len(text))
            if section is None:
                yield Replay(str(path), Status.UNREADABLE, Diagnosis(Problem.NO_HAND))


def echo(line: str = "") -> None:
    """Prints one line of results, above any progress bar, with nothing in it that a terminal would obey."""
    encoding = sys.stdout.encoding or (sys.__stdout__ and sys.__stdout__.encoding) or "utf-8"
    sys.stdout.write(printable(line).encode(encoding, "backslashreplace").decode(encoding) + "\n")


def printable(line: str) -> str:
    if line.isprintable():
        return line
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def shell_cards(cards: Cards) -> str:
    has_suits = (sys.stdout.encoding or "utf").lower().startswith("utf")
    return labels(cards) if has_suits else " ".join(notation([card]) for card in cards)


def _read(path: Path) -> str:
    try:
        return read_text(path, SIZE_LIMIT)
    except UnreadableFile:
        if isdir(path):  # noqa: PTH112 - Path.is_dir raises for some bad paths.
            raise UnreadableFile(f"this is a folder; name its files, as in {path / '*.phh'}") from None
        raise
