"""Defines the Practice game, and whom to offer it to. The classic game can be over in a few hands."""

from random import Random

from bot.common.errors import Denial, Denied
from bot.table.rules.events import Change
from bot.table.rules.play import moves
from bot.table.rules.play.moves import User
from bot.table.rules.session import Session
from engine.game import Game
from engine.lobby import Lobby, lobby_of
from engine.rules.settings import Difficulty, Mode, Settings
from engine.table.seats import PlayerId
from engine.tournament.sit_and_go import tournament_in

PRACTICE = Settings(mode=Mode.CASH, difficulty=Difficulty.EASY)
EARLY = 10  # Hands.


def has_lobby_to_self(session: Session, person_id: PlayerId) -> bool:
    game = session.game
    return not (game.begun or game.ending) and [person.id for person in game.people] == [person_id]


def begin(session: Session, user: User, rng: Random) -> Change:
    """Turns a lobby into the Practice game, and deals."""
    cast = lobby_of(session.game).cast
    if not has_lobby_to_self(session, user.id):
        raise Denied(Denial.NOT_ALONE)
    lobby = Lobby.open(PRACTICE, user.id, user.name, cast)
    return moves.begin(session.with_public(game=lobby, practice=True), user, rng)


def out_early(game: Game) -> list[PlayerId]:
    """Returns the people whom the latest hand has knocked out of a young tournament."""
    if game.hands_played > EARLY or not tournament_in(game):
        return []
    people = (game.find(player.id) for player in game.players if not player.computer)
    return [person.id for person in people if person and not (person.stack or person.left)]
