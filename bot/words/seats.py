"""What a person is told about their seat, worded from the state that their request left it in."""

from bot.words.language import N_, _, number
from engine.game import Game

CARDS_BY_DM = N_("Your cards come by DM, which `/holdem settings` can turn off.")


def joined(game: Game, person_id: int) -> str:
    if not game.begun:
        seat = _("You have a seat.")
    elif _waits_for_blind(game, person_id):
        seat = _("You have a seat from your next big blind.")
    else:
        seat = _("You have a seat from the next hand.")
    return f"{seat} {_(CARDS_BY_DM)}"


def left(game: Game, person_id: int) -> str:
    if game.table.find(person_id):
        return _("You will leave when this hand ends. Until then your hand checks or folds.")
    return _("You have left the table.")


def removed(game: Game, person_id: int) -> str:
    """To the host who removed them."""
    if game.table.find(person_id):
        sentence = _("<@{person}> will leave when this hand ends, and cannot join this game again.")
    else:
        sentence = _("<@{person}> has left the table, and cannot join this game again.")
    return sentence.format(person=person_id)


def sat_out() -> str:
    return _("You are sitting out, so your turns check or fold. Press **I'm back** to play again.")


def came_back(game: Game, person_id: int) -> str:
    if _waits_for_blind(game, person_id):
        return _("Welcome back. You are dealt in at your next big blind.")
    return _("Welcome back.")


def rebought(game: Game) -> str:
    if game.live_hand:
        sentence = _("Your stack will be topped up to {chips} when this hand ends.")
    else:
        sentence = _("Your stack is back to {chips}.")
    return sentence.format(chips=number(game.settings.chips))


def _waits_for_blind(game: Game, person_id: int) -> bool:
    person = game.table.find(person_id)
    return person is not None and person.owes_blind
