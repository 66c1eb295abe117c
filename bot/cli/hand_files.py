"""Turns the paths on a command line into replayed hands."""

import os
import sys
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from bot.common.console import progress, say
from bot.common.hand_files import MOST_FILES, Trouble, Unopened, is_litter, unpack
from bot.common.text_files import MEGABYTE, NOT_TEXT, UnreadableFile, read_bytes
from engine.cards import Cards, labels, notation
from engine.history.problems import Diagnosis, Problem
from engine.history.reading import HandFile, count_hands, possible_owners, replay_files
from engine.history.replay import Replay, Status

SIZE_LIMIT = 64 * MEGABYTE
FOLDER_LIMIT = 1024 * MEGABYTE  # A folder's hands are put in order, so all its text is held at once.

_TROUBLES = {
    Trouble.NOT_TEXT: NOT_TEXT,
    Trouble.BROKEN_ZIP: "this zip is damaged, locked or packed in an unusual way; unzip it first",
    Trouble.TOO_LARGE: (
        f"this zip holds over {SIZE_LIMIT // MEGABYTE} MB or {MOST_FILES:,} files, which is the limit; "
        "unzip it first"
    ),
}


def read_hands(
    paths: Sequence[Path], doing: str = "Replaying", owner: str | None = None
) -> Generator[Replay, None, None]:
    """Yields the hands at each path, oldest first. A file with none gives one unreadable result.

    `owner` says whose a Poker Now log is, and is None for a command that does not care. Labels, names and
    errors hold the file's own text: print them with `echo`.
    """
    with progress(doing, len(paths)) as reach:
        for done, path in enumerate(paths):
            opened = _open(path)
            yield from (each for each in opened if isinstance(each, Replay))
            files = [each for each in opened if isinstance(each, HandFile)]
            for file in files if owner is not None else ():
                if names := ", ".join(possible_owners(file.text, owner or "")):
                    say(
                        printable(f"{file.name} does not show whose log it is. Give --player one of: {names}")
                    )
            total = max(1, sum(count_hands(file.text) for file in files))
            for count, result in enumerate(replay_files(files, owner or ""), 1):
                yield result
                reach(done + min(1, count / total))


def _open(path: Path) -> list[HandFile | Replay]:
    """Returns the text of every file at this path, and an unreadable result for each that has none."""
    opened: list[HandFile | Replay] = []
    size = 0
    for file in _files(path):
        try:
            unpacked = unpack(str(file), read_bytes(file, SIZE_LIMIT), SIZE_LIMIT)
        except UnreadableFile as error:
            opened.append(_unreadable(str(file), str(error)))
            continue
        for each in unpacked:
            opened.append(
                _unreadable(each.name, _TROUBLES[each.trouble]) if isinstance(each, Unopened) else each
            )
            size += len(each.text) if isinstance(each, HandFile) else 0
        if size > FOLDER_LIMIT:
            cause = f"the folder is over the limit of {FOLDER_LIMIT // MEGABYTE:,} MB; name a part of it"
            return [_unreadable(str(path), cause)]
    return opened or [_unreadable(str(path), "this is a folder with no file in it")]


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


def _files(path: Path) -> Iterator[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for some bad paths.
        yield path
        return
    refused: list[OSError] = []
    for folder, inner, names in os.walk(path, onerror=refused.append):
        inner[:] = sorted(name for name in inner if not is_litter(name))
        files = (Path(folder, name) for name in sorted(names) if not is_litter(name))
        yield from filter(os.path.isfile, files)  # A pipe would never end.
    yield from (Path(error.filename) for error in refused)  # Reading one names the cause.


def _unreadable(label: str, cause: str) -> Replay:
    return Replay(label, Status.UNREADABLE, Diagnosis(Problem.UNREADABLE_FILE, {"cause": cause}))
