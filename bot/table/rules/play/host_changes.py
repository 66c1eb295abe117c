"""Defines the host's changes to a game in play: its blinds, stacks, computer players, buy-ins and host."""

from random import Random

from bot.common.errors import Denial, Denied
from bot.table.rules.events import (
    BlindsChanged,
    BombPotCalled,
    BuyInAnswered,
    Change,
    ComputerRemoved,
    ComputerSeated,
    StackChanged,
    advance,
)
from bot.table.rules.play.hosting import require_host
from bot.table.rules.play.moves import User, note_activity
from bot.table.rules.session import Session
from engine.cash import NewBlinds, StackChange, cash_game_of
from engine.game import Game
from engine.players.characters import CAST
from engine.table.seats import PlayerId, SeatedPlayer
from engine.tournament.sit_and_go import SitAndGo


def change_blinds(session: Session, user: User, small: int, big: int) -> Change:
    """Changes a cash game's blinds, from the next hand.

    For bankroll chips they wait for the big blind of a host who plays, or the host could raise them for the
    others' turns and lower them for their own.
    """
    require_host(session, user)
    game = cash_game_of(session.game)
    player = game.find(user.id) if game.settings.bankroll else None
    seat = player and (player.former.player if player.former else game.player(user.id))
    changed = game.change_blinds(NewBlinds(small, big, seat.chair if seat else None))
    if changed == game:
        return Change(session)
    return advance(note_activity(session), changed, BlindsChanged(user.id))


def may_raise_blinds(game: Game) -> bool:
    """Returns whether the host may skip to the next level. Its timing could win them a prize pool's chips."""
    return isinstance(game, SitAndGo) and not game.settings.bankroll and game.next_rise.stakes is not None


def raise_blinds(session: Session, user: User) -> Change:
    require_host(session, user)
    game = session.game
    if not isinstance(game, SitAndGo) or not may_raise_blinds(game):
        raise Denied(Denial.BLINDS_KEEP_THEIR_COURSE)
    if game.rising:
        return Change(session)
    return advance(note_activity(session), game.raise_blinds(), BlindsChanged(user.id))


def call_bomb_pot(session: Session, user: User) -> Change:
    """Makes the next hand a bomb pot, at a table that agreed to them before the first deal."""
    require_host(session, user)
    game = cash_game_of(session.game)
    if not game.settings.bomb_pots_on_call:
        raise Denied(Denial.RULE_OFF)
    if bomb_pot_is_next(game):
        return Change(session)
    return advance(note_activity(session), game.call_bomb_pot(), BombPotCalled(user.id, game.hand_number + 1))


def bomb_pot_is_next(game: Game) -> bool:
    return game.next_bomb_pot == game.hand_number + 1


def change_stack(session: Session, user: User, player_id: PlayerId, change: StackChange) -> Change:
    require_host(session, user)
    _require_staying(session.game, player_id)
    changed = cash_game_of(session.game).change_stack(player_id, change)
    return advance(note_activity(session), changed, StackChanged(user.id, player_id, change))


def seat_computer(session: Session, user: User, rng: Random) -> Change:
    require_host(session, user)
    game, computer_id = cash_game_of(session.game).seat_computer(CAST, rng)
    return advance(note_activity(session), game, ComputerSeated(user.id, computer_id))


def remove_computer(session: Session, user: User, computer_id: PlayerId) -> Change:
    require_host(session, user)
    _require_staying(session.game, computer_id)
    game = cash_game_of(session.game).remove_computer(computer_id)
    return advance(note_activity(session), game, ComputerRemoved(user.id, computer_id))


def hand_over(session: Session, user: User, person_id: PlayerId) -> Change:
    require_host(session, user)
    person = _require_staying(session.game, person_id)
    if person.computer or person.sitting_out:
        raise Denied(Denial.CANNOT_HOST)
    return Change(note_activity(session).with_public(host=person_id))


def answer_buy_in(session: Session, user: User, person_id: PlayerId, chips: int, *, approved: bool) -> Change:
    """Approves or declines a buy-in, provided that it is the very one that the button was for."""
    require_host(session, user)
    game = cash_game_of(session.game)
    if game.asking_for(person_id) != chips:
        raise Denied(Denial.NOT_WAITING)
    answered = BuyInAnswered(user.id, person_id, chips, approved)
    return advance(note_activity(session), game.answer_rebuy(person_id, approved=approved), answered)


def staying(game: Game) -> list[SeatedPlayer]:
    """Returns the players whom the host's changes can still reach."""
    return [player for player in game.seated if not player.leaving and player.id not in game.removed]


def _require_staying(game: Game, player_id: PlayerId) -> SeatedPlayer:
    if player := next((each for each in staying(game) if each.id == player_id), None):
        return player
    raise Denied(Denial.GONE)
