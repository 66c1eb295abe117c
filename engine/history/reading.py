"""Reads hands from any text that holds them. The content alone says which format it is.

Every format is read into PHH's fields, so one `replay` checks them all.
"""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.history.from_memory.reading import is_from_memory, read_from_memory
from engine.history.origin import in_time
from engine.history.problems import Diagnosis, Problem
from engine.history.replay import Replay, Status, replay
from engine.history.sections import Section, count_sections, is_phh, read_sections
from engine.history.sites import poker_now
from engine.history.sites.dialects import RESULTS
from engine.history.sites.text import headings, read_text


class HandFile(NamedTuple):
    name: str  # It labels the hands.
    text: str


def hands_in(text: str, owner: str = "") -> Iterator[Section]:
    """Yields a text's hands, oldest first. `owner` says whose a Poker Now log is."""
    if _is_poker_now(text):
        return poker_now.read_log(text, owner)
    if _is_site_text(text):
        return read_text(text)
    return iter([read_from_memory(text)]) if is_from_memory(text) else read_sections(text)


def count_hands(text: str) -> int:
    """Counts a text's hands, of any game, without reading them."""
    if _is_poker_now(text):
        return poker_now.count_log(text)
    if _is_site_text(text):
        return sum(1 for _ in headings(text))
    if _is_results(text):
        return 0
    return 1 if is_from_memory(text) else count_sections(text)


def possible_owners(text: str, owner: str = "") -> list[str]:
    """Returns the names to ask between when neither a Poker Now log nor `owner` says whose it is."""
    return poker_now.possible_owners(text, owner) if _is_poker_now(text) else []


def replay_files(files: Iterable[HandFile], owner: str = "") -> Iterator[Replay]:
    """Replays the hands of several files, oldest first. A file with none gives one unreadable result."""
    files = list(files)
    with_hands = [file for file in files if not _is_results(file.text)]
    each = (_replay_file(file, owner) for file in with_hands or [HandFile(file.name, "") for file in files])
    return heapq.merge(*each, key=lambda result: in_time(result.origin.time))


def _is_poker_now(text: str) -> bool:
    return poker_now.is_log(text) and not is_phh(text)


def _is_site_text(text: str) -> bool:
    return any(headings(text)) and not is_phh(text)


def _is_results(text: str) -> bool:
    """Returns whether this is a list of results, which sites save in the same folder as their hands."""
    return bool(RESULTS.match(text)) and not _is_site_text(text)


def _replay_file(file: HandFile, owner: str) -> Iterator[Replay]:
    section = None
    for section in hands_in(file.text, owner):
        yield replay(section, f"{file.name} [{section.name}]" if section.name else file.name)
    if section is None:
        yield Replay(file.name, Status.UNREADABLE, Diagnosis(Problem.NO_HAND))
