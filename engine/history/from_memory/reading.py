"""Recognises a hand told from memory, and gives it as PHH's fields."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from engine.history.export import to_phh
from engine.history.from_memory.parsing import parse
from engine.history.from_memory.playing import Play
from engine.history.from_memory.story import Measure, Size, Story
from engine.history.from_memory.table import CENTS
from engine.history.from_memory.vocabulary import POKER_WORD
from engine.history.mistakes import other_format
from engine.history.problems import Diagnosis, Flawed, Problem
from engine.history.sections import Section
from engine.rules.settings import Mode

LONGEST_STORY = 4000  # In characters, which is as many as a Discord message can have.

_WAGER = re.compile(r"(?<=cbr )\d+")
_PHH_FIELD = re.compile(r"\b(?:variant|actions|antes|\w*_(?:stacks|straddles|bet))\W{0,3}=")


def is_from_memory(text: str) -> bool:
    """Returns whether a text that is no site's speaks of poker in words, and not in PHH's fields."""
    opening = text[:LONGEST_STORY]
    return bool(POKER_WORD.search(opening)) and not (_PHH_FIELD.search(text) or other_format(opening))


def read_from_memory(text: str) -> Section:
    if len(text) > LONGEST_STORY:
        return Section("", len(text), flaw=Diagnosis(Problem.STORY_TOO_LONG, {"most": LONGEST_STORY}))
    try:
        return Section("", len(text), _fields(_played(parse(text))))
    except Flawed as error:
        return Section("", len(text), flaw=error.diagnosis)


def _played(story: Story) -> Play:
    """Plays the story, with its bare numbers as chips or as big blinds."""
    sizes = [move.size for move in story.moves if move.size]
    bare = [size for size in sizes if size.measure is Measure.BARE]
    if story.blinds is None or (bare and bare[0].number < story.blinds[1]):
        return _play(story, Measure.BIG_BLINDS)
    if not bare or story.blinds[1] == 1 or not _may_count_big_blinds(story, sizes):
        return _play(story, Measure.CHIPS)
    readings = []
    for measure in (Measure.CHIPS, Measure.BIG_BLINDS):
        with suppress(Flawed):
            readings.append(_play(story, measure))
    if len(readings) == 2 and readings[0].hand != readings[1].hand:
        raise Flawed(Problem.CHIPS_OR_BIG_BLINDS, text=bare[0].text, number=f"{bare[0].number:f}")
    return readings[0] if readings else _play(story, Measure.BIG_BLINDS)


def _may_count_big_blinds(story: Story, sizes: list[Size]) -> bool:
    measures = {size.measure for size in sizes}
    return Measure.BIG_BLINDS in measures or (story.named_stakes and Measure.CHIPS not in measures)


def _play(story: Story, bare: Measure) -> Play:
    play = Play(story, bare)
    play.run()
    return play


def _fields(play: Play) -> dict[str, Any]:
    """Writes the hand as the bot's own export would, with its hundredths as decimals."""
    written = to_phh(play.hand, number=1, names=play.names, mode=Mode.CASH, known={play.hero: play.cards})
    fields: dict[str, Any] = tomllib.loads(written)["1"]
    del fields["hand"], fields["finishing_stacks"]
    for name in fields.keys() & {"antes", "blinds_or_straddles", "starting_stacks", "_nominal_blinds"}:
        fields[name] = list(map(CENTS.amount, fields[name]))
    actions = [_WAGER.sub(lambda to: str(CENTS.amount(int(to[0]))), action) for action in fields["actions"]]
    return fields | {"min_bet": CENTS.amount(play.table.big), "actions": actions, "_owner": play.hero + 1}
