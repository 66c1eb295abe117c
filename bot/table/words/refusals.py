"""Words every refusal in words: what is wrong, and what to do next."""

from bot.common.errors import Declined, Denial, Denied
from bot.common.storage.errors import Conflict, NewerSave, StorageError, UnreadableSave
from bot.common.words.language import N_, _, number
from bot.common.words.text import plain
from bot.common.words.typed.amounts import AmountError
from bot.common.words.typed.card_errors import card_error
from bot.table.rules.bankroll.accounts import CannotAfford
from bot.table.rules.play.schedule import DESERTED
from engine.cards import CardError
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.settings import (
    LONGEST_CLOCK,
    MAX_CHIPS,
    MAX_SEATS,
    SHORTEST_CLOCK,
    BadSettings,
    SettingProblem,
)

BUG = N_(
    "Something went wrong on my side, and it has been logged. The game is saved. "
    "Try again, and tell whoever runs this bot if it keeps happening."
)
_MOVED_ON = N_("That button is from an earlier turn, so nothing was played. Use the table's latest buttons.")

RULES = {
    Reason.OUT_OF_TURN: N_("It is not your turn. Wait until the table says that you are to act."),
    Reason.CANNOT_CHECK: N_("There is a bet to match, so you cannot check. Call, raise or fold."),
    Reason.NOTHING_TO_CALL: N_("There is nothing to call. Press Check to stay in for free."),
    Reason.RAISE_NOT_OPEN: N_("You cannot raise now. Call or fold."),
    Reason.BOARD_NOT_DUE: _MOVED_ON,
    Reason.WRONG_CARD_COUNT: _MOVED_ON,
    Reason.NO_SHOWDOWN: N_("Those cards are already face up. Look at the hand's result."),
    Reason.CANNOT_RUN_TWICE: N_("The board is already being dealt, so it is too late to answer."),
    Reason.HAND_NOT_OVER: N_("That hand is still being played. Ask again when it ends."),
    Reason.ALREADY_SHOWN: N_("You have shown that already. Look at the hand's result."),
    Reason.NO_RABBIT: N_(
        "That hand reached the river, so no card was left to come. Try after one that ends early."
    ),
    Reason.NOT_SEATED: N_("You are not seated in this game. Take a seat with `/holdem join`."),
    Reason.ALREADY_SEATED: N_("You already have a seat. Press Deal when everyone is here."),
    Reason.TABLE_FULL: N_("Every seat is taken. Wait for one, or start a table in another channel."),
    Reason.TOO_FEW_PLAYERS: N_(
        "A game needs two players. Wait for a friend to join, or add a computer player."
    ),
    Reason.NO_COMPUTER: N_("There is no computer player to remove. Press Deal when everyone is here."),
    Reason.ALREADY_BEGUN: N_("This game has already been dealt. Use the buttons on the table."),
    Reason.NOT_BEGUN: N_("This game has not begun. Press Deal in the lobby first."),
    Reason.GAME_OVER: N_("That game is over. Start another with `/holdem start`."),
    Reason.ENTRY_CLOSED: N_(
        "Entry is closed: it lasts until the blinds first rise or the last hand is announced. "
        "Wait for the next game, or start one in another channel."
    ),
    Reason.KNOCKED_OUT: N_("You are out of this tournament. You can join the next one."),
    Reason.NO_REBUYS: N_("A tournament has no rebuys. For those, choose a cash game in `/holdem start`."),
    Reason.NO_HAND_TO_REBUY_FOR: N_("This hand is the last, so there is nothing to rebuy for."),
    Reason.STACK_FULL: N_("You already have the starting chips or more. You can rebuy when you have fewer."),
    Reason.CHIPS_STAY_ON: N_(
        "Your stack in this game is that much or more, and it cannot be made smaller, even by leaving. "
        "Choose more, or leave out `buy_in`."
    ),
    Reason.STACK_AT_LIMIT: N_("You have the most that this table allows. You can rebuy when you have fewer."),
    Reason.NOT_A_CASH_GAME: N_("That is only for a cash game. Open the panel again from **More**."),
    Reason.NO_HAND_TO_COME: N_("This hand is the last, so that would change nothing. Play it out."),
    Reason.OWNERS_STACK: N_("With bankrolls, a stack changes only by its owner's buy-in. Ask them to rebuy."),
    Reason.NO_SEAT_FOR_COMPUTER: N_(
        "No seat is free for a computer player. Try again when someone has left."
    ),
    Reason.LAST_OPPONENT: N_("A game needs two players. Seat another first, or stop the game."),
    Reason.CHAIR_TAKEN: N_("That chair is taken. Choose another."),
    Reason.IN_A_HAND: N_("That player is in a hand. Try again when it ends."),
    Reason.NOT_ENTERED: N_("That is only for someone who is in this tournament. Its card lists who is."),
    Reason.ALREADY_ENTERED: N_("You are already in this tournament. Its card says how it stands."),
    Reason.FIELD_FULL: N_("This tournament is full. Try again if someone withdraws."),
    Reason.TOO_FEW_ENTRANTS: N_(
        "Too few have registered to start. Wait for more, or cancel it and create one with `fill_to`, "
        "which adds computer players."
    ),
    Reason.NOT_STARTED: N_("This tournament has not started. Its card says when it will."),
    Reason.ALREADY_STARTED: N_(
        "This tournament has already started. To give up a seat, use `/holdem leave` at its table."
    ),
    Reason.TOURNAMENT_OVER: N_("That tournament is over. `/tournament list` shows what is coming."),
    Reason.LATE_ENTRY_CLOSED: N_("Entry to this tournament has closed. You can still watch any table."),
    Reason.NO_RE_ENTRY: N_("You are out of this tournament, with no re-entry left. You can still watch."),
    Reason.NO_ADD_ON_NOW: N_(
        "No add-on is on offer now. If there is one, take it during the break that closes entry."
    ),
    Reason.ADDED_ON_ALREADY: N_("You have taken your add-on already. There is one for each player."),
    Reason.ALREADY_PAUSED: N_("The tournament is already paused. Continue with `/tournament resume`."),
    Reason.NOT_PAUSED: N_("The tournament is not paused. Its card says how it stands."),
    Reason.SEATS_ARE_DRAWN: N_(
        "This table is part of a tournament, which draws the seats. Enter on the tournament's card."
    ),
    Reason.AT_ANOTHER_TABLE: N_(
        "You have no seat at this table. If you are in the tournament, press **My table** on its card."
    ),
    Reason.TABLE_CLOSED: N_("This table has closed. The tournament's card says how it stands."),
}
DENIALS = {
    Denial.NO_GAME: N_("There is no game in this channel yet. Start one with `/holdem start`."),
    Denial.NO_SUCH_GAME: N_(
        "This channel has no game of that number. Each game's number is under its standings."
    ),
    Denial.IN_A_THREAD: N_("The game is in a thread. Go to <#{thread_id}> to find it."),
    Denial.TOURNAMENT_IN_THREADS: N_(
        "A tournament is being played in this channel's threads, and anyone may watch. "
        "`/tournament list` leads to its card. For a game of your own, use `/holdem start`."
    ),
    Denial.CHANNEL_BUSY: N_(
        "This channel already has a game. Find it with `/holdem table`, or use another channel. "
        "Its host can end it with `/holdem stop`. Anyone can, once nobody has acted for {quiet} minutes."
    ),
    Denial.TOO_MANY_TABLES: N_(
        "One person can host {per_host} tables at once. End one with `/holdem stop` first."
    ),
    Denial.SERVERS_SHARE: N_(
        "That would take this server past its share of the tables that I can deal. "
        "End or pause a game here, use fewer tables, or try again later."
    ),
    Denial.PERSONS_SHARE: N_(
        "That would take one host or director past their share of the tables that I can deal. "
        "End or pause one of their games, use fewer tables, or try again later."
    ),
    Denial.AT_CAPACITY: N_(
        "I am dealing as many tables as I can, and another would slow them all. "
        "Join a game that is already open, or try again in a few minutes."
    ),
    Denial.TOO_MANY_OPENED: N_(
        "One person can open {times} tables in {minutes} minutes. "
        "Wait a little, or let a friend open this one."
    ),
    Denial.STALE: _MOVED_ON,
    Denial.LOST_BUTTON: N_(
        "That button is out of date, so nothing was done. I may have been restored from a backup since. "
        "Use the latest buttons, or the command again."
    ),
    Denial.PRICE_CHANGED: N_("The price has changed, so no call was set. The new one is with your cards."),
    Denial.NOT_ALONE: N_(
        "A friend has just joined, so the lobby stays as it is. Press **Deal** to play them."
    ),
    Denial.NOT_HOST: N_("Only the host, or someone with Manage Messages, can do that. Ask one of them."),
    Denial.NOT_DESERTED: N_(
        "Only the host, or someone with Manage Messages, can stop this game. "
        "Anyone can once nobody has acted for {quiet} minutes, unless it was paused on purpose."
    ),
    Denial.NOT_DEALT_IN: N_("You were not dealt into this hand. Press My cards to see when you will be."),
    Denial.NOT_IN_HAND: N_("You have nothing left to decide in this hand. Wait for it to end."),
    Denial.PAUSED: N_("The table is paused. The host can continue with `/holdem resume`."),
    Denial.NOT_PAUSED: N_("The table is not paused. Find it with `/holdem table`."),
    Denial.CLOCK_IN_HAND: N_(
        "The clock cannot be shortened in a hand for bankroll chips. Use `/holdem pause` first."
    ),
    Denial.BARRED: N_("You were removed from this game. You can join the next one."),
    Denial.BARRED_UNNAMED: N_("You were out of this game before I forgot you. You can join the next one."),
    Denial.KICKING_ONESELF: N_("That is you. To give up your own seat, use `/holdem leave`."),
    Denial.GONE: N_("That player has left, or is leaving. Choose another."),
    Denial.CANNOT_HOST: N_("The host must be a person who is not sitting out. Choose another."),
    Denial.NOT_WAITING: N_("That buy-in is no longer waiting. The **Host** panel lists any that are."),
    Denial.BLINDS_KEEP_THEIR_COURSE: N_("These blinds cannot be raised early. Wait for the next level."),
    Denial.NOT_AT_TABLE: N_("That person is not seated here. Choose someone who is named on the table."),
    Denial.NO_SUCH_HAND: N_(
        "This game has no finished hand of that number. `/scores` lists those that it has."
    ),
    Denial.NOTHING_TO_SHOW: N_(
        "Only the winner of this pot can show their cards. Press My cards to see your own."
    ),
    Denial.RULE_OFF: N_("This table does not play that rule. A host can choose it in the next lobby."),
    Denial.NOT_ASKED: N_("Only those still in this hand decide that. Wait for it to end."),
    Denial.NOT_THEIR_HAND: N_("You were not dealt into that hand. Ask someone who was."),
    Denial.NOT_SEALED_YET: N_("The decks are not sealed yet. Cut them once their fingerprint is posted."),
    Denial.CUT_ENOUGH: N_(
        "You have cut these decks {times} times, and once is enough. Cut again at the next fingerprint."
    ),
    Denial.CUT_LENGTH: N_("A cut takes 1 to {most} characters. Press **Cut** and type any words you like."),
    Denial.NO_PROOF: N_(
        "Hand {hand} was dealt before I began sealing decks, so it has no proof. Try a newer hand."
    ),
    Denial.COACHING_OFF: N_(
        "Coaching is off at your table, and stays off until its game ends. Ask again then."
    ),
    Denial.NO_BANKROLLS: N_(
        "Bankrolls are off here. In a server, someone with Manage Server can turn them on "
        "with `/club settings bankroll:true`."
    ),
    Denial.NO_CHOICE_OF_BUY_IN: N_(
        "Only a cash game with bankrolls, or a range of buy-ins, lets you choose your chips. "
        "Leave out `buy_in`."
    ),
    Denial.HOSTS_OWN_STAKE: N_(
        "The host's own bankroll is at stake, so only they can change that. Ask them, or stop the game."
    ),
    Denial.SEATS_TAKEN: N_("{people} people have joined. Choose at least that many seats."),
    Denial.NEEDS_A_FRIEND: N_("A game from bankrolls needs two people. Wait for a friend to join."),
    Denial.CHIPS_IN_PLAY: N_(
        "Some chips are on tables or in prize pools, so no balance was changed. "
        "Try again when those games have ended."
    ),
    Denial.TOO_FAST: N_("That is more than I can take at once. Wait a few seconds and try again."),
    Denial.STILL_PLAYING: N_(
        "You are still in the game in <#{channel_id}>. Use `/holdem leave` there, "
        "let the hand end, and try again."
    ),
    Denial.STILL_ENTERED: N_(
        "You are registered for a game in <#{channel_id}>. Press **Withdraw** there, and try again."
    ),
    Denial.NO_SUCH_TOURNAMENT: N_("I know no such tournament. `/tournament list` shows what is coming."),
    Denial.TOO_MANY_TOURNAMENTS: N_(
        "One server can have {most} tournaments open at once. End one with `/tournament cancel` first."
    ),
    Denial.BARRED_FROM_TOURNAMENT: N_("You cannot enter this tournament again. You can enter the next one."),
    Denial.DIRECTED: N_(
        "This table is part of a tournament, so it has no host. Its director can use `/tournament`."
    ),
}
SETTINGS = {
    SettingProblem.SEATS: N_("A table has 2 to {most_seats} seats, not {seats}."),
    SettingProblem.COMPUTERS: N_(
        "{seats} seats hold you and 0 to {most_computers} computer players, not {computers}. "
        "Choose more seats or fewer computers."
    ),
    SettingProblem.BLINDS: N_(
        "The small blind must be at least 1, and no more than the big blind. Try 10/20."
    ),
    SettingProblem.CHIPS: N_(
        "Starting chips must be at least two big blinds ({least_chips}) and at most {most_chips}, "
        "not {chips}. Change the chips or the blinds."
    ),
    SettingProblem.BUY_IN_ORDER: N_(
        "The least buy-in ({least}) cannot be more than the most ({most}). Change the other one first."
    ),
    SettingProblem.CHIPS_OUT_OF_RANGE: N_(
        "Starting chips of {chips} are outside the range of buy-ins. Change that range in **Settings** first."
    ),
    SettingProblem.BLINDS_TOO_HIGH: N_(
        "The big blind can be at most {most_blind}, which is half the starting chips. Choose lower blinds."
    ),
    SettingProblem.LEVEL_LENGTH: N_("A level of blinds lasts at least one hand or one minute."),
    SettingProblem.LIMIT_ALREADY_DOUBLES: N_(
        "Limit already doubles the bet on the turn and river. Leave that option out."
    ),
    SettingProblem.COMPUTERS_WITH_BANKROLL: N_(
        "Computer players have no bankroll, so they cannot sit in this game. Play it with friends."
    ),
    SettingProblem.BOUNTY: N_(
        "A bounty is a part of a tournament's buy-in, so it must be less than the buy-in. Change one of them."
    ),
    SettingProblem.CLOCK: N_("The clock is {shortest} to {longest} seconds, or 0 for none, not {clock}."),
    SettingProblem.CASH_ONLY: N_(
        "Straddles and running it twice are for cash games. Choose `mode:cash`, or leave them out."
    ),
}


