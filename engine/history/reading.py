"""Reads hands from any text that holds them. The content alone says which format it is.

Every format is read into PHH's fields, so one `replay` checks them all.
"""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.history.origin import in_time
from engine.history.problems import Diagnosis, Problem
from engine.history.replay import Replay, Status, replay
from engine.history.sections import Section, count_sections, read_sections


class HandFile(NamedTuple):
    name: str  # It labels the hands.
    text: str


def hands_in(text: str, owner: str = "") -> Iterator[Section]:
    """Yields a text's hands, oldest first. `owner` says whose a Poker Now log is."""
    return read_sections(text)


def count_hands(text: str) -> int:
    """Counts a text's hands, of any game, without reading them."""
    return count_sections(text)


def possible_owners(text: str) -> list[str]:
    """Returns the names to ask between when a Poker Now log does not show whose it is, and otherwise none."""
    return []


def replay_files(files: Iterable[HandFile], owner: str = "") -> Iterator[Replay]:
    """Replays the hands of several files, oldest first. A file with none gives one unreadable result."""
    each = (_replay_file(file, owner) for file in files)
    return heapq.merge(*each, key=lambda result: in_time(result.origin.time))


def _replay_file(file: HandFile, owner: str) -> Iterator[Replay]:
    section = None
    for section in hands_in(file.text, owner):
        yield replay(section, f"{file.name} [{section.name}]" if section.name else file.name)
    if section is None:
        yield Replay(file.name, Status.UNREADABLE, Diagnosis(Problem.NO_HAND))
