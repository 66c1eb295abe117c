"""Buttons hold no state: the `custom_id` says everything, so they work across restarts.

Ids stay in channels for ever. A verb's value and the meaning of its number never change.
"""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from discord import ButtonStyle

from bot.common.storage.era import current_era
from bot.common.words.language import _


class Verb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    DEAL = "deal"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "remove"
    SIT_OUT = "away"
    BACK = "back"
    REBUY = "rebuy"
    AGAIN = "again"
    STOP = "stop"
    LAST_HAND = "last-hand"
    KICK = "kick"  # The number is the person.
    FORGET = "forget"
    CLUB_CHOICE = "club"  # The number is the choice.
    CLUB_CHANNELS = "channels"
    CLUB_CHANNELS_CHOSEN = "channels!"
    CLUB_CLASSIC = "classic"
    SEASON = "season"  # For these four, the turn is the season, or 0 for the latest.
    SEASON_RESULTS = "results"  # The number is a row of its table, and a page.
    SEASON_EXPORT = "season-file"
    SEASON_END = "season-end"
    CHIPS = "chips"
    TOP_UP = "top-up"
    RICH_LIST = "rich"
    AFRESH = "afresh"  # The number is of the command that asked, so that a second press does nothing.
    LEDGER = "ledger"  # The number is the row to stop before.
    CLUB_ZONE = "zone"
    CLUB_ZONE_TYPED = "zone!"
    CLUB_DIRECTORS = "directors"
    CLUB_DIRECTORS_CHOSEN = "directors!"
    REGISTER = "register"  # For these nine, the number is the tournament. This one also enters late or again.
    WITHDRAW = "withdraw"
    MY_TABLE = "my-table"
    ADD_ON = "add-on"
    STRUCTURE = "structure"
    ENTRANTS = "entrants"  # The turn is the page.
    CANCEL_TOURNAMENT = "cancel"
    CANCEL_SERIES = "cancel!"
    END_TOURNAMENT = "end"
    ENTER_AGAIN = "re-enter"  # The number is the tournament, and the turn is the `tag_of` whom it is for.
    REMOVE_FROM_TOURNAMENT = "remove-entrant"  # The turn is the tournament, and the number is the person.
    JOIN_IN_THREAD = "enter"
    MOVE_TO_THREAD = "thread"
    PRACTICE = "practice"
    DISMISS = "dismiss"
    FOLD = "fold"
    FOLD_ANYWAY = "fold!"
    CHECK = "check"
    CALL = "call"
    SIZE = "size"
    RESIZE = "resize"  # The number is the new size.
    TYPE = "type"  # For these two, the number is the size on the panel, or 0 for the least.
    TYPED = "typed"
    WAGER = "wager"  # The number is the total.
    CARDS = "cards"
    CHECK_FOLD = "ahead"  # For these three, the number is the hand.
    UNDO_CHECK_FOLD = "unahead"
    SHOW = "show"
    RESUME = "resume"
    CUT = "cut"
    CUT_TYPED = "cut!"
    SWITCH_ON = "on"  # For these two, the number is the personal setting.
    SWITCH_OFF = "off"
    LANGUAGE = "language"
    LANGUAGE_CHOSEN = "language!"
    LEADERBOARD = "board"  # For these two, the number is the period.
    SOLO_BOARD = "solo"
    HINT = "hint"
    REVIEW = "review"  # The number is the hand, or 0 for the whole game.
    PUZZLE = "puzzle"  # For these two, the number is the theme. The first answers in a new message.
    NEXT_PUZZLE = "puzzle-on"
    MISTAKES = "mistakes"  # Likewise. The turn and the number are the game and hand to begin with, or 0.
    NEXT_MISTAKE = "mistakes-on"
    LESSONS = "lessons"
    LESSON = "lesson"  # The number is ten for each lesson and one for each hand in it, or 0 for the list.
    SOLVE = "solve"  # For these four, the number is the answer. The turn is a ticket,
    SOLVE_MISTAKE = "solve-mistake"
    SOLVE_LESSON = "solve-lesson"  # or a lesson's hand,
    SOLVE_DAILY = "solve-daily"  # or a day.
    SHARE_DAILY = "share-daily"  # The turn is the day.
    GUIDE = "guide"  # The number is the page.
    SCORES = "scores"
    SCORES_PAGE = "page"  # The number is the page.
    HISTORY = "history"  # The number is the hand.
    REPLAY = "replay"  # The number is the hand.
    REPLAY_FRAME = "frame"  # The turn is the hand's number, and the number is the frame, from 0.
    SOLVE_STEP = "solve-step"  # The turn is the hand's number, and the number is the step.
    EXPORT_GAME = "stars"
    EXPORT_OWN = "my-stars"
    CHART = "chart"  # The number is the depth, then the players and the place in two digits each.
    MORE = "more"  # For these three, the number is the hand.
    TEXT = "text"
    NO_TEXT = "untext"
    SEAT = "seat"
    ALL_IN = "all-in"
    CALL_EARLY = "call-early"  # The turn is the hand's number, and the number is `total_after_calling`.
    EXPLAIN = "why"  # The number is the page, from 1.
    STOP_DMS = "stop-dms"
    HOME_RULES = "home"
    RULE_ON = "rule-on"  # For these two, the number is the home rule.
    RULE_OFF = "rule-off"
    STRADDLE = "straddle"
    NO_STRADDLE = "unstraddle"
    TWICE = "twice"
    ONCE = "once"
    ALWAYS_TWICE = "twice!"
    NEVER_TWICE = "once!"
    TWICE_SETTING = "twice-set"  # The number is the answer to save.
    RABBIT = "rabbit"  # The number is the hand.
    SHOW_HIGH = "show-high"  # For these three, the turn is the hand and the number is its result's message.
    SHOW_LOW = "show-low"
    SHOW_BOTH = "show-both"


_VERBS = frozenset(Verb)
MAX_ID = 999_999_999
_ID = re.compile(r"h1:(\d{1,9}):(\d{1,9}):([a-z!-]+):(\d{1,19})(?:@(\d{1,11}))?(?::\d+)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Press:
    verb: Verb
    game_id: int = 0
    turn: int = 0
    number: int = 0
    era: int = field(default_factory=current_era, compare=False)  # When it was posted. 0 if its id has none.

    @property
    def custom_id(self) -> str:
        return f"h1:{self.game_id}:{self.turn}:{self.verb}:{self.number}@{self.era}"

    @staticmethod
    def parse(custom_id: str) -> "Press | None":
        match = _ID.fullmatch(custom_id)
        if match is None or match[3] not in _VERBS:
            return None
        return Press(Verb(match[3]), int(match[1]), int(match[2]), int(match[4]), int(match[5] or 0))


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


def tag_of(person_id: int) -> int:
    """Returns enough of a person's id to tell whose button it is, in the room that a turn has."""
    return person_id % MAX_ID


def solve_button(game_id: int, hand: int, step: int, label: str = "") -> Button:
    """Builds the Solve button, which reviews and replays offer."""
    return Button(label or _("Solve"), Press(Verb.SOLVE_STEP, game_id, hand, step))


def cut_button(game_id: int) -> Button:
    """Builds the Cut button, which several features offer."""
    return Button(_("Cut"), Press(Verb.CUT, game_id))