def explain(error: BaseException) -> str | None:
    """Returns the words for an expected error, or None for a bug."""
    match error:
        case Refused():
            return _(RULES[error.reason])
        case Denied():
            return _(DENIALS[error.denial]).format(quiet=DESERTED // 60, **error.details)
        case IllegalAmount():
            illegal = _("{amount} is not a legal amount.").format(amount=number(error.amount))
            return f"{illegal} {legal_range(error.least, error.most)}"
        case CannotAfford():
            return _(
                "That takes {needed} chips, and your balance is {balance}. `/club chips` has a daily top-up "
                "for anyone who is low. In a cash game, the `buy_in` option lets you bring fewer."
            ).format(needed=number(error.needed), balance=number(error.balance))
        case BadSettings():
            return _bad_settings(error)
        case Declined() | AmountError():
            return str(error)
        case CardError():
            return plain(card_error(error))
        case StorageError() | Conflict():
            return _(
                "The database is busy, full or out of reach, so nothing was changed. "
                "Try again, and tell whoever runs this bot if it keeps happening."
            )
        case NewerSave():
            return _("That game was saved by a newer release of this bot. Ask whoever runs it to upgrade.")
        case UnreadableSave():
            return _("That game's save is damaged and cannot be opened. Start another with `/holdem start`.")
    return None


def legal_range(least: int, most: int) -> str:
    sentence = (
        _("The only legal amount is {least}.") if least == most else _("Choose from {least} to {most}.")
    )
    return sentence.format(least=number(least), most=number(most))


def _bad_settings(error: BadSettings) -> str:
    settings = error.settings
    return _(SETTINGS[error.problem]).format(
        seats=settings.seats,
        most_seats=MAX_SEATS,
        computers=settings.computers,
        most_computers=settings.seats - 1,
        chips=number(settings.chips),
        least_chips=number(2 * settings.big_blind),
        most_chips=number(MAX_CHIPS),
        least=number(settings.least_buy_in),
        most=number(settings.most_buy_in),
        most_blind=number(settings.chips // 2),
        clock=settings.clock,
        shortest=SHORTEST_CLOCK,
        longest=LONGEST_CLOCK,
    )
