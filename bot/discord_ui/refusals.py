"""Every refusal in words: what is wrong, and what to do next."""

from bot.discord_ui.amounts import AmountError
from bot.discord_ui.limits import OPENING_SECONDS, OPENINGS
from bot.discord_ui.text import plain
from bot.storage.errors import Conflict, NewerSave, StorageError, UnreadableSave
from bot.tables.errors import Denied, Why
from bot.tables.service import TABLES_PER_HOST, TABLES_PER_SERVER
from engine.cards import CardError
from engine.rules.errors import BadSettings, IllegalAmount, Reason, Refused

BUG = (
    "Something went wrong on my side, and it has been logged. The game is saved. "
    "Try again, and tell whoever runs this bot if it keeps happening."
)
_MOVED_ON = "That button is from an earlier turn, so nothing was played. Use the table's latest buttons."

WORDS: dict[Reason | Why, str] = {
    Reason.OUT_OF_TURN: "It is not your turn. Wait until the table says that you are to act.",
    Reason.CANNOT_CHECK: "There is a bet to match, so you cannot check. Call, raise or fold.",
    Reason.NOTHING_TO_CALL: "There is nothing to call. Press Check to stay in for free.",
    Reason.RAISE_NOT_OPEN: "You cannot raise now. Call or fold.",
    Reason.BOARD_NOT_DUE: _MOVED_ON,
    Reason.WRONG_CARD_COUNT: _MOVED_ON,
    Reason.NO_SHOWDOWN: "Those cards are already face up. Look at the hand's result.",
    Reason.NOT_SEATED: "You are not seated in this game. Take a seat with `/holdem join`.",
    Reason.ALREADY_SEATED: "You already have a seat. Your cards will come with the next deal.",
    Reason.TABLE_FULL: "Every seat is taken. Wait for one, or start a table in another channel.",
    Reason.TOO_FEW_PLAYERS: "A game needs two players. Wait for a friend to join, or add a computer player.",
    Reason.NO_COMPUTER: "There is no computer player to remove. Press Deal when everyone is here.",
    Reason.ALREADY_BEGUN: "This game has already been dealt. Use the buttons on the table.",
    Reason.NOT_BEGUN: "This game has not begun. Press Deal in the lobby first.",
    Reason.GAME_OVER: "That game is over. Start another with `/holdem start`.",
    Reason.ENTRY_CLOSED: (
        "Entry is closed: it lasts until the blinds first rise or the last hand is announced. "
        "Wait for the next game, or start one in another channel."
    ),
    Reason.KNOCKED_OUT: "You are out of this tournament. You can join the next one.",
    Reason.NO_REBUYS: "A tournament has no rebuys. For those, choose a cash game in `/holdem start`.",
    Reason.STACK_FULL: "You already have the starting chips or more. You can rebuy when you have fewer.",
    Why.NO_GAME: "There is no game in this channel yet. Start one with `/holdem start`.",
    Why.NO_SUCH_GAME: "This channel has no game of that number. Each game's number is under its standings.",
    Why.CHANNEL_BUSY: (
        "This channel already has a game. Find it with `/holdem table`, or use another channel. "
        "Its host can end it with `/holdem stop`."
    ),
    Why.TOO_MANY_TABLES: (
        f"One person can host {TABLES_PER_HOST} tables at once, and one server {TABLES_PER_SERVER}. "
        "End one with `/holdem stop` first."
    ),
    Why.TOO_MANY_OPENED: (
        f"One person can open {OPENINGS} tables in {OPENING_SECONDS // 60} minutes. "
        "Wait a little, or let a friend open this one."
    ),
    Why.STALE: _MOVED_ON,
    Why.NOT_HOST: "Only the host, or someone with Manage Messages, can do that. Ask one of them.",
    Why.NOT_DEALT_IN: "You were not dealt into this hand. If you have a seat, wait for the next deal.",
    Why.NOT_IN_HAND: "You have nothing left to decide in this hand. Wait for the next deal.",
    Why.PAUSED: "The table is paused. The host can continue with `/holdem resume`.",
    Why.NOT_PAUSED: "The table is not paused. Find it with `/holdem table`.",
    Why.BARRED: "You were removed from this game. You can join the next one.",
    Why.NOT_AT_TABLE: "That person is not seated here. Choose someone who is named on the table.",
    Why.NO_SUCH_HAND: "This game has no finished hand of that number. `/scores` lists those that it has.",
    Why.NOTHING_TO_SHOW: "Only the winner of this pot can show their cards. Press My cards to see your own.",
    Why.COACHING_OFF: "Coaching is off at your table, and stays off until its game ends. Ask again then.",
    Why.TOO_FAST: "That is more than I can take at once. Wait a few seconds and try again.",
}


class Told(Exception):
    """A refusal that its handler has already put into words."""


def legal_range(least: int, most: int) -> str:
    return f"The only legal amount is {least:,}." if least == most else f"Choose from {least:,} to {most:,}."


def explain(error: BaseException) -> str | None:
    """The words for an expected error, or None for a bug."""
    match error:
        case Refused():
            return WORDS[error.reason]
        case Denied():
            return WORDS[error.why]
        case IllegalAmount():
            return f"{error.amount:,} is not a legal amount. {legal_range(error.least, error.most)}"
        case Told() | BadSettings() | AmountError():
            return str(error)
        case CardError():
            return plain(str(error))
        case StorageError() | Conflict():
            return (
                "The database is busy, full or out of reach, so nothing was changed. "
                "Try again, and tell whoever runs this bot if it keeps happening."
            )
        case NewerSave():
            return "That game was saved by a newer release of this bot. Ask whoever runs it to upgrade."
        case UnreadableSave():
            return "That game's save is damaged and cannot be opened. Start another with `/holdem start`."
    return None
