"""Declares the table's buttons that more than one feature or subject shows.

Any other button is declared in the module that shows it.
"""

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Press
from bot.table.words.periods import Period


class GamePress(Press):
    """A button of one game. It is refused if it is from before that game was restored."""

    game_id: int


class TurnPress(GamePress):
    """A button of one turn in a game."""

    turn: int


class Fold(TurnPress, custom_id="{game_id}:{turn}:fold:0"):
    """Folds, but asks first if checking is free."""


class Check(TurnPress, custom_id="{game_id}:{turn}:check:0"):
    """Checks."""


class Call(TurnPress, custom_id="{game_id}:{turn}:call:0"):
    """Calls."""


class Wager(TurnPress, custom_id="{game_id}:{turn}:wager:{to}"):
    """Bets or raises to a total."""

    to: int


class ChooseSize(TurnPress, custom_id="{game_id}:{turn}:size:0"):
    """Opens the panel of sizes, at the least."""


class MyCards(TurnPress, custom_id="{game_id}:{turn}:cards:0"):
    """Shows a player their own cards."""


class BackToCards(TurnPress, custom_id="{game_id}:{turn}:seat:0"):
    """Turns a panel back into the seat message."""


class Hint(TurnPress, custom_id="{game_id}:{turn}:hint:0"):
    """Asks for a Hint on the present turn, whichever turn the button was posted at."""


class RunItTwice(TurnPress, custom_id="{game_id}:{turn}:{agreed}:0", verbs={"twice": True, "once": False}):
    """Answers "Run it twice?" for this hand."""

    agreed: bool


class AlwaysRunItTwice(
    TurnPress, custom_id="{game_id}:{turn}:{agreed}:0", verbs={"twice!": True, "once!": False}
):
    """Answers "Run it twice?" for this hand and every later one."""

    agreed: bool


class Join(GamePress, custom_id="{game_id}:0:join:0"):
    """Takes a seat."""


class Leave(GamePress, custom_id="{game_id}:0:leave:0"):
    """Gives up a seat."""


class SitOut(GamePress, custom_id="{game_id}:0:away:0"):
    """Keeps a seat, but is dealt no cards."""


class ComeBack(GamePress, custom_id="{game_id}:0:back:0"):
    """Stops sitting out."""


class Rebuy(GamePress, custom_id="{game_id}:0:rebuy:0"):
    """Buys more chips in a cash game."""


class ShowSevenDeuce(
    GamePress, custom_id="{game_id}:0:{on}:0", verbs={"show-deuce": True, "hide-deuce": False}
):
    """Chooses whether one's 7-2 is shown for the bounty when it wins uncalled."""

    on: bool


class Straddle(GamePress, custom_id="{game_id}:0:{on}:0", verbs={"straddle": True, "unstraddle": False}):
    """Starts or stops straddling."""

    on: bool


class Deal(GamePress, custom_id="{game_id}:0:deal:0"):
    """Begins the game."""


class HostPanel(GamePress, custom_id="{game_id}:0:host:0"):
    """Opens the Host panel."""


class Resume(GamePress, custom_id="{game_id}:0:resume:0"):
    """Ends a pause."""


class PlayAgain(GamePress, custom_id="{game_id}:0:again:0"):
    """Opens a lobby like that of a game that has ended."""


class PracticeGame(GamePress, custom_id="{game_id}:0:practice:0"):
    """Begins the Practice game."""


class NewPracticeGame(Press, custom_id="0:0:new-practice:0"):
    """Begins the Practice game, from a message that belongs to no game."""


class LobbySettings(GamePress, custom_id="{game_id}:0:home:0"):
    """Opens a lobby's Settings."""


class Cut(GamePress, custom_id="{game_id}:0:cut:0"):
    """Asks for words to cut the decks with."""


class More(GamePress, custom_id="{game_id}:0:more:{hand}"):
    """Tells a hand in full. Every hand's message has one, and can be found by it."""

    hand: int


class ShowCards(GamePress, custom_id="{game_id}:0:show:{hand}"):
    """Turns up a player's cards after a hand."""

    hand: int


class RabbitHunt(GamePress, custom_id="{game_id}:0:rabbit:{hand}"):
    """Shows the board that would have come."""

    hand: int


class Review(GamePress, custom_id="{game_id}:0:review:{hand}"):
    """Reviews a hand, or the whole game if the hand is 0."""

    hand: int = 0


class Replay(GamePress, custom_id="{game_id}:0:replay:{hand}"):
    """Begins the replay of a hand."""

    hand: int


class WorstDecision(GamePress, custom_id="{game_id}:0:worst:0"):
    """Replays a person's costliest decision in a game."""


class PasteHand(Press, custom_id="0:0:paste-hand:0"):
    """Opens the form for the text of a hand to review."""


class Scores(GamePress, custom_id="{game_id}:0:scores:0"):
    """Shows a game's scores."""


class ShowLeaderboard(Press, custom_id="0:0:{solo}:{period}", verbs={"board": False, "solo": True}):
    """Shows the server's leaderboard."""

    solo: bool
    period: Period = Period.ALL_TIME


class Guide(Press, custom_id="0:0:guide:{page}"):
    """Shows a page of How to play."""

    page: int = 0


class SeeDeal(GamePress, custom_id="{game_id}:0:see-deal:0"):
    """Shows the deal that is on offer."""


class WeighDeals(GamePress, custom_id="{game_id}:0:weigh-deals:0"):
    """Shows what each kind of deal would pay."""


def cut_button(game_id: int) -> Button:
    return Button(_("Cut"), Cut(game_id))
