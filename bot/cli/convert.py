"""Implements `holdem convert`."""

import os
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hand_files import printable, read_hands
from bot.cli.replay import FILES, OWNER
from bot.cli.replay_words import outcome, summary
from bot.common.console import fail, say
from engine.history.convert import as_phh_table
from engine.history.replay import FAULTS, Status

_OUTPUT = typer.Option("--output", "-o", help="A new .phhs file to write, in place of standard output.")


def convert(
    files: Annotated[list[Path], FILES],
    output: Annotated[Path | None, _OUTPUT] = None,
    player: Annotated[str, OWNER] = "",
) -> None:
    """Write hand histories as PHH. A hand that fails its check is reported and left out."""
    counts: Counter[Status] = Counter()
    with closing(_tables(files, player, counts)) as tables:
        if output is None:
            sys.stdout.buffer.writelines(tables)
        else:
            _save(tables, output)
    say(summary(counts))
    if counts.keys() & FAULTS or counts.keys() <= {Status.SKIPPED}:
        raise typer.Exit(1)


def _tables(paths: list[Path], player: str, counts: Counter[Status]) -> Generator[bytes, None, None]:
    with closing(read_hands(paths, "Converting", player)) as results:
        for result in results:
            counts[result.status] += 1
            if result.status in FAULTS:
                say(printable(f"{result.label}: {outcome(result)}"))
            elif result.status is not Status.SKIPPED:
                table = as_phh_table(result, counts[Status.OK] + counts[Status.UNFINISHED])
                yield f"{table}\n".encode(errors="replace")


def _save(tables: Iterator[bytes], output: Path) -> None:
    """Reads everything first, since the file may be in a folder that is being read."""
    if os.path.lexists(output):
        fail(printable(f"{output} exists already. Name a new file."))
    if data := b"".join(tables):
        try:
            with output.open("xb") as file:
                file.write(data)
        except OSError as error:
            fail(printable(f"Cannot write {output}: {error.strerror}"))
