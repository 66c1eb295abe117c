"""Works out when a seated person will next hold cards. Every reply about a seat is worded from this."""

from enum import Enum, auto

from bot.table.rules.session import Pause, PublicView
from engine.game import Game
from engine.table.seats import SeatedPlayer


class Prospect(Enum):
    """Says when a person will next hold cards. A person has the first of these that fits."""

    LEAVING = auto()
    FIRST_DEAL = auto()
    IN_THIS_HAND = auto()
    NO_MORE_HANDS = auto()
    NEEDS_APPROVAL = auto()
    NEEDS_CHIPS = auto()
    SITTING_OUT = auto()
    WITH_THE_TOURNAMENT = auto()
    NEEDS_PLAYERS = auto()
    AFTER_THE_PAUSE = auto()
    BIG_BLIND = auto()
    NEXT_HAND = auto()


def prospect_of(view: PublicView, person_id: int) -> Prospect:
    game = view.game
    person, in_play = game.table.find(person_id), game.table.in_play
    if person is None or game.ending:
        return Prospect.NO_MORE_HANDS
    without_chips = not person.stack and not game.gets_chips(person.id)
    fits = {
        Prospect.LEAVING: person.leaving or person.id in game.removed,
        Prospect.FIRST_DEAL: not game.begun,
        Prospect.IN_THIS_HAND: game.table.holds_cards(person_id),
        Prospect.NO_MORE_HANDS: in_play is not None and in_play.number == game.last_hand,
        Prospect.NEEDS_APPROVAL: without_chips and game.asking_for(person.id) > 0,
        Prospect.NEEDS_CHIPS: without_chips,
        Prospect.SITTING_OUT: person.sitting_out or person.sitting_out_next,
        Prospect.WITH_THE_TOURNAMENT: not game.standalone,
        Prospect.NEEDS_PLAYERS: in_play is None and not game.can_deal,
        Prospect.AFTER_THE_PAUSE: view.pause is Pause.ASKED,
        Prospect.BIG_BLIND: waits_for_blind(game, person),
    }
    return next((prospect for prospect, fitting in fits.items() if fitting), Prospect.NEXT_HAND)


def waits_for_blind(game: Game, person: SeatedPlayer) -> bool:
    """Returns whether a player must wait for the big blind.

    With fewer than two others playing, there is no game to wait for.
    """
    return person.owes_blind and sum(not other.owes_blind for other in game.ready) > 1
